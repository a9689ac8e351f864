//go:build !js

package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"battlecalc/app/internal/pack"
)

const repository = "../.."

// suite is what every test shares: one built page and one browser, made on first use.
var suite struct {
	once    sync.Once
	err     error
	dir     string
	html    []byte
	url     string
	browser context.Context
	stop    context.CancelFunc
}

func TestMain(m *testing.M) {
	m.Run()
	if suite.stop != nil {
		_ = chromedp.Cancel(suite.browser)
		suite.stop()
	}
	_ = os.RemoveAll(suite.dir)
}

func prepare(t testing.TB) {
	t.Helper()
	if suite.once.Do(func() { suite.err = buildAndLaunch() }); suite.err != nil {
		t.Fatal(suite.err)
	}
}

func buildAndLaunch() (err error) {
	if suite.html, err = pack.Page(repository, pack.Product); err != nil {
		return err
	}
	if suite.dir, err = os.MkdirTemp("", "battlecalc-e2e"); err != nil {
		return err
	}
	if suite.url, err = writePage("index.html", suite.html); err != nil {
		return err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		// The network is off: no name resolves.
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if path := os.Getenv("CHROMIUM"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	if os.Geteuid() == 0 { // Chromium refuses to run as root with its sandbox
		options = append(options, chromedp.NoSandbox)
	}
	var allocator context.Context
	allocator, suite.stop = chromedp.NewExecAllocator(context.Background(), options...)
	suite.browser, _ = chromedp.NewContext(allocator)
	if err := chromedp.Do(suite.browser); err != nil {
		return fmt.Errorf("starting Chromium (make test installs it; CHROMIUM names another): %w", err)
	}
	return nil
}

// writePage saves a page beside the built one, and returns its address.
func writePage(name string, html []byte) (url string, err error) {
	path := filepath.Join(suite.dir, name)
	return "file://" + filepath.ToSlash(path), os.WriteFile(path, html, 0o644)
}
