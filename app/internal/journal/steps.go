package journal

import (
	"encoding/json"
	"slices"
	"strconv"

	"battlecalc/app/internal/store"
)

// The bounds of the undo list: its steps, and the bytes of them that outlast a reload.
const (
	maxSteps     = 100
	maxStepBytes = 800 << 10
)

// steps is the undo list. Each step is stored under its number, so that a tap writes only its own.
type steps struct {
	list    []*Step
	done    int
	dropped int // the number of the first in the list

	tab store.Backend
	key string
}

// span says which steps are stored, by their numbers.
type span struct {
	First int `json:"first"`
	Done  int `json:"done"`
	End   int `json:"end"`
}

func (s *steps) stepKey(index int) string { return s.key + "/" + strconv.Itoa(s.dropped+index) }

// loadSteps gives an empty list if any step is missing, as Undo would then take back the wrong one.
func loadSteps(tab store.Backend, game string) steps {
	empty := steps{tab: tab, key: store.TabKey(game + "/undo")}
	var stored span
	if text, found := tab.Get(empty.key); !found || json.Unmarshal([]byte(text), &stored) != nil {
		return empty
	}
	s := empty
	s.dropped = stored.First
	for i := range stored.End - stored.First {
		text, _ := tab.Get(s.stepKey(i))
		step := &Step{storedBytes: len(text)}
		if json.Unmarshal([]byte(text), step) != nil {
			return empty
		}
		s.list = append(s.list, step)
	}
	s.done = min(max(stored.Done-stored.First, 0), len(s.list))
	return s
}

func (s *steps) last() *Step {
	if s.done == 0 {
		return nil
	}
	return s.list[s.done-1]
}

// madeOrReplaced reports whether this tab has made or replaced a text.
func (s *steps) madeOrReplaced(key, text string) bool {
	has := func(c Change) bool { return c.Key == key && (c.After == text || c.Before == text) }
	return slices.ContainsFunc(s.list, func(step *Step) bool { return slices.ContainsFunc(step.Changes, has) })
}

func (s *steps) add(step *Step) {
	s.dropUndone()
	if len(s.list) >= maxSteps {
		s.unstore(0)
		s.list, s.dropped = slices.Delete(s.list, 0, 1), s.dropped+1
	}
	s.list = append(s.list, step)
	s.done = len(s.list)
	s.storeLast()
}

func (s *steps) extend(changes []Change) {
	s.dropUndone()
	for _, c := range changes {
		s.last().Changes = withChange(s.last().Changes, c)
	}
	s.storeLast()
}

func (s *steps) move(by int) {
	s.done += by
	s.storeSpan()
}

func (s *steps) dropUndone() {
	for i := s.done; i < len(s.list); i++ {
		s.unstore(i)
	}
	s.list = slices.Delete(s.list, s.done, len(s.list))
}

func (s *steps) unstore(index int) {
	if step := s.list[index]; step.storedBytes > 0 {
		s.tab.Remove(s.stepKey(index))
		step.storedBytes = 0
	}
}

// storeLast makes room for the latest step by taking the earliest out of the storage.
func (s *steps) storeLast() {
	text, _ := json.Marshal(s.last()) // strings always encode
	s.last().storedBytes = len(text)
	room := maxStepBytes
	for i, step := range slices.Backward(s.list) {
		if room -= step.storedBytes; room < 0 {
			s.unstore(i)
		}
	}
	if last := len(s.list) - 1; s.last().storedBytes > 0 && s.tab.Set(s.stepKey(last), string(text)) != nil {
		s.unstore(last)
	}
	s.storeSpan()
}

func (s *steps) storeSpan() {
	first := len(s.list)
	for first > 0 && s.list[first-1].storedBytes > 0 {
		first--
	}
	text, _ := json.Marshal(span{s.dropped + first, s.dropped + s.done, s.dropped + len(s.list)})
	// Redo must not skip a step that was undone and is not stored.
	if s.done < first || s.tab.Set(s.key, string(text)) != nil {
		s.tab.Remove(s.key)
	}
}
