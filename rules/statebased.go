package rules

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// lethalPoison is how many poison counters lose the game (704.5c).
const lethalPoison = 10

// doStateBasedActions performs all that apply as one event (704.3).
func (g *Game) doStateBasedActions() {
	s := &g.s
	g.reviewEffects()
	if len(s.Events) > 0 {
		g.seal()
		return
	}
	s.Settle()
	if s.StateTriggers && g.triggerOnStates(true) {
		return
	}
	if s.Legends > 1 && g.askAboutLegends() {
		return
	}
	if s.AnyDaybound {
		g.keepTime()
	}
	if len(s.Command) > 0 {
		g.removeFinishedDungeons()
		g.forgetLostBearers()
		if g.leaveSpentPhenomenon() || g.removeSpentScheme() {
			return
		}
	}
	s.Settle()
	s.Checked = true
	if s.Worlds > 1 {
		g.proposeOlderWorlds()
	}
	objects := s.Objects
	for _, ref := range s.Battlefield {
		if o := &objects[ref.ID()]; !isAtRest(o) {
			g.checkPermanent(o)
		}
	}
	if len(s.Marks) > 1 {
		g.cancelCounters()
		s.BreakPairs()
	}
	if !s.Replaced.Has(ir.LosesGame) { // or else what would replace a loss must still be there
		g.seal()
	}
	for seat := range s.Alive.All {
		if cause, loses := g.lossOf(seat); loses && !s.Binds(seat, ir.CannotLose) {
			g.propose(state.Event{Kind: ir.LosesGame, Player: seat, Cause: cause, Amount: 1})
		}
		s.Players[seat].DrewFromEmpty = false
	}
	switch {
	case len(s.Events) > 0:
		s.CleanupIsBusy, s.Checked = true, false
		g.seal()
	case g.askAboutFallenCommanders():
		s.CleanupIsBusy, s.Checked = true, false
	case s.StateTriggers:
		g.triggerOnStates(false)
	}
}

// isAtRest is a quick first test that no state-based action applies to a permanent, which most pass.
func isAtRest(o *state.Object) bool {
	return (o.Now.Types == card.Lands && !inCombat(o) || o.Now.Types == card.Creatures && o.Damage < o.Now.Toughness) &&
		o.AttachedTo == 0 && !o.Is(state.SpareLegend|state.Withdrawn|state.Deathtouched|state.Bestowed)
}

func (g *Game) lossOf(seat play.Seat) (cause play.Cause, loses bool) {
	switch player := &g.s.Players[seat]; {
	case player.Life <= 0:
		return play.ByNoLife, true
	case player.DrewFromEmpty:
		return play.ByEmptyLibrary, true
	case g.hasLethalCommanderDamage(seat):
		return play.ByCommanderDamage, true
	default:
		return play.ByPoison, g.s.Counters(seat.Ref(), ir.Poison) >= lethalPoison
	}
}

func (g *Game) checkPermanent(o *state.Object) {
	loose := o.AttachedTo != 0 && (o.IsCreature() || !g.canAttach(o, o.AttachedTo))
	if o.Is(state.Bestowed) && (loose || o.AttachedTo == 0) { // 702.103f
		o.Flags, o.AttachedTo = o.Flags&^state.Bestowed, 0
		g.s.Touch()
		return
	}
	if cause, dies := g.fateOf(o, loose); dies {
		g.proposeMove(o.Ref, card.Graveyard, cause)
	} else if loose {
		g.noteLostHost(o)
		o.AttachedTo = 0 // 704.5n, 704.5p
		g.s.Touch()
	}
	if inCombat(o) && !o.IsCreature() { // 506.4
		o.Withdraw()
		g.s.TouchIfSensed()
	}
	o.Flags &^= state.Deathtouched | state.SpareLegend
}

// noteLostHost adds to the last known information of a host that has left.
func (g *Game) noteLostHost(o *state.Object) {
	if s := &g.s; !o.AttachedTo.IsPlayer() && s.Find(o.AttachedTo) == nil {
		s.Marks = append(s.Marks, state.Mark{On: o.AttachedTo, Kind: state.WoreMark, A: int32(o.Ref)})
	}
}

