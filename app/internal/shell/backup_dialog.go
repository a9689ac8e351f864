package shell

import (
	"strings"
	"time"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/store"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/units/excerpt"
)

// backupDialog is what the open dialog holds. Each file or paste starts a new one.
type backupDialog struct {
	source      string // the file's name
	pasted      string
	problem     string
	backup      *store.Backup
	difference  store.Difference
	deleteExtra bool
}

func (d *backupDialog) refuse(cause error) {
	d.problem = "Nothing was restored from " + d.source + ": " + cause.Error() + "."
}

func (s *Shell) backupButton() *ui.Node {
	return widget.Action("save", "Back up or restore", func() { s.backups.dialog = &backupDialog{} }).ID("backup")
}

func (s *Shell) previewBackup(file []byte, err error) {
	d := s.backups.dialog
	browser.Reveal("#restore-result")
	var backup store.Backup
	if err == nil {
		backup, err = store.ReadBackup(file, browser.Composed, browser.Decomposed)
	}
	if err != nil {
		d.refuse(err)
		return
	}
	backup = backup.Upgraded(s.upgrade)
	d.backup, d.difference = &backup, s.store.Compare(backup)
}

func (s *Shell) chooseBackup(file browser.File) {
	d := &backupDialog{source: "“" + excerpt.Of(file.Name()) + "”"}
	if s.backups.dialog = d; file.LargerThan(store.MaxBackupBytes) {
		s.previewBackup(nil, store.ErrBackupTooLarge)
		return
	}
	file.Read(func(data []byte, err error) {
		if s.backups.dialog == d {
			s.previewBackup(data, err)
		}
	})
}

func (s *Shell) pasteBackup(text string) {
	if s.backups.dialog = (&backupDialog{source: "the pasted text", pasted: text}); text != "" {
		s.previewBackup([]byte(text), nil)
	}
}

func (s *Shell) confirmRestore(d *backupDialog) {
	if s.backups.dialog != d {
		return // a double tap
	}
	// Another tab may have saved since the preview, and nothing is to go that was not shown.
	shown := d.difference
	if d.difference = s.store.Compare(*d.backup); !d.difference.SameKeys(shown) {
		d.problem = "What is saved here has just changed. Check the list again."
	} else if err := s.restore(d.difference.Change(d.deleteExtra)); err != nil {
		d.refuse(err)
	} else {
		s.backups.dialog = nil
	}
}

func (s *Shell) backupView() *ui.Node {
	d := s.backups.dialog
	if d == nil {
		return nil
	}
	const purpose = "One file holds your set-ups and all that you have saved, for every game."
	copyBackup := func() { s.messages.Copy(s.backupFile(), "Backup copied.") }
	paste := widget.TextField{
		ID: "restore-text", Label: "Or paste a backup to restore", Rows: 2, Value: d.pasted, OnInput: s.pasteBackup,
	}
	return widget.Sheet("Back up or restore", func() { s.backups.dialog = nil },
		widget.Hint(purpose+" Keep it safe, or take it to another browser."),
		expiryNote(),
		ui.El(".fields.backup-actions",
			widget.Action("download", "Download a backup", s.downloadBackup).ID("backup-download"),
			widget.FileButton("restore-file", "Restore from a file", s.chooseBackup),
			ui.If(s.backups.undo != nil, widget.Action("undo", "Undo the restore", s.undoRestore).ID("restore-undo"))),
		widget.Details("No files in this viewer?",
			widget.Action("copy", "Copy the backup as text", copyBackup).ID("backup-copy"), paste.View()),
		ui.El("#restore-result.stack", widget.Error(d.problem), s.restorePreview(d)))
}

func (s *Shell) restorePreview(d *backupDialog) *ui.Node {
	if d.backup == nil {
		return nil
	}
	diff := d.difference
	extra := say.Either(d.deleteExtra, "Deleted, as not in the backup", "Kept, though not in the backup")
	idle := len(diff.Change(d.deleteExtra)) == 0
	setDeletion := func(on bool) { d.deleteExtra = on }
	deletion := widget.Check("restore-delete", "Delete what is not in the backup", d.deleteExtra, setDeletion)
	restore := widget.Button("Restore", func() { s.confirmRestore(d) }).ID("restore-confirm")
	return ui.El("#restore-preview.stack.import-preview",
		ui.Say("h3", "Backup of "+time.UnixMilli(d.backup.Made).Format("2 January 2006, 15:04")).Attr("role", "status"),
		s.keyList("Replaced", diff.Replaced), s.keyList("Added", diff.Added),
		s.keyList("Unreadable when backed up, and set aside again", diff.SetAside), s.keyList(extra, diff.Extra),
		ui.If(diff.Same > 0, widget.Hint("Already the same here: "+say.Count(diff.Same, "item")+".")),
		ui.If(len(diff.Extra) > 0, deletion),
		ui.If(idle, widget.Note("Restoring this would change nothing.")),
		widget.Row(restore.Class("primary wide").Disabled(idle),
			widget.Button("Cancel", func() { s.backups.dialog = &backupDialog{} })))
}

func (s *Shell) keyList(heading string, keys []string) *ui.Node {
	const most = 50
	list := ui.El("ul")
	for _, key := range keys[:min(len(keys), most)] {
		list.Add(ui.Say("li", s.describeKey(key)))
	}
	list.Add(ui.If(len(keys) > most, ui.Say("li", "And "+say.Count(len(keys)-most, "more item"))))
	return ui.If(len(keys) > 0, ui.El(".restore-keys", ui.Say("strong", heading), list))
}

// describeKey puts a key such as "polytopia/saved/Raid" into words.
func (s *Shell) describeKey(key string) string {
	id, rest, _ := strings.Cut(key, "/")
	game := s.gameIndex(id)
	switch {
	case key == lastGameKey:
		return "Which game is open"
	case game < 0:
		return excerpt.Of(key)
	case rest == journal.View:
		return s.games[game].Name + ": which view is open"
	case rest == journal.Stats:
		return s.games[game].Name + ": your own stats"
	}
	if name, isSetUp := strings.CutPrefix(rest, journal.SetUp); isSetUp {
		return s.games[game].Name + ": the " + excerpt.Of(name) + " set-up"
	}
	if shelf, name, shelved := journal.Shelved(rest); shelved {
		return s.games[game].Name + ": “" + excerpt.Of(name) + "” (" + excerpt.Of(shelf) + ")"
	}
	return s.games[game].Name + ": " + excerpt.Of(rest)
}
