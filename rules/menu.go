package rules

import (
	"math"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// menu is the pending decision laid out for one draft: the slots to fill and all that each could hold.
// Next, Check and Mend all start from it.
type menu struct {
	known    bool // it is laid out for play and x
	play     play.Play
	x        int
	offer    offer // the draft's play, or the item whose targets or payment are asked for
	slots    []slot
	options  []play.Ref      // of all slots, end to end
	original []state.Binding // the targets that may be kept

	divide, divideSlot int
}

type slot struct {
	role     play.Role
	min, max int
	from, to int          // its part of options
	power    int          // the least that its picks have together
	act      *program.Act // that it pays for
	chosen   *ir.Chosen   // that it is for, if that says more than how many
}

func (m *menu) optionsOf(i int) []play.Ref { return m.options[m.slots[i].from:m.slots[i].to] }

// closeSlot makes a slot of the options added since the last one.
func (m *menu) closeSlot(role play.Role, least, most int) *slot {
	from := 0
	if n := len(m.slots); n > 0 {
		from = m.slots[n-1].to
	}
	n := len(m.options) - from
	m.slots = append(m.slots, slot{role: role, min: min(least, n), max: min(most, n), from: from, to: len(m.options)})
	return &m.slots[len(m.slots)-1]
}

func (m *menu) addIf(refs []play.Ref, wanted func(play.Ref) bool) {
	for _, ref := range refs {
		if wanted(ref) {
			m.options = append(m.options, ref)
		}
	}
}

func (m *menu) addPlayers(seats play.Seats) {
	for seat := range seats.All {
		m.options = append(m.options, seat.Ref())
	}
}

const unlimited = math.MaxInt

// layOut fills the menu for the pending decision, given the draft's play and its X.
func (g *Game) layOut(p *play.Play, x int) (no refusal) {
	g.vetted.stands = false
	if m := &g.menu; !m.known || !samePlay(&m.play, p) || m.x != x && m.offer.dependsOnX() {
		no = g.layOutAfresh(p, x)
		m.known, m.play, m.x, g.bank.planned = !no.refused(), *p, x, false
	}
	return no
}

func samePlay(a, b *play.Play) bool {
	if a.Action == play.Pass {
		return isNoPlay(b) && isNoPlay(a)
	}
	return *a == *b
}

func (o *offer) dependsOnX() bool {
	return o.action != play.Pass && (o.usesX || o.ability != nil && o.ability.AimsByX)
}

func (g *Game) layOutAfresh(p *play.Play, x int) refusal {
	s, m := &g.s, &g.menu
	m.offer.reset()
	m.slots, m.options, m.original, m.divide = m.slots[:0], m.options[:0], nil, 0
	switch q := s.Asked.Question; q { //nolint:exhaustive // the rest have one set to pick from, or none
	case play.GameOver:
		return refusal{why: gameIsOver}
	case play.Priority, play.CastFree:
		if p.Action != play.Pass {
			return g.layOutPlay(p, x)
		}
	case play.Targets:
		m.offer.item, m.offer.ability = s.Waiting[0], s.Ability(&s.Waiting[0])
		g.layOutTargets()
	case play.NewTargets:
		item := s.Stacked(s.Asked.About)
		m.offer.item, m.offer.ability, m.original = *item, s.Ability(item), s.TargetsOf(item)
		if m.offer.ability != nil {
			g.layOutTargets()
		}
	case play.Pay:
		g.chargeForPay(&m.offer)
	case play.Attackers:
		g.layOutAttack()
	case play.Blockers:
		g.layOutBlock()
	case play.AssignDamage:
		m.options = g.appendRecipients(m.options, s.At(s.Asked.About))
		m.closeSlot(play.Chosen, 0, unlimited)
	default:
		if q.Shape() == play.Subset || q.Shape() == play.Ordering {
			least, most := g.addChoices()
			sl := m.closeSlot(play.Chosen, least, most)
			if len(s.Frames) > 0 && !g.hasBatch() {
				g.qualify(sl, &s.Frame().Item, g.instruction().Chosen)
			}
		}
	}
	return refusal{}
}

// qualify gives a slot its choice, if the picks bear on each other or on a price.
func (g *Game) qualify(sl *slot, from *state.Item, c *ir.Chosen) {
	if c != nil && (c.Alike != ir.Is || c.Unlike != ir.Is || c.Relief != nil || c.Power != nil) {
		sl.chosen, sl.power = c, g.s.Amount(from, c.Power)
	}
}

// chargeForPay makes an offer of the cost that the running instruction asks for.
func (g *Game) chargeForPay(terms *offer) {
	s := &g.s
	terms.item, terms.anyMana = s.Frame().Item, s.Binds(s.Asked.Seat, ir.SpendsAnyMana)
	if do, _ := g.instruction().Do.(ir.Pay); do.Tally != 0 {
		terms.item.X = 0
	}
	g.charge(terms, g.instruction().Cost)
	if x := int(terms.item.X); x > 0 || !g.instruction().ChoosesX {
		terms.mana, terms.usesX = terms.mana.WithX(x), false
	}
}

func (g *Game) layOutPlay(p *play.Play, x int) refusal {
	m := &g.menu
	terms := &m.offer
	if !g.offerListed(p, terms) {
		if no := g.examine(p, terms); no.refused() {
			return no
		}
	}
	if terms.dependsOnX() {
		terms.item.X = int32(min(max(x, 0), g.maxX(terms)))
	}
	if terms.ability != nil {
		defer g.lookAsCast(g.lookAsCast(terms.asCast()))
		g.layOutTargets()
	}
	for act := range terms.eachAct {
		if act.Chosen != nil && !act.Chosen.Random {
			var least, most int
			m.options, least, most = g.appendPayments(m.options, &terms.item, terms, act)
			sl := m.closeSlot(act.Role, least, most)
			sl.act = act
			g.qualify(sl, &terms.item, act.Chosen)
		}
	}
	return refusal{}
}

// layOutTargets adds a slot for each of the offer's targets. A copy keeps its number of targets, and may keep any
// of them even if it is illegal (707.10c).
func (g *Game) layOutTargets() {
	m := &g.menu
	for i := range m.offer.ability.Targets {
		spec, start := &m.offer.ability.Targets[i], len(m.options)
		for j := range m.original {
			if t := &m.original[j]; t.Slot() == i {
				m.options = append(m.options, t.Ref)
			}
		}
		kept := len(m.options) - start
		g.eachTarget(&m.offer.item, spec, func(ref play.Ref) bool {
			if !slices.Contains(m.options[start:start+kept], ref) && (i != m.offer.pricedSlot() || !g.isTooDear(&m.offer, ref)) {
				m.options = append(m.options, ref)
			}
			return true
		})
		if g.s.Asked.Question == play.NewTargets {
			g.narrowNewTargets(start, kept)
			m.closeSlot(play.Target, kept, kept)
			continue
		}
		least, most := g.targetsWanted(&m.offer.item, spec)
		m.closeSlot(play.Target, least, most).min = least
		if spec.Divided != nil {
			m.divide, m.divideSlot = g.s.Amount(&m.offer.item, spec.Divided), i
		}
	}
	m.offer.item.Base = 0
}

// hasOneAnswer reports whether everyone can tell that the pending question leaves no choice.
func (g *Game) hasOneAnswer() bool {
	q, m := g.s.Asked.Question, &g.menu
	switch {
	case q == play.Pay:
		g.layOut(&play.Play{}, 0)
		why, _ := g.whyNotActs(&m.offer, int(m.offer.item.X))
		return why != nil || !g.canAfford(&m.offer, m.offer.mana.WithX(0))
	case q == play.ChooseNumber:
		least, most := g.numberRange()
		return least == most
	case q == play.ChooseOption || q == play.ChooseMode:
		return len(g.words()) == 1
	case q == play.Search || q == play.TakeCards || q.Shape() != play.Subset && q.Shape() != play.Ordering:
		return false
	}
	g.layOut(&play.Play{}, 0)
	if q.Shape() == play.Ordering {
		return len(m.options) <= 1
	}
	return !slices.ContainsFunc(m.slots, func(sl slot) bool { return sl.to-sl.from > sl.min }) &&
		(m.divide == 0 || m.slots[m.divideSlot].min <= 1)
}
