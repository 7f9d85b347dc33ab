package coach

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Referee is the engine, as far as one seat may consult it.
type Referee interface {
	WhyNot(ref play.Ref) error
	Ability(p play.Play) *card.Ability
	Sample(seat play.Seat, seed uint64, into *rules.Game)
}

// Inquiry is a player asking what a card can do just now.
type Inquiry struct {
	Seat    play.Seat // who asks, or NoSeat
	Asked   bool      // the pending decision is before them
	Names   []string
	View    play.View
	Referee Referee
	Past    Past
}

// WhyNot says whether a card can be played or used, attack and block, and if not, why not.
func (q Inquiry) WhyNot(o play.Object) Explanation {
	x := Explanation{Card: o.Card, Terms: Terms(o.Card, o.Keywords)}
	if o.Zone != card.Battlefield {
		x.Terms = append(o.Card.Types.Names(), x.Terms...)
	}
	if o.Sick {
		x.Terms = append(x.Terms, sickness.template().Term)
	}
	if o.Controller != q.Seat {
		x.Paragraphs = []string{fmt.Sprintf("%s is %s, so only they can use it.", o.Card.Name, q.whose(o))}
	} else if use := q.use(o); use != "" {
		x.Paragraphs = []string{use}
	}
	if o.Zone == card.Battlefield && o.Types&card.Creatures != 0 {
		x.Paragraphs = slices.Concat(x.Paragraphs, q.attack(o), q.block(o))
	}
	if len(x.Paragraphs) == 0 {
		x.Paragraphs = []string{
			o.Card.Name + " has nothing to activate. Its text works by itself while it is on the battlefield.",
		}
	}
	return x
}

func (q Inquiry) whose(o play.Object) string {
	if o.Owner != o.Controller {
		return "under " + q.Names[o.Controller] + "'s control"
	}
	return q.Names[o.Controller] + "'s"
}

// activates reports whether a permanent has an activated ability now.
func (q Inquiry) activates(o play.Object) bool {
	return q.Referee.Ability(play.Play{Action: play.Activate, Object: o.Ref}) != nil
}

// use is about playing a card, or activating its abilities. It is empty for a permanent that has none.
func (q Inquiry) use(o play.Object) string {
	name, permanent := o.Card.Name, o.Zone == card.Battlefield
	switch {
	case permanent && !q.activates(o):
		return ""
	case !q.Asked:
		return "You can use " + name +
			" only while you have priority, which is your moment to act. Interrupt stops the game at your next one."
	case q.View.Decision.Question.Shape() != play.OnePlay:
		return "The game is asking you something else. You can use " + name + " only when you have priority again."
	}
	switch err := q.Referee.WhyNot(o.Ref); {
	case err != nil:
		return err.Error()
	case permanent:
		return "You can use " + name + "'s ability now: click it."
	default:
		return "You can play " + name + " now: click it."
	}
}
