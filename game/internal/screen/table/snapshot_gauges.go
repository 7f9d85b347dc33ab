package table

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const (
	lethalPoison = 10 // 704.5c
	// warningShare is how much of a lethal total, in thirds, is always worth a warning.
	warningShare = 2
)

// gauge is a pill by a life die, for something besides life that bears on how near its player is to losing or winning.
type gauge struct {
	name, reading string // the name gives way if there is no room
	tint          scene.Color
	alarm         bool
	about         thing
}

var counterTints = map[string]scene.Color{"poison": {R: 118, G: 170, B: 40}, "energy": {R: 230, G: 150, B: 50}}

// gaugesOf lists a seat's gauges, the most pressing first.
func (sn *snapshot) gaugesOf(seat play.Seat) []gauge {
	if sn.view.Players[seat].Lost {
		return nil
	}
	gauges := slices.Concat(sn.controlGauges(seat), sn.sideGauges(seat), sn.damageGauges(seat), sn.counterGauges(seat))
	for _, o := range sn.view.Command {
		if o.Owner == seat && isTitle(o.Card) {
			name := strings.TrimPrefix(strings.ToLower(o.Card.Name), "the ")
			gauges = append(gauges, gauge{reading: name, tint: ui.Gold, about: thing{card: o.Card, note: sn.standing(o)}})
		}
	}
	slices.SortStableFunc(gauges, func(a, b gauge) int { return cmp.Compare(b.urgency(), a.urgency()) })
	return gauges
}

// label has at most some letters of the name.
func (g gauge) label(letters int) string {
	name := []rune(g.name)
	return strings.TrimSpace(string(name[:min(len(name), letters)]) + " " + g.reading)
}

func (g gauge) urgency() int {
	if g.alarm {
		return 1
	}
	return 0
}

// isTitle reports whether a card is a designation, such as the monarch's, that needs no more than its name.
func isTitle(c *card.Card) bool { return c.Form != nil && c.Is(card.Designations) }

func (sn *snapshot) damageGauges(seat play.Seat) (gauges []gauge) {
	for _, c := range sn.view.Commanders {
		dealt := c.Dealt[seat]
		if dealt == 0 || sn.view.Players[c.Owner].Lost {
			continue
		}
		left := play.LethalCommanderDamage - dealt
		note := fmt.Sprintf("%s has dealt %s %d combat damage. %d more loses the game.",
			gamelog.Owned(sn.names[c.Owner], c.Card), sn.names[seat], dealt, left)
		g := gauge{name: setup.ShortName(c.Card), reading: fmt.Sprint(dealt), tint: sn.colors[c.Owner]}
		oneHit := unblockedDamage(sn.objects[c.Ref]) >= left
		if oneHit {
			note += " One hit from it would do that."
		}
		g.about.note = note
		gauges = append(gauges, g.warning(oneHit, dealt, play.LethalCommanderDamage))
	}
	return gauges
}

// unblockedDamage is the combat damage that a permanent would deal if it were not blocked.
func unblockedDamage(o play.Object) int {
	switch {
	case o.Zone != card.Battlefield || !is(o, card.Creatures):
		return 0
	case o.Keywords.Has(card.DoubleStrike):
		return 2 * o.Power
	default:
		return o.Power
	}
}

// warning is the gauge, with an alarm if the end is imminent or a count is near a lethal total.
func (g gauge) warning(imminent bool, count, lethal int) gauge {
	if imminent || 3*count >= warningShare*lethal {
		g.reading = fmt.Sprintf("%d of %d!", count, lethal)
		g.tint = ui.Danger
		g.alarm = true
	}
	return g
}

func (sn *snapshot) counterGauges(seat play.Seat) (gauges []gauge) {
	for _, counters := range sn.otherCounters(seat.Ref()) {
		g := gauge{name: counters.Kind, reading: fmt.Sprint(counters.N)}
		g.tint = cmp.Or(counterTints[counters.Kind], steelTint)
		if counters.Kind == "poison" {
			left := lethalPoison - counters.N
			oneHit := slices.ContainsFunc(sn.view.Battlefield, func(o play.Object) bool {
				enough := int(o.Toxic) >= left || o.Traits&play.Infects != 0 && unblockedDamage(o) >= left
				return enough && !sn.sideOf(seat).Has(o.Controller)
			})
			g.about.note = fmt.Sprintf("%d more poison would lose %s the game.", left, sn.names[seat])
			g = g.warning(oneHit, counters.N, lethalPoison)
		}
		gauges = append(gauges, g)
	}
	return gauges
}

// controlGauges say who controls a player in this turn, and who will in their next.
func (sn *snapshot) controlGauges(seat play.Seat) (gauges []gauge) {
	add := func(by play.Seat, reading, note string) {
		if by != seat {
			about := thing{note: fmt.Sprintf(note, sn.names[by], sn.names[seat])}
			gauges = append(gauges, gauge{reading: reading, tint: sn.colors[by], alarm: true, about: about})
		}
	}
	add(sn.game.Decider(seat), "controlled", "%s sees %s's cards and makes all their decisions in this turn.")
	add(sn.game.NextDecider(seat), "controlled next",
		"%s will see %s's cards and make all their decisions in their next turn.")
	return gauges
}

// sideGauges say which side a seat is on, if there are sides.
func (sn *snapshot) sideGauges(seat play.Seat) []gauge {
	switch team := sn.view.Team; {
	case team == 0:
		return nil
	case !team.Has(seat):
		note := "The archenemy sets a scheme in motion in each of their first main phases."
		return []gauge{{reading: "archenemy", tint: darkTint, about: thing{note: note}}}
	case team.Len() > 1:
		note := sn.listSeats(team) + " share their turns, block for one another, and win or lose together."
		return []gauge{{reading: "team", tint: ui.Cool, about: thing{note: note}}}
	default:
		return nil
	}
}
