package tyriansunits

import (
	"errors"
	"slices"
	"strings"

	"battlecalc/combat/tyrians"
	"battlecalc/units/numeral"
	"battlecalc/units/sheet"
)

// Field is one value of a world that a player can edit. The editor,
// links and files all go through these, so they agree on names and limits.
type Field struct {
	Key, Label string
	Places     int      // decimals: the value is scaled by 10^Places
	Min, Max   int      // scaled likewise
	Choices    []string // the values' names, for a choice rather than a number
	Value      *int     // inside the world that the field came from
}

// SettingFields lists the world's settings.
func (w *World) SettingFields() []Field {
	s := &w.Settings
	choice := func(key, label string, value *int, choices ...string) Field {
		return Field{key, label, 0, 0, len(choices) - 1, choices, value}
	}
	percent := func(key, label string, value *tyrians.Permille, most tyrians.Permille) Field {
		return Field{key, label + " (%)", 1, 0, int(most), nil, (*int)(value)}
	}
	whole := func(key, label string, value *int, least, most int) Field {
		return Field{key, label, 0, least, most, nil, value}
	}
	return []Field{
		choice("system", "Battle system", (*int)(&s.System), "archer", "classic"),
		percent("wall-bonus", "Wall bonus", &s.WallBonus, tyrians.MaxBonus),
		whole("wall-levels", "Wall levels that give that bonus", &s.WallLevels, 1, tyrians.MaxWall),
		choice("wall-curve", "Wall growth", (*int)(&s.WallCurve), "compound", "even"),
		choice("base", "Base defence", (*int)(&s.Base), "none", "linear", "DS-Ultimate"),
		percent("night", "Night bonus", &s.Night, tyrians.MaxBonus),
		percent("monument", "Unity Monument bonus", &s.Monument, tyrians.MaxBonus),
		percent("tower", "Attack per tower level", &s.TowerLevel, tyrians.MaxBonus),
		percent("altar", "Defence per altar level", &s.AltarLevel, tyrians.MaxBonus),
		whole("artifacts", "Artifacts a side", &s.Artifacts, 0, tyrians.ArtifactsPerSide),
		percent("faithless", "Strength lost without faith", &s.Faithless, 999),
		whole("rams", "Rams per level", &s.RamsPerLevel, 1, tyrians.MaxStat),
		whole("catapults", "Catapults per level", &s.CatapultsPerLevel, 1, tyrians.MaxStat),
		percent("sturdiness", "Sturdiness gained per level", &s.SiegeGrowth, tyrians.MaxBonus),
		whole("top-building", "Highest building level", &s.TopBuilding, 1, 100),
		whole("least-morale", "Least morale (%)", &s.LeastMorale, 1, tyrians.MaxMorale),
		whole("morale-slope", "Morale gained at equal points (%)", &s.MoraleSlope, 0, 10_000),
		whole("settlement-points", "Points per further settlement", &s.SettlementPoints, 0, tyrians.MaxStat),
		whole("ratio", "Protection ratio", &s.ProtectionRatio, 0, 1000),
		whole("days", "Days without protection", &s.ExposedDays, 0, 365),
	}
}

// UnitFields lists the stats of one unit. A scout or militia cannot change class.
func (w *World) UnitFields(unit int) []Field {
	u := &w.Units[unit]
	class := Field{
		u.Key + ".class", "Class", 0, int(tyrians.Infantry), int(tyrians.Archers),
		[]string{"infantry", "cavalry", "archer", "scout", "defence only"}, (*int)(&u.Class),
	}
	if !u.Class.Fights() {
		class.Min, class.Max = int(u.Class), int(u.Class)
	}
	stat := func(key, label string, value *int, least int) Field {
		return Field{u.Key + "." + key, label, 0, least, tyrians.MaxStat, nil, value}
	}
	return []Field{
		class,
		stat("attack", "Attack", &u.Attack, u.Class.LeastAttack()),
		stat("infantry", "Defence against infantry", &u.Defence[tyrians.Infantry], 0),
		stat("cavalry", "Defence against cavalry", &u.Defence[tyrians.Cavalry], 0),
		stat("archers", "Defence against archers", &u.Defence[tyrians.Archers], 0),
		stat("population", "Population", &u.Population, 0),
		stat("carry", "Carry", &u.Carry, 0),
	}
}

func (w *World) fields() []Field {
	fields := w.SettingFields()
	for unit := range w.Units {
		fields = append(fields, w.UnitFields(unit)...)
	}
	return fields
}

// Text writes the field's value so that Set reads it back.
func (f Field) Text() string {
	if f.Choices != nil {
		return f.Choices[*f.Value]
	}
	return numeral.Format(int64(*f.Value), f.Places)
}

// Set reads a value as typed. Its error continues a sentence about the text,
// such as "is not a number".
func (f Field) Set(text string) error {
	if f.Choices != nil {
		for value := f.Min; value <= f.Max; value++ {
			if name := sheet.Key(f.Choices[value]); name == sheet.Key(text) || name+"s" == sheet.Key(text) {
				*f.Value = value
				return nil
			}
		}
		return errors.New("must be " + strings.Join(f.Choices[f.Min:f.Max+1], " or "))
	}
	value, err := numeral.Parse(text, f.Places)
	if err != nil {
		return err
	}
	if value < int64(f.Min) || value > int64(f.Max) {
		least, most := numeral.Grouped(int64(f.Min), f.Places), numeral.Grouped(int64(f.Max), f.Places)
		return errors.New("must be from " + least + " to " + most)
	}
	*f.Value = int(value)
	return nil
}

// Edits lists what differs from the built-in world with the same key, such as
// "night:50,rider.attack:950".
func (w World) Edits() string {
	stock, _ := FindWorld(w.Key)
	var edits []string
	edited := w.fields()
	for i, field := range stock.fields() {
		if *field.Value != *edited[i].Value {
			edits = append(edits, field.Key+":"+edited[i].Text())
		}
	}
	return strings.Join(edits, ",")
}

// Edited returns a copy of the world with a list such as Edits writes applied.
func (w World) Edited(edits string) (World, error) {
	w.Units = slices.Clone(w.Units)
	if edits == "" {
		return w, nil
	}
	fields := w.fields()
	for _, edit := range strings.Split(edits, ",") {
		key, text, _ := strings.Cut(edit, ":")
		i := 0
		for i < len(fields) && fields[i].Key != strings.TrimSpace(key) {
			i++
		}
		if i == len(fields) {
			return World{}, errors.New("“" + key + "” is not a stat or setting of " + w.Name)
		}
		if err := fields[i].Set(text); err != nil {
			return World{}, errors.New(key + ": “" + text + "” " + err.Error())
		}
	}
	return w, nil
}
