// Package wasm reshapes the binary that Go's linker writes, so that a browser starts it
// sooner. It reads only what that linker writes, and refuses anything else.
package wasm

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
)

// Program is a binary in two parts. Go writes its data as up to 100,000 segments, which are
// slow to load and compress badly, so the loader copies them to memory itself, in one piece.
type Program struct {
	Code   []byte // a module with no data
	Memory []byte // what its memory must hold at the start, from address 0
}

const (
	header      = "\x00asm\x01\x00\x00\x00"
	codeSection = 10
	dataSection = 11
)

// Prepare splits a binary, and shortens each of its functions.
func Prepare(module []byte) (Program, error) {
	sections, isWasm := bytes.CutPrefix(module, []byte(header))
	if !isWasm {
		return Program{}, errors.New("not a WebAssembly module")
	}
	program := Program{Code: []byte(header)}
	for r := (&reader{rest: sections}); r.more(); {
		id, content := r.byte(), r.sized()
		err := r.err
		switch {
		case err != nil:
		case id == dataSection:
			program.Memory, err = memoryImage(content)
		case id == codeSection:
			content, err = shortenFunctions(content)
		}
		if err != nil {
			return Program{}, fmt.Errorf("section %d: %w", id, err)
		}
		if id != dataSection {
			program.Code = appendSized(append(program.Code, id), content)
		}
	}
	return program, nil
}

func memoryImage(section []byte) (image []byte, err error) {
	r := &reader{rest: section}
	for left := r.unsigned(); left > 0 && r.err == nil; left-- {
		memory, address, closing, data := r.unsigned(), r.instruction(), r.instruction(), r.sized()
		if memory != 0 || address.op != i32Const || address.operand < 0 || closing.op != end {
			r.fail(errors.New("a segment has no fixed address"))
			break
		}
		image = append(image, make([]byte, max(0, int(address.operand)+len(data)-len(image)))...)
		copy(image[address.operand:], data)
	}
	return image, r.err
}

func shortenFunctions(section []byte) ([]byte, error) {
	r := &reader{rest: section}
	count := r.unsigned()
	out := binary.AppendUvarint(nil, uint64(count))
	for index := range count {
		body := r.sized()
		if r.err != nil {
			break
		}
		locals, code, err := decodeFunction(body)
		if err != nil {
			return nil, fmt.Errorf("function %d: %w", index, err)
		}
		out = appendSized(out, encode(bytes.Clone(locals), shorten(code)))
	}
	return out, r.err
}

func decodeFunction(body []byte) (locals []byte, code []instruction, err error) {
	r := &reader{rest: body}
	for groups := r.unsigned(); groups > 0 && r.err == nil; groups-- {
		r.unsigned() // how many
		r.byte()     // of which type
	}
	locals = body[:len(body)-len(r.rest)]
	for r.more() {
		code = append(code, r.instruction())
	}
	return locals, code, r.err
}
