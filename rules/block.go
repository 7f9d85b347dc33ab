package rules

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/blocking"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// lures are the attackers that the defending player's creatures must block if able.
type lures struct {
	refs   []play.Ref
	solver blocking.Solver
}

// askForBlockers asks each attacked player in turn (802.4).
func (g *Game) askForBlockers() {
	s := &g.s
	switch seat := (s.Owing & s.Alive & g.attackedPlayers()).From(s.Active); {
	case seat != play.NoSeat:
		g.ask(play.Blockers, seat)
	case s.Options.OrderedBlockers:
		s.Task = state.OrderBlockers
	default:
		s.Task = state.GivePriority
	}
}

func (g *Game) layOutBlock() {
	s, sh := &g.s, &g.sheet
	defender := s.Asked.Seat
	attackers, kinds := g.selected[:0], g.others[:0] // one of each kind that evades alike
	for _, ref := range s.Battlefield {
		if o := s.At(ref); o.AttacksSideOf(defender) {
			attackers = append(attackers, ref)
			if !slices.ContainsFunc(kinds, func(kind play.Ref) bool { return evadesAlike(s.At(kind), o) }) {
				kinds = append(kinds, ref)
			}
		}
	}
	g.selected, g.others = attackers, kinds
	sh.addIf(s.Battlefield, func(ref play.Ref) bool {
		o := s.At(ref)
		return o.Controller == defender && o.IsCreature() && !o.Is(state.Tapped) &&
			slices.ContainsFunc(kinds, func(attacker play.Ref) bool { return g.whyNotBlock(o, attacker) == nil })
	})
	sh.closeSlot(play.Chosen, 0, unlimited)
	sh.options = append(sh.options, attackers...)
	sh.closeSlot(play.Chosen, 0, unlimited)
}

func evadesAlike(a, b *state.Object) bool {
	return a.Now.Keywords == b.Now.Keywords && a.Now.Rules == b.Now.Rules && !a.Obeys(card.UnblockableByGreaterPower)
}

func (g *Game) whyNotBlock(blocker *state.Object, ref play.Ref) *reason {
	switch attacker := g.s.Permanent(ref); {
	case blocker.Is(state.Tapped):
		return tappedBlocker
	case attacker == nil || !attacker.AttacksSideOf(blocker.Controller):
		return notAttackingYou
	case attacker.Has(card.Flying) && !blocker.Has(card.Flying|card.Reach):
		return cannotReach
	case attacker.Obeys(card.Unblockable):
		return unblockable
	case attacker.Obeys(card.UnblockableByTokens) && g.s.Def(blocker).Def.Token:
		return tokenBlocker
	case attacker.Obeys(card.UnblockableByGreaterPower) && blocker.Now.Power > attacker.Now.Power:
		return tooPowerful
	case g.s.Protects(attacker, blocker.Ref):
		return protectedAttacker
	case attacker.Has(card.Landwalks) && g.walksPast(attacker):
		return landwalks
	default:
		return nil
	}
}

// walksPast reports whether an attacker's defender controls a land that its landwalk names (702.14c).
func (g *Game) walksPast(attacker *state.Object) bool {
	for land := range attacker.Now.Keywords.Walks {
		for _, ref := range g.s.Battlefield {
			if o := g.s.At(ref); o.Controller == attacker.Defender && g.s.Def(o).Def.HasSubtype(land) {
				return true
			}
		}
	}
	return false
}

// bestBlock gives a lure to as many of the sheet's blockers as can have one. With no lures its list is empty.
func (g *Game) bestBlock() (lureOf []int, obeyed int) {
	blockers, l := g.sheet.optionsOf(0), &g.lures
	l.refs = l.refs[:0]
	for _, ref := range g.sheet.optionsOf(1) {
		if g.s.At(ref).Obeys(card.LuresBlockers) {
			l.refs = append(l.refs, ref)
		}
	}
	if len(l.refs) == 0 {
		return nil, 0
	}
	l.solver.Reset(len(blockers))
	for _, ref := range l.refs {
		l.solver.AddLure(g.s.At(ref).Has(card.Menace), func(i int) bool { return g.whyNotBlock(g.s.At(blockers[i]), ref) == nil })
	}
	return l.solver.Solve()
}

