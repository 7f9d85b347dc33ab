package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Triggers, replacements and the turn's history all speak of events, in whatever tense.
type (
	event     func(*scope) []ir.Pattern
	happening func(s *scope, subject group) []ir.Pattern // an event's verb phrase
)

// tally is what an event's words say of how many things take part.
type tally struct {
	past    bool      // it is history, so its nouns name nothing
	atLeast ir.Amount // "one or more", or nil
}

func (s *scope) countEvents(e extent) {
	if s.tally == nil || !e.orMore || s.tally.atLeast != nil {
		s.refuse("a number, where any one will do")
		return
	}
	s.tally.atLeast = e.min(s)
}

// part reads a group that takes part in an event in some role, by which later words then name it.
func (s *scope) part(p group, as ir.Role, zone card.Zone) (ir.Predicate, *referent) {
	if p.loose != nil {
		p = p.loosely()
		p.self = p.refer(s).isSelf()
	}
	s.require(p.from == nil, "a zone, where any will do")
	if p.chosen {
		return s.chosenSource(p), s.introduce(referent{sel: as, class: p.class()})
	}
	test := s.test(p)
	if p.class() == cards {
		test = ir.Both(test, not(ir.IsToken))
	}
	r := &referent{sel: as, class: p.class(), plural: p.extent.orMore, zone: zone}
	switch {
	case s.tally.past:
	case p.self:
		r = s.mention(s.self())
	case same(test, ir.Yourself):
	case p.how == definite:
		named := p.refer(s)
		r.class, r.types = named.class, named.types
		r = s.introduce(*r)
	case p.how == targeted:
	case p.kind != nil:
		p.each, p.number = false, singular
		if r.plural {
			p.number = plural
		}
		r = s.ofKind(p, as)
		r.zone = zone
	default:
		r.class &^= cards | spells
		if r.class == 0 ||
			slices.ContainsFunc(p.parts, func(p group) bool { return p.kind != nil && p.kind.class == spells }) {
			r.class = p.class()
		}
		r = s.introduce(*r)
	}
	if r.plural && !s.tally.past {
		s.thatMuch = func(*scope) ir.Amount { return ir.Count{Of: as} }
	}
	return test, r
}

// thingIn is part for the event's object.
func (s *scope) thingIn(p group) ir.Predicate {
	s.require(p.class()&objects != 0, "a player cannot do that")
	zone := card.Battlefield
	if p.class() == spells {
		zone = card.Stack
	}
	test, _ := s.part(p, ir.EventObject, zone)
	return test
}

// playerIn is part for the event's player.
func (s *scope) playerIn(p group) ir.Predicate {
	s.require(p.class()&players != 0, "only a player can do that")
	test, _ := s.part(p, ir.EventPlayer, card.Battlefield)
	if test == ir.Predicate(ir.IsPlayer) {
		return nil
	}
	return test
}

// pair reads an event's two parts. The subject is named last, because "it" is likelier to mean that.
func (s *scope) pair(p ir.Pattern, subject, other group) ir.Pattern {
	var second *referent
	p.Other, second = s.part(other, ir.EventOther, card.Battlefield)
	if other.class() == players && second.sel == ir.Selector(ir.EventOther) {
		second.sel = ir.EventPlayer
	}
	p.Object = s.thingIn(subject)
	if !s.tally.past && other.class()&permanents != 0 && other.class()&players == 0 && !other.self {
		s.recall(func(m mention) bool { return m.class&objects != 0 }).rivalled = true
	}
	return p
}

// hasAmount lets "that much" mean the event's amount.
func (s *scope) hasAmount() {
	if !s.tally.past {
		s.thatMuch = func(*scope) ir.Amount { return ir.EventAmount }
	}
}

