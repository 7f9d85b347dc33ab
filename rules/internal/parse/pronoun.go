package parse

import (
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// usage is where "it" stands, which limits what it can mean.
type usage uint8

const (
	argument   usage = iota // a verb's object, which is never something else that the same verb has
	possessive              // a subject, or inside another phrase
	measuring               // before "power" or "toughness", which a spell lacks
	foreign                 // before "controller", which of the card itself would be "you"
)

func definitely(sort class, n number, refer reference) group {
	return group{how: definite, sort: sort, number: n, refer: refer}
}

// role is some players who are the same wherever it is said.
func role(sel ir.Role, n number) group {
	p := selected(sel, players)
	p.number = n
	p.standing = true
	return p
}

func (g *english) addPronouns() {
	you, this := role(ir.You, plural), definitely(sources, singular, (*scope).self)
	this.self, this.standing = true, true
	it := definitely(objects, singular, func(s *scope) *referent { return s.it(argument) })
	it.loose = func(s *scope) *referent { return s.it(possessive) }
	they, people := definitely(objects, plural, (*scope).they), definitely(players, plural, (*scope).thosePlayers)
	people.they = true
	grammar.Words(g.definite, "they|them", people)
	defender := role(ir.DefendingPlayer, singular)
	for words, p := range map[string]group{
		"you": you, selfWord + "|he|she|him|her": this, "it": it, "they|them": they,
		"[the] defending player":     defender,
		"the active player":          role(ir.ActivePlayer, singular),
		"the monarch":                role(ir.Monarch, singular),
		"enchanted player|opponent":  role(ir.Host, singular),
		granterWord:                  definitely(permanents, singular, (*scope).granter),
		"the chosen player|opponent": definitely(players, singular, (*scope).chosenPlayer),
		"the other":                  definitely(objects, singular|plural, (*scope).theOther),
		"the rest":                   definitely(objects, singular|plural, (*scope).theRest),
		"the rest of the cards":      definitely(objects, plural, (*scope).theRest),
		"the copy|copies": definitely(spells, singular|plural,
			func(s *scope) *referent { return s.thisWay("copied") }),
		"itself": definitely(objects, singular, func(s *scope) *referent { return s.subject() }),
	} {
		grammar.Words(g.definite, words, p)
	}
	g.definite.Keep(func(p group) bool { return p.how != 0 })
	nouns := only(g.kind, func(k *kind) bool { return !k.modified && !k.other && !k.conjoined })
	grammar.Rule1(g.definite, "enchanted|equipped|fortified _", nouns, hostOf)
	grammar.Rule1(g.definite, "that|the _", nouns, func(k *kind) group { return thatKind(k, singular) })
	grammar.Rule1(g.definite, "those|the|both _", nouns, func(k *kind) group { return thatKind(k, plural) })
	grammar.Rule2(g.definite, "the|those _ _", deeds(), nouns, doneKind)
	grammar.Rule1(g.definite, "the _", only(g.kind, func(k *kind) bool { return k.among != nil }), func(k *kind) group {
		return definitely(k.class, k.number, func(s *scope) *referent {
			sel, pool := s.describe(k)
			return &referent{sel: sel, class: pool.class, zone: pool.zone, plural: !k.is(singular), depth: s.depth}
		})
	})
	grammar.Rule1(g.definite, "~ from _", g.place, func(from place) group {
		p := this
		p.from = &from
		p.refer = func(s *scope) *referent {
			s.require(from.zone() != card.Gone, "from which zone")
			s.worksFrom(from.zone())
			r := s.self()
			r.zone, r.class = from.zone(), r.class|cards
			return r
		}
		return p
	})
	grammar.Rule1(g.definite, "the _ you control", nouns, func(k *kind) group { return theTarget(k, ir.YouControl) })
	grammar.Rule1(g.definite, "the _ you don't control", nouns, func(k *kind) group {
		return theTarget(k, not(ir.YouControl))
	})
	grammar.Rule1(g.definite, "the _ an opponent controls", nouns, func(k *kind) group {
		return theTarget(k, ir.Related{How: ir.ControlledBy, To: ir.EachOpponent})
	})
	attacked := definitely(players|permanents, singular, (*scope).attacked)
	grammar.Words(g.definite, "the player or planeswalker it's attacking", attacked)
	grammar.Words(g.definite, "the player or planeswalker that creature is attacking", attacked)
	recalled := table(map[string]group{"it": it, "that card": thatKind(&kind{class: cards, number: singular}, singular)})
	grammar.Rule2(g.definite, "_ from _", recalled, g.place, func(p group, from place) group {
		p.from = &from
		refer := p.loosely().refer
		p.loose, p.refer = nil, func(s *scope) *referent {
			r := refer(s)
			if r.isSelf() {
				s.worksFrom(from.zone())
				r.zone = from.zone()
			}
			s.require(r.zone == from.zone() || r.zone == card.Gone, "it is not there")
			if r.isSelf() {
				return r
			}
			there := *r
			there.site, there.depth = 0, s.depth
			there.sel = ir.Among{Of: s.nameAll(r), Where: ir.InZone(from.zones)}
			return &there
		}
		return p
	})
	g.addPossessives(you, this, it, people)
}

func (g *english) addPossessives(you, this, it, they group) {
	// A possessor is never itself a possessive phrase with "controller", or the rules would begin with themselves.
	owners := grammar.New[group]()
	grammar.Words(owners, "its", it.loosely())
	grammar.Words(owners, "their", they)
	grammar.Words(owners, "his|her", this)
	alias(owners, "_ 's", g.single)
	grammar.Words(g.whose, "your", you)
	alias(g.whose, "_", owners)

	things := grammar.New[group]()
	grammar.Words(things, "its", definitely(objects, singular, func(s *scope) *referent { return s.it(foreign) }))
	grammar.Words(things, "their", definitely(objects, plural, (*scope).thoseObjects))
	grammar.Words(things, "~ 's", this)
	nouns := only(g.kind, func(k *kind) bool { return !k.modified && !k.other && k.class != players })
	grammar.Rule1(things, "that|the _ 's", nouns, func(k *kind) group { return thatKind(k, singular) })
	grammar.Rule1(things, "enchanted|equipped _ 's", nouns, hostOf)
	grammar.Rule1(things, "target _ 's", nouns, func(k *kind) group {
		return counting(targeted, extent{number: singular}, k)
	})
	grammar.Rule2(things, "the _ _ 's", deeds(), nouns, doneKind)
	grammar.Rule1(things, "those _ 's", nouns, func(k *kind) group { return thatKind(k, plural) })
	things.Keep(func(p group) bool { return p.how != 0 })
	for word, owner := range map[string]bool{"controller(s)": false, "owner(s)": true} {
		playerOf := func(of group) group {
			return definitely(players, of.number, func(s *scope) *referent {
				r, _, _ := s.resolve(of)
				s.mentions[len(s.mentions)-1].clause = -1 // a possessor is no argument of the verb
				s.require(r.class&objects != 0 && of.how != some && of.how != every, "whose")
				return &referent{of: r, owner: owner, class: players, plural: r.plural, born: s.sentence}
			})
		}
		grammar.Rule1(g.definite, "_ "+word, things, playerOf)
		grammar.Rule1(g.definite, "the "+word+" of _", g.single, playerOf)
	}
	grammar.Words(g.definite, "that player or that permanent|planeswalker 's controller",
		definitely(players, singular, func(s *scope) *referent {
			return &referent{of: s.that(&kind{class: players | permanents}, singular), class: players}
		}))

	g.addLibraryEnds()
}

// addLibraryEnds adds the cards at the top or the bottom of a library.
func (g *english) addLibraryEnds() {
	libraries := only(g.place, func(p place) bool { return p.zones == ir.In(card.Library) })
	ends := table(map[string]bool{"top": false, "bottom": true})
	grammar.Rule2(g.definite, "the _ card of _", ends, libraries, func(bottom bool, of place) group {
		return endOf(of, bottom, constant(1), singular)
	})
	top := func(n amount, of place) group { return endOf(of, false, n, plural) }
	grammar.Rule2(g.definite, "the top _ cards of _", g.number, libraries, top)
	grammar.Rule2(g.definite, "_ cards from the top of _", g.number, libraries, top)
}

func endOf(library place, bottom bool, n amount, count number) group {
	return definitely(cards, count, func(s *scope) *referent {
		lumped := s.lumped
		s.lumped = true
		whose := s.all(*library.whose)
		s.lumped = lumped
		many := library.whose.how == every || s.actor != nil && s.actor.several() && s.actor.class == players
		return &referent{
			sel: ir.Top{Whose: whose, N: n(s), Bottom: bottom}, site: s.site(), class: cards, zone: card.Library,
			plural: count == plural || many, depth: s.depth, born: s.sentence,
		}
	})
}

// hostOf reads "enchanted creature". In the plural it would be an adjective.
func hostOf(k *kind) group {
	if !k.is(singular) || k.class != permanents {
		return group{}
	}
	p := definitely(permanents, singular, func(s *scope) *referent {
		s.require(s.face.attaches() || s.granting || s.face.says("Bestow"), "it is attached to nothing")
		for _, m := range s.mentions {
			if m.sel == ir.Selector(ir.Host) && !m.quiet && m.depth == s.depth {
				return m.referent
			}
		}
		return &referent{sel: ir.Host, class: permanents, types: k.types, depth: s.depth}
	})
	p.standing = true
	return p
}

func thatKind(k *kind, n number) group {
	if !k.is(n) || k.class == players && !k.bare {
		return group{}
	}
	return definitely(k.class, n, func(s *scope) *referent { return s.that(k, n) })
}

func deeds() *grammar.Phrase[deed] {
	p := table(map[string]deed{
		"dealt damage": "damaged", "put into a|your|their graveyard": "buried", "that died": "buried",
		"put onto the battlefield": "fielded", "you discarded": "discarded", "you sacrificed": "sacrificed",
		"you exiled": "exiled", "you revealed": "revealed",
	})
	for word := range strings.FieldsSeq("exiled destroyed sacrificed discarded milled revealed " +
		"returned drawn created tapped untapped countered chosen") {
		grammar.Words(p, word, deed(word))
	}
	return p
}

func (s *scope) linked() *referent {
	s.require(!s.granting && !s.face.isSpell(), "nothing is linked")
	s.require(!s.face.says("exile it instead") && !s.face.says("instead exile") && !s.face.says("exile that card instead"),
		"a replacement links nothing")
	return &referent{sel: ir.Linked, class: cards, zone: card.Exiled, plural: true}
}

func (s *scope) granter() *referent {
	s.require(s.granting && !s.face.isSpell(), "nothing grants it")
	return &referent{sel: ir.Granter, class: permanents, depth: s.depth}
}

func (s *scope) chosenPlayer() *referent {
	s.require(s.face.says("hoose a player") || s.face.says("hoose an opponent") || s.face.says("hoose yourself"),
		"no player is chosen")
	return &referent{sel: ir.ChosenPlayer, class: players, depth: s.depth}
}

var theirOwn ir.Predicate = ir.Related{How: ir.ControlledBy, To: ir.Affected}

// theTarget reads "the creature you control", which tells one target from another by the words that chose it.
func theTarget(k *kind, test ir.Predicate) group {
	if !k.is(singular) {
		return group{}
	}
	return definitely(k.class, singular, func(s *scope) *referent {
		r := s.recall(func(m mention) bool {
			index, is := m.sel.(ir.Target)
			if !is || m.quiet || m.depth != s.depth || m.several() || !k.admits(m.referent) {
				return false
			}
			return asks(s.targets[index].Objects, test)
		})
		if r == nil {
			return s.nobody("no such target")
		}
		return r
	})
}

// attacked is whom the creature that triggered the ability attacks.
func (s *scope) attacked() *referent {
	s.require(s.triggeredBy(ir.Attacks) && s.depth == 0, "who is attacked")
	return &referent{sel: ir.EventOther, class: players | permanents}
}

func (s *scope) triggeredBy(kind ir.EventKind) bool {
	return len(s.trigger) == 1 && s.trigger[0].Kind == kind
}

func doneKind(did deed, k *kind) group {
	return definitely(k.class, k.number, func(s *scope) *referent { return s.theDone(did, k) })
}
