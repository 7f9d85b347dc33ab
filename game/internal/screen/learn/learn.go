// Package learn is the Learn screen: the first game, the lessons from easy to hard, and how far the learner has come.
package learn

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/lesson"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

const (
	top, bottom = 76, 704 // of the stage
	gap         = 8
	columnWidth = 298
)

var headings = [...]string{lesson.Easy: "First steps", lesson.Medium: "Combat and timing", lesson.Hard: "The finer points"}

type screen struct {
	page.Page
	lessons  []*lesson.Lesson
	progress *lesson.Progress
	newcomer string // a name that is being typed
	naming   bool
}

// Screen lists some lessons, of which the first is the first game.
func Screen(env *app.Env, lessons []*lesson.Lesson, progress *lesson.Progress) ui.Screen {
	return &screen{Page: page.New(env), lessons: lessons, progress: progress}
}

func (s *screen) Update(in ui.Input) ui.Screen { return s.Run(s, s.typeName(in), s.paint) }

// open begins the ith lesson.
func (s *screen) open(i int) ui.Screen {
	var onward func() ui.Screen
	if i+1 < len(s.lessons) {
		onward = func() ui.Screen { return s.open(i + 1) }
	}
	tutor, err := lesson.Begin(s.lessons[i], s.progress)
	if err == nil {
		var screen ui.Screen
		if screen, err = table.Teach(s.Env, tutor, onward); err == nil {
			return screen
		}
	}
	s.Refresh()
	return page.Message(s.Env, s, "This lesson cannot start", fmt.Sprintf("This is a bug in Kitchen Table: %v.", err))
}

// suggested is the first lesson that is not done, or else the first that has one left, or 0.
func (s *screen) suggested() int {
	lessons := s.lessons[1:]
	if i := slices.IndexFunc(lessons, func(l *lesson.Lesson) bool { return !s.progress.Done(l) }); i >= 0 {
		return i + 1
	}
	return slices.IndexFunc(lessons, func(l *lesson.Lesson) bool { return s.progress.Tally(l) < len(l.Branches) }) + 1
}

// isNew reports whether the first game is the thing to do: it is under way, or nothing has been played.
func (s *screen) isNew() bool {
	played := func(l *lesson.Lesson) bool { return s.progress.Tally(l) > 0 }
	return s.progress.Chapter(s.lessons[0]) != "" || !slices.ContainsFunc(s.lessons, played)
}

func (s *screen) paint() {
	s.Header("Learn to play", func() { s.Next = s.Env.Menu() })
	s.paintFirstGame(s.Stage(24, top, columnWidth, 420))
	s.paintTotal(s.Stage(24, top+420+gap, columnWidth, bottom-top-420-gap))
	for level := lesson.Easy; level <= lesson.Hard; level++ {
		r := s.Stage(38+float32(level)*(columnWidth+gap), top, columnWidth, 68)
		s.Text(ui.Within(r, 4, -2, r.W, 28), headings[level], page.Subheading)
		r.Y += 30
		for i, l := range s.lessons {
			if l.Level == level {
				s.paintLesson(r, i)
				r.Y += r.H + gap - 1
			}
		}
	}
	s.paintLearners(s.Stage(330, 20, 926, 32))
	s.Notice(s.Stage(636, 60, 620, 0), s.progress.Notice())
}

func (s *screen) picture(r scene.Rect, l *lesson.Lesson) {
	s.Add(scene.Node{Kind: scene.KindCard, Rect: r, Card: scene.Card{Face: cardface.Of(l.Cover), Form: scene.Picture}})
}

func (s *screen) paintFirstGame(r scene.Rect) {
	l, label := s.lessons[0], "Start the first game"
	if s.progress.Chapter(l) != "" {
		label = "Continue the game"
	} else if s.progress.Tally(l) > 0 {
		label = "Play it again"
	}
	s.Panel(r)
	r = r.Inset(14)
	s.picture(ui.Within(r, 0, 0, r.W, 196), l)
	s.Text(ui.Within(r, 0, 204, r.W, 36), l.Name, ui.Centered(ui.Heading))
	s.Text(ui.Within(r, 0, 240, r.W, 96), l.About, ui.Centered(s.Sized(ui.Body)))
	button := scene.Node{
		ID: "lesson/" + scene.ID(l.ID), Rect: ui.Within(r, 0, r.H-50, r.W, 50), Primary: s.isNew(),
		Style: ui.Bold(18),
	}
	s.Entry(button, page.To(label, func() ui.Screen { return s.open(0) }))
}

func (s *screen) paintTotal(r scene.Rect) {
	var found, all, done int
	for _, l := range s.lessons[1:] {
		found, all = found+s.progress.Tally(l), all+len(l.Branches)
		if s.progress.Done(l) {
			done++
		}
	}
	s.Panel(r)
	r = r.Inset(14)
	const about = "Each lesson asks you a question on a real table. " +
		"A good answer finishes it, and every answer has an ending to find."
	s.Text(ui.Within(r, 0, -4, r.W, 74), about, ui.Centered(page.Note))
	total := fmt.Sprintf("%d of %d done · %d of %d endings", done, len(s.lessons)-1, found, all)
	s.Text(ui.Within(r, 0, 72, r.W, 22), total, ui.Centered(ui.Strong))
	s.Bar(ui.Within(r, 0, 98, r.W, 10), float32(done)/float32(len(s.lessons)-1), ui.Good)
	if i := s.suggested(); i > 0 {
		button := scene.Node{Rect: ui.Within(r, 0, r.H-50, r.W, 50), Primary: !s.isNew(), Style: ui.Bold(18)}
		s.Entry(button, page.To(fmt.Sprint("Play lesson ", i), func() ui.Screen { return s.open(i) }))
	} else {
		s.Text(ui.Within(r, 0, r.H-50, r.W, 50), "You have found them all!", ui.Centered(ui.Tinted(page.Subheading, ui.Gold)))
	}
}

func (s *screen) paintLesson(r scene.Rect, i int) {
	const tally = 50
	l := s.lessons[i]
	s.Press(scene.Node{ID: "lesson/" + scene.ID(l.ID), Rect: r}, func() { s.Next = s.open(i) })
	r = r.Inset(7)
	s.picture(ui.Within(r, 0, 0, r.H, r.H), l)
	words := ui.Within(r, r.H+gap, 0, r.W-r.H-gap, r.H)
	s.Line(ui.Within(words, 0, -1, words.W, 20), fmt.Sprintf("%d. %s", i, l.Name), ui.Strong)
	about, style := ui.Within(words, 0, 19, words.W, 39), s.Sized(ui.Small)
	if s.progress.Tally(l) > 0 {
		about.W -= tally + 4
	}
	for style.Size > ui.Small.Size && s.Height(l.About, style, about.W) > about.H {
		style.Size -= 0.5
	}
	s.Text(about, l.About, style)

	badge := scene.Node{
		Kind: scene.KindBadge, Rect: ui.Within(words, words.W-tally, words.H-22, tally, 20),
		Label: "Retry", Tint: ui.Gold, Style: ui.Bold(12),
	}
	if s.progress.Done(l) {
		badge.Label, badge.Tint = "Done", ui.Good
	}
	if s.progress.Tally(l) > 0 {
		s.Add(badge)
	}
}
