package plan

import (
	"math/bits"
	"slices"

	"battlecalc/combat/internal/work"
	"battlecalc/combat/polytopia"
)

// problem is a field, or a part of one, as tables. Its scores are counted from that of doing nothing.
type problem struct {
	field    polytopia.Field
	goal     Goal
	meter    *work.Meter
	deadline int

	tables     *tables
	conditions condition   // those that its attackers can cause
	byIndex    []*defender // nil for those that no one can touch
	lastStrike *effect     // meets the demand of the attackers that strike last

	attackers  []attacker
	defenders  []*defender // in the order of the sweep
	nodes      []node
	precedence precedence
	prices     int   // how many a bound has
	spans      score // the most by which two plans can differ in each digit
}

// attacker is an attacker as the search sees it.
type attacker struct {
	index      int // on the field
	turns      []turn
	root       nodeID
	twin       int // the last before it that has the same turns, or -1
	firstEvent int
}

// role lets an attacker take part in a problem, aiming at these defenders.
type role struct {
	attacker int
	targets  []int
}

// newProblem returns nil if the field is too large to be put into tables, or not by the deadline.
func newProblem(r referee, roles []role, deadline int) *problem {
	p := &problem{
		field: r.field, goal: r.goal, meter: r.meter, deadline: deadline,
		tables: newTables(), byIndex: make([]*defender, len(r.field.Defenders)), nodes: endNodes(),
	}
	for _, role := range roles {
		p.conditions |= mayLeave(&p.field.Attackers[role.attacker])
	}
	p.addLastStrikeDemand()
	if !p.addAttackers(roles) {
		return nil
	}
	p.orderDefenders()
	for a := range p.attackers {
		p.addTurns(a)
		if len(p.precedence) > mostSteps || p.overdue() {
			return nil
		}
	}
	p.addEdges()
	p.measureSpans()
	if !p.costsFit() {
		return nil
	}
	return p
}

func (p *problem) overdue() bool { return p.meter.Past(p.deadline) }

// defender returns the defender at an index of the field, and adds it if it is new.
func (p *problem) defender(index int) *defender {
	if p.byIndex[index] == nil {
		d := newDefender(index, p.field.Defenders[index], p.conditions, p.goal)
		p.byIndex[index], p.defenders = d, append(p.defenders, d)
	}
	return p.byIndex[index]
}

func (p *problem) addLastStrikeDemand() {
	if p.conditions&sealed == 0 {
		return
	}
	demands := 0
	for _, c := range p.field.Attackers {
		demands += count(wantsLastStrike(c))
	}
	d := newLastStrikeDemand(demands)
	p.defenders = append(p.defenders, d)
	p.lastStrike = p.tables.effect(d, []result{ruledOut, {next: 0}})
}

func (p *problem) addAttackers(roles []role) (complete bool) {
	reaches := p.reachesByAttacker()
	alone := p.field
	alone.Attackers, alone.Defenders = make([]polytopia.Card, 1), slices.Clone(p.field.Defenders)
	for i, r := range roles {
		a, card := attacker{index: r.attacker, twin: i - 1}, p.field.Attackers[r.attacker]
		for ; a.twin >= 0; a.twin-- {
			other := roles[a.twin]
			if p.field.Attackers[other.attacker] == card && slices.Equal(other.targets, r.targets) &&
				slices.Equal(reaches[other.attacker], reaches[r.attacker]) {
				break
			}
		}
		if a.twin >= 0 {
			a.turns = p.attackers[a.twin].turns
		} else {
			alone.Reaches = reaches[r.attacker]
			o := observer{problem: p, start: card, targets: r.targets, field: alone, known: map[polytopia.Card][]move{}}
			a.turns, complete = listTurns(&o)
			if !complete {
				return false
			}
		}
		p.attackers = append(p.attackers, a)
	}
	return true
}

// reachesByAttacker returns each attacker's reaches, as if it were the first.
func (p *problem) reachesByAttacker() [][]polytopia.Reach {
	p.meter.Spend(len(p.field.Reaches))
	reaches := make([][]polytopia.Reach, len(p.field.Attackers))
	for _, r := range p.field.Reaches {
		reaches[r.Attacker] = append(reaches[r.Attacker], polytopia.Reach{Defender: r.Defender, Distance: r.Distance})
	}
	return reaches
}

// addTurns gives an attacker its diagram, its prices and its events.
func (p *problem) addTurns(index int) {
	a := &p.attackers[index]
	if a.twin >= 0 {
		a.root = p.attackers[a.twin].root
	} else {
		first := len(p.nodes)
		a.root = p.addDiagram(a.turns)
		p.addPrices(p.nodes[first:])
	}
	a.turns, a.firstEvent = nil, len(p.precedence)
	p.precedence = p.precedence.withAttacker(bits.Len64(uint64(p.nodes[a.root].steps)))
}

// addPrices gives each effect in a diagram a price. One does for all, if the attacker
// only has to choose where to strike.
func (p *problem) addPrices(diagram []node) {
	interchangeable := !slices.ContainsFunc(diagram, func(n node) bool { return n.hit.timing != anyTime || !n.hit.aimed })
	prices := map[*effect]int32{}
	for i := range diagram {
		key := diagram[i].hit.effect
		if interchangeable {
			key = nil
		}
		if _, known := prices[key]; !known {
			prices[key] = int32(p.prices)
			p.prices++
		}
		diagram[i].price = prices[key]
	}
}

// edge is a hit that takes a defender from one state to a lower one.
type edge struct {
	from, to state
	loss     lossID
	price    int32
}

// addEdges lists the hits on each defender, in the states that hits can bring it to.
func (p *problem) addEdges() {
	type offer struct {
		effect *effect
		price  int32
	}
	offers, listed := make([][]offer, len(p.defenders)), map[offer]bool{}
	for _, n := range p.nodes[firstNode:] {
		o := offer{n.hit.effect, n.price}
		if !listed[o] {
			listed[o], offers[n.position] = true, append(offers[n.position], o)
		}
	}
	for _, d := range p.defenders {
		p.meter.Spend(len(d.ends) * len(offers[d.position]))
		reached := make([]bool, len(d.ends))
		reached[d.start] = true
		for s := d.start; s >= 0; s-- {
			if !reached[s] {
				continue
			}
			for _, o := range offers[d.position] {
				r := o.effect.results[s]
				if r != ruledOut && r.next != s {
					reached[r.next], d.edges = true, append(d.edges, edge{s, r.next, r.loss, o.price})
				}
			}
		}
		slices.Reverse(d.edges)
	}
}

func (p *problem) measureSpans() {
	for _, d := range p.defenders {
		var least, most score
		for _, end := range d.ends {
			for i, digit := range end {
				least[i], most[i] = min(least[i], digit), max(most[i], digit)
			}
		}
		p.spans = p.spans.plus(most.minus(least))
	}
	for _, a := range p.attackers {
		p.spans = p.spans.plus(p.goal.attackerScore(p.field.Attackers[a.index], 0, true))
	}
}

// costsFit reports whether a whole score can be written as one cost.
func (p *problem) costsFit() bool {
	room := mostCost
	for _, span := range p.spans {
		room /= cost(span + 1)
	}
	return room > 0
}

// placeValues returns the weights under which costs rank as scores do, up to one digit.
func (p *problem) placeValues(last int) weights {
	var w weights
	for digit, value := last, cost(1); digit >= 0; digit-- {
		w[digit] = value
		value *= cost(p.spans[digit] + 1)
	}
	return w
}
