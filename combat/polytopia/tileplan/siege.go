package tileplan

import (
	"iter"
	"slices"

	"battlecalc/combat/polytopia/tiles"
)

// Siege is what the enemy's turn can do to a tile, if the side to move ends its turn now.
type Siege struct {
	Falls  bool         // the enemy can stand on the tile
	Exact  bool         // otherwise the enemy may do worse than this says
	Steps  []tiles.Step // the end of the turn, and the enemy's steps
	HP     int          // the least left to the garrison, where there is one and the tile does not fall
	Relief Relief       // where it falls
}

// Relief is steps of the side to move after which the tile holds.
type Relief struct {
	Steps []tiles.Step // none if none were found
	Exact bool         // otherwise no way to take the tile was found, but there may be one
}

// Besiege yields what is known of a tile's siege, after each slice. The sequence ends when it has no more to try.
func Besiege(p *tiles.Position, city tiles.Tile) iter.Seq[Siege] {
	return func(yield func(Siege) bool) {
		siege := Siege{Steps: []tiles.Step{endTurn}}
		theirs, garrison, at := ended(p), p.UnitAt(city), Demand{true, city}
		m := newMeter(func() bool { return yield(siege) })
		taking := newSolver(theirs, Request{Take: at, Goal: demandsOnly}, m)
		hurting := newSolver(theirs, Request{Remove: at, Goal: demandsOnly}, m)
		if garrison != tiles.NoUnit {
			siege.HP = theirs.Units[garrison].HP
		}
		for !siege.Exact && !m.Stopped {
			taking.run(sliceWork)
			worst := taking.tidyBest(m)
			falls := taking.taken(worst)
			if siege.HP *= flag(!falls); !falls && garrison != tiles.NoUnit {
				hurting.run(sliceWork)
				worst = hurting.tidyBest(m)
				siege.HP = hpLeft(&p.Units[garrison], &worst.Units[garrison])
			}
			siege.Falls, siege.Steps = falls, append([]tiles.Step{endTurn}, worst.steps()...)
			if siege.Exact = falls || taking.proven && (hurting.proven || garrison == tiles.NoUnit); falls {
				r := reliever{meter: m, start: p, city: at, threats: [][]order{worst.orders}, relief: &siege.Relief}
				r.search()
			}
		}
		m.EndSlice()
	}
}

// reliever looks for steps that hold a tile. It goes breadth first, and
// follows only the lines that spoil every way to take it that it has seen.
type reliever struct {
	*meter
	start   *tiles.Position
	city    Demand
	threats [][]order
	relief  *Relief
}

const (
	reliefTrialWork = 5 * sliceWork
	mostReliefLines = 40
)

func (r *reliever) search() {
	queue, planned := []*line{startOf(r.start)}, false
	for i := 0; i < min(len(queue), mostReliefLines) && !r.over(); i++ {
		var spoilers []*line
		try := func(l *line) {
			if !r.over() && !r.isRefuted(l) {
				if holds, exact := r.holds(l); holds {
					r.keep(l, exact)
				}
				spoilers = append(spoilers, l)
			}
		}
		for unit := range queue[i].Units {
			for _, play := range queue[i].playsFor(unit, r.meter) {
				try(queue[i].replay(play, r.meter))
			}
		}
		if !planned {
			for _, l := range r.sorties() {
				try(l)
				queue = append(queue, l)
			}
		}
		queue, planned = append(queue, spoilers[:min(len(spoilers), mostReliefLines/4)]...), true
	}
}

func (r *reliever) over() bool { return r.relief.Exact || r.Stopped }

// sorties plans for what one unit cannot do alone: to man the tile, and to kill each of its attackers, or the most.
func (r *reliever) sorties() (lines []*line) {
	requests := []Request{{Take: r.city}, {}}
	for _, o := range r.threats[0] {
		if o.unit < len(r.start.Units) {
			if kill := (Request{Remove: Demand{true, r.start.Units[o.unit].At}}); !slices.Contains(requests, kill) {
				requests = append(requests, kill)
			}
		}
	}
	for _, request := range requests {
		if !r.over() {
			lines = append(lines, solve(r.start, request, r.meter, reliefTrialWork).tidyBest(r.meter))
		}
	}
	return lines
}

func (r *reliever) isRefuted(l *line) bool {
	theirs := startOf(ended(&l.Position))
	return slices.ContainsFunc(r.threats, func(threat []order) bool {
		return holds(&theirs.replay(threat, r.meter).Position, theirs.ToMove, r.city.Tile)
	})
}

func (r *reliever) holds(l *line) (holds, exact bool) {
	const mostThreats = 12
	s := solve(ended(&l.Position), Request{Take: r.city, Goal: demandsOnly}, r.meter, reliefTrialWork)
	if !s.taken(s.best.line) {
		return !r.Stopped, s.proven
	}
	r.threats = append(r.threats[:min(len(r.threats), mostThreats)], s.tidyBest(r.meter).orders)
	return false, true
}

func (r *reliever) keep(l *line, exact bool) {
	if r.relief.Steps != nil && !exact {
		return
	}
	*r.relief = Relief{l.steps(), exact}
	l = l.tidied(r.start, r.meter, func(shorter *line) bool {
		if r.isRefuted(shorter) {
			return false
		}
		holds, sure := r.holds(shorter)
		return holds && (sure || !exact)
	})
	r.relief.Steps = l.steps()
}
