package shell

import (
	"strings"

	"battlecalc/app/internal/store"
)

// upgrade turns an entry of format 1 into today's. Only GAME/work has changed.
func (s *Shell) upgrade(old store.Entry) (entries []store.Entry, err error) {
	id, key, _ := strings.Cut(old.Key, "/")
	game := s.gameIndex(id)
	if game < 0 || key != "work" {
		return []store.Entry{old}, nil
	}
	items, err := s.games[game].Upgrade(old.Data)
	for _, item := range items {
		entries = append(entries, store.Entry{Key: id + "/" + item.Key, Saved: old.Saved, Data: item.Text})
	}
	return entries, err
}

// takeOver stores what an older copy of the page has saved, and replaces nothing.
func (s *Shell) takeOver(entries []store.Entry) {
	for i, game := range s.games {
		if s.journalOf(i).TakeOver(entries) {
			s.messages.Warn("An older copy of Battlecalc has saved other work for " + game.Name +
				". Yours is unchanged, and that work is under Recent, at the foot of that game’s page.")
		}
	}
	for _, e := range entries {
		if e.Key == lastGameKey && s.store.Text(lastGameKey) == "" {
			s.store.SaveEntry(e)
		}
	}
}
