package tyriansui

import (
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/link"
	"battlecalc/app/internal/say"
	"battlecalc/combat/tyrians"
	"battlecalc/units/numeral"
	"battlecalc/units/tyriansunits"
)

func encodeTrain(s state) link.Values {
	v := encodeMarches(s.world, s.train.Marches)
	v.SetNumber("loyalty", int64(s.train.Loyalty), tyrians.MaxLoyalty, 0)
	v.SetNumber("chance-goal", int64(s.chanceGoal), usualChanceGoal, 1)
	return v
}

func encodeMarches(w tyriansunits.World, marches []tyrians.March) (v link.Values) {
	if marches == nil {
		return nil
	}
	armies := say.Each(marches, func(march tyrians.March) string { return armyText(w, march.Army, march.Army) })
	v.Set("train", strings.Join(armies, ";"))
	if slices.ContainsFunc(marches, func(march tyrians.March) bool { return march.Wait > 0 }) {
		waits := say.Each(marches, func(march tyrians.March) string { return strconv.Itoa(march.Wait) })
		v.Set("waits", strings.Join(waits, ";"))
	}
	return v
}

func decodeTrain(r *link.Reader, s *state) {
	s.train.Marches = decodeMarches(r, s.world)
	s.train.Loyalty = r.Int("loyalty", tyrians.MaxLoyalty, 1, tyrians.MaxLoyalty)
	s.chanceGoal = tyrians.Permille(r.Number("chance-goal", usualChanceGoal, chanceRange))
}

func decodeMarches(r *link.Reader, w tyriansunits.World) (marches []tyrians.March) {
	if text, given := r.Short("train", "", trainKB), r.Has("train"); strings.Count(text, ";") >= tyrians.MaxTrain {
		r.Fail("train", "has more than "+say.Count(tyrians.MaxTrain, "attack"))
	} else if given {
		for i, army := range strings.Split(text, ";") {
			key := "train, attack " + strconv.Itoa(i+1)
			marches = append(marches, tyrians.March{Army: decodeArmy(r, key, army, w, attacker)})
		}
	}
	if text := r.Short("waits", "", listKB); text != "" {
		waits := strings.Split(text, ";")
		if len(waits) != len(marches) {
			r.Fail("waits", "must have a number for each attack of the train, with semicolons between them")
			return marches
		}
		for i, wait := range waits {
			minutes, err := numeral.Range{Max: tyrians.MaxWait}.ReadPlain(wait)
			if marches[i].Wait = int(minutes); err != nil {
				r.Fail("waits, attack "+strconv.Itoa(i+1), err.Error())
			}
		}
	}
	return marches
}
