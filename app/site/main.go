// Command site builds, checks and serves index.html. Run it from the repository's root:
//
//	site build        writes index.html and wasm_exec.js, and prints the page's sizes
//	site check        fails if index.html was built from other sources
//	site dist         writes the files to host into dist/
//	site serve [ADDR] builds the page and serves it on loopback, without writing it
package main

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"

	"battlecalc/app/internal/pack"
)

const distDir = "dist"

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
	case "dist":
		return dist()
	case "serve":
		return serve(args[1])
	}
	return errors.New("usage: site build | check | dist | serve [ADDR]")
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
	page, err := buildPage()
	if err != nil {
		return err
	}
	return os.WriteFile(pack.PageFile, page, 0o644)
}

func buildPage() ([]byte, error) {
	page, err := pack.Page(".", pack.Product)
	if err != nil {
		return nil, err
	}
	sizes, err := pack.Weigh(page)
	fmt.Println(pack.PageFile+":", sizes)
	return page, err
}

func dist() error {
	page, err := buildPage()
	if err != nil {
		return err
	}
	if err := os.RemoveAll(distDir); err != nil {
		return err
	}
	return pack.WriteSite(distDir, ".", page)
}

func check() error {
	if err := pack.Check("."); err != nil {
		return err
	}
	fmt.Println(pack.PageFile, "is up to date")
	return nil
}

// serve leaves the service worker out: it would show the last build before the new one.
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
		if r.URL.Path != "/" && r.URL.Path != "/"+pack.PageFile {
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
