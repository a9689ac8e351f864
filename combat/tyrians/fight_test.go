package tyrians_test

import (
	"errors"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"

	"battlecalc/combat/tyrians"
)

// The expected figures are worked from the formulas, apart from the engine.
func TestFight(t *testing.T) {
	for _, test := range []struct {
		reason, world, attackers, defenders string
		change                              func(*tyrians.Battle)
		outcome                             tyrians.Outcome
		attackerLost, defenderLost          string
		wall, building                      int
	}{
		{
			reason: "four times the strength loses an eighth",
			world:  "tyrians", attackers: "barbarian=800", defenders: "spearman=700",
			outcome: tyrians.AttackerWins, attackerLost: "barbarian=100", defenderLost: "spearman=700",
		},
		{
			reason: "a quarter of the strength kills an eighth",
			world:  "tyrians", attackers: "barbarian=400", defenders: "spearman=5600",
			outcome: tyrians.DefenderHolds, attackerLost: "barbarian=400", defenderLost: "spearman=700",
		},
		{
			reason: "equal strengths destroy each other",
			world:  "tyrians", attackers: "barbarian=200", defenders: "spearman=700",
			outcome: tyrians.BothFall, attackerLost: "barbarian=200", defenderLost: "spearman=700",
		},
		{
			reason: "classic blends the classes: 170,000 against 38,189",
			world:  "classic", attackers: "axe=1000 light=1000", defenders: "spear=1006",
			outcome: tyrians.AttackerWins, attackerLost: "axe=106 light=106", defenderLost: "spear=1006",
		},
		{
			reason: "the archer system meets each class apart: 15,110 and 45,290 against 170,000",
			world:  "tribalwars", attackers: "axe=1000 light=1000", defenders: "spear=1006",
			outcome: tyrians.AttackerWins, attackerLost: "axe=26 light=138", defenderLost: "spear=1006",
		},
		{
			reason: "the base defence of an empty settlement kills a small party",
			world:  "tribalwars", attackers: "axe=5", change: func(b *tyrians.Battle) { b.Wall = 20 },
			outcome: tyrians.DefenderHolds, attackerLost: "axe=5", wall: 20,
		},
		{
			reason: "Tyrians has no base defence",
			world:  "tyrians", attackers: "spearman=1", change: func(b *tyrians.Battle) { b.Wall = 20 },
			outcome: tyrians.AttackerWins, wall: 20,
		},
		{
			reason: "scouts meet only scouts, whatever the morale, luck and wall",
			world:  "tyrians", attackers: "spy=800", defenders: "spy=399 crusader=9000",
			change:  func(b *tyrians.Battle) { b.Morale, b.Luck, b.Wall = 30, -250, 20 },
			outcome: tyrians.OnlyScouting, attackerLost: "spy=100", wall: 20,
		},
		{
			reason: "scouts outlive their army",
			world:  "tyrians", attackers: "spy=10 barbarian=400", defenders: "spearman=5600",
			outcome: tyrians.DefenderHolds, attackerLost: "barbarian=400", defenderLost: "spearman=700",
		},
		{
			reason: "unharmed engines strike twice: 200/(4×1.09^20) is 8.9 and 200/(6×1.09^30) is 2.5",
			world:  "tyrians", attackers: "ram=100 catapult=100",
			change:  func(b *tyrians.Battle) { b.Wall, b.Building = 20, 30 },
			outcome: tyrians.AttackerWins, wall: 11, building: 27,
		},
		{
			reason: "catapults aimed at the wall meet what the rams left: 40/(6×1.09^11) is 2.6",
			world:  "tyrians", attackers: "ram=100 catapult=20",
			change:  func(b *tyrians.Battle) { b.Wall, b.Target = 20, tyrians.AtWall },
			outcome: tyrians.AttackerWins, wall: 8, building: 8,
		},
		{
			reason: "without faith half the engines count",
			world:  "tribalwars", attackers: "ram=200 catapult=200 light=100000",
			change:  func(b *tyrians.Battle) { b.Wall, b.Building, b.Attacker.Faithless = 20, 30, true },
			outcome: tyrians.AttackerWins, wall: 11, building: 27,
		},
		{
			reason: "a church has its own sturdiness: 800/480 is 1.7",
			world:  "tribalwars", attackers: "catapult=400",
			change:  func(b *tyrians.Battle) { b.Target, b.Building = tyrians.AtChurch, 3 },
			outcome: tyrians.AttackerWins, building: 1,
		},
		{
			reason: "the largest armies lose the same share as small ones",
			world:  "tyrians", attackers: "barbarian=100000000", defenders: "spearman=87500000",
			outcome: tyrians.AttackerWins, attackerLost: "barbarian=12500000", defenderLost: "spearman=87500000",
		},
	} {
		t.Run(test.reason, func(t *testing.T) {
			w := world(test.world)
			b := battle(w, test.attackers, test.defenders)
			if test.change != nil {
				test.change(&b)
			}
			r := fight(t, w, b)
			got := []any{r.Outcome, r.Attacker.Lost, r.Defender.Lost, r.WallAfter, r.BuildingAfter}
			want := []any{
				test.outcome, army(w, test.attackerLost), army(w, test.defenderLost), test.wall, test.building,
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("outcome, losses, wall and building (-want +got):\n%s", diff)
			}
		})
	}
}

