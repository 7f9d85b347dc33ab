package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const free = "without paying its|their mana cost(s)"

// addPermissions adds leave to play cards: as the ability resolves, or for a while.
func (g *english) addPermissions() {
	g.addCastingNow()
	g.addLeave()
	uncast := definitely(cards, plural, func(s *scope) *referent {
		left := ir.Among{Of: s.nameAll(s.thisWay("exiled")), Where: not(ir.Related{How: ir.Is, To: s.nameAll(s.thisWay("cast"))})}
		return &referent{sel: left, class: cards, zone: card.Exiled, plural: true, depth: s.depth}
	})
	grammar.Words(g.definite, "the exiled cards that weren't cast this way", uncast)
	grammar.Words(g.definite, "all cards exiled this way that weren't cast", uncast)
	for _, words := range []string{
		"mana of any type can be spent to cast _", "you|they may spend mana as though it were mana of any type to cast _",
	} {
		rule1(g.statement, words, castThisWay(), func(s *scope, _ bool) ir.Effect { return s.ride(spendsAnyType, cargo{}) })
	}
	rule1(g.statement, "you|they may spend mana as though it were mana of any color to cast _", castThisWay(),
		func(s *scope, _ bool) ir.Effect { return s.ride(spendsAnyMana, cargo{}) })
	rule1(g.statement, "if _ would be put into a|your graveyard [this turn] , exile it instead", castThisWay(),
		func(s *scope, _ bool) ir.Effect { return s.ride(castThenExiled, cargo{}) })
	const countered = "if that spell is countered this way , "
	rule0(g.statement, countered+"exile it instead of putting it into its owner 's graveyard",
		func(s *scope) ir.Effect { return s.ride(counteredTo, cargo{to: going(ir.Move{To: card.Exiled})}) })
	rule1(g.statement, countered+"put it _ instead of into that player 's graveyard", g.destinations(),
		func(s *scope, to destination) ir.Effect { return s.ride(counteredTo, cargo{to: to}) })
}

func castThisWay() *grammar.Phrase[bool] {
	return table(map[string]bool{
		"it|them": true, "that|those spell(s)": true, "[a] spell(s) [cast] this way": true,
		"an instant or sorcery spell cast this way": true,
	})
}

func (g *english) addCastingNow() {
	rule2(g.action, "may cast _ _", g.group, saying(free), func(s *scope, what group, free bool) ir.Effect {
		return s.cast(what, ir.Cast{Free: free})
	})
	rule2(g.action, "may cast _ from among cards revealed this way _", g.single, saying(free),
		func(s *scope, what group, free bool) ir.Effect {
			s.require(what.how == some && what.kind.place == nil && what.kind.among == nil, "cast from where")
			pool := *s.thisWay("revealed")
			pool.quiet = false // all of it is on offer, and yet there will be a rest
			revealed := func(k *kind) { k.among = func(s *scope) *referent { return s.mention(&pool) } }
			return s.cast(what.narrowed(revealed), ir.Cast{Free: free})
		})
	rule1(g.action, "may play _ "+free, g.single, func(s *scope, what group) ir.Effect {
		s.require(what.number == singular, "how many are played")
		return s.cast(what, ir.Cast{Free: true, Lands: true})
	})
	for _, words := range []string{
		"copy _ . you may cast the copy|copies _", "copy _ [,] and you may cast the copy _",
		"copy _ , then you may cast the copy _", "may copy _ . if you do , you may cast the copy _",
	} {
		rule2(g.action, words, g.definite, saying(free), func(s *scope, what group, free bool) ir.Effect {
			return s.cast(what, ir.Cast{Free: free, Copy: true})
		})
	}
	for words, did := range map[string]bool{
		"you cast a spell this way": true, "you don't cast it|that [card] [this way]": false,
	} {
		rule0(g.condition, words, func(s *scope) ir.Condition {
			var holds ir.Condition = ir.Exists{Of: s.nameAll(s.thisWay("cast"))}
			if !did {
				holds = unless(holds)
			}
			return holds
		})
	}
}

// cast lets the subject cast something as the ability resolves, on some terms.
func (s *scope) cast(what group, c ir.Cast) ir.Effect {
	s.require(s.lasts == nil, "leave to cast for a while")
	s.require(!what.isMatched(), "how many are cast")
	c.Who, c.Exiles = s.one(), s.rides(castThenExiled)
	c.AnyType = s.rides(spendsAnyType)
	c.AnyMana = s.rides(spendsAnyMana) || c.AnyType
	what = what.narrowed(func(k *kind) {
		if k.class == spells {
			c.Where = s.objectTest(k)
			k.class, k.objects, k.other = cards, nil, false
		}
	})
	if what.how == some {
		c.Any = isExactly(runIf(s, what.extent.max), ir.Many)
		s.require(c.Any || what.extent.max == nil, "how many are cast")
		what.how = every
	} else {
		c.Any = what.number&plural != 0
	}
	return s.act("cast", what, func(r *referent, sel ir.Selector) ir.Effect {
		s.require(r.class&cards != 0 || r.moved, "only cards are cast")
		s.require(!c.Copy || r.zone == card.Exiled, "a copy of a card elsewhere")
		c.What, c.Any = sel, c.Any || what.isDefinite() && sel == ir.Selector(ir.Linked) // 607.3
		return c
	})
}

