package panel

import (
	"slices"

	"ponor/craft"
	"ponor/dungeon"
	"ponor/game/internal/input"
	"ponor/internal/geom"
	"ponor/internal/tongue"
	"ponor/items"
)

// hint is advice that a hero is given once, when it is first needed.
type hint struct {
	// name is how a save remembers it.
	name string
	due  func(d *Desk) bool
	text func(d *Desk) string
}

// always is the text of a hint that names no key.
func always(text tongue.Text) func(*Desk) string {
	return func(d *Desk) string { return d.Say(text) }
}

// hints is in order of urgency.
var hints = []hint{
	{"dodge", func(d *Desk) bool { return d.now < d.notices.warnedUntil }, func(d *Desk) string {
		return d.Say("When the ground turns red, it is about to be struck. Step off it, or roll with {key}.", d.Key(input.Dodge))
	}},
	{"resistance", func(d *Desk) bool { return d.sorePoint() != "" }, func(d *Desk) string {
		kind := d.sorePoint()
		return d.Say("Your resistance to {type} is {n}%, so it hurts you more. Gear and gems can raise it.", d.typeWord(kind), d.hero.ResistanceOf(d.hero.Stats(), kind, d.s.Floor.Depth))
	}},
	{"chest", func(d *Desk) bool { return (d.near(dungeon.Chest) || d.itemNear()) && d.atLeisure() },
		func(d *Desk) string {
			return d.Say("Click a chest to open it, and a name on the ground to pick that up. {key} takes whatever is nearest.", d.Key(input.Interact))
		}},
	{"wear", func(d *Desk) bool { return d.atLeisure() && d.carriesBetter() },
		func(d *Desk) string {
			return d.Say("Press {key} to open your bag. Right-click a thing to wear it.", d.Key(input.Bag))
		}},
	{"rack", func(d *Desk) bool {
		_, racked := d.nextWeapon()
		return racked && d.atLeisure()
	}, func(d *Desk) string {
		return d.Say("You have another weapon on your rack. Only the drawn one counts: change with {key}.", d.Key(input.NextWeapon))
	}},
	{"advisor", func(d *Desk) bool { return d.bagOpen && !d.shopping && d.carriesBetter() },
		func(d *Desk) string {
			return d.Say("A green arrow marks what is better than what you wear. Hold {key} for details.", d.Key(input.Details))
		}},
	{"points", func(d *Desk) bool { return d.hero.Points > 0 && !d.sheetOpen && !d.embattled() },
		func(d *Desk) string {
			return d.Say("Press {key} to spend your ability points.", d.Key(input.Sheet))
		}},
	{"still", func(d *Desk) bool {
		return !d.Keyless() && d.hero.Kills >= 10 && d.hero.Catalog().Hands[d.hero.Stats().Hand].Ranged && d.atLeisure()
	}, func(d *Desk) string {
		return d.Say("Hold {key} to shoot without moving, wherever you point.", d.Key(input.Quick))
	}},
	{"elite", (*Desk).eliteNear, always("A monster with an aura has powers of its own. Point at it to read them.")},
	{"shrine", func(d *Desk) bool { return d.near(dungeon.Shrine) },
		always("A shrine mends you and blesses you for a while. It answers once.")},
	{"gate", func(d *Desk) bool { return d.near(dungeon.Gate) && d.hero.Pouch.Count(d.s.World.Shaft.Rules.Key) == 0 },
		always("A hoard lies behind that gate. One of this floor's monsters carries a key, and any key opens any gate.")},
	{"keg", func(d *Desk) bool { return d.near(dungeon.Keg) },
		always("A powder keg blows up soon after it is struck, and spares nobody.")},
	{"training", func(d *Desk) bool { return d.hero.Level > 1 && d.atLeisure() && d.trainable() },
		func(d *Desk) string {
			return d.Say("You have the training points for a new spell. Press {key} to see which, and who teaches it.", d.Key(input.Spellbook))
		}},
	{"bar", func(d *Desk) bool { return len(d.hero.Stats().Known) > 2 && d.atLeisure() },
		func(d *Desk) string {
			return d.Say("Press {key} to choose which key casts which spell.", d.Key(input.Spellbook))
		}},
	{"thread", func(d *Desk) bool {
		// The trip should bring a spell as well.
		return !d.s.AtHome() && d.hero.Level > 1 && d.atLeisure() && !d.pastWeaving() && d.couldWeave()
	}, func(d *Desk) string {
		return d.Say("You have thread enough to have a new line woven into your gear. {name} does that in the village: go up by the rope, or use your yarn.", d.crafter(craft.Weave))
	}},
	{"school", func(d *Desk) bool { return d.browsing() && d.s.Meeting.Teaches && d.trainable() },
		always("You can learn a new spell here. Open the Spells tab.")},
	{"craft", func(d *Desk) bool { return d.browsing() && len(d.s.Meeting.Crafts) > 0 && d.hero.Deepest > 0 },
		always("Crafts have tabs beside Wares. They work on what you found, not on what you bought.")},
	{"gem", func(d *Desk) bool { return d.atLeisure() && d.carries(d.isGem) && d.crafter(craft.Inlay) != "" },
		func(d *Desk) string {
			return d.Say("A gem is in your Pouch. {name} can set it in anything with an empty socket.", d.crafter(craft.Inlay))
		}},
	{"letter", func(d *Desk) bool { return d.atLeisure() && d.carries(d.isLetter) },
		func(d *Desk) string {
			return d.Say("Letters set in order in a plain white item with sockets spell a word. Press {key} to see which.", d.Key(input.Codex))
		}},
	{"blueprint", func(d *Desk) bool { return d.atLeisure() && d.carries(d.isBlueprint) },
		always("A pattern is in your Pouch. Take it and a plain white item to the village, and commission a piece.")},
	{"charges", func(d *Desk) bool { return d.atLeisure() && d.carriesCharges() },
		always("You carry a thing that holds spells. Use it from your belt or bag: each use spends a charge, and no Mana.")},
	{"cold air", func(d *Desk) bool {
		pit := d.s.Floor.Landmark(dungeon.Descent)
		return pit != nil && !d.s.Floor.HasSeen(pit.At) && d.atLeisure() && pitIsFelt(d.s.Floor)
	}, always("You feel cold air from below. On your map, orange dots follow it to the pit that leads down.")},
	{"descent", func(d *Desk) bool { return d.near(dungeon.Descent) && d.s.Floor.Guardian() == nil },
		always("Click the pit to climb down. What you leave on this floor is left for good.")},
	{"home", func(d *Desk) bool { return d.s.Floor.Depth > 1 && d.near(dungeon.Rope) },
		always("The rope on each floor takes you home, and the windlass brings you back.")},
}

