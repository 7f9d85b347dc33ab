package main

import (
	"debug/buildinfo"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

const (
	project = "github.com/kitchentable-game/kitchentable"
	program = project + "/cmd/kitchentable"
)

// target is a system to build for.
type target struct {
	system, arch string
	gtk          bool
}

// withDialogs is the build that goes in the .deb. It needs cgo, so it cannot be cross-compiled.
var withDialogs = target{system: "linux", arch: runtime.GOARCH, gtk: true}

func (t *target) UnmarshalText(text []byte) error {
	var found bool
	if t.system, t.arch, found = strings.Cut(string(text), "/"); !found {
		return fmt.Errorf("%q is not SYSTEM/ARCHITECTURE, as in linux/amd64", text)
	}
	return nil
}

// build is a program, and what must go with it.
type build struct {
	target
	path, version string
	licences      []byte
}

// pack builds the target's package in a folder, and returns its path.
func (t target) pack(scratch, out string) (string, error) {
	b, err := t.build(scratch)
	if err != nil {
		return "", err
	}
	if t.gtk {
		return b.writeDeb(scratch, out)
	}
	return b.writeArchive(out)
}

func (t target) build(scratch string) (build, error) {
	b := build{target: t, path: filepath.Join(scratch, name)}
	if t.system == "windows" {
		b.path += ".exe"
	}
	if _, err := t.goTool("build", append(shrinking(), "-o", b.path, program)...); err != nil {
		return b, err
	}
	file, err := os.Stat(b.path)
	if err != nil {
		return b, err
	}
	if file.Size() >= largestSize {
		return b, fmt.Errorf("the program takes %d bytes, and must stay under %d", file.Size(), largestSize)
	}
	info, err := buildinfo.ReadFile(b.path)
	if err != nil {
		return b, err
	}
	b.version = versionOf(info.Main.Version)
	b.licences, err = t.licences()
	return b, err
}

// versionOf turns the version that the go command stamped on a program into one for a file's name.
func versionOf(stamp string) string {
	if version, tagged := strings.CutPrefix(stamp, "v"); tagged {
		return version
	}
	return "0.0.0"
}

// goTool runs one of the go command's verbs for the target, and returns what it prints.
func (t target) goTool(verb string, args ...string) (string, error) {
	env := []string{"GOOS=" + t.system, "GOARCH=" + t.arch, "CGO_ENABLED=0"}
	tags := "-tags=nethttpomithttp2" // to save room: a download gains nothing by HTTP/2
	if t.gtk {
		env, tags = append(env, "CGO_ENABLED=1"), tags+",gtk"
	}
	return runGo(env, append([]string{verb, tags}, args...)...)
}

func runGo(env []string, args ...string) (string, error) {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), env...)
	out, err := command.Output()
	if failure := new(exec.ExitError); errors.As(err, &failure) {
		err = fmt.Errorf("go %s: %w\n%s", args[0], err, failure.Stderr)
	}
	return strings.TrimSpace(string(out)), err
}
