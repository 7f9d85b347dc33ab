package game

import (
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/lesson"
)

func TestEveryLessonIsListed(t *testing.T) {
	t.Setenv("KITCHENTABLE_HOME", t.TempDir())
	lessons, _ := lesson.All()
	var list strings.Builder
	if err := ListLessons(&list); err != nil || len(lessons) == 0 || strings.Count(list.String(), "\n") != len(lessons) {
		t.Errorf("%d lessons are listed as\n%s%v", len(lessons), &list, err)
	}
}
