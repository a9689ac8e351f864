package wasm

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

type code = []instruction

func op(op opcode, operand int64) instruction { return instruction{op: op, operand: operand} }
func bare(op opcode) instruction              { return instruction{op: op} }
func opening(op opcode) instruction           { return instruction{op: op, fixed: noResult} }

func wantCode(t *testing.T, got, want code) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmp.AllowUnexported(instruction{})); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// function is a Go function of three basic blocks. Its loop is at depth 2 from the first, and 0 from the last.
func function(first, second, third code) code {
	head := code{opening(loop), opening(block), opening(block), opening(block), readTarget, {op: brTable, fixed: "\x02\x00\x01\x02"}}
	closing := code{bare(end)}
	return slices.Concat(head, closing, first, closing, second, closing, third, closing, closing)
}

func jump(target, depth int64) code {
	return code{op(i32Const, target), op(localSet, 0), op(br, depth)}
}

func inIf(body ...instruction) code {
	return slices.Concat(code{opening(ifThen)}, body, code{bare(end)})
}

func TestJumpForward(t *testing.T) {
	for name, test := range map[string]struct{ given, want code }{
		"to the next block": {function(jump(1, 2), nil, nil), function(code{op(br, 0)}, nil, nil)},
		"over a block":      {function(jump(2, 2), nil, nil), function(code{op(br, 1)}, nil, nil)},
		"to the default":    {function(jump(9, 2), nil, nil), function(code{op(br, 1)}, nil, nil)},
		"from inside an if": {function(nil, inIf(jump(2, 2)...), nil), function(nil, inIf(op(br, 1)), nil)},
	} {
		t.Run(name, func(t *testing.T) { wantCode(t, jumpForward(test.given), test.want) })
	}
	for name, kept := range map[string]code{
		"a jump back":                            function(nil, nil, jump(0, 0)),
		"a jump to its own block":                function(nil, jump(1, 1), nil),
		"a jump back from an if at that level":   function(nil, nil, inIf(jump(2, 1)...)),
		"a function that reads the target":       function(jump(2, 2), code{readTarget}, nil),
		"a function that repeats the last jump":  function(jump(2, 2), nil, code{op(br, 0)}),
		"a function without a dispatcher's loop": function(jump(2, 2), nil, nil)[1:],
	} {
		t.Run("keeps "+name, func(t *testing.T) { wantCode(t, jumpForward(kept), kept) })
	}
}

func TestBranchIf(t *testing.T) {
	wantCode(t, branchIf(inIf(op(br, 3))), code{op(brIf, 2)})
	for _, kept := range []code{inIf(op(br, 0)), inIf(op(call, 1), op(br, 3)), inIf(op(br, 3), bare(orElse))} {
		wantCode(t, branchIf(kept), kept)
	}
}

func TestFoldFrameOffsets(t *testing.T) {
	frame, other := op(localGet, 1), op(localGet, 2)
	inFunction := func(parts ...code) code {
		return append(code{op(globalGet, 0), op(localSet, 1)}, slices.Concat(parts...)...)
	}
	slot := func(base instruction, offset int64) code {
		return code{base, bare(i64ExtendI32U), op(i64Const, offset), bare(i64Add), bare(i32WrapI64)}
	}
	added := code{frame, op(i32Const, 8), bare(i32Add)}
	for name, test := range map[string]struct{ given, want code }{
		"a load": {append(slot(frame, 8), op(i64Load, 16)), code{frame, op(i64Load, 24)}},
		"a store of what another address holds": {
			append(slot(frame, 8), other, bare(i32WrapI64), op(i64Load, 4), op(i64Store, 0)),
			code{frame, other, bare(i32WrapI64), op(i64Load, 4), op(i64Store, 8)},
		},
		"a copy between slots": {
			slices.Concat(slot(frame, 8), slot(frame, 32), code{op(i64Load, 0), op(i64Store, 0)}),
			code{frame, frame, op(i64Load, 32), op(i64Store, 8)},
		},
		"an address that is stored":    {append(slot(frame, 8), op(i32Store, 0)), append(slices.Clip(added), op(i32Store, 0))},
		"an address that is passed on": {append(slot(frame, 8), op(call, 5), op(i64Load, 0)), append(slices.Clip(added), op(call, 5), op(i64Load, 0))},
		"a negative offset":            {append(slot(frame, -8), op(i64Load, 0)), append(slot(frame, -8), op(i64Load, 0))},
		"another pointer":              {append(slot(other, 8), op(i64Load, 0)), append(slot(other, 8), op(i64Load, 0))},
	} {
		t.Run(name, func(t *testing.T) { wantCode(t, foldFrameOffsets(inFunction(test.given)), inFunction(test.want)) })
	}
}
