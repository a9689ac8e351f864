package towersui

import (
	"strconv"

	"battlecalc/app/internal/say"
	"battlecalc/combat/towers"
	"battlecalc/units/numeral"
)

const moneyPlaces = 6

func points(n int64) string          { return numeral.Grouped(n, 0) }
func percent(s towers.Share) string  { return numeral.Format(int64(s), 2) + "%" }
func factor(s towers.Share) string   { return "×" + numeral.Format(int64(s), 4) }
func seconds(t towers.Millis) string { return numeral.Format(int64(t/10), 2) + " s" }

// money writes a sum to the nearest hundredth.
func money(m towers.Money) string {
	const hundredth = towers.Imperial / 100
	if m > 0 && m < hundredth/2 {
		return "under 0.01"
	}
	return numeral.Grouped(int64((m+hundredth/2)/hundredth), 2)
}

func hours(minutes int) string {
	switch h, m := say.Number(minutes/60)+" h", say.Number(minutes%60)+" min"; {
	case minutes < 60:
		return m
	case minutes%60 == 0:
		return h
	default:
		return h + " " + m
	}
}

// clock is a time in a battle, such as 1:07.5.
func clock(t towers.Millis) string {
	tenths := int(t / 100)
	return strconv.Itoa(tenths/600) + ":" + strconv.Itoa(100 + tenths/10%60)[1:] + "." + strconv.Itoa(tenths%10)
}
