package plan

import (
	"battlecalc/combat/internal/work"
	"battlecalc/combat/polytopia"
)

// Adopt returns the other plan for a field if it serves the goal better, and otherwise its own.
// Until a plan is proven, the search for another goal may well have come upon a better one.
func (g Goal) Adopt(f polytopia.Field, own, other Plan) Plan {
	r := replayer{f.Settled(), g, work.NewMeter(work.Unlimited, nil)}
	rival := r.play(other.Actions)
	if !rival.valid || !rival.score.beats(r.play(own.Actions).score) {
		return own
	}
	return r.tidy(rival).plan
}
