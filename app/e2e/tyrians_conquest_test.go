//go:build !js

package e2e

import (
	"net/url"
	"strings"
	"testing"
)

// A battle of 2013, whose losses need the base defence of that time.
const oldReport = `The defender has won
Luck (from attacker's point of view)
5.1%
Morale: 100%
Attacker:	A
Origin:	Home (500|500) K55
Quantity:	0	0	0	0	2	53	0	0	0	0	0	0
Losses:	0	0	0	0	0	53	0	0	0	0	0	0
Defender:	---
Destination:	Farm (501|502) K55
Quantity:	100	0	0	87	0	0	0	0	0	0	0	0	0
Losses:	81	0	0	70	0	0	0	0	0	0	0	0	0
Buildings:	Barracks (Level 6)
Wall (Level 1)`

func TestTyriansFromAReportToAConquest(t *testing.T) {
	p := open(t, "#tyrians")
	p.tap("#paste")
	p.paste("#paste-text", strings.Replace(oldReport, "\t81\t", "\t810\t", 1))
	p.wantText("#paste-text-error", "on line 12, the row should hold losses")
	p.pasteLong("#paste-text", strings.Repeat("Menu\n", 300_000)+oldReport)
	p.wantText("#paste-text-error", "longer than 1 MB")
	p.pasteLong("#paste-text", strings.Repeat("Menu\n", 200_000)+oldReport)
	p.wantText("#understood", "a battle")
	p.paste("#paste-text", oldReport)
	p.wantText("#paste-world", "Tribal Wars with archers")
	p.wantText("#understood", "+5.1%")
	p.look("tyrians-report-paste")
	p.tap("#paste-use")
	p.wantText(".game-menu span", "Tribal Wars")
	p.wantCount("#view button >> Protection", 0)
	p.wantValue("#wall", "1")
	p.wantAttr("#comparison", "data-same", "false")
	p.look("tyrians-report-differs")
	p.tap("#explanations button >> Use the base defence of 2014")
	p.reload()
	p.wantAttr("#comparison", "data-same", "true")
	p.wantLosses("spy:0,light:53", "spear:81,archer:70")
	p.tap("#use-own-stats")
	p.tap("#attack-left")
	p.wantValue("#d-archer", "17")
	p.wantValue("#luck", "0")
	p.wantCount("#comparison", 0)

	p.tap("#attacker-paste")
	p.paste("#paste-text", "[unit]axe[/unit] 60 [unit]snob[/unit] 1")
	p.tap("#paste-use")
	p.wantText("#outcome .verdict", "Nobleman lives: attacker wins")
	p.wantText("#odds", "The nobleman needs luck of")
	p.look("tyrians-nobleman")
	p.tap("#plan-train")
	p.wantText("#outcome .verdict", "All 4 noblemen live: 86.7% to conquer")
	p.wantText("#worst-chance", "1.4%")
	p.look("tyrians-train")
	p.tap("#least-escorts-use")
	p.wantText("#worst-chance", "86.7%")
	p.wantText("#least-nobles", "5 noblemen")
	p.tap("#least-nobles-use")
	p.wantAttr("#outcome", "data-worst-chances", "0,0,0.013671875,0.8670196533203125,1")
	p.tap("#marches button >> Edit attack 5")
	p.fill("#march-wait", "600")
	p.fill("#march-axe", "0")
	p.wantText("dialog .march-head", "Nobleman dies")
	p.look("tyrians-march")
	p.tap("#march-done")
	p.wantText("#outcome .verdict", "1 of 5 noblemen dies: 86.7%")
	p.tap("#trains-save")
	p.tap("#restart-train")
	p.wantCount("#marches > li", 4)
	p.tap("#trains button >> Load")
	p.wantText("#marches", "600 min later")

	friend := newTab(t)
	friend.visit(suite.url + "#" + p.sharedFragment())
	friend.wantText("#outcome .verdict", "1 of 5 noblemen dies: 86.7%")
	second := p.sibling()
	second.visit(suite.url + "#tribalwars")
	second.wantCount("#marches > li", 5)
	second.choose("#world", "Tyrians")
	second.wantText("#outcome", "or how a Marshal conquers")
	second.wantCount("#train .estimate, #train-solvers .estimate", 2)
	second.look("tyrians-train-estimate")
}

