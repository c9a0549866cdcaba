package play_test

import (
	"math"
	"reflect"
	"testing"

	"ponor/hero"
	"ponor/internal/geom"
	"ponor/items"
	"ponor/play"
)

func TestADraughtOfLifeHasACooldownThatOneOfManaDoesNotShare(t *testing.T) {
	s := begin(t, bundled(t), 1)
	life, mana := rowOf(s.World, mendsLife), rowOf(s.World, mendsMana)
	red, blue := play.Command{Do: play.Use, Item: s.give(life)}, play.Command{Do: play.Use, Item: s.give(mana)}
	s.refuse(red) // there is no need of it
	s.Hero.Life, s.Hero.Mana = 1, 0
	s.do(blue)
	if s.do(red); s.Hero.Life != min(1+life.Life, s.Hero.Stats().Life) {
		t.Errorf("%d life after drinking", s.Hero.Life)
	}
	s.Hero.Life, s.Hero.Mana = 1, 0
	s.do(play.Command{Do: play.Use, Item: s.give(mana)})
	s.pass(s.World.Heroes.Rules.PotionCooldown.Ticks() - 3)
	red.Item = s.give(life)
	s.refuse(red)
	s.do(red)
}

func TestAFullBagRefuses(t *testing.T) {
	s := begin(t, bundled(t), 1)
	s.shop()
	sword := rowOf(s.World, isWeapon)
	sold, dropped := s.give(sword), s.give(sword)
	s.do(play.Command{Do: play.Sell, Item: sold})
	s.do(play.Command{Do: play.Discard, Item: dropped})
	for s.Hero.Bag.Add(s.Hero.Mint.Make(rowOf(s.World, isTicket), 1)) {
	}
	s.Hero.Gold = 1_000_000
	wares := len(s.Meeting.Shop.Wares)

	s.refuse(play.Command{Do: play.Buy, N: wares - 1})
	s.refuse(play.Command{Do: play.Use, Item: s.Hero.Worn[items.Sword.Slot()].Serial})
	s.Floor.Avatar.At = s.Floor.Drops[0].At
	s.refuse(play.Command{Do: play.Approach, Target: s.Floor.Drops[0].ID})
	if len(s.Floor.Drops) != 1 {
		t.Error("the sword has gone from the ground")
	}
}

func TestTheItemOnTheCursorSurvivesEverything(t *testing.T) {
	s := begin(t, cramped(t), 1)
	held := s.give(rowOf(s.World, isWeapon))
	s.do(play.Command{Do: play.Lift, Item: held})
	for i, happen := range []func(){
		s.reload, s.goDown, s.reload,
		func() { s.do(play.Command{Do: play.Use, Item: s.give(rowOf(s.World, isTicket))}) },
		s.goDown, s.die, s.crash,
	} {
		if happen(); s.Hero.Cursor == nil || s.Hero.Cursor.Serial != held {
			t.Fatalf("after step %d the cursor holds %+v", i, s.Hero.Cursor)
		}
	}
}

func TestAnItemOutlastsItsRow(t *testing.T) {
	s := begin(t, bundled(t), 1)
	s.shop() // a first meeting changes the hero
	row := s.Hero.Weapon()
	spare, dropped := s.give(row), s.give(row)
	s.do(play.Command{Do: play.Discard, Item: dropped})
	armed, belongings := *s.Hero.Stats(), s.belongings()

	delete(s.World.Catalog.Items.ByID, row.ID)
	s.reload()
	if s.Hero.Weapon() != nil || s.Hero.Stats().Hand != items.Fist || s.belongings() != belongings {
		t.Errorf("without its row, the hero attacks with hand %d and is %s", s.Hero.Stats().Hand, s.belongings())
	}
	s.refuse(play.Command{Do: play.Use, Item: spare})
	s.shop()
	s.refuse(play.Command{Do: play.Sell, Item: spare})
	s.reload()

	s.World.Catalog.Items.ByID[row.ID] = row
	s.reload()
	if !reflect.DeepEqual(*s.Hero.Stats(), armed) || s.belongings() != belongings || s.Floor.Drops[0].Item.Serial != dropped {
		t.Errorf("with its row back, the figures are %+v, want %+v", *s.Hero.Stats(), armed)
	}
	s.do(play.Command{Do: play.Use, Item: spare})
}

func TestNonsenseIsRefused(t *testing.T) {
	s := begin(t, bundled(t), 1)
	s.shop()
	trophy := s.World.Catalog.Trophies.Listed[0].ID
	s.Hero.Pouch.Add(trophy, 100)
	sword := s.give(rowOf(s.World, isWeapon))
	for _, verb := range []play.Verb{-1, play.Halt + 1, play.Assign + 1, play.Chat + 1} {
		s.refuse(play.Command{Do: verb, Item: sword, Trophy: trophy})
	}
	s.do(play.Command{Do: play.Lift, Item: sword})
	for _, area := range []hero.Area{-1, hero.OnCursor, 99} {
		s.refuse(play.Command{Do: play.Put, Place: hero.Place{Area: area}})
	}
}

func TestAFarPointGivesItsDirection(t *testing.T) {
	for _, verb := range []play.Verb{play.Steer, play.GoTo, play.Strike, play.Cast, play.Dodge} {
		for _, x := range []geom.Length{1 << 26, 1 << 32, math.MaxInt64, math.MinInt64} {
			s := begin(t, bundled(t), 1)
			s.do(play.Command{Do: verb, At: geom.Pt(x, s.Floor.Avatar.At.Y)})
			if facing := s.Floor.Avatar.Facing; verb != play.GoTo && (facing.X > 0 != (x > 0) || facing.X*facing.X < 950*950) {
				t.Errorf("verb %d toward x = %d: the hero faces %v", verb, x, facing)
			}
		}
	}
}
