package shell

import (
	"strings"
	"testing"

	"battlecalc/app/internal/store"
)

func backupOf(n int) string {
	s, c := newCounter(store.Memory{})
	c.set(n)
	return s.backupFile()
}

func shownCount(s *Shell) int { return s.screen().(counter).State().N }

func TestARestoreAndItsUndoBothHaveAWayBack(t *testing.T) {
	backend := store.Memory{}
	s, c := newCounter(backend)
	c.set(5)
	s.follow("counter?n=6")
	s.pasteBackup(backupOf(7))
	s.confirmRestore(s.backups.dialog)
	if _, reopened := newCounter(backend); shownCount(s) != 7 || reopened.State().N != 7 {
		t.Fatalf("restored: shown %d, saved %d", shownCount(s), reopened.State().N)
	}
	wantRecent(t, s, "N 5: Replaced by a restore")
	c.set(8)
	s.undoRestore()
	if _, reopened := newCounter(backend); shownCount(s) != 6 || reopened.State().N != 5 {
		t.Fatalf("undone: shown %d, saved %d", shownCount(s), reopened.State().N)
	}
	if s.messages.toast.onTap(); shownCount(s) != 8 {
		t.Errorf("the work done after the restore came back as %d", shownCount(s))
	}
}

func TestARestoreMakesOnlyTheChangesThatWereShown(t *testing.T) {
	backend := store.Memory{}
	s, _ := newCounter(backend)
	s.pasteBackup(backupOf(7))
	_, otherTab := newCounter(backend)
	otherTab.set(3)
	s.confirmRestore(s.backups.dialog)
	page := s.View().StaticHTML()
	if !strings.Contains(page, "has just changed") || !strings.Contains(page, "Replaced") || shownCount(s) == 7 {
		t.Fatalf("shown %d, page %s", shownCount(s), page)
	}
	if s.confirmRestore(s.backups.dialog); shownCount(s) != 7 {
		t.Errorf("the second confirmation gave %d", shownCount(s))
	}
}
