package polytopiaunits

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	p "battlecalc/combat/polytopia"
	"battlecalc/units/reference"
)

// A row can agree with the reference while the engine ignores what it says. The tests in this file
// work out from the reference alone what each unit should do, and then watch it do that.

// sheet is a row of the reference, in the same terms for both rule sets.
type sheet struct {
	unit        p.Unit
	reach       int
	attack      int // in tenths
	attacks     bool
	promotable  bool
	getsNoBonus bool
	skills      []string
}

func (s sheet) has(skills ...string) bool {
	return slices.ContainsFunc(skills, func(skill string) bool { return slices.Contains(s.skills, skill) })
}

func sheets(t *testing.T, rules p.Rules) (all []sheet) {
	file, read := "units-current.csv", sheet124
	if rules == p.Rules2019 {
		file, read = "units-2019.csv", sheet2019
	}
	for _, row := range reference.Rows(t, "polytopia/"+file) {
		s := read(row)
		s.unit, s.attack = Unit(rules, Kind(rules, row.Text("name"))), row.Scaled("attack", 1)
		s.promotable = row.Text("can_be_veteran") == "yes"
		all = append(all, s)
	}
	return all
}

// sheet124 adds what the reference says only in its prose and notes.
func sheet124(row reference.Row) sheet {
	s := sheet{reach: row.Int("range"), skills: strings.Fields(row.Text("skills"))}
	s.attacks = s.reach > 0 && (row.Scaled("attack", 1) > 0 || s.has("convert")) && row.Text("name") != "Segment"
	if row.Text("name") == "Exida" {
		s.skills = append(s.skills, "harmless")
	}
	if row.Text("tribe") == "nature" {
		s.skills = append(s.skills, "wild")
	}
	return s
}

func sheet2019(row reference.Row) sheet {
	is := func(column, value string) bool { return row.Text(column) == value }
	s := sheet{reach: 1, attacks: is("in_attacker_list", "yes"), getsNoBonus: is("defence_bonus_applies", "no")}
	if is("no_retaliation_prompt", "yes") {
		s.reach = 2
	}
	s.skills = strings.Fields(row.Text("special"))
	for skill, has := range map[string]bool{
		"fortify": is("wall_applies", "yes"), "stiff": is("retaliates", "no"), "heal": is("name", "Mind Bender"),
		"freezearea": is("name", "Mooni") || is("name", "Gaami"),
	} {
		if has {
			s.skills = append(s.skills, skill)
		}
	}
	return s
}

func auditedRules() []p.Rules {
	v124, _ := p.RulesLabelled("124")
	return []p.Rules{v124, p.Rules2019}
}

// ending is what a strike leaves of both units.
type ending struct {
	AttackerHP, DefenderHP             int
	AttackerPoisoned, DefenderPoisoned bool
	Frozen, Converted                  bool
}

func endingOf(attacker, defender p.Unit, converted bool) ending {
	return ending{attacker.HP, defender.HP, attacker.Poisoned, defender.Poisoned, defender.Frozen, converted}
}

// bare is the formula, which the reference results check, on units stripped of their skills.
func bare(rules p.Rules, striker p.Unit, target sheet) p.Exchange {
	u := target.unit
	if target.getsNoBonus || u.Bonus == p.Wall && !target.has("fortify") {
		u.Bonus = p.NoBonus
	}
	striker.Kind, u.Kind = &p.Kind{}, &p.Kind{Skills: p.Fortify}
	return rules.Exchange(striker, u)
}

