package tiles_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	. "battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
)

// The first unit reaches the starred tiles.
func TestReach(t *testing.T) {
	for _, row := range [][3]string{
		{"a diagonal is one step", ". .* . / .* .* . / . . .", "wa @A1"},
		{"a forest ends the move", ". f* . .", "kn @A1"},
		{"but is left freely", "f .* .* .*", "kn @A1"},
		{"a mountain needs Climbing", ". m .", "kn @A1"},
		{"and ends the move", ". m* .", "kn @A1&a-techs=climbing"},
		{"nobody enters fog", ". ? .", "bd @A1"},
		{"a road costs half", "= =* =* =", "wa @A1"},
		{"and crosses a forest", "= f=* f=* =", "wa @A1"},
		{"any points left allow a step", "= =* f* .", "wa @A1"},
		{"a road needs both tiles", ". =* =", "wa @A1"},
		{"cities and bridges are roads", "c< wb* c* =", "wa @A1"},
		{"no road helps in the enemy's land", "= =>* =", "wa @A1"},
		{"or on ice", "= i=* =", "wa @A1"},
		{"or for a unit that creeps", "= =* =", "ki @A1"},
		{"a longer road beats a shorter field", "= .* .* .* .* / =* =* =* =* =*", "ri @A1"},
		{"a friend is passed", ". . .*", "ri @A1, wa @B1 vs"},
		{"an enemy is not", ". . .", "he @A1 vs wa @B1"},
		{"a zone of control ends the move", ". .* . / .* .* .", "kn @A1 vs wa @C2"},
		{"a frozen enemy has one", ". .* . / .* .* .", "kn @A1 vs wa frozen @C2"},
		{"it stops a flier", ". .* . / .* .* .", "dr @A1 vs wa @C2"},
		{"but not sneak", ". .* .* / .* .* .", "he @A1 vs wa @C2"},
		{"a Segment has none", ". .* .* / .* .* .", "kn @A1 vs se @C2"},
		{"nor has a hidden unit", ". .* .* / .* .* .", "kn @A1 vs cl hidden @C2"},
		{"an enemy's side is left freely", ". . .* .* .*", "kn @B1 vs wa @A1"},
		{"hide passes an enemy", ". . .*", "cl @A1 vs wa @B1"},
		{"an infiltrator passes an enemy city, and cannot end there", ". c> .*", "cl @A1"},
		{"a flier ignores terrain", ". m* o* f* .", "dr @A1"},
		{"creep ignores a forest, but no mountain", ". f* m* .", "do @A1&a-techs=climbing"},
		{"swift adds a point", ". .* .* .", "wa swift @A1"},
		{"poison takes one", ". .* .* .", "kn p @A1"},
		{"but not the last", ". .* .", "wa p @A1"},
		{"a walker stays ashore", ". w .", "ri @A1"},
		{"it boards at its own port", ". wp<* .", "ri @A1"},
		{"and at no other", ". wp> . / wp ? ?", "ri @A1"},
		{"a Centipede's tail keeps it ashore", ". wp< / . ?", "ce @A1, se @A2 vs"},
		{"algae bear a walker, and end its move", ". wa* .", "ri @A1"},
		{"flood does not slow it", ". ~* .*", "ri @A1"},
		{"a ship needs Sailing for the ocean", "w w* o", "sc @A1"},
		{"with which it goes on", "w w* o* o* o", "sc @A1&a-techs=sailing"},
		{"it lands on any dry tile", "w .* w / i* ? ?", "sc @A1"},
		{"and in a city at sea", "w wc* w", "sc @A1"},
		{"it passes under a bridge", "w wb* w*", "sc @A1"},
		{"flood ends its move", "w ~* w", "sc @A1"},
		{"a sea creature needs no Sailing, and stays off land", "w o* . / i ? ?", "sk @A1"},
		{"but may enter a city or flood", "w c* w / ~* ? ?", "sk @A1"},
		{"dry land ends an amphibian's move", "w .* .", "am @A1"},
		{"flood does not", "w ~* .*", "am @A1"},
		{"a skater glides until it leaves the ice", "i i* .* i", "bs @A1"},
		{"Polarism makes ice cheaper", "i i* i* i", "wa @A1&a-techs=polarism"},
		{"a frozen unit stays", ". .", "wa frozen @A1"},
		{"so does a Segment", ". .", "se @A1"},
		{"and an Insect Egg, swift or not", ". .", "ie swift @A1"},
	} {
		p, want := drawn(t, row[1], row[2])
		if got := reachOf(t, p, notation.WriteTile(p.Units[0].At)); got != want {
			t.Errorf("%s: reaches %q, want %q", row[0], got, want)
		}
	}
}

