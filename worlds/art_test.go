package worlds

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io"
	"io/fs"
	"testing"

	"github.com/jsummers/gobmp"

	"ponor/items"
)

var (
	pink = color.NRGBA{R: 255, B: 255, A: 255}
	moss = color.NRGBA{G: 120, A: 255}
)

// sheet returns a picture of one colour with a pixel of moss at each point.
func sheet(t *testing.T, encode func(io.Writer, image.Image) error, size image.Point, ground color.Color, marks ...image.Point) string {
	t.Helper()
	picture := image.NewNRGBA(image.Rectangle{Max: size})
	draw.Draw(picture, picture.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
	for _, mark := range marks {
		picture.Set(mark.X, mark.Y, moss)
	}
	var data bytes.Buffer
	must(t, encode(&data, picture))
	return data.String()
}

func TestIconsAreCutFromTheWorldsSheets(t *testing.T) {
	w, _ := files{
		"quest.txt":           "",
		"Art/SWORDS_2.BMP":    sheet(t, gobmp.Encode, image.Pt(96, 128), pink, image.Pt(48+5, 64+6)),
		"Art/rings@2x.png":    sheet(t, png.Encode, image.Pt(192, 96), color.Transparent, image.Pt(96+5, 6)),
		"Art/hides.png":       sheet(t, png.Encode, image.Pt(96, 32), pink, image.Pt(64+5, 6)),
		"Art/spells_3@2x.png": sheet(t, png.Encode, image.Pt(96, 96), pink, image.Pt(5, 6)),
	}.load(t)
	for picture, size := range map[items.Picture]image.Point{
		{Sheet: "swords_2", Cell: 3}: {48, 64},
		{Sheet: "rings", Cell: 1}:    {96, 96},
		{Sheet: "hides", Cell: 2}:    {32, 32},
		{Sheet: "spells_3"}:          {96, 96},
	} {
		icon, ok := w.Icon(picture)
		if !ok {
			t.Fatalf("no icon for %v", picture)
		}
		same(t, picture.Sheet, icon.Bounds(), image.Rectangle{Max: size})
		same(t, picture.Sheet, [2]color.Color{icon.At(5, 6), icon.At(6, 6)}, [2]color.Color{moss, color.NRGBA{}})
	}
	for _, cell := range []int{0, 2} { // one that is empty, and one beyond the sheet
		got, _ := w.Icon(items.Picture{Sheet: "rings", Cell: cell})
		want, ok := bundled(t).Icon(items.Picture{Sheet: "rings", Cell: cell})
		same(t, "the game has the ring", ok, true)
		same(t, "the game's ring", got, want)
	}
	for _, cell := range []int{-1, 0, 4} {
		_, ok := w.Icon(items.Picture{Sheet: "swords_2", Cell: cell})
		same(t, "a cell that no one has", ok, false)
	}
}

func TestEffectsRows(t *testing.T) {
	w, _ := files{"quest.txt": "", "art/effects10.png": sheet(t, png.Encode, image.Pt(64, 48), pink, image.Pt(20, 33))}.load(t)
	strip, ok := w.Effects(102)
	if !ok {
		t.Fatal("no row 102")
	}
	same(t, "size", strip.Bounds(), image.Rect(0, 0, 64, 16))
	same[color.Color](t, "mark", strip.At(20, 1), moss)
	for row, want := range map[int]bool{1: true, 101: false, 103: false, -1: false} {
		_, ok := w.Effects(row)
		same(t, "a row is there", ok, want)
	}
}

func TestFilesComeFromTheWorldThenTheGame(t *testing.T) {
	w, _ := files{"quest.txt": "", "Sounds/Drink.WAV": "gulp", "art/Figures/Bat.json": "{}"}.load(t)
	text := func(data []byte, err error) string {
		must(t, err)
		return string(data[:min(len(data), 4)])
	}
	same(t, "files",
		[]string{text(w.Sound("drink.wav")), text(w.Sound("SWING")), text(w.Art(`figures\bat.json`)), text(w.Art("Figures/bat.png"))},
		[]string{"gulp", "RIFF", "{}", "\x89PNG"})
	_, err := w.Sound("silence.wav")
	same(t, "a missing file", errors.Is(err, fs.ErrNotExist), true)
	_, err = w.Art("../quest.txt")
	same(t, "a path that leaves is refused", err != nil, true)
}

func TestCheckLooksIntoSheets(t *testing.T) {
	world := quest(
		section("ITEMS", item(4000, map[int]string{itemPicture: "0.9"})),
		section("SPELLS", "600, Frost, 0, 1, 0, 0, 0, 0, 150"),
		section("MONSTERS", "7000, Mole, mole, 0, 0, 0, 0, 0, 0, 0, 0, 1"),
	)
	world["art/swords_9.png"] = "not a picture"
	tells(t, world.check(t),
		"art/swords_9.png:1: warning: the picture cannot be read",
		"quest.txt:2: warning: picture: cell 0 of the sheet swords_9 is missing",
		"quest.txt:5: warning: effects row: … row 0 of art/effects15.png",
		`quest.txt:8: warning: skin: the figure "mole" is missing`)
}

func TestASheetMayBe8192Wide(t *testing.T) {
	wide := func(width int) Report {
		_, faults := Load(files{"quest.txt": "", "art/a.png": sheet(t, png.Encode, image.Pt(width, 1), pink)}.write(t), "")
		return faults
	}
	tells(t, wide(8192))
	tells(t, wide(8193), "art/a.png:1: 8193 x 1 is beyond the limit of 8192 x 8192")
}
