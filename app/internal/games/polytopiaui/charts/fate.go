package charts

import (
	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/combat/polytopia"
)

// fate is how one fight ends.
type fate uint8

const (
	kills fate = iota
	converts
	bothLive
	attackerDies
	bothDie
	attackerLost // to its own strike
	killsAndIsLost
	fateCount
)

// fates has how each is shown. The class gives a square its fill.
var fates = [fateCount]struct{ name, class, mark string }{
	kills:          {"Kills", "kills", "✓"},
	converts:       {"Converts", "converts", "C"},
	bothLive:       {"Both live", "both-live", ""},
	attackerDies:   {"Attacker dies", "attacker-dies", "✕"},
	bothDie:        {"Both die", "both-die", "✕"},
	attackerLost:   {"Attacker is lost", "attacker-lost", "–"},
	killsAndIsLost: {"Kills, and is lost", "both-die", "✓"},
}

func fateOf(res polytopia.Result) fate {
	switch {
	case res.Converted:
		return converts
	case present.Sacrificed(res):
		return say.Either(res.Killed(), killsAndIsLost, attackerLost)
	case res.Attacker.HP == 0:
		return say.Either(res.Killed(), bothDie, attackerDies)
	}
	return say.Either(res.Killed(), kills, bothLive)
}
