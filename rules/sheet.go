package rules

import (
	"math"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// sheet is the pending decision laid out for one draft: the slots to fill and
// all that each could hold. Next, Check and Mend all start from it.
type sheet struct {
	known    bool // it is laid out for play
	play     play.Play
	offer    offer // the draft's play, or the item whose targets or payment are asked for
	slots    []slot
	options  []play.Ref // of all slots, end to end
	original []state.Target
}

type slot struct {
	role     play.Role
	min, max int
	from, to int // its part of options
}

func (sh *sheet) optionsOf(i int) []play.Ref { return sh.options[sh.slots[i].from:sh.slots[i].to] }

// closeSlot makes a slot of the options added since the last one.
func (sh *sheet) closeSlot(role play.Role, least, most int) {
	from := 0
	if n := len(sh.slots); n > 0 {
		from = sh.slots[n-1].to
	}
	n := len(sh.options) - from
	sh.slots = append(sh.slots, slot{role, min(least, n), min(most, n), from, len(sh.options)})
}

func (sh *sheet) addIf(refs []play.Ref, wanted func(play.Ref) bool) {
	for _, ref := range refs {
		if wanted(ref) {
			sh.options = append(sh.options, ref)
		}
	}
}

func (sh *sheet) addPlayers(seats play.Seats) {
	for seat := range seats.All {
		sh.options = append(sh.options, seat.Ref())
	}
}

const unlimited = math.MaxInt

// layOut fills the sheet for the pending decision, given the draft's play.
func (g *Game) layOut(p play.Play) (no refusal) {
	if sh := &g.sheet; !sh.known || sh.play != p {
		no = g.layOutAfresh(p)
		sh.known, sh.play, g.bank.planned = !no.refused(), p, false
	}
	return no
}

func (g *Game) layOutAfresh(p play.Play) refusal {
	s, sh := &g.s, &g.sheet
	sh.offer, sh.slots, sh.options, sh.original = offer{}, sh.slots[:0], sh.options[:0], nil
	switch q := s.Asked.Question; q {
	case play.GameOver:
		return refusal{why: gameIsOver}
	case play.Priority, play.CastFree:
		if p.Action != play.Pass {
			return g.layOutPlay(p)
		}
	case play.Targets:
		sh.offer = offer{item: s.Waiting[0], ability: s.Ability(&s.Waiting[0])}
		g.layOutTargets()
	case play.NewTargets:
		item := s.Stacked(s.Asked.About)
		sh.offer, sh.original = offer{item: *item, ability: s.Ability(item)}, s.TargetsOf(item)
		g.layOutTargets()
	case play.Pay:
		sh.offer.cost.Mana = g.instruction().Def.Mana
	case play.Attackers:
		g.layOutAttack()
	case play.Blockers:
		g.layOutBlock()
	case play.AssignDamage:
		sh.options = g.appendRecipients(sh.options, s.At(s.Asked.About))
		sh.closeSlot(play.Chosen, 0, unlimited)
	default:
		if q.Shape() == play.Subset || q.Shape() == play.Ordering {
			least, most := g.addChoices()
			sh.closeSlot(play.Chosen, least, most)
		}
	}
	return refusal{}
}

func (g *Game) layOutPlay(p play.Play) refusal {
	sh, seat := &g.sheet, g.s.Asked.Seat
	terms := &sh.offer
	if no := g.examine(p, terms); no.refused() {
		return no
	}
	if terms.ability != nil {
		g.layOutTargets()
	}
	if n := terms.cost.Discards; n > 0 {
		sh.addIf(g.s.Zones[seat].Hand, func(ref play.Ref) bool { return ref != p.Object })
		sh.closeSlot(play.Discarded, n, n)
	}
	if terms.sacrifices != nil {
		sh.addIf(g.s.Battlefield, func(ref play.Ref) bool { return g.canSacrifice(&terms.item, terms.sacrifices, seat, ref) })
		sh.closeSlot(play.Sacrificed, 1, 1)
	}
	if terms.cost.OpponentGains > 0 {
		sh.addPlayers(g.s.Opponents(seat))
		sh.closeSlot(play.GainsLife, 1, 1)
	}
	return refusal{}
}

// layOutTargets adds a slot for each of the offer's targets. A copy keeps its
// number of targets, and may keep any of them even if it is illegal (707.10c).
func (g *Game) layOutTargets() {
	sh := &g.sheet
	for i := range sh.offer.ability.Targets {
		sel, start := &sh.offer.ability.Targets[i], len(sh.options)
		for _, t := range sh.original {
			if int(t.Slot) == i {
				sh.options = append(sh.options, t.Ref)
			}
		}
		kept := sh.options[start:]
		g.eachTarget(&sh.offer.item, sel, func(ref play.Ref) bool {
			if !slices.Contains(kept, ref) && (i > 0 || !g.isTooDear(&sh.offer, ref)) {
				sh.options = append(sh.options, ref)
			}
			return true
		})
		if sh.original != nil {
			sh.closeSlot(play.Target, len(kept), len(kept))
		} else {
			least, most := targetsWanted(&sh.offer.item, sel)
			sh.closeSlot(play.Target, least, most)
		}
	}
}

// hasOneAnswer reports whether everyone can tell that the pending question leaves no choice.
func (g *Game) hasOneAnswer() bool {
	q := g.s.Asked.Question
	switch {
	case q == play.Pay:
		return !g.supply().Covers(g.instruction().Def.Mana)
	case q == play.Search || q == play.TakeCards || q.Shape() != play.Subset && q.Shape() != play.Ordering:
		return false
	}
	g.layOut(play.Play{})
	if q.Shape() == play.Ordering {
		return len(g.sheet.options) <= 1
	}
	return !slices.ContainsFunc(g.sheet.slots, func(sl slot) bool { return sl.to-sl.from > sl.min })
}