// moving reads a zone change.
func (s *scope) moving(what group, from, to place) ir.Pattern {
	p := ir.Pattern{Kind: ir.Moves, From: from.zones, To: to.zones}
	battlefield := ir.In(card.Battlefield)
	if what.class() == permanents && p.From == 0 && p.To != battlefield {
		p.From = battlefield
	}
	s.require(what.class()&objects != 0, "a player cannot move")
	owned := ir.Both(s.owned(&from), s.owned(&to))
	test, r := s.part(what, ir.EventObject, to.zone())
	p.Object = ir.Both(test, owned)
	if s.tally.past {
		return p
	}
	if to.whose != nil && to.whose.how == some {
		s.introduce(referent{of: r, owner: true, class: players, implied: true})
	}
	if what.self && !p.LooksBack() && p.To != battlefield && s.on == nil {
		s.require(p.To != 0, "from which zone it triggers")
		s.zones |= p.To
	}
	if p.To != battlefield {
		r.moved, r.zone = true, to.zone()
	}
	return p
}

func at(zones ...card.Zone) place { return place{zones: ir.In(zones...)} }

func one(p ir.Pattern) []ir.Pattern { return []ir.Pattern{p} }

// happens adds a verb with no holes.
func happens(p *grammar.Phrase[happening], template string, mean func(*scope, group) ir.Pattern) {
	grammar.Words(p, template, func(s *scope, subject group) []ir.Pattern { return one(mean(s, subject)) })
}

// happensTo adds a verb with one hole.
func happensTo[A any](
	p *grammar.Phrase[happening], template string, pA *grammar.Phrase[A], mean func(*scope, group, A) ir.Pattern,
) {
	grammar.Rule1(p, template, pA, func(a A) happening {
		return func(s *scope, subject group) []ir.Pattern { return one(mean(s, subject, a)) }
	})
}

func (g *english) addEvents() {
	g.addZoneEvents()
	g.addCombatEvents()
	g.addPlayerEvents()

	plain := grammar.New[event]()
	rule2(plain, "_ _", g.group, list(g.happening, "or"), (*scope).happen)
	rule1(plain, "you're dealt _ damage", damageSorts(), func(s *scope, sort ir.Combat) []ir.Pattern {
		return one(s.damaged(role(ir.You, plural), sort))
	})
	rule2(plain, "one or more _ are put on _", optionalCounter(g.counter), g.group,
		func(s *scope, kind ir.Counter, on group) []ir.Pattern { return one(s.countersPut(kind, on)) })
	alias(g.event, "_", plain)
	rule2(g.event, "_ _", plain, g.provisos(), func(s *scope, e event, while condition) []ir.Pattern {
		patterns, holds := e(s), while(s)
		s.require(len(patterns) == 1, "which event the condition is for")
		patterns[0].While = both(patterns[0].While, holds)
		return patterns
	})
	turns := table(map[string]ir.Condition{"each turn": nil, "during each of your turns": ir.YourTurn})
	rule2(g.event, "_ for the first time _", plain, turns, func(s *scope, e event, while ir.Condition) []ir.Pattern {
		patterns := e(s)

		s.require(len(patterns) == 1, "the first of which")
		p := &patterns[0]
		if p.Object == nil && p.Player != nil || same(p.Object, ir.Itself) {
			p.Nth, p.While = 1, both(p.While, while)
			return patterns
		}
		s.require(s.tally.atLeast != nil && p.While == nil, "the first for whom")
		earlier := *p
		earlier.Group = ir.EachEvent
		p.While = both(ir.Compare{A: ir.Happened{Event: earlier}, Is: ir.AtMost, B: ir.N(1)}, while)
		return patterns
	})

	simple := grammar.New[event]()
	rule1(simple, "when|whenever _", g.event, (*scope).watch)
	rule2(
		simple,
		"when|whenever _ [,] or _",
		plain,
		repeated(plain, "[,] or"),
		func(s *scope, first event, rest []event) []ir.Pattern {
			patterns := s.watch(first)
			for _, e := range rest {
				patterns = append(patterns, s.watch(e)...)
			}
			return patterns
		},
	)
	g.addSteps(simple)
	alias(g.trigger, "_", simple)
	rule2(
		g.trigger,
		"_ and|or _",
		simple,
		simple,
		func(s *scope, a, b event) []ir.Pattern { return append(a(s), b(s)...) },
	)
}

// provisos are the conditions that follow an event or an instruction and say when.
func (g *english) provisos() *grammar.Phrase[condition] {
	p := table(map[string]condition{})
	alias(p, "while _", g.condition)
	fixed(p, "during your turn", ir.Condition(ir.YourTurn))
	fixed(p, "during an|each opponent 's turn", unless(ir.YourTurn))
	fixed(p, "during combat", duringCombat)
	fixed(p, "during your main phase", both(ir.YourTurn, during(play.Main1, play.Main2)))
	return p
}

