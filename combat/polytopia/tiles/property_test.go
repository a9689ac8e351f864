package tiles_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"battlecalc/combat/polytopia"
	. "battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
	"battlecalc/units/polytopiaunits"
)

// randomPosition paints and places at random, and skips what is refused. Centipedes are made common.
func randomPosition(t *rapid.T) Position {
	board, _ := NewBoard(rapid.IntRange(2, 6).Draw(t, "width"), rapid.IntRange(2, 6).Draw(t, "height"))
	p := Position{Rules: version124, Kinds: polytopiaunits.Kinds(version124), Board: board}
	for side := range p.Techs {
		p.Techs[side] = Techs(rapid.IntRange(0, int(Cymanti)*2-1).Draw(t, "techs"))
	}
	grounds := rapid.SampledFrom([]Ground{Field, Water, Field, Forest, Water, Mountain, Ocean, Ice, Fog})
	features := rapid.SampledFrom([]Features{0, Road, Port, City, City | Wall, Bridge, Flood, Algae, Fungi, Unseen})
	for i := range board.Terrain {
		land := Land(rapid.IntRange(0, 2).Draw(t, "land"))
		terrain := Terrain{Ground: grounds.Draw(t, "ground"), Land: land, Features: features.Draw(t, "features")}
		p, _ = p.Paint(board.Tile(i), terrain)
	}
	chain := []*polytopia.Kind{polytopiaunits.Kind(version124, "Centipede"), polytopiaunits.Kind(version124, "Segment")}
	kinds := rapid.OneOf(rapid.SampledFrom(p.Kinds), rapid.SampledFrom(p.Kinds), rapid.SampledFrom(chain))
	for range 16 {
		u := polytopiaunits.Unit(version124, kinds.Draw(t, "kind"))
		u.HP = rapid.IntRange(1, u.MaxHP).Draw(t, "hp")
		side := polytopia.Side(rapid.IntRange(0, 1).Draw(t, "side"))
		p, _ = p.Place(NewUnit(u, side, board.Tile(rapid.IntRange(0, len(board.Terrain)-1).Draw(t, "tile"))))
	}
	return p
}

// inRandomPlay checks each position of a game, and the step that is taken from it.
func inRandomPlay(t *testing.T, check func(t *rapid.T, p Position, next Step)) {
	kinds := rapid.SampledFrom([]StepKind{Attack, Move, Attack, Explode, Promote, Heal, Freeze, Swarm, EndTurn})
	rapid.Check(t, func(t *rapid.T) {
		p := randomPosition(t)
		for range 30 {
			steps := p.Steps()
			// Most steps are moves, so the kind is drawn first.
			kind := kinds.Draw(t, "kind")
			ofKind := slices.DeleteFunc(slices.Clone(steps), func(s Step) bool { return s.Kind != kind })
			if len(ofKind) > 0 {
				steps = ofKind
			}
			step := rapid.SampledFrom(steps).Draw(t, "step")
			check(t, p, step)
			var err error
			if p, _, err = p.Take(step); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestPlayKeepsOneUnitATileAndHPInBounds(t *testing.T) {
	inRandomPlay(t, func(t *rapid.T, p Position, _ Step) {
		outOfBounds := func(u Unit) bool { return u.HP < 0 || u.HP > u.MaxHP || u.Bonus != polytopia.NoBonus }
		if err := p.Check(); err != nil || slices.ContainsFunc(p.Units, outOfBounds) {
			t.Fatalf("%v in %s", err, notation.WriteUnits(p))
		}
	})
}

func TestNothingAltersItsInput(t *testing.T) {
	inRandomPlay(t, func(t *rapid.T, p Position, next Step) {
		units, terrain := slices.Clone(p.Units), slices.Clone(p.Board.Terrain)
		_, _, _ = p.Take(next)
		_, _ = p.Paint(next.From, Terrain{Features: City, Land: LandOf(p.ToMove)})
		if unit := p.UnitAt(next.From); unit != NoUnit {
			_, _ = p.Approach(unit, p.Units[0].At)
			_, _ = p.Replace(unit, Unit{})
		}
		if !slices.Equal(units, p.Units) || !slices.Equal(terrain, p.Board.Terrain) {
			t.Fatalf("altered by %v", next)
		}
	})
}

func TestAPositionAndAStepReadBack(t *testing.T) {
	inRandomPlay(t, func(t *rapid.T, p Position, next Step) {
		keys := map[string]string{}
		notation.WritePosition(p, func(key, text string) { keys[key] = text })
		got, err := notation.ReadPosition(p.Rules, func(key string) string { return keys[key] })
		sameKind := cmp.Comparer(func(a, b *polytopia.Kind) bool { return a == b })
		if diff := cmp.Diff(p.Settled(), got, sameKind); diff != "" || err != nil {
			t.Fatalf("%v in %v (-want +got):\n%s", err, keys, diff)
		}
		if steps, err := notation.ReadSteps(notation.WriteSteps(next)); !slices.Equal(steps, []Step{next}) {
			t.Fatalf("%v reads back as %v, %v", next, steps, err)
		}
	})
}

func TestEveryStepIsListedOrRefusedWithAReason(t *testing.T) {
	inRandomPlay(t, func(t *rapid.T, p Position, next Step) {
		legal := p.Steps()
		for kind := range EndTurn {
			for i := range p.Board.Terrain {
				s := Step{Kind: kind, From: next.From}
				if kind == Move || kind == Attack {
					s.To = p.Board.Tile(i)
				}
				if refusal := p.Refusal(s); slices.Contains(legal, s) != (refusal.Reason == NotRefused) {
					t.Fatalf("%v: %v", s, refusal)
				}
			}
		}
	})
}

func TestAQuietMoveOnlyMoves(t *testing.T) {
	inRandomPlay(t, func(t *rapid.T, p Position, next Step) {
		unit := p.UnitAt(next.From)
		if next.Kind != Move || !p.Quiet(unit, next.To) {
			return
		}
		after, hits, _ := p.Take(next)
		same := func(a, b Unit) bool { return a.Unit == b.Unit && a.Hidden == b.Hidden }
		if hits != nil || !slices.EqualFunc(p.Units, after.Units, same) ||
			!slices.Equal(p.Board.Terrain, after.Board.Terrain) {
			t.Fatalf("%v does more in %s", next, notation.WriteUnits(p))
		}
	})
}
