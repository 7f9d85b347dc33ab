package gamelog

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// sentence tells a group of events of which e is the first, or returns "" if they go without saying.
func (t *teller) sentence(e play.Event, group []play.Event) string {
	if sentence, is := t.ofVariants(e, group); is {
		return sentence
	}
	who := t.player(e.Seat)
	switch e.Kind { //nolint:exhaustive // onTheBattlefield has the rest
	case play.Rolled:
		return fmt.Sprintf("%s rolls %d.", who, e.Amount)
	case play.GoesFirst:
		return who + " goes first."
	case play.Mulliganed:
		return who + " takes a mulligan."
	case play.Kept:
		return fmt.Sprintf("%s keeps %s.", who, Count(e.Amount, "card"))
	case play.TurnBegan:
		t.line.Heading = true
		if t.onTeam(e.Seat) {
			who = "The team"
		}
		return fmt.Sprintf("Turn %d: %s", e.Amount, who)
	case play.Moved:
		return t.moved(e, group)
	case play.Revealed:
		return fmt.Sprintf("%s reveals %s.", who, t.cards(group))
	case play.Shuffled:
		return who + " shuffles."
	case play.PutOnBottom:
		return fmt.Sprintf("%s puts %s on the bottom.", who, Count(e.Amount, "card"))
	case play.SpellCast, play.Activated, play.Triggered:
		return t.announced(e) + t.targets(group[1:]) + "."
	case play.SpellCopied:
		return fmt.Sprintf("%s copies %s.", who, t.card(e.Card))
	case play.Targeted:
		return fmt.Sprintf("%s targets %s.", t.card(e.Card), t.other(e))
	case play.Fizzled:
		return t.card(e.Card) + " has no legal target."
	case play.Voted:
		return fmt.Sprintf("%s votes for %s.", who, e.Word)
	case play.ExtraTurn:
		return who + " will take an extra turn."
	case play.WillControl, play.TookControl:
		return t.control(e)
	case play.Lost:
		return fmt.Sprintf("%s %s.", who, loss(e.Cause))
	case play.GameEnded:
		return t.ending(e)
	default:
		return t.onTheBattlefield(e, group)
	}
}

func (t *teller) onTheBattlefield(e play.Event, group []play.Event) string {
	who := t.player(e.Seat)
	switch e.Kind { //nolint:exhaustive // changed has the rest
	case play.ManaAdded:
		if e.Card != nil && !e.Card.Is(card.Permanents) {
			return fmt.Sprintf("%s adds %d mana.", t.card(e.Card), e.Amount)
		}
	case play.Attacked:
		return fmt.Sprintf("%s attacks %s with %s.", who, t.other(e), t.cards(group))
	case play.Blocked:
		return fmt.Sprintf("%s blocks %s with %s.", who, t.other(e), t.cards(group))
	case play.Damaged:
		total := 0
		for _, hit := range group {
			total += hit.Amount
		}
		return fmt.Sprintf("%s %s %d damage to %s.", t.cards(group), agree(group, "deals", "deal"), total, t.other(e))
	case play.Prevented:
		return fmt.Sprintf("%s's %d damage to %s is prevented.", t.card(e.Card), e.Amount, t.other(e))
	case play.LifeChanged:
		return t.lifeChanged(e)
	case play.CountersAdded, play.CountersRemoved:
		return t.counters(e)
	case play.Attached:
		return fmt.Sprintf("%s is attached to %s.", t.card(e.Card), t.other(e))
	case play.Goaded:
		t.line.Touches = append(t.line.Touches, e.Object)
		return fmt.Sprintf("%s goads %s.", who, t.card(e.Card))
	case play.ControlChanged:
		t.line.Touches = append(t.line.Touches, e.Object)
		t.line.Concerns |= e.Seat.Set()
		return fmt.Sprintf("%s gains control of %s.", who, t.card(e.Card))
	case play.AbilityCountered:
		t.line.Concerns |= e.Seat.Set()
		return t.card(e.Card) + "'s ability is countered."
	case play.Shielded:
		return fmt.Sprintf("The next %d damage to %s this turn will be prevented.", e.Amount, t.other(e))
	}
	return t.changed(e, group)
}

