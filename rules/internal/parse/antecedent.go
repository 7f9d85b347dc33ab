package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// This file finds what "it", "that creature" and "the rest" refer to. pronoun.go has their words.

// it finds the one object that was last spoken of.
func (s *scope) it(use usage) *referent {
	fits := func(m mention) bool {
		switch {
		case m.quiet, m.plural && !m.each, m.class&objects == 0, m.each && m.loop == 0 && m.referent != s.affected:
			return false
		case use == argument:
			return m.referent != s.actor && !s.inClause(m.referent)
		case use == measuring:
			return m.class != spells || !m.isSelf()
		case use == foreign:
			return !m.isSelf()
		}
		return true
	}
	if use == measuring && s.actor != nil && s.actor.class&permanents != 0 && (!s.actor.plural || s.actor.each) {
		return s.actor
	}
	if s.needsPermanent && use != measuring && use != foreign {
		// "Sacrifice a land. If you do, it gets +1/+1" does not mean the land.
		named := fits
		present := func(m mention) bool {
			return named(m) && m.class&permanents != 0 && (m.isSelf() || m.zone == card.Battlefield)
		}
		if slices.ContainsFunc(s.mentions, present) {
			fits = present
		}
	}
	r := s.recall(func(m mention) bool { return fits(m) || s.isTheirOwn(m) })
	s.desperate = true
	latest := s.recall(func(m mention) bool { return fits(m) || s.isTheirOwn(m) })
	s.desperate = false
	switch {
	case r == nil:
		r = latest
	case latest != r && latest.implied && s.face.says("a card and reveal it"):
		r = latest
	case latest != r && !latest.implied && !latest.isTarget() &&
		s.mentions[len(s.mentions)-1].referent == latest && s.mentions[len(s.mentions)-1].clause != s.clause:
		return s.nobody(`two things that "it" could mean`)
	}
	switch {
	case r != nil && r.oneEach && r.plural && !r.each:
		s.one() // "each player finds a card and reveals it" is done for each in turn
	case r == nil && use == foreign:
		return s.it(possessive)
	case r == nil:
		return s.nobody(`nothing for "it" to mean`)
	case r.rivalled && use == argument, s.hasTwin(r, fits):
		return s.nobody(`two things that "it" could mean`)
	}
	s.guessed = r
	return r
}

// isTheirOwn reports whether a mention is of the one thing that each of the subject has just chosen.
func (s *scope) isTheirOwn(m mention) bool {
	return m.oneEach && !m.quiet && m.sentence == s.sentence && m.class&objects != 0 &&
		s.actor != nil && s.actor.class == players && s.actor.several()
}

func (s *scope) inClause(r *referent) bool {
	return slices.ContainsFunc(s.mentions, func(m mention) bool {
		return m.referent == r && m.clause == s.clause && !m.weak
	})
}

// hasTwin reports whether the clause that last mentioned a referent also mentioned a target that fits as well.
func (s *scope) hasTwin(r *referent, fits func(mention) bool) bool {
	clause := 0
	for _, m := range s.mentions {
		if m.referent == r && !m.weak {
			clause = m.clause
		}
	}
	return r.isTarget() && clause != s.clause && slices.ContainsFunc(s.mentions, func(m mention) bool {
		return m.clause == clause && m.referent != r && m.isTarget() && fits(m)
	})
}

// they finds several objects.
func (s *scope) they() *referent {
	r := s.recall(func(m mention) bool { return !m.quiet && m.several() && m.class&objects != 0 })
	if r == nil {
		return s.implied(&kind{class: objects}, plural)
	}
	return s.together(r)
}

// thosePlayers finds one or more players other than you. A player whom no noun has named yields to several objects.
func (s *scope) thosePlayers() *referent {
	r := s.recall(func(m mention) bool { return !m.quiet && !m.isYou() && !m.implied && m.class == players })
	if r != nil {
		return s.together(r)
	}
	s.require(!slices.ContainsFunc(s.mentions, func(m mention) bool { return !m.quiet && m.plural && m.class&objects != 0 }),
		`"they" are no players`)
	return s.that(&kind{class: players}, singular)
}

// together speaks of all at once of what an earlier clause spoke of one by one.
func (s *scope) together(r *referent) *referent {
	if !r.each || r == s.affected || r.loop != 0 && r.class == players {
		return r
	}
	all := *r
	all.each, all.plural, all.loop = false, true, 0
	return &all
}