func (g *Game) checkBlock(pairs []play.Pair) refusal {
	lureOf, required := g.bestBlock()
	var shirker refusal
	for i, lure := range lureOf {
		if ref := g.sheet.optionsOf(0)[i]; slices.Contains(g.lures.refs, g.pairedWith(pairs, ref)) {
			required--
		} else if lure != blocking.Free && !shirker.refused() {
			shirker = refusal{why: mustBlock, it: ref, by: g.lures.refs[lure]}
		}
	}
	g.countBlockers(pairs)
	if i := slices.IndexFunc(pairs, g.blocksMenaceAlone); i >= 0 {
		return refusal{why: hasMenace, it: pairs[i].To}
	}
	if required > 0 {
		return shirker
	}
	return refusal{}
}

func (g *Game) countBlockers(pairs []play.Pair) {
	g.tally.Reset()
	for _, pair := range pairs {
		g.tally.Add(pair.To, 1)
	}
}

func (g *Game) blocksMenaceAlone(pair play.Pair) bool {
	return g.s.At(pair.To).Has(card.Menace) && g.tally.Of(pair.To) == 1
}

func (g *Game) mendBlock(pairs []play.Pair) []play.Pair {
	lureOf, _ := g.bestBlock()
	for i, lure := range lureOf {
		if lure != blocking.Free {
			pairs = g.repair(pairs, g.sheet.optionsOf(0)[i], g.lures.refs[lure])
		}
	}
	g.countBlockers(pairs)
	return slices.DeleteFunc(pairs, g.blocksMenaceAlone)
}

func (g *Game) declareBlockers(seat play.Seat, pairs []play.Pair) {
	s := &g.s
	s.Owing &^= seat.Set()
	for _, pair := range pairs {
		s.At(pair.From).Blocking = pair.To
		s.At(pair.To).Flags |= state.Blocked
		s.Blocks = append(s.Blocks, state.Block{Attacker: pair.To, Blocker: pair.From})
		g.tell(play.Event{Kind: play.Blocked, Seat: seat, Object: pair.From, Other: pair.To})
	}
	slices.SortStableFunc(s.Blocks, func(a, b state.Block) int { return cmp.Compare(a.Attacker, b.Attacker) })
	for _, pair := range pairs {
		g.raise(card.Blocks, pair.From, seat, 0)
		g.raiseEvent(card.BecomesBlocked, state.TriggerEvent{Object: pair.To, Other: pair.From, Player: seat})
	}
}

// blocksOf lists the blocks declared on an attacker, in damage order.
func (g *Game) blocksOf(attacker play.Ref) []state.Block {
	blocks := g.s.Blocks
	from, _ := slices.BinarySearchFunc(blocks, attacker, func(b state.Block, ref play.Ref) int { return cmp.Compare(b.Attacker, ref) })
	to := from
	for to < len(blocks) && blocks[to].Attacker == attacker {
		to++
	}
	return blocks[from:to]
}

// appendBlockers appends the creatures that are still blocking an attacker.
func (g *Game) appendBlockers(dst []play.Ref, attacker play.Ref) []play.Ref {
	for _, block := range g.blocksOf(attacker) {
		if o := g.s.Find(block.Blocker); o != nil && o.Blocking == attacker {
			dst = append(dst, block.Blocker)
		}
	}
	return dst
}

func (g *Game) askForBlockerOrder() {
	s := &g.s
	for _, block := range s.Blocks {
		if o := s.Find(block.Attacker); o != nil && o.Attacking != 0 && !o.Is(state.BlocksOrdered) {
			g.askAbout(play.OrderBlockers, o.Controller, o.Ref)
			return
		}
	}
	s.Task = state.GivePriority
}

func (g *Game) orderBlockers(attacker play.Ref, picks []play.Pick) {
	g.s.At(attacker).Flags |= state.BlocksOrdered
	blocks := g.blocksOf(attacker)
	for i := range blocks {
		blocks[i].Blocker = 0
		if i < len(picks) {
			blocks[i].Blocker = picks[i].Ref
		}
	}
}