// The last step is refused.
func TestRefusals(t *testing.T) {
	for _, row := range []struct {
		drawing, line, play string
		want                Reason
		at                  string
	}{
		{". .", "wa @A1", "B1-A1", NoUnitThere, "B1"},
		{". . .", "wa @A1 vs wa @B1", "B1-C1", NotItsTurn, "B1"},
		{". .", "wa frozen @A1 vs wa @B1", "A1xB1", IsFrozen, "A1"},
		{". .", "do done @A1", "A1:explode", IsDone, "A1"},
		{". . .", "ri @A1", "A1-B1,B1-C1", HasMoved, "B1"},
		{". .", "wa @A1 vs de @B1", "A1xB1,A1xB1", HasAttacked, "A1"},
		{". . .", "ph @B1 vs de @C1", "B1xC1,B1-A1", HasAttacked, "B1"},
		{". .", "ph @A1 vs de @B1", "A1xB1,A1xB1,A1xB1", HasAttacked, "A1"},
		{". . .", "kn @A1 vs ca @B1", "A1xB1,B1-C1", HasAttacked, "B1"},
		{". . .", "de @A1 vs wa @C1", "A1-B1,B1xC1", NoDash, "B1"},
		{". . .", "wa @B1 vs wa @C1", "B1xC1,B1-A1", NoEscape, "B1"},
		{"i . .", "bs @A1 vs wa @C1", "A1-B1,B1xC1", SkatesOffIce, "B1"},
		{"i . .", "bs @B1 vs de @C1", "B1xC1,B1-A1", SkatesOffIce, "B1"},
		{". .", "se @A1 vs wa @B1", "A1xB1", OnlyFollows, "A1"},
		{". .", "ie @A1", "A1-B1", Immobile, "A1"},
		{". .", "mo @A1 vs wa @B1", "A1:freeze", LacksSkill, "A1"},
		{".", "wa kills2 @A1", "A1:promote", NotEarned, "A1"},
		{". .", "mb @A1, wa @B1 vs", "A1:heal", NothingToHeal, "A1"},
		{".", "wa @A1", "A1:recover", NothingToHeal, "A1"},
		{". . .", "mb @A1, wa 1 @C1 vs", "A1-B1,B1:heal", HasMoved, "B1"},
		{". .", "sh @A1", "A1-B1,B1:swarm", NoDash, "B1"},
		{".", "wa @A1", "A1-B1", OffBoard, "B1"},
		{". ?", "wa @A1", "A1-B1", InFog, "B1"},
		{". .", "wa @A1, wa @B1 vs", "A1-B1", Occupied, "B1"},
		{". m", "wa @A1", "A1-B1", NeedsClimbing, "B1"},
		{"w o", "sc @A1", "A1-B1", NeedsSailing, "B1"},
		{". w", "wa @A1", "A1-B1", NeedsPort, "B1"},
		{"w .", "je @A1", "A1-B1", NeedsWater, "B1"},
		{". c>", "cl @A1", "A1-B1", OnlyInfiltrates, "B1"},
		{". . wp<", "ce @B1, se @A1 vs", "B1-C1", TailCannotBoard, "C1"},
		{". . . / ? . ?", "ri @A1 vs wa @B2", "A1-C1", ZoneOfControl, "B1"},
		{"= = = / ? . ?", "wa @A1 vs wa @B2", "A1-C1", ZoneOfControl, "B1"},
		{". . f .", "kn @A1", "A1-D1", ForestEndsMove, "C1"},
		{". m .", "kn @A1&a-techs=climbing", "A1-C1", MountainEndsMove, "B1"},
		{"w ~ w", "sk @A1", "A1-C1", FloodEndsMove, "B1"},
		{". wa .", "ri @A1", "A1-C1", AlgaeEndsMove, "B1"},
		{"w . w", "am @A1", "A1-C1", DryLandEndsMove, "B1"},
		{"i . i", "bs @A1", "A1-C1", LeavingIceEndsMove, "B1"},
		{". wp< .", "ri @A1", "A1-C1", BoardingEndsMove, "B1"},
		{"w . w", "sc @A1", "A1-C1", LandingEndsMove, "B1"},
		{". f . .", "ri @A1", "A1-D1", TooFar, "D1"},
		{". w .", "ri @A1", "A1-C1", NoWay, "C1"},
		{". . . .", "ar @A1 vs wa @D1", "A1xD1", OutOfRange, "D1"},
		{". .", "wa @A1, wa @B1 vs", "A1xB1", NoTarget, "B1"},
		{"w m", "pu @A1", "A1xB1", NoTarget, "B1"},
		{". .", "wa @A1 vs cl hidden @B1", "A1xB1", TargetHidden, "B1"},
		{"w w", "rf @A1 vs sc @B1", "A1xB1", NoAttack, "A1"},
		{". f", "cl @A1 vs wa @B1&d-techs=archery", "A1xB1", OnlyCities, "B1"},
		{". . c>", "cl @A1 vs wa @C1", "A1-B1,B1xC1", IsDone, "B1"},
	} {
		p, _ := drawn(t, row.drawing, row.line)
		last := strings.LastIndex(row.play, ",")
		p, early := played(t, p, row.play[:last+1])
		_, err := played(t, p, row.play[last+1:])
		got, _ := errors.AsType[Refusal](err)
		if early != nil || got.Reason != row.want || got.Tile != tile(t, row.at) {
			t.Errorf("%s after %s: got %v, %v; want %v at %s", row.line, row.play, early, err, row.want, row.at)
		}
	}
}

