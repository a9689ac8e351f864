package foeui

import (
	"errors"
	"strconv"

	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/foe"
	"battlecalc/units/foeunits"
	"battlecalc/units/numeral"
)

var statRange = numeral.Range{Max: int64(foe.MaxStat), Places: 2}

// form makes the fields of one unit. Their ids are a prefix and a word.
type form struct {
	*screen
	at     place
	unit   unit
	prefix string
}

func (s *screen) form(st *state, at place, prefix string) *form {
	return &form{s, at, st.unit(at), prefix + "-"}
}

func (f *form) edit(change func(*unit)) { f.editUnit(f.at, change) }

func (f *form) number(word, label string, value int64, allowed numeral.Range, set func(*unit, int64)) widget.NumberField {
	return widget.NumberField{
		ID: f.prefix + word, Label: label, Name: f.at.army.title() + ": " + label, Value: value, Range: allowed,
		OnChange: func(value int64) { f.edit(func(u *unit) { set(u, value) }) },
	}
}

func (f *form) stat(word, label string, allowed numeral.Range, field func(*unit) *foe.Hundredths) widget.NumberField {
	return f.number(word, label, int64(*field(&f.unit)), allowed, func(u *unit, value int64) { *field(u) = foe.Hundredths(value) })
}

func (f *form) whole(word, label string, least, most int64, field func(*unit) *int) *ui.Node {
	return f.number(word, label, int64(*field(&f.unit)), numeral.Range{Min: least, Max: most}, func(u *unit, value int64) { *field(u) = int(value) }).View()
}

func (f *form) attack() *ui.Node {
	return f.stat("attack", "Attack", statRange, func(u *unit) *foe.Hundredths { return &u.Unit.Attack }).View()
}

func (f *form) defence() *ui.Node {
	field := f.stat("defence", "Defence", statRange, func(u *unit) *foe.Hundredths { return &u.Unit.Defence })
	field.Check = func(value int64) error {
		if value == 0 {
			return errors.New("must be above zero")
		}
		return nil
	}
	return field.View()
}

func (f *form) hp() *ui.Node {
	return f.whole("hp", "HP", 1, foe.MoraleHP, func(u *unit) *int { return &u.HP })
}

func (f *form) distance() *ui.Node {
	return f.whole("distance", "Distance", 1, foe.MaxRange, func(u *unit) *int { return &u.Distance })
}

// terrain lists each terrain with what it gives this unit.
func (f *form) terrain() *ui.Node {
	options := capitals(foeunits.TerrainNames())
	options[foe.NoTerrain] = "No terrain"
	for i := range options {
		if bonus := f.unit.Unit.TerrainAttack[i]; bonus > 0 {
			options[i] += " +" + points(bonus) + " att"
		}
		if bonus := f.unit.Unit.TerrainDefence[i]; bonus > 0 {
			options[i] += " +" + points(bonus) + " def"
		}
	}
	return widget.Dropdown(options, int(f.unit.Terrain), func(i int) {
		f.edit(func(u *unit) { u.Terrain = foe.Terrain(i) })
	}).ID(f.prefix + "terrain").Label(f.at.army.title() + ": Terrain")
}

// boostFields returns an army's attack boost, defence boost, Orangery level and further critical chance.
func (s *screen) boostFields(id armyID, b boosts, prefix string) (fields [4]*ui.Node) {
	for i, f := range [...]struct {
		word, label, name, suffix string
		value                     int64
		allowed                   numeral.Range
		set                       func(*boosts, int64)
	}{
		{"attack-boost", "Attack boost", "Attack boost", "%", int64(b.Attack), boostRange, func(b *boosts, v int64) { b.Attack = foe.Hundredths(v) }},
		{"defence-boost", "Defence boost", "Defence boost", "%", int64(b.Defence), boostRange, func(b *boosts, v int64) { b.Defence = foe.Hundredths(v) }},
		{"orangery", "Orangery", "Arctic Orangery level", "", int64(b.Orangery), numeral.Range{Max: int64(foeunits.MaxOrangeryLevel)}, func(b *boosts, v int64) { b.Orangery = int(v) }},
		{"crit", "Critical %", "Critical % on top of the Orangery", "", int64(b.Critical), chanceRange, func(b *boosts, v int64) { b.Critical = foe.Hundredths(v) }},
	} {
		fieldID := prefix + "-" + f.word
		fields[i] = s.parts.get(fieldID, id.title()+strconv.FormatInt(f.value, 10)+" "+strconv.Itoa(ui.Revision()), func() *ui.Node {
			return ui.El("", widget.NumberField{
				ID: fieldID, Label: f.label, Name: id.title() + ": " + f.name, Suffix: f.suffix, Value: f.value, Range: f.allowed,
				OnChange: func(value int64) { s.Change(func(st *state) { f.set(&st.Armies[id].Boosts, value) }) },
			}.View())
		})
	}
	return fields
}

func criticalLine(b boosts) string {
	if b.Orangery == 0 {
		return ""
	}
	return "Critical Hit chance: " + percent(b.critical())
}

// healthChoice offers full health as infiltration, nothing or Morale leaves it.
func healthChoice(id armyID, hp int, onPick func(hp int)) *ui.Node {
	least := id.leastFullHP()
	options := []string{"Infiltrated 9", "Normal 10", "Morale 11"}[least-foe.InfiltratedHP:]
	return widget.Segmented(id.title()+": Full HP", options, hp-least, func(i int) { onPick(least + i) })
}

// hpChoice is quicker than a field in a list, and raises no keyboard.
func (s *screen) hpChoice(at place, hp, least, most int) *ui.Node {
	var options []string
	for value := most; value >= max(1, least); value-- {
		options = append(options, strconv.Itoa(value)+" HP")
	}
	if least == 0 {
		options = append(options, "Dead")
	}
	return widget.Dropdown(options, most-hp, func(i int) { s.editUnit(at, func(u *unit) { u.HP = most - i }) }).
		ID(at.key() + "-hp").Class("foe-hp").Label(at.label() + ": HP")
}

// label names a place for a screen reader.
func (at place) label() string {
	if at.army.inDuel() {
		return at.army.title()
	}
	return [...]string{attackers: "Attacker ", defenders: "Defender ", wounded: "Unit "}[at.army] + strconv.Itoa(at.index+1)
}
