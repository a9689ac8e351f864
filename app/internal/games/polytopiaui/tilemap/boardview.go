package tilemap

import (
	"slices"

	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/viewport"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia/tiles"
)

// drawing keeps the parts of the board that a tap seldom changes.
type drawing struct {
	ground, raised ui.Memo[terrainKey]
	grid           ui.Memo[tiles.Tile]
	tokens         []tokenMemo
	drawn          ui.Gradual // of the tokens
}

type tokenMemo struct{ figure, labels ui.Memo[token] }

// terrainKey stands for a board: its terrain is copied on every change.
type terrainKey *tiles.Terrain

func (d *drawing) drawTokens(p *tiles.Position) (figures, labels *ui.Node) {
	d.tokens = append(d.tokens, make([]tokenMemo, max(0, len(p.Units)-len(d.tokens)))...)
	figures, labels = ui.El("g.tokens"), ui.El("g.tokens")
	const perRender = 50
	for i, u := range p.Units[:d.drawn.Count(len(p.Units), perRender)] {
		var figure, label *ui.Node
		if memo := &d.tokens[i]; u.Alive() {
			t := tokenOf(p, i)
			figure, label = memo.figure.Get(t, t.drawFigure), memo.labels.Get(t, t.drawLabels)
		}
		figures.Add(figure)
		labels.Add(label)
	}
	return figures, labels
}

func (s *Screen) boardView(state State, now scene) *ui.Node {
	p, d, o := now.position, &s.drawing, s.options
	board := p.Board
	figures, labels := d.drawTokens(p)
	arrows, numbers := drawArrows(p, now.arrows, now.firstNumber)
	previewArrows, _ := drawArrows(p, now.unnumbered, 0)
	shades, threats := s.analyst.danger.draw(state, now)
	svg := ui.El("svg#map.drawing",
		s.picture.draw(state),
		d.ground.Get(&board.Terrain[0], func() *ui.Node { return drawGround(board) }),
		d.grid.Get(tiles.Tile{X: board.Width, Y: board.Height}, func() *ui.Node { return drawGrid(board) }),
		ui.El("g.passing",
			stamped(say.Either(o.later, "reach later", "reach"), innerDiamond, o.reach...),
			stamped("floodable", dot, o.floods...)),
		shades, stamped("selected", diamond, now.marked...),
		d.raised.Get(&board.Terrain[0], func() *ui.Node { return drawRaised(board) }),
		ui.El("g.passing",
			stamped("reach-edge", innerDiamond, o.reach...),
			ui.If(state.selecting, stamped("selected", diamond, state.selected))),
		now.under, drawChains(p), figures, threats,
		arrows, ui.El("g.passing", previewArrows), labels, now.over, numbers,
		ui.El("g.passing", now.badges, stamped("cursor", diamond, s.cursor)),
	)
	svg.ClassIf(s.picture.shown(), "over-picture").
		ClassIf(len(o.strikes)+len(o.reach) > 0 && now.ofRecord, "choosing").
		ClassIf(state.tool == fittingPicture, "fitting")
	status := ui.Say("p#map-status.unseen", s.cursorStatus(state)).Attr("aria-live", "polite")
	return ui.El(".map-frame", s.interactive(svg), s.kept.boardButtons.Get(true, s.boardButtons), status)
}

// cursorStatus is what a screen reader hears of the tile under the cursor.
func (s *Screen) cursorStatus(state State) string {
	text := describeTile(s.position(state), s.cursor) + s.analyst.danger.describe(s.cursor)
	isTarget := func(steps []played) bool { return steps[len(steps)-1].To == s.cursor }
	switch {
	case state.tool == planning:
		return text + s.demandStatus(state)
	case state.selecting && state.selected == s.cursor:
		return text + " Selected."
	case slices.Contains(s.options.reach, s.cursor):
		return text + " In reach."
	case slices.ContainsFunc(s.options.strikes, isTarget):
		return text + " Can be attacked."
	}
	return text
}

// boardButtons lie in the frame's corners, which a diamond leaves free. Each corner faces an edge.
func (s *Screen) boardButtons() *ui.Node {
	buttons := ui.El(".map-buttons")
	for _, e := range edges {
		grow := widget.IconButton("plus", "Add tiles at the "+e.name, func() { s.change(s.State().grown(e, 1)) })
		buttons.Add(grow.ID("map-grow-" + e.id).Class("grow-" + e.id))
	}
	zoom := func(scale float64) func() {
		return func() { s.look(viewport.Zoom(s.view.Centre, scale)) }
	}
	wipe := widget.Button("Clear", func() {
		s.Replace(s.State().cleared(), journal.Cleared)
		s.notice = "The board is cleared. Undo brings it back."
	})
	return buttons.Add(
		wipe.ID("map-clear").Label("Clear the board"),
		widget.IconButton("fit", "Show the whole board", s.showAll).ID("map-fit"),
		widget.IconButton("zoom-out", "Zoom out", zoom(1/zoomStep)).ID("map-zoom-out"),
		widget.IconButton("zoom-in", "Zoom in", zoom(zoomStep)).ID("map-zoom-in"))
}