var duringCombat = during(play.BeginCombat, play.DeclareAttackers, play.DeclareBlockers, play.FirstStrikeDamage,
	play.CombatDamage, play.EndCombat)

func (s *scope) happen(subject group, verbs []happening) []ir.Pattern {
	s.require(subject.how != joined || s.tally.past, "an event of two things")
	var patterns []ir.Pattern
	var atLeast ir.Amount
	for _, verb := range verbs {
		s.tally.atLeast = nil
		patterns = append(patterns, verb(s, subject)...)
		if n := len(patterns); len(verbs) > 1 && n > 1 {
			// In "blocks or becomes blocked by a creature", both verbs have the object.
			s.require(patterns[n-2].Kind != ir.Blocks || patterns[n-1].Kind != ir.IsBlockedBy ||
				(patterns[n-2].Other == nil) == (patterns[n-1].Other == nil), "an object of one verb only")
		}
		s.require(len(verbs) == 1 || len(patterns) < 2 || same(atLeast, s.tally.atLeast), "events counted in two ways")
		atLeast = s.tally.atLeast
	}
	return patterns
}

// watch reads the event that triggers an ability.
func (s *scope) watch(e event) []ir.Pattern {
	outer := s.tally
	s.tally = &tally{}
	patterns := e(s)
	if n := s.tally.atLeast; n != nil {
		s.require(same[ir.Amount](n, ir.N(1)), "a trigger on several")
		for i, p := range patterns {
			if patterns[i].Group = ir.Once; p.Kind == ir.Damages && p.Other != nil && p.Group == ir.EachEvent {
				patterns[i].Group = ir.OncePerOther
			} else if p.Kind == ir.Damages && p.Other != nil || p.Group == ir.OncePerPlayer {
				patterns[i].Group = p.Group
			}
		}
	}
	s.tally = outer
	s.clause++
	return patterns
}

func (g *english) addZoneEvents() {
	h, battlefield := g.happening, at(card.Battlefield)
	happens(h, "enter(s)|entered [the battlefield]", func(s *scope, what group) ir.Pattern {
		return s.moving(what, place{}, battlefield)
	})
	underControl := func(s *scope, p ir.Pattern, whose group) ir.Pattern {
		p.Object = ir.Both(p.Object, s.related(ir.ControlledBy, whose))
		return p
	}
	happensTo(
		h,
		"enter(s)|entered [the battlefield] under _ control",
		g.whose,
		func(s *scope, what, whose group) ir.Pattern {
			return underControl(s, s.moving(what, place{}, battlefield), whose)
		},
	)
	happensTo(h, "enter(s) from _", g.place, func(s *scope, what group, from place) ir.Pattern {
		s.require(!what.self, "its own arrival from a zone")
		return s.moving(what, from, battlefield)
	})
	for words, to := range map[string]place{"die(s)|died": at(card.Graveyard), "leave(s)|left the battlefield": {}} {
		happens(h, words, func(s *scope, what group) ir.Pattern { return s.moving(what, battlefield, to) })
		happensTo(h, words+" under _ control", g.whose, func(s *scope, what, whose group) ir.Pattern {
			return underControl(s, s.moving(what, battlefield, to), whose)
		})
	}
	happensTo(h, "leave(s)|left _", g.place, func(s *scope, what group, from place) ir.Pattern {
		return s.moving(what, from, place{})
	})
	origins := table(map[string]place{"": {}, "from the battlefield": battlefield})
	grammar.Words(origins, "from anywhere", place{zones: ^ir.Zones(0)})
	grammar.Words(origins, "from anywhere other than the battlefield", place{zones: ^battlefield.zones})
	alias(origins, "from _", g.place)
	grammar.Rule2(h, "is|are|be|was|were put into _ _", g.place, origins, func(to, from place) happening {
		return func(s *scope, what group) []ir.Pattern {
			p := s.moving(what, from, to)
			if p.From == ^ir.Zones(0) {
				p.From = 0
			}
			return one(p)
		}
	})
	for words, kind := range map[string]ir.EventKind{
		"become(s) tapped": ir.Taps, "become(s) untapped": ir.Untaps, "is|are turned face up": ir.TurnsFaceUp,
		"transforms": ir.Transforms, "is tapped for mana": ir.TappedForMana,
	} {
		happens(h, words, func(s *scope, what group) ir.Pattern {
			return ir.Pattern{Kind: kind, Object: s.thingIn(what)}
		})
	}
	happens(h, "transforms into ~", func(s *scope, what group) ir.Pattern {
		s.require(what.self, "what transforms")
		return ir.Pattern{Kind: ir.Transforms, Object: s.thingIn(what)}
	})
	happensTo(h, "become(s) the target of _", g.group, func(s *scope, what, of group) ir.Pattern {
		p := ir.Pattern{Kind: ir.Targets}
		s.require(of.class()&^(spells|anyAbility) == 0 && of.kind != nil, "only spells and abilities target")
		p.Other, _ = s.part(of, ir.EventOther, card.Stack)
		switch of.class() {
		case spells:
			p.While = ir.Exists{
				Of: ir.Among{Of: ir.All{Zones: ir.In(card.Stack)}, Where: ir.Related{How: ir.Is, To: ir.EventOther}},
			}
		case spells | anyAbility:
		default:
			s.refuse("abilities alone")
		}
		p.Object, _ = s.part(what, ir.EventObject, card.Battlefield)
		return p
	})
}

