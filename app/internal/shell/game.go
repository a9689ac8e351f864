// Package shell is the frame round every game: the header, the game switch, links,
// undo, messages and help. A game plugs in as a Game whose Screen embeds a Session.
package shell

import (
	"strings"

	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/link"
	"battlecalc/app/internal/ui"
)

// Game is an entry in the header's switch.
type Game struct {
	ID    string   // in links and storage keys
	Alias string   // another ID that links may use, for a screen that is [Aliased]
	Name  string   // as players say it
	Help  []string // pages of docs/ that the build packs as its help, without ".md"
	// ShortLinks says that it never writes one of more than link.ShortKB.
	ShortLinks bool
	// Open builds the screen. It is called once, when the game is first shown.
	Open func(*Host) Screen
	// Upgrade is its Codec's, for a game that format 1 stored.
	Upgrade func(work string) ([]journal.Item, error)
}

// Aliased is a Screen that serves two games.
type Aliased interface {
	Title() string // of the one that is shown, where the header has no room for both
	FollowAlias(link.Values) error
}

// Screen is a game's part of the page. An embedded Session supplies all but View.
type Screen interface {
	View() *ui.Node
	Link() link.Values
	Follow(link.Values) error
	Undo()
	Redo()

	begin()
	leave()
	sync() (differs bool)
	syncAfterStep()
	showAsGuest(link.Values) error
	describe(journal.Recent) []recentLine
	bringBack(journal.Recent)
}

func (g Game) hasAlias(id string) bool { return g.Alias != "" && strings.EqualFold(g.Alias, id) }
