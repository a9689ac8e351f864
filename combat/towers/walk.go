package towers

// NewWalk sends the reference walker down path 0 or 1. It cannot die and harms
// nothing, and the [Result.Damage] that it takes is the path's defence points.
func NewWalk(f Field, path int, a Assumptions) (*Battle, error) {
	walker := UnitType{Health: 1, Speed: a.WalkerSpeed, Armour: a.WalkerArmour}
	if err := a.check(); err != nil {
		return nil, err
	}
	squad := Squad{Waves: []Wave{{Units: []UnitType{walker}}}, Path: path}
	b, err := NewBattle(Setup{Field: f, Squad: squad, Assumptions: a})
	if err != nil {
		return nil, err
	}
	const deathless = 1 << 62
	b.units[0].health, b.units[0].fullHealth = deathless, deathless
	return b, nil
}
