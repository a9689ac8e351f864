package tilemap

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"battlecalc/app/internal/viewport"
	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
)

// searched returns a screen whose searches have all stopped.
func searched(t *testing.T, keys string) *Screen {
	t.Helper()
	s := screenOn(stateOf(t, keys))
	s.finish()
	return s
}

func (s *Screen) finish() { s.analyst.job.RunFor(time.Hour) }

var tags = regexp.MustCompile(`(<[^>]*>|\s|\x{a0})+`)

// words returns the screen's text.
func (s *Screen) words() string { return tags.ReplaceAllString(s.View().StaticHTML(), " ") }

func (s *Screen) want(t *testing.T, reason string, parts ...string) {
	t.Helper()
	words := s.words()
	for _, part := range parts {
		if !strings.Contains(words, part) {
			t.Errorf("%s: no %q in:\n%.900s", reason, part, words)
		}
	}
}

func TestResultsAreToldForTheRightSide(t *testing.T) {
	const (
		raid    = "size=5x1&q=ri @A1 vs ca 5 @C1, kn @E1"
		reverse = "size=5x1&turn=d&q=ca 5 @C1, kn @E1 vs ri @A1"
		walled  = "size=3x1&wall=C1&d-land=C1&q=wa @B1, ar @A1 vs de @C1"
		gate    = "size=4x1&city=B1&a-land=A1-B1"
	)
	for keys, want := range map[string][]string{
		raid + "&plan=kill": {"You kill 1, lose 0: +8 stars Proven best They then kill your Rider: −3 stars.",
			"Both turns: +5 stars."},
		reverse + "&plan=kill": {"They kill 1, lose 0: −8 stars",
			"You then kill their Rider: +3 stars."},
		raid + "&plan=careful":                   {"Best found", "never proven"},
		"size=7x1&q=wa @A1 vs wa @G1&plan=kill":  {"You hold back Proven best They then kill nothing."},
		"size=2x1&q=mb @A1 vs gi @B1&plan=trade": {"You convert 1, lose 0", "They have no unit left"},

		walled + "&plan=kill&take=C1":   {"You cannot take C1", "Kill its unit instead"},
		walled + "&plan=safe&remove=C1": {"You cannot kill C1", "Their Defender keeps"},
		raid + "&plan=safe&take=C1":     {"You kill 1"},

		"size=4x1&q=wa @A1 vs wa @D1&select=A1&danger=1": {"Warrior lives on 2 of 2 tiles",
			"Here your Warrior keeps 10 HP."},
		"size=3x1&q=wa moved @A1 vs mb @B1&select=A1&danger=1": {"On A1 it can be converted"},
		"size=4x1&q=wa @A1 vs wa @D1&select=D1&danger=1":       {"Danger is for the side to move."},

		gate + "&q=de @A1 vs ri @D1&siege=B1": {"They can take B1 Their Rider ends on it.",
			"1 step of yours would hold it."},
		gate + "&q=vs ri @D1&siege=B1":        {"No steps were found that hold it."},
		gate + "&q=vs wa @D1&siege=B1":        {"They cannot take B1 No enemy can end its next turn on it."},
		gate + "&q=de @B1 vs ri @D1&siege=B1": {"They cannot take B1 Your Defender keeps 12 HP at worst."},
	} {
		searched(t, keys).want(t, keys, want...)
	}
}

func TestAPromiseSaysWhatItRestsOn(t *testing.T) {
	const duel = "q=wa @A1 vs wa @C1&plan=kill"
	for keys, want := range map[string]string{
		duel:                                   "",
		"fog=G7&" + duel:                       "Fog does not lift",
		"mountain=D1&" + duel:                  "They lack Climbing",
		"mountain=B2&" + duel:                  "Both sides lack Climbing",
		"forest=C1&" + duel:                    "They lack Archery",
		"size=3x1&water=B1&bridge=B1&" + duel:  "A bridge is entered from any side",
		"size=4x1&q=wa @A1 vs ce @D1&plan=few": "A new Segment takes",

		"size=4x1&forest=B1&q=wa @A1 vs wa @D1&select=A1&danger=1": "You lack Archery",
	} {
		words := searched(t, keys).words()
		if !strings.Contains(words, want) || strings.Contains(words, "as assumed") != (want != "") {
			t.Errorf("%s: want %q in:\n%s", keys, want, words)
		}
		if n := strings.Count(words, "only the units on the board"); n != 1 || strings.Contains(words, noStars) {
			t.Errorf("%s: the search's limits are said %d times in:\n%s", keys, n, words)
		}
	}
}

