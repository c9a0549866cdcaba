package screen

import (
	"slices"
	"strings"
	"testing"

	"ponor/dungeon"
	"ponor/game/internal/gfx"
	"ponor/game/internal/input"
	"ponor/internal/tick"
	"ponor/items"
	"ponor/play"
)

const curios = `+ITEMS
4000, Bell,    4.1.50, 1, 10, 0, 0, 0, 0,  0, 0, 0, 0, 0, "It rings."
4001, Pot,     5,      1, 10, 0, 0, 0, 0, 20, 0, 0, 0, 0, "It flies."
4002, Egg,     200,    4, 10, 0, 0, 0, 0,  0, 0, 0, 0, 0, "It hatches."
4003, Seed,    105,    1, 10, 0, 0, 0, 0,  0, 0, 0, 2, 0, "It grows."
-ITEMS
+SCENES
SCENE 50
	1: Well?
	CHOICE "Gold.", @gold
	CHOICE "A fight.", @fight
	CHOICE "A hard fight.", @doom
@gold
	GIVE G7
	END
@fight
	FIGHT 2
	1: Well fought.
	END
@doom
	FIGHT 5, 5, 5, 5, 5, 5
END
-SCENES
`

var (
	firstPetButton = gfx.V(182, 46)
	firstAbility   = gfx.V(379, 131)
)

func (s sitter) use(name string) {
	s.send(play.Command{Do: play.Use, Item: s.carried(name).Serial})
	s.wait(2)
}

func TestAQuestionIsAnsweredByNumberPointerOrFocus(t *testing.T) {
	s, _ := playMod(t, curios)
	s.say("/give I4000.5")
	h := s.s.Hero
	for name, answer := range map[string]func(){
		"number": func() {
			s.In.Set(input.Belt1, true) // the same key
			s.press(input.Answer1)
			s.In.Set(input.Belt1, false)
		},
		"pointer": func() { s.click(gfx.V(640, 476)) },
		"focus": func() {
			if s.press(input.Confirm); s.s.Meeting == nil {
				t.Error("one Enter gave an answer")
			}
			for _, a := range []input.Action{input.Down, input.Up, input.Confirm} {
				s.press(a)
			}
		},
	} {
		s.pointAt(gfx.Vec{})
		s.use("Bell")
		if h.Life = 10; s.desk.Chat.H > 0 {
			t.Error("the answer to /give lies over the question")
		}
		gold, draughts := h.Gold, h.Belt.At(items.Square{}).Count
		if answer(); h.Gold != gold+7 || s.s.Meeting != nil || h.Belt.At(items.Square{}).Count != draughts || s.chat.Open() {
			t.Errorf("by %s: %d gold, and the meeting is %+v", name, h.Gold-gold, s.s.Meeting)
		}
	}
}

func TestAFightInTheVillageIsWonAndLost(t *testing.T) {
	s, _ := playMod(t, curios)
	s.say("/give I4000.2")
	s.use("Bell")
	s.press(input.Answer2)
	for tries := 0; s.s.Meeting == nil && tries < 100; tries++ {
		s.send(play.Command{Do: play.Approach, Target: s.s.Floor.Monsters[0].ID})
		s.wait(10)
	}
	if m := s.s.Meeting; m == nil || m.Speech != "Well fought." {
		t.Fatalf("after the fight the meeting is %+v", m)
	}
	s.press(input.Confirm)
	s.use("Bell")
	s.press(input.Answer3)
	if s.wait(20 * int(tick.Second)); !s.s.Dead() {
		t.Fatalf("the hero has %d Life", s.s.Hero.Life)
	}
	s.press(input.Confirm)
	if s.s.Dead() || s.chat.Open() || s.View.Floor != s.s.Floor || slices.ContainsFunc(s.s.Floor.Monsters, (*dungeon.Monster).Alive) {
		t.Errorf("after waking, dead: %v, among %d monsters", s.s.Dead(), len(s.s.Floor.Monsters))
	}
}

func TestAThrowGoesToThePointerOnlyIfThatIsOnTheWorld(t *testing.T) {
	s, _ := playMod(t, curios)
	s.say("/give I4001.5")
	throw := func(pointer gfx.Vec) *dungeon.Missile {
		s.wait(int(tick.Second))
		s.pointAt(pointer)
		if s.press(input.Belt4); len(s.s.Floor.Missiles) != 1 {
			t.Fatalf("%d things are in the air", len(s.s.Floor.Missiles))
		}
		return &s.s.Floor.Missiles[0]
	}
	step := throw(gfx.V(300, 324)).Step
	if step.X >= 0 || max(step.Y, -step.Y) > -step.X/4 {
		t.Errorf("a throw to the west goes by %v", step)
	}
	if again := throw(firstBeltSocket).Step; again.X >= 0 || max(again.Y, -again.Y) > -again.X/4 {
		t.Errorf("with the pointer on the bar it goes by %v, and the hero faced %v", again, step)
	}
}

func TestAPetIsSentAwayOnlyWhenThatIsConfirmed(t *testing.T) {
	s, _ := playMod(t, curios)
	s.say("/give I4002")
	s.click(firstPetButton)
	then := s.s.Floor.Now
	if s.wait(10); s.s.Floor.Now != then {
		t.Error("the game did not wait for the answer")
	}
	if s.press(input.Confirm); len(s.s.Hero.Followers) != 1 || s.desk.Asking() || s.chat.Open() {
		t.Fatalf("the safe answer left %v", s.s.Hero.Followers)
	}
	s.click(firstPetButton)
	if s.agree(); len(s.s.Hero.Followers) != 0 {
		t.Errorf("agreeing left %v", s.s.Hero.Followers)
	}
}

func TestAnAbilitySeedOpensTheSheet(t *testing.T) {
	s, _ := playMod(t, curios)
	s.say("/give I4003")
	s.press(input.Diary)
	s.use("Seed")
	if s.click(firstAbility); s.s.Hero.Points != 1 || s.s.Hero.Raised[0] != 1 {
		t.Errorf("%d points are left, and the abilities are raised by %v", s.s.Hero.Points, s.s.Hero.Raised)
	}
}

func TestAWebPageOpensOnlyWhenItsWholeAddressWasShownAndAgreedTo(t *testing.T) {
	s, _ := playMod(t, "")
	var opened []string
	offer := func(address string) {
		s.desk.OfferPage(address, func(address string) error {
			opened = append(opened, address)
			return nil
		})
		s.wait(1)
	}
	offer("html/refused.html")
	s.press(input.Confirm)
	offer("html/agreed.html")
	s.press(input.Left)
	s.press(input.Confirm)
	if offer("html/" + strings.Repeat("long", 1000)); s.desk.Asking() || !slices.Equal(opened, []string{"html/agreed.html"}) {
		t.Errorf("opened %q; asking: %v", opened, s.desk.Asking())
	}
}
