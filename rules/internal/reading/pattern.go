package reading

import (
	"fmt"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// events has a sentence for each kind, in which a word in capitals stands for a field of the pattern.
var events = [ir.EventKinds]string{
	ir.Moves:           "OBJECT MOVES",
	ir.Draws:           "PLAYER draws CARD",
	ir.Damages:         "OBJECT deals DAMAGE to OTHER",
	ir.IsDamaged:       "OBJECT is dealt DAMAGE",
	ir.GainsLife:       "PLAYER gains life",
	ir.LosesLife:       "PLAYER loses life",
	ir.PutsCounters:    "COUNTERS are put on OBJECT",
	ir.RemovesCounters: "COUNTERS are removed from OBJECT",
	ir.CreatesTokens:   "PLAYER creates tokens like OBJECT",
	ir.Taps:            "OBJECT becomes tapped",
	ir.Untaps:          "OBJECT becomes untapped",
	ir.TappedForMana:   "PLAYER taps OBJECT for mana",
	ir.Casts:           "PLAYER casts SPELL",
	ir.Copies:          "PLAYER copies SPELL",
	ir.Activates:       "PLAYER activates an ability of OBJECT",
	ir.Targets:         "OBJECT becomes the target of OTHER",
	ir.Attacks:         "OBJECT attacks",
	ir.Blocks:          "OBJECT blocks",
	ir.IsBlockedBy:     "OBJECT becomes blocked by OTHER",
	ir.GoesUnblocked:   "OBJECT attacks and isn't blocked",
	ir.BeginsStep:      "PLAYER begins STEP",
	ir.TurnsFaceUp:     "OBJECT is turned face up",
	ir.Transforms:      "OBJECT transforms",
	ir.Performs:        "PLAYER performs TAG",
	ir.LosesGame:       "PLAYER loses the game",
	ir.Attaches:        "OBJECT becomes attached to OTHER",
}

var groups = [...]string{
	ir.EachEvent:         "",
	ir.Once:              "once for one or more",
	ir.OncePerObject:     "once for each object",
	ir.OncePerOther:      "once for each other party",
	ir.OncePerPlayer:     "once for each player",
	ir.OncePerController: "once for each controller",
	ir.EachUnit:          "once for each one",
}

var damages = [...]string{
	ir.AnyDamage:       "damage",
	ir.CombatDamage:    "combat damage",
	ir.NoncombatDamage: "noncombat damage",
}

// pattern takes each field that the kind's sentence has a place for, and remarks on any that are left.
func (p *printer) pattern(on ir.Pattern) string {
	sentence := strings.Fields(events[on.Kind])
	addressed := false
	for i, word := range sentence {
		switch word {
		case "OBJECT":
			sentence[i] = p.one(take(&on.Object), "thing")
		case "CARD", "SPELL":
			sentence[i] = p.one(take(&on.Object), strings.ToLower(word))
		case "OTHER":
			sentence[i] = p.one(take(&on.Other), "thing")
		case "PLAYER":
			sentence[i] = p.one(take(&on.Player), "player")
			addressed = sentence[i] == "you"
		case "MOVES":
			sentence[i] = movement(take(&on.From), take(&on.To))
		case "DAMAGE":
			sentence[i] = damages[take(&on.Combat)]
		case "COUNTERS":
			sentence[i] = words(take(&on.Counter).String(), "counters")
		case "STEP":
			sentence[i] = "the " + steps(take(&on.Steps))
		case "TAG":
			sentence[i] = tag(take(&on.Tag))
		default:
			if addressed && i == 1 {
				sentence[i] = either(word == "copies", "copy", strings.TrimSuffix(word, "s"))
			}
		}
	}
	return words(words(sentence...), p.remarks(on))
}

// take gives a field's value, and clears it.
func take[T any](field *T) (value T) {
	value, *field = *field, value
	return value
}

func movement(from, to ir.Zones) string {
	battlefield := ir.In(card.Battlefield)
	origin := when(from != 0, "from "+zones(from))
	switch {
	case from == battlefield && to == ir.In(card.Graveyard):
		return "dies"
	case to == battlefield:
		return words("enters", origin)
	case to == 0 && from != 0:
		return "leaves " + zones(from)
	default:
		return words("moves", origin, when(to != 0, "to "+zones(to)))
	}
}

func (p *printer) remarks(on ir.Pattern) string {
	party := func(where ir.Predicate) string { return p.one(where, "thing") }
	return aside(
		optional("its object being", on.Object, party),
		optional("its other party being", on.Other, party),
		optional("its player being", on.Player, party),
		when(on.From != 0, "from "+zones(on.From)),
		when(on.To != 0, "to "+zones(on.To)),
		when(on.Causes != 0, "by "+list(members(on.Causes, play.Cause.String), "or")),
		when(on.Combat != ir.AnyDamage, damages[on.Combat]),
		when(on.Counter != ir.AnyCounter, on.Counter.String()+" counters"),
		when(on.Reaches != 0, fmt.Sprint("reaching ", on.Reaches)),
		when(on.Steps != 0, "in the "+steps(on.Steps)),
		when(on.Tag != ir.NoTag, "being "+tag(on.Tag)),
		when(on.Nth != 0, "for the "+ordinal(on.Nth)+" time this turn"),
		when(on.OrLater, "or later"),
		optional("while", on.While, p.operand),
		groups[on.Group],
	)
}
