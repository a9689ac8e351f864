// Package towers holds the rules of Battles & Defence, a tower-defence game
// in which players raid each other's cities.
//
// The game's FAQ gives its economy in figures, so the calculators are exact:
// [Raid.Settle] and its neighbours for an attack, [BossEra] and its neighbours
// for the boss, and [CompareUpgrade] and its neighbours for building.
//
// It describes the battle only in words and gives no stats, so [Simulate] takes
// every stat from the caller, and every open question from [Assumptions]. A
// battle runs in integers and fixed ticks: one [Setup] always has one [Result].
// Each tick, in order:
//
//  1. Units whose time has come enter the path.
//  2. Jammers jam, and the boss throws and spreads its aura.
//  3. Slowers slow, freeze and dose whatever is in range.
//  4. Shooters and splash towers fire, in the order in which they were placed.
//  5. Burn and poison bite.
//  6. Units move, and breakers work.
package towers
