package game

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/kitchentable-game/kitchentable/game/internal/store/home"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/lesson"
)

// ListLessons prints the first game and the lessons from easy to hard, with how many endings have been found.
func ListLessons(out io.Writer) error {
	lessons, err := lesson.All()
	progress := lesson.OpenProgress(home.Folder())
	var rows strings.Builder
	for i, l := range lessons {
		found := fmt.Sprintf("%d of %d found", progress.Tally(l), len(l.Branches))
		fmt.Fprintf(&rows, "%d\t%s\t%v\t%s\t%s\n", i, l.Name, l.Level, found, l.About)
	}
	if notice := progress.Notice(); notice != "" {
		err = errors.Join(err, errors.New(notice))
	}
	columns := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	_, unwritten := io.WriteString(columns, rows.String())
	return errors.Join(err, unwritten, columns.Flush())
}

// CheckLessons plays every branch of every lesson, and prints how each fared and then "N passed, N failed".
// It returns an error if any failed.
func CheckLessons(out io.Writer) error {
	var report strings.Builder
	var passed, failed int
	lessons, unread := lesson.All()
	if unread != nil {
		for line := range strings.Lines(unread.Error() + "\n") {
			failed++
			report.WriteString("FAIL " + line)
		}
	}
	for _, l := range lessons {
		for _, b := range l.Branches {
			if err := l.Check(b); err != nil {
				failed++
				fmt.Fprintf(&report, "FAIL %s: %s: %v\n", l.Name, b.Name(), err)
			} else {
				passed++
				fmt.Fprintf(&report, "ok %s: %s\n", l.Name, b.Name())
			}
		}
	}
	if _, err := fmt.Fprintf(out, "%s%d passed, %d failed\n", &report, passed, failed); err != nil {
		return err
	}
	if failed > 0 {
		return fmt.Errorf("%d of %d branches failed", failed, passed+failed)
	}
	return nil
}
