package towersui

import (
	"strings"

	"battlecalc/app/internal/games/towersui/state"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/shell"
	"battlecalc/units/numeral"
)

func codec() shell.Codec[state.State] {
	simulator := calculator("simulator", state.SimulatorGroup, state.MapView)
	simulator.Write, simulator.Read, simulator.Summary = state.WriteSimulator, state.ReadSimulator, simulatorWords
	return shell.Codec[state.State]{
		Share: state.Share, Decode: state.Decode, Merge: state.Merge,
		Stats: &shell.Stats[state.State]{Write: state.WriteStats, Read: state.ReadStats, Summary: state.StatSummary},
		SetUps: []shell.SetUp[state.State]{
			calculator("raid", state.RaidGroup, state.RaidView),
			calculator("boss", state.BossGroup, state.BossView),
			calculator("build", state.BuildGroup, state.BuildView),
			simulator,
			calculator("assumptions", state.AssumptionsGroup, state.AssumptionsView),
		},
		View: shell.Part[state.State]{Write: state.ViewGroup.Write, Read: state.ViewGroup.Read},
	}
}

// calculator returns a set-up that is a group of fields.
func calculator(name string, g state.Group, view int64) shell.SetUp[state.State] {
	return shell.SetUp[state.State]{
		Name: name, Write: g.Write, Read: g.Read,
		Summary: func(s state.State) string { return fieldWords(s, g) },
		Show:    func(s *state.State) { *s = s.With(state.View, view) },
	}
}

// fieldWords lists the fields that differ from the example's.
func fieldWords(s state.State, g state.Group) string {
	var words []string
	for f := g.First; f <= g.Last; f++ {
		spec, value := f.Spec(), s.Values[f]
		switch {
		case value == spec.Default || spec.Label == "":
		case spec.Options != nil:
			words = append(words, spec.Label+" "+spec.Options[value].Label)
		case spec.IsSwitch():
			words = append(words, spec.Label+say.Either(value == 0, " off", ""))
		default:
			words = append(words, spec.Label+" "+numeral.Grouped(value, spec.Places))
		}
	}
	return say.Either(len(words) == 0, "as in the example", strings.Join(words, " · "))
}

func simulatorWords(s state.State) string {
	words := say.Count(len(s.Map.Towers), "tower") + " on " + say.Number(s.Map.Width) + "×" + say.Number(s.Map.Height)
	words += " against " + say.Count(len(s.Squad.Waves), "wave")
	return words + say.Either(s.Borrowed, ", with stats of its own", "")
}
