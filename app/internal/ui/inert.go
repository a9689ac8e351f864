package ui

// Mounting costs go-app several calls into JavaScript for each element, attribute and text.
// A part that only shows something is handed over as one piece of markup instead, and
// replaced whole when it changes.

// role is where an element may stand so that an HTML parser leaves it there.
type role uint8

const (
	phrase role = 1 << iota
	block
	item     // of a list
	rowGroup // of a table
	row
	cell
	shape // inside an svg

	flow = phrase | block
)

// grammar returns a tag's role and the roles that it may hold. Controls, and
// whatever else has state of its own, have no role.
func grammar(tag string) (is, holds role) {
	switch tag {
	case "span", "strong", "small", "em", "i", "time":
		return phrase, phrase
	case "p", "h1", "h2", "h3", "figcaption":
		return block, phrase
	case "div", "section", "figure":
		return block, flow
	case "ul", "ol", "dl":
		return block, item
	case "li", "dt", "dd":
		return item, flow
	case "table":
		return block, rowGroup
	case "thead", "tbody":
		return rowGroup, row
	case "tr":
		return row, cell
	case "th", "td":
		return cell, flow
	case "svg":
		return phrase, shape
	case "g", "use", "path", "rect", "line", "text":
		return shape, shape
	}
	return 0, 0
}

// Patched has a part updated in place, which is faster where taps change a little of much.
func (n *Node) Patched() *Node {
	n.patched = true
	return n
}

// inert reports whether the node can be markup, in a parent that holds the given roles.
func (n *Node) inert(allowed role) bool {
	switch {
	case n == nil:
		return true
	case n.component != nil, n.markup, n.boundary, n.patched, len(n.handlers) > 0:
		return false
	case n.tag == "":
		return allowed&(phrase|shape) != 0
	}
	is, holds := grammar(n.tag)
	if is&allowed == 0 || n.mustLast() {
		return false
	}
	for _, child := range n.children {
		if !child.inert(holds) {
			return false
		}
	}
	return true
}

// mustLast reports whether the element may be looked up, focused, scrolled or listened
// to by a screen reader. Then it has to stay the same element from render to render.
func (n *Node) mustLast() bool {
	for _, a := range n.attrs {
		if a.name == "id" || a.name == "tabindex" || a.name == "aria-live" || a.name == "role" && a.value != "img" {
			return true
		}
	}
	return false
}

// worthMarkup reports whether the node is an inert element with another inside it.
// For a lone element, starting the parser costs more than it saves.
func (n *Node) worthMarkup() bool {
	for _, child := range n.children {
		if child != nil && child.tag != "" {
			return n.inert(flow | item)
		}
	}
	return false
}
