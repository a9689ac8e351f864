package multi

import (
	"errors"
	"hash/crc32"
	"strconv"
	"strings"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/link"
	"battlecalc/app/internal/say"
	"battlecalc/combat/polytopia"
	"battlecalc/units/notation"
	"battlecalc/units/numeral"
)

// example is the field that Multi opens on. The planner does better on it than the typed order.
const example = "kn, wa, ar, ca vs de w, ri, ar 6"

// position counts a card as links do, from 1.
func position(index int) string { return strconv.Itoa(index + 1) }

// Position writes the field, and any question that its line asks, as link keys.
func Position(s State) (v link.Values) {
	record := s.Record()
	present.WriteRules(&v, s.Field.Rules)
	v.Set("q", record.Line)
	v.SetUnless("marks", record.Marks, "")
	v.SetUnless("near", record.Near, "")
	v.SetUnless("reach", record.Reach, "")
	v.SetUnless("ranged", record.Ranged, "")
	v.SetUnless("turn", turnWords[s.Turn], turnWords[yourTurn])
	return v
}

// Share is Position, with the plan asked for.
func Share(s State) link.Values {
	v := Position(s)
	v.SetUnless("plan", requestWords[s.Plan], "")
	return v
}

// checksum ties an activity to its position, which a link or another tab may replace.
func checksum(s State) string {
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(Position(s).String()))), 16)
}

var handKeys = [...]string{yours: "multi-a", theirs: "multi-d"}

// Activity writes what the player is in the middle of, and what the palettes remember. Both are part of the view.
func Activity(s State) (v link.Values) {
	v.SetUnless("plan", requestWords[s.Plan], "")
	if s.Typing && len(s.Typed) <= notation.MaxBytes {
		v.Set("typed", s.Typed)
	}
	if s.Selecting {
		v.Set("selected", notation.WritePlace(s.Selected))
		v.SetFlag("editing", s.Editing)
		v.SetUnless("armed", s.Armed.String(), polytopia.AttackAction.String())
	}
	if volley := s.Field.Volley; len(volley.Hit) > 0 {
		hit := say.Each(volley.Hit, position)
		v.Set("volley", volley.Kind.String())
		v.Set("volley-hp", strconv.Itoa(volley.HP))
		v.Set("volley-hit", strings.Join(hit, ","))
	}
	v.SetUnless("feedback", strings.Join(s.Feedback, "\n"), "")
	if s.Played.write(&v); len(v) > 0 {
		v.Set("on", checksum(s))
	}
	for owner, hand := range s.Hands {
		hand.Write(&v, handKeys[owner])
	}
	return v
}

// Resumed returns a position with what Activity wrote, if it wrote it on that position.
func Resumed(s State, r *link.Reader) State {
	for owner, key := range handKeys {
		s.Hands[owner] = present.ReadHand(r, key)
	}
	if on := r.Text("on", ""); on == "" || on != checksum(s) {
		r.All()
		return s
	}
	s.Played = readPlayed(r, s.Field)
	return withActivity(s, r)
}

// Decode reads what Position or Share wrote. Format 1 stored the activity among those keys.
func Decode(r *link.Reader) State {
	const marksKB = 64 // every mark on every card
	line, err := notation.Record{
		Line:   r.Text("q", example),
		Marks:  r.Short("marks", "", marksKB),
		Near:   r.Text("near", ""),
		Reach:  r.Text("reach", ""),
		Ranged: r.Text("ranged", ""),
	}.Read(present.ReadRules(r))
	if fault, found := errors.AsType[notation.RecordError](err); found {
		r.Fail(fault.Key, fault.Cause)
	}
	s := fromLine(line)
	s.Turn = Turn(r.Choice("turn", turnWords...))
	return withActivity(s, r)
}

func withActivity(s State, r *link.Reader) State {
	if request := Request(r.Choice("plan", requestWords...)); request != noPlan {
		if s.Plan = request; len(s.Unknowns) > 0 || s.Command == notation.Bulk {
			r.Fail("plan", "does not go with “?” or /b in the line")
		}
	}
	s.Typed, s.Typing = r.Short("typed", "", notation.MaxBytes>>10), r.Has("typed")
	if word := r.Text("selected", ""); word != "" {
		if s.Selected, s.Selecting = notation.ReadPlace(s.Field, strings.ToLower(word)); !s.Selecting {
			r.Fail("selected="+word, "is not a card on this field")
		}
	}
	s.Editing, s.Armed = r.Flag("editing"), readAim(r, "armed", polytopia.AttackAction)
	volley := readVolley(r)
	if actor, acting := s.actor(); acting && len(volley.Hit) > 0 {
		volley.Actor = actor
		s.Field.Volley = volley
	}
	s.Feedback = strings.FieldsFunc(r.Text("feedback", ""), func(r rune) bool { return r == '\n' })
	const mostLines = 100 // of feedback that outlasts a reload
	s.Feedback = s.Feedback[:min(len(s.Feedback), mostLines)]
	return s.withLiveSelection()
}

func readVolley(r *link.Reader) (volley polytopia.Volley) {
	const everyCardKB = 2
	volley.HP = r.Int("volley-hp", 1, 1, polytopia.MaxHP)
	if volley.Kind = readAim(r, "volley", polytopia.SplashAction); volley.Kind == polytopia.AttackAction {
		r.Fail("volley", "cannot be a direct attack")
	}
	for item := range strings.FieldsSeq(strings.ReplaceAll(r.Short("volley-hit", "", everyCardKB), ",", " ")) {
		target, err := numeral.Range{Min: 1, Max: polytopia.MaxCards}.ReadPlain(item)
		if err != nil {
			r.Fail("volley-hit="+item, err.Error())
		}
		volley.Hit = append(volley.Hit, int(target)-1)
	}
	return volley
}

// numberedAims are the kinds of action that take a target, at the numbers that the first release stored.
var numberedAims = []polytopia.ActionKind{
	polytopia.AttackAction, polytopia.SplashAction, polytopia.StompAction, polytopia.ExplodeAction,
	polytopia.TentacleAction, polytopia.FreezeAction, polytopia.HealAction,
}

// readAim reads a kind of action by its name, or by that number.
func readAim(r *link.Reader, key string, byDefault polytopia.ActionKind) polytopia.ActionKind {
	text := r.Text(key, byDefault.String())
	for number, kind := range numberedAims {
		if text == kind.String() || text == strconv.Itoa(number) {
			return kind
		}
	}
	r.Fail(key+"="+text, "is not an action that takes a target")
	return byDefault
}
