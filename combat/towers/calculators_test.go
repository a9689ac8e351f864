package towers_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	. "battlecalc/combat/towers"
)

func same[T any](t *testing.T, what any, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%v (-want +got):\n%s", what, diff)
	}
}

func imperials(n float64) Money { return Money(n * float64(Imperial)) }

func settle(r Raid) Payout { return r.Settle(Assumptions{}) }

func TestSiegeBonus(t *testing.T) {
	for finished, want := range map[int]int{0: 0, 20: 0, 21: 1, 30: 10, 69: 49, 70: 50, 71: 50, 75: 50} {
		same(t, finished, SiegeBonus(City, finished), want)
	}
	for _, place := range []Target{Fortress, Settlement, Village} {
		same(t, place, SiegeBonus(place, 70), 0)
	}
}

func TestPermission(t *testing.T) {
	for _, c := range []struct {
		approach Approach
		want     Permission
		allowed  bool
	}{
		{Approach{AttackScore: 1000, Defence: 700}, Permission{LeastDefence: 700}, true},
		{Approach{AttackScore: 1000, Defence: 699}, Permission{LeastDefence: 700, TooWeak: true}, false},
		{Approach{AttackScore: 1001, Defence: 700}, Permission{LeastDefence: 701, TooWeak: true}, false},
		{Approach{Attacked: true, MinutesAgo: 20*60 - 1}, Permission{WaitMinutes: 1}, false},
		{Approach{Attacked: true, MinutesAgo: 20 * 60}, Permission{}, true},
		{Approach{Shielded: true}, Permission{Shielded: true}, false},
		{Approach{Target: Village, AttackScore: 10, Attacked: true, Shielded: true}, Permission{LeastDefence: 7}, true},
	} {
		same(t, c.approach, c.approach.Permission(), c.want)
		same(t, c.approach, c.approach.Permission().Allowed(), c.allowed)
	}
}

func TestLootChest(t *testing.T) {
	same(t, "a large balance", LootChest(1000, 900, 200), Chest{Filled: 500, AtRisk: 500, Taken: 200, Left: 300})
	same(t, "cut to the balance", LootChest(1000, 499, 200), Chest{Filled: 500, AtRisk: 499, Taken: 200, Left: 299})
	same(t, "never past the balance", LootChest(1000, 300, 301), Chest{Filled: 500, AtRisk: 300, Taken: 300})
}

func TestBountiesShieldAndPointsByBreach(t *testing.T) {
	for _, c := range []struct {
		breach             Share
		attacker, defender float64
		shield             int
		points             Share
	}{
		{0, 0, 210, 0, 0},
		{1, 0, 140, 9, 0},
		{4999, 0, 140, 9, 0},
		{5000, 250, 140, 16, Whole},
		{7499, 250, 140, 16, Whole},
		{7500, 312.5, 140, 16, Whole},
		{9999, 312.5, 140, 16, Whole},
		{10000, 375, 140, 16, Whole},
	} {
		p := settle(Raid{Breach: c.breach, Arrived: 1000 * Imperial, Fallen: 400 * Imperial})
		same(t, c, []Money{p.Attacker.Amount, p.Defender.Amount}, []Money{imperials(c.attacker), imperials(c.defender)})
		same(t, c, p.ShieldHours, c.shield)
		same(t, c, p.Points, c.points)
		same(t, c, p.EndsOwnShield, true)
	}
}

func TestDailyLimitsBindOnlyTheAttacker(t *testing.T) {
	for earlier, want := range map[int]Withheld{2: Paid, 3: DailyLimit} {
		raid := Raid{Breach: 5000, Arrived: 400, Fallen: 100, WithBoss: true, BossArrived: true, BountiesToday: earlier}
		p := settle(raid)
		reasons := []Withheld{p.Attacker.Withheld, p.Defender.Withheld, p.BossBonus}
		same(t, earlier, reasons, []Withheld{want, Paid, Paid})
		same(t, earlier, p.Attacker.Amount > 0, want == Paid)
		raid.BossBonusesToday = earlier
		same(t, earlier, settle(raid).BossBonus, want)
	}
	same(t, "a boss that fell", settle(Raid{Breach: 5000, WithBoss: true}).BossBonus, BossAbsent)
}

