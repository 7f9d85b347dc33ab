package board

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

type attachment struct {
	profile    *worth.Profile
	host       play.Ref
	controller play.Seat
}

// Read sums up a game, keeping the stance.
func (b *Board) Read(g *rules.Game) {
	b.Turn, b.Alive, b.seats, b.attachments, b.loans = g.Turn(), g.Alive(), g.Seats(), b.attachments[:0], b.loans[:0]
	b.traits, b.Active = 0, g.Side(b.Turn.Active)
	b.hunger = hungerIn(g.Options().Variant)
	for seat := range play.Seat(b.seats) {
		p := g.Player(seat)
		floating := p.Mana.Total()
		b.Sides[seat] = Side{
			Life: p.Life, Library: p.LibrarySize, Hand: p.HandSize, Open: floating, Floating: floating, Tax: p.AttackTax, Shield: p.Shield,
			Poison: p.Poison, Team: g.Side(seat), Assets: b.Treasure / 4 * float64(min(p.Energy, worth.EnoughMana)),
			Units: b.Sides[seat].Units[:0], Walkers: b.Sides[seat].Walkers[:0],
		}
	}
	for _, ref := range g.Battlefield() {
		o := g.Object(ref)
		b.readPermanent(g, &o)
	}
	g.EachTemporary(b.undo)
	if b.traits != 0 {
		b.readTraits(g)
	}
	b.readLoans(g)
	for seat := range b.Alive.All {
		b.priceUnits(&b.Sides[seat])
	}
	b.readAttachments()
	b.readCommand(g)
	b.readCommanders(g)
	b.writeOffLoans()
	for seat := range b.Alive.All {
		b.readHand(g, seat)
		b.readExile(g, seat)
		b.readGraveyard(g, seat)
	}
	b.readReins(g)
	for _, seat := range g.ExtraTurns() {
		b.Sides[seat].Assets += b.turnWorth(&b.Sides[seat])
	}
}

func (b *Board) readPermanent(g *rules.Game, o *play.Object) {
	side, p := &b.Sides[o.Controller], b.profileOf(o)
	creature := o.Types&card.Creatures != 0
	if p.Mana != nil && (p.Mana.Amount.Kind == card.Fixed || !creature) {
		amount := p.Mana.Amount.N
		if p.Mana.Amount.Kind != card.Fixed {
			amount = 1
		}
		if p.Mana.Condition.Kind == card.HasCompletedADungeon && g.Player(o.Controller).CompletedDungeon {
			amount = p.Mana.Instead.N
		}
		side.addSource(p, amount, !o.Tapped && !o.Sick)
	}
	if !creature || !o.Card.Is(card.Creatures) {
		b.readNoncreature(side, p, o)
	}
	if !creature {
		return
	}
	stats := statsOf(o)
	b.traits |= o.Traits
	u := side.enlist(stats.Damage())
	*u = Unit{
		Ref: o.Ref, Profile: p, Now: stats, Lasting: stats, OnAttack: p.OnAttack, OnHit: p.OnHit,
		Attacking: o.Attacking, Blocking: o.Blocking, Controller: o.Controller, Defender: o.Defender,
		GoadedBy: o.GoadedBy, CannotAttack: o.CannotAttack, Tapped: o.Tapped, Sick: o.Sick, Blocked: o.Blocked,
	}
	u.Now.Toughness += o.Shield - o.Damage
}

func (b *Board) profileOf(o *play.Object) *worth.Profile {
	p := &b.recent[int(o.Ref.ID())%len(b.recent)]
	if *p == nil || (*p).Card != o.Card {
		*p = b.Profile(o.Card)
	}
	return *p
}

func (b *Board) readNoncreature(side *Side, p *worth.Profile, o *play.Object) {
	standing := p.Standing
	if o.Token && !o.Card.Token { // or an engine that can copy itself would do nothing else
		side.copies++
		standing /= float64(side.copies)
	}
	side.Assets += standing
	switch {
	case o.Types&card.Lands != 0:
		side.Lands, side.OpenWalks = side.Lands+1, side.OpenWalks|p.OpenWalks
		if p.Fetches {
			side.Sources++
		}
	case o.Types&card.Planeswalkers != 0:
		side.Walkers = append(side.Walkers, Walker{Ref: o.Ref, Profile: p, Loyalty: o.Loyalty})
		side.addEngine(b.Planeswalker(p, o.Loyalty))
	case o.AttachedTo != 0:
		b.attachments = append(b.attachments, attachment{p, o.AttachedTo, o.Controller})
	}
}

// enlist makes room among the side's creatures for one that hits so hard.
func (s *Side) enlist(damage int) *Unit {
	at := len(s.Units)
	s.Units = append(s.Units, Unit{})
	for ; at > 0 && s.Units[at-1].Now.Damage() < damage; at-- {
		s.Units[at] = s.Units[at-1]
	}
	return &s.Units[at]
}

func (s *Side) addSource(p *worth.Profile, amount int, ready bool) {
	s.Colors |= p.Mana.Colors
	if !p.OneShot {
		s.Sources += amount
	}
	if ready {
		s.Open += amount
	}
}

