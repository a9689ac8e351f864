package sheet

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const byteOrderMark = "\ufeff"

// Encoding is a way in which a file's bytes stand for text.
type Encoding struct {
	Name string // for a person to choose by
	encoding.Encoding
}

var (
	utf8Text    = Encoding{"UTF-8", unicode.UTF8}
	utf16Little = Encoding{"UTF-16", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)}
	utf16Big    = Encoding{"UTF-16, big-endian", unicode.UTF16(unicode.BigEndian, unicode.UseBOM)}
	western     = Encoding{"Western (Windows-1252)", charmap.Windows1252}
)

// Encodings lists those in which spreadsheets commonly save.
func Encodings() []Encoding {
	return []Encoding{
		utf8Text, utf16Little, utf16Big, western,
		{"Central European (Windows-1250)", charmap.Windows1250},
		{"Cyrillic (Windows-1251)", charmap.Windows1251},
		{"Greek (Windows-1253)", charmap.Windows1253},
		{"Turkish (Windows-1254)", charmap.Windows1254},
		{"Baltic (Windows-1257)", charmap.Windows1257},
		{"Western (Mac)", charmap.Macintosh},
	}
}

// NewFile returns data with the encoding to offer first. A file does not state its
// encoding, so show that choice and let it be changed.
func NewFile(data []byte) File {
	switch start := data[:min(2, len(data))]; {
	case string(start) == "\xff\xfe" || bytes.IndexByte(start, 0) == 1:
		return File{Data: data, Encoding: utf16Little}
	case string(start) == "\xfe\xff" || bytes.IndexByte(start, 0) == 0:
		return File{Data: data, Encoding: utf16Big}
	case utf8.Valid(data):
		return File{Data: data, Encoding: utf8Text}
	}
	return File{Data: data, Encoding: western}
}

// decode returns the file as text with "\n" line ends.
func decode(data []byte, in Encoding) (string, error) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		return "", errors.New("this is a workbook or an archive: save the sheet as CSV, or paste its cells")
	}
	text, err := in.NewDecoder().String(strings.TrimPrefix(string(data), byteOrderMark))
	text = strings.TrimRight(text, "\x00\x1a")
	if err != nil || strings.Contains(text, "\x00") {
		return "", errors.New("this is not a text file: save the sheet as CSV")
	}
	text = strings.ReplaceAll(text, byteOrderMark, "")
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	if strings.TrimSpace(text) == "" {
		return "", errors.New("the file is empty")
	}
	return text, nil
}
