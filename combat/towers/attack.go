package towers

// armsLength is how far from the middle of a tower a breaker stands to work.
const armsLength = 600

// errand is a breaker's trip off the path: straight to a tower and straight back.
type errand struct {
	tower       *tower // nil while on the path
	out, length int64  // how far it has gone, and the way to the tower's middle
}

// harass lets a jammer or the boss act on the towers round it. Neither can while frozen,
// though the aura stays.
func (b *Battle) harass(u *unit) {
	if u.boss {
		b.spreadAura(u)
	}
	switch {
	case b.now < u.thawsAt:
	case u.boss:
		b.throw(u)
	case u.jam > 0:
		b.jam(u)
	}
}

func (b *Battle) jam(u *unit) {
	t := b.nearestTower(u, true)
	if t == nil {
		return
	}
	t.jammedUntil = b.now + u.jam
	t.immuneUntil = t.jammedUntil + b.rules.JamImmunity.instant()
	u.readyAt = b.now + b.rules.JamRecharge.instant()
	b.record(TowerJammed, u, t)
}

func (b *Battle) throw(u *unit) {
	for u.towerDamage > 0 && u.readyAt < b.tickEnd() {
		t := b.nearestTower(u, false)
		if t == nil {
			return
		}
		u.readyAt = max(u.readyAt, b.now) + b.boss.throwEvery
		b.boss.threwAt, b.boss.victim = b.tickEnd(), t.index
		b.batter(u, t, u.towerDamage)
	}
}

// spreadAura takes the aura's share of this tick away from each tower that shoots.
func (b *Battle) spreadAura(u *unit) {
	if b.boss.aura == 0 {
		return
	}
	delay := scale(b.rules.Tick.instant(), b.boss.aura, int64(Whole))
	exposed := u.near.exposed
	for i := exposed.pop(); i >= 0; i = exposed.pop() {
		if t := &b.towers[i]; t.Kind != Slower && b.rules.Distance.within(u.at, t.at, b.boss.auraRadius) {
			t.dampedAt, t.readyAt = b.tickEnd(), max(t.readyAt, b.now)+delay
		}
	}
}

// nearestTower returns the closest standing tower in a unit's reach, or nil.
func (b *Battle) nearestTower(u *unit, toJam bool) (nearest *tower) {
	least, exposed := u.reach*u.reach+1, u.near.exposed
	for i := exposed.pop(); i >= 0; i = exposed.pop() {
		b.work++
		t := &b.towers[i]
		if d := b.rules.Distance.squared(u.at, t.at); d < least && t.standing() && (!toJam || b.now >= t.immuneUntil) {
			nearest, least = t, d
		}
	}
	return nearest
}

func (b *Battle) batter(u *unit, t *tower, damage int64) {
	t.health, b.lastChange = max(t.health-damage, 0), b.now
	if t.health == 0 {
		b.record(TowerBroken, u, t)
	}
}

func (b *Battle) pathLength() int64 { return int64(len(b.path)-1) * fineTile }

func (b *Battle) move(u *unit) {
	step := u.speed * int64(b.rules.Tick) * int64(100-u.slow) / 100
	if u.role == Breaker && u.towerDamage > 0 && u.errand.tower == nil {
		if t := b.nearestTower(u, false); t != nil {
			u.errand = errand{tower: t, length: root(Circle.squared(u.at, t.at)) * fine}
			b.record(BreakerLeft, u, t)
		}
	}
	if u.errand.tower != nil {
		b.runErrand(u, step)
		return
	}
	u.walked += step
	b.place(u, b.path.pointAt(u.walked))
	if u.walked > u.furthest {
		u.furthest, b.lastChange = u.walked, b.now
	}
	if u.walked >= b.pathLength() {
		u.fate = Arrived
		b.record(UnitArrived, u, nil)
	}
}

func (b *Battle) runErrand(u *unit, step int64) {
	e := &u.errand
	stand := e.length - armsLength*fine
	switch {
	case !e.tower.standing():
		e.out = max(e.out-step, 0)
	case e.out < stand:
		e.out = min(e.out+step, stand)
	default:
		b.batter(u, e.tower, u.towerDamage*int64(b.rules.Tick)/int64(Second))
	}
	if step > 0 {
		b.lastChange = b.now
	}
	from, to := b.path.pointAt(u.walked), e.tower.at
	b.place(u, Point{
		from.X + Length(int64(to.X-from.X)*e.out/e.length),
		from.Y + Length(int64(to.Y-from.Y)*e.out/e.length),
	})
	if e.out == 0 && !e.tower.standing() {
		*e = errand{}
	}
}