// fateOf says whether a permanent is put into a graveyard, and why.
func (g *Game) fateOf(o *state.Object, loose bool) (cause play.Cause, dies bool) {
	s := &g.s
	switch {
	case o.Is(state.SpareLegend):
		return play.ByLegendRule, true
	case o.IsPlaneswalker() && s.Counters(o.Ref, ir.Loyalty) == 0: // 704.5i
		return play.ByNoLoyalty, true
	case o.IsCreature() && o.Now.Toughness <= 0:
		return play.ByNoToughness, true
	case o.IsCreature() && (o.Damage >= o.Now.Toughness || o.Is(state.Deathtouched)) && !o.Has(card.Indestructible):
		return play.ByDamage, true
	case o.Now.Types&card.Enchantments == 0:
		return 0, false
	case o.IsAura():
		return play.ByNoHost, loose || o.AttachedTo == 0 || s.Roles > 1 && g.isOldRole(o) // 704.5m
	default:
		chapters := int(s.Def(o).Chapters)
		return play.ByLastChapter, chapters > 0 && o.HasText() && s.Counters(o.Ref, ir.Lore) >= chapters && // 704.5s
			!g.hasTriggered(o.Ref, isChapter)
	}
}

func isChapter(a *program.Ability) bool { return len(a.On) > 0 && a.On[0].Reaches > 0 }

// isOldRole reports whether a Role's controller has a newer one on the same permanent (704.5y).
func (g *Game) isOldRole(o *state.Object) bool {
	return o.Now.Subtypes.Has(ir.RoleType) && slices.ContainsFunc(g.s.Battlefield, func(ref play.Ref) bool {
		other := g.s.At(ref)
		return other.AttachedTo == o.AttachedTo && other.Controller == o.Controller && other.Timestamp > o.Timestamp &&
			other.Now.Subtypes.Has(ir.RoleType)
	})
}

// proposeOlderWorlds keeps only the newest world permanent, and none if several are as new (704.5k).
func (g *Game) proposeOlderWorlds() {
	s := &g.s
	isWorld := func(ref play.Ref) bool { return s.At(ref).Now.Supertypes&card.World != 0 }
	for _, ref := range s.Battlefield {
		ousts := func(other play.Ref) bool {
			return other != ref && isWorld(other) && s.At(other).Timestamp >= s.At(ref).Timestamp
		}
		if isWorld(ref) && slices.ContainsFunc(s.Battlefield, ousts) {
			g.proposeMove(ref, card.Graveyard, play.ByWorldRule)
		}
	}
}

// tieWorlds gives one timestamp to the world permanents that have entered together.
func (g *Game) tieWorlds(batch []state.Event) {
	var first int32
	for i := range batch {
		if o := g.s.Permanent(batch[i].Object); isMove(&batch[i]) && o != nil && o.Now.Supertypes&card.World != 0 {
			first = cmp.Or(first, o.Timestamp)
			o.Timestamp = first
		}
	}
}

// askAboutLegends asks which of several legends of one name stays (704.5j), if any player has them.
func (g *Game) askAboutLegends() bool {
	legends := g.selected[:0]
	for _, ref := range g.s.Battlefield {
		if o := g.s.At(ref); o.IsLegend() && !o.Is(state.SpareLegend) {
			if slices.ContainsFunc(legends, func(other play.Ref) bool { return g.sameLegend(ref, other) }) {
				g.askAbout(play.KeepLegend, o.Controller, ref)
				return true
			}
			legends = append(legends, ref)
			g.selected = legends
		}
	}
	return false
}

func (g *Game) sameLegend(a, b play.Ref) bool {
	x, y := g.s.At(a), g.s.At(b)
	return x.Now.Name == y.Now.Name && x.Now.Name != 0 && x.Controller == y.Controller && x.IsLegend() && y.IsLegend() &&
		!x.Obeys(ir.SparedByLegendRule) && !y.Obeys(ir.SparedByLegendRule)
}

func (g *Game) keepLegend(kept play.Ref) {
	for _, ref := range g.s.Battlefield {
		if ref != kept && g.sameLegend(ref, kept) {
			g.s.At(ref).Flags |= state.SpareLegend
		}
	}
}
