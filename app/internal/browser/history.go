package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"battlecalc/app/internal/ui"
)

// AddHistoryEntry makes Back return to the present address, where the viewer allows it.
func AddHistoryEntry() {
	_ = Try(func() { history().Call("pushState", nil, "") })
	onSheetEntry = false
}

// For Back to close a sheet, the sheet needs a history entry. Taking that away when the sheet is closed
// by other means would race with the next tap, so it stays: later sheets use it, and Back passes over it.
const sheetEntry, entryUnderSheet = "sheet", "under-sheet"

var onSheetEntry bool

func entryIs(state string) bool { return history().Get("state").String() == state }

func restoreScrolling(how string) { history().Set("scrollRestoration", how) }

// SheetOpened makes Back close the sheet, where the viewer allows it.
func SheetOpened() {
	_ = Try(func() {
		if !entryIs(sheetEntry) {
			defer restoreScrolling("auto")
			restoreScrolling("manual") // or Back would scroll to where the first sheet was opened
			history().Call("replaceState", entryUnderSheet, "")
			history().Call("pushState", sheetEntry, "")
		}
	})
	onSheetEntry = entryIs(sheetEntry)
}

// OnNavigate calls follow, through ui.Later, for Back, Forward and any edit to the fragment.
// When Back only closes a sheet it calls rewrite instead, as the address is then out of date.
func OnNavigate(follow func(fragment string), rewrite func()) {
	onSheetEntry = entryIs(sheetEntry)
	Listen("popstate", func(app.Event) {
		fragment, leftSheetEntry := Fragment(), onSheetEntry && entryIs(entryUnderSheet)
		onSheetEntry = entryIs(sheetEntry)
		ui.Later(func() {
			if !leftSheetEntry {
				follow(fragment)
				return
			}
			restoreScrolling("auto")
			rewrite()
			closeSheetOrGoBack()
		})
	})
}

func closeSheetOrGoBack() {
	sheets := Document().Call("querySelectorAll", "dialog[open]")
	open := sheets.Length()
	if open == 0 {
		history().Call("back")
		return
	}
	if sheets.Index(open - 1).Call("close"); open > 1 {
		SheetOpened()
	}
}
