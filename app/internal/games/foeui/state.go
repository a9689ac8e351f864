package foeui

import (
	"slices"
	"strings"

	"battlecalc/combat/foe"
	"battlecalc/units/foeunits"
)

type mode int

const (
	singleMode mode = iota
	breakpointsMode
	multiMode
	healingMode
	unitsMode
)

// armyID names one of the state's lists of units. In a duel a list holds the unit,
// and after it the ally that a Rogue would copy.
type armyID int

const (
	attacker armyID = iota
	defender
	attackers
	defenders
	wounded
	armyCount
)

func (id armyID) inDuel() bool  { return id == attacker || id == defender }
func (id armyID) attacks() bool { return id == attacker || id == attackers }

// place is where a unit stands.
type place struct {
	army  armyID
	index int
}

const (
	allyIndex = 1
	noTarget  = -1
)

type template = foeunits.Template

// unit is a template in play.
type unit struct {
	template
	HP       int
	Terrain  foe.Terrain
	Target   int  // the defender that it strikes in Multi, or noTarget
	Distance int  // from which it strikes
	Attached bool // to a building, for Healing
}

type boosts struct {
	Attack, Defence foe.Hundredths
	Orangery        int            // its level
	Critical        foe.Hundredths // chance from other sources
}

type army struct {
	Units  []unit // attackers strike in this order
	Boosts boosts
	FullHP int
}

// state is everything that the screen shows. Its methods never write through a slice.
type state struct {
	Mode      mode
	Curve     foe.Curve
	Armies    [armyCount]army
	Focus     int  // the defender against which the best order is sought
	OnlyAimed bool // the best order uses only the attackers aimed at it
}

// typedTemplate has the stats that a link without "attack" or "defence" means.
func typedTemplate() template {
	return template{Unit: foe.Unit{Attack: 9 * foe.Point, Defence: 15 * foe.Point, Range: 1}}
}

func fresh(t template, hp int) unit {
	return unit{template: t, HP: hp, Distance: max(1, t.Unit.Range)}
}

// example is the state that the screen opens on.
func example() (s state) {
	for id, names := range [armyCount]string{
		attacker: "soldier", defender: "warrior",
		attackers: "soldier archer legionnaire archer", defenders: "legionnaire soldier",
		wounded: "soldier archer legionnaire rogue",
	} {
		s.Armies[id].FullHP = foe.NormalHP
		for name := range strings.FieldsSeq(names) {
			t, _ := foeunits.TemplateByID(name)
			s.Armies[id].Units = append(s.Armies[id].Units, fresh(t, foe.NormalHP))
		}
	}
	s.Armies[defender].Units[0].Terrain = foe.Plains
	s.Armies[attackers].Units[2].Target, s.Armies[attackers].Units[3].Target = 1, 1
	for i, hp := range [...]int{7, 3, 0, 0} {
		s.Armies[wounded].Units[i].HP, s.Armies[wounded].Units[i].Attached = hp, i < 3
	}
	return s
}

func (s *state) unit(at place) unit { return s.Armies[at.army].Units[at.index] }

func (s *state) has(at place) bool { return at.index < len(s.Armies[at.army].Units) }

// own gives the state a copy of an army's units that it may change.
func (s *state) own(id armyID) []unit {
	s.Armies[id].Units = slices.Clone(s.Armies[id].Units)
	return s.Armies[id].Units
}

func (s *state) edit(at place, change func(*unit)) {
	if s.has(at) {
		change(&s.own(at.army)[at.index])
	}
}

// replace puts another kind of unit in a place, and keeps its HP, terrain and target.
func (s *state) replace(at place, t template) {
	old := s.unit(at)
	s.edit(at, func(u *unit) { u.template, u.Distance = t, max(1, t.Unit.Range) })
	if at.army.inDuel() && t.Unit.Rogue && !old.Unit.Rogue {
		s.setAlly(at.army, &old.template)
	}
	s.applyMorale(at.army, t)
}

