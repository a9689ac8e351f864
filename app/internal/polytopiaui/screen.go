// Package polytopiaui is The Battle of Polytopia's part of the page: the switch
// between its modes and rule sets. Each mode is a package below.
package polytopiaui

import (
	"battlecalc/app/internal/link"
	"battlecalc/app/internal/polytopiaui/history"
	"battlecalc/app/internal/polytopiaui/present"
	"battlecalc/app/internal/polytopiaui/single"
	"battlecalc/app/internal/shell"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
)

// Game returns the entry for the header's switch.
func Game() shell.Game {
	return shell.Game{ID: "polytopia", Name: "Polytopia", Help: []string{"polytopia"}, Open: open}
}

type screen struct {
	*shell.Session[single.State]
	single *single.Screen
}

func open(host *shell.Host) shell.Screen {
	s := &screen{Session: shell.NewSession(host, shell.Codec[single.State]{
		Encode: single.Encode,
		Decode: func(r *link.Reader) single.State { r.Choice("mode", "single"); return single.Decode(r) },
	})}
	s.single = &single.Screen{Host: host, History: history.Open(host.Store), State: s.State, Set: s.Set}
	return s
}

func (s *screen) View() *ui.Node {
	return ui.El(".stack", ui.El(".toolbar",
		widget.Segmented("Mode", []string{"Single", "Multi", "Charts"}, 0, func(int) {}).Class("tabs"),
		widget.Segmented("Rules", present.RulesNames, int(s.State().Rules), func(i int) {
			next, _ := s.State().Under(polytopia.Rules(i))
			s.Set(next)
		}).ID("rules")), s.single.View())
}
