package tyriansui

import (
	"time"

	"battlecalc/combat/tyrians"
)

var engines = [...]tyrians.Engine{tyrians.Ram, tyrians.Catapult}

// analysis is all that the engine says about a battle.
type analysis struct {
	err    error // the battle cannot be fought, and the rest is empty
	report tyrians.Report
	sweep  tyrians.LuckSweep
	took   time.Duration

	// The rest waits for solve.
	waves   tyrians.Campaign
	least   [2]leastArmy // by side
	engines [len(engines)]leastEngines
}

type leastArmy struct {
	army  tyrians.Army
	found bool
}

// leastEngines counts are -1 where no number is enough.
type leastEngines struct{ atSetLuck, atWorstLuck int }

func analyse(s state) analysis {
	started := time.Now()
	var a analysis
	w, b := s.world, s.battle
	if a.report, a.err = w.Fight(b); a.err != nil {
		return a
	}
	a.sweep, _ = w.SweepLuck(b) // it fails only where Fight does
	a.took = time.Since(started)
	return a
}

// solve adds what only the panels below the form show.
func (a *analysis) solve(s state) {
	started := time.Now()
	w, b := s.world, s.battle
	// The battle is valid, so the only error left is a solver's "out of reach".
	a.waves, _ = w.Waves(b)
	army, err := w.SmallestAttack(b)
	a.least[attacker] = leastArmy{army, err == nil}
	army, err = w.LeastDefence(b)
	a.least[defender] = leastArmy{army, err == nil}
	for i, engine := range engines {
		at := func(luck tyrians.Permille) int {
			b.Luck = luck
			count, err := w.LeastEngines(b, engine, s.goals[i])
			if err != nil {
				return -1
			}
			return count
		}
		a.engines[i] = leastEngines{at(s.battle.Luck), at(-tyrians.MaxLuck)}
	}
	a.took += time.Since(started)
}
