package menu

import (
	"fmt"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// summary says in a line what Play would start.
func summary(t setup.Table) string {
	if t.Variant != play.NoVariant {
		return fmt.Sprintf("%s for %d", variantLabels[t.Variant], len(t.Chairs))
	}
	if len(t.Chairs) == 2 {
		duel := t.Chairs[0].Resolve().Name + " against " + t.Chairs[1].Resolve().Name
		if t.IsMatch() {
			return duel + ", best of three"
		}
		return duel
	}
	switch people, ai := t.People(), len(t.Chairs)-t.People(); {
	case people == 0:
		return fmt.Sprintf("Watch %d AI players", ai)
	case ai == 0:
		return fmt.Sprintf("%d people, passing the laptop", people)
	case people == 1:
		return fmt.Sprintf("One person against %d AI players", ai)
	default:
		return fmt.Sprintf("%d people and %d AI", people, ai)
	}
}

func names(t setup.Table) (names []string) {
	for _, chair := range t.Chairs {
		names = append(names, chair.Name)
	}
	return names
}

func players(names []string) string {
	if len(names) == 2 {
		return names[0] + " against " + names[1]
	}
	return gamelog.List(names)
}

// progress says how far a game has come, or how it ended.
func progress(s save.Summary) string {
	switch {
	case s.Over && s.Winner != play.NoSeat && s.Turn == 0:
		return s.Table.Chairs[s.Winner].Name + " won before the first turn"
	case s.Over && s.Table.Side(s.Winner).Len() > 1:
		return fmt.Sprint("The team won in turn ", s.Turn)
	case s.Over && s.Winner != play.NoSeat:
		return fmt.Sprintf("%s won in turn %d", s.Table.Chairs[s.Winner].Name, s.Turn)
	case s.Over:
		return fmt.Sprint("Drawn in turn ", s.Turn)
	case s.Turn > 0:
		return fmt.Sprint("Turn ", s.Turn)
	}
	return "Just begun"
}

func when(t time.Time) string {
	t, now := t.Local(), time.Now()
	switch day := t.Format(time.DateOnly); day {
	case now.Format(time.DateOnly):
		return t.Format("today at 15:04")
	case now.AddDate(0, 0, -1).Format(time.DateOnly):
		return t.Format("yesterday at 15:04")
	}
	return t.Format("2 January 2006")
}

// matchProgress is progress, led by the game's place in its match if it has one.
func matchProgress(s save.Summary) string {
	switch {
	case !s.Table.IsMatch():
		return progress(s)
	case s.Over:
		return standing(s.Table, s.Table.Scored(s.Winner))
	default:
		return fmt.Sprintf("Game %d: %s", s.Table.Match.Played+1, progress(s))
	}
}

// standing is the score of a match.
func standing(t setup.Table, match setup.Match) string {
	return gamelog.Score([2]string{t.Chairs[0].Name, t.Chairs[1].Name}, match.Wins)
}
