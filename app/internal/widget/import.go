package widget

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/job"
	"battlecalc/app/internal/say"
	"battlecalc/app/internal/ui"
	"battlecalc/units/excerpt"
	"battlecalc/units/numeral"
	"battlecalc/units/sheet"
)

// Import takes a table from a file or from pasted cells, previews it with the rows
// that cannot be read, and changes nothing until the user confirms. Keep it out of a Memo.
//
// Its parts have the ids ID-file, ID-text, ID-encoding, ID-mark, ID-preview, ID-confirm and ID-export.
type Import struct {
	ID   string
	Help string // which columns are expected
	// Read runs as a job for each file, paste and choice of encoding or decimal mark. It must change nothing.
	Read   func(sheet.File) (Preview, error)
	Export func() // nil while there is nothing to export
	// Other, if set, is a second format that Read takes.
	Other *Format
}

// Format is a kind of file other than a table.
type Format struct {
	Name     string
	MaxBytes int
	TooLarge error
}

// Preview is what an import would bring in.
type Preview struct {
	Headings []string
	Rows     [][]string // the usable rows, as they were understood
	Report   sheet.Report
	Note     string // optional, such as what will be replaced
	// Confirm makes the import. The state may have changed since Read, so it reads it afresh.
	Confirm func()
}

// View returns the controls, and the preview once there is one.
func (i Import) View() *ui.Node { return ui.Mount(&importer{Import: i}) }

// previewRows bounds each list, as a megabyte can hold far more rows than a page should.
const previewRows = 50

type importer struct {
	app.Compo
	Import Import

	source  *importSource // nil while there is none
	reading job.Job
}

// importSource is one file or paste, and what has come of it.
type importSource struct {
	name    string // of a file
	pasted  string
	file    sheet.File
	preview *Preview
	err     error
}

func (m *importer) CompoID() string { return m.Import.ID }

func (m *importer) Render() app.UI { return m.View().UI() }

func (m *importer) OnDismount() { m.reset() }

func (m *importer) reset() {
	m.reading.Cancel()
	m.source = nil
}

func (m *importer) read(file sheet.File) {
	const atOnce = 30 * time.Millisecond // enough for a table that a person has typed
	source := m.source
	source.file, source.preview, source.err = file, nil, nil
	m.reading.Start(func(report func(done, total int) bool) {
		cancelled, watched := false, file
		watched.Progress = func(done, total int) bool {
			cancelled = !report(done, total)
			return !cancelled
		}
		switch preview, err := m.Import.Read(watched); {
		case cancelled:
		case err != nil:
			source.err = err
		default:
			source.preview = &preview
		}
		if source.name != "" && !cancelled {
			browser.Reveal("#" + m.Import.ID + "-result")
		}
	}, atOnce)
}

func (m *importer) paste(text string) {
	m.reset()
	if m.source = (&importSource{pasted: text}); len(text) > LongestShown {
		m.source = &importSource{name: "the pasted text"}
	}
	if strings.TrimSpace(text) != "" {
		m.read(sheet.NewFile([]byte(text)))
	}
}

func (m *importer) choose(file browser.File) {
	m.reset()
	source := &importSource{name: excerpt.Of(file.Name())}
	largest := cmp.Or(m.Import.Other, &Format{MaxBytes: sheet.MaxBytes, TooLarge: sheet.ErrTooLarge})
	if m.source = source; file.LargerThan(largest.MaxBytes) {
		source.err = largest.TooLarge
		return
	}
	file.Read(func(data []byte, err error) {
		if source.err = err; err == nil && m.source == source { // or something else was chosen meanwhile
			m.read(sheet.NewFile(data))
		}
	})
}

func (m *importer) View() *ui.Node {
	id, source := m.Import.ID, cmp.Or(m.source, &importSource{})
	export := Action("download", "Export CSV", m.Import.Export).ID(id + "-export").Disabled(m.Import.Export == nil)
	cells := TextField{
		ID: id + "-text", Label: "Or paste cells from a spreadsheet, with their headings",
		Rows: 2, Value: source.pasted, OnInput: m.paste,
	}
	label := "Import CSV"
	if other := m.Import.Other; other != nil {
		label, cells.Label = "Import", "Or paste "+other.Name+", or cells with their headings"
	}
	return ui.El(".stack.import",
		Row(FileButton(id+"-file", label, m.choose).Class("wide"), export.Class("wide")),
		OnLongPaste(cells.View(), m.paste),
		ui.If(m.Import.Help != "", Hint(m.Import.Help)),
		ui.El(".stack", m.encodingChoice(source), m.result(source)).ID(id+"-result"),
	).ID(id)
}

