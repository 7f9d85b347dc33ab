package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// class is a set of the sorts of thing that a noun can name.
type class uint8

const (
	players class = 1 << iota
	permanents
	cards
	spells
	activatedAbilities
	triggeredAbilities

	anyAbility = activatedAbilities | triggeredAbilities
	sources    = permanents | cards | spells
	objects    = sources | anyAbility
)

// deed is what an effect did to something, as "the exiled card" and "destroyed this way" recall it.
type deed string

// referent is something that the text has named, and that later words may refer to.
type referent struct {
	sel  ir.Selector
	site site // if it is set, later words name it by this site's variable
	loop site // if it is set, the open clause can be done for each of them in turn

	of    *referent // it is this one's controller
	owner bool      // or its owner

	class     class
	types     card.Types // none if they are not known
	subtypes  []ir.Subtype
	token     bool
	plural    bool
	each      bool     // several, spoken of one at a time
	inPlace   bool     // it is the subject, and its selector is as good as a variable
	oneEach   bool     // each of several players chose one of it
	sentTo    ir.Zones // where its deed put it
	described bool     // it is the subject, and is whatever fits its words

	wasChosen   bool
	mass        bool // "it", though it is all the cards of a zone
	whole       bool // its picks are only named, and are still a part of it
	zone        card.Zone
	moved       bool
	deed        deed
	doers       bool // several players did it, each to their own
	onlyCounted bool // a loop went over it, and left it where it was
	quiet       bool // only its deed recalls it
	implied     bool // no noun named it, so any that did comes first
	rivalled    bool // an event has another object, so only a subject or a possessive surely means this one
	lost        bool // it cannot be named any more

	// yieldsTo is what "that creature" means instead, after "a Warrior deals damage to a creature".
	yieldsTo *referent

	asCards ir.Selector // the cards that these permanents have become, or nil

	picks []*referent // what has been taken from among it, and so is not "the rest"
	parts []*referent // of a list
	depth int
	born  int // the sentence that first mentioned it
}

// mention is one naming of a referent.
type mention struct {
	*referent
	sentence, clause int
	weak             bool // it was named in passing, so "it" means it only for want of anything else
}

func (r *referent) isYou() bool   { return r.sel == ir.Selector(ir.You) }
func (r *referent) isSelf() bool  { return r.sel == ir.Selector(ir.This) }
func (r *referent) several() bool { return r.plural || r.each }

func (r *referent) isTarget() bool {
	_, is := r.sel.(ir.Target)
	return is
}

// introduce makes a referent that later words can refer to.
func (s *scope) introduce(r referent) *referent {
	r.depth, r.born = s.depth, s.sentence
	return s.mention(&r)
}

func (s *scope) mention(r *referent) *referent {
	s.mentions = append(s.mentions, mention{referent: r, sentence: s.sentence, clause: s.clause})
	return r
}

func (s *scope) you() *referent { return &referent{sel: ir.You, class: players} }

// self is the object that has the ability. Asking for it is no mention of it.
func (s *scope) self() *referent {
	for _, m := range s.mentions {
		if m.isSelf() && !m.quiet {
			return m.referent
		}
	}
	if s.granting {
		return &referent{sel: ir.This, class: permanents}
	}
	if s.face.isSpell() {
		return &referent{sel: ir.This, class: spells, types: s.face.card.Types, zone: card.Stack}
	}
	return &referent{sel: ir.This, class: permanents, types: s.face.card.Types}
}

// nobody stands in for a referent that was not found.
func (s *scope) nobody(why string) *referent {
	s.refuse(why)
	return &referent{sel: ir.Union{}, class: players | objects}
}

// recall finds the latest mention that passes a test, or nil.
func (s *scope) recall(fits func(mention) bool) *referent {
	for _, m := range slices.Backward(s.mentions) {
		if (!m.weak || s.desperate) && fits(m) {
			if m.quiet && s.testing {
				return m.referent // what was not done is just empty, so a test of it needs no branch
			}
			if m.sentence < s.sentence && !m.isYou() {
				s.leansOn = max(s.leansOn, m.sentence)
			}
			if m.born < s.sentence && !m.isSelf() {
				s.bornIn = max(s.bornIn, m.born)
			}
			return m.referent
		}
	}
	return nil
}

// name is the selector for a referent that words refer back to.
func (s *scope) name(r *referent) ir.Selector {
	switch {
	case r.several() && s.variables[r.loop] != 0:
		return s.variables[r.loop]
	case r.several() && r == s.affected && (r.each || r.class == players):
		return ir.Affected
	case r.each && !s.lumped:
		return s.nameOne(r)
	}
	return s.nameAll(r)
}

// nameOne names one at a time of a referent, by having the clause done for each.
func (s *scope) nameOne(r *referent) ir.Selector {
	if !r.several() {
		return s.nameAll(r)
	}
	s.require(r.loop != 0, "one of several, outside their clause")
	return s.want(r.loop)
}

