package table

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func TestWholeGamesByPointerMeetEveryKindOfDecision(t *testing.T) {
	met := map[play.Question]bool{}
	finish := func(r *robot) {
		r.playOut()
		maps.Copy(met, r.met)
	}
	finish(deal(t, "human:green,normal:red", 1))
	finish(deal(t, "human:blue,normal:white,normal:black,normal:red,normal:green", 2))
	finish(deal(t, "human:black,human:white,normal:red", 3))
	finish(deal(t, "human:ring,normal:initiative", 7))
	finish(dealFromPool(t, "human:red,human:red", 8))
	finish(dealFromPool(t, "human:red,easy:red,human:red,easy:red,easy:red", 9))

	// A random player keeps any hand, so mulligans are taken here.
	r := deal(t, "human:red,normal:blue", 4)
	r.press("button/Mulligan")
	finish(r)

	unmet := func(last play.Question) (questions []play.Question) {
		for q := play.Priority; q <= last; q++ {
			if !met[q] {
				questions = append(questions, q)
			}
		}
		return questions
	}
	playUntilMet := func(position string, last play.Question) {
		for game := uint64(0); game < 60 && len(unmet(last)) > 0; game++ {
			r := sitAt(t, load(t, position), 2)
			r.seed = game << 32
			finish(r)
		}
	}
	playUntilMet("decisions", play.AssignDamage)
	playUntilMet("mechanics", play.OrderPrevention)
	if questions := unmet(play.OrderPrevention); len(questions) > 0 {
		t.Errorf("never met: %v", questions)
	}
}

func TestAWholeGameByKeyboardAlone(t *testing.T) {
	for seats, question := range map[string]play.Question{"human:red,normal:green": play.Priority, "human:initiative,normal:ring": play.ChooseRoom} {
		r := deal(t, seats, 5)
		r.keysOnly, r.mind = true, ai.New(ai.Normal, ai.Options{})
		r.playOut()
		if !r.met[play.Attackers] || !r.met[question] {
			t.Errorf("%s asked too little to show anything: %v", seats, r.met)
		}
	}
}

// spy checks every frame, moving ones too, against what may be known by the last person through the curtain.
type spy struct {
	*Table
	t        *testing.T
	admitted play.Seat
	known    map[play.Seat]map[string]bool
	read     map[play.Seat]int
	curtains int
}

// watched puts a spy between a robot and its table.
func (r *robot) watched(t *testing.T) *spy {
	s := &spy{Table: r.table, t: t, admitted: play.NoSeat, known: map[play.Seat]map[string]bool{}, read: map[play.Seat]int{}}
	r.Screen = s
	return s
}

func (s *spy) Update(in ui.Input) ui.Screen {
	before := s.status
	s.Table.Update(in)
	if before.Wait == session.Curtain && s.status.Wait != session.Curtain {
		s.admitted = before.Seat
		s.curtains++
	}
	viewer := s.view.Viewer
	if viewer != play.NoSeat && (viewer != s.admitted || s.status.Wait == session.Curtain || s.status.Wait == session.Responses) {
		s.t.Fatalf("seat %d's cards are on show at %q, and seat %d has the laptop", viewer, s.Scene.Prompt, s.admitted)
	}
	if s.Frame().Changed {
		s.inspect(viewer)
	}
	return s
}

func (s *spy) inspect(viewer play.Seat) {
	if s.known[viewer] == nil {
		s.known[viewer] = map[string]bool{"": true}
		for _, room := range s.dungeon().Abilities {
			s.known[viewer][room.Word] = true
			if token := room.Effects[0].Token; token != nil {
				s.known[viewer][token.Name] = true
			}
		}
	}
	known := s.known[viewer]
	for _, e := range s.game.Events(s.read[viewer]) {
		if e.Card != nil && e.SeenBy.ShowsTo(viewer) {
			known[e.Card.Name] = true
		}
	}
	s.read[viewer] = s.game.EventCount()
	if viewer != play.NoSeat {
		for _, o := range s.view.Players[viewer].Shown {
			known[o.Card.Name] = true
		}
	}
	unknown := slices.DeleteFunc(pool.Cards(), func(c *card.Card) bool { return known[c.Name] || c.Is(card.Lands) })
	for _, n := range s.Frame().Scene.Nodes {
		if !known[n.Card.Face.Name] || len(n.Label) > 5 && slices.ContainsFunc(unknown, func(c *card.Card) bool { return strings.Contains(n.Label, c.Name) }) {
			s.t.Fatalf("%q %q is hidden from seat %d, and on screen at %q", n.Label, n.Card.Face.Name, viewer, s.Scene.Prompt)
		}
		if n.Kind == scene.KindCard && n.Zone == "hand" && n.Seat != int(viewer) && !s.known[play.NoSeat][n.Label] {
			s.t.Fatalf("%s of seat %d's hand is shown to seat %d", n.Label, n.Seat, viewer)
		}
	}
}

func TestNoHiddenCardReachesAnotherSeatsScene(t *testing.T) {
	r := deal(t, "human:blue,human:green,normal:black", 6)
	watcher := r.watched(t)
	r.playOut()
	if watcher.curtains < 10 {
		t.Errorf("only %d curtains", watcher.curtains)
	}
}

func TestRematchDealsANewGameAtTheSameTable(t *testing.T) {
	r := deal(t, "human:green,normal:red", 1)
	r.Press(ui.Escape)
	r.press("button/Concede")
	r.press("button/Yes, concede")
	if r.Scene().Prompt != "Red wins" {
		t.Fatalf("after conceding the screen says %q", r.Scene().Prompt)
	}
	r.press("primary")
	if r.Screen == ui.Screen(r.table) || r.Scene().Prompt != "Keep this hand?" {
		t.Errorf("the rematch begins with %q", r.Scene().Prompt)
	}
}
