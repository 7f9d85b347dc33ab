package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (g *english) addZoneEvents() {
	h, battlefield := g.happening, at(card.Battlefield)
	happens(h, "enter(s)|entered [the battlefield]", func(s *scope, what group) ir.Pattern {
		return s.moving(what, place{}, battlefield)
	})
	underControl := func(s *scope, p ir.Pattern, whose group) ir.Pattern {
		p.Object = ir.Both(p.Object, s.related(ir.ControlledBy, whose))
		return p
	}
	happensTo(h, "enter(s)|entered [the battlefield] under _ control", g.whose,
		func(s *scope, what, whose group) ir.Pattern {
			return underControl(s, s.moving(what, place{}, battlefield), whose)
		})
	for words, status := range map[string]ir.Predicate{"tapped": ir.IsTapped, "untapped": not(ir.IsTapped)} {
		happens(h, "enter(s) "+words, func(s *scope, what group) ir.Pattern {
			p := s.moving(what, place{}, battlefield)
			s.require(s.on == nil, "how it would enter")
			p.While = ir.Matches{Subject: ir.EventObject, Is: status}
			return p
		})
	}
	happensTo(h, "transforms into _", only(g.single, group.indefinite), func(s *scope, what, into group) ir.Pattern {
		return ir.Pattern{Kind: ir.Transforms, Object: ir.Both(s.thingIn(what), s.test(into))}
	})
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
		switch of.class() { //nolint:exhaustive // the rest are refused
		case spells:
			p.While = ir.Exists{
				Of: ir.Among{Of: ir.All{Zones: ir.In(card.Stack)}, Where: ir.Related{How: ir.Is, To: ir.EventOther}},
			}
		case spells | anyAbility:
		default:
			s.refuse("abilities alone")
		}
		p.Object, _ = s.part(what, ir.EventObject, card.Battlefield)
		if !what.isDefinite() && what.class()&cards == 0 {
			p.Object = ir.Both(p.Object, whereTheyAre(what.class()))
		}
		return p
	})
}

// whereTheyAre tells a creature from a creature spell or card, any of which can be a target (109.2).
func whereTheyAre(c class) ir.Predicate {
	var places []ir.Predicate
	if c&players != 0 {
		places = append(places, ir.IsPlayer)
	}
	if c&permanents != 0 {
		places = append(places, onBattlefield)
	}
	if c&spells != 0 {
		places = append(places, ir.InZone(ir.In(card.Stack)))
	}
	return either(places...)
}

