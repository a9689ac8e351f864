// Command site builds, checks and serves index.html. Run it from the repository's root:
//
//	site build        writes index.html and wasm_exec.js, and prints the page's sizes
//	site check        fails if index.html was built from other sources
//	site serve [ADDR] builds the page and serves it on loopback, without writing it
package main

import (
	"bytes"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"

	"battlecalc/app/internal/pack"
)

const pageFile = "index.html"

func main() {
	if err := run(append(os.Args[1:], "", "")); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func run(args []string) error {
	switch args[0] {
	case "build":
		return build()
	case "check":
		return check()
	case "serve":
		return serve(args[1])
	}
	return errors.New("usage: site build | check | serve [ADDR]")
}

func build() error {
	loaderPath, err := pack.LoaderPath()
	if err != nil {
		return err
	}
	loader, err := os.ReadFile(loaderPath)
	if err != nil {
		return err
	}
	if err := os.WriteFile("wasm_exec.js", loader, 0o644); err != nil {
		return err
	}
	page, err := pack.Page(".", pack.Product)
	if err != nil {
		return err
	}
	size, gzipped := len(page), len(pack.Gzip(page))
	fmt.Printf("%s: %.2f MB (budget %.1f), %.2f MB gzipped (budget %.1f)\n", pageFile, float64(size)/1e6, pack.Budget/1e6, float64(gzipped)/1e6, pack.GzippedBudget/1e6)
	if size > pack.Budget || gzipped > pack.GzippedBudget {
		return errors.New("the page is over its size budget")
	}
	return os.WriteFile(pageFile, page, 0o644)
}

func check() error {
	digest, err := pack.Digest(".")
	if err != nil {
		return err
	}
	page, err := os.ReadFile(pageFile)
	if err != nil {
		return err
	}
	if !bytes.Contains(page, []byte(`content="`+digest+`"`)) {
		return errors.New(pageFile + " is out of date: run make")
	}
	fmt.Println(pageFile, "is up to date")
	return nil
}

func serve(address string) error {
	page, err := pack.Page(".", pack.Product)
	if err != nil {
		return err
	}
	listener, err := listen(address)
	if err != nil {
		return err
	}
	fmt.Printf("Battlecalc is at http://%s/\n", listener.Addr())
	return http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/" && r.URL.Path != "/"+pageFile {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Cache-Control", "no-store")
		_, _ = w.Write(page)
	}))
}

// listen prefers one port, as a browser keeps saved work by port, and takes any if that is busy.
func listen(address string) (net.Listener, error) {
	if address != "" {
		return net.Listen("tcp", address)
	}
	if listener, err := net.Listen("tcp", "127.0.0.1:8000"); err == nil {
		return listener, nil
	}
	return net.Listen("tcp", "127.0.0.1:0")
}
