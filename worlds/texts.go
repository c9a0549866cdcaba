package worlds

import (
	"maps"
	"slices"

	"ponor/internal/tongue"
	"ponor/items"
	"ponor/items/power"
	"ponor/town"
)

// texts is English that a player is shown, as the keys that catalogues have it under.
type texts map[string]bool

func (t texts) add(english ...string) {
	for _, text := range english {
		if text != "" {
			t[text] = true
		}
	}
}

// texts gathers all that the world's files have to translate.
func (l *loader) texts() texts {
	t := texts{}
	t.addRows(l.world)
	t.addHeroes(l.world)
	t.addShaft(l.world)
	t.addStory(l.world)
	t.addGear(&l.files.ruler)
	return t
}

func (t texts) addRows(w *World) {
	t.add(w.Catalog.Slots[:]...)
	t.add(w.Catalog.Elements[:]...)
	for _, row := range w.Catalog.Items.ByID {
		t.add(row.Name, row.Description)
	}
	for _, spell := range w.Catalog.Spells.ByID {
		t.add(spell.Name, spell.Casting.Description)
	}
	for _, trophy := range w.Catalog.Trophies.ByID {
		t.add(trophy.Name)
	}
}

func (t texts) addHeroes(w *World) {
	for _, class := range w.Heroes.Classes {
		t.add(class.Name, class.Description)
	}
	for _, patron := range w.Heroes.Patrons {
		t.add(patron.Name, patron.Description)
	}
	for _, buff := range w.Heroes.Effects.Buffs {
		t.add(buff.Name, buff.Description)
	}
	for _, flag := range w.Heroes.Effects.Flags {
		t.add(flag.Description)
	}
}

func (t texts) addShaft(w *World) {
	for _, breed := range w.Shaft.Monsters.ByID {
		t.add(breed.Name)
	}
	t.add(w.Shaft.Elites.Names...)
	for _, epithet := range w.Shaft.Elites.Epithets {
		t.add(tongue.AffixKey("", " "+epithet))
	}
	for _, trait := range w.Shaft.Elites.Traits {
		t.add(trait.Name, trait.Description)
	}
	for _, region := range w.Shaft.Regions {
		t.add(region.Name)
		for _, reach := range region.Reaches {
			t.add(reach.Name)
		}
	}
	for _, piece := range w.Shaft.Pieces {
		t.add(piece.Name, piece.Inscription)
	}
	for _, guardian := range w.Shaft.Guardians {
		t.add(guardian.Title)
		t.add(guardian.Epilogue...)
		for _, phase := range guardian.Phases {
			t.add(phase.Cry)
		}
	}
}

func (t texts) addStory(w *World) {
	t.add(w.Village.Name, w.Village.AfterEnding.Summons)
	for _, who := range w.Village.Villagers {
		t.add(who.Name)
	}
	for _, line := range w.Diary {
		t.add(line)
	}
	for _, scene := range w.Scenes {
		for _, step := range scene.Steps {
			switch step := step.(type) {
			case town.Say:
				t.add(step.Text)
			case town.Ask:
				for _, answer := range step.Answers {
					t.add(answer.Text)
				}
			}
		}
	}
}

func (t texts) addGear(tables *power.Tables) {
	for _, line := range tables.Lines {
		t.add(line.Text)
		for _, word := range line.Words {
			switch {
			case len(line.Slots) == 0: // it never drops, so it names nothing
			case line.Side == power.Prefix:
				t.add(tongue.AffixKey(word+" ", ""))
			default:
				t.add(tongue.AffixKey("", " "+word))
			}
		}
	}
	t.add(tongue.AffixKey(tables.Names.Superior+" ", ""))
	for _, word := range slices.Concat(append(slices.Collect(maps.Values(tables.Names.Second)), tables.Names.First)...) {
		t.add(items.RareNote + word)
	}
	for _, blueprint := range tables.Commissions.Blueprints {
		t.add(tongue.AffixKey(blueprint.Word+" ", ""))
	}
	for _, unique := range tables.Uniques {
		t.add(unique.Name, unique.Lore)
	}
	for _, word := range tables.Words {
		t.add(word.Name, word.Lore)
	}
	for _, set := range tables.Sets {
		t.add(set.Name)
	}
	for _, kind := range tables.Magic {
		t.add(kind.Name)
	}
	for _, material := range tables.Materials {
		t.add(material.Name)
	}
	for profile := range tables.Weights.Profiles {
		t.add(string(profile))
	}
}
