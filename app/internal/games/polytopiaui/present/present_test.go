package present

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"battlecalc/app/internal/link"
	"battlecalc/combat/polytopia"
	"battlecalc/units/fieldtest"
)

var v124, v2019 = fieldtest.Rules124, polytopia.Rules2019

// fight is the one strike of a line, from full range.
func fight(t *testing.T, rules polytopia.Rules, line string) polytopia.Hit {
	f := fieldtest.Field(t, rules, line)
	attacker, defender := f.Attackers[0], f.Defenders[0].Unit
	strike := polytopia.Strike{Blow: attacker.UsualBlow(), Retaliation: attacker.Retaliation}
	result := rules.Fight(attacker.Unit, defender, strike)
	return polytopia.Hit{Attacker: attacker.Unit, Defender: defender, Strike: strike, Result: result}
}

func TestAHitInWords(t *testing.T) {
	for line, want := range map[string][3]string{
		"wa, de d p":   {"D survives with 11 HP", "4 damage", "A takes 7 in retaliation and is left with 3 HP."},
		"de 1, ri v 2": {"D survives with 1 HP", "1 damage", "A takes 3 in retaliation and dies."},
		"sw, sw 8 d":   {"D is killed", "8 damage", ""},
		"ca, ar w":     {"D survives with 1 HP", "9 damage", "No retaliation: the defender is outranged."},
		"wa, wa bo":    {"D survives with 5 HP", "5 damage", "No retaliation: this defender never strikes back."},
		"ia, ar":       {"D survives with 8 HP", "2 damage, frozen", "No retaliation against a unit that freezes."},
		"mb, gi":       {"D is converted, with 40 HP", "0 damage", "No retaliation against a unit that converts."},
		"bm, de":       {"D survives with 12 HP", "3 damage, poisoned", "A is lost in the explosion."},
		"wa 1, je":     {"D is untouched", "0 damage", "A first takes 8 from tentacles, and dies."},
		"mo, wa":       {"Mooni has no attack", "0 damage", ""},
		"bm, je": {
			"D survives with 17 HP", "3 damage, poisoned",
			"A first takes 4 from tentacles, and is lost in the explosion.",
		},
	} {
		h := fight(t, v124, line)
		if diff := cmp.Diff(want, [3]string{Verdict("D", h), Dealt(h), Taken("A", h)}); diff != "" {
			t.Errorf("%s (-want +got):\n%s", line, diff)
		}
	}
}

func TestRemarks(t *testing.T) {
	for _, row := range []struct {
		rules      polytopia.Rules
		line, want string
	}{
		{v124, "wa, sw w", "The wall is dropped: Swordsman cannot fortify."},
		{v124, "ar r, wa", "Retaliation is forced here; range or skills would rule it out."},
		{v124, "wa, je", "Assumed: The attacker has just moved next to the Jelly."},
		{v124, "wa, sw d", "Swordsman cannot fortify: terrain gives it this bonus, but a city does not."},
		{v124, "wa, de bo d", ""},
		{v124, "wa, ju d", ""},
		{v124, "wa, sc w", "The wall is dropped: a ship gets none."},
		{v2019, "wa, de ship d", ""},
		{v124, "cl, de d", "Assumed: The Defender stands in its city."},
		{v124, "cl 2, wa w", "An infiltrator strikes as if it were at full HP." +
			"Assumed: The Warrior stands in its city."},
		{v124, "cl, sw w", "The city gives no bonus or wall: Swordsman cannot fortify." +
			"Assumed: The Swordsman stands in its city."},
		{v124, "mt, gi d", "The city gives no bonus or wall: Giant cannot fortify." +
			"Assumed: The Giant stands in its city."},
		{v124, "je, wa", ""}, // it draws retaliation like any other
		{v124, "ar, ar", ""},
		{v2019, "ar, ar", "Assumed: The attacker is within the defender’s range."},
		{v2019, "wa, ca d", "The bonus is dropped: Catapult gets none."},
		{v124, "sk v, sh v", ""}, // their promotion is settled
		{v124, "ra v, ra v", ""},
	} {
		got := ""
		for _, remark := range Remarks(row.rules, fight(t, row.rules, row.line)) {
			got += remark.String()
		}
		if got != row.want {
			t.Errorf("%v, %s: got %q, want %q", row.rules, row.line, got, row.want)
		}
	}
}

func TestTheWorkingSaysWhichWayATieWent(t *testing.T) {
	for rules, want := range map[polytopia.Rules]string{
		v124:  "3 / 5.4 × 3 × 4.5 = 7.5 → 8 (a tie, rounded up)",
		v2019: "3 / 5.4 × 3 × 4.5 = 7.5 → 7 (a tie: on paper it rounds up, but in floating point",
	} {
		if got := Working(rules, fight(t, rules, "sw, sw 8 d")).StaticHTML(); !strings.Contains(got, want) {
			t.Errorf("%v: no %q in %s", rules, want, got)
		}
	}
}

func TestDistancesRunFromFullRangeInwards(t *testing.T) {
	distances, names := Distances(fight(t, v124, "ca, wa").Attacker)
	diff := cmp.Diff([]polytopia.Distance{polytopia.FullRange, 2, 1, polytopia.AlreadyAdjacent}, distances) +
		cmp.Diff([]string{"From 3 tiles", "From 2 tiles", "From 1 tile", "Already adjacent"}, names)
	if diff != "" {
		t.Error(diff)
	}
}

func TestConvertNamesWhatARuleSetLacks(t *testing.T) {
	var missing []string
	for _, c := range fieldtest.Field(t, v124, "ph, ph, wa bo, kn 7 p vs").Attackers {
		if u, found := Convert(v2019, c.Unit, &missing); found && (u.HP != 7 || u.MaxHP != 15 || u.Poisoned) {
			t.Errorf("the Knight of 2019 is %+v", u)
		}
	}
	if diff := cmp.Diff([]string{"Phychi", "Bomber"}, missing); diff != "" {
		t.Error(diff)
	}
}

func TestRulesAreWrittenAsAVersion(t *testing.T) {
	newest := "v=1&rules=" + polytopia.Current.Traits().Label
	for query, want := range map[string]string{
		"": newest, "rules=Current": newest, "rules=124": "v=1&rules=124", "rules=2019": "v=1&rules=2019",
		"rules=123": "“rules=123” must be one of: current, ",
	} {
		var written link.Values
		err := link.Read(query, func(r *link.Reader) { WriteRules(&written, ReadRules(r)) })
		if got := written.String(); err == nil && got != want || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %s and error %v, want %s", query, got, err, want)
		}
	}
}
