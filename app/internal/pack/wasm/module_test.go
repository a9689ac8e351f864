package wasm

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

func sized(content string) string { return string(appendSized(nil, []byte(content))) }

// withFunction is a code section of one function that has no locals.
func withFunction(body string) string { return "\x0a" + sized("\x01"+sized("\x00"+body)) }

func TestPrepare(t *testing.T) {
	const types, segments = "\x01\x04\x01\x60\x00\x00", "\x02" + "\x00\x41\x04\x0b\x02hi" + "\x00\x41\x01\x0b\x01o"
	got, err := Prepare([]byte(header + types + withFunction("\x01\x0f\x0b") + "\x0b" + sized(segments)))
	want := Program{Code: []byte(header + types + withFunction("\x0f\x0b")), Memory: []byte("\x00o\x00\x00hi")}
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Errorf("error: %v; (-want +got):\n%s", err, diff)
	}
}

func TestPrepareRefusesWhatItDoesNotKnow(t *testing.T) {
	for cause, module := range map[string]string{
		"not a WebAssembly module":             "<html>",
		"section 10: cut short":                header + withFunction("\x0b")[:4],
		"function 0: cut short":                header + withFunction("\x44\x00"),
		"function 0: unknown instruction 0xfd": header + withFunction("\xfd\x00\x0b"),
		"unknown instruction 0xfc 8":           header + withFunction("\xfc\x08\x00\x00\x0b"),
		"no fixed address":                     header + "\x0b" + sized("\x01\x00\x23\x00\x0b\x00"),
	} {
		if _, err := Prepare([]byte(module)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestOperandsAreReadAsWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := code{
			op(i64Const, rapid.Int64().Draw(t, "constant")),
			{op: i64Store, fixed: "\x03", operand: int64(rapid.Uint32().Draw(t, "offset"))},
			op(call, int64(rapid.Uint32().Draw(t, "index"))),
		}
		_, got, err := decodeFunction(encode([]byte{0}, want))
		if diff := cmp.Diff(want, got, cmp.AllowUnexported(instruction{})); diff != "" || err != nil {
			t.Fatalf("error: %v; (-want +got):\n%s", err, diff)
		}
	})
}
