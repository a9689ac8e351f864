// Package godebug stands in for internal/godebug. The page sets no GODEBUG, so each setting has its default.
package godebug

type Setting struct{}

func New(string) *Setting       { return nil }
func (*Setting) Value() string  { return "" }
func (*Setting) IncNonDefault() {}
