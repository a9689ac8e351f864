package pack

import (
	"bytes"
	"maps"
	"slices"
)

// anyName stands for each name that is dropped. It has a method's form, as the runtime takes a name
// apart to word the panic of a value method on a nil pointer, and stops the program if it cannot.
const anyName = "page.(*T).f\x00"

// dropTracebacks blanks, in a memory image, what Go keeps only to print a traceback: files, lines,
// most names, and the layout of arguments. All that collects garbage, grows a stack or recovers stays.
func dropTracebacks(memory []byte) error {
	table, err := readFuncTable(memory)
	if err != nil {
		return err
	}
	dropNames(table)
	clear(table.units)
	clear(table.files)

	byPC := pieces{table: table.byPC, none: noPCData, needed: map[uint32]bool{}}
	data := pieces{table: table.data, none: noFuncData, needed: map[uint32]bool{}}
	for _, f := range table.funcs {
		clear(f.field(unitField))
		clear(f.field(startLineField))
		byPC.add(f.field(frameSizeField), true)
		byPC.add(f.field(fileField), false)
		byPC.add(f.field(lineField), false)
		// recover counts the calls inlined in a wrapper. In an ordinary function they cannot change its answer.
		keepInlined := !f.ordinary()
		for kind, offset := range f.pcData() {
			// WebAssembly has no signals, so nothing asks where it is safe to interrupt.
			drop := kind == pcUnsafePoints || kind == pcLiveArguments || kind == pcInlinedCalls && !keepInlined
			byPC.add(offset, !drop)
		}
		for kind, offset := range f.funcData() {
			drop := kind == dataArguments || kind == dataLiveArguments || kind == dataInlinedCalls && !keepInlined
			data.add(offset, !drop)
		}
	}
	byPC.closeUp()
	data.closeUp()
	return nil
}

// dropNames keeps those of runtime and reflect, which know some of their own functions by name.
func dropNames(table *funcTable) {
	names := make([]byte, len(table.names))
	shared := uint32(1) // 0 is no name
	end := shared + uint32(copy(names[shared:], anyName))
	for _, f := range table.funcs {
		offset := f.field(nameField)
		name, _, _ := bytes.Cut(table.names[offset.get():], []byte{0})
		if bytes.HasPrefix(name, []byte("runtime.")) || bytes.HasPrefix(name, []byte("reflect.")) {
			offset.set(end)
			end += uint32(copy(names[end:], name)) + 1
		} else {
			offset.set(shared)
		}
	}
	copy(table.names, names)
}

// pieces is a table that functions point into. A piece runs from one offset to the next.
type pieces struct {
	table   []byte
	none    uint32          // the offset that points to nothing
	needed  map[uint32]bool // for each piece's start
	offsets []word          // those that still point to a piece
}

func (p *pieces) add(offset word, keep bool) {
	start := offset.get()
	if start == p.none {
		return
	}
	p.needed[start] = p.needed[start] || keep
	if keep {
		p.offsets = append(p.offsets, offset)
	} else {
		offset.set(p.none)
	}
}

// closeUp moves the needed pieces together, in their order, and blanks the rest of the table.
func (p *pieces) closeUp() {
	bounds := append(slices.Sorted(maps.Keys(p.needed)), uint32(len(p.table)))
	moved, end := map[uint32]uint32{}, bounds[0]
	for i, start := range bounds[:len(bounds)-1] {
		if p.needed[start] {
			moved[start] = end
			end += uint32(copy(p.table[end:], p.table[start:bounds[i+1]]))
		}
	}
	clear(p.table[end:])
	for _, offset := range p.offsets {
		offset.set(moved[offset.get()])
	}
}
