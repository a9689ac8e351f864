package tilemap

import (
	"math"
	"slices"
	"strconv"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
)

// token is all that a unit's picture shows.
type token struct {
	tiles.Unit
	bonus polytopia.Bonus
	spent bool // it is this unit's turn, and it can neither move nor attack
}

func tokenOf(p *tiles.Position, unit int) token {
	u := p.Units[unit]
	acts := func(s tiles.Step) bool { return s.Kind == tiles.Move || s.Kind == tiles.Attack }
	spent := u.Side == p.ToMove && u.Stage != tiles.Fresh && !slices.ContainsFunc(p.StepsOf(unit), acts)
	return token{u, p.Bonus(unit), spent}
}

// square sizes a symbol, round a centre.
func square(symbol *ui.Node, at point, side float64) *ui.Node {
	return symbol.Float("x", at.X-side/2).Float("y", at.Y-side/2).Float("width", side).Float("height", side)
}

func glyph(icon string, at point, side float64) *ui.Node {
	return square(ui.El("use.glyph").Attr("href", "#ui-"+icon), at, side)
}

func groupAt(p point, spec string, children ...*ui.Node) *ui.Node {
	return ui.El(spec, children...).Attr("transform", "translate("+p.String()+")")
}

// tokenSize is the width of a unit's base.
const tokenSize = 48

// drawFigure gives your units a round base and theirs a square one, so that colour is not the only sign.
func (t token) drawFigure() *ui.Node {
	base := square(ui.El("rect.base"), point{Y: -4}, tokenSize).Int("rx", say.Either(t.Side == yours, tokenSize/2, 8))
	figure := square(present.Symbol(t.Kind), point{Y: -6}, 38).Attr("class", "figure")
	return groupAt(centre(t.At), "g.token", base, figure).Class(present.SideClass(t.Side)).
		ClassIf(t.spent, "spent").ClassIf(t.Hidden, "hidden").Attr("data-tile", notation.WriteTile(t.At))
}

// drawLabels returns the HP and the marks, which lie over all figures and arrows.
func (t token) drawLabels() *ui.Node {
	g := groupAt(centre(t.At), "g.labels",
		ui.El("path").Attr("d", "M-8 10h16a10 10 0 0 1 0 20h-16a10 10 0 0 1 0-20z"),
		textAt(point{Y: 20}, strconv.Itoa(t.HP)))

	var marks say.Phrases
	marks.If(t.bonus != polytopia.NoBonus, say.Either(t.bonus == polytopia.Wall, "wall", "shield"))
	marks.If(t.Frozen, "snow")
	marks.If(t.Poisoned, "poison")
	marks.If(t.Veteran, "star")
	marks.If(isSwift(t.Unit) || t.CanBePromoted(), "up")
	for i, icon := range marks {
		at := [...]point{{X: -25, Y: 5}, {X: 25, Y: 5}, {X: -22, Y: -15}, {X: 22, Y: -15}, {Y: -24}}[i]
		g.Add(square(ui.El("rect.mark"), at, 20).Int("rx", 10).Class(icon), glyph(icon, at, 15))
	}
	return g.Class(present.SideClass(t.Side)).ClassIf(t.HP < t.MaxHP, "hurt")
}

// tokenAt returns the tile of the unit whose base lies at a point, as a base juts out of its diamond.
func tokenAt(p *tiles.Position, at point) (tile tiles.Tile, found bool) {
	for _, u := range p.Units {
		if off := at.Minus(centre(u.At)); u.Alive() && math.Abs(off.X) <= tokenSize/2 && math.Abs(off.Y) < halfHeight {
			return u.At, true
		}
	}
	return tile, false
}

// drawChains joins each Segment to its leader.
func drawChains(p *tiles.Position) *ui.Node {
	var path string
	for _, u := range p.Units {
		if u.Alive() && u.Leader != tiles.NoUnit {
			path += penAt(u.At) + "L" + centre(p.Units[u.Leader].At).String()
		}
	}
	return pathNode("chain", path)
}