func TestModifiers(t *testing.T) {
	type artifacts = [tyrians.ArtifactsPerSide]tyrians.Artifact
	attack := func(size tyrians.Permille) tyrians.Artifact {
		return tyrians.Artifact{Effect: tyrians.AddsAttack, Size: size}
	}
	defence := func(size tyrians.Permille) tyrians.Artifact {
		return tyrians.Artifact{Effect: tyrians.AddsDefence, Size: size}
	}
	luck := func(size tyrians.Permille) tyrians.Artifact {
		return tyrians.Artifact{Effect: tyrians.AddsLuck, Size: size}
	}
	for _, test := range []struct {
		reason          string
		change          func(*tyrians.Battle)
		attack, defence float64
	}{
		{"wall 0 is 100%", func(*tyrians.Battle) {}, 1, 1},
		{"wall 20 is 220%", func(b *tyrians.Battle) { b.Wall = 20 }, 1, 2.2},
		{"wall 10 is half way, compounded", func(b *tyrians.Battle) { b.Wall = 10 }, 1, math.Sqrt(2.2)},
		{"the monument adds 50%", func(b *tyrians.Battle) { b.Monument = true }, 1, 1.5},
		{"night doubles", func(b *tyrians.Battle) { b.Night = true }, 1, 2},
		{"least morale", func(b *tyrians.Battle) { b.Morale = 30 }, 0.3, 1},
		{"worst luck", func(b *tyrians.Battle) { b.Luck = -250 }, 0.75, 1},
		{"best luck", func(b *tyrians.Battle) { b.Luck = 250 }, 1.25, 1},
		{"a tower level is 0.1% attack", func(b *tyrians.Battle) { b.Tower = 1 }, 1.001, 1},
		{"an altar level is 0.1% defence", func(b *tyrians.Battle) { b.Altar = 1 }, 1, 1.001},
		{"Tyrians has no faith", func(b *tyrians.Battle) {
			b.Attacker.Faithless, b.Defender.Faithless = true, true
		}, 1, 1},
		{"six artifacts and the tower add up", func(b *tyrians.Battle) {
			b.Tower = 40
			b.Attacker.Artifacts = artifacts{attack(10), attack(20), attack(30), attack(40), attack(50), attack(60)}
		}, 1.25, 1},
		{"luck artifacts of the two sides pull against each other", func(b *tyrians.Battle) {
			b.Luck, b.Attacker.Artifacts, b.Defender.Artifacts = 250, artifacts{luck(50), luck(30)}, artifacts{luck(20)}
		}, 1.31, 1},
		{"bad luck always leaves some attack", func(b *tyrians.Battle) {
			b.Defender.Artifacts = artifacts{luck(5000)}
		}, 0.001, 1},
		{"the attacker's defence and the defender's attack are idle", func(b *tyrians.Battle) {
			b.Attacker.Artifacts, b.Defender.Artifacts = artifacts{defence(500)}, artifacts{attack(500)}
		}, 1, 1},
		{"wall, monument, night and the summed bonuses multiply", func(b *tyrians.Battle) {
			b.Wall, b.Monument, b.Night, b.Altar = 20, true, true, 50
			b.Defender.Artifacts = artifacts{defence(100), defence(50)}
		}, 1, 2.2 * 1.5 * 2 * 1.2},
	} {
		w := world("tyrians")
		b := battle(w, "barbarian=10", "spearman=10")
		test.change(&b)
		first := fight(t, w, b).Rounds[0]
		attack, defence := first.Strength()/3500, first.Resistance()/1000
		if math.Abs(attack-test.attack) > 1e-12 || math.Abs(defence-test.defence) > 1e-12 {
			const format = "%s: attack ×%v and defence ×%v, want ×%v and ×%v"
			t.Errorf(format, test.reason, attack, defence, test.attack, test.defence)
		}
	}
}

