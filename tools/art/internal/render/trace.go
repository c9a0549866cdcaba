package render

import . "ponor/tools/art/internal/sculpt"

// tracer is one model under one shot. It is not safe for concurrent use.
type tracer struct {
	Shot
	upward, ahead       Vec
	all, drawn          []*solid
	ray, close, scratch []*solid // reused from pixel to pixel
}

func newTracer(s Shot, m, holdOut *Model) *tracer {
	t := &tracer{Shot: s, upward: s.up(), ahead: s.forward()}
	turn := World.Yaw(s.Yaw)
	for _, part := range []*Model{holdOut, m} {
		for _, shape := range part.Shapes {
			placed := &solid{Shape: *shape, bound: shape.Radius + shape.Fillet, holdOut: part == holdOut}
			placed.Frame = turn.Of(shape.Frame)
			t.all = append(t.all, placed)
		}
	}
	t.drawn = t.all[len(holdOut.Shapes):]
	return t
}

// eye is where the ray through a point of the picture starts.
func (t *tracer) eye(x, y float64) Vec {
	const standBack = 40
	return V(x/t.Scale, 0, 0).Go(t.upward, -y/t.Scale).Go(t.ahead, -standBack)
}

// march follows a ray until it comes within margin of one of t.ray; the solid is nil if it never does.
func (t *tracer) march(eye Vec, from, to, margin float64) (float64, *solid) {
	for i := 0; i < 90 && from < to; i++ {
		d, s := field(t.ray, eye.Go(t.ahead, from))
		if d < margin {
			return from, s
		}
		from += d * .75 // short steps, since warped shapes overstate their distance
	}
	return from, nil
}

// approach fills t.ray for the pixel seen from eye, and skips the empty space
// before its samples with one ray as fat as the pixel.
func (t *tracer) approach(eye Vec) (from, to float64, hit bool) {
	pixel := 1 / t.Scale
	t.ray, from, to = along(t.ray, t.drawn, eye, t.ahead, pixel)
	from, s := t.march(eye, from, to, 1.2*pixel)
	if s != nil && len(t.all) > len(t.drawn) {
		t.ray, from, _ = along(t.ray, t.all, eye, t.ahead, pixel)
		from, s = t.march(eye, from, to, 1.2*pixel)
	}
	return from, to, s != nil
}

// pixel supersamples one pixel. Samples on the same solid share their occlusion and sunlight.
func (t *tracer) pixel(x, y int) (colour Vec, cover, depth float64) {
	from, to, hit := t.approach(t.eye(float64(x)+.5, float64(y)+.5))
	if !hit {
		return Vec{}, 0, 0
	}
	n, margin := float64(t.Samples), .1/t.Scale
	var last *solid
	var open, sun float64
	for i := range t.Samples * t.Samples {
		eye := t.eye(float64(x)+(float64(i%t.Samples)+.5)/n, float64(y)+(float64(i/t.Samples)+.5)/n)
		d, s := t.march(eye, from, to, margin)
		q := eye.Go(t.ahead, d)
		if s == nil || s.holdOut || t.Grounded && q.Z < 0 {
			continue
		}
		normal := t.normal(q, margin)
		if s != last {
			last, open, sun = s, t.openness(q, normal), t.sunlight(q.Go(normal, 1/t.Scale), keyDirection, 9)
		}
		colour, cover, depth = colour.Add(t.shade(s, q, normal, open, sun)), cover+1, depth+d
	}
	if cover == 0 {
		return Vec{}, 0, 0
	}
	return colour.Scale(1 / cover), cover / (n * n), depth / cover
}

var tetrahedron = [4]Vec{V(1, -1, -1), V(-1, 1, -1), V(-1, -1, 1), V(1, 1, 1)}

func (t *tracer) normal(q Vec, margin float64) Vec {
	t.close = near(t.close, t.ray, q, 4*margin)
	var n Vec
	for _, corner := range tetrahedron {
		d, _ := field(t.close, q.Go(corner, margin))
		n = n.Go(corner, d)
	}
	return n.Unit()
}

// openness is the share of ambient light that reaches q.
func (t *tracer) openness(q, normal Vec) float64 {
	t.scratch = near(t.scratch, t.all, q.Go(normal, t.Reach), t.Reach)
	blocked := 0.
	for _, height := range [3]float64{.25 * t.Reach, .55 * t.Reach, t.Reach} {
		d, _ := field(t.scratch, q.Go(normal, height))
		blocked += Clamp(1 - d/height)
	}
	return Clamp(1.08 - blocked*.46)
}

// sunlight is the share of a light towards dir that reaches q.
func (t *tracer) sunlight(q, dir Vec, hardness float64) float64 {
	var from, to float64
	t.scratch, from, to = along(t.scratch, t.all, q, dir, .08)
	lit := 1.
	for from = max(from, 1.5/t.Scale); from < to && lit > .02; {
		d, _ := field(t.scratch, q.Go(dir, from))
		lit, from = min(lit, hardness*d/from), from+max(d, 1/t.Scale)
	}
	return Step(0, 1, lit)
}
