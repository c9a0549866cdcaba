package dungeon

import (
	"ponor/dungeon/internal/dig"
	"ponor/internal/dice"
	"ponor/internal/geom"
	"ponor/internal/tick"
	"ponor/items"
)

// Region is an entry of places/regions.json: a run of floors with one look.
type Region struct {
	Name       string `json:"name"`
	FirstFloor int    `json:"first_floor"`
	// Look names the folder under art/regions.
	Look   string `json:"look"`
	Mood   Mood   `json:"mood"`
	Layout Method `json:"layout"`
	// Chambers is how many a floor has, and Radius their size in millimetres.
	Chambers dice.Range `json:"chambers"`
	Radius   dice.Range `json:"radius"`
	// PoolPercent is the share of chambers that hold water.
	PoolPercent int     `json:"pool_percent"`
	Footing     Footing `json:"footing"`
	// Packs, Urns and Kegs are in each chamber; the rest are on each floor.
	Packs   dice.Range `json:"packs"`
	Urns    dice.Range `json:"urns"`
	Kegs    dice.Range `json:"kegs"`
	Chests  dice.Range `json:"chests"`
	Shrines dice.Range `json:"shrines"`
	// VaultPercent is the share of floors with a locked room.
	VaultPercent int `json:"vault_percent"`
	// A floor has one of the Pieces, with a chance of PiecePercent.
	Pieces       []PieceID `json:"pieces"`
	PiecePercent int       `json:"piece_percent"`
	Hazards      []Hazard  `json:"hazards"`
	Scatter      []Scatter `json:"scatter"`
	// Lair is the room round the way down on a keeper's floor. With none, that is a chamber like the rest.
	Lair    PieceID `json:"lair"`
	Reaches []Reach `json:"reaches"`
}

// Method is a way of laying a floor out.
type Method = dig.Method

// Methods lists every Method.
func Methods() []Method { return dig.Methods() }

// Footing is what a region's pools do to those who walk in them. With none they are only wet.
type Footing string

// The footings.
const (
	// Deep slows.
	Deep Footing = "deep"
	// Slick lets a walker who stops slide on, and one who is thrown slide far.
	Slick Footing = "slick"
)

// Hazard is a trap of the place itself. It harms monsters too.
type Hazard struct {
	// Prop marks where it is. Without one it gives no sign but its warning.
	Prop PropKind `json:"prop"`
	// Spell is cast from there at a hero who is within Range, no oftener than Every.
	Spell items.SpellID `json:"spell"`
	Range geom.Length   `json:"range"`
	Every tick.Millis   `json:"every"`
	// Count is the expected number in each chamber, in hundredths.
	Count int `json:"count"`
	// Wet puts it in a pool.
	Wet bool `json:"wet"`
}

// Scatter is a prop that is strewn in each chamber.
type Scatter struct {
	Prop PropKind `json:"prop"`
	// Count is the expected number, in hundredths.
	Count int `json:"count"`
	// FromRock is how far from the wall it stands, in millimetres.
	FromRock dice.Range `json:"from_rock"`
}

// PieceID names a Piece.
type PieceID string

// Piece is an entry of places/pieces.json: an authored room. Its places are
// measured from its centre.
type Piece struct {
	Name string `json:"name"`
	// Inscription is shown when the hero first walks in.
	Inscription string         `json:"inscription"`
	Radius      geom.Length    `json:"radius"`
	Props       []Prop         `json:"props"`
	Fixtures    []Fitting      `json:"fixtures"`
	Pools       []geom.Capsule `json:"pools"`
	// Dens are where packs stand.
	Dens []geom.Point `json:"dens"`
	// RiverAfterEnding is seen by a hero who has ended the story. It changes no rule.
	RiverAfterEnding River `json:"river_after_ending"`
}

// River is running water. Its Course is points along its middle, going downstream.
type River struct {
	Course []geom.Point `json:"course"`
	Width  geom.Length  `json:"width"`
}

// Fitting is a fixture of a Piece.
type Fitting struct {
	Kind FixtureKind `json:"kind"`
	At   geom.Point  `json:"at"`
}