func (s *scope) countersPut(kind ir.Counter, on group) ir.Pattern {
	p := ir.Pattern{Kind: ir.PutsCounters, Counter: kind}
	p.Object, _ = s.part(on, ir.EventObject, card.Battlefield)
	s.hasAmount()
	return p
}

var attackers = ir.Count{Of: ir.All{Where: ir.IsAttacking}}

func (g *english) addCombatEvents() {
	h := g.happening
	for words, p := range map[string]ir.Pattern{
		"attack(s)|attacked":        {Kind: ir.Attacks},
		"attack(s) alone":           {Kind: ir.Attacks, While: ir.Compare{A: attackers, Is: ir.Equal, B: ir.N(1)}},
		"block(s)|blocked":          {Kind: ir.Blocks, Group: ir.OncePerObject},
		"become(s) blocked":         {Kind: ir.IsBlockedBy, Group: ir.OncePerObject},
		"attacks and isn't blocked": {Kind: ir.GoesUnblocked},
	} {
		happens(h, words, func(s *scope, who group) ir.Pattern {
			if who.class() == players {
				return s.playerAttacks(p, who)
			}
			p := p
			p.Object = s.thingIn(who)
			return p
		})
	}
	happensTo(h, "attack(s)|attacked with _", g.single, func(s *scope, who, with group) ir.Pattern {
		test := ir.Both(s.thingIn(with), s.related(ir.ControlledBy, who))
		p := ir.Pattern{Kind: ir.Attacks, Object: test}
		if n := s.tally.atLeast; !s.tally.past {
			s.require(n != nil && who.isDefinite(), "who attacks with how many")
			s.tally.atLeast = ir.N(1)
			if !same[ir.Amount](n, ir.N(1)) {
				p.While = ir.Compare{
					A:  ir.Count{Of: ir.All{Where: ir.Both(test, ir.IsAttacking)}},
					Is: ir.AtLeast,
					B:  n,
				}
			}
		}
		return p
	})
	for words, kind := range map[string]ir.EventKind{
		"attack(s)": ir.Attacks, "block(s)": ir.Blocks, "become(s) blocked by": ir.IsBlockedBy,
	} {
		happensTo(h, words+" _", g.group, func(s *scope, who, other group) ir.Pattern {
			if who.class() == players && kind == ir.Attacks {
				return s.playerAttacksWhom(who, other)
			}
			p := s.pair(ir.Pattern{Kind: kind}, who, other)
			if kind == ir.Attacks && who.extent.orMore && other.how == some {
				p.Group = ir.OncePerPlayer
			}
			s.require(!other.extent.orMore || who.isDefinite(), "several of both")
			return p
		})
	}
	grammar.Rule1(h, "blocks or becomes blocked by _", g.group, func(other group) happening {
		return func(s *scope, who group) []ir.Pattern {
			p := s.pair(ir.Pattern{Kind: ir.Blocks}, who, other)
			blocked := p
			blocked.Kind = ir.IsBlockedBy
			return []ir.Pattern{p, blocked}
		}
	})
	rule2(g.event, "_ and _ attack", g.definite, g.stocks(), func(s *scope, leader group, with stock) []ir.Pattern {
		p := ir.Pattern{Kind: ir.Attacks, Object: s.thingIn(leader)}
		p.While = s.stocked(with, ir.IsAttacking)
		return one(p)
	})

	grammar.Rule2(h, "deal(s)|dealt _ damage _", damageSorts(), optional("to _", g.group),
		func(sort ir.Combat, to group) happening {
			return func(s *scope, source group) []ir.Pattern {
				p := ir.Pattern{Kind: ir.Damages, Combat: sort}
				if to.how == 0 {
					p.Object, p.Group = s.thingIn(source), ir.OncePerObject
				} else if p = s.pair(p, source, to); to.extent.orMore {
					p.Group = ir.OncePerObject
				}
				s.hasAmount()
				return one(p)
			}
		})
	happensTo(h, "is|are|was|were|be|been dealt _ damage", damageSorts(), (*scope).damaged)
	grammar.Rule2(
		h,
		"is|was|been dealt _ damage by _",
		damageSorts(),
		g.single,
		func(sort ir.Combat, source group) happening {
			return func(s *scope, hurt group) []ir.Pattern {
				p := ir.Pattern{Kind: ir.Damages, Combat: sort, Object: s.test(source)}
				p.Other, _ = s.part(hurt, ir.EventOther, card.Battlefield)
				s.hasAmount()
				return one(p)
			}
		},
	)
}

