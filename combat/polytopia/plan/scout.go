package plan

import "battlecalc/combat/polytopia"

// scout looks for kills on behalf of the goal Few. Under that goal a strike that removes
// nothing is a loss, so its own improver cannot work its way up to a hard kill.
type scout struct {
	*improver        // for the goal Kill
	board     *board // for the goal Few
	reported  cost
}

func newScout(t *table) *scout {
	return &scout{improver: newImprover(newTable(newModel(t.field, Kill))), board: newBoard(t), reported: impossible}
}

// takeTurn works for about a stride, and replaces the best plan if it has a better one.
func (s *scout) takeTurn(best *draft) {
	before, b := s.nodes, s.board
	for s.nodes < before+stride {
		s.advance()
	}
	b.nodes += s.nodes - before
	if s.best.cost == s.reported {
		return
	}
	s.reported = s.best.cost
	b.replay(s.best.actions)
	var useful []polytopia.Action
	for _, a := range s.best.actions {
		demanded := b.field.Defenders[a.Target].Demand.Kind != polytopia.NoDemand
		if !b.foes[a.Target].standing() || b.roles[a.Actor].hasWide || b.roles[a.Actor].last || demanded {
			useful = append(useful, a)
		}
	}
	if b.replay(useful); b.settle() && b.cost < best.cost {
		best.set(b.appendActions(nil), b.cost)
	}
}
