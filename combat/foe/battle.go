package foe

import (
	"errors"
	"fmt"
)

// MaxArmy is the number of units on a side.
const MaxArmy = 8

// Strike is one attacker's turn. A strike at a dead defender is wasted.
type Strike struct {
	Attacker, Defender int // indexes into the Battle's armies
	Distance           int // in tiles; 0 and 1 are adjacent
}

// Battle is one round: each attacker strikes at most once, and each defender
// retaliates at most once.
type Battle struct {
	Attackers, Defenders []Fighter
	Strikes              []Strike // in order
	Curve                Curve
}

// Losses is what a round does to one army.
type Losses struct {
	HP        []Distribution // left to each unit
	UnitsLost float64        // expected
	HPLost    float64        // expected
}

// BattleResult is what a round does to both armies.
type BattleResult struct {
	Attackers, Defenders Losses
	TargetHP             []Distribution // of each strike's defender, just after it
}

// Play works out the round exactly.
func (b Battle) Play() (BattleResult, error) {
	if err := b.check(); err != nil {
		return BattleResult{}, err
	}
	r := newRound(&b)
	r.play(0, r.start())
	return BattleResult{
		Attackers: losses(b.Attackers, r.attackerHP[:len(b.Attackers)]),
		Defenders: losses(b.Defenders, r.defenderHP[:len(b.Defenders)]),
		TargetHP:  r.targetHP[:len(b.Strikes)],
	}, nil
}

func (b *Battle) check() error {
	if b.Curve > Measured {
		return errors.New("unknown curve")
	}
	if err := errors.Join(checkArmy("attacker", b.Attackers), checkArmy("defender", b.Defenders)); err != nil {
		return err
	}
	var struck [MaxArmy]bool
	for i, s := range b.Strikes {
		if min(s.Attacker, s.Defender) < 0 || s.Attacker >= len(b.Attackers) || s.Defender >= len(b.Defenders) {
			return fmt.Errorf("strike %d names a unit that is not there", i+1)
		}
		if struck[s.Attacker] {
			return fmt.Errorf("attacker %d strikes twice", s.Attacker+1)
		}
		struck[s.Attacker] = true
	}
	return nil
}

func checkArmy(role string, army []Fighter) error {
	if len(army) > MaxArmy {
		return fmt.Errorf("there are more than %d %ss", MaxArmy, role)
	}
	for i, f := range army {
		if err := f.Check(); err != nil {
			return fmt.Errorf("%s %d: %w", role, i+1, err)
		}
	}
	return nil
}

func losses(army []Fighter, left []Distribution) Losses {
	l := Losses{HP: left}
	for i := range left {
		left[i].normalise()
		l.UnitsLost += left[i].Death()
		l.HPLost += hpLost(army[i].HP, &left[i])
	}
	return l
}

func hpLost(before int, left *Distribution) (lost float64) {
	for hp, chance := range left[:before] {
		lost += float64(before-hp) * chance
	}
	return lost
}

// clash is what one strike does to a defender of one kind.
type clash struct {
	attacker, defender Fighter
	curve              Curve
	damage             Distribution
	provokes           bool
	answers            [MoraleHP + 1]*Distribution
}

// clash takes the defender to be of the same kind as defender number form, which
// differs from its own only for a Rogue that has changed.
func (b *Battle) clash(s Strike, form int) *clash {
	defender := b.Defenders[s.Defender].as(b.Defenders[form].Unit)
	c := &clash{attacker: b.Attackers[s.Attacker], defender: defender, curve: b.Curve}
	c.damage = Attack(c.attacker, c.defender, b.Curve).Damage
	c.provokes = c.defender.Unit.response(s.Distance) == HitsBack
	return c
}

// answered returns the attacker's HP after retaliation by a defender with hp left.
// Few of these are ever needed, so each is worked out on first use.
func (c *clash) answered(hp int) *Distribution {
	if c.answers[hp] == nil {
		unhurt, answer := certain(c.attacker.HP), Retaliate(c.defender, hp, c.attacker, c.curve)
		c.answers[hp] = new(unhurt.after(&answer.Damage))
	}
	return c.answers[hp]
}
