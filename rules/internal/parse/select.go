package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// A group is read in one of three ways. An effect picks it: it is targeted, chosen or taken whole. An amount or a
// condition takes all that it describes. An event or a rule tests things against it.

// pick reads a group as something that an effect acts on, and names it for that effect.
func (s *scope) pick(p group) (*referent, ir.Selector) {
	r, sel, fresh := s.resolve(p)
	if fresh && r.site != 0 && s.variables[r.site] != 0 {
		s.before = append(s.before, ir.Let{As: s.variables[r.site], Be: sel})
		sel = s.variables[r.site]
	}
	if v := s.variables[r.loop]; v != 0 && fresh {
		s.require(s.variables[r.site] == 0, "several, named both singly and together")
		sel = v
	}
	return r, sel
}

// object is pick for a verb that needs only the selector.
func (s *scope) object(p group) ir.Selector {
	_, sel := s.pick(p)
	return sel
}

// settled is pick for a place where a choice cannot stand, so that it is made beforehand.
func (s *scope) settled(p group) (*referent, ir.Selector) {
	r, sel := s.pick(p)
	if _, chosen := sel.(ir.Chosen); chosen {
		sel = s.want(r.site)
	}
	return r, sel
}

// thing is object for a verb that cannot act on players.
func (s *scope) thing(p group, of class) ir.Selector {
	if of == permanents {
		p = asPermanent(p)
	}
	r, sel := s.pick(p)
	s.require(r.class&of != 0 && (r.class&players == 0 || of&players != 0), "the verb cannot act on that")
	return sel
}

// act has an effect do a deed to a group. Later words mean what it was in fact done to, if that was open.
func (s *scope) act(did deed, p group, do func(*referent, ir.Selector) ir.Effect) ir.Effect {
	s.actorUsed = true
	r, sel, fresh := s.resolve(p)
	s.require(r.class&objects != 0 && r.class&players == 0, "the verb cannot act on that")
	at := r.site
	if !fresh || at == 0 {
		at = s.site()
	}
	if v := s.variables[r.loop]; v != 0 && fresh {
		sel = v
	}
	return s.done(did, r, at, do(r, sel))
}

// resolve finds or makes a group's referent. A fresh one with a site is not yet in its variable.
func (s *scope) resolve(p group) (r *referent, sel ir.Selector, fresh bool) {
	switch p.how {
	case definite:
		known := s.sites
		r = p.refer(s)
		if r.site > known && r.sel != nil {
			return s.mention(r), r.sel, true
		}
		return s.mention(r), s.name(r), false
	case targeted:
		if r = s.target(p); r.depth < s.depth {
			return r, s.nameAll(r), false
		}
	case some:
		r = s.choice(p)
	case every:
		sel, pool := s.whole(p.kind)
		if r = s.ofKind(p, sel); r.class != players {
			r.site = s.site()
		}
		r.takenFrom(pool)
		if _, part := sel.(ir.Among); pool != nil && pool.quiet && !part { // all of them leaves no rest to speak of
			pool.picks = pool.picks[:len(pool.picks)-1]
		}
	case joined:
		r = s.union(p)
	case alternatives:
		if merged, ok := mergedChoice(p); ok {
			return s.resolve(merged)
		}
		r = s.oneOf(p)
	}
	if _, chosen := r.sel.(ir.Chosen); r.several() && !chosen {
		r.loop = s.site()
		s.loops = append(s.loops, r)
	}
	return r, r.sel, true
}

// mergedChoice reads "a Forest card or a Gate card" as one choice.
func mergedChoice(p group) (group, bool) {
	if !p.indefinite() {
		return p, false
	}
	merged := p.parts[0]
	for _, part := range p.parts[1:] {
		a, b := *merged.kind, *part.kind
		where, among := b.place, b.among
		if a.place != nil && (where == nil || a.place.zones != where.zones) || (a.among == nil) != (among == nil) {
			return p, false
		}
		a.place, a.among, b.place, b.among = nil, nil, nil, nil
		merged.kind = eitherKind(&a, &b)
		if merged.kind == nil {
			return p, false
		}
		merged.kind.place, merged.kind.among = where, among
	}
	return merged, true
}

// ofKind introduces a group that has a kind.
func (s *scope) ofKind(p group, sel ir.Selector) *referent {
	k := p.kind
	r := s.introduce(referent{
		sel: sel, class: k.class, types: k.types, subtypes: k.subtypes, token: k.token,
		plural: p.number == plural, each: p.each, zone: k.zone(),
	})
	if k.someones {
		s.introduce(referent{of: r, class: players, owner: k.class == cards, implied: true})
	}
	return r
}

