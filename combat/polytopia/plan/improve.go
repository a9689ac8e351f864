package plan

import (
	"math/rand/v2"
	"slices"

	"battlecalc/combat/polytopia"
)

// improver is a large neighbourhood search. Again and again, it takes back the strikes on a
// few defenders, and plans that part of the field anew: greedily, or with the solver.
type improver struct {
	replayer     replayer
	best         *incumbent
	participants []participant // in the whole field
	random       *rand.Rand
	queue        []int // the defenders that are yet to have a part built round them
}

// How many attackers a part has.
const fewestFreed, mostFreed = 6, 14

// improve runs until its meter is stopped.
func improve(r replayer, participants []participant, best *incumbent) {
	im := improver{replayer: r, best: best, participants: participants, random: rand.New(rand.NewPCG(1, 2))}
	best.offer(im.greedily(nil))
	for failures := 0; !r.meter.Stopped; failures++ {
		// One more kill can take more attackers than a part has.
		best.offer(im.greedily(im.ruined()))
		best.offer(im.greedily(im.ruined()))
		// Parts get larger while smaller ones fail.
		extra := min(failures/4, mostFreed-fewestFreed)
		improved := im.replan(im.choosePart(fewestFreed + im.random.IntN(extra+1)))
		if improved {
			failures = 0
		}
	}
}

// replan reports whether it found a better plan.
func (im *improver) replan(chosen part) (improved bool) {
	r, before := im.replayer, im.best.replay
	rest := r.play(chosen.kept)
	var participants []participant
	for _, a := range chosen.freed {
		c := &rest.played.After.Attackers[a]
		c.Kills = min(c.Kills, r.field.Attackers[a].Kills) // or the part would count on a promotion earned in the turn
		if c.Ready() {
			participants = append(participants, participant{a, union(chosen.targets, aimsIn(before.plan.Actions, a))})
		}
	}
	p := newProblem(replayer{rest.played.After, r.goal, r.meter}, participants, r.meter.Spent+partWork)
	if p == nil {
		return false
	}
	known := before.score.minus(rest.score)
	newSolver(p, func() score { return known }, func(actions []polytopia.Action, found score) {
		known = found
		improved = im.best.offer(r.play(slices.Concat(rest.plan.Actions, actions))) || improved
	}).solve()
	return improved
}
