package foe

import "math/bits"

// Curve turns the ratio of attack to defence into a range of damage. The two curves
// differ only for ratios from 0.5987 to 0.6118, 5 to 5.9537 and 15 to 18.8638.
type Curve uint8

// The curves.
const (
	Wiki     Curve = iota // gives every figure of the community wiki
	Measured              // a fit to tables that players measured
)

// Other returns the curve that c is not.
func (c Curve) Other() Curve {
	if c == Wiki {
		return Measured
	}
	return Wiki
}

// Roll is the range of damage before any skill.
type Roll struct{ Min, Max int }

// thresholds are the ratios, in millionths, at which a bound reaches 2, 3 and so on to 10.
type thresholds [MaxRoll - 1]uint64

var curves = [...]struct{ least, most thresholds }{
	Wiki: {
		least: thresholds{510_000, 698_000, 921_700, 1_211_700, 1_618_500, 2_246_100, 3_363_400, 5_000_000, 15_000_000},
		most:  thresholds{252_000, 344_800, 455_300, 611_765, 799_600, 1_109_700, 1_661_700, 2_941_400, 9_319_700},
	},
	Measured: {
		least: thresholds{510_000, 698_000, 921_700, 1_211_700, 1_618_500, 2_246_100, 3_363_400, 5_953_700, 18_863_800},
		most:  thresholds{252_000, 344_800, 455_300, 598_700, 799_600, 1_109_700, 1_661_700, 2_941_400, 9_319_700},
	},
}

func (c Curve) roll(attack, defence uint64) Roll {
	return Roll{curves[c].least.reached(attack, defence), curves[c].most.reached(attack, defence)}
}

// reached cross-multiplies in 128 bits, so a ratio exactly on a threshold reaches it.
func (t *thresholds) reached(attack, defence uint64) int {
	haveHigh, haveLow := bits.Mul64(attack, 1_000_000)
	for i, threshold := range t {
		needHigh, needLow := bits.Mul64(defence, threshold)
		if haveHigh < needHigh || haveHigh == needHigh && haveLow < needLow {
			return i + 1
		}
	}
	return MaxRoll
}
