package game

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"text/tabwriter"

	"github.com/kitchentable-game/kitchentable/game/internal/app"
	"github.com/kitchentable-game/kitchentable/game/internal/lesson"
	"github.com/kitchentable-game/kitchentable/game/internal/page"
	"github.com/kitchentable-game/kitchentable/game/internal/school"
	"github.com/kitchentable-game/kitchentable/game/internal/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
)

// wireLessons gives the screens their way to the lessons, which are read when they are first wanted.
func wireLessons(env *app.Env, home string) {
	progress := sync.OnceValue(func() *lesson.Progress { return lesson.OpenProgress(home) })
	env.Learned = func() bool { return progress().AnyFinished() }
	env.Learn = func() ui.Screen {
		lessons, err := lesson.All()
		if err != nil {
			return page.Message(env, env.Menu(), "The lessons cannot be read", fmt.Sprintf("This is a bug in Kitchen Table: %v.", err))
		}
		return school.Screen(env, lessons, progress())
	}
}

// ListLessons prints the first game and the lessons from easy to hard, with how many endings have been found.
func ListLessons(out io.Writer) error {
	lessons, err := lesson.All()
	progress := lesson.OpenProgress(settings.Home())
	var rows strings.Builder
	for i, l := range lessons {
		fmt.Fprintf(&rows, "%d\t%s\t%v\t%d of %d found\t%s\n", i, l.Name, l.Level, progress.Tally(l), len(l.Branches), l.About)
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
	if _, err := fmt.Fprintf(out, "%s%d passed, %d failed\n", &report, passed, failed); err != nil || failed == 0 {
		return err
	}
	return fmt.Errorf("%d of %d branches failed", failed, passed+failed)
}
