package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// These are the Performs events that the rules raise, rather than an Announce on a card.

func (g *Game) announceOf(tag ir.Tag, ref play.Ref) {
	g.raise(&state.Event{Kind: ir.Performs, Key: uint16(tag), Object: ref, Player: g.s.ControllerOf(ref), Amount: 1})
}

func (g *Game) announceFight(a, b play.Ref) {
	g.announceOf(ir.Fought, a)
	if b != a {
		g.announceOf(ir.Fought, b)
	}
}

// announceLoss comes while all that the player has is still there to see it (603.10f).
func (g *Game) announceLoss(seat play.Seat) {
	if g.s.Alive.Has(seat) {
		g.raise(&state.Event{Kind: ir.Performs, Key: uint16(ir.LostTheGame), Player: seat, Amount: 1})
	}
}

func (g *Game) announceLosses(batch []state.Event) {
	for i := range batch {
		if e := &batch[i]; e.Kind == ir.LosesGame && !e.Is(state.Cancelled) {
			g.announceLoss(e.Player)
		}
	}
}

// announceFinalChapter is told of each item that has resolved.
func (g *Game) announceFinalChapter(item *state.Item) {
	s := &g.s
	a := s.Ability(item)
	if a == nil || len(a.On) == 0 || a.On[0].Counter != ir.Lore || a.On[0].Reaches == 0 {
		return
	}
	if a.On[0].Reaches == int(s.Def(s.LastKnown(item.Source)).Chapters) {
		g.beginBatch()
		g.announceOf(ir.FinishedSaga, item.Source)
	}
}

// announceSearch comes once, however often a player searches their library before a shuffle (701.23h). Until that,
// the player is among what is in view.
func (g *Game) announceSearch(seat play.Seat) {
	s := &g.s
	if scope := &s.Frame().Item.Scope; !s.IsBound(scope, program.InView, seat.Ref()) {
		s.Bind(scope, program.InView, seat.Ref(), 0)
		g.raise(&state.Event{Kind: ir.Performs, Key: uint16(ir.Searched), Player: seat, Amount: 1})
	}
}
