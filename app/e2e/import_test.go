//go:build !js

package e2e

import (
	"strings"
	"testing"
)

func TestAnImportIsReadAgainInThePlayersEncoding(t *testing.T) {
	p := open(t, "#foe?mode=units")
	p.chooseFile("#import-file", "units.csv", "name;attack;defence\r\n\xcb\xf3\xf7\xed\xe8\xea;9;7\r\n")
	p.wantText("#import-encoding option:checked", "Windows-1252")
	p.wantText("#import-preview", "Ëó÷íèê")
	p.choose("#import-encoding", "Cyrillic (Windows-1251)")
	p.wantText("#import-preview", "Лучник")
	p.look("import-encoding")
	p.tap("#import-confirm")
	p.wantCount("#import-encoding", 0)
	p.reload()
	p.wantText("#my-units", "Лучник")
}

func TestALongImportShowsProgressAndGivesWayToTheNext(t *testing.T) {
	p := open(t, "#tyrians?view=world")
	p.chooseFile("#world-import-file", "long.csv", "Name,Attack\n"+strings.Repeat("Rider,950\n", 100_000))
	p.want("document.querySelector('#world-import [role=progressbar]')?.ariaValueNow > 0", "true")
	p.tap("#world-import button >> Cancel")
	p.wantText("#world-import", "Cancelled at")
	p.look("import-cancelled")
	p.tap("#world-import button >> Carry on")
	p.wantText("#world-import", "Reading the table")

	p.chooseFile("#world-import-file", "short.csv", "Name,Attack\nSpearman,77\n")
	p.wantText("#world-import-preview", "from short.csv")
	p.fill("#edit-night", "50") // the file now goes on top of this
	p.tap("#world-import-confirm")
	p.want("/edits=night:50,spearman.attack:77&/.test(location.hash)", "true")
}
