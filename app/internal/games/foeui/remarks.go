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
type remarks struct{ assumed, notes []string }

func (r *remarks) assume(holds bool, text string) {
	if holds && !slices.Contains(r.assumed, text) {
		r.assumed = append(r.assumed, text)
	}
}

func (r *remarks) note(holds bool, text string) {
	if holds && !slices.Contains(r.notes, text) {
		r.notes = append(r.notes, text)
	}
}

func newRemarks() *remarks { return &remarks{assumed: []string{"Every roll is equally likely."}} }

func (r *remarks) aboutArmy(a army) {
	hasMoraleHP := func(u unit) bool { return u.HP == foe.MoraleHP }
	raised := a.FullHP == foe.MoraleHP || slices.ContainsFunc(a.Units, hasMoraleHP)
	for i := range a.Units {
		u := &a.Units[i]
		who := name(&u.template)
		if source := trusts[trust(&u.template)]; source.doubtful {
			r.assume(true, who+" has "+source.long+".")
		}
		r.assume(u.Gaps.ClassBonus, who+"’s unknown class bonus counts as 0.")
		terrainGap := (u.Gaps.TerrainAttack || u.Gaps.TerrainDefence) && u.Terrain != foe.NoTerrain
		r.assume(terrainGap, who+"’s unknown terrain bonus counts as 0.")
		const rogue = "A Rogue copies any living ally with equal chance, keeps its HP, " +
			"and does not answer the hit that changes it."
		r.assume(u.Unit.Rogue, rogue)
		r.note(u.OtherSkills != "", "Left out for "+who+": "+u.OtherSkills+".")
		r.note(u.Morale && !raised, who+"’s Morale counts only through the HP that you set: 11 when unhurt.")
	}
}

func (r *remarks) aboutHit(from *foe.Fighter, rule foe.CriticalRule) {
	r.assume(from.HP > foe.NormalHP, "The 11th HP adds no attack.")
	r.assume(rule == foe.CriticalEraUnknown, "Units of unknown era count as the same era, for Critical Hits.")
	r.note(rule == foe.CriticalOtherEra, "No Critical Hit against a unit of another era.")
}

func (r *remarks) aboutClasses(a, b *foe.Unit) {
	misses := func(u, other *foe.Unit) bool { return other.Class == foe.NoClass && u.ClassBonus != foe.ByClass{} }
	r.note(misses(a, b) || misses(b, a), "No class bonus is counted against a unit with no class.")
}

func (r *remarks) aboutRetaliation(happens bool, by *foe.Unit) {
	r.assume(happens, "Retaliation is at reduced HP.")
	r.assume(happens && by.KeenEye > 0, "Keen Eye does not fire on retaliation.")
}

func (r *remarks) aboutReach(u *unit) {
	const tooFar = " is set further away than its range, and is counted as if it could hit."
	r.note(u.Distance > max(1, u.Unit.Range), name(&u.template)+tooFar)
}

func (r *remarks) view() *ui.Node {
	notes := ui.If(len(r.notes) > 0, widget.Note(strings.Join(r.notes, " ")))
	return ui.El(".stack", widget.Assumed(strings.Join(r.assumed, " ")), notes)
}
