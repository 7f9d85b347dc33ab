package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func archiveFor(t *testing.T, system, binary string) []byte {
	b := build{target: target{system: system, arch: "arm64"}, path: filepath.Join(t.TempDir(), binary), version: versionOf("v1.2.3")}
	check(t, os.WriteFile(b.path, []byte("program"), 0o600))
	path, err := b.writeArchive(t.TempDir())
	check(t, err)
	data, err := os.ReadFile(path)
	check(t, err)
	return data
}

func TestATarballHoldsARunnableProgramAndItsNotices(t *testing.T) {
	unzipped, err := gzip.NewReader(bytes.NewReader(archiveFor(t, "darwin", "kitchentable")))
	check(t, err)
	modes, archive := map[string]int64{}, tar.NewReader(unzipped)
	for header, err := archive.Next(); err == nil; header, err = archive.Next() {
		modes[strings.TrimPrefix(header.Name, "kitchentable_1.2.3_macos_arm64/")] = header.Mode
	}
	if want := map[string]int64{"": 0o755, "kitchentable": 0o755, "README.txt": 0o644, "LICENCES.txt": 0o644}; !maps.Equal(modes, want) {
		t.Errorf("got %v, want %v", modes, want)
	}
}

func TestWindowsGetsAZip(t *testing.T) {
	data := archiveFor(t, "windows", "kitchentable.exe")
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	check(t, err)
	binary, err := fs.ReadFile(archive, "kitchentable_1.2.3_windows_arm64/kitchentable.exe")
	if check(t, err); string(binary) != "program" {
		t.Errorf("the program reads %q", binary)
	}
}

func TestTheLicencesCoverGoTheLibrariesAndTheFonts(t *testing.T) {
	text, err := target{system: "linux", arch: "amd64"}.licences()
	check(t, err)
	notices := map[string]int{"= The Go standard library =": 1, "= github.com/alecthomas/kong =": 1, "## GLFW": 1, "SIL OPEN FONT LICENSE Version 1.1": 2}
	for notice, times := range notices {
		if got := bytes.Count(text, []byte(notice)); got != times {
			t.Errorf("%q is there %d times, not %d", notice, got, times)
		}
	}
}

func TestAModuleWithNoLicenceStopsTheBuild(t *testing.T) {
	if _, err := noticesIn([]string{t.TempDir()}); err == nil {
		t.Error("it was let through")
	}
}
