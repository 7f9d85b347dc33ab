package worth

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

// Boon is what an emblem gives its bearer, beyond what shows in the creature's stats.
type Boon struct {
	OnAttack Points
	Drain    int  // life that opponents lose when it gets through
	Slays    bool // whatever blocks it dies
}

// Boon is what an emblem gives at a level.
func (p *Profile) Boon(level int) Boon { return p.boons[min(level, len(p.boons)-1)] }

// Emblem is what an emblem's levels are worth, whoever bears it. One with none is a planeswalker's last ability.
func (a *Appraiser) Emblem(p *Profile, level int) Points {
	if level == 0 {
		return 3 * a.Removal
	}
	return a.Temptation * float64(min(level, len(p.boons)-1))
}

func (a *Appraiser) readEmblem(p *Profile) {
	top := 1
	for i := range p.Card.Abilities {
		top = max(top, p.Card.Abilities[i].Trigger.During.AtLeast)
	}
	p.boons = make([]Boon, top+1)
	for i := range p.Card.Abilities {
		ability := &p.Card.Abilities[i]
		for level := ability.Trigger.During.AtLeast; level <= top; level++ {
			switch boon, on := &p.boons[level], ability.Trigger.On; {
			case on&card.Attacks != 0:
				boon.OnAttack += a.Effects(ability.Effects)
			case on&card.BecomesBlocked != 0:
				boon.Slays = withVerb(delayedBy(ability.Effects), card.IsSacrificed) != nil
			case on&card.HitsAPlayer != 0:
				if e := withVerb(ability.Effects, card.LosesLife); e != nil {
					boon.Drain += e.Amount.N
				}
			}
		}
	}
}

// readDungeon finds what the best way on from each room brings. Rooms lead only to later ones.
func (a *Appraiser) readDungeon(p *Profile) {
	rooms := p.Card.Abilities
	p.ahead = make([]Points, len(rooms))
	for i := range slices.Backward(rooms) {
		for j := i + 1; j < len(rooms); j++ {
			if slices.Contains(rooms[i].LeadsTo, rooms[j].Word) {
				p.ahead[i] = max(p.ahead[i], a.Survival*(a.Effects(rooms[j].Effects)+p.ahead[j]))
			}
		}
	}
}

// Progress is how much better the way on from a dungeon's room is than that from its entrance.
func (p *Profile) Progress(room int) Points {
	if room == len(p.ahead)-1 {
		return 0 // it begins again
	}
	return p.ahead[room] - p.ahead[0]
}

// Trap is the most life that a player could be made to lose by the room after one.
func (p *Profile) Trap(room int) (most int) {
	rooms := p.Card.Abilities
	for i := range rooms {
		if e := withVerb(rooms[i].Effects, card.LosesLife); e != nil && slices.Contains(rooms[room].LeadsTo, rooms[i].Word) {
			most = max(most, e.Amount.N)
		}
	}
	return most
}

// Glimpse is the part of a room's worth that no board shows.
func (a *Appraiser) Glimpse(room *card.Ability) Points {
	if e := withVerb(room.Effects, card.Scries); e != nil {
		return a.effect(e)
	}
	return 0
}