func (k *kind) zone() card.Zone {
	switch {
	case k.place != nil:
		return k.place.zone()
	case k.class&cards != 0:
		return card.Gone
	case k.class&(spells|anyAbility) != 0:
		return card.Stack
	}
	return card.Battlefield
}

func (s *scope) union(p group) *referent {
	whole := referent{plural: true}
	var all ir.Union
	if first, last := p.parts[0], p.parts[len(p.parts)-1]; first.how == some && last.how == some {
		s.require(last.kind.among == nil || first.kind.among != nil, "how much of a list is from among them")
	}
	for _, part := range p.parts {
		r, sel := s.settled(s.apartFrom(part, all))
		all, whole.class, whole.zone = append(all, sel), whole.class|r.class, r.zone
		whole.parts = append(whole.parts, r)
	}
	whole.sel = all
	return s.introduce(whole)
}

func (s *scope) target(p group) *referent {
	if s.borrowsTargets {
		return s.outerTarget(p)
	}
	k, index := p.kind, len(s.targets)
	spec := ir.TargetSpec{Zone: k.zone(), Min: runIf(s, p.extent.min), Max: runIf(s, p.extent.max), Apart: p.apart}
	spec.Random, spec.OrBuried, spec.Unlike = p.random, p.orBuried, p.unlike
	s.require(p.unlike == ir.Is || isExactly(spec.Min, 0), "targets that may be too alike to choose")
	if k.other && slices.ContainsFunc(s.targets, k.overlaps) {
		plain := *k
		plain.other, spec.Apart = false, card.FromOtherTargets
		k = &plain
	}
	s.targets = append(s.targets, ir.TargetSpec{})
	if k.class&objects != 0 {
		spec.Objects = orAnything(ir.Both(s.objectTest(k), s.owned(k.place)))
	}
	if k.class&players != 0 {
		spec.Players = orAnything(s.playerTest(k))
	}
	if k.among != nil {
		pool := k.among(s)
		spec.Zone, spec.Objects = pool.zone, ir.Both(spec.Objects, ir.Related{How: ir.Is, To: s.name(pool)})
		s.require(pool.sel == ir.Selector(ir.Linked), "a target among what is not yet known")
	}
	if k.class&anyAbility != 0 {
		spec.Stacked = ir.Stacked(k.class / spells)
	}
	spec.SameSide = k.place != nil &&
		(k.place.single || p.number == plural && k.place.whose != nil && k.place.whose.how == some)
	s.require(spec.Zone != card.Gone && !spec.Zone.Hidden(), "a target in no public zone")
	spec.OrSpell = k.class == permanents|spells
	if spec.OrSpell {
		spec.Zone = card.Battlefield
	}
	s.require(k.class&permanents == 0 || k.class&(cards|spells|anyAbility) == 0 || spec.OrSpell, "targets in two zones")
	spec = sided(spec)
	s.require(k.place == nil || k.class == cards, "those are not there")
	s.require(index < maxTargets, "too many targets")
	s.require(len(s.targets) == index+1, "a target that depends on a later one")
	s.targets[index] = spec
	return s.ofKind(p, ir.Target(index))
}

// outerTarget is a target that the words of a shield or a delayed trigger give to the ability that sets it up.
func (s *scope) outerTarget(p group) *referent {
	s.targets, s.outerTargets, s.borrowsTargets = s.outerTargets, s.targets, false
	s.depth--
	r := s.target(p)
	s.depth++
	s.targets, s.outerTargets, s.borrowsTargets = s.outerTargets, s.targets, true
	return r
}

const maxTargets = 8

// overlaps reports whether something of the kind could be a target of a spec.
func (k *kind) overlaps(spec ir.TargetSpec) bool {
	return k.class&players != 0 && spec.Players != nil ||
		k.class&objects != 0 && spec.Objects != nil && spec.Zone == k.zone()
}

// choice has the verb's subject choose, or you if that is no player.
func (s *scope) choice(p group) *referent {
	chooser := s.chooser()
	s.require(p.kind == nil || p.kind.place == nil || !p.kind.place.each, "a choice in each graveyard")
	chosen := ir.Chosen{By: s.nameAll(chooser), Random: p.random, Alike: p.alike, Unlike: p.unlike, HostFor: p.hostFor}
	var pool *referent
	about(s, chooser, func(s *scope) ir.Selector {
		chosen.Min, chosen.Max = runIf(s, p.extent.min), runIf(s, p.extent.max)
		if s.per != nil && p.indefinite() {
			chosen.Min = s.scaled(chooser, constant(1))
			chosen.Max, p.number = chosen.Min, plural
		}
		s.require(!p.random || same(chosen.Min, chosen.Max), "how many at random")
		chosen.From, pool = s.describe(p.kind)
		return nil
	})
	if p.isMatched() {
		chosen = s.matched(chosen, p.kind)
	}
	r := s.ofKind(p, chosen)
	r.site, r.oneEach, r.plural = s.site(), !r.plural && chooser.several(), r.plural || chooser.several()
	r.takenFrom(pool)
	return r
}

