package foeui

import (
	"strconv"
	"strings"

	"battlecalc/app/internal/link"
	"battlecalc/combat/foe"
	"battlecalc/units/foeunits"
	"battlecalc/units/numeral"
)

const typedID = "typed"

var (
	modeWords  = []string{"single", "breakpoints", "multi", "healing", "units"}
	curveWords = []string{"wiki", "measured"}

	// A unit's keys start with its army's letter, and an army's own with its prefix.
	armyLetters  = [armyCount]string{"a", "d", "a", "d", "h"}
	armyPrefixes = [armyCount]string{"a-", "d-", "attackers-", "defenders-", "army-"}
	fieldWords   = [foeunits.FieldCount]string{
		"name", "era", "class", "attack", "defence", "range", "class-bonus",
		"terrain-attack", "terrain-defence", "skills", "keen", "armor", "field",
	}

	boostRange  = numeral.Range{Max: int64(foe.MaxBoost), Places: 2}
	chanceRange = numeral.Range{Max: int64(foe.MaxChance), Places: 2}
)

// key joins a prefix and a word. What matters most in a duel has a short key instead.
func key(prefix, word string) string {
	switch long := prefix + word; long {
	case "a-attack", "a-hp", "a-crit", "a-keen", "a-distance", "d-defence", "d-armor", "d-field":
		return word
	case "d-hp":
		return "target"
	default:
		return long
	}
}

func (at place) key() string {
	switch {
	case !at.army.inDuel():
		return armyLetters[at.army] + strconv.Itoa(at.index+1)
	case at.index == allyIndex:
		return armyLetters[at.army] + "-ally"
	}
	return armyLetters[at.army]
}

// shown returns the armies of a mode.
func (m mode) shown() []armyID {
	return [...][]armyID{{attacker, defender}, {attacker, defender}, {attackers, defenders}, {wounded}, nil}[m]
}

func share(s state) (v link.Values) {
	v.Set("mode", modeWords[s.Mode])
	v = append(append(v, encodeCurve(s)...), encodeArmies(&s, s.Mode.shown())...)
	if s.Mode == multiMode {
		v = append(v, encodeFocus(s)...)
	}
	return v
}

func encodeCurve(s state) (v link.Values) {
	v.SetUnless("curve", curveWords[s.Curve], curveWords[foe.Wiki])
	return v
}

func encodeFocus(s state) (v link.Values) {
	v.SetNumber("focus", int64(s.Focus+1), 1, 0)
	v.SetFlag("only-aimed", s.OnlyAimed)
	return v
}

func encodeArmies(s *state, ids []armyID) (v link.Values) {
	for _, id := range ids {
		a, prefix := &s.Armies[id], armyPrefixes[id]
		if len(a.Units) == 0 {
			v.Set(place{army: id}.key(), "")
		}
		for i := range a.Units {
			encodeUnit(&v, place{id, i}, &a.Units[i], a.FullHP)
		}
		v.SetNumber(prefix+"attack-boost", int64(a.Boosts.Attack), 0, 2)
		v.SetNumber(prefix+"defence-boost", int64(a.Boosts.Defence), 0, 2)
		v.SetNumber(prefix+"orangery", int64(a.Boosts.Orangery), 0, 0)
		v.SetNumber(key(prefix, "crit"), int64(a.Boosts.Critical), 0, 2)
		v.SetNumber(prefix+"full-hp", int64(a.FullHP), foe.NormalHP, 0)
	}
	return v
}

func encodeUnit(v *link.Values, at place, u *unit, fullHP int) {
	encodeTemplate(v, at.key(), &u.template)
	prefix := at.key() + "-"
	v.SetNumber(key(prefix, "hp"), int64(u.HP), int64(fullHP), 0)
	v.SetUnless(prefix+"terrain", foeunits.TerrainNames()[u.Terrain], foeunits.TerrainNames()[foe.NoTerrain])
	v.SetFlag(prefix+"attached", u.Attached)
	if at.army.attacks() {
		v.SetNumber(key(prefix, "distance"), int64(u.Distance), int64(max(1, u.Unit.Range)), 0)
	}
	if at.army == attackers {
		v.SetNumber(prefix+"target", int64(u.Target+1), 1, 0)
	}
}

// encodeTemplate names a shipped template and lists what differs from it, so that a
// link carries the player's own units to someone who does not have them.
func encodeTemplate(v *link.Values, name string, t *template) {
	base, id := typedTemplate(), typedID
	if t.ID != "" {
		base, _ = foeunits.TemplateByID(t.ID)
		id = t.ID
	}
	v.Set(name, id)
	if *t == base {
		return
	}
	for field := range foeunits.FieldCount {
		if text := t.Text(field); text != base.Text(field) {
			v.Set(key(name+"-", fieldWords[field]), text)
		}
	}
}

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
	for _, m := range [...]mode{healingMode, multiMode, singleMode} {
		if decodeArmies(keys, &s, m) {
			s.Mode = m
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
	s.Focus, s.OnlyAimed = keys.Int("focus", 1, 1, targets)-1, keys.Flag("only-aimed")
}

// decodeArmies reads a mode's armies, if any of their keys is there.
func decodeArmies(keys *link.Reader, s *state, m mode) (found bool) {
	r, armies := &reader{Reader: keys}, s.Armies
	for _, id := range m.shown() {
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

func (r *reader) army(id armyID) army {
	a, prefix := army{FullHP: foe.NormalHP}, armyPrefixes[id]
	if id != wounded {
		a.Boosts = boosts{
			Attack:   foe.Hundredths(r.Number(r.note(prefix+"attack-boost"), 0, boostRange)),
			Defence:  foe.Hundredths(r.Number(r.note(prefix+"defence-boost"), 0, boostRange)),
			Orangery: r.Int(r.note(prefix+"orangery"), 0, 0, foeunits.MaxOrangeryLevel),
			Critical: foe.Hundredths(r.Number(r.note(key(prefix, "crit")), 0, chanceRange)),
		}
	}
	most := allyIndex + 1
	if !id.inDuel() {
		most, a.FullHP = foe.MaxArmy, r.Int(r.note(prefix+"full-hp"), foe.NormalHP, id.leastFullHP(), foe.MoraleHP)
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
	case at.army.inDuel() && at.index == allyIndex:
		if u.Unit.Rogue {
			r.Fail(at.key(), "cannot be a Rogue")
		}
		return u
	}
	u.HP = r.Int(r.note(key(prefix, "hp")), fullHP, 1, foe.MoraleHP)
	u.Terrain = foe.Terrain(r.Choice(r.note(prefix+"terrain"), foeunits.TerrainNames()...))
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
	if id := strings.TrimSpace(r.Text(name, "")); id != "" && !strings.EqualFold(id, typedID) {
		shipped, known := foeunits.TemplateByID(id)
		if !known {
			r.Fail(name+"="+id, "is not a unit that Battlecalc knows")
			return t
		}
		t = shipped
	}
	for field := range foeunits.FieldCount {
		fieldKey := r.note(key(name+"-", fieldWords[field]))
		if text, found := r.Lookup(fieldKey); found {
			if err := t.Set(field, text); err != nil {
				r.Fail(fieldKey+"="+text, err.Error())
			}
		}
	}
	return t
}
