//go:build !js

package e2e

import (
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// BenchmarkPlanInChromium runs the planner's own benchmarks as WebAssembly in a page.
// They live in its tests, so the brute force is no part of the product.
func BenchmarkPlanInChromium(b *testing.B) {
	dir := b.TempDir()
	build := exec.Command("go", "test", "-c", "-o", filepath.Join(dir, "plan.wasm"), "./combat/polytopia/plan")
	build.Dir, build.Env = repository, append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, output)
	}
	loader, err := os.ReadFile(filepath.Join(repository, "wasm_exec.js"))
	if err != nil {
		b.Fatal(err)
	}
	server := httptest.NewServer(http.FileServer(http.Dir(dir)))
	defer server.Close()

	p := newTab(b)
	p.do(chromedp.Navigate(server.URL))
	p.run(string(loader))
	output := eval[string](p, `(async () => {
		const lines = [], go = new Go();
		console.log = line => lines.push(line);
		go.argv = ['plan', '-test.run=^$', '-test.benchtime=1x', '-test.bench=' + `+quote(*planBench)+`];
		await go.run((await WebAssembly.instantiateStreaming(fetch('plan.wasm'), go.importObject)).instance);
		return lines.join('\n');
	})()`)
	fmt.Println(strings.TrimSuffix(output, "\nPASS"))
	if !strings.HasSuffix(output, "\nPASS") {
		b.Fatal("the benchmarks failed in the browser")
	}
	b.ReportMetric(0, "ns/op")
}

var planBench = flag.String("plan-bench", ".", "which of the planner's benchmarks to run in Chromium")
