package multi

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/job"
	"battlecalc/app/internal/say"
	"battlecalc/combat/polytopia"
	"battlecalc/units/notation"
)

// thresholds answers each "?" of a line. On a large field that takes seconds.
type thresholds struct {
	line  notation.Line
	found []int // for the first unknowns so far; 0 for none
	job   job.Job
}

func sameQuestion(a, b notation.Line) bool {
	return a.Command == b.Command && slices.Equal(a.Unknowns, b.Unknowns) && sameField(a.Field, b.Field)
}

// follow starts, keeps or drops the work, as the line asks.
func (t *thresholds) follow(line notation.Line) {
	if sameQuestion(t.line, line) {
		return
	}
	t.job.Cancel()
	if t.line, t.found = line, nil; len(line.Unknowns) > 0 {
		t.job.Start(t.work, present.PlanAtOnce)
	}
}

func (t *thresholds) work(report func(done, total int) bool) {
	for _, p := range t.line.Unknowns[len(t.found):] {
		threshold := 0
		for hp, does := range t.line.Field.Settled().Trials(p) {
			if !report(len(t.found), len(t.line.Unknowns)) {
				return
			}
			if does {
				threshold = hp
				break
			}
		}
		t.found = append(t.found, threshold)
	}
}

// thresholdReport gives the answer to each "?", and plays the field with the first one's.
func thresholdReport(s State, found []int) report {
	var sentences []string
	played := s.Field.Settled()
	for i, p := range s.Unknowns {
		hp, c, name := found[i], s.Field.At(p), s.nameAt(p)
		sentence := fmt.Sprintf("%s needs at least %d HP to kill", name, hp)
		switch {
		case p.Side == polytopia.Attackers && hp == 0:
			sentence = name + " does not kill at any HP"
		case hp == 0:
			sentence = name + " survives at any HP"
		case p.Side == polytopia.Defenders:
			sentence = fmt.Sprintf("%s dies at %d HP or less", name, hp)
		}
		if c.HP = hp; i == 0 && hp > 0 {
			played = played.With(p, c)
		}
		sentences = append(sentences, sentence)
	}
	r := inOrderReport(s.Turn, played, played.PlayInOrder())
	r.verdict, r.answer = strings.Join(sentences, ". "), strings.Join(say.Each(found, strconv.Itoa), ",")
	if len(found) > 1 {
		r.note("Each “?” is answered with the others at full HP.")
	}
	return r
}
