package wasm

import "slices"

type opcode byte

const (
	unreachable   opcode = 0x00
	nop           opcode = 0x01
	block         opcode = 0x02
	loop          opcode = 0x03
	ifThen        opcode = 0x04
	orElse        opcode = 0x05
	end           opcode = 0x0b
	br            opcode = 0x0c
	brIf          opcode = 0x0d
	brTable       opcode = 0x0e
	leave         opcode = 0x0f // return
	call          opcode = 0x10
	callIndirect  opcode = 0x11
	drop          opcode = 0x1a
	choose        opcode = 0x1b // select
	localGet      opcode = 0x20
	localSet      opcode = 0x21
	localTee      opcode = 0x22
	globalGet     opcode = 0x23
	globalSet     opcode = 0x24
	i32Load       opcode = 0x28
	i64Load       opcode = 0x29
	i32Store      opcode = 0x36
	i64Store      opcode = 0x37
	memorySize    opcode = 0x3f
	memoryGrow    opcode = 0x40
	i32Const      opcode = 0x41
	i64Const      opcode = 0x42
	f32Const      opcode = 0x43
	f64Const      opcode = 0x44
	i32Eqz        opcode = 0x45
	i32Add        opcode = 0x6a
	i64Add        opcode = 0x7c
	i64Rotr       opcode = 0x8a
	i32WrapI64    opcode = 0xa7
	i64ExtendI32U opcode = 0xad
	i64Extend32S  opcode = 0xc4
	prefixed      opcode = 0xfc
)

// noResult is the type of a block that leaves nothing on the stack.
const noResult = "\x40"

type instruction struct {
	op      opcode
	fixed   string // the bytes after the opcode that no rewrite changes
	operand int64  // a whole constant, an index, a branch's depth or a memory offset
}

func (op opcode) opens() bool  { return op == block || op == loop || op == ifThen }
func (op opcode) loads() bool  { return i32Load <= op && op < i32Store }
func (op opcode) stores() bool { return i32Store <= op && op < memorySize }

func (op opcode) hasIndex() bool {
	return op == br || op == brIf || op == call || localGet <= op && op <= globalSet
}

func (op opcode) isBare() bool {
	return i32Eqz <= op && op <= i64Extend32S || slices.Contains([]opcode{unreachable, nop, orElse, end, leave, drop, choose}, op)
}

// arity returns how many values an instruction takes, if it is one of the common ones that give one value.
func (op opcode) arity() (taken int, known bool) {
	switch {
	case op == localGet, op == globalGet, i32Const <= op && op <= f64Const:
		return 0, true
	case op.loads(), i32WrapI64 <= op && op <= i64Extend32S:
		return 1, true
	case i64Add <= op && op <= i64Rotr:
		return 2, true
	}
	return 0, false
}

// depths lists the blocks that an instruction can branch to, counted outwards.
func (in instruction) depths() []int64 {
	switch in.op {
	case br, brIf:
		return []int64{in.operand}
	case brTable:
		return (&reader{rest: []byte(in.fixed)}).labels()
	}
	return nil
}

func startsWith(code []instruction, ops ...opcode) bool {
	return len(code) >= len(ops) && slices.EqualFunc(code[:len(ops)], ops, func(in instruction, op opcode) bool { return in.op == op })
}
