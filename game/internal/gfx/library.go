package gfx

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // grounds
	_ "image/png"  // everything else
	"io/fs"
	"log"
	"slices"

	"ponor/internal/atlas"
	"ponor/worlds"
)

// widestPicture is the limit on a picture's sides that the world format states.
const widestPicture = 8192

// softClips are those of fx that have no detail.
var softClips = []string{"halo", "beam", "sunbeam", "puff"}

// Library loads a world's art when it is first asked for.
type Library struct {
	world  *worlds.World
	sheets map[string]*loaded
	icons  map[iconKey]Sprite
	strips map[int]strip
	page   *page
}

type loaded struct {
	sheet  Sheet
	source *source
	// wanted is whether it has been asked for since the last Sweep.
	wanted, pinned bool
}

// NewLibrary returns an empty library.
func NewLibrary(w *worlds.World) *Library {
	return &Library{world: w, sheets: map[string]*loaded{}, icons: map[iconKey]Sprite{}, strips: map[int]strip{}, page: newPage()}
}

// Sheet returns a sheet by its path under art/, without extension. It stays
// loaded for as long as it is asked for between one Sweep and the next.
func (l *Library) Sheet(name string) Sheet {
	entry := l.sheets[name]
	if entry == nil {
		entry = &loaded{}
		if err := l.load(name, entry); err != nil && !errors.Is(err, fs.ErrNotExist) {
			log.Printf("art/%s: %v", name, err)
		}
		l.sheets[name] = entry
	}
	entry.wanted = true
	return entry.sheet
}

// Pinned returns a sheet that no Sweep will free.
func (l *Library) Pinned(name string) Sheet {
	sheet := l.Sheet(name)
	l.sheets[name].pinned = true
	return sheet
}

// Decoding reports whether any sheet is not ready, so that drawing it would wait.
func (l *Library) Decoding() bool {
	for _, entry := range l.sheets {
		if entry.source != nil && !entry.source.given() {
			return true
		}
	}
	return false
}

// Sweep runs need, then frees every sheet that it did not ask for. It is how
// only one region's art, and only the bodies of one floor, are held at a time.
func (l *Library) Sweep(need func()) {
	for _, entry := range l.sheets {
		entry.wanted = entry.pinned
	}
	if len(l.icons) > iconsKept {
		l.ForgetIcons()
	}
	need()
	for name, entry := range l.sheets {
		if !entry.wanted {
			delete(l.sheets, name)
		}
	}
}

// Picture reads a file under art/ and returns its size. decode may be called on any goroutine.
func (l *Library) Picture(path string) (size image.Point, decode func() (image.Image, error), err error) {
	data, err := l.world.Art(path)
	if err != nil {
		return size, nil, err
	}
	header, _, err := image.DecodeConfig(bytes.NewReader(data))
	if size = image.Pt(header.Width, header.Height); err == nil && (max(size.X, size.Y) > widestPicture || min(size.X, size.Y) < 1) {
		err = fmt.Errorf("it is empty, or larger than the limit of %d x %[1]d", widestPicture)
	}
	return size, func() (image.Image, error) {
		picture, _, err := image.Decode(bytes.NewReader(data))
		return picture, err
	}, err
}

func (l *Library) load(name string, into *loaded) error {
	text, err := l.world.Art(name + ".json")
	if err != nil {
		return err
	}
	size, decode, err := l.Picture(name + ".png")
	if err != nil {
		return err
	}
	decoded := decodeOffTheFrame(name, size, decode)
	index, err := atlas.Parse(text)
	if err != nil {
		return err
	}
	into.source, into.sheet = decoded, Sheet{}
	sheet, texel := cutter{decoded, image.Rectangle{Max: size}, l.page, map[image.Rectangle]*Image{}}, 1/float64(max(index.Density, 1))
	for clipName, clip := range index.Clips {
		if soft := name == "fx" && slices.Contains(softClips, clipName); clip.Length > 0 && len(clip.Frames) > 0 {
			into.sheet[clipName] = &Clip{clip, sheet.cut(clip.Frames, texel, soft), sheet.cut(clip.Shadows, texel*atlas.ShadowScale, true)}
		}
	}
	return nil
}

// decodeOffTheFrame returns a source that is given its picture later, or a clear one if that is broken.
func decodeOffTheFrame(name string, size image.Point, decode func() (image.Image, error)) *source {
	decoded := newSource()
	go func() {
		picture, err := decode()
		if err != nil {
			log.Printf("art/%s: %v", name, err)
			picture = image.NewAlpha(image.Rectangle{Max: size})
		}
		decoded.give(picture)
	}()
	return decoded
}

// cutter makes sprites of a sheet's frames. Those that mirror or repeat another share its Image.
type cutter struct {
	source *source
	bounds image.Rectangle
	page   *page
	images map[image.Rectangle]*Image
}

// cut returns sprites whose texels are drawn at a size.
func (c cutter) cut(frames []atlas.Frame, texel float64, soft bool) []Sprite {
	sprites := make([]Sprite, len(frames))
	for i, f := range frames {
		part := image.Rect(f[0], f[1], f[0]+f[2], f[1]+f[3])
		if part.Empty() || !part.In(c.bounds) {
			continue
		}
		if c.images[part] == nil {
			c.images[part] = &Image{source: c.source, area: part, page: c.page}
			if texel < 1 { // so that no frame allocates one
				c.images[part].addHalf()
			}
		}
		box := R(float64(f[4])*texel, float64(f[5])*texel, float64(f[2])*texel, float64(f[3])*texel)
		sprites[i] = Sprite{Image: c.images[part], Texels: part, Box: box, Flip: f[6] == 1, Soft: soft}
	}
	return sprites
}