func (s *state) setAlly(id armyID, ally *template) {
	s.Armies[id].Units = s.own(id)[:allyIndex]
	if ally != nil {
		s.Armies[id].Units = append(s.Armies[id].Units, fresh(*ally, foe.NormalHP))
	}
}

func (s *state) applyMorale(id armyID, newcomer template) {
	switch {
	case newcomer.Morale && id.inDuel():
		s.edit(place{army: id}, func(u *unit) {
			if u.HP == foe.NormalHP {
				u.HP = foe.MoraleHP
			}
		})
	case newcomer.Morale && id != wounded:
		s.setFullHP(id, foe.MoraleHP)
	}
}

// setFullHP moves the unhurt units to the new full health, and leaves the hurt ones hurt.
func (s *state) setFullHP(id armyID, full int) {
	members := s.own(id)
	for i, u := range members {
		if u.HP >= min(full, s.Armies[id].FullHP) {
			members[i].HP = full
		}
	}
	s.Armies[id].FullHP = full
}

func (s *state) full(id armyID) bool { return len(s.Armies[id].Units) >= foe.MaxArmy }

// add enlists a template. An attacker aims where the one before it does.
func (s *state) add(id armyID, t template) {
	u, members := fresh(t, s.Armies[id].FullHP), s.Armies[id].Units
	u.Attached = id == wounded
	switch {
	case id == attackers && len(s.Armies[defenders].Units) == 0:
		u.Target = noTarget
	case id == attackers && len(members) > 0:
		u.Target = max(0, members[len(members)-1].Target)
	case id == defenders && len(members) == 0:
		s.retarget(func(int) int { return 0 })
	}
	if !s.full(id) {
		s.enlist(id, u)
		s.applyMorale(id, t)
	}
}

func (s *state) enlist(id armyID, u unit) {
	if !s.full(id) {
		s.Armies[id].Units = append(s.own(id), u)
	}
}

// remove takes a unit out. Those that aimed at it hold their strike.
func (s *state) remove(at place) {
	if !s.has(at) {
		return
	}
	s.Armies[at.army].Units = slices.Delete(s.own(at.army), at.index, at.index+1)
	if at.army != defenders {
		return
	}
	renumber := func(target int) int {
		switch {
		case target == at.index:
			return noTarget
		case target > at.index:
			return target - 1
		}
		return target
	}
	s.retarget(renumber)
	s.Focus = max(0, renumber(s.Focus))
}

func (s *state) retarget(to func(target int) int) {
	members := s.own(attackers)
	for i := range members {
		members[i].Target = to(members[i].Target)
	}
}

// swapTurns makes two attackers change places in the order.
func (s *state) swapTurns(i, j int) {
	if members := s.own(attackers); min(i, j) >= 0 && max(i, j) < len(members) {
		members[i], members[j] = members[j], members[i]
	}
}

// lead moves the attackers of some strikes to the front, aimed as the strikes are.
func (s *state) lead(strikes []foe.Strike) {
	before := s.Armies[attackers].Units
	var after []unit
	for _, strike := range strikes {
		u := before[strike.Attacker]
		u.Target = strike.Defender
		after = append(after, u)
	}
	for i, u := range before {
		if !slices.ContainsFunc(strikes, func(strike foe.Strike) bool { return strike.Attacker == i }) {
			after = append(after, u)
		}
	}
	s.Armies[attackers].Units = after
}

// swapSides turns the duel round, at the same distance if the new attacker has the range.
func (s *state) swapSides() {
	distance := s.unit(place{army: attacker}).Distance
	s.Armies[attacker], s.Armies[defender] = s.Armies[defender], s.Armies[attacker]
	s.edit(place{army: attacker}, func(u *unit) { u.Distance = min(distance, max(1, u.Unit.Range)) })
}

func (s *state) clear(id armyID) {
	for len(s.Armies[id].Units) > 0 {
		s.remove(place{army: id})
	}
}
