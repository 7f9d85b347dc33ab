package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

//go:embed README.txt
var readme []byte

var licenceName = regexp.MustCompile(`(?i)^((sil-)?licen[cs]e(-\w+)?|copying|notice|patents)(\.md|\.txt)?$`)

// licences gathers the notices of Go itself and of every module in the target's
// program: those at the module's top, and any beside a package that is used.
func (t target) licences() ([]byte, error) {
	goRoot, err := runGo(nil, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	used, err := t.goTool("list", "-deps", "-f",
		`{{with .Module}}{{if not .Main}}{{.Path}}|{{.Dir}}|{{$.Dir}}{{end}}{{end}}`, program)
	if err != nil {
		return nil, err
	}
	folders := map[string][]string{"The Go standard library": {goRoot}}
	for line := range strings.Lines(used) {
		parts := strings.Split(strings.TrimSpace(line), "|")
		folders[parts[0]] = append(folders[parts[0]], parts[1:]...)
	}
	text := bytes.NewBufferString("Kitchen Table includes the following libraries and fonts.\n")
	for _, module := range slices.Sorted(maps.Keys(folders)) {
		slices.Sort(folders[module])
		notices, err := noticesIn(slices.Compact(folders[module]))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", module, err)
		}
		fmt.Fprintf(text, "\n======== %s ========\n\n%s", module, notices)
	}
	return text.Bytes(), nil
}

func noticesIn(folders []string) ([]byte, error) {
	var notices [][]byte
	for _, folder := range folders {
		entries, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if licenceName.MatchString(entry.Name()) && !entry.IsDir() {
				notice, err := os.ReadFile(filepath.Join(folder, entry.Name()))
				if err != nil {
					return nil, err
				}
				notices = append(notices, notice)
			}
		}
	}
	if len(notices) == 0 {
		return nil, fmt.Errorf("there is no licence in %s", folders[0])
	}
	return bytes.Join(notices, []byte("\n")), nil
}
