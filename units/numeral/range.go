package numeral

import "errors"

// Range is the values that a field accepts. Min and Max are scaled by 10^Places.
type Range struct {
	Min, Max int64
	Places   int
}

// Read parses text and checks it. An error completes a sentence that starts with
// the field's name: "must be at most 999".
func (r Range) Read(text string) (int64, error) { return r.check(Parse(text, r.Places)) }

// ReadPlain is Read for a number in a link, which [ParsePlain] takes.
func (r Range) ReadPlain(text string) (int64, error) { return r.check(ParsePlain(text, r.Places)) }

func (r Range) check(value int64, err error) (int64, error) {
	switch {
	case errors.Is(err, ErrTooPrecise) && r.Places == 0:
		return 0, errors.New("must be a whole number")
	case errors.Is(err, ErrTooPrecise):
		return 0, errors.New("must be in steps of " + Format(1, r.Places))
	case errors.Is(err, ErrTooLarge) || err == nil && value > r.Max:
		return 0, errors.New("must be at most " + Grouped(r.Max, r.Places))
	case err != nil:
		return 0, err
	case value < 0 && r.Min >= 0:
		return 0, errors.New("cannot be negative")
	case value < r.Min:
		return 0, errors.New("must be at least " + Grouped(r.Min, r.Places))
	}
	return value, nil
}
