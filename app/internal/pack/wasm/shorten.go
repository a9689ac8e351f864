package wasm

import (
	"math"
	"slices"
)

// shorten returns code that does the same in fewer instructions.
func shorten(code []instruction) []instruction {
	code = slices.DeleteFunc(slices.Clone(code), func(in instruction) bool { return in.op == nop })
	return foldFrameOffsets(branchIf(jumpForward(code)))
}

// dispatcher is how a Go function reaches its basic blocks. It opens a loop and a block for
// each, and a br_table picks among them by local 0. A jump sets that local and repeats the loop.
type dispatcher struct {
	table   int   // where the br_table stands in the code
	loop    int   // the loop's level of nesting, from 0
	targets []int // by the value of local 0, the level of the block whose end is the target
}

var readTarget = instruction{op: localGet, operand: 0}

// findDispatcher succeeds only if nothing but the dispatcher reads local 0.
func findDispatcher(code []instruction) (d dispatcher, found bool) {
	read := slices.Index(code, readTarget)
	if read < 0 || !startsWith(code[read+1:], brTable) || slices.Contains(code[read+1:], readTarget) {
		return d, false
	}
	first := read
	for first > 0 && code[first-1] == (instruction{op: block, fixed: noResult}) {
		first--
	}
	if first == 0 || code[first-1].op != loop {
		return d, false
	}
	d.table, d.loop = read+1, nesting(code[:first-1])
	for _, depth := range code[d.table].depths() {
		d.targets = append(d.targets, d.loop+read-first-int(depth))
	}
	return d, true
}

// nesting returns how many more blocks the code opens than it closes.
func nesting(code []instruction) (open int) {
	for _, in := range code {
		if in.op.opens() {
			open++
		} else if in.op == end {
			open--
		}
	}
	return open
}

// jumpForward makes a jump to a later block a plain branch. Through the dispatcher it looks
// like a turn of a loop, so a browser takes code that runs once for hot, and optimises it.
func jumpForward(code []instruction) []instruction {
	d, found := findDispatcher(code)
	if !found {
		return code
	}
	out := slices.Clone(code[:d.table])
	open := nesting(out)
	unclosed := open // the levels below this still belong to the dispatcher
	for rest := code[d.table:]; len(rest) > 0; {
		repeat := int64(open - 1 - d.loop)
		if startsWith(rest, i32Const, localSet, br) && rest[1].operand == 0 && rest[2].operand == repeat && d.loop < unclosed {
			target := d.targets[min(uint64(rest[0].operand), uint64(len(d.targets)-1))]
			if d.loop < target && target < unclosed {
				out = append(out, instruction{op: br, operand: int64(open - 1 - target)})
			} else {
				out = append(out, rest[:3]...)
			}
			rest = rest[3:]
			continue
		}
		if d.loop < unclosed && slices.Contains(rest[0].depths(), repeat) {
			return code // it would find local 0 as an earlier jump left it
		}
		open += nesting(rest[:1])
		unclosed = min(unclosed, open)
		out, rest = append(out, rest[0]), rest[1:]
	}
	return out
}

// branchIf makes an if that holds only a branch out of it a br_if.
func branchIf(code []instruction) (out []instruction) {
	for len(code) > 0 {
		if startsWith(code, ifThen, br, end) && code[0].fixed == noResult && code[1].operand > 0 {
			out, code = append(out, instruction{op: brIf, operand: code[1].operand - 1}), code[3:]
		} else {
			out, code = append(out, code[0]), code[1:]
		}
	}
	return out
}

// foldFrameOffsets shortens the address of a slot in the stack frame. Go widens the stack
// pointer, adds the offset and narrows the sum, though a load or a store can add it for free.
// The two differ only for a sum past 4 GiB, and a frame lies inside the memory.
func foldFrameOffsets(code []instruction) (out []instruction) {
	const stackPointer = 0 // the global
	if !startsWith(code, globalGet, localSet) || code[0].operand != stackPointer {
		return code
	}
	frame := instruction{op: localGet, operand: code[1].operand}
	for len(code) > 0 {
		out = append(out, code[0])
		if code[0] != frame || !startsWith(code[1:], i64ExtendI32U, i64Const, i64Add, i32WrapI64) || uint64(code[2].operand) > math.MaxInt32 {
			code = code[1:]
			continue
		}
		offset := code[2].operand
		code = code[5:]
		if access, found := findAccess(code); found {
			code[access].operand += offset
		} else {
			out = append(out, instruction{op: i32Const, operand: offset}, instruction{op: i32Add})
		}
	}
	return out
}

// findAccess returns the load or store whose address is the value on top of the stack.
func findAccess(code []instruction) (index int, found bool) {
	above := 0 // values on top of the address
	for i, in := range code {
		if in.op.loads() && above == 0 || in.op.stores() && above == 1 {
			return i, true
		}
		taken, known := in.op.arity()
		if !known || taken > above {
			break
		}
		above += 1 - taken
	}
	return 0, false
}
