package lesson

import (
	"context"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const mostChanges = 4 // in one sentence

// detour plays out a move that no branch foresees, and tells what came of it.
type detour struct {
	lesson  *Lesson
	deed    deed
	before  play.View
	events  []play.Event
	outcome string
}

// direct has everyone pass until the stack is empty and any fight is over. The AI makes the others' choices.
func (d *detour) direct(g *rules.Game) session.Direction {
	asked := g.Decision()
	switch {
	case asked.Question == play.GameOver || asked.Question == play.Priority && len(d.events) > 0 && isCalm(g):
		d.outcome = d.deed.done() + " " + d.result(g)
		return session.Direction{Wait: session.Held}
	case asked.Question == play.Priority:
		return session.Direction{}
	case asked.Seat == Learner:
		return session.Direction{Wait: session.Asking}
	}
	return session.Direction{Answer: ai.New(ai.Normal, ai.Options{}).Decide(context.Background(), g.Clone(), 0).Clone()}
}

func isCalm(g *rules.Game) bool {
	attacks := func(ref play.Ref) bool { return g.Object(ref).Attacking != 0 }
	fighting := g.Turn().Step < play.CombatDamage && slices.ContainsFunc(g.Battlefield(), attacks)
	return g.StackSize() == 0 && !fighting
}

func (d *detour) result(g *rules.Game) string {
	changes := slices.Concat(d.fates(g), d.lives(g), d.happenings(), d.marks(g))
	if len(changes) > 0 {
		return "In the end " + gamelog.List(changes[:min(len(changes), mostChanges)]) + "."
	}
	if g.Player(Learner).Mana.Total() > 0 {
		return "Mana that you don't spend is lost when the step ends."
	}
	return "The game moved on, and nothing on the table changed."
}

func whose(o play.Object) string {
	if o.Controller == Learner {
		return "your " + o.Card.Name
	}
	return "their " + o.Card.Name
}

var departures = map[card.Zone]string{
	card.Battlefield: " left and came back as new", card.Hand: " went back to its owner's hand", card.Exiled: " was exiled",
}

// fates tells of the permanents that have left.
func (d *detour) fates(g *rules.Game) (changes []string) {
	for _, was := range d.before.Battlefield {
		now := g.Current(was.Ref.ID())
		switch {
		case now == was.Ref || g.Player(was.Owner).Lost:
		case now != 0 && departures[g.Object(now).Zone] != "":
			changes = append(changes, whose(was)+departures[g.Object(now).Zone])
		case was.Card.Is(card.Creatures):
			changes = append(changes, whose(was)+" died")
		default:
			changes = append(changes, whose(was)+" went to the graveyard")
		}
	}
	return changes
}

func (d *detour) lives(g *rules.Game) (changes []string) {
	for i, was := range d.before.Players {
		who, now := d.lesson.playerName(play.Seat(i)), g.Player(play.Seat(i))
		if play.Seat(i) == Learner {
			who = "you"
		}
		if now.Lost && !was.Lost {
			changes = append(changes, who+" lost the game")
		} else if now.Life != was.Life {
			changes = append(changes, fmt.Sprintf("%s went from %d to %d life", who, was.Life, now.Life))
		}
	}
	return changes
}

// happenings tells of what leaves no trace on the battlefield.
func (d *detour) happenings() (changes []string) {
	var youDrew, theyDrew int
	for _, e := range d.events {
		switch drew := e.Kind == play.Moved && e.Cause == play.ByDrawing; {
		case e.Kind == play.Fizzled:
			changes = append(changes, e.Card.Name+" lost its target and did nothing")
		case drew && e.Seat == Learner:
			youDrew++
		case drew:
			theyDrew++
		}
	}
	if youDrew > 0 {
		changes = append(changes, "you drew "+gamelog.Count(youDrew, "card"))
	}
	if theyDrew > 0 {
		changes = append(changes, "they drew "+gamelog.Count(theyDrew, "card"))
	}
	return changes
}

// marks tells of the permanents that are new or changed.
func (d *detour) marks(g *rules.Game) (changes []string) {
	for _, now := range g.View(Learner).Battlefield {
		i := slices.IndexFunc(d.before.Battlefield, func(was play.Object) bool { return was.Ref.ID() == now.Ref.ID() })
		if i < 0 {
			changes = append(changes, whose(now)+" entered the battlefield")
			continue
		}
		switch was := d.before.Battlefield[i]; {
		case now.Power != was.Power || now.Toughness != was.Toughness:
			changes = append(changes, fmt.Sprintf("%s became %d/%d", whose(now), now.Power, now.Toughness))
		case now.Damage > was.Damage:
			changes = append(changes, fmt.Sprintf("%s survived %d damage", whose(now), now.Damage-was.Damage))
		}
	}
	return changes
}
