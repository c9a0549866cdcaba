// Command web builds Ponor for the browser, as a folder that any static host
// can serve, and serves it to this computer.
//
//	go run ./tools/web          build, then serve
//	go run ./tools/web -build   only build
package main

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
)

func main() {
	out := flag.String("out", "", "the `folder` to build into (default build/web in the checkout)")
	address := flag.String("addr", "127.0.0.1:8080", "the loopback `address` to serve on; port 0 picks a free one")
	buildOnly := flag.Bool("build", false, "build without serving")
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "web: unexpected argument %q\n", flag.Arg(0))
		flag.Usage()
		os.Exit(2)
	}
	if err := run(*out, *address, *buildOnly); err != nil {
		fmt.Fprintln(os.Stderr, "web:", err)
		os.Exit(1)
	}
}

func run(out, address string, buildOnly bool) error {
	local, err := loopback(address)
	if err != nil {
		return err
	}
	checkout, err := askGo("list", "-m", "-f", "{{.Dir}}", gamePackage)
	if err != nil {
		return fmt.Errorf("finding Ponor's checkout: %w", err)
	}
	out = cmp.Or(out, filepath.Join(checkout, "build", "web"))
	fmt.Println("Building into", out)
	if err := build(checkout, out); err != nil || buildOnly {
		return err
	}
	return serve(out, local)
}