// matched keeps a choice of things that must be alike, or unlike, from being one that cannot be completed.
func (s *scope) matched(c ir.Chosen, k *kind) ir.Chosen {
	mayFail := isExactly(c.Min, 0) || k.zone() == card.Library
	s.require(mayFail || s.sentence == 0, "a choice that may be impossible")
	s.require(c.Alike == ir.Is || isExactly(c.Max, 2), "more than two that are alike")
	if c.Alike != ir.Is && !mayFail {
		other := ir.And{ir.Related{How: c.Alike, To: ir.Candidate}, not(isCandidate)}
		c.From = ir.Among{Of: c.From, Where: ir.Such{That: ir.Exists{Of: ir.Among{Of: c.From, Where: other}}}}
	}
	return c
}

func (r *referent) takenFrom(pool *referent) {
	if pool != nil {
		spared := class(0)
		if r.class == permanents && pool.class&permanents != 0 {
			spared = players // "each creature dealt damage this way", though a player may have been
		}
		pool.picks, r.zone, r.class, r.moved = append(pool.picks, r), pool.zone, pool.class&^spared, pool.moved
	}
}

// whole is describe for all of a kind at once, where "each player's" can be all the players'.
func (s *scope) whole(k *kind) (sel ir.Selector, pool *referent) {
	lumped := s.lumped
	s.lumped = lumped || s.affected == nil && s.actor != nil && s.actor.class == players
	sel, pool = s.describe(k)
	s.lumped = lumped
	return sel, pool
}

// describe names everything of a kind, and says what that is among, if anything.
func (s *scope) describe(k *kind) (sel ir.Selector, pool *referent) {
	var parts ir.Union
	switch {
	case k.among != nil:
		pool = k.among(s)
		from := s.nameAll(pool)
		if k.class == cards && pool.asCards != nil {
			from = pool.asCards
		}
		if len(pool.picks) > 0 && !pool.whole {
			from = s.rest(pool)
		}
		test := s.objectTest(k)
		convoked := from == ir.Selector(ir.Convokers) && same[ir.Predicate](test, ir.HasType(card.Creatures))
		if test == nil || convoked { // whatever they are now (702.51c)
			return from, pool
		}
		return ir.Among{Of: from, Where: test}, pool
	case k.class&objects != 0:
		all := ir.All{Where: ir.Both(s.objectTest(k), s.owned(k.place))}
		switch {
		case k.place != nil:
			all.Zones = k.place.zones
			s.require(!k.place.single && k.class == cards, "those are not there")
			s.require(!s.counting || k.place.whose == nil || k.place.whose.how != some,
				"in whose zone they are counted")
		case k.class&objects == spells:
			all.Zones = ir.In(card.Stack)
		default:
			s.require(k.class&objects == permanents, "no zone is given")
		}
		parts = append(parts, all)
	}
	if k.class&players != 0 {
		switch test := s.playerTest(k); {
		case test == nil:
			parts = append(parts, ir.EachPlayer)
		case same(test, ir.AnOpponent):
			parts = append(parts, ir.EachOpponent)
		default:
			parts = append(parts, ir.Among{Of: ir.EachPlayer, Where: test})
		}
	}
	if len(parts) == 1 {
		return parts[0], nil
	}
	return parts, nil
}

// rest names what has not been taken from among a referent.
func (s *scope) rest(pool *referent) ir.Selector {
	var left []ir.Predicate
	for _, pick := range pool.picks {
		if !pick.onlyCounted {
			left = append(left, not(ir.Related{How: ir.Is, To: s.nameAll(pick)}))
		}
	}
	return ir.Among{Of: s.nameAll(pool), Where: ir.Both(left...)}
}

// all names everything that a group takes in, without choosing.
func (s *scope) all(p group) ir.Selector {
	switch p.how { //nolint:exhaustive // the rest are refused
	case definite:
		return s.peek(p)
	case targeted:
		return s.nameAll(s.target(p))
	case every:
		sel, _ := s.whole(p.kind)
		return sel
	case joined:
		var parts ir.Union
		for _, part := range p.parts {
			parts = append(parts, s.all(part))
		}
		return parts
	}
	s.refuse("some, where all are needed")
	return ir.Union{}
}

