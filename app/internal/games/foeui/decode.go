package foeui

import (
	"strings"

	"battlecalc/app/internal/link"
	"battlecalc/combat/foe"
	"battlecalc/units/foeunits"
	"battlecalc/units/numeral"
)

// reader notes whether a link has any of the keys asked for.
type reader struct {
	*link.Reader
	found bool
}

func (r *reader) note(key string) string {
	_, found := r.Lookup(key)
	r.found = r.found || found
	return key
}

// decode gives a view its example unless the link has some key of that view.
func decode(keys *link.Reader) state {
	s := example()
	decodeCurve(keys, &s)
	for _, of := range setUps {
		if decodeArmies(keys, &s, of.armies) {
			s.Mode = of.mode
		}
	}
	if keys.Text("mode", "") != "" {
		s.Mode = mode(keys.Choice("mode", modeWords...))
	}
	decodeFocus(keys, &s, max(1, len(s.Armies[defenders].Units)))
	return s
}

func decodeCurve(keys *link.Reader, s *state) {
	s.Curve = foe.Curve(keys.Choice("curve", curveWords...))
}

func decodeFocus(keys *link.Reader, s *state, targets int) {
	s.Focus, s.Pool = keys.Int("focus", 1, 1, targets)-1, allAttackers
	if keys.Flag("only-free") {
		s.Pool = freeAttackers
	}
	if keys.Flag("only-aimed") {
		s.Pool = aimedAttackers
	}
}

// decodeArmies reads a set-up's armies, if any of their keys is there.
func decodeArmies(keys *link.Reader, s *state, ids []armyID) (found bool) {
	r, armies := &reader{Reader: keys}, s.Armies
	for _, id := range ids {
		armies[id] = r.army(id)
	}
	if !r.found {
		return false
	}
	s.Armies = armies
	for i, u := range s.Armies[attackers].Units {
		if targetKey := (place{attackers, i}).key() + "-target"; u.Target >= len(s.Armies[defenders].Units) {
			if _, given := keys.Lookup(targetKey); given {
				keys.Fail(targetKey, "names a defender that is not there")
			}
			s.Armies[attackers].Units[i].Target = noTarget
		}
	}
	return true
}

func (r *reader) boosts(id armyID) (b boosts) {
	prefix := armyPrefixes[id]
	if id == wounded || id == secondWave {
		return b
	}
	b.Attack = foe.Hundredths(r.Number(r.note(prefix+"attack-boost"), 0, boostRange))
	b.Defence = foe.Hundredths(r.Number(r.note(prefix+"defence-boost"), 0, boostRange))
	if id == firstWave {
		return b
	}
	b.Orangery = r.Int(r.note(prefix+"orangery"), 0, 0, foeunits.MaxOrangeryLevel)
	critical := r.note(key(prefix, "crit"))
	if text := r.Short(critical, "", 1); text != "" {
		var err error
		if b.Critical, err = foeunits.ReadFineChance(text); err != nil {
			r.Fail(critical+"="+text, err.Error())
		}
	}
	return b
}

func (r *reader) army(id armyID) army {
	a, most := army{FullHP: foe.NormalHP, Boosts: r.boosts(id)}, id.capacity()
	switch id {
	case attacker, defender:
		most = allyIndex + 1
	case attackers, defenders, wounded:
		a.FullHP = r.Int(r.note(armyPrefixes[id]+"full-hp"), foe.NormalHP, id.leastFullHP(), foe.MoraleHP)
	}
	for i := range most {
		at := place{id, i}
		if strings.TrimSpace(r.Text(r.note(at.key()), "")) == "" && (i > 0 || !id.inDuel()) {
			continue
		}
		if i > len(a.Units) {
			r.Fail(at.key(), "comes without "+place{id, len(a.Units)}.key())
		}
		a.Units = append(a.Units, r.unit(at, a.FullHP))
	}
	return a
}

// leastFullHP keeps infiltration, which only an enemy suffers, out of Healing.
func (id armyID) leastFullHP() int {
	if id == wounded {
		return foe.NormalHP
	}
	return foe.InfiltratedHP
}

func (r *reader) unit(at place, fullHP int) unit {
	u, prefix := fresh(r.template(at.key()), fullHP), at.key()+"-"
	switch {
	case at.army == wounded:
		u.HP, u.Attached = r.Int(prefix+"hp", fullHP, 0, fullHP), r.Flag(prefix+"attached")
		return u
	case !at.army.onField():
		return u
	case at.army.inDuel() && at.index == allyIndex:
		if u.Unit.Rogue {
			r.Fail(at.key(), "cannot be a Rogue")
		}
		return u
	}
	u.HP = r.Int(r.note(key(prefix, "hp")), fullHP, 1, foe.MoraleHP)
	u.Terrain = foe.Terrain(r.Choice(r.note(prefix+"terrain"), foeunits.TerrainNames()...))
	u.Support = foe.Support{
		Rally:      foe.Hundredths(r.Number(r.note(prefix+"rally"), 0, amountRange)),
		CallOfDuty: foe.Hundredths(r.Number(r.note(prefix+"call-of-duty"), 0, amountRange)),
		Rivalled:   r.Flag(r.note(prefix + "rivalled")),
		Fallen:     r.Int(r.note(prefix+"fallen"), 0, 0, foe.MaxArmy-1),
		Neighbours: r.Int(r.note(prefix+"neighbours"), foe.AllNeighbours, 0, foe.MaxNeighbours),
	}
	if at.army.attacks() {
		u.Distance = r.Int(r.note(key(prefix, "distance")), u.Distance, 1, foe.MaxRange)
	}
	if at.army == attackers {
		u.Target = r.Int(prefix+"target", 1, 0, foe.MaxArmy) - 1
	}
	return u
}

func (r *reader) template(name string) template {
	t := typedTemplate()
	if id := strings.TrimSpace(r.Short(name, "", 1)); id != "" && !strings.EqualFold(id, typedID) {
		shipped, known := foeunits.TemplateByID(id)
		if !known {
			r.Fail(name+"="+id, "is not a unit that Battlecalc knows")
			return t
		}
		t = shipped
	}
	for field := range foeunits.FieldCount {
		fieldKey := r.note(key(name+"-", fieldWords[field]))
		if text := r.Short(fieldKey, "", 1); r.Has(fieldKey) {
			if err := t.SetWith(numeral.ParsePlain, field, text); err != nil {
				r.Fail(fieldKey+"="+text, err.Error())
			}
		}
	}
	return t
}
