package tyriansunits

import (
	"slices"
	"strings"
	"sync"

	"battlecalc/combat/tyrians"
	"battlecalc/units/sheet"
)

// nicknames has what else players call each unit, as keys of [sheet.Key] between spaces: in English,
// German, Polish, Dutch, French, Spanish and Portuguese. Where a world has two units of one name, the first counts.
var nicknames = [...]struct{ unit, names string }{
	{"spearman", " spear "},
	{"barbarian", " barb "},
	{"armoured", " armoredrider armored ar "},
	{"marshal", " marshall "},
	{"spear", " spearman sp speer speere speerträger pikinier pikinierzy pik piki speervechter lancier lancero " +
		"lanceiro "},
	{"sword", " swordman sw schwert schwerter schwertkämpfer miecznik miecznicy miecz miecze zwaard " +
		"zwaardvechter épée porteurdépée espada espadachim "},
	{"axe", " axefighter ax axt äxte axtkämpfer topornik topornicy topor topory bijl bijlen bijlstrijder hache " +
		"hacha bárbaro machado "},
	{"archer", " bow ar arch bogen bögen bogenschütze bogenschützen łucznik łucznicy łuk łuki boog boogschutter " +
		"arquero arqueiro "},
	{"spy", " scout sc späher spaeher zwiadowca zwiadowcy zwiad verkenner éclaireur espía explorador exploradores "},
	{"light", " lc lcav lightcav lkav leichte leichtekav leichtekavallerie lk lekkikawalerzysta lekkakawaleria " +
		"lichtecavalerie cavalerielégère caballeríaligera cavalarialeve "},
	{"marcher", " ma mounted bb bbogen berittenerbogenschütze berittenebogenschützen łk łuczniknakoniu " +
		"beredenboogschutter archermonté arqueroacaballo arqueiroacavalo "},
	{"heavy", " hc hcav heavycav skav schwere schwerekav schwerekavallerie ck ciężkikawalerzysta ciężkakawaleria " +
		"zc zwarecavalerie cavalerielourde caballeríapesada cavalariapesada "},
	{"ram", " batteringram ramme rammen rammbock rammböcke taran tarany bélier ariete aríete "},
	{"catapult", " cat cata kat kata katapult katapulte katapulta katapulty katapulten catapulte catapulta "},
	{"knight", " pala pally rycerz ridder paladín paladino "},
	{"snob", " noble ag adelsgeschlecht adelsgeschlechter szlachcic szlachcice edelman edel nobre "},
	{"militia", " miliz chłopi militie milice milicia milícia "},
}

// longestName is the most words in a unit's name.
const longestName = 3

// FindUnit returns the index of the unit with a key, name or nickname, singular
// or plural, in any letter case.
func (w World) FindUnit(name string) (int, bool) {
	name = sheet.Key(name)
	if i := w.unitWithKey(name); i >= 0 { // as in every link
		return i, true
	}
	forms := []string{name}
	for _, ending := range [...][2]string{{"s", ""}, {"men", "man"}, {"ies", "y"}} {
		if stem, plural := strings.CutSuffix(name, ending[0]); plural {
			forms = append(forms, stem+ending[1])
		}
	}
	for i := range w.Units {
		if unit := &w.Units[i]; slices.Contains(forms, unit.Key) || slices.Contains(forms, nameKey(unit.Name)) {
			return i, true
		}
	}
	for _, form := range forms {
		for _, key := range nicknamed()[form] {
			if i := w.unitWithKey(key); i >= 0 {
				return i, true
			}
		}
	}
	return 0, false
}

// nicknamed gives the keys of the units with each nickname.
var nicknamed = sync.OnceValue(func() map[string][]string {
	units := map[string][]string{}
	for _, known := range nicknames {
		for name := range strings.FieldsSeq(known.names) {
			units[name] = append(units[name], known.unit)
		}
	}
	return units
})

var builtInNameKeys = sync.OnceValue(func() map[string]string {
	keys := map[string]string{}
	for _, unit := range slices.Concat(tyriansUnits, tribalWarsUnits) {
		keys[unit.Name] = sheet.Key(unit.Name)
	}
	return keys
})

// nameKey is [sheet.Key] for a unit's name, which a long text asks for thousands of times.
func nameKey(name string) string {
	if key, known := builtInNameKeys()[name]; known {
		return key
	}
	return sheet.Key(name)
}

func (w World) unitWithKey(key string) int {
	return slices.IndexFunc(w.Units, func(unit tyrians.Unit) bool { return unit.Key == key })
}

func isAmong(key, keys string) bool { return strings.Contains(keys, " "+key+" ") }

// isHeading reports whether a word only introduces an army, or joins its parts.
func isHeading(word string) bool {
	const headings = " quantity amount count number name unit units troops army attacker defender losses "
	return isAmong(sheet.Key(word), headings+"and und en et i y e ")
}

// isWall knows the one word of a report that its layout cannot give: the wall's name among the buildings.
func isWall(word string) bool {
	const names = " wall muur mur muri muuri muraille muralla muralha mura hradby opevnenie fal zid zidul obzidje " +
		"sur duvar стена стіна τείχος "
	return isAmong(sheet.Key(word), names)
}
