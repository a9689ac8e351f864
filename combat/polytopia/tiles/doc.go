// Package tiles plays The Battle of Polytopia on a board.
//
// A [Position] is a plain value: terrain, what each side knows, the units, and whose turn it is.
//
//  1. [Position.Reach] gives the tiles that a unit may move to. It allocates nothing.
//  2. [Position.Steps] lists the legal steps, and [Position.Refusal] says why another is not.
//  3. [Position.Take] returns the position after a step, and the hits that were dealt.
//
// Every hit goes through [polytopia.Rules.Fight], with the bonus and the distance that the tiles give.
// No function alters its arguments.
//
// What the game leaves to chance, or no source tells, is settled so:
//
//   - A new Segment takes the first free tile next to the tail, row by row.
//   - A Living Island leaves algae on the first and last tile of its move only.
//   - A bridge can be entered from every side, and fog never lifts.
//   - Nothing costs stars, no unit grows, and no city changes hands.
package tiles
