package worlds

import (
	"fmt"
	"strings"
	"testing"

	"ponor/hero"
	"ponor/town"
)

// scene is a world with scene 50, whose first line is line 3 of quest.txt.
func scene(lines ...string) files {
	return quest(section("SCENES", append([]string{"SCENE 50, Test"}, lines...)...))
}

// transcript runs a scene to its end.
func transcript(t *testing.T, s *town.Scene, h *hero.Hero) (beats []string) {
	t.Helper()
	for talk := town.Begin(s, h); ; {
		beat, err := talk.Next()
		must(t, err)
		switch {
		case beat.Ended:
			return beats
		case beat.Shop:
			var ids []int
			for _, row := range beat.Offer {
				ids = append(ids, row.ID.Number)
			}
			beats = append(beats, fmt.Sprint(ids))
		case beat.Narration:
			beats = append(beats, "("+beat.Speech+")")
		default:
			beats = append(beats, beat.Speech)
		}
	}
}

func TestASceneSpeaksBranchesAndTrades(t *testing.T) {
	w, faults := scene(
		"if t7000, @Again ; been here",
		"' Well met, %1; sit. ; a greeting",
		"N: She nods.",
		"give T7000, I8.3 z4.2 G5",
		"END",
		"@again",
		"\t2: You again.",
		"TAKE I8.2",
		"goto @LAST",
		"1: Never said.",
		"@last",
	).load(t)
	tells(t, faults)
	h := newHero(t, w)
	gold := h.Gold
	same(t, "first", transcript(t, w.Scenes[50], h), []string{"Well met, Mara; sit.", "(She nods.)"})
	same(t, "second", transcript(t, w.Scenes[50], h), []string{"You again."})
	same(t, "had", [3]int{h.Count(w.item(key(8)).ID), h.Pouch[0].Count, int(h.Gold - gold)}, [3]int{1, 2, 5})
}

func TestConditions(t *testing.T) {
	for terms, want := range map[string]bool{
		"I8": true, "I8.2": true, "I8.3": false, "E8": false, "E100": true, "S10": true, "S400": false,
		"T1": true, "T2": false, "Z4.3": true, "Z5": false, "G1": true, "G99999": false, "H1": true, "M99999": false,
		"V1": true, "V2": false, "#4": true, "#5": false,
		"T1+V1": true, "T1 + V2": false, "T1-T2": true, "T1-V1": false, "-T2": true, "T1+-T1": false,
		"T2|V1": true, "T2|V2": false, "T2+V1|T1-V2": true, "T1|T2+V2": true,
	} {
		w, faults := scene("GIVE I8.2, T1, Z4.3", "IF "+terms+", @yes", "END", "@yes", "1: Yes.").load(t)
		tells(t, faults)
		h := newHero(t, w)
		h.Deepest = 4
		same(t, terms, len(transcript(t, w.Scenes[50], h)) == 1, want)
	}
}

func TestShops(t *testing.T) {
	w, faults := quest(standalone, section("ITEMS",
		item(1, map[int]string{itemRequirements: "2"}),
		item(2, map[int]string{itemRequirements: "5", itemClass: "0", itemFind: "-1"}),
		item(3, map[int]string{itemRequirements: "6"}),
		item(4, map[int]string{itemRequirements: "2", itemFind: "0"}),
		item(5, map[int]string{itemRequirements: "2", itemPrice: "0"}),
	), section("SCENES", "SCENE 50", "OFFER 3, 4, 5, 1", "OFFER2 2, 5", "OFFER2 0, 9, 0, 5, 9", "OFFER2 0, 9, 23")).load(t)
	tells(t, faults,
		"quest.txt:13: warning: OFFER: item 4 … type find -1",
		"quest.txt:13: warning: OFFER: item 5 … price of 0")
	same(t, "offers", transcript(t, w.Scenes[50], newHero(t, w)), []string{"[3 1]", "[1 2]", "[2 3]", "[]"})
}

func TestFaultsInScenes(t *testing.T) {
	tells(t, scene(
		"GOTO @nowhere", "@a", "@A", "IF T1", "IF T1+, @a", "GIVE 40", "OFFER 1, two", "OFFER2 1",
		"WEATHER 3", "IF Q50, @gone", "GIVE V5", "GIVE I4999", "SCENE 50", "SCENE Kosara",
	).check(t),
		"quest.txt:3: scene 50 has no label @nowhere",
		"quest.txt:5: the label @A is repeated",
		"quest.txt:6: IF: type it as in",
		`quest.txt:7: IF: "" is not a letter and a number`,
		`quest.txt:8: GIVE: "40" is not a letter and a number`,
		`quest.txt:9: OFFER: "two" is not a number`,
		"quest.txt:10: OFFER2: type the lowest level",
		`quest.txt:11: warning: "WEATHER" is a command that Ponor does not run`,
		"quest.txt:12: warning: IF: Ponor does not run Q",
		"quest.txt:12: scene 50 has no label @gone",
		"quest.txt:13: warning: GIVE: Ponor does not run V",
		"quest.txt:14: warning: GIVE: there is no item 4999",
		"quest.txt:15: SCENE: scene 50 is repeated",
		"quest.txt:16: SCENE: type its number")
}

func TestAnIfThatIsNotRunNeverJumps(t *testing.T) {
	w, _ := scene("IF V1|Q1, @on", "1: Here.", "@on").load(t)
	same(t, "said", transcript(t, w.Scenes[50], newHero(t, w)), []string{"Here."})
}

func TestEveryBundledSceneSpeaksAndEnds(t *testing.T) {
	w := bundled(t)
	for id, s := range w.Scenes {
		h := newHero(t, w)
		for h.Deepest = 0; h.Deepest < 15; h.Deepest++ {
			said := strings.Join(transcript(t, s, h), " ")
			if said == "" || strings.Contains(said, "%") || strings.Contains(said, "[]") {
				t.Errorf("scene %d after floor %d: %q", id, h.Deepest, said)
			}
		}
	}
}
