//go:build !js

package e2e

import (
	"encoding/json"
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

	"battlecalc/app/internal/pack/wasm"
)

// goTestInChromium runs a package's test binary in a page, shortened as the product's is.
func goTestInChromium(t testing.TB, pkg string, flags ...string) (output string) {
	path := filepath.Join(t.TempDir(), "test.wasm")
	build := exec.Command("go", "test", "-c", "-o", path, pkg)
	build.Dir, build.Env = repository, append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	binary, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	program, err := wasm.Prepare(binary)
	if err != nil {
		t.Fatal(err)
	}
	parts := map[string][]byte{"/": []byte("<!doctype html>"), "/code": program.Code, "/memory": program.Memory}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { _, _ = w.Write(parts[r.URL.Path]) }))
	defer server.Close()
	loader, err := os.ReadFile(filepath.Join(repository, "wasm_exec.js"))
	if err != nil {
		t.Fatal(err)
	}
	argv, _ := json.Marshal(append([]string{"test"}, flags...))

	p := newTab(t)
	p.do(chromedp.Navigate(server.URL))
	p.run(string(loader))
	output = eval[string](p, `(async () => {
		const lines = [], go = new Go(), part = async name => (await fetch(name)).bytes();
		console.log = line => lines.push(line);
		go.argv = `+string(argv)+`;
		const {instance} = await WebAssembly.instantiate(await part('code'), go.importObject);
		new Uint8Array(instance.exports.mem.buffer).set(await part('memory'));
		await go.run(instance);
		return lines.join('\n');
	})()`)
	output, passed := strings.CutSuffix(output, "\nPASS")
	if !passed {
		t.Fatalf("%s failed in the browser:\n%s", pkg, output)
	}
	return output
}

// Package wasm rewrites compiled code, so the rules are tested in that form too.
func TestShortenedCodePassesItsTests(t *testing.T) {
	for _, engine := range []string{"polytopia", "foe", "tyrians", "towers"} {
		t.Run(engine, func(t *testing.T) {
			output := goTestInChromium(t, "./combat/"+engine, "-test.v", "-test.run=^Test", "-rapid.seed=1", "-rapid.nofailfile")
			if !strings.Contains(output, "--- PASS") {
				t.Errorf("no test ran:\n%s", output)
			}
		})
	}
}

// BenchmarkPlanInChromium runs the planner's own benchmarks as WebAssembly in a page.
// They live in its tests, so the brute force is no part of the product.
func BenchmarkPlanInChromium(b *testing.B) {
	fmt.Println(goTestInChromium(b, "./combat/polytopia/plan", "-test.run=^$", "-test.benchtime=1x", "-test.bench="+*planBench))
	b.ReportMetric(0, "ns/op")
}

var planBench = flag.String("plan-bench", ".", "which of the planner's benchmarks to run in Chromium")
