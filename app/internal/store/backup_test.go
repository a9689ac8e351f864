package store

import (
	"errors"
	"maps"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

// quota is a storage with room for so many bytes. Like a browser's, it lets a value shrink even when over.
type quota struct {
	Memory
	room int
}

func (q *quota) used() (bytes int) {
	for key, value := range q.Memory {
		bytes += len(key) + len(value)
	}
	return bytes
}

func (q *quota) Set(key, value string) error {
	old, found := q.Memory[key]
	growth := len(value) - len(old)
	if !found {
		growth += len(key)
	}
	if growth > 0 && q.used()+growth > q.room {
		return errors.New("quota")
	}
	return q.Memory.Set(key, value)
}

func sampleFile(t *testing.T) string {
	t.Helper()
	file, err := os.ReadFile("testdata/backup-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(file)
}

func contents(s *Store) map[string]string {
	saved := map[string]string{}
	for _, e := range s.Backup(time.Time{}).Items {
		saved[e.Key] = e.Data
	}
	return saved
}

// The sample stands for the files that people hold. Never write it again: add one for each new version.
func TestAVersion1BackupRestores(t *testing.T) {
	file := sampleFile(t)
	for name, file := range map[string]string{
		"as written":     file,
		"from Notepad":   "\ufeff" + strings.ReplaceAll(file, "\n", "\r\n"),
		"from a chat":    "```json\n" + file + "```\n",
		"on one line":    strings.ReplaceAll(file, "\n", ""),
		"escaped afresh": strings.ReplaceAll(file, "&", `\u0026`),
	} {
		backup, err := ReadBackup([]byte(file))
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		backend := Memory{}
		s, warnings := newStore(backend)
		if _, err := s.Apply(s.Compare(backup).Change(false)); err != nil {
			t.Fatal(err)
		}
		items := s.Shelf("polytopia/saved").Items()
		shelved := len(items) == 2 && items[0].Name == "Siège <2>"
		if load(s, "polytopia/work") != "v=1&mode=single&q=kn,+de+w" || !shelved ||
			backend["battlecalc2/set-aside/1/foe/work"] != `{"version":1,"da` || *warnings != "" {
			t.Errorf("%s: storage %v, warnings %q", name, backend, *warnings)
		}
	}
}

func TestABadBackupIsRefusedWithItsCause(t *testing.T) {
	file := sampleFile(t)
	edit := func(old, with string) string { return strings.Replace(file, old, with, 1) }
	withKeys := func(keys ...string) string {
		b := Backup{Format: backupFormat, Version: 1}
		for _, key := range keys {
			b.Items = append(b.Items, Entry{Key: key})
		}
		b.Checksum = b.sum()
		return b.File()
	}
	const foreign = "not a Battlecalc backup"
	for _, row := range [][2]string{
		{" \n", "empty"}, {"\xff\xfe{\x00\n\x00", "cut off"},
		{"unit,hp\nKnight,10", foreign}, {`{"version":9}`, foreign}, {"[1]", foreign}, {"null", foreign},
		{edit("kn,", "wa,"), "checksum"}, {edit(`"setAside"`, `"other"`), "checksum"},
		{edit(`"items": [`, `"items": [,`), "damaged at line 5"},
		{edit(`"version": 1`, `"version": 0`), "damaged"}, {file + file, "damaged"}, {"x" + file, "damaged"},
		{withKeys("a", "a"), "damaged"}, {withKeys(""), "damaged"}, {withKeys("set-aside/1/a"), "damaged"},
		{edit(`"version": 1`, `"version": 3`), "newer"},
		{`{"format":"battlecalc-backup","items":7,"version":3}`, "newer"},
		{file + strings.Repeat(" ", MaxBackupBytes), "larger than 16 MB"},
	} {
		if _, err := ReadBackup([]byte(row[0])); err == nil || !strings.Contains(err.Error(), row[1]) {
			t.Errorf("%.80q: got %v, want %q", row[0], err, row[1])
		}
	}
	for length := 1; length < len(strings.TrimSpace(file)); length++ {
		if _, err := ReadBackup([]byte(file[:length])); !errors.Is(err, errCutOff) {
			t.Errorf("the first %d bytes: %v", length, err)
		}
	}
}

func TestABackupHoldsWhatStorageCouldNot(t *testing.T) {
	held := Memory{"battlecalc2/k": "damaged", "battlecalc2/set-aside/3/j": "earlier", "other-site": "theirs"}
	s, _ := newStore(full{held})
	s.Save("k", "mine")
	b := s.Backup(time.Time{})
	want := []Entry{{Key: "k", Data: "damaged"}, {Key: "j", Data: "earlier"}}
	if diff := cmp.Diff(want, b.SetAside); diff != "" || len(b.Items) != 1 || b.Items[0].Data != "mine" {
		t.Errorf("items %v, set aside: %s", b.Items, diff)
	}
}

func TestARestoreOverwritesNothingUnreadable(t *testing.T) {
	backup, _ := ReadBackup([]byte(sampleFile(t)))
	backend := Memory{"battlecalc2/polytopia/work": "damaged", "battlecalc2/set-aside/1/foe/work": "another"}
	s, _ := newStore(backend)
	for range 2 {
		if _, err := s.Apply(s.Compare(backup).Change(true)); err != nil {
			t.Fatal(err)
		}
	}
	want := []Entry{
		{Key: "foe/work", Data: "another"},
		{Key: "polytopia/work", Data: "damaged"},
		{Key: "foe/work", Data: `{"version":1,"da`},
	}
	if diff := cmp.Diff(want, s.Backup(time.Time{}).SetAside); diff != "" {
		t.Error(diff)
	}
}

func TestARestoreIsAllOrNothingAndCanBeUndone(t *testing.T) {
	keys := rapid.SampledFrom([]string{"game", "a/work", "a/saved/x", "a/saved/\"é\"", "b/work"})
	saves := rapid.MapOf(keys, rapid.String())
	refused, restored := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		theirs, mine := saves.Draw(t, "theirs"), saves.Draw(t, "mine")
		source, _ := newStore(Memory{})
		for key, data := range theirs {
			source.Save(key, data)
		}
		backup, err := ReadBackup([]byte(source.Backup(time.Now()).File()))
		if err != nil {
			t.Fatal(err)
		}
		backend := &quota{Memory{"other-site": "theirs"}, rapid.IntRange(0, 900).Draw(t, "room")}
		s, _ := newStore(backend)
		for key, data := range mine {
			s.Save(key, data)
		}
		before, want := maps.Clone(backend.Memory), map[string]string{}
		deleteExtra := rapid.Bool().Draw(t, "delete")
		if !deleteExtra {
			maps.Copy(want, mine)
		}
		maps.Copy(want, theirs)

		if undo, err := s.Apply(s.Compare(backup).Change(deleteExtra)); err != nil {
			refused++
		} else {
			restored++
			if diff := cmp.Diff(want, contents(s)); diff != "" {
				t.Fatalf("restored: %s", diff)
			}
			if _, err := s.Apply(undo); err != nil {
				t.Fatalf("undo: %v", err)
			}
		}
		if !maps.Equal(before, backend.Memory) || !maps.Equal(mine, contents(s)) {
			t.Fatalf("storage was %v, and is %v", before, backend.Memory)
		}
	})
	if refused == 0 || restored == 0 {
		t.Errorf("%d refused and %d restored: both must be tried", refused, restored)
	}
}

