package journal

import "slices"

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
	Logged  []string `json:"logged,omitempty"`

	storedBytes int // 0 unless it outlasts a reload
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
	j.undoLogged(step)
	return step.Said
}

// Redo makes the latest undone step again, and returns what it said.
func (j *Journal) Redo() (said string) {
	if !j.CanRedo() {
		return ""
	}
	j.steps.move(1)
	j.replay(j.steps.last().Changes)
	j.redoLogged(j.steps.last())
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
