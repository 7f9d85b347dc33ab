package session

import (
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Director runs a guided game in place of the AI and the stops. It reads the game and never changes it.
type Director interface {
	// Direct says what to do about the pending decision. It may be asked more than once.
	Direct(g *rules.Game) Direction
	// Vet may refuse a person's legal answer, with a sentence for them.
	Vet(g *rules.Game, answer play.Answer) error
	// Follow is told of each answer once the game has taken it.
	Follow(g *rules.Game, asked play.Decision, answer play.Answer)
}

// Direction is Running with the answer to give, or Asking, or Held.
type Direction struct {
	Wait   Wait
	Answer play.Answer
}

// Guided starts from a position, gives some answers, and hands the game to a director.
func Guided(table setup.Table, position play.Position, given []play.Answer, d Director) (*Session, error) {
	record, game, err := save.FromPosition(table, position)
	for i := 0; err == nil && i < len(given); i++ {
		err = record.Apply(game, save.Move{Answer: given[i]})
	}
	if err != nil {
		return nil, err
	}
	s := begin(record, game)
	s.director = d
	return s, nil
}

// Directed reports whether the game has a director.
func (h *Host) Directed() bool { return h.director != nil }

// Redirect asks the director again, after something has changed its mind.
func (h *Host) Redirect() {
	h.status, h.pause = Status{}, 0
	h.version++
}

func (h *Host) directedMove() (m save.Move, ready bool, err error) {
	direction := h.director.Direct(h.game)
	if direction.Wait != Running {
		h.setStatus(Status{Wait: direction.Wait, Seat: h.game.Decision().Seat})
	}
	return save.Move{Answer: direction.Answer}, direction.Wait == Running, nil
}

// vet leaves an illegal answer for the engine to refuse, since its reason is the better lesson.
func (h *Host) vet(answer play.Answer) error {
	if h.director != nil && h.game.Check(answer) == nil {
		return h.director.Vet(h.game, answer)
	}
	return nil
}
