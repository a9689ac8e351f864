package shell

import (
	"time"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/store"
	"battlecalc/app/internal/ui"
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
	if browser.Download(name, "application/json", s.backupFile()) != nil {
		s.messages.Warn("This viewer does not allow downloads. Copy the backup as text instead.")
		return
	}
	s.messages.Say("Downloading " + name + ".")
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

// replaceSaved changes the storage and builds the screens again from it. It then opens
// the link in fragment, if any: a set-up that came by link is shown without being saved.
func (s *Shell) replaceSaved(change store.Change, fragment string) (reversal, error) {
	shown := s.fragment()
	undo, err := s.store.Apply(change)
	if err != nil {
		return nil, err
	}
	s.store = s.store.Handover()
	clear(s.screens)
	ui.Revise()
	s.openLastGame()
	s.messages.dismiss(s.linkWarning)
	if fragment != "" {
		_ = s.open(fragment) // this page wrote it
	}
	s.writeAddress()
	return func() (reversal, error) { return s.replaceSaved(undo, shown) }, nil
}
