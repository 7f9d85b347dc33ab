package parse

import (
	"crypto/sha256"
	_ "embed"
	"encoding/hex"
	"slices"
	"strings"
	"sync"
)

// A restatement says a one-off line in words that the grammar reads. Each is three fields with " | " between them:
// the face's name, the line's LineHash, and the new words.
//
//go:embed restatements.txt
var restatementFile string

// lineBreak stands between the lines of a restatement that needs several.
const lineBreak = " ¶ "

type restatementKey struct{ name, hash string }

var restatements = sync.OnceValue(func() map[restatementKey]string { return linesIn(restatementFile) })

func linesIn(file string) map[restatementKey]string {
	all := map[restatementKey]string{}
	for row := range strings.Lines(file) {
		if fields := strings.SplitN(strings.TrimSpace(row), " | ", 3); len(fields) == 3 && row[0] != '#' {
			all[restatementKey{fields[0], fields[1]}] = fields[2]
		}
	}
	return all
}

// LineHash identifies a line of text, less its reminders, so that an erratum undoes its restatement.
func LineHash(printed string) string {
	sum := sha256.Sum256([]byte(withoutReminders(printed)))
	return hex.EncodeToString(sum[:4])
}

// restate is the words in which a face's line is read.
func restate(name, printed string) string {
	if words, found := restatements()[restatementKey{name, LineHash(printed)}]; found {
		return words
	}
	return printed
}

// Restated reports whether any of a card's lines is read from a restatement rather than as it is printed.
func Restated(p Printed) bool {
	return slices.ContainsFunc(p.Faces, func(f Face) bool {
		return slices.ContainsFunc(strings.Split(f.Text, "\n"), func(line string) bool {
			line = strings.TrimSpace(line)
			return restate(f.Name, line) != line
		})
	})
}
