package state

import (
	"slices"
	"strconv"
	"strings"

	"battlecalc/app/internal/say"
	"battlecalc/combat/towers"
	"battlecalc/units/sheet"
	"battlecalc/units/towersunits"
)

// Aims are the ways of aiming, in the engine's order.
var Aims = [...]Option{
	{"nearest", "Nearest the city"}, {"strongest", "Strongest"}, {"fastest", "Fastest"}, {"weakest", "Weakest"},
	{"boss", "Boss first"},
}

// A label may hold the marks that separate the parts of a link, so there it has stand-ins for them.
var standIns = [...][2]string{{"~", "~t"}, {",", "~c"}, {";", "~s"}, {":", "~d"}}

func escape(label string) string {
	for _, pair := range standIns {
		label = strings.ReplaceAll(label, pair[0], pair[1])
	}
	return label
}

func unescape(text string) string {
	for i := len(standIns) - 1; i >= 0; i-- {
		text = strings.ReplaceAll(text, standIns[i][1], standIns[i][0])
	}
	return strings.TrimSpace(text)
}

func split(text, separator string) []string {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	return strings.Split(text, separator)
}

// formatLabels writes a list such as "Sapper:2,Rider".
func formatLabels(labels []string) string {
	var parts []string
	for i := 0; i < len(labels); {
		n := 1
		for i+n < len(labels) && labels[i+n] == labels[i] {
			n++
		}
		part := escape(labels[i])
		if n > 1 {
			part += ":" + strconv.Itoa(n)
		}
		parts, i = append(parts, part), i+n
	}
	return strings.Join(parts, ",")
}

func parseLabels(text string) (labels []string, err error) {
	for _, part := range split(text, ",") {
		n := 1
		if label, count, counted := strings.Cut(part, ":"); counted {
			if n, err = strconv.Atoi(strings.TrimSpace(count)); err != nil || n < 0 {
				return nil, refusal(quote(part) + " is not a name and a count, such as Rider:3.")
			}
			part = label
		}
		// No list holds this many, and the rules will say which limit it breaks.
		labels = append(labels, slices.Repeat([]string{unescape(part)}, min(n, towers.SquadItemSlots+1))...)
	}
	return labels, nil
}

func formatWaves(waves [][]string) string {
	return strings.Join(say.Each(waves, formatLabels), ";")
}

func parseWaves(text string) (waves [][]string, err error) {
	for _, part := range split(text, ";") {
		wave, err := parseLabels(part)
		if err != nil {
			return nil, err
		}
		waves = append(waves, wave)
	}
	return waves, nil
}

// Corners returns a path's two ends and the tiles where it turns.
func Corners(path towers.Path) (corners []towers.Tile) {
	for i, t := range path {
		if i == 0 || i == len(path)-1 || path[i-1].X+path[i+1].X != 2*t.X || path[i-1].Y+path[i+1].Y != 2*t.Y {
			corners = append(corners, t)
		}
	}
	return corners
}

func formatPath(path towers.Path) string {
	return strings.Join(say.Each(Corners(path), TileName), ",")
}

// parsePath leaves a gap between corners that share no row or column, for the rules to refuse.
func parsePath(text string) (path towers.Path, err error) {
	for _, name := range split(text, ",") {
		tile, err := parseTile(name)
		if err != nil {
			return nil, err
		}
		if n := len(path); n > 0 && n <= towers.MaxPathLength && (path[n-1].X == tile.X || path[n-1].Y == tile.Y) {
			path = straightOn(path, tile)
		} else {
			path = append(path, tile)
		}
	}
	return path, nil
}

const unfinished = "unfinished"

// formatTowers writes each tower as tile:type, then if need be :aim and an :item for each.
func formatTowers(list []Tower) string {
	parts := make([]string, len(list))
	for i, t := range list {
		parts[i] = TileName(t.At) + ":" + escape(t.Type)
		if t.Aim != towers.Nearest || t.Building || len(t.Items) > 0 {
			parts[i] += ":" + Aims[t.Aim].Key
		}
		if t.Building {
			parts[i] += " " + unfinished
		}
		for _, item := range t.Items {
			parts[i] += ":" + escape(item)
		}
	}
	return strings.Join(parts, ",")
}

func parseTowers(text string) (list []Tower, err error) {
	for _, part := range split(text, ",") {
		pieces := strings.Split(part, ":")
		if len(pieces) < 2 {
			return nil, refusal(quote(part) + " is not a tile and a tower, such as C7:Archer.")
		}
		t := Tower{Type: unescape(pieces[1])}
		if t.At, err = parseTile(pieces[0]); err != nil {
			return nil, err
		}
		pieces = append(pieces, "")
		for _, word := range strings.Fields(strings.ToLower(pieces[2])) {
			if word == unfinished {
				t.Building = true
				continue
			}
			aim := slices.Index(keys(Aims[:]), word)
			if aim < 0 {
				return nil, refusal(quote(word) + " is not one of: " + strings.Join(keys(Aims[:]), ", ") + ".")
			}
			t.Aim = towers.Aim(aim)
		}
		for i := 3; i < len(pieces)-1; i++ {
			t.Items = append(t.Items, unescape(pieces[i]))
		}
		list = append(list, t)
	}
	return list, nil
}

func keys(options []Option) (keys []string) {
	for _, option := range options {
		keys = append(keys, option.Key)
	}
	return keys
}

func parseSize(text string) (width, height int, err error) {
	w, h, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(text), "×", "x"), "x")
	if width, err = strconv.Atoi(strings.TrimSpace(w)); err == nil {
		height, err = strconv.Atoi(strings.TrimSpace(h))
	}
	if err != nil {
		return 0, 0, refusal(quote(text) + " is not a size, such as 12x10.")
	}
	return width, height, nil
}

// changedRows returns the rows that are not among the examples.
func changedRows(set []towersunits.Row) []towersunits.Row {
	examples := towersunits.Examples()
	isExample := func(row towersunits.Row) bool { return slices.Contains(examples, row) }
	return slices.DeleteFunc(slices.Clone(set), isExample)
}

// formatRows writes a line of headings, and a line for each row.
func formatRows(rows []towersunits.Row) string {
	return strings.ReplaceAll(strings.Trim(string(towersunits.Write(rows)), "\ufeff\r\n"), "\r\n", "\n")
}

func (s State) formatStats() string {
	if rows := changedRows(s.Set); len(rows) > 0 {
		return formatRows(rows)
	}
	return ""
}

// formatDropped lists the examples that are gone.
func (s State) formatDropped() string {
	return formatLabels(say.Each(Missing(s.Set, towersunits.Examples()), towersunits.Row.Label))
}

func (s *State) parseStats(table string) error {
	if table == "" {
		return nil
	}
	file := sheet.NewFile([]byte(table))
	file.Plain = true
	rows, report, err := towersunits.Read(file)
	if err == nil && len(report.Problems) > 0 {
		err = report.Problems[0]
	}
	if err == nil {
		s.Set, err = merge(s.Set, rows)
	}
	return err
}

func (s *State) parseDropped(text string) error {
	labels, err := parseLabels(text)
	for _, label := range labels {
		s.drop(label)
	}
	return err
}

func (s *State) drop(label string) {
	if i := towersunits.Find(s.Set, label); i >= 0 {
		s.Set = slices.Delete(s.Set, i, i+1)
	}
}
