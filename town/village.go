// Package town is Kamenica: its plan, the scenes that its people speak, their
// shops, and the hero's stash.
package town

import (
	"ponor/craft"
	"ponor/dungeon"
	"ponor/internal/geom"
)

// Village is places/kamenica.json.
type Village struct {
	Name string `json:"name"`
	// Look names the folder under art/regions.
	Look string       `json:"look"`
	Mood dungeon.Mood `json:"mood"`
	// MoodAfterEnding holds for a hero who has ended the story.
	MoodAfterEnding dungeon.Mood `json:"mood_after_ending"`
	AfterEnding     Aftermath    `json:"after_ending"`
	// TitleMusic plays wherever no hero is being played.
	TitleMusic string `json:"title_music"`
	dungeon.Layout
	Mouth Mouth `json:"mouth"`
	// Stash is where the hero's chest stands.
	Stash     geom.Point `json:"stash"`
	Villagers []Villager `json:"villagers"`
}

// Aftermath is how the village looks to a hero who has ended the story. It changes no rule.
type Aftermath struct {
	// Summons calls the hero home from the last page of the ending.
	Summons string         `json:"summons"`
	Pools   []geom.Capsule `json:"pools"`
	// Props are added, each in place of any that stands on the same point.
	Props []dungeon.Prop `json:"props"`
}

// Mouth is the top of the shaft.
type Mouth struct {
	At geom.Point `json:"at"`
	// Stand is the ground at its edge from which the hero is lowered.
	Stand geom.Point `json:"stand"`
}

// Villager is a person or beast of the village. One with no Scene does not talk.
type Villager struct {
	Name string `json:"name"`
	// Body names the sheet under art/figures.
	Body string     `json:"body"`
	At   geom.Point `json:"at"`
	// Facing is 0 toward the viewer, 2 to the right, and so on round to 7.
	Facing int     `json:"facing"`
	Scene  SceneID `json:"scene"`
	// Crafts is the work that is offered at any shop that the Scene opens.
	Crafts []craft.Op `json:"crafts"`
	// Teaches offers spells there too, and the resetting of points.
	Teaches bool `json:"teaches"`
}

// SceneID is the number of a scene in +SCENES.
type SceneID int

// State returns the village as a place to enter, with these things lying on
// its ground. The nth villager is the fixture with ID n+1.
func (v *Village) State(drops []*dungeon.Drop) *dungeon.State {
	s := &dungeon.State{Layout: v.Layout}
	for _, who := range v.Villagers {
		s.AddFixture(dungeon.Villager, who.At)
	}
	s.AddFixture(dungeon.Windlass, v.Mouth.Stand)
	s.AddFixture(dungeon.Stash, v.Stash)
	for _, d := range drops {
		if d != nil {
			s.LastID++
			d.ID = s.LastID
			s.Drops = append(s.Drops, d)
		}
	}
	return s
}

// Villager returns the villager who is a fixture of State, or nil.
func (v *Village) Villager(id dungeon.ID) *Villager {
	if id < 1 || int(id) > len(v.Villagers) {
		return nil
	}
	return &v.Villagers[id-1]
}

// Mute reports whether a fixture is a villager who does not talk.
func (v *Village) Mute(x *dungeon.Fixture) bool {
	return x.Kind == dungeon.Villager && v.Villager(x.ID).Scene == 0
}
