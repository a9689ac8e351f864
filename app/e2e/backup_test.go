//go:build !js

package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"battlecalc/app/internal/store"
)

const (
	sampleBackup = "../internal/store/testdata/backup-v1.json"
	// All but the recent lists.
	wholeStorage = "JSON.stringify(Object.entries(localStorage).filter(([key]) => !key.includes('/recent/')).sort())"
)

func readSampleBackup(t *testing.T) string {
	t.Helper()
	file, err := os.ReadFile(sampleBackup)
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

func (p *tab) chooseBackup(content string) { p.chooseFile("#restore-file", "backup.json", content) }

func TestBackupCarriesEveryGameToAnotherBrowser(t *testing.T) {
	edited := map[string]view{}
	for _, v := range allViews(t) {
		edited[v.Game] = v
	}
	p := openProbed(t)
	links := func(p *tab) map[string]string {
		found := map[string]string{}
		for game := range edited {
			p.show(view{Game: game})
			found[game] = p.copied("#share")
		}
		return found
	}
	examples := links(p)
	for _, v := range edited {
		p.show(v)
		p.run(`const field = probe.controls('.number input')[0];
			if (field) probe.type(field, '7');
			await probe.settle()`)
	}
	want := links(p)
	for game := range edited {
		if want[game] == examples[game] {
			t.Fatalf("%s is still on its example", game)
		}
	}
	p.tap("#backup")
	p.tap("#backup-download")
	p.want(`/^battlecalc-backup-\d{4}-\d\d-\d\d\.json$/.test(probe.downloadName)`, "true")

	other := openProbed(t)
	links(other) // so that each screen is open, on its example
	other.tap("#backup")
	other.chooseBackup(eval[string](p, "probe.download.text()"))
	other.tap("#restore-confirm")
	if diff := cmp.Diff(want, links(other)); diff != "" {
		t.Errorf("restored: %s", diff)
	}
	other.wantCount(".warning", 0)
	other.tap("#backup")
	other.tap("#restore-undo")
	if diff := cmp.Diff(examples, links(other)); diff != "" {
		t.Errorf("undone: %s", diff)
	}
}

func TestBackupIsPreviewedRestoredAndUndone(t *testing.T) {
	p := open(t, "#polytopia?mode=single&q=wa,+wa")
	p.tap("#calculate")
	before := eval[string](p, wholeStorage)
	p.tap("#backup")
	p.chooseBackup(readSampleBackup(t))
	p.wantText("#restore-preview", "ReplacedPolytopia: the single set-up")
	p.wantText("#restore-preview", "“Siège <2>”")
	p.wantText("#restore-preview", "Kept, though not in the backupPolytopia: history")
	p.look("backup")
	p.want(wholeStorage, before)

	p.tap("#restore-delete")
	p.tap("#restore-confirm")
	p.wantText("#attacker-unit", "Knight")
	p.want("location.hash.includes('q=kn')", "true")
	p.want("localStorage.getItem('battlecalc2/polytopia/history')", "null")
	p.tap("#toast button")
	p.wantValue("#defender-hp", "5")
	p.want(wholeStorage, before)
	p.tap("#recent")
	p.wantText("#recent-list", "Replaced by a restore")
	p.reload()
	p.wantText("#attacker-unit", "Warrior")
}

func TestABackupThatIsRefusedChangesNothing(t *testing.T) {
	file := readSampleBackup(t)
	p := open(t, "#polytopia?mode=single&q=wa,+wa")
	p.tap("#calculate")
	p.fillStorage()
	p.run(`localStorage.ballast0 = localStorage.ballast0.slice(150); // room for one item of the backup
		window.before = ` + wholeStorage)
	p.tap("#backup")
	for cause, content := range map[string]string{
		"cut off":           file[:len(file)/2],
		"damaged":           strings.Replace(file, "kn,", "gi,", 1),
		"newer version":     strings.Replace(file, `"version": 1`, `"version": 3`, 1),
		"larger than 16 MB": file + strings.Repeat(" ", store.MaxBackupBytes),
	} {
		p.chooseBackup(content)
		p.wantText("#restore-result [role=alert]", cause)
		p.wantCount("#restore-confirm", 0)
	}
	p.chooseBackup(file)
	p.tap("#restore-confirm")
	p.wantText("#restore-result [role=alert]", "too full")
	p.want(wholeStorage+" === before", "true")
	p.wantText("#attacker-unit", "Warrior")
}

func TestBackupAsText(t *testing.T) {
	p := open(t, "#polytopia?mode=single&q=gi,+ca")
	p.tap("#calculate")
	p.tap("#backup")
	p.tap("dialog summary")
	text := p.copied("#backup-copy")

	other := open(t, "")
	other.tap("#backup")
	other.tap("dialog summary")
	other.paste("#restore-text", text)
	other.tap("#restore-confirm")
	other.wantText("#attacker-unit", "Giant")
}

func TestARestoreLeavesNoListenerBehind(t *testing.T) {
	p := open(t, "")
	p.run(`const add = addEventListener;
		window.added = 0;
		window.addEventListener = (...how) => { added++; add(...how) }`)
	p.tap("#backup")
	p.chooseBackup(readSampleBackup(t))
	p.tap("#restore-confirm")
	p.wantText("#attacker-unit", "Knight")
	p.want("added", "0")

	p.follow("polytopia?q=wa+vs+wa")
	p.tap("#delete-units")
	p.wantCount(".tools [aria-pressed=true]", 1)
	p.tap("#share")
	p.wantCount(".tools [aria-pressed=true]", 0)
}

func TestABackupRestoresWithItsAccentsDecomposedAndAsUTF16(t *testing.T) {
	p := open(t, "")
	decomposed := eval[string](p, quote(readSampleBackup(t))+".normalize('NFD')")
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(decomposed)
	if err != nil || decomposed == readSampleBackup(t) {
		t.Fatalf("the sample did not change (error: %v)", err)
	}
	p.tap("#backup")
	p.chooseBackup(wide)
	p.tap("#restore-confirm")
	p.want("'battlecalc2/polytopia/saved/Si\u00e8ge <2>' in localStorage", "true")
}
