package state

import (
	"battlecalc/combat/towers"
	"battlecalc/units/numeral"
)

// Field is one number, switch or choice.
type Field int

// The fields, by view. [Field.Spec] describes each.
const (
	View Field = iota

	Target
	Source
	Towers
	Breach
	Arrived
	Fallen
	Healing
	Loot
	BountiesToday
	ChestEmptied
	DailyChest
	WithBoss
	Escort
	BossArrived
	BossStranded
	BossBonusesToday
	AttackScore
	Defence
	Shielded
	AttackedBefore
	HoursAgo
	Income
	Balance
	Looted

	BossLevel
	Eras
	TowerEra
	BowlEmpty
	Recovering
	LevelFood
	LevelEaten
	Bowl
	FoodEaten
	Training

	Finished
	Building
	OldPrice
	NewPrice
	InEra
	Researched
	IronAge
	Discovery
	Future
	AlienPlanet
	TowerLevel
	WaitHours
	WaitMinutes
	OwnPoints

	Path
	Against
	Gap

	HoldBelowHalf
	EscortCompounds
	GateRoundsDown
	BreachByHealth
	StrongestByFull
	BulwarksOnlyLead
	Distance
	Tick
	TimeLimit
	Spacing
	BurnLasts
	PoisonLasts
	AcidLasts
	FrostRest
	PullRest
	JamImmunity
	JamRecharge
	HealPercent
	WalkerSpeed
	WalkerArmour

	fieldCount
)

// The values of [View].
const (
	RaidView = iota
	BossView
	BuildView
	MapView
	SquadView
	ReplayView
	AdviceView
	StatsView
	AssumptionsView
)

// The values of [Source], which says where the Raid calculator's figures came from.
const (
	Typed = iota
	Simulated
	SimulatedOnExamples
)

// Spec describes a field. Its numbers are scaled by 10^Places.
type Spec struct {
	Key, Label, Unit  string
	Places            int
	Min, Max, Default int64
	Options           []Option // of a choice
}

// Option is a choice's word in a link, and its label.
type Option struct{ Key, Label string }

// Spec returns the field's description.
func (f Field) Spec() Spec { return specs[f] }

// Range is the numbers that the field accepts.
func (s Spec) Range() numeral.Range { return numeral.Range{Min: s.Min, Max: s.Max, Places: s.Places} }

// IsSwitch reports whether the field is on or off.
func (s Spec) IsSwitch() bool { return s.Max == 1 && s.Options == nil }

const (
	mostMoney  = 1e14 // a million million Imperials, in hundredths
	mostPoints = 1e9
	mostTime   = int64(towers.MaxDuration / 10)
	mostHours  = 100_000
)

func sum(key, label string, byDefault int64) Spec {
	return Spec{Key: key, Label: label, Places: 2, Max: mostMoney, Default: byDefault}
}

func seconds(key, label string, byDefault int64) Spec {
	return Spec{Key: key, Label: label, Unit: "s", Places: 2, Max: mostTime, Default: byDefault}
}

func choice(key, label string, options ...Option) Spec {
	return Spec{Key: key, Label: label, Options: options}
}

var targets = []Option{
	{"city", "Player city"}, {"fortress", "Fortress"}, {"settlement", "Settlement"}, {"village", "Village"},
}

