package pack

import (
	"bytes"
	"encoding/binary"
	"errors"
)

const (
	wasmHeader  = "\x00asm\x01\x00\x00\x00"
	dataSection = 11
	// A data segment is: memory 0 and i32.const, the address, end, and the data after its length.
	segmentStart, addressEnd = "\x00\x41", "\x0b"
)

var errModule = errors.New("the WebAssembly binary is not as Go's linker writes it")

// splitMemory returns a module without its data, and what its memory must hold from address 0.
// Go writes up to 100,000 data segments, which are slow to load and compress badly, so the
// boot script copies them in as one piece. The code is not touched.
func splitMemory(module []byte) (code, memory []byte, err error) {
	r := &wasmReader{rest: module}
	r.expect(wasmHeader)
	code = []byte(wasmHeader)
	for len(r.rest) > 0 {
		section := r.rest
		id, content := r.number(), r.sized()
		if id != dataSection {
			code = append(code, section[:len(section)-len(r.rest)]...)
		} else if memory, err = memoryImage(content); err != nil {
			return nil, nil, err
		}
	}
	return code, memory, r.err
}

func memoryImage(section []byte) (image []byte, err error) {
	r := &wasmReader{rest: section}
	for left := r.number(); left > 0 && r.err == nil; left-- {
		r.expect(segmentStart)
		address := r.number() // signed, but never negative, so it reads the same
		r.expect(addressEnd)
		data := r.sized()
		image = append(image, make([]byte, max(0, address+len(data)-len(image)))...)
		copy(image[address:], data)
	}
	return image, r.err
}

// wasmReader gives zeros after an error, so that a caller checks once.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) take(count int, sound bool) (taken []byte) {
	if !sound {
		r.rest, r.err = nil, errModule
		return nil
	}
	taken, r.rest = r.rest[:count], r.rest[count:]
	return taken
}

func (r *wasmReader) expect(start string) { r.take(len(start), bytes.HasPrefix(r.rest, []byte(start))) }

func (r *wasmReader) number() int {
	value, size := binary.Uvarint(r.rest)
	r.take(size, size > 0)
	return int(value)
}

func (r *wasmReader) sized() []byte {
	size := r.number()
	return r.take(size, size <= len(r.rest))
}
