package sculpt

import "math"

// Shape is one solid of a model.
type Shape struct {
	Frame Frame
	// Radius bounds the solid about the frame's origin.
	Radius float64
	// Fillet is the width over which it melts into the shapes before it.
	Fillet float64
	// Distance is the signed distance to the surface from a point in Frame.
	Distance func(Vec) float64
	Material *Material
}

// Model is the union of its shapes, in order. The zero Model is empty.
type Model struct{ Shapes []*Shape }

// Add appends a shape given by its own distance function, which fits within radius of f.
func (m *Model) Add(f Frame, radius float64, mat *Material, distance func(Vec) float64) *Shape {
	s := &Shape{Frame: f, Radius: radius, Distance: distance, Material: mat}
	m.Shapes = append(m.Shapes, s)
	return s
}

// Join appends the shapes of part.
func (m *Model) Join(part *Model) { m.Shapes = append(m.Shapes, part.Shapes...) }

// Scale resizes the model in place about its origin, and returns it.
func (m *Model) Scale(by float64) *Model {
	for _, s := range m.Shapes {
		distance := s.Distance
		s.Frame.O, s.Radius, s.Fillet = s.Frame.O.Scale(by), s.Radius*by, s.Fillet*by
		s.Distance = func(p Vec) float64 { return distance(p.Scale(1/by)) * by }
	}
	return m
}

// Move puts the model into the frame f, in place, and returns it.
func (m *Model) Move(f Frame) *Model {
	for _, s := range m.Shapes {
		s.Frame = f.Of(s.Frame)
	}
	return m
}

// Blend melts the shape into those before it over this width.
func (s *Shape) Blend(width float64) *Shape { s.Fillet = width; return s }

// Warp replaces the distance with f(point, distance), which moves the surface out by at most grow.
func (s *Shape) Warp(grow float64, f func(p Vec, d float64) float64) *Shape {
	distance := s.Distance
	s.Radius += grow
	s.Distance = func(p Vec) float64 { return f(p, distance(p)) }
	return s
}

// Rough displaces the surface with noise. Each place gets its own noise, except
// on Organic materials, where it must hold still as the shape moves.
func (s *Shape) Rough(depth float64, frequency Vec, octaves int) *Shape {
	offset := s.Frame.O.Scale(3)
	if s.Material.Organic {
		offset = Vec{}
	}
	return s.Warp(depth, func(p Vec, d float64) float64 {
		if d > depth*3 { // too far off for the noise to matter
			return d - depth*.5
		}
		return d + depth*Fractal(p.Mul(frequency).Add(offset), octaves)
	})
}

// Flat squashes the shape along its Y to this share of its depth.
func (s *Shape) Flat(share float64) *Shape {
	distance := s.Distance
	s.Distance = func(p Vec) float64 { p.Y /= share; return distance(p) * (1 + share) / 2 }
	return s
}

// Cut carves out a ball, given in the shape's own frame.
func (s *Shape) Cut(centre Vec, radius float64) *Shape {
	return s.Warp(0, func(p Vec, d float64) float64 { return max(d, radius-p.Sub(centre).Len()) })
}

// Folds adds n pleats about Z, which reach their full depth at length below the origin.
func (s *Shape) Folds(n, depth, length float64) *Shape {
	return s.Warp(depth, func(p Vec, d float64) float64 {
		if d > depth*4 {
			return d - depth
		}
		a := math.Atan2(p.X, p.Y)
		return d + depth*Sin(a*n+1.5*Sin(a*3))*Clamp(-p.Z/length)
	})
}
