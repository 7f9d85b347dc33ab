package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// orderTriggers lines the waiting triggers up by player, the active one first (603.3b), and marks them as one
// batch. Later triggers wait behind it.
func (g *Game) orderTriggers() {
	s := &g.s
	afterActive := func(item *state.Item) int { return (int(item.Controller-s.Active) + s.Seats) % s.Seats }
	slices.SortStableFunc(s.Waiting, func(a, b state.Item) int { return afterActive(&a) - afterActive(&b) })
	for i := range s.Waiting {
		s.Waiting[i].Ordered, s.Waiting[i].Batch = true, -1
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

// stackTrigger puts the first waiting trigger on the stack, once its order, modes and targets are chosen.
func (g *Game) stackTrigger() {
	s := &g.s
	first := &s.Waiting[0]
	if s.Owing.Has(first.Controller) {
		mine := g.nextTriggers()
		for i := 1; i < len(mine); i++ {
			if !g.interchangeable(first, &mine[i]) {
				g.ask(play.OrderTriggers, first.Controller)
				return
			}
		}
		s.Owing &^= first.Controller.Set()
	}
	s.Settle()
	switch a := s.Ability(first); {
	case slices.ContainsFunc(a.Choices, func(choice *program.Ability) bool { return g.canChoose(first, choice) }):
		g.ask(play.ChooseMode, first.Controller)
	case a.Choices == nil && len(a.Targets) == 0:
		g.pushTrigger(&play.Answer{})
	case a.Choices == nil && a.Targets[0].Random && g.hasTargets(first, a):
		g.pushTrigger(g.randomTarget(first, &a.Targets[0]))
	case a.Choices == nil && g.hasTargets(first, a):
		g.ask(play.Targets, first.Controller)
	default: // 603.3c, 603.3d
		g.tell(play.Event{Kind: play.Fizzled, Seat: first.Controller, Object: first.Source})
		s.Waiting = slices.Delete(s.Waiting, 0, 1)
	}
}

// modeNamed is the first waiting trigger's choice of modes with a label, or nil if it cannot be chosen.
func (g *Game) modeNamed(label play.Word) *program.Ability {
	first := &g.s.Waiting[0]
	a := g.s.Ability(first)
	if choice := a.Choice(slices.Index(a.Labels, label)); choice != nil && g.canChoose(first, choice) {
		return choice
	}
	return nil
}

func (g *Game) canChoose(item *state.Item, choice *program.Ability) bool {
	return g.isOpen(item, choice) && g.hasTargets(item, choice)
}

func (g *Game) interchangeable(a, b *state.Item) bool {
	ability := g.s.Ability(a)
	return a.Ability == b.Ability && a.X == b.X && (!ability.ReadsSource || a.Source == b.Source) &&
		(!ability.ReadsEvent || a.Event == b.Event) && (!ability.ReadsBindings || a.Count+b.Count == 0)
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

func (g *Game) pushTrigger(a *play.Answer) {
	item := g.s.Waiting[0]
	g.s.Waiting = slices.Delete(g.s.Waiting, 0, 1)
	g.tell(play.Event{Kind: play.Triggered, Seat: item.Controller, Object: item.Source, Other: item.Ref})
	g.announceTargets(g.push(&item, a), nil)
}

// push puts an item on the stack, with those of an answer's picks that are its targets.
func (g *Game) push(item *state.Item, a *play.Answer) *state.Item {
	s := &g.s
	g.aim(item, a)
	g.noteChoice(item)
	s.Stack = append(s.Stack, *item)
	return &s.Stack[len(s.Stack)-1]
}

// aim gives an item its targets in place of any that it had, each with its share of what is divided.
func (g *Game) aim(item *state.Item, a *play.Answer) {
	s := &g.s
	ability := s.Ability(item)
	if ability == nil || len(ability.Targets) == 0 {
		return
	}
	old := *item
	item.First, item.Count = 0, 0
	for slot := range ability.Targets {
		for _, pick := range a.Picks {
			if pick.Slot != slot {
				continue
			}
			n := g.shareOf(&old, a, pick, int(item.Count))
			if ability.Targets[slot].Apart == card.OneForEachPlayer {
				n = int(s.ControllerOf(pick.Ref)) // whose it must still be
			}
			s.Bind(&item.Scope, program.FirstTarget+ir.Var(slot), pick.Ref, n)
		}
	}
	for i := range old.Count {
		if b := s.Bindings[old.First+i]; !b.IsTarget() {
			s.Bind(&item.Scope, b.Name, b.Ref, int(b.N))
		}
	}
}

// shareOf is a target's part of a divided amount. A new target takes over that of the one in its place (707.10c).
func (g *Game) shareOf(item *state.Item, a *play.Answer, pick play.Pick, place int) int {
	s := &g.s
	divided := s.Ability(item).Targets[pick.Slot].Divided
	if divided == nil {
		return 0
	}
	if old := s.TargetsOf(item); place < len(old) {
		return int(old[place].N)
	}
	if i := slices.IndexFunc(a.Pairs, func(pair play.Pair) bool { return pair.To == pick.Ref }); i >= 0 {
		return a.Pairs[i].Amount
	}
	total, among, before := s.Amount(item, divided), a.Picked(pick.Slot), play.Answer{Picks: a.Picks[:slices.Index(a.Picks, pick)]}
	if before.Picked(pick.Slot) < total%among {
		return total/among + 1
	}
	return total / among
}

// announceTargets tells of each thing that an item has come to target.
func (g *Game) announceTargets(item *state.Item, already []play.Ref) {
	s := &g.s
	g.beginBatch()
	for i := range len(s.TargetsOf(item)) {
		targets := s.TargetsOf(item)
		ref := targets[i].Ref
		if !slices.Contains(already, ref) && !slices.ContainsFunc(targets[:i], func(t state.Binding) bool { return t.Ref == ref }) {
			g.tell(play.Event{Kind: play.Targeted, Seat: item.Controller, Object: item.Source, Other: ref})
			if !ref.IsAbility() {
				g.raise(&state.Event{Kind: ir.Targets, Object: ref, Other: item.Ref, Player: item.Controller, Amount: 1})
			}
		}
	}
}
