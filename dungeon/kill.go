package dungeon

import (
	"ponor/internal/event"
	"ponor/internal/geom"
	"ponor/items"
)

// kill ends a monster. Whatever it called goes with it.
func (f *Floor) kill(m *Monster, toward geom.Point, indirect bool) {
	f.still(m)
	f.log.Add(event.Event{Kind: event.Killed, Who: m.ID, At: m.At, Toward: toward, Indirect: indirect})
	if m.Called {
		return
	}
	for _, young := range f.called {
		if young.caller == m && young.Alive() {
			f.dismiss(young)
		}
	}
	for _, id := range m.Traits {
		if spell := f.hero.Catalog().Spells.ByID[f.lore.Elites.Traits[id].LastSpell]; spell != nil {
			f.release(spell, m.At, f.Avatar.At, f.sorcery(m, spell), hazardWarning)
		}
	}
	f.spill(f.spoilsOf(m), m.ID, m.At, m)
	f.hero.Tally(m.Breed)
	if m.guardian != nil {
		f.vanquish(m)
	} else if m.breed.Hunting.Keeper {
		f.dispel()
	}
	if f.Avatar.Act != Dead { // a bolt may outlive its caster, whom a new level must not raise
		f.reward(m)
	}
}

func (f *Floor) spoilsOf(m *Monster) *Spoils {
	switch station := f.lore.Elites.station(m.Rank); {
	case m.guardian != nil:
		return &f.lore.Rules.Guardian
	case m.breed.Hunting.Keeper:
		return &f.lore.Rules.Keeper
	case station != nil:
		return &station.Spoils
	}
	return &f.lore.Rules.Monster
}

// reward gives the hero what a kill is worth.
func (f *Floor) reward(m *Monster) {
	rules, h := &f.lore.Rules, f.hero
	f.gain(h.Stats().Bonuses.Sum(items.LifeOnKill), h.Stats().Bonuses.Sum(items.ManaOnKill))
	experience := m.grown(m.breed.Experience, rules.Experience)
	if station := f.lore.Elites.station(m.Rank); station != nil {
		experience = experience * station.Experience / 100
	}
	known := len(h.Spells)
	share := max(100-max(h.Level-m.Level, 0)*rules.Outgrown, 5)
	if h.Earn(max(experience*share/100, 1)) {
		f.log.Add(event.Event{Kind: event.Levelled, At: f.Avatar.At, Amount: h.Level})
	}
	for _, spell := range h.Spells[known:] {
		f.log.Add(event.Event{Kind: event.Learned, At: f.Avatar.At, Spell: spell})
	}
}
