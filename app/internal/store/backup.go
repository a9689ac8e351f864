package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf16"
	"unicode/utf8"

	"battlecalc/units/sheet"
)

const backupFormat = "battlecalc-backup"

// MaxBackupBytes is more than a browser's whole storage takes as a file.
const MaxBackupBytes = 16 << 20

// ErrBackupTooLarge is the cause for a file above MaxBackupBytes.
var ErrBackupTooLarge = errors.New("it is larger than 16 MB, which no backup is")

var (
	errEmpty    = errors.New("it is empty")
	errNoBackup = errors.New("it is not a Battlecalc backup")
	errCutOff   = errors.New("it is cut off before its end")
	errAltered  = errors.New("it is damaged: what it holds does not match its checksum")
)

// Backup is everything in a store at one moment, as its file holds it.
type Backup struct {
	Format   string  `json:"format"`
	Version  int     `json:"version"`
	Made     int64   `json:"made"` // Unix milliseconds
	Items    []Entry `json:"items"`
	SetAside []Entry `json:"setAside"` // Data is the unreadable value, whole
	Checksum string  `json:"checksum"`
}

// Entry is one key of a backup.
type Entry struct {
	Key   string `json:"key"`
	Saved int64  `json:"saved,omitempty"`
	Data  string `json:"data"`
}

// Backup returns all that is saved, with what the storage had no room for and what was set aside.
func (s *Store) Backup(now time.Time) Backup {
	b := Backup{Format: backupFormat, Version: Version, Made: now.UnixMilli(), Items: []Entry{}, SetAside: []Entry{}}
	for _, key := range s.Keys("") {
		if IsReserved(key) {
			continue
		}
		if e, ok := s.envelope(key); ok {
			b.Items = append(b.Items, Entry{key, e.Saved, *e.Data})
		}
	}
	// Listed afresh, as reading may just have set more aside.
	for _, key := range s.Keys("") {
		numbered, aside := strings.CutPrefix(key, asidePrefix)
		if raw, found := s.backend.Get(prefix + key); found && (aside || s.frozen[key]) {
			if aside {
				_, key, _ = strings.Cut(numbered, "/")
			}
			b.SetAside = append(b.SetAside, Entry{Key: key, Data: raw})
		}
	}
	b.Checksum = b.sum()
	return b
}

// IsReserved reports whether a key is one that a backup never lists among its items.
func IsReserved(key string) bool {
	return strings.HasPrefix(key, asidePrefix) || strings.HasPrefix(key, Local)
}

// sum covers the content and not its layout, which an editor or a mail program may change.
func (b Backup) sum() string {
	hash := crc32.NewIEEE()
	for _, list := range [][]Entry{b.Items, b.SetAside} {
		for _, e := range list {
			_, _ = fmt.Fprintf(hash, "%s\x00%d\x00%s\x00", e.Key, e.Saved, e.Data) // a hash never fails
		}
		_, _ = hash.Write([]byte{'\n'})
	}
	return fmt.Sprintf("%08x", hash.Sum32())
}

// File returns the backup as JSON. It is all ASCII, which no change of encoding can spoil.
func (b Backup) File() string {
	var text, file strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	_ = encoder.Encode(b) // strings and numbers always encode
	for _, r := range text.String() {
		if high, low := utf16.EncodeRune(r); high != utf8.RuneError {
			fmt.Fprintf(&file, `\u%04x\u%04x`, high, low)
		} else if r >= utf8.RuneSelf {
			fmt.Fprintf(&file, `\u%04x`, r)
		} else {
			file.WriteByte(byte(r))
		}
	}
	return file.String()
}

// ReadBackup reads a backup's file. An error gives the cause, as "it is …".
//
// A program that composes or decomposes accents breaks the checksum.
// So a backup that fails it is tried again as each of forms rewrites it.
func ReadBackup(file []byte, forms ...func(string) string) (Backup, error) {
	if len(file) > MaxBackupBytes {
		return Backup{}, ErrBackupTooLarge
	}
	text, err := sheet.NewFile(file).Encoding.NewDecoder().String(string(file))
	if err != nil {
		return Backup{}, errNoBackup
	}
	b, err := parseBackup([]byte(text))
	if err != nil || b.isIntact() {
		return b, err
	}
	for _, form := range forms {
		mended := b
		mended.Items, mended.SetAside = rewritten(b.Items, form), rewritten(b.SetAside, form)
		if mended.isIntact() {
			return mended, nil
		}
	}
	return Backup{}, errAltered
}

func (b Backup) isIntact() bool { return b.Checksum == b.sum() }

func rewritten(entries []Entry, form func(string) string) []Entry {
	entries = slices.Clone(entries)
	for i, e := range entries {
		entries[i] = Entry{form(e.Key), e.Saved, form(e.Data)}
	}
	return entries
}

func parseBackup(file []byte) (Backup, error) {
	// An editor may add a byte order mark, and a chat program a code fence.
	file = bytes.TrimPrefix(bytes.TrimPrefix(bytes.TrimSpace(file), []byte("\ufeff")), []byte("```json"))
	file = bytes.Trim(file, "` \t\r\n")
	var b Backup
	var syntax *json.SyntaxError
	decoder := json.NewDecoder(bytes.NewReader(file))
	err := decoder.Decode(&b)
	switch {
	case len(file) == 0:
		return Backup{}, errEmpty
	case b.Format == backupFormat && b.Version > Version: // first, as its parts may have other shapes
		return Backup{}, errNewer
	case errors.Is(err, io.ErrUnexpectedEOF) && file[0] == '{':
		return Backup{}, errCutOff
	case b.Format != backupFormat && !bytes.Contains(file, []byte(strconv.Quote(backupFormat))):
		return Backup{}, errNoBackup
	case errors.As(err, &syntax):
		read := file[:min(int(syntax.Offset), len(file))]
		return Backup{}, fmt.Errorf("%w at line %d", errDamaged, 1+bytes.Count(read, []byte("\n")))
	case err != nil || decoder.InputOffset() < int64(len(file)),
		b.Format != backupFormat || b.Version < 1 || !b.hasSoundKeys():
		return Backup{}, errDamaged
	}
	return b, nil
}

func (b Backup) hasSoundKeys() bool {
	seen := map[string]bool{"": true}
	for _, e := range b.Items {
		if seen[e.Key] || IsReserved(e.Key) {
			return false
		}
		seen[e.Key] = true
	}
	return true
}
