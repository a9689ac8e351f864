package journal

import "slices"

// Log adds to the latest step a text that says what the step has put in a log, such as a list of fights.
// A log is shared by all tabs, so Undo cannot put an earlier copy back: it hands the text to OnLogged instead.
func (j *Journal) Log(text string) {
	if step := j.steps.last(); step != nil {
		step.Logged = append(step.Logged, text)
		j.steps.extend(nil)
	}
}

func (j *Journal) undoLogged(step *Step) {
	for _, text := range slices.Backward(step.Logged) {
		j.OnLogged(text, true)
	}
}

func (j *Journal) redoLogged(step *Step) {
	for _, text := range step.Logged {
		j.OnLogged(text, false)
	}
}
