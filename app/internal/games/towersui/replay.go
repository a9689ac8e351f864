package towersui

import (
	"slices"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/games/towersui/state"
	"battlecalc/app/internal/job"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/viewport"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/towers"
)

// player is a replay's position. A battle always runs the same way, so it keeps no
// frames: it fights again up to the moment that is asked for.
type player struct {
	battle  *towers.Battle
	at      towers.Millis
	speed   int // doublings
	playing *time.Time
	seeking job.Job
}

// seek moves the position, and brings the battle up to it if the replay is shown.
func (s *screen) seek(at towers.Millis, wait time.Duration) {
	p, a := &s.player, s.battle
	if p.at = at; a == nil || a.result == nil || s.State().Int(state.View) != state.ReplayView {
		return
	}
	p.seeking.Start(func(report func(done, total int) bool) {
		if p.battle == nil || p.battle.Now() >= at+a.setup.Assumptions.Tick {
			p.battle, _ = towers.NewBattle(a.setup) // it has been fought once already
		}
		fightUntil(p.battle, at, func(now int) bool { return report(now, int(at)) })
	}, wait)
}

func (s *screen) play(end towers.Millis) {
	const frameTime, longestStep = 30 * time.Millisecond, 250 * time.Millisecond
	p, last := &s.player, time.Now()
	if p.at >= end {
		s.seek(0, atOnce)
	}
	p.playing = &last
	var advance func()
	advance = func() {
		if p.playing != &last {
			return
		}
		passed := towers.Millis(min(time.Since(last), longestStep).Milliseconds())
		s.seek(min(p.at+passed<<p.speed, end), atOnce)
		if _, shown := browser.Find("#replay"); p.at == end || !shown {
			p.playing = nil
			return
		}
		last = time.Now()
		ui.After(frameTime, advance)
	}
	ui.After(frameTime, advance)
}

func (s *screen) replayView(a *analysis) *ui.Node {
	r, p := a.result, &s.player
	if r == nil {
		return widget.Panel("", widget.Hint("The replay appears once there is a battle."))
	}
	if p.battle == nil {
		return widget.Panel("", widget.JobProgress("Setting the replay up", &p.seeking))
	}
	frame := p.battle.Frame(150 << p.speed)
	shown := p.battle.Now()
	button := widget.IconButton("pause", "Pause", func() { p.playing = nil })
	if p.playing == nil {
		button = widget.IconButton("play", "Play", func() { s.play(r.Duration) })
	}
	slider := ui.El("input#replay-time").Attr("type", "range").Int("min", 0).Int("max", int(r.Duration)).
		Int("step", int(a.setup.Assumptions.Tick)).Label("Time in the battle").
		Attr("aria-valuetext", clock(shown)).Value(strconv.Itoa(int(shown))).
		On("input", func(e ui.Event) {
			at, _ := strconv.Atoi(e.Text())
			s.seek(towers.Millis(at), atOnce)
		})
	if p.playing == nil {
		// A new slider may get its value before its maximum, and clamp it.
		browser.OnElement("#replay-time", func(e app.Value) { e.Set("value", int(shown)) })
	}
	speed := widget.Segmented("Speed", []string{"1×", "2×", "4×", "8×"}, p.speed, func(i int) { p.speed = i })
	rewind := widget.IconButton("history", "Back to the start", func() { s.seek(0, atOnce) }).ID("rewind")
	board, legend := s.framed(s.board(a, nil, s.frameLayer(a, frame)), viewport.Board{}), frameLegend(frame)
	if p.playing == nil && !p.seeking.Finished() {
		legend = widget.JobProgress("Going to "+clock(p.at), &p.seeking)
	}
	return ui.El(".workbench",
		widget.Panel("",
			ui.El(".transport", button.ID("play").Class("primary"), rewind, slider,
				ui.Say("span#replay-clock", clock(shown))),
			board.Attr("role", "img").Label("The battle at "+clock(shown)), legend,
			widget.Row(speed.ID("speed").Class("wide"), s.zoomButtons()),
		).ID("replay"),
		a.report.Get(a.keys, func() *ui.Node { return s.report(a, r) }))
}

const (
	cross = "m-30-30l60 60m0-60l-60 60"
	bolt  = "m8-42l-34 48h22l-6 36 36-50h-22z"
)

// healthBar adds a bar above a point, and the part of it that is left.
func healthBar(whole, left *marks, x, y int, health towers.Share) {
	const width = 64
	whole.at(x-width/2, y, "h"+strconv.Itoa(width))
	left.at(x-width/2, y, "h"+strconv.Itoa(max(int(health*width/towers.Whole), 2)))
}

