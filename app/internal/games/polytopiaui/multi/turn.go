package multi

import (
	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/combat/polytopia"
	"battlecalc/units/cell"
)

// Turn says whose units the attackers are. Whoever attacks, the player's own units keep
// their colour and are numbered, and the enemy's are lettered.
type Turn uint8

const (
	yourTurn Turn = iota
	enemyTurn
)

var turnWords = []string{yourTurn: "a", enemyTurn: "d"}

// The owners, each as the side that it is in the player's turn.
const (
	yours  = polytopia.Attackers
	theirs = polytopia.Defenders
)

func (t Turn) next() Turn { return 1 - t }

func (t Turn) owner(side polytopia.Side) polytopia.Side {
	if t == enemyTurn {
		return side.Other()
	}
	return side
}

func (t Turn) sideOf(owner polytopia.Side) polytopia.Side { return t.owner(owner) }

// class returns the CSS class with the colour of a side's owner.
func (t Turn) class(side polytopia.Side) string { return present.SideClass(t.owner(side)) }

// label returns a card's number or letter.
func (t Turn) label(p polytopia.Place) string {
	if t.owner(p.Side) == theirs {
		return cell.Column(p.Index)
	}
	return position(p.Index)
}

// name returns "Knight (2)" or "Rider (B)".
func (t Turn) name(u polytopia.Unit, p polytopia.Place) string {
	return u.Kind.Name + " (" + t.label(p) + ")"
}

func (t Turn) attacker(u polytopia.Unit, index int) string { return t.name(u, attackerAt(index)) }

func (t Turn) defender(u polytopia.Unit, index int) string { return t.name(u, defenderAt(index)) }

// YoursFirst returns the cards alone, with the player's own as the attackers.
func (s State) YoursFirst() polytopia.Field {
	f := s.Field
	return polytopia.Field{
		Rules: f.Rules, Attackers: f.Cards(s.Turn.sideOf(yours)), Defenders: f.Cards(s.Turn.sideOf(theirs)),
	}
}
