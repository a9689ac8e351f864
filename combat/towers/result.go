package towers

import "slices"

// Ending is why a battle stopped.
type Ending int

// The endings. After a Stalemate or OutOfTime, units that are still Afoot or
// Waiting survive, but have not arrived.
const (
	Running   Ending = iota
	Decided          // every unit arrived or fell
	Stalemate        // for three minutes nothing gained ground or lost health
	OutOfTime
)

// Fate is what has become of a unit.
type Fate int

// The fates.
const (
	Waiting Fate = iota
	Afoot
	Arrived
	Fallen
)

// Happening is a kind of [Event].
type Happening int

// The happenings.
const (
	WaveEntered Happening = iota // Unit is the wave's first
	BreakerLeft
	TowerJammed
	TowerBroken
	UnitFell
	UnitArrived
)

// Event is a line of the log. Unit and Tower index the lists in [Result]; Tower may be -1.
type Event struct {
	At          Millis
	What        Happening
	Unit, Tower int
}

// TowerResult is what one tower did. Damage leaves out overkill.
type TowerResult struct {
	Damage       int64
	Shots, Kills int
	Broken       bool
}

// UnitResult is what became of one unit, or of the boss. Health is rounded up.
type UnitResult struct {
	Name               string
	Role               Role
	Boss               bool
	Wave               int
	Fate               Fate
	Health, FullHealth int64
	Healing            Money // to the nearest hundredth of an Imperial below
}

// Result is the outcome of a battle.
type Result struct {
	Ending        Ending
	Duration      Millis
	Siege         int
	Sent, Arrived int   // the boss counts as [BossWeight]
	Damage        int64 // by all towers
	Looters       int   // that arrived
	Scouts        int   // that arrived
	// Raid holds the breach, the costs and the escort, ready for [Raid.Settle].
	Raid   Raid
	Towers []TowerResult // in the order of [Field.Towers]
	Units  []UnitResult  // in marching order
	Log    []Event
}

// Result returns the outcome so far.
func (b *Battle) Result() Result {
	r := Result{
		Ending: b.ending, Duration: b.Now(), Siege: b.siege, Log: slices.Clone(b.log),
		Raid:   Raid{Target: b.target, FinishedTowers: b.finished, EscortWaves: b.escort, WithBoss: b.boss != nil},
		Towers: make([]TowerResult, len(b.towers)), Units: make([]UnitResult, len(b.units)),
	}
	for i := range b.towers {
		t := &b.towers[i]
		damage := (t.dealt + fine/2) / fine
		r.Towers[i] = TowerResult{Damage: damage, Shots: t.shots, Kills: t.kills, Broken: t.health == 0}
		r.Damage += t.dealt
	}
	r.Damage = (r.Damage + fine/2) / fine
	var breach int64
	for i := range b.units {
		u := &b.units[i]
		r.Units[i] = b.unitResult(u)
		r.Sent += u.weight()
		r.Raid.Healing += r.Units[i].Healing
		switch u.fate {
		case Fallen:
			r.Raid.Fallen += u.cost
		case Arrived:
			r.countArrival(u)
			breach += b.breachBy(u)
		default:
			r.Raid.BossStranded = r.Raid.BossStranded || u.boss
		}
	}
	// Rounding down keeps every threshold exact, except that any arrival is a breach.
	r.Raid.Breach = max(Share(breach/int64(r.Sent)), Share(min(r.Arrived, 1)))
	return r
}

func (u *unit) weight() int {
	if u.boss {
		return BossWeight
	}
	return 1
}

func (b *Battle) breachBy(u *unit) int64 {
	full := int64(u.weight()) * int64(Whole)
	if b.rules.BreachByHealth {
		return scale(full, u.health, u.fullHealth)
	}
	return full
}

func (r *Result) countArrival(u *unit) {
	r.Arrived += u.weight()
	r.Raid.Arrived += u.cost
	switch {
	case u.boss:
		r.Raid.BossArrived = true
	case u.role == Looter:
		r.Looters++
	case u.role == Scout:
		r.Scouts++
	}
}

func (b *Battle) unitResult(u *unit) UnitResult {
	r := UnitResult{
		Name: u.name, Role: u.role, Boss: u.boss, Wave: u.wave, Fate: u.fate,
		Health: (u.health + fine - 1) / fine, FullHealth: (u.fullHealth + fine - 1) / fine,
	}
	if u.fate != Fallen {
		r.Healing = scale(u.cost.times(Share(b.rules.HealPercent)*Percent), u.fullHealth-u.health, u.fullHealth)
		r.Healing -= r.Healing % (Imperial / 100)
	}
	return r
}
