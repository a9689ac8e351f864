package plan

import (
	"math/rand/v2"
	"slices"

	"battlecalc/combat/polytopia"
)

// improver is a large neighbourhood search. Again and again, it takes back the strikes on a
// few defenders, and has the solver plan that part of the field anew.
type improver struct {
	replayer     replayer
	best         *incumbent
	participants []participant // in the whole field
	random       *rand.Rand
	queue        []int // the defenders that are yet to have a part built round them
}

// How many attackers a part has, without its helpers.
const fewestFreed, mostFreed = 6, 14

// improve runs until its meter is stopped.
func improve(r replayer, participants []participant, best *incumbent) {
	im := improver{replayer: r, best: best, participants: participants, random: rand.New(rand.NewPCG(1, 2))}
	best.offer(r.greedily(participants))
	for failures := 0; !r.meter.Stopped; failures++ {
		// Parts get larger while smaller ones fail.
		extra := min(failures/4, mostFreed-fewestFreed)
		if im.replan(im.choosePart(fewestFreed + im.random.IntN(extra+1))) {
			failures = 0
		}
	}
}

// replan reports whether it found a better plan, in which these attackers strike after all the others.
func (im *improver) replan(part []participant) (improved bool) {
	r, before := im.replayer, im.best.replay
	kept := slices.DeleteFunc(slices.Clone(before.plan.Actions), func(a polytopia.Action) bool {
		return slices.ContainsFunc(part, func(p participant) bool { return p.attacker == a.Actor })
	})
	rest := r.play(kept)
	p := newProblem(replayer{rest.played.After, r.goal, r.meter}, part, r.meter.Spent+partWork)
	if p == nil {
		return false
	}
	known := before.score.minus(rest.score)
	newSolver(p, func() score { return known }, func(actions []polytopia.Action, found score) {
		known = found
		improved = im.best.offer(r.play(slices.Concat(kept, actions))) || improved
	}).solve()
	return improved
}
