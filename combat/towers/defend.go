package towers

// hinder applies the slowers that have the unit in range. Only the strongest slow
// counts, and frost keeps its clock on the unit, so more towers freeze no more often.
func (b *Battle) hinder(u *unit) {
	var freeze Millis
	slowers := u.near.slowers
	for i := slowers.pop(); i >= 0; i = slowers.pop() {
		b.work++
		t := &b.towers[i]
		if t.working(b.now) && b.rules.Distance.within(t.at, u.at, t.reach) {
			u.slow, freeze = max(u.slow, t.Slow), max(freeze, t.Freeze)
			if t.firedAt = b.tickEnd(); t.lingers() {
				b.dose(t, u)
			}
		}
	}
	if freeze > 0 && b.now >= u.freezable {
		u.thawsAt = b.now + freeze.instant()
		u.freezable = u.thawsAt + b.rules.FrostRest.instant()
	}
}

func (b *Battle) tickEnd() instant { return b.now + b.rules.Tick.instant() }

// fire shoots every shot that falls due in this tick, so that the rate of fire
// does not depend on the tick's length.
func (b *Battle) fire(t *tower) {
	for t.readyAt < b.tickEnd() {
		b.work += len(b.afoot)
		target := b.aim(t)
		if target == nil {
			return
		}
		t.readyAt = max(t.readyAt, b.now) + t.reload
		t.firedAt, t.impact = b.tickEnd(), target.at
		t.shots++
		if t.Kind == Shooter {
			b.hit(t, target)
			continue
		}
		for _, u := range b.afoot {
			if u.fate == Afoot && b.rules.Distance.within(t.impact, u.at, int64(t.Blast)) {
				b.hit(t, u)
				b.pull(t, u)
			}
		}
	}
}

// priority orders a tower's targets by its fields in turn, the highest first.
type priority struct{ class, aim, progress int64 }

func (p priority) beats(q priority) bool {
	if p.class != q.class {
		return p.class > q.class
	}
	if p.aim != q.aim {
		return p.aim > q.aim
	}
	return p.progress > q.progress
}

func (b *Battle) aim(t *tower) (target *unit) {
	var best priority
	for _, u := range b.afoot {
		if u.fate != Afoot || !b.rules.Distance.within(t.at, u.at, t.reach) {
			continue
		}
		if p := b.priority(t.aim, u); target == nil || p.beats(best) {
			target, best = u, p
		}
	}
	return target
}

func (b *Battle) priority(aim Aim, u *unit) priority {
	// A breaker off the path has to come back before it gets any nearer the city.
	p := priority{progress: u.walked - u.errand.out}
	switch {
	case u.boss && aim == BossFirst:
		p.class = 2
	case u.role == Bulwark && !b.rules.BulwarksOnlyLead:
		p.class = 1
	}
	switch {
	case aim == Strongest && b.rules.StrongestByFull:
		p.aim = u.fullHealth
	case aim == Strongest:
		p.aim = u.health
	case aim == Weakest:
		p.aim = -u.health
	case aim == Fastest:
		p.aim = u.speed
	}
	return p
}

// hit lands a shot. Its own acid softens the unit only for later shots.
func (b *Battle) hit(t *tower, u *unit) {
	armour := max(u.armour-u.acid.strongest(b.now).strength*int64(Percent), 0)
	armour = armour * int64(100-t.Pierce) / 100
	b.wound(t, u, t.damage*(int64(Whole)-armour)/int64(Whole))
	if t.lingers() {
		b.dose(t, u)
	}
}

func (b *Battle) wound(t *tower, u *unit, damage int64) {
	if u.boss {
		damage = scale(damage, (100+t.hunter)*int64(DamageToBoss(t.Era, b.boss.level)), 100*int64(Whole))
	}
	if damage = min(damage, u.health); damage == 0 {
		return
	}
	u.health -= damage
	t.dealt += damage
	b.lastChange = b.now
	if u.health == 0 {
		u.fate = Fallen
		t.kills++
		b.record(UnitFell, u, t)
	}
}

// pull drags a unit along the path, whichever way brings it closer to the impact.
func (b *Battle) pull(t *tower, u *unit) {
	if t.Pull == 0 || u.fate != Afoot || u.errand.out > 0 || b.now < u.pullable {
		return
	}
	closest := Circle.squared(u.at, t.impact)
	step, from := min(int64(t.Pull), root(closest))*fine, u.walked
	for _, walked := range [...]int64{max(from-step, 0), min(from+step, b.pathLength())} {
		at := b.path.pointAt(walked)
		if d := Circle.squared(at, t.impact); d < closest {
			closest, u.walked, u.errand = d, walked, errand{}
			b.place(u, at)
			u.pullable = b.now + b.rules.PullRest.instant()
		}
	}
}
