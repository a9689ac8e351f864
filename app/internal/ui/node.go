// Package ui describes markup as plain values and hands them to go-app.
//
// It closes go-app's traps once, for every screen: a handler is always the one from
// the latest render, a field always shows the value that was rendered, and a missing
// child does not shift its siblings. It also keeps the binary small, as only one of
// go-app's hundred element types is linked.
package ui

import (
	"slices"
	"strconv"
	"strings"
)

// Node is an element, a text or a component. A nil *Node renders as nothing.
type Node struct {
	handlers  []handler // first, so that go-app's deep comparison stops at once
	tag       string
	text      string
	key       string
	attrs     []attribute
	children  []*Node
	component Component
	markup    bool // text is trusted HTML
	boundary  bool // rendered as a component, which go-app skips while the node is the same
}

type attribute struct{ name, value string }

// El returns an element. spec is a tag, then an optional id, then classes:
// "button#calculate.primary.wide". The tag defaults to div.
func El(spec string, children ...*Node) *Node {
	head, classes, _ := strings.Cut(spec, ".")
	tag, id, _ := strings.Cut(head, "#")
	if tag == "" {
		tag = "div"
	}
	n := &Node{tag: tag, children: children}
	return n.Attr("id", id).Attr("class", strings.ReplaceAll(classes, ".", " "))
}

// Text returns a text node. Whatever it holds stays text.
func Text(text string) *Node { return &Node{text: text} }

// Say returns an element that holds only text.
func Say(spec, text string) *Node { return El(spec, Text(text)) }

// If returns n, or nil if the condition fails.
func If(condition bool, n *Node) *Node {
	if condition {
		return n
	}
	return nil
}

// Trusted returns HTML that the build wrote, with one root element. Never pass it a user's text.
func Trusted(html string) *Node { return &Node{text: html, markup: true} }

// Add appends children.
func (n *Node) Add(children ...*Node) *Node {
	n.children = append(slices.Clip(n.children), children...)
	return n
}

// Attr sets an attribute. An empty value leaves it out.
func (n *Node) Attr(name, value string) *Node {
	if value == "" {
		return n
	}
	return n.set(name, value)
}

func (n *Node) set(name, value string) *Node {
	for i := range n.attrs {
		if n.attrs[i].name == name {
			n.attrs[i].value = value
			return n
		}
	}
	n.attrs = append(n.attrs, attribute{name, value})
	return n
}

func (n *Node) get(name string) (string, bool) {
	for _, a := range n.attrs {
		if a.name == name {
			return a.value, true
		}
	}
	return "", false
}

// Int sets an attribute to a whole number.
func (n *Node) Int(name string, value int) *Node { return n.set(name, strconv.Itoa(value)) }

// Float sets an attribute to a number with at most two decimals, as suits a coordinate.
func (n *Node) Float(name string, value float64) *Node { return n.set(name, Coordinate(value)) }

// Coordinate writes a number with at most two decimals.
func Coordinate(value float64) string {
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(value, 'f', 2, 64), "0"), ".")
}

// Bool sets an attribute to "true" or "false", as ARIA states are.
func (n *Node) Bool(name string, value bool) *Node { return n.set(name, strconv.FormatBool(value)) }

// Class adds a class.
func (n *Node) Class(class string) *Node {
	old, _ := n.get("class")
	return n.Attr("class", strings.TrimSpace(old+" "+class))
}

// ClassIf adds a class if the condition holds.
func (n *Node) ClassIf(condition bool, class string) *Node {
	if condition {
		n.Class(class)
	}
	return n
}

// ID sets the id.
func (n *Node) ID(id string) *Node { return n.Attr("id", id) }

// Label sets the name that a screen reader gives the element.
func (n *Node) Label(label string) *Node { return n.Attr("aria-label", label) }

// Disabled disables a control if the condition holds.
func (n *Node) Disabled(condition bool) *Node {
	if condition {
		n.set("disabled", "true")
	}
	return n
}

// Value sets what an input, a textarea or a select shows. The element needs a handler.
func (n *Node) Value(value string) *Node { return n.set("value", value) }

// Checked ticks or clears a checkbox. The element needs a handler.
func (n *Node) Checked(checked bool) *Node { return n.Bool("checked", checked) }

// Key makes the element a new one whenever the key changes, so that focus, scroll
// position and open disclosures do not carry over from what stood there before.
func (n *Node) Key(key string) *Node {
	n.key, n.boundary = key, true
	return n
}

// Memo keeps a large, rarely changing part of a screen from being rebuilt and compared.
type Memo[K comparable] struct {
	key  K
	node *Node
}

// Get returns the last node while key is the same, and builds a new one otherwise.
// Handlers inside it must capture nothing that changes while the key does not.
func (m *Memo[K]) Get(key K, build func() *Node) *Node {
	if m.node == nil || m.key != key {
		m.key, m.node = key, build()
		m.node.boundary = true
	}
	return m.node
}
