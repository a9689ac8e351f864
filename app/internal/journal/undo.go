package journal

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/store"
)

// The bounds of the undo list: its steps, and the bytes of them that outlast a reload.
const (
	maxSteps     = 100
	maxStepBytes = 400 << 10
)

// Change is what a step did to one key.
type Change struct {
	Key    string `json:"key"`
	Before string `json:"before"`
	After  string `json:"after"`
}

// replaced returns what the change has overwritten.
func (c Change) replaced() []Item {
	if c.Key != Stats {
		return []Item{{c.Key, c.Before}}
	}
	if items := lost(c.Before, c.After); len(items) > 0 {
		return []Item{{Stats, items.String()}}
	}
	return nil
}

// withChange adds a change, or carries an earlier one of its key on.
func withChange(changes []Change, c Change) []Change {
	if i := slices.IndexFunc(changes, func(earlier Change) bool { return earlier.Key == c.Key }); i >= 0 {
		changes[i].After = c.After
		return changes
	}
	return append(changes, c)
}

// Step is what one Undo takes back.
type Step struct {
	Said    string   `json:"said,omitempty"`
	Changes []Change `json:"changes"`
	Kept    bool     `json:"-"` // what it replaced went to the recent list

	line string // as stored
}

// CanUndo reports whether there is a step to take back.
func (j *Journal) CanUndo() bool { return j.steps.done > 0 }

// CanRedo reports whether there is an undone step.
func (j *Journal) CanRedo() bool { return j.steps.done < len(j.steps.list) }

// Undo takes back the latest step, and returns what that step said.
func (j *Journal) Undo() (said string) {
	step := j.steps.last()
	if step == nil {
		return ""
	}
	j.steps.move(-1)
	j.replay(step.reversed())
	return step.Said
}

// Redo makes the latest undone step again, and returns what it said.
func (j *Journal) Redo() (said string) {
	if !j.CanRedo() {
		return ""
	}
	j.steps.move(1)
	j.replay(j.steps.last().Changes)
	return j.steps.last().Said
}

// Revert takes back one step, whatever has been done since.
func (j *Journal) Revert(step *Step) {
	switch {
	case step == nil || slices.Contains(j.steps.list[j.steps.done:], step):
	case step == j.steps.last():
		j.Undo()
	default:
		j.steps.add(&Step{Changes: j.replay(step.reversed())})
	}
}

func (s *Step) reversed() []Change {
	changes := slices.Clone(s.Changes)
	slices.Reverse(changes)
	for i, c := range changes {
		changes[i].Before, changes[i].After = c.After, c.Before
	}
	return changes
}

// replay makes recorded changes, and returns what that did. It keeps what it removes
// from a shelf, and anything else that has changed since they were recorded.
func (j *Journal) replay(recorded []Change) (made []Change) {
	var replaced []Item
	for _, c := range recorded {
		now := Change{c.Key, j.Text(c.Key), c.After}
		if c.Key == Stats {
			now.After = Patch(now.Before, c.Before, c.After)
		}
		for _, change := range j.Write(Item{c.Key, now.After}) {
			made = withChange(made, change)
		}
		_, _, shelved := Shelved(c.Key)
		if isStored(c.Key) && now.Before != "" && now.Before != now.After && (shelved || now.Before != c.Before) {
			replaced = append(replaced, now.replaced()...)
		}
	}
	j.keep(byUndo, replaced)
	return made
}

// steps is the undo list. It is stored as the number of undone steps, and then a line for each step.
type steps struct {
	list []*Step
	done int

	tab store.Backend
	key string
}

func loadSteps(tab store.Backend, game string) steps {
	s := steps{tab: tab, key: store.TabKey(game + "/undo")}
	stored, _ := tab.Get(s.key)
	lines := strings.Split(stored, "\n")
	undone, _ := strconv.Atoi(lines[0])
	for _, line := range lines[1:] {
		step := &Step{line: line}
		if json.Unmarshal([]byte(line), step) != nil {
			return steps{tab: tab, key: s.key}
		}
		s.list = append(s.list, step)
	}
	s.done = len(s.list) - min(max(undone, 0), len(s.list))
	return s
}

func (s *steps) last() *Step {
	if s.done == 0 {
		return nil
	}
	return s.list[s.done-1]
}

// hold reports whether this tab has made or replaced a text.
func (s *steps) hold(key, text string) bool {
	has := func(c Change) bool { return c.Key == key && (c.After == text || c.Before == text) }
	return slices.ContainsFunc(s.list, func(step *Step) bool { return slices.ContainsFunc(step.Changes, has) })
}

func (s *steps) add(step *Step) {
	s.list = append(slices.Delete(s.list, s.done, len(s.list)), step)
	s.list = slices.Delete(s.list, 0, max(0, len(s.list)-maxSteps))
	s.done = len(s.list)
	s.save()
}

func (s *steps) extend(changes []Change) {
	step := s.last()
	for _, c := range changes {
		step.Changes = withChange(step.Changes, c)
	}
	step.line, s.list = "", s.list[:s.done]
	s.save()
}

func (s *steps) move(by int) {
	s.done += by
	s.save()
}

// save stores the steps that fit: the latest that are done, and then those undone.
func (s *steps) save() {
	room := maxStepBytes
	fits := func(step *Step) bool {
		if step.line == "" {
			line, _ := json.Marshal(step) // strings always encode
			step.line = string(line)
		}
		room -= len(step.line)
		return room >= 0
	}
	first, end := s.done, s.done
	for first > 0 && fits(s.list[first-1]) {
		first--
	}
	for end < len(s.list) && fits(s.list[end]) {
		end++
	}
	lines := []string{strconv.Itoa(end - s.done)}
	for _, step := range s.list[first:end] {
		lines = append(lines, step.line)
	}
	if s.tab.Set(s.key, strings.Join(lines, "\n")) != nil {
		s.tab.Remove(s.key) // an outdated list would undo the wrong step
	}
}
