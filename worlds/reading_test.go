package worlds

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"ponor/items"
)

// table is a world whose +ITEMS is one included file.
func table(name, text string) files {
	return files{"quest.txt": section("ITEMS", "#include "+name), name: text}
}

func TestARowReadsTheSameHoweverItIsWritten(t *testing.T) {
	const (
		plain   = `4000, "Čoban's Axe", 12, 3, 90, 2.0.1, 0, 0, -3, 14, 0, 0, 0, 20, "Old; but keen."`
		cells   = `4000|Čoban's Axe|12|3|90|2_0_1|0|0|-3|14|0|0|0|20|"Old; but keen."`
		heading = "Axes of 1389|||\nid|name|class\n|||\n"
	)
	with := func(separator, text string) string { return strings.ReplaceAll(text, "|", separator) }
	utf16, err := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(with("\t", cells))
	must(t, err)
	first, _ := table("a.txt", plain).load(t)
	want := first.item(key(4000))
	same(t, "the plain row", fmt.Sprint(want.Name, want.Price, want.Gate.Level, want.Gate.Flags, want.Defence, want.Attack, want.Description),
		"Čoban's Axe90 2 1 -3 14Old; but keen.")

	for name, world := range map[string]files{
		"padded with tabs":      table("a.txt", "\t"+with(",\t\t\t", cells)),
		"tabs alone":            table("a.txt", with("\t\t", cells)),
		"commas left out":       table("a.txt", `4000"Čoban's Axe" 12 3, 90 2.0.1 0 0 -3 14 0 0 0 20 "Old; but keen."`),
		"spare commas":          table("a.txt", plain+",,\t, ,"),
		"no closing quote":      table("a.txt", strings.TrimSuffix(plain, `"`)+" \r\n"),
		"no quotes":             table("a.txt", strings.ReplaceAll(plain, `"`, "")),
		"comments":              table("a.txt", "; axes\n\t;4001, gone\n"+plain+` ; the "first", 2`),
		"comment after no text": table("a.txt", strings.ReplaceAll(plain, `"`, "")+" ; first"),
		"mark and CRLF":         table("a.txt", "\uFEFF"+plain+"\r\n\r\n\x1a"),
		"CR alone":              table("a.txt", "; axes\r"+plain+"\r"),
		"UTF-16":                table("a.txt", utf16),
		"odd bytes in comments": table("a.txt", "; \xe8oban\n"+plain+" ; \xe8"),
		"its own section marks": table("a.txt", "+items ; axes\n"+plain+"\n-Items"),
		"CSV":                   table("a.csv", with(",", heading+cells+"||")),
		"CSV, all quoted":       table("a.csv", `"`+with(`","`, strings.ReplaceAll(cells, `"`, ""))+`"`),
		"CSV with marks":        table("a.csv", with(",", "+ITEMS|||\n"+cells+"\n-ITEMS|||")),
		"CSV with a tall cell":  table("a.csv", with(",", strings.Replace(cells, "; but", ";\nbut", 1))),
		"CSV of tabs":           table("a.csv", with("\t", cells)),
		"semicolons":            table("a.csv", with(";", "sep=|\n"+heading+cells+"||")),
		"padded semicolons":     table("a.txt", with(" ; ", cells)),
		"TSV":                   table("a.tsv", with("\t", heading+cells+" ; first")),
		"a true minus sign":     table("a.tsv", strings.Replace(with("\t", cells), "-3", "−3", 1)),
		"case and backslashes":  {"QUEST.TXT": section("items", `#INCLUDE "Rows\Axes.TXT" ; axes`), "rows/axes.txt": plain},
		"includes beside":       {"quest.txt": section("ITEMS", "#include r/a.txt"), "r/a.txt": "#include b.txt", "r/b.txt": plain},
		"includes from the top": {"quest.txt": section("ITEMS", "#include r/a.txt"), "r/a.txt": "#include r/b.txt", "r/b.txt": plain},
	} {
		t.Run(name, func(t *testing.T) {
			w, faults := world.load(t)
			tells(t, faults)
			same(t, "row", w.item(key(4000)), want)
		})
	}
}

func TestTextKeepsItsQuotesAndCommas(t *testing.T) {
	const start = "4000|Axe|12|0|9|0|0|0|0|1|0|0|0|1|"
	for _, c := range []struct{ file, separator, typed, want string }{
		{"a.txt", ",", `"The ""Wren"", small"`, `The "Wren", small`},
		{"a.txt", ",", `"The "Wren" of old"`, `The "Wren" of old`},
		{"a.txt", ",", `"Sharp ; and light"`, `Sharp ; and light`},
		{"a.txt", ",", `7 spans long`, `7 spans long`},
		{"a.csv", ";", `Light, and keen`, `Light, and keen`},
		{"a.tsv", "\t", `Light, and 30" long`, `Light, and 30" long`},
		{"a.csv", "\t", `Light, and keen`, `Light, and keen`},
	} {
		w, faults := table(c.file, strings.ReplaceAll(start, "|", c.separator)+c.typed).load(t)
		tells(t, faults)
		same(t, c.typed, w.item(key(4000)).Description, c.want)
	}
}

