package parse

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
)

// scope is what is known at one point of one reading of an ability.
//
// Later words can change what earlier ones must compile to: "it" needs the earlier effect under a Bind, and "it
// can't be regenerated" alters the destroying. They leave word of that in the hindsight, and the reading is run
// again from the start. So the order in which sites are made must not depend on the hindsight.
type scope struct {
	*hindsight
	face  *face
	why   string // why the reading fails, or empty
	doubt string // why it fails unless another run mends it

	// The ability.
	under       []string     // the lines that belong to this one: its modes, or the rows of its table
	granting    bool         // it is one that something grants, or a token's
	zones       ir.Zones     // where it works, if its words have said
	trigger     []ir.Pattern // what triggers it
	on          *ir.Pattern  // the event that it replaces, or nil
	resolutions bool         // it asks how often it has resolved
	addings     bool         // it asks whether it has added mana
	opening     bool         // it is used from an opening hand
	targets     []ir.TargetSpec

	// X.
	hasX       bool      // a cost defines it
	readX      bool      // the latest cost has used it
	removedX   bool      // it is how many counters the cost removed
	removedAll bool      // the cost removes all of some counters, so that Paid says how many
	x          *definedX // "where X is" defines it

	// What later words can refer to.
	mentions     []mention
	forks        []*fork
	sites        site
	offered      map[rider]int // by rider: the latest sentence that can take it
	thatMuch     amount        // what "that many" means, or nil
	lastTested   mention       // what the latest "if it's" was about
	retestedIn   int           // the latest sentence that asked so of what the one before it had
	ownerNamed   *referent     // the latest thing whose owner a destination has named
	counted      *referent     // the latest things that were counted
	created      blueprint     // the latest tokens
	recipient    ir.Selector   // of the latest damage
	selfHurt     *referent     // that recipient, if the card itself dealt it
	guessed      *referent     // what "it" was last taken for, until a noun names something
	lastDuration *ir.Duration
	notedNumber  ir.Var
	noted        []ir.Choice // what the ability has had chosen
	blow         blow        // the latest damage

	// Delayed and reflexive abilities.
	depth          int             // how many are open
	outerTargets   []ir.TargetSpec // those of the ability that sets up the innermost
	borrowsTargets bool            // the words' targets are that ability's
	carried        []ir.Effect     // what must be named before the innermost is set up

	// The sentence.
	sentence, clause int
	leansOn          int       // the latest earlier sentence in which something that this one names was mentioned
	bornIn           int       // and the latest in which such a thing was first mentioned
	shuffledIn       int       // the latest sentence that shuffled
	delayedIn        int       // and that set up a delayed trigger
	conditioned      bool      // it begins with an "if" of its own
	testing          bool      // these are the words of that "if"
	riderIf          condition // that "if", until a rider takes it
	replacing        bool      // it has "instead"

	// The verb.
	actor     *referent // its subject
	actorUsed bool
	before    []ir.Effect  // the choices that must come first
	loops     []*referent  // those for each of which it may have to be done
	per       amount       // a "for each" that it has yet to take in
	lasts     *ir.Duration // the duration that governs it, or nil
	lastsUsed bool

	// The noun.
	affected       *referent // what ir.Affected means here, or nil
	tally          *tally    // how many an event's words ask for
	lumped         bool      // "their" may stand for all of several players at once
	counting       bool      // several are being counted, so they must not be spread over several players
	needsPermanent bool      // "it" is a permanent if it can be
	desperate      bool      // weak mentions count
}

// site numbers the places in a reading that may turn out to need a variable. Zero is none.
type site int

// hindsight is what one run of a reading leaves for the next.
type hindsight struct {
	variables map[site]ir.Var
	riders    map[riderAt]cargo
	values    map[site]ir.Amount
	branches  map[site][2]ir.Effect
	again     bool
	ridden    bool // a rider is new, so what failed after it may not fail again
}

// maxRuns bounds the runs of one reading. Few need more than three.
const maxRuns = 8

