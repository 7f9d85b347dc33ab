package rules

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// addChoices adds the options of a question with one set to pick from, and returns how many to pick.
func (g *Game) addChoices() (least, most int) {
	s, m := &g.s, &g.menu
	seat := s.Asked.Seat
	if len(s.Frames) > 0 && !g.hasBatch() {
		return g.addChoicesOfInstruction(g.instruction())
	}
	switch s.Asked.Question { //nolint:exhaustive // instructions ask the rest
	case play.PutBack:
		m.options = append(m.options, s.Zones[seat].Hand...)
		return g.cardsToPutBack(seat), g.cardsToPutBack(seat)
	case play.Discard:
		m.options = append(m.options, s.Zones[seat].Hand...)
		return g.excessCards(seat), g.excessCards(seat)
	case play.StayTapped:
		m.addIf(s.Battlefield, func(ref play.Ref) bool { return s.At(ref).Controller == seat && g.mayStayTapped(ref) })
		return 0, unlimited
	case play.ChooseObjects:
		return g.addDraftees(), unlimited
	case play.KeepLegend:
		m.addIf(s.Battlefield, func(ref play.Ref) bool { return g.sameLegend(ref, s.Asked.About) })
		return 1, 1
	case play.ChooseHost:
		g.addHosts()
		return 1, 1
	case play.ChooseDefender:
		g.addDefenders()
		if e := &s.Events[g.preparing()]; e.Is(state.EntersAtSide) {
			m.options = slices.DeleteFunc(m.options, func(ref play.Ref) bool { return s.ControllerOf(ref) != e.Defender.Seat() })
		}
		return 1, 1
	case play.ChooseReplacement:
		for _, w := range g.replacersFor(g.preparing()) {
			if !slices.Contains(m.options, w.Source) {
				m.options = append(m.options, w.Source)
			}
		}
		return 1, 1
	case play.OrderPrevention:
		m.options, _ = g.appendThreats(m.options, s.Asked.About)
	case play.OrderTriggers:
		for i := range g.nextTriggers() {
			m.options = append(m.options, s.Waiting[i].Ref)
		}
	case play.OrderBlockers:
		m.options = g.appendBlockers(m.options, s.Asked.About)
	}
	return unlimited, unlimited
}

func (g *Game) addHosts() {
	s, m := &g.s, &g.menu
	aura := s.Preview(&s.Events[g.preparing()], false)
	fits := func(ref play.Ref) bool { return g.canAttach(aura, ref) }
	m.addPlayers(s.Alive)
	m.options = slices.DeleteFunc(m.options, func(ref play.Ref) bool { return !fits(ref) })
	m.addIf(s.Battlefield, fits)
	for seat := range s.Alive.All {
		m.addIf(s.Zones[seat].Graveyard, fits)
	}
}

func (g *Game) addChoicesOfInstruction(in *program.Instruction) (least, most int) {
	s, m := &g.s, &g.menu
	seat, from := s.Asked.Seat, &s.Frame().Item
	switch do := in.Do.(type) { //nolint:gochecksumtype // no others ask this
	case nil:
		m.options, least, most = g.appendChoices(m.options, from, in.Chosen, seat)
		g.dropUseless(in)
		return least, most
	case ir.Note:
		m.addPlayers(s.Alive)
		if do.Choice == ir.AnOpposingPlayer {
			m.options = slices.DeleteFunc(m.options, func(ref play.Ref) bool { return s.Side(seat).Has(ref.Seat()) })
		}
		return 1, 1
	case ir.Tempt:
		m.addIf(s.Battlefield, func(ref play.Ref) bool { return s.At(ref).Controller == seat && s.At(ref).IsCreature() })
		return 1, 1
	case ir.Piles:
		m.options = append(m.options, g.acting(do.Of)...)
		return 0, unlimited
	case ir.Move:
		m.addIf(g.acting(do.What), func(ref play.Ref) bool { return g.orderer(ref) == seat })
	default:
		m.options = append(m.options, g.inView()...)
		if s.Asked.Question != play.OrderTop {
			return 0, unlimited
		}
	}
	return unlimited, unlimited
}

