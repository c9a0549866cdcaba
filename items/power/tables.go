package power

import (
	"ponor/internal/dice"
	"ponor/internal/tick"
	"ponor/items"
)

// File is the path of one of the Tables within a world.
type File string

// The files.
const (
	WeightsFile     File = "power/weights.json"
	LinesFile       File = "power/lines.json"
	GradesFile      File = "power/grades.json"
	DropsFile       File = "power/drops.json"
	WeaponsFile     File = "power/weapons.json"
	SpellsFile      File = "power/spells.json"
	ReferenceFile   File = "power/reference.json"
	PricesFile      File = "power/prices.json"
	NamesFile       File = "power/names.json"
	UniquesFile     File = "power/uniques.json"
	SetsFile        File = "power/sets.json"
	StonesFile      File = "power/stones.json"
	WordsFile       File = "power/words.json"
	MagicFile       File = "power/magic.json"
	MaterialsFile   File = "power/materials.json"
	CommissionsFile File = "power/commissions.json"
	GiftsFile       File = "power/gifts.json"
)

// Tables is every number that the Ruler goes by, one field to a File.
// docs/power.md says what each key means.
type Tables struct {
	Weights     Weights
	Lines       map[items.LineID]Line
	Ladder      Ladder
	Drops       Drops
	Weapons     map[items.Grade]WeaponRow
	Spells      map[string]SpellPrice
	Reference   Reference
	Prices      Prices
	Names       Names
	Uniques     map[items.UniqueID]Unique
	Sets        map[SetID]Set
	Stones      map[string]Stone
	Words       map[items.WordID]Word
	Magic       map[string]MagicKind
	Materials   map[items.MaterialID]Material
	Commissions Commissions
	Gifts       map[string]Gift
	// Knacks is the price of each, in the M of whatever level it is met at.
	Knacks map[items.KnackID]items.Measure
}

// Weights is the size of one M, and the price of everything in it.
type Weights struct {
	Roll []items.Bonus `json:"roll"`
	// Factor is the item levels to a roll, in a slot without one of its own.
	Factor      int          `json:"factor"`
	SlotFactors PerSlot[int] `json:"slot_factors"`
	// CommissionFactors take the place of those on what the smith makes.
	CommissionFactors PerSlot[int] `json:"commission_factors"`
	// SpellsPricedAt is the item level whose M a SpellPrice is in.
	SpellsPricedAt int `json:"spells_priced_at"`
	// OneSidedWard is the percentage of its weight that a Ward against one alignment has.
	OneSidedWard int                         `json:"one_sided_ward"`
	UsualProfile items.ProfileID             `json:"usual_profile"`
	Profiles     map[items.ProfileID]Profile `json:"profiles"`
}

// Profile is what things are worth to one kind of hero.
type Profile struct {
	Stats    map[items.Stat]Points          `json:"stats"`
	Types    map[items.DamageType]TypePrice `json:"types"`
	Ailments map[items.Ailment]AilmentPrice `json:"ailments"`
	Buffs    map[items.BuffID]LevelPrice    `json:"buffs"`
	Flags    map[items.FlagID]LevelPrice    `json:"flags"`
	// Leanings scale how often lines are picked: percentages, by the hero's level.
	Leanings map[Leaning]Curve `json:"leanings"`
}

// Leaning names a group of lines that some heroes find more often than others.
type Leaning string

// TypePrice is the prices of one type of damage.
type TypePrice struct {
	Resist     Points `json:"resist"`
	Immune     Points `json:"immune"`
	Vulnerable Points `json:"vulnerable"`
}

// AilmentPrice is the prices of one ailment.
type AilmentPrice struct {
	Proof Points `json:"proof"`
	Curse Points `json:"curse"`
}

// LevelPrice is a price that may follow the item's level. Flat holds where
// there is no curve, or no level is known.
type LevelPrice struct {
	Flat    Points `json:"flat"`
	ByLevel Curve  `json:"by_level"`
}

// Ladder is the grades, and the rarities that they give.
type Ladder struct {
	Grades   map[items.Grade]GradeRule   `json:"grades"`
	Rarities map[items.Rarity]RarityRule `json:"rarities"`
	// FlawPercent is the chance of each flaw that a grade allows, and
	// LargestRefund the most that one may give back.
	FlawPercent   int           `json:"flaw_percent"`
	LargestRefund items.Measure `json:"largest_refund"`
	// An item holds MostLimited lines that are Limited. After the first, they
	// keep LimitedPercent of their weight.
	MostLimited    int `json:"most_limited"`
	LimitedPercent int `json:"limited_percent"`
	// UniqueSpread is how far a Unique's line may fall from its middle, in percent.
	UniqueSpread int `json:"unique_spread"`
	// BudgetCurve is the percentage of a grade's Budget that an authored thing has, by item level.
	BudgetCurve   Curve `json:"budget_curve"`
	Lifetimes     bool  `json:"lifetimes"`
	MinutesPerDay int   `json:"minutes_per_day"`
}