var specs = [fieldCount]Spec{
	View: {Key: "view", Options: []Option{
		{"raid", "Raid"}, {"boss", "Boss"}, {"build", "Build"}, {"map", "Map"}, {"squad", "Squad"},
		{"replay", "Replay"}, {"advice", "Advice"}, {"stats", "Stats"}, {"assumptions", "Assumptions"},
	}},
	Source:           {Key: "source", Options: []Option{{Key: "typed"}, {Key: "simulated"}, {Key: "example"}}},
	Target:           choice("target", "Target", targets...),
	Towers:           {Key: "towers", Label: "Finished towers", Max: towers.MaxTowers, Default: 30},
	Breach:           {Key: "breach", Label: "Breach", Unit: "%", Places: 2, Max: 100_00, Default: 75_00},
	Arrived:          sum("arrived", "Cost of arrivals", 1000_00),
	Fallen:           sum("fallen", "Cost of the fallen", 400_00),
	Healing:          sum("healing", "Healing", 0),
	Loot:             sum("loot", "Loot you expect", 500_00),
	BountiesToday:    {Key: "bounties", Label: "Bounties today", Max: 99},
	ChestEmptied:     {Key: "emptied", Label: "Looted today", Unit: "%", Max: 100},
	DailyChest:       sum("chest-size", "Full chest, if known", 0),
	WithBoss:         {Key: "boss", Label: "My boss marches", Max: 1},
	Escort:           {Key: "escort", Label: "Waves with units", Max: towers.MaxWaves - 1, Default: 5},
	BossArrived:      {Key: "boss-arrived", Label: "It arrives", Max: 1},
	BossStranded:     {Key: "boss-stranded", Label: "It is stranded", Max: 1},
	BossBonusesToday: {Key: "boss-bonuses", Label: "Boss bonuses so far", Max: 99},
	AttackScore:      {Key: "score", Label: "My attack score", Max: mostPoints, Default: 5000},
	Defence:          {Key: "defence", Label: "Their defence", Max: mostPoints, Default: 3800},
	Shielded:         {Key: "shielded", Label: "Shielded", Max: 1},
	AttackedBefore:   {Key: "rematch", Label: "A rematch", Max: 1},
	HoursAgo:         {Key: "ago", Label: "Since my last attack", Unit: "h", Places: 1, Max: mostHours, Default: 12_0},
	Income:           sum("income", "The city’s income", 4000_00),
	Balance:          sum("balance", "Its balance", 1500_00),
	Looted:           sum("looted", "Another raid takes", 500_00),

	BossLevel:  {Key: "level", Label: "Boss level", Max: towers.MaxBossLevel, Default: 17},
	Eras:       {Key: "eras", Label: "Unit eras", Min: 1, Max: 99, Default: 4},
	TowerEra:   {Key: "tower-era", Label: "Era of their tower", Min: 1, Max: towers.MaxEra, Default: 3},
	BowlEmpty:  {Key: "bowl-empty", Label: "Bowl empty for", Unit: "h", Places: 1, Max: mostHours},
	Recovering: {Key: "recovering", Label: "Recovering", Max: 1},
	LevelFood:  sum("level-food", "This level’s food", 2000_00),
	LevelEaten: sum("level-eaten", "Eaten of that", 900_00),
	Bowl:       sum("bowl", "In the bowl", 300_00),
	FoodEaten:  sum("eaten", "All food eaten", 12_000_00),
	Training:   sum("training", "Training paid", 3000_00),

	Finished:    {Key: "finished", Label: "Finished towers", Max: towers.MaxTowers, Default: 30},
	Building:    {Key: "building", Label: "Being built", Max: towers.MaxTowers, Default: 2},
	OldPrice:    sum("old-price", "Old level’s price", 400_00),
	NewPrice:    sum("new-price", "New level’s price", 700_00),
	InEra:       {Key: "in-era", Label: "The era has", Min: 1, Max: 999, Default: 6},
	Researched:  {Key: "researched", Label: "Researched", Max: 999, Default: 3},
	IronAge:     {Key: "iron-age", Label: "Iron Age", Max: 1, Default: 1},
	Discovery:   {Key: "discovery", Label: "Age of Discovery", Max: 1},
	Future:      {Key: "future", Label: "Future", Max: 1},
	AlienPlanet: {Key: "alien-planet", Label: "Alien Planet", Max: 1},
	TowerLevel:  {Key: "tower-level", Label: "Tower level", Min: 1, Max: towers.MaxTowerLevel, Default: 2},
	WaitHours:   {Key: "hours", Label: "Hours left", Max: mostHours, Default: 5},
	WaitMinutes: {Key: "minutes", Label: "Minutes", Max: mostHours, Default: 20},
	OwnPoints:   {Key: "points", Label: "My defence points", Max: mostPoints, Default: 41_000},

	Path:    choice("path", "Path", Option{"a", "Path A"}, Option{"b", "Path B"}),
	Against: choice("against", "Target", targets...),
	Gap:     seconds("gap", "Wave gap", 4_00),

	HoldBelowHalf: choice("hold", "Holding, for the bounty, means",
		Option{"zero", "0% breach"}, Option{"half", "Below 50%"}),
	EscortCompounds: choice("penalties", "Escort penalties",
		Option{"add", "Add"}, Option{"multiply", "Multiply"}),
	GateRoundsDown: choice("gate", "The 80% for the next era rounds",
		Option{"up", "Up"}, Option{"down", "Down"}),
	BreachByHealth: choice("arrivals", "In the breach, an arrival counts",
		Option{"full", "In full"}, Option{"health", "By health left"}),
	StrongestByFull: choice("strongest", "“Strongest” goes by",
		Option{"left", "Health left"}, Option{"full", "Full health"}),
	BulwarksOnlyLead: choice("bulwarks", "Bulwarks draw fire",
		Option{"always", "Whenever in range"}, Option{"leading", "Only by leading"}),
	Distance: choice("distance", "A range is a",
		Option{"circle", "Circle"}, Option{"square", "Square"}, Option{"diamond", "Diamond"}),
	Tick: {
		Key: "tick", Label: "Tick", Unit: "s", Places: 2, Min: towers.MinTick / 10, Max: towers.MaxTick / 10,
		Default: 10,
	},
	TimeLimit: {
		Key: "time-limit", Label: "Time limit", Unit: "min", Min: 1, Max: int64(towers.MaxTimeLimit / 60_000),
		Default: 60,
	},
	Spacing:     seconds("spacing", "Between a wave’s units", 50),
	BurnLasts:   seconds("burn", "A burn lasts", 3_00),
	PoisonLasts: seconds("poison", "Poison lasts", 5_00),
	AcidLasts:   seconds("acid", "Acid lasts", 4_00),
	FrostRest:   seconds("frost-rest", "Safe after a freeze", 4_00),
	PullRest:    seconds("pull-rest", "Safe after a pull", 2_00),
	JamImmunity: seconds("jam-immunity", "Immune after a jam", 3_00),
	JamRecharge: seconds("jam-recharge", "A jammer recharges", 2_00),
	HealPercent: {Key: "heal", Label: "Full heal, of training cost", Unit: "%", Max: 100, Default: 50},
	WalkerSpeed: {
		Key: "walker-speed", Label: "Walker’s speed", Unit: "tiles/s", Places: 2, Min: 10,
		Max: int64(towers.MaxLength / 10), Default: 1_00,
	},
	WalkerArmour: {Key: "walker-armour", Label: "Walker’s armour", Unit: "%", Max: towers.MaxArmour},
}
