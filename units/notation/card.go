package notation

import (
	"battlecalc/combat/polytopia"
	"battlecalc/units/polytopiaunits"
)

// unit returns the fresh unit that a phrase names, aboard its ship if it names two.
func (p *phrase) unit(words []string) (polytopia.Unit, error) {
	if len(p.kinds) == 1 {
		return polytopiaunits.Unit(p.rules, p.kinds[0]), nil
	}
	passenger, ship := p.kinds[0], p.kinds[1]
	if passenger.Skills.Has(polytopia.Carry) {
		passenger, ship = ship, passenger
	}
	switch {
	case len(p.kinds) > 2 || !ship.Skills.Has(polytopia.Carry) || passenger.Skills.Has(polytopia.Carry):
		both := p.kinds[0].Name + " and " + p.kinds[len(p.kinds)-1].Name
		return polytopia.Unit{}, problem("“%s” names both %s: is a comma missing?", quoted(words...), both)
	case !ship.TakesAnyPassenger() && ship.OnlyCarries != passenger.Name:
		const message = "%s: it carries a %s, never a %s."
		return polytopia.Unit{}, problem(message, ship.Name, ship.OnlyCarries, passenger.Name)
	}
	return passenger.Unit().Aboard(ship), nil
}

// condition gives a fresh unit the phrase's rank, HP and marks.
func (p *phrase) condition(u polytopia.Unit) (polytopia.Unit, error) {
	switch {
	case p.has(veteran) && !u.CanBeVeteran():
		return u, problem("“%s” does not fit, as it cannot be a veteran.", quoted(p.typed[veteran]))
	case p.has(poisoned) && !p.rules.Traits().Poison:
		return u, problem("“%s” does not fit, as the %v rules have no poison.", quoted(p.typed[poisoned]), p.rules)
	case len(p.numbers) > 1:
		first, second := quoted(p.numbers[0].typed), quoted(p.numbers[1].typed)
		return u, problem("“%s” and “%s” cannot both be its HP. To count units, write “3x”.", first, second)
	case len(p.numbers) == 1 && p.has(unknownHP):
		return u, problem("“?” stands in place of its HP, so “%s” is one too many.", quoted(p.numbers[0].typed))
	}
	u = u.AsVeteran(p.has(veteran))
	if len(p.numbers) == 1 {
		var err error
		if u, err = wounded(u, p.numbers[0]); err != nil {
			return u, err
		}
	}
	switch {
	case p.has(wall):
		u.Bonus = polytopia.Wall
	case p.has(defenceBonus):
		u.Bonus = polytopia.DefenceBonus
	}
	u.Poisoned, u.Boosted, u.Frozen, u.AtHome = p.has(poisoned), p.has(boosted), p.has(frozen), p.has(atHome)
	return u, nil
}

func wounded(u polytopia.Unit, n number) (polytopia.Unit, error) {
	hp := n.number()
	if hp > u.MaxHP || n.outOf.isNumber() && n.outOf.number() > u.MaxHP {
		u = u.AsVeteran(true)
	}
	switch {
	case hp == 0:
		return u, problem("“%s” is no HP for a living unit.", quoted(n.typed))
	case hp > u.MaxHP && u.Passenger != nil:
		const message = "“%s” is more than the %d HP that its passenger, a %s, can have."
		return u, problem(message, quoted(n.typed), u.MaxHP, u.Passenger.Name)
	case hp > u.MaxHP:
		return u, problem("“%s” is more than the %d HP that it can have.", quoted(n.typed), u.MaxHP)
	case n.outOf.isNumber() && n.outOf.number() != u.MaxHP:
		return u, problem("“%s” does not fit its max HP, which is %d.", quoted(n.outOf.typed), u.MaxHP)
	}
	u.HP = hp
	return u, nil
}

var styles = [...]struct {
	modifier modifier
	style    polytopia.Style
	word     string
	needs    string
}{
	{indirect, polytopia.IndirectOnly, "s", "has no splash or stomp"},
	{explodes, polytopia.ExplodeOnly, "x", "cannot explode"},
	{explodesLater, polytopia.ExplodeLater, "ax", "cannot both attack and explode"},
	{explodesAtOnce, polytopia.ExplodeAtOnce, "axi", "cannot both attack and explode"},
}

func (p *phrase) orders(side polytopia.Side, u polytopia.Unit) (o polytopia.Orders, err error) {
	for _, s := range styles {
		switch typed := quoted(p.typed[s.modifier]); {
		case typed == "":
		case side == polytopia.Defenders:
			return o, problem("“%s” is for attackers, and this unit defends.", typed)
		case !s.style.Fits(u):
			return o, problem("“%s” does not fit, as it %s.", typed, s.needs)
		case o.Style != polytopia.AnyStyle:
			return o, problem("“%s” is a second way to strike.", typed)
		default:
			o.Style = s.style
		}
	}
	switch {
	case p.has(retaliation) && p.has(noRetaliation):
		forced, forbidden := quoted(p.typed[retaliation]), quoted(p.typed[noRetaliation])
		return o, problem("“%s” and “%s” contradict each other.", forced, forbidden)
	case p.has(retaliation):
		o.Retaliation = polytopia.Always
	case p.has(noRetaliation):
		o.Retaliation = polytopia.Never
	}
	if o.StrikesLast = p.has(strikesLast); o.StrikesLast && side == polytopia.Defenders {
		return o, problem("“%s” is for attackers, and this unit defends.", quoted(p.typed[strikesLast]))
	}
	switch {
	case len(p.demands) == 0:
	case side == polytopia.Attackers:
		return o, problem("a target HP such as “t12” is for defenders, and this unit attacks.")
	case len(p.demands) > 1:
		return o, problem("it has two target HP values.")
	case p.demands[0].HP > polytopia.MaxHP:
		return o, problem("its target HP is above %d.", polytopia.MaxHP)
	default:
		o.Demand = p.demands[0]
	}
	return o, nil
}