func TestAnEmptyCellIsZeroWithAWarning(t *testing.T) {
	for file, separator := range map[string]string{"a.txt": ",\t", "a.csv": ";", "a.tsv": "\t"} {
		w, faults := table(file, strings.ReplaceAll("4000|Axe|12|0|9|0|0|0||6|0|0|0|3|", "|", separator)).load(t)
		tells(t, faults, file+":1: warning: defence: the empty cell", file+":1: warning: description: the empty cell")
		row := w.item(key(4000))
		same(t, file, [3]int{row.Defence, row.Attack, row.Find}, [3]int{0, 6, 3})
	}
}

func TestEveryErrorIsToldInOnePass(t *testing.T) {
	world := quest(section("ITEMS",
		item(4000, map[int]string{itemAttack: "sharp", itemLife: "2.5"}),
		`4001, "Stub", 12, 0,,,,,,,,,,,,`,
		item(6000, map[int]string{itemPicture: "1.x"}),
		item(4002, nil),
		item(4002, nil),
		"id, name, class",
		item(4003, map[int]string{itemName: "Ma\xe8"}),
		item(4004, map[int]string{itemSound: `..\..\bell.wav`}),
		"#include nowhere.txt",
		`#include ..\salt\quest.txt`,
		"#include /rows.txt",
		"#include a.txt",
	))
	world["a.txt"] = "#include Quest.txt"
	w, faults := Load(world.write(t), "")
	if w != nil || faults.Err() == nil {
		t.Error("a world with errors was loaded")
	}
	tells(t, faults,
		"a.txt:1: #include Quest.txt: the includes loop",
		`quest.txt:2: attack: "sharp" is not a number`,
		"quest.txt:2: HP: 2.5 is not a whole number",
		"quest.txt:3: too few columns: +ITEMS needs 15 and this row has 4; add price,",
		"quest.txt:4: id: 6000 is out of range; type an id from 1 to 5119",
		`quest.txt:4: picture: "1.x" is not a number`,
		"quest.txt:6: id: item 4002 is repeated … quest.txt:5",
		"quest.txt:7: too few columns",
		"quest.txt:8: … save the file as UTF-8",
		"quest.txt:9: sound: … leaves the world's folder",
		"quest.txt:10: #include nowhere.txt: there is no such file",
		"quest.txt:11: … leaves the world's folder",
		"quest.txt:12: … leaves the world's folder")
}

func TestRowsThatCannotBeReadAreNeverTakenForHeaders(t *testing.T) {
	for _, row := range []string{"4000|Axe|12|0", "Old, but keen;3;0;12;Axe;4000", "4000 Axe 12 0"} {
		tells(t, table("a.csv", row).check(t), "a.csv:1: too few columns")
	}
	tells(t, table("a.tsv", "\tAxe\t12\t0\t9\t0\t0\t0\t0\t1\t0\t0\t0\t1\tKeen").check(t), `a.tsv:1: id: "" is not a number`)
	tells(t, table("a.csv", item(4000, map[int]string{itemPrice: "1 200"})).check(t), `a.csv:1: price: "1 200" is not a number`)
}

func TestWhatIsSkippedOrDoubtfulIsWarnedOf(t *testing.T) {
	w, faults := quest("A note\nof two lines\n", section("WEATHER", "1, rain"), "#define X\n", section("ITEMS",
		item(4000, map[int]string{itemDescription: "12"}),
		item(4001, map[int]string{itemPrice: "-5", itemAttack: "99999999999"}),
		item(4002, map[int]string{itemDescription: "Old, but keen"}),
	)).load(t)
	tells(t, faults,
		"quest.txt:1: warning: lines outside any section",
		"quest.txt:3: warning: +WEATHER is a section that Ponor does not run",
		"quest.txt:6: warning: #define is a command that Ponor does not run",
		"quest.txt:8: warning: description: … shifted columns",
		"quest.txt:9: warning: price: -5 … read as 0",
		"quest.txt:9: warning: attack: … read as 1000000",
		`quest.txt:10: warning: sound: "but keen.wav" is missing`)
	same(t, "clamped price", w.item(key(4001)).Price, items.Gold(0))
}

func TestIncludesMayBeSixteenDeep(t *testing.T) {
	chain := func(depth int) files {
		world := quest(section("ITEMS", "#include 1.txt"))
		for n := 1; n < depth; n++ {
			world[fmt.Sprint(n, ".txt")] = fmt.Sprintf("#include %d.txt", n+1)
		}
		world[fmt.Sprint(depth, ".txt")] = item(4000, nil)
		return world
	}
	tells(t, chain(16).check(t))
	tells(t, chain(17).check(t), "16.txt:1: … includes 16 deep")
}

func TestTextIsLimited(t *testing.T) {
	large := files{"quest.txt": strings.Repeat("#include a.txt\n", 40), "a.txt": ";" + strings.Repeat("x", 1<<20)}
	tells(t, large.check(t), "quest.txt:32: … 32 MB of text")

	multiplying := files{"quest.txt": "#include 1.txt", "12.txt": ""}
	for n := 1; n < 12; n++ {
		multiplying[fmt.Sprint(n, ".txt")] = strings.Repeat(fmt.Sprintf("#include %d.txt\n", n+1), 10)
	}
	tells(t, multiplying.check(t), "1 … 32 MB of text")
}
