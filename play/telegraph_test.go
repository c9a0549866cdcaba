package play_test

import (
	"fmt"
	"slices"
	"testing"

	"ponor/dungeon"
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
	"ponor/play"
	"ponor/worlds"
)

// threat sets a trial's hero before something that will attack.
type threat func(r *trial)

// castFrom returns the distances at which a spell is tried.
func castFrom(c *items.Casting) []geom.Length {
	switch c.Shape {
	case items.Leap, items.Bolt, items.Spear: // a leap is not made from near by, and a missile marks no ground
		return []geom.Length{7500}
	case items.Halo:
		return []geom.Length{c.Radius, (c.Radius + c.Reach) / 2}
	default:
		return []geom.Length{1500, 3000, 6500}
	}
}

// threats lists all in a world that marks the ground or looses a missile. Each
// caster is left with the one spell, and each monster is met from near and from far.
func threats(w *worlds.World) map[string]threat {
	all := map[string]threat{}
	meet := func(name string, breed *dungeon.Breed, distances []geom.Length) {
		for _, distance := range distances {
			all[fmt.Sprint(name, " from ", distance)] = func(r *trial) { r.summon(breed, distance) }
		}
	}
	like := func(model *dungeon.Breed) *dungeon.Breed {
		b := addBreed(w)
		b.Hunting = model.Hunting
		b.Hunting.Lurks, b.Hunting.Ambush, b.Hunting.Rest = false, dungeon.InTheOpen, 60_000
		b.Hunting.SetSpells()
		return b
	}
	cast := func(model *dungeon.Breed, ids ...items.SpellID) {
		for _, id := range ids {
			if spell := w.Catalog.Spells.ByID[id]; spell != nil && (spell.Harms() || spell.Casting.Ailment != "") {
				b := like(model)
				b.Hunting.Behaviour, b.Hunting.Spell = dungeon.Shoot, id
				meet(model.Name+"'s "+spell.Name, b, castFrom(&spell.Casting))
			}
		}
	}
	breeds := slices.Clone(w.Shaft.Monsters.Listed)
	for _, b := range breeds {
		if way := b.Hunting.Behaviour; way == dungeon.Slam || way == dungeon.Lunge || way == dungeon.Burst {
			meet(b.Name, like(b), castFrom(&items.Casting{}))
		}
		if b.Hunting.Weight > 0 {
			cast(b, b.Hunting.Spells()...)
		}
	}
	for _, g := range w.Shaft.Guardians {
		for _, phase := range g.Phases {
			cast(w.Shaft.Monsters.ByID[g.Monster], phase.Spells...)
		}
	}
	// No wind-up is quicker than none.
	hasty := addBreed(w)
	hasty.Hunting.WindUp = 0
	lay := func(id items.SpellID, distance geom.Length) threat {
		return func(r *trial) {
			r.Floor.Hazards = []dungeon.Trap{{At: r.ahead(distance), Spell: id, Range: 5000, Every: 60_000}}
		}
	}
	for _, trait := range w.Shaft.Elites.Traits {
		if cast(hasty, trait.Spell); !trait.LastSpell.IsZero() {
			all[trait.Name] = lay(trait.LastSpell, 0)
		}
	}
	all["a keg"] = lay(w.Shaft.Rules.Keg, 0)
	for _, region := range w.Shaft.Regions {
		for _, h := range region.Hazards {
			all[w.Catalog.Spells.ByID[h.Spell].Name], all[w.Catalog.Spells.ByID[h.Spell].Name+" from aside"] = lay(h.Spell, 0), lay(h.Spell, 1200)
		}
	}
	return all
}

