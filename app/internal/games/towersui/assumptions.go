package towersui

import (
	"battlecalc/app/internal/games/towersui/state"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
)

func (s *screen) assumptionsView() *ui.Node {
	ours, changed := s.State(), 0
	for f := state.HoldBelowHalf; f <= state.WalkerArmour; f++ {
		if ours.Values[f] != f.Spec().Default {
			ours, changed = ours.With(f, f.Spec().Default), changed+1
		}
	}
	return ui.El(".cards",
		widget.Outcome(say.Either(changed == 0, "These are our guesses", "You have changed "+say.Count(changed, "assumption")),
			widget.Hint("The game’s FAQ leaves all of this open. If you know better, change it, and every result follows. Help lists the choices that are built in."),
			ui.If(changed > 0, widget.Action("refresh", "Back to our guesses", func() { s.Set(ours) }).ID("reset-assumptions"))),
		widget.Panel("The calculators", s.control(state.HoldBelowHalf), s.control(state.EscortCompounds), s.control(state.GateRoundsDown)),
		widget.Panel("The battle", s.control(state.BreachByHealth), s.control(state.StrongestByFull), s.control(state.BulwarksOnlyLead), s.control(state.Distance),
			s.controls(state.Tick, state.TimeLimit, state.Spacing, state.HealPercent)),
		widget.Panel("Effects", s.controls(state.BurnLasts, state.PoisonLasts, state.AcidLasts, state.FrostRest, state.PullRest, state.JamImmunity, state.JamRecharge),
			widget.Hint("Armour takes its percentage off each shot. Acid takes points off armour, and piercing ignores a share of the rest. Burn and poison go through armour.")),
		widget.Panel("Defence points", widget.Hint("They are the damage that one walker, who cannot die, takes on the way to the city."), s.controls(state.WalkerSpeed, state.WalkerArmour)),
	)
}
