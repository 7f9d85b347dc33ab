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
		if g.land(hit, source, combat) && source.Has(card.Lifelink) {
			linked += hit.Amount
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
			s.At(ref).Damage += int32(total)
			g.raise(card.IsDealtDamage, ref, s.At(ref).Controller, total)
		}
	}
}

// land adds one hit to the tally, unless it is prevented, or a player who has
// conceded since it was assigned has taken either end of it out of the game.
func (g *Game) land(hit state.Hit, source *state.Object, combat bool) bool {
	victim := g.s.Permanent(hit.To)
	if hit.Amount <= 0 || victim == nil && !g.s.Alive.Has(hit.To.Seat()) || combat && g.s.Permanent(hit.Source) == nil {
		return false
	}
	event := play.Event{Kind: play.Damaged, Seat: source.Controller, Object: hit.Source, Other: hit.To, Amount: hit.Amount}
	if combat && (source.Obeys(card.NoCombatDamage) || victim != nil && victim.Obeys(card.NoCombatDamage)) {
		event.Kind = play.Prevented
		g.tell(event)
		return false
	}
	g.tell(event)
	g.tally.Add(hit.To, hit.Amount)
	if victim != nil && source.Has(card.Deathtouch) {
		victim.Flags |= state.Deathtouched
	}
	if victim == nil && combat {
		g.raise(card.HitsAPlayer, hit.Source, hit.To.Seat(), hit.Amount)
	}
	return true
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
	g.tell(play.Event{Kind: play.LifeChanged, Seat: seat, Amount: by, Cause: cause})
	if by < 0 {
		g.s.Calm = false
		g.raise(card.LoseSomeLife, seat.Ref(), seat, -by)
	}
}
