package plan

import (
	"math/bits"

	"battlecalc/combat/polytopia"
)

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

// timedAction is a strike that comes at, or just after, an event.
type timedAction struct {
	polytopia.Action
	event int
	after bool
}

// stage plays the chosen bundles as one plan, and offers it. If they cannot all be
// played, it returns two events that are not yet in order, and lie on a cycle.
func (v *divider) stage(given order) (first, second int, clash bool) {
	needed, asked := given, order{}
	require := func(first, second int) {
		if first != noEvent && second != noEvent {
			needed.add(first, second)
			asked[first] |= 1 << second
		}
	}
	v.timed = v.timed[:0]
	for i := range v.fronts {
		f, chosen := &v.fronts[i], v.sharing.chosen[i]
		v.arm(f)
		latest, dealt := noEvent, uint32(0)
		for _, b := range v.siege.lanesOf(chosen) {
			lane := &v.siege.lanes[b]
			require(latest, lane.event)
			own := lane.event != noEvent && (int(b) < len(f.cues) || lane.bit>>len(f.cues)&chosen.set != 0)
			if dealt |= lane.bit; own {
				latest = lane.event
			}
			if int(b) >= len(f.cues) {
				action := polytopia.Action{Kind: lane.kind, Actor: lane.actor, Target: f.defender}
				v.timed = append(v.timed, timedAction{action, latest, !own})
			}
		}
		for _, c := range f.cues {
			if c.bit&dealt == 0 {
				require(latest, c.event)
			}
		}
	}
	for _, p := range v.players {
		script := &v.scripts[p.chosen]
		for _, c := range script.strikes[:script.length] {
			action := polytopia.Action{Kind: c.kind &^ sideHit, Actor: c.actor, Target: c.target}
			v.timed = append(v.timed, timedAction{action, c.event, false})
		}
	}

	time := func(a timedAction) int {
		late := flag(v.roles[a.Actor].last, 1<<16)
		if a.event == noEvent {
			return late
		}
		return late + 2*needed.time(a.event) + flag(a.after, 1)
	}
	sortBy(v.timed, time)
	for _, a := range v.timed {
		v.play(a.Action)
	}
	v.offer()
	v.rewind(v.base)
	v.nodes += len(v.timed) * (20 + len(v.timed)/4)

	for first := range v.events {
		for second := range v.events {
			if asked.has(first, second) && needed.has(second, first) && !given.has(first, second) {
				return first, second, true
			}
		}
	}
	return 0, 0, false
}
