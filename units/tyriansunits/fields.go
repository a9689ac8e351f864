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

func choice(key, label string, value *int, choices ...string) Field {
	return Field{key, label, 0, 0, len(choices) - 1, choices, value}
}

func whole(key, label string, value *int, least, most int) Field {
	return Field{key, label, 0, least, most, nil, value}
}

// FeatureFields lists the settings in which one server differs from the next.
func (w *World) FeatureFields() []Field {
	s := &w.Settings
	return []Field{
		choice("research", "Research", (*int)(&s.Research), "none", "3 levels", "10 levels"),
		choice("weapons", "Paladin’s weapons", (*int)(&s.Weapons), "none", "original", "newer"),
		whole("farm-limit", "Farm limit per level", &s.FarmLimit, 0, tyrians.MaxStat),
		{"speed", "World speed", 2, 0, tyrians.MaxSpeed, nil, &s.Speed},
	}
}

// SettingFields lists the world's other settings.
func (w *World) SettingFields() []Field {
	s := &w.Settings
	percent := func(key, label string, value *tyrians.Permille, most tyrians.Permille) Field {
		return Field{key, label + " (%)", 1, 0, int(most), nil, (*int)(value)}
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
		whole("least-loyalty", "Least loyalty taken", &s.LeastLoyalty, 0, tyrians.MaxLoyalty),
		whole("most-loyalty", "Most loyalty taken", &s.MostLoyalty, 0, tyrians.MaxLoyalty),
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

func (w *World) settings() []Field { return append(w.FeatureFields(), w.SettingFields()...) }

func (w *World) fields() []Field {
	fields := w.settings()
	for unit := range w.Units {
		fields = append(fields, w.UnitFields(unit)...)
	}
	return fields
}

// Value returns the stat or setting with a [Field]'s key, or nil if the world has none.
func (w *World) Value(key string) *int {
	for _, field := range w.fields() {
		if field.Key == key {
			return field.Value
		}
	}
	return nil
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
func (f Field) Set(text string) error { return f.set(numeral.Parse, text) }

func (f Field) set(parse numeral.Parser, text string) error {
	if f.Choices != nil {
		given := sheet.Key(text)
		for value := f.Min; value <= f.Max; value++ {
			if name := sheet.Key(f.Choices[value]); name == given || name+"s" == given {
				*f.Value = value
				return nil
			}
		}
		return errors.New("must be " + strings.Join(f.Choices[f.Min:f.Max+1], " or "))
	}
	value, err := parse(text, f.Places)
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
// "paladin:yes,night:50,axe.attack:45".
func (w World) Edits() string {
	builtIn, _ := FindWorld(w.Key)
	var edits []string
	add := func(unedited, edited Field) {
		if *unedited.Value != *edited.Value {
			edits = append(edits, edited.Key+":"+edited.Text())
		}
	}
	switches := w.switches(new(w.Roster()))
	for i, s := range w.switches(new(builtIn.Roster())) {
		add(s.asField(), switches[i].asField())
	}
	stock, edited := w.Stock(), w.fields()
	for i, field := range stock.fields() {
		add(field, edited[i])
	}
	return strings.Join(edits, ",")
}

// Edited returns a copy of the world with a list such as Edits writes applied. An edit
// of a unit that the roster leaves out changes nothing.
func (w World) Edited(edits string) (World, error) {
	w.Units = slices.Clone(w.Units)
	if edits == "" {
		return w, nil
	}
	refusal := func(key, text string, err error) error {
		return errors.New(key + ": " + quoted(text) + " " + err.Error())
	}
	// The roster comes first, as it says which units there are and what their stats start from.
	roster := w.Roster()
	switches := w.switches(&roster)
	var others []string
	for edit := range strings.SplitSeq(edits, ",") {
		key, text, _ := strings.Cut(strings.TrimSpace(edit), ":")
		if i := slices.IndexFunc(switches, func(s Switch) bool { return s.Key == key }); i < 0 {
			others = append(others, edit)
		} else if err := switches[i].set(text); err != nil {
			return World{}, refusal(key, text, err)
		}
	}
	if roster != w.Roster() {
		w = w.WithRoster(roster)
	}
	fields := w.fields()
	for _, edit := range others {
		key, text, _ := strings.Cut(edit, ":")
		i := slices.IndexFunc(fields, func(f Field) bool { return f.Key == strings.TrimSpace(key) })
		unit, _, _ := strings.Cut(strings.TrimSpace(key), ".")
		if on := roster.switchFor(unit); i < 0 && w.IsTribalWars() && on != nil && !*on {
			continue
		}
		if i < 0 {
			return World{}, errors.New(quoted(key) + " is not a stat or setting of " + w.Name)
		}
		if err := fields[i].set(numeral.ParsePlain, text); err != nil {
			return World{}, refusal(key, text, err)
		}
	}
	return w, nil
}
