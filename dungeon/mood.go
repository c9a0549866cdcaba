package dungeon

import "cmp"

// Mood is the light, air, water, stone and sound of a place.
type Mood struct {
	// Light is the percentage of red, green and blue that falls everywhere.
	Light [3]int `json:"light"`
	// Glow is the colour, in percent, of what shines without a flame, and Water
	// that of deep pools, from 0 to 255. Left at zero, each is blue-green.
	Glow  [3]int `json:"glow"`
	Water [3]int `json:"water"`
	// Stone is the percentage of red, green and blue that its floor and walls keep. Left at zero, they keep all.
	Stone [3]int `json:"stone"`
	// Cover adds to the percentages of the floor that are of its look's second and third grounds.
	Cover [2]int `json:"cover"`
	// Frozen makes its pools ice.
	Frozen   bool   `json:"frozen"`
	Motes    Motes  `json:"motes"`
	Ambience string `json:"ambience"`
	// Music names a score or a recording in sounds/music.
	Music string `json:"music"`
	// Echo is the percentage of echo on sounds.
	Echo int `json:"echo"`
}

// over returns the mood, with another's in place of all that it leaves at zero.
func (m Mood) over(base Mood) Mood {
	return Mood{
		Light: cmp.Or(m.Light, base.Light), Glow: cmp.Or(m.Glow, base.Glow), Water: cmp.Or(m.Water, base.Water),
		Stone: cmp.Or(m.Stone, base.Stone), Cover: cmp.Or(m.Cover, base.Cover), Frozen: m.Frozen || base.Frozen,
		Motes: cmp.Or(m.Motes, base.Motes), Ambience: cmp.Or(m.Ambience, base.Ambience),
		Music: cmp.Or(m.Music, base.Music), Echo: cmp.Or(m.Echo, base.Echo),
	}
}

// Motes is what drifts in the air of a place. The zero value is as NoMotes.
type Motes string

// The kinds of Motes.
const (
	NoMotes    Motes = "none"
	DripMotes  Motes = "drips"
	DustMotes  Motes = "dust"
	SnowMotes  Motes = "snow"
	SporeMotes Motes = "spores"
	RainMotes  Motes = "rain"
)
