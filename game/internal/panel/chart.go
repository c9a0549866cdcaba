package panel

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/game/internal/ui"
	"ponor/internal/geom"
)

// A texel of the chart covers this much ground. It is squashed as the view is,
// so that a direction on the map is the same direction on the screen.
const chartAcross, chartDeep geom.Length = 125, 250

// chart is the picture of what the hero has seen of a floor.
type chart struct {
	floor   *dungeon.Floor
	picture *ebiten.Image
	// inked marks the square metres that have been drawn.
	inked  map[geom.Point]bool
	pixels []byte
	// lo and hi are the corners of what has been drawn.
	lo, hi geom.Point
	// frontier is the inked squares from which one could walk on into the unseen.
	frontier []geom.Point
	// trail leads to the pit while that is felt and not yet seen.
	trail []geom.Point
}

func chartPoint(p geom.Point) gfx.Vec {
	return gfx.V(float64(p.X)/float64(chartAcross), float64(p.Y)/float64(chartDeep))
}

// update inks what has newly been seen.
func (c *chart) update(f *dungeon.Floor) {
	lo, hi := geom.Disc(f.Avatar.At, f.Eyesight()+2*geom.Metre).Bounds(0)
	if c.floor != f {
		if c.picture != nil {
			c.picture.Deallocate()
		}
		size := chartPoint(f.Layout.Size.Add(geom.Pt(geom.Metre, geom.Metre)))
		*c = chart{floor: f, picture: ebiten.NewImage(int(size.X), int(size.Y)), inked: map[geom.Point]bool{}, lo: f.Avatar.At, hi: f.Avatar.At}
		lo, hi = geom.Point{}, f.Layout.Size
	}
	c.followTrail(f)
	for y := max(lo.Y, 0) / geom.Metre * geom.Metre; y < min(hi.Y, f.Layout.Size.Y); y += geom.Metre {
		for x := max(lo.X, 0) / geom.Metre * geom.Metre; x < min(hi.X, f.Layout.Size.X); x += geom.Metre {
			// Kamenica is home, and is known without walking it.
			if p := geom.Pt(x, y); (f.HasSeen(p) || f.Depth == 0) && f.Rock.At(p) > -2*geom.Metre && !c.inked[p] {
				c.inked[p] = true
				c.lo, c.hi = geom.Pt(min(c.lo.X, x), min(c.lo.Y, y)), geom.Pt(max(c.hi.X, x), max(c.hi.Y, y))
				c.ink(p)
				c.frontier = append(c.frontier, p)
			}
		}
	}
	c.frontier = slices.DeleteFunc(c.frontier, func(p geom.Point) bool { return !c.leadsOn(p) })
}

// followTrail finds the way to the pit afresh once the hero has strayed from it.
func (c *chart) followTrail(f *dungeon.Floor) {
	const stride, astray = 3 * geom.Metre, 12 * geom.Metre
	if pit := f.Landmark(dungeon.Descent); pit == nil || f.HasSeen(pit.At) || !pitIsFelt(f) {
		c.trail = nil
	} else if !slices.ContainsFunc(c.trail, func(p geom.Point) bool { return p.Within(f.Avatar.At, astray) }) {
		c.trail = f.WayDown(stride)
	}
}

// leadsOn reports whether a square is open ground, beside more that has not been seen.
func (c *chart) leadsOn(p geom.Point) bool {
	roomy := func(p geom.Point) bool { return c.floor.Rock.At(p) > 700 }
	for _, step := range [...]geom.Point{{X: geom.Metre}, {X: -geom.Metre}, {Y: geom.Metre}, {Y: -geom.Metre}} {
		if next := p.Add(step); !c.inked[next] && roomy(p) && roomy(next) {
			return true
		}
	}
	return false
}

var frontierColour, trailColour = gfx.Hex(0x58d8e8), gfx.Hex(0xffa030)

