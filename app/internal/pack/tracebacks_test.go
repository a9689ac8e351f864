package pack

import (
	"bytes"
	"encoding/binary"
	"errors"
	"testing"
)

func productMemory(t *testing.T) []byte {
	t.Helper()
	wasm, err := compile(repository, Product)
	if err != nil {
		t.Fatal(err)
	}
	_, memory, err := splitMemory(wasm)
	if err != nil {
		t.Fatal(err)
	}
	return memory
}

func tableOf(t *testing.T, memory []byte) *funcTable {
	t.Helper()
	table, err := readFuncTable(memory)
	if err != nil {
		t.Fatal(err)
	}
	return table
}

// stackFacts returns what the collector reads of a function, each piece to the length that its own format gives.
func stackFacts(table *funcTable, f record) (facts []byte) {
	const stackMapIndex, argumentMaps, localMaps, stackObjects = 1, 0, 1, 2
	byPC := []word{f.field(frameSizeField)}
	if len(f.pcData()) > stackMapIndex {
		byPC = append(byPC, f.pcData()[stackMapIndex])
	}
	for _, offset := range byPC {
		piece, size := table.byPC[offset.get():], 0
		for offset.get() != noPCData && (size == 0 || piece[size] != 0) {
			for range 2 { // a step in value, and one in PC
				_, n := binary.Uvarint(piece[size:])
				size += n
			}
		}
		facts = append(facts, piece[:size]...)
	}
	for kind, offset := range f.funcData() {
		if offset.get() == noFuncData {
			continue
		}
		switch piece := table.data[offset.get():]; kind {
		case argumentMaps, localMaps:
			count, bits := word(piece).get(), word(piece[4:]).get()
			facts = append(facts, piece[:8+count*((bits+7)/8)]...)
		case stackObjects:
			facts = append(facts, piece[:8+16*word(piece).get()]...)
		}
	}
	return facts
}

func TestDroppingTracebacks(t *testing.T) {
	whole := productMemory(t)
	dropped := bytes.Clone(whole)
	if err := dropTracebacks(dropped); err != nil {
		t.Fatal(err)
	}
	before, after := tableOf(t, whole), tableOf(t, dropped)

	t.Run("keeps what the collector reads of every function", func(t *testing.T) {
		for i, f := range before.funcs {
			if !bytes.Equal(stackFacts(before, f), stackFacts(after, after.funcs[i])) {
				t.Fatalf("%.60q has changed", before.names[f.field(nameField).get():])
			}
		}
	})
	t.Run("keeps only the names that Go looks for", func(t *testing.T) {
		for name, kept := range map[string]bool{
			"runtime.main": true, "reflect.Value.Int": true, "main.main": false, "runtime/proc.go": false,
		} {
			text := []byte(name + "\x00")
			if was, is := bytes.Contains(whole, text), bytes.Contains(dropped, text); !was || is != kept {
				t.Errorf("%s: there before %t, and after %t", name, was, is)
			}
		}
	})
	t.Run("saves a quarter of the image", func(t *testing.T) {
		if was, is := len(Gzip(whole)), len(Gzip(dropped)); is > was*3/4 {
			t.Errorf("%d bytes became %d", was, is)
		}
	})
	t.Run("refuses a table that it does not know", func(t *testing.T) {
		for reason, damage := range map[string]func(memory []byte, f record){
			"another format":      func(memory []byte, _ record) { memory[bytes.Index(memory, []byte(tableMagic))]-- },
			"another entry":       func(_ []byte, f record) { f.field(entryField).set(0) },
			"a longer record":     func(_ []byte, f record) { f.field(flagsField)[3] += 2 },
			"an endless record":   func(_ []byte, f record) { f.field(pcCountField).set(1 << 24) },
			"an offset elsewhere": func(_ []byte, f record) { f.field(lineField).set(1 << 30) },
		} {
			memory := bytes.Clone(whole)
			damage(memory, tableOf(t, memory).funcs[100])
			if err := dropTracebacks(memory); !errors.Is(err, errFuncTable) {
				t.Errorf("%s: got %v", reason, err)
			}
		}
	})
}
