package main

import (
	"slices"

	"ponor/bot"
	"ponor/craft"
	"ponor/dungeon"
	"ponor/hero"
	"ponor/internal/dice"
	"ponor/internal/event"
	"ponor/internal/tick"
	"ponor/play"
	"ponor/worlds"
)

// A run is given up after this long on one floor, or this many deaths there.
const (
	patience   = 60 * 60 * tick.Second
	mostDeaths = 25
)

// entrant is who plays a run.
type entrant struct {
	class hero.ClassID
	seed  dice.Seed
	vow   bot.Vow
}

// run is how one new hero fared.
type run struct {
	entrant
	// floors has one tally for each floor begun, the first first.
	floors []tally
	// through is whether the last floor asked for was finished.
	through bool
	// hands counts kills and spells castings, by name.
	hands, spells map[string]int
}

// tally is one floor of a run, with its trips home.
type tally struct {
	time                                     tick.Count
	level, deaths, upgrades, crafts, uniques int
	gold, iron, thread                       account
	// lost is the life lost, in whole lives. Of that, elemental was to the elements,
	// and would have been unresisted but for the resistances that were worn.
	lost, elemental, unresisted float64
	// pack and guardian are the blows taken from each.
	pack, guardian blows
	// fight is how long the floor's guardian stood, from its first wound in the fight that felled it.
	fight tick.Count
}

// blows is some blows, and the whole lives that they took together.
type blows struct{ count, lives float64 }

// account follows gold or a material over a floor.
type account struct {
	// gained is what came in, and held what was in hand on leaving.
	gained, held int
}

func (a *account) reach(held int) { a.gained, a.held = a.gained+max(held-a.held, 0), held }

// play takes a new hero down through a floor.
func (e entrant) play(w *worlds.World, through int) (run, error) {
	game, err := play.NewGame(w, bot.Name, e.class, "", e.seed)
	if err != nil {
		return run{}, err
	}
	s, err := play.Resume(w, game, nil)
	if err != nil {
		return run{}, err
	}
	r, b, h := run{entrant: e, hands: map[string]int{}, spells: map[string]int{}}, bot.New(s), s.Hero
	b.Vow = e.vow
	ironID, threadID := w.Craft.Materials()[0], w.Craft.Materials()[1]
	for floor := 1; floor <= through; floor++ {
		t, upgrades := tally{}, b.Upgrades
		t.gold.held, t.iron.held, t.thread.held = int(h.Gold), h.Pouch.Count(ironID), h.Pouch.Count(threadID)
		for ; h.Deepest <= floor && t.time < patience && t.deaths < mostDeaths; t.time++ {
			for _, e := range s.Step(b.Commands()) {
				r.count(&t, s, &e)
			}
			t.timeGuardian(s.Floor.Guardian())
			t.gold.reach(int(h.Gold))
			t.iron.reach(h.Pouch.Count(ironID))
			t.thread.reach(h.Pouch.Count(threadID))
		}
		t.level, t.upgrades = h.Level, b.Upgrades-upgrades
		if r.floors = append(r.floors, t); h.Deepest <= floor {
			return r, nil
		}
	}
	r.through = true
	return r, nil
}

// timeGuardian counts a tick of its fight. One that the hero has left is whole again.
func (t *tally) timeGuardian(m *dungeon.Monster) {
	switch {
	case m == nil:
	case m.Life == m.FullLife():
		t.fight = 0
	default:
		t.fight++
	}
}

func (r *run) count(t *tally, s *play.Session, e *event.Event) {
	switch h := s.Hero; e.Kind {
	case event.Hurt, event.Suffered:
		lives := float64(e.Amount) / float64(h.Stats().Life)
		if m := s.Floor.Monster(e.Who); e.Kind == event.Hurt && m != nil && !e.Indirect {
			from := &t.pack
			if m.Guards() != nil {
				from = &t.guardian
			}
			from.count, from.lives = from.count+1, from.lives+lives
		}
		if t.lost += lives; !e.Type.Physical() {
			worn, bare := h.ResistanceOf(h.Stats(), e.Type, s.Floor.Depth), h.ResistanceOf(&hero.Stats{}, e.Type, s.Floor.Depth)
			t.elemental += lives
			t.unresisted += lives * float64(100-bare) / float64(100-worn)
		}
	case event.Died:
		t.deaths++
		t.gold.gained -= e.Amount // or it would count again on being picked up
	case event.Crafted:
		if s.Meeting.Work.Op != craft.Salvage {
			t.crafts++
		}
	case event.Landed:
		if d := s.Floor.Drop(e.Who); d != nil && d.Item != nil && d.Item.Unique != "" {
			t.uniques++
		}
	case event.Killed:
		r.hands[h.Catalog().Slots[h.Stats().Hand.Slot()]]++
	case event.Cast:
		if spell := h.Catalog().Spells.ByID[e.Spell]; spell != nil {
			r.spells[spell.Name]++
		}
	default:
	}
}

// sum adds up a figure over the floors from first to last.
func (r *run) sum(first, last int, figure func(tally) float64) (sum float64) {
	for _, t := range r.floors[min(first-1, len(r.floors)):min(last, len(r.floors))] {
		sum += figure(t)
	}
	return sum
}

func (r *run) total(figure func(tally) float64) float64 { return r.sum(1, len(r.floors), figure) }

// graves lists the floor of each death.
func (r *run) graves() (floors []int) {
	for i, t := range r.floors {
		floors = append(floors, slices.Repeat([]int{i + 1}, t.deaths)...)
	}
	return floors
}

// The figures that are added up and charted.
func minutes(t tally) float64    { return float64(t.time) / float64(60*tick.Second) }
func fight(t tally) float64      { return float64(t.fight) / float64(tick.Second) }
func level(t tally) float64      { return float64(t.level) }
func deaths(t tally) float64     { return float64(t.deaths) }
func upgrades(t tally) float64   { return float64(t.upgrades) }
func crafts(t tally) float64     { return float64(t.crafts) }
func uniques(t tally) float64    { return float64(t.uniques) }
func earned(t tally) float64     { return float64(t.gold.gained) }
func purse(t tally) float64      { return float64(t.gold.held) }
func lost(t tally) float64       { return t.lost }
func elemental(t tally) float64  { return t.elemental }
func unresisted(t tally) float64 { return t.unresisted }

// The blows that are told apart.
func fromPacks(t tally) blows    { return t.pack }
func fromGuardian(t tally) blows { return t.guardian }

// The accounts that are kept.
func gold(t tally) account   { return t.gold }
func iron(t tally) account   { return t.iron }
func thread(t tally) account { return t.thread }
