package board

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (s *Side) addEngine(points worth.Points) {
	s.Assets, s.Engines = s.Assets+points, s.Engines+points
}

// readCommand reads the initiative, the monarch, each player's way through the dungeon, each Ring and each scheme.
func (b *Board) readCommand(g *rules.Game) {
	for _, ref := range g.Command() {
		o := g.Object(ref)
		switch side, p := &b.Sides[o.Owner], b.Profile(o.Card); {
		case ref == g.PlanarDie():
		case o.Card.Is(card.Schemes):
			side.addEngine(max(p.Standing, b.Removal))
		case o.Card.Is(card.Designations):
			side.Titles |= TitleOf(o.Card)
			side.addEngine(b.tenure(TitleOf(o.Card)))
		case o.Card.Is(card.Dungeons):
			side.Trap = p.Trap(o.Level)
			side.addEngine(p.Progress(o.Level))
		case o.Card.Is(card.Emblems):
			side.addEngine(b.Emblem(p, o.Level))
			if o.Level > 0 {
				side.Boon = p.Boon(o.Level)
			}
			if u := b.Unit(o.AttachedTo); o.AttachedTo != 0 && u != nil && u.Controller == o.Owner {
				bearing := b.Bearing(u)
				u.OnAttack, u.Drain, u.Slays = u.OnAttack+side.Boon.OnAttack, side.Boon.Drain, side.Boon.Slays
				u.Worth, u.Loss = u.Worth+bearing, u.Loss+bearing
				side.Assets += bearing
			}
		}
	}
}

// Bearing is what a creature gains by bearing the Ring: most if it is small, so
// that little can block it, and yet deals some damage.
func (b *Board) Bearing(u *Unit) worth.Points {
	if u.Lasting.Has(card.Defender) || u.Lasting.Damage() == 0 {
		return 0
	}
	boon, with, without := b.Sides[u.Controller].Boon, u.Lasting, u.Lasting
	with.Rules |= card.UnblockableByGreaterPower
	without.Rules &^= card.UnblockableByGreaterPower
	free := b.shareEluded(u.Controller, &with)
	life := (free-b.shareEluded(u.Controller, &without))*float64(with.Damage()) + free*float64(boon.Drain)
	gain := worth.TypicalLife*life + boon.OnAttack*(1+free)/2
	if boon.Slays {
		gain += (1 - free) * b.Card / 2
	}
	return b.AttackUses * gain
}

// shareEluded is the share of a player's opponents' creatures that could not block an attacker, with a typical one yet to come.
func (b *Board) shareEluded(seat play.Seat, attacker *worth.Stats) float64 {
	all, eluded := 1.0, 0.0
	if attacker.Eludes(&typicalBlocker, &typicalCard, 0) {
		eluded++
	}
	for rival := range (b.Alive &^ b.Sides[seat].Team).All {
		side := &b.Sides[rival]
		for i := range side.Units {
			all++
			if attacker.Eludes(&side.Units[i].Lasting, side.Units[i].Profile.Card, side.OpenWalks) {
				eluded++
			}
		}
	}
	return eluded / all
}

var (
	typicalBlocker = worth.Stats{Power: 3, Toughness: 3}
	typicalCard    card.Card
)
