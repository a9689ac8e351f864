package multi

import (
	"slices"
	"sort"
	"time"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/job"
	"battlecalc/app/internal/say"
	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/plan"
)

// Request is the plan that the player has asked to see.
type Request uint8

const (
	noPlan   Request = iota
	bestPlan         // that of the goal that leads on this field
	goalPlan         // and up: that of one goal
)

var requestWords = []string{"", "best", "kill", "safe", "trade", "few"}

var goals = [...]plan.Goal{plan.Kill, plan.Safe, plan.Trade, plan.Few}

// run is the search for one goal.
type run struct {
	search  *plan.Search // nil before it starts, and once it is released
	budget  int
	nodes   int // searched so far
	proven  bool
	elapsed time.Duration
	found   []polytopia.Action // by its own search
	best    plan.Plan          // that, or a better one from before it was released or from another goal

	replayed []polytopia.Action
	events   []polytopia.Event
	fields   []polytopia.Field // after each event
}

func (r *run) finished() bool { return r.proven || r.nodes >= r.budget }

func (r *run) advance(f polytopia.Field, goal plan.Goal) {
	began := time.Now()
	if r.search == nil {
		r.search = plan.New(f, goal)
	}
	r.proven = r.search.Run(plan.SliceNodes)
	r.nodes = max(r.nodes, r.search.Nodes())
	if found := r.search.Best(); len(r.found) == 0 || !slices.Equal(found.Actions, r.found) {
		r.found, r.best = found.Actions, goal.Adopt(f, found, r.best)
	}
	r.elapsed += time.Since(began)
}

// release frees the search's memory. To search on, it must first do the same work again.
func (r *run) release() {
	if r.search != nil {
		r.search.Close()
		r.search = nil
	}
}

// replay plays the best plan through the battlefield, so that what is shown is what the rules give.
func (r *run) replay(f polytopia.Field) {
	if !slices.Equal(r.replayed, r.best.Actions) {
		r.replayed, r.events, r.fields = r.best.Actions, nil, nil
		for _, action := range r.best.Actions {
			after, event, err := f.Step(action)
			if err != nil {
				panic("the plan has an illegal step")
			}
			f = after.Settled()
			r.events, r.fields = append(r.events, event), append(r.fields, f)
		}
	}
}

// planner searches one field for every goal, the requested one first.
type planner struct {
	field   polytopia.Field
	request Request
	inOrder plan.Outcome // to compare with
	leftOut []plan.Omission
	runs    [len(goals)]run
	job     job.Job

	stepping bool
	cursor   int
}

// follow starts, keeps or drops the search, as the state asks.
func (p *planner) follow(s State) {
	switch {
	case s.Plan == noPlan || !hasBothSides(s.Field):
		p.drop()
	case p.request == noPlan || !sameField(p.field, s.Field):
		p.drop()
		p.field, p.request = s.Field.Settled(), s.Plan
		p.inOrder, p.leftOut = plan.Measure(p.field, p.field.PlayInOrder().After), plan.LeftOut(p.field)
		for i := range p.runs {
			p.runs[i].budget = plan.DefaultBudget
		}
		p.resume()
	case p.request != s.Plan:
		p.request, p.stepping = s.Plan, false
		p.resume()
	}
}

func (p *planner) drop() {
	p.job.Cancel()
	for i := range p.runs {
		p.runs[i].release()
	}
	*p = planner{}
}

func (p *planner) resume() {
	const mostAtOnce = 40 // cards: a larger field takes long enough to draw
	large := len(p.field.Attackers)+len(p.field.Defenders) > mostAtOnce
	p.job.Start(func(report func(done, total int) bool) {
		for !p.advance() && report(p.progress()) {
		}
	}, say.Either(large, 0, present.PlanAtOnce))
}

func (p *planner) progress() (done, total int) {
	for i := range p.runs {
		r := &p.runs[i]
		if total += r.budget; r.finished() {
			done += r.budget
		} else {
			done += r.nodes
		}
	}
	return done, total
}

// advance does one slice of work, and reports whether all is done.
func (p *planner) advance() (done bool) {
	for _, goal := range goals {
		if goal != p.shown() && p.runs[goal].finished() {
			p.runs[goal].release()
		}
	}
	order := append([]plan.Goal{p.shown()}, goals[:]...)
	i := slices.IndexFunc(order, func(g plan.Goal) bool { return !p.runs[g].finished() })
	if i < 0 {
		return true
	}
	r := &p.runs[order[i]]
	r.advance(p.field, order[i])
	if r.finished() {
		p.sharePlans()
	}
	return false
}

// sharePlans keeps a goal from showing a worse plan than one that stands beside it.
func (p *planner) sharePlans() {
	for _, goal := range goals {
		r := &p.runs[goal]
		for other := 0; other < len(goals) && r.finished() && !r.proven; other++ {
			r.best = goal.Adopt(p.field, r.best, p.runs[other].best)
		}
	}
}

// searchOn gives the plan shown more budget.
func (p *planner) searchOn() {
	if r := &p.runs[p.shown()]; r.finished() {
		r.budget += 2 * plan.DefaultBudget
	}
	p.stepping = false
	p.resume()
}

// shown returns the goal whose plan leads.
func (p *planner) shown() plan.Goal {
	if p.request >= goalPlan {
		return goals[p.request-goalPlan]
	}
	return plan.Lead(p.field)
}

// shownRun returns the search for that goal, with its plan replayed.
func (p *planner) shownRun() *run {
	r := &p.runs[p.shown()]
	r.replay(p.field)
	return r
}

// playedSoFar returns the steps up to the one that the cards show, and none unless the player is stepping.
func (p *planner) playedSoFar() (events []polytopia.Event, after polytopia.Field) {
	if r := p.shownRun(); p.stepping && p.cursor < len(r.events) {
		return r.events[:p.cursor+1], r.fields[p.cursor]
	}
	return nil, p.field
}

// choice is one plan, and the goals that it is the best found for.
type choice struct {
	goals []plan.Goal
	run   *run
}

// choices lists the plans that differ. A goal joins the plan shown, or an earlier one, that serves it as well.
func (p *planner) choices() []choice {
	var found []choice
	for i, goal := range append([]plan.Goal{p.shown()}, goals[:]...) {
		r := &p.runs[goal]
		if i > 0 && (goal == p.shown() || !r.finished()) {
			continue
		}
		same := slices.IndexFunc(found, func(c choice) bool {
			return goal.Compare(c.run.best.Outcome, r.best.Outcome) == 0 && slices.Equal(c.run.best.Unmet, r.best.Unmet)
		})
		if same >= 0 {
			found[same].goals = append(found[same].goals, goal)
		} else {
			found = append(found, choice{[]plan.Goal{goal}, r})
		}
	}
	sort.SliceStable(found, func(i, j int) bool { return slices.Min(found[i].goals) < slices.Min(found[j].goals) })
	return found
}
