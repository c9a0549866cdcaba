package panel

import (
	"slices"

	"ponor/dungeon"
	"ponor/internal/event"
	"ponor/internal/tick"
	"ponor/items"
)

// harm is some damage that the hero took, on a tick of the floor's.
type harm struct {
	kind   items.DamageType
	amount int
	at     tick.Count
	// from is the monster that dealt it, if one did.
	from *dungeon.Monster
}

// lastSeconds is how long before a death harm counts toward it.
const lastSeconds = 3

func (d *Desk) witnessHarm(e *event.Event) {
	switch now := d.s.Floor.Now; e.Kind {
	case event.Hurt, event.Suffered:
		d.harms = slices.DeleteFunc(d.harms, func(h harm) bool { return now-h.at > lastSeconds*tick.Second })
		d.harms = append(d.harms, harm{e.Type, e.Amount, now, d.s.Floor.Monster(e.Who)})
	case event.Arrived:
		d.harms = d.harms[:0]
	default:
	}
}

// sorePoint returns an element that has lately hurt the hero, who is very weak to it, or "".
func (d *Desk) sorePoint() items.DamageType {
	const weak, lately = -20, 8 * tick.Second
	for _, h := range d.harms {
		if d.s.Floor.Now-h.at < lately && slices.Contains(d.elements(), h.kind) && d.hero.ResistanceOf(d.hero.Stats(), h.kind, d.s.Floor.Depth) <= weak {
			return h.kind
		}
	}
	return ""
}

// Slayer names the monster that did most to kill the hero. It is "" if none did anything.
func (d *Desk) Slayer() string {
	var worst harm
	sums := map[*dungeon.Monster]int{}
	for _, h := range d.harms {
		if sums[h.from] += h.amount; h.from != nil && sums[h.from] > worst.amount {
			worst = harm{from: h.from, amount: sums[h.from]}
		}
	}
	if worst.from == nil {
		return ""
	}
	name := d.monsterName(worst.from)
	if worst.from.Rank == dungeon.Champion { // who has no name of its own
		name += " (" + d.Say(rankNames[dungeon.Champion]) + ")"
	}
	return d.Say("Slain by: {monster}", name)
}

// Downfall says which kind of damage did most to kill the hero, and how well the
// hero was guarded against it if it is an element. It is "" if the death was not seen.
func (d *Desk) Downfall() string {
	var worst harm
	sums, whole := map[items.DamageType]int{}, 0
	for _, h := range d.harms {
		whole += h.amount
		if sums[h.kind] += h.amount; sums[h.kind] > worst.amount {
			worst = harm{kind: h.kind, amount: sums[h.kind]}
		}
	}
	if worst.amount == 0 {
		return ""
	}
	text := d.Say("You took {n} damage in your last {seconds} seconds, chiefly {type}.", whole, lastSeconds, d.typeWord(worst.kind))
	if slices.Contains(d.elements(), worst.kind) {
		text += " " + d.Say("Your resistance to it here is {n}%.", d.hero.ResistanceOf(d.hero.Stats(), worst.kind, d.s.Floor.Depth))
	}
	return text
}
