package widget

import (
	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/ui"
)

// FileButton returns a button that asks for a file.
func FileButton(id, label string, onChoose func(browser.File)) *ui.Node {
	input := ui.El("input.unseen").ID(id).Attr("type", "file").On("change", func(e ui.Event) {
		if file := e.Element().Get("files").Index(0); file.Truthy() {
			defer e.Element().Set("value", "") // so that the same file, once mended, can be chosen again
			onChoose(browser.File{Value: file})
		}
	})
	return ui.El("label.button", Icon("upload"), ui.Say("span", label), input)
}
