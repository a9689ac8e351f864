package foeui

import (
	"slices"
	"strings"

	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/foe"
	"battlecalc/units/foeunits"
)

// trusts describes each foeunits.Trust. A doubtful one is repeated beside every result.
var trusts = [...]struct {
	short, long string
	doubtful    bool
}{
	foeunits.Own:       {"yours", "your own figures", false},
	foeunits.GameData:  {"game data", "figures from the game’s own data, 2026", false},
	foeunits.Wiki:      {"wiki", "figures from a wiki page, which may be out of date", false},
	foeunits.Simulator: {"simulator", "figures from another simulator, unconfirmed", true},
	foeunits.Derived:   {"derived", "figures worked out from other units’", true},
	foeunits.Forum:     {"forum", "figures from a forum post, unconfirmed", true},
	foeunits.OldList:   {"2013 list", "figures from 2013 that may have changed", true},
}

// trust is that of the source, until the player changes the stats.
func trust(t *template) foeunits.Trust {
	if t.ID == "" {
		return foeunits.Own
	}
	if shipped, _ := foeunits.TemplateByID(t.ID); shipped.Unit != t.Unit {
		return foeunits.Own
	}
	return t.Trust
}

func trustLabel(t *template) string {
	return trusts[trust(t)].short + say.Either(t.Gaps != foeunits.Gaps{}, ", partial", "")
}

// remarks is what a result rests on, and what it leaves out.
type remarks struct {
	assumed, notes []string
	doubted        [len(trusts)][]string // the units from each doubtful source
	omitted        []string              // what could change the answer. With any, nothing is called sure
}

func addOnce(list *[]string, holds bool, text string) {
	if holds && !slices.Contains(*list, text) {
		*list = append(*list, text)
	}
}

func (r *remarks) assume(holds bool, text string) { addOnce(&r.assumed, holds, text) }
func (r *remarks) note(holds bool, text string)   { addOnce(&r.notes, holds, text) }
func (r *remarks) omit(holds bool, what string)   { addOnce(&r.omitted, holds, what) }

func newRemarks() *remarks { return &remarks{assumed: []string{"Every roll is equally likely."}} }

func (r *remarks) complete() bool { return len(r.omitted) == 0 }

// caveat ends a verdict that leaves something out.
func (r *remarks) caveat() string {
	const named = 2
	switch {
	case r.complete():
		return ""
	case len(r.omitted) > named:
		return ", not counting " + r.omitted[0] + " and more"
	}
	return ", not counting " + say.List(r.omitted)
}

// chance writes a probability, and questions a certainty that rests on something left out.
func (r *remarks) chance(p float64) string {
	return chance(p) + say.Either(p >= 1 && !r.complete(), "?", "")
}

// aboutUnit is for one whose stats are used against another.
func (r *remarks) aboutUnit(u *unit) {
	who := name(&u.template)
	source := trust(&u.template)
	addOnce(&r.doubted[source], trusts[source].doubtful, who)
	r.assume(u.Gaps.ClassBonus, who+"’s unknown class bonus counts as 0.")
	terrainGap := (u.Gaps.TerrainAttack || u.Gaps.TerrainDefence) && u.Terrain != foe.NoTerrain
	r.assume(terrainGap, who+"’s unknown terrain bonus counts as 0.")
	if u.OtherSkills != "" {
		r.note(true, "Left out for "+who+": "+u.OtherSkills+".")
		for _, skill := range strings.Split(u.OtherSkills, ", ") {
			r.omit(true, skill)
		}
	}
	r.omit(u.Gaps.ClassBonus || terrainGap, "an unknown bonus")
}

func (r *remarks) aboutArmy(a army) {
	hasMoraleHP := func(u unit) bool { return u.HP == foe.MoraleHP }
	raised := a.FullHP == foe.MoraleHP || slices.ContainsFunc(a.Units, hasMoraleHP)
	for i := range a.Units {
		u := &a.Units[i]
		r.aboutUnit(u)
		const rogue = "A Rogue copies any living ally with equal chance, keeps its HP, " +
			"and does not answer the hit that changes it."
		r.assume(u.Unit.Rogue, rogue)
		const morale = "’s Morale counts only through the HP that you set: 11 when unhurt."
		r.note(u.Morale && !raised, name(&u.template)+morale)
	}
}

