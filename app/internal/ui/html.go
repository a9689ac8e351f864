package ui

import (
	"html"
	"slices"
	"strings"
)

// StaticHTML returns the node as markup for a page that is not running yet: its
// controls are disabled, and it has no ids or data for a script to mistake for a result.
// Unlike go-app's own output, it is the same every time.
func (n *Node) StaticHTML() string { return n.html((*Node).staticAttrs) }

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

// inertHTML returns an inert node as markup for the running page.
func (n *Node) inertHTML() string {
	return n.html(func(element *Node) []attribute {
		unpackIcon(element)
		return element.attrs
	})
}

func (n *Node) html(attrsOf func(*Node) []attribute) string {
	var b strings.Builder
	b.Grow(128)
	n.write(&b, attrsOf)
	return b.String()
}

func (n *Node) write(b *strings.Builder, attrsOf func(*Node) []attribute) {
	switch {
	case n == nil:
		return
	case n.component != nil:
		n.component.View().write(b, attrsOf)
		return
	case n.markup:
		b.WriteString(n.text)
		return
	case n.tag == "":
		b.WriteString(html.EscapeString(n.text))
		return
	}
	b.WriteString("<" + n.tag)
	for _, a := range attrsOf(n) {
		if b.WriteString(" " + a.name); a.value != "" {
			b.WriteString(`="` + html.EscapeString(a.value) + `"`)
		}
	}
	b.WriteString(">")
	if n.tag == "input" || n.tag == "br" {
		return
	}
	for _, child := range n.children {
		child.write(b, attrsOf)
	}
	b.WriteString("</" + n.tag + ">")
}
