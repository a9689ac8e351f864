package towersui

import (
	"slices"

	"battlecalc/app/internal/games/towersui/state"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/viewport"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/towers"
	"battlecalc/combat/towers/advice"
	"battlecalc/units/towersunits"
)

func (s *screen) adviceView(a *analysis) *ui.Node {
	if a.survey.err != nil {
		return widget.Panel("", widget.Hint("Advice appears once both paths reach the city."))
	}
	return ui.El(".workbench.advice",
		s.pointsPanel(a).ID("points-advice"),
		s.heatPanel(a).ID("heat-advice"),
		s.attackPanel(a).ID("attack-advice"))
}

func (s *screen) pointsPanel(a *analysis) *ui.Node {
	panel := widget.Panel("Defence points").Class("question defence")
	if !a.survey.Finished() {
		return panel.Add(widget.JobProgress("Walking both paths", &a.survey.Job))
	}
	p := a.survey.search.Points
	verdict := "Path " + state.PathName(p.Weaker()) + " is weaker, so its " + points(p.Score()) + " points count"
	if p.Paths[0] == p.Paths[1] {
		verdict = "The paths are level at " + points(p.Score()) + " points"
	}
	panel.Add(widget.Verdict(verdict))
	for path, value := range p.Paths {
		panel.Add(meter(nil, "Path "+state.PathName(path), int(value), int(max(p.Paths[0], p.Paths[1]))))
	}
	onMap, _ := s.State().UsesExamples()
	const cutOff = "The walker never reaches the city, so these points stop where the walk was cut off."
	return panel.Add(
		ui.If(p.Unfinished, widget.Note(cutOff)),
		s.assumed("Points are the damage that one walker takes, so the game’s own number will differ."),
		ui.If(onMap, s.basis(true)),
	).Int("data-a", int(p.Paths[0])).Int("data-b", int(p.Paths[1]))
}

func (s *screen) heatPanel(a *analysis) *ui.Node {
	panel, tower := widget.Panel("Where to build next").Class("question defence"), s.towerInHand()
	if tower.Name == "" {
		return panel.Add(widget.Hint("Add a tower under Stats."))
	}
	if a.heat.err != nil {
		return panel.Add(widget.Note(state.Explain(a.heat.err).Error()))
	}
	if a.heat.Finished() && a.spots == nil {
		a.spots = a.heat.search.Spots()
	}
	build := func(label string, spot advice.Spot) *ui.Node {
		return widget.Action("plus", label, ui.Once(func() {
			s.apply(s.State().Build(tower.Label(), spot.Tile))
			s.editor.hasCursor = false
		}))
	}
	headline, buildBest := widget.JobProgress("Trying every tile", &a.heat.Job), (*ui.Node)(nil)
	if a.heat.Finished() {
		headline = widget.Verdict("No free tile adds any points")
		if len(a.spots) > 0 && a.warmth(a.spots[0]) > 0 {
			best, at := a.spots[0], " at "+state.TileName(a.spots[0].Tile)
			headline = widget.Verdict("Build " + tower.Label() + at + ": " + a.gain(best))
			buildBest = build("Build"+at, best).Class("primary").ID("build-best")
		}
	}
	onMap, _ := s.State().UsesExamples()
	status, buildPicked := "The deeper the colour, the more the tile adds. Tap one for its figures.", (*ui.Node)(nil)
	if at := s.editor.cursor; s.editor.hasCursor && a.heat.Finished() {
		status = state.TileName(at) + ": nothing to gain here."
		if i := slices.IndexFunc(a.spots, func(spot advice.Spot) bool { return spot.Tile == at }); i >= 0 {
			status = state.TileName(at) + ": " + a.gain(a.spots[i]) + "."
			buildPicked = build("Build at "+state.TileName(at), a.spots[i]).ID("build-picked")
		}
	}
	board := s.interactive(s.board(a, a.heatLayer(), s.cursorLayer(a.setup.Field)), viewport.Board{}, s.point)
	return panel.Add(ui.El(".headline", headline), widget.Row(buildBest, s.zoomButtons()), board,
		s.statusLine(status, buildPicked),
		s.choices("heat-palette", s.State().Rows(towersunits.Class.IsTower), tower.Label(), func(label string) {
			s.editor.tower = label
			s.follow()
		}).Class("strip"),
		ui.If(onMap || tower.IsExample(), s.basis(true)))
}

