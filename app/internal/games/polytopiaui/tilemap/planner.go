package tilemap

import (
	"iter"
	"slices"

	"battlecalc/app/internal/ui"
	"battlecalc/combat/polytopia/tileplan"
	"battlecalc/combat/polytopia/tiles"
)

// turn is the search for one side's turn, and the best that it has found.
type turn struct {
	search
	tileplan.Plan
	line   []played
	listed ui.Memo[string]
}

// seek follows the plans for a position, and calls changed whenever their steps differ.
func (t *turn) seek(p *tiles.Position, plans iter.Seq[tileplan.Plan], changed func()) {
	t.begin(p, func(pause func() bool) {
		for t.Plan = range plans {
			if !slices.Equal(stepsOf(t.line), t.Steps) {
				t.line = t.replayed(nil, t.Steps)
				t.remarks = remarksOn(t.line)
				changed()
			}
			if t.Proven || !pause() {
				return
			}
		}
	})
}

// after returns the position once the turn is played, but not ended.
func (t *turn) after() *tiles.Position {
	if len(t.line) == 0 {
		return t.position
	}
	return t.line[len(t.line)-1].after
}

// planner holds the plan for the side to move, and the other side's answer.
type planner struct {
	request      tileplan.Request
	plan, answer turn
	end          played // of the turn between them

	answering bool // the board shows the answer
	cursor    int  // the step that it shows, from 1; 0 for them all
}

func (p *planner) asked() bool { return p.plan.asked() }

func (p *planner) follow(position *tiles.Position, request tileplan.Request, wanted bool) {
	if wanted && p.plan.isOf(position) && p.request == request {
		return
	}
	p.plan.end()
	p.dropAnswer()
	if *p = (planner{}); wanted {
		p.request = request
		p.plan.seek(position, tileplan.Search(position, request), p.dropAnswer)
		p.plan.budget = request.Goal.Slices()
	}
}

func (p *planner) dropAnswer() {
	p.answer.end()
	p.answer = turn{}
	p.showWhole(false)
}

// beginAnswer waits for the plan's search to stop, as each better plan has another answer.
func (p *planner) beginAnswer() {
	if p.plan.stopped() && !p.answer.asked() {
		p.end = endOfTurn(p.plan.after())
		p.plan.remarks.join(remarksOn([]played{p.end}))
		p.answer.seek(p.end.after, tileplan.Answer(p.end.before), func() {})
	}
}

// shown returns the turn that the board shows.
func (p *planner) shown() *turn {
	if p.answering {
		return &p.answer
	}
	return &p.plan
}

func (p *planner) showWhole(answer bool) { p.answering, p.cursor = answer, 0 }
