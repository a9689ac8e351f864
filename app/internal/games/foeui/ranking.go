package foeui

import (
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/foe"
	"battlecalc/units/foeunits"
)

// armyReport is the armies that the player could send, and the figures behind them.
type armyReport struct {
	foe.Survey
	st      *state
	own     []unit
	remarks *remarks
}

func newArmyReport(st *state, survey foe.Survey) *armyReport {
	r := &armyReport{survey, st, st.Armies[roster].Units, newRemarks()}
	for _, id := range [...]armyID{roster, firstWave} {
		b, invented := st.Armies[id].Boosts, exampleBoosts[id]
		var kept say.Phrases
		kept.If(b.Attack == invented.Attack, "attack")
		kept.If(b.Defence == invented.Defence, "defence")
		whose := say.Either(id == roster, "Your ", "The enemy’s ") + say.List(kept)
		r.remarks.assume(kept != nil && !st.showsExample(id), whose+" boost is still the example’s.")
	}
	for i := range r.own {
		own := &r.own[i]
		r.aboutUnit(own, slices.ContainsFunc(r.Choices, func(c foe.Choice) bool { return c.Counts[i] > 0 }))
		for k := range r.Enemies {
			enemy, pairing := r.enemy(k), &r.Table[i][k]
			r.aboutUnit(enemy, true)
			if own.Unit.Rogue || enemy.Unit.Rogue {
				continue // it fights as a copy
			}
			r.remarks.aboutHit(&foe.Fighter{Unit: own.Unit}, &enemy.Unit, &pairing.ToKill.Hit)
			r.remarks.aboutHit(&foe.Fighter{Unit: enemy.Unit}, &own.Unit, &pairing.ToDie.Hit)
		}
	}
	return r
}

func (r *armyReport) aboutUnit(u *unit, fights bool) {
	r.remarks.aboutUnit(u)
	r.remarks.assume(u.Unit.Rogue && fights, "Rogues are hit first, and then fight as copies.")
	for _, skill := range [...]foe.Skill{foe.LastStand, foe.CallOfDuty, foe.Swarm} {
		what, has := foeunits.SkillName(skill), fights && u.Unit.Skills.Has(skill)
		hangsOn := say.Either(skill == foe.Swarm, "the map", "who dies")
		r.remarks.note(has, what+" is left out, as it hangs on "+hangsOn+".")
		r.remarks.omit(has, what)
	}
}

func (r *armyReport) enemy(index int) *unit {
	e := &r.Enemies[index]
	return &r.st.Armies[firstWave+armyID(e.Wave)].Units[e.Index]
}

// label tells apart the units of one name, such as two eras' Champions.
func (r *armyReport) label(kind int) string {
	t := &r.own[kind].template
	twin := slices.ContainsFunc(r.own, func(u unit) bool { return u.Name == t.Name && u.Unit.Era != t.Unit.Era })
	return name(t) + say.Either(twin, " ("+t.Unit.Era+")", "")
}

// members lists a choice's kinds, with Rogues last.
func (r *armyReport) members(c *foe.Choice) (kinds []int) {
	for _, rogues := range [...]bool{false, true} {
		for kind, count := range c.Counts {
			if count > 0 && r.own[kind].Unit.Rogue == rogues {
				kinds = append(kinds, kind)
			}
		}
	}
	return kinds
}

func (r *armyReport) title(c *foe.Choice) string {
	var parts []string
	for _, kind := range r.members(c) {
		parts = append(parts, strconv.Itoa(c.Counts[kind])+"\u00a0×\u00a0"+r.label(kind))
	}
	return say.List(parts)
}

func (r *armyReport) verdict() string {
	switch {
	case len(r.own) == 0:
		return "Choose the units that you own"
	case len(r.Enemies) == 0:
		return "Tap in the enemy’s units"
	case !slices.ContainsFunc(r.own, func(u unit) bool { return !u.Unit.Rogue }):
		return "Add a unit for your Rogues to copy"
	case len(r.Choices) == 0:
		return "No army of yours can hit every enemy: " + blocked(foe.TargetFlies)
	}
	isExample := r.st.showsExample(roster) || r.st.hasExampleUnits(firstWave)
	return say.Either(isExample, "Example: send ", "Send ") + r.title(&r.Choices[0]) + r.remarks.caveat()
}