// leave is what a player may do with some cards.
type leave struct {
	what             group
	spellsOnly, free bool
}

func (g *english) addLeave() {
	verbs := table(map[string]bool{
		"play": false, "cast": true, "cast spells from among": true, "play lands and cast spells from among": false,
	})
	leaves := grammar.New[leave]()
	grammar.Rule3(leaves, "may _ _ _", verbs, g.single, saying(free), func(spellsOnly bool, what group, free bool) leave {
		return leave{what, spellsOnly, free}
	})
	rule1(g.lasting, "_", leaves, (*scope).allow)
	lasting := func(s *scope, l leave, lasts ir.Duration) ir.Effect {
		return s.during(lasts, func(s *scope) ir.Effect { return s.allow(l) })
	}
	rule2(g.action, "may _ _ this turn "+free, verbs, g.single, func(s *scope, spellsOnly bool, what group) ir.Effect {
		return lasting(s, leave{what, spellsOnly, true}, ir.ThisTurn)
	})
	for _, subject := range []string{"it remains", "they remain", "that card remains", "those cards remain"} {
		rule1(g.action, "_ for as long as "+subject+" exiled", leaves, func(s *scope, l leave) ir.Effect {
			return lasting(s, l, ir.Duration{})
		})
		rule1(g.statement, "for as long as "+subject+" exiled , _", g.clauses, func(s *scope, c clause) ir.Effect {
			e := s.during(ir.Duration{}, c.run)
			s.require(ir.Contains[ir.Allow](e) && !ir.Contains[ir.Change](e), "what lasts while it is exiled")
			return e
		})
	}
	rule1(g.statement, "when you cast it this turn , _", g.clauses, func(s *scope, c clause) ir.Effect {
		return s.whenTargetIsCast(c.run)
	})
	rule1(g.change, "gain(s) all activated abilities of _", g.definite, func(s *scope, of group) []ir.Modification {
		s.objectsOnly()
		sel := s.all(of)
		_, isTarget := sel.(ir.Earlier)
		s.require(isTarget && of.class() == cards, "whose abilities")
		return modifications(ir.Grant{ActivatedOf: sel})
	})
	rule1(g.action, "_ until you exile another card with ~", leaves, (*scope).allowUntilReplaced)
	rule2(g.statement, "during any turn _ , you _", g.thisTurn(), leaves, func(s *scope, holds condition, l leave) ir.Effect {
		mentions := len(s.mentions)
		only := holds(s)
		s.mentions = s.mentions[:mentions]
		s.require(!ir.Contains[ir.Target](only) && !namesEvent(only), "a lasting rule that names that")
		return s.allowByRule(l, only, ir.Duration{})
	})
	linked := only(leaves, func(l leave) bool { return l.what.how == every && l.what.kind.among != nil && !l.free })
	rule1(g.change, "_", linked, func(s *scope, l leave) []ir.Modification {
		s.playersOnly()
		s.require(ir.Includes(s.all(l.what), ir.Linked), "leave to play from there")
		return modifications(l.rule(s.test(l.what)))
	})
}

// thisTurn reads an event in the past, as something that has happened this turn.
func (g *english) thisTurn() *grammar.Phrase[condition] {
	p := grammar.New[condition]()
	rule2(p, "_ _", g.perfect(), list(g.happening, "or"), func(s *scope, who group, verbs []happening) ir.Condition {
		return s.happened(who, verbs, false)
	})
	return p
}

