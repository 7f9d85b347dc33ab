package board

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func statsOf(o *play.Object) worth.Stats {
	s := worth.Stats{Power: o.Power, Toughness: o.Toughness, Keywords: o.Keywords, Rules: o.Rules, Traits: o.Traits, Toxic: o.Toxic}
	if s.Is(play.AssignsByToughness) {
		s.Power = s.Toughness
	}
	if s.Is(play.IgnoresDefender) {
		s.Keywords &^= card.Defender
	}
	return s
}

// hindrances are the traits that keep a creature from its work.
const hindrances = play.CannotBlock | play.DoesNotUntap

// readTraits finds which hindrances last, and asks the engine about the blocks that only it can judge.
func (b *Board) readTraits(g *rules.Game) {
	b.barred = b.barred[:0]
	for seat := range b.Alive.All {
		for i := range b.Sides[seat].Units {
			u := &b.Sides[seat].Units[i]
			if u.Now.Is(hindrances) && !slices.ContainsFunc(g.Influences(u.Ref), hindersForGood) {
				u.Lasting.Traits &^= hindrances
			}
			if b.traits&play.Selective != 0 {
				b.bar(g, u)
			}
		}
	}
}

func hindersForGood(by play.Influence) bool {
	return !by.Temporary && by.Change != nil && by.Change.Rules&card.CannotAttackYou != 0
}

func (b *Board) bar(g *rules.Game, attacker *Unit) {
	from := len(b.barred)
	for seat := range (b.Alive &^ b.Sides[attacker.Controller].Team).All {
		for i := range b.Sides[seat].Units {
			u := &b.Sides[seat].Units[i]
			if (u.Now.Is(play.Selective) || attacker.Now.Is(play.Selective)) && !g.CouldBlock(u.Ref, attacker.Ref) {
				b.barred = append(b.barred, u.Ref)
			}
		}
	}
	attacker.Barred = b.barred[from:]
}

// locked reports whether the creature is tapped for good.
func (u *Unit) locked() bool { return u.Tapped && u.Lasting.Is(play.DoesNotUntap) }

// shareFree is how much of a creature's worth its hindrances leave.
func (u *Unit) shareFree() float64 {
	switch {
	case !u.Lasting.Is(hindrances):
		return 1
	case u.locked(), u.Lasting.Is(play.CannotBlock) && u.CannotAttack != 0:
		return 0.2
	case u.Lasting.Is(play.DoesNotUntap):
		return 0.6
	}
	return 0.85
}
