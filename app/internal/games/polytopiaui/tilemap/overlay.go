package tilemap

import (
	"slices"
	"strconv"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/combat/polytopia/tiles"
)

// This file draws what lies over the units: the arrows of steps, and what a step would do to whom.

// badge is an effect in the colour of the side that suffers it. It is a skull, or an icon and a number.
type badge struct {
	class, icon, text string
}

func badgeOf(e effect) badge {
	b := badge{class: present.SideClass(e.before.Side), text: e.hpChange()}
	switch was, is := e.before, e.after; {
	case !is.Alive():
		b.icon, b.text = "skull", ""
	case is.Side != was.Side:
		b.icon = "swap"
	case is.Frozen && !was.Frozen:
		b.icon = "snow"
	case is.Poisoned != was.Poisoned:
		b.icon = say.Either(is.Poisoned, "poison", "heart")
	case isSwift(is) && !isSwift(was):
		b.icon = "up"
	}
	return b
}

func (b badge) width() float64 {
	return float64(8 + 13*len([]rune(b.text)) + say.Either(b.icon != "", 21, 0))
}

// drawBadges sets badges side by side, round a point.
func drawBadges(at point, badges ...badge) *ui.Node {
	badges = slices.DeleteFunc(badges, func(b badge) bool { return b.icon == "" && b.text == "" })
	if len(badges) == 0 {
		return nil
	}
	var left float64
	for _, b := range badges {
		left -= b.width() / 2
	}
	g := groupAt(at, "g.badges")
	for _, b := range badges {
		right := left + b.width()
		plate := ui.El("rect").Float("x", left).Int("y", -13).Float("width", b.width()).Int("height", 26).Int("rx", 7)
		textLeft := left + say.Either(b.icon != "", 21.0, 0)
		g.Add(ui.El("g.badge", plate, ui.If(b.icon != "", glyph(b.icon, point{x: left + 14.5}, 19)),
			ui.If(b.text != "", textAt(point{x: (textLeft + right) / 2}, b.text))).Class(b.class))
		left = right
	}
	return g
}

func above(t tiles.Tile) point { return centre(t).plus(point{y: -17}) }

// badgeFor returns the badge of one unit among some effects, or an empty one.
func badgeFor(list []effect, unit int) badge {
	if i := slices.IndexFunc(list, func(e effect) bool { return e.unit == unit }); i >= 0 {
		return badgeOf(list[i])
	}
	return badge{}
}

// drawOptions shows on each enemy what it would take and give back, and on each
// tile in reach what a move there would deal and cost.
func drawOptions(o options, unit int) *ui.Node {
	g := ui.El("g.options")
	for _, steps := range o.moves {
		list, dealt := effects(steps...), badge{}
		for _, e := range list {
			if e.unit != unit {
				dealt = badge{class: present.SideClass(e.before.Side), icon: "splash"}
			}
		}
		if own := badgeFor(list, unit); dealt != (badge{}) || own.icon != "" || own.text != "" {
			g.Add(drawBadges(centre(steps[0].To), dealt, own))
		}
	}
	for _, steps := range o.strikes {
		last, list := steps[len(steps)-1], effects(steps...)
		dealt := badgeFor(list, last.target())
		if dealt.class = present.SideClass(last.before.ToMove.Other()); dealt.icon == "" && dealt.text == "" {
			dealt.text = "0"
		}
		g.Add(drawBadges(above(last.To), dealt, badgeFor(list, unit)))
	}
	return g
}

// drawPreview shows the effect of some steps on everyone that they touch.
func drawPreview(steps []played) *ui.Node {
	g := ui.El("g.preview")
	for _, e := range effects(steps...) {
		at := above(e.before.At)
		if e.unit == steps[0].actor() && steps[0].Kind == tiles.Move {
			at = centre(steps[0].To)
		}
		g.Add(drawBadges(at, badgeOf(e)))
	}
	return g
}

// drawArrow returns a step's arrow with a label. A step that goes nowhere has the label alone.
func drawArrow(step played, label string) *ui.Node {
	from, to := centre(step.From), centre(step.To)
	g := ui.El("g.arrow").Class(present.SideClass(step.before.ToMove)).ClassIf(step.Kind == tiles.Attack, "strike")
	labelAt := from.plus(point{-30, -14})
	if step.Kind == tiles.Move || step.Kind == tiles.Attack {
		along := to.minus(from).times(1 / to.minus(from).length())
		across := point{-along.y, along.x}
		// To the right of the straight line, so that a way there and back shows as two.
		from, to = from.plus(along.times(12)).plus(across.times(4)), to.minus(along.times(14)).plus(across.times(4))
		neck := to.minus(along.times(15))
		shaft := "M" + from.String() + "L" + neck.String()
		g.Add(pathNode("halo", shaft), pathNode("shaft", shaft),
			pathNode("head", polygon(to, neck.plus(across.times(9)), neck.minus(across.times(9)))))
		// Above the arrow, as a unit's HP is at its foot.
		aside := across.times(say.Either(across.y > 0, -1.0, 1))
		labelAt = from.plus(to.minus(from).times(0.4)).plus(point{aside.x * 28, aside.y * 15})
	}
	if label != "" {
		g.Add(square(ui.El("rect.number"), labelAt, 24).Int("rx", 12), textAt(labelAt, label))
	}
	return g
}

// lastTurn returns the index of the first step of the latest turn that has any.
func lastTurn(made []played) int {
	first := len(made)
	for first > 0 && made[first-1].Kind == tiles.EndTurn {
		first--
	}
	for first > 0 && made[first-1].Kind != tiles.EndTurn {
		first--
	}
	return first
}

// drawSteps returns the numbered arrows of the steps made from one on, and a skull where a unit fell to them.
func drawSteps(made []played, first int) (arrows, fallen *ui.Node) {
	arrows, fallen = ui.El("g.arrows"), ui.El("g.fallen")
	for i, step := range made[first:] {
		if step.Kind == tiles.EndTurn {
			continue
		}
		arrows.Add(drawArrow(step, strconv.Itoa(first+i+1)))
		for _, e := range effects(step) {
			if !e.after.Alive() {
				fallen.Add(glyph("skull", centre(e.after.At), 34).Class(present.SideClass(e.before.Side)))
			}
		}
	}
	return arrows, fallen
}
