package towers

import "fmt"

// Cause is a kind of [Problem].
type Cause string

// The causes. The comments name the fields of the Problem that each one sets.
const (
	MapSize       Cause = "map-size"     // Tile, as width and height
	CityOffMap    Cause = "city-off-map" // Tile
	PathMissing   Cause = "path-missing" // Index
	PathTooLong   Cause = "path-too-long"
	PathOffMap    Cause = "path-off-map" // Index, Tile
	PathGap       Cause = "path-gap"
	PathShort     Cause = "path-short"
	PathPastCity  Cause = "path-past-city"
	TowerOnPath   Cause = "tower-on-path"
	TowerOffMap   Cause = "tower-off-map" // Tile
	TowerOnCity   Cause = "tower-on-city"
	TileTaken     Cause = "tile-taken"
	TooManyTowers Cause = "too-many-towers"
	TooManyWaves  Cause = "too-many-waves"
	EmptySquad    Cause = "empty-squad"
	WaveFull      Cause = "wave-full" // Index
	BossNotAlone  Cause = "boss-not-alone"
	SecondBoss    Cause = "second-boss"
	TooManyItems  Cause = "too-many-items" // Holder, Max, and a tower's Tile
	WrongItem     Cause = "wrong-item"     // Holder, Name
	OutOfBounds   Cause = "out-of-bounds"  // Name, Stat, Min, Max
)

// Problem is the error for a set-up that breaks a rule.
type Problem struct {
	Cause      Cause
	Index      int // of the path or the wave
	Tile       Tile
	Holder     Holder
	Name, Stat string
	Min, Max   int
}

func (p Problem) Error() string {
	if p.Cause == OutOfBounds {
		return fmt.Sprintf("towers: %s of %s is not within %d to %d", p.Stat, p.Name, p.Min, p.Max)
	}
	return fmt.Sprintf("towers: %s (index %d, tile %d,%d)", p.Cause, p.Index, p.Tile.X, p.Tile.Y)
}

type bound struct {
	stat            string
	value, min, max int
}

func checkBounds(name string, bounds []bound) error {
	for _, b := range bounds {
		if b.value < b.min || b.value > b.max {
			return Problem{Cause: OutOfBounds, Name: name, Stat: b.stat, Min: b.min, Max: b.max}
		}
	}
	return nil
}

func length(stat string, l Length) bound   { return bound{stat, int(l), 0, int(MaxLength)} }
func duration(stat string, d Millis) bound { return bound{stat, int(d), 0, int(MaxDuration)} }

// Check returns a [Problem] if a stat is out of bounds.
func (t TowerType) Check() error {
	reload := duration("reload", t.Reload)
	if t.Kind != Slower {
		reload.min = MinReload
	}
	return checkBounds(t.Name, []bound{
		{"kind", int(t.Kind), 0, int(Slower)}, {"era", t.Era, 1, MaxEra}, {"level", t.Level, 1, MaxTowerLevel},
		{"health", t.Health, 1, MaxPoints}, length("range", t.Range),
		{"damage", t.Damage, 0, MaxPoints}, reload, {"pierce", t.Pierce, 0, 100},
		length("blast", t.Blast), length("pull", t.Pull), {"slow", t.Slow, 0, 100}, duration("freeze", t.Freeze),
		{"burn", t.Burn, 0, MaxPoints}, {"poison", t.Poison, 0, MaxPoints}, {"acid", t.Acid, 0, MaxArmour},
	})
}

// Check returns a [Problem] if a stat is out of bounds.
func (u UnitType) Check() error {
	return checkBounds(u.Name, []bound{
		{"role", int(u.Role), 0, int(Scout)}, {"cost", u.Cost, 0, MaxCost}, {"health", u.Health, 1, MaxPoints},
		length("speed", u.Speed), {"armour", u.Armour, 0, MaxArmour}, length("reach", u.Reach),
		{"tower damage", u.TowerDamage, 0, MaxPoints}, duration("jam", u.Jam),
	})
}

// Check returns a [Problem] if a stat is out of bounds.
func (b BossType) Check() error {
	return checkBounds(b.Name, []bound{
		{"level", b.Level, 1, MaxBossLevel}, {"health", b.Health, 1, MaxPoints}, length("speed", b.Speed),
		{"armour", b.Armour, 0, MaxArmour}, {"throw", b.Throw, 0, MaxPoints},
		{"throw interval", int(b.ThrowEvery), MinReload, int(MaxDuration)}, length("throw range", b.ThrowRange),
		{"aura", b.Aura, 0, 100}, length("aura radius", b.AuraRadius),
	})
}

// Check returns a [Problem] if the item is out of bounds, or useless to its holder.
func (i Item) Check() error {
	if !i.Works() {
		return Problem{Cause: WrongItem, Holder: i.Holder, Name: i.Name}
	}
	bounds := []bound{{"boost", int(i.Boost), 0, int(BossHunter)}, {"percent", i.Percent, 0, MaxItemPercent}}
	return checkBounds(i.Name, bounds)
}

func (a Assumptions) check() error {
	return checkBounds("assumptions", []bound{
		{"distance", int(a.Distance), 0, int(Diamond)}, {"tick", int(a.Tick), MinTick, MaxTick},
		{"time limit", int(a.TimeLimit), int(Second), int(MaxTimeLimit)}, duration("spacing", a.Spacing),
		duration("burn", a.BurnLasts), duration("poison", a.PoisonLasts), duration("acid", a.AcidLasts),
		duration("frost rest", a.FrostRest), duration("pull rest", a.PullRest),
		duration("jam immunity", a.JamImmunity), duration("jam recharge", a.JamRecharge),
		{"healing", a.HealPercent, 0, 100}, {"walker speed", int(a.WalkerSpeed), int(OneTile / 10), int(MaxLength)},
		{"walker armour", a.WalkerArmour, 0, MaxArmour},
	})
}

func (t Tower) check() error {
	if err := t.Type.Check(); err != nil {
		return err
	}
	if err := checkItems(t.Items, ForTower, TowerItemSlots(t.Type.Level), t.At); err != nil {
		return err
	}
	return checkBounds(t.Type.Name, []bound{{"aim", int(t.Aim), 0, int(BossFirst)}})
}

func (b Boss) check() error {
	if err := b.Type.Check(); err != nil {
		return err
	}
	slots, _ := BossItemSlots(b.Type.Level)
	return checkItems(b.Items, ForBoss, slots, Tile{})
}

func checkItems(items []Item, holder Holder, slots int, at Tile) error {
	if len(items) > slots {
		return Problem{Cause: TooManyItems, Holder: holder, Max: slots, Tile: at}
	}
	for _, item := range items {
		if item.Holder != holder {
			return Problem{Cause: WrongItem, Holder: holder, Name: item.Name}
		}
		if err := item.Check(); err != nil {
			return err
		}
	}
	return nil
}
