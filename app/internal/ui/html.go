package ui

import (
	"html"
	"slices"
	"strings"
)

// StaticHTML returns the node as markup for a page that is not running yet: its
// controls are disabled, and it has no ids or data for a script to mistake for a result.
// Unlike go-app's own output, it is the same every time.
func (n *Node) StaticHTML() string {
	var b strings.Builder
	n.write(&b)
	return b.String()
}

func (n *Node) staticAttrs() []attribute {
	attrs := slices.DeleteFunc(slices.Clone(n.attrs), func(a attribute) bool {
		unset := a.value == "false" && (a.name == "checked" || a.name == "selected")
		return unset || a.name == "id" || a.name == "disabled" || strings.HasPrefix(a.name, "data-")
	})
	if slices.Contains([]string{"button", "input", "select", "textarea"}, n.tag) {
		attrs = append(attrs, attribute{name: "disabled"})
	}
	return attrs
}

func (n *Node) write(b *strings.Builder) {
	switch {
	case n == nil:
		return
	case n.component != nil:
		n.component.View().write(b)
		return
	case n.markup:
		b.WriteString(n.text)
		return
	case n.tag == "":
		b.WriteString(html.EscapeString(n.text))
		return
	}
	b.WriteString("<" + n.tag)
	for _, a := range n.staticAttrs() {
		if b.WriteString(" " + a.name); a.value != "" {
			b.WriteString(`="` + html.EscapeString(a.value) + `"`)
		}
	}
	b.WriteString(">")
	if n.tag == "input" || n.tag == "br" {
		return
	}
	for _, child := range n.children {
		child.write(b)
	}
	b.WriteString("</" + n.tag + ">")
}
