package tyriansui

import (
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/link"
	"battlecalc/app/internal/say"
	"battlecalc/combat/tyrians"
	"battlecalc/units/excerpt"
	"battlecalc/units/numeral"
	"battlecalc/units/tyriansunits"
)

var (
	effectKeys   = []string{"attack", "defence", "luck"}
	artifactKeys = []string{"defence", "hunting", "rogue", "runes", "spirit", "warfare"}
	usualEffects = [...]tyrians.Effect{tyrians.AddsAttack, tyrians.AddsDefence}
)

func artifactsText(which side, one *tyrians.Side) string {
	var parts []string
	for i, artifact := range one.Artifacts {
		if artifact != (tyrians.Artifact{Effect: usualEffects[which]}) {
			size := numeral.Format(int64(artifact.Size), 1)
			parts = append(parts, artifactKeys[i]+":"+effectKeys[artifact.Effect]+":"+size)
		}
	}
	return strings.Join(parts, ",")
}

func decodeArtifacts(r *link.Reader, which side, one *tyrians.Side) {
	for i := range one.Artifacts {
		one.Artifacts[i].Effect = usualEffects[which]
	}
	key := sideKeys[which] + "-artifacts"
	text := strings.ToLower(r.Short(key, "", listKB))
	if text == "" {
		return
	}
	for _, part := range strings.Split(text, ",") {
		name, rest, _ := strings.Cut(part, ":")
		effectName, sizeText, _ := strings.Cut(rest, ":")
		slot, effect := slices.Index(artifactKeys, name), slices.Index(effectKeys, effectName)
		size, err := bonusRange.ReadPlain(sizeText)
		if slot < 0 || effect < 0 || err != nil {
			const needs = "” where it needs an artifact, an effect and a size up to 1,000, such as “warfare:attack:5”"
			r.Fail(key, "has “"+excerpt.Of(part)+needs)
			return
		}
		one.Artifacts[slot] = tyrians.Artifact{Effect: tyrians.Effect(effect), Size: tyrians.Permille(size)}
	}
}

func encodeUpgrades(w tyriansunits.World, which side, one *tyrians.Side) (v link.Values) {
	var research, weapons, bonuses say.Phrases
	for i, unit := range w.Units {
		upgrade := one.Upgrades[i]
		research.If(upgrade.Research > 1, unit.Key+":"+strconv.Itoa(upgrade.Research))
		weapons.If(upgrade.Weapon, unit.Key)
		bonuses.If(upgrade.Bonus > 0, unit.Key+":"+numeral.Format(int64(upgrade.Bonus), 1))
	}
	key := sideKeys[which]
	v.SetUnless(key+"-research", strings.Join(research, ","), "")
	v.SetUnless(key+"-weapons", strings.Join(weapons, ","), "")
	v.SetNumber(key+"-bonus", int64(one.Bonus), 0, 1)
	v.SetUnless(key+"-unit-bonuses", strings.Join(bonuses, ","), "")
	return v
}

func decodeUpgrades(r *link.Reader, w tyriansunits.World, which side, one *tyrians.Side) {
	// each reads a list such as "axe:3,light:2". With no range, it is of names alone.
	each := func(key string, allowed *numeral.Range, set func(unit int, value int64)) {
		key = sideKeys[which] + key
		for part := range strings.FieldsFuncSeq(r.Short(key, "", listKB), func(r rune) bool { return r == ',' }) {
			name, text, hasValue := strings.Cut(part, ":")
			unit, found := w.FindUnit(name)
			if !found || hasValue && allowed == nil {
				r.Fail(key, "has “"+excerpt.Of(part)+"”, which is not a unit of "+w.Name)
			} else if allowed == nil {
				set(unit, 0)
			} else if value, err := allowed.ReadPlain(text); err != nil {
				r.Fail(key, "has “"+excerpt.Of(part)+"”, whose number "+err.Error())
			} else {
				set(unit, value)
			}
		}
	}
	one.Upgrades = [tyrians.MaxUnits]tyrians.Upgrade{}
	each("-research", &numeral.Range{Min: 1, Max: tyrians.MaxResearch}, func(unit int, level int64) {
		if setResearch(&one.Upgrades[unit], int(level)); !w.Units[unit].HasResearch() {
			r.Fail(sideKeys[which]+"-research", "names "+w.Units[unit].Name+", which has none")
		}
	})
	weapons := 0
	each("-weapons", nil, func(unit int, _ int64) {
		one.Upgrades[unit].Weapon = true
		if weapons++; !w.Units[unit].HasWeapon() {
			r.Fail(sideKeys[which]+"-weapons", "names "+w.Units[unit].Name+", for which no weapon is modelled")
		} else if which == attacker && weapons > 1 {
			r.Fail("attacker-weapons", "can have only one, as an attack has one paladin")
		}
	})
	one.Bonus = tyrians.Permille(r.Number(sideKeys[which]+"-bonus", 0, bonusRange))
	each("-unit-bonuses", &bonusRange, func(unit int, size int64) { one.Upgrades[unit].Bonus = tyrians.Permille(size) })
}

// setResearch keeps the first level as 0, which is what a link without it gives.
func setResearch(upgrade *tyrians.Upgrade, level int) {
	upgrade.Research = say.Either(level > 1, level, 0)
}

// checkUpgrades refuses a link with what its world lacks, which would silently count for nothing.
func checkUpgrades(r *link.Reader, s state) {
	shown := s.shown()
	if shown.battle.Farm != s.battle.Farm {
		r.Fail("farm", "needs a world with a farm limit, such as “edits=farm-limit:1200”")
	}
	for _, which := range sides {
		for i, upgrade := range s.side(which).Upgrades {
			if within := shown.side(which).Upgrades[i]; within.Research != upgrade.Research {
				r.Fail(sideKeys[which]+"-research", "needs a world with more levels, as in “edits=research:10 levels”")
			} else if within.Weapon != upgrade.Weapon {
				r.Fail(sideKeys[which]+"-weapons", "needs a world with a paladin and “edits=weapons:original”")
			}
		}
	}
}
