package parse

import "github.com/kitchentable-game/kitchentable/rules/internal/ir"

// This file has riders. A verb offers to take one, a later sentence gives it, and the verb finds it on the next run.

// rider is a sentence that alters an earlier one.
type rider uint8

const (
	noRegeneration rider = iota
	keepsTypes
	newTargets
	manaForSpells
	manaForAbilities
	manaUncounterable
	manaKept
	pierces
	arrives
	castThenExiled
	spendsAnyMana
	spendsAnyType
	manaGives
	spillsOver
	counteredTo
	roundsUp
	roundsDown
	targetsEach // not a sentence: "for each opponent" turns out to have a target
	tokenAbilities
)

// cargo is what a rider carries.
type cargo struct {
	test    predicate
	granted abilities
	how     arrival
	to      destination
	only    condition
	keyword ir.Tag
	until   ir.Until
}

type riderAt struct {
	rider    rider
	sentence int
}

// offer says that this sentence can take a rider, and reports whether a later one gives it.
func (s *scope) offer(r rider) (with cargo, given bool) {
	with, given = s.offerIf(r)
	s.require(with.only == nil, "a condition on a rider")
	return with, given
}

// offerIf is offer for a verb that can heed a rider's condition.
func (s *scope) offerIf(r rider) (with cargo, given bool) {
	if s.offered == nil {
		s.offered = map[rider]int{}
	}
	if last, offered := s.offered[r]; r != newTargets || !s.replacing || !offered || last != s.sentence-1 {
		s.offered[r] = s.sentence // but new targets are for the copies made instead and for the usual one alike
	}
	with, given = s.riders[riderAt{r, s.offered[r]}]
	return with, given
}

// rides is offer for a rider that carries nothing.
func (s *scope) rides(r rider) bool {
	_, given := s.offer(r)
	return given
}

// ride gives a rider to the latest sentence that can take it.
func (s *scope) ride(r rider, with cargo) ir.Effect {
	sentence, offered := s.offered[r]
	if sentence != s.sentence { // or else the sentence's own "if" covers both
		with.only, s.riderIf = s.riderIf, nil
	}
	s.require(offered, "nothing for the sentence to alter")
	if _, given := s.riders[riderAt{r, sentence}]; !given {
		if s.riders == nil {
			s.riders = map[riderAt]cargo{}
		}
		s.riders[riderAt{r, sentence}], s.again, s.ridden = with, true, s.why == ""
	}
	return nil
}

// aside runs a rider's condition where its verb is, and leaves no trace of it.
func (s *scope) aside(c condition) ir.Condition {
	mentions, sites := len(s.mentions), s.sites
	holds := runIf(s, c)
	s.require(s.sites == sites && !ir.Contains[ir.Var](holds), "a condition on what is not yet chosen")
	s.mentions = s.mentions[:mentions]
	return holds
}

// riderHolds is when a rider applies to the sentence, or nil if it has none.
func (s *scope) riderHolds(r rider) ir.Condition {
	with, given := s.offerIf(r)
	if holds := s.aside(with.only); holds != nil || !given {
		return holds
	}
	return ir.Exists{Of: ir.You}
}
