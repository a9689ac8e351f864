package tilemap

import (
	"strconv"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/viewport"
	"battlecalc/app/internal/widget"
	"battlecalc/units/excerpt"
)

// pictureStep is the finest change of a picture's size.
const pictureStep = 1.01

// picture is the player's screenshot, under the board. It is held in memory alone.
type picture struct {
	browser.Image
	place box // with the board's origin at 0,0
}

func (p *picture) shown() bool { return p.URL != "" }

func (p *picture) onBoard(state State) box {
	return box{Centre: p.place.Centre.Plus(centre(state.origin)), Size: p.place.Size}
}

func (p *picture) move(g viewport.Gesture, state State) {
	const narrowest, widest = 2 * halfWidth, 200 * halfWidth
	g.Scale = min(max(p.place.Size.X*g.Scale, narrowest), widest) / p.place.Size.X
	p.place = g.Of(p.onBoard(state))
	p.place.Centre = p.place.Centre.Minus(centre(state.origin))
}

func (p *picture) transform(state State) string {
	b := p.onBoard(state)
	corner, scale := b.Centre.Minus(b.Size.Times(0.5)), b.Size.X/float64(p.Width)
	return "translate(" + corner.String() + ") scale(" + strconv.FormatFloat(scale, 'f', 5, 64) + ")"
}

func (p *picture) draw(state State) *ui.Node {
	if !p.shown() {
		return nil
	}
	return ui.El("image.passing").Attr("href", p.URL).Int("width", p.Width).Int("height", p.Height).
		Attr("transform", p.transform(state))
}

// OpenPicture lays the board over a picture, as wide as the view, to be fitted.
func (s *Screen) OpenPicture(file browser.File) {
	file.OpenImage(func(image browser.Image, err error) {
		if err != nil {
			s.problem = "“" + excerpt.Of(file.Name()) + "” is no picture that opens here. Try a PNG or a JPEG."
			return
		}
		state := s.State()
		size := point{X: 1, Y: float64(image.Height) / float64(image.Width)}.Times(s.view.Size.X)
		s.picture.Close()
		s.picture = picture{image, box{Centre: s.view.Centre.Minus(centre(state.origin)), Size: size}}
		s.use(fittingPicture)
	})
}

func (s *Screen) pastePicture() {
	browser.ClipboardImage(func(file browser.File, found bool) {
		if found {
			s.OpenPicture(file)
		} else {
			s.problem = "The clipboard has no picture, or this browser keeps it closed. Choose the file instead."
		}
	})
}

func (s *Screen) pictureTools() *ui.Node {
	shown := s.picture.shown()
	resize := func(scale float64) func() {
		return func() { s.follow(viewport.Zoom(s.view.Centre, scale)) }
	}
	nudge := func(icon string, way point) *ui.Node {
		return widget.IconButton(icon, "Nudge the picture "+icon, func() {
			s.follow(viewport.Pan(way.Times(4)))
		}).Class("outlined")
	}
	remove := func() {
		s.picture.Close()
		s.picture = picture{}
	}
	return ui.El(".stack",
		widget.Row(
			widget.FileButton("map-picture", "Screenshot", s.OpenPicture).Class("wide"),
			widget.Action("copy", "Paste", s.pastePicture).ID("map-paste"),
			widget.IconButton("trash", "Remove the picture", remove).ID("map-unpicture").Class("outlined").
				Disabled(!shown)),
		ui.If(shown, ui.El(".map-nudges",
			nudge("left", point{X: -1}), nudge("up", point{Y: -1}),
			nudge("down", point{Y: 1}), nudge("right", point{X: 1}),
			widget.IconButton("minus", "Make the picture smaller", resize(1/pictureStep)).Class("outlined"),
			widget.IconButton("plus", "Make the picture larger", resize(pictureStep)).Class("outlined"))),
		ui.If(shown, widget.Button("It fits", ui.Once(func() { s.use(placingYours) })).ID("map-fits").Class("primary")),
		widget.Hint("The picture stays on this device until the page closes, and is in no link."))
}
