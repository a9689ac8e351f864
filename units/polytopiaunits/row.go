package polytopiaunits

import p "battlecalc/combat/polytopia"

// row is one line of a table.
func row(name, code string, cost, maxHP int, attack, defence p.Tenths, reach int, skills p.Skills) p.Kind {
	return p.Kind{
		Name: name, Code: code, Cost: cost,
		MaxHP: maxHP, Attack: attack, Defence: defence, Range: reach, Skills: skills,
	}
}

// carrying ties a ship to its one passenger.
func carrying(passenger string, ship p.Kind) p.Kind {
	ship.OnlyCarries = passenger
	return ship
}

func ofTribe(tribe p.Tribe, rows ...p.Kind) []p.Kind {
	for i := range rows {
		rows[i].Tribe = tribe
	}
	return rows
}

// moves is how a unit gets about a board.
type moves struct {
	movement int
	skills   p.BoardSkills
}

// moving gives each row its moves.
func moving(byName map[string]moves, rows []p.Kind) []p.Kind {
	for i, k := range rows {
		rows[i].Movement, rows[i].BoardSkills = byName[k.Name].movement, byName[k.Name].skills
		if k.Tribe == cymanti {
			rows[i].BoardSkills |= p.FungusProof
		}
	}
	return rows
}
