package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// raise triggers every ability that is watching for an event (603.2).
func (g *Game) raise(on card.Events, subject play.Ref, player play.Seat, amount int) {
	g.s.Settle()
	if g.s.Watched&on != 0 {
		g.raiseEvent(on, state.TriggerEvent{Object: subject, Player: player, Amount: int32(amount)})
	}
}

// raiseEvent is raise for an event that may have a second object.
func (g *Game) raiseEvent(on card.Events, event state.TriggerEvent) {
	s, subject := &g.s, event.Object
	s.Settle()
	if s.Watched&on == 0 {
		return
	}
	event.Controller = s.ControllerOf(subject)
	if on == card.Dies {
		event.Object = subject.Successor() // the card in the graveyard (400.7e)
	}
	for _, w := range s.Watchers {
		if w.On&on == 0 || !s.Alive.Has(w.Controller) {
			continue
		}
		item := state.Item{Source: w.Source, Ability: w.Ability, Controller: w.Controller, Event: event}
		if g.setsOff(&item, w.Pinned, on, subject) && !g.hasTriggeredAlready(&item) {
			g.noteUse(&item)
			g.trigger(item)
		}
	}
}

// trigger has a triggered ability wait for the stack.
func (g *Game) trigger(item state.Item) {
	item.Ref, item.Depth = g.newAbilityRef(), g.s.Loop.Depth+1
	g.s.Waiting = append(g.s.Waiting, item)
}

// doneByYou are the events that count only if their player is the ability's controller.
const doneByYou = card.IsCastByYou | card.IsActivatedByYou | card.GetsCountersFromYou

func (g *Game) setsOff(item *state.Item, pinned play.Ref, on card.Events, subject play.Ref) bool {
	s, a := &g.s, g.s.Ability(item)
	if pinned != subject && (pinned != 0 || !s.Names(item, &a.Subject, subject)) {
		return false
	}
	switch trigger, player := &a.Def.Trigger, item.Event.Player; {
	case (on&doneByYou != 0 || trigger.ToYou) && player != item.Controller,
		trigger.ByOpponent && (player == item.Controller || player == play.NoSeat),
		trigger.Nth != 0 && trigger.Nth != int(s.Players[player].Drawn):
		return false
	}
	return s.Holds(item, &a.During) && s.Holds(item, &a.Condition) // 603.4
}

// hasTriggeredAlready holds back an ability that triggers once a turn, or once for all that happens together.
func (g *Game) hasTriggeredAlready(item *state.Item) bool {
	return g.isUsedUp(item) || g.s.Ability(item).Def.Trigger.Together && slices.ContainsFunc(g.s.Waiting, func(other state.Item) bool {
		return other.Source == item.Source && other.Ability == item.Ability
	})
}

// useOf is the record that an ability leaves if it has one use a turn. Loyalty abilities share theirs (606.3).
func (g *Game) useOf(item *state.Item) (use state.Use, limited bool) {
	def := g.s.Ability(item).Def
	if def.Word == card.LoyaltyWord {
		return state.Use{Source: item.Source}, true
	}
	return state.Use{Source: item.Source, Ability: item.Ability}, def.OncePerTurn
}

func (g *Game) isUsedUp(item *state.Item) bool {
	if len(g.s.Used) == 0 {
		return false
	}
	use, _ := g.useOf(item)
	return slices.Contains(g.s.Used, use)
}

func (g *Game) noteUse(item *state.Item) {
	if use, limited := g.useOf(item); limited {
		g.s.Used = append(g.s.Used, use)
	}
}

func (g *Game) newAbilityRef() play.Ref {
	g.s.AbilitiesUsed++
	return play.AbilityRef(g.s.AbilitiesUsed)
}

// orderTriggers lines the waiting triggers up by player, the active one first
// (603.3b), and marks them as one batch. Later triggers wait behind it.
func (g *Game) orderTriggers() {
	s := &g.s
	afterActive := func(item state.Item) int { return (int(item.Controller-s.Active) + s.Seats) % s.Seats }
	slices.SortStableFunc(s.Waiting, func(a, b state.Item) int { return afterActive(a) - afterActive(b) })
	for i := range s.Waiting {
		s.Waiting[i].Ordered = true
	}
	s.Owing = s.Alive
}

// nextTriggers are the batch's triggers that belong to the player who is next to stack theirs.
func (g *Game) nextTriggers() []state.Item {
	waiting, n := g.s.Waiting, 0
	for n < len(waiting) && waiting[n].Ordered && waiting[n].Controller == waiting[0].Controller {
		n++
	}
	return waiting[:n]
}

// stackTrigger puts the first waiting trigger on the stack, once its order and targets are chosen.
func (g *Game) stackTrigger() {
	s := &g.s
	first := &s.Waiting[0]
	if s.Owing.Has(first.Controller) {
		if slices.ContainsFunc(g.nextTriggers(), func(other state.Item) bool { return !g.interchangeable(first, &other) }) {
			g.ask(play.OrderTriggers, first.Controller)
			return
		}
		s.Owing &^= first.Controller.Set()
	}
	s.Settle()
	switch a := s.Ability(first); {
	case len(a.Targets) == 0:
		g.pushTrigger(nil)
	case g.hasTargets(first, a):
		g.ask(play.Targets, first.Controller)
	default: // 603.3d
		g.tell(play.Event{Kind: play.Fizzled, Seat: first.Controller, Object: first.Source})
		s.Waiting = slices.Delete(s.Waiting, 0, 1)
	}
}

func (g *Game) interchangeable(a, b *state.Item) bool {
	ability := g.s.Ability(a)
	return a.Ability == b.Ability && (!ability.ReadsSource || a.Source == b.Source) && (!ability.ReadsEvent || a.Event == b.Event) &&
		a.ThoseCount+b.ThoseCount == 0
}

// takeTriggerOrder arranges triggers so that the first picked goes on the stack last.
func (g *Game) takeTriggerOrder(picks []play.Pick) {
	g.tally.Reset()
	for place, pick := range picks {
		g.tally.Add(pick.Ref, place)
	}
	triggers := g.nextTriggers()
	slices.SortFunc(triggers, func(a, b state.Item) int { return g.tally.Of(b.Ref) - g.tally.Of(a.Ref) })
	g.s.Owing &^= triggers[0].Controller.Set()
}

func (g *Game) pushTrigger(targets []play.Pick) {
	item := g.s.Waiting[0]
	g.s.Waiting = slices.Delete(g.s.Waiting, 0, 1)
	g.tell(play.Event{Kind: play.Triggered, Seat: item.Controller, Object: item.Source, Other: item.Ref})
	g.announceTargets(g.push(item, targets))
}
