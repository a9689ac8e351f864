package widget

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"battlecalc/app/internal/browser"
	"battlecalc/app/internal/link"
	"battlecalc/app/internal/ui"
	"battlecalc/units/numeral"
	"battlecalc/units/sheet"
)

// Import takes a table from a file or from pasted cells, previews it with the rows
// that cannot be read, and changes nothing until the user confirms.
//
// Its parts have the ids ID-file, ID-text, ID-preview, ID-confirm and ID-export.
type Import struct {
	ID   string
	Help string // which columns are expected
	// Read runs once for each file or paste, usually through sheet.Read. It must change nothing.
	Read   func(file []byte) (Preview, error)
	Export func() // nil while there is nothing to export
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

	pasted  string
	source  string // the file's name
	preview *Preview
	problem string
	turn    int // tells a slow file from what was chosen after it
}

func (m *importer) CompoID() string { return m.Import.ID }

func (m *importer) Render() app.UI { return m.View().UI() }

func (m *importer) reset() {
	m.pasted, m.source, m.preview, m.problem = "", "", nil, ""
	m.turn++
}

func (m *importer) fail(cause string) {
	m.problem = "Nothing was imported: " + strings.TrimSuffix(cause, ".") + "."
}

func (m *importer) read(file []byte) {
	if preview, err := m.Import.Read(file); err != nil {
		m.fail(err.Error())
	} else {
		m.preview = &preview
	}
}

func (m *importer) paste(text string) {
	m.reset()
	if m.pasted = text; strings.TrimSpace(text) != "" {
		m.read([]byte(text))
	}
}

func (m *importer) choose(file browser.File) {
	m.reset()
	if m.source = link.Excerpt(file.Name()); file.LargerThan(sheet.MaxBytes) {
		m.fail(sheet.ErrTooLarge.Error())
		return
	}
	turn := m.turn
	file.Read(func(data []byte, err error) {
		if turn != m.turn {
			return
		}
		if err != nil {
			m.fail(err.Error())
		} else {
			m.read(data)
		}
		m.redraw()
	})
}

// redraw renders this component, which a render of the page may skip.
func (m *importer) redraw() {
	if field, found := browser.Find("#" + m.Import.ID + "-file"); found {
		field.Call("dispatchEvent", app.Window().Get("Event").New("load"))
	}
	browser.Reveal("#" + m.Import.ID + "-result")
}

func (m *importer) View() *ui.Node {
	id := m.Import.ID
	file := fileInput(id+"-file", m.choose).On("load", func(ui.Event) {})
	return ui.El(".stack.import",
		Row(fileLabel("Import CSV", file).Class("wide"),
			Action("download", "Export CSV", m.Import.Export).ID(id+"-export").Class("wide").Disabled(m.Import.Export == nil)),
		TextField{ID: id + "-text", Label: "Or paste cells from a spreadsheet, with their headings", Rows: 2, Value: m.pasted, OnInput: m.paste}.View(),
		ui.If(m.Import.Help != "", Hint(m.Import.Help)),
		ui.El("", ui.If(m.problem != "", ui.Say("p.field-error", m.problem).Attr("role", "alert")), m.previewView()).ID(id+"-result"),
	).ID(id)
}

func (m *importer) previewView() *ui.Node {
	p := m.preview
	if p == nil {
		return nil
	}
	var rows [][]*ui.Node
	for _, row := range p.Rows[:min(len(p.Rows), previewRows)] {
		rows = append(rows, Cells(row...))
	}
	heading := Count(len(p.Rows), "row") + " ready to import"
	if m.source != "" {
		heading += " from " + m.source
	}
	confirm := Button("Import "+Count(len(p.Rows), "row"), func() {
		if m.preview == p { // not again on a double tap
			m.reset()
			p.Confirm()
		}
	})
	return ui.El(".stack.import-preview",
		ui.Say("h3", heading).Attr("role", "status"),
		problemList(p.Report.Problems),
		ui.If(len(p.Report.Ignored) > 0, Note("Columns not used: "+excerpts(p.Report.Ignored)+".")),
		ui.If(len(rows) > 0, Table("Preview", p.Headings, rows)),
		ui.If(len(p.Rows) > previewRows, Hint("And "+Count(len(p.Rows)-previewRows, "more row")+".")),
		ui.If(p.Note != "", Note(p.Note)),
		Row(confirm.ID(m.Import.ID+"-confirm").Class("primary wide").Disabled(len(p.Rows) == 0), Button("Cancel", m.reset)),
	).ID(m.Import.ID + "-preview")
}

func problemList(problems []sheet.Problem) *ui.Node {
	list := ui.El("ul")
	for _, problem := range problems[:min(len(problems), previewRows)] {
		list.Add(ui.Say("li", problem.Error()))
	}
	list.Add(ui.If(len(problems) > previewRows, ui.Say("li", "And "+Count(len(problems)-previewRows, "more problem"))))
	return ui.If(len(problems) > 0, ui.El(".import-problems", ui.Say("strong", "Left out, as they cannot be read:"), list).Attr("role", "alert"))
}

func excerpts(texts []string) string {
	var shown []string
	for _, text := range texts[:min(len(texts), previewRows)] {
		shown = append(shown, link.Excerpt(text))
	}
	return strings.Join(shown, ", ")
}

// Count writes a number with its noun: "1 row", "1,200 rows".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return numeral.Grouped(int64(n), 0) + " " + noun
}
