package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/coach"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// inCommand finds a seat's Ring, dungeon or initiative.
func (sn *snapshot) inCommand(seat play.Seat, kind card.Types) (play.Object, bool) {
	i := slices.IndexFunc(sn.view.Command, func(o play.Object) bool {
		return o.Owner == seat && o.Card.Is(kind) && (o.Card.Form == nil || kind == card.Dungeons)
	})
	if i < 0 {
		return play.Object{}, false
	}
	return sn.view.Command[i], true
}

// standing says in a sentence or two where something in the command zone leaves its owner.
func (sn *snapshot) standing(o play.Object) string {
	who := sn.names[o.Owner]
	switch {
	case o.Card.Form != nil && o.Card.Is(card.Designations):
		return who + " is " + strings.ToLower(o.Card.Name) + "."
	case o.Card.Form != nil && !o.Card.Is(card.Dungeons):
		return who + " has " + o.Card.Name + "."
	case o.Card.Is(card.Designations):
		return who + " has the initiative."
	case o.Card.Is(card.Dungeons):
		return fmt.Sprintf("%s is in %s, at %s.", who, o.Card.Name, o.Card.Abilities[o.Level].Word)
	}
	bearer := "Nobody bears it."
	if sn.bears(sn.objects[o.AttachedTo]) {
		bearer = sn.nameOf(o.AttachedTo) + " bears it."
	}
	return fmt.Sprintf("%s has tempted %s %s. %s", o.Card.Name, who, gamelog.Times(o.Level), bearer)
}

// bears reports whether a permanent is its controller's Ring-bearer.
func (sn *snapshot) bears(o play.Object) bool {
	emblem, ok := sn.inCommand(o.Controller, card.Emblems)
	return ok && o.Card != nil && o.Zone == card.Battlefield && emblem.AttachedTo == o.Ref
}

// cardOf is the card that a play uses, or that face or half of it.
func (sn *snapshot) cardOf(p play.Play) *card.Card {
	switch c := sn.objects[p.Object].Card; {
	case p.Adventure:
		return c.Adventure
	case p.Back:
		return cmp.Or(c.Back, c)
	default:
		return c
	}
}

// abilityOf is the ability or mode that a play uses, or nil.
func (sn *snapshot) abilityOf(p play.Play) *card.Ability { return sn.game.Referee().Ability(p) }

// activated is the ability that a play activates, or nil if it activates none.
func (sn *snapshot) activated(p play.Play) *card.Ability {
	if p.Action != play.Activate {
		return nil
	}
	return sn.abilityOf(p)
}

func (sn *snapshot) usesLoyalty(p play.Play) bool {
	a := sn.activated(p)
	return a != nil && a.Word == card.LoyaltyWord
}

func (sn *snapshot) makesMana(p play.Play) bool {
	a := sn.activated(p)
	return a != nil && a.IsMana()
}

func (sn *snapshot) verdict() string {
	if winner, _ := sn.game.Result(); winner != play.NoSeat {
		return sn.sideName(winner) + " wins"
	}
	return "The game is a draw"
}

// learners are the people still in the game who have the coach.
func (sn *snapshot) learners() (seats play.Seats) {
	if sn.guided() || sn.watching() {
		return 0
	}
	return sn.game.Coached()
}

// pacing reports whether the learning pace is a reason why the game has stopped for a seat.
func (sn *snapshot) pacing(seat play.Seat) bool {
	return !sn.guided() && len(sn.view.Stack) == 0 && sn.game.PausesToTeach(seat, sn.view.Turn)
}

func (sn *snapshot) stepGuide(step play.Step) coach.StepGuide {
	return coach.Step(step, sn.sideName(sn.view.Turn.Active))
}

// guided reports whether a guide has the table. Then nothing else should teach, save or undo.
func (sn *snapshot) guided() bool { return sn.game.Directed() }

// subjectOf is the card that a thing shows, if any, and the keywords that it has now.
func (sn *snapshot) subjectOf(what thing) (*card.Card, card.Keywords) {
	if what.card != nil {
		return what.card, what.card.Keywords
	}
	if len(what.refs) == 0 {
		return nil, 0
	}
	if item, stacked := sn.item(what.refs[0]); stacked {
		return item.Card, item.Card.Keywords
	}
	o := sn.objects[what.refs[0]]
	return o.Card, o.Keywords
}

