package shell

import (
	"slices"

	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/link"
)

// Link returns the keys of a link to the present state.
func (s *Session[S]) Link() link.Values { return s.codec.Share(s.state) }

// Follow shows a link's set-ups as guests, and stores nothing. A link with no keys
// shows the player's own. On an error nothing changes.
func (s *Session[S]) Follow(values link.Values) error {
	j := s.host.Journal
	switch {
	case len(values) == 0 && len(j.Guests()) == 0 && j.Text(journal.View) == j.StoredView():
		return nil
	case len(values) == 0:
		j.Do(journal.Edit, "", append(j.Dismissals(), journal.Item{Key: journal.View, Text: j.StoredView()})...)
		s.sync()
		return nil
	case slices.Equal(values, s.Link()):
		return nil
	}
	return s.showAsGuest(values)
}

// showAsGuest shows a link in place of any earlier one.
func (s *Session[S]) showAsGuest(values link.Values) error {
	var linked S
	if err := link.Decode(values, func(r *link.Reader) { linked = s.codec.Decode(r) }); err != nil {
		return err
	}
	j, own, ownTexts := s.host.Journal, s.state, s.written()
	if len(j.Guests()) > 0 {
		own = s.codec.compose(j.LoadOwn)
		ownTexts = s.codec.write(own)
	}
	next := s.codec.Merge(own, linked)
	written, writes := s.codec.write(next), j.Dismissals()
	for i, setUp := range s.codec.SetUps {
		if written.setUps[i] != ownTexts.setUps[i] {
			writes = append(writes, journal.Item{Key: journal.Guest + setUp.Name, Text: written.setUps[i]})
		}
	}
	changes := j.Write(append(writes, journal.Item{Key: journal.View, Text: written.view})...)
	if !s.host.shell.reloading { // or the undo list has this link already
		j.Record(journal.Edit, "", changes)
	}
	s.show(next, written)
	return nil
}
