package shell

import (
	"slices"
	"strings"
	"time"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
)

// Messages is what the page is telling the user.
type Messages struct {
	warnings []string
	toast    *toast
	uncopied string // shown for copying by hand
}

type toast struct {
	text   string
	button string
	onTap  func() // nil for no button
}

// Warn shows an alert until the user closes it.
func (m *Messages) Warn(text string) {
	if !slices.Contains(m.warnings, text) {
		m.warnings = append(m.warnings, text)
		browser.Reveal(".warnings")
	}
}

func (m *Messages) reportPanic(cause string) {
	const kept = "Your set-up is kept: Share gives a link to it for a report."
	m.Warn("Something went wrong, and that step was not made. " + kept + " Cause: " + cause)
}

// Warnings lists the open alerts.
func (m *Messages) Warnings() []string { return m.warnings }

func (m *Messages) dismiss(text string) {
	m.warnings = slices.DeleteFunc(m.warnings, func(w string) bool { return w == text })
}

// Say shows a confirmation for a few seconds.
func (m *Messages) Say(text string) { m.SayWithUndo(text, nil) }

// SayWithUndo is Say with a button that takes back the step that it names.
func (m *Messages) SayWithUndo(text string, undo func()) { m.show(&toast{text, "Undo", undo}) }

// Download offers content as a file, and as text to copy: the page cannot tell if a viewer blocks the file.
func (m *Messages) Download(name, mediaType, content string) {
	browser.Download(name, mediaType, content)
	m.show(&toast{"Look for " + name + " in your downloads. Not there?", "Copy as text", func() {
		m.Copy(strings.TrimPrefix(content, "\ufeff"), "Copied. Paste it into a note or a file.")
	}})
}

func (m *Messages) show(shown *toast) {
	duration := 4 * time.Second
	if shown.onTap != nil {
		duration = 20 * time.Second
	}
	m.toast = shown
	ui.After(duration, func() {
		if m.toast == shown {
			m.toast = nil
		}
	})
}

// Copy puts text on the clipboard and says done. Without a clipboard it shows the text instead.
func (m *Messages) Copy(text, done string) {
	browser.Copy(text, func(copied bool) {
		if copied {
			m.Say(done)
		} else {
			m.uncopied = text
		}
	})
}

func (m *Messages) warningsView() *ui.Node {
	list := ui.El(".warnings")
	for _, text := range m.warnings {
		list.Add(ui.El(".warning", widget.Icon("warning"), ui.Say("p", text).Attr("role", "alert"),
			widget.IconButton("close", "Dismiss", func() { m.dismiss(text) })))
	}
	return list
}

func (m *Messages) toastView() *ui.Node {
	region := ui.El("#toast.toasts").Attr("role", "status")
	if shown := m.toast; shown != nil {
		button := widget.Button(shown.button, ui.Once(func() {
			m.toast = nil
			shown.onTap()
		}))
		region.Add(ui.El(".toast", ui.Say("span", shown.text), ui.If(shown.onTap != nil, button)))
	}
	return region
}

func (m *Messages) uncopiedView() *ui.Node {
	if m.uncopied == "" {
		return nil
	}
	text := ui.El("textarea#uncopied.input").Label("Text to copy").Attr("readonly", "true").Int("rows", 6)
	selectAll := func(e ui.Event) { e.Element().Call("select") }
	return widget.Sheet("Copy this", func() { m.uncopied = "" },
		widget.Hint("The clipboard is not available here. Select the text and copy it yourself."),
		text.Value(m.uncopied).On("focus", selectAll))
}
