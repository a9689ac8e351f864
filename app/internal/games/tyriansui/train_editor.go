package tyriansui

import (
	"slices"
	"strings"

	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/tyrians"
)

func (s *screen) marchList(st state, c *conquest) *ui.Node {
	marches, list := st.marches(), ui.El("ol#marches.marches")
	full := len(marches) == tyrians.MaxTrain
	insert := func(at int, march tyrians.March) {
		s.Change(func(st *state) {
			later := st.marches()[at:]
			st.train.Marches = append(append(st.ownMarches()[:at], march), later...)
		})
	}
	const perRender = 6
	for i, march := range marches[:s.attacks.Count(len(marches), perRender)] {
		name := "attack " + say.Number(i+1)
		earlier := func(st *state) { slices.Reverse(st.ownMarches()[i-1 : i+1]) }
		remove := func(st *state) { st.train.Marches = slices.Delete(st.ownMarches(), i, i+1) }
		buttons := ui.El(".march-buttons",
			widget.IconButton("edit", "Edit "+name, func() { s.editedMarch = i + 1 }),
			widget.IconButton("duplicate", "Repeat "+name, ui.Once(func() { insert(i+1, march) })).Disabled(full),
			widget.IconButton("up", "Send "+name+" earlier", ui.Once(func() { s.Change(earlier) })).Disabled(i == 0),
			widget.IconButton("trash", "Delete "+name, ui.Once(func() { s.ReplaceBy(remove, journal.Deleted) })).
				Disabled(len(marches) == 1))
		list.Add(ui.El("li.attack", arrivalHead(st, c, i), ui.El(".march-army", troops(st.world, march.Army), buttons)))
	}
	add := widget.Action("plus", "Add an attack", ui.Once(func() {
		insert(len(marches), st.escortedNoble())
		s.editedMarch = len(marches) + 1
	}))
	restart := widget.Action("refresh", "Start again", ui.Once(func() {
		s.ReplaceBy(func(st *state) { st.train.Marches = nil }, journal.Cleared)
	}))
	suggested := "A suggestion, until you change it: your army from Battle, then " + nobleWord(st.world, 2) +
		" with " + say.Number(usualEscort) + " soldiers each."
	return resultPanel("train", "Attacks, in order", st.world,
		list,
		ui.If(st.train.Marches == nil, widget.Hint(suggested).ID("suggested")),
		ui.If(full, widget.Note("A train has at most "+say.Count(tyrians.MaxTrain, "attack")+".")),
		widget.Row(add.ID("add-march").Class("wide").Disabled(full),
			ui.If(st.train.Marches != nil, restart.ID("restart-train"))))
}

// arrivalHead says how one attack goes, and gives the chance of a conquest by then.
func arrivalHead(st state, c *conquest, i int) *ui.Node {
	head := ui.El(".march-head", ui.Say("span.march-number", say.Number(i+1)))
	if c.err != nil {
		return head
	}
	w, a := st.world, c.atLuck[i]
	if i > 0 && c.atWorst[i-1].Chance == 1 {
		return head.Add(ui.El(".grow", ui.Say("h3", "Not needed"), widget.Hint("It lands after the conquest.")))
	}
	title, wall := say.Capital(outcomeWords(w, &a.Report)), st.battle.Wall
	if i > 0 {
		wall = c.atLuck[i-1].Report.WallAfter
	}
	sent, left := noblesOf(w, a)
	wait := st.marches()[i].Wait
	var details say.Phrases
	details.If(i > 0 && wait > 0, say.Number(wait)+" min later")
	if sent > 0 {
		details.If(a.Report.Outcome != tyrians.AttackerWins, outcomeWords(w, &a.Report))
		title = fateWords(w, sent, left)
	}
	lost := a.Report.Attacker.Lost.Total()
	details = append(details, say.Either(lost == 0, "no losses", "loses "+say.Number(lost)))
	details.If(a.Report.WallAfter != wall, "wall "+change(wall, a.Report.WallAfter))
	details.If(a.NobleLives && a.Chance < 1, "loyalty "+say.Number(a.LeastLoyalty)+"–"+say.Number(a.MostLoyalty))
	chance := ui.El(".march-chance", ui.Say("strong", chanceWords(a.Chance)),
		ui.Say("small", "worst luck "+chanceWords(c.atWorst[i].Chance)))
	words := ui.El(".grow", ui.Say("h3", title).ClassIf(left < sent, "dies"),
		widget.Hint(say.Capital(strings.Join(details, ", "))))
	return head.Add(words, ui.If(sent > 0 || a.Chance > 0, chance))
}

func (s *screen) marchSheet(st state) *ui.Node {
	i, dismiss := s.editedMarch-1, func() { s.editedMarch = 0 }
	if i < 0 || i >= len(st.marches()) {
		return nil
	}
	muster := ui.El(".march-units")
	for u, unit := range st.world.Units {
		count := func(st *state) *int { return &st.ownMarches()[i].Army[u] }
		field := s.whole("march-"+unit.Key, "Count", 0, tyrians.MaxCount, count)
		field.Name = unit.Name
		cell := ui.El(".muster-cell.attack", field.View()).ClassIf(field.Value == 0, "none")
		muster.Add(ui.If(canJoin(unit, attacker), ui.El(".march-unit", unitName(unit), cell)))
	}
	wait := s.whole("march-wait", "Minutes after the attack before", 0, tyrians.MaxWait, func(st *state) *int {
		return &st.ownMarches()[i].Wait
	})
	fromBattle := widget.Button("Take the army from Battle", func() {
		s.Change(func(st *state) { st.ownMarches()[i].Army = st.battle.Attacker.Army })
	}).ID("march-from-battle").Disabled(st.battle.Attacker.Army.Total() == 0)
	return widget.Sheet("Attack "+say.Number(i+1), dismiss, arrivalHead(st, &s.conquest, i).Class("attack"),
		muster, ui.If(i > 0, wait.View()), fromBattle, widget.Done(dismiss).ID("march-done"))
}
