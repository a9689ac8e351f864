package charts

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"battlecalc/app/internal/games/polytopiaui/single"
	"battlecalc/app/internal/link"
)

func subjectOf(t *testing.T, query string) (of subject) {
	t.Helper()
	if err := link.Read(query, func(r *link.Reader) { of = subject{single.Decode(r), Decode(r)} }); err != nil {
		t.Fatal(err)
	}
	return of
}

func pageOf(t *testing.T, query string) string {
	t.Helper()
	of := subjectOf(t, query)
	s := Screen{Duel: func() single.State { return of.State }, Options: func() Options { return of.Options }}
	return s.View().StaticHTML()
}

func TestTheHeatMapOfTwoWarriors(t *testing.T) {
	h := newHeat(subjectOf(t, "rules=124"))
	stretches := func(hp int) (found []string) {
		h.runs(hp-1, func(f fate, first, last int) {
			found = append(found, fmt.Sprint(fates[f].name, " ", h.columns[first], "-", h.columns[last]))
		})
		return found
	}
	// At 10 HP it deals 9 × 10 / (10 + HP): 6 at 6 HP, and 5 at 7. At 1 HP it deals 3 at 2 HP, and 2 at 3.
	diff := cmp.Diff([]string{"Kills 1-6", "Both live 7-10"}, stretches(10)) +
		cmp.Diff([]string{"Kills 1-2", "Attacker dies 3-10"}, stretches(1))
	if diff != "" {
		t.Error(diff)
	}
}

func TestALongAxisIsThinnedButKeepsItsEnd(t *testing.T) {
	for most, want := range map[int][3]int{1: {1, 1, 1}, 45: {45, 1, 45}, 900: {45, 20, 900}} {
		if axis := hpAxis(most); [3]int{len(axis), axis[0], axis[len(axis)-1]} != want {
			t.Errorf("up to %d: %v", most, axis)
		}
	}
}

func TestWhatEachChartSays(t *testing.T) {
	for _, row := range [][2]string{
		{"rules=124", "At full HP, Warrior kills it at 6 HP or less"},
		{"rules=124&q=mb,gi", "Mind Bender converts it at any HP"},
		{"rules=124&q=sh,wa", "Shaman kills it at 3 HP or less, and otherwise converts it"},
		{"rules=124&q=mo,wa", "Mooni has no attack"},
		{"rules=124&q=bm,gi", "Kills, and is lost"},
		{"rules=124&q=ar,wa&distance=1", "as set in Single"},
		{"rules=124&defender-max=900", "Only some HP values fit"},
		{"rules=124&chart=defender", "4 stars of units can kill it in one turn"},
		{"rules=124&chart=defender", "Mind Bender</th><td>converts it instead"},
		{"rules=124&chart=defender", "Cloak</th><td>only in a city"},
		{"rules=124&chart=attacker&q=mb,wa", "Mind Bender converts 55 of 56 units from full HP in the open"},
		{"rules=124&chart=attacker&q=mo,wa", "Mooni has no attack"},
		{"rules=124&chart=defender&q=wa,sw+w", "The wall is dropped"},
		{"rules=124&chart=defender&defender-max=999", "No 10 of these units kill it"},
		{"rules=2019&chart=defender", "The 2019 units cost what their namesakes do today"},
		{"rules=124&chart=attacker", `Warrior</th><td>6</td><td>5</td><td>3</td>`},
		{"rules=124&chart=attacker", "* This unit does not get that bonus"},
	} {
		if page := pageOf(t, row[0]); !strings.Contains(page, row[1]) {
			t.Errorf("%s does not say %q", row[0], row[1])
		}
	}
}

func TestNoChartCallsConvertingAKill(t *testing.T) {
	for _, chart := range []string{"duel", "attacker"} {
		page := strings.ToLower(pageOf(t, "rules=124&q=mb,wa&chart="+chart))
		if strings.Contains(page, "kills") || !strings.Contains(page, "converts") {
			t.Errorf("the chart %q shows %s", chart, page)
		}
	}
}

func TestBarsOfHitsAreToScale(t *testing.T) {
	rows := hitsRows(subjectOf(t, "rules=124&q=wa,gi+d"))
	perHit, most := 0.0, 0
	for _, row := range rows {
		hits, err := strconv.Atoi(row.bars[0].text)
		if err != nil {
			continue
		}
		if most = hits; perHit == 0 {
			perHit = row.bars[0].share / float64(hits)
		}
		if math.Abs(row.bars[0].share-perHit*float64(hits)) > 1e-9 {
			t.Errorf("%s: %+v, at %v for each hit", row.kind.Name, row.bars[0], perHit)
		}
	}
	if most < 30 || math.Abs(perHit*float64(most)-1) > 1e-9 {
		t.Errorf("the longest bar is of %d hits, at %v for each", most, perHit)
	}
}

func TestOptionsSurviveALink(t *testing.T) {
	for _, want := range []string{"v=1&chart=duel", "v=1&chart=defender&pool=polaris"} {
		if got := Encode(subjectOf(t, want).Options).String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
