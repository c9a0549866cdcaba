// Package folder finds a world's files in the same way on every system: case
// is ignored, a backslash separates, and no path leads out of the folder.
package folder

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"strings"
	"sync"
)

// ErrOutside is the error of a path that leaves the folder.
var ErrOutside = errors.New("the path leaves the world's folder")

// largestFile is the most that Read returns: no file of a zip could be larger.
const largestFile = largestZip

// Folder is a tree of files, which lists each of its folders only once. It is
// safe for concurrent use. The zero Folder is empty.
type Folder struct {
	files fs.FS
	// listings has the []fs.DirEntry of each path.
	listings *sync.Map
}

// Of returns the Folder of a file system.
func Of(files fs.FS) Folder { return Folder{files, &sync.Map{}} }

// Join returns the clean path of a name as a modder typed it, starting in dir.
func Join(dir, name string) (string, error) {
	name = strings.ReplaceAll(name, `\`, "/")
	joined := path.Join(".", dir, name)
	hasDrive := len(name) > 1 && name[1] == ':'
	if path.IsAbs(name) || hasDrive || joined == ".." || strings.HasPrefix(joined, "../") {
		return "", ErrOutside
	}
	return joined, nil
}

// Find returns a path as the folder spells it. An exact match wins.
func (f Folder) Find(name string) (string, error) {
	clean, err := Join(".", name)
	if err != nil {
		return "", err
	}
	found := "."
	for part := range strings.SplitSeq(clean, "/") {
		match := ""
		for _, entry := range f.entries(found) {
			if entry.Name() == part || match == "" && strings.EqualFold(entry.Name(), part) {
				match = entry.Name()
			}
		}
		if match == "" {
			return "", &fs.PathError{Op: "find", Path: name, Err: fs.ErrNotExist}
		}
		found = path.Join(found, match)
	}
	return found, nil
}

// Has reports whether a file or folder is there.
func (f Folder) Has(name string) bool {
	_, err := f.Find(name)
	return err == nil
}

// entries lists a folder. What is not a folder that can be read holds nothing.
func (f Folder) entries(dir string) []fs.DirEntry {
	if f.files == nil {
		return nil
	}
	listing, _ := f.listings.Load(dir)
	if entries, listed := listing.([]fs.DirEntry); listed {
		return entries
	}
	entries, err := fs.ReadDir(f.files, dir)
	if err != nil {
		return nil
	}
	f.listings.Store(dir, entries)
	return entries
}

// Within returns a folder of this one, which is empty if there is none.
func (f Folder) Within(dir string) Folder {
	found, err := f.Find(dir)
	if err != nil {
		return Folder{}
	}
	sub, err := fs.Sub(f.files, found)
	if err != nil {
		return Folder{}
	}
	return Of(sub)
}

// Files returns the path of every file in and below the folder, but for the
// hidden ones that editors and file browsers leave.
func (f Folder) Files() []string { return f.filesBelow(".") }

func (f Folder) filesBelow(dir string) (paths []string) {
	for _, entry := range f.entries(dir) {
		name := path.Join(dir, entry.Name())
		switch {
		case strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir():
			paths = append(paths, f.filesBelow(name)...)
		default:
			paths = append(paths, name)
		}
	}
	return paths
}

// Read returns the bytes of a file.
func (f Folder) Read(name string) ([]byte, error) {
	data, err := f.Head(name, largestFile+1)
	if len(data) > largestFile {
		return nil, fmt.Errorf("%s is beyond the limit of %d MB", name, largestFile>>20)
	}
	return data, err
}

// Head returns no more than the first n bytes of a file.
func (f Folder) Head(name string, n int) ([]byte, error) {
	found, err := f.Find(name)
	if err != nil {
		return nil, err
	}
	file, err := f.files.Open(found)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, int64(n)))
	return data, errors.Join(err, file.Close())
}
