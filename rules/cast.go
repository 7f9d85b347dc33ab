package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// makePlay carries out the play whose terms are on the sheet.
func (g *Game) makePlay(seat play.Seat, a *play.Answer) {
	s, terms := &g.s, &g.sheet.offer
	item := terms.item
	item.X = int32(a.X)
	switch {
	case a.Play.Action == play.PlayLand:
		s.LandPlayed = true
		g.moveOne(move{ref: item.Source, to: card.Battlefield, cause: play.ByPlaying})
		return
	case a.Play.Action == play.Cast:
		g.moveOne(move{ref: item.Source, to: card.Stack, cause: play.ByPlaying, under: seat.Ref(), face: terms.face})
		item.Source = item.Source.Successor()
		item.Ref, item.CastInMain = item.Source, seat == s.Active && s.Step.IsMain()
		if terms.exileAfter {
			s.At(item.Ref).Flags |= state.ExileAfter
		}
		event := play.Event{Kind: play.SpellCast, Seat: seat, Object: item.Ref, Amount: a.X}
		if item.Kicked {
			event.Word = play.Kicked
		}
		g.tell(event)
	case terms.ability.Def.IsMana():
		g.payMana(seat)
		g.tapForMana(seat, play.Tap{Source: item.Source, Color: a.Play.Color})
		return
	default:
		item.Ref = g.newAbilityRef()
		g.noteUse(&item)
		g.tell(play.Event{Kind: play.Activated, Seat: seat, Object: item.Source, Other: item.Ref, Amount: a.X})
	}
	stacked := g.push(item, a.Picks)
	g.announceTargets(stacked)
	g.payCosts(stacked, a.Picks)
	if a.Play.Action == play.Cast {
		g.raise(card.IsCastByYou, item.Ref, seat, 0) // only now is it cast (601.2i)
	} else {
		g.raise(card.IsActivatedByYou, item.Source, seat, 0)
	}
}

// push puts an item on the stack, with those of the picks that are its targets.
func (g *Game) push(item state.Item, picks []play.Pick) *state.Item {
	s := &g.s
	item.FirstTarget = int32(len(s.Targets))
	if a := s.Ability(&item); a != nil {
		for slot := range a.Targets {
			for _, pick := range picks {
				if pick.Slot == slot {
					s.Targets = append(s.Targets, state.Target{Ref: pick.Ref, Slot: uint8(slot)})
				}
			}
		}
	}
	item.TargetCount = int32(len(s.Targets)) - item.FirstTarget
	s.Stack = append(s.Stack, item)
	return &s.Stack[len(s.Stack)-1]
}

func (g *Game) announceTargets(item *state.Item) {
	targets := g.s.TargetsOf(item)
	for i, t := range targets {
		if !slices.ContainsFunc(targets[:i], func(earlier state.Target) bool { return earlier.Ref == t.Ref }) {
			g.tell(play.Event{Kind: play.Targeted, Seat: item.Controller, Object: item.Source, Other: t.Ref})
			g.raiseEvent(card.IsTargeted, state.TriggerEvent{Object: t.Ref, Other: item.Ref, Player: item.Controller})
		}
	}
}

// payCosts pays mana first, so that a creature can tap for mana and then be sacrificed (601.2g).
func (g *Game) payCosts(item *state.Item, picks []play.Pick) {
	seat, cost := item.Controller, &g.sheet.offer.cost
	g.payMana(seat)
	if cost.Tap {
		g.s.At(item.Source).Flags |= state.Tapped
	}
	g.payLoyalty(item, cost)
	g.changeLife(seat, -cost.Life, play.ByPaying)
	if cost.SacrificesThis {
		g.propose(move{ref: item.Source, to: card.Graveyard, cause: play.BySacrificing})
	}
	for _, pick := range picks {
		switch g.sheet.slots[pick.Slot].role {
		case play.Discarded:
			g.propose(move{ref: pick.Ref, to: card.Graveyard, cause: play.ByDiscarding})
		case play.Sacrificed:
			item.Sacrificed = pick.Ref
			g.propose(move{ref: pick.Ref, to: card.Graveyard, cause: play.BySacrificing})
		case play.GainsLife:
			g.changeLife(pick.Ref.Seat(), cost.OpponentGains, play.ByEffect)
		}
	}
	g.commitMoves()
}
