package towers

// Metric is a way to measure distance on the map.
type Metric int

// The metrics, named after the shape that a tower's range takes.
const (
	Circle Metric = iota
	Square
	Diamond
)

// Assumptions answer what the game's FAQ leaves open.
type Assumptions struct {
	HoldBelowHalf    bool // any breach below 50% is a hold for the bounty, not only 0%
	EscortCompounds  bool // escort penalties multiply instead of adding
	GateRoundsDown   bool // the 80% for the next era rounds down instead of up
	BreachByHealth   bool // an arrival counts by the health that it has left, not in full
	StrongestByFull  bool // "strongest" goes by full health, not by health left
	BulwarksOnlyLead bool // bulwarks draw fire only by marching first: towers do not prefer them
	Distance         Metric

	Tick        Millis
	TimeLimit   Millis // the battle is cut off here
	Spacing     Millis // between the units of a wave
	BurnLasts   Millis
	PoisonLasts Millis
	AcidLasts   Millis
	FrostRest   Millis // from a thaw until the unit can freeze again
	PullRest    Millis // from a pull until the unit can be pulled again
	JamImmunity Millis // from the end of a jam until the tower can be jammed again
	JamRecharge Millis // between one jammer's jams

	HealPercent  int    // of the training cost, for a whole health bar
	WalkerSpeed  Length // per second, of the walker that measures defence points
	WalkerArmour int
}

// DefaultAssumptions are this project's guesses.
func DefaultAssumptions() Assumptions {
	return Assumptions{
		Tick: 100, TimeLimit: 3600 * Second, Spacing: 500,
		BurnLasts: 3 * Second, PoisonLasts: 5 * Second, AcidLasts: 4 * Second,
		FrostRest: 4 * Second, PullRest: 2 * Second,
		JamImmunity: 3 * Second, JamRecharge: 2 * Second,
		HealPercent: 50, WalkerSpeed: OneTile,
	}
}
