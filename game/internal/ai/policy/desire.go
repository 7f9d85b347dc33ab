package policy

import (
	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
)

// desire is how much the seat wants a card in its hand. An answer is wanted for what it would answer now, and a
// little for what may come.
func (p *Policy) desire(side *board.Side, profile *worth.Profile) worth.Points {
	const present = 0.6
	want := p.here.Desire(side, profile)
	if profile.Kills == nil || profile.Promise <= 0 || side.Lands < 2 { // the board says nothing yet
		return want
	}
	return want * (1 - present + present*p.here.Slain(p.here.Me, profile)/profile.Promise)
}
