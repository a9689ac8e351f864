package tilemap

import (
	"slices"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia/tileplan"
	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
)

// siege is the search for whether a city is safe.
type siege struct {
	search
	tileplan.Siege
	city            tileChoice
	assault, relief []played
	relieving       bool // the board shows the relief
}

func (c *siege) follow(p *tiles.Position, city tileChoice) {
	if c.city == city && c.isOf(p) {
		return
	}
	c.end()
	if *c = (siege{city: city}); !city.Made {
		return
	}
	c.begin(p, func(pause func() bool) {
		for c.Siege = range tileplan.Besiege(p, city.Tile) {
			c.assault, c.relief = c.replayed(c.assault, c.Steps), c.replayed(c.relief, c.Relief.Steps)
			if c.remarks = remarksOn(slices.Concat(c.assault, c.relief)); !pause() {
				return
			}
		}
	})
}

// settled reports whether it is sure that the city falls, or that it does not.
func (c *siege) settled() bool { return c.Falls || c.Exact }

func (c *siege) show(now *scene) {
	enemy, name := c.position.ToMove.Other(), notation.WriteTile(c.city.Tile)
	switch {
	case c.isOccupied():
		now.verdict, now.detail = subject(enemy)+" stand on "+name, c.reliefText()
	case c.Falls:
		now.verdict, now.detail = subject(enemy)+" can take "+name, c.fallText()+" "+c.reliefText()
	case c.Exact:
		now.verdict, now.detail = subject(enemy)+" cannot take "+name, c.garrisonText()
	case c.running():
		now.verdict, now.detail = "Is "+name+" safe?", c.garrisonText()
	default:
		now.verdict, now.detail = "No way found to take "+name, "There may be one. "+c.garrisonText()
	}
	now.arrows = withoutEnds(say.Either(c.relieving && len(c.relief) > 0, c.relief, c.assault))
	now.firstNumber, now.ofRecord, now.under, now.marked = 1, false, nil, []tiles.Tile{c.city.Tile}
	now.sure, now.found, now.alarming = c.settled(), true, c.Falls
	now.proof = say.Either(c.running(), "Searching", "")
}

func (c *siege) isOccupied() bool {
	unit := c.position.UnitAt(c.city.Tile)
	return unit != tiles.NoUnit && c.position.Units[unit].Side != c.position.ToMove
}

func (c *siege) fallText() string {
	end := c.assault[len(c.assault)-1].after
	return say.Capital(nameOf(end.Units[end.UnitAt(c.city.Tile)])) + " ends on it."
}

func (c *siege) reliefText() string {
	steps, deed := len(c.relief), say.Either(c.isOccupied(), "free it", "hold it")
	switch {
	case steps > 0:
		return say.Count(steps, "step") + " of " + whose(c.position.ToMove) + "s " +
			say.Either(c.Relief.Exact, "would "+deed+".", "may "+deed+": no way in was found.")
	case c.running():
		return ""
	}
	return "No steps were found that " + deed + "."
}

func (c *siege) garrisonText() string {
	p := c.position
	unit := p.UnitAt(c.city.Tile)
	switch {
	case c.spent == 0:
		return ""
	case unit == tiles.NoUnit || p.Units[unit].Side != p.ToMove:
		return say.Either(c.Exact, "No enemy can end its next turn on it.", "")
	}
	return say.Capital(nameOf(p.Units[unit])) + " " + fate(c.assault, unit, c.HP, c.Exact) +
		say.Either(c.Exact && c.HP > 0, " at worst. ", ". ") + strikers(c.assault, p.ToMove.Other())
}

// siegeRow has all its keys from the start, so that none moves as the search goes on.
func (s *Screen) siegeRow() *ui.Node {
	c := &s.analyst.siege
	if !c.asked() {
		return nil
	}
	relief := c.relief // as on the screen
	show := func(icon, label string, relieving bool) *ui.Node {
		return present.Key(widget.Icon(icon), label, c.relieving == relieving, func() { c.relieving = relieving })
	}
	drop := ui.Once(func() { s.changeView(func(state *State) { state.city = tileChoice{} }) })
	hold := widget.Button("Hold it", ui.Once(func() { s.playFound(relief, "The defence is played.") }))
	attack, defence := show("sword", "The attack", false), show("shield", "The defence", true)
	return ui.El("#map-siege.map-turn",
		ui.El(".keys", attack, defence.Disabled(len(relief) == 0)),
		hold.ID("map-hold").Disabled(len(relief) == 0),
		widget.IconButton("close", "Stop asking about the city", drop).ID("map-siege-close"))
}
