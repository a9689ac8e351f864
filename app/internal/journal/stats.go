package journal

import (
	"slices"

	"battlecalc/app/internal/link"
)

// Patch returns stats with only the changes that lead from before to after, so that
// a tab never writes back an item that it did not change.
func Patch(stats, before, after string) string {
	if stats == before {
		return after
	}
	items, old, changed := parse(stats), index(before), parse(after)
	kept := index(after)
	items = slices.DeleteFunc(items, func(item link.Pair) bool {
		_, was := old[item.Key]
		_, is := kept[item.Key]
		return was && !is
	})
	for _, item := range changed {
		if value, was := old[item.Key]; was && value == item.Value {
			continue
		}
		if i := slices.IndexFunc(items, func(p link.Pair) bool { return p.Key == item.Key }); i >= 0 {
			items[i] = item
		} else {
			items = append(items, item)
		}
	}
	return StatsText(items)
}

// StatsText writes stats as they are stored. With no items they are absent.
func StatsText(items link.Values) string {
	if len(items) == 0 {
		return ""
	}
	return items.String()
}

// lost returns the items of before that after has changed or dropped.
func lost(before, after string) link.Values {
	kept := index(after)
	return slices.DeleteFunc(parse(before), func(item link.Pair) bool {
		value, is := kept[item.Key]
		return is && value == item.Value
	})
}

func parse(stats string) link.Values {
	items, _ := link.Parse(stats) // its reader has set aside any that cannot be parsed
	return items
}

func index(stats string) map[string]string {
	values := map[string]string{}
	for _, item := range parse(stats) {
		values[item.Key] = item.Value
	}
	return values
}
