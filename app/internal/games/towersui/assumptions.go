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
	verdict := say.Either(changed == 0, "These are our guesses", "You have changed "+say.Count(changed, "assumption"))
	const open = "The game’s FAQ leaves all of this open. If you know better, change it, and every result follows. " +
		"Help lists the choices that are built in."
	reset := widget.Action("refresh", "Back to our guesses", func() { s.Set(ours) }).ID("reset-assumptions")
	effects := s.controls(state.BurnLasts, state.PoisonLasts, state.AcidLasts,
		state.FrostRest, state.PullRest, state.JamImmunity, state.JamRecharge)
	const armour = "Armour takes its percentage off each shot. " +
		"Acid takes points off armour, and piercing ignores a share of the rest. Burn and poison go through armour."
	const walker = "They are the damage that one walker, who cannot die, takes on the way to the city."
	return ui.El(".cards",
		widget.Outcome(verdict,
			widget.Hint(open),
			ui.If(changed > 0, reset)),
		widget.Panel("The calculators",
			s.control(state.HoldBelowHalf), s.control(state.EscortCompounds), s.control(state.GateRoundsDown)),
		widget.Panel("The battle",
			s.control(state.BreachByHealth), s.control(state.StrongestByFull),
			s.control(state.BulwarksOnlyLead), s.control(state.Distance),
			s.controls(state.Tick, state.TimeLimit, state.Spacing, state.HealPercent)),
		widget.Panel("Effects", effects, widget.Hint(armour)),
		widget.Panel("Defence points", widget.Hint(walker), s.controls(state.WalkerSpeed, state.WalkerArmour)),
	)
}
