package shell

import (
	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
)

func (s *Shell) keepGuests() {
	s.journal().Do(journal.Edit, "Kept the link’s set-up.", s.journal().Adoptions()...)
	s.screen().syncAfterStep()
}

func (s *Shell) dismissGuests() {
	s.journal().Do(journal.Edit, "", s.journal().Dismissals()...)
	s.screen().syncAfterStep()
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