// inTheCommandZone tells of emblems, designations and dungeons.
func (t *teller) inTheCommandZone(e play.Event) string {
	who := t.player(e.Seat)
	switch e.Kind { //nolint:exhaustive // the rest are not logged
	case play.Tempted:
		return fmt.Sprintf("%s tempts %s (%s so far).", t.card(e.Card), who, Times(e.Amount))
	case play.BearerChosen:
		return fmt.Sprintf("%s chooses %s to bear %s.", who, t.card(e.Card), t.card(e.OtherCard))
	case play.Designated:
		if isCrowning(e) {
			return fmt.Sprintf("%s becomes %s.", who, strings.ToLower(t.card(e.Card)))
		}
		return fmt.Sprintf("%s takes %s.", who, t.card(e.Card))
	case play.Ventured:
		return fmt.Sprintf("%s ventures to %s in %s.", who, e.Word, t.card(e.Card))
	case play.Completed:
		return fmt.Sprintf("%s completes %s.", who, t.card(e.Card))
	default:
		return ""
	}
}

func (t *teller) counters(e play.Event) string {
	verb, kind := "gets", cmp.Or(string(e.Word), card.PlusOne.String())
	if e.Kind == play.CountersRemoved {
		verb = "loses"
	}
	holder := t.card(e.Card)
	if e.Object.IsPlayer() {
		holder = t.player(e.Object.Seat())
		t.line.Concerns |= e.Object.Seat().Set()
	}
	return fmt.Sprintf("%s %s %s.", holder, verb, some(e.Amount, kind+" counter"))
}

func (t *teller) announced(e play.Event) string {
	switch {
	case e.Kind == play.Triggered:
		return t.card(e.Card) + " triggers"
	case e.Kind == play.Activated:
		return fmt.Sprintf("%s activates %s", t.player(e.Seat), t.card(e.Card))
	case e.Word == play.Kicked:
		return fmt.Sprintf("%s casts %s, kicked", t.player(e.Seat), t.card(e.Card))
	case e.Word != "":
		return fmt.Sprintf("%s casts %s with %s", t.player(e.Seat), t.card(e.Card), e.Word)
	case e.Card != nil && (e.Card.Cost.X > 0 || e.Amount > 0):
		return fmt.Sprintf("%s casts %s with X = %d", t.player(e.Seat), t.card(e.Card), e.Amount)
	default:
		return fmt.Sprintf("%s casts %s", t.player(e.Seat), t.card(e.Card))
	}
}

func (t *teller) targets(events []play.Event) string {
	if len(events) == 0 {
		return ""
	}
	var names []string
	for _, e := range events {
		names = append(names, t.other(e))
	}
	return ", targeting " + List(names)
}

func (t *teller) lifeChanged(e play.Event) string {
	t.line.Concerns |= e.Seat.Set()
	switch who := t.player(e.Seat); {
	case e.Amount > 0:
		return fmt.Sprintf("%s gains %d life.", who, e.Amount)
	case e.Cause == play.ByPaying:
		return fmt.Sprintf("%s pays %d life.", who, -e.Amount)
	case e.Cause == play.ByDamage:
		return "" // the damage has been told
	default:
		return fmt.Sprintf("%s loses %d life.", who, -e.Amount)
	}
}

// loss says how a player left the game, to follow their name.
func loss(cause play.Cause) string {
	switch cause { //nolint:exhaustive // few causes lose a game
	case play.ByConceding:
		return "concedes"
	case play.ByCommanderDamage:
		return "has taken 21 combat damage from one commander, and loses"
	case play.ByPoison:
		return "has ten poison counters, and loses"
	case play.ByEffect:
		return "loses the game"
	case play.ByEmptyLibrary:
		return "has no card left to draw, and loses"
	default:
		return "runs out of life, and loses"
	}
}

func (t *teller) ending(e play.Event) string {
	switch {
	case e.Cause == play.ByEndlessLoop:
		return "Nobody can stop the loop, so the game is a draw."
	case e.Seat == play.NoSeat:
		return "The game is a draw."
	case t.onTeam(e.Seat):
		var members []string
		for seat := range t.team.All {
			members = append(members, t.player(seat))
		}
		return List(members) + " win the game."
	default:
		return t.player(e.Seat) + " wins the game."
	}
}

// control tells of one player's hold on another's turn.
func (t *teller) control(e play.Event) string {
	who, whom := t.player(e.Seat), t.other(e)
	switch {
	case e.Kind == play.TookControl:
		return fmt.Sprintf("%s controls %s this turn.", who, whom)
	case e.Other == e.Seat.Ref():
		return who + " will control their own next turn."
	default:
		return fmt.Sprintf("%s will control %s's next turn.", who, whom)
	}
}
