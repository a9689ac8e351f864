package foeunits

import "battlecalc/combat/foe"

// Stats are in hundredths: 9_00 is 9.
var shipped = [...]Template{
	{
		ID: "spearfighter", Name: "Spearfighter", Trust: Wiki,
		Unit: foe.Unit{Era: "Bronze Age", Class: foe.Light, Attack: 7_00, Defence: 7_00, Range: 1,
			ClassBonus: foe.ByClass{foe.Fast: 3_00}, TerrainDefence: foe.ByTerrain{foe.Bushes: 2_00, foe.Forest: 3_00}},
		Source: "https://forgeofempires.fandom.com/wiki/Spearfighter?diff=125420&oldid=4107",
	},
	{
		ID: "slinger", Name: "Slinger", Trust: Wiki,
		Unit: foe.Unit{Era: "Bronze Age", Class: foe.Ranged, Attack: 6_00, Defence: 3_00, Range: 5,
			ClassBonus: foe.ByClass{foe.Heavy: 3_00}, TerrainAttack: foe.ByTerrain{foe.Rocks: 1_00}},
		Source: "https://forgeofempires.fandom.com/fr/wiki/Fichier:Button4.png",
	},
	{
		ID: "horseman", Name: "Horseman", Trust: Wiki,
		Unit: foe.Unit{Era: "Bronze Age", Class: foe.Fast, Attack: 8_00, Defence: 5_00, Range: 1,
			ClassBonus: foe.ByClass{foe.Ranged: 3_00}},
		Source: "https://en.wiki.forgeofempires.com/index.php?title=Horseman&oldid=4927",
	},
	{
		ID: "warrior", Name: "Warrior", Trust: Wiki,
		Unit: foe.Unit{Era: "Bronze Age", Class: foe.Heavy, Attack: 6_00, Defence: 10_00, Range: 1,
			ClassBonus: foe.ByClass{foe.Light: 3_00}, TerrainDefence: foe.ByTerrain{foe.Plains: 2_00}},
		Source: "https://forgeofempires.fandom.com/fr/wiki/Fichier:Button4.png",
	},
	{
		ID: "stone-thrower", Name: "Stone Thrower", Trust: Wiki,
		Unit: foe.Unit{Era: "Bronze Age", Class: foe.Artillery, Attack: 3_00, Defence: 2_00, Range: 12,
			ClassBonus: foe.ByClass{foe.Heavy: 3_00}, TerrainAttack: foe.ByTerrain{foe.Hills: 1_00}},
		Source: "https://forgeofempires.fandom.com/fr/wiki/Fichier:Button4.png",
	},
	{
		ID: "soldier", Name: "Soldier", Trust: Wiki,
		Unit: foe.Unit{Era: "Iron Age", Class: foe.Light, Attack: 9_00, Defence: 9_00, Range: 1,
			ClassBonus: foe.ByClass{foe.Fast: 4_00}, TerrainDefence: foe.ByTerrain{foe.Bushes: 3_00, foe.Forest: 4_00}},
		Source: "https://forgeofempires.fandom.com/fr/wiki/Fichier:Button4.png",
	},
	{
		ID: "archer", Name: "Archer", Trust: Wiki,
		Unit: foe.Unit{Era: "Iron Age", Class: foe.Ranged, Attack: 10_00, Defence: 4_00, Range: 5,
			ClassBonus: foe.ByClass{foe.Heavy: 4_00}, TerrainAttack: foe.ByTerrain{foe.Rocks: 2_00}},
		Source: "https://forgeofempires.fandom.com/fr/wiki/Fichier:Button4.png",
	},
	{
		ID: "mounted-warrior", Name: "Mounted Warrior", Trust: OldList,
		Unit: foe.Unit{Era: "Iron Age", Class: foe.Fast, Attack: 10_00, Defence: 7_00, Range: 1,
			ClassBonus: foe.ByClass{foe.Ranged: 4_00}},
		Source: "https://guidescroll.com/2013/03/forge-of-empires-military-buildings-and-units-list",
	},
	{
		ID: "legionnaire", Name: "Legionnaire", Trust: Wiki,
		Unit: foe.Unit{Era: "Iron Age", Class: foe.Heavy, Attack: 8_00, Defence: 13_00, Range: 1,
			ClassBonus: foe.ByClass{foe.Light: 4_00}, TerrainDefence: foe.ByTerrain{foe.Plains: 4_00}},
		Source: "https://forgeofempires.fandom.com/wiki/Legionnaire?diff=125412&oldid=4509",
	},
	{
		ID: "ballista", Name: "Ballista", Trust: OldList,
		Unit: foe.Unit{Era: "Iron Age", Class: foe.Artillery, Attack: 5_00, Defence: 3_00, Range: 13,
			ClassBonus: foe.ByClass{foe.Heavy: 2_00}, TerrainAttack: foe.ByTerrain{foe.Hills: 2_00}},
		Source: "https://guidescroll.com/2013/03/forge-of-empires-military-buildings-and-units-list",
	},
	{
		ID: "mercenary", Name: "Mercenary", Gaps: Gaps{ClassBonus: true, TerrainDefence: true}, Trust: Derived,
		Unit:   foe.Unit{Era: "Early Middle Ages", Class: foe.Light, Attack: 13_00, Defence: 13_00, Range: 1},
		Source: "https://forgeofempires.fandom.com/wiki/Mercenary",
	},
	{
		ID: "berserker", Name: "Berserker", Trust: Wiki,
		Unit: foe.Unit{Era: "High Middle Ages", Class: foe.Light, Attack: 20_00, Defence: 16_00, Range: 1,
			ClassBonus: foe.ByClass{foe.Fast: 6_00}, TerrainDefence: foe.ByTerrain{foe.Bushes: 4_00, foe.Forest: 6_00}},
		Source: "https://forgeofempires.fandom.com/wiki/Berserker?diff=125367&oldid=14576",
	},
	{
		ID: "crossbowman", Name: "Crossbowman", Gaps: Gaps{TerrainAttack: true}, Trust: Wiki,
		Unit: foe.Unit{Era: "High Middle Ages", Class: foe.Ranged, Attack: 20_00, Defence: 10_00, Range: 5,
			ClassBonus: foe.ByClass{foe.Heavy: 6_00}},
		Source: "https://forgeofempires.fandom.com/wiki/Crossbowman?diff=27957&oldid=24844",
	},
	{
		ID: "cannon", Name: "Cannon", OtherSkills: "Dug In", Trust: Wiki,
		Unit: foe.Unit{Era: "Late Middle Ages", Class: foe.Artillery, Attack: 13_00, Defence: 4_00, Range: 12,
			ClassBonus: foe.ByClass{foe.Heavy: 7_00}, TerrainAttack: foe.ByTerrain{foe.Hills: 4_00}},
		Source: "https://forgeofempires.fandom.com/wiki/Cannon?diff=61927&oldid=14585",
	},
	{
		ID: "exoskeleton-soldier", Name: "Exoskeleton Soldier", OtherSkills: "Blast, Close Quarters", Trust: Wiki,
		Unit: foe.Unit{Era: "Future", Class: foe.Light, Attack: 120_00, Defence: 105_00, Range: 10,
			ClassBonus: foe.ByClass{foe.Heavy: 80_00, foe.Fast: 100_00}, TerrainAttack: foe.ByTerrain{foe.House: 50_00, foe.Rubble: 30_00}, TerrainDefence: foe.ByTerrain{foe.House: 50_00, foe.Rubble: 30_00}},
		Source: "https://fr.wiki.forgeofempires.com/index.php?oldid=21567&title=Soldat_%C3%A0_exosquelette",
	},
	{
		ID: "steel-warden", Name: "Steel Warden", Gaps: Gaps{TerrainAttack: true, TerrainDefence: true}, Trust: Simulator,
		Unit: foe.Unit{Era: "Space Age Mars", Class: foe.Heavy, Attack: 400_00, Defence: 600_00, Range: 10, KeenEye: 20_00, ForceField: 2,
			ClassBonus: foe.ByClass{foe.Fast: 250_00, foe.Ranged: 250_00}},
		Source: "https://github.com/frankmorgner/foe-battle-simulator/tree/2f4c7b3/foe_battle_simulator.py",
	},
	{
		ID: "nail-storm", Name: "Nail Storm", OtherSkills: "Stealth", Gaps: Gaps{TerrainAttack: true, TerrainDefence: true}, Trust: Simulator,
		Unit: foe.Unit{Class: foe.Ranged, Attack: 650_00, Defence: 650_00, Range: 16, KeenEye: 25_00,
			ClassBonus: foe.ByClass{foe.Light: 300_00, foe.Artillery: 300_00}},
		Source: "https://github.com/frankmorgner/foe-battle-simulator/tree/2f4c7b3/foe_battle_simulator.py",
	},
	{
		ID: "energy-cannon", Name: "Energy Cannon", Gaps: Gaps{TerrainAttack: true, TerrainDefence: true}, Trust: Simulator,
		Unit: foe.Unit{Class: foe.Fast, Attack: 800_00, Defence: 900_00, Range: 8, KeenEye: 30_00,
			ClassBonus: foe.ByClass{foe.Artillery: 350_00, foe.Ranged: 350_00}},
		Source: "https://github.com/frankmorgner/foe-battle-simulator/tree/2f4c7b3/foe_battle_simulator.py",
	},
	{
		ID: "gravity-gunner", Name: "Gravity Gunner", Trust: GameData,
		Unit: foe.Unit{Era: "Space Age Space Hub", Class: foe.Ranged, Attack: 925_00, Defence: 1075_00, Range: 14, KeenEye: 45_00, Contact: true,
			ClassBonus: foe.ByClass{foe.Light: 500_00, foe.Artillery: 500_00}},
		Source: "https://github.com/jeizon/foe_analytics_project/tree/110b3e3/capture_samples/BattlefieldService/",
	},
	{
		ID: "dream-dust-blaster", Name: "Dream Dust Blaster", OtherSkills: "Power Shot", Trust: GameData,
		Unit: foe.Unit{Era: "Space Age Space Hub", Class: foe.Artillery, Attack: 1075_00, Defence: 975_00, Range: 24, KeenEye: 45_00,
			ClassBonus: foe.ByClass{foe.Heavy: 500_00, foe.Light: 500_00}, TerrainAttack: foe.ByTerrain{foe.Hills: 50_00}, TerrainDefence: foe.ByTerrain{foe.Hills: 90_00}},
		Source: "https://github.com/jeizon/foe_analytics_project/tree/110b3e3/capture_samples/BattlefieldService/",
	},
	{
		ID: "rogue", Name: "Rogue", Trust: GameData,
		Unit:   foe.Unit{Era: "No age", Class: foe.Light, Attack: 100_00, Defence: 1_00, Range: 1, Rogue: true},
		Source: "https://github.com/jeizon/foe_analytics_project/tree/110b3e3/capture_samples/BattlefieldService/",
	},
	{
		ID: "military-drummer", Name: "Military Drummer", Morale: true, OtherSkills: "Rally", Trust: Wiki,
		Unit:   foe.Unit{Era: "No age", Class: foe.Light, Attack: 10_00, Defence: 10_00, Range: 1},
		Source: "http://forgeofempires.wikia.com/wiki/Category:Special_Unit",
	},
	{
		ID: "color-guard", Name: "Color Guard", OtherSkills: "Rally", Trust: Wiki,
		Unit:   foe.Unit{Era: "No age", Class: foe.Heavy, Attack: 11_00, Defence: 11_00, Range: 1},
		Source: "http://forgeofempires.wikia.com/wiki/Category:Special_Unit",
	},
	{
		ID: "khopesh-fighter", Name: "Khopesh Fighter", OtherSkills: "Defence per Adjacent Same Unit", Gaps: Gaps{ClassBonus: true, TerrainAttack: true, TerrainDefence: true}, Trust: Forum,
		Unit:   foe.Unit{Era: "Egyptian settlement", Class: foe.Light, Attack: 100_00, Defence: 100_00, Range: 1},
		Source: "https://forum.en.forgeofempires.com/index.php?threads/a-mathematical-analysis-of-the-egyptian-settlement.39926/",
	},
	{
		ID: "champion-bronze-age", Name: "Champion", OtherSkills: "Chivalry, Call of Duty", Trust: Wiki,
		Unit: foe.Unit{Era: "Bronze Age", Class: foe.Fast, Attack: 8_00, Defence: 5_00, Range: 1,
			ClassBonus: foe.ByClass{foe.Ranged: 3_00}},
		Source: "https://forgeofempires.fandom.com/wiki/Champion",
	},
	{
		ID: "champion-iron-age", Name: "Champion", OtherSkills: "Chivalry, Call of Duty", Trust: Wiki,
		Unit: foe.Unit{Era: "Iron Age", Class: foe.Fast, Attack: 9_00, Defence: 8_00, Range: 1,
			ClassBonus: foe.ByClass{foe.Ranged: 4_00}},
		Source: "https://forgeofempires.fandom.com/wiki/Champion",
	},
	{
		ID: "champion-early-middle-ages", Name: "Champion", OtherSkills: "Chivalry, Call of Duty", Trust: Wiki,
		Unit: foe.Unit{Era: "Early Middle Ages", Class: foe.Fast, Attack: 12_00, Defence: 13_00, Range: 1,
			ClassBonus: foe.ByClass{foe.Ranged: 5_00}},
		Source: "https://forgeofempires.fandom.com/wiki/Champion",
	},
	{
		ID: "champion-high-middle-ages", Name: "Champion", OtherSkills: "Chivalry, Call of Duty", Trust: Wiki,
		Unit: foe.Unit{Era: "High Middle Ages", Class: foe.Fast, Attack: 19_00, Defence: 17_00, Range: 1,
			ClassBonus: foe.ByClass{foe.Ranged: 6_00}},
		Source: "https://forgeofempires.fandom.com/wiki/Champion",
	},
	{
		ID: "champion-late-middle-ages", Name: "Champion", OtherSkills: "Chivalry, Call of Duty", Trust: Wiki,
		Unit: foe.Unit{Era: "Late Middle Ages", Class: foe.Fast, Attack: 25_00, Defence: 25_00, Range: 1,
			ClassBonus: foe.ByClass{foe.Ranged: 7_00}},
		Source: "https://forgeofempires.fandom.com/wiki/Champion",
	},
	{
		ID: "champion-colonial-age", Name: "Champion", OtherSkills: "Chivalry, Call of Duty", Trust: Wiki,
		Unit: foe.Unit{Era: "Colonial Age", Class: foe.Fast, Attack: 28_00, Defence: 40_00, Range: 1,
			ClassBonus: foe.ByClass{foe.Ranged: 10_00}},
		Source: "https://forgeofempires.fandom.com/wiki/Champion",
	},
	{
		ID: "champion-industrial-age", Name: "Champion", OtherSkills: "Chivalry, Call of Duty", Trust: Wiki,
		Unit: foe.Unit{Era: "Industrial Age", Class: foe.Fast, Attack: 40_00, Defence: 40_00, Range: 1,
			ClassBonus: foe.ByClass{foe.Ranged: 15_00}},
		Source: "https://forgeofempires.fandom.com/wiki/Champion",
	},
	{
		ID: "champion-progressive-era", Name: "Champion", OtherSkills: "Chivalry, Call of Duty", Trust: Wiki,
		Unit: foe.Unit{Era: "Progressive Era", Class: foe.Fast, Attack: 45_00, Defence: 50_00, Range: 9,
			ClassBonus: foe.ByClass{foe.Ranged: 25_00}, TerrainDefence: foe.ByTerrain{foe.Plains: 15_00}},
		Source: "https://forgeofempires.fandom.com/wiki/Champion",
	},
	{
		ID: "champion-modern-era", Name: "Champion", OtherSkills: "Chivalry, Call of Duty", Trust: Wiki,
		Unit: foe.Unit{Era: "Modern Era", Class: foe.Fast, Attack: 60_00, Defence: 60_00, Range: 9,
			ClassBonus: foe.ByClass{foe.Light: 10_00, foe.Ranged: 30_00}, TerrainDefence: foe.ByTerrain{foe.Plains: 10_00}},
		Source: "https://forgeofempires.fandom.com/wiki/Champion",
	},
	{
		ID: "champion-postmodern-era", Name: "Champion", OtherSkills: "Chivalry, Call of Duty", Trust: Wiki,
		Unit: foe.Unit{Era: "Postmodern Era", Class: foe.Heavy, Attack: 75_00, Defence: 65_00, Range: 10,
			ClassBonus: foe.ByClass{foe.Artillery: 40_00, foe.Light: 40_00}, TerrainDefence: foe.ByTerrain{foe.Plains: 25_00}},
		Source: "https://forgeofempires.fandom.com/wiki/Champion",
	},
	{
		ID: "champion-contemporary-era", Name: "Champion", OtherSkills: "Chivalry, Call of Duty", Trust: Wiki,
		Unit: foe.Unit{Era: "Contemporary Era", Class: foe.Heavy, Attack: 105_00, Defence: 125_00, Range: 10,
			ClassBonus: foe.ByClass{foe.Fast: 35_00, foe.Ranged: 70_00}, TerrainAttack: foe.ByTerrain{foe.Plains: 30_00}},
		Source: "https://forgeofempires.fandom.com/wiki/Champion",
	},
	{
		ID: "champion-tomorrow", Name: "Champion", OtherSkills: "Chivalry, Call of Duty", Trust: Wiki,
		Unit: foe.Unit{Era: "Tomorrow", Class: foe.Heavy, Attack: 140_00, Defence: 130_00, Range: 10,
			ClassBonus: foe.ByClass{foe.Fast: 50_00, foe.Ranged: 90_00}, TerrainAttack: foe.ByTerrain{foe.Plains: 40_00}, TerrainDefence: foe.ByTerrain{foe.Plains: 50_00}},
		Source: "https://forgeofempires.fandom.com/wiki/Champion",
	},
}
