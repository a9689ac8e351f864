// Package tileplan plans a whole turn of The Battle of Polytopia on a board.
//
//   - [Search] finds who moves where and strikes whom, and in what order.
//   - [Answer] is the other side's best reply.
//   - [Danger] says what the enemy's turn can do to a unit, on each tile that it can reach.
//   - [Besiege] says whether the enemy can take a tile, and what would stop it.
//
// Each is a sequence that yields its result so far after each slice of work, so a caller
// stops it by leaving the loop. Work is counted, so the results are the same on every device.
//
// The search is a branch and bound over a relaxation, in which friends may share a tile.
// A relaxed plan counts only once it has real tiles, and has been played through package tiles.
// It knows only the units on the board, and spends no stars. docs/map-planner.md has the method and an example.
package tileplan