func (s *scope) damaged(hurt group, sort ir.Combat) ir.Pattern {
	p := ir.Pattern{Kind: ir.IsDamaged, Combat: sort}
	p.Object, _ = s.part(hurt, ir.EventObject, card.Battlefield)
	s.hasAmount()
	return p
}

// playerAttacks reads "you attack": once, however many creatures do (508.3d).
func (s *scope) playerAttacks(p ir.Pattern, who group) ir.Pattern {
	s.require(p.Kind == ir.Attacks && p.While == nil && who.isDefinite(), "a player cannot do that")
	p.Object, p.Group = s.related(ir.ControlledBy, who), ir.Once
	return p
}

// playerAttacksWhom reads "you attack a player": once for each player who is attacked (508.3e).
func (s *scope) playerAttacksWhom(who, whom group) ir.Pattern {
	s.require(whom.class() == players && !whom.extent.orMore, "whom a player attacks")
	p := ir.Pattern{Kind: ir.Attacks, Object: s.related(ir.ControlledBy, who), Group: ir.OncePerOther}
	if !who.isDefinite() && !s.tally.past {
		s.introduce(referent{sel: ir.ActivePlayer, class: players})
	}
	p.Other, _ = s.part(whom, ir.EventPlayer, card.Battlefield)
	return p
}
func damageSorts() *grammar.Phrase[ir.Combat] {
	return table(map[string]ir.Combat{"": ir.AnyDamage, "combat": ir.CombatDamage, "noncombat": ir.NoncombatDamage})
}

