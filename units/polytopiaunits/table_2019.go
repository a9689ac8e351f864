package polytopiaunits

import p "battlecalc/combat/polytopia"

// table2019 is the game after the Polaris update. Attack and defence are in tenths.
// These rules only tell ranged units (2) from the rest (1). Costs are assumed: those of
// today's units of the same name, of today's ship upgrades, and of a super unit for the Navalon.
var table2019 = []p.Kind{
	{Name: "Warrior", Tribe: common, Code: "wa", Cost: 2, MaxHP: 10, Attack: 20, Defence: 20, Range: 1, Skills: p.Fortify | p.Promotable},
	{Name: "Rider", Tribe: common, Code: "ri", Cost: 3, MaxHP: 10, Attack: 20, Defence: 10, Range: 1, Skills: p.Fortify | p.Promotable},
	{Name: "Defender", Tribe: common, Code: "de", Cost: 3, MaxHP: 15, Attack: 10, Defence: 30, Range: 1, Skills: p.Fortify | p.Promotable},
	{Name: "Swordsman", Tribe: common, Code: "sw", Cost: 5, MaxHP: 15, Attack: 30, Defence: 30, Range: 1, Skills: p.Fortify | p.Promotable},
	{Name: "Archer", Tribe: common, Code: "ar", Cost: 3, MaxHP: 10, Attack: 20, Defence: 10, Range: 2, Skills: p.Fortify | p.Promotable},
	{Name: "Catapult", Tribe: common, Code: "ca", Cost: 8, MaxHP: 10, Attack: 40, Defence: 0, Range: 2, Skills: p.Exposed | p.Promotable},
	{Name: "Knight", Tribe: common, Code: "kn", Cost: 8, MaxHP: 15, Attack: 35, Defence: 10, Range: 1, Skills: p.Fortify | p.Persist | p.Promotable},
	{Name: "Giant", Tribe: common, Code: "gi", Cost: 10, MaxHP: 40, Attack: 50, Defence: 40, Range: 1},
	{Name: "Boat", Tribe: common, Cost: 0, MaxHP: 10, Attack: 10, Defence: 10, Range: 2, Skills: p.Carry},
	{Name: "Ship", Tribe: common, Cost: 5, MaxHP: 10, Attack: 20, Defence: 20, Range: 2, Skills: p.Carry},
	{Name: "Battleship", Tribe: common, Cost: 15, MaxHP: 10, Attack: 40, Defence: 30, Range: 2, Skills: p.Carry},
	{Name: "Mind Bender", Tribe: common, Code: "mb", Cost: 5, MaxHP: 10, Attack: 0, Defence: 10, Range: 1, Skills: p.Heal},

	{Name: "Amphibian", Tribe: aquarion, Code: "am", Cost: 3, MaxHP: 10, Attack: 20, Defence: 10, Range: 1, Skills: p.Fortify | p.Promotable},
	{Name: "Crab", Tribe: aquarion, Code: "cr", Cost: 10, MaxHP: 40, Attack: 40, Defence: 40, Range: 1},
	{Name: "Tridention", Tribe: aquarion, Code: "tr", Cost: 8, MaxHP: 15, Attack: 30, Defence: 10, Range: 2, Skills: p.Fortify | p.Promotable},

	{Name: "Polytaur", Tribe: elyrion, Code: "po", Cost: 3, MaxHP: 15, Attack: 30, Defence: 10, Range: 1, Skills: p.Fortify},
	{Name: "Navalon", Tribe: elyrion, Code: "na", Cost: 10, MaxHP: 30, Attack: 40, Defence: 40, Range: 1, Skills: p.Persist},
	{Name: "Dragon Egg", Tribe: elyrion, Code: "eg", Cost: 10, MaxHP: 10, Attack: 0, Defence: 20, Range: 1, Skills: p.Fortify},
	{Name: "Baby Dragon", Tribe: elyrion, Code: "bd", Cost: 10, MaxHP: 15, Attack: 30, Defence: 30, Range: 1},
	{Name: "Fire Dragon", Tribe: elyrion, Code: "dr", Cost: 10, MaxHP: 20, Attack: 40, Defence: 30, Range: 2, Skills: p.Splash},

	{Name: "Mooni", Tribe: polaris, Code: "mo", Cost: 5, MaxHP: 10, Attack: 0, Defence: 20, Range: 1, Skills: p.Stiff | p.FreezeArea},
	{Name: "Ice Archer", Tribe: polaris, Code: "ia", Cost: 3, MaxHP: 10, Attack: 0, Defence: 10, Range: 1, Skills: p.Fortify | p.Stiff | p.Freeze},
	{Name: "Battle Sled", Tribe: polaris, Code: "bs", Cost: 5, MaxHP: 15, Attack: 30, Defence: 20, Range: 1, Skills: p.Promotable},
	{Name: "Ice Fortress", Tribe: polaris, Code: "if", Cost: 15, MaxHP: 20, Attack: 40, Defence: 30, Range: 2, Skills: p.Promotable},
	{Name: "Gaami", Tribe: polaris, Code: "ga", Cost: 10, MaxHP: 30, Attack: 40, Defence: 40, Range: 1, Skills: p.FreezeArea},

	{Name: "Nature Bunny", Tribe: nature, Code: "nb", Cost: 0, MaxHP: 20, Attack: 0, Defence: 10, Range: 1, Skills: p.Exposed | p.Wild},
}
