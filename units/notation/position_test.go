package notation

import (
	"net/url"
	"strings"
	"testing"

	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
)

func readKeys(t *testing.T, keys string) (tiles.Position, error) {
	t.Helper()
	values, err := url.ParseQuery(keys)
	if err != nil {
		t.Fatal(err)
	}
	version124, _ := polytopia.RulesLabelled("124")
	return ReadPosition(version124, values.Get)
}

func TestUnitsWithTilesAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]string{
		"kn @B2, ar 7 @A3 vs de @E5":             "kn @B2, ar 7 @A3 vs de @E5",
		"KN@b2,archer 7hp @ a3 VS @e5 Defender":  "kn @B2, ar 7 @A3 vs de @E5",
		"knight at B2, de at @E5":                "kn @B2 vs de @E5",
		"wa @A1":                                 "wa @A1 vs",
		"vs wa @A1":                              "vs wa @A1",
		"kn 2 kills @A1, kn 7 kills 1 @A2 vs":    "kn kills2 @A1, kn 7 kills1 @A2 vs",
		"kn 1 kill @A1, kn kills9 @A2 vs":        "kn kills1 @A1, kn kills3 @A2 vs",
		"wa moved done @A1, cl hidden swift @A2": "wa done @A1 vs cl swift hidden @A2",

		"ce @A1, se @B1, se @C1 vs":                      "ce @A1, se @B1, se @C1 vs",
		"ce @A1, se @B1 behind C1, se @C1 behind @A1 vs": "ce @A1, se @B1 behind C1, se @C1 behind A1 vs",
	} {
		p, err := readKeys(t, "q="+url.QueryEscape(typed))
		if got := WriteUnits(p); err != nil || got != want {
			t.Errorf("%q: got %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestFaultsInAPositionNameTheirKeyAndCause(t *testing.T) {
	for keys, want := range map[string]string{
		"size=seven":                  "size: “seven” is not a size",
		"size=31x4":                   "size: tiles: bad size",
		"forest=B":                    "forest: “B” is not a tile",
		"forest=A1-H1":                "forest: tiles: off board at {7 0}",
		"forest=A1-B2&water=B2":       "water: B2 is in “forest” already",
		"a-land=A1&d-land=A1":         "d-land: A1 is in “a-land” already",
		"port=B1":                     "port: tiles: needs sea at {1 0}",
		"a-techs=flying":              "a-techs: “flying” is not one of: climbing",
		"turn=x":                      "turn: “x” is no side",
		"q=kn":                        "q: “kn” has no tile",
		"q=kn @":                      "a tile is missing",
		"q=@A1":                       "names no unit",
		"q=kn @A1 ar @A2":             "is a comma missing?",
		"q=kn @A1 @A2":                "Knight at A1: it has a second tile, A2",
		"q=2x kn @A1":                 "a tile holds one unit",
		"q=de w @A1":                  "Defender at A1: on the map its bonus",
		"q=dr s @A1 vs":               "are for Multi",
		"q=wa hidden @A1":             "it cannot hide",
		"q=wa killsx @A1":             "kills need a number",
		"q=wa @A1, wa @A1":            "q: tiles: occupied at {0 0}",
		"q=wa @H1":                    "q: tiles: off board at {7 0}",
		"mountain=A1&q=wa @A1":        "q: tiles: needs climbing at {0 0}",
		"q=wa @A1, se @A2 behind A1":  "q: tiles: cannot follow at {0 1}",
		"fog=A1&q=wa stranded @A1 vs": "q: tiles: in fog at {0 0}",

		"q=se @A1 behind A2, se @A2 behind A1 vs": "q: tiles: cannot follow at {0 0}",
	} {
		if _, err := readKeys(t, keys); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", keys, err, want)
		}
	}
}

func TestStepsBetweenColumnsNamedX(t *testing.T) {
	steps, err := ReadSteps("x1xx2, X2-AA3 aa3:Explode;END")
	if got := WriteSteps(steps...); err != nil || got != "X1xX2,X2-AA3,AA3:explode,end" {
		t.Errorf("got %q, %v", got, err)
	}
	for _, bad := range []string{"A1", "A1-", "A1:", "A1:fly", "A1+B2", "-B2"} {
		if _, err := ReadSteps(bad); err == nil {
			t.Errorf("%q is read", bad)
		}
	}
}
