package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

// zoomed is the card to show large: the one being pointed at, or that the coach or the game is dealing with, or else the last.
func (t *Table) zoomed() thing {
	switch tip := t.coaching.shown; {
	case t.pointsAtCard():
		t.lingering = t.pointed
		return t.pointed
	case t.dragging != nil:
		return thing{refs: t.dragging}
	case tip != nil && tip.Card != nil:
		return thing{card: tip.Card}
	case t.inPlay() != 0:
		return thing{refs: []play.Ref{t.inPlay()}}
	case t.lingering.card != nil || t.lingering.refs != nil:
		return thing{card: t.lingering.card, refs: t.lingering.refs}
	default:
		return thing{card: t.lastCast}
	}
}

func (t *Table) pointsAtCard() bool {
	c, _ := t.subjectOf(t.pointed)
	return c != nil
}

// closeUp is a card as it is shown large, and the notes under it: about whatever else is being pointed at, or about the card.
func (t *Table) closeUp(subject thing) (zoom scene.Card, notes []string) {
	if len(subject.refs) > 0 {
		zoom, notes = t.closeUpOf(subject.refs[0])
	} else if zoom.Face = cardface.Of(subject.card); subject.card != nil {
		notes = append([]string{subject.note}, explain(subject.card.Keywords)...)
	}
	switch pointed := t.pointed; {
	case pointed.card == nil && pointed.note != "":
		notes = []string{pointed.note}
	case len(pointed.refs) > 0 && pointed.refs[0].IsPlayer() && !pointed.near:
		notes = t.playerNotes(pointed.refs[0].Seat())
	}
	return zoom, notes
}

// inPlay is the card that the game is dealing with, or zero.
func (t *Table) inPlay() play.Ref {
	switch stack, d := t.view.Stack, t.view.Decision; {
	case t.draft != nil && t.draft.Playing():
		return t.draft.Answer.Play.Object
	case d.Question == play.Targets:
		return t.view.Waiting[0].Ref
	case len(stack) > 0:
		return stack[len(stack)-1].Ref
	default:
		return d.Source
	}
}

func (t *Table) closeUpOf(ref play.Ref) (scene.Card, []string) {
	if item, ok := t.item(ref); ok {
		return scene.Card{Face: itemFace(item)}, []string{t.caption(item) + "."}
	}
	o, ok := t.objects[ref]
	if !ok {
		return scene.Card{Face: cardface.Of(t.lastCast)}, nil
	}
	zoom := scene.Card{Face: cardface.Of(o.Card)}
	if o.Zone == card.Battlefield {
		t.describePermanent(o, &zoom)
	}
	return zoom, slices.Concat(t.changes(o), t.condition(o), explain(o.Keywords))
}

// changes says what is changing a permanent, as in "2/1 printed" and "+1/+1 from Elvish Archdruid".
func (t *Table) changes(o play.Object) []string {
	if o.Zone != card.Battlefield {
		return nil
	}
	var parts []string
	if o.Counters > 0 {
		parts = append(parts, gamelog.Count(o.Counters, "+1/+1 counter"))
	}
	if o.MinusCounters > 0 {
		parts = append(parts, gamelog.Count(o.MinusCounters, "−1/−1 counter"))
	}
	for _, influence := range merged(t.game.Influences(o.Ref)) {
		var what []string
		change := *influence.Change
		change.Rules &^= card.ControlledByYou // which has a note of its own
		if influence.Power != 0 || influence.Toughness != 0 {
			what = append(what, fmt.Sprintf("%+d/%+d", influence.Power, influence.Toughness))
		}
		if rest := text.Change(&change); rest != "" {
			what = append(what, rest)
		}
		part := strings.Join(what, ", ") + " from " + influence.Source.Name + t.duration(influence)
		if ownText := influence.Source == o.Card && influence.Change.Rules != 0; len(what) > 0 && !ownText {
			parts = append(parts, part)
		}
	}
	if len(parts) == 0 {
		return nil
	}
	if !o.Card.Is(card.Creatures) || o.Card.SizeVaries() {
		return []string{gamelog.Capital(strings.Join(parts, "; ")) + "."}
	}
	return []string{fmt.Sprintf("%d/%d printed; %s.", o.Card.Power, o.Card.Toughness, strings.Join(parts, "; "))}
}

// duration says how long an influence lasts, after a space, unless it lasts as long as its source.
func (t *Table) duration(influence play.Influence) string {
	switch {
	case influence.Lasting:
		return " until " + t.names[influence.Controller] + "'s next turn"
	case influence.Temporary:
		return " this turn"
	default:
		return ""
	}
}

