package tyriansui

import (
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/link"
	"battlecalc/app/internal/say"
	"battlecalc/combat/tyrians"
	"battlecalc/units/tyriansunits"
)

var (
	leftKeys   = [...]string{"wall-left", "building-left", "loyalty-left"}
	silentKeys = [...]string{"luck", "morale", "wall", "defender"}
)

func encodeReport(s state) (v link.Values) {
	for _, which := range sides {
		if lost, ok := s.reported(which); ok {
			v.Set(armyKeys[which]+"-lost", armyText(s.world, lost, lost))
		}
	}
	for i, left := range s.report.left {
		if _, ok := s.reported(defender); ok && left.Given {
			v.Set(leftKeys[i], strconv.Itoa(left.Value))
		}
	}
	var silent say.Phrases
	for i, key := range silentKeys {
		silent.If(s.report.silent[i], key)
	}
	v.SetUnless("unstated", strings.Join(silent, ","), "")
	return v
}

func decodeReport(r *link.Reader, s *state) {
	s.report = pastedReport{}
	for _, which := range sides {
		key := armyKeys[which] + "-lost"
		if text := r.Short(key, "", listKB); r.Has(key) {
			sent, lost := s.side(which).Army, decodeArmy(r, key, text, s.world, which)
			if left := sent.Less(lost); slices.Min(left[:]) < 0 {
				r.Fail(key, "has more than were sent")
			}
			s.report.troops[which] = tyriansunits.Troops{Given: true, HasLosses: true, Sent: sent, Lost: lost}
		}
	}
	for i, most := range [...]int{wallLeft: tyrians.MaxWall, buildingLeft: topGoal, loyaltyLeft: tyrians.MaxLoyalty} {
		s.report.left[i] = tyriansunits.Stated{Given: r.Has(leftKeys[i]), Value: r.Int(leftKeys[i], 0, 0, most)}
	}
	for key := range strings.FieldsFuncSeq(r.Short("unstated", "", listKB), func(r rune) bool { return r == ',' }) {
		if i := slices.Index(silentKeys[:], key); i >= 0 {
			s.report.silent[i] = true
		} else {
			r.Fail("unstated", "can list only "+say.List(silentKeys[:]))
		}
	}
}

// decodeReportText reads a link with the key "report", as the link of the battle
// in that text with the other keys on top. A lone army takes the side that they leave open.
func decodeReportText(r *link.Reader) (s state) {
	_ = link.Read("a=", func(empty *link.Reader) { s = decode(empty) })
	decodeWorld(r, &s)
	open := tyriansunits.EitherSide
	if attacks := r.Has("a") || r.Has("train"); attacks != r.Has("d") {
		open = say.Either(attacks, defender, attacker)
	}
	paste, err := s.world.ReadPaste(r.Short("report", "", longKB), open)
	switch {
	case err != nil:
		r.Fail("report", "cannot be read: "+err.Error())
		return s
	case paste.Readings[0].Ambiguous:
		r.Fail("report", "has counts that could be read in more than one way")
	case !paste.Settled && (!r.Has("world") || paste.Readings[0].World.IsTribalWars()):
		r.Fail("report", "could be "+strings.Join(say.Each(paste.Readings, readingWords), ", or ")+
			". Give a world that it fits, or use Paste, which asks")
	}
	s.take(paste.Readings[0])
	values := slices.DeleteFunc(share(s), func(pair link.Pair) bool {
		army, isLosses := strings.CutSuffix(pair.Key, "-lost")
		return pair.Key != "world" && pair.Key != "edits" && (r.Has(pair.Key) || isLosses && r.Has(army))
	})
	for _, pair := range r.All() {
		if !slices.Contains([]string{"report", "world", "edits"}, pair.Key) {
			values = append(values, pair)
		}
	}
	if err := link.Decode(values, func(r *link.Reader) { s = decode(r) }); err != nil {
		r.Fail("report", "was read, but "+err.Error())
	}
	return s
}
