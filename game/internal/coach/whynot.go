package coach

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/story"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Referee is the engine, as far as one seat may consult it.
type Referee interface {
	WhyNot(ref play.Ref) error
	Sample(seat play.Seat, seed uint64, into *rules.Game)
}

// Inquiry is a player asking what a card can do just now.
type Inquiry struct {
	Seat    play.Seat // who asks, or NoSeat
	Asked   bool      // the pending decision is before them
	Names   []string
	View    play.View
	Referee Referee
}

// WhyNot says whether a card can be played or used, attack and block, and if not, why not.
func (q Inquiry) WhyNot(o play.Object) Explanation {
	x := Explanation{Card: o.Card, Terms: Terms(o.Card, o.Keywords)}
	if o.Zone != card.Battlefield {
		x.Terms = append(o.Card.Types.Names(), x.Terms...)
	}
	if o.Sick {
		x.Terms = append(x.Terms, sickness.term)
	}
	if o.Controller != q.Seat {
		x.Paragraphs = []string{fmt.Sprintf("%s is %s's, so only they can use it.", o.Card.Name, q.Names[o.Controller])}
	} else if use := q.use(o); use != "" {
		x.Paragraphs = []string{use}
	}
	if o.Zone == card.Battlefield && o.Card.Is(card.Creatures) {
		x.Paragraphs = slices.Concat(x.Paragraphs, q.attack(o), q.block(o))
	}
	if len(x.Paragraphs) == 0 {
		x.Paragraphs = []string{o.Card.Name + " has nothing to activate. Its text works by itself while it is on the battlefield."}
	}
	return x
}

// use is about playing a card, or activating its abilities. It is empty for a permanent that has none.
func (q Inquiry) use(o play.Object) string {
	name, permanent := o.Card.Name, o.Zone == card.Battlefield
	switch {
	case permanent && o.Card.Nth(card.ActivatedAbility, 0) == nil:
		return ""
	case !q.Asked:
		return "You can use " + name + " only while you have priority, which is your moment to act. Interrupt stops the game at your next one."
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

func (q Inquiry) attack(o play.Object) []string {
	name, turn := o.Card.Name, q.View.Turn
	switch {
	case o.Attacking != 0:
		return []string{name + " is attacking."}
	case turn.Active != o.Controller:
		return []string{name + " can attack only in " + q.Names[o.Controller] + "'s own turn."}
	}
	if world, ok := q.rehearse(o, play.Attackers); ok {
		return verdicts(world, o, "attack", func(ref play.Ref) string { return q.nameIn(world, ref) })
	}
	switch {
	case o.Keywords.Has(card.Defender):
		return []string{name + " has defender, so it cannot attack."}
	case o.Sick:
		return []string{name + " is summoning sick, so it cannot attack in this turn."}
	case turn.Step >= play.DeclareAttackers:
		return []string{"Attackers are picked once, early in combat, and that moment has passed."}
	default:
		return []string{"Attackers are picked in combat, after the first main phase. Only untapped creatures can attack."}
	}
}

func (q Inquiry) block(o play.Object) []string {
	name, turn := o.Card.Name, q.View.Turn
	switch {
	case o.Blocking != 0:
		return []string{name + " is blocking."}
	case turn.Active == o.Controller:
		return nil
	case o.Tapped:
		return []string{name + " is tapped, so it cannot block."}
	}
	if world, ok := q.rehearse(o, play.Blockers); ok && turn.Step >= play.DeclareAttackers {
		return verdicts(world, o, "block", func(ref play.Ref) string { return q.nameIn(world, ref) })
	}
	if turn.Step >= play.DeclareBlockers {
		return []string{"Blockers are picked once, just after attackers, and that moment has passed."}
	}
	return []string{name + " can block once a creature attacks " + q.Names[o.Controller] + "."}
}

// rehearse passes, in a sample of the game, to where the asker must declare their own creature in this turn, if they ever must.
func (q Inquiry) rehearse(o play.Object, question play.Question) (world *rules.Game, reached bool) {
	if o.Controller != q.Seat {
		return nil, false
	}
	world = new(rules.Game)
	q.Referee.Sample(q.Seat, 0, world)
	for world.Turn().Number == q.View.Turn.Number && world.Turn().Step <= play.DeclareBlockers {
		d := world.Decision()
		if d.Question == question && d.Seat == q.Seat {
			return world, true
		}
		var nothing play.Answer
		if world.Mend(&nothing); d.Question != play.Priority && d.Question != play.Blockers || world.Apply(nothing) != nil {
			break
		}
	}
	return nil, false
}

// verdicts puts to the engine every attack or block that a creature might make.
func verdicts(world *rules.Game, o play.Object, verb string, name func(play.Ref) string) []string {
	var form play.Form
	if world.Next(play.Answer{}, &form) != nil {
		return nil
	}
	var allowed, refusals []string
	for _, to := range form.Slots[1].Options {
		if err := world.CheckPair(o.Ref, to); err == nil {
			allowed = appendNew(allowed, name(to))
		} else {
			refusals = appendNew(refusals, err.Error())
		}
	}
	if len(allowed) == 0 {
		return refusals
	}
	return append([]string{fmt.Sprintf("In this combat %s can %s %s.", o.Card.Name, verb, story.Either(allowed))}, refusals...)
}

func (q Inquiry) nameIn(world *rules.Game, ref play.Ref) string {
	if ref.IsPlayer() {
		return q.Names[ref.Seat()]
	}
	return nameOf(world.Object(ref).Card)
}

func appendNew(list []string, s string) []string {
	if slices.Contains(list, s) {
		return list
	}
	return append(list, s)
}
