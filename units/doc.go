// Package units holds each game's unit tables, a file per game or rule set.
// A balance patch is an edit to one table: the rules key on skills, never on names.
package units