func about(hits float64) string { return rounded(hits, 1) }

// reason says in a line what puts a choice where it stands.
func (r *armyReport) reason(c *foe.Choice) string {
	parts := say.Phrases{"Kills all in " + about(c.HitsNeeded) + " hits, and takes " + about(c.HitsTaken)}
	parts.If(c.Absorbed > 0, ": Rogues absorb "+say.Either(c.Absorbed < c.HitsTaken, about(c.Absorbed), "them"))
	if felt := c.HitsTaken - c.Absorbed; felt > 0 {
		parts = append(parts, say.Either(c.Absorbed > 0, ", the rest", " that"), " cost "+about(c.Wear/felt)+" HP each")
	}
	if kinds := r.members(c); len(kinds) > 1 && !r.own[kinds[1]].Unit.Rogue {
		fewer := say.Either(c.Counts[kinds[0]] < c.Counts[kinds[1]], kinds[0], kinds[1])
		var targets []string
		for i, striker := range c.Strikers {
			addOnce(&targets, striker == fewer && !r.enemy(i).Unit.Rogue, name(&r.enemy(i).template))
		}
		parts.If(targets != nil, ". "+r.label(fewer)+" is best against "+say.List(targets))
	}
	return strings.Join(parts, "") + "."
}

func (r *armyReport) choiceView(rank int, c *foe.Choice) *ui.Node {
	eight := ui.El(".foe-eight")
	for _, kind := range r.members(c) {
		for range c.Counts[kind] {
			eight.Add(picture(&r.own[kind].template))
		}
	}
	wear := ui.El("span.foe-wear", ui.Say("small", "wear "), ui.Text(about(c.Wear)))
	head := ui.El(".foe-choice-head", ui.Say("span.foe-rank", strconv.Itoa(rank+1)), ui.Say("strong", r.title(c)))
	return ui.El("li", head, eight.Add(wear), widget.Hint(r.reason(c)))
}

func bothBoosts(b boosts) string {
	return percent(b.Attack) + say.Either(b.Attack == b.Defence, "", " attack, "+percent(b.Defence)+" defence")
}

func (r *armyReport) outcome(newEnemy *ui.Node) *ui.Node {
	outcome := widget.Outcome(r.verdict())
	if len(r.Choices) == 0 {
		return outcome
	}
	list, armies := ui.El("ol#choices.foe-choices.attack"), make([]string, len(r.Choices))
	for i := range r.Choices {
		list.Add(r.choiceView(i, &r.Choices[i]))
		armies[i] = strings.Join(say.Each(r.Choices[i].Counts, strconv.Itoa), ",")
	}
	const basis = "Ranked by least wear: the HP that you lose while killing, by the table’s average hits. " +
		"It knows no map, movement or turn order, and is not a chance of winning."
	const dire = "Even the best choice wears more HP than eight units have. Expect heavy losses."
	const how = "Each army is one or two kinds of unit and up to six Rogues, and meets each wave at full strength. " +
		"Every unit strikes once a round, from its full range, at the enemies that it suits best; nobody retaliates. " +
		"The enemies die at an even pace, and spread their hits evenly. " +
		"A Rogue absorbs one hit and misses one strike, and then fights as a copy. " +
		"Ties go to the fewest hits taken, and then to the sturdier units."
	boosts := "Your boosts: " + bothBoosts(r.st.Armies[roster].Boosts) + ". " +
		"Theirs: " + bothBoosts(r.st.Armies[firstWave].Boosts) + "."
	overwhelmed := r.Choices[0].Wear > foe.MaxArmy*foe.NormalHP
	return outcome.Add(ui.El(".row.nowrap", widget.Hint(boosts).Class("grow"), newEnemy.Class("primary keeps-width")),
		list, ui.If(overwhelmed, widget.Note(dire)), widget.Fact("info", basis), r.remarks.view(),
		widget.Details("How wear is worked out", widget.Hint(how)).ID("basis"),
	).Attr("data-choices", strings.Join(armies, ";"))
}