// thatPlayer is they, where only a player will do.
func (s *scope) thatPlayer() *referent { return s.that(&kind{class: players}, singular|plural) }

func (s *scope) thoseObjects() *referent { return s.that(&kind{class: objects}, plural) }

// that finds the latest thing of a kind, other than the card itself and you.
func (s *scope) that(k *kind, n number) *referent {
	s.guessed = nil
	fits := func(m mention) bool {
		agrees := n&plural != 0 && (m.several() || m.mass) || n&singular != 0 && (!m.plural || m.each)
		return !m.quiet && !m.isSelf() && !m.isYou() && agrees && k.admits(m.referent)
	}
	if s.actor != nil && s.actor.each && s.actor.class == permanents && n == singular {
		// In "each Wolf deals damage to that creature", that is none of the Wolves.
		agrees := fits
		if single := func(m mention) bool { return agrees(m) && !m.several() }; slices.ContainsFunc(s.mentions, single) {
			fits = single
		}
	}
	named := func(m mention) bool { return !m.implied && (k.players == nil || m.of == nil) } // "its controller" is no "opponent"
	r := s.recall(func(m mention) bool { return fits(m) && named(m) && (m.deed != "created" || k.token) })
	if latest := s.recall(fits); r == nil {
		r = latest
	} else if latest != r && latest.class == players && latest.born > r.born {
		s.refuse("two players that it could mean")
	}
	if r == nil {
		return s.implied(k, n)
	}
	s.require(!r.isTarget() || !k.qualified || k.class == cards, "a target that may not fit the adjective")
	if k.types == card.Creatures && k.class&players == 0 && r.isTarget() && r.class&players != 0 {
		rival := func(m mention) bool { return fits(m) && m.referent != r }
		s.require(r.born < s.sentence && !slices.ContainsFunc(s.mentions, rival), `"that creature", of a target that may be none`)
		creature := ir.Among{Of: s.name(r), Where: ir.HasType(card.Creatures)}
		return &referent{sel: creature, class: permanents, types: card.Creatures, zone: card.Battlefield, depth: s.depth}
	}
	if r.yieldsTo != nil && len(k.subtypes) == 0 && k.admits(r.yieldsTo) {
		r = r.yieldsTo
	}
	if n == plural {
		return s.together(r)
	}
	return r
}

// admits reports whether a noun can be used of a referent.
func (k *kind) admits(r *referent) bool {
	c := r.class
	if r.moved && r.zone != card.Battlefield && c&objects != 0 {
		c |= cards
	}
	if c == spells && r.types&card.Permanents != 0 && k.types != 0 {
		c |= permanents
	}
	switch {
	case k.token:
		return r.token
	case k.class == players:
		return c == players
	case c&players != 0 && k.types != 0 && k.types&(card.Creatures|card.Planeswalkers) == 0:
		return false // "any target" is no land
	case k.class&players != 0:
		return c&players != 0 && r.of == nil
	}
	return c&k.class != 0 && (k.types == 0 || r.types == 0 || k.types&r.types != 0)
}

// thisWay finds what an earlier effect was done to.
func (s *scope) thisWay(did deed) *referent {
	if zone, is := map[deed]card.Zone{"buried": card.Graveyard, "fielded": card.Battlefield}[did]; is {
		return s.sentTo(zone)
	}
	r := s.recallDeed(did)
	if r == nil {
		return s.nobody("nothing was done that way")
	}
	return r
}

// theDone reads "the sacrificed creature".
func (s *scope) theDone(did deed, k *kind) *referent {
	r := s.recallDeed(did)
	switch {
	case r != nil:
		s.require(k.class != cards || k.is(singular) || k.types&^r.types == 0, "only some of what that was done to")
		named := *r
		named.quiet, named.deed, named.plural = false, "", !k.is(singular)
		named.moved = did != "chosen" && did != "tapped"
		return &named
	case did == "exiled":
		linked := s.linked()
		linked.plural = !k.is(singular)
		return linked
	case did == "chosen" && k.class == permanents && k.is(singular):
		return s.chosenObject()
	}
	return s.nobody("nothing was " + string(did))
}

