package pack

import (
	"errors"
	"testing"
)

func wasmSection(id byte, content string) string {
	return string([]byte{id, byte(len(content))}) + content
}

func TestSplitMemoryLeavesTheCodeAsItIs(t *testing.T) {
	const segments = "\x02" + "\x00\x41\x04\x0b\x02hi" + "\x00\x41\x01\x0b\x01o"
	before, after := wasmHeader+wasmSection(10, "any code"), wasmSection(0, "a name")
	code, memory, err := splitMemory([]byte(before + wasmSection(dataSection, segments) + after))
	if string(code) != before+after || string(memory) != "\x00o\x00\x00hi" || err != nil {
		t.Errorf("code %q, memory %q, error %v", code, memory, err)
	}
}

func TestSplitMemoryRefusesWhatItDoesNotKnow(t *testing.T) {
	for reason, module := range map[string]string{
		"no module":         "<html>",
		"a cut section":     wasmHeader + wasmSection(10, "any code")[:4],
		"a cut segment":     wasmHeader + wasmSection(dataSection, "\x01\x00\x41\x01\x0b\x05o"),
		"no fixed address":  wasmHeader + wasmSection(dataSection, "\x01\x00\x23\x00\x0b\x00"),
		"a passive segment": wasmHeader + wasmSection(dataSection, "\x01\x01\x01o"),
	} {
		if _, _, err := splitMemory([]byte(module)); !errors.Is(err, errModule) {
			t.Errorf("%s: got %v", reason, err)
		}
	}
}
