package polytopia

import (
	"fmt"
	"slices"

	"battlecalc/combat/internal/enum"
)

// ruleSets has one row for each rule set, oldest first. A new version goes last.
// Its changed units go in package polytopiaunits, under the same label.
var ruleSets = []Traits{
	{Label: "2019", Arithmetic: FloatingPoint, UnarmedRetaliate: true, CostsAssumed: true},
	{Label: "124", Arithmetic: WholeNumbers, Range: true, Poison: true},
}

// Traits is what tells one rule set from another. Ask these, never which set it is.
type Traits struct {
	Label            string // the game's version: it names the set in links, and names its units
	Arithmetic       Arithmetic
	Range            bool // distance counts: a defender that is outranged does not retaliate
	Poison           bool
	UnarmedRetaliate bool // a defender with no attack still strikes back
	CostsAssumed     bool // no source gives its units' costs
}

// Arithmetic is how the damage formula rounds, which decides kills.
type Arithmetic uint8

// The kinds of arithmetic.
const (
	WholeNumbers  Arithmetic = iota // as the game computes today
	FloatingPoint                   // the formula that the developer posted, in float64
)

func (a Arithmetic) String() string { return enum.Name(a, "whole numbers", "floating point") }

// Rules picks a rule set. Store its label, as Current moves on with the game.
type Rules uint8

// Current is the newest rule set. The earlier ones count from 1, oldest first.
const (
	Current Rules = iota
	Rules2019
)

// AllRules lists the rule sets, newest first.
func AllRules() []Rules {
	all := []Rules{Current}
	for earlier := len(ruleSets) - 1; earlier > 0; earlier-- {
		all = append(all, Rules(earlier))
	}
	return all
}

// RulesLabelled returns the rule set with a label, such as "124".
func RulesLabelled(label string) (Rules, error) {
	all := AllRules()
	if i := slices.IndexFunc(all, func(r Rules) bool { return r.Traits().Label == label }); i >= 0 {
		return all[i], nil
	}
	return 0, fmt.Errorf("polytopia: no rule set is labelled %q", label)
}

// Traits returns the rule set's row. Like every rule that needs it, it panics on an unknown set.
func (r Rules) Traits() Traits {
	switch {
	case r == Current:
		return ruleSets[len(ruleSets)-1]
	case int(r) < len(ruleSets):
		return ruleSets[r-1]
	}
	panic("polytopia: unknown rule set " + r.String())
}

// String returns "Current" for the newest rule set, and the label of any other.
func (r Rules) String() string {
	names := []string{"Current"}
	for _, earlier := range ruleSets[:len(ruleSets)-1] {
		names = append(names, earlier.Label)
	}
	return enum.Name(r, names...)
}
