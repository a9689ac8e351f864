package pack

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

// The layout of Go's table of functions, from runtime/symtab.go, runtime/runtime2.go and internal/abi/symtab.go.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	// The words of a function's record, runtime._func. The offsets of its PC data and its data follow them.
	entryField, nameField, frameSizeField, fileField, lineField = 0, 1, 4, 5, 6
	pcCountField, unitField, startLineField, flagsField         = 7, 8, 9, 10
	fields                                                      = 11

	pcUnsafePoints, pcInlinedCalls, pcLiveArguments    = 0, 2, 3
	dataInlinedCalls, dataArguments, dataLiveArguments = 3, 5, 6
	noPCData, noFuncData                               = 0, 1<<32 - 1
)

var errFuncTable = errors.New("the table of functions is not as Go's linker writes it")

// moduleData is the start of runtime.moduledata.
type moduleData struct {
	Header                                    uint64
	Names, Units, Files, ByPC, Records, Index struct{ At, Len, Cap uint64 }
	Buckets                                   uint64
	_                                         [20]uint64
	Data                                      uint64
}

// funcTable is made of slices of a memory image, so writing to it changes the image.
type funcTable struct {
	names, units, files, byPC, data []byte
	funcs                           []record
}

// readFuncTable fails unless the parts lie in their known order and every record fits them.
func readFuncTable(memory []byte) (table *funcTable, err error) {
	defer func() {
		if cause := recover(); cause != nil { // an offset is out of bounds
			table, err = nil, fmt.Errorf("%w: %v", errFuncTable, cause)
		}
	}()
	m, found := findModule(memory)
	if !found {
		return nil, errFuncTable
	}
	part := func(from, to uint64) []byte { return slices.Clip(slices.Clip(memory)[from:to]) }
	table = &funcTable{
		names: part(m.Names.At, m.Units.At), units: part(m.Units.At, m.Files.At), files: part(m.Files.At, m.ByPC.At),
		byPC: part(m.ByPC.At, m.Records.At), data: part(m.Data, m.Buckets),
	}
	records := part(m.Records.At, m.Data)
	end := 0
	for i := range int(m.Index.Len) - 1 { // the last entry only marks an end
		entry := words(records[8*i:], 2)
		start := int(entry[1].get())
		f := record(records[start:])
		if i > 0 && !follows(start, end) || f.field(entryField).get() != entry[0].get() || !table.holds(f) {
			return nil, errFuncTable
		}
		table.funcs, end = append(table.funcs, f), start+4*(fields+len(f.pcData())+len(f.funcData()))
	}
	if !follows(len(records), end) {
		return nil, errFuncTable
	}
	return table, nil
}

// follows allows for the linker's padding.
func follows(start, end int) bool { return end <= start && start < end+8 }

// findModule looks for the addresses of the table's header and of the names, which come right after that.
func findModule(memory []byte) (m moduleData, found bool) {
	const headerSize = 72
	header := bytes.Index(memory, []byte(tableMagic))
	addresses, _ := binary.Append(nil, binary.LittleEndian, []int64{int64(header), int64(header + headerSize)})
	if header < 0 || bytes.Count(memory, addresses) != 1 {
		return m, false
	}
	_, err := binary.Decode(memory[bytes.Index(memory, addresses):], binary.LittleEndian, &m)
	return m, err == nil
}

func (t *funcTable) holds(f record) bool {
	within := func(table []byte, none uint32, offsets ...word) bool {
		return !slices.ContainsFunc(offsets, func(w word) bool { return w.get() != none && int(w.get()) >= len(table) })
	}
	return within(t.names, 0, f.field(nameField)) && within(t.data, noFuncData, f.funcData()...) &&
		within(t.byPC, noPCData, append(f.pcData(), f.field(frameSizeField), f.field(fileField), f.field(lineField))...)
}

// record starts at a function's record.
type record []byte

func (f record) field(i int) word { return word(f[4*i:][:4]) }

// ordinary reports that the function is no wrapper, and none that the runtime treats apart.
func (f record) ordinary() bool { return f.field(flagsField)[0] == 0 }

func (f record) pcData() []word { return words(f[4*fields:], int(f.field(pcCountField).get())) }

func (f record) funcData() []word {
	return words(f[4*(fields+len(f.pcData())):], int(f.field(flagsField)[3]))
}

// word is a 32-bit number in the image.
type word []byte

func (w word) get() uint32      { return binary.LittleEndian.Uint32(w) }
func (w word) set(value uint32) { binary.LittleEndian.PutUint32(w, value) }

func words(from []byte, count int) []word {
	return slices.Collect(slices.Chunk(word(from[:4*count]), 4))
}
