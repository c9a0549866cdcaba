package gfx

// Colour multiplies a picture's premultiplied pixels. Parts above 1 brighten.
type Colour struct{ R, G, B, A float64 }

var (
	// White leaves a picture as it is.
	White = Colour{1, 1, 1, 1}
	// Black keeps only its shape.
	Black = Colour{0, 0, 0, 1}
)

// RGB returns an opaque colour.
func RGB(r, g, b float64) Colour { return Colour{r, g, b, 1} }

// Hex returns the colour written 0xRRGGBB.
func Hex(h uint32) Colour {
	return RGB(float64(h>>16&255)/255, float64(h>>8&255)/255, float64(h&255)/255)
}

// Percent returns the colour whose red, green and blue are given in percent.
func Percent(p [3]int) Colour { return RGB(float64(p[0])/100, float64(p[1])/100, float64(p[2])/100) }

// Fade returns the colour at a share of its opacity.
func (c Colour) Fade(k float64) Colour { return Colour{c.R * k, c.G * k, c.B * k, c.A * k} }

// Lit returns the colour k times as bright.
func (c Colour) Lit(k float64) Colour { return Colour{c.R * k, c.G * k, c.B * k, c.A} }

// Glow returns the colour that adds light to what is behind and hides none of
// it. It needs no change of blend, so glows batch with everything else.
func (c Colour) Glow() Colour { return Colour{c.R, c.G, c.B, 0} }

func (c Colour) brightest() float64 { return max(c.R, c.G, c.B) }

// AtMost returns the colour in the same hue, and no brighter than a limit.
func (c Colour) AtMost(limit float64) Colour {
	if c.R > limit || c.G > limit || c.B > limit {
		return c.Lit(limit / c.brightest())
	}
	return c
}
