package present

import (
	"slices"
	"strings"

	"battlecalc/app/internal/link"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/app/internal/widget"
	"battlecalc/combat/polytopia"
)

// Hand is what a side's palette remembers. Units are named, as the rules may change under it.
type Hand struct {
	Tribe polytopia.Tribe // "" for the first
	Last  []string        // newest first
}

// TribeAmong returns the hand's tribe, or the first if the kinds have none of it.
func (h Hand) TribeAmong(kinds []*polytopia.Kind) polytopia.Tribe {
	return kinds[max(0, slices.IndexFunc(kinds, func(k *polytopia.Kind) bool { return k.Tribe == h.Tribe }))].Tribe
}

// Palette lists up to mostLast of the last units of other tribes, and then the tribe's own.
// A pick moves none of them.
func (h Hand) Palette(kinds []*polytopia.Kind, mostLast int) []*polytopia.Kind {
	tribe := h.TribeAmong(kinds)
	var last, own []*polytopia.Kind
	for _, k := range kinds {
		if k.Tribe == tribe {
			own = append(own, k)
		}
	}
	for _, name := range h.Last {
		i := slices.IndexFunc(kinds, func(k *polytopia.Kind) bool { return k.Name == name && k.Tribe != tribe })
		if i >= 0 && len(last) < mostLast {
			last = append(last, kinds[i])
		}
	}
	return append(last, own...)
}

// Having returns the hand after a unit has been picked from it.
func (h Hand) Having(k *polytopia.Kind) Hand {
	const mostKept = 16
	if !slices.Contains(h.Last, k.Name) {
		h.Last = append([]string{k.Name}, h.Last[:min(len(h.Last), mostKept-1)]...)
	}
	return h
}

// TribeKey returns the key that picks the hand's tribe.
func (h Hand) TribeKey(id, label string, kinds []*polytopia.Kind, pick func(polytopia.Tribe)) *ui.Node {
	tribes := slices.Compact(say.Each(kinds, func(k *polytopia.Kind) string { return string(k.Tribe) }))
	names, chosen := say.Each(tribes, say.Capital), slices.Index(tribes, string(h.TribeAmong(kinds)))
	list := widget.Dropdown(names, chosen, func(i int) { pick(polytopia.Tribe(tribes[i])) })
	return MenuKey(names[chosen], list.ID(id).Label(label))
}

// Write writes the hand under keys that start with a prefix.
func (h Hand) Write(v *link.Values, prefix string) {
	v.SetUnless(prefix+"-tribe", string(h.Tribe), "")
	v.SetUnless(prefix+"-last", strings.Join(h.Last, ","), "")
}

// ReadHand reads what Write wrote.
func ReadHand(r *link.Reader, prefix string) Hand {
	last := strings.FieldsFunc(r.Text(prefix+"-last", ""), func(r rune) bool { return r == ',' })
	return Hand{polytopia.Tribe(r.Text(prefix+"-tribe", "")), last}
}
