package present

import (
	"battlecalc/app/internal/link"
	"battlecalc/combat/polytopia"
)

// ReadRules reads the link key "rules": a version, or "current" for the newest.
func ReadRules(r *link.Reader) polytopia.Rules {
	words, meanings := []string{"current"}, []polytopia.Rules{polytopia.Current}
	for _, rules := range polytopia.AllRules() {
		words, meanings = append(words, rules.Traits().Label), append(meanings, rules)
	}
	return meanings[r.Choice("rules", words...)]
}

// WriteRules writes the version, so that a balance patch changes no answer that was saved or shared.
func WriteRules(v *link.Values, rules polytopia.Rules) { v.Set("rules", rules.Traits().Label) }