// allow gives leave for the present duration.
func (s *scope) allow(l leave) ir.Effect {
	s.require(s.lasts != nil, "leave to play for that long")
	lasts := s.duration()
	if lasts.While != nil || !slices.Contains([]ir.Until{ir.Forever, ir.EndOfTurn, ir.EndOfYourNextTurn}, lasts.Until) {
		return s.allowByRule(l, nil, lasts)
	}
	r, sel := s.pick(l.what)
	s.require(l.what.how != some && (r.zone == card.Exiled || r.zone == card.Graveyard), "leave to play from there")
	s.require(l.what.how != every || !ir.Includes(sel, ir.Linked), "leave that would miss cards exiled later")
	if _, isRole := sel.(ir.Role); isRole && r.moved && r.zone == card.Exiled && sel != ir.Selector(ir.Linked) {
		sel = ir.Among{Of: sel, Where: ir.InZone(ir.In(card.Exiled))} // it may have stayed in a graveyard
	}
	allow := ir.Allow{What: sel, Until: lasts.Until, SpellsOnly: l.spellsOnly, Free: l.free, AnyType: s.rides(spendsAnyType)}
	allow.AnyMana, allow.Exiles = s.rides(spendsAnyMana) || allow.AnyType, s.rides(castThenExiled)
	if who := s.subject(); !who.isYou() {
		s.require(lasts.Until != ir.EndOfYourNextTurn, "whose next turn")
		allow.Owner = who.owner && who.of == r
		if !allow.Owner {
			allow.To = s.one()
		}
	}
	return allow
}

// rule is leave to play the exiled cards that a test admits.
func (l leave) rule(test ir.Predicate) ir.Impose {
	if l.spellsOnly {
		test = ir.Both(test, not(ir.HasType(card.Lands)))
	}
	return ir.Impose{Rule: ir.MayPlayFrom, Where: test, Zones: ir.In(card.Exiled)}
}

// allowByRule gives you leave on terms that an Allow cannot state. It ends once the cards have left exile.
func (s *scope) allowByRule(l leave, only ir.Condition, lasts ir.Duration, also ...ir.Predicate) ir.Effect {
	r, sel := s.pick(l.what)
	s.require(l.what.isDefinite() && r.zone == card.Exiled && !l.free && s.subject().isYou(), "leave to play for that long")
	s.require(!s.face.says("face down"), "leave to play what is hidden")
	cards := s.variable()
	those := ir.Related{How: ir.Is, To: cards}
	lasts.While = both(lasts.While, ir.Exists{Of: ir.Every(card.Exiled, those, ir.Both(also...))})
	rule := ir.Static{Affects: ir.You, If: only, Changes: modifications(l.rule(those))}
	return ir.Seq{
		ir.Let{As: cards, Be: ir.Every(card.Exiled, ir.Related{How: ir.Is, To: sel})},
		ir.Establish{Ability: ir.Ability{Is: rule}, For: lasts},
	}
}

var supersededTag = ir.TagNamed("no longer playable")

// allowUntilReplaced gives leave to play a card, and takes it from those that the same object exiled before.
func (s *scope) allowUntilReplaced(l leave) ir.Effect {
	s.require(s.face.count("xile ") == 2 && !s.granting && s.lasts == nil, "what else exiles cards")
	exiled := s.nameAll(s.thisWay("exiled"))
	earlier := ir.Among{Of: ir.Linked, Where: not(ir.Related{How: ir.Is, To: exiled})}
	return ir.Sequence(ir.If{Holds: ir.Exists{Of: exiled}, Then: ir.Mark{What: earlier, Tag: supersededTag}},
		s.allowByRule(l, nil, ir.Duration{}, not(ir.Tagged(supersededTag))))
}

// whenPlayed sets up a trigger on playing the card that the ability has exiled and given leave for this turn.
func (s *scope) whenPlayed(do effect) ir.Effect {
	s.require(s.lastDuration != nil && *s.lastDuration == ir.ThisTurn, "for how long")
	exiled := s.variable()
	name := ir.Let{As: exiled, Be: ir.Every(card.Exiled, ir.Related{How: ir.Is, To: s.nameAll(s.thisWay("exiled"))})}
	it := ir.Such{That: ir.Exists{Of: ir.Among{Of: exiled, Where: ir.Related{How: ir.Became, To: ir.Candidate}}}}
	played := func(*scope) []ir.Pattern {
		land := ir.Entering(it)
		land.Causes, land.Player = ir.By(play.ByPlaying), ir.Yourself
		return []ir.Pattern{{Kind: ir.Casts, Object: it, Player: ir.Yourself}, land}
	}
	return ir.Sequence(name, s.delay(played, do, true, ir.ThisTurn))
}

// whenTargetIsCast sets up a trigger on casting the card that the ability targets and has given leave for this turn.
func (s *scope) whenTargetIsCast(do effect) ir.Effect {
	fits := len(s.targets) == 1 && s.targets[0].Zone == card.Graveyard && s.targets[0].Max == nil
	s.require(fits && s.lastDuration != nil && *s.lastDuration == ir.ThisTurn, "what is cast")
	it := ir.Such{That: ir.Exists{Of: ir.Among{Of: ir.Earlier(0), Where: ir.Related{How: ir.Became, To: ir.Candidate}}}}
	cast := func(*scope) []ir.Pattern { return one(ir.Pattern{Kind: ir.Casts, Object: it, Player: ir.Yourself}) }
	return s.delay(cast, do, true, ir.ThisTurn)
}