func TestSettingsChangeTheRules(t *testing.T) {
	w := world("tribalwars")
	b := battle(w, "spear=51 archer=300", "")
	b.Wall = 2
	losses := map[tyrians.BaseDefence]int{tyrians.NoBase: 0, tyrians.LinearBase: 1, tyrians.CurvedBase: 2}
	for base, want := range losses {
		w.Base = base
		if got := fight(t, w, b).Attacker.Lost.Total(); got != want {
			t.Errorf("base defence %d: %d lost, want %d", base, got, want)
		}
	}
	w = world("tyrians")
	w.WallCurve = tyrians.Even
	if got := w.WallFactor(10); got != 1.6 {
		t.Errorf("an even wall of level 10 is ×%v, want ×1.6", got)
	}
}

func TestRamsHalveTheWallAtMostForTheFight(t *testing.T) {
	w := world("tribalwars")
	for rams, want := range map[string]int{"ram=10": 19, "ram=11": 18, "ram=100": 14, "ram=5000": 10} {
		b := battle(w, rams, "sword=100000")
		b.Wall = 19 // a level costs 4×1.09^19, or 20.6 rams
		if got := fight(t, w, b).WallInFight; got != want {
			t.Errorf("%s: the fight is at wall %d, want %d", rams, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for field, change := range map[string]func(*tyrians.World, *tyrians.Battle){
		"count of attackers":  func(_ *tyrians.World, b *tyrians.Battle) { b.Attacker.Army[12] = 1 }, // militia
		"count of defenders":  func(_ *tyrians.World, b *tyrians.Battle) { b.Defender.Army[0] = -1 },
		"wall":                func(_ *tyrians.World, b *tyrians.Battle) { b.Wall = 21 },
		"building":            func(_ *tyrians.World, b *tyrians.Battle) { b.Target, b.Building = tyrians.AtChurch, 4 },
		"morale":              func(_ *tyrians.World, b *tyrians.Battle) { b.Morale = 29 },
		"luck":                func(_ *tyrians.World, b *tyrians.Battle) { b.Luck = 251 },
		"attacker's artifact": func(_ *tyrians.World, b *tyrians.Battle) { b.Attacker.Artifacts[5].Size = -1 },
		"attack":              func(w *tyrians.World, _ *tyrians.Battle) { w.Units[0].Attack = 0 },
		"wall levels":         func(w *tyrians.World, _ *tyrians.Battle) { w.WallLevels = 0 },
	} {
		w := world("tribalwars")
		b := battle(w, "axe=10", "")
		change(&w, &b)
		var refusal *tyrians.RangeError
		if _, err := w.Fight(b); !errors.As(err, &refusal) || refusal.Field != field {
			t.Errorf("bad %s: got error %v", field, err)
		}
	}
	w := world("tyrians")
	if _, err := w.Fight(battle(w, "", "spy=1")); !errors.Is(err, tyrians.ErrNoAttackers) {
		t.Errorf("no attackers: got error %v", err)
	}
}
