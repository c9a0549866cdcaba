package folder

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// largestZip is the most that a zip may hold, unpacked, in bytes.
const largestZip = 256 << 20

var errLargeZip = fmt.Errorf("the zip is beyond the limit of %d MB unpacked; take files out of it", largestZip>>20)

// Open returns the folder or zip file at a path on disk, and its name. A zip
// that holds one folder stands for that folder, unless it is one of the parts
// that a world is made of.
func Open(path string, parts []string) (Folder, string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return Folder{}, "", err
	}
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return Folder{}, "", err
	case info.IsDir():
		return Of(disk(path)), info.Name(), nil
	case !info.Mode().IsRegular():
		return Folder{}, "", errors.New("this is not an ordinary file; name the world's folder, or a zip of it")
	case info.Size() > largestZip:
		return Folder{}, "", errLargeZip
	}
	whole, err := unzip(path)
	if err != nil {
		return Folder{}, "", err
	}
	if only, ok := whole.onlyFolder(parts); ok {
		return whole.Within(only), only, nil
	}
	return whole, strings.TrimSuffix(info.Name(), filepath.Ext(path)), nil
}

func unzip(path string) (Folder, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return Folder{}, err
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return Folder{}, fmt.Errorf("name the world's folder, or a zip of it: %w", err)
	}
	// The sizes that a zip declares can be trusted: its reader stops at them.
	var room uint64 = largestZip
	for _, file := range archive.File {
		file.Name = strings.ReplaceAll(file.Name, `\`, "/") // as some Windows tools write them
		if _, err := Join(".", file.Name); err != nil {
			return Folder{}, fmt.Errorf("%s: %w; zip the folder again", file.Name, err)
		}
		if file.UncompressedSize64 > room {
			return Folder{}, errLargeZip
		}
		room -= file.UncompressedSize64
	}
	return Of(archive), nil
}

// onlyFolder finds the folder that wraps a zip's world. Loose files beside it,
// such as a read-me, and the folder that macOS adds do not count.
func (f Folder) onlyFolder(parts []string) (string, bool) {
	for _, part := range parts {
		if f.Has(part) {
			return "", false
		}
	}
	var folders []string
	for _, entry := range f.entries(".") {
		if entry.IsDir() && entry.Name() != "__MACOSX" {
			folders = append(folders, entry.Name())
		}
	}
	if len(folders) != 1 {
		return "", false
	}
	return folders[0], true
}

// disk is a folder on disk. Unlike os.DirFS it follows no link out of the
// folder, and unlike os.Root it holds nothing open between reads.
type disk string

func (d disk) Open(name string) (file fs.File, err error) {
	root, err := os.OpenRoot(string(d))
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, root.Close()) }()
	info, err := root.Stat(name)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() && !info.Mode().IsRegular() { // opening a pipe would wait for ever
		return nil, fmt.Errorf("%s is not an ordinary file", name)
	}
	return root.FS().Open(name)
}
