package single

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/games/polytopiaui/history"
	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/shell"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
)

// Screen is Single mode.
type Screen struct {
	Host    *shell.Host
	History *history.History
	State   func() State
	Set     func(State)

	picking [2]bool // whose palette is open
	taps    widget.Taps
	typed   lengthCommand
}

// View returns the screen.
func (s *Screen) View() *ui.Node {
	swap := func() { s.Set(s.State().Swapped()) }
	return ui.El(".single",
		ui.El(".stack",
			inBrief(s.State().Shown()),
			ui.El(".sides", s.side(polytopia.Attackers), s.side(polytopia.Defenders)),
			ui.El(".row.nowrap",
				widget.IconButton("swap", "Swap sides", swap).ID("swap").Class("outlined"),
				widget.Button("Calculate!", s.calculate).ID("calculate").Class("primary wide"),
				s.History.Button())),
		ui.El(".stack", s.History.OnTripleTap(outcome(s.State())), s.History.View()),
		s.palette(polytopia.Attackers), s.palette(polytopia.Defenders),
	).ClassIf(s.Host.Short(), "short")
}

func (s *Screen) calculate() {
	if s.command().armed {
		s.runCommand()
		return
	}
	widget.UnlessInvalid(s.fight)()
}

func (s *Screen) fight() {
	next := s.State().Calculated()
	hit := next.Shown()
	if hit.Result.Refusal != polytopia.NotRefused || next == s.State() { // as after a kill: it has been made already
		return
	}
	entry := history.NewEntry(next.Rules, hit)
	if splash := splashLine(next.Rules, hit); splash != "" {
		entry.Lines = append([]string{entry.Lines[0], splash}, entry.Lines[1:]...)
	}
	s.Set(next)
	s.History.Add(entry)
}

func (s *Screen) form(side polytopia.Side) present.Form {
	state := s.State()
	return present.Form{ID: strings.ToLower(present.SideName(side)), Rules: state.Rules, Unit: state.Units[side],
		OnChange: func(u polytopia.Unit) { s.Set(s.State().With(side, u)) }}
}

func (s *Screen) palette(side polytopia.Side) *ui.Node {
	if !s.picking[side] {
		return nil
	}
	return s.form(side).PaletteSheet(func() { s.picking[side] = false })
}

func (s *Screen) side(side polytopia.Side) *ui.Node {
	form, name := s.form(side), present.SideName(side)
	pick := func() { s.picking[side] = true }
	return widget.Panel(name,
		ui.El(".template", form.Picker(side, "", pick), form.Rank()),
		ui.El(".numbers", s.hpField(side, form),
			ui.If(!s.Host.Short(), s.statField(side, form)), ui.If(!s.Host.Short(), s.maxField(side, form))),
		s.marks(side, form),
	).Class("side " + present.SideClass(side))
}

func (s *Screen) hpField(side polytopia.Side, form present.Form) *ui.Node {
	refill := func() { form.Edit(func(u *polytopia.Unit) { u.HP = u.MaxHP }) }
	field := form.HP()
	field.Name, field.OnEnter = present.SideName(side)+" current HP", s.calculate
	field.Beside = widget.IconButton("refresh", "Refill the "+form.ID+"’s HP", refill).ID(form.ID + "-refill")
	field.OnLabelTap = func() {
		if s.taps.Reached(form.ID, 2) {
			refill()
		}
	}
	field.Command = say.Either[widget.Command](side == polytopia.Attackers, commandStart{s}, commandLength{s})
	if s.Host.Short() {
		field.Suffix = "(" + present.SideStat(form.Unit, side) + ")"
		field.Reminder = "/" + strconv.Itoa(form.Unit.MaxHP)
	}
	return field.View()
}

func (s *Screen) statField(side polytopia.Side, form present.Form) *ui.Node {
	label, stat := "Attack", func(u *polytopia.Unit) *polytopia.Tenths { return &u.Attack }
	if side == polytopia.Defenders {
		label, stat = "Defence", func(u *polytopia.Unit) *polytopia.Tenths { return &u.Defence }
	}
	return widget.NumberField{
		ID: form.ID + "-stat", Label: label, Value: int64(*stat(&form.Unit)), Range: statRange, OnEnter: s.calculate,
		OnChange: func(value int64) { form.Edit(func(u *polytopia.Unit) { *stat(u) = polytopia.Tenths(value) }) },
	}.View()
}

