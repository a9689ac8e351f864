package plan

import (
	"cmp"
	"slices"
)

// orderDefenders chooses the order of the sweep. The search must tell apart the choices of
// every attacker that has defenders both behind and ahead, so each next defender is the one
// that leaves the fewest such attackers, and the fewest pairs of neighbours split.
// Of those, the toughest comes first: it has the most sequences, and the first are tried only once.
func (p *problem) orderDefenders() {
	var groups []group
	memberOf := map[*defender][]int{}
	for a, twins := range p.twins {
		groups = append(groups, group{})
		for _, t := range twins.turns {
			for _, h := range t {
				d := h.effect.defender
				n := len(memberOf[d])
				if n == 0 || memberOf[d][n-1] != a {
					memberOf[d] = append(memberOf[d], a)
					groups[a].ahead++
				}
			}
		}
	}
	for _, pair := range p.field.Neighbours {
		x, y := p.byIndex[pair[0]], p.byIndex[pair[1]]
		if x != nil && y != nil {
			memberOf[x], memberOf[y] = append(memberOf[x], len(groups)), append(memberOf[y], len(groups))
			groups = append(groups, group{ahead: 2})
		}
	}

	splits := func(d *defender) (added int) {
		p.meter.Spend(len(memberOf[d]))
		for _, g := range memberOf[d] {
			added += count(groups[g].ahead > 1) - count(groups[g].begun)
		}
		return added
	}
	for position := range p.defenders {
		rest := p.defenders[position:]
		next := slices.MinFunc(rest, func(a, b *defender) int {
			return cmp.Or(splits(a)-splits(b), toughness(&b.card)-toughness(&a.card))
		})
		copy(rest[1:], rest[:slices.Index(rest, next)])
		rest[0], next.position = next, position
		for _, g := range memberOf[next] {
			groups[g].begun = true
			groups[g].ahead--
		}
	}
}

// group is some defenders that are best swept one after another.
type group struct {
	begun bool
	ahead int
}
