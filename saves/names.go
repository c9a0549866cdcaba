package saves

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// ID is a hero's key in the store. Two heroes may share a name, never an ID.
type ID string

var unaccented = strings.NewReplacer("č", "c", "ć", "c", "đ", "dj", "š", "s", "ž", "z")

// newID keeps the plain letters of a name, so that a player can tell whose
// files are whose, and adds a random part. That is safe on every file system.
func newID(name string) ID {
	plain := strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' {
			return r
		}
		return -1
	}, unaccented.Replace(strings.ToLower(name)))
	return ID(cmp.Or(plain[:min(len(plain), 20)], "hero") + "-" + strings.ToLower(rand.Text()[:8]))
}

// A record is one thing kept for a hero, named ID.NUMBER.KIND. Each new record
// takes a higher number than any before it, so none is ever overwritten.
type record struct {
	name   string
	number int
	kind   recordKind
}

type recordKind string

const (
	kindSave     recordKind = "json"
	kindSetAside recordKind = "damaged"
	// kindUnfinished is a save's temporary file, left by a process that died.
	kindUnfinished recordKind = "unfinished"
)

var recordName = regexp.MustCompile(`^([a-z0-9-]+)\.(\d{1,9})\.(json|damaged)(\d*)$`)

// records is all that is kept for one hero, newest first.
type records []record

// survey sorts what is on a shelf by hero, and passes over all else.
func survey(sh shelf) (map[ID]records, error) {
	names, err := sh.names()
	if err != nil {
		return nil, err
	}
	heroes := map[ID]records{}
	for _, name := range names {
		part := recordName.FindStringSubmatch(name)
		if part == nil {
			continue
		}
		id, kind := ID(part[1]), recordKind(part[3])
		number, _ := strconv.Atoi(part[2]) // the pattern allows only digits
		if kind == kindSave && part[4] != "" {
			kind = kindUnfinished
		}
		heroes[id] = append(heroes[id], record{name, number, kind})
	}
	for _, kept := range heroes {
		slices.SortFunc(kept, func(a, b record) int { return cmp.Compare(b.number, a.number) })
	}
	return heroes, nil
}

func (rs records) only(kind recordKind) records {
	return slices.DeleteFunc(slices.Clone(rs), func(r record) bool { return r.kind != kind })
}

// discard removes the records, oldest first, so that being interrupted cannot
// take a hero back in time.
func (rs records) discard(sh shelf) error {
	for _, r := range slices.Backward(rs) {
		if err := sh.remove(r.name); err != nil {
			return err
		}
	}
	return nil
}

// lastNumber is the highest number in use, or 0.
func (rs records) lastNumber() int {
	if len(rs) == 0 {
		return 0
	}
	return rs[0].number
}

func (id ID) recordName(number int, kind recordKind) string {
	return fmt.Sprintf("%s.%06d.%s", id, number, kind)
}