func TestAPlanIsSteppedThroughAndApplied(t *testing.T) {
	s := searched(t, "size=5x1&q=ri @A1 vs ca 5 @C1, kn @E1&plan=kill&remove=C1")
	p := &s.analyst.planner
	p.cursor = 2
	s.want(t, "the second step", "Plan: step 2 of 2 Your Rider on B1 strikes C1.")
	if at := s.position(s.State()).Units[0].At; at != tile("B1") {
		t.Errorf("before its second step the Rider is on %v", at)
	}
	if s.tap(tile("D1")); s.State().take.Made || p.cursor != 0 {
		t.Error("a tap on a later position must go back to the whole plan, and demand nothing")
	}
	const text = "Proven best for most kills, killing C1. You kill 1, lose 0: +8\u00a0stars.\n1. Your Rider on A1 moves"
	if got := p.chatText(); !strings.Contains(got, text) || !strings.Contains(got, "Their Knight on") {
		t.Errorf("the copy is:\n%s", got)
	}
	if s.playFound(p.plan.line, ""); asked(s.State()) != "play=A1-B1,B1xC1" || p.asked() {
		t.Errorf("applied, the link has %s", asked(s.State()))
	}
}

// hardFront is too large for any search to finish at once, and leaves enough alive for a hard answer.
func hardFront() string {
	var sides [2][]string
	for i := range 60 {
		at := notation.WriteTile(tiles.Tile{X: i % 15, Y: i/15 + i/30})
		sides[i/30] = append(sides[i/30], [...]string{"bd", "dr", "ar v", "sw"}[i%4]+" @"+at)
	}
	return "size=15x5&q=" + strings.Join(sides[0], ",") + " vs " + strings.Join(sides[1], ",")
}

func TestASearchIsStoppedResumedKeptAndDropped(t *testing.T) {
	s := screenOn(stateOf(t, hardFront()+"&plan=kill"))
	a, plan := &s.analyst, &s.analyst.planner.plan
	s.want(t, "at first", "Searching for a better plan", "Best found", "Their answer comes next")

	a.halt(&plan.search)
	a.halt(&a.planner.answer.search)
	s.want(t, "stopped", "(best found)", "Search on")

	spent := plan.spent
	if s.Set(stateOf(t, hardFront()+"&plan=kill")); plan.spent != spent || plan.running() {
		t.Error("the same position, read again, must keep its search")
	}
	if a.searchOn(); plan.spent <= spent || !plan.running() {
		t.Errorf("Search on went from slice %d to %d", spent, plan.spent)
	}

	next := plan.next
	s.Follow(false)
	if _, more := next(); more || a.job.Running() || a.planner.asked() {
		t.Error("the search outlives the mode")
	}
}

func TestTheViewClosesInOnAPlanUnlessThePlayerHasSetIt(t *testing.T) {
	s := searched(t, "size=20x20&q=ri @B2 vs wa @D3")
	whole := s.view
	s.use(planning)
	off := centre(tile("D3")).Minus(s.view.Centre)
	if s.view.Size.X > whole.Size.X/3 || off.Length() > s.view.Size.Y/2 {
		t.Errorf("the plan is seen through %v", s.view)
	}
	if s.use(playing); s.view != whole {
		t.Errorf("after the plan the view is %v, want %v", s.view, whole)
	}
	s.Set(stateOf(t, "size=20x20&q=ri @B2, wa @T20 vs wa @D3&plan=kill"))
	s.finish()
	s.analyst.planner.cursor = 1
	if s.frame(); s.view.Size.X > whole.Size.X/3 || !shows(s.view, []point{centre(tile("B2"))}) {
		t.Errorf("a step of a wide fight is seen through %v", s.view)
	}
	s.use(playing)
	s.look(viewport.Zoom(point{}, zoomStep))
	own := s.view
	if s.use(planning); s.view != own {
		t.Errorf("the player's view %v became %v", own, s.view)
	}
}