func ordinals() *grammar.Phrase[int] {
	return table(map[string]int{"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "seventh": 7})
}

func (g *english) addPlayerEvents() {
	h := g.happening
	for words, kind := range map[string]ir.EventKind{"gain(s)|gained life": ir.GainsLife, "lose(s)|lost life": ir.LosesLife} {
		happens(h, words, func(s *scope, who group) ir.Pattern {
			s.hasAmount()
			return ir.Pattern{Kind: kind, Player: s.playerIn(who)}
		})
	}
	for words, tag := range map[string]ir.Tag{"scry|scries": ir.Scried, "surveil(s)|surveilled": ir.Surveilled} {
		happens(h, words, func(s *scope, who group) ir.Pattern {
			return ir.Pattern{Kind: ir.Performs, Tag: tag, Player: s.playerIn(who)}
		})
	}
	happensTo(h, "draw(s)|drew|drawn _", g.single, func(s *scope, who, what group) ir.Pattern {
		s.require(
			what.kind != nil && what.kind.bare && what.class() == cards && what.kind.types == 0,
			"a card of a kind",
		)
		s.test(what)
		return ir.Pattern{Kind: ir.Draws, Player: s.playerIn(who)}
	})
	happensTo(h, "draw(s) your|their _ card each turn", ordinals(), func(s *scope, who group, n int) ir.Pattern {
		return ir.Pattern{Kind: ir.Draws, Player: s.playerIn(who), Nth: n}
	})
	for words, move := range map[string]struct {
		cause    play.Cause
		from, to place
	}{
		"discard(s)|discarded":    {play.ByDiscarding, at(card.Hand), place{}},
		"sacrifice(s)|sacrificed": {play.BySacrificing, at(card.Battlefield), place{}},
		"mill(s)|milled":          {play.ByMilling, at(card.Library), place{}},
		"play(s)|played":          {play.ByPlaying, place{}, at(card.Battlefield)},
	} {
		happensTo(h, words+" _", g.group, func(s *scope, who, what group) ir.Pattern {
			player := s.playerIn(who)
			s.require(
				move.cause != play.ByPlaying || what.kind != nil && what.kind.types == card.Lands,
				"only lands are played",
			)
			p := s.moving(what, move.from, move.to)
			p.Player, p.Causes = player, ir.By(move.cause)
			return p
		})
	}
	g.addCastEvents()
	happens(
		h,
		"draw(s) a card except the first one you|they draw in each of your|their draw steps",
		func(s *scope, who group) ir.Pattern {
			return ir.Pattern{Kind: ir.Draws, Player: s.playerIn(who), While: unless(ir.FirstDrawOfStep)}
		},
	)
	sorts := table(
		map[string]ir.Tag{
			"an":         ir.NoTag,
			"an equip":   ir.Equip,
			"an exhaust": ir.TagNamed("exhaust"),
			"a ninjutsu": ir.TagNamed("ninjutsu"),
		},
	)
	grammar.Rule3(
		h,
		"activate(s) _ ability _ _",
		sorts,
		optional("of _", g.group),
		saying("that isn't a mana ability"),
		func(tag ir.Tag, of group, stacked bool) happening {
			return func(s *scope, who group) []ir.Pattern {
				p := ir.Pattern{Kind: ir.Activates, Tag: tag, Player: s.playerIn(who)}
				if of.how != 0 {
					p.Object = s.thingIn(of)
					if of.class() == permanents {
						p.Object = ir.Both(p.Object, onBattlefield)
					}
				}
				if stacked {
					p.While = ir.Exists{Of: ir.EventOther}
				}
				if !s.tally.past {
					s.introduce(referent{sel: ir.EventOther, class: activatedAbilities, zone: card.Stack})
				}
				return one(p)
			}
		},
	)
	happensTo(h, "tap(s) _ for mana", g.single, func(s *scope, who, what group) ir.Pattern {
		return ir.Pattern{Kind: ir.TappedForMana, Player: s.playerIn(who), Object: s.thingIn(what)}
	})
	grammar.Rule2(
		h,
		"put(s) one or more _ on _",
		optionalCounter(g.counter),
		g.group,
		func(kind ir.Counter, on group) happening {
			return func(s *scope, who group) []ir.Pattern {
				player := s.playerIn(who)
				p := s.countersPut(kind, on)
				p.Player = player
				return one(p)
			}
		},
	)
	happensTo(h, "create(s)|created _", g.single, func(s *scope, who, what group) ir.Pattern {
		s.require(what.kind != nil && what.kind.token, "only tokens are created")
		p := s.moving(what, place{}, at(card.Battlefield))
		p.Player, p.Causes = s.playerIn(who), ir.By(play.ByCreating)
		return p
	})
}

func (g *english) addCastEvents() {
	h := g.happening
	happensTo(h, "cast(s) _", g.group, (*scope).casting)
	origins := table(
		map[string]ir.Predicate{"from anywhere other than your|their hand": not(ir.Tagged(ir.CastFromHand))},
	)
	grammar.Rule2(h, "cast(s) _ _", g.group, origins, func(what group, from ir.Predicate) happening {
		return func(s *scope, who group) []ir.Pattern {
			p := s.casting(who, what)
			p.Object = ir.Both(p.Object, from)
			return one(p)
		}
	})
	grammar.Rule1(h, "cast(s) or copy|copies _", g.group, func(what group) happening {
		return func(s *scope, who group) []ir.Pattern {
			p := s.casting(who, what)
			copied := p
			copied.Kind = ir.Copies
			return []ir.Pattern{p, copied}
		}
	})
	turns := table(map[string]ir.Condition{"each turn": nil, "during each opponent 's turn": unless(ir.YourTurn)})
	grammar.Rule3(
		h,
		"cast(s) your|their _ _ _",
		ordinals(),
		g.kind,
		turns,
		func(n int, k *kind, while ir.Condition) happening {
			return func(s *scope, who group) []ir.Pattern {
				p := s.casting(who, group{how: some, kind: k})
				p.Nth, p.While = n, while
				return one(p)
			}
		},
	)
}

func (g *english) addSteps(triggers *grammar.Phrase[event]) {
	steps := table(map[string]ir.Steps{
		"upkeep(s) [step]": ir.StepsOf(
			play.Upkeep,
		),
		"draw step(s)": ir.StepsOf(play.Draw),
		"end step(s)":  ir.StepsOf(play.End),
		"first|precombat main phase(s)": ir.StepsOf(
			play.Main1,
		),
		"second|postcombat main phase(s)": ir.StepsOf(play.Main2),
		"main phase(s)":                   ir.StepsOf(play.Main1, play.Main2),
		"combat":                          ir.StepsOf(play.BeginCombat),
		"cleanup step":                    ir.StepsOf(play.Cleanup),
	})
	begins := func(s *scope, steps ir.Steps, whose group) []ir.Pattern {
		p := ir.Pattern{Kind: ir.BeginsStep, Steps: steps}
		outer := s.tally
		s.tally = &tally{}
		if whose.how != 0 {
			p.Player = s.playerIn(whose)
		}
		s.tally = outer
		s.clause++
		return one(p)
	}
	const start = "at the beginning of "
	rule2(triggers, start+"[each of] _ _", g.whose, steps, func(s *scope, whose group, in ir.Steps) []ir.Pattern {
		return begins(s, in, whose)
	})
	rule1(
		triggers,
		start+"each|the _",
		steps,
		func(s *scope, in ir.Steps) []ir.Pattern { return begins(s, in, group{}) },
	)
	rule2(triggers, start+"the _ of _", steps, g.players, begins)
	rule1(triggers, start+"combat on _ turn", g.whose, func(s *scope, whose group) []ir.Pattern {
		return begins(s, ir.StepsOf(play.BeginCombat), whose)
	})
	endOfCombat := func(s *scope) []ir.Pattern { return begins(s, ir.StepsOf(play.EndCombat), group{}) }
	rule0(triggers, "at end of combat", endOfCombat)

	rule0(g.moment, "when ~ leaves the battlefield", func(*scope) []ir.Pattern {
		return one(ir.Pattern{Kind: ir.Moves, Object: ir.Itself, From: ir.In(card.Battlefield)})
	})
	rule0(g.moment, "at [the] end of combat", endOfCombat)
	rule1(
		g.moment,
		start+"the next _",
		steps,
		func(s *scope, in ir.Steps) []ir.Pattern { return begins(s, in, group{}) },
	)
	rule0(g.moment, start+"the next turn 's upkeep", func(s *scope) []ir.Pattern {
		return begins(s, ir.StepsOf(play.Upkeep), group{})
	})
	rule2(g.moment, start+"_ next _", g.whose, steps, func(s *scope, whose group, in ir.Steps) []ir.Pattern {
		return begins(s, in, whose)
	})
}

func (s *scope) casting(who, what group) ir.Pattern {
	s.require(what.class()&spells != 0, "only spells are cast")
	p, from := ir.Pattern{Kind: ir.Casts, Player: s.playerIn(who)}, what.from
	if what.self {
		what.from, what.refer = nil, (*scope).self
	}
	p.Object, _ = s.part(what, ir.EventObject, card.Stack)
	p.Object = ir.Both(p.Object, s.castFrom(from))
	if what.self && !s.tally.past {
		s.zones |= ir.In(card.Stack)
		s.hasX = s.face.hasX()
	}
	return p
}
