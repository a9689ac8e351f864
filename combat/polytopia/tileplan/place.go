package tileplan

import (
	"slices"

	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
)

// placer turns a relaxed plan into a real line. It picks a tile for each action, has friends
// make way, and takes actions on different defenders in another order where that helps.
type placer struct {
	*model
	tasks    []task
	want     score
	best     *incumbent
	matcher  matcher
	deadline int
	reached  int // the most tasks that were done, in order
}

// task is one action of the plan.
type task struct {
	*option
	unit  int
	moves bool // it begins with the choice of a tile
	stays bool // the unit ends the turn on that tile
	done  bool
}

// placingWork is how long a placer tries, for each action.
const placingWork = 2500

// placePlan offers the incumbent real lines for a path, until one has the score wanted.
// It returns how many of the first actions it got through.
func placePlan(m *model, path []branch, want score, best *incumbent) (reached int) {
	pl := placer{model: m, want: want, best: best, deadline: m.Spent + placingWork*(len(path)+2)}
	pl.matcher = matcher{meter: m.meter, board: m.board}
	for i, b := range path {
		t := task{option: b.option, unit: b.actor.index, moves: b.actor.moves, stays: true}
		for _, later := range path[i:] {
			if now := later.action.attackers[0]; now.index == t.unit {
				left := later.action.advance.tiles != nil && later.option.kind != tiles.Move
				t.stays = t.stays && !left && now.Alive() && !now.mobile
			}
		}
		pl.tasks = append(pl.tasks, t)
	}
	pl.next(m.from)
	return pl.reached
}

// next takes the tasks that are left, and reports whether it has succeeded or given up.
func (pl *placer) next(l *line) (over bool) {
	first := slices.IndexFunc(pl.tasks, func(t task) bool { return !t.done })
	if first < 0 {
		pl.reached = len(pl.tasks)
		return pl.best.offer(pl.scale, pl.promoted(l, pl.meter)) >= pl.want
	}
	if pl.reached = max(pl.reached, first); !pl.stayersFit(l) {
		return false
	}
	for _, reshape := range [...]bool{false, true} {
		for i := first; i < len(pl.tasks); i++ {
			if pl.ready(i) && pl.take(l, &pl.tasks[i], reshape) {
				return true
			}
		}
		if slices.Equal(pl.board.Terrain, l.Board.Terrain) {
			break
		}
	}
	return pl.Past(pl.deadline)
}

// ready reports whether a task depends on none that is left.
func (pl *placer) ready(i int) bool {
	t := &pl.tasks[i]
	return !t.done && !slices.ContainsFunc(pl.tasks[:i], func(e task) bool {
		return !e.done && (e.unit == t.unit || e.touches&t.touches != 0 || e.kind == tiles.Heal || t.kind == tiles.Heal)
	})
}

// stayersFit reports whether the units that will stay where they strike can each still have a tile.
func (pl *placer) stayersFit(l *line) bool {
	pl.matcher.reset()
	for _, t := range pl.tasks {
		choices := t.stands.tiles
		if u := &l.Units[t.unit]; t.done || u.Stage != tiles.Fresh {
			choices = []tiles.Tile{u.At}
		}
		if t.stays && t.moves && !pl.matcher.add(choices) {
			return false
		}
	}
	return true
}

func (pl *placer) take(l *line, t *task, reshape bool) (over bool) {
	finish := func(l *line) bool {
		if t.kind != tiles.Move {
			if l = pl.promote(l, t).then(orderTo(t.unit, t.kind, t.target), pl.meter); l == nil {
				return false
			}
		}
		t.done = true
		defer func() { t.done = false }()
		return pl.next(l)
	}
	if !t.moves {
		return !reshape && finish(l)
	}
	if t.kind == tiles.Move {
		l = pl.promote(l, t)
	}
	if reshape {
		return pl.reshapeFor(l, t, finish)
	}
	return pl.bring(l, t.unit, t.stands.tiles, nil, finish)
}

func (pl *placer) promote(l *line, t *task) *line {
	if t.promote {
		if next := l.then(orderTo(t.unit, tiles.Promote, tiles.Tile{}), pl.meter); next != nil {
			return next
		}
	}
	return l
}

