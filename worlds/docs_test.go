package worlds

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"ponor/dungeon"
	"ponor/hero"
	"ponor/town"
)

func manual(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile("../docs/worlds.md")
	must(t, err)
	return string(text)
}

func TestTheManualsExamplesPassCheck(t *testing.T) {
	blocks := strings.Split(manual(t), "```")
	w, _ := quest(blocks[1]).load(t)
	same(t, "the first mod's sword", w.item(key(4000)).Attack, 15)
	tells(t, quest(blocks[1], section("SCENES", blocks[3])).check(t))
}

func TestTheManualNamesEverySectionAndKey(t *testing.T) {
	text := manual(t)
	for _, name := range sectionNames {
		if !strings.Contains(text, "`+"+name+"`") {
			t.Errorf("docs/worlds.md leaves out +%s", name)
		}
	}
	var walk func(of reflect.Type)
	walk = func(of reflect.Type) {
		if of.Kind() == reflect.Slice || of.Kind() == reflect.Array {
			walk(of.Elem())
		}
		if of.Kind() != reflect.Struct {
			return
		}
		for field := range of.Fields() {
			name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if name != "" && name != "-" && !strings.Contains(text, "`"+name+"`") && !strings.Contains(text, `"`+name+`"`) {
				t.Errorf("docs/worlds.md leaves out the key %s of %s", name, of)
			}
			walk(field.Type)
		}
	}
	walk(reflect.TypeFor[struct {
		Hero    hero.Rules
		Class   hero.Class
		Shaft   dungeon.Rules
		Region  dungeon.Region
		Prop    dungeon.PropShape
		Village town.Village
	}]())
}
