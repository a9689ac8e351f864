package towers

import "slices"

// Setup is everything that decides a battle.
type Setup struct {
	Field       Field
	Squad       Squad
	Target      Target
	Assumptions Assumptions
}

// instant is a time on a battle's clock, or a span of it, in thousandths of a millisecond.
type instant int64

func (m Millis) instant() instant { return instant(m) * fine }
func (t instant) millis() Millis  { return Millis(t / fine) }

// stalemate outlasts any reload, freeze or jam together with the rest that follows it.
const stalemate = instant(3*MaxDuration) * fine

// Battle is a battle in progress, for callers that replay one or run it a little at a time.
type Battle struct {
	rules    Assumptions
	target   Target
	path     Path
	width    int
	finished int // towers
	siege    int
	escort   int

	towers   []tower
	units    []unit  // in marching order
	entered  int     // how many of units
	afoot    []*unit // entered, and neither fallen nor arrived
	boss     *bossPowers
	coverage []coverage // by tile, filled in as units get there

	longestReach int64 // of any attacker, with the boss's aura

	now        instant
	lastChange instant // when a unit last gained ground, or anything lost health
	ending     Ending
	log        []Event
	work       int // a count of the units and the towers looked at, which stands for time
}

// Simulate fights a battle to its end. Any error is a [Problem].
func Simulate(s Setup) (Result, error) {
	b, err := NewBattle(s)
	if err != nil {
		return Result{}, err
	}
	for b.Step() {
	}
	return b.Result(), nil
}

// NewBattle lines both sides up. It neither changes s nor lets later changes to it matter.
func NewBattle(s Setup) (*Battle, error) {
	if err := s.Field.Check(); err != nil {
		return nil, err
	}
	if err := s.Squad.Check(); err != nil {
		return nil, err
	}
	if err := s.Assumptions.check(); err != nil {
		return nil, err
	}
	b := newDefence(s.Field, s.Squad.Path, s.Assumptions)
	b.target, b.siege, b.escort = s.Target, SiegeBonus(s.Target, b.finished), s.Squad.EscortWaves()
	b.muster(s.Squad)
	return b, nil
}

// Step plays one tick, and reports whether there is another to play.
func (b *Battle) Step() bool {
	if b.ending != Running {
		return false
	}
	b.enter()
	// A call is dear in WebAssembly, so each loop tests first whether there is anything to do.
	for _, u := range b.afoot {
		if u.boss || u.role == Jammer && b.now >= u.readyAt {
			b.harass(u)
		}
	}
	var armed towerSet
	for _, u := range b.afoot {
		if u.slow = 0; u.near.slowers != (towerSet{}) {
			b.hinder(u)
		}
		armed.low, armed.high = armed.low|u.near.armed.low, armed.high|u.near.armed.high
	}
	for i := armed.pop(); i >= 0; i = armed.pop() {
		if t := &b.towers[i]; t.readyAt < b.tickEnd() && t.working(b.now) {
			b.fire(t)
		}
	}
	gone := false
	for _, u := range b.afoot {
		if len(u.burns)+len(u.poison) > 0 {
			b.suffer(u)
		}
		if u.fate == Afoot && b.now >= u.thawsAt {
			b.move(u)
		}
		gone = gone || u.fate != Afoot
	}
	if gone {
		b.afoot = slices.DeleteFunc(b.afoot, func(u *unit) bool { return u.fate != Afoot })
	}
	b.now += b.rules.Tick.instant()
	b.ending = b.judge()
	return b.ending == Running
}

// Advance plays ticks for about a millisecond of work, but at least one, and none past a moment.
// It reports whether there are more to play before that moment.
func (b *Battle) Advance(until Millis) bool {
	const workPerCall = 5000
	for enough := b.work + workPerCall; b.Now() < until && b.Step(); {
		if b.work += 1 + len(b.afoot); b.work >= enough {
			return true
		}
	}
	return false
}

// Now is the time played so far.
func (b *Battle) Now() Millis { return b.now.millis() }

func (b *Battle) judge() Ending {
	allIn := b.entered == len(b.units)
	switch {
	case allIn && len(b.afoot) == 0:
		return Decided
	case allIn && b.now-b.lastChange > stalemate:
		return Stalemate
	case b.now >= b.rules.TimeLimit.instant():
		return OutOfTime
	}
	return Running
}

func (b *Battle) enter() {
	for ; b.entered < len(b.units) && b.units[b.entered].entersAt <= b.now; b.entered++ {
		u := &b.units[b.entered]
		if b.entered == 0 || b.units[b.entered-1].wave != u.wave {
			b.record(WaveEntered, u, nil)
		}
		u.fate, b.lastChange = Afoot, b.now
		b.place(u, b.path.pointAt(0))
		b.afoot = append(b.afoot, u)
	}
}

// place moves a unit, and looks up the towers near it when it crosses into another tile.
func (b *Battle) place(u *unit, at Point) {
	if u.at = at; uint(at.X-u.corner.X) >= uint(OneTile) || uint(at.Y-u.corner.Y) >= uint(OneTile) || u.near == nil {
		b.changeTile(u)
	}
}

func (b *Battle) changeTile(u *unit) {
	tile := Tile{int(u.at.X / OneTile), int(u.at.Y / OneTile)}
	c := &b.coverage[tile.Y*b.width+tile.X]
	u.corner, u.near = Point{Length(tile.X) * OneTile, Length(tile.Y) * OneTile}, c
	if c.known {
		return
	}
	c.known = true
	for i := range b.towers {
		t := &b.towers[i]
		if t.building {
			continue
		}
		gap := b.rules.Distance.squared(t.at, closestIn(tile, t.at))
		if gap <= b.longestReach*b.longestReach {
			c.exposed.add(i)
		}
		switch {
		case gap > t.reach*t.reach:
		case t.Kind == Slower:
			c.slowers.add(i)
		default:
			c.armed.add(i)
		}
	}
}

func (b *Battle) record(what Happening, u *unit, t *tower) {
	e := Event{At: b.Now(), What: what, Unit: u.index, Tower: -1}
	if t != nil {
		e.Tower = t.index
	}
	b.log = append(b.log, e)
}
