package sheet

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"ponor/internal/atlas"
	"ponor/tools/art/internal/canvas"
)

const (
	widest = 2048
	gap    = 2 // transparent texels round each frame, so that filtering never blends two
)

// packer lays distinct pictures out on shelves.
type packer struct {
	pieces []*piece
	seen   map[likeness]*piece
}

// piece is a picture and the frames that show it.
type piece struct {
	picture *image.RGBA
	frames  []*atlas.Frame
}

// likeness is equal for pictures that differ only in their origin.
type likeness struct {
	width  int
	texels string
}

func likenessOf(m *image.RGBA) likeness {
	var texels []byte
	for y := range m.Rect.Dy() {
		texels = append(texels, m.Pix[y*m.Stride:][:4*m.Rect.Dx()]...)
	}
	return likeness{m.Rect.Dx(), string(texels)}
}

// add fills in all of frame but its place on the sheet. An empty picture leaves it zero.
func (p *packer) add(frame *atlas.Frame, m *image.RGBA, trim, flip bool) {
	if trim {
		m = canvas.Trim(m)
	}
	r := m.Rect
	if r.Empty() {
		return
	}
	*frame = atlas.Frame{0, 0, r.Dx(), r.Dy(), r.Min.X, r.Min.Y, 0}
	if flip {
		*frame = atlas.Frame{0, 0, r.Dx(), r.Dy(), -r.Max.X, r.Min.Y, 1}
	}
	if p.seen == nil {
		p.seen = map[likeness]*piece{}
	}
	key := likenessOf(m)
	if p.seen[key] == nil {
		p.seen[key] = &piece{picture: m}
		p.pieces = append(p.pieces, p.seen[key])
	}
	p.seen[key].frames = append(p.seen[key].frames, frame)
}

// pack draws the sheet and tells every frame its place.
func (p *packer) pack() (*image.RGBA, error) {
	slices.SortStableFunc(p.pieces, func(a, b *piece) int { return cmp.Compare(b.picture.Rect.Dy(), a.picture.Rect.Dy()) })
	area, broadest := 0, 0
	for _, piece := range p.pieces {
		size := piece.picture.Rect.Size()
		area, broadest = area+(size.X+gap)*(size.Y+gap), max(broadest, size.X+2*gap)
	}
	if broadest > widest {
		return nil, fmt.Errorf("a frame %d texels wide does not fit a sheet of %d", broadest-2*gap, widest)
	}
	width := 64
	for width < widest && (width < broadest || width*width < area) {
		width *= 2
	}
	places := make([]image.Point, len(p.pieces))
	at, bottom := image.Pt(gap, gap), gap
	for i, piece := range p.pieces {
		size := piece.picture.Rect.Size()
		if at.X+size.X+gap > width {
			at = image.Pt(gap, bottom)
		}
		places[i], bottom = at, max(bottom, at.Y+size.Y+gap)
		at.X += size.X + gap
	}
	sheet := image.NewRGBA(image.Rect(0, 0, width, bottom))
	for i, piece := range p.pieces {
		origin := places[i].Sub(piece.picture.Rect.Min)
		canvas.Blit(sheet, piece.picture, origin.X, origin.Y)
		for _, frame := range piece.frames {
			frame[0], frame[1] = places[i].X, places[i].Y
		}
	}
	return sheet, nil
}
