package tileplan

import (
	"slices"

	"battlecalc/combat/polytopia"
	"battlecalc/combat/polytopia/tiles"
)

const (
	freezing  = polytopia.AutoFreeze | polytopia.FreezeAtWill
	flooding  = polytopia.AutoFlood | polytopia.Drench
	reshaping = freezing | flooding | polytopia.LeaveAlgae
)

// changedBoard returns the board with all the ice, flood and algae that the attackers might make.
// If more of those could also hinder one of them, the model is no bound.
func (m *model) changedBoard() tiles.Board {
	var reshapers []*form
	swimmers := false
	for _, a := range m.attackers {
		if has(&a.Unit, reshaping) && !a.Frozen && a.Stage != tiles.Done {
			reshapers = append(reshapers, a)
		}
		swimmers = swimmers || has(&a.Unit, polytopia.Swim) || m.board.At(a.At).AtSea() && !has(&a.Unit, polytopia.Fly)
		// A ship's passenger takes no step after it lands, but may land where it kills.
		m.isBound = m.isBound && !a.Body().BoardSkills.Has(reshaping&^a.Kind.BoardSkills)
	}
	if reshapers == nil {
		return m.board
	}
	first := m.board
	defer func() { m.board = first }()
	m.board.Terrain = slices.Clone(first.Terrain)
	for range reshapers { // one's ice can take the next further
		for _, a := range reshapers {
			skills := a.Kind.BoardSkills
			for _, t := range m.tilesReshapedBy(a) {
				was := first.At(t)
				now := m.board.At(t).Under(skills)
				hinders := was.Features&^tiles.Unseen != 0 || swimmers && skills.Has(freezing)
				if now != was && hinders && !skills.Has(flooding) || skills.Has(freezing) && swimmers && m.floods() {
					m.isBound = false
				}
				m.board.Terrain[m.board.Index(t)] = now
			}
		}
	}
	return m.board
}

func (m *model) floods() bool {
	return slices.ContainsFunc(m.attackers, func(a *form) bool { return has(&a.Unit, flooding) })
}

// tilesReshapedBy lists every tile that an attacker might change.
func (m *model) tilesReshapedBy(a *form) (list []tiles.Tile) {
	stands := []tiles.Tile{a.At}
	if !has(&a.Unit, polytopia.Drench) {
		stands = append(stands, m.widestReach(a.Unit, 0)...)
	}
	for victims := m.beside(a.At); victims != 0 && a.Can(polytopia.DirectBlow); victims &= victims - 1 {
		after := a.Unit
		after.At, after.Stage = m.defenders[victims.first()].At, tiles.Attacked
		stands = append(append(stands, after.At), m.widestReach(after, 0)...)
	}
	radius := flag(has(&a.Unit, freezing))
	if has(&a.Unit, polytopia.Drench) {
		stands, radius = stands[:1], a.Kind.Range
	}
	for _, at := range stands {
		list = slices.AppendSeq(list, m.board.Within(radius, at).All())
	}
	return list
}

// widestReach returns the most that an attacker's move could reach, with only some defenders in its way.
func (m *model) widestReach(u tiles.Unit, standing mask) []tiles.Tile {
	for _, a := range m.attackers {
		if has(&a.Unit, polytopia.Swarm) && (a.At.Distance(u.At) == 1 || has(&a.Unit, polytopia.Dash)) {
			u.Haste = tiles.Swift
		}
	}
	if u.Stage == tiles.Attacked && m.from.Techs[u.Side].Has(tiles.Waterways) {
		u.Haste = tiles.Swift
	}
	u.Poisoned = u.Poisoned && m.near(u.At).healers == 0
	return slices.Collect(m.lifted(u, standing, 0, nil).Reach(0).All())
}
