package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// dealHits deals all the waiting damage at once (120.4). Each recipient is dealt
// damage once and each source with lifelink gains life once, however many hits that takes.
func (g *Game) dealHits(combat bool) {
	s := &g.s
	s.Settle()
	g.tally.Reset()
	linked := 0
	for i, hit := range s.Hits {
		source := s.LastKnown(hit.Source)
		if dealt := g.dealHit(hit, source, combat); source.Has(card.Lifelink) {
			linked += dealt
		}
		if i+1 == len(s.Hits) || s.Hits[i+1].Source != hit.Source {
			g.changeLife(source.Controller, linked, play.ByDamage)
			linked = 0
		}
	}
	s.Hits, s.Calm = s.Hits[:0], false
	for _, ref := range g.tally.Refs {
		if total := g.tally.Of(ref); ref.IsPlayer() {
			s.Players[ref.Seat()].DamageTaken += total
			g.changeLife(ref.Seat(), -total, play.ByDamage)
		} else {
			g.wound(s.At(ref), total)
			g.raise(card.IsDealtDamage, ref, s.At(ref).Controller, total)
		}
	}
}

func (g *Game) wound(o *state.Object, damage int) {
	if o.IsPlaneswalker() {
		g.removeLoyalty(o, damage, play.ByDamage) // 120.3c
	} else {
		o.Damage += int32(damage)
	}
}

// reaches reports whether a hit can still be dealt. A player who has conceded
// since it was assigned may have taken either end of it out of the game, or out of combat.
func (g *Game) reaches(hit *state.Hit, combat bool) bool {
	source, victim := g.s.Permanent(hit.Source), g.s.Permanent(hit.To)
	if hit.Amount <= 0 || victim == nil && !g.s.Alive.Has(hit.To.Seat()) {
		return false
	}
	return !combat || source != nil && inCombat(source) && (victim == nil || !victim.IsCreature() || inCombat(victim))
}

// dealHit adds to the tally what is not prevented of one hit, and returns how much that is.
func (g *Game) dealHit(hit state.Hit, source *state.Object, combat bool) int {
	if !g.reaches(&hit, combat) {
		return 0
	}
	g.prevent(&hit, combat)
	if hit.Amount == 0 {
		return 0
	}
	g.tell(play.Event{Kind: play.Damaged, Seat: source.Controller, Object: hit.Source, Other: hit.To, Amount: hit.Amount})
	g.tally.Add(hit.To, hit.Amount)
	switch {
	case hit.To.IsPlayer() && combat:
		g.raise(card.HitsAPlayer|card.DamagesAPlayer, hit.Source, hit.To.Seat(), hit.Amount)
	case hit.To.IsPlayer():
		g.raise(card.DamagesAPlayer, hit.Source, hit.To.Seat(), hit.Amount)
	case source.Has(card.Deathtouch):
		g.s.At(hit.To).Flags |= state.Deathtouched
	}
	return hit.Amount
}

// lethalDamage is how much of a source's damage would be lethal to a creature,
// whatever might prevent it (120.4a, 702.2c).
func lethalDamage(source, victim *state.Object) int {
	lethal := int(max(victim.Now.Toughness-victim.Damage, 0))
	if source.Has(card.Deathtouch) {
		return min(lethal, 1)
	}
	return lethal
}

func (g *Game) changeLife(seat play.Seat, by int, cause play.Cause) {
	if by == 0 || !g.s.Alive.Has(seat) {
		return
	}
	g.s.Players[seat].Life += by
	if g.s.LifeMatters {
		g.s.Touch()
	}
	g.tell(play.Event{Kind: play.LifeChanged, Seat: seat, Amount: by, Cause: cause})
	if by < 0 {
		g.s.Calm = false
		g.raise(card.LoseSomeLife, seat.Ref(), seat, -by)
	}
}
