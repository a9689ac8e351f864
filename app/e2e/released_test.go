//go:build !js

package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// release is what a released page wrote, and the results that it gave. Never edit one.
type release struct {
	Links   []shownSetUp // one for each view, at least
	Storage map[string]string
	Backup  string       // of that storage
	Stored  []shownSetUp // what that storage holds, in the order in which it is called up
}

type shownSetUp struct {
	Game    string
	Taps    []string // that call a stored set-up up
	Link    string   // as Share gave it
	Results []string // by testdata/results.js
}

func eachRelease(t *testing.T, test func(*testing.T, release)) {
	paths, _ := filepath.Glob("testdata/released/*.json")
	if len(paths) == 0 {
		t.Fatal("no release is on file")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			var r release
			content, err := os.ReadFile(path)
			if err != nil || json.Unmarshal(content, &r) != nil {
				t.Fatalf("it cannot be read: %v", err)
			}
			test(t, r)
		})
	}
}

// corrected has today's results for the links to which a release gave wrong ones.
var corrected = map[string][]string{
	// The Drummer's Rally was left out. With it, the Soldier deals 3 to 5 and the Drummer 3 to 6: 3 of 12 rolls kill.
	"foe?v=1&mode=multi&a1=soldier&a2=archer&a2-hp=4&a2-target=2&a3=military-drummer&attackers-full-hp=11" +
		"&d1=warrior&d2=cannon&d2-terrain=hills": {
		"On average 0.25 of 2 defenders and 0 of 3 attackers die",
		"attackersLost=0.000000", "defendersLost=0.250000", "kills=0.250000,0.000000",
	},
	// The boss does not arrive, and the 400 of food that its fall costs was left out.
	"towers?v=1&towers=40&breach=62.5&arrived=1200&fallen=350&boss=1&escort=3": {
		"The raid loses 100 Imperials", "Yes, you may attack", "−30% loot, item chance and points",
		"At most 1,500 can be taken", "attackerBounty=300", "defenderBounty=122.5", "shieldHours=16", "siege=20",
	},
	// The base defence was that of 2014. Today's is 136 more at wall 10, which saves one spear fighter.
	"tyrians?v=1&world=tribalwars&a=axe:6000,light:3000,ram:250,catapult:40&d=spear:5000,sword:2000" +
		"&wall=20&building=25&morale=80&luck=-10&night=1": {
		"Defender holds with 2,559 left", "attackerLosses=axe:6000,light:3000,ram:250,catapult:40", "building=25",
		"defenderLosses=spear:3172,sword:1269", "wall=13",
	},
}

// wantResults returns the link that Share gives today.
func (p *tab) wantResults(of shownSetUp) (link string) {
	p.t.Helper()
	p.load("testdata/results.js")
	if results, wasWrong := corrected[of.Link]; wasWrong {
		of.Results = results
	}
	if diff := cmp.Diff(of.Results, eval[[]string](p, "results()")); diff != "" {
		p.t.Errorf("%s (-released +now):\n%s", of.Link, diff)
	}
	p.wantCount(".warning", 0)
	return p.sharedFragment()
}

func TestReleasedLinksGiveTheSameResults(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		p := open(t, "")
		for _, shown := range r.Links {
			p.follow(shown.Link)
			if link := p.wantResults(shown); strings.Contains(link, "rules=current") {
				t.Errorf("Share names no version: %s", link)
			}
		}
	})
}

func TestReleasedStorageAndBackupsOpenWhole(t *testing.T) {
	eachRelease(t, func(t *testing.T, r release) {
		// A set-up is whole if Share now writes for it what it writes for the release's own link.
		var want []string
		guest := open(t, "")
		for _, shown := range r.Stored {
			guest.follow(shown.Link)
			want = append(want, guest.wantResults(shown))
		}
		for way, bring := range map[string]func(*tab){
			"storage": func(p *tab) {
				items, _ := json.Marshal(r.Storage)
				p.run("Object.assign(localStorage, " + string(items) + ")")
				p.reload()
			},
			"backup": func(p *tab) {
				p.tap("#backup")
				p.chooseBackup(r.Backup)
				p.tap("#restore-confirm")
			},
		} {
			p := openProbed(t)
			bring(p)
			p.probe()
			var got []string
			for _, shown := range r.Stored {
				p.show(view{Game: shown.Game})
				for _, selector := range shown.Taps {
					p.tap(selector)
				}
				if strings.Contains(shown.Link, "rules=current") {
					p.tap("#rules button >> Current") // the first release took the rules along to another mode
				}
				got = append(got, p.wantResults(shown))
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Errorf("from %s (-want +got):\n%s", way, diff)
			}
			p.wantText("#history", "Knight 4|15|15 - Defender 3|15|15|W")
		}
	})
}
