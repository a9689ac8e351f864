package tilemap

import (
	"slices"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/combat/polytopia/tiles"
)

// This file draws what lies over the units: what a step would do to whom.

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
		g.Add(ui.El("g.badge", plate, ui.If(b.icon != "", glyph(b.icon, point{X: left + 14.5}, 19)),
			ui.If(b.text != "", textAt(point{X: (textLeft + right) / 2}, b.text))).Class(b.class))
		left = right
	}
	return g
}

func above(t tiles.Tile) point { return centre(t).Plus(point{Y: -17}) }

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

// drawToll shows what some steps do to each unit, where it stands before them. It covers the HP, and not the figure.
func drawToll(steps []played) *ui.Node {
	g := ui.El("g.toll")
	for _, e := range effects(steps...) {
		g.Add(drawBadges(centre(e.before.At).Plus(point{Y: 21}), badgeOf(e)))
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
