package board

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// readCommanders notes the damage that each has dealt, and prices it as a card that always comes back, for more.
func (b *Board) readCommanders(g *rules.Game) {
	b.commanders = g.Commanders(b.commanders[:0])
	for i := range b.commanders {
		c := &b.commanders[i]
		for seat := range b.Alive.All {
			b.Sides[seat].Gored = max(b.Sides[seat].Gored, c.Dealt[seat])
		}
		owner, o := &b.Sides[c.Owner], g.Object(c.Ref)
		waiting := b.waiting(owner, c)
		if o.Zone == card.Command {
			owner.Assets += waiting
			owner.Waiting += waiting
		}
		if o.Zone != card.Battlefield {
			continue
		}
		lead := 0.0
		if o.Controller == c.Owner {
			lead = b.Commander
			owner.addEngine(lead)
		}
		if u := b.Unit(c.Ref); u != nil {
			u.Commander = c
			u.Loss += lead
			if o.Controller == c.Owner {
				u.Loss -= waiting
			}
		}
	}
}

// waiting is what a commander is worth in the command zone, which is less the longer its tax will keep it there.
func (b *Board) waiting(owner *Side, c *play.CommanderRecord) worth.Points {
	p := b.Profile(c.Card)
	turnsAway := max(p.Cost+c.Tax()-owner.Sources, 0)
	return b.HoldCommander * (p.Promise + b.Commander) / (1 + float64(c.Casts+turnsAway)/4)
}

// hungerIn is how much more mana than usual a deck wants: a long game, with a tax to pay, has uses for it.
func hungerIn(v play.Variant) int {
	if v == play.Commander {
		return 3
	}
	return 0
}

// sources is what it is worth to make so much mana each turn, in this variant.
func (b *Board) sources(n int) worth.Points {
	return b.Sources(n) + b.Source/2*float64(min(max(n-worth.EnoughMana, 0), b.hunger))
}

// Gores is the combat damage that the creature would have dealt a player as a commander, after some more.
func (u *Unit) Gores(seat play.Seat, damage int) int {
	if u.Commander == nil || damage <= 0 {
		return 0
	}
	return u.Commander.Dealt[seat] + damage
}

// Finishes reports whether some combat damage from the creature would be a commander's last to a player.
func (u *Unit) Finishes(seat play.Seat, damage int) bool {
	return u.Gores(seat, damage) >= play.LethalCommanderDamage
}

// goring is what commander damage costs a player beyond their life, once it is the nearer way to lose.
func (b *Board) goring(side *Side) worth.Points {
	const share, lifeForEach = 0.5, 2
	if side.Gored == 0 {
		return 0
	}
	life := min(side.Life, lifeForEach*play.LethalCommanderDamage)
	return share * max(b.LifeTotal(life)-b.LifeTotal(lifeForEach*(play.LethalCommanderDamage-side.Gored)), 0)
}
