package polytopiaunits

import (
	"slices"
	"strings"
	"testing"

	p "battlecalc/combat/polytopia"
	"battlecalc/units/reference"
)

func TestNamesAndCodesAreUnique(t *testing.T) {
	for _, rules := range p.AllRules() {
		seen := map[string]bool{}
		for _, k := range Kinds(rules) {
			if seen[k.Name] || k.Code != "" && seen[k.Code] || Unit(rules, k).MaxHP != k.MaxHP {
				t.Errorf("%s repeats a name or code, or differs from its passenger in HP", k.Name)
			}
			seen[k.Name], seen[k.Code] = true, true
		}
	}
}

// A unit that a new version adds without its moves would stand still on the map, and nothing would say why.
func TestEveryUnitThatFightsOnABoardMoves(t *testing.T) {
	for _, rules := range p.AllRules() {
		for _, k := range Kinds(rules) {
			if rules.Traits().Range && k.Range > 0 && k.Movement == 0 {
				t.Errorf("%s has no movement in version %s", k.Name, rules.Traits().Label)
			}
		}
	}
}

func TestTablesMatchTheReference(t *testing.T) {
	for label, file := range map[string]string{"124": "units-current.csv", "2019": "units-2019.csv"} {
		rules, _ := p.RulesLabelled(label)
		rows := reference.Rows(t, "polytopia/"+file)
		if got := len(Kinds(rules)); got != len(rows) {
			t.Errorf("version %s has %d units, and %s has %d", label, got, file, len(rows))
		}
		for _, row := range rows {
			k := Kind(rules, row.Text("name"))
			agrees := string(k.Tribe) == row.Text("tribe") && k.MaxHP == row.Int("max_hp") &&
				int(k.Attack) == row.Scaled("attack", 1) && int(k.Defence) == row.Scaled("defence", 1)
			skills := map[p.Skills]bool{p.Promotable: row.Text("can_be_veteran") == "yes"}
			if label == "124" {
				agrees = agrees && k.Code == row.Text("code")
				agrees = agrees && k.Cost == row.Int("cost") && k.Range == row.Int("range")
				for word, skill := range map[string]p.Skills{
					"fortify": p.Fortify, "stiff": p.Stiff, "surprise": p.Surprise, "persist": p.Persist,
					"doubleattack": p.DoubleAttack, "splash": p.Splash, "stomp": p.Stomp, "explode": p.Explode,
					"tentacles": p.Tentacles, "poison": p.Poison, "freeze": p.Freeze, "autofreeze": p.FreezeArea,
					"convert": p.Convert, "infiltrate": p.Infiltrate, "heal": p.Heal, "carry": p.Carry,
				} {
					skills[skill] = slices.Contains(strings.Fields(row.Text("skills")), word)
				}
				agrees = agrees && movesAsIn(row, k)
			} else {
				agrees = agrees && k.Unit().Ranged() == (row.Text("no_retaliation_prompt") == "yes")
				agrees = agrees && k.Unit().Can(p.DirectBlow) == (row.Text("in_attacker_list") == "yes")
				skills[p.Fortify] = row.Text("wall_applies") == "yes"
				skills[p.Exposed] = row.Text("defence_bonus_applies") == "no"
				skills[p.Stiff], skills[p.Persist] = row.Text("retaliates") == "no", row.Text("special") == "persist"
				skills[p.Splash], skills[p.Freeze] = row.Text("special") == "splash", row.Text("special") == "freeze"
			}
			for skill, has := range skills {
				agrees = agrees && k.Skills.Has(skill) == has
			}
			if !agrees {
				t.Errorf("%s line %d differs from %+v", file, row.Line, *k)
			}
		}
	}
}

func movesAsIn(row reference.Row, k *p.Kind) bool {
	named := map[string]p.BoardSkills{
		"dash": p.Dash, "escape": p.Escape, "creep": p.Creep, "sneak": p.Sneak, "hide": p.Hide, "fly": p.Fly,
		"swim": p.Swim, "amphibious": p.Amphibious, "skate": p.Skate, "autofreeze": p.AutoFreeze,
		"freezearea": p.FreezeAtWill, "autoflood": p.AutoFlood, "drench": p.Drench, "algae": p.LeaveAlgae,
		"swarm": p.Swarm, "eat": p.Eat, "grow": p.Grow,
	}
	var skills p.BoardSkills
	for word := range strings.FieldsSeq(row.Text("skills")) {
		skills |= named[word]
	}
	const unnamed = p.Follow | p.FungusProof // the reference has no word for these
	return k.Movement == row.Int("movement") && k.BoardSkills&^unnamed == skills
}
