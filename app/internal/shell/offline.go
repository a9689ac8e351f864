package shell

import (
	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
)

// updateOffer is how far the offer of a new version has come.
type updateOffer int

const (
	noUpdate updateOffer = iota
	updateOffered
	updatePutOff
)

// updateView floats over the header, so that nothing moves or lands under a thumb in mid-fight.
func (s *Shell) updateView() *ui.Node {
	region := ui.El("#update-offer.toasts").Attr("role", "status")
	if s.update == updateOffered {
		region.Add(ui.El(".toast",
			ui.Say("span", "New version ready"),
			widget.Button("Update", browser.Reload),
			widget.Button("Later", func() { s.update = updatePutOff })))
	}
	return region
}

// updateButton is where an update that was put off waits.
func (s *Shell) updateButton() *ui.Node {
	return ui.If(s.update == updatePutOff, widget.Action("refresh", "Update", browser.Reload).ID("update"))
}

func (s *Shell) saveCopyButton() *ui.Node {
	return widget.Action("download", "Save offline copy", s.saveCopy).ID("save-copy")
}

func (s *Shell) saveCopy() { s.messages.Download("battlecalc.html", "text/html", browser.CleanCopy()) }
