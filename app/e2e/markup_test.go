//go:build !js

package e2e

import (
	"testing"
	"time"

	"battlecalc/app/internal/store"
)

// wantOnlyText checks that the markup has been on the page since the last check, and only as text.
func (p *tab) wantOnlyText(where string) {
	p.t.Helper()
	if faults := eval[[]string](p, "[...markup.faults]"); len(faults) > 0 {
		p.t.Fatalf("%s: %q", where, faults)
	}
	if eval[int](p, "[markup.shown, markup.shown = 0][0]") == 0 {
		p.t.Errorf("%s: the markup was never shown, so nothing was tested", where)
	}
}

func TestSweepMarkupStaysTextInEveryView(t *testing.T) {
	eachView(t, nil, func(p *tab, v view) {
		p.load("testdata/markup.js")
		p.explore(v, func(string) { p.run("await markup.fill()") })
		p.run("await markup.follow(" + quote(p.sharedFragment()) + ")")
		p.wantOnlyText("fields, imports and links")
	})
}

func TestMarkupStaysTextInABackup(t *testing.T) {
	p := openProbed(t)
	p.load("testdata/markup.js")
	text := eval[string](p, "markup.text")
	saved := store.New(store.Memory{"battlecalc/set-aside/1/" + text: text}, func(string) {})
	entry := `{"header":` + quote(text) + `,"lines":[` + quote(text) + `]}`
	saved.Save("polytopia/history", `{"length":9,"shown":true,"entries":[`+entry+`]}`)
	for _, key := range []string{text, "polytopia/" + text, "polytopia/saved/" + text, "polytopia/work"} {
		saved.Save(key, text)
	}
	p.tap("#backup")
	p.run("probe.upload(document.getElementById('restore-file'), markup.text, markup.text)")
	p.wantText("#restore-result", "not a Battlecalc backup")
	p.wantOnlyText("a file’s name")
	p.chooseBackup(saved.Backup(time.Now()).File())
	p.wantCount("#restore-confirm", 1)
	p.wantOnlyText("the preview")
	p.tap("#restore-confirm")
	p.wantText("#history", text)
	p.wantOnlyText("what was restored")
}

func TestMarkupWouldBeNoticed(t *testing.T) {
	p := openProbed(t)
	p.load("testdata/markup.js")
	p.run("document.querySelector('.verdict').innerHTML = markup.text")
	p.want("[...markup.faults].join().includes('became an element')", "true")
}