func TestPlacesPayNoBountyAndFewPoints(t *testing.T) {
	for place, points := range map[Target]Share{Fortress: 25 * Percent, Settlement: 0, Village: 0} {
		got := settle(Raid{
			Target: place, Breach: 5000, Arrived: 400, Fallen: 100, WithBoss: true, BossArrived: true, EscortWaves: 5,
		})
		none := Bounty{Withheld: NotACity}
		same(t, place, got, Payout{
			Attacker: none, Defender: none, BossBonus: NotACity, Escort: Whole, Points: points, AttackerProfit: -100,
		})
	}
	for emptied, want := range map[Share]Share{60 * Percent: 10 * Percent, Whole: 0} {
		same(t, emptied, settle(Raid{Target: Fortress, Breach: Whole, ChestEmptied: emptied}).Points, want)
	}
}

func TestEscort(t *testing.T) {
	for waves, want := range map[int]Share{9: 100, 5: 100, 4: 85, 3: 70, 1: 40, 0: 25} {
		p := settle(Raid{Breach: Whole, Loot: 100, WithBoss: true, EscortWaves: waves})
		shares := []Share{p.Escort, p.Points, Share(p.Loot) * Percent}
		same(t, waves, shares, []Share{want * Percent, want * Percent, want * Percent})
	}
	same(t, "no boss", settle(Raid{EscortWaves: 1}).Escort, Whole)
}

func TestLootIsWhatTheChestCanGive(t *testing.T) {
	for _, c := range []struct {
		reason string
		raid   Raid
		want   Money
	}{
		{"a city's chest is not known", Raid{}, 500},
		{"a small war chest", Raid{Chest: 300, ChestKnown: true}, 300},
		{"an empty one", Raid{ChestKnown: true}, 0},
		{"a city has no daily chest", Raid{ChestEmptied: Whole}, 500},
		{"an emptied place", Raid{Target: Village, ChestEmptied: Whole}, 0},
		{"a chest of unknown size", Raid{Target: Fortress, ChestEmptied: 6000}, 200},
		{"enough is left", Raid{Target: Settlement, ChestEmptied: 6000, Chest: 2000, ChestKnown: true}, 500},
		{"the penalty comes last", Raid{Chest: 300, ChestKnown: true, WithBoss: true, EscortWaves: 3}, 210},
	} {
		c.raid.Breach, c.raid.Loot = Whole, 500
		same(t, c.reason, settle(c.raid).Loot, c.want)
	}
}

func TestOnlyAFallenBossCostsFood(t *testing.T) {
	for raid, want := range map[Raid]Money{
		{}: 0, {WithBoss: true}: -200, {WithBoss: true, BossArrived: true}: 0, {WithBoss: true, BossStranded: true}: 0,
	} {
		raid.LevelFood = 1000
		same(t, raid, settle(raid).AttackerProfit, want)
	}
}

func TestProfit(t *testing.T) {
	breach := Raid{Breach: 5000, Loot: 500, Arrived: 400, Fallen: 150, Healing: 30}
	same(t, "a breach", settle(breach).AttackerProfit, 420)
	same(t, "a hold gives no loot", settle(Raid{Loot: 500, Fallen: 150}).AttackerProfit, -150)
}

func TestOtherReadingsOfTheRules(t *testing.T) {
	same(t, "compounding", EscortShare(3, Assumptions{EscortCompounds: true}), 7225)
	for breach, want := range map[Share]bool{4999: true, 5000: false} {
		same(t, breach, Raid{Breach: breach}.Settle(Assumptions{HoldBelowHalf: true}).Held, want)
	}
	needed, _ := EraGate(6, 0, Assumptions{GateRoundsDown: true})
	same(t, "rounding down", needed, 4)
}

