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

// grantTerrain gives the board all the ice, flood and algae that the attackers might make.
//
// Flood only ever helps a move. Ice can hinder a swimmer, and ice or algae can spoil a port or a bridge.
// Some of the changes might then be better than all of them, so the model is no bound.
func (m *model) grantTerrain() {
	var reshapers []*form
	var skills polytopia.BoardSkills
	afloat := false
	for _, a := range m.attackers {
		if has(&a.Unit, reshaping) && !a.Frozen && a.Stage != tiles.Done {
			reshapers, skills = append(reshapers, a), skills|a.Kind.BoardSkills
		}
		afloat = afloat || has(&a.Unit, polytopia.Swim) || m.board.At(a.At).AtSea() && !has(&a.Unit, polytopia.Fly)
		// A passenger's skills count when it lands.
		m.isBound = m.isBound && !a.Body().BoardSkills.Has(reshaping&^a.Kind.BoardSkills)
	}
	m.isBound = m.isBound && (!skills.Has(freezing) || !skills.Has(flooding))
	first := m.board
	m.board.Terrain = slices.Clone(first.Terrain)
	for range reshapers { // one's ice can take the next further
		for _, a := range reshapers {
			for _, t := range m.tilesReshapedBy(a) {
				was, now := first.At(t), m.board.At(t).Under(a.Kind.BoardSkills)
				hinders := was.Features&^tiles.Unseen != 0 || afloat && has(&a.Unit, freezing)
				m.isBound = m.isBound && (now == was || !hinders || has(&a.Unit, flooding))
				m.board.Terrain[m.board.Index(t)] = now
			}
		}
	}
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
	u.Poisoned = u.Poisoned && m.factsOf(u.At).healers == 0
	return slices.Collect(m.lifted(u, standing, 0, nil).Reach(0).All())
}