// dropUseless leaves out of a choice what the instruction after it could not be done to (608.2d).
func (g *Game) dropUseless(choice *program.Instruction) {
	s, m := &g.s, &g.menu
	frame := s.Frame()
	if choice.Question == play.Sacrifice {
		m.options = slices.DeleteFunc(m.options, g.cannotBeSacrificed)
	}
	if choice.Joins { // an earlier round may have taken it already
		m.options = slices.DeleteFunc(m.options, func(ref play.Ref) bool {
			return g.isLeaving(ref) && s.ControllerOf(ref) == s.Asked.Seat
		})
	}
	switch do := s.Ability(&frame.Item).Code[frame.Next+1].Do.(type) { //nolint:gochecksumtype // no others ask this
	case ir.Attach:
		if host := s.One(&frame.Item, do.To); do.What == ir.Selector(choice.Into) && do.To != nil {
			m.options = slices.DeleteFunc(m.options, func(ref play.Ref) bool {
				return s.At(ref).AttachedTo == host || !g.canAttach(s.At(ref), host)
			})
		}
	case ir.RemoveCounters:
		m.options = slices.DeleteFunc(m.options, func(ref play.Ref) bool {
			return do.From == ir.Selector(choice.Into) && s.Counters(ref, do.Kind) == 0
		})
	case ir.Tap:
		m.options = slices.DeleteFunc(m.options, func(ref play.Ref) bool {
			return do.What == ir.Selector(choice.Into) && s.At(ref).Is(state.Tapped)
		})
	default:
	}
}

var pileWords = []play.Word{play.FirstPile, play.SecondPile}

// words are the choices of a question that is answered with one.
func (g *Game) words() []play.Word {
	s := &g.s
	switch s.Asked.Question { //nolint:exhaustive // the rest are answered otherwise
	case play.TakePile:
		return pileWords
	case play.ChooseRoom:
		return g.roomOf(s.At(s.Asked.About)).Labels
	case play.ByHand:
		return s.Catalog.Toolbox.Words
	case play.ChooseMode:
		return s.Ability(&s.Waiting[0]).Labels
	case play.Vote, play.ChooseOption:
		switch do := g.instruction().Do.(type) { //nolint:gochecksumtype // no others ask this
		case ir.Note:
			return g.wordsToNote(&do)
		case ir.Wish:
			return g.wordsToWish(&do)
		case ir.RemoveCounters:
			return g.kindsToRemove(&do)
		case ir.Retarget:
			return g.wordsToRedirect()
		case ir.AddMana:
			return g.wordsForMana(&do)
		default:
			return g.instruction().Words
		}
	}
	return nil
}

// allowsWord reports whether a word is among the question's, and can be chosen now.
func (g *Game) allowsWord(word play.Word) bool {
	return slices.Contains(g.words(), word) && (g.s.Asked.Question != play.ChooseMode || g.modeNamed(word) != nil)
}

// largestNumber bounds "any number", which a question needs a top for.
const largestNumber = 1000

func (g *Game) numberRange() (least, most int) {
	do, _ := g.instruction().Do.(ir.ChooseNumber)
	from := &g.s.Frame().Item
	most = min(g.s.Amount(from, do.Max), largestNumber)
	return min(g.s.Amount(from, do.Min), most), most
}

// xRange is the values that a draft's X can have.
func (g *Game) xRange() (least, most int) {
	if g.s.Asked.Question == play.ChooseNumber {
		return g.numberRange()
	}
	most = g.maxX(&g.menu.offer)
	if g.s.Asked.Question == play.Pay {
		if do, _ := g.instruction().Do.(ir.Pay); do.MostX != nil {
			most = min(most, g.s.Amount(&g.s.Frame().Item, do.MostX))
		}
	}
	return 0, most
}

func (o *offer) hasX() bool { return o.mana.X > 0 || o.usesX }

// maxX is the largest X that the deciding seat could pay for an offer.
func (g *Game) maxX(terms *offer) (most int) {
	if !terms.hasX() {
		return 0
	}
	most = largestNumber
	if terms.needsExactX() {
		most = g.exactXUpTo(terms, most)
	} else if terms.usesX {
		for most = 0; most < largestNumber; most++ {
			if why, _ := g.whyNotActs(terms, most+1); why != nil {
				break
			}
		}
	}
	if terms.mana.X == 0 {
		return most
	}
	g.spareFor(terms, nil)
	if cost := terms.mana; g.isOrdinary(terms, &cost) && terms.floor+terms.eased == 0 && terms.xOnly == 0 {
		return min(most, max(g.supplyLessBusy().Total()-terms.change-cost.Least(), 0)/int(cost.X))
	}
	return g.mostMana(terms, func(x int) mana.Cost { return terms.manaCost(x, 0) }, most)
}
