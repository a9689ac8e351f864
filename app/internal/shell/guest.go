package shell

import (
	"slices"

	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/link"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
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
	return s.admit(values)
}

// admit shows a link in place of any earlier one.
func (s *Session[S]) admit(values link.Values) error {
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

func (s *Shell) keepGuests() {
	s.journal().Do(journal.Edit, "Kept the link’s set-up.", s.journal().Adoptions()...)
	s.screen().showJournal()
}

func (s *Shell) dismissGuests() {
	s.journal().Do(journal.Edit, "", s.journal().Dismissals()...)
	s.screen().showJournal()
}

// noteGuests keeps the bar up once it has appeared, so that an edit moves nothing under the finger.
func (s *Shell) noteGuests() { s.guestBarUp = s.guestBarUp || len(s.journal().Guests()) > 0 }

func (s *Shell) guestBar() *ui.Node {
	bar := func(icon, title, detail string, buttons ...*ui.Node) *ui.Node {
		caption := ui.El("p", ui.Say("strong", title), ui.Text(" "), ui.Say("small", detail)).Attr("role", "status")
		return ui.El("#guest.guest", widget.Icon(icon), caption).Add(buttons...)
	}
	button := func(id, label string, onTap func()) *ui.Node {
		return widget.Button(label, ui.Once(onTap)).ID(id).Class("quiet")
	}
	if guests := s.journal().Guests(); len(guests) > 0 {
		return bar("link", "From a link", say.List(say.Each(guests, say.Capital)),
			button("guest-keep", "Keep", s.keepGuests).Label("Keep the link’s set-up"),
			button("guest-leave", "Back to mine", s.dismissGuests)).Class("linked")
	}
	if !s.guestBarUp {
		return nil
	}
	hasRecent := s.journal().HasRecent()
	return bar("home", "Your own set-up", say.Either(hasRecent, "Earlier ones are kept", ""),
		ui.If(hasRecent, button("guest-recent", "Recent", s.openRecent)),
		widget.IconButton("close", "Hide this bar", ui.Once(func() { s.guestBarUp = false })).ID("guest-hide"))
}
