package polytopiaui

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"battlecalc/app/internal/games/polytopiaui/multi"
	"battlecalc/app/internal/games/polytopiaui/single"
	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/link"
	"battlecalc/app/internal/shell/shelltest"
	"battlecalc/app/internal/store"
	"battlecalc/combat/polytopia"
)

// version1 is storage as the first release wrote it. Every later one must open it whole.
func version1() store.Memory {
	return store.Memory{
		"battlecalc/polytopia/work": `{"version":1,"saved":1798190000000,"data":"v=1&mode=multi` +
			`&single=v%3D1%26rules%3D2019%26q%3Dkn,%2Bde%2B7%2Bw%26attacker-attack%3D4%26was-hp%3D12` +
			`&multi=v%3D1%26rules%3Dcurrent%26q%3Ddr,%2Bkn%2Bvs%2Bde%2B5,%2Bri,%2Bca%2B1%26marks%3Da1:done,a1:attacks` +
			`1,a1:target1,a2:kills2,d3:dead` +
			`%26near%3D2-3%26reach%3D2-1:no%26ranged%3Dnever%26selected%3Da1%26volley%3D1%26volley-hp%3D20%26volley-h` +
			`it%3D1%26feedback%3DHello` +
			`&charts=v%3D1%26chart%3Ddefender%26pool%3Dpolaris"}`,
		"battlecalc/polytopia/saved/Raid": `{"version":1,"saved":1798190000000,"data":"v=1&rules=current&q=wa,+de"}`,
		"battlecalc/polytopia/history": `{"version":1,"saved":1798190000000,"data":"{\"entries\":[{\"header\":\"Ol` +
			`d fight\",\"lines\":[]}],\"length\":4,\"shown\":true}"}`,
	}
}

func screenOn(backend store.Backend) *screen { return shelltest.Open(Game(), backend).(*screen) }

func TestVersion1StorageOpensWhole(t *testing.T) {
	s := screenOn(version1())
	page := s.View().StaticHTML()
	for _, part := range []string{"Old fight", "Raid", "Hello"} {
		if !strings.Contains(page, part) {
			t.Errorf("the page lacks %q", part)
		}
	}
	// The version and the kind of volley are now written by name. All else is as it was.
	st := s.State()
	view, _, _ := strings.Cut(writeView(st).String(), "&on=")
	got := []string{single.Encode(st.single).String(), multi.Position(st.multi).String(), view}
	want := []string{
		"v=1&rules=2019&q=kn,+de+7+w&attacker-attack=4&was-hp=12",
		"v=1&rules=" + polytopia.Current.Traits().Label + "&q=dr,+kn+vs+de+5,+ri,+ca+1" +
			"&marks=a1:done,a1:attacks1,a1:target1,a2:kills2,d3:dead&near=2-3&reach=2-1:no&ranged=never",
		"v=1&mode=multi&chart=defender&pool=polaris&selected=a1&volley=splash&volley-hp=20&volley-hit=1&feedback=Hello",
	}
	if diff := cmp.Diff(want, got); diff != "" || len(s.host.Warnings()) > 0 {
		t.Errorf("warnings %q; (-want +got):\n%s", s.host.Warnings(), diff)
	}
}

func TestVersion1LinksOpen(t *testing.T) {
	for query, want := range map[string]string{
		"mode=single":                                "Defender survives with 5 HP",
		"rules=current&q=wa+7,+ri,+de+d":             "Defender survives with 10 HP",
		"v=1&q=dr+vs+de,+wa&near=1-2&plan=kill":      "1 of 2 defenders down",
		"v=1&mode=single&rules=2019&q=sw,+sw+8+d":    "Defender survives with 1 HP",
		"v=1&mode=charts&q=gi,+wa&chart=attacker":    "Giant kills",
		"mode=single&defender-max=40&defender-hp=30": "Defender survives with 25 HP",
	} {
		// A link that names no version follows the newest, so only its pinned twin keeps its answer for ever.
		pinned := strings.Replace(query, "rules=current", "rules=124", 1)
		if !strings.Contains(pinned, "rules=") {
			pinned += "&rules=124"
		}
		if page := following(t, pinned); !strings.Contains(page, want) {
			t.Errorf("%q does not say %q", pinned, want)
		}
		newest := strings.Replace(pinned, "rules=124", "rules="+polytopia.Current.Traits().Label, 1)
		if following(t, query) != following(t, newest) {
			t.Errorf("%q shows something else than %q", query, newest)
		}
	}
}

// following returns the page after a link.
func following(t *testing.T, query string) string {
	t.Helper()
	s := screenOn(version1())
	values, _ := link.Parse(query)
	if err := s.Follow(values); err != nil {
		t.Fatalf("%q: %v", query, err)
	}
	return s.View().StaticHTML()
}

func TestALinkKeepsTheOtherMode(t *testing.T) {
	s := screenOn(version1())
	before := s.State().single
	if err := s.Follow(link.Values{{Key: "q", Value: "wa, wa"}}); err != nil || s.State().single != before {
		t.Errorf("error %v, Single is now %+v", err, s.State().single)
	}
}

func TestASelectionDoesNotOutliveItsField(t *testing.T) {
	backend := version1()
	s := screenOn(backend)
	backend["battlecalc2/polytopia/setup/multi"] = `{"version":2,"data":"q=wa, wa"}`
	other := screenOn(backend).State().multi
	if !s.State().multi.Selecting || other.Selecting || len(other.Feedback) > 0 {
		t.Errorf("on another field: %+v", other)
	}
}

func TestOnlyRulesThatLoseSomethingKeepTheOldSetUp(t *testing.T) {
	for query, loses := range map[string]bool{
		"q=wa, de":                         false,
		"q=wa, de p":                       true,
		"q=ar, de&reach=1-1:1":             true,
		"q=wa, ph":                         true,
		"mode=single&q=wa, de 5&was-hp=10": false,
		"mode=single&q=ar, de&distance=1":  true,
	} {
		s := screenOn(store.Memory{})
		values, _ := link.Parse("rules=124&" + query)
		if err := s.Follow(values); err != nil {
			t.Fatal(err)
		}
		s.host.Journal.Do(journal.Edit, "", s.host.Journal.Adoptions()...)
		if s.switchRules(polytopia.Rules2019); s.host.Journal.HasRecent() != loses {
			t.Errorf("%s: the recent list is %v", query, s.host.Journal.Recent())
		}
	}
}
