package gfx

import (
	"image"
	"math"
)

// LightGrain is the pixels from one node of a Lightmap to the next.
const LightGrain = 32

// lightSquash is the height of a pool of light, as a share of its width.
const lightSquash = 0.7

// The most that lights together brighten art, and the most that they do with a
// colour that is bright already, as that of a struck body is. Past these, pale art is all white.
const (
	mostLight = 1.4
	mostLit   = 1.9
)

// Lightmap is the light that falls on each part of the screen. A Painter gives
// it to the corners of what it draws, so that it takes no pass of its own.
type Lightmap struct {
	// corner is where the first node is on the screen.
	corner Vec
	size   image.Point
	// nodes hold half of the light, so that they keep between 0 and 1.
	nodes []light
}

type light struct{ r, g, b float32 }

func (l light) mix(m light, t float32) light {
	return light{l.r + (m.r-l.r)*t, l.g + (m.g-l.g)*t, l.b + (m.b-l.b)*t}
}

// Reset lights evenly a frame that looks on some larger picture. The nodes keep
// still in that picture, so that no light shimmers as the frame moves.
func (m *Lightmap) Reset(frame Rect, ambient Colour) {
	m.corner = V(math.Floor(frame.X/LightGrain)-2, math.Floor(frame.Y/LightGrain)-2).Times(LightGrain).Sub(frame.Corner())
	m.size = image.Pt(int(frame.W)/LightGrain+7, int(frame.H)/LightGrain+7)
	m.nodes = m.nodes[:0]
	even := light{fraction(ambient.R / 2), fraction(ambient.G / 2), fraction(ambient.B / 2)}
	for range m.size.X * m.size.Y {
		m.nodes = append(m.nodes, even)
	}
}

// Shine adds a pool of light, some pixels in radius. Lights tend toward the
// brightest without ever clipping.
func (m *Lightmap) Shine(at Vec, radius float64, c Colour) {
	at, radius = at.Sub(m.corner).Times(1.0/LightGrain), radius/LightGrain
	r, g, b := float32(c.R/2), float32(c.G/2), float32(c.B/2)
	for y := max(int(at.Y-radius*lightSquash), 0); y <= min(int(at.Y+radius*lightSquash), m.size.Y-1); y++ {
		down := (float64(y) - at.Y) / lightSquash
		for x := max(int(at.X-radius), 0); x <= min(int(at.X+radius), m.size.X-1); x++ {
			along := float64(x) - at.X
			if t := float32(1 - math.Sqrt(along*along+down*down)/radius); t > 0 {
				n, k := &m.nodes[y*m.size.X+x], t*t*(2-t)
				*n = light{n.r + r*k*(1-n.r), n.g + g*k*(1-n.g), n.b + b*k*(1-n.b)}
			}
		}
	}
}

// Dim leaves a share of all the light.
func (m *Lightmap) Dim(share float64) {
	for i, n := range m.nodes {
		m.nodes[i] = light{}.mix(n, float32(share))
	}
}

// On returns a colour as it is lit at a point of the screen.
func (m *Lightmap) On(at Vec, c Colour) Colour {
	x, y := (at.X-m.corner.X)/LightGrain, (at.Y-m.corner.Y)/LightGrain
	column, row := min(max(int(x), 0), m.size.X-2), min(max(int(y), 0), m.size.Y-2)
	along, down := fraction(x-float64(column)), fraction(y-float64(row))
	north, south := m.nodes[row*m.size.X+column:], m.nodes[(row+1)*m.size.X+column:]
	l := north[0].mix(north[1], along).mix(south[0].mix(south[1], along), down)
	falling := RGB(float64(2*l.r), float64(2*l.g), float64(2*l.b)).AtMost(mostLight)
	return Colour{c.R * falling.R, c.G * falling.G, c.B * falling.B, c.A}.AtMost(mostLit)
}

// fraction keeps a number from 0 to 1.
func fraction(x float64) float32 {
	switch {
	case x > 1:
		return 1
	case x > 0:
		return float32(x)
	}
	return 0
}
