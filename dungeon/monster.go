package dungeon

import (
	"github.com/solarlune/resolv"

	"ponor/hero"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

// longDead is the age given to a corpse that was there when the hero came.
const longDead = 60 * tick.Second

// Monster is one creature on a floor, living or dead.
type Monster struct {
	ID     ID              `json:"id"`
	Breed  items.MonsterID `json:"breed"`
	Level  int             `json:"level"`
	Life   int             `json:"life"`
	Ailing hero.Ailing     `json:"ailing,omitempty"`
	Body

	breed    *Breed
	fullLife int
	shape    *resolv.Circle
	mind
}

func (m *Monster) bind(lore *Lore) {
	if m.breed = lore.Monsters.ByID[m.Breed]; m.breed != nil {
		m.fullLife = max(m.grown(m.breed.Life, lore.Rules.Life), 1)
	}
}

// grown scales a figure of the breed from its own level to this monster's.
func (m *Monster) grown(figure int, by hero.Growth) int {
	return figure * by.At(m.Level) / max(by.At(m.breed.Level), 1)
}

// Kind returns the monster's row. It is nil if the row has gone with its mod;
// such a monster is kept in the save, and is otherwise not there.
func (m *Monster) Kind() *Breed { return m.breed }

// Alive reports whether the monster can fight and be fought.
func (m *Monster) Alive() bool { return m.Life > 0 && m.breed != nil }

// Awake reports whether the monster is hunting the hero.
func (m *Monster) Awake() bool { return m.awake && m.Alive() }

// Lurking reports whether the monster lies hidden, waiting.
func (m *Monster) Lurking() bool { return m.Alive() && m.breed.Hunting.Lurks && !m.awake }

// Shows reports whether the hero can see a monster that is in plain sight.
func (f *Floor) Shows(m *Monster) bool {
	return !m.Lurking() || f.hero.Stats().Bonuses.Has(items.Bonus{Stat: items.SeeHidden})
}

// FullLife returns the life that it had unhurt.
func (m *Monster) FullLife() int { return m.fullLife }

// Radius returns half the width of its body.
func (m *Monster) Radius() geom.Length { return m.breed.Hunting.Radius }

// steadfast reports whether an ordinary blow fails to stagger the monster. An
// attack that is marked on the ground is meant to be dodged, not interrupted.
func (m *Monster) steadfast() bool {
	_, marked := m.Threat()
	return marked || m.breed.Hunting.Behaviour == Slam || m.breed.Hunting.Keeper
}

// jostle pushes apart the bodies that overlap. The hero wades through small
// monsters slowly, is stopped by large ones, and rolls through any.
func (f *Floor) jostle() {
	a := &f.Avatar
	for _, m := range f.Monsters {
		if !m.Awake() || m.lunging() {
			continue
		}
		f.neighbours = f.crowd.touching(m.At, m.Radius(), f.neighbours)
		var push geom.Point
		for _, other := range f.neighbours {
			if other != m {
				// The turn parts two that stand on the very same spot.
				away := other.At.Toward(m.At).Turn(geom.Degrees(m.ID % 7))
				push = push.Add(away.WithLen((m.Radius() + other.Radius() - m.At.Dist(other.At)) / 4))
			}
		}
		if overlap := m.Radius() + Girth - m.At.Dist(a.At); overlap > 0 && a.Act != Dodging && a.Act != Dead {
			away := a.At.Toward(m.At).WithLen(min(overlap, 150))
			if m.steadfast() {
				a.At = f.Slide(a.At, away.Scale(-1, 1))
			} else {
				a.At = f.Slide(a.At, away.Scale(-1, 2))
				push = push.Add(away.Scale(1, 2))
			}
		}
		if _, rooted := m.Threat(); !rooted && !push.IsZero() {
			m.At = f.Slide(m.At, push)
			f.crowd.moved(m)
		}
	}
}
