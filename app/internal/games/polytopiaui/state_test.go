package polytopiaui

import (
	"strings"
	"testing"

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

func TestVersion1StorageOpensWhole(t *testing.T) {
	backend := version1()
	host := shelltest.NewHost("polytopia", backend)
	s := open(host)
	page := s.View().StaticHTML()
	for _, part := range []string{"Old fight", "Raid", "Hello"} {
		if !strings.Contains(page, part) {
			t.Errorf("the page lacks %q", part)
		}
	}
	// The version and the kind of volley are now written by name. All else is as it was.
	version := "rules%3D" + polytopia.Current.Traits().Label
	named := strings.NewReplacer("rules%3Dcurrent", version, "volley%3D1%", "volley%3Dsplash%")
	want := named.Replace(backend["battlecalc/polytopia/work"])
	if again := encode(s.State()).String(); !strings.Contains(want, `"`+again+`"`) || len(host.Warnings()) > 0 {
		t.Errorf("warnings %q; it is written again as %s", host.Warnings(), again)
	}
}

func TestVersion1LinksOpen(t *testing.T) {
	for query, want := range map[string]string{
		"":                                      "Defender survives with 5 HP",
		"rules=current&q=wa+7,+ri,+de+d":        "Defender survives with 10 HP",
		"v=1&q=dr+vs+de,+wa&near=1-2&plan=kill": "1 of 2 defenders down",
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
	s := open(shelltest.NewHost("polytopia", version1()))
	values, _ := link.Parse(query)
	if err := s.Follow(values); err != nil {
		t.Fatalf("%q: %v", query, err)
	}
	return s.View().StaticHTML()
}

func TestALinkKeepsTheOtherMode(t *testing.T) {
	s := open(shelltest.NewHost("polytopia", version1()))
	before := s.State().single
	if err := s.Follow(link.Values{{Key: "q", Value: "wa, wa"}}); err != nil || s.State().single != before {
		t.Errorf("error %v, Single is now %+v", err, s.State().single)
	}
}
