package tilemap

import (
	"errors"
	"strconv"
	"strings"

	"battlecalc/app/internal/say"
	"battlecalc/combat/polytopia/tiles"
	"battlecalc/units/notation"
)

// refusals has a sentence for each reason. UNIT, TILE and FEATURE are filled in.
var refusals = [...]string{
	tiles.NoUnitThere:   "No unit stands on TILE.",
	tiles.NotItsTurn:    "It is not the turn of the UNIT on TILE.",
	tiles.IsFrozen:      "The UNIT on TILE is frozen.",
	tiles.IsDone:        "The UNIT on TILE is done for this turn.",
	tiles.HasMoved:      "The UNIT on TILE has moved already.",
	tiles.HasAttacked:   "The UNIT on TILE has attacked already.",
	tiles.NoDash:        "The UNIT on TILE has no dash, so it cannot attack after a move.",
	tiles.NoEscape:      "The UNIT on TILE has no escape, so it cannot move after an attack.",
	tiles.SkatesOffIce:  "The UNIT on TILE can both move and attack only on ice.",
	tiles.MoveSpendsIt:  "The UNIT on TILE would hide, board, land or be stung to death before it could strike.",
	tiles.OnlyFollows:   "The UNIT on TILE only follows its leader, or explodes.",
	tiles.Immobile:      "The UNIT on TILE cannot move.",
	tiles.LacksSkill:    "The UNIT on TILE lacks the skill for that.",
	tiles.NotEarned:     "The UNIT on TILE has not earned a promotion.",
	tiles.NothingToHeal: "The UNIT on TILE has nothing to heal.",

	tiles.OffBoard:        "TILE is off the board.",
	tiles.InFog:           "The UNIT cannot be in the fog on TILE.",
	tiles.Occupied:        "TILE has a unit on it, and a tile holds only one.",
	tiles.NeedsClimbing:   "The UNIT needs Climbing for the mountain on TILE.",
	tiles.NeedsSailing:    "The UNIT needs Sailing for the ocean on TILE.",
	tiles.NeedsPort:       "The UNIT cannot stand on water at TILE. It boards at a port in its own land.",
	tiles.NeedsWater:      "The UNIT cannot stand on land at TILE: it needs water.",
	tiles.WouldBoard:      "The UNIT cannot stand on its port at TILE: it would be aboard a ship.",
	tiles.OnlyInfiltrates: "The UNIT cannot stand on the enemy city at TILE.",
	tiles.TailCannotBoard: "The UNIT cannot board at TILE with Segments behind it.",

	tiles.ZoneOfControl:      "TILE is next to an enemy, which ends the move.",
	tiles.ForestEndsMove:     "The forest on TILE ends the move.",
	tiles.MountainEndsMove:   "The mountain on TILE ends the move.",
	tiles.FloodEndsMove:      "The flood on TILE ends the move.",
	tiles.AlgaeEndsMove:      "The algae on TILE end the move.",
	tiles.DryLandEndsMove:    "The dry land on TILE ends a swimmer’s move.",
	tiles.LeavingIceEndsMove: "Leaving the ice, on TILE, ends the move.",
	tiles.BoardingEndsMove:   "Boarding at TILE ends the move.",
	tiles.LandingEndsMove:    "Landing on TILE ends the move.",

	tiles.TooFar:       "TILE is too far for the UNIT.",
	tiles.NoWay:        "The UNIT’s way to TILE is blocked.",
	tiles.OutOfRange:   "TILE is out of the UNIT’s range.",
	tiles.NoTarget:     "TILE has no enemy for the UNIT to attack.",
	tiles.TargetHidden: "The unit on TILE is hidden, and cannot be attacked.",
	tiles.NoAttack:     "The UNIT on TILE has no attack.",
	tiles.OnlyCities:   "The UNIT attacks only enemy cities, and TILE is none.",

	tiles.BadSize:      "A board has 1 to SIZE tiles a side: at most SIZE×SIZE.",
	tiles.TooManyUnits: "The UNIT on TILE is one too many: a map holds MOST units at most.",
	tiles.CutsOffUnit:  "The UNIT on TILE would be off the board. Move or delete it first.",
	tiles.NeedsSea:     "The FEATURE on TILE would be on land. Make the tile water first.",
	tiles.NeedsLand:    "The FEATURE on TILE must be on land.",
	tiles.CannotFollow: "The UNIT on TILE must follow the last unit of a Centipede of its side.",
}

// explain puts an error into a sentence.
func explain(err error) string {
	r, refused := errors.AsType[tiles.Refusal](err)
	if !refused {
		text := strings.TrimSuffix(err.Error(), ".") + "."
		return say.Either(strings.HasPrefix(text, "“"), text, strings.ToUpper(text[:1])+text[1:])
	}
	text, unit := refusals[r.Reason], "unit"
	if r.Kind != nil {
		unit = r.Kind.Name
	}
	for _, blank := range [...][2]string{
		{"UNIT", unit}, {"FEATURE", featureName(r.Feature)}, {"TILE", notation.WriteTile(r.Tile)},
		{"SIZE", strconv.Itoa(tiles.MaxSize)}, {"MOST", strconv.Itoa(tiles.MaxUnits)},
	} {
		text = strings.ReplaceAll(text, blank[0], blank[1])
	}
	return text
}