// expected is a's usual strike on d from its full range. With answered, range does not prevent retaliation.
func expected(rules p.Rules, a, d sheet, answered bool) ending {
	e := endingOf(a.unit, d.unit, false)
	explodes, infiltrates := !a.attacks && a.has("explode"), a.has("infiltrate")
	if a.unit.Frozen || !a.attacks && !explodes || infiltrates && d.unit.Bonus == p.NoBonus {
		return e
	}
	striker := a.unit
	if d.has("tentacles") && !d.unit.Frozen && a.reach <= 1 {
		jelly := d.unit
		jelly.Attack = jelly.Defence
		if e.AttackerHP = max(0, e.AttackerHP-bare(rules, jelly, a).Damage); !a.has("tentacles") {
			striker.HP = e.AttackerHP
		}
	}
	if striker.HP == 0 {
		return e
	}
	if infiltrates {
		striker.HP, striker.Attack = striker.MaxHP, 20
		d.getsNoBonus = !d.has("fortify") // it stands in a city
	}
	exchange := bare(rules, striker, d)
	damage := exchange.Damage
	if explodes {
		damage /= 2
	}
	if explodes || infiltrates {
		e.AttackerHP = 0
	}
	if e.DefenderHP = max(0, e.DefenderHP-damage); e.DefenderHP == 0 {
		return e
	}
	e.DefenderPoisoned = e.DefenderPoisoned || explodes || a.has("poison")
	e.Frozen, e.Converted = e.Frozen || a.has("freeze"), a.has("convert") && !d.has("wild")

	unable := d.unit.Frozen || d.has("stiff") || d.attack == 0 && rules != p.Rules2019
	outranged := a.reach > d.reach
	if rules == p.Rules2019 {
		outranged = a.reach > 1 && !answered
	}
	if !unable && !outranged && !explodes && !a.has("surprise", "convert", "freeze", "infiltrate") {
		e.AttackerHP = max(0, e.AttackerHP-exchange.Retaliation)
		e.AttackerPoisoned = e.AttackerPoisoned || d.has("poison") && exchange.Retaliation > 0 && e.AttackerHP > 0
	}
	return e
}

// conditions returns a unit fresh, wounded, and in each state that changes a fight.
func conditions(rules p.Rules, s sheet) (all []sheet) {
	for _, edit := range []func(*p.Unit){
		func(*p.Unit) {},
		func(u *p.Unit) { u.HP = 2 },
		func(u *p.Unit) { u.Bonus = p.DefenceBonus },
		func(u *p.Unit) { u.Bonus, u.Poisoned = p.Wall, rules.Traits().Poison },
		func(u *p.Unit) { u.Frozen = true },
	} {
		edited := s
		edit(&edited.unit)
		all = append(all, edited)
	}
	return all
}

func TestEveryPairOfUnitsFightsAsTheReferenceSays(t *testing.T) {
	for _, rules := range auditedRules() {
		var all []sheet
		for _, s := range sheets(t, rules) {
			all = append(all, conditions(rules, s)...)
		}
		for _, a := range all {
			for _, d := range all {
				res := rules.Fight(a.unit, d.unit, p.Strike{Blow: a.unit.UsualBlow()})
				field := p.Field{Rules: rules, Attackers: cards(a.unit), Defenders: cards(d.unit)}.PlayInOrder().After
				// Under the 2019 rules a lone fight starts with retaliation on, and a field with it off.
				want := [2]ending{expected(rules, a, d, true), expected(rules, a, d, false)}
				got := [2]ending{
					endingOf(res.Attacker, res.Defender, res.Converted),
					endingOf(field.Attackers[0].Unit, field.Defenders[0].Unit, field.Defenders[0].Converted),
				}
				if got != want {
					t.Fatalf("%v: %s %+v\nagainst %s %+v\nalone and on a field (-want +got):\n%s",
						rules, a.unit.Kind.Name, a.unit, d.unit.Kind.Name, d.unit, cmp.Diff(want, got))
				}
			}
		}
	}
}

func cards(units ...p.Unit) (all []p.Card) {
	for _, u := range units {
		all = append(all, p.Card{Unit: u})
	}
	return all
}

// conduct is what a unit is seen to do on a field, beyond one strike on one defender.
type conduct struct {
	GoesOnAfterKills, StrikesTwice            bool
	HurtsBeside, PoisonsBeside                bool // the neighbour of a target that survives
	HurtsAfterKill, FreezesAfterKill, IsStung bool
	Stomps, Lashes, Explodes, Freezes, Heals  bool
	EarnsPromotion                            bool
}

func (s sheet) conduct(rules p.Rules) conduct {
	lives := s.attacks && !s.has("infiltrate")
	kills, splashes := lives && s.attack > 0, s.has("splash") && !s.has("harmless")
	arrives := kills && s.reach == 1 && rules != p.Rules2019
	return conduct{
		GoesOnAfterKills: s.has("persist"), StrikesTwice: s.has("doubleattack"),
		HurtsBeside: splashes, PoisonsBeside: s.has("splash") && s.has("poison"),
		HurtsAfterKill:   splashes || arrives && s.has("stomp", "tentacles"),
		FreezesAfterKill: arrives && s.has("autofreeze"), IsStung: arrives,
		Stomps: s.has("stomp"), Lashes: s.has("tentacles"), Explodes: s.has("explode"),
		Freezes: s.has("autofreeze", "freezearea"), Heals: s.has("heal"),
		EarnsPromotion: s.promotable,
	}
}

