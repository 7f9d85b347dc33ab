package rules

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// askForBlockers asks each attacked player in turn (802.4).
func (g *Game) askForBlockers() {
	s := &g.s
	switch seat := (s.Owing & s.Alive & g.attackedPlayers()).From(s.Active); {
	case seat != play.NoSeat:
		g.askAbout(play.Blockers, g.director(ir.ChoosesBlockers, seat), seat.Ref())
		return
	case s.Options.OrderedBlockers:
		s.Task = state.OrderBlockers
	default:
		s.Task = state.GivePriority
	}
	s.TouchIfSensed()
	for i := 0; i < len(s.Battlefield) && g.isNoticed(ir.GoesUnblocked); i++ {
		if o := s.At(s.Battlefield[i]); o.Attacking != 0 && !o.Is(state.Blocked) {
			g.raise(&state.Event{Kind: ir.GoesUnblocked, Object: o.Ref, Player: o.Defender, Amount: 1})
		}
	}
}

func (g *Game) layOutBlock() {
	s, m := &g.s, &g.menu
	defender := g.declarer()
	attackers, kinds := g.selected[:0], g.others[:0] // one of each kind that evades alike
	for _, ref := range s.Battlefield {
		if o := s.At(ref); o.Attacks(s.Side(defender)) {
			attackers = append(attackers, ref)
			if len(s.Imposed) > 0 || !slices.ContainsFunc(kinds, func(kind play.Ref) bool { return evadesAlike(s.At(kind), o) }) {
				kinds = append(kinds, ref)
			}
		}
	}
	g.selected, g.others = attackers, kinds
	m.addIf(s.Battlefield, func(ref play.Ref) bool {
		o := s.At(ref)
		return o.Controller == defender && o.IsCreature() && !o.Is(state.Tapped) &&
			slices.ContainsFunc(kinds, func(attacker play.Ref) bool { return g.whyNotBlock(o, attacker) == nil })
	})
	m.closeSlot(play.Chosen, 0, unlimited)
	m.options = append(m.options, attackers...)
	m.closeSlot(play.Chosen, 0, unlimited)
}

// evadesAlike is only for when no rule is imposed on anything.
func evadesAlike(a, b *state.Object) bool {
	return a.Now.Keywords == b.Now.Keywords && !a.HasAny(ir.Intimidate|ir.Skulk)
}

func (g *Game) whyNotBlock(blocker *state.Object, ref play.Ref) *reason {
	switch attacker := g.s.Permanent(ref); {
	case blocker.Is(state.Tapped):
		return tappedBlocker
	case attacker == nil || !attacker.Attacks(g.s.Side(blocker.Controller)):
		return notAttackingYou
	default:
		return g.whyEvaded(blocker, attacker)
	}
}

func (g *Game) whyEvaded(blocker, attacker *state.Object) *reason {
	switch ref := attacker.Ref; {
	case attacker.Has(card.Flying) && !blocker.Has(card.Flying|card.Reach):
		return cannotReach
	case attacker.Obeys(ir.CannotBeBlocked) && g.s.Imposes(ref, ir.CannotBeBlocked, blocker.Ref, blocker) != nil:
		return g.whyUnblockable(blocker, ref)
	case blocker.Obeys(ir.CannotBlock) && g.s.Imposes(blocker.Ref, ir.CannotBlock, ref, attacker) != nil:
		return cannotBlock
	case attacker.Obeys(ir.NeedsAllBlockers) && blocker.Controller != attacker.Defender && g.idleDefenders(attacker) > 0:
		return notAllBlock
	case g.s.Protects(ref, attacker, blocker):
		return protectedAttacker
	case attacker.Has(card.Landwalks) && g.walksPast(attacker):
		return landwalks
	case (attacker.Now.Keywords|blocker.Now.Keywords)&rareEvasion != 0 && evades(attacker, blocker) != 0:
		return evaded
	default:
		return nil
	}
}

func (g *Game) whyUnblockable(blocker *state.Object, attacker play.Ref) *reason {
	rule := g.s.Imposes(attacker, ir.CannotBeBlocked, blocker.Ref, blocker)
	switch where := g.s.Rule(rule).Where; {
	case where == nil:
		return unblockable
	case where == ir.Predicate(ir.IsToken):
		return tokenBlocker
	case g.s.Catalog.Changes[rule.Change].Tree.Rules&card.UnblockableByGreaterPower != 0:
		return tooPowerful
	default:
		return wrongBlocker
	}
}

const rareEvasion = ir.Fear | ir.Intimidate | ir.Shadow | ir.Horsemanship | ir.Skulk

// evades is the keyword, of the rarer ones, that keeps one creature from blocking another, or none.
func evades(attacker, blocker *state.Object) ir.Keywords {
	artifact := blocker.Now.Types&card.Artifacts != 0
	switch {
	case attacker.HasAny(ir.Fear) && !artifact && !blocker.Now.Colors.Has(mana.Black): // 702.36b
		return ir.Fear
	case attacker.HasAny(ir.Intimidate) && !artifact && blocker.Now.Colors&attacker.Now.Colors == 0: // 702.13b
		return ir.Intimidate
	case attacker.HasAny(ir.Shadow) != blocker.HasAny(ir.Shadow): // 702.28b
		return ir.Shadow
	case attacker.HasAny(ir.Horsemanship) && !blocker.HasAny(ir.Horsemanship): // 702.31b
		return ir.Horsemanship
	case attacker.HasAny(ir.Skulk) && blocker.Now.Power > attacker.Now.Power: // 702.118b
		return ir.Skulk
	default:
		return 0
	}
}

