package towers_test

import (
	"testing"

	. "battlecalc/combat/towers"
)

func TestAdvanceTakesFewerTicksAtOnceWhereTicksAreCostly(t *testing.T) {
	rapidFire := with(mortar, func(t *TowerType) { t.Range, t.Reload, t.Damage = MaxLength, MinReload, 1 })
	var battery []Tower
	for i := range 60 {
		battery = append(battery, at(i%20, i/20, rapidFire))
	}
	tough := with(soldier, func(u *UnitType) { u.Health = MaxPoints })
	calls := func(s Setup) (n int) {
		b, err := NewBattle(s)
		if err != nil {
			t.Fatal(err)
		}
		for b.Advance(10 * Second) {
			n++
		}
		same(t, "it stops at the moment", b.Now(), 10*Second)
		for b.Advance(MaxTimeLimit) {
		}
		want, _ := Simulate(s)
		same(t, "the result", b.Result(), want)
		return n
	}
	six := wave(tough, tough, tough, tough, tough, tough)
	if quiet, busy := calls(setup(nil, six)), calls(setup(battery, six)); quiet > 0 || busy < 10 {
		t.Errorf("%d pauses with no towers, and %d with 60", quiet, busy)
	}
}

func TestABossThatRunsOutOfTimeHasNotFallen(t *testing.T) {
	s := setup(nil, Wave{Boss: true})
	s.Squad.Boss.Type = with(bear, func(b *BossType) { b.Speed = 1 })
	r, err := Simulate(s)
	if err != nil || r.Ending != OutOfTime || r.Raid.BossArrived || r.Raid.BossFell() {
		t.Errorf("got %+v, %v", r.Raid, err)
	}
}