// peek names a definite group in passing, so that it does not become what "it" means.
func (s *scope) peek(p group) ir.Selector {
	known, mentions := s.sites, len(s.mentions)
	r := p.refer(s)
	if r.site > known && r.sel != nil {
		s.mentions = s.mentions[:mentions]
		return r.sel
	}
	if r.class == players && !r.isYou() {
		s.mention(r)
	} else if r.isSelf() || r.sel == ir.Selector(ir.Host) {
		s.inPassing(r)
	}
	return s.name(r)
}

// anyOf names the things of which a group means any one: "an opponent" in "a creature an opponent controls".
func (s *scope) anyOf(p group) ir.Selector {
	switch {
	case p.how == alternatives:
		var parts ir.Union
		for _, part := range p.parts {
			parts = append(parts, s.anyOf(part))
		}
		return parts
	case p.indefinite() || p.extent.orMore && same(p.extent.min(s), ir.Amount(ir.N(1))):
		sel, _ := s.describe(p.kind)
		return sel
	}
	return s.all(p)
}

// test admits what a group describes, whatever zone it is in.
func (s *scope) test(p group) ir.Predicate {
	switch p.how { //nolint:exhaustive // the rest are tested by their kind
	case definite, targeted:
		return ir.Related{How: ir.Is, To: s.all(p)}
	case joined, alternatives:
		var tests []ir.Predicate
		for _, part := range p.parts {
			tests = append(tests, s.test(part))
		}
		return either(tests...)
	case some:
		if !p.indefinite() {
			s.countEvents(p.extent)
		}
	}
	k := p.kind
	s.require((k.place == nil || k.class == spells) && !p.random && !p.isMatched(), "a zone, where any will do")
	var tests []ir.Predicate
	if k.class&objects != 0 {
		test := ir.Both(s.objectTest(k), s.castFrom(k.place))
		if k.among != nil {
			test = ir.Both(test, ir.Related{How: ir.Is, To: s.name(k.among(s))})
		}
		tests = append(tests, test)
	}
	if k.class&players != 0 {
		test := s.playerTest(k)
		if test == nil || k.other {
			test = ir.Both(ir.IsPlayer, test)
		}
		tests = append(tests, test)
	}
	return either(tests...)
}

// apartFrom keeps a choice from taking what earlier choices in its list have.
func (s *scope) apartFrom(p group, taken ir.Union) group {
	if p.how != some || len(taken) == 0 {
		return p
	}
	s.require(p.kind.among == nil || s.actor == nil || !s.actor.several(), "among which, for each of several")
	other := not(ir.Related{How: ir.Is, To: slices.Clone(taken)})
	return p.passing(always(other))
}

// castFrom admits the spells that are cast from a place, or with none all.
func (s *scope) castFrom(p *place) ir.Predicate {
	if p == nil {
		return nil
	}
	tags := map[card.Zone]ir.Tag{
		card.Hand:      ir.CastFromHand,
		card.Graveyard: ir.CastFromGraveyard,
		card.Exiled:    ir.CastFromExile,
	}
	tag, known := tags[p.zone()]
	s.require(known && s.tally != nil, "spells from where")
	return ir.Both(ir.Tagged(tag), s.owned(p))
}

// oneOf has one thing chosen from alternatives of different sorts: "that player or a planeswalker they control".
func (s *scope) oneOf(p group) *referent {
	chooser := s.chooser()
	for _, part := range p.parts {
		s.require(part.number == singular && (part.isDefinite() || part.how == some && part.indefinite()),
			"one or another of two things")
	}
	from := about(s, chooser, func(s *scope) ir.Selector { return s.anyOf(p) })
	return s.introduce(referent{
		sel:    ir.Chosen{By: s.nameAll(chooser), From: from},
		site:   s.site(),
		class:  p.class(),
		plural: chooser.several(),
	})
}

// sided turns "that player controls", where that player is an earlier target, into a tie between the two targets.
func sided(spec ir.TargetSpec) ir.TargetSpec {
	parts, _ := ir.Both(spec.Objects, ir.Anything).(ir.And)
	for i, part := range parts {
		related, _ := part.(ir.Related)
		to := related.To
		if controller, is := to.(ir.ControllerOf); is {
			to = controller.Of
		}
		target, is := to.(ir.Target)
		if is && (related.How == ir.ControlledBy || related.How == ir.OwnedBy && spec.Zone == card.Graveyard) {
			rest := slices.Delete(slices.Clone(parts[:len(parts)-1]), i, i+1)
			spec.Objects, spec.SideOf = orAnything(ir.Both(rest...)), int(target)+1
			break
		}
	}
	return spec
}
