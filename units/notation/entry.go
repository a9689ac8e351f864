package notation

import (
	"slices"
	"strings"

	"battlecalc/combat/polytopia"
)

// entry is what stands between two commas.
type entry struct {
	card    polytopia.Card
	count   int
	unknown bool
}

// number is a number in an entry, before it is known whether it is HP or a count.
type number struct {
	token
	outOf      token // the 10 of "7/10"
	saysHP     bool
	beforeName bool
}

// phrase is an entry's words, sorted by what they are.
type phrase struct {
	rules   polytopia.Rules
	kinds   []*polytopia.Kind
	plural  bool
	numbers []number
	counts  []token
	demands []polytopia.Demand
	typed   [modifierCount]string // each modifier as it was typed, or ""
	strange string                // the first word that is nothing
}

func readEntry(rules polytopia.Rules, side polytopia.Side, words []string) (entry, error) {
	p := phrase{rules: rules}
	for tokens := expandShortcuts(rules, tokenise(words)); len(tokens) > 0; {
		used, err := p.take(tokens)
		if err != nil {
			return entry{}, err
		}
		tokens = tokens[used:]
	}
	switch {
	case p.strange != "" && len(p.kinds) > 0:
		return entry{}, problem("%s: cannot read “%s”.%s", p.kinds[0].Name, quoted(p.strange), hintOn(p.strange))
	case p.strange != "":
		return entry{}, problem("No unit is called “%s”.", quoted(p.strange))
	case len(p.kinds) == 0:
		return entry{}, problem("“%s” names no unit.", quoted(words...))
	}
	return p.entry(side, words)
}

func hintOn(word string) string {
	if strings.Contains(word, "@") {
		return " Tiles are for the Map mode."
	}
	if strings.ContainsAny(word, "0123456789") && strings.ContainsAny(word, ".-−") {
		return " HP is a whole number, from 1 up."
	}
	return ""
}

// take reads from the start of tokens, and returns how many it used.
func (p *phrase) take(tokens []token) (int, error) {
	at := func(i int) token {
		if i < len(tokens) {
			return tokens[i]
		}
		return token{}
	}
	first, second, third := at(0), at(1), at(2)
	switch {
	case first.isNumber() && second.text == "x" && second.joined:
		p.counts = append(p.counts, first)
		return 2, nil
	case first.text == "x" && second.isNumber() && second.joined:
		p.counts = append(p.counts, second)
		return 2, nil
	case first.text == "t" && second.isNumber() && second.joined:
		p.demands = append(p.demands, polytopia.Demand{Kind: polytopia.ExactlyHP, HP: second.number()})
		return 2, nil
	case first.text == "t" && second.text == "<" && third.isNumber():
		p.demands = append(p.demands, polytopia.Demand{Kind: polytopia.BelowHP, HP: third.number()})
		return 3, nil
	case first.isNumber() && second.text == "/" && third.isNumber():
		p.numbers = append(p.numbers, number{token: first, outOf: third, saysHP: true})
		return 3, nil
	case first.isNumber():
		p.numbers = append(p.numbers, number{token: first, saysHP: second.text == "hp", beforeName: len(p.kinds) == 0})
		return 1, nil
	}
	if m := modifierFor(first.text); m != noModifier {
		p.typed[m] = first.typed
		return 1, nil
	}
	return p.takeName(first, second)
}

func (p *phrase) takeName(first, second token) (used int, err error) {
	var found name
	if used = 1; first.isWord() {
		found = lookUp(p.rules, first.text)
	}
	typed := first.typed
	// In "baby d" the d is the bonus, though it also starts "Dragon".
	if first.isWord() && second.isWord() && (len(found.kinds) != 1 || modifierFor(second.text) == noModifier) {
		if longer := lookUp(p.rules, first.text+" "+second.text); len(longer.kinds) > 0 {
			if found, used = longer, 2; !second.joined {
				typed += " " + second.typed
			}
		}
	}
	switch {
	case len(found.kinds) == 0:
		if p.strange == "" {
			p.strange = typed
		}
	case found.rules != p.rules:
		return 0, problem("“%s” is %s, a unit of the %v rules only.", quoted(typed), names(found.kinds), found.rules)
	case len(found.kinds) > 1:
		return 0, problem("“%s” could be %s.", quoted(typed), names(found.kinds))
	default:
		p.kinds, p.plural = append(p.kinds, found.kinds[0]), p.plural || found.plural
	}
	return used, nil
}

func names(kinds []*polytopia.Kind) string {
	all := make([]string, len(kinds))
	for i, k := range kinds {
		all[i] = k.Name
	}
	if last := len(all) - 1; last > 0 {
		return strings.Join(all[:last], ", ") + " or " + all[last]
	}
	return all[0]
}

func (p *phrase) has(m modifier) bool { return p.typed[m] != "" }

func (p *phrase) entry(side polytopia.Side, words []string) (entry, error) {
	unit, err := p.unit(words)
	if err != nil {
		return entry{}, err
	}
	e := entry{count: 1, unknown: p.has(unknownHP)}
	mayCount := func(n number) bool { return n.beforeName && !n.saysHP }
	if i := slices.IndexFunc(p.numbers, mayCount); p.plural && len(p.counts) == 0 && i >= 0 {
		p.counts = append(p.counts, p.numbers[i].token)
		p.numbers = slices.Delete(p.numbers, i, i+1)
	}
	if len(p.counts) > 0 {
		e.count = p.counts[0].number()
	}

	switch {
	case len(p.counts) > 1:
		err = problem("“%s” is a second count.", quoted(p.counts[1].typed))
	case e.count == 0:
		err = problem("“%s” counts no units.", quoted(p.counts[0].typed))
	default:
		if e.card.Unit, err = p.condition(unit); err == nil {
			e.card.Orders, err = p.orders(side, e.card.Unit)
		}
	}
	if err != nil {
		return entry{}, problem("%s: %v", unit.Kind.Name, err)
	}
	return e, nil
}