// encodingChoice stands above an error too, which a wrong encoding may have caused.
func (m *importer) encodingChoice(source *importSource) *ui.Node {
	if source.name == "" || len(source.file.Data) == 0 {
		return nil
	}
	encodings := sheet.Encodings()
	names := say.Each(encodings, func(encoding sheet.Encoding) string { return encoding.Name })
	const label = "Encoding: if names look garbled, pick another"
	return Select(m.Import.ID+"-encoding", label, names, slices.Index(names, source.file.Encoding.Name), func(i int) {
		m.read(sheet.File{Data: source.file.Data, Encoding: encodings[i], Mark: source.file.Mark})
	})
}

func (m *importer) result(source *importSource) *ui.Node {
	switch {
	case source.err != nil:
		cause := strings.TrimSuffix(source.err.Error(), ".")
		return Error("Nothing was imported: " + cause + ".")
	case source.preview != nil && source.preview.Report.Doubt.Open():
		return ui.El(".stack.import-preview", m.markChoice(source), Button("Cancel", m.reset))
	case source.preview != nil:
		return m.previewView(source)
	case source.file.Data != nil:
		return JobProgress("Reading the table", &m.reading)
	}
	return nil
}

// markChoice shows both readings of a number such as "1.250". It asks, unless the file has settled it.
func (m *importer) markChoice(source *importSource) *ui.Node {
	doubt, marks := source.preview.Report.Doubt, []numeral.Mark{numeral.Point, numeral.Comma}
	if doubt.Row == 0 {
		return nil
	}
	choice := ui.El(".import-marks").ID(m.Import.ID+"-mark").Attr("role", "group").Label("Decimal mark")
	for _, mark := range marks {
		const places = 3 // as every such number has
		value, _, _ := mark.Round(doubt.Number, places)
		reading := ui.Say("strong", strconv.FormatFloat(float64(value)/1e3, 'f', -1, 64))
		name := ui.Say("small", say.Either(strings.ContainsRune(doubt.Number, rune(mark)), "decimals", "thousands"))
		choice.Add(ui.El("button.button", reading, name).Bool("aria-pressed", mark == doubt.Mark).OnTap(ui.Once(func() {
			m.read(sheet.File{Data: source.file.Data, Encoding: source.file.Encoding, Mark: mark})
		})))
	}
	number := "“" + excerpt.Of(doubt.Number) + "” in row " + say.Number(doubt.Row)
	if doubt.Open() {
		return ui.El(".stack", ui.Say("h3", "Which number is "+number+"?").Attr("role", "status"), choice,
			Hint("The table does not show which is meant. Your answer goes for every number like it."))
	}
	return Labelled(number+" is read as", choice)
}

func (m *importer) previewView(source *importSource) *ui.Node {
	p := source.preview
	var rows [][]*ui.Node
	for _, row := range p.Rows[:min(len(p.Rows), previewRows)] {
		rows = append(rows, Cells(row...))
	}
	heading := say.Count(len(p.Rows), "row") + " ready to import"
	if source.name != "" {
		heading += " from " + source.name
	}
	confirm := Button("Import "+say.Count(len(p.Rows), "row"), func() {
		if m.source == source { // not again on a double tap
			m.reset()
			p.Confirm()
		}
	}).ID(m.Import.ID + "-confirm")
	return ui.El(".stack.import-preview",
		ui.Say("h3", heading).Attr("role", "status"),
		m.markChoice(source),
		problemList(".import-problems", "Left out, as they cannot be read:", "alert", p.Report.Problems),
		problemList(".import-problems.import-notes", "Taken in, but worth a look:", "status", p.Report.Notes),
		ui.If(len(p.Report.Ignored) > 0, Note("Columns not used: "+excerpts(p.Report.Ignored)+".")),
		ui.If(len(rows) > 0, Table("Preview", p.Headings, rows)),
		ui.If(len(p.Rows) > previewRows, Hint("And "+say.Count(len(p.Rows)-previewRows, "more row")+".")),
		ui.If(p.Note != "", Note(p.Note)),
		Row(confirm.Class("primary wide").Disabled(len(p.Rows) == 0), Button("Cancel", m.reset)),
	).ID(m.Import.ID + "-preview")
}

func problemList(class, heading, role string, problems []sheet.Problem) *ui.Node {
	if len(problems) == 0 {
		return nil
	}
	list := ui.El("ul")
	for _, problem := range problems[:min(len(problems), previewRows)] {
		list.Add(ui.Say("li", problem.Error()))
	}
	if more := len(problems) - previewRows; more > 0 {
		list.Add(ui.Say("li", "And "+say.Number(more)+" more"))
	}
	return ui.El(class, ui.Say("strong", heading), list).Attr("role", role)
}

func excerpts(texts []string) string {
	return strings.Join(say.Each(texts[:min(len(texts), previewRows)], excerpt.Of), ", ")
}
