package coach

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

// Explanation answers a question that a player has asked.
type Explanation struct {
	Paragraphs []string
	Card       *card.Card // to show beside it, if any
	Terms      []string   // in the manual
}

// Past is the game so far, as far as the asker may see it.
type Past interface {
	Events(from int) []play.Event
	// After is a throwaway game as it stood after the move that brought about an event, or nil.
	After(event int) *rules.Game
}

// Why explains the nth event of a game.
func Why(game Past, n int, names []string) Explanation {
	history := game.Events(0)
	r, e := readerAt(history, n, names), history[n]
	if e.Kind == play.Triggered || e.Kind == play.Activated {
		r.stack = stackOf(game.After(n))
	}
	x, topics := Explanation{Card: e.Card}, r.topicsOf(e)
	if e.Kind == play.Moved && e.Cause == play.ByDamage {
		x.Paragraphs = r.fatalWounds(gamelog.Together(history[n:]))
	} else if cause, by := r.causeOf(e); cause != "" {
		x.Paragraphs, x.Card = []string{gamelog.Punctuated(cause)}, by
	}
	for i, t := range topics {
		if i > 0 && t == lifeGain || t == cardMoved && len(x.Paragraphs) > 0 {
			continue
		}
		x.Paragraphs = append(x.Paragraphs, r.tip(inHindsight(t), e).Text)
		if !slices.Contains(x.Terms, t.template().Term) {
			x.Terms = append(x.Terms, t.template().Term)
		}
	}
	return x
}

// inHindsight rewords the one topic that speaks of a stack which has long since emptied.
func inHindsight(t topic) topic {
	if t == theStack {
		return stackEmptied
	}
	return t
}

// causeOf names the card behind an event, if a card and not a rule or a player's choice was behind it.
func (r *reader) causeOf(e play.Event) (sentence string, by *card.Card) {
	switch cause := r.cause; {
	case r.abilityOf(e) != nil:
		return e.Card.Name + " says: “" + text.Ability(e.Card, r.abilityOf(e)) + "”", e.Card
	case e.Kind == play.Damaged && r.step == play.FirstStrikeDamage && r.inCombatDamage():
		return e.Card.Name + " had first strike or double strike, so it hit before the others.", e.Card
	case cause.Card == nil || !isEffect(e):
		return "", nil
	case cause.Kind != play.Resolved:
		return fmt.Sprintf("That was part of what %s paid for %s.", r.player(cause.Seat), cause.Card.Name), cause.Card
	case cause.Card.Is(commandCards):
		return cause.Card.Name + " did that.", cause.Card
	case cause.Other.IsAbility():
		return fmt.Sprintf("An ability of %s did that.", gamelog.Owned(r.player(cause.Seat), cause.Card)), cause.Card
	default:
		return gamelog.Owned(r.player(cause.Seat), cause.Card) + " did that, as it resolved.", cause.Card
	}
}

// isEffect reports whether an event is of a kind that spells, abilities and their costs bring about.
func isEffect(e play.Event) bool {
	switch e.Kind { //nolint:exhaustive // all else is an effect
	case play.SpellCast, play.Activated, play.Triggered, play.Targeted, play.Fizzled, play.Attacked, play.Blocked,
		play.TurnBegan, play.Lost, play.GameEnded, play.ControlChanged, play.Completed:
		return false
	case play.CountersRemoved:
		return e.Cause == play.ByPaying
	case play.Moved:
		byRule := []play.Cause{
			play.ByPlaying, play.ByNoToughness, play.ByLegendRule, play.ByNoHost, play.ByNoLoyalty, play.ByWorldRule,
		}
		return !slices.Contains(byRule, e.Cause) && (e.Cause != play.BySacrificing || !makesManaBySacrifice(e.Card))
	default:
		return true
	}
}

func stackOf(g *rules.Game) []play.StackItem {
	if g == nil {
		return nil
	}
	return g.View(play.NoSeat).Stack
}

// fatalWounds says what each of the first few of some creatures died of.
func (r *reader) fatalWounds(deaths []play.Event) (sentences []string) {
	const mostTold = 3
	for _, death := range deaths[:min(len(deaths), mostTold)] {
		var hits []string
		for _, hit := range r.woundsOf(death.Object) {
			from := fmt.Sprintf("%d damage from %s", hit.Amount, nameOf(hit.Card))
			if r.keywordsOf(hit).Has(card.Deathtouch) {
				from += " (deathtouch)"
			}
			hits = append(hits, from)
		}
		if len(hits) > 0 {
			took := fmt.Sprintf("In that turn %s took %s.", death.Card.Name, gamelog.List(hits))
			sentences = appendNew(sentences, took)
		}
	}
	return sentences
}
