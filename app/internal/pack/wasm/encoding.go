package wasm

import (
	"encoding/binary"
	"errors"
	"fmt"
)

// reader reads the binary format. After an error it gives zeros, so a caller checks once.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) more() bool { return len(r.rest) > 0 }

func (r *reader) fail(err error) {
	if r.rest = nil; r.err == nil {
		r.err = err
	}
}

func (r *reader) bytes(count int64) []byte {
	if count < 0 || count > int64(len(r.rest)) {
		r.fail(errors.New("cut short"))
		return nil
	}
	taken := r.rest[:count]
	r.rest = r.rest[count:]
	return taken
}

func (r *reader) byte() byte {
	if taken := r.bytes(1); taken != nil {
		return taken[0]
	}
	return 0
}

func (r *reader) sized() []byte { return r.bytes(r.unsigned()) }

// leb128 reads a number of seven bits to the byte.
func (r *reader) leb128() (value int64, bits int) {
	for {
		next := r.byte()
		value |= int64(next&0x7f) << bits
		if bits += 7; next < 0x80 {
			return value, bits
		}
	}
}

func (r *reader) unsigned() int64 {
	value, _ := r.leb128()
	return value
}

func (r *reader) signed() int64 {
	value, bits := r.leb128()
	unused := max(0, 64-bits)
	return value << unused >> unused
}

func (r *reader) instruction() instruction {
	in := instruction{op: opcode(r.byte())}
	start := r.rest
	switch op := in.op; {
	case op.hasIndex():
		in.operand = r.unsigned()
		return in
	case op == i32Const, op == i64Const:
		in.operand = r.signed()
		return in
	case op.loads(), op.stores():
		in.fixed = string(r.bytes(1)) // the alignment
		in.operand = r.unsigned()
		return in
	case op.opens(), op == memorySize, op == memoryGrow:
		r.byte()
	case op == brTable:
		r.labels()
	case op == callIndirect:
		r.unsigned()
		r.unsigned()
	case op == f32Const:
		r.bytes(4)
	case op == f64Const:
		r.bytes(8)
	case op == prefixed:
		r.prefixedOperands()
	case !op.isBare():
		r.fail(fmt.Errorf("unknown instruction %#x", byte(op)))
	}
	in.fixed = string(start[:len(start)-len(r.rest)])
	return in
}

// labels reads the targets of a br_table, the default last.
func (r *reader) labels() (depths []int64) {
	for left := r.unsigned(); left >= 0 && r.err == nil; left-- {
		depths = append(depths, r.unsigned())
	}
	return depths
}

func (r *reader) prefixedOperands() {
	const lastTruncation, memoryCopy, memoryFill = 7, 10, 11
	switch op := r.unsigned(); {
	case op == memoryCopy:
		r.bytes(2)
	case op == memoryFill:
		r.bytes(1)
	case op > lastTruncation:
		r.fail(fmt.Errorf("unknown instruction 0xfc %d", op))
	}
}

func encode(out []byte, code []instruction) []byte {
	for _, in := range code {
		out = append(append(out, byte(in.op)), in.fixed...)
		switch op := in.op; {
		case op.hasIndex(), op.loads(), op.stores():
			out = binary.AppendUvarint(out, uint64(in.operand))
		case op == i32Const, op == i64Const:
			out = appendSigned(out, in.operand)
		}
	}
	return out
}

func appendSigned(out []byte, value int64) []byte {
	for ; value < -64 || value >= 64; value >>= 7 {
		out = append(out, byte(value)|0x80)
	}
	return append(out, byte(value)&0x7f)
}

func appendSized(out, content []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(content))), content...)
}
