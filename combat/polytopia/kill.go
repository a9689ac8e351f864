package polytopia

import "cmp"

// MostHPKilled returns the most HP at which one strike kills the defender, or 0 if it never does.
func (r Rules) MostHPKilled(attacker, defender Unit, s Strike) int {
	for defender.HP = defender.MaxHP; defender.HP > 0; defender.HP-- {
		if r.Fight(attacker, defender, s).Killed() {
			break
		}
	}
	return defender.HP
}

// Group is attackers that kill a defender in one turn, in the order in which they strike.
type Group struct {
	Units []Unit
	Stars int
	Lost  int // how many of them die in doing so
}

// CheapestGroups returns, for each number of attackers up to most, the group that costs the
// fewest stars and then loses the fewest units, where it is cheaper than every smaller one.
// A group may hold any of the candidates any number of times. Each strikes in its usual way,
// twice with DoubleAttack. Converting is not killing.
func (r Rules) CheapestGroups(candidates []Unit, defender Unit, most int) []Group {
	search := groupSearch{r, candidates, map[Unit][]Group{}, most}
	var groups []Group
	for _, group := range search.from(defender) {
		if group.Units != nil && (groups == nil || group.Stars < groups[len(groups)-1].Stars) {
			groups = append(groups, group)
		}
	}
	return groups
}

type groupSearch struct {
	rules      Rules
	candidates []Unit
	known      map[Unit][]Group
	most       int
}

// from returns the best group of each size, by size less one, against a defender as it stands.
func (s groupSearch) from(defender Unit) []Group {
	if best, known := s.known[defender]; known {
		return best
	}
	best := make([]Group, s.most)
	for _, attacker := range s.candidates {
		res := s.turn(attacker, defender)
		offer := func(rest Group) {
			if rest.Stars += attacker.Stars(); res.Attacker.HP == 0 {
				rest.Lost++
			}
			old := &best[len(rest.Units)]
			if old.Units == nil || cmp.Or(rest.Stars-old.Stars, rest.Lost-old.Lost) < 0 {
				*old = Group{append([]Unit{attacker}, rest.Units...), rest.Stars, rest.Lost}
			}
		}
		res.Defender.Kills = defender.Kills
		switch {
		case res.Killed():
			offer(Group{})
		case !res.Converted && res.Defender != defender:
			for _, rest := range s.from(res.Defender)[:s.most-1] {
				if rest.Units != nil {
					offer(rest)
				}
			}
		}
	}
	s.known[defender] = best
	return best
}

// turn is a fight as a Field would make it, and the second of a double attack.
func (s groupSearch) turn(attacker, defender Unit) Result {
	setting := Field{Rules: s.rules}.RetaliationFor(Card{Unit: attacker})
	strike := Strike{Blow: attacker.UsualBlow(), Retaliation: setting}
	res := s.rules.Fight(attacker, defender, strike)
	if attacker.Has(DoubleAttack) && res.Attacker.HP > 0 && !res.Removed() {
		return s.rules.Fight(res.Attacker, res.Defender, strike)
	}
	return res
}
