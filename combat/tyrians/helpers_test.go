package tyrians_test

import (
	"slices"
	"strconv"
	"strings"

	"battlecalc/combat/tyrians"
	"battlecalc/units/tyriansunits"
)

func world(key string) tyrians.World {
	found, ok := tyriansunits.FindWorld(key)
	if !ok {
		panic("no world " + key)
	}
	return found.World
}

// army reads a list such as "axe=100 ram=5".
func army(w tyrians.World, list string) tyrians.Army {
	var a tyrians.Army
	for _, item := range strings.Fields(list) {
		key, text, _ := strings.Cut(item, "=")
		count, err := strconv.Atoi(text)
		if err != nil {
			panic(err)
		}
		a[slices.IndexFunc(w.Units, func(u tyrians.Unit) bool { return u.Key == key })] = count
	}
	return a
}

func battle(w tyrians.World, attackers, defenders string) tyrians.Battle {
	return tyrians.Battle{
		Attacker: tyrians.Side{Army: army(w, attackers)},
		Defender: tyrians.Side{Army: army(w, defenders)},
		Morale:   100,
	}
}

// failer is what testing.T and rapid.T have in common.
type failer interface {
	Helper()
	Fatal(args ...any)
}

func fight(t failer, w tyrians.World, b tyrians.Battle) tyrians.Report {
	t.Helper()
	r, err := w.Fight(b)
	if err != nil {
		t.Fatal(err)
	}
	return r
}
