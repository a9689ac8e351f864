// Package widget holds the controls and displays that every game shares.
// Their styles are in assets/css.
package widget

import (
	"strconv"
	"time"

	"battlecalc/app/internal/ui"
)

// Picture returns the icon in assets/icons/SET/NAME.svg.
func Picture(set, name string) *ui.Node { return sprite("svg.picture", set+"-"+name) }

// Icon returns a line icon from assets/icons/ui.
func Icon(name string) *ui.Node { return sprite("svg.icon", "ui-"+name) }

func sprite(spec, id string) *ui.Node {
	return ui.El(spec, ui.El("use").Attr("href", "#"+id)).Bool("aria-hidden", true)
}

// Button returns a plain button. The classes "primary", "quiet" and "wide" restyle any button.
func Button(label string, onTap func()) *ui.Node {
	return ui.Say("button.button", label).OnTap(onTap)
}

// Action returns a button with an icon and a label.
func Action(icon, label string, onTap func()) *ui.Node {
	return ui.El("button.button", Icon(icon), ui.Say("span", label)).OnTap(onTap)
}

// IconButton returns a button whose label is read out and shown on hover.
func IconButton(icon, label string, onTap func()) *ui.Node {
	return ui.El("button.icon-button", Icon(icon)).Label(label).Attr("title", label).OnTap(onTap)
}

// Chip returns a button that is on or off. icon may be empty.
func Chip(icon, label string, on bool, onChange func(bool)) *ui.Node {
	return ui.El("button.chip", ui.If(icon != "", Icon(icon)), ui.Say("span", label)).
		Bool("aria-pressed", on).OnTap(func() { onChange(!on) })
}

// Check returns a labelled checkbox.
func Check(id, label string, checked bool, onChange func(bool)) *ui.Node {
	box := ui.El("input").ID(id).Attr("type", "checkbox").Checked(checked)
	box.On("change", func(e ui.Event) { onChange(e.Element().Get("checked").Bool()) })
	return ui.El("label.check", box, ui.Say("span", label))
}

// Segmented returns a row of buttons of which one is picked, or none if picked is -1.
// The class "tabs" restyles it for switching between views.
func Segmented(label string, options []string, picked int, onPick func(int)) *ui.Node {
	row := ui.El(".segmented").Attr("role", "group").Label(label)
	for i, option := range options {
		row.Add(ui.Say("button", option).Bool("aria-pressed", i == picked).OnTap(func() { onPick(i) }))
	}
	return row
}

// Dropdown returns a bare select. Give it a label.
func Dropdown(options []string, picked int, onPick func(int)) *ui.Node {
	list := ui.El("select.input").Value(strconv.Itoa(picked)).On("change", func(e ui.Event) {
		onPick(e.Element().Get("selectedIndex").Int())
	})
	for i, option := range options {
		list.Add(ui.Say("option", option).Int("value", i).Bool("selected", i == picked))
	}
	return list
}

// Select returns a labelled Dropdown.
func Select(id, label string, options []string, picked int, onPick func(int)) *ui.Node {
	return ui.El(".field", ui.Say("label", label).Attr("for", id), Dropdown(options, picked, onPick).ID(id))
}

// Labelled puts a caption over a control that has an accessible name of its own.
func Labelled(caption string, control *ui.Node) *ui.Node {
	return ui.El(".field", ui.Say("span.caption", caption).Bool("aria-hidden", true), control)
}

// Taps counts quick taps on one thing, for the double and triple tap gestures.
type Taps struct {
	target string
	count  int
	last   time.Time
}

// Reached records a tap, and reports whether it is the nth in a row on that target.
func (t *Taps) Reached(target string, n int) bool {
	if target != t.target || time.Since(t.last) > ui.LongestTapGap {
		t.count = 0
	}
	t.target, t.count, t.last = target, (t.count+1)%n, time.Now()
	return t.count == 0
}
