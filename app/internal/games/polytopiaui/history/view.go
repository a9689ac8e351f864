package history

import (
	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
)

func (h *History) toggle() {
	if h.change(func() { h.Shown = !h.Shown }); h.Shown {
		browser.Reveal("#history")
	}
}

// OnTripleTap makes three taps on a result, though not on its controls, toggle the history.
func (h *History) OnTripleTap(result *ui.Node) *ui.Node {
	return result.On("click", func(e ui.Event) {
		if !e.Get("target").Call("closest", "button, summary, input, label").Truthy() && h.taps.Reached("result", 3) {
			h.toggle()
		}
	})
}

// Button returns the visible control for the history.
func (h *History) Button() *ui.Node {
	button := widget.IconButton("history", "History", ui.Once(h.toggle)).ID("history-toggle").Class("outlined")
	return button.Bool("aria-pressed", h.shown())
}

// View returns the list, or nil while it is off.
func (h *History) View() *ui.Node {
	if !h.shown() {
		return nil
	}
	list := ui.El("ol.history")
	for _, e := range h.Entries[:min(len(h.Entries), h.Length)] {
		item := ui.El("li", ui.Say("strong", e.Header))
		for _, line := range e.Lines {
			item.Add(ui.Say("p", line))
		}
		list.Add(item)
	}
	length := widget.NumberField{
		ID: "history-length", Label: "Entries to keep", Value: int64(h.Length), Range: LengthRange,
		OnChange: func(n int64) { h.SetLength(int(n)) },
	}
	empty := ui.If(len(h.Entries) == 0, widget.Hint("No fights yet."))
	// Opening the list may have scrolled its button out of sight.
	hide := widget.IconButton("close", "Close the history", ui.Once(h.toggle)).ID("history-close")
	head := ui.El(".panel-head", ui.Say("h2", "History"), hide)
	return h.OnTripleTap(widget.Panel("", head, list, empty, widget.Fields(length.View())).ID("history"))
}
