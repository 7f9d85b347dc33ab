package review

import (
	"fmt"
	"math"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/judge"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// contrast is the game at one later time, after the better answer and after the one that was played.
type contrast struct {
	*wording
	better, played *judge.Outlook
	when           string
}

// why says what the better answer changes, from the games that were played on from each: first who is left in the
// game, then cards and life, and the sooner before the later.
func (w *wording) why(v *judge.Verdict) string {
	soon := contrast{w, &v.Better.Turn, &v.Played.Turn, "this turn"}
	later := contrast{w, &v.Better.Round, &v.Played.Round, "within a round"}
	if words := soon.survival(); words != "" {
		return words
	}
	var sentences []string
	if gains := soon.gains(); gains != "" {
		sentences = append(sentences, "By the end of the turn, "+gains+".")
	}
	if words := later.survival(); words != "" {
		sentences = append(sentences, words)
	}
	if len(sentences) > 0 {
		return gamelog.Punctuated(strings.Join(sentences, " "))
	}
	if gains := later.gains(); gains != "" {
		return gamelog.Punctuated("A round later, " + gains + ".")
	}
	return "No one card shows it, but it wins more of the games that are played on from here."
}

// often says how likely something is.
func often(chance float64) string {
	switch tenths := int(math.Round(10 * chance)); {
	case chance == 0:
		return "never"
	case chance == 1:
		return "every time"
	case tenths == 0:
		return "almost never"
	case tenths == 10:
		return "almost every time"
	default:
		return gamelog.Count(tenths, "time") + " in 10"
	}
}

func (c contrast) survival() string {
	const telling = 0.15
	if with, without := c.better.Out(c.me), c.played.Out(c.me); without-with >= telling {
		return fmt.Sprintf("With your play you lose %s %s; with this one, %s.", c.when, often(without), often(with))
	}
	rivals := c.game.Alive() &^ c.game.Side(c.me)
	for seat := range rivals.All {
		with, without := c.better.Out(seat), c.played.Out(seat)
		if with-without < telling {
			continue
		}
		deed := "knocks " + c.names[seat] + " out"
		if rivals.Len() == 1 {
			deed = "wins the game"
		}
		return fmt.Sprintf("This %s %s %s; your play, %s.", deed, c.when, often(with), often(without))
	}
	return ""
}

// gains lists what the better answer leaves better, as clauses.
func (c contrast) gains() string {
	const most = 3
	clauses := c.cards()
	if more := math.Round(c.better.Recruits() - c.played.Recruits()); more >= 1 {
		clauses = append(clauses, "you would have "+gamelog.Count(int(more), "more creature"))
	}
	clauses = append(clauses, c.lives()...)
	if more := math.Round(c.better.Drawn() - c.played.Drawn()); more >= 1 {
		clauses = append(clauses, "you would have seen "+gamelog.Count(int(more), "more card"))
	}
	if clauses = clauses[:min(len(clauses), most)]; len(clauses) < 2 {
		return strings.Join(clauses, "")
	}
	last := len(clauses) - 1
	return strings.Join(clauses[:last], ", ") + ", and " + clauses[last]
}

func (c contrast) cards() (clauses []string) {
	const likely = 0.35
	var kept, fielded, held []play.Ref
	var lost [play.MaxSeats][]play.Ref
	for _, ref := range judge.Followed(c.game) {
		o := c.game.Object(ref)
		inPlay, inHand := c.better.InPlay(ref)-c.played.InPlay(ref), c.better.InHand(ref)-c.played.InHand(ref)
		switch own := o.Controller == c.me; {
		case !c.game.Side(c.me).Has(o.Controller) && inPlay <= -likely:
			lost[o.Controller] = append(lost[o.Controller], ref)
		case own && inPlay >= likely && o.Zone == card.Battlefield:
			kept = append(kept, ref)
		case own && inPlay >= likely:
			fielded = append(fielded, ref)
		case own && inHand+min(inPlay, 0) >= likely:
			held = append(held, ref)
		}
	}
	add := func(format string, refs []play.Ref) {
		if len(refs) > 0 {
			clauses = append(clauses, strings.Replace(format, "%s", c.list(refs), 1))
		}
	}
	add("you would still have %s", kept)
	for seat := range c.game.Alive().All {
		if len(lost[seat]) > 0 {
			clauses = append(clauses, c.names[seat]+" would be without "+c.list(lost[seat]))
		}
	}
	add("you would have %s on the battlefield", fielded)
	add("you would still hold %s", held)
	return clauses
}

func (c contrast) lives() (clauses []string) {
	const telling = 1.5
	for seat := range c.game.Alive().All {
		switch more := c.better.Life(seat) - c.played.Life(seat); {
		case seat == c.me && more >= telling:
			clauses = append(clauses, fmt.Sprintf("you would have about %.0f more life", more))
		case !c.game.Side(c.me).Has(seat) && -more >= telling:
			clauses = append(clauses, fmt.Sprintf("%s would have about %.0f less life", c.names[seat], -more))
		}
	}
	return clauses
}
