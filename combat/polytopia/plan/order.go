package plan

import "math/bits"

// An event is a strike whose time matters to more than one defender: a strike in a
// script, or the one that ends a chain of kills.
const (
	noEvent   = -1
	maxEvents = 16
)

// order is a transitive relation: for each event, the set of those that come after it.
type order [maxEvents]uint16

func (o *order) has(first, second int) bool { return o[first]>>second&1 != 0 }

func (o *order) add(first, second int) {
	later := o[second] | 1<<second
	for e := range o {
		if e == first || o.has(e, first) {
			o[e] |= later
		}
	}
}

// time returns a number above 0 that rises along an order without cycles.
func (o *order) time(event int) int {
	return (maxEvents-bits.OnesCount16(o[event]))*maxEvents + event
}
