package sheet

import (
	"encoding/json"
	"fmt"
	"image"
	"maps"
	"slices"

	"ponor/internal/atlas"
)

// Atlas is a sheet of named clips, ready to be packed.
type Atlas struct {
	Density int // as in atlas.Index
	Colours int // size of the palette, or FullColour
	Clips   map[string]Clip
}

// Clip is an atlas.Clip whose frames are still pictures.
type Clip struct {
	// Length is the number of frames for each facing; 0 means that there is one facing.
	Length                int
	Strike, Stride, Inset int
	Sprites               []Sprite
	Marks                 []atlas.Mark
	// Untrimmed keeps transparent margins, for pictures whose size matters.
	Untrimmed bool
}

// Sprite is one frame. The (0, 0) of its pictures is the thing's origin.
type Sprite struct {
	Body *image.RGBA
	// Shadow may be nil. It is smaller than the body by atlas.ShadowScale, and
	// so are the left and top of its frame.
	Shadow *image.RGBA
	// Flip has the game mirror the body, but not the shadow, about the origin.
	Flip bool
}

// Files packs the atlas into a PNG and its JSON index.
func (a Atlas) Files() ([]File, error) {
	index := atlas.Index{Density: a.Density, Clips: map[string]atlas.Clip{}}
	var p packer
	for _, name := range slices.Sorted(maps.Keys(a.Clips)) {
		index.Clips[name] = a.Clips[name].addTo(&p)
	}
	picture, err := p.pack()
	if err != nil {
		return nil, err
	}
	files, err := PNG(picture, a.Colours)
	if err != nil {
		return nil, err
	}
	text, err := json.Marshal(index)
	if err != nil {
		return nil, fmt.Errorf("encode index: %w", err)
	}
	return append(files, File{Suffix: ".json", Data: append(text, '\n')}), nil
}

// addTo gives the clip's entry in the index, whose frames get their places when p packs.
func (c Clip) addTo(p *packer) atlas.Clip {
	n := len(c.Sprites)
	out := atlas.Clip{Length: c.Length, Strike: c.Strike, Stride: c.Stride, Inset: c.Inset, Marks: c.Marks, Frames: make([]atlas.Frame, n)}
	if c.Length == 0 {
		out.Length = n
	}
	if slices.ContainsFunc(c.Sprites, func(s Sprite) bool { return s.Shadow != nil }) {
		out.Shadows = make([]atlas.Frame, n)
	}
	for i, s := range c.Sprites {
		p.add(&out.Frames[i], s.Body, !c.Untrimmed, s.Flip)
		if s.Shadow != nil {
			p.add(&out.Shadows[i], s.Shadow, true, false)
		}
	}
	return out
}
