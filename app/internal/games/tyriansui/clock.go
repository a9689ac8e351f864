package tyriansui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
)

const fieldTime = "2006-01-02T15:04"

// local returns a moment on the user's clock. Go's own zone in a browser has today's
// offset all year, which is an hour out for a week that spans a change of the clocks.
func local(t time.Time) time.Time {
	if !app.IsClient {
		return t.UTC()
	}
	minutesBehind := app.Window().Get("Date").New(float64(t.UnixMilli())).Call("getTimezoneOffset").Int()
	return t.In(time.FixedZone("", -60*minutesBehind))
}

// fromLocal reads a time on the user's clock.
func fromLocal(text string) (time.Time, bool) {
	wall, err := time.Parse(fieldTime, text)
	t := wall
	for range 2 { // the offset at the first guess may be from across a change of the clocks
		_, offset := local(t).Zone()
		t = wall.Add(-time.Duration(offset) * time.Second)
	}
	return t, err == nil && plausible(t)
}

func plausible(t time.Time) bool { return t.UTC().Year() >= 2000 && t.UTC().Year() < 2100 }

func dateWords(t time.Time) string { return local(t).Format("Mon 2 Jan 2006, 15:04") }

// timeField edits a moment, which may be zero. draft holds a half-typed year meanwhile.
func timeField(id, label string, value time.Time, draft *string, onChange func(time.Time)) *ui.Node {
	text := *draft
	if text == "" && !value.IsZero() {
		text = local(value).Format(fieldTime)
	}
	input := ui.El("input.input").ID(id).Attr("type", "datetime-local").Attr("max", "2099-12-31T23:59").
		Value(text).Bool("aria-invalid", *draft != "").
		On("blur", func(ui.Event) { *draft = "" }).
		On("input", func(e ui.Event) {
			*draft = ""
			switch t, ok := fromLocal(e.Text()); {
			case ok:
				onChange(t)
			case e.Text() == "":
				onChange(time.Time{})
			default:
				*draft = e.Text()
			}
		})
	return ui.El(".field", ui.Say("label", label).Attr("for", id), input,
		ui.If(*draft != "", widget.Error("The year must be from 2000 to 2099.")))
}