func (d *Desk) near(kind dungeon.FixtureKind) bool {
	f := d.s.Floor
	return slices.ContainsFunc(f.Fixtures, func(x *dungeon.Fixture) bool {
		return x.Kind == kind && !x.Spent && x.At.Within(f.Avatar.At, 7*geom.Metre) && f.HasSeen(x.At)
	})
}

// warned reports whether ground near the hero is about to be struck.
func (d *Desk) warned() bool {
	f := d.s.Floor
	return slices.ContainsFunc(f.Omens, func(o dungeon.Omen) bool { return o.Hostile() && o.A.Within(f.Avatar.At, 5*geom.Metre) })
}

func (d *Desk) itemNear() bool {
	f := d.s.Floor
	return slices.ContainsFunc(f.Drops, func(drop *dungeon.Drop) bool {
		return drop.Item != nil && drop.At.Within(f.Avatar.At, 7*geom.Metre)
	})
}

// carries reports whether the bag's Pouch holds a trophy of some kind.
func (d *Desk) carries(kind func(items.TrophyID) bool) bool {
	return slices.ContainsFunc(d.hero.Pouch, func(heap items.Heap) bool { return kind(heap.Trophy) })
}

func (d *Desk) isLetter(id items.TrophyID) bool { return d.wordsWith(id) != nil }

func (d *Desk) isGem(id items.TrophyID) bool {
	_, stone := d.hero.Power().Stone(id)
	return stone && !d.isLetter(id)
}

func (d *Desk) isBlueprint(id items.TrophyID) bool {
	_, is := d.hero.Power().Blueprint(id)
	return is
}

// carriesCharges leaves out a staff, which spends its charges by attacking.
func (d *Desk) carriesCharges() bool {
	for _, it := range d.hero.Carried() {
		if row := d.hero.Catalog().Row(it); it.Charges > 0 && row != nil && !isWeapon(row) {
			return true
		}
	}
	return false
}

// crafter returns the name of whoever does a craft in the village, or "" if nobody does.
func (d *Desk) crafter(op craft.Op) string {
	for _, who := range d.s.World.Village.Villagers {
		if slices.Contains(who.Crafts, op) {
			return d.Name(who.Name)
		}
	}
	return ""
}

// browsing reports whether a shop is open at its wares.
func (d *Desk) browsing() bool { return d.shopping && d.shopTab == 0 }

func (d *Desk) atLeisure() bool { return !d.Engaged() && !d.embattled() }

func (d *Desk) eliteNear() bool {
	f := d.s.Floor
	return slices.ContainsFunc(f.Monsters, func(m *dungeon.Monster) bool {
		return m.Rank != "" && m.Awake() && m.At.Within(f.Avatar.At, 9*geom.Metre)
	})
}
