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

	"battlecalc/units/reference"
)

// goTestInChromium runs a package's test binary in a page, which is given some reference files.
func goTestInChromium(t testing.TB, pkg string, files []string, flags ...string) (output string) {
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
	parts := map[string][]byte{"/": []byte("<!doctype html>"), "/binary": binary}
	respond := func(w http.ResponseWriter, r *http.Request) { _, _ = w.Write(parts[r.URL.Path]) }
	server := httptest.NewServer(http.HandlerFunc(respond))
	defer server.Close()
	loader, err := os.ReadFile(filepath.Join(repository, "wasm_exec.js"))
	if err != nil {
		t.Fatal(err)
	}
	argv, _ := json.Marshal(append([]string{"test"}, flags...))

	p := newTab(t)
	p.do(chromedp.Navigate(server.URL))
	p.run(string(loader))
	for _, name := range files {
		text, _ := json.Marshal(reference.File(t, name))
		p.run("globalThis['" + name + "'] = " + string(text))
	}
	output = eval[string](p, `(async () => {
		const lines = [], go = new Go();
		console.log = line => lines.push(line);
		go.env = {GOGC: '400', GOMEMLIMIT: '150MiB'}; // as in assets/boot/program.js
		go.argv = `+string(argv)+`;
		const {instance} = await WebAssembly.instantiate(await (await fetch('binary')).bytes(), go.importObject);
		await go.run(instance);
		return lines.join('\n');
	})()`)
	output, passed := strings.CutSuffix(output, "\nPASS")
	if !passed {
		t.Fatalf("%s failed in the browser:\n%s", pkg, output)
	}
	return output
}

// The page runs the rules as WebAssembly, whose floating point could differ from the host's.
func TestSweepEnginesInChromium(t *testing.T) {
	for _, engine := range sample([]string{"tyrians", "polytopia", "foe", "towers"}, 1) {
		t.Run(engine, func(t *testing.T) {
			flags := []string{"-test.v", "-test.run=^Test", "-rapid.seed=1", "-rapid.nofailfile"}
			output := goTestInChromium(t, "./combat/"+engine, nil, flags...)
			if !strings.Contains(output, "--- PASS") {
				t.Errorf("no test ran:\n%s", output)
			}
		})
	}
}

// BenchmarkPlanInChromium runs the planner's own benchmarks as WebAssembly in a page.
// They live in its tests, so the brute force is no part of the product.
func BenchmarkPlanInChromium(b *testing.B) {
	flags := []string{"-test.run=^$", "-test.benchtime=1x", "-test.bench=" + *planBench}
	fmt.Println(goTestInChromium(b, "./combat/polytopia/plan", []string{"polytopia/hard-fields.txt"}, flags...))
	b.ReportMetric(0, "ns/op")
}

// BenchmarkTurnInChromium does the same for the map's planner, one benchmark to a page.
func BenchmarkTurnInChromium(b *testing.B) {
	files := []string{"polytopia/map-fronts.csv", "polytopia/map-plans.csv"}
	for _, name := range []string{"Plan/8v6", "Plan/12v10", "Plan/20v15", "Baseline", "Answer", "Danger", "Careful"} {
		b.Run(name, func(b *testing.B) {
			flags := []string{"-test.run=^$", "-test.benchtime=1x", "-test.bench=Turn" + name}
			fmt.Println(goTestInChromium(b, "./combat/polytopia/tileplan", files, flags...))
			b.ReportMetric(0, "ns/op")
		})
	}
}

var planBench = flag.String("plan-bench", ".", "which of the planner's benchmarks to run in Chromium")
