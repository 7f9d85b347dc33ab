package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing/fstest"
	"time"
)

// writeArchive writes a zip for Windows and a tarball for the rest. Each unpacks into one folder.
func (b build) writeArchive(out string) (string, error) {
	binary, err := os.ReadFile(b.path)
	if err != nil {
		return "", err
	}
	folder, now := fmt.Sprintf("%s_%s_%s_%s",
		name, b.version, strings.Replace(b.system, "darwin", "macos", 1), b.arch), time.Now()
	files := fstest.MapFS{
		folder:                               {Mode: fs.ModeDir | 0o755, ModTime: now},
		folder + "/" + filepath.Base(b.path): {Data: binary, Mode: 0o755, ModTime: now},
		folder + "/README.txt":               {Data: readme, Mode: 0o644, ModTime: now},
		folder + "/LICENCES.txt":             {Data: b.licences, Mode: 0o644, ModTime: now},
	}
	write, path := writeTarball, filepath.Join(out, folder+".tar.gz")
	if b.system == "windows" {
		write, path = writeZip, filepath.Join(out, folder+".zip")
	}
	var archive bytes.Buffer
	if err := write(&archive, files); err != nil {
		return "", err
	}
	return path, os.WriteFile(path, archive.Bytes(), 0o644)
}

func writeTarball(w io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}

func writeZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}
