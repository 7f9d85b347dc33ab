package reason

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (r *reasoner) titles() string {
	now, gained := titlesOf(r.now, r.me), titlesOf(r.with, r.me)&^titlesOf(r.without, r.me)
	staysHome := r.now.Decision().Question == play.Attackers && len(r.answer.Pairs) == 0
	switch {
	case gained&now&board.Initiative != 0:
		return "It keeps the initiative with you."
	case gained&now&board.Monarch != 0:
		return "It keeps you the monarch."
	case gained&board.Initiative != 0:
		return "It should take the initiative, which moves you a room further every turn."
	case gained&board.Monarch != 0:
		return "It should make you the monarch, who draws an extra card every turn."
	case staysHome && now&board.Initiative != 0:
		return "Creatures that stay at home guard the initiative."
	case staysHome && now&board.Monarch != 0:
		return "Creatures that stay at home help you to remain the monarch."
	}
	return ""
}

// titlesOf finds the designations that a seat holds.
func titlesOf(g *rules.Game, seat play.Seat) (held board.Titles) {
	for _, ref := range g.Command() {
		if o := g.Object(ref); o.Owner == seat && o.Card.Is(card.Designations) {
			held |= board.TitleOf(o.Card)
		}
	}
	return held
}

func (r *reasoner) temptation() string {
	if emblemLevel(r.with, r.me) > emblemLevel(r.without, r.me) {
		return "The Ring tempts you, which makes its bearer stronger."
	}
	return ""
}

// emblemLevel is the level of a seat's emblem, or zero if it has none.
func emblemLevel(g *rules.Game, seat play.Seat) int {
	for _, ref := range g.Command() {
		if o := g.Object(ref); o.Owner == seat && o.Card.Is(card.Emblems) {
			return o.Level
		}
	}
	return 0
}