// harmedBy reports whether a threat's first attack harms a hero who, after a
// player's reaction, walks in a direction for some ticks and then stands.
func harmedBy(t *testing.T, w *worlds.World, begin threat, footing dungeon.Footing, toward geom.Point, walks tick.Count) bool {
	t.Helper()
	r := newBout(t, w)
	if r.Floor.Footing = footing; footing != "" {
		r.Floor.Layout.Pools = r.Floor.Layout.Hollows
		r.reenter()
	}
	begin(r)
	f := r.Floor
	for wait := 10 * tick.Second; len(f.Omens)+len(f.Missiles) == 0; wait-- {
		if r.step(); wait == 0 {
			t.Fatal("no attack came")
		}
	}
	for now := tick.Count(0); len(f.Omens)+len(f.Missiles) > 0 || len(f.Monsters) > 0 && f.Monsters[0].Act == dungeon.Attacking; now++ {
		steer := play.Command{Do: play.Steer}
		if now >= dungeon.Reaction && now < dungeon.Reaction+walks {
			steer.At = toward
		}
		if events := r.step(steer); has(events, event.Hurt) || has(events, event.Ailed) || has(events, event.Saved) {
			return true
		}
	}
	return false
}

func TestEveryTelegraphCanBeWalkedOutOfAndHurtsOneWhoStays(t *testing.T) {
	t.Parallel()
	w := bundled(t)
	for name, begin := range threats(w) {
		for _, footing := range []dungeon.Footing{"", dungeon.Deep} {
			t.Run(fmt.Sprint(name, " ", footing), func(t *testing.T) {
				if !harmedBy(t, w, begin, footing, geom.Point{}, 0) {
					t.Error("it does not harm one who stays")
				}
				for _, walks := range []tick.Count{endless, 40, 20} {
					for turn := geom.Degrees(0); turn < 360; turn += 30 {
						if !harmedBy(t, w, begin, footing, geom.South.Turn(turn), walks) {
							return
						}
					}
				}
				t.Error("no straight walk escapes it")
			})
		}
	}
}

func TestAVolleyStrikesTheHeroOnceAtArmsLength(t *testing.T) {
	t.Parallel()
	w, volleys := sturdy(bundled(t)), 0
	for _, spell := range w.Catalog.Spells.Listed {
		if c := &spell.Casting; c.Count < 2 || c.Shape != items.Bolt && c.Shape != items.Spear || !spell.Harms() {
			continue
		}
		volleys++
		b := addBreed(w)
		b.Hunting.Behaviour, b.Hunting.Spell, b.Hunting.Rest, b.Hunting.Speed = dungeon.Shoot, spell.ID, 60_000, 0
		r := newBout(t, w)
		r.summon(b, geom.Metre)
		if r.survive(3 * tick.Second); len(r.all(event.Hurt)) != 1 {
			t.Errorf("%s struck %d times", spell.Name, len(r.all(event.Hurt)))
		}
	}
	if volleys == 0 {
		t.Error("no spell looses a volley")
	}
}

func TestPoolsOfOneSpellAreOneBlowWhereTheyOverlap(t *testing.T) {
	t.Parallel()
	w := sturdy(cramped(t))
	caster := addBreed(w)
	caster.Hunting.Behaviour, caster.Hunting.Speed = dungeon.Shoot, 0
	caster.Hunting.Spell = items.SpellID{Key: items.Key{Number: 482}} // Verdigris
	r := newBout(t, w)
	r.summon(caster, 5*geom.Metre)
	r.summon(caster, -5*geom.Metre)
	r.survive(4 * tick.Second)
	under := func(o dungeon.Omen) bool { return o.Since > o.Lands && o.Touches(r.Floor.Avatar.At, dungeon.Girth) }
	pools := len(slices.DeleteFunc(slices.Clone(r.Floor.Omens), func(o dungeon.Omen) bool { return !under(o) }))
	r.events = nil
	if r.survive(dungeon.Pulse); pools < 2 || len(r.all(event.Hurt)) != 1 {
		t.Errorf("%d pools struck %d times in one pulse", pools, len(r.all(event.Hurt)))
	}
}

func TestOnlyAGuardiansMarkedBlowsAreHeavy(t *testing.T) {
	t.Parallel()
	w, missiles := bundled(t), 0
	for _, g := range w.Shaft.Guardians {
		for _, phase := range g.Phases {
			for _, id := range phase.Spells {
				if spell := w.Catalog.Spells.ByID[id]; spell.Casting.Shape.Flies() {
					if missiles++; spell.Casting.Power > 60 {
						t.Errorf("%s is a missile, and strikes for %d%% of a blow", spell.Name, spell.Casting.Power)
					}
				}
			}
		}
	}
	if missiles == 0 {
		t.Error("no guardian has a missile")
	}
}