// GradeRule is one grade. Window and Budget are in hundredths of M.
type GradeRule struct {
	Window dice.Range    `json:"window"`
	Budget items.Measure `json:"budget"`
	// Lines does not count flaws.
	Lines    dice.Range     `json:"lines"`
	Flaws    int            `json:"flaws"`
	Chance   int            `json:"chance"`
	Days     int            `json:"days"`
	Rarities []items.Rarity `json:"rarities"`
}

// RarityRule is how many lines a rarity has room for, flaws included.
type RarityRule struct {
	Lines   dice.Range `json:"lines"`
	PerSide int        `json:"per_side"`
}

// Drops is the odds of everything about a drop but its lines.
type Drops struct {
	Sources       map[SourceID]Source `json:"sources"`
	WeaponPercent int                 `json:"weapon_percent"`
	// SuitedPercent is the share of any source's drops that are picked as a Suited one's are.
	SuitedPercent int `json:"suited_percent"`
	// Outgrown is how many floors below its first a row takes to become a quarter as likely.
	Outgrown int `json:"outgrown"`
	// MagicFindLimit is the gain, in percent, that endless Magic Find would bring.
	MagicFindLimit int        `json:"magic_find_limit"`
	SuperiorOneIn  int        `json:"superior_one_in"`
	Superior       dice.Range `json:"superior"`
	SocketsOneIn   int        `json:"sockets_one_in"`
	MagicSockets   int        `json:"magic_sockets"`
	// A Unique keeps RepeatPercent of its weight once it has dropped for a hero.
	// One that has not, of a set of which another has, has SetPercent.
	RepeatPercent int `json:"repeat_percent"`
	SetPercent    int `json:"set_percent"`
	// UniquesDue is how many different Uniques a hero should have had, by the
	// deepest floor reached. Each that is lacking adds OverduePercent to every jackpot.
	UniquesDue     Curve `json:"uniques_due"`
	OverduePercent int   `json:"overdue_percent"`
	// SocketCaps is in order of level.
	SocketCaps []SocketCaps `json:"socket_caps"`
}

// SourceID names a Source, such as "chest".
type SourceID string

// Source is the odds of the gear that one kind of thing leaves.
type Source struct {
	// Graded is the percentage of drops that roll a grade, and Jackpot how many
	// in a thousand of those are legendary.
	Graded  int         `json:"graded"`
	Jackpot int         `json:"jackpot"`
	Best    items.Grade `json:"best"`
	Worst   items.Grade `json:"worst"`
	// Rarity, if named, is what every grade short of legendary comes out as.
	Rarity items.Rarity `json:"rarity"`
	// Socketed gives sockets to every drop whose rarity can have them.
	Socketed bool `json:"socketed"`
	// Suited keeps to the bases that suit the Finder.
	Suited bool `json:"suited"`
}

// SocketCaps is the most sockets that items hold from a level on.
type SocketCaps struct {
	Level     int          `json:"level"`
	TwoHanded int          `json:"two_handed"`
	Slots     PerSlot[int] `json:"slots"`
}

// WeaponRow is what a weapon of one grade gains, by item level.
type WeaponRow struct {
	Damage   Curve `json:"damage"`
	Accuracy Curve `json:"accuracy"`
}

// SpellPrice is what carrying a spell costs, in the M of Weights.SpellsPricedAt.
// A price of 0 means that the spell cannot be carried in that way.
type SpellPrice struct {
	Spell  items.SpellID `json:"spell"`
	Worn   items.Measure `json:"worn"`
	Charge items.Measure `json:"charge"`
	Grant  items.Measure `json:"grant"`
	// Targets is how many monsters one cast is expected to hurt, in hundredths.
	Targets int `json:"targets"`
	// FirstFloor is where magic items begin to carry it.
	FirstFloor int    `json:"first_floor"`
	Excluded   bool   `json:"excluded"`
	Note       string `json:"note"`
}

// Reference is the hero against whom procs are priced.
type Reference struct {
	// StruckEvery is the time between the blows that the hero takes in a fight.
	StruckEvery tick.Millis `json:"struck_every"`
	// Fighting is how much fighting a proc that does no damage is charged for.
	Fighting tick.Millis `json:"fighting"`
	// Bands is in order of level.
	Bands []Band `json:"bands"`
}

// Band is the reference hero from an item level on.
type Band struct {
	Level      int         `json:"level"`
	Hit        int         `json:"hit"`
	Life       int         `json:"life"`
	AttackTime tick.Millis `json:"attack_time"`
	// SpellPercent scales the damage in a spell's row.
	SpellPercent int `json:"spell_percent"`
}

// Prices turns a measure into gold.
type Prices struct {
	// GoldTenths is the price of one M at each item level, in tenths of a coin.
	GoldTenths   int        `json:"gold_tenths"`
	Most         items.Gold `json:"most"`
	CapRowPrices bool       `json:"cap_row_prices"`
	// BareBase is the model's price of a base with no priced stats, by its first floor.
	BareBase Curve `json:"bare_base"`
}

// Names is the word for a Superior item, and those of which a Rare's name is made.
type Names struct {
	Superior string            `json:"superior"`
	First    []string          `json:"first"`
	Second   PerSlot[[]string] `json:"second"`
}