// aboutSkills says how the skills in a hit were counted, and names those that could not be.
func (r *remarks) aboutSkills(h *foe.Hit) {
	for skill := range foe.SkillCount {
		what := foeunits.SkillName(skill)
		const counted = "A skill’s points are added after the boost, as a class bonus is."
		r.assume(h.Attack.SkillBonus[skill]+h.Defence.SkillBonus[skill] > 0, counted)
		if h.Unknown.Has(skill) {
			lacking := say.Either(skill == foe.Stealth, "terrain", "amount")
			r.note(true, what+" is left out, as its "+lacking+" is not known: set it in the unit’s skills.")
		}
	}
	r.assume(h.Attack.SkillBonus[foe.Blast] > 0, "Blast counts once for each tile short of its range.")
	r.assume(h.Attack.Rally+h.Defence.Rally > 0, "Rally adds to the boost, and outlasts its unit.")
}

// aboutHit is for a hit on which the answer rests.
func (r *remarks) aboutHit(from *foe.Fighter, target *foe.Unit, h *foe.Hit) {
	r.aboutSkills(h)
	r.omitUnknown(h)
	r.assume(h.PowerShot && target.Skills.Has(foe.DugIn), "Power Shot ignores Dug In.")
	r.assume(from.HP > foe.NormalHP, "The 11th HP adds no attack.")
	r.assume(h.CriticalRule == foe.CriticalEraUnknown, "Units of unknown era count as the same era, for Critical Hits.")
	r.note(h.CriticalRule == foe.CriticalOtherEra, "No Critical Hit against a unit of another era.")
	misses := func(u, other *foe.Unit) bool { return other.Class == foe.NoClass && u.ClassBonus != foe.ByClass{} }
	classless := misses(&from.Unit, target) || misses(target, &from.Unit)
	r.note(classless, "No class bonus is counted against a unit with no class.")
}

func (r *remarks) omitUnknown(h *foe.Hit) {
	for skill := range foe.SkillCount {
		r.omit(h.Unknown.Has(skill), foeunits.SkillName(skill))
	}
}

func (r *remarks) aboutRetaliation(happens bool, by *foe.Unit) {
	r.assume(happens, "Retaliation is at reduced HP.")
	r.assume(happens && by.KeenEye > 0, "Keen Eye does not fire on retaliation.")
}

func (r *remarks) aboutReach(u *unit) {
	const tooFar = " is set further away than its range, and is counted as if it could hit."
	r.note(u.Distance > u.Unit.Reach(), name(&u.template)+tooFar)
}

// aboutCover is for a target that Stealth would hide, were it on its terrain.
func (r *remarks) aboutCover(from, target *unit, distance int) {
	on := target.Unit.HidesOn
	exposed := on != foe.NoTerrain && on != target.Terrain && from.Unit.StoppedByStealth(&target.Unit, distance)
	r.note(exposed, hiddenFrom("", target, "a shot"))
}

func hiddenFrom(whose string, target *unit, what string) string {
	on := target.Unit.HidesOn
	terrain := say.Either(on == foe.NoTerrain || on == foe.OtherTerrain, "its terrain", foeunits.TerrainNames()[on])
	return "On " + terrain + ", Stealth hides " + whose + name(&target.template) + " from " + what + "."
}

func (r *remarks) view() *ui.Node {
	notes := ui.If(len(r.notes) > 0, widget.Note(strings.Join(r.notes, " ")))
	assumed := strings.Join(r.assumed, " ")
	for source, names := range r.doubted {
		if names != nil {
			assumed += " " + say.List(names) + say.Either(len(names) > 1, " have ", " has ") + trusts[source].long + "."
		}
	}
	return ui.El(".stack", widget.Assumed(assumed), notes)
}
