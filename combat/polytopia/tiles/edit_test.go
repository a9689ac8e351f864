package tiles_test

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"

	"battlecalc/combat/polytopia"
	. "battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
)

// Each row paints B1.
func TestPaint(t *testing.T) {
	yours, theirs := LandOf(polytopia.Attackers), LandOf(polytopia.Defenders)
	city := func(land Land, features Features) Terrain { return Terrain{Land: land, Features: features} }
	for _, row := range []struct {
		reason, drawing, line string
		paint                 Terrain
		want                  string
		refused               Reason
	}{
		{"a city claims the land round it", ". . . .", "", city(theirs, City), "> c> > .", NotRefused},
		{"but not the other side's", "< . . .", "", city(theirs, City), "< c> > .", NotRefused},
		{"and takes it along", "> c> > .", "", city(yours, City), "< c< < .", NotRefused},
		{"or gives it up, but for another city's", "> c> > c>", "", Terrain{Land: theirs}, ". . > c>", NotRefused},
		{"a wall changes no border", ". c> . .", "", city(theirs, City|Wall), ". W> . .", NotRefused},
		{"a new ground drops a misfit", ". wp", "", Terrain{Ground: Forest, Features: Port}, ". f", NotRefused},
		{"a port needs the sea", ". .", "", Terrain{Features: Port}, ". .", NeedsSea},
		{"a road needs land", ". w", "", Terrain{Ground: Water, Features: Road}, ". w", NeedsLand},
		{"no unit is drowned", ". .", "wa @B1", Terrain{Ground: Water}, ". .", NeedsPort},
		{"or beached", ". w", "sc @B1", Terrain{}, ". w", NeedsWater},
		{"or lost in fog", ". .", "bd @B1", Terrain{Ground: Fog}, ". .", InFog},
		{"a unit stranded by play is let be", "m .", "wa stranded @A1", Terrain{Ground: Forest}, "m f", NotRefused},
	} {
		p, _ := drawn(t, row.drawing, row.line)
		want, _ := drawn(t, row.want, row.line)
		got, err := p.Paint(Tile{X: 1}, row.paint)
		refusal, _ := errors.AsType[Refusal](err)
		if diff := cmp.Diff(want, got); diff != "" || refusal.Reason != row.refused {
			t.Errorf("%s: %v (-want +got):\n%s", row.reason, err, diff)
		}
	}
}

func TestAUnitOnAMountainBringsClimbingAndKeepsIt(t *testing.T) {
	p, _ := drawn(t, ". m", "wa @A1")
	p, err := p.Place(NewUnit(p.Units[0].Unit, polytopia.Defenders, Tile{X: 1}))
	if err != nil || p.Techs != [2]Techs{0, Climbing} {
		t.Fatalf("got %v, %v", p.Techs, err)
	}
	_, err = p.Knowing(polytopia.Defenders, 0)
	if refusal, _ := errors.AsType[Refusal](err); refusal.Reason != NeedsClimbing || refusal.Tile != (Tile{X: 1}) {
		t.Errorf("without Climbing: %v", err)
	}
}

func TestResized(t *testing.T) {
	p, _ := drawn(t, "f . / . m", "wa @B1")
	want, _ := drawn(t, ". f . / . . m", "wa @C1")
	got, err := p.Resized(3, 2, Tile{X: 1})
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Errorf("%v (-want +got):\n%s", err, diff)
	}
	for width, reason := range map[int]Reason{1: CutsOffUnit, 0: BadSize, MaxSize + 1: BadSize} {
		_, err := p.Resized(width, 2, Tile{})
		if refusal, _ := errors.AsType[Refusal](err); refusal.Reason != reason {
			t.Errorf("%d columns: %v", width, err)
		}
	}
}

func TestRemovingASegmentClosesTheChain(t *testing.T) {
	p, _ := drawn(t, ". . . .", "ce @A1, se @B1, se @C1, se @D1 vs")
	gone := p.Units[1]
	gone.HP = 0
	p, _ = p.Replace(1, gone)
	p, _ = played(t, p, "C1:explode")
	if got := notation.WriteUnits(p); got != "ce @A1 vs" || p.Units[1].Leader != 0 {
		t.Errorf("got %s, with %+v", got, p.Units[1])
	}
}
