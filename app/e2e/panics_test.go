//go:build !js

package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/google/go-cmp/cmp"

	"battlecalc/app/internal/pack"
)

func TestGoRecoversAndCollectsWithoutItsTracebacks(t *testing.T) {
	html, err := pack.Page(repository, "./app/e2e/testdata/panics")
	if err != nil {
		t.Fatal(err)
	}
	p := newTab(t)
	p.do(chromedp.Navigate(saveAs(t, "panics.html", html)))
	p.want("typeof outcomes", "object")
	want := map[string]string{
		"nil":      "panic: runtime error: invalid memory address or nil pointer dereference",
		"index":    "panic: runtime error: index out of range [4] with length 3",
		"method":   "panic: value method page.T.f called using nil *T pointer",
		"inlined":  "panic: runtime error: integer divide by zero",
		"reflect":  "panic: reflect: call of reflect.Value.Int on string Value",
		"deep":     "2001000",
		"made":     "8002000",
		"wrapped":  "through a wrapper",
		"indirect": "panic: too far up to catch",
	}
	if diff := cmp.Diff(want, eval[map[string]string](p, "outcomes")); diff != "" {
		t.Error(diff)
	}
}