// theRest finds what is left of some cards once others have been taken from among them.
func (s *scope) theRest() *referent {
	if pile := s.recallDeed("left"); pile != nil {
		return pile
	}
	pool := s.recall(func(m mention) bool { return len(m.picks) > 0 })
	if pool == nil {
		return s.unchosen()
	}
	return &referent{sel: s.rest(pool), class: pool.class, zone: pool.zone, plural: true, depth: s.depth}
}

// theOther is the rest of two things.
func (s *scope) theOther() *referent {
	other := *s.theRest()
	other.plural = other.deed == "left"
	return &other
}

// unchosen is the rest of what the latest choice was made from.
func (s *scope) unchosen() *referent {
	r := s.recall(func(m mention) bool { return m.deed == "chosen" })
	if r == nil {
		return s.nobody("the rest of what")
	}
	choice, _ := r.sel.(ir.Chosen)
	all, plain := choice.From.(ir.All)
	if !plain {
		return s.nobody("the rest of what")
	}
	if tests, several := all.Where.(ir.And); several {
		tests = slices.Clone(tests)
		if i := slices.IndexFunc(tests, func(p ir.Predicate) bool { return same(p, theirOwn) }); i >= 0 {
			tests[i] = ir.Related{How: ir.ControlledBy, To: choice.By}
		}
		all.Where = tests
	}
	s.require(!ir.Includes(all, ir.Affected), "the rest of what")
	all.Where = ir.Both(all.Where, not(ir.Related{How: ir.Is, To: s.nameAll(r)}))
	return &referent{sel: all, class: r.class, zone: r.zone, plural: true, depth: s.depth}
}

// implied finds what no noun has named: the owner of a card just sent to "its owner's hand", or what was just counted.
func (s *scope) implied(k *kind, n number) *referent {
	if k.class == players && s.ownerNamed != nil {
		return &referent{of: s.ownerNamed, owner: true, class: players}
	}
	if n == plural && s.counted != nil && k.admits(s.counted) {
		return s.counted
	}
	return s.nobody(`nothing for "that" to mean`)
}

// zoneShown finds the hand that was last revealed or looked at.
func (s *scope) zoneShown() *referent {
	if r := s.recall(func(m mention) bool { return m.mass }); r != nil {
		return r
	}
	return s.nobody("from what")
}

// sentTo finds what an earlier effect put into a zone, and so not what a replacement sent elsewhere.
func (s *scope) sentTo(zone card.Zone) *referent {
	if r := s.recall(func(m mention) bool { return m.deed != "" && m.quiet && m.sentTo == ir.In(zone) }); r != nil {
		there := *r
		there.site, there.depth, there.zone = 0, s.depth, zone
		there.sel = ir.Among{Of: s.nameAll(r), Where: ir.InZone(ir.In(zone))}
		if zone == card.Graveyard && r.class&permanents != 0 {
			was := ir.Among{Of: s.nameAll(r), Where: ir.Related{How: ir.Became, To: ir.Candidate}}
			there.asCards = ir.Every(zone, ir.Such{That: ir.Exists{Of: was}})
		}
		return &there
	}
	return s.nobody("nothing was put there")
}

// asPermanent has "it" mean something on the battlefield, if it can.
func asPermanent(p group) group {
	if refer := p.refer; p.loose != nil {
		p.refer = func(s *scope) *referent {
			s.needsPermanent = true
			defer func() { s.needsPermanent = false }()
			return refer(s)
		}
	}
	return p
}

// eachOfThem is whose "their power" is: each of the verb's subjects has its own.
func (s *scope) eachOfThem() *referent {
	r := s.actor
	if r == nil || !r.several() || r.class != permanents {
		return s.nobody("whose number")
	}
	r.each = true
	return r
}

// tested is the "it" of "if it's...". Sentences in a row that begin so are about the same thing.
func (s *scope) tested() *referent {
	if !s.testing {
		return s.it(possessive)
	}
	leansOn, bornIn := s.leansOn, s.bornIn
	r := s.it(possessive)
	last := s.lastTested
	if last.referent != nil && last.sentence == s.sentence-1 && (r.isSelf() || r.token || r.born < last.sentence) {
		if r.token {
			s.leansOn, s.bornIn = leansOn, bornIn
		}
		r = last.referent
	}
	if r == last.referent && last.sentence == s.sentence-1 {
		s.retestedIn = s.sentence
	}
	s.lastTested = mention{referent: r, sentence: s.sentence}
	return r
}