// walksPast reports whether an attacker's defender controls a land that its landwalk names (702.14c).
func (g *Game) walksPast(attacker *state.Object) bool {
	walked := mana.Colors(attacker.Now.Keywords.Exported() & card.Landwalks / card.Plainswalk) // both are in WUBRG order
	return slices.ContainsFunc(g.s.Battlefield, func(ref play.Ref) bool {
		o := g.s.At(ref)
		return o.Controller == attacker.Defender && o.Now.Subtypes.Basics&walked != 0
	})
}

func (g *Game) checkBlock(pairs []play.Pair) refusal {
	g.countBlockers(pairs)
	for _, pair := range pairs {
		if no := g.checkBlockerCount(pair.To); no.refused() {
			return no
		}
	}
	if g.isAlone(pairs, ir.CannotBlockAlone) {
		return refusal{why: notAlone, it: pairs[0].From}
	}
	return g.checkBlockDuties(pairs)
}

// countBlockers counts those that teammates have declared too.
func (g *Game) countBlockers(pairs []play.Pair) {
	g.tally.Reset()
	for _, block := range g.s.Blocks {
		g.tally.Add(block.Attacker, 1)
	}
	for _, pair := range pairs {
		g.tally.Add(pair.To, 1)
	}
}

// checkBlockerCount refuses too few or too many blockers for an attacker, as countBlockers has tallied them.
func (g *Game) checkBlockerCount(ref play.Ref) refusal {
	attacker, blockers := g.s.At(ref), g.tally.Of(ref)
	switch least, most := g.blockersAllowed(attacker); {
	case blockers < least && attacker.Obeys(ir.NeedsAllBlockers):
		return refusal{why: notAllBlock, by: ref}
	case blockers < least && attacker.Obeys(ir.NeedsBlockers):
		return refusal{why: tooFewBlockers, it: ref, n: least}
	case blockers < least:
		return refusal{why: hasMenace, it: ref}
	case blockers > most:
		return refusal{why: tooManyBlockers, it: ref}
	default:
		return refusal{}
	}
}

func (g *Game) mendBlock(pairs []play.Pair) []play.Pair {
	pairs = g.mendBlockDuties(pairs)
	g.countBlockers(pairs)
	pairs = slices.DeleteFunc(pairs, func(pair play.Pair) bool { return g.checkBlockerCount(pair.To).refused() })
	if g.isAlone(pairs, ir.CannotBlockAlone) {
		return pairs[:0]
	}
	return pairs
}

// canBlockToo reports whether a creature that some pairs have as a blocker can make another block as well.
func (g *Game) canBlockToo(pairs []play.Pair, next play.Pair) bool {
	room := g.attackersBlockable(g.s.At(next.From))
	for _, pair := range pairs {
		if pair.From == next.From {
			room--
		}
	}
	return g.s.Asked.Question == play.Blockers && room > 0 && !slices.Contains(pairs, play.Pair{From: next.From, To: next.To})
}

func (g *Game) declareBlockers(seat play.Seat, pairs []play.Pair) {
	s := &g.s
	joins := len(s.Blocks) > 0 // another defender's block, with which it is one event (101.4, 802.4)
	s.Owing &^= seat.Set()
	for _, pair := range pairs {
		s.At(pair.From).Blocking = pair.To
		s.At(pair.To).Flags |= state.Blocked
		s.Blocks = append(s.Blocks, state.Block{Attacker: pair.To, Blocker: pair.From})
		g.tell(play.Event{Kind: play.Blocked, Seat: seat, Object: pair.From, Other: pair.To})
	}
	g.sortBlocks()
	if !joins {
		g.beginBatch()
	}
	for _, pair := range pairs {
		g.raise(&state.Event{Kind: ir.Blocks, Object: pair.From, Other: pair.To, Player: seat, Amount: 1})
		g.raise(&state.Event{Kind: ir.IsBlockedBy, Object: pair.To, Other: pair.From, Player: seat, Amount: 1})
	}
}

// joinBlock has a permanent that has just entered block an attacker, if it can be a blocker of that (509.4, 506.3).
func (g *Game) joinBlock(ref, attacking play.Ref) {
	s := &g.s
	s.Settle()
	o, attacker := s.Permanent(ref), s.Permanent(attacking)
	if o == nil || attacker == nil || !o.IsCreature() || !attacker.Attacks(s.Side(o.Controller)) {
		return
	}
	e := state.Event{Kind: ir.IsBlockedBy, Object: attacking, Other: ref, Player: o.Controller, Amount: 1}
	if attacker.Is(state.Blocked) {
		e.Flags = state.BlockedAlready
	}
	o.Blocking, attacker.Flags = attacking, attacker.Flags|state.Blocked
	s.Blocks = append(s.Blocks, state.Block{Attacker: attacking, Blocker: ref})
	g.sortBlocks()
	g.tell(play.Event{Kind: play.Blocked, Seat: o.Controller, Object: ref, Other: attacking})
	g.raise(&e)
}

func (g *Game) sortBlocks() {
	slices.SortStableFunc(g.s.Blocks, func(a, b state.Block) int { return cmp.Compare(a.Attacker, b.Attacker) })
	g.s.TouchIfSensed()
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
		if o := g.s.Find(block.Blocker); o != nil && o.Blocking != 0 {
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
