package lesson

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// storedNames lists all that progress is kept under: each lesson's endings and chapters, after its ID.
func storedNames(lessons []*Lesson) (names []string) {
	for _, l := range lessons {
		for _, b := range l.Branches {
			names = append(names, l.ID+" ending: "+b.Name())
			for _, n := range b.notes {
				if n.chapter != "" {
					names = append(names, l.ID+" chapter: "+n.chapter)
				}
			}
		}
	}
	return names
}

func TestNoNameThatLearnersHaveStoredChanges(t *testing.T) {
	const path = "testdata/released.txt"
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	released, names := strings.FieldsFunc(string(file), func(r rune) bool { return r == '\n' || r == '\r' }), storedNames(all(t))
	for _, name := range released {
		if !slices.Contains(names, name) {
			t.Errorf("%q is gone, and learners would lose their progress in it", name)
		}
	}
	for _, name := range names {
		if !slices.Contains(released, name) {
			t.Errorf("add to %s:\n%s", path, name)
		}
	}
}
