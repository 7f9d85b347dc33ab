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

// closeUpOf is an object or an item of the stack as it is shown large, and the sentences that go under it.
func (sn *snapshot) closeUpOf(ref play.Ref) (scene.Card, []string) {
	if item, ok := sn.item(ref); ok {
		return scene.Card{Face: itemFace(item)}, []string{sn.caption(item) + "."}
	}
	o, ok := sn.objects[ref]
	if !ok {
		return scene.Card{}, nil
	}
	zoom := scene.Card{Face: cardface.Of(o.Card)}
	if o.Zone == card.Battlefield {
		sn.describePermanent(o, &zoom)
	}
	return zoom, slices.Concat(
		sn.handNotes(o), colorNote(o), sn.stateNotes(o), sn.changes(o), sn.condition(o),
		explain(o.Keywords), cardface.Reminders(o.Card),
	)
}

// colorNote names a card's colours, so that nobody has to tell them from its frame.
func colorNote(o play.Object) []string {
	if o.Colors == 0 || recolored(o) {
		return nil
	}
	if o.Colors.Len() > 1 {
		return []string{"Its colours are " + colorWords(o.Colors) + "."}
	}
	return []string{"Its colour is " + colorWords(o.Colors) + "."}
}

// changes says what is changing a permanent, as in "2/1 printed" and "+1/+1 from Elvish Archdruid".
func (sn *snapshot) changes(o play.Object) []string {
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
	for _, influence := range merged(sn.game.Influences(o.Ref)) {
		var what []string
		change := *influence.Change
		change.Rules &^= card.ControlledByYou | card.CannotAttackYou // whose "you" needs a name
		if influence.Power != 0 || influence.Toughness != 0 {
			what = append(what, fmt.Sprintf("%+d/%+d", influence.Power, influence.Toughness))
		}
		if influence.Source.Form != nil { // the rest of its outline is only near what it does
			change = card.Change{Gains: change.Gains, Loses: change.Loses}
		}
		if rest := text.Change(&change); rest != "" {
			what = append(what, rest)
		}
		if influence.Change.Rules&card.CannotAttackYou != 0 {
			what = append(what, "can't attack "+sn.names[influence.Controller])
		}
		if len(what) == 0 && influence.Source.Form != nil && influence.Source != o.Card {
			what = []string{"an effect"}
		}
		part := strings.Join(what, ", ") + " from " + influence.Source.Name + sn.duration(influence)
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
func (sn *snapshot) duration(influence play.Influence) string {
	switch {
	case influence.Lasting:
		return " until " + sn.names[influence.Controller] + "'s next turn"
	case influence.Temporary:
		return " this turn"
	default:
		return ""
	}
}

// custody says whose a permanent is, and why someone else controls it.
func (sn *snapshot) custody(o play.Object) string {
	note := sn.names[o.Owner] + "'s card, controlled by " + sn.names[o.Controller]
	for _, influence := range slices.Backward(sn.game.Influences(o.Ref)) {
		if influence.Change.Rules&card.ControlledByYou != 0 {
			return note + " through " + influence.Source.Name + sn.duration(influence) + "."
		}
	}
	return note + "."
}

// attackNote says what a creature attacks, and who can block it if that is not a player.
func (sn *snapshot) attackNote(o play.Object) string {
	switch _, stays := sn.objects[o.Attacking]; {
	case o.Attacking.IsPlayer():
		return "Attacking " + sn.nameOf(o.Attacking) + "."
	case stays:
		return "Attacking " + sn.nameOf(o.Attacking) + ". " + sn.names[o.Defender] + " can block it."
	default:
		return "Attacking a planeswalker that has gone. " + sn.names[o.Defender] + " can still block it."
	}
}

func shieldNote(amount int) string {
	return fmt.Sprintf("Shielded: the next %d damage this turn is prevented.", amount)
}

// merged adds up the influences that come from the same ability.
func merged(influences []play.Influence) []play.Influence {
	var sums []play.Influence
	for _, next := range influences {
		same := func(sum play.Influence) bool { return sum.Change == next.Change && sum.Source == next.Source }
		if i := slices.IndexFunc(sums, same); i >= 0 {
			sums[i].Power += next.Power
			sums[i].Toughness += next.Toughness
		} else {
			sums = append(sums, next)
		}
	}
	return sums
}

// condition says what has befallen an object, and what it is doing.
func (sn *snapshot) condition(o play.Object) (notes []string) {
	note := func(format string, args ...any) { notes = append(notes, fmt.Sprintf(format, args...)) }
	if o.Damage > 0 {
		note("%d damage, until end of turn.", o.Damage)
	}
	if o.Shield > 0 {
		notes = append(notes, shieldNote(o.Shield))
	}
	if o.Zone == card.Battlefield && o.Owner != o.Controller {
		notes = append(notes, sn.custody(o))
	}
	if isPlaneswalker(o) {
		note("%d loyalty. It can be attacked, and uses one ability in each of its controller's turns, in a main phase.",
			o.Loyalty)
	}
	if sn.bears(o) {
		note("%s's Ring-bearer.", sn.names[o.Controller])
	}
	if o.Hone > 0 {
		note("%s: its creature gets +%d/+0.", gamelog.Count(o.Hone, "hone counter"), o.Hone)
	}
	if o.Permit == play.AfterAdventure && o.Card.Adventure == nil {
		note("It may be played from exile.")
	} else if o.Permit != play.NoPermit {
		notes = append(notes, permits[o.Permit].sentence)
	}
	if o.Sick {
		note("Summoning sick: it can block, but not yet attack or use {T}.")
	}
	if o.Attacking != 0 {
		notes = append(notes, sn.attackNote(o))
	}
	if o.Blocking != 0 {
		note("Blocking %s.", sn.nameOf(o.Blocking))
	}
	if o.GoadedBy != 0 {
		note("Goaded by %s: it must attack, and attack someone else if it can.", sn.listSeats(o.GoadedBy))
	}
	if o.AttachedTo != 0 {
		note("%s's, attached to %s.", sn.names[o.Controller], sn.nameOf(o.AttachedTo))
	}
	if o.ExiledBy != 0 {
		note("Returns when %s leaves the battlefield.", sn.nameOf(o.ExiledBy))
	}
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

func (sn *snapshot) playerNotes(seat play.Seat) []string {
	player, chair := sn.view.Players[seat], sn.game.Table().Chairs[seat]
	who := sn.names[seat]
	if chair.Who != setup.Human {
		who += " (" + chair.Who.String() + " AI)"
	}
	notes := []string{
		fmt.Sprintf("%s has %d life and %s in hand.", who, player.Life, gamelog.Count(player.HandSize, "card")),
	}
	notes = append(notes, sn.recordNotes(seat.Ref())...)
	if player.AttackTax > 0 {
		notes = append(notes, fmt.Sprintf("Attacking them costs {%d} for each creature.", player.AttackTax))
	}
	if player.Shield > 0 {
		notes = append(notes, shieldNote(player.Shield))
	}
	for _, o := range sn.view.Battlefield {
		if o.AttachedTo == seat.Ref() {
			notes = append(notes, "Enchanted by "+gamelog.Owned(sn.names[o.Controller], o.Card)+".")
		}
	}
	for _, g := range sn.damageGauges(seat) {
		notes = append(notes, g.about.note)
	}
	for _, o := range sn.view.Command {
		if o.Owner == seat && o.Card.Is(card.Designations|card.Dungeons|card.Emblems) && o.Ref != sn.view.PlanarDie {
			notes = append(notes, sn.standing(o))
		}
	}
	return notes
}

func (sn *snapshot) listSeats(seats play.Seats) string {
	var names []string
	for seat := range seats.All {
		names = append(names, sn.names[seat])
	}
	return gamelog.List(names)
}

// itemFace is a spell's card, or for an ability its source's picture over that ability alone.
func itemFace(item play.StackItem) scene.Face {
	f := cardface.Of(item.Card)
	if item.Ref.IsAbility() {
		f.Cost, f.Stats, f.TypeLine, f.Text = "", "", "Ability", text.Ability(item.Card, item.Ability)
		f.Adventure, f.Layout = (scene.Half{}), scene.PlainLayout
		if isCompiled(item.Card, item.Ability) {
			f.Text = printedText(item.Card, item.Ability)
		}
	} else if item.Ability != nil && item.Card.Nth(card.SpellAbility, 1) != nil {
		f.Text = text.Ability(item.Card, item.Ability)
	}
	return f
}

// caption says whose an item is, and what it is aimed at.
func (sn *snapshot) caption(item play.StackItem) string {
	kind := "spell"
	switch {
	case item.Copy:
		kind = "copy"
	case item.Ref.IsAbility():
		kind = "ability"
	case item.Kicked:
		kind = "kicked spell"
	}
	caption := sn.names[item.Controller] + "'s " + kind
	if item.X > 0 {
		caption += fmt.Sprintf(", X = %d", item.X)
	}
	if len(item.Targets) > 0 {
		caption += " → " + sn.targetNames(item)
	}
	return caption
}

func (sn *snapshot) targetNames(item play.StackItem) string {
	var names []string
	for _, target := range item.Targets {
		names = append(names, sn.nameOf(target.Ref))
	}
	return gamelog.List(names)
}

func (sn *snapshot) describePermanent(o play.Object, c *scene.Card) {
	c.Damage, c.Counters, c.Icons = o.Damage, o.Counters, cardface.Icons(o.Keywords)
	c.Loyalty, c.Hone, c.RingBearer = o.Loyalty, o.Hone, sn.bears(o)
	_, c.Commander = sn.asCommander(o.Ref)
	c.Dim = (o.PhasedOut || o.Tapped && o.Attacking == 0) && c.Form != scene.Full
	if o.Tapped && (c.Form == scene.Tile || c.Form == scene.Chip) {
		c.Turn = 1
	}
	if o.Sick {
		c.Icons |= scene.Asleep
	}
	if o.GoadedBy != 0 {
		c.Icons |= scene.Goaded
	}
	if wardOf(o.Card) != nil {
		c.Icons |= scene.Ward
	}
	if o.Rules&card.Unblockable != 0 {
		c.Icons |= scene.Unblockable
	}
	if !is(o, card.Creatures) {
		return
	}
	c.Stats = fmt.Sprintf("%d/%d", o.Power, o.Toughness)
	if o.Card.Form != nil && strings.Contains(c.Face.Stats, "*") { // it has no printed size to be above or below
		return
	}
	if change := o.Power + o.Toughness - o.Card.Power - o.Card.Toughness; change > 0 {
		c.Trend = scene.Raised
	} else if change < 0 {
		c.Trend = scene.Lowered
	}
}

// handNotes say of a card that it is not automatic, or that it stands in for one that is not.
func (sn *snapshot) handNotes(o play.Object) []string {
	if len(cardface.ByHand(o.Card)) > 0 {
		return []string{"Its lines marked " + cardface.HandMark + " are done by hand."}
	}
	if original := sn.standsInFor(o.Owner, o.Card); original != "" && !o.Token {
		return []string{"It stands in for " + original + "."}
	}
	return nil
}

// standsInFor names the card that one in a seat's deck has taken the place of, if any. A basic land may be itself.
func (sn *snapshot) standsInFor(seat play.Seat, c *card.Card) string {
	list := sn.game.Table().Chairs[seat].List
	if list == nil || c.Supertypes&card.Basic != 0 {
		return ""
	}
	return list.StandsInFor(c)
}
