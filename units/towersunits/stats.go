package towersunits

import "battlecalc/combat/towers"

// Stat is one number of a [Row], for tables and forms.
type Stat struct {
	Name     string
	Places   int // 2 for lengths and times, which are kept in hundredths
	Min, Max int
	Field    func(*Row) *int
	classes  classSet
}

// classSet is a set of classes, a bit for each.
type classSet uint

const (
	armed    classSet = 1<<Shooter | 1<<Splash
	built             = armed | 1<<Slower
	trained  classSet = 1<<Boss - 1<<Fighter
	marching          = trained | 1<<Boss
	carried  classSet = 1<<TowerItem | 1<<SquadItem | 1<<BossItem

	longest = int(towers.MaxLength / 10)
	slowest = int(towers.MaxDuration / 10)
)

var allStats = [...]Stat{
	{"Level", 0, 1, towers.MaxTowerLevel, func(r *Row) *int { return &r.Level }, built | marching},
	{"Era", 0, 1, towers.MaxEra, func(r *Row) *int { return &r.Era }, built},
	{"Cost", 0, 0, towers.MaxCost, func(r *Row) *int { return &r.Cost }, trained},
	{"Health", 0, 1, towers.MaxPoints, func(r *Row) *int { return &r.Health }, built | marching},
	{"Armour", 0, 0, towers.MaxArmour, func(r *Row) *int { return &r.Armour }, marching},
	{"Speed", 2, 0, longest, func(r *Row) *int { return &r.Speed }, marching},
	{"Range", 2, 0, longest, func(r *Row) *int { return &r.Range }, built | 1<<Breaker | 1<<Jammer | 1<<Boss},
	{"Damage", 0, 0, towers.MaxPoints, func(r *Row) *int { return &r.Damage }, armed | 1<<Breaker | 1<<Boss},
	{"Reload", 2, towers.MinReload / 10, slowest, func(r *Row) *int { return &r.Reload }, armed | 1<<Boss},
	{"Pierce", 0, 0, 100, func(r *Row) *int { return &r.Pierce }, armed},
	{"Blast", 2, 0, longest, func(r *Row) *int { return &r.Blast }, 1 << Splash},
	{"Pull", 2, 0, longest, func(r *Row) *int { return &r.Pull }, 1 << Splash},
	{"Slow", 0, 0, 100, func(r *Row) *int { return &r.Slow }, 1 << Slower},
	{"Freeze", 2, 0, slowest, func(r *Row) *int { return &r.Freeze }, 1 << Slower},
	{"Burn", 0, 0, towers.MaxPoints, func(r *Row) *int { return &r.Burn }, built},
	{"Poison", 0, 0, towers.MaxPoints, func(r *Row) *int { return &r.Poison }, built},
	{"Acid", 0, 0, towers.MaxArmour, func(r *Row) *int { return &r.Acid }, built},
	{"Jam", 2, 0, slowest, func(r *Row) *int { return &r.Jam }, 1 << Jammer},
	{"Aura", 0, 0, 100, func(r *Row) *int { return &r.Aura }, 1 << Boss},
	{"Aura radius", 2, 0, longest, func(r *Row) *int { return &r.AuraRadius }, 1 << Boss},
	{"Percent", 0, 0, towers.MaxItemPercent, func(r *Row) *int { return &r.Percent }, carried},
}

func (s Stat) usedBy(c Class) bool { return s.classes&(1<<c) != 0 }

// Stats lists the numbers that a class uses, with their limits for it.
func (c Class) Stats() (stats []Stat) {
	for _, stat := range allStats[:] {
		if !stat.usedBy(c) {
			continue
		}
		if c == Boss && stat.Name == "Level" {
			stat.Max = towers.MaxBossLevel
		}
		stats = append(stats, stat)
	}
	return stats
}
