package notation

import (
	"slices"
	"strings"
	"unicode"

	"battlecalc/combat/polytopia/tiles"
)

// stepWords names the steps that have no tile to go to.
var stepWords = [...]string{
	tiles.Explode: "explode", tiles.Promote: "promote", tiles.Heal: "heal", tiles.Freeze: "freeze",
	tiles.Swarm: "swarm", tiles.Recover: "recover",
}

// WriteSteps writes steps as "B2-D4,D4xE5,E5:promote,end".
func WriteSteps(steps ...tiles.Step) string {
	items := make([]string, len(steps))
	for i, s := range steps {
		switch from := WriteTile(s.From); s.Kind {
		case tiles.Move:
			items[i] = from + "-" + WriteTile(s.To)
		case tiles.Attack:
			items[i] = from + "x" + WriteTile(s.To)
		case tiles.EndTurn:
			items[i] = "end"
		default:
			items[i] = from + ":" + stepWords[s.Kind]
		}
	}
	return strings.Join(items, ",")
}

// ReadSteps is the inverse of WriteSteps. It does not ask whether they are legal.
func ReadSteps(list string) (steps []tiles.Step, err error) {
	for _, item := range listItems(list) {
		s, ok := readStep(strings.ReplaceAll(strings.ToLower(item), "×", "x"))
		if !ok {
			return nil, problem("“%s” is not a step, such as B2-D4, D4xE5, D4:explode or end.", quoted(item))
		}
		steps = append(steps, s)
	}
	return steps, nil
}

func readStep(item string) (s tiles.Step, ok bool) {
	if item == "end" {
		return tiles.Step{Kind: tiles.EndTurn}, true
	}
	// The first tile ends with its digits, as X is a column too.
	rest := strings.TrimLeft(strings.TrimLeftFunc(item, unicode.IsLetter), "0123456789")
	from, err := ReadTile(item[:len(item)-len(rest)])
	if err != nil || len(rest) < 2 {
		return s, false
	}
	to, err := ReadTile(rest[1:])
	switch kind := slices.Index(stepWords[:], rest[1:]); rest[0] {
	case '-':
		return tiles.Step{Kind: tiles.Move, From: from, To: to}, err == nil
	case 'x':
		return tiles.Step{Kind: tiles.Attack, From: from, To: to}, err == nil
	case ':':
		return tiles.Step{Kind: tiles.StepKind(kind), From: from}, kind >= 0
	}
	return s, false
}
