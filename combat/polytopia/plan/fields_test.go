package plan_test

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"battlecalc/combat/polytopia"
	"battlecalc/units/fieldtest"
	"battlecalc/units/notation"
	"battlecalc/units/polytopiaunits"
)

var (
	attackingSkills = []polytopia.Skills{
		polytopia.Persist, polytopia.DoubleAttack, polytopia.Splash, polytopia.HarmlessSplash, polytopia.Stomp,
		polytopia.Explode, polytopia.Tentacles, polytopia.Poison, polytopia.Freeze, polytopia.Convert,
		polytopia.Infiltrate, polytopia.Surprise, polytopia.Carry,
	}
	defendingSkills = []polytopia.Skills{
		polytopia.Tentacles, polytopia.Poison, polytopia.Wild, polytopia.Stiff, polytopia.Fortify,
	}
)

// dice makes fields from a seed.
type dice struct{ *rand.Rand }

func newDice(seed int) dice { return dice{rand.New(rand.NewPCG(uint64(seed), 4))} }

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

// unit returns any unit, with one of the skills if the rules have such a unit.
func (d dice) unit(rules polytopia.Rules, skills polytopia.Skills) polytopia.Unit {
	kinds := polytopiaunits.Kinds(rules)
	unskilled := func(k *polytopia.Kind) bool { return !k.Skills.Has(skills) }
	if skilled := slices.DeleteFunc(slices.Clone(kinds), unskilled); len(skilled) > 0 {
		kinds = skilled
	}
	u := polytopiaunits.Unit(rules, kinds[d.IntN(len(kinds))]).AsVeteran(d.oneIn(5))
	if d.oneIn(12) {
		u.Attack, u.Defence = polytopia.Tenths(5*d.IntN(12)), polytopia.Tenths(5*d.IntN(12))
	}
	if !d.oneIn(3) {
		u.HP = 1 + d.IntN(u.MaxHP)
	}
	if d.oneIn(2) {
		u.Bonus = polytopia.Bonus(d.IntN(3))
	}
	u.Poisoned, u.Frozen, u.Boosted = rules.Traits().Poison && d.oneIn(8), d.oneIn(20), d.oneIn(15)
	return u
}

func (d dice) attacker(rules polytopia.Rules, theme polytopia.Skills, orders bool) polytopia.Card {
	skills := [...]polytopia.Skills{0, theme, attackingSkills[d.IntN(len(attackingSkills))]}
	c := polytopia.Card{Unit: d.unit(rules, skills[d.IntN(len(skills))])}
	if skills[1] == polytopia.Explode && c.Has(polytopia.Explode) && d.oneIn(2) {
		c.Unit = polytopiaunits.Kind(rules, "Doomux").Unit()
	}
	if style := polytopia.Style(d.IntN(5)); style.Fits(c.Unit) {
		c.Style = style
	}
	if d.oneIn(5) {
		c.Retaliation = polytopia.Retaliation(d.IntN(4))
	}
	if c.Has(polytopia.Promotable) && !c.Veteran && d.oneIn(3) {
		c.Kills = 2 + d.IntN(2)
	}
	c.StrikesLast = orders && d.oneIn(4)
	return c
}

func (d dice) defender(rules polytopia.Rules, orders bool) polytopia.Card {
	var skills polytopia.Skills
	if d.oneIn(3) {
		skills = defendingSkills[d.IntN(len(defendingSkills))]
	}
	c := polytopia.Card{Unit: d.unit(rules, skills)}
	if orders && d.oneIn(2) {
		c.Demand = [...]polytopia.Demand{
			polytopia.MustDie, {Kind: polytopia.ExactlyHP, HP: d.IntN(c.HP + 2)},
			{Kind: polytopia.BelowHP, HP: d.IntN(c.HP + 2)},
		}[d.IntN(3)]
	}
	return c
}

