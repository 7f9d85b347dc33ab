package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"slices"

	"github.com/kitchentable-game/kitchentable/render"
)

// nfpm is run by version, so that it stays out of the program's go.mod.
const nfpm = "github.com/goreleaser/nfpm/v2/cmd/nfpm@v2.48.0"

var (
	//go:embed nfpm.yaml
	debConfig []byte
	//go:embed kitchentable.desktop
	desktopEntry []byte
)

// writeDeb lays out the files that the package installs, and has nfpm wrap them.
func (b build) writeDeb(scratch, out string) (string, error) {
	files := map[string][]byte{
		"nfpm.yaml": debConfig,
		"share/applications/" + name + ".desktop": desktopEntry,
		"share/doc/" + name + "/copyright":        slices.Concat(readme, []byte("\n"), b.licences),
	}
	for _, icon := range render.Icon() {
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, icon); err != nil {
			return "", err
		}
		files[fmt.Sprintf("share/icons/hicolor/%dx%[1]d/apps/%s.png", icon.Bounds().Dx(), name)] = encoded.Bytes()
	}
	if err := writeAll(scratch, files); err != nil {
		return "", err
	}
	path := filepath.Join(out, fmt.Sprintf("%s_%s_%s.deb", name, b.version, b.arch))
	_, err := runGo([]string{"STAGE=" + scratch, "VERSION=" + b.version, "ARCH=" + b.arch},
		"run", nfpm, "package", "--packager=deb", "--config="+filepath.Join(scratch, "nfpm.yaml"), "--target="+path)
	return path, err
}

func writeAll(folder string, files map[string][]byte) error {
	for file, data := range files {
		path := filepath.Join(folder, file)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}
