package single

import (
	"strconv"
	"strings"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/link"
	"battlecalc/combat/polytopia"
	"battlecalc/units/notation"
	"battlecalc/units/numeral"
)

var statRange = numeral.Range{Max: int64(polytopia.MaxStat), Places: 1}

func keyPrefix(side int) string {
	return strings.ToLower(present.SideName(polytopia.Side(side))) + "-"
}

// Encode writes the state as link keys: a typed line, and what a line cannot hold.
func Encode(s State) link.Values {
	var edits link.Values
	var cards [2]polytopia.Card
	for side, u := range s.Units {
		prefix, plain := keyPrefix(side), u.AsVeteran(u.Veteran)
		edits.SetNumber(prefix+"attack", int64(u.Attack), int64(u.Kind.Attack), 1)
		edits.SetNumber(prefix+"defence", int64(u.Defence), int64(u.Kind.Defence), 1)
		if cards[side].Unit = u; u.MaxHP != plain.MaxHP {
			cards[side].Unit = plain
			edits.Set(prefix+"max", strconv.Itoa(u.MaxHP))
			edits.Set(prefix+"hp", strconv.Itoa(u.HP))
		}
	}
	attacker := &cards[polytopia.Attackers]
	switch attacker.Retaliation = s.Strike.Retaliation; s.Strike.Blow {
	case attacker.UsualBlow():
	case polytopia.ExplosionBlow:
		attacker.Style = polytopia.ExplodeOnly
	default:
		attacker.Style = polytopia.IndirectOnly
	}
	line, _ := notation.Write(polytopia.Field{Attackers: cards[:1], Defenders: cards[1:]})

	var v link.Values
	present.WriteRules(&v, s.Rules)
	v.Set("q", line)
	v = append(v, edits...)
	v.SetNumber("distance", int64(s.Strike.Distance), int64(polytopia.FullRange), 0)
	v.SetFlag("fog", s.Strike.FromFog)
	v.SetNumber("was-hp", int64(s.Fought.HP), 0, 0)
	v.SetFlag("was-poisoned", s.Fought.Poisoned)
	v.SetFlag("was-frozen", s.Fought.Frozen)
	return v
}

func isOneStrike(line notation.Line) bool {
	f, asks := line.Field, len(line.Unknowns) > 0 || line.Command != notation.Play
	return len(f.Attackers) == 1 && len(f.Defenders) == 1 && !asks && f.Attackers[0].Style <= polytopia.ExplodeOnly
}

// Decode reads link keys. With none, it is Warrior against Warrior.
func Decode(r *link.Reader) State {
	rules := present.ReadRules(r)
	s := New(rules, warrior(rules), warrior(rules))
	line, err := notation.Read(rules, r.Text("q", "wa, wa"))
	switch f := line.Field; {
	case err != nil:
		r.Fail("q", "cannot be read. "+err.Error())
	case !isOneStrike(line):
		r.Fail("q", "must be one strike by one attacker on one defender in Single mode")
	default:
		s.Units = [2]polytopia.Unit{f.Attackers[0].Unit, f.Defenders[0].Unit}
		s.Strike.Blow, _ = f.Attackers[0].UsualStrike().Blow()
		s.Strike.Retaliation = f.Attackers[0].Retaliation
	}
	for side := range s.Units {
		prefix, u := keyPrefix(side), &s.Units[side]
		u.Attack = polytopia.Tenths(r.Number(prefix+"attack", int64(u.Attack), statRange))
		u.Defence = polytopia.Tenths(r.Number(prefix+"defence", int64(u.Defence), statRange))
		whole := u.HP == u.MaxHP
		if u.MaxHP = r.Int(prefix+"max", u.MaxHP, 1, polytopia.MaxHP); whole {
			u.HP = u.MaxHP
		}
		if u.HP = r.Int(prefix+"hp", u.HP, 1, u.MaxHP); u.HP > u.MaxHP {
			r.Fail(prefix+"max", "is below the unit’s HP")
		}
	}
	reach := max(1, s.Units[polytopia.Attackers].Kind.Range)
	s.Strike.Distance = polytopia.Distance(r.Int("distance", 0, int(polytopia.AlreadyAdjacent), reach))
	s.Strike.FromFog = r.Flag("fog")
	hp := r.Int("was-hp", 0, 0, s.Units[polytopia.Defenders].MaxHP)
	s.Fought = condition{hp, r.Flag("was-poisoned"), r.Flag("was-frozen")}
	return s
}