func TestApproach(t *testing.T) {
	for _, row := range [][4]string{
		{"from where it stands, if it can", ". . / . .", "ar @A1 vs wa @B2", "A1xB2"},
		{"out of the defender's range", ". . . . / ? ? . .", "dr @A1 vs sw @D2", "A1-B1,B1xD2"},
		{"into cover", ". . . / . f .", "wa @A1 vs wa @C2&a-techs=archery", "A1-B2,B2xC2"},
		{"away from a sting", ". . . / ? . . / ? ? w", "wa @A1 vs wa @C2, je @C3", "A1-B1,B1xC2"},
		{"not without dash", ". . .", "de @A1 vs wa @C1", "no dash at A1"},
		{"nor through a deadly sting", ". . w", "wa 2 @A1 vs je @C1", "move spends it at A1"},
		{"nor by hiding", ". . c>", "cl @A1 vs de @C1", "move spends it at A1"},
		{"nor from afar", ". . . .", "wa @A1 vs wa @D1", "out of range at D1"},
	} {
		p, _ := drawn(t, row[1], row[2])
		steps, err := p.Approach(0, p.Units[1].At)
		got := notation.WriteSteps(steps...)
		if refusal, refused := errors.AsType[Refusal](err); refused {
			got = refusal.Reason.String() + " at " + notation.WriteTile(refusal.Tile)
		}
		if got != row[3] {
			t.Errorf("%s: got %s, want %s", row[0], got, row[3])
		}
	}
}

// front is ten units a side on 11×11 tiles.
const front = "size=11x11&forest=B2,D3,F5,H2,C8,I9,G7&mountain=E8,J4&road=A6-K6,F1-F11&water=A11-D11&q=" +
	"kn @D6, wa @C4, ri @B7, ar @A3, sw @D8, ca @B5, kn @C2, ri @D1, de @A9, gi @C9 vs " +
	"wa @I6, de @J6, ar @K5, ri @H3, sw @H8, kn @J2, ca @K9, wa @I10, ri @I1, gi @K7"

func TestReachAllocatesNothing(t *testing.T) {
	p := position(t, front)
	if allocations := testing.AllocsPerRun(10, func() { p.Reach(0) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

// BenchmarkReach's baseline is a move, which also copies the units.
func BenchmarkReach(b *testing.B) {
	p := position(b, front)
	for _, unit := range []int{1, 2, 0} {
		tiles := len(slices.Collect(p.Reach(unit).All()))
		b.Run(fmt.Sprintf("%s-%d-tiles", p.Units[unit].Kind.Name, tiles), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				p.Reach(unit)
			}
		})
	}
	b.Run("baseline-a-whole-move", func(b *testing.B) {
		for b.Loop() {
			_, _, _ = p.Take(Step{Kind: Move, From: p.Units[1].At, To: p.Units[1].At.Plus(Tile{X: 1})})
		}
	})
}