func TestABackupOutlastsAnotherEncodingOrFormOfAccents(t *testing.T) {
	compose := strings.NewReplacer("e\u0300", "è").Replace
	decompose := strings.NewReplacer("è", "e\u0300").Replace
	s, _ := newStore(Memory{})
	s.Save("polytopia/saved/Siège", "q=wa")
	s.Save("polytopia/saved/Sie\u0300ge 🏹", "q=ar")
	for _, file := range []string{sampleFile(t), s.Backup(time.Time{}).File()} {
		want, _ := ReadBackup([]byte(file))
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(file)
		for _, saved := range []string{compose(file), decompose(file), wide} {
			got, err := ReadBackup([]byte(saved), compose, decompose)
			if diff := cmp.Diff(want, got); diff != "" || err != nil {
				t.Errorf("%.60q: error %v (-want +got):\n%s", saved, err, diff)
			}
		}
	}
	want, _ := ReadBackup([]byte(sampleFile(t)))
	escaped := strings.ReplaceAll(want.File(), `\u00e8`, `e\u0300`) // as a tool for JSON leaves it
	got, err := ReadBackup([]byte(escaped), compose, decompose)
	if diff := cmp.Diff(want, got); diff != "" || err != nil || escaped == want.File() {
		t.Errorf("decomposed within its escapes: error %v (-want +got):\n%s", err, diff)
	}
	altered := strings.Replace(decompose(sampleFile(t)), "kn,", "wa,", 1)
	if _, err := ReadBackup([]byte(altered), compose, decompose); !errors.Is(err, errAltered) {
		t.Errorf("an altered file: %v", err)
	}
}
