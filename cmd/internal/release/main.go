// Release builds the packages that are handed to players. Run it from the top of the checkout:
//
//	go run ./cmd/internal/release
//
// Start at options.pack. target.go builds for one system, with the flags of size.go. archive.go and deb.go write the
// packages, and licences.go gathers the notices that go in them.
package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"
)

const name = "kitchentable"

type options struct {
	Out     string   `default:"dist" help:"The folder to write to."`
	Targets []target `default:"linux/amd64,linux/arm64,windows/amd64,windows/arm64,darwin/amd64,darwin/arm64" help:"The systems to build archives for."`
	Deb     bool     `default:"true" negatable:"" help:"Also build a .deb for this machine, which takes Linux, a C compiler and GTK 3's headers."`
}

func main() {
	var o options
	cli := kong.Parse(&o, kong.Name("release"), kong.Description("Build Kitchen Table's packages and their checksums."))
	cli.FatalIfErrorf(o.pack())
}

func (o options) pack() error {
	scratch, err := os.MkdirTemp("", name)
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // the system clears it sooner or later
	if err := os.MkdirAll(o.Out, 0o755); err != nil {
		return err
	}
	targets := o.Targets
	if o.Deb {
		targets = append(targets, withDialogs)
	}
	var sums strings.Builder
	for _, t := range targets {
		path, err := t.pack(scratch, o.Out)
		if err != nil {
			return fmt.Errorf("%s/%s: %w", t.system, t.arch, err)
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(data), filepath.Base(path))
		fmt.Println(path)
	}
	return os.WriteFile(filepath.Join(o.Out, "SHA256SUMS"), []byte(sums.String()), 0o644)
}