// undo takes a change that ends with the turn out of a creature's lasting stats.
func (b *Board) undo(on play.Ref, change *card.Change, times int) {
	u := b.Unit(on)
	if u == nil {
		return
	}
	if change.Rules&card.ControlledByYou != 0 {
		b.loans = append(b.loans, on)
	}
	printed, lasting := u.Profile.Card, &u.Lasting
	u.Fleeting, u.altered = !printed.Is(card.Creatures), true
	lasting.Traits &^= play.Selective
	lasting.Power -= change.Power * times
	lasting.Toughness -= change.Toughness * times
	lasting.Keywords = lasting.Keywords&^(change.Gains&^printed.Keywords) | change.Loses&printed.Keywords
	lasting.Rules &^= change.Rules
	if change.SetsBase {
		lasting.Power += printed.Power - change.BasePower
		lasting.Toughness += printed.Toughness - change.BaseToughness
	}
}

func (b *Board) priceUnits(side *Side) {
	for i := range side.Units {
		u := &side.Units[i]
		p := u.Profile
		if !p.Card.Is(card.Creatures) {
			b.priceAnimated(side, u)
			continue
		}
		if p.Mana != nil && p.Mana.Amount.Kind != card.Fixed {
			side.addSource(p, side.Count(p.Mana.Amount, u.Ref), !u.Tapped && !u.Sick)
		}
		if p.Surge != nil {
			u.Surge = p.Surge.Power * side.Times(p.Surge, u.Ref)
		}
		if p.Swell != nil && side.Life > 3*p.Swell.Cost.Life && u.Now.Power == u.Lasting.Power {
			u.Swell = &p.Swell.Effects[0].Change
		}
		u.Worth = (b.Body(u.Lasting) + p.Standing) * b.shareFeared(u) * u.shareFree()
		u.Loss = u.Worth - p.Legacy
		side.Assets += u.Worth
		if b.crowded && u.GoadedBy.Has(b.Me) && u.Controller != b.Me && !u.Lasting.Has(card.Defender) {
			side.Assets -= worth.TypicalLife * float64(u.Lasting.Damage()) // it will hurt another opponent
		}
	}
	side.Assets += b.sources(side.Sources)
	for i := range side.Units {
		if u := &side.Units[i]; u.Profile.Mana != nil {
			u.Loss += b.sources(side.Sources) - b.sources(side.Sources-max(u.Profile.Mana.Amount.N, 1))
		}
	}
}

// priceAnimated prices a creature whose card is not one, and which has been counted as what it is.
func (b *Board) priceAnimated(side *Side, u *Unit) {
	if !u.Fleeting {
		u.Worth = b.Body(u.Lasting)
		side.Assets += u.Worth
	}
	u.Loss = u.Worth + u.Profile.Standing
}

// shareFeared discounts an opponent's creature that must leave the point of view alone.
func (b *Board) shareFeared(u *Unit) float64 {
	turned := b.crowded && u.Lasting.Obeys(card.GoadedByYou) && u.GoadedBy.Has(b.Me)
	switch {
	case u.Controller == b.Me || !turned && !u.CannotAttack.Has(b.Me):
		return 1
	case b.crowded:
		return b.Pacified / 2
	}
	return b.Pacified
}

// Count works out an amount that counts the side's creatures, by their printed subtypes.
func (s *Side) Count(amount card.Amount, source play.Ref) (n int) {
	if amount.Kind != card.Counted {
		return amount.N
	}
	filter := &amount.Of.Filter
	for i := range s.Units {
		u := &s.Units[i]
		if (u.Ref != source || filter.Qualities&card.Other == 0) &&
			(filter.Subtypes == nil || slices.ContainsFunc(filter.Subtypes, u.Profile.Card.HasSubtype)) {
			n++
		}
	}
	return n
}

// Times is how many times over a change would apply.
func (s *Side) Times(change *card.Change, source play.Ref) int {
	if change.Per.Kind == card.Fixed {
		return 1
	}
	return s.Count(change.Per, source)
}

func (b *Board) readAttachments() {
	for _, a := range b.attachments {
		host := b.Unit(a.host)
		if host == nil {
			continue
		}
		if side := &b.Sides[a.controller]; a.profile.Blesses && !side.Team.Has(host.Controller) {
			side.Assets -= a.profile.Standing + a.profile.Hold // what it has yet to do, it will do for them
		}
		host.OnAttack += a.profile.OnAttack
		host.OnHit += a.profile.OnHit
		b.Sides[host.Controller].Assets += a.profile.Worn
		if a.profile.Card.HasSubtype(card.EquipmentType) {
			const outlivesHost = 0.7
			host.Loss -= outlivesHost * a.profile.Gear
			b.Sides[host.Controller].Assets += b.AttackUses * (a.profile.OnAttack + a.profile.OnHit)
		}
	}
}

// turnWorth is what an extra turn brings: a card, a turn's mana and an attack.
func (b *Board) turnWorth(side *Side) worth.Points {
	damage := 0
	for i := range side.Units {
		damage += side.Units[i].Lasting.Damage()
	}
	return b.Card + b.Source*float64(min(side.Sources, 2*side.Hand+1))/3 + worth.TypicalLife*float64(damage)
}
