package plan_test

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"battlecalc/combat/polytopia"
	"battlecalc/units/fieldtest"
	"battlecalc/units/notation"
	"battlecalc/units/polytopiaunits"
	"battlecalc/units/reference"
)

// size is a row of the table of speeds.
type size struct {
	attackers, defenders int
	linkers              []string // attackers that chain or splash
}

var (
	lineUnits = []string{
		"Warrior", "Warrior", "Rider", "Rider", "Archer", "Archer", "Defender", "Swordsman", "Swordsman",
		"Catapult", "Giant", "Polytaur", "Hexapod", "Kiton", "Ice Archer", "Dagger",
	}
	targetUnits = []string{
		"Warrior", "Rider", "Archer", "Defender", "Defender", "Swordsman", "Swordsman", "Catapult", "Knight", "Giant",
	}
	// A lone defender has to be tough, or a few of the attackers would settle it.
	loneUnits = []string{"Giant", "Giant", "Crab", "Juggernaut", "Gaami", "Defender"}
)

func (d dice) wounded(name string) polytopia.Card {
	kind := polytopiaunits.Kind(fieldtest.Rules124, name)
	u := polytopiaunits.Unit(fieldtest.Rules124, kind).AsVeteran(d.oneIn(5))
	if d.oneIn(2) {
		u.HP -= d.IntN(u.MaxHP * 2 / 3)
	}
	return polytopia.Card{Unit: u}
}

// field returns a fight in which no two of the first 100 attackers are alike. A third of the
// seeds draw freely. The rest make it hard: the defenders are fresh and dug in, and in
// half of those every other one is a heavyweight. Against a lone defender they also
// leave out the hard hitters, and in that half all who strike without risk.
func (s size) field(seed int) polytopia.Field {
	d, f := newDice(seed), polytopia.Field{Rules: fieldtest.Rules124}
	for len(f.Attackers) < s.attackers {
		name := lineUnits[d.IntN(len(lineUnits))]
		if len(f.Attackers) < len(s.linkers) {
			name = s.linkers[len(f.Attackers)]
		}
		c := d.wounded(name)
		easy := s.defenders == 1 && (c.Attack > 30 || seed%3 == 2 && (c.Ranged() || c.Has(polytopia.Surprise)))
		if (seed%3 == 0 || !easy) && (len(f.Attackers) >= 100 || !slices.Contains(f.Attackers, c)) {
			f.Attackers = append(f.Attackers, c)
		}
	}
	for i := range s.defenders {
		c := d.wounded(targetUnits[d.IntN(len(targetUnits))])
		c.Bonus = polytopia.Bonus(max(0, d.IntN(4)-1))
		if s.defenders == 1 || seed%3 == 2 && i%2 == 0 {
			c = d.wounded(loneUnits[d.IntN(len(loneUnits))])
		}
		if s.defenders == 1 || seed%3 > 0 {
			if c.HP, c.Bonus = c.MaxHP, polytopia.DefenceBonus; c.Has(polytopia.Fortify) {
				c.Bonus = polytopia.Wall
			}
		}
		f.Defenders = append(f.Defenders, c)
		// The defenders stand in two ranks, each next to those beside it and across from it.
		for other := max(0, i-2); other < i && len(s.linkers) > 0; other++ {
			f = f.WithNeighbours(other, i, true)
		}
	}
	return f
}

// sparseField is a fight along a front, in which each attacker reaches 2 to 4 defenders in a row.
// The cards are listed in no order.
func (s size) sparseField(seed int) polytopia.Field {
	d, f := newDice(-1-seed), s.field(seed)
	front := d.Perm(s.defenders)
	for a := range f.Attackers {
		reached := 2 + d.IntN(3)
		first := d.IntN(s.defenders - reached + 1)
		for _, target := range slices.Concat(front[:first], front[first+reached:]) {
			f = f.WithReach(polytopia.Reach{Attacker: a, Defender: target, Distance: polytopia.OutOfReach})
		}
	}
	return f
}

var cymantiUnits = []string{"Warrior", "Hexapod", "Hexapod", "Kiton", "Kiton", "Phychi", "Raychi", "Mantis"}

// cymantiField has a Doomux that attacks and then explodes, an Exida and a Phychi, against a row of neighbours.
func (s size) cymantiField(seed int) polytopia.Field {
	d, f := newDice(-1-seed), s.field(seed)
	f.Attackers = []polytopia.Card{d.wounded("Doomux"), d.wounded("Exida"), d.wounded("Phychi")}
	f.Attackers[0].Style = polytopia.ExplodeLater
	for len(f.Attackers) < s.attackers {
		if c := d.wounded(cymantiUnits[d.IntN(len(cymantiUnits))]); !slices.Contains(f.Attackers, c) {
			f.Attackers = append(f.Attackers, c)
		}
	}
	for i := 1; i < s.defenders; i++ {
		f = f.WithNeighbours(i-1, i, true)
	}
	return f
}

var weakUnits = []string{"Warrior", "Rider", "Archer", "Swordsman", "Defender"}

// narrowField has wounded attackers against a Giant in cover, so that it takes most of them to kill it.
func (s size) narrowField(seed int) polytopia.Field {
	d, f := newDice(seed), polytopia.Field{Rules: fieldtest.Rules124}
	for len(f.Attackers) < s.attackers {
		c := polytopia.Card{Unit: polytopiaunits.Kind(f.Rules, weakUnits[len(f.Attackers)%len(weakUnits)]).Unit()}
		if c.HP = 3 + d.IntN(c.MaxHP-3); !slices.Contains(f.Attackers, c) {
			f.Attackers = append(f.Attackers, c)
		}
	}
	giant := polytopia.Card{Unit: polytopiaunits.Kind(f.Rules, "Giant").Unit()}
	giant.Bonus = polytopia.DefenceBonus
	f.Defenders = append(f.Defenders, giant)
	return f
}

// hardFields reads the links in the reference file of that name.
func hardFields(t testing.TB) []polytopia.Field {
	var fields []polytopia.Field
	for _, link := range strings.Fields(reference.File(t, "polytopia/hard-fields.txt")) {
		_, query, _ := strings.Cut(link, "?")
		keys, err := url.ParseQuery(query)
		if err != nil {
			t.Fatal(err)
		}
		record := notation.Record{Line: keys.Get("q"), Near: keys.Get("near"), Reach: keys.Get("reach")}
		line, err := record.Read(fieldtest.Rules124)
		if err != nil {
			t.Fatal(err)
		}
		fields = append(fields, line.Field)
	}
	return fields
}