// ink draws one square metre: a wash for the ground and a line for its edge.
func (c *chart) ink(corner geom.Point) {
	field := &c.floor.Rock
	if c.floor.Depth == 0 {
		field = &c.floor.Clear // the houses are what one steers by
	}
	c.pixels = c.pixels[:0]
	for y := corner.Y; y < corner.Y+geom.Metre; y += chartDeep {
		for x := corner.X; x < corner.X+geom.Metre; x += chartAcross {
			depth := float64(field.At(geom.Pt(x, y)))
			line, wash := gfx.Ease(-330, -130, depth)*gfx.Ease(330, 130, depth), 0.3*gfx.Ease(0, 200, depth)
			ink := gfx.Hex(0xe0c890).Fade(max(line, wash))
			if wash > line {
				ink = ink.Lit(0.5)
			}
			c.pixels = append(c.pixels, byte(255*ink.R), byte(255*ink.G), byte(255*ink.B), byte(255*ink.A))
		}
	}
	area := image.Rect(0, 0, int(geom.Metre/chartAcross), int(geom.Metre/chartDeep))
	gfx.Sub(c.picture, area.Add(image.Pt(int(corner.X/chartAcross), int(corner.Y/chartDeep)))).WritePixels(c.pixels)
}

// drawMaps draws the minimap with the place's name, or the full map.
func (d *Desk) drawMaps() {
	f := d.s.Floor
	if d.now%8 == 0 || d.chart.floor != f {
		d.chart.update(f)
	}
	title, region := d.placeName()
	if d.mapOpen {
		room := gfx.R(0, 0, d.Screen.W, d.Screen.H-barHeight)
		d.Fill(d.Screen, gfx.Black.Fade(0.62))
		lo, hi := d.chart.lo, d.chart.hi
		for _, mark := range d.landmarks() { // the pit may be known, and not the way to it
			lo, hi = geom.Pt(min(lo.X, mark.at.X), min(lo.Y, mark.at.Y)), geom.Pt(max(hi.X, mark.at.X), max(hi.Y, mark.at.Y))
		}
		size := chartPoint(hi.Sub(lo))
		d.drawChart(room.Part(0, 50, room.W, room.H-50), lo.Add(hi).Scale(1, 2), min((room.W-380)/size.X, (room.H-130)/size.Y, 1.6))
		d.Text(title, gfx.V(room.W/2, 30), ui.Heading)
		if reach := d.reachName(d.s.Floor.Depth); reach != region {
			region += ": " + reach
		}
		d.Text(region, gfx.V(room.W/2, 54), ui.Label.In(ui.Dim))
		d.drawLegend()
		return
	}
	box := d.minimap()
	d.Frame("tooltip", box, gfx.White.Fade(0.88))
	d.drawChart(box.Inset(3), f.Avatar.At, 0.5)
	d.Text(title, gfx.V(box.Right()-2, 18), ui.Label.Sized(18).Ring().In(ui.Gold).At(ui.End))
}

func (d *Desk) minimap() gfx.Rect { return gfx.R(d.Screen.W-214, 34, 204, 136) }

// placeName returns what the hero's place is called, and the region that it is in.
func (d *Desk) placeName() (name, region string) {
	if d.s.AtHome() {
		return d.Name(d.s.World.Village.Name), ""
	}
	return d.Say("Floor {n}", d.s.Floor.Depth), d.regionName(d.s.Floor.Depth)
}

// drawChart fills a box with the map round a point, at some units to a texel.
func (d *Desk) drawChart(box gfx.Rect, centre geom.Point, zoom float64) {
	origin := box.Centre().Sub(chartPoint(centre).Times(zoom))
	size := d.chart.picture.Bounds().Size()
	whole := gfx.Whole(d.chart.picture)
	whole.Box = gfx.R(origin.X, origin.Y, float64(size.X)*zoom, float64(size.Y)*zoom)
	d.Sprite(whole.Crop(box), gfx.Vec{}, gfx.White)
	for _, p := range d.chart.frontier {
		if at := origin.Add(chartPoint(p).Times(zoom)); box.Inset(2).Has(at) {
			d.Fill(gfx.Around(at, max(6*zoom, 3), max(3*zoom, 2)), frontierColour)
		}
	}
	for _, p := range d.chart.trail {
		if at := origin.Add(chartPoint(p).Times(zoom)); d.s.Floor.HasSeen(p) && box.Inset(2).Has(at) {
			d.Fill(gfx.Around(at, max(4*zoom, 3), max(4*zoom, 3)), trailColour)
		}
	}
	for _, mark := range d.landmarks() {
		at, inner := origin.Add(chartPoint(mark.at).Times(zoom)), box.Inset(7)
		if mark.pinned {
			at = gfx.V(min(max(at.X, inner.X), inner.Right()), min(max(at.Y, inner.Y), inner.Bottom()))
		}
		if mark.pinned || inner.Has(at) {
			d.drawSymbol(mark.symbol, at)
		}
	}
}
