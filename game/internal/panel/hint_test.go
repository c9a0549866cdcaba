package panel

import (
	"slices"
	"strings"
	"testing"

	"ponor/craft"
	"ponor/dungeon"
	"ponor/game/internal/input"
	"ponor/internal/dice"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/items"
	"ponor/play"
)

// hinted lets some seconds pass, and returns the hint that is then on the screen.
func (c *customer) hinted(seconds int) string {
	for range seconds * 60 {
		c.now++
		c.shopping = c.s.Meeting != nil
		c.offerHint()
		c.s.Step(c.orders)
		c.orders = nil
	}
	if c.notices.hint.opacity(c.now) < 1 {
		return ""
	}
	return c.notices.hint.text
}

func (c *customer) wantHint(when string, seconds int, part string) {
	c.t.Helper()
	if got := c.hinted(seconds); !strings.Contains(got, part) || part == "" && got != "" {
		c.t.Errorf("%s the hint is %q, want %q", when, got, part)
	}
}

// stroller is a customer who has left the shop, and has been as deep as a floor.
func stroller(t *testing.T, deepest int) *customer {
	t.Helper()
	c := newCustomer(t)
	c.s.Step([]play.Command{{Do: play.Leave}})
	c.hero.Deepest = deepest
	return c
}

func TestTheWayDownIsShownUntilItIsTaken(t *testing.T) {
	c := stroller(t, 0)
	c.wantHint("after a minute", 60, "great shaft")
	c.bagOpen = true
	c.wantHint("with the bag open", 1, "")
	c.bagOpen = false
	c.wantHint("with the bag closed again", 1, "great shaft")
	c.hero.Deepest = 1
	c.wantHint("once it is taken", 1, "")
}

func TestTheHurtAreToldTheKeyOfTheirDraughtUntilTheyAreWell(t *testing.T) {
	c := stroller(t, 1)
	c.hero.Belt.Items = slices.DeleteFunc(c.hero.Belt.Items, func(p items.Placed) bool { return p.At.X > 0 })
	c.hero.Belt.Items[0].At.X, c.hero.Life = 2, 1
	c.s.Step([]play.Command{{Do: play.Chat, Text: "/floor 1"}})
	c.Refuse("No.")
	c.wantHint("when hurt", 1, "with "+c.Key(input.Belt3)+".")
	if c.drawAnswer(); c.now <= c.notices.answer.to {
		t.Error("a refusal hides it")
	}
	c.hero.Life = c.hero.Stats().Life
	if got := c.hinted(1); strings.Contains(got, "hurt") {
		t.Errorf("when well the hint is still %q", got)
	}
}

func TestAHintGivesWayToAFightAndComesBackAfterIt(t *testing.T) {
	c := stroller(t, 1)
	c.s.Step([]play.Command{{Do: play.Chat, Text: "/floor 1"}})
	for _, l := range lessons {
		c.s.Step([]play.Command{{Do: play.Heed, Text: l.name}})
	}
	c.wantHint("by the first chest", 1, "Click a chest")
	foe := c.s.Floor.Monsters[0]
	foe.At = c.s.Floor.Avatar.At.Add(geom.Pt(2000, 0))
	c.wantHint("in a fight", 2, "")
	foe.At = c.s.Floor.Landmark(dungeon.Descent).At
	c.wantHint("after it", 2, "Click a chest")
}

func TestTheHintAboutWarningsOutlastsTheWarning(t *testing.T) {
	c := stroller(t, 1)
	c.s.Step([]play.Command{{Do: play.Chat, Text: "/floor 5"}})
	for _, l := range lessons {
		c.s.Step([]play.Command{{Do: play.Heed, Text: l.name}})
	}
	f := c.s.Floor
	f.Monsters[0].At = f.Avatar.At.Add(geom.Pt(2000, 0))
	for tick := 0; !c.warned(); tick++ {
		if c.s.Step(nil); tick > 600 {
			t.Fatal("the keeper gives no warning")
		}
	}
	c.now += hintEvery - 1 - c.now%hintEvery
	c.wantHint("at the warning", 1, "ground turns red")
	f.Omens = nil
	for range 3 * 60 {
		c.now++
		c.offerHint()
	}
	c.wantHint("three seconds after it, in the fight", 0, "ground turns red")
}

func TestAHeroHurtWhereResistanceIsFarBelowZeroIsTold(t *testing.T) {
	for floor, told := range map[string]bool{"1": false, "45": true} {
		c := stroller(t, 1)
		c.s.Step([]play.Command{{Do: play.Chat, Text: "/floor " + floor}})
		c.witnessHarm(&event.Event{Kind: event.Hurt, Type: c.elements()[0], Amount: 5})
		if got := c.hinted(1); strings.Contains(got, "Your resistance") != told {
			t.Errorf("on floor %s the hint is %q", floor, got)
		}
	}
}

func TestHintsLeadToTheFirstWeave(t *testing.T) {
	c := newCustomer(t)
	shop := c.s.Meeting
	c.s.Meeting, c.hero.Deepest = nil, 1
	c.s.Step([]play.Command{{Do: play.Heed, Text: "wear"}})
	luck := dice.New(1, "finds")
	var find items.Item
	for lines := []items.LineID(nil); len(lines) == 0; lines, _ = c.s.World.Craft.Weavable(&find, craft.NoLine) {
		find, _ = c.hero.Power().Drop(&c.hero.Mint, &luck, "keeper", 1, items.MonsterID{}, c.hero.Finder())
	}
	c.hero.Bag.Add(find)
	c.wantHint("with no thread", 1, "")
	for _, material := range c.s.World.Craft.Materials() {
		c.hero.Pouch.Add(material, 9)
	}
	c.wantHint("with thread", 30, "Kosara can weave")
	c.s.Meeting = shop
	c.wantHint("in her shop", 30, "Weave tab")
	lines, err := c.s.World.Craft.Weavable(&find, craft.NoLine)
	if err != nil {
		t.Fatal(err)
	}
	c.send(play.Command{Do: play.Craft, Item: find.Serial, Order: craft.Order{Op: craft.Weave, Line: craft.NoLine, New: lines[0]}})
	c.wantHint("after the weave", 30, "")
	if !c.s.Heeded("weaver") || !c.s.Heeded("loom") {
		t.Errorf("the save remembers only %v", c.s.Game().Hints)
	}
}
