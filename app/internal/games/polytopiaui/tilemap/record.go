package tilemap

import (
	"hash/crc32"
	"slices"
	"strconv"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/link"
	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
	"battlecalc/units/polytopiaunits"
)

// maxSteps bounds the positions that a record holds in memory.
const maxSteps = 1000

// played is a step, and what it did.
type played struct {
	tiles.Step
	before, after *tiles.Position
	hits          []tiles.Hit
}

// actor returns the index of the unit that took the step, or NoUnit for the end of a turn.
func (p played) actor() int {
	if p.Kind == tiles.EndTurn {
		return tiles.NoUnit
	}
	return p.before.UnitAt(p.From)
}

// replay takes steps from a position, up to the first that is refused.
func replay(from *tiles.Position, steps []tiles.Step) (list []played, err error) {
	for _, step := range steps {
		after, hits, err := from.Take(step)
		if err != nil {
			return list, err
		}
		list, from = append(list, played{step, from, &after, hits}), &after
	}
	return list, nil
}

// endOfTurn is the one step that is never refused.
func endOfTurn(p *tiles.Position) played {
	list, _ := replay(p, []tiles.Step{{Kind: tiles.EndTurn}})
	return list[0]
}

func stepsOf(list []played) []tiles.Step {
	steps := make([]tiles.Step, len(list))
	for i, p := range list {
		steps[i] = p.Step
	}
	return steps
}

// withoutEnds leaves out each end of a turn, which has no arrow and no number.
func withoutEnds(list []played) []played {
	return slices.DeleteFunc(slices.Clone(list), func(p played) bool { return p.Kind == tiles.EndTurn })
}

// record is a start and the steps from it. It never changes, so a pointer to it stands for its content.
type record struct {
	start    *tiles.Position
	steps    []played
	keys     link.Values // of the start
	checksum string      // ties a view to this record, which a link or another tab may replace
}

func newRecord(start *tiles.Position, steps []played) *record {
	r := record{start: start}
	present.WriteRules(&r.keys, start.Rules)
	notation.WritePosition(*start, r.keys.Set)
	return r.with(steps)
}

func blankRecord() *record {
	board, _ := tiles.NewBoard(notation.DefaultSize, notation.DefaultSize)
	return newRecord(&tiles.Position{Kinds: polytopiaunits.Kinds(polytopia.Current), Board: board}, nil)
}

// with returns a record with the same start, and other steps.
func (r record) with(steps []played) *record {
	r.steps = steps
	r.checksum = strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(r.write(len(steps)).String()))), 16)
	return &r
}

// write returns the keys of the start, of the first steps, and of those that lie ahead.
func (r *record) write(made int) link.Values {
	v := slices.Clone(r.keys)
	v.SetUnless("play", notation.WriteSteps(stepsOf(r.steps[:made])...), "")
	v.SetUnless("ahead", notation.WriteSteps(stepsOf(r.steps[made:])...), "")
	return v
}

// after returns the position after the first steps.
func (r *record) after(made int) *tiles.Position {
	if made == 0 {
		return r.start
	}
	return r.steps[made-1].after
}
