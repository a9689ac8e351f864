package polytopiaunits

import (
	"slices"

	p "battlecalc/combat/polytopia"
)

// table2019 is the game after the Polaris update. Attack and defence are in tenths.
// These rules only tell ranged units (2) from the rest (1). Costs are assumed: those of
// today's units of the same name, of today's ship upgrades, and of a super unit for the Navalon.
//
// Columns: name, code, cost, max HP, attack, defence, range, skills.
var table2019 = slices.Concat(
	ofTribe(common,
		row("Warrior", "wa", 2, 10, 20, 20, 1, p.Fortify|p.Promotable),
		row("Rider", "ri", 3, 10, 20, 10, 1, p.Fortify|p.Promotable),
		row("Defender", "de", 3, 15, 10, 30, 1, p.Fortify|p.Promotable),
		row("Swordsman", "sw", 5, 15, 30, 30, 1, p.Fortify|p.Promotable),
		row("Archer", "ar", 3, 10, 20, 10, 2, p.Fortify|p.Promotable),
		row("Catapult", "ca", 8, 10, 40, 0, 2, p.Exposed|p.Promotable),
		row("Knight", "kn", 8, 15, 35, 10, 1, p.Fortify|p.Persist|p.Promotable),
		row("Giant", "gi", 10, 40, 50, 40, 1, 0),
		row("Boat", "", 0, 10, 10, 10, 2, p.Carry),
		row("Ship", "", 5, 10, 20, 20, 2, p.Carry),
		row("Battleship", "", 15, 10, 40, 30, 2, p.Carry),
		row("Mind Bender", "mb", 5, 10, 0, 10, 1, p.Heal),
	),
	ofTribe(aquarion,
		row("Amphibian", "am", 3, 10, 20, 10, 1, p.Fortify|p.Promotable),
		row("Crab", "cr", 10, 40, 40, 40, 1, 0),
		row("Tridention", "tr", 8, 15, 30, 10, 2, p.Fortify|p.Promotable),
	),
	ofTribe(elyrion,
		row("Polytaur", "po", 3, 15, 30, 10, 1, p.Fortify),
		row("Navalon", "na", 10, 30, 40, 40, 1, p.Persist),
		row("Dragon Egg", "eg", 10, 10, 0, 20, 1, p.Fortify),
		row("Baby Dragon", "bd", 10, 15, 30, 30, 1, 0),
		row("Fire Dragon", "dr", 10, 20, 40, 30, 2, p.Splash),
	),
	ofTribe(polaris,
		row("Mooni", "mo", 5, 10, 0, 20, 1, p.Stiff|p.FreezeArea),
		row("Ice Archer", "ia", 3, 10, 0, 10, 1, p.Fortify|p.Stiff|p.Freeze),
		row("Battle Sled", "bs", 5, 15, 30, 20, 1, p.Promotable),
		row("Ice Fortress", "if", 15, 20, 40, 30, 2, p.Promotable),
		row("Gaami", "ga", 10, 30, 40, 40, 1, p.FreezeArea),
	),
	ofTribe(nature,
		row("Nature Bunny", "nb", 0, 20, 0, 10, 1, p.Exposed|p.Wild),
	),
)
