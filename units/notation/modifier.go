package notation

// modifier is a word that describes a unit.
type modifier uint8

const (
	noModifier modifier = iota
	veteran
	defenceBonus
	wall
	poisoned
	boosted
	frozen
	atHome
	indirect
	explodes
	explodesLater
	explodesAtOnce
	retaliation
	noRetaliation
	strikesLast
	unknownHP
	ignored
	modifierCount
)

func modifierFor(word string) modifier {
	switch word {
	case "v", "vet", "vets", "veteran", "veterans":
		return veteran
	case "d", "defence", "defense", "bonus", "defended", "fortified":
		return defenceBonus
	case "w", "wall", "walls", "walled":
		return wall
	case "p", "poison", "poisoned":
		return poisoned
	case "b", "boost", "boosted":
		return boosted
	case "frozen":
		return frozen
	case "home":
		return atHome
	case "s", "splash", "stomp":
		return indirect
	case "x", "explode", "explodes":
		return explodes
	case "ax":
		return explodesLater
	case "axi":
		return explodesAtOnce
	case "r":
		return retaliation
	case "nr":
		return noRetaliation
	case "f", "last":
		return strikesLast
	case "?":
		return unknownHP
	case "fl", "hp":
		return ignored
	}
	return noModifier
}