func (sn *snapshot) permanentsOf(seat play.Seat, wanted func(play.Object) bool) []play.Object {
	var objects []play.Object
	for _, o := range slices.Concat(sn.view.Battlefield, sn.view.PhasedOut) {
		if seatOf(o) == seat && wanted(o) {
			objects = append(objects, o)
		}
	}
	slices.SortFunc(objects, sn.order.compare)
	return objects
}

// dungeon is the one that somebody is in, or else the one that they would enter.
func (sn *snapshot) dungeon() *card.Card {
	for _, o := range sn.view.Command {
		if o.Card.Is(card.Dungeons) {
			return o.Card
		}
	}
	extras := pool.Extras()
	return extras[slices.IndexFunc(extras, func(c *card.Card) bool { return c.Is(card.Dungeons) })]
}

func isPlaneswalker(o play.Object) bool {
	return o.Card != nil && o.Zone == card.Battlefield && is(o, card.Planeswalkers)
}

// defenderAt takes a gesture at a planeswalker to mean it, and at any other of a player's cards to mean that player.
func (sn *snapshot) defenderAt(ref play.Ref) play.Ref {
	if o, ok := sn.objects[ref]; ok && !isPlaneswalker(o) {
		return seatOf(o).Ref()
	}
	return ref
}

// publicList is a seat's decklist. In a match that is the list from before any sideboarding, which stays secret.
func (sn *snapshot) publicList(seat play.Seat) (cards []*card.Card, note string) {
	if table := sn.game.Table(); table.Match.Played > 0 {
		return table.Afresh().Chairs[seat].Resolve().Cards, "These are the lists from before any sideboarding."
	}
	return sn.game.Decklist(seat), "Everyone may know every list, and the AI does."
}

// onlooking reports whether no person is left in the game.
func (sn *snapshot) onlooking() bool {
	for seat := range sn.game.People().All {
		if !sn.view.Players[seat].Lost {
			return false
		}
	}
	return true
}

func (sn *snapshot) mindsLands(seat play.Seat) bool {
	return !sn.guided() && !sn.game.Help(seat).NoLandWarning && !sn.isControlled(seat)
}

func (sn *snapshot) canAttack() bool {
	return slices.ContainsFunc(sn.view.Battlefield, sn.isReady)
}

// isReady reports whether nothing on a permanent's face keeps it from attacking in this turn.
func (sn *snapshot) isReady(o play.Object) bool {
	own := o.Zone == card.Battlefield && o.Controller == sn.view.Decision.Seat && sn.hasTurn(o.Controller)
	return own && is(o, card.Creatures) && !o.Tapped && !o.Sick && !o.Keywords.Has(card.Defender)
}

// colorOf is the colour of a player, or of a permanent's controller.
func (sn *snapshot) colorOf(ref play.Ref) scene.Color {
	if ref.IsPlayer() {
		return sn.colors[ref.Seat()]
	}
	return sn.colors[sn.objects[ref].Controller]
}

// deciding reports whether the table waits for a seat. An AI's priority does not show, lest the wait give its hand away.
func (sn *snapshot) deciding(seat play.Seat) bool {
	d := sn.view.Decision
	return d.Seat == seat &&
		(sn.status.Wait == session.Asking || sn.status.Wait == session.Elsewhere ||
			d.Question != play.Priority && d.Question != play.GameOver)
}

// isOffTable reports whether an object lies neither on the felt nor in the hand that is on show.
func (sn *snapshot) isOffTable(ref play.Ref) bool {
	o, known := sn.objects[ref]
	inHand := o.Zone == card.Hand && o.Owner == sn.view.Viewer
	_, commands := sn.asCommander(ref)
	return known && !inHand && o.Zone != card.Battlefield && (o.Zone != card.Command || !commands)
}

// isResolving reports whether the top of the stack is a card, or an ability of it.
func (sn *snapshot) isResolving(source play.Ref) bool {
	stack := sn.view.Stack
	return len(stack) > 0 && stack[len(stack)-1].Source == source
}

// resolvingX is the X of the spell or ability that is being carried out, or zero.
func (sn *snapshot) resolvingX() int {
	if !sn.isResolving(sn.view.Decision.Source) {
		return 0
	}
	return sn.view.Stack[len(sn.view.Stack)-1].X
}
