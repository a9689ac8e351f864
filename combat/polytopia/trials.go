package polytopia

import "iter"

// Trials is Threshold one play at a time, for a caller that must pause between them. It yields each HP
// that it tries, and whether that one does it. The first that does is the threshold.
func (f Field) Trials(p Place) iter.Seq2[int, bool] {
	return func(yield func(hp int, does bool) bool) {
		c := f.At(p)
		for step := range c.MaxHP {
			if c.HP = step + 1; p.Side == Defenders {
				c.HP = c.MaxHP - step
			}
			after := f.With(p, c).PlayInOrder().After
			if !yield(c.HP, after.Standing(Defenders) == 0 || p.Side == Defenders && !after.At(p).Standing()) {
				return
			}
		}
	}
}
