package worlds

import (
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"

	"ponor/hero"
	"ponor/internal/dice"
	"ponor/internal/geom"
	"ponor/items/power"
	"ponor/worlds/internal/overlay"
	"ponor/worlds/internal/report"
)

// keys is an object or list within a JSON file, whose values are being checked.
type keys struct {
	*overlay.Document
	path string
}

func (k keys) in(key string) keys { return keys{k.Document, strings.TrimPrefix(k.path+"."+key, ".")} }

func (k keys) item(i int) keys { return k.in(strconv.Itoa(i)) }

// outdates reports whether the document changes any of what a key was made to
// fit, and leaves that key as the world beneath had it.
func (k keys) outdates(key string, fitted ...string) bool {
	has := func(key string) bool { return k.Has(k.in(key).path) }
	return !has(key) && slices.ContainsFunc(fitted, has)
}

func (k keys) refuse(format string, args ...any) { //nolint:forbidigo // as fmt.Printf
	k.Errorf(k.path, format, args...)
}

// bound refuses a number that is out of range, and brings it within range so
// that the checks after it have something sound to go on.
func bound[N ~int | ~int64](k keys, n *N, least, most N) {
	if *n < least || *n > most {
		k.refuse("%d is out of range; type a number from %d to %d", *n, least, most)
		*n = min(max(*n, least), most)
	}
}

func (k keys) boundEach(list []int, least, most int) {
	for i := range list {
		bound(k.item(i), &list[i], least, most)
	}
}

func (k keys) boundRange(r *dice.Range, least, most int) {
	k.boundEach(r[:], least, most)
	if r[0] > r[1] {
		k.refuse("the smaller number comes first; type [%d, %d]", r[1], r[0])
	}
}

func (k keys) boundGrowth(g *hero.Growth, leastFirst int) {
	bound(k.in("first"), &g.First, leastFirst, mostFigure)
	bound(k.in("per_level"), &g.PerLevel, 0, mostFigure/10)
}

func (k keys) boundCount(count, least, most int) {
	if count < least || count > most {
		k.refuse("there are %d; list from %d to %d", count, least, most)
	}
}

func (k keys) filled(text string) {
	if strings.TrimSpace(text) == "" {
		k.refuse("this cannot be empty; type a name in double quotes")
	}
}

// entriesOf yields each entry of an object with its keys, in order. A change to
// an entry is not kept: the world does not load once one has been refused.
func entriesOf[K ~string, V any](k keys, entries map[K]V) iter.Seq2[keys, *V] {
	return func(yield func(keys, *V) bool) {
		for _, name := range slices.Sorted(maps.Keys(entries)) {
			if entry := entries[name]; !yield(k.in(string(name)), &entry) {
				return
			}
		}
	}
}

// oneOf refuses a word that is not among the choices.
func oneOf[W ~string](k keys, word W, choices ...W) bool {
	if slices.Contains(choices, word) {
		return true
	}
	var words []string
	for _, choice := range choices {
		if choice != "" {
			words = append(words, string(choice))
		}
	}
	k.refuse("%s is not known; type one of %s", report.Quote(string(word)), strings.Join(words, ", "))
	return false
}

// keysAmong refuses each key of an object that is not among the choices.
func keysAmong[K ~string, V any](k keys, entries map[K]V, choices ...K) {
	for name := range entries {
		oneOf(k.in(string(name)), name, choices...)
	}
}

func (k keys) boundSlots(slots power.PerSlot[int], least, most int) {
	keysAmong(k, slots, slotNames()...)
	for k, n := range entriesOf(k, slots) {
		bound(k, n, least, most)
	}
}

func (k keys) boundCurve(curve power.Curve, least, most int) {
	for i := range curve {
		earliest := 1
		if i > 0 {
			earliest = curve[i-1][0] + 1
		}
		bound(k.item(i).item(0), &curve[i][0], earliest, max(earliest, mostLevel))
		bound(k.item(i).item(1), &curve[i][1], least, most)
	}
}

func (k keys) words(list []string) {
	k.boundCount(len(list), 1, mostCount)
	for i, word := range list {
		k.item(i).filled(word)
	}
}

func (k keys) boundPoint(p *geom.Point, least, most geom.Point) {
	bound(k, &p.X, least.X, most.X)
	bound(k, &p.Y, least.Y, most.Y)
}

func (k keys) boundCapsule(c *geom.Capsule, least, most geom.Point, widest geom.Length) {
	k.boundPoint(&c.A, least, most)
	k.boundPoint(&c.B, least, most)
	bound(k, &c.R, 1, widest)
}