func (s *screen) frameLayer(a *analysis, frame towers.Frame) *ui.Node {
	var veils, crosses, bolts, immune, damped, fields, shots, blasts, throws marks // of towers
	var bars, towerHealth, unitHealth, bodies, slowed, frozen, flames, poisoned marks
	metric, bossX, bossY := a.setup.Assumptions.Distance, 0, 0
	sprites, emblems := ui.El("g.attack"), s.marchingEmblems()
	for _, u := range slices.Backward(frame.Units) {
		x, y, size := drawn(u.At.X), drawn(u.At.Y), 54
		if a.result.Units[u.Unit].Boss {
			bossX, bossY, size = x, y, 92
		}
		body := &bodies
		if u.Frozen {
			body = &frozen
		} else if u.Slowed {
			body = &slowed
		}
		body.at(x, y, disc(size*2/3))
		if u.Burning {
			flames.at(x+size/2, y+size/2, "m0-20l14 30h-28z")
		}
		if u.Poisoned {
			poisoned.at(x-size/2, y+size/2, disc(12))
		}
		healthBar(&bars, &unitHealth, x, y-size*2/3-8, u.Health)
		sprites.Add(sprite(emblems[u.Unit], x, y, size))
	}
	for i, t := range frame.Towers {
		tower := a.setup.Field.Towers[i]
		x, y := middle(tower.At)
		switch {
		case t.State == towers.Broken:
			veils.at(x, y, innerTile)
			crosses.at(x, y, cross)
		case t.State == towers.Jammed:
			veils.at(x, y, innerTile)
			bolts.at(x, y, bolt)
		case t.State == towers.Firing && tower.Type.Kind == towers.Slower:
			fields.at(x, y, rangeOutline(tower.Range(), metric))
		case t.State == towers.Firing:
			shots.at(x, y, "")
			shots.add('L', drawn(t.Impact.X), drawn(t.Impact.Y))
			blasts.at(drawn(t.Impact.X), drawn(t.Impact.Y), rangeOutline(max(tower.Type.Blast, 100), metric))
		}
		if t.Immune {
			immune.at(x, y, innerTile)
		}
		if t.Damped {
			damped.at(x-32, y-32, "m-14-10h28l-14 24z")
		}
		if t.Struck && bossX > 0 {
			throws.at(bossX, bossY, "")
			throws.add('L', x, y)
		}
		if t.Health < towers.Whole && t.State != towers.Broken {
			healthBar(&bars, &towerHealth, x, y+44, t.Health)
		}
	}
	return ui.El("g",
		fields.view("slowing"), veils.view("veil"), crosses.view("broken"), bolts.view("jammed"),
		immune.view("immune"), damped.view("damped"),
		blasts.view("blast"), shots.view("shot"), throws.view("throw"),
		bodies.view("body"), slowed.view("body.slowed"), frozen.view("body.frozen"), sprites,
		flames.view("flame"), poisoned.view("venom"),
		bars.view("health"), unitHealth.view("health.of-unit"), towerHealth.view("health.of-tower"))
}

// marchingEmblems lists the squad's icons in marching order.
func (s *screen) marchingEmblems() []string {
	if a := s.battle; a.emblems == nil {
		for _, label := range slices.Concat(s.State().Squad.Waves...) {
			a.emblems = append(a.emblems, emblem(s.State().Row(label)))
		}
	}
	return s.battle.emblems
}

// frameLegend explains the marks, and counts them for those who cannot see the board.
func frameLegend(frame towers.Frame) *ui.Node {
	var states [towers.UnderConstruction + 1]int
	for _, t := range frame.Towers {
		states[t.State]++
	}
	key := func(class, outline, text string, n int) *ui.Node {
		mark := ui.El("svg", ui.El("path."+class).Attr("d", "M50 50"+outline)).Attr("viewBox", "0 0 100 100")
		return ui.El("span", mark.Bool("aria-hidden", true), ui.Text(say.Number(n)+" "+text)).ID("replay-" + text)
	}
	return ui.El(".board-legend",
		key("shot", "m-35 35l70-70", "firing", states[towers.Firing]),
		key("jammed", bolt, "jammed", states[towers.Jammed]),
		key("broken", cross, "broken", states[towers.Broken]),
		key("body", disc(36), "marching", len(frame.Units)))
}

func towerName(t towers.Tower) string { return t.Type.Name + " at " + state.TileName(t.At) }
