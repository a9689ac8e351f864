package foeui

import (
	"errors"
	"strconv"
	"strings"

	"battlecalc/app/internal/say"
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

type setter func(*unit, int64)

func (f *form) number(word, label string, value int64, allowed numeral.Range, set setter) widget.NumberField {
	return widget.NumberField{
		ID: f.prefix + word, Label: label, Name: f.at.army.title() + ": " + label, Value: value, Range: allowed,
		OnChange: func(value int64) { f.edit(func(u *unit) { set(u, value) }) },
	}
}

type statOf func(*unit) *foe.Hundredths

func (f *form) stat(word, label string, allowed numeral.Range, field statOf) widget.NumberField {
	set := func(u *unit, value int64) { *field(u) = foe.Hundredths(value) }
	return f.number(word, label, int64(*field(&f.unit)), allowed, set)
}

func (f *form) whole(word, label string, least, most int64, field func(*unit) *int) *ui.Node {
	set := func(u *unit, value int64) { *field(u) = int(value) }
	return f.number(word, label, int64(*field(&f.unit)), numeral.Range{Min: least, Max: most}, set).View()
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
func (s *screen) boostFields(id armyID, b boosts, prefix string) [4]*ui.Node {
	field := func(word, label, name string, value int64, allowed numeral.Range, set func(*boosts, int64)) *ui.Node {
		return widget.NumberField{
			ID: prefix + "-" + word, Label: label, Name: id.title() + ": " + name, Value: value, Range: allowed,
			Suffix:   say.Either(strings.HasSuffix(word, "-boost"), "%", ""),
			OnChange: func(value int64) { s.Change(func(st *state) { set(&st.Armies[id].Boosts, value) }) },
		}.View()
	}
	levels := numeral.Range{Max: int64(foeunits.MaxOrangeryLevel)}
	return [...]*ui.Node{
		field("attack-boost", "Attack boost", "Attack boost", int64(b.Attack), boostRange,
			func(b *boosts, v int64) { b.Attack = foe.Hundredths(v) }),
		field("defence-boost", "Defence boost", "Defence boost", int64(b.Defence), boostRange,
			func(b *boosts, v int64) { b.Defence = foe.Hundredths(v) }),
		field("orangery", "Orangery", "Arctic Orangery level", int64(b.Orangery), levels,
			func(b *boosts, v int64) { b.Orangery = int(v) }),
		field("crit", "Critical %", "Critical % on top of the Orangery", int64(b.Critical), chanceRange,
			func(b *boosts, v int64) { b.Critical = foe.Hundredths(v) }),
	}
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
	noun := [...]string{attackers: "Attacker ", defenders: "Defender ", wounded: "Unit "}[at.army]
	return noun + strconv.Itoa(at.index+1)
}
