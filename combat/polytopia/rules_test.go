package polytopia_test

import (
	"fmt"
	"strings"
	"testing"

	. "battlecalc/combat/polytopia"
	"battlecalc/units/polytopiaunits"
)

func TestEachRuleSetIsFoundByItsLabel(t *testing.T) {
	for _, want := range AllRules() {
		if got, err := RulesLabelled(want.Traits().Label); got != want || err != nil {
			t.Errorf("%v: got %v, error %v", want, got, err)
		}
	}
	if _, err := RulesLabelled("123"); err == nil || AllRules()[0] != Current || Rules2019.String() != "2019" {
		t.Errorf("error %v, rule sets %v", err, AllRules())
	}
}

func TestAnUnknownRuleSetGivesNoNumber(t *testing.T) {
	unknown := Rules(len(AllRules()))
	archer, warrior := duel(t, v124, "ar, wa")
	for name, use := range map[string]func(){
		"a fight":     func() { unknown.Fight(archer, warrior, Strike{}) },
		"the formula": func() { unknown.Exchange(archer, warrior) },
		"its units":   func() { polytopiaunits.Kinds(unknown) },
	} {
		func() {
			defer func() {
				if cause := fmt.Sprint(recover()); !strings.Contains(cause, "unknown rule set") {
					t.Errorf("%s: the panic is %s", name, cause)
				}
			}()
			use()
		}()
	}
}

func TestWhatEachKindOfActionDoes(t *testing.T) {
	for kind, want := range map[ActionKind]string{
		AttackAction: "direct blow on defenders", SplashAction: "splash blow on defenders",
		StompAction: "stomp blow on defenders", ExplodeAction: "explosion blow on defenders",
		TentacleAction: "tentacle blow on defenders", FreezeAction: " on defenders", HealAction: " on attackers",
		RecoverAction: "", PromoteAction: "", FinishAction: "", EndTurnAction: "",
	} {
		got := ""
		if blow, isStrike := kind.Blow(); isStrike && blow.Action() == kind {
			got = blow.String()
		}
		if side, hasTarget := kind.Targets(); hasTarget {
			got += " on " + side.String()
		}
		if got != want {
			t.Errorf("%v: got %q, want %q", kind, got, want)
		}
	}
}
