package tiles_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"battlecalc/combat/polytopia"
	. "battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
	"battlecalc/units/reference"
)

func TestGamesMatchTheReference(t *testing.T) {
	for _, row := range reference.Rows(t, "polytopia/map-games.csv") {
		start := position(t, row.Text("position"))
		end, err := played(t, start, row.Text("play"))
		want := outcome{row.Text("attackers"), row.Text("defenders"), row.Text("tiles")}
		if diff := cmp.Diff(want, outcomeOf(start, end)); err != nil || diff != "" {
			t.Errorf("line %d: %v (-want +got):\n%s", row.Line, err, diff)
		} else if selected := row.Text("select"); selected != "" {
			if got := reachOf(t, end, selected); got != row.Text("reach") {
				t.Errorf("line %d: %s reaches %s, want %s", row.Line, selected, got, row.Text("reach"))
			}
		}
	}
}

func TestMovesOfRealGames(t *testing.T) {
	for _, row := range reference.Rows(t, "polytopia/real-moves.csv") {
		start := position(t, row.Text("position"))
		end, err := played(t, start, row.Text("steps"))
		if got := outcomeOf(start, end).Tiles; err != nil || got != row.Text("tiles") {
			t.Errorf("line %d: got %s, %v; want %s", row.Line, got, err, row.Text("tiles"))
		}
	}
}

func TestReachInRealGames(t *testing.T) {
	for _, row := range reference.Rows(t, "polytopia/real-reach.csv") {
		if got := reachOf(t, position(t, row.Text("position")), row.Text("select")); got != row.Text("reach") {
			t.Errorf("line %d: got %s, want %s", row.Line, got, row.Text("reach"))
		}
	}
}

// Each fight is set up on tiles that give its bonus and its distance.
func TestFightsOfRealGames(t *testing.T) {
	for _, row := range reference.Rows(t, "polytopia/real-fights.csv") {
		line, err := notation.Read(version124, row.Text("line"))
		if err != nil {
			t.Fatal(err)
		}
		attacker, defender := line.Field.Attackers[0], line.Field.Defenders[0]
		p := position(t, "size=4x1&"+[...]string{
			polytopia.DefenceBonus: "forest=A1&d-techs=archery", polytopia.Wall: "wall=A1&d-land=A1",
		}[defender.Bonus])
		from := Tile{X: attacker.Kind.Range}
		switch attacker.Retaliation {
		case polytopia.Always:
			from.X = 1
		case polytopia.Never:
			p.Board.Terrain[from.X].Features = Unseen
		}
		p.Units = []Unit{
			NewUnit(attacker.Unit, polytopia.Attackers, from), NewUnit(defender.Unit, polytopia.Defenders, Tile{}),
		}
		_, hits, err := p.Take(Step{Kind: Attack, From: from})
		if err != nil {
			t.Fatalf("line %d: %v", row.Line, err)
		}
		if got := hits[0].Result; got.Damage != row.Int("damage") || got.Retaliation != row.Int("retaliation") {
			t.Errorf("line %d, %s: deals %d and takes %d", row.Line, row.Text("line"), got.Damage, got.Retaliation)
		}
	}
}

// The reference's plans are further games, and legal ones.
func TestPlansOfTheReferenceComeOutAsItSays(t *testing.T) {
	for _, file := range []string{"map-plans.csv", "map-fronts.csv"} {
		for _, row := range reference.Rows(t, "polytopia/"+file) {
			start := position(t, row.Text("position"))
			end, err := played(t, start, row.Text("steps"))
			removed := strings.Count(","+outcomeOf(start, end).Defenders, ",0")
			hpLeft := 0
			for _, u := range end.Units {
				if u.Side == polytopia.Defenders {
					hpLeft += u.HP
				}
			}
			if err != nil || removed != row.Int("defenders_removed") || hpLeft != row.Int("defender_hp_left") {
				t.Errorf("%s line %d: removes %d and leaves %d HP; %v", file, row.Line, removed, hpLeft, err)
			}
		}
	}
}
