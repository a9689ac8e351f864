package notation

import (
	"slices"
	"strings"

	"battlecalc/combat/polytopia"
	"battlecalc/units/excerpt"
)

// Record is the complete text form of a field: a typed line, and what a line cannot hold.
// Its parts are the link keys of docs/links.md.
type Record struct {
	Line   string // "q"
	Marks  string // "a1:done,d2:dead"
	Near   string // "1-2,2-3"
	Reach  string // "1-2:no,2-1:1"
	Ranged string // "never"
}

// RecordError is a part of a record that cannot be read.
type RecordError struct {
	Key   string
	Cause string // completes a sentence that starts with the key
}

func (e RecordError) Error() string { return "“" + excerpt.Of(e.Key) + "” " + e.Cause }

var retaliationWords = []string{
	polytopia.ByRange: "range", polytopia.Always: "always", polytopia.Never: "never",
}

// distanceWords start at polytopia.OutOfReach.
var distanceWords = []string{"no", "adjacent", "full", "1", "2", "3"}

// Record writes the line and all of its field but an open volley.
func (l Line) Record() Record {
	f := l.Field
	l.Field = polytopia.Field{Attackers: slices.Clone(f.Attackers), Defenders: slices.Clone(f.Defenders)}
	var marks, neighbours, reaches []string
	for _, side := range [...]polytopia.Side{polytopia.Attackers, polytopia.Defenders} {
		for i, c := range f.Cards(side) {
			marks = append(marks, writeMarks(polytopia.Place{Side: side, Index: i}, c)...)
			// The line keeps a removed card's place, and its marks remove it again.
			if plain := &l.Field.Cards(side)[i]; !c.Standing() {
				plain.HP, plain.Converted = max(1, c.HP), false
			}
		}
	}
	for _, pair := range f.Neighbours {
		neighbours = append(neighbours, writePair(pair[0], pair[1]))
	}
	for _, r := range f.Reaches {
		reaches = append(reaches, writePair(r.Attacker, r.Defender)+":"+distanceWords[r.Distance-polytopia.OutOfReach])
	}
	line, _ := l.Write()
	return Record{
		Line:   line,
		Marks:  strings.Join(marks, ","),
		Near:   strings.Join(neighbours, ","),
		Reach:  strings.Join(reaches, ","),
		Ranged: retaliationWords[f.RangedRetaliation],
	}
}

// Read returns what a record holds. An error is a [RecordError].
func (r Record) Read(rules polytopia.Rules) (Line, error) {
	line, err := Read(rules, r.Line)
	if err != nil {
		return Line{}, RecordError{"q", "cannot be read. " + err.Error()}
	}
	for _, list := range [...]struct {
		key, items, each string
		read             func(f *polytopia.Field, item string) bool
	}{
		{"marks", r.Marks, "a card and a mark, as in a2:done", readMark},
		{"near", r.Near, "two defenders, as in 1-2", readNeighbours},
		{"reach", r.Reach, "an attacker, a defender and a distance, as in 1-2:no", readReach},
	} {
		for item := range strings.FieldsSeq(strings.ReplaceAll(strings.ToLower(list.items), ",", " ")) {
			if !list.read(&line.Field, item) {
				cause := "has “" + excerpt.Of(item) + "”, which is not " + list.each + ", on this field"
				return Line{}, RecordError{list.key, cause}
			}
		}
	}
	tidyPairs(&line.Field)
	word := strings.TrimSpace(r.Ranged)
	setting := slices.Index(retaliationWords, strings.ToLower(word))
	if setting < 0 {
		return Line{}, RecordError{"ranged=" + word, "must be one of: range, always, never"}
	}
	line.Field.RangedRetaliation = polytopia.Retaliation(setting)
	return line, nil
}

func readNeighbours(f *polytopia.Field, item string) bool {
	a, b, ok := readPair(item, len(f.Defenders), len(f.Defenders))
	f.Neighbours = append(f.Neighbours, polytopia.Pair{min(a, b), max(a, b)})
	return ok && a != b
}

func readReach(f *polytopia.Field, item string) bool {
	pair, word, _ := strings.Cut(item, ":")
	a, d, ok := readPair(pair, len(f.Attackers), len(f.Defenders))
	i := slices.Index(distanceWords, word)
	distance := polytopia.OutOfReach + polytopia.Distance(i)
	f.Reaches = append(f.Reaches, polytopia.Reach{Attacker: a, Defender: d, Distance: distance})
	return ok && i >= 0
}

// tidyPairs puts the pairs as they were read into a field's order. Adding them one by one would copy each list
// once for every pair. Of two reaches between the same units, the later counts.
func tidyPairs(f *polytopia.Field) {
	width := len(f.Defenders)
	near, distances := make([]bool, width*width), make([]polytopia.Distance, len(f.Attackers)*width)
	for _, pair := range f.Neighbours {
		near[pair[0]*width+pair[1]] = true
	}
	for _, r := range f.Reaches {
		distances[r.Attacker*width+r.Defender] = r.Distance
	}
	f.Neighbours, f.Reaches = nil, nil
	for i, marked := range near {
		if marked {
			f.Neighbours = append(f.Neighbours, polytopia.Pair{i / width, i % width})
		}
	}
	for i, distance := range distances {
		if distance != polytopia.FullRange {
			f.Reaches = append(f.Reaches, polytopia.Reach{Attacker: i / width, Defender: i % width, Distance: distance})
		}
	}
}
