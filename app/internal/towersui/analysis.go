package towersui

import (
	"time"

	"battlecalc/app/internal/say"
	"battlecalc/app/internal/towersui/state"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/towers"
	"battlecalc/combat/towers/advice"
)

// job runs a search without freezing the page.
type job struct {
	search advice.Search
	task   *ui.Task
	done   bool
	took   time.Duration // not counting the pauses
}

// atOnce is the steps that a job may take before the first render: more than any ordinary battle needs.
const atOnce = 100

func startJob(search advice.Search, eagerSteps int) *job {
	j, began := &job{search: search}, time.Now()
	for i := 0; i < eagerSteps && !j.done; i++ {
		j.done = !search.Step()
	}
	if j.took = time.Since(began); !j.done {
		j.resume()
	}
	return j
}

func (j *job) resume() {
	j.task = ui.Background(func() bool {
		const slice = 10 * time.Millisecond
		began := time.Now()
		for !j.done && time.Since(began) < slice {
			j.done = !j.search.Step()
		}
		j.took += time.Since(began)
		return j.done
	})
}

func (j *job) cancel() {
	if j != nil {
		j.task.Cancel()
	}
}

// progressView is for a job that is not done.
func (j *job) progressView(label string) *ui.Node {
	done, total := j.search.Progress()
	button := widget.Action("stop", "Cancel", j.cancel)
	if !j.task.Running() {
		label, button = "Cancelled at "+say.Number(100*done/total)+"%", widget.Action("play", "Carry on", j.resume)
	}
	return ui.El(".search", ui.El(".stack", widget.Hint(label), widget.Progress(label, done, total)), button)
}

// fight is one battle as a search, whose progress is towards the time limit.
type fight struct {
	*towers.Battle
	limit towers.Millis
}

func (f fight) Step() bool {
	for range 100 {
		if !f.Battle.Step() {
			return false
		}
	}
	return true
}

func (f fight) Progress() (done, total int) { return int(f.Now()), int(f.limit) }

// analysis is all that has been worked out about one set-up. Each part is started when a view first needs it.
type analysis struct {
	keys     string
	revision int
	setup    towers.Setup

	unfit  error // why there can be no battle
	fight  *job
	battle *towers.Battle
	result *towers.Result

	survey   *advice.Survey
	attacks  *advice.AttackSearch
	heat     *advice.HeatMap
	heatFor  string
	spots    []advice.Spot
	surveyed *job
	attacked *job
	heated   *job

	ground, built, report *ui.Node
	emblems               []string
}

// analyse returns the analysis of the present set-up, and stops any work on an earlier one.
func (s *screen) analyse() *analysis {
	old := s.battle
	if old != nil && old.revision == s.Revision() {
		return old
	}
	keys := s.State().BattleKeys()
	if old != nil && old.keys == keys {
		old.revision = s.Revision()
		return old
	}
	if old != nil {
		for _, j := range [...]*job{old.fight, old.surveyed, old.attacked, old.heated} {
			j.cancel()
		}
	}
	a := &analysis{keys: keys, revision: s.Revision(), setup: s.State().Setup()}
	s.battle, s.player = a, player{speed: s.player.speed}
	began := time.Now()
	battle, err := towers.NewBattle(a.setup)
	if a.battle, a.unfit = battle, state.Explain(err); err == nil {
		liningUp := time.Since(began)
		a.fight = startJob(fight{battle, a.setup.Assumptions.TimeLimit}, atOnce)
		a.fight.took += liningUp
	}
	return a
}

// outcome returns the battle's result, or nil if there is none yet.
func (a *analysis) outcome() *towers.Result {
	if a.result == nil && a.unfit == nil && a.fight.done {
		result := a.battle.Result()
		a.result = &result
	}
	return a.result
}
