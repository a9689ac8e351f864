package units

import "battlecalc/combat/towers"

// TowersStat is one number of a [TowersRow], for tables and forms.
type TowersStat struct {
	Name     string
	Places   int // 2 for lengths and times, which are kept in hundredths
	Min, Max int
	Field    func(*TowersRow) *int
	classes  towersClasses
}

// towersClasses is a set of classes, a bit for each.
type towersClasses uint

const (
	towersArmed    towersClasses = 1<<TowersShooter | 1<<TowersSplash
	towersBuilt                  = towersArmed | 1<<TowersSlower
	towersTrained  towersClasses = 1<<TowersBoss - 1<<TowersFighter
	towersMarching               = towersTrained | 1<<TowersBoss
	towersCarried  towersClasses = 1<<TowersTowerItem | 1<<TowersSquadItem | 1<<TowersBossItem

	towersLongest = int(towers.MaxLength / 10)
	towersSlowest = int(towers.MaxDuration / 10)
)

var towersStats = [...]TowersStat{
	{"Level", 0, 1, towers.MaxTowerLevel, func(r *TowersRow) *int { return &r.Level }, towersBuilt | towersMarching},
	{"Era", 0, 1, towers.MaxEra, func(r *TowersRow) *int { return &r.Era }, towersBuilt},
	{"Cost", 0, 0, towers.MaxCost, func(r *TowersRow) *int { return &r.Cost }, towersTrained},
	{"Health", 0, 1, towers.MaxPoints, func(r *TowersRow) *int { return &r.Health }, towersBuilt | towersMarching},
	{"Armour", 0, 0, towers.MaxArmour, func(r *TowersRow) *int { return &r.Armour }, towersMarching},
	{"Speed", 2, 0, towersLongest, func(r *TowersRow) *int { return &r.Speed }, towersMarching},
	{"Range", 2, 0, towersLongest, func(r *TowersRow) *int { return &r.Range }, towersBuilt | 1<<TowersBreaker | 1<<TowersJammer | 1<<TowersBoss},
	{"Damage", 0, 0, towers.MaxPoints, func(r *TowersRow) *int { return &r.Damage }, towersArmed | 1<<TowersBreaker | 1<<TowersBoss},
	{"Reload", 2, towers.MinReload / 10, towersSlowest, func(r *TowersRow) *int { return &r.Reload }, towersArmed | 1<<TowersBoss},
	{"Pierce", 0, 0, 100, func(r *TowersRow) *int { return &r.Pierce }, towersArmed},
	{"Blast", 2, 0, towersLongest, func(r *TowersRow) *int { return &r.Blast }, 1 << TowersSplash},
	{"Pull", 2, 0, towersLongest, func(r *TowersRow) *int { return &r.Pull }, 1 << TowersSplash},
	{"Slow", 0, 0, 100, func(r *TowersRow) *int { return &r.Slow }, 1 << TowersSlower},
	{"Freeze", 2, 0, towersSlowest, func(r *TowersRow) *int { return &r.Freeze }, 1 << TowersSlower},
	{"Burn", 0, 0, towers.MaxPoints, func(r *TowersRow) *int { return &r.Burn }, towersBuilt},
	{"Poison", 0, 0, towers.MaxPoints, func(r *TowersRow) *int { return &r.Poison }, towersBuilt},
	{"Acid", 0, 0, towers.MaxArmour, func(r *TowersRow) *int { return &r.Acid }, towersBuilt},
	{"Jam", 2, 0, towersSlowest, func(r *TowersRow) *int { return &r.Jam }, 1 << TowersJammer},
	{"Aura", 0, 0, 100, func(r *TowersRow) *int { return &r.Aura }, 1 << TowersBoss},
	{"Aura radius", 2, 0, towersLongest, func(r *TowersRow) *int { return &r.AuraRadius }, 1 << TowersBoss},
	{"Percent", 0, 0, towers.MaxItemPercent, func(r *TowersRow) *int { return &r.Percent }, towersCarried},
}

func (s TowersStat) usedBy(c TowersClass) bool { return s.classes&(1<<c) != 0 }

// Stats lists the numbers that a class uses, with their limits for it.
func (c TowersClass) Stats() (stats []TowersStat) {
	for _, stat := range towersStats[:] {
		if !stat.usedBy(c) {
			continue
		}
		if c == TowersBoss && stat.Name == "Level" {
			stat.Max = towers.MaxBossLevel
		}
		stats = append(stats, stat)
	}
	return stats
}
