package table

import (
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// crowd is five seats of 40 permanents, 20 of them different creatures, with
// 200 tokens on the second side and 25 cards in the first hand.
func crowd(active play.Seat) play.Position {
	p := play.Position{Step: play.Main1, Active: active}
	add := func(seat play.Seat, zone card.Zone, n int, c *card.Card) {
		for range n {
			p.Cards = append(p.Cards, play.Placement{Ref: play.Ref(play.FirstID) + play.Ref(len(p.Cards)), Card: c, Owner: seat, Zone: zone})
		}
	}
	creatures := slices.DeleteFunc(pool.Cards(), func(c *card.Card) bool {
		return !c.Is(card.Creatures) || slices.ContainsFunc(c.Abilities, func(a card.Ability) bool { return a.Change.Rules != 0 || a.Trigger.On&card.Attacks != 0 })
	})
	others := slices.DeleteFunc(pool.Cards(), func(c *card.Card) bool { return !c.HasSubtype(card.EquipmentType) })
	for seat := range play.Seat(play.MaxSeats) {
		p.Players = append(p.Players, play.PlayerPosition{Name: []string{"Ann", "Bartholomew-Maximilian", "山田さくら", "Дмитрий", "مريم"}[seat], Life: 400})
		for i := range 20 {
			add(seat, card.Battlefield, 1, creatures[(int(seat)*13+i)%len(creatures)])
		}
		for _, c := range others[:5] {
			add(seat, card.Battlefield, 1, c)
		}
		add(seat, card.Battlefield, 13, pool.Find("Mountain"))
		add(seat, card.Battlefield, 2, pool.Find("Island"))
		add(seat, card.Library, 30, pool.Find("Plains"))
	}
	add(1, card.Battlefield, 200, pool.FindToken("Elf Warrior"))
	add(0, card.Hand, 15, pool.Find("Invigorate"))
	add(0, card.Battlefield, 1, pool.Find("Forest"))
	names := []string{"Counterspell", "Lightning Bolt", "Abrade", "Blaze", "Shivan Dragon", "Mountain", "Repulse", "Impulse", "Greatsword", "Dragon Egg"}
	for _, name := range names {
		add(0, card.Hand, 1, pool.Find(name))
	}
	return p
}

func (r *robot) reachAll(refs []play.Ref, atLeast int) {
	r.t.Helper()
	if len(refs) < atLeast {
		r.t.Fatalf("only %d options at %q", len(refs), r.Scene().Prompt)
	}
	for _, ref := range refs {
		r.reach(ref)
	}
	if r.enabled("tray/close") {
		r.press("tray/close")
	}
	r.expectTidy()
}

// expectTidy fails if anything is off the canvas, too small to read, or a card on the table under another.
func (r *robot) expectTidy() {
	r.t.Helper()
	cards := r.FindAll(func(n *scene.Node) bool { return n.Zone == "battlefield" })
	for i, n := range cards {
		for _, other := range cards[:i] {
			if a, b := n.Bounds().Inset(0.5), other.Bounds(); a.X < b.Right() && b.X < a.Right() && a.Y < b.Bottom() && b.Y < a.Bottom() {
				r.t.Fatalf("%s at %v overlaps %s at %v", n.Label, a, other.Label, b)
			}
		}
	}
	for _, n := range r.FindAll() {
		if b := n.Bounds(); b.X < 0 || b.Y < 0 || b.Right() > r.Size.X || b.Bottom() > r.Size.Y || n.Style.Size != 0 && n.Style.Size < 11 {
			r.t.Errorf("%q at %v, size %v, is cut off or too small", n.Label, b, n.Style.Size)
		}
	}
}

func (r *robot) inHand(name string) play.Ref {
	hand := r.table.view.Players[0].Hand
	return hand[slices.IndexFunc(hand, func(o play.Object) bool { return o.Card.Name == name })].Ref
}

func TestEveryPlayAndTargetCanBeReachedInACrowd(t *testing.T) {
	r := sitAt(t, crowd(0), 1)
	var sources []play.Ref
	for _, p := range r.table.game.Referee().ManaPlays(r.table.game.Referee().Plays(nil)) {
		sources = append(sources, p.Object)
	}
	r.reachAll(sources, 40)
	r.pick(r.inHand("Lightning Bolt"))
	r.reachAll(r.table.ask.draft.Slot().Options, 300)
	r.Press(ui.Escape)
	r.pick(r.inHand("Abrade"))
	r.press("button/Destroy target artifact.")
	r.reachAll(r.table.ask.draft.Slot().Options, 25)
}

func TestEverySpellOfADeepStackCanBeReached(t *testing.T) {
	r := sitAt(t, crowd(0), 1)
	r.press("button/Full control")
	referee := r.table.game.Referee()
	for range 15 {
		answer := play.Answer{Play: play.Play{Action: play.Cast, Object: r.inHand("Invigorate"), Alternative: true}}
		referee.Mend(&answer)
		r.enter(answer)
	}
	r.pick(r.inHand("Counterspell"))
	r.reachAll(r.table.ask.draft.Slot().Options, 15)
}

func TestEveryAttackerAndBlockerCanBeReachedInACrowd(t *testing.T) {
	r := sitAt(t, crowd(1), 2)
	for r.table.ask.draft == nil || r.table.ask.draft.Question != play.Attackers {
		r.press("primary")
	}
	r.reachAll(slices.Concat(r.table.ask.draft.Form.Slots[0].Options, r.table.ask.draft.Form.Slots[1].Options), 215)
	r.press("button/All attack")
	r.pick(play.Seat(0).Ref())
	for r.table.ask.draft == nil || r.table.ask.draft.Question != play.Blockers {
		r.press("primary")
	}
	r.reachAll(slices.Concat(r.table.ask.draft.Form.Slots[0].Options, r.table.ask.draft.Form.Slots[1].Options), 230)
}

func TestACrowdedSeatSpreadsOutUnderARestingPointer(t *testing.T) {
	r := sitAt(t, crowd(0), 1)
	area := r.table.seating.cardArea(2)
	r.Hover(scene.Point{X: area.Right() - 1, Y: area.Bottom() - 1})
	r.Settle()
	r.expect("山田さくら's permanents")
	if r.Hover(r.table.Hand.Center()); r.Shows("山田さくら's permanents") {
		t.Error("it stayed open after the pointer left")
	}
}
