package plan

import "slices"

// effect is what one hit does to one defender, for each state that it may find it in.
// Equal effects are stored once, so they can be compared with ==.
type effect struct {
	id       int
	defender *defender
	results  []result // by state
}

type result struct {
	next state
	loss lossID // what the attacker suffers for it
}

// ruledOut is the result in a state to which a hit does not apply.
var ruledOut = result{next: -1}

// lossID stands for a score that attackers add, by being used, hurt or lost.
type lossID int32

const noLoss lossID = 0

// tables holds the effects and the losses of one problem.
type tables struct {
	effects map[uint64][]*effect // by hash
	count   int
	losses  []score
}

func newTables() *tables {
	return &tables{effects: map[uint64][]*effect{}, losses: []score{noLoss: {}}}
}

func (t *tables) lossID(loss score) lossID {
	id := slices.Index(t.losses, loss)
	if id < 0 {
		id, t.losses = len(t.losses), append(t.losses, loss)
	}
	return lossID(id)
}

// effect returns the effect with these results, and nil if it applies to no state.
func (t *tables) effect(d *defender, results []result) *effect {
	hash, applies := uint64(d.index), false
	for _, r := range results {
		hash = hash*oddMultiplier + uint64(r.next)<<16 + uint64(r.loss)
		applies = applies || r != ruledOut
	}
	if !applies {
		return nil
	}
	for _, known := range t.effects[hash] {
		if known.defender == d && slices.Equal(known.results, results) {
			return known
		}
	}
	t.count++
	e := &effect{t.count, d, results}
	t.effects[hash] = append(t.effects[hash], e)
	return e
}

// withLoss returns an effect that costs the attacker that much more.
func (t *tables) withLoss(e *effect, loss lossID) *effect {
	if loss == noLoss {
		return e
	}
	results := slices.Clone(e.results)
	for s, r := range results {
		if r != ruledOut {
			results[s].loss = t.sum(r.loss, loss)
		}
	}
	return t.effect(e.defender, results)
}

func (t *tables) sum(a, b lossID) lossID { return t.lossID(t.losses[a].plus(t.losses[b])) }

func (e *effect) alwaysRemoves() bool {
	return !slices.ContainsFunc(e.results, func(r result) bool { return r != ruledOut && e.defender.hp(r.next) > 0 })
}

// noResults returns the results of a hit that applies to no state, to be filled in.
func (d *defender) noResults() []result { return slices.Repeat([]result{ruledOut}, len(d.ends)) }

// combined returns the effects of two sets of hits that land one straight after the other,
// and whether they can.
func (t *tables) combined(first, then []*effect) (both []*effect, possible bool) {
	both = slices.Clone(first)
	for _, e := range then {
		if e == nil {
			return nil, false
		}
		i := slices.IndexFunc(both, func(earlier *effect) bool { return earlier.defender == e.defender })
		if i < 0 {
			both = append(both, e)
			continue
		}
		results := e.defender.noResults()
		for s, r := range both[i].results {
			if r != ruledOut && e.results[r.next] != ruledOut {
				results[s] = result{e.results[r.next].next, t.sum(r.loss, e.results[r.next].loss)}
			}
		}
		both[i] = t.effect(e.defender, results)
		if both[i] == nil {
			return nil, false
		}
	}
	return both, true
}
