package foe

import "errors"

// Duel is one unit attacking another.
type Duel struct {
	Attacker, Defender Fighter
	Distance           int // in tiles; 0 and 1 are adjacent
	Curve              Curve

	// What each becomes if it is a Rogue. Nil means that it has no ally to copy.
	AttackerAlly, DefenderAlly *Unit
}

// DuelResult is what a Duel's attack does.
type DuelResult struct {
	Hit                    Hit          // on the defender, or on the copy that a Rogue becomes
	FirstHitIgnored        bool         // the defender is a Rogue with an ally
	AttackerHP, DefenderHP Distribution // after the first hit and any retaliation
	Response               Response

	// KillWithin[n] is the chance that n+1 such hits kill, each from the attacker
	// as it is now. It ends with the first 1.
	KillWithin []float64
}

// Resolve works out the attack.
func (d Duel) Resolve() (DuelResult, error) {
	if d.AttackerAlly != nil && d.AttackerAlly.Rogue || d.DefenderAlly != nil && d.DefenderAlly.Rogue {
		return DuelResult{}, errors.New("a Rogue cannot copy a Rogue")
	}
	round, err := Battle{
		Attackers: withAlly(d.Attacker, d.AttackerAlly),
		Defenders: withAlly(d.Defender, d.DefenderAlly),
		Strikes:   []Strike{{Distance: d.Distance}},
		Curve:     d.Curve,
	}.Play()
	if err != nil {
		return DuelResult{}, err
	}
	result := DuelResult{
		Hit:             d.hit(),
		FirstHitIgnored: d.Defender.Unit.Rogue && d.DefenderAlly != nil,
		AttackerHP:      round.Attackers.HP[0],
		DefenderHP:      round.Defenders.HP[0],
		Response:        d.Defender.Unit.response(d.Distance),
	}
	for hp := result.DefenderHP; ; hp = hp.after(&result.Hit.Damage) {
		result.KillWithin = append(result.KillWithin, hp.Death())
		if hp.Max() == 0 {
			return result, nil
		}
	}
}

// Reversed returns the duel in which the defender attacks.
func (d Duel) Reversed() Duel {
	d.Attacker, d.Defender = d.Defender, d.Attacker
	d.AttackerAlly, d.DefenderAlly = d.DefenderAlly, d.AttackerAlly
	return d
}

func (d *Duel) hit() Hit {
	target := d.Defender
	if target.Unit.Rogue && d.DefenderAlly != nil {
		target = target.as(*d.DefenderAlly)
	}
	return Attack(d.Attacker, target, d.Curve)
}

func withAlly(f Fighter, ally *Unit) []Fighter {
	if ally == nil {
		return []Fighter{f}
	}
	return []Fighter{f, f.as(*ally)}
}
