//go:build !js

package e2e

import (
	"net/url"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// sharedFragment returns the link that Share gives, after its "#".
func (p *tab) sharedFragment() string {
	p.t.Helper()
	_, fragment, _ := strings.Cut(p.copied("#share"), "#")
	return fragment
}

func TestShareFromDiskNamesNoFolderAndOpensAnywhere(t *testing.T) {
	p := openWithOwnField(t)
	message := p.copied("#share")
	if strings.Contains(message, "file:") || !strings.Contains(message, "Open a link") {
		t.Fatalf("Share gave %q", message)
	}

	friend, site := newTab(t), startHost(t, "/calc/").url
	friend.visit(site + "#foe")
	friend.fill("#open-link", "#polytopia?q=zz"+kb.Enter)
	friend.wantText("#open-link-error", "“zz”")
	friend.wantValue("#open-link", "#polytopia?q=zz")
	friend.look("open-link")
	friend.paste("#open-link", message)
	friend.wantCards("40 10 vs 15")
	friend.want("scrollY", "0")
	hosted := friend.copied("#share")
	if !strings.HasPrefix(hosted, site+"#polytopia?") {
		t.Fatalf("hosted, Share gave %q", hosted)
	}
	friend.back()
	friend.wantCount(".game-foe", 1)

	p.tap("#clear")
	p.paste("#line", "have a look: "+hosted)
	p.wantCards("40 10 vs 15")
	p.fill("#line", "#foe?attack=20")
	p.wantText("#line-error", "Press Enter")
	p.press(kb.Enter)
	p.wantValue("#attacker-attack", "20")
}

func TestLinksSurviveChatApps(t *testing.T) {
	const link = "polytopia?v=1&rules=124&q=wa+7,+ri,+de+d"
	p := open(t, "")
	for _, damaged := range []string{
		link + ".", link + ")", link + "!", link + ").", strings.ReplaceAll(link, "&", "&amp;"),
		link + "&fbclid=IwAR_x-1", link + "?utm_source=a&utm_medium=b", strings.ReplaceAll(link, "+", "%2B"),
		url.QueryEscape(link), "\u200e" + strings.ReplaceAll(link, ",", ",\u200b") + "\u2069",
	} {
		p.follow("foe")
		p.follow(damaged)
		if got := p.sharedFragment(); got != link {
			t.Errorf("%q opens as %q", damaged, got)
		}
	}
	p.follow(link + "&ref=chat")
	p.wantText(".warning", "“ref” is not a key")
}

func TestEveryDownloadIsOfferedAsTextToo(t *testing.T) {
	p := open(t, "#foe?mode=units")
	p.keepDownloads()
	for start, taps := range map[string][]string{
		"name,":           {"#export-shipped"},
		"{\n \"format\"":  {"#backup", "#backup-download"},
		"<!doctype html>": {"#save-copy"},
	} {
		for _, selector := range taps {
			p.tap(selector)
		}
		p.look("download")
		text := p.copied("#toast button >> Copy as text")
		if !strings.HasPrefix(text, start) || text != eval[string](p, "exported.text()") {
			t.Errorf("%s: copied %.40q", taps, text)
		}
	}
}

func TestTheAddressKeepsUpWithARunOfChanges(t *testing.T) {
	p := open(t, "#tyrians")
	// Chromium's own limit is off under automation.
	p.run(`const replace = history.replaceState.bind(history);
		window.calls = 0;
		window.limit = 200;
		history.replaceState = (...how) => { if (++calls <= limit) replace(...how) };
		window.set = count => {
			document.getElementById('d-spy').value = count;
			document.getElementById('d-spy').dispatchEvent(new Event('input'));
		};
		for (let count = 1; count <= 260; count++) {
			set(count);
			await new Promise(done => setTimeout(done));
		}`)
	p.want("location.hash.includes('spy:260,')", "true")

	p.run("limit = 0; const before = calls; set(7); while (calls === before) await new Promise(requestAnimationFrame)")
	p.run("limit = Infinity")
	p.want("location.hash.includes('spy:7,')", "true")
}
