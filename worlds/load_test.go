package worlds

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

// zipped returns a zip of the files. One more may be declared at any size.
func zipped(t *testing.T, world files, declared ...*zip.FileHeader) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for name, text := range world {
		file, err := archive.Create(name)
		must(t, err)
		_, err = file.Write([]byte(text))
		must(t, err)
	}
	for _, header := range declared {
		_, err := archive.CreateRaw(header)
		must(t, err)
	}
	must(t, archive.Close())
	return data.String()
}

func TestAWorldIsFoundByPathOrName(t *testing.T) {
	text := section("ITEMS", "#include Rows/a.txt")
	row := item(4000, nil)
	home := files{
		"worlds/near/quest.txt": text, "worlds/near/rows/a.txt": row,
		"near/notes.txt":           "a folder of the same name that is no world",
		"data/worlds/flat.zip":     zipped(t, files{"quest.txt": text, `rows\a.txt`: row}),
		"downloads/wrapped-v2.zip": zipped(t, files{"tufa/quest.txt": text, "tufa/rows/a.txt": row, "__MACOSX/x": "", "README": ""}),
	}.write(t)
	t.Chdir(home)
	for w, id := range map[string]string{
		"near": "near", "worlds/near/": "near", "worlds/near/quest.txt": "near",
		"flat": "flat", "downloads/wrapped-v2.zip": "tufa",
	} {
		world, faults := Load(w, "data")
		must(t, faults.Err())
		same(t, w, [2]string{world.ID, world.item(key(4000)).Name}, [2]string{id, "Thing"})
	}
	tells(t, Check("far", "data"), "far: there is no such world")
	tells(t, Check("downloads", "data"), "downloads: there is no quest.txt")
	tells(t, Check("near/notes.txt", "data"), "near/notes.txt: name the world's folder, or a zip of it")
}

func TestZipsAreRefusedByName(t *testing.T) {
	t.Chdir(files{
		"large.zip":   zipped(t, quest(), &zip.FileHeader{Name: "art/a.png", UncompressedSize64: 256<<20 + 1}),
		"outside.zip": zipped(t, files{"quest.txt": "", "../a.txt": ""}),
	}.write(t))
	tells(t, Check("large.zip", ""), "large.zip: … 256 MB unpacked")
	tells(t, Check("outside.zip", ""), "outside.zip: ../a.txt: the path leaves the world's folder")
}

func TestALinkCannotLeaveTheFolder(t *testing.T) {
	dir := files{"world/quest.txt": section("ITEMS", "#include a.txt"), "outside.txt": item(4000, nil)}.write(t)
	if err := os.Symlink(filepath.Join("..", "outside.txt"), filepath.Join(dir, "world", "a.txt")); err != nil {
		t.Skip("this system makes no links:", err)
	}
	tells(t, Check(filepath.Join(dir, "world"), ""), "quest.txt:2: cannot read a.txt")
}

func TestAWorldOfArtAloneLoadsWithAWarning(t *testing.T) {
	_, faults := files{"art/notes.txt": "", "quest.txt.txt": ""}.load(t)
	tells(t, faults, "quest.txt:1: warning: there is no such file")
}
