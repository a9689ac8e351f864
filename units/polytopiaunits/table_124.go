package polytopiaunits

import p "battlecalc/combat/polytopia"

// table124 is game version 124, rules data v28. Attack and defence are in
// tenths. Skills that only bear on movement are left out.
var table124 = []p.Kind{
	{Name: "Warrior", Tribe: common, Code: "wa", Cost: 2, MaxHP: 10, Attack: 20, Defence: 20, Range: 1, Skills: p.Fortify | p.Promotable},
	{Name: "Rider", Tribe: common, Code: "ri", Cost: 3, MaxHP: 10, Attack: 20, Defence: 10, Range: 1, Skills: p.Fortify | p.Promotable},
	{Name: "Archer", Tribe: common, Code: "ar", Cost: 3, MaxHP: 10, Attack: 20, Defence: 10, Range: 2, Skills: p.Fortify | p.Promotable},
	{Name: "Defender", Tribe: common, Code: "de", Cost: 3, MaxHP: 15, Attack: 10, Defence: 30, Range: 1, Skills: p.Fortify | p.Promotable},
	{Name: "Swordsman", Tribe: common, Code: "sw", Cost: 5, MaxHP: 15, Attack: 30, Defence: 30, Range: 1, Skills: p.Promotable},
	{Name: "Knight", Tribe: common, Code: "kn", Cost: 8, MaxHP: 10, Attack: 35, Defence: 10, Range: 1, Skills: p.Persist | p.Fortify | p.Promotable},
	{Name: "Catapult", Tribe: common, Code: "ca", Cost: 8, MaxHP: 10, Attack: 40, Defence: 0, Range: 3, Skills: p.Stiff | p.Promotable},
	{Name: "Mind Bender", Tribe: common, Code: "mb", Cost: 5, MaxHP: 10, Attack: 0, Defence: 10, Range: 1, Skills: p.Heal | p.Convert | p.Stiff},
	{Name: "Giant", Tribe: common, Code: "gi", Cost: 10, MaxHP: 40, Attack: 50, Defence: 40, Range: 1},
	{Name: "Cloak", Tribe: common, Code: "cl", Cost: 8, MaxHP: 5, Attack: 20, Defence: 5, Range: 1, Skills: p.Infiltrate | p.Stiff},
	{Name: "Dagger", Tribe: common, Code: "da", Cost: 2, MaxHP: 10, Attack: 20, Defence: 20, Range: 1, Skills: p.Surprise},

	{Name: "Raft", Tribe: naval, Code: "rf", Cost: 0, MaxHP: 10, Attack: 0, Defence: 10, Range: 2, Skills: p.Carry | p.Stiff},
	{Name: "Scout", Tribe: naval, Code: "sc", Cost: 5, MaxHP: 10, Attack: 20, Defence: 10, Range: 2, Skills: p.Carry},
	{Name: "Rammer", Tribe: naval, Code: "rm", Cost: 5, MaxHP: 10, Attack: 30, Defence: 30, Range: 1, Skills: p.Carry},
	{Name: "Bomber", Tribe: naval, Code: "bo", Cost: 15, MaxHP: 10, Attack: 30, Defence: 20, Range: 3, Skills: p.Carry | p.Splash | p.Stiff},
	{Name: "Juggernaut", Tribe: naval, Code: "ju", Cost: 0, MaxHP: 40, Attack: 40, Defence: 40, Range: 1, Skills: p.Stiff | p.Stomp | p.Carry, OnlyCarries: "Giant"},
	{Name: "Dinghy", Tribe: naval, Cost: 0, MaxHP: 5, Attack: 20, Defence: 5, Range: 1, Skills: p.Carry | p.Infiltrate | p.Stiff, OnlyCarries: "Cloak"},
	{Name: "Pirate", Tribe: naval, Code: "pi", Cost: 0, MaxHP: 10, Attack: 20, Defence: 20, Range: 1, Skills: p.Carry | p.Surprise, OnlyCarries: "Dagger"},

	{Name: "Mermaid Warrior", Tribe: aquarion, Cost: 2, MaxHP: 10, Attack: 20, Defence: 20, Range: 1, Skills: p.Fortify | p.Promotable},
	{Name: "Mermaid Archer", Tribe: aquarion, Cost: 3, MaxHP: 10, Attack: 20, Defence: 10, Range: 2, Skills: p.Fortify | p.Promotable},
	{Name: "Mermaid Defender", Tribe: aquarion, Cost: 3, MaxHP: 15, Attack: 10, Defence: 30, Range: 1, Skills: p.Fortify | p.Promotable},
	{Name: "Mermaid Swordsman", Tribe: aquarion, Cost: 5, MaxHP: 15, Attack: 30, Defence: 30, Range: 1, Skills: p.Promotable},
	{Name: "Mermaid Cloak", Tribe: aquarion, Cost: 8, MaxHP: 5, Attack: 20, Defence: 5, Range: 1, Skills: p.Infiltrate | p.Stiff},
	{Name: "Mermaid Dagger", Tribe: aquarion, Cost: 2, MaxHP: 10, Attack: 20, Defence: 20, Range: 1, Skills: p.Surprise},
	{Name: "Siren", Tribe: aquarion, Cost: 5, MaxHP: 10, Attack: 0, Defence: 10, Range: 1, Skills: p.Heal | p.Convert | p.Stiff},
	{Name: "Amphibian", Tribe: aquarion, Code: "am", Cost: 3, MaxHP: 10, Attack: 20, Defence: 10, Range: 1, Skills: p.Promotable},
	{Name: "Tridention", Tribe: aquarion, Code: "tr", Cost: 8, MaxHP: 10, Attack: 25, Defence: 10, Range: 2, Skills: p.Persist | p.Promotable},
	{Name: "Shark", Tribe: aquarion, Code: "sk", Cost: 8, MaxHP: 10, Attack: 35, Defence: 20, Range: 1, Skills: p.Surprise | p.Promotable},
	{Name: "Puffer", Tribe: aquarion, Code: "pu", Cost: 8, MaxHP: 10, Attack: 40, Defence: 0, Range: 3, Skills: p.Stiff | p.Promotable},
	{Name: "Jelly", Tribe: aquarion, Code: "je", Cost: 8, MaxHP: 20, Attack: 20, Defence: 20, Range: 1, Skills: p.Stiff | p.Tentacles},
	{Name: "Crab", Tribe: aquarion, Code: "cr", Cost: 10, MaxHP: 40, Attack: 40, Defence: 40, Range: 1},

	{Name: "Polytaur", Tribe: elyrion, Code: "po", Cost: 3, MaxHP: 15, Attack: 30, Defence: 10, Range: 1, Skills: p.Fortify},
	{Name: "Dragon Egg", Tribe: elyrion, Code: "eg", Cost: 10, MaxHP: 10, Attack: 0, Defence: 20, Range: 1, Skills: p.Fortify | p.Stiff},
	{Name: "Baby Dragon", Tribe: elyrion, Code: "bd", Cost: 10, MaxHP: 15, Attack: 30, Defence: 30, Range: 1},
	{Name: "Fire Dragon", Tribe: elyrion, Code: "dr", Cost: 10, MaxHP: 20, Attack: 40, Defence: 30, Range: 2, Skills: p.Splash},

	{Name: "Mooni", Tribe: polaris, Code: "mo", Cost: 5, MaxHP: 10, Attack: 0, Defence: 10, Range: 1, Skills: p.FreezeArea | p.Stiff},
	{Name: "Ice Archer", Tribe: polaris, Code: "ia", Cost: 3, MaxHP: 10, Attack: 10, Defence: 10, Range: 2, Skills: p.Freeze | p.Fortify | p.Stiff | p.Promotable},
	{Name: "Battle Sled", Tribe: polaris, Code: "bs", Cost: 5, MaxHP: 15, Attack: 30, Defence: 20, Range: 1, Skills: p.Promotable},
	{Name: "Ice Fortress", Tribe: polaris, Code: "if", Cost: 15, MaxHP: 20, Attack: 40, Defence: 30, Range: 2},
	{Name: "Gaami", Tribe: polaris, Code: "ga", Cost: 10, MaxHP: 30, Attack: 40, Defence: 30, Range: 1, Skills: p.FreezeArea},

	{Name: "Hexapod", Tribe: cymanti, Code: "he", Cost: 3, MaxHP: 5, Attack: 30, Defence: 10, Range: 1, Skills: p.Promotable},
	{Name: "Kiton", Tribe: cymanti, Code: "ki", Cost: 3, MaxHP: 15, Attack: 10, Defence: 30, Range: 1, Skills: p.Poison | p.Promotable},
	{Name: "Phychi", Tribe: cymanti, Code: "ph", Cost: 3, MaxHP: 5, Attack: 7, Defence: 10, Range: 2, Skills: p.Surprise | p.DoubleAttack | p.Poison | p.Promotable},
	{Name: "Mantis", Tribe: cymanti, Code: "ma", Cost: 5, MaxHP: 15, Attack: 30, Defence: 30, Range: 1, Skills: p.Promotable},
	{Name: "Exida", Tribe: cymanti, Code: "ex", Cost: 8, MaxHP: 10, Attack: 30, Defence: 10, Range: 3, Skills: p.Poison | p.Splash | p.HarmlessSplash | p.Promotable},
	{Name: "Doomux", Tribe: cymanti, Code: "do", Cost: 10, MaxHP: 20, Attack: 35, Defence: 20, Range: 1, Skills: p.Explode},
	{Name: "Shaman", Tribe: cymanti, Code: "sh", Cost: 5, MaxHP: 10, Attack: 10, Defence: 10, Range: 1, Skills: p.Convert | p.Promotable},
	{Name: "Centipede", Tribe: cymanti, Code: "ce", Cost: 10, MaxHP: 20, Attack: 40, Defence: 30, Range: 1},
	{Name: "Segment", Tribe: cymanti, Code: "se", Cost: 2, MaxHP: 10, Attack: 20, Defence: 20, Range: 1, Skills: p.Explode | p.Stiff},
	{Name: "Raychi", Tribe: cymanti, Code: "ra", Cost: 5, MaxHP: 10, Attack: 30, Defence: 20, Range: 1, Skills: p.Promotable},
	{Name: "Boomchi", Tribe: cymanti, Code: "bm", Cost: 5, MaxHP: 10, Attack: 30, Defence: 30, Range: 0, Skills: p.Explode | p.Stiff},
	{Name: "Living Island", Tribe: cymanti, Code: "li", Cost: 20, MaxHP: 20, Attack: 40, Defence: 40, Range: 1, Skills: p.Stomp | p.Poison},
	{Name: "Moth", Tribe: cymanti, Code: "mt", Cost: 5, MaxHP: 10, Attack: 20, Defence: 1, Range: 1, Skills: p.Infiltrate | p.Poison | p.Stiff},
	{Name: "Insect Egg", Tribe: cymanti, Code: "ie", Cost: 2, MaxHP: 10, Attack: 20, Defence: 30, Range: 0, Skills: p.Stiff | p.Explode},
	{Name: "Larva", Tribe: cymanti, Code: "la", Cost: 2, MaxHP: 10, Attack: 20, Defence: 20, Range: 1, Skills: p.Surprise},

	{Name: "Nature Bunny", Tribe: nature, Code: "nb", Cost: 0, MaxHP: 20, Attack: 50, Defence: 10, Range: 1, Skills: p.Wild},
}
