package notation

import (
	"slices"
	"strings"

	"battlecalc/combat/polytopia"
	"battlecalc/units/polytopiaunits"
)

// nicknames are what players call units whose names start otherwise.
var nicknames = [...]struct{ word, name string }{
	{"dragon", "Fire Dragon"}, {"egg", "Dragon Egg"}, {"bender", "Mind Bender"}, {"sled", "Battle Sled"},
	{"fortress", "Ice Fortress"}, {"island", "Living Island"}, {"bunny", "Nature Bunny"},
	{"swordman", "Swordsman"}, {"battle ship", "Battleship"}, {"jellyfish", "Jelly"},
}

// shortcuts stand for several words. Where a rule set lacks the ship meant, the older one stands in.
var shortcuts = [...]struct{ word, meaning, older string }{
	{"dd", "de d", ""}, {"dw", "de w", ""},
	{"wsc", "wa sc", ""}, {"wrm", "wa rm", ""},
	{"wsh", "wa sc", "wa ship"}, {"wbo", "wa bo", "wa boat"}, {"wbs", "wa bo", "wa battleship"},
	{"dsc", "de sc", ""}, {"drm", "de rm", ""},
	{"dsh", "de sc", "de ship"}, {"dbo", "de bo", "de boat"}, {"dbs", "de bo", "de battleship"},
	{"gbs", "ju", "gi battleship"},
}

func expandShortcuts(rules polytopia.Rules, tokens []token) []token {
	var expanded []token
	for _, t := range tokens {
		words := t.text
		for _, s := range shortcuts {
			if t.text != s.word && t.text != s.word+"s" {
				continue
			}
			words = s.meaning
			if ship := words[strings.LastIndex(words, " ")+1:]; s.older != "" && lookUp(rules, ship).rules != rules {
				words = s.older
			}
			if t.text != s.word {
				words = strings.Replace(words+" ", " ", "s ", 1)
			}
		}
		for word := range strings.FieldsSeq(words) {
			expanded = append(expanded, token{word, t.typed, t.joined})
			t.joined = false
		}
	}
	return expanded
}

// name is what one or two words were taken for.
type name struct {
	kinds  []*polytopia.Kind // one, unless the words are ambiguous or unknown
	plural bool
	rules  polytopia.Rules // that has the kinds
}

// lookUp resolves a phrase of one or two words.
func lookUp(rules polytopia.Rules, phrase string) name {
	n := lookUpAsWritten(rules, phrase)
	if len(n.kinds) == 1 && (phrase == n.kinds[0].Code || phrase == strings.ToLower(n.kinds[0].Name)) {
		return n
	}
	for _, ending := range [...][2]string{{"s", ""}, {"es", ""}, {"ies", "y"}, {"men", "man"}, {"ae", "a"}} {
		stem, ok := strings.CutSuffix(phrase, ending[0])
		if !ok || len(stem) < 2 || strings.HasSuffix(stem, " ") {
			continue
		}
		// "swords" is both a start of Swordsman and a plural; "3 swords" means the plural.
		one := lookUpAsWritten(rules, stem+ending[1])
		if len(one.kinds) == 1 && (len(n.kinds) == 0 || slices.Equal(one.kinds, n.kinds)) {
			one.plural = true
			return one
		}
	}
	return n
}

// lookUpAsWritten tries whole names and codes before starts of names, so that a
// code never means one unit today and another in 2019.
func lookUpAsWritten(rules polytopia.Rules, phrase string) name {
	sets := append([]polytopia.Rules{rules}, polytopia.AllRules()...)
	for _, fits := range [...]func(*polytopia.Kind, string) bool{isCalled, startsWith} {
		for _, set := range sets {
			misfit := func(k *polytopia.Kind) bool { return !fits(k, phrase) }
			kinds := slices.DeleteFunc(polytopiaunits.Kinds(set), misfit)
			if len(kinds) > 0 {
				return name{kinds: kinds, rules: set}
			}
		}
	}
	return name{}
}

func isCalled(k *polytopia.Kind, phrase string) bool {
	return phrase == k.Code || strings.EqualFold(phrase, k.Name) ||
		slices.Contains(nicknames[:], struct{ word, name string }{phrase, k.Name})
}

func hasPrefixFold(s, prefix string) bool {
	return len(s) >= len(prefix) && strings.EqualFold(s[:len(prefix)], prefix)
}

func startsWith(k *polytopia.Kind, phrase string) bool {
	first, second, _ := strings.Cut(k.Name, " ")
	if a, b, two := strings.Cut(phrase, " "); two {
		// Three letters, so that two codes with the comma forgotten are never one name.
		return len(a) >= 3 && hasPrefixFold(first, a) && hasPrefixFold(second, b)
	}
	if hasPrefixFold(first, phrase) || hasPrefixFold(phrase, first) && hasPrefixFold(second, phrase[len(first):]) {
		return true
	}
	return len(phrase) >= 3 && slices.ContainsFunc(nicknames[:], func(n struct{ word, name string }) bool {
		return n.name == k.Name && strings.HasPrefix(n.word, phrase)
	})
}

// Suggestion is a unit that the end of an unfinished line may be naming.
type Suggestion struct {
	Kind *polytopia.Kind
	Line string // with the name written out
}

// Suggest completes the last word of a line as it is being typed.
func Suggest(rules polytopia.Rules, text string) []Suggestion {
	if len(text) > MaxBytes {
		return nil
	}
	const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
	head := strings.TrimRight(text, letters)
	word := strings.ToLower(text[len(head):])
	if word == "" || strings.TrimRight(head, commandMarks) != head {
		return nil
	}
	if longer := strings.TrimRight(strings.TrimSuffix(head, " "), letters); len(longer) < len(head)-1 {
		if found := completions(rules, longer, strings.ToLower(text[len(longer):])); len(found) > 0 {
			return found
		}
	}
	// After a unit's name, "d" is far more likely the bonus than the start of a ship.
	entry := head[strings.LastIndexAny(head, ",;\n")+1:]
	if modifierFor(word) != noModifier && strings.ContainsAny(entry, letters) {
		return nil
	}
	return completions(rules, head, word)
}

func completions(rules polytopia.Rules, head, phrase string) []Suggestion {
	var found []Suggestion
	for _, k := range polytopiaunits.Kinds(rules) {
		switch s := (Suggestion{k, head + strings.ToLower(k.Name)}); {
		case strings.EqualFold(phrase, k.Name):
		case isCalled(k, phrase):
			found = append([]Suggestion{s}, found...)
		case startsWith(k, phrase):
			found = append(found, s)
		}
	}
	return found
}