func (s *scope) countersPut(kind ir.Counter, on group) ir.Pattern {
	p := ir.Pattern{Kind: ir.PutsCounters, Counter: kind}
	p.Object, _ = s.part(on, ir.EventObject, card.Battlefield)
	s.hasAmount()
	return p
}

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
	happens(h, "is attacked", func(s *scope, whom group) ir.Pattern {
		s.require(whom.class() == players, "who is attacked")
		p := ir.Pattern{Kind: ir.Attacks, Group: ir.OncePerOther}
		p.Other, _ = s.part(whom, ir.EventPlayer, card.Battlefield)
		return p
	})
	happensTo(h, "attack(s)|attacked with _", g.single, func(s *scope, who, with group) ir.Pattern {
		if !who.isDefinite() && !s.tally.past {
			return s.eachAttackingWith(who, with, nil)
		}
		test := ir.Both(s.thingIn(with), s.related(ir.ControlledBy, who))
		p := ir.Pattern{Kind: ir.Attacks, Object: test}
		if n := s.tally.atLeast; !s.tally.past {
			s.require(n != nil, "who attacks with how many")
			s.tally.atLeast = ir.N(1)
			if !isExactly(n, 1) {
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
	hosts := beginning(g.definite, isHostWord)
	rule1(g.event, "_ and at least one other creature attack", hosts, func(s *scope, host group) []ir.Pattern {
		several := ir.Compare{A: attackers, Is: ir.AtLeast, B: ir.N(2)}
		return one(ir.Pattern{Kind: ir.Attacks, Object: s.thingIn(host), While: several})
	})
	rule2(g.event, "_ and _ attack", g.definite, g.stocks(), func(s *scope, leader group, with stock) []ir.Pattern {
		p := ir.Pattern{Kind: ir.Attacks, Object: s.thingIn(leader)}
		p.While = s.stocked(with, ir.IsAttacking)
		return one(p)
	})

	g.addDamageEvents()
}

// addDamageEvents adds dealing damage, and being dealt it.
func (g *english) addDamageEvents() {
	h := g.happening
	grammar.Rule2(h, "deal(s)|dealt _ damage _", damageSorts(), optional("to _", g.group),
		func(sort ir.Combat, to group) happening {
			return func(s *scope, source group) []ir.Pattern {
				p := ir.Pattern{Kind: ir.Damages, Combat: sort}
				source = asSource(source)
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
	grammar.Rule2(h, "is|was|been dealt _ damage by _", damageSorts(), g.single,
		func(sort ir.Combat, source group) happening {
			return func(s *scope, hurt group) []ir.Pattern {
				p := ir.Pattern{Kind: ir.Damages, Combat: sort, Object: s.test(asSource(source))}
				p.Other, _ = s.part(hurt, ir.EventOther, card.Battlefield)
				s.hasAmount()
				return one(p)
			}
		})
}

func (s *scope) damaged(hurt group, sort ir.Combat) ir.Pattern {
	p := ir.Pattern{Kind: ir.IsDamaged, Combat: sort}
	p.Object, _ = s.part(hurt, ir.EventObject, card.Battlefield)
	s.hasAmount()
	return p
}

// playerAttacks reads "you attack": once, however many creatures do (508.3d).
func (s *scope) playerAttacks(p ir.Pattern, who group) ir.Pattern {
	s.require(p.Kind == ir.Attacks && p.While == nil, "a player cannot do that")
	if !who.isDefinite() {
		return s.eachAttacking(who)
	}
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

func (g *english) addPlayerEvents() {
	h := g.happening
	for words, kind := range map[string]ir.EventKind{
		"gain(s)|gained life": ir.GainsLife,
		"lose(s)|lost life":   ir.LosesLife,
	} {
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
		s.require(what.kind != nil && what.kind.bare && what.class() == cards && what.kind.types == 0,
			"a card of a kind")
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
			s.require(move.cause != play.ByPlaying || what.kind != nil && what.kind.types == card.Lands,
				"only lands are played")
			p := s.moving(what, move.from, move.to)
			p.Player, p.Causes = player, ir.By(move.cause)
			return p
		})
	}
	g.addCastEvents()
	happens(h, "draw(s) a card except the first one you|they draw in each of your|their draw steps",
		func(s *scope, who group) ir.Pattern {
			return ir.Pattern{Kind: ir.Draws, Player: s.playerIn(who), While: unless(ir.FirstDrawOfStep)}
		})
	happensTo(h, "tap(s) _ for mana", g.single, func(s *scope, who, what group) ir.Pattern {
		return ir.Pattern{Kind: ir.TappedForMana, Player: s.playerIn(who), Object: s.thingIn(what)}
	})
	grammar.Rule2(h, "put(s) one or more _ on _", optionalCounter(g.counter), g.group,
		func(kind ir.Counter, on group) happening {
			return func(s *scope, who group) []ir.Pattern {
				player := s.playerIn(who)
				p := s.countersPut(kind, on)
				p.Player = player
				if kind == ir.AnyCounter && s.on == nil && !s.tally.past && !on.extent.orMore {
					p.Group = ir.OncePerObject // however many kinds there are
				}
				return one(p)
			}
		})
	happensTo(h, "create(s)|created _", g.single, func(s *scope, who, what group) ir.Pattern {
		s.require(what.kind != nil && what.kind.token, "only tokens are created")
		p := s.moving(what, place{}, at(card.Battlefield))
		p.Player, p.Causes = s.playerIn(who), ir.By(play.ByCreating)
		return p
	})
}

// addCastEvents adds casting a spell, and activating an ability.
func (g *english) addCastEvents() {
	h := g.happening
	happensTo(h, "cast(s) _", g.group, (*scope).casting)
	origins := table(map[string]ir.Predicate{"from anywhere other than your|their hand": not(ir.And{
		ir.Tagged(ir.CastFromHand), ir.Related{How: ir.OwnedBy, To: ir.EventPlayer},
	})})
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
	grammar.Rule3(h, "cast(s) your|their _ _ _", ordinals(), g.kind, turns,
		func(n int, k *kind, while ir.Condition) happening {
			return func(s *scope, who group) []ir.Pattern {
				p := s.casting(who, group{how: some, kind: k})
				p.Nth, p.While = n, while
				return one(p)
			}
		})
	sorts := table(map[string]ir.Tag{
		"an":         ir.NoTag,
		"an equip":   ir.Equip,
		"an outlast": ir.TagNamed("outlast"),
		"an exhaust": ir.TagNamed("exhaust"),
		"a ninjutsu": ir.TagNamed("ninjutsu"),
	})
	grammar.Rule3(h, "activate(s) _ ability _ _", sorts, optional("of _", g.group), saying("that isn't a mana ability"),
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
				if ir.Includes(p.Object, ir.Host) { // which it no longer is, if the cost has moved it
					p.While = both(p.While, ir.Exists{Of: ir.All{Where: ir.Related{How: ir.Is, To: ir.Host}}})
				}
				if !s.tally.past {
					s.introduce(referent{sel: ir.EventOther, class: activatedAbilities, zone: card.Stack})
				}
				return one(p)
			}
		})
}

func (s *scope) casting(who, what group) ir.Pattern {
	s.require(what.class()&spells != 0, "only spells are cast")
	s.require(what.how != joined, "an event of two things")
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

// asSource keeps "a spell" that deals damage from meaning a card whose ability works elsewhere (112.1).
func asSource(p group) group {
	p.parts = slices.Clone(p.parts)
	for i, part := range p.parts {
		p.parts[i] = asSource(part)
	}
	if p.kind == nil || p.kind.class != spells || p.how == targeted || p.how == definite {
		return p
	}
	return p.passing(always(aSpell))
}