func (s *Screen) maxField(side polytopia.Side, form present.Form) *ui.Node {
	return widget.NumberField{
		ID: form.ID + "-max", Label: "Max HP", Name: present.SideName(side) + " max HP",
		Value: int64(form.Unit.MaxHP), Range: present.HPRange, OnEnter: s.calculate,
		OnChange: func(value int64) { form.Edit(func(u *polytopia.Unit) { u.MaxHP = int(value) }) },
		Check: func(value int64) error {
			if int(value) < form.Unit.HP {
				return errors.New("is below current HP (" + strconv.Itoa(form.Unit.HP) + ")")
			}
			return nil
		},
	}.View()
}

// marks shows what bears on this fight, and whatever else is set, so that nothing counts unseen.
func (s *Screen) marks(side polytopia.Side, form present.Form) *ui.Node {
	u, state := form.Unit, s.State()
	isHit := side == polytopia.Defenders || state.Units[polytopia.Defenders].Has(polytopia.Tentacles)
	hasConditions := state.Rules.Traits().Poison // frost alone is not worth a row of switches
	marks := ui.El(".marks",
		ui.If(isHit || u.Bonus == polytopia.DefenceBonus, form.Bonus(polytopia.DefenceBonus)),
		ui.If(isHit || u.Bonus == polytopia.Wall, form.Bonus(polytopia.Wall)),
		ui.If(side == polytopia.Defenders || u.Poisoned, form.Poisoned()),
		ui.If(side == polytopia.Defenders && hasConditions || u.Frozen, form.Frozen()),
		form.Boosted())
	if side == polytopia.Attackers {
		marks.Add(s.blowChoice(state), s.distanceChoice(state), s.retaliationChoice(state))
	}
	return marks
}

func (s *Screen) blowChoice(state State) *ui.Node {
	var blows []polytopia.Blow
	var names []string
	for blow := range polytopia.TentacleBlow + 1 {
		// A splash is shown beside the main result, so it is a choice only where a link asked for it.
		if state.Units[polytopia.Attackers].Can(blow) && (blow != polytopia.SplashBlow || state.Strike.Blow == blow) {
			blows, names = append(blows, blow), append(names, present.BlowName(blow))
		}
	}
	return ui.If(len(blows) > 1, widget.Dropdown(names, slices.Index(blows, state.Strike.Blow), func(i int) {
		state.Strike.Blow = blows[i]
		s.Set(s.State().WithStrike(state.Strike))
	}).ID("blow").Label("Strike"))
}

func (s *Screen) distanceChoice(state State) *ui.Node {
	distances, names := present.Distances(state.Units[polytopia.Attackers])
	picked := max(0, slices.Index(distances, state.Strike.Distance))
	return ui.If(state.Rules.Traits().Range, widget.Dropdown(names, picked, func(i int) {
		state.Strike.Distance = distances[i]
		s.Set(s.State().WithStrike(state.Strike))
	}).ID("distance").Label("Distance"))
}

func (s *Screen) retaliationChoice(state State) *ui.Node {
	settings := []polytopia.Retaliation{
		polytopia.DefaultRetaliation, polytopia.Never, polytopia.Always, polytopia.DefaultRetaliation,
	}
	const inFog = 3
	picked := max(0, slices.Index(settings, state.Strike.Retaliation))
	if picked == 0 && state.Strike.FromFog {
		picked = inFog
	}
	names := []string{"Usual retaliation", "No retaliation", "Force retaliation", "Hidden in fog"}
	return widget.Dropdown(names, picked, func(i int) {
		state.Strike.Retaliation, state.Strike.FromFog = settings[i], i == inFog
		s.Set(s.State().WithStrike(state.Strike))
	}).ID("retaliation").Label("Retaliation")
}