// wildField returns a field with anything on it: any skill, order or map, twins, and a turn under way.
func (d dice) wildField(attackers, defenders int) polytopia.Field {
	f := polytopia.Field{Rules: fieldtest.Rules124}
	if d.oneIn(4) {
		f.Rules = polytopia.Rules2019
	}
	if d.oneIn(8) {
		f.RangedRetaliation = polytopia.Retaliation(d.IntN(4))
	}
	theme := attackingSkills[d.IntN(len(attackingSkills))]
	if d.oneIn(3) {
		theme = [...]polytopia.Skills{polytopia.Persist, polytopia.Explode}[d.IntN(2)]
	}
	last, demands, reach, crowding := d.oneIn(4), d.oneIn(3), d.oneIn(3), d.IntN(4)
	orTwin := func(cards []polytopia.Card, c polytopia.Card) []polytopia.Card {
		if len(cards) > 0 && d.oneIn(6) {
			c = cards[d.IntN(len(cards))]
		}
		return append(cards, c)
	}
	for range attackers {
		f.Attackers = orTwin(f.Attackers, d.attacker(f.Rules, theme, last))
	}
	for range defenders {
		f.Defenders = orTwin(f.Defenders, d.defender(f.Rules, demands))
	}
	for a := range attackers {
		for target := range defenders {
			if reach && d.oneIn(3) {
				distance := [...]polytopia.Distance{-2, -2, -1, 1, 2}[d.IntN(5)]
				f.Reaches = append(f.Reaches, polytopia.Reach{Attacker: a, Defender: target, Distance: distance})
			}
		}
	}
	for target := range defenders {
		for other := target + 1; other < min(defenders, target+4); other++ {
			if d.IntN(3) < crowding {
				f.Neighbours = append(f.Neighbours, polytopia.Pair{target, other})
			}
		}
	}
	for d.oneIn(4) {
		if actions := f.Actions()[1:]; len(actions) > 0 {
			if next, _, _ := f.Step(actions[d.IntN(len(actions))]); len(next.Attackers) == attackers {
				f = next
			}
		}
	}
	return f
}

// crowdedField returns a field on which many strikes have to do with their target's neighbours.
func (d dice) crowdedField(attackers, defenders int) polytopia.Field {
	f := polytopia.Field{Rules: fieldtest.Rules124}
	named := func(names ...string) polytopia.Card { return d.wounded(names[d.IntN(len(names))]) }
	for range attackers {
		c := named("Gaami", "Gaami", "Juggernaut", "Jelly", "Knight", "Boomchi", "Swordsman")
		if d.oneIn(3) {
			c = named("Doomux")
		}
		if style := polytopia.Style(d.IntN(5)); style.Fits(c.Unit) {
			c.Style = style
		}
		c.StrikesLast = d.oneIn(12)
		f.Attackers = append(f.Attackers, c)
	}
	for i := range defenders {
		c := named("Jelly", "Warrior", "Archer", "Defender", "Giant")
		c.HP = 1 + d.IntN(c.HP/(1+d.IntN(3)))
		f.Defenders = append(f.Defenders, c)
		for other := range i {
			f = f.WithNeighbours(other, i, other == i-1 || d.oneIn(3))
		}
	}
	// An exploder that reaches only the first defender often kills it, and then blasts those behind.
	for a, c := range f.Attackers {
		for behind := 1; behind < defenders && c.Has(polytopia.Explode) && a%2 == 0; behind++ {
			f = f.WithReach(polytopia.Reach{Attacker: a, Defender: behind, Distance: polytopia.OutOfReach})
		}
	}
	return f
}

func describe(f polytopia.Field) string {
	text, _ := notation.Write(f)
	for _, c := range f.Attackers {
		text += fmt.Sprintf(" %v", c.Progress)
	}
	return fmt.Sprintf("rules %d: %s, reach %v, neighbours %v", f.Rules, text, f.Reaches, f.Neighbours)
}
