package tilemap

import (
	"time"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/job"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia/tiles"
)

// tapAtOnce is how long a search that comes with a selection may hold up the tap's frame.
const tapAtOnce = 10 * time.Millisecond

// analyst runs the searches that the state asks for, one after another, as one job.
type analyst struct {
	planner planner
	siege   siege
	danger  danger
	job     job.Job
	reframe func() // for when the board is to show other steps

	remarked *tiles.Position
	general  remarks // on any search of that position
}

// searches is in the order in which they run.
func (a *analyst) searches() [4]*search {
	return [...]*search{&a.planner.plan.search, &a.planner.answer.search, &a.siege.search, &a.danger.search}
}

// follow starts, keeps or drops each search.
func (a *analyst) follow(state State) {
	p, unit := state.shown(), state.unit()
	if !state.danger || state.tool > planning || unit != tiles.NoUnit && p.Units[unit].Side != p.ToMove {
		unit = tiles.NoUnit
	}
	a.planner.follow(p, state.request(), state.tool == planning)
	a.siege.follow(p, state.city)
	a.danger.follow(p, unit)
	if !a.planner.asked() && !a.siege.asked() && !a.danger.asked() {
		a.drop()
		return
	}
	if a.remarked != p {
		a.remarked, a.general = p, remarksOnSearch(p)
	}
	a.resume()
}

func (a *analyst) drop() {
	a.job.Cancel()
	for _, s := range a.searches() {
		s.end()
	}
	*a = analyst{reframe: a.reframe}
}

// current returns the search whose turn it is, or nil.
func (a *analyst) current() *search {
	a.planner.beginAnswer()
	for _, s := range a.searches() {
		if s.running() {
			return s
		}
	}
	return nil
}

func (a *analyst) resume() {
	a.job.Start(func(report func(done, total int) bool) {
		for s := a.current(); s != nil; s = a.current() {
			if s.advance(); !s.running() {
				ui.Later(a.reframe) // which also renders now, and not some way into the next search
			}
			if !report(s.spent, s.budget) {
				return
			}
		}
	}, say.Either(a.planner.asked(), present.PlanAtOnce, tapAtOnce))
}

func (a *analyst) halt(s *search) {
	s.halt()
	a.reframe()
	a.resume()
}

func (a *analyst) searchOn() {
	for _, s := range a.searches() {
		if s.paused() {
			s.extend()
		}
	}
	a.planner.showWhole(false)
	a.reframe()
	a.resume()
}

// remarks lists what the searches' results rest on.
func (a *analyst) remarks() (r remarks) {
	r.join(a.general)
	for _, s := range a.searches() {
		r.join(s.remarks)
	}
	return r
}

// status shows the search that runs, or offers to go on with those that have paused.
func (a *analyst) status() *ui.Node {
	sought := [...]string{"a better plan", "a better answer", "another way", "a worse threat"}
	var offer *ui.Node
	for i, s := range a.searches() {
		if s.running() {
			stop := widget.Action("stop", "Stop", ui.Once(func() { a.halt(s) })).ID("map-stop")
			return widget.Progress("Searching for "+sought[i]+"…", 100*s.spent/s.budget, stop)
		}
		if s.paused() && offer == nil {
			offer = present.SearchOn(sought[i], ui.Once(a.searchOn))
		}
	}
	return offer
}
