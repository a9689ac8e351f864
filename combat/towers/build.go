package towers

// The fixed figures of building and training.
const (
	MaxTowers        = 75
	WaveSize         = 6
	MaxWaves         = 10
	SquadItemSlots   = 8
	StrongholdPoints = 63_900
)

// RoomLeft is how many more towers the map holds. It is negative if the counts cannot be true.
func RoomLeft(finished, underConstruction int) int { return MaxTowers - finished - underConstruction }

// Upgrade compares the two ways to a higher level of a tower.
type Upgrade struct {
	InPlace   Money
	Rebuild   Money // the new price less Refund
	Refund    Money
	BreakEven Money // above this new price, rebuilding is cheaper
}

// CompareUpgrade takes the prices of the two levels. The new one must not be the lower.
func CompareUpgrade(oldPrice, newPrice Money) Upgrade {
	refund := oldPrice.times(90 * Percent)
	return Upgrade{
		InPlace:   max(newPrice-oldPrice, 0).times(125 * Percent),
		Rebuild:   newPrice - refund,
		Refund:    refund,
		BreakEven: oldPrice.times(140 * Percent),
	}
}

// EraGate returns how many of an era's towers or units open the next era, and how
// many of those are still missing.
func EraGate(inEra, researched int, a Assumptions) (needed, missing int) {
	needed = ceilDiv(inEra*80, 100)
	if a.GateRoundsDown {
		needed = inEra * 80 / 100
	}
	return needed, max(needed-researched, 0)
}

// Milestones are the eras whose first researched unit adds a wave.
type Milestones struct{ IronAge, Discovery, Future, AlienPlanet bool }

// Army is the size of a player's forces.
type Army struct{ Waves, Slots, Roster int }

// Army returns the waves, the places in them and the roster that the milestones give.
func (m Milestones) Army() Army {
	extra := 0
	for _, reached := range [...]bool{m.IronAge, m.Discovery, m.Future, m.AlienPlanet} {
		if reached {
			extra++
		}
	}
	return Army{Waves: 6 + extra, Slots: (6 + extra) * WaveSize, Roster: 60 + extra*WaveSize}
}

// TowerItemSlots is how many items a tower of this level holds.
func TowerItemSlots(level int) int {
	if level >= 2 {
		return 2
	}
	return 1
}

// Crystals returns the time crystals that end a wait, and the minutes that the last one wastes.
func Crystals(minutes int) (crystals, wasted int) {
	crystals = ceilDiv(minutes, 60)
	return crystals, crystals*60 - minutes
}

// StrongholdShortfall is how many defence points the Stronghold badge still needs.
func StrongholdShortfall(points int) int { return max(StrongholdPoints-points, 0) }
