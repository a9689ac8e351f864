package multi

import (
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/games/polytopiaui/present"
	"battlecalc/app/internal/link"
	"battlecalc/combat/polytopia"
	"battlecalc/units/excerpt"
	"battlecalc/units/notation"
)

// example is the field that Multi opens on. The planner does better on it than the typed order.
const example = "kn, wa, ar, ca vs de w, ri, ar 6"

var retaliationWords = []string{"", "range", "always", "never"}

// Share writes the position as link keys: a typed line, and what a line cannot hold.
func Share(s State) link.Values {
	f, line := s.Field, s.Line
	line.Field = polytopia.Field{Attackers: slices.Clone(f.Attackers), Defenders: slices.Clone(f.Defenders)}
	var marks []string
	for _, side := range bothSides {
		for i, c := range f.Cards(side) {
			marks = append(marks, writeMarks(polytopia.Place{Side: side, Index: i}, c)...)
			// The line keeps a removed card's place, and its marks remove it again.
			if plain := &line.Field.Cards(side)[i]; !c.Standing() {
				plain.HP, plain.Converted = max(1, c.HP), false
			}
		}
	}
	var neighbours, reaches []string
	for _, pair := range f.Neighbours {
		neighbours = append(neighbours, position(pair[0])+"-"+position(pair[1]))
	}
	for _, r := range f.Reaches {
		reaches = append(reaches, position(r.Attacker)+"-"+position(r.Defender)+":"+distanceWords[r.Distance-polytopia.OutOfReach])
	}

	var v link.Values
	text, _ := line.Write()
	present.WriteRules(&v, f.Rules)
	v.Set("q", text)
	v.SetUnless("marks", strings.Join(marks, ","), "")
	v.SetUnless("near", strings.Join(neighbours, ","), "")
	v.SetUnless("reach", strings.Join(reaches, ","), "")
	v.SetUnless("ranged", retaliationWords[f.RangedRetaliation], "")
	v.SetUnless("plan", requestWords[s.Plan], "")
	return v
}

// Encode writes all of the state: the position, and what the player was in the middle of.
func Encode(s State) link.Values {
	v := Share(s)
	if s.Typing && len(s.Typed) <= notation.MaxBytes {
		v.Set("typed", s.Typed)
	}
	if s.Selecting {
		v.Set("selected", placeWord(s.Selected))
		v.SetUnless("armed", s.Armed.String(), polytopia.AttackAction.String())
	}
	if volley := s.Field.Volley; len(volley.Hit) > 0 {
		hit := make([]string, len(volley.Hit))
		for i, target := range volley.Hit {
			hit[i] = position(target)
		}
		v.Set("volley", volley.Kind.String())
		v.Set("volley-hp", strconv.Itoa(volley.HP))
		v.Set("volley-hit", strings.Join(hit, ","))
	}
	v.SetUnless("feedback", strings.Join(s.Feedback, "\n"), "")
	return v
}

// Decode reads what Share or Encode wrote.
func Decode(r *link.Reader) State {
	line, err := notation.Read(present.ReadRules(r), r.Text("q", example))
	if err != nil {
		r.Fail("q", "cannot be read. "+err.Error())
	}
	s := fromLine(line)
	f := &s.Field
	eachItem(r, "marks", "a card and a mark, as in a2:done", func(item string) bool { return readMark(*f, item) })
	eachItem(r, "near", "two defenders, as in 1-2", func(item string) bool {
		a, b, ok := readPair(item, len(f.Defenders), len(f.Defenders))
		*f = f.WithNeighbours(a, b, true)
		return ok && a != b
	})
	eachItem(r, "reach", "an attacker, a defender and a distance, as in 1-2:no", func(item string) bool {
		pair, word, _ := strings.Cut(item, ":")
		a, d, ok := readPair(pair, len(f.Attackers), len(f.Defenders))
		i := slices.Index(distanceWords, word)
		*f = f.WithReach(polytopia.Reach{Attacker: a, Defender: d, Distance: polytopia.Distance(i) + polytopia.OutOfReach})
		return ok && i >= 0
	})
	f.RangedRetaliation = polytopia.Retaliation(r.Choice("ranged", retaliationWords...))
	if request := Request(r.Choice("plan", requestWords...)); request != noPlan {
		if s.Plan = request; len(s.Unknowns) > 0 || s.Command == notation.Bulk {
			r.Fail("plan", "does not go with “?” or /b in the line")
		}
	}
	return withActivity(s, r)
}

// withActivity reads the keys that only Encode writes.
func withActivity(s State, r *link.Reader) State {
	s.Typed, s.Typing = r.Lookup("typed")
	eachItem(r, "selected", "a card, as in a1", func(item string) bool {
		s.Selected, s.Selecting = readPlace(s.Field, item)
		return s.Selecting
	})
	s.Armed = readAim(r, "armed", polytopia.AttackAction)
	volley := polytopia.Volley{Actor: s.Selected.Index, HP: r.Int("volley-hp", 1, 1, polytopia.MaxHP)}
	volley.Kind = readAim(r, "volley", polytopia.SplashAction)
	if volley.Kind == polytopia.AttackAction {
		r.Fail("volley", "cannot be a direct attack")
	}
	eachItem(r, "volley-hit", "a position", func(item string) bool {
		target, ok := readPosition(item, polytopia.MaxCards)
		volley.Hit = append(volley.Hit, target)
		return ok
	})
	if _, acting := s.actor(); acting && len(volley.Hit) > 0 {
		s.Field.Volley = volley
	}
	s.Feedback = strings.FieldsFunc(r.Text("feedback", ""), func(r rune) bool { return r == '\n' })
	return s.withLiveSelection()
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

// eachItem reads a key's comma-separated items, until one is not what it should be.
func eachItem(r *link.Reader, key, should string, read func(item string) bool) {
	for item := range strings.FieldsFuncSeq(strings.ToLower(r.Text(key, "")), func(r rune) bool { return r == ',' || r == ' ' }) {
		if r.Failed() {
			return
		}
		if !read(item) {
			r.Fail(key, "has “"+excerpt.Of(item)+"”, which is not "+should+", on this field")
		}
	}
}
