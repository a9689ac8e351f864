package towers

import "slices"

// tower is a tower in battle. Its lower-case stats include its items, and health
// and damage are in thousandths.
type tower struct {
	TowerType
	index    int
	at       Point
	aim      Aim
	building bool

	reach, damage, burn, poison int64
	reload                      instant
	hunter                      int64 // percent more against the boss

	health, fullHealth int64
	readyAt            instant
	jammedUntil        instant
	immuneUntil        instant
	dampedAt           instant // the end of the last tick under the boss's aura
	firedAt            instant // the end of the last tick in which it fired
	impact             Point

	dealt        int64
	shots, kills int
}

func (t *tower) standing() bool { return !t.building && t.health > 0 }

func (t *tower) working(now instant) bool { return t.standing() && now >= t.jammedUntil }

// unit is a unit, or the boss, in battle. Its stats include items and the siege bonus.
type unit struct {
	name        string
	role        Role
	boss        bool
	index, wave int
	cost        Money
	entersAt    instant

	health, fullHealth int64
	speed, reach       int64
	armour             int64 // in hundredths of a percent
	towerDamage        int64 // in thousandths: a second's work, or one throw
	jam                instant

	fate             Fate
	at               Point
	corner           Point // of the tile that it is on
	near             *coverage
	walked, furthest int64
	errand           errand

	slow                int // percent, this tick
	thawsAt, freezable  instant
	pullable, readyAt   instant
	burns, poison, acid doses
}

// bossPowers are the stats that only the boss has.
type bossPowers struct {
	level      int
	throwEvery instant
	aura       int64 // in hundredths of a percent
	auraRadius int64
	threwAt    instant // the end of the last tick in which it threw
	victim     int
}

func newDefence(f Field, path int, rules Assumptions) *Battle {
	b := &Battle{
		rules: rules, path: slices.Clone(f.Paths[path]), width: f.Width, finished: f.Finished(),
		towers: make([]tower, len(f.Towers)), coverage: make([]coverage, f.Width*f.Height),
	}
	for i, t := range f.Towers {
		items := sumBoosts(t.Items)
		health := items.raise(MoreHealth, int64(t.Type.Health)*fine)
		b.towers[i] = tower{
			TowerType: t.Type, index: i, at: centre(t.At), aim: t.Aim, building: t.Building,
			reach:  int64(t.Range()),
			damage: items.raise(MoreDamage, int64(t.Type.Damage)*fine),
			burn:   items.raise(MoreDamage, int64(t.Type.Burn)*fine),
			poison: items.raise(MoreDamage, int64(t.Type.Poison)*fine),
			reload: t.Type.Reload.instant() * 100 / instant(100+items[MoreSpeed]),
			hunter: items[BossHunter],
			health: health, fullHealth: health,
		}
	}
	return b
}

func (b *Battle) muster(s Squad) {
	var next instant
	for i, wave := range s.Waves {
		first := len(b.units)
		if wave.Boss {
			b.units = append(b.units, b.newBoss(s.Boss))
		}
		for _, t := range wave.Units {
			b.units = append(b.units, newUnit(t, b.withSiege(s.Items)))
		}
		start := next
		for j := first; j < len(b.units); j++ {
			u := &b.units[j]
			u.index, u.wave, u.entersAt = j, i, start+instant(j-first)*b.rules.Spacing.instant()
			next, b.longestReach = u.entersAt+s.Gap.instant(), max(b.longestReach, u.reach)
		}
	}
}

func (b *Battle) withSiege(items []Item) boosts {
	sum := sumBoosts(items)
	sum[MoreHealth] += int64(b.siege)
	sum[MoreDamage] += int64(b.siege)
	return sum
}

func newUnit(t UnitType, items boosts) unit {
	health := items.raise(MoreHealth, int64(t.Health)*fine)
	return unit{
		name: t.Name, role: t.Role, cost: Money(t.Cost) * Imperial, health: health, fullHealth: health,
		speed:       items.raise(MoreSpeed, int64(t.Speed)),
		reach:       items.raise(MoreRange, int64(t.Reach)),
		armour:      min(int64(t.Armour)+items[MoreArmour], MaxArmour) * int64(Percent),
		towerDamage: items.raise(MoreDamage, int64(t.TowerDamage)*fine),
		jam:         t.Jam.instant(),
	}
}

func (b *Battle) newBoss(boss Boss) unit {
	t := boss.Type
	u := newUnit(UnitType{
		Name: t.Name, Health: t.Health, Speed: t.Speed, Armour: t.Armour, Reach: t.ThrowRange, TowerDamage: t.Throw,
	}, b.withSiege(boss.Items))
	strength, throwing := int64(boss.Condition.Strength()), int64(boss.Condition.Throwing())
	b.boss = &bossPowers{
		level:      t.Level,
		throwEvery: scale(t.ThrowEvery.instant(), int64(Whole), throwing),
		aura:       int64(t.Aura) * int64(Percent), auraRadius: int64(t.AuraRadius),
	}
	stats := [...]*int64{
		&u.health, &u.fullHealth, &u.armour, &u.speed, &u.towerDamage, &b.boss.aura, &b.boss.auraRadius,
	}
	for _, stat := range stats {
		*stat = scale(*stat, strength, int64(Whole))
	}
	u.boss, u.reach = true, scale(u.reach, throwing, int64(Whole))
	b.longestReach = max(b.longestReach, b.boss.auraRadius)
	return u
}
