package blueprintsscreen

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/blueprints"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/partyboard"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

type board struct {
	partyboard.Turns
	game    *blueprints.Game
	builder int // whose latest building is on show to all, or Nobody
}

func newBoard(t *boosternight.Table, g *blueprints.Game) boosternight.Board {
	return &board{partyboard.TakeTurns(t), g, boosternight.Nobody}
}

func (b *board) Tick(in ui.Input) bool {
	if b.builder != boosternight.Nobody || b.game.Over() {
		return false
	}
	return b.Pass(in.Elapsed, b.game.Active, func() { b.move(blueprints.Choose(b.game.View())) })
}

// move makes a move, for a person or the AI, and sets its cards flying.
func (b *board) move(m blueprints.Move) {
	g, seat, cue := b.game, b.game.Active, sound.Draw
	before := slices.Clone(g.Players[seat].Hand)
	if g.Apply(m) != nil {
		b.Env.Play(sound.Refuse)
		return
	}
	switch hand := g.Players[seat].Hand; m.Action {
	case blueprints.DrawFromDeck:
		b.Deal(seat, hand, len(before), b.deckPlace().Center())
	case blueprints.TakeDiscard:
		b.Deal(seat, hand, len(before), b.discardPlace().Center())
		b.Tell(seat, "took "+packs.Top(hand).Name)
	case blueprints.Discard:
		b.Motion.Enter(partyboard.Discards.ID(g.Discards, len(g.Discards)-1), b.Held(seat, before, m.Card))
		b.Tell(seat, "discarded "+before[m.Card].Name)
		cue = sound.Land
	case blueprints.Build:
		cue = b.unveil(seat, m.Location, before)
	case blueprints.Decline: // no card moves
	}
	if g.Active != seat && m.Action != blueprints.Build {
		b.EndTurn()
	}
	b.Moved(cue)
}

// doing is the gesture for a move, or nil unless a person at the laptop is at that step.
func (b *board) doing(step blueprints.Step, m blueprints.Move) func() {
	if b.game.Step != step || !b.Playing(b.game.Active) || b.builder != boosternight.Nobody {
		return nil
	}
	return func() { b.move(m) }
}

func (b *board) deckPlace() scene.Rect    { return ui.Within(b.Body(), 8, 144, 140, 196) }
func (b *board) discardPlace() scene.Rect { return ui.Within(b.Body(), 164, 144, 140, 196) }
func (b *board) handPlace() scene.Rect    { return ui.Within(b.Body(), 0, 428, b.Body().W, 210) }

func (b *board) Paint() {
	g := b.game
	if b.builder == boosternight.Nobody && !g.Over() && !b.Open(g.Active) {
		return
	}
	b.Scene.Prompt = b.prompt()
	for seat := range g.Players {
		b.paintSeat(partyboard.Column(ui.Within(b.Body(), 0, 0, b.Body().W, 106), seat, len(g.Players), 300), seat)
	}
	b.PaintNews(b.Aside())
	if b.builder != boosternight.Nobody {
		b.paintUnveiling()
		return
	}
	b.paintPiles()
	b.paintPlans()
	b.paintHand()
	if g.Over() {
		b.paintResult()
	}
}

func (b *board) prompt() string {
	g := b.game
	switch name := b.Seats[g.Active].Name; {
	case g.Over():
		return name + " wins!"
	case !b.Playing(g.Active):
		return b.Waiting(g.Active)
	case g.Step == blueprints.Discarding:
		return name + ", choose a card to discard."
	case g.Step == blueprints.Revealing:
		return name + ", your hand is complete: build!"
	case len(g.Discards) == 0:
		return name + ", draw a card from the deck."
	default:
		return fmt.Sprintf("%s, draw from the deck or take %s.", name, packs.Top(g.Discards).Name)
	}
}

func (b *board) paintSeat(r scene.Rect, seat int) {
	p, active := b.game.Players[seat], b.game.Active
	if b.builder != boosternight.Nobody {
		active = b.builder
	}
	b.Plate(r, seat, seat == active)
	for i, l := range blueprints.Locations {
		cell := ui.Column(ui.Within(r, 6, 36, r.W-12, 22), i, len(blueprints.Locations), 3)
		if p.Has(l) {
			b.Add(partyboard.Badge(cell, plans[l].short, ui.Gold))
		} else {
			b.Add(scene.Node{Kind: scene.KindField, Rect: cell})
			b.Text(cell, plans[l].short, ui.Centered(ui.Small))
		}
	}
	foot, look := ui.Within(r, 8, 66, r.W-16, 32), float32(54)
	if seat != b.Viewer() {
		partyboard.Backs(b.Table, ui.Within(foot, 0, 0, foot.W-look-6, foot.H), seat, len(p.Hand))
	}
	if beside := ui.Within(foot, foot.W-look, 2, look, 28); b.builder == boosternight.Nobody && !b.game.Over() {
		b.OfferLook(beside, seat)
	}
	if seat == b.Viewer() {
		b.Text(foot.Inset(4), fmt.Sprintf("%d of 3 built", len(p.Built)), ui.Middled(page.Caption))
	}
}

func (b *board) paintPiles() {
	g, deck, pile := b.game, b.deckPlace(), b.discardPlace()
	b.Text(ui.Within(deck, 0, -26, deck.W, 22), "Deck", ui.Centered(page.Caption))
	b.Text(ui.Within(pile, 0, -26, pile.W, 22), fmt.Sprint("Discards: ", len(g.Discards)), ui.Centered(page.Caption))
	toHand, _ := b.Landings(b.handPlace(), pile)
	b.PaintDeck(deck, len(g.Deck), toHand, b.doing(blueprints.Drawing, blueprints.Move{Action: blueprints.DrawFromDeck}))

	take, top := b.doing(blueprints.Drawing, blueprints.Move{Action: blueprints.TakeDiscard}), len(g.Discards)-1
	if top > 0 { // it shows while the top card is on its way
		b.Add(partyboard.Discards.Card(pile, g.Discards, top-1))
	} else {
		b.Add(scene.Node{Kind: scene.KindPile, Rect: pile})
	}
	if top >= 0 {
		n := partyboard.Discards.Card(pile, g.Discards, top)
		if take != nil {
			n.Glow = scene.GlowPlayable
		}
		b.PutMovable(n, toHand, take)
	}
	button := scene.Node{
		ID: "take", Rect: ui.Within(pile, 0, pile.H+8, pile.W, 30), Label: "Take (T)", Disabled: take == nil || top < 0,
	}
	b.PressKey(button, 'T', b.Guarded(take))
}

func (b *board) paintHand() {
	if b.Viewer() == boosternight.Nobody {
		b.Text(b.handPlace(), "All hands are hidden.", ui.Centered(page.Note))
		return
	}
	hand := b.game.Players[b.Viewer()].Hand
	_, toDiscards := b.Landings(b.handPlace(), b.discardPlace())
	for i, r := range partyboard.Spread(b.handPlace(), len(hand)) {
		n := partyboard.Hand.Card(r, hand, i)
		discard := b.doing(blueprints.Discarding, blueprints.Move{Action: blueprints.Discard, Card: i})
		partyboard.PutDiscardable(b.Table, n, r, i, toDiscards, discard)
		if hand[i].Foil {
			b.Add(partyboard.Badge(ui.Within(r, r.W-84, -21, 80, 20), "Foil: wild", ui.Gold))
		}
	}
}
