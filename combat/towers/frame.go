package towers

// TowerState is what a tower is doing.
type TowerState int

// The states. A slower is Firing while it has a unit in range.
const (
	Idle TowerState = iota
	Firing
	Jammed
	Broken
	UnderConstruction
)

// TowerFrame is a tower at one moment.
type TowerFrame struct {
	State  TowerState
	Impact Point // of its last shot
	Health Share
	Immune bool // to jamming
	Damped bool // by the boss's aura
	Struck bool // by the boss's throw
}

// UnitFrame is a unit on the map at one moment.
type UnitFrame struct {
	Unit                                       int // its index in [Result.Units]
	At                                         Point
	Health                                     Share
	Slowed, Frozen, Burning, Poisoned, OffPath bool
}

// Frame is a battle at one moment, for drawing.
type Frame struct {
	Towers []TowerFrame
	Units  []UnitFrame
}

// Frame shows the battle now. A shot or a throw stays visible for the afterglow,
// so that a replay which skips ticks misses none.
func (b *Battle) Frame(afterglow Millis) Frame {
	recent := func(at instant) bool { return at > 0 && b.now-at <= afterglow.instant() }
	f := Frame{Towers: make([]TowerFrame, len(b.towers)), Units: make([]UnitFrame, len(b.afoot))}
	for i := range b.towers {
		t := &b.towers[i]
		frame := TowerFrame{
			Impact: t.impact, Health: Share(scale(int64(Whole), t.health, t.fullHealth)),
			Immune: t.standing() && b.now >= t.jammedUntil && b.now < t.immuneUntil,
			Damped: t.standing() && recent(t.dampedAt),
			Struck: b.boss != nil && b.boss.victim == i && recent(b.boss.threwAt),
		}
		switch {
		case t.building:
			frame.State = UnderConstruction
		case t.health == 0:
			frame.State = Broken
		case b.now < t.jammedUntil:
			frame.State = Jammed
		case recent(t.firedAt):
			frame.State = Firing
		}
		f.Towers[i] = frame
	}
	for i, u := range b.afoot {
		f.Units[i] = UnitFrame{
			Unit: u.index, At: u.at, Health: Share(scale(int64(Whole), u.health, u.fullHealth)),
			Slowed: u.slow > 0, Frozen: b.now < u.thawsAt, OffPath: u.errand.out > 0,
			Burning: u.burns.strongest(b.now).strength > 0, Poisoned: u.poison.strongest(b.now).strength > 0,
		}
	}
	return f
}
