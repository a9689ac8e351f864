package tiles_test

import (
	"fmt"
	"testing"

	"github.com/google/go-cmp/cmp"

	. "battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
)

func TestSteps(t *testing.T) {
	for _, row := range []struct{ reason, drawing, line, play, want, after string }{
		{"dash", ". . .", "wa @A1 vs wa @C1", "A1-B1,B1xC1", "wa 5 attacked @B1 vs wa 5 @C1", ""},
		{"escape is a whole move, after a move", ". . . .", "ri @B1 vs de @D1", "B1-C1,C1xD1,C1-A1",
			"ri 2 done @A1 vs de 11 @D1", ""},
		{"a melee kill steps in", ". .", "sw @A1 vs ri @B1", "A1xB1", "sw kills1 attacked @B1 vs", ""},
		{"a ranged kill does not", ". .", "ar @A1 vs ri 1 @B1", "A1xB1", "ar kills1 attacked @A1 vs", ""},
		{"nor one onto a mountain", ". m", "sw @A1 vs ri 1 @B1&d-techs=climbing", "A1xB1",
			"sw kills1 attacked @A1 vs", ""},
		{"a Warrior stays ashore", ". w", "wa @A1 vs sc 1 @B1", "A1xB1", "wa kills1 attacked @A1 vs", ""},
		{"a Rammer lands, without a kill", "w .", "de rm 9 @A1 vs ca @B1", "A1xB1", "de 9 done @B1 vs", ""},
		{"a chain, with promotion on the way", ". . . .", "kn 4 kills2 @A1 vs ca 1 @B1, ri @C1, ca @D1",
			"A1xB1,B1:promote,B1xC1,C1xD1", "kn v again @D1 vs", ""},
		{"a double attack may switch", ". . .", "ph @A1 vs wa @B1, wa @C1", "A1xB1,A1xC1",
			"ph attacked @A1 vs wa 9 p @B1, wa 9 p @C1", ""},
		{"retaliation follows the real distance", ". . .", "ar @A1, ar @B1 vs sw @C1", "A1xC1,B1xC1",
			"ar attacked @A1, ar 3 attacked @B1 vs sw 7 @C1", ""},
		{"none against an unseen tile", "u .", "wa @A1 vs wa @B1", "A1xB1", "wa attacked @A1 vs wa 5 @B1", ""},
		{"which hides no defender", "u .", "wa @B1 vs wa @A1&turn=d", "A1xB1", "wa 5 @B1 vs wa 5 attacked @A1", ""},

		{"a wall", ". W>", "wa @A1 vs wa @B1", "A1xB1", "wa 3 attacked @A1 vs wa 8 @B1", ""},
		{"is nothing in a foreign city", ". W<", "wa @A1 vs wa @B1", "A1xB1", "wa 5 attacked @A1 vs wa 5 @B1", ""},
		{"or without fortify", ". W>", "wa @A1 vs sw @B1", "A1xB1", "wa 2 attacked @A1 vs sw 11 @B1", ""},
		{"a forest needs Archery", ". f", "wa @A1 vs wa @B1", "A1xB1", "wa 5 attacked @A1 vs wa 5 @B1", ""},
		{"with it", ". f", "wa @A1 vs wa @B1&d-techs=archery", "A1xB1", "wa 5 attacked @A1 vs wa 6 @B1", ""},
		{"Aquatism holds on a bridge", ". wb", "wa @A1 vs wa @B1&d-techs=aquatism", "A1xB1",
			"wa 5 attacked @A1 vs wa 6 @B1", ""},

		{"each boards its ship", ". wp< / . wp< / . wp< / . wp<", "gi @A1, da @A2, cl @A3, sw v 9 p @A4 vs",
			"A1-B1,A2-B2,A3-B3,A4-B4", "ju done @B1, pi done @B2, dinghy done hidden @B3, sw rf v 9 p done @B4 vs", ""},
		{"a new Juggernaut stomps", ". wp< .", "gi @A1 vs wa @C1", "A1-B1", "ju done @B1 vs wa 4 @C1", ""},
		{"so does one that lands", "w . .", "ju @A1 vs wa @C1", "A1-B1", "gi done @B1 vs wa 4 @C1", ""},
		{"a kill, and then the stomp", "w w w", "ju @A1 vs sc @B1, sc 6 @C1", "A1xB1", "ju attacked @B1 vs", ""},
		{"splash", ". . . / . . .", "dr @A1 vs wa @C1, wa @C2, wa @A2", "A1xC1",
			"dr attacked @A1 vs wa 4 @C2, wa @A2", ""},
		{"an explosion after an attack", ". . .", "do @B1 vs gi @A1, wa @C1", "B1xA1,B1:explode",
			"vs gi 31 p @A1, wa 7 p @C1", ""},

		{"a sting", ". . w", "wa @A1 vs je @C1", "A1-B1", "wa 5 moved @B1 vs je @C1", ""},
		{"from the healthiest Jelly alone", ". . w / . . w", "wa @A1 vs je 5 @C1, je @C2", "A1-B1",
			"wa 5 moved @B1 vs je 5 @C1, je @C2", ""},
		{"none from a frozen one", ". . w", "wa @A1 vs je frozen @C1", "A1-B1", "wa moved @B1 vs je frozen @C1", ""},
		{"nor on a unit that stays", ". w", "wa @A1 vs je @B1", "A1xB1", "wa attacked @A1 vs je 15 @B1", ""},
		{"a kill steps into one", ". . w", "wa 4 @A1 vs wa 1 @B1, je @C1", "A1xB1", "vs je @C1", ""},
		{"two Jellies hit at their earlier HP", "w w w", "je @A1 vs je @C1", "A1-B1",
			"je 15 moved @B1 vs je 15 @C1", ""},

		{"autofreeze", ". . w / ~ o .", "mo @A1 vs wa @C2", "A1-B1", "mo moved @B1 vs wa frozen @C2", ". . i / . i ."},
		{"the Gaami's freeze", ". w", "ga @A1 vs sc @B1", "A1:freeze", "ga done @A1 vs wa sc frozen @B1", ". i"},
		{"frost lasts through its owner's turn", ". .", "ia @A1 vs wa @B1", "A1xB1,end",
			"ia @A1 vs wa 8 frozen @B1", ""},
		{"which heals nothing", ". .", "ia @A1 vs wa @B1", "A1xB1,end,end", "ia @A1 vs wa 8 @B1", ""},
		{"autoflood", "w f", "cr @A1", "A1-B1", "cr moved @B1 vs", "w f~"},
		{"a Puffer floods", "w . f", "pu @A1", "A1xC1", "pu attacked @A1 vs", "w . f~"},
		{"Waterways", "w ~", "am @A1&a-techs=waterways", "A1-B1", "am moved swift @B1 vs", ""},
		{"lasts at sea", "~ w", "am swift @A1&a-techs=waterways", "A1-B1", "am moved swift @B1 vs", ""},
		{"but not on dry land", "~ .", "am swift @A1&a-techs=waterways", "A1-B1", "am moved @B1 vs", ""},
		{"and a Crab brings its own flood", "w .", "cr @A1&a-techs=waterways", "A1-B1", "cr moved swift @B1 vs", "w ~"},
		{"a Living Island leaves algae", "w w w", "li @A1", "A1-C1", "li moved @C1 vs", "wa w wa"},
		{"fungi", ". g / . g / . g", "wa @A1, ki @A2, bd @A3 vs", "A1-B1,A2-B2,A3-B3",
			"wa p moved @B1, ki moved @B2, bd moved @B3 vs", ""},
		{"spare all of Cymanti's", ". g", "wa @A1&a-techs=cymanti", "A1-B1", "wa moved @B1 vs", ""},
		{"swarm", ". . .", "sh @A1, wa @B1, wa @C1 vs", "A1:swarm", "sh done @A1, wa swift @B1, wa @C1 vs", ""},
		{"outlasts Waterways", ". . .", "sh @A1, am @B1 vs&a-techs=waterways", "A1:swarm,B1-C1",
			"sh done @A1, am moved swarmed @C1 vs", ""},
		{"lasts until a hit, or retaliation", ". .", "wa swift @A1 vs wa swift @B1", "A1xB1",
			"wa 5 attacked @A1 vs wa 5 @B1", ""},

		{"a Cloak hides", ". .", "cl @A1", "A1-B1", "cl done hidden @B1 vs", ""},
		{"and then may move and infiltrate, which loses it", ". . c>", "cl 1 hidden @A1 vs de @C1", "A1-B1,B1xC1",
			"vs de 12 @C1", ""},
		{"a garrison without fortify too", ". c>", "cl @A1 vs sw @B1", "A1xB1", "vs sw 11 @B1", ""},

		{"Segments follow", ". . . . .", "ce @C1, se @B1, se @A1 vs", "C1-E1",
			"ce moved @E1, se moved @C1, se moved @B1 vs", ""},
		{"unless still next to their leader", ". . / . .", "ce @B1, se @A1 vs", "B1-B2", "ce moved @B2, se @A1 vs", ""},
		{"those behind explode too", ". . . / . . .", "ce @C1, se @B1, se @A1 vs wa @A2", "B1:explode",
			"ce @C1 vs wa 5 p @A2", ""},
		{"an orphan becomes a head", ". . . .", "sw @A1 vs ce 1 @B1, se 7 @C1, se @D1", "A1xB1",
			"sw kills1 attacked @B1 vs ce 17 @C1, se @D1", ""},
		{"before the killer stomps", "w . .", "ju @A1 vs ce 1 @B1, se 5 @C1", "A1xB1", "gi done @B1 vs ce 9 @C1", ""},
		{"a kill adds a Segment", ". . .", "ce @B1, se @A1 vs ri @C1", "B1xC1",
			"ce attacked @C1, se moved @B1, se moved @A1 vs", ""},
		{"a chain is converted whole", ". . .", "mb @A1 vs se @B1, ce @C1", "A1xB1",
			"mb attacked @A1, se done @B1, ce done @C1 vs", ""},
		{"a lone Segment joins its new side's tail", ". . . . .", "mb @A1, ce @C1 vs se @B1", "A1xB1,C1-E1",
			"mb attacked @A1, ce moved @E1, se done @C1 vs", ""},

		{"conversion", ". .", "mb @A1 vs gi @B1", "A1xB1", "mb attacked @A1, gi done @B1 vs", ""},
		{"may strand a unit", ". m", "mb @A1 vs gi @B1&d-techs=climbing", "A1xB1",
			"mb attacked @A1, gi done stranded @B1 vs", ""},
		{"heal", ". . .", "wa 1 @A1, mb @B1, wa 1 p @C1 vs", "B1:heal", "wa 5 @A1, mb done @B1, wa 1 @C1 vs", ""},
		{"recovery", "<", "wa 1 @A1", "A1:recover", "wa 5 done @A1 vs", ""},
		{"ending a turn heals the idle of that side", "< > . . .",
			"wa 1 @A1, wa 1 @B1, wa 1 p @C1, wa 1 moved @D1 vs wa 1 @E1", "end",
			"wa 5 @A1, wa 3 @B1, wa 1 @C1, wa 1 @D1 vs wa 1 @E1", ""},
	} {
		start, _ := drawn(t, row.drawing, row.line)
		end, err := played(t, start, row.play)
		if got := notation.WriteUnits(end); err != nil || got != row.want {
			t.Errorf("%s: got %q, %v; want %q", row.reason, got, err, row.want)
		}
		after := start
		if row.after != "" {
			after, _ = drawn(t, row.after, "")
		}
		if diff := cmp.Diff(after.Board, end.Board); diff != "" {
			t.Errorf("%s: the board (-want +got):\n%s", row.reason, diff)
		}
	}
}

func TestOfEqualJelliesTheLeftmostStingsThenTheTopmost(t *testing.T) {
	p, _ := drawn(t, ". . w / w . w / w w w", "wa @B1 vs je @C1, je @A3, je @A2")
	_, hits, _ := p.Take(Step{Kind: Move, From: tile(t, "B1"), To: tile(t, "B2")})
	if len(hits) != 1 || p.Units[hits[0].By].At != tile(t, "A2") {
		t.Errorf("got %+v", hits)
	}
}

func ExamplePosition_Take() {
	keys := map[string]string{"size": "4x1", "forest": "B1", "q": "ri @A1 vs ca @D1"}
	p, _ := notation.ReadPosition(version124, func(key string) string { return keys[key] })

	pastTheForest := Step{Kind: Move, From: Tile{X: 0}, To: Tile{X: 2}}
	fmt.Println(p.Refusal(pastTheForest).Reason)

	p, _, _ = p.Take(Step{Kind: Move, From: Tile{X: 0}, To: Tile{X: 1}})
	fmt.Println(notation.WriteUnits(p))
	// Output:
	// forest ends move
	// ri moved @B1 vs ca @D1
}
