package foeui

import (
	"slices"
	"sort"
	"strconv"
	"strings"

	"battlecalc/app/internal/journal"
	"battlecalc/app/internal/link"
	"battlecalc/app/internal/store"
	"battlecalc/units/foeunits"
)

// maxSaved is several times the units in the game, and keeps the palette quick.
const maxSaved = 500

var libraryFull = "At most " + strconv.Itoa(maxSaved) + " units can be saved. Delete some under Units."

// library is the player's own templates. One name and era make one template.
type library struct {
	shelf   journal.Shelf
	items   []store.Item
	decoded []template
}

const savedKey = "unit"

var shippedTemplates = foeunits.Templates()

// owned cuts a template loose from the shipped one that it may have started as.
func owned(t template) template {
	t.Name, t.Unit.Era = name(&t), tidy(t.Unit.Era)
	t.ID, t.Trust, t.Source = "", foeunits.Own, ""
	return t
}

// templates lists the library by name. What cannot be read, the store sets aside and reports.
func (l *library) templates() []template {
	items := l.shelf.Items()
	if slices.Equal(items, l.items) {
		return l.decoded
	}
	l.items, l.decoded = items, nil
	for _, item := range items {
		l.shelf.Load(item.Name, func(data string) error {
			var t template
			err := link.Read(data, func(r *link.Reader) { t = (&reader{Reader: r}).template(savedKey) })
			if err == nil {
				l.decoded = append(l.decoded, t)
			}
			return err
		})
	}
	sort.SliceStable(l.decoded, func(i, j int) bool { return l.decoded[i].Key() < l.decoded[j].Key() })
	return l.decoded
}

func (l *library) find(like *template) (template, bool) {
	all := l.templates()
	byKey := func(t template, key string) int { return strings.Compare(t.Key(), key) }
	if i, found := slices.BinarySearchFunc(all, like.Key(), byKey); found {
		return all[i], true
	}
	return template{}, false
}

// known returns the player's own template of a name and an era, or else the shipped one.
func (l *library) known(like *template) (template, bool) {
	if own, found := l.find(like); found {
		return own, true
	}
	for i := range shippedTemplates {
		if t := &shippedTemplates[i]; strings.EqualFold(t.Name, like.Name) && t.Key() == like.Key() {
			return *t, true
		}
	}
	return template{}, false
}

// offered lists the player's own templates, and then the shipped ones that they have not corrected.
func (l *library) offered() []template {
	uncorrected := slices.DeleteFunc(foeunits.Templates(), func(t template) bool {
		_, corrected := l.find(&t)
		return corrected
	})
	return slices.Concat(l.templates(), uncorrected)
}

// hasRoomFor reports whether the library can hold some templates, and how many of them it has already.
func (l *library) hasRoomFor(templates []template) (room bool, replacing int) {
	if len(templates) > maxSaved {
		return false, 0
	}
	for i := range templates {
		if _, found := l.find(&templates[i]); found {
			replacing++
		}
	}
	return len(l.templates())+len(templates)-replacing <= maxSaved, replacing
}
