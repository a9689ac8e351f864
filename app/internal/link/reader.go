package link

import (
	"fmt"
	"slices"
	"strings"

	"battlecalc/units/excerpt"
	"battlecalc/units/numeral"
)

// Reader takes typed values from keys, and remembers the first fault. After a
// fault a method returns the default, so a decoder can read on and check once.
type Reader struct {
	values   Values
	asked    []string
	askedAll bool
	fault    error
}

// Decode runs a decoder over keys. A key that it never asked for is an error,
// since a mistyped key that took its default would give a wrong number silently.
func Decode(values Values, decode func(*Reader)) error {
	r := &Reader{values: values}
	decode(r)
	seen := map[string]bool{}
	for _, pair := range values {
		switch {
		case !r.askedAll && !slices.Contains(r.asked, pair.Key):
			r.Fail(pair.Key, "is not a key that this screen knows")
		case seen[pair.Key]:
			r.Fail(pair.Key, "is given twice")
		}
		seen[pair.Key] = true
	}
	return r.fault
}

// Fail records a fault. cause completes a sentence that starts with the key.
func (r *Reader) Fail(key, cause string) {
	if r.fault == nil {
		r.fault = fmt.Errorf("“%s” %s", excerpt.Of(key), cause)
	}
}

// Failed reports whether there has been a fault.
func (r *Reader) Failed() bool { return r.fault != nil }

// Lookup returns a key's text, and whether the key is there at all.
func (r *Reader) Lookup(key string) (value string, found bool) {
	r.asked = append(r.asked, key)
	for _, pair := range r.values {
		if pair.Key == key {
			return pair.Value, true
		}
	}
	return "", false
}

// Text returns a key's text. An empty key is empty, not the default.
func (r *Reader) Text(key, byDefault string) string {
	if value, found := r.Lookup(key); found {
		return value
	}
	return byDefault
}

// Short is Text for a key whose reading is costly. It refuses one of more than so many kilobytes.
func (r *Reader) Short(key, byDefault string, kilobytes int) string {
	if text := r.Text(key, byDefault); len(text) <= kilobytes<<10 {
		return text
	}
	r.Fail(key, fmt.Sprintf("is longer than %d KB", kilobytes))
	return byDefault
}

// Number returns a key's value, scaled as the range is. An empty key means none: 0.
func (r *Reader) Number(key string, byDefault int64, allowed numeral.Range) int64 {
	text := r.Short(key, "", 1)
	if !r.Has(key) {
		return byDefault
	}
	if text == "" && allowed.Min <= 0 {
		return 0
	}
	value, err := allowed.ReadPlain(text)
	if err != nil {
		r.Fail(key+"="+text, err.Error())
		return byDefault
	}
	return value
}

// Int is Number for a whole number.
func (r *Reader) Int(key string, byDefault, least, most int) int {
	return int(r.Number(key, int64(byDefault), numeral.Range{Min: int64(least), Max: int64(most)}))
}

// Choice returns the index of a key's value among words. The first is the default.
func (r *Reader) Choice(key string, words ...string) int {
	text := strings.TrimSpace(r.Short(key, "", 1))
	i := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, text) })
	if i < 0 && text != "" {
		r.Fail(key+"="+text, "must be one of: "+strings.Trim(strings.Join(words, ", "), ", "))
	}
	return max(i, 0)
}

// Flag returns whether a key is on. It is off by default.
func (r *Reader) Flag(key string) bool {
	return r.Choice(key, "0", "1", "false", "true", "no", "yes")%2 == 1
}

// Has reports whether a key is there, without counting it as known.
func (r *Reader) Has(key string) bool {
	return slices.ContainsFunc(r.values, func(pair Pair) bool { return pair.Key == key })
}

// All returns every key, and counts each as known.
func (r *Reader) All() Values {
	r.askedAll = true
	return r.values
}

// Read is Parse and then Decode.
func Read(query string, decode func(*Reader)) error {
	values, err := Parse(query)
	if err != nil {
		return err
	}
	return Decode(values, decode)
}
