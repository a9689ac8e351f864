package sheet

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

const byteOrderMark = "\ufeff"

// decode returns the file as text with "\n" line ends.
func decode(data []byte) (string, error) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		return "", errors.New("this is a workbook or an archive: save the sheet as CSV, or paste its cells")
	}
	var text string
	switch low, wide := utf16LowByte(data); {
	case wide:
		text = fromUTF16(data, low)
	case utf8.Valid(data):
		text = string(data)
	default:
		text = fromWindows1252(bytes.TrimPrefix(data, []byte(byteOrderMark)))
	}
	text = strings.TrimRight(text, "\x00\x1a")
	if strings.Contains(text, "\x00") {
		return "", errors.New("this is not a text file: save the sheet as CSV")
	}
	text = strings.ReplaceAll(text, byteOrderMark, "")
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	if strings.TrimSpace(text) == "" {
		return "", errors.New("the file is empty")
	}
	return text, nil
}

// utf16LowByte tells UTF-16 by its mark, or by the zero halves of its first two
// letters, and returns which byte of each pair is the low one.
func utf16LowByte(data []byte) (low int, ok bool) {
	if len(data) < 2 {
		return 0, false
	}
	for low := range 2 {
		high := 1 - low
		marked := data[low] == 0xff && data[high] == 0xfe
		if marked || len(data) >= 4 && data[low] != 0 && data[high] == 0 && data[2+high] == 0 {
			return low, true
		}
	}
	return 0, false
}

func fromUTF16(data []byte, low int) string {
	codes := make([]uint16, len(data)/2)
	for i := range codes {
		codes[i] = uint16(data[2*i+low]) | uint16(data[2*i+1-low])<<8
	}
	return string(utf16.Decode(codes))
}

func fromWindows1252(data []byte) string {
	// Only the bytes from 0x80 to 0x9f differ from Unicode's first 256 characters.
	special := []rune("€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ")
	var text strings.Builder
	for _, b := range data {
		if b >= 0x80 && b < 0xa0 {
			text.WriteRune(special[b-0x80])
		} else {
			text.WriteRune(rune(b))
		}
	}
	return text.String()
}
