package widget

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/ui"
)

// Sheet returns a modal dialog, which is open for as long as it is rendered.
// Escape, Back, the close button and a tap outside call onClose.
func Sheet(title string, onClose func(), children ...*ui.Node) *ui.Node {
	head := ui.El(".sheet-head", ui.Say("h2", title), IconButton("close", "Close", onClose))
	dialog := ui.El("dialog.sheet", head, ui.El(".sheet-body.stack", children...)).Label(title).
		On("close", func(ui.Event) { onClose() }).
		On("click", func(e ui.Event) {
			if e.Get("target").Equal(e.Element()) {
				onClose()
			}
		})
	return ui.Mount(&modal{Dialog: dialog})
}

// Done returns the button that closes a sheet, unless a field there shows an error.
func Done(onClose func()) *ui.Node {
	return Button("Done", UnlessInvalid(ui.Once(onClose))).Class("primary")
}

// UnlessInvalid returns a handler that moves the focus to a field with an error, or else calls do.
// While a sheet is open, only its own fields count.
func UnlessInvalid(do func()) func() {
	return func() {
		scope := ".number"
		if _, inSheet := browser.Find("dialog[open]"); inSheet {
			scope = "dialog[open]"
		}
		if field, found := browser.Find(scope + ` [aria-invalid="true"]`); found {
			field.Call("focus")
		} else {
			do()
		}
	}
}

type modal struct {
	app.Compo
	Dialog *ui.Node

	opener app.Value
}

func (m *modal) View() *ui.Node { return m.Dialog }

func (m *modal) Render() app.UI { return m.View().UI() }

func (m *modal) OnMount(ctx app.Context) {
	ctx.PreventUpdate()
	m.opener = browser.Document().Get("activeElement")
	m.JSValue().Call("showModal")
	browser.SheetOpened()
}

// OnDismount gives the focus back, which a browser does only for a dialog that closes in place.
func (m *modal) OnDismount() {
	if m.opener != nil && m.opener.Truthy() {
		m.opener.Call("focus", map[string]any{"preventScroll": true})
	}
}
