package foe

// A world is one case of a round, within which the defenders' HP are independent.
// Without Rogues a round is a single world. A Rogue's fate hangs on which of its
// allies live, so there the world splits into a case for each answer. That stays
// exact with a few thousand worlds at worst, where a joint table has millions of rows.
type world struct {
	chance    float64
	defenders [MaxArmy]defenderState
	// allyStands holds once an attacker that Rogues can copy is sure to outlive the
	// round, or where no Rogue needs to know.
	allyStands bool
}

type defenderState struct {
	hp    Distribution
	form  int  // the defender whose kind it has: itself, unless it was a Rogue
	spent bool // if alive, it has retaliated
}

// round adds up the worlds of a Battle.
type round struct {
	*Battle
	lastAllyStep                     int // attacking Rogues have an ally at least until this strike
	clashes                          [MaxArmy][MaxArmy]*clash
	attackerHP, defenderHP, targetHP [MaxArmy]Distribution
}

func newRound(b *Battle) *round {
	r := &round{Battle: b, lastAllyStep: -1}
	for i, attacker := range b.Attackers {
		step := 0
		for step < len(b.Strikes) && b.Strikes[step].Attacker != i {
			step++
		}
		if step == len(b.Strikes) {
			r.attackerHP[i] = certain(attacker.HP)
		}
		if !attacker.Unit.Rogue {
			r.lastAllyStep = max(r.lastAllyStep, step)
		}
	}
	return r
}

func (r *round) start() world {
	w := world{chance: 1, allyStands: r.lastAllyStep >= len(r.Strikes)-1}
	for i, defender := range r.Defenders {
		w.defenders[i] = defenderState{hp: certain(defender.HP), form: i}
	}
	return w
}

func (r *round) play(step int, w world) {
	if step == len(r.Strikes) {
		for i := range r.Defenders {
			r.defenderHP[i].addHP(&w.defenders[i].hp, w.chance)
		}
		return
	}
	if r.Defenders[w.defenders[r.Strikes[step].Defender].form].Unit.Rogue {
		r.strikeRogue(step, &w)
	} else {
		r.strike(step, &w)
	}
}

// resume goes on in the part of w where the strike's target has this HP, whose
// chances need not add up to 1.
func (r *round) resume(step int, w *world, hp Distribution) {
	share := hp.normalise()
	if share == 0 {
		return
	}
	next := *w
	next.chance *= share
	next.defenders[r.Strikes[step].Defender].hp = hp
	r.targetHP[step].addHP(&hp, next.chance)
	r.play(step+1, next)
}

func (r *round) strike(step int, w *world) {
	s := r.Strikes[step]
	attacker, target := &r.Attackers[s.Attacker], &w.defenders[s.Defender]
	if r.clashes[step][target.form] == nil {
		r.clashes[step][target.form] = r.clash(s, target.form)
	}
	c := r.clashes[step][target.form]
	answers := c.provokes && !target.spent
	target.spent = target.spent || c.provokes

	// The target's HP is split by whether the attacker ends as a unit that Rogues can copy.
	var copyable, other Distribution
	left, attackerHP := target.hp.after(&c.damage), &r.attackerHP[s.Attacker]
	for hp, chance := range left[:MoraleHP+1] {
		switch answered := answers && hp > 0; {
		case chance == 0:
		case answered && !attacker.Unit.Rogue:
			attackerHP.addHP(c.answered(hp), w.chance*chance)
			death := c.answered(hp).Death()
			copyable[hp], other[hp] = chance*(1-death), chance*death
		case answered && !w.allyStands && step > r.lastAllyStep:
			attackerHP[0] += w.chance * chance
			other[hp] = chance
		case !answered && attacker.Unit.Rogue:
			attackerHP[attacker.HP] += w.chance * chance
			other[hp] = chance
		default: // an ordinary unit left alone, or a Rogue that changes
			attackerHP[attacker.HP] += w.chance * chance
			copyable[hp] = chance
		}
	}
	if w.allyStands {
		r.resume(step, w, left)
		return
	}
	r.resume(step, w, other)
	w.allyStands = true
	r.resume(step, w, copyable)
}

func (r *round) strikeRogue(step int, w *world) {
	s := r.Strikes[step]
	rogue := &w.defenders[s.Defender]
	var copies [MaxArmy]float64 // living allies of each kind
	allies := 0.0
	for i := range r.Defenders {
		ally := &w.defenders[i]
		if r.Defenders[ally.form].Unit.Rogue || ally.hp.Max() == 0 {
			continue
		}
		if ally.hp[0] > 0 {
			r.splitOnDeath(step, w, i)
			return
		}
		copies[ally.form]++
		allies++
	}
	attacker := &r.Attackers[s.Attacker]
	r.attackerHP[s.Attacker][attacker.HP] += w.chance
	w.allyStands = w.allyStands || !attacker.Unit.Rogue
	if allies == 0 {
		r.resume(step, w, certain(0))
		return
	}
	for form, count := range copies {
		if count > 0 {
			var hp Distribution
			hp.addHP(&rogue.hp, count/allies)
			rogue.form = form
			r.resume(step, w, hp)
		}
	}
}

// splitOnDeath tries the strike again with one defender dead, and with it alive.
func (r *round) splitOnDeath(step int, w *world, defender int) {
	hp := &w.defenders[defender].hp
	dead := *w
	dead.chance *= hp[0]
	dead.defenders[defender].hp = certain(0)
	r.strikeRogue(step, &dead)

	hp[0] = 0
	w.chance *= hp.normalise()
	r.strikeRogue(step, w)
}
