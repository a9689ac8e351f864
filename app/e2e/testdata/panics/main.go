// Command panics does what makes Go's runtime read its table of functions, and reports how each case ended.
package main

import (
	"fmt"
	"reflect"
	"runtime"
	"slices"
	"syscall/js"
)

type number int

func (n number) String() string { return "a number" }

type catcher struct{ caught *any }

func (c catcher) Catch() { *c.caught = recover() }

var (
	nothing  *number
	stringer fmt.Stringer = nothing
	three                 = []int{3, 1, 2}
)

// sum grows the stack, and collects garbage while only frames hold its numbers.
func sum(depth int, above *int) int {
	if depth == 0 {
		runtime.GC()
		return *above
	}
	onStack, onHeap := depth, new([1 << 10]int)
	escape(onHeap)[0] = depth
	return sum(depth-1, &onStack) + onHeap[0] - onStack + *above
}

var escape = func(p *[1 << 10]int) *[1 << 10]int { return p }

var cases = map[string]func() any{
	"nil":     func() any { return *nothing },
	"index":   func() any { return three[len(three)+1] },
	"method":  func() any { return stringer.String() },
	"inlined": func() any { return slices.MaxFunc(three, func(a, b int) int { return a / (b - b) }) },
	"reflect": func() any { return reflect.ValueOf("").Int() },
	"deep":    func() any { return sum(2000, new(int)) },
	"made": func() any {
		made := reflect.MakeFunc(reflect.TypeFor[func(*int) int](), func(in []reflect.Value) []reflect.Value {
			return []reflect.Value{reflect.ValueOf(sum(4000, in[0].Interface().(*int)))}
		})
		return made.Interface().(func(*int) int)(new(int))
	},
	"wrapped": func() (caught any) {
		var c interface{ Catch() } = &catcher{&caught}
		defer c.Catch()
		panic("through a wrapper")
	},
	"indirect": func() (caught any) {
		defer func() { catcher{&caught}.Catch() }()
		panic("too far up to catch")
	},
}

func outcome(do func() any) (text string) {
	defer func() {
		if cause := recover(); cause != nil {
			text = fmt.Sprint("panic: ", cause)
		}
	}()
	return fmt.Sprint(do())
}

func main() {
	outcomes := map[string]any{}
	for name, do := range cases {
		done := make(chan string)
		go func() { done <- outcome(do) }() // on a new, small stack
		outcomes[name] = <-done
	}
	js.Global().Set("outcomes", outcomes)
}