// interpret runs a reading until it has nothing more to learn from itself. It says why if it fails.
func interpret[R any](first scope, mean func(*scope) R) (result R, why string) {
	first.hindsight = &hindsight{}
	for range maxRuns {
		s := first
		s.again, s.ridden = false, false
		result = mean(&s)
		if s.why != "" && !s.ridden || !s.again {
			return result, cmp.Or(s.why, s.doubt)
		}
	}
	return result, "it does not settle"
}

// refuse fails the reading. The run goes on, and what it makes is thrown away.
func (s *scope) refuse(why string) {
	if s.why == "" {
		s.why = why
	}
}

// require fails the reading unless something holds.
func (s *scope) require(holds bool, why string) {
	if !holds {
		s.refuse(why)
	}
}

func (s *scope) site() site {
	s.sites++
	return s.sites
}

// want is a site's variable, which the site will fill from the next run on.
func (s *scope) want(at site) ir.Var {
	if s.variables[at] == 0 {
		if s.variables == nil {
			s.variables = map[site]ir.Var{}
		}
		s.require(len(s.variables)+1 < int(keyword.FirstVar), "too many variables")
		s.variables[at], s.again = ir.Var(len(s.variables)+1), true
	}
	return s.variables[at]
}

// variable is a new variable, for the caller to fill.
func (s *scope) variable() ir.Var {
	again := s.again
	v := s.want(s.site())
	s.again = again
	return v
}

// bind puts an effect under a Bind if anything wants its site.
func (s *scope) bind(at site, e ir.Effect) ir.Effect {
	if v := s.variables[at]; v != 0 {
		return ir.Bind{As: v, Do: e}
	}
	return e
}

// step runs a part of a sentence, with the choices that must come before it and the loops that must go round it.
func (s *scope) step(run effect) ir.Effect {
	before, loops := s.before, s.loops
	s.before, s.loops = nil, nil
	e := run(s)
	e = ir.Sequence(append(s.before, e)...)
	for _, r := range slices.Backward(s.loops) {
		if v := s.variables[r.loop]; v != 0 {
			e = inTurn(ir.ForEach{Of: r.sel, As: v, Do: e})
		}
		r.loop = 0
	}
	s.before, s.loops = before, loops
	return e
}

// as runs something with a subject.
func as[R any](s *scope, actor *referent, run func(*scope) R) R {
	outer, used := s.actor, s.actorUsed
	s.actor, s.actorUsed = actor, false
	result := run(s)
	s.require(s.actorUsed || actor.isYou(), "only you can do that")
	s.actor, s.actorUsed = outer, used
	return result
}

// about runs something in which ir.Affected stands for each of a referent in turn.
func about[T ~func(*scope) R, R any](s *scope, r *referent, run T) R {
	outer := s.affected
	s.affected = r
	result := run(s)
	s.affected = outer
	return result
}

// subject is the verb's subject.
func (s *scope) subject() *referent {
	s.actorUsed = true
	if s.actor == nil {
		return s.you()
	}
	return s.actor
}

// chooser is the verb's subject, or you if that is no player.
func (s *scope) chooser() *referent {
	if s.actor != nil && s.actor.class == players {
		return s.subject()
	}
	return s.you()
}

// who names the verb's subject: all of it, if it is "each opponent".
func (s *scope) who() ir.Selector { return s.nameAll(s.subject()) }

// one names the verb's subject as one player or object, so that the clause is done for each in turn.
func (s *scope) one() ir.Selector {
	r := s.subject()
	s.require(!r.plural || r.loop != 0, "several cannot do that")
	return s.nameOne(r)
}

// scaled works out the number that a verb has for each of a referent, times any "for each" that follows.
func (s *scope) scaled(r *referent, n amount) ir.Amount {
	per := s.per
	s.per = nil
	return about(s, r, func(s *scope) ir.Amount { return times(n(s), runIf(s, per)) })
}

// worksFrom notes that the ability's words have its source in a zone (113.6m).
func (s *scope) worksFrom(zone card.Zone) {
	if this := s.self(); !this.moved && !ir.Includes(s.trigger, ir.Host) && zone != card.Battlefield {
		s.zones |= ir.In(zone)
	}
}
