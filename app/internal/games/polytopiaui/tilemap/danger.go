package tilemap

import (
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tileplan"
	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
)

// threat is the worst found on one tile, with its steps played.
type threat struct {
	tileplan.Threat
	line []played
}

// danger is the search for what the enemy can do to a unit, wherever it goes.
type danger struct {
	search
	unit    int
	threats []threat
	places  int // the tiles that will each have a threat
}

func (d *danger) follow(p *tiles.Position, unit int) {
	if unit != tiles.NoUnit && d.isOf(p) && d.unit == unit {
		return
	}
	d.end()
	if *d = (danger{unit: unit}); unit == tiles.NoUnit {
		return
	}
	d.places = 1 + len(slices.Collect(p.Reach(unit).All()))
	d.begin(p, func(pause func() bool) {
		for list := range tileplan.Danger(p, unit) {
			if d.store(list); !d.complete() {
				d.budget = max(d.budget, d.spent+2) // no tile goes without a figure
			}
			if !pause() {
				return
			}
		}
	})
}

func (d *danger) store(list []tileplan.Threat) {
	d.threats = append(d.threats, make([]threat, len(list)-len(d.threats))...)
	for i, found := range list {
		t := &d.threats[i]
		if t.Threat = found; !slices.Equal(stepsOf(t.line), found.Steps) {
			t.line = d.replayed(nil, found.Steps)
			d.remarks.join(remarksOn(t.line))
		}
	}
}

// sure reports whether the enemy can do no worse.
func (t threat) sure() bool { return t.Exact || t.HP == 0 }

func (d *danger) complete() bool { return len(d.threats) == d.places }

func (d *danger) exact() bool {
	return d.stopped() && d.complete() && !slices.ContainsFunc(d.threats, func(t threat) bool { return !t.sure() })
}

// on returns the threat on a tile, or nil.
func (d *danger) on(tile tiles.Tile) *threat {
	if i := slices.IndexFunc(d.threats, func(t threat) bool { return t.Tile == tile }); i >= 0 {
		return &d.threats[i]
	}
	return nil
}

// fate says what the enemy's steps leave of a unit: "keeps 4 HP".
func fate(line []played, unit, hp int, sure bool) string {
	if hp > 0 {
		return "keeps " + say.Either(sure, "", "at most ") + strconv.Itoa(hp) + "\u00a0HP"
	}
	converted := len(line) > 0 && line[len(line)-1].after.Units[unit].Alive()
	return "can be " + say.Either(converted, "converted", "killed")
}

func (d *danger) fateOn(t *threat) string { return fate(t.line, d.unit, t.HP, t.sure()) }

// describe is what a screen reader hears of the danger on a tile.
func (d *danger) describe(tile tiles.Tile) string {
	if t := d.on(tile); t != nil {
		return " Here " + nameOf(d.position.Units[d.unit]) + " " + d.fateOn(t) + "."
	}
	return ""
}

// strikers names the enemies that strike in a line: "Struck by their Catapult and Archer."
func strikers(line []played, enemy polytopia.Side) string {
	var units []tiles.Unit
	var seen []int
	for _, step := range withoutEnds(line) {
		acts := step.Kind == tiles.Attack || len(step.hits) > 0
		if unit := step.actor(); acts && step.before.ToMove == enemy && !slices.Contains(seen, unit) {
			units, seen = append(units, step.before.Units[unit]), append(seen, unit)
		}
	}
	if len(units) == 0 {
		return ""
	}
	return "Struck by " + namesOfUnits(units) + "."
}

// overview counts the tiles on which the unit lives.
func (d *danger) overview(now *scene) {
	u, lives := d.position.Units[d.unit], d.places
	for _, t := range d.threats {
		lives -= say.Either(t.HP == 0, 1, 0)
	}
	now.verdict = u.Kind.Name + say.Either(d.exact(), " lives on ", " may live on ") + strconv.Itoa(lives) + " of " +
		say.Count(d.places, "tile")
	now.detail = "The least HP that " + whose(u.Side.Other()) + " turn leaves it. Tap a tile to see how."
	now.sure, now.found, now.alarming = d.exact(), true, lives == 0 && d.stopped()
	switch {
	case d.running():
		now.verdict, now.proof = "Danger to "+nameOf(u), "Searching"
	case !d.exact():
		now.detail = "≤ marks where " + whose(u.Side.Other()) + " turn may do worse. Tap a tile to see how."
	}
}

// closeUp shows how the enemy would do its worst on one tile.
func (d *danger) closeUp(now *scene, t *threat) {
	side := d.position.ToMove
	now.verdict = "On " + notation.WriteTile(t.Tile) + " it " + d.fateOn(t)
	now.detail = strikers(t.line, side.Other())
	if now.detail == "" && t.HP > 0 {
		now.detail = say.Either(t.sure(), "No enemy can hurt it there.", "No way to hurt it was found.")
	}
	if len(t.line) > 0 && t.line[0].Kind == tiles.Move {
		now.detail = strings.TrimSpace(sentences(effects(t.line[0])) + " " + now.detail)
	}
	now.arrows, now.firstNumber, now.ofRecord, now.under = withoutEnds(t.line), 1, false, nil
	now.unnumbered, now.badges, now.focus = nil, nil, chosen(t.Tile)
	now.sure, now.found, now.alarming, now.proof = t.sure(), true, t.HP == 0, ""
}

// draw shades each tile by its danger, and returns the figures apart, as they lie over the terrain.
func (d *danger) draw(state State, now scene) (shades, figures *ui.Node) {
	if !d.asked() || state.tool != playing {
		return nil, nil
	}
	shades, figures = ui.El("g.shades"), ui.El("g.threats")
	for i, t := range d.threats {
		b, at := badge{class: "unhurt", text: say.Either(t.sure(), "", "≤") + strconv.Itoa(t.HP)}, centre(t.Tile)
		switch {
		case t.HP == 0:
			b = badge{class: "deadly", icon: "skull"}
		case t.HP < d.position.Units[d.unit].HP || !t.sure():
			b.class = "risky"
		}
		if i == 0 {
			at = above(t.Tile).Plus(point{Y: -10})
		} else {
			shades.Add(stamped(b.class, innerDiamond, t.Tile))
		}
		figures.Add(drawBadges(at, b).ClassIf(now.focus.Made && now.focus.Tile != t.Tile, "aside"))
	}
	return shades, figures
}
