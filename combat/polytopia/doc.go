// Package polytopia holds the combat rules of The Battle of Polytopia, for
// today's game and for earlier ones. Each rule set is one row of [Traits].
//
// It has three layers, each built on the one before:
//
//  1. [Rules.Exchange] is the damage formula, before any skill.
//  2. [Rules.Fight] resolves one strike on one unit, with every skill, and says
//     what applied. It is pure and allocates nothing.
//  3. [Field] is a battlefield as a plain value. [Field.Actions] lists what is
//     legal, and [Field.Step] returns the field that follows.
//
// No function alters its arguments, and no rule looks at a unit's name.
package polytopia
