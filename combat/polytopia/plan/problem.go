package plan

import (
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

	defenders   []*defender // in the order of the sweep
	twins       []*twins
	independent []*twins
	linkedTwins []*twins
	linked      []linkedAttacker
	nodes       []node
	precedence  precedence
	prices      int   // how many a bound has
	spans       score // the most by which two plans can differ in each digit
}

// participant is an attacker that takes part in a problem, and the defenders that it may aim at.
type participant struct {
	attacker int
	targets  []int
}

// newProblem returns nil if the field is too large to be put into tables, or not by the deadline.
func newProblem(from replayer, participants []participant, deadline int) *problem {
	p := &problem{
		field: from.field, goal: from.goal, meter: from.meter, deadline: deadline,
		tables: newTables(), byIndex: make([]*defender, len(from.field.Defenders)), nodes: endNodes(),
	}
	for _, r := range participants {
		p.conditions |= mayLeave(&p.field.Attackers[r.attacker])
	}
	p.addLastStrikeDemand()
	complete := p.addAttackers(participants)
	if !complete {
		return nil
	}
	p.orderDefenders()
	for _, t := range p.twins {
		t.offers = make([][]*offer, len(p.defenders))
		strikes := t.independentStrikes()
		if strikes > 0 {
			p.addIndependent(t, strikes)
		} else {
			p.addLinked(t)
		}
		t.turns = nil
		if len(p.precedence) > mostSteps || p.overdue() {
			return nil
		}
	}
	for _, d := range p.defenders {
		d.addEdges(p.twins)
		p.meter.Spend(lookWork*len(d.edges) + d.position)
		i := slices.IndexFunc(p.defenders[:d.position], d.isLike)
		if i >= 0 {
			d.like = p.defenders[i]
		}
	}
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

func (p *problem) addAttackers(participants []participant) (complete bool) {
	reaches := p.reachesByAttacker()
	alone := p.field
	alone.Attackers, alone.Defenders = make([]polytopia.Card, 1), slices.Clone(p.field.Defenders)
	var firsts []participant // by twins
	for _, r := range participants {
		card := p.field.Attackers[r.attacker]
		p.meter.Spend(len(firsts))
		i := slices.IndexFunc(firsts, func(other participant) bool {
			return p.field.Attackers[other.attacker] == card && slices.Equal(other.targets, r.targets) &&
				slices.Equal(reaches[other.attacker], reaches[r.attacker])
		})
		if i >= 0 {
			p.twins[i].members = append(p.twins[i].members, r.attacker)
			continue
		}
		alone.Reaches = reaches[r.attacker]
		o := observer{problem: p, start: card, targets: r.targets, field: alone, known: map[polytopia.Card][]move{}}
		turns, complete := listTurns(&o)
		if !complete {
			return false
		}
		firsts, p.twins = append(firsts, r), append(p.twins, &twins{members: []int{r.attacker}, turns: turns})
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
	for _, t := range p.twins {
		for _, a := range t.members {
			p.spans = p.spans.plus(p.goal.attackerScore(p.field.Attackers[a], 0, true))
		}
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