// custody says whose a permanent is, and why someone else controls it.
func (t *Table) custody(o play.Object) string {
	note := t.names[o.Owner] + "'s card, controlled by " + t.names[o.Controller]
	for _, influence := range slices.Backward(t.game.Influences(o.Ref)) {
		if influence.Change.Rules&card.ControlledByYou != 0 {
			return note + " through " + influence.Source.Name + t.duration(influence) + "."
		}
	}
	return note + "."
}

// attackNote says what a creature attacks, and who can block it if that is not a player.
func (t *Table) attackNote(o play.Object) string {
	switch _, stays := t.objects[o.Attacking]; {
	case o.Attacking.IsPlayer():
		return "Attacking " + t.nameOf(o.Attacking) + "."
	case stays:
		return "Attacking " + t.nameOf(o.Attacking) + ". " + t.names[o.Defender] + " can block it."
	default:
		return "Attacking a planeswalker that has gone. " + t.names[o.Defender] + " can still block it."
	}
}

func shieldNote(amount int) string {
	return fmt.Sprintf("Shielded: the next %d damage this turn is prevented.", amount)
}

// merged adds up the influences that come from the same ability.
func merged(influences []play.Influence) []play.Influence {
	var sums []play.Influence
	for _, next := range influences {
		if i := slices.IndexFunc(sums, func(sum play.Influence) bool { return sum.Change == next.Change && sum.Source == next.Source }); i >= 0 {
			sums[i].Power += next.Power
			sums[i].Toughness += next.Toughness
		} else {
			sums = append(sums, next)
		}
	}
	return sums
}

func (t *Table) condition(o play.Object) []string {
	var notes []string
	note := func(holds bool, sentence func() string) {
		if holds {
			notes = append(notes, sentence())
		}
	}
	note(o.Damage > 0, func() string { return fmt.Sprintf("%d damage, until end of turn.", o.Damage) })
	note(o.Shield > 0, func() string { return shieldNote(o.Shield) })
	note(o.Zone == card.Battlefield && o.Owner != o.Controller, func() string { return t.custody(o) })
	note(isPlaneswalker(o), func() string {
		return fmt.Sprintf("%d loyalty. It can be attacked, and uses one ability in each of its controller's turns, in a main phase.", o.Loyalty)
	})
	note(t.bears(o), func() string { return t.names[o.Controller] + "'s Ring-bearer." })
	note(o.Hone > 0, func() string {
		return fmt.Sprintf("%s: its creature gets +%d/+0.", gamelog.Count(o.Hone, "hone counter"), o.Hone)
	})
	note(isCopy(o.Card), func() string { return "A token copy." })
	note(o.Permit != play.NoPermit, func() string { return permits[o.Permit][1] })
	note(o.Sick, func() string { return "Summoning sick: it can block, but not yet attack or use {T}." })
	note(o.Attacking != 0, func() string { return t.attackNote(o) })
	note(o.Blocking != 0, func() string { return "Blocking " + t.nameOf(o.Blocking) + "." })
	note(o.GoadedBy != 0, func() string {
		return "Goaded by " + t.listSeats(o.GoadedBy) + ": it must attack, and attack someone else if it can."
	})
	note(o.AttachedTo != 0, func() string { return t.names[o.Controller] + "'s, attached to " + t.nameOf(o.AttachedTo) + "." })
	note(o.ExiledBy != 0, func() string { return "Returns when " + t.nameOf(o.ExiledBy) + " leaves the battlefield." })
	return notes
}

func explain(keywords card.Keywords) []string {
	var notes []string
	for ; keywords != 0; keywords &= keywords - 1 {
		keyword := keywords & -keywords
		notes = append(notes, gamelog.Capital(keyword.Names()[0])+": "+text.Explain(keyword))
	}
	return notes
}

func (t *Table) playerNotes(seat play.Seat) []string {
	player, chair := t.view.Players[seat], t.game.Table().Chairs[seat]
	who := t.names[seat]
	if chair.Who != setup.Human {
		who += " (" + chair.Who.String() + " AI)"
	}
	notes := []string{fmt.Sprintf("%s has %d life and %s in hand.", who, player.Life, gamelog.Count(player.HandSize, "card"))}
	if player.AttackTax > 0 {
		notes = append(notes, fmt.Sprintf("Attacking them costs {%d} for each creature.", player.AttackTax))
	}
	if player.Shield > 0 {
		notes = append(notes, shieldNote(player.Shield))
	}
	for _, o := range t.view.Battlefield {
		if o.AttachedTo == seat.Ref() {
			notes = append(notes, "Enchanted by "+t.names[o.Controller]+"'s "+o.Card.Name+".")
		}
	}
	for _, o := range t.view.Command {
		if o.Owner == seat {
			notes = append(notes, t.standing(o))
		}
	}
	return notes
}

func (t *Table) listSeats(seats play.Seats) string {
	var names []string
	for seat := range seats.All {
		names = append(names, t.names[seat])
	}
	return gamelog.List(names)
}