func observe(rules p.Rules, u p.Unit) conduct {
	// A bonus lets an infiltrator strike, and no defence lets every unit survive.
	weak := Kind(rules, "Warrior").Unit()
	weak.HP, weak.Defence, weak.Bonus = 1, 0, p.DefenceBonus
	sturdy := weak
	sturdy.HP, sturdy.MaxHP = 100, 100
	u.Kills = p.KillsToPromote - 1
	among := func(defenders ...p.Unit) p.Field {
		f := p.Field{Rules: rules, Attackers: cards(u, weak), Defenders: cards(defenders...)}
		return f.WithNeighbours(0, 1, true)
	}
	attacked := func(f p.Field, target int) p.Field {
		f, _, _ = f.Step(p.Action{Kind: p.AttackAction, Target: target}) // a refused attack changes nothing
		return f.Settled()
	}
	may := func(f p.Field, kind p.ActionKind, target int) bool {
		return f.Allows(p.Action{Kind: kind, Target: target})
	}

	start := among(sturdy, sturdy)
	hit, killed := attacked(start, 0), attacked(among(weak, sturdy), 0)
	chain := attacked(attacked(among(weak, weak, weak).WithNeighbours(1, 2, true), 0), 1)
	c := conduct{
		GoesOnAfterKills: chain.Attackers[0].Attacks == 2 && may(chain, p.AttackAction, 2),
		StrikesTwice:     hit.Attackers[0].Attacks == 1 && may(hit, p.AttackAction, 1),
		HurtsBeside:      hit.Defenders[1].HP < sturdy.HP, PoisonsBeside: hit.Defenders[1].Poisoned,
		HurtsAfterKill: killed.Defenders[1].HP < sturdy.HP, FreezesAfterKill: killed.Defenders[1].Frozen,
		Stomps: may(start, p.StompAction, 0), Lashes: may(start, p.TentacleAction, 0),
		Explodes: may(start, p.ExplodeAction, 0), Freezes: may(start, p.FreezeAction, 0),
		Heals: may(start, p.HealAction, 1), EarnsPromotion: may(killed, p.PromoteAction, 0),
	}
	if jelly := Kind(rules, "Jelly"); jelly != nil {
		event, _ := among(weak, jelly.Unit()).Foresee(p.Action{Kind: p.AttackAction})
		c.IsStung = event.Arrival.Stung
	}
	return c
}

func TestEveryUnitActsOnAFieldAsTheReferenceSays(t *testing.T) {
	for _, rules := range auditedRules() {
		for _, s := range sheets(t, rules) {
			if diff := cmp.Diff(s.conduct(rules), observe(rules, s.unit)); diff != "" {
				t.Errorf("%v, %s (-want +got):\n%s", rules, s.unit.Kind.Name, diff)
			}
		}
	}
}

func TestEvery2019UnitHasTheMaxHPsOfTheReference(t *testing.T) {
	for _, row := range reference.Rows(t, "polytopia/units-2019.csv") {
		kind := Kind(p.Rules2019, row.Text("name"))
		forms := []p.Unit{kind.Unit(), kind.Unit().AsVeteran(true)}
		if kind.TakesAnyPassenger() {
			forms = Passengers(p.Rules2019)
		}
		var got []string
		for _, u := range forms {
			got = append(got, strconv.Itoa(u.MaxHP))
		}
		if diff := cmp.Diff(strings.Fields(row.Text("max_hp_options")), slices.Compact(got)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", kind.Name, diff)
		}
	}
}

func TestThe2019UnitsHaveTheCodesAndCostsOfTheirNamesakes(t *testing.T) {
	v124 := auditedRules()[0]
	for _, old := range Kinds(p.Rules2019) {
		if k := Kind(v124, old.Name); k != nil && (k.Code != old.Code || k.Cost != old.Cost) {
			t.Errorf("%s was %q for %d stars, and is %q for %d", k.Name, old.Code, old.Cost, k.Code, k.Cost)
		}
	}
}