// bring gets a unit to one of some tiles, and goes on with the line. Those waiting need it out of their way.
func (pl *placer) bring(l *line, unit int, choices []tiles.Tile, waiting []int, then func(*line) bool) (over bool) {
	const longestQueue = 3
	for _, to := range pl.byDemand(l, unit, choices) {
		move := func(l *line) bool {
			l = l.then(orderTo(unit, tiles.Move, to), pl.meter)
			return l != nil && then(l)
		}
		switch other := l.UnitAt(to); {
		case pl.Past(pl.deadline):
			return true
		case other == unit:
			over = waiting == nil && then(l)
		case other == tiles.NoUnit:
			over = move(l)
		case l.Units[other].Side == l.ToMove && len(waiting) < longestQueue && !slices.Contains(waiting, other):
			over = pl.bring(l, other, pl.waysOut(l, other), append(slices.Clip(waiting), unit), move)
		}
		if over {
			return true
		}
	}
	return false
}

// nextTask returns a unit's first task that is left, or nil.
func (pl *placer) nextTask(unit int) *task {
	if i := slices.IndexFunc(pl.tasks, func(t task) bool { return t.unit == unit && !t.done }); i >= 0 {
		return &pl.tasks[i]
	}
	return nil
}

// waysOut lists where a friend could go now to clear its tile: where its task needs it, or anywhere if it has none.
func (pl *placer) waysOut(l *line, unit int) []tiles.Tile {
	const mostTried = 4
	pl.Spend(reachWork)
	if t := pl.nextTask(unit); t != nil {
		return t.stands.tiles[:len(t.stands.tiles)*flag(t.moves)]
	}
	reach := slices.Collect(l.Reach(unit).All())
	if len(reach) < mostTried { // its friends may have to make way in turn
		alone := pl.lifted(l.Units[unit], 0, 0, nil)
		alone.Board, alone.Units[0].Leader = l.Board, tiles.NoUnit
		reach = slices.Collect(alone.Reach(0).All())
	}
	reach = pl.byDemand(l, unit, reach)
	return reach[:min(len(reach), 3*mostTried)]
}

// byDemand sorts tiles for a unit: its own first, then those that are free, quiet, least wanted, sheltered and near.
func (pl *placer) byDemand(l *line, unit int, choices []tiles.Tile) []tiles.Tile {
	pl.Spend(len(choices) * (nodeWork + len(pl.tasks)))
	ranks := make([]int, len(choices))
	for i, to := range choices {
		distance, wanted := l.Units[unit].At.Distance(to), 0
		for _, t := range pl.tasks {
			if !t.done && t.unit != unit && t.moves && slices.Contains(t.stands.tiles, to) {
				wanted += 1 + 8/len(t.stands.tiles)
			}
		}
		terrain := l.Board.At(to)
		sheltered := l.Techs[l.ToMove].Has(terrain.Ground.BonusTech())
		trouble := 64*flag(l.UnitAt(to) != tiles.NoUnit) + 32*flag(!l.Quiet(unit, to)) + min(31, wanted)
		ranks[i] = flag(distance > 0)*((trouble*2+flag(!sheltered))*tiles.MaxSize+distance)*len(choices) + i
	}
	slices.Sort(ranks)
	sorted := make([]tiles.Tile, len(choices))
	for i, rank := range ranks {
		sorted[i] = choices[rank%len(choices)]
	}
	return sorted
}

// reshapeFor has a friend with no task left freeze or flood a way to a task's tiles.
func (pl *placer) reshapeFor(l *line, t *task, then func(*line) bool) (over bool) {
	usable := func(l *line) (list []tiles.Tile) {
		pl.Spend(reachWork)
		reach, skates := l.Reach(t.unit), has(&l.Units[t.unit], polytopia.Skate)
		for _, to := range t.stands.tiles {
			if reach.Has(to) && (!skates || t.kind == tiles.Move || l.Board.At(to).Ground == tiles.Ice) {
				list = append(list, to)
			}
		}
		return list
	}
	before := len(usable(l))
	for helper := range l.Units {
		if !has(&l.Units[helper], reshaping) || pl.nextTask(helper) != nil || before == len(t.stands.tiles) {
			continue
		}
		for _, o := range l.ordersFor(helper) {
			if o.Kind == tiles.Attack && l.UnitAt(o.To) != tiles.NoUnit {
				continue
			}
			next := l.then(o, pl.meter)
			if choices := usable(next); len(choices) > before && pl.bring(next, t.unit, choices, nil, then) {
				return true
			}
		}
	}
	return false
}
