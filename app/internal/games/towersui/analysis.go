package towersui

import (
	"math"
	"time"

	"battlecalc/app/internal/games/towersui/state"
	"battlecalc/app/internal/job"
	"battlecalc/app/internal/ui"
	"battlecalc/combat/towers"
	"battlecalc/combat/towers/advice"
	"battlecalc/units/towersunits"
)

// atOnce is how long a battle may hold up a frame: longer than an ordinary one takes on a phone.
const atOnce = 50 * time.Millisecond

// analysis is all that has been worked out about one set-up. Each part is started when its view is first shown.
type analysis struct {
	keys  string
	setup towers.Setup

	fight  job.Job
	unfit  error // why there can be no battle
	battle *towers.Battle
	result *towers.Result // once the fight has finished

	survey  inquiry[*advice.Survey]
	attacks inquiry[*advice.AttackSearch]
	heat    inquiry[*advice.HeatMap]
	heatFor towersunits.Row

	spots                 []advice.Spot
	ground, built, report ui.Memo[string]
	emblems               []string
}

// inquiry is one piece of advice.
type inquiry[S advice.Search] struct {
	job.Job
	search S
	err    error // why it has no answer
	asked  bool
}

func (i *inquiry[S]) ask(search S, err error, wait time.Duration) {
	i.Cancel()
	if i.search, i.err, i.asked = search, err, true; err == nil {
		i.Start(func(report func(done, total int) bool) {
			for search.Step() && report(search.Progress()) {
			}
		}, wait)
	}
}

// follow starts the work that the view shown needs, and drops any on an earlier set-up.
func (s *screen) follow() {
	view, keys := s.State().Int(state.View), ""
	shown := view >= state.MapView && view <= state.AdviceView
	if shown || s.battle != nil {
		keys = s.State().BattleKeys()
	}
	if old := s.battle; old != nil && old.keys != keys {
		stale := []*job.Job{&old.fight, &old.survey.Job, &old.attacks.Job, &old.heat.Job, &s.player.seeking}
		for _, work := range stale {
			work.Cancel()
		}
		s.battle, s.player = nil, player{speed: s.player.speed}
	}
	if !shown {
		return
	}
	if s.simulatorAt != view { // a tile that was touched in one view means nothing in the next
		s.simulatorAt, s.editor.hasCursor = view, false
	}
	if s.camera.fit(s.State().Map.Width, s.State().Map.Height); s.battle == nil {
		s.analyse(keys)
	}
	if view == state.AdviceView {
		s.battle.advise(s.towerInHand())
	}
	s.seek(s.player.at, atOnce)
}

func (s *screen) analyse(keys string) {
	a := &analysis{keys: keys, setup: s.State().Setup()}
	s.battle = a
	a.fight.Start(func(report func(done, total int) bool) {
		if a.battle == nil {
			battle, err := towers.NewBattle(a.setup)
			if a.battle, a.unfit = battle, state.Explain(err); err != nil {
				return
			}
		}
		goOn := func(now int) bool { return report(now, int(a.setup.Assumptions.TimeLimit)) }
		if fightUntil(a.battle, math.MaxInt, goOn) {
			result := a.battle.Result()
			a.result = &result
			s.seek(0, atOnce)
		}
	}, atOnce)
}

// fightUntil reports whether the battle reached a moment or its end, or else was told to stop.
func fightUntil(battle *towers.Battle, moment towers.Millis, goOn func(now int) bool) bool {
	for battle.Advance(moment) {
		if !goOn(int(battle.Now())) {
			return false
		}
	}
	return true
}

func (a *analysis) advise(tower towersunits.Row) {
	field, assumptions := a.setup.Field, a.setup.Assumptions
	if !a.survey.asked {
		survey, err := advice.NewSurvey(field, assumptions)
		a.survey.ask(survey, err, atOnce)
	}
	if a.survey.err != nil {
		return
	}
	if tower.Name != "" && a.heatFor != tower {
		heat, err := advice.NewHeatMap(field, towers.Tower{Type: tower.Tower()}, assumptions)
		a.heatFor, a.spots = tower, nil
		a.heat.ask(heat, err, 0)
	}
	if !a.attacks.asked {
		attacks, err := advice.NewAttackSearch(a.setup)
		a.attacks.ask(attacks, err, 0)
	}
}