// nameAll names the whole of a referent.
func (s *scope) nameAll(r *referent) ir.Selector {
	s.require(!r.lost, "it can no longer be named")
	switch {
	case s.variables[r.loop] != 0:
		return s.variables[r.loop]
	case r.of != nil && r.owner:
		return ir.OwnerOf{Of: s.name(r.of)}
	case r.of != nil && r.implied && r.of.sel == ir.Selector(ir.EventObject) && !r.of.plural && r.depth == s.depth:
		return ir.EventController // the player whom the event's words meant
	case r.of != nil:
		return ir.ControllerOf{Of: s.name(r.of)}
	case r.site != 0 && (!r.inPlace || r.depth < s.depth):
		return s.want(r.site)
	case r.depth < s.depth:
		return s.carry(r)
	}
	return r.sel
}

// carry names, in a delayed or reflexive ability, something that its maker named.
func (s *scope) carry(r *referent) ir.Selector {
	switch sel := r.sel.(type) { //nolint:gochecksumtype // the rest are carried by value
	case ir.Var:
		return sel
	case ir.Target:
		s.require(r.depth == s.depth-1, "a target from too far out")
		return ir.Earlier(sel)
	case ir.Role:
		if slices.Contains([]ir.Role{ir.This, ir.You, ir.EachPlayer, ir.EachOpponent, ir.Linked}, sel) {
			return sel
		}
	}
	s.require(r.depth == s.depth-1, "something from too far out")
	v := s.variable()
	s.carried = append(s.carried, ir.Let{As: v, Be: r.sel})
	return v
}

// done notes what an effect does to a referent, for "this way", "if you do" and "that many".
func (s *scope) done(did deed, to *referent, at site, e ir.Effect) ir.Effect {
	s.introduce(referent{
		site:     at,
		oneEach:  to.oneEach,
		zone:     to.zone,
		moved:    to.moved,
		class:    to.class,
		types:    to.types,
		subtypes: to.subtypes,
		plural:   to.several() || to.mass,
		deed:     did,
		doers:    s.actor != nil && s.actor.class == players && s.actor.several(),
		quiet:    true,
	})
	switch e := e.(type) { //nolint:gochecksumtype // the rest need no more
	case ir.Move:
		s.mentions[len(s.mentions)-1].sentTo = ir.In(e.To)
	case ir.Mill:
		s.mentions[len(s.mentions)-1].sentTo = ir.In(card.Graveyard)
	}
	echoes := did == "discarded" && s.face.says("discard that many cards")
	if (to.several() || to.mass) && to.class != players && !echoes {
		doer := s.actor
		s.thatMuch = s.nearby(func(s *scope) ir.Amount {
			if doer == nil || doer != s.actor || doer.class != players || !doer.several() {
				return ir.Count{Of: s.want(at)}
			}
			return ir.Count{Of: ir.Among{Of: s.want(at), Where: doneBy(did, s.name(doer))}}
		})
	}
	return s.bind(at, e)
}

// doneBy admits what a player did a deed to, of all that several players did it to, each to their own.
func doneBy(did deed, who ir.Selector) ir.Predicate {
	if did == "sacrificed" || did == "tapped" {
		return ir.Related{How: ir.ControlledBy, To: who}
	}
	return ir.Related{How: ir.OwnedBy, To: who}
}

// measured notes an effect whose amount later words may ask for.
func (s *scope) measured(did deed, n ir.Amount, e ir.Effect) ir.Effect {
	at := s.site()
	s.introduce(referent{site: at, deed: did, quiet: true})
	if _, constant := n.(ir.N); s.thatMuch == nil || !constant && !ir.Contains[ir.Figure](n) {
		s.thatMuch = s.nearby(func(s *scope) ir.Amount { return ir.Value(s.want(at)) })
	}
	return s.bind(at, e)
}

// recallDeed finds what the latest effect of a sort was done to, or nil.
func (s *scope) recallDeed(did deed) *referent {
	found := s.recall(func(m mention) bool { return m.deed == did })
	for _, m := range s.mentions {
		if m.deed == did && m.referent != found && m.born == found.born && !m.isSelf() {
			s.refuse("two effects did that")
		}
	}
	return found
}

// inPassing mentions a referent weakly.
func (s *scope) inPassing(r *referent) {
	s.mention(r)
	s.mentions[len(s.mentions)-1].weak = true
}

// nearby is an amount that only its own sentence, or a plain one just after it, can call "that many".
func (s *scope) nearby(n amount) amount {
	sentence := s.sentence
	return func(s *scope) ir.Amount {
		s.require(s.sentence == sentence || s.sentence == sentence+1 && !s.conditioned, "how many")
		return n(s)
	}
}