func (a *analysis) gain(spot advice.Spot) string {
	before, after := a.heat.search.Before, spot.Points
	signed := func(n int64) string { return say.Either(n >= 0, "+", "") + points(n) }
	if more := after.Score() - before.Score(); more != 0 {
		return signed(more) + " points"
	}
	onA, onB := signed(after.Paths[0]-before.Paths[0]), signed(after.Paths[1]-before.Paths[1])
	return onA + " on path A and " + onB + " on B, but the weaker counts"
}

// warmth is what a spot adds to the points that count. Where no tile adds any, it is what it adds to either path.
func (a *analysis) warmth(spot advice.Spot) int64 {
	before := a.heat.search.Before
	if a.spots[0].Points.Score() > before.Score() {
		return spot.Points.Score() - before.Score()
	}
	return spot.Points.Paths[0] + spot.Points.Paths[1] - before.Paths[0] - before.Paths[1]
}

func (a *analysis) heatLayer() *ui.Node {
	const shades, ranked = 6, 5
	var tiles [shades]marks
	layer, ranks := ui.El("g"), ui.El("g")
	for rank, spot := range a.spots {
		if warmth := a.warmth(spot); warmth > 0 {
			tiles[(warmth*shades-1)/max(a.warmth(a.spots[0]), warmth)].tile(spot.Tile, innerTile)
			if rank < ranked {
				ranks.Add(tileText("rank", spot.Tile, 0, 18, say.Number(rank+1)))
			}
		}
	}
	for shade := range tiles {
		layer.Add(tiles[shade].view("heat").Float("fill-opacity", float64(shade+1)/shades))
	}
	return layer.Add(ranks)
}

func (s *screen) attackPanel(a *analysis) *ui.Node {
	panel := widget.Panel("The best way in").Class("question attack")
	if a.attacks.err != nil {
		return panel.Add(widget.Note(state.Explain(a.attacks.err).Error()))
	}
	if !a.attacks.Finished() {
		return panel.Add(widget.JobProgress("Trying each path and gap", &a.attacks.Job))
	}
	best, squad := a.attacks.search.Best(), a.setup.Squad
	inUse := best.Path == squad.Path && best.Gap == squad.Gap
	onMap, inSquad := s.State().UsesExamples()
	return panel.Add(
		widget.Verdict(say.Either(best.Breach == 0, "No path or gap gets anyone through",
			"Path "+state.PathName(best.Path)+" with a gap of "+seconds(best.Gap)+": "+percent(best.Breach)+" breach")),
		ui.If(inUse, widget.Hint("Of those tried, none beats your present path and gap.")),
		ui.If(!inUse, widget.Action("check", "Use this path and gap", ui.Once(func() {
			s.Set(s.State().With(state.Path, int64(best.Path)).With(state.Gap, int64(best.Gap/10)))
		})).Class("primary").ID("use-best")),
		attackChart(a.attacks.search.Attempts), ui.If(onMap || inSquad, s.basis(true)))
}

// attackChart spaces the gaps evenly, as those tried are denser at the short end.
func attackChart(attempts []advice.Attempt) *ui.Node {
	gaps := len(attempts) / 2
	gapLabel := func(i float64) string { return seconds(attempts[int(i)].Gap) }
	chart := widget.Chart{
		Title:  "Breach at each gap tried",
		X:      widget.Axis{Label: "Gap, from 0 to 60 s", Max: float64(gaps - 1), Format: gapLabel},
		Y:      widget.Axis{Max: 100, Format: func(breach float64) string { return ui.Coordinate(breach) + "%" }},
		Series: []widget.Series{{Name: "Path A", Class: "route-0"}, {Name: "Path B", Class: "route-1"}},
	}
	for i, attempt := range attempts {
		series := &chart.Series[attempt.Path]
		breach := float64(attempt.Breach) / float64(towers.Percent)
		series.Points = append(series.Points, widget.Point{X: float64(i % gaps), Y: breach})
	}
	return chart.View()
}