func TestBossLevels(t *testing.T) {
	for eras, want := range map[int]int{1: 5, 13: 65, 14: 70, 15: 70} {
		same(t, eras, BossLevelCap(eras), want)
	}
	for level, want := range map[int]int{0: 0, 1: 1, 5: 1, 6: 2, 10: 2, 11: 3, 15: 3, 16: 4, 70: 14} {
		same(t, level, BossEra(level), want)
	}
	for towerEra, want := range map[int]Share{1: 75, 2: 75, 3: 85, 4: 100, 5: 100} {
		same(t, towerEra, DamageToBoss(towerEra, 16), want*Percent)
	}
	for i, level := range []int{1, 15, 24, 35, 48, 60} {
		before, next := BossItemSlots(level - 1)
		after, _ := BossItemSlots(level)
		same(t, level, []int{before, next, after}, []int{i, level, i + 1})
	}
}

func TestBossCondition(t *testing.T) {
	same(t, "hunger", []bool{Hungry(24*60 - 1), Hungry(24 * 60)}, []bool{false, true})
	for c, want := range map[Condition][2]Share{
		{}: {10000, 10000}, {Hungry: true}: {7000, 7000}, {Recovering: true}: {7000, 10000},
		{Hungry: true, Recovering: true}: {4000, 7000},
	} {
		same(t, c, [2]Share{c.Strength(), c.Throwing()}, want)
	}
}

func TestBossFallAndSwitch(t *testing.T) {
	same(t, "just enough eaten", BossFall(City, 1000, 200), Fall{FoodLost: 200, DefenderGains: 200})
	same(t, "too little eaten", BossFall(Fortress, 1000, 199), Fall{FoodLost: 200, DropsLevel: true})
	same(t, "switching", SwitchRefund(50, 1000, 200), 1130)
}

func TestBuilding(t *testing.T) {
	same(t, "room", []int{RoomLeft(70, 4), RoomLeft(70, 5), RoomLeft(75, 1)}, []int{1, 0, -1})
	same(t, "slots", []int{TowerItemSlots(1), TowerItemSlots(2), TowerItemSlots(3)}, []int{1, 2, 2})
	shortfalls := []int{StrongholdShortfall(63_899), StrongholdShortfall(63_900), StrongholdShortfall(63_901)}
	same(t, "badge", shortfalls, []int{1, 0, 0})
	for in, want := range map[[2]int][2]int{{5, 3}: {4, 1}, {5, 4}: {4, 0}, {5, 5}: {4, 0}, {6, 4}: {5, 1}} {
		needed, missing := EraGate(in[0], in[1], Assumptions{})
		same(t, in, [2]int{needed, missing}, want)
	}
	for minutes, want := range map[int][2]int{0: {0, 0}, 60: {1, 0}, 61: {2, 59}, RecoveryMinutes: {4, 40}} {
		crystals, wasted := Crystals(minutes)
		same(t, minutes, [2]int{crystals, wasted}, want)
	}
	for m, want := range map[Milestones]Army{
		{}: {Waves: 6, Slots: 36, Roster: 60}, {Future: true}: {Waves: 7, Slots: 42, Roster: 66},
		{IronAge: true, Discovery: true, Future: true, AlienPlanet: true}: {Waves: 10, Slots: 60, Roster: 84},
	} {
		same(t, m, m.Army(), want)
	}
}

func TestUpgradeOrRebuild(t *testing.T) {
	for price, want := range map[Money][2]float64{139: {48.75, 49}, 140: {50, 50}, 141: {51.25, 51}} {
		same(t, price, CompareUpgrade(100*Imperial, price*Imperial), Upgrade{
			InPlace: imperials(want[0]), Rebuild: imperials(want[1]), Refund: 90 * Imperial, BreakEven: 140 * Imperial,
		})
	}
	rapid.Check(t, func(t *rapid.T) {
		const cent = Imperial / 100
		old := rapid.Int64Range(0, 1e13).Draw(t, "old")
		price := Money(rapid.Int64Range(old, 1e14).Draw(t, "new")) * cent
		if u := CompareUpgrade(Money(old)*cent, price); u.Rebuild < u.InPlace != (price > u.BreakEven) {
			t.Fatalf("%+v disagrees with its own break-even price", u)
		}
	})
}
