package worth

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// mostLoyalty is more than any ability costs.
const mostLoyalty = 16

// readPlaneswalker finds what the best run of abilities brings from each loyalty, with each turn less sure than the last.
// So counters are worth more as they near a strong last ability.
func (a *Appraiser) readPlaneswalker(p *Profile) {
	const turns = 12
	var ahead [mostLoyalty + 1]Points
	for range turns {
		later := ahead
		for loyalty := 1; loyalty <= mostLoyalty; loyalty++ {
			for i := range p.Activated {
				use := &p.Activated[i]
				left := loyalty + use.Ability.Cost.Loyalty
				if use.Ability.Cost.LoyaltyX {
					left -= typicalAmount + 1
				}
				if left >= 0 {
					ahead[loyalty] = max(ahead[loyalty], use.Worth+a.Survival*later[min(left, mostLoyalty)])
				}
			}
		}
	}
	p.byLoyalty = make([]Points, len(ahead))
	for loyalty := range ahead {
		p.byLoyalty[loyalty] = a.Survival * ahead[loyalty]
	}
	p.Arrival += (1 - a.Survival) * ahead[min(p.Card.Loyalty, mostLoyalty)] // its first use is certain
}

// Planeswalker is what the turns to come are worth to a planeswalker with so much loyalty.
func (a *Appraiser) Planeswalker(p *Profile, loyalty int) Points {
	if loyalty <= 0 || p.byLoyalty == nil {
		return 0
	}
	return p.byLoyalty[min(loyalty, mostLoyalty)] + a.Loyalty*float64(loyalty)
}

// IsLoyalty reports whether the use is a planeswalker's one ability of the turn.
func (u *Use) IsLoyalty() bool { return u.Ability != nil && u.Ability.Word == card.LoyaltyWord }
