package polytopia

import "slices"

// MaxCards is the most cards that a field is meant to hold, both sides together.
const MaxCards = 500

// Side is one of the two sides of a field.
type Side uint8

// The sides. It is always the attackers' turn.
const (
	Attackers Side = iota
	Defenders
)

// Other returns the opposite side.
func (s Side) Other() Side { return 1 - s }

// Style fixes how an attacker strikes.
type Style uint8

// The styles, with their words in a typed line.
const (
	AnyStyle      Style = iota
	IndirectOnly        // s: with its splash, stomp or tentacles
	ExplodeOnly         // x
	ExplodeLater        // ax: attacks, and explodes at some later step
	ExplodeAtOnce       // axi: attacks, and explodes in the next step
)

// Fits reports whether u can strike in this style.
func (s Style) Fits(u Unit) bool {
	switch s {
	case IndirectOnly:
		return u.Has(Splash | Stomp | Tentacles)
	case ExplodeOnly:
		return u.Has(Explode)
	case ExplodeLater, ExplodeAtOnce:
		return u.Has(Explode) && u.Can(DirectBlow)
	}
	return true
}

// Demand is what a plan must leave of a defender.
type Demand struct {
	Kind DemandKind
	HP   int
}

// DemandKind says how a Demand's HP is meant.
type DemandKind uint8

// The kinds of demand.
const (
	NoDemand DemandKind = iota
	ExactlyHP
	BelowHP
)

// MustDie is the demand that a defender be removed.
var MustDie = Demand{Kind: ExactlyHP}

// MetBy reports whether a defender left with hp, 0 if removed, meets the demand.
func (d Demand) MetBy(hp int) bool {
	return d.Kind == NoDemand || d.Kind == ExactlyHP && hp == d.HP || d.Kind == BelowHP && hp < d.HP
}

// Orders are the player's wishes for one card in this turn.
type Orders struct {
	Style       Style       // of an attacker
	Retaliation Retaliation // against an attacker
	StrikesLast bool        // of an attacker, in a plan
	Demand      Demand      // on a defender, in a plan
}

// Progress is what has become of a card in this turn.
type Progress struct {
	Attacks    int  // direct attacks made
	LastTarget int  // of those, if there were any
	Done       bool // it can do no more
	Converted  bool // a defender's empty place: the unit has joined the attackers
	Recruit    bool // an attacker that was a defender
}

// Card is a unit on a field. Cards can be compared with ==.
type Card struct {
	Unit
	Orders
	Progress
}

// Standing reports whether the card is alive and still on its side.
func (c Card) Standing() bool { return c.HP > 0 && !c.Converted }

// HPLeft returns the card's HP, or 0 if it has been removed.
func (c Card) HPLeft() int {
	if c.Converted {
		return 0
	}
	return c.HP
}

// Ready reports whether an attacker may still do something in this turn.
func (c Card) Ready() bool { return c.Standing() && !c.Done && !c.Frozen }

// Idle reports whether an attacker has done nothing in this turn.
func (c Card) Idle() bool { return !c.Done && c.Attacks == 0 }

// Reach is the distance from one attacker to one defender, each by its index.
type Reach struct {
	Attacker, Defender int
	Distance           Distance
}

// Pair is two defenders by index, the lower first.
type Pair [2]int

// Volley is an action that hits several units at once, while the player may still
// name more of them. There is none if Hit is empty.
type Volley struct {
	Kind  ActionKind // of the actions that add to it
	Actor int
	HP    int   // the actor's, when it began
	Hit   []int // the targets so far
}

// Field is a battlefield. Treat it as a value: its methods return a changed copy
// and never write to the slices of the original.
type Field struct {
	Rules                Rules
	Attackers, Defenders []Card
	Reaches              []Reach     // a pair not listed is at FullRange
	Neighbours           []Pair      // no other defenders are
	RangedRetaliation    Retaliation // for ranged attackers without a setting of their own
	Volley               Volley
}

// Cards returns one side's cards. The caller must not change them.
func (f Field) Cards(side Side) []Card {
	if side == Attackers {
		return f.Attackers
	}
	return f.Defenders
}

// Distance returns how far an attacker strikes a defender from.
func (f Field) Distance(attacker, defender int) Distance {
	for _, r := range f.Reaches {
		if r.Attacker == attacker && r.Defender == defender {
			return r.Distance
		}
	}
	return FullRange
}

// NeighboursOf lists a defender's neighbours, standing or not.
func (f Field) NeighboursOf(defender int) []int {
	var found []int
	for _, pair := range f.Neighbours {
		switch defender {
		case pair[0]:
			found = append(found, pair[1])
		case pair[1]:
			found = append(found, pair[0])
		}
	}
	return found
}

// RangedDefault returns the setting for ranged attackers that have none of their own.
// Under rules that know no range, they start out safe from retaliation.
func (f Field) RangedDefault() Retaliation {
	switch {
	case f.RangedRetaliation != DefaultRetaliation:
		return f.RangedRetaliation
	case !f.Rules.Traits().Range:
		return Never
	}
	return ByRange
}

// RetaliationFor returns the setting that an attacker strikes under.
func (f Field) RetaliationFor(c Card) Retaliation {
	switch {
	case c.Retaliation != DefaultRetaliation:
		return c.Retaliation
	case c.Ranged():
		return f.RangedDefault()
	}
	return ByRange
}

// InVolley reports whether an attacker's volley is still open.
func (f Field) InVolley(attacker int) bool {
	return len(f.Volley.Hit) > 0 && f.Volley.Actor == attacker
}

// clone returns a field whose cards can be written to.
func (f Field) clone() Field {
	f.Attackers, f.Defenders = slices.Clone(f.Attackers), slices.Clone(f.Defenders)
	return f
}