func TestTribalWarsSaysFirstThatTheNoblemanDies(t *testing.T) {
	p := open(t, "#tribalwars?a=axe:6000,snob:1&d=sword:3300")
	p.wantText("#outcome .verdict", "Nobleman dies, though the attacker wins")
	p.wantCount("#outcome.decisive", 0)
	p.wantCount("#outcome .stat", 1) // no wall and no building
	p.wantText("#noble-chance", "31.7%")
	p.tap("#least-attacker-use")
	p.wantValue("#a-snob", "1")
	p.wantText("#noble-chance", "100%")

	p.follow("tribalwars?loyalty=20&train=axe:100,snob:1;axe:100,snob:1")
	p.wantText("#outcome .verdict", "Nobleman lives: 100% to conquer") // the second meets the player's own troops
	p.wantText("#outcome", "falls by attack 1")
	p.wantText("#marches > li:last-child", "It lands after the conquest")

	p.follow("tribalwars?a=spear:5&wall=20")
	p.wantText("#waves", "base defence kills every such attack")
	p.follow("tribalwars?train=" + strings.Repeat("axe:9;", 50))
	p.wantText(`[role="alert"]`, "more than 50 attacks")
	p.follow("tribalwars?train=" + strings.Repeat("axe:9;", 49))
	p.wantCount("#add-march:disabled", 1)
}

func TestTribalWarsAsksWhatARowMeans(t *testing.T) {
	p := open(t, "#tribalwars")
	p.choose("#world", "TW classic")
	p.tap("#defender-paste")
	p.paste("#paste-text", "Anzahl: 900 0 0 0 0 0 0 0 1 40")
	p.wantCount("#paste-use:disabled", 1)
	p.look("tyrians-question")
	p.tap("#paste-question button:last-child")
	p.tap("#paste-use")
	p.wantValue("#d-militia", "40")
	p.wantCount("#other-stats, #outcome .note", 0)
	p.visit(suite.url)
	p.wantValue("#d-snob", "1")
	p.tap("#undo")
	p.wantCount("#d-militia", 0)
	p.wantValue("#d-spear", "6,500")
}

func TestTribalWarsReportInALink(t *testing.T) {
	p := open(t, "#tyrians?edits=night:50&report="+url.QueryEscape(oldReport))
	p.wantValue("#a-light", "53")
	p.wantValue("#luck", "5.1")
	const nobodyBack = "-22.4% Anzahl: 0 0 0 0 0 0 1 0 0 Verluste: 0 0 0 0 0 0 1 0 0 Ziel: B (501|502)"
	p.follow("tyrians?report=" + url.QueryEscape(nobodyBack))
	p.reload()
	p.wantText("#outcome .verdict", "The defenders are unknown")
	p.wantCount("#outcome[data-defender-losses], #report", 0)
	p.look("tyrians-unknown")
	p.tap("#assume-empty")
	p.wantText("#unstated", "No wall and full morale")
}

func TestTribalWarsFoldsAwayWhatAWorldLacks(t *testing.T) {
	p := open(t, "#tribalwars?a=axe:1000,knight:1&d=spear:2000")
	p.wantCount("#research, #weapons, #farm, #attacker-bonus", 0)
	p.tap("#view button >> World")
	p.tap("#has-archers")
	p.wantAttr("#has-paladin", "aria-pressed", "true")
	p.choose("#edit-research", "3 levels")
	p.choose("#edit-weapons", "newer")
	p.fill("#edit-farm-limit", "100")
	p.look("tyrians-features")
	p.tap("#view button >> Battle")
	p.wantCount("#a-archer, #outcome .note", 0)
	p.choose("#a-axe-research", "Level 2")
	p.choose("#attacker-weapon", "Axeman")
	p.fill("#farm", "10")
	p.tap("#bonuses summary")
	p.fill("#attacker-bonus", "5")
	p.fill("#d-spear-bonus", "10")
	p.look("tyrians-upgrades")

	friend := newTab(t)
	friend.visit(suite.url + "#" + p.sharedFragment())
	friend.tap("#working summary")
	for _, factor := range []string{"bonuses ×1.05", "farm limit ×0.5", "Axeman attack ×1.75", "defence ×1.1"} {
		friend.wantText("#working", factor)
	}
}

// BenchmarkTyriansTrain times a tap that changes every attack. The usual five are the baseline.
func BenchmarkTyriansTrain(b *testing.B) {
	for name, nobles := range map[string]int{"5": 4, "50": 49} {
		b.Run(name, func(b *testing.B) {
			const clearing = "#tribalwars?d=spear:3000&wall=20&train=axe:6000,light:3000,ram:250"
			benchTap(b, open(b, clearing+strings.Repeat(";axe:100,snob:1", nobles)), "#night")
		})
	}
}
