package docs

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	link        = regexp.MustCompile(`\]\(([^):#]*)#?([^):]*)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)`)
	punctuation = regexp.MustCompile(`[^\w -]`)
)

func anchorsOf(page string) (anchors []string) {
	for _, match := range heading.FindAllStringSubmatch(page, -1) {
		anchors = append(anchors, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return anchors
}

func TestEveryLinkLeadsSomewhereAndTheREADMEListsEveryPage(t *testing.T) {
	const readme = "../README.md"
	pages, _ := filepath.Glob("*/*.md")
	for _, page := range append(pages, readme) {
		if page != readme && !strings.Contains(read(t, readme), "(docs/"+filepath.ToSlash(page)+")") {
			t.Errorf("the README does not list %s", page)
		}
		for _, match := range link.FindAllStringSubmatch(read(t, page), -1) {
			target := filepath.Join(filepath.Dir(page), cmp.Or(match[1], filepath.Base(page)))
			if _, err := os.Stat(target); err != nil || match[2] != "" && !slices.Contains(anchorsOf(read(t, target)), match[2]) {
				t.Errorf("%s: %s leads nowhere", page, match[0][1:])
			}
		}
	}
}

var repositoryPath = regexp.MustCompile("(?:`|\\./)((?:cmd|game|render|rules|\\.ci)/[a-z][\\w./-]*\\w)[` ]")

func TestEveryPathThatAPageNamesExists(t *testing.T) {
	pages, _ := filepath.Glob("*/*.md")
	for _, page := range append(pages, "../README.md") {
		for _, match := range repositoryPath.FindAllStringSubmatch(read(t, page), -1) {
			path := match[1]
			if _, err := os.Stat(filepath.Join("..", path)); err != nil {
				t.Errorf("%s names %s, which does not exist", page, path)
			}
		}
	}
}
