//go:build !js

package e2e

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"battlecalc/app/e2e/chromium"
	"battlecalc/app/internal/pack"
	"battlecalc/app/internal/say"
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
	begun   sync.Map // the tests that have called prepare
}

func TestMain(m *testing.M) {
	if err := chromium.ShareTempDir(); err != nil {
		log.Fatal(err)
	}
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
	if test, isTest := t.(*testing.T); isTest && !testing.Verbose() {
		showProgress(test)
	}
}

// sample returns all the cases of a sweep, or under -short only the first few.
func sample[T any](cases []T, few int) []T {
	if testing.Short() {
		return cases[:few]
	}
	return cases
}

// showProgress prints a line as a test ends. go test passes it on when it is run in this folder.
func showProgress(t *testing.T) {
	began := time.Now()
	if _, again := suite.begun.LoadOrStore(t, true); !again {
		t.Cleanup(func() {
			end := say.Either(t.Failed(), "failed", "done")
			fmt.Printf("%s %s (%.1fs)\n", end, t.Name(), time.Since(began).Seconds())
		})
	}
}

func buildAndLaunch() (err error) {
	if suite.html, err = pack.Page(repository, pack.Product); err != nil {
		return err
	}
	if suite.dir, err = os.MkdirTemp("", "battlecalc-e2e"); err != nil {
		return err
	}
	file := filepath.Join(suite.dir, pack.PageFile)
	suite.url = chromium.FileURL(file)
	browser, err := chromium.Find()
	if err := errors.Join(err, os.WriteFile(file, suite.html, 0o644)); err != nil {
		return err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(browser),
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		// Each new profile would otherwise load the address bar's own pages, in a process of their own.
		chromedp.Flag("disable-features", "Translate,BlinkGenPropertyTrees,WebUIOmniboxPopup,WebUIOmniboxAimPopup"),
		// The network is off: no name resolves.
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if os.Geteuid() == 0 { // Chromium refuses to run as root with its sandbox
		options = append(options, chromedp.NoSandbox)
	}
	var allocator context.Context
	allocator, suite.stop = chromedp.NewExecAllocator(context.Background(), options...)
	suite.browser, _ = chromedp.NewContext(allocator)
	if err := chromedp.Do(suite.browser); err != nil {
		return fmt.Errorf("starting %s (CHROMIUM names another): %w", browser, err)
	}
	return nil
}
