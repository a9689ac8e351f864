package shell

import (
	"strings"
	"time"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/store"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
)

// backups is the state of backing up and restoring.
type backups struct {
	dialog *backupDialog // nil while closed
	undo   reversal      // takes back the latest restore
}

func (s *Shell) backupFile() string {
	s.backups.dialog = nil
	return s.store.Backup(time.Now()).File()
}

func (s *Shell) downloadBackup() {
	name := "battlecalc-backup-" + time.Now().Format(time.DateOnly) + ".json"
	s.messages.Download(name, "application/json", s.backupFile())
}

// expiryNote warns the players whose browser deletes what they have saved.
func expiryNote() *ui.Node {
	const expires = "This browser deletes your saved work after seven days of use without a visit here. " +
		"Keep a backup, or work in a copy on your home screen, which is spared."
	return ui.If(browser.StorageExpires(), widget.Note(expires).Class("expiry"))
}

// restore applies a backup, and offers the way back for as long as the page is open.
func (s *Shell) restore(change store.Change) error {
	undo, err := s.replaceSaved(change, "")
	if err == nil {
		s.backups.undo = undo
		s.messages.SayWithUndo("Backup restored.", s.undoRestore)
	}
	return err
}

func (s *Shell) undoRestore() {
	if s.backups.dialog = nil; s.backups.undo == nil {
		return // a double tap
	}
	if redo, ok := s.reverse(s.backups.undo); ok {
		s.backups.undo = nil
		// This may have overwritten work done since the restore, so it has a way back too.
		s.messages.SayWithUndo("Restore undone.", func() { s.backups.undo, _ = s.reverse(redo) })
	}
}

func (s *Shell) reverse(step reversal) (next reversal, ok bool) {
	next, err := step()
	if err != nil {
		s.messages.Warn("That could not be undone, and nothing has changed: " + err.Error() + ".")
	}
	return next, err == nil
}

// reversal takes a change of the storage back, and returns what takes that back.
type reversal func() (reversal, error)

// replaceSaved changes the storage, and shows the result. It then opens the link in fragment, if any.
func (s *Shell) replaceSaved(change store.Change, fragment string) (reversal, error) {
	shown, before := s.fragment(), map[string]string{}
	for _, key := range change.Keys() {
		if _, inGame, _ := strings.Cut(key, "/"); journal.Owned(inGame) && !store.IsReserved(key) {
			before[key] = s.store.Text(key)
		}
	}
	undo, err := s.store.Apply(change)
	if err != nil {
		return nil, err
	}
	for i, game := range s.games {
		s.journalOf(i).Restored("Restored "+game.Name+" from a backup.", before)
	}
	s.turnTo(s.lastGame())
	s.reportLink(nil)
	if fragment != "" {
		_ = s.open(fragment) // this page wrote it
	}
	s.writeAddress()
	return func() (reversal, error) { return s.replaceSaved(undo, shown) }, nil
}
