package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

func (s *scope) objectsOnly() {
	r := s.subject()
	s.require(r.class&players == 0 && (r.class != permanents|spells || !r.isTarget()), "only an object can do that")
}

func (s *scope) playersOnly() { s.require(s.subject().class == players, "only a player can do that") }

// duration takes the duration that governs the verb. With none it lasts for good.
func (s *scope) duration() ir.Duration {
	s.lastsUsed = true
	if s.lasts != nil {
		s.lastDuration = s.lasts
	}
	if s.lasts == nil {
		return ir.Duration{}
	}
	return *s.lasts
}

// during runs words that a duration governs.
func (s *scope) during(lasts ir.Duration, run effect) ir.Effect {
	s.require(s.lasts == nil, "two durations")
	s.lasts, s.lastsUsed = &lasts, false
	e := run(s)
	s.require(s.lastsUsed, "nothing takes the duration")
	s.lasts = nil
	return e
}

func (g *english) addDurations() {
	for words, until := range map[string]ir.Until{
		"until end of turn": ir.EndOfTurn, "this turn": ir.EndOfTurn, "until end of combat": ir.EndOfCombat,
		"this combat": ir.EndOfCombat, "until your next turn": ir.YourNextTurn,

		"until the end of your next turn": ir.EndOfYourNextTurn, "for the rest of the game": ir.Forever,
		"until your next upkeep": ir.YourNextUpkeep, "until your next end step": ir.YourNextEndStep,
	} {
		fixed(g.duration, words, ir.Duration{Until: until})
	}
	rule1(g.duration, "for as long as _", g.condition, func(s *scope, holds condition) ir.Duration {
		mentions := len(s.mentions)
		while := holds(s)
		s.require(!slices.ContainsFunc(s.mentions[mentions:], func(m mention) bool { return !m.isSelf() && !m.isYou() }),
			"a duration that depends on something else")
		s.mentions = s.mentions[:mentions]
		if state, is := while.(ir.Matches); is && state.Subject == ir.Selector(ir.This) && !ir.Contains[ir.InZone](state) {
			state.Is = ir.Both(state.Is, onBattlefield) // how it last was does not count
			while = state
		}
		return ir.Duration{While: while}
	})
	fixed(g.duration, "until ~ leaves the battlefield",
		ir.Duration{While: ir.Matches{Subject: ir.This, Is: onBattlefield}})
}

func (g *english) addChanges() {
	g.addDurations()
	g.addGrants()
	g.addSizeChanges()
	rule1(g.change, "has|have|gain(s) _", g.granted, func(s *scope, has abilities) []ir.Modification {
		if s.subject().class == players {
			return s.playerKeywords(has(s))
		}
		s.objectsOnly()
		granted := has(s)
		s.require(granted.Keywords&castingKeywords == 0, "a keyword that a permanent has no use for")
		return modifications(granted)
	})
	rule2(g.change, "lose(s) _ _", list(g.keyword, "and"), optional("and can't have [or gain] _", list(g.keyword, "or")),
		func(s *scope, lost, barred []abilities) []ir.Modification {
			all := s.allGrants(lost)
			s.objectsOnly()
			s.require(all.Abilities == nil && !all.ChosenProtection, "that keyword cannot be lost")
			s.require(barred == nil || same(all, s.allGrants(barred)), "other keywords than it loses")
			return modifications(ir.Revoke{Keywords: all.Keywords, Bars: barred != nil})
		})
	rule1(g.lasting, "lose(s) _", series(g.keyword, "or"), func(s *scope, options []abilities) ir.Effect {
		return s.oneKeyword(options, func(k ir.Keywords) ir.Modification { return ir.Revoke{Keywords: k} })
	})
	for words, m := range map[string]ir.Modification{
		"lose(s) all [other] abilities": ir.Revoke{All: true},
		"lose(s) all creature types":    ir.Retype{RemoveSubtypes: card.Creatures},
		"gain(s) all creature types":    ir.Retype{AllCreatureTypes: true},

		"isn't a creature": ir.Retype{Remove: card.Creatures}, "isn't an artifact": ir.Retype{Remove: card.Artifacts},

		"is|are the chosen color in addition to its|their other colors": ir.Recolor{Chosen: true, Adds: true},

		"is|are|become(s) the chosen color":                                      ir.Recolor{Chosen: true},
		"is|are the chosen type in addition to its|their other [creature] types": ir.Retype{AddChosen: true},
	} {
		rule0(g.change, words, func(s *scope) []ir.Modification {
			s.objectsOnly()
			return modifications(m)
		})
	}
	others := table(map[string]ir.Modification{
		"abilities": ir.Revoke{All: true}, "card types": ir.Retype{Remove: card.Permanents | card.Kindred},
		"creature types": ir.Retype{RemoveSubtypes: card.Creatures},
	})
	rule1(g.change, "lose(s) all other _", series(others, "and"),
		func(s *scope, lost []ir.Modification) []ir.Modification {
			s.objectsOnly()
			return lost
		})
	g.addChosenChanges()
	rule1(g.change, "become(s) a copy of _", g.single, func(s *scope, of group) []ir.Modification {
		return s.becomeCopy(of, nil)
	})
	rule3(g.behavior, "become(s) a copy of _ _ , except _", g.single, optional("_", g.duration), g.exceptions(true),
		func(s *scope, of group, lasts duration, except changes) ir.Effect {
			become := func(s *scope) ir.Effect {
				return s.change(func(s *scope) []ir.Modification { return s.becomeCopy(of, except) })
			}
			if lasts == nil {
				return become(s)
			}
			return s.during(lasts(s), become)
		})
	rule1(g.changes, "_", list(g.change, "and"), func(s *scope, parts []changes) []ir.Modification {
		s.require(len(parts) == 1 || s.per == nil, "which change is for each")
		return lossesFirst(slices.Concat(runAll(s, parts)...))
	})
	g.addLastingVerbs()
}

// addSizeChanges adds the changes to power and toughness.
func (g *english) addSizeChanges() {
	boosts, sizes := g.sizes(true), g.sizes(false)
	boost := func(s *scope, z size, per amount) []ir.Modification {
		s.objectsOnly()
		if per == nil {
			per, s.per = s.per, nil
		}
		n := runIf(s, per)
		return modifications(ir.Boost{Power: times(z.power(s), n), Toughness: times(z.toughness(s), n)})
	}
	rule2(g.change, "get(s) [an additional] _ _", boosts, optional("for each _", g.each), boost)
	rule1(g.change, "has|have base power and toughness _", sizes, func(s *scope, z size) []ir.Modification {
		s.objectsOnly()
		return modifications(ir.SetSize{Power: z.power(s), Toughness: z.toughness(s)})
	})
	rule1(g.change, "has|have base power and [base] toughness each equal to _", g.quantity,
		func(s *scope, n amount) []ir.Modification {
			s.objectsOnly()
			return modifications(ir.SetSize{Power: n(s), Toughness: n(s)})
		})
	rule1(g.change, "has|have base toughness _", g.number, func(s *scope, n amount) []ir.Modification {
		s.objectsOnly()
		return modifications(ir.SetSize{Toughness: n(s)})
	})
	rule1(g.change, "has|have base power _", g.number, func(s *scope, n amount) []ir.Modification {
		s.objectsOnly()
		return modifications(ir.SetSize{Power: n(s)})
	})
}

// addChosenChanges adds taking a colour or a type that is chosen.
func (g *english) addChosenChanges() {
	rule0(g.change, "is|are the chosen type", func(s *scope) []ir.Modification {
		s.objectsOnly()
		family := card.Creatures
		switch s.chosenType() {
		case ir.HasChosen(ir.ACreatureType):
		case ir.HasChosen(ir.ABasicLandType):
			family = card.Lands
		default:
			s.refuse("which type")
		}
		return modifications(ir.Retype{RemoveSubtypes: family, AddChosen: true})
	})
	rule0(g.change, "become(s) the color of your choice", func(s *scope) []ir.Modification {
		s.objectsOnly()
		s.noteFirst(ir.AColor)
		return modifications(ir.Recolor{Chosen: true})
	})
	for words, choice := range map[string]ir.Choice{"creature": ir.ACreatureType, "basic land": ir.ABasicLandType} {
		rule0(g.change, "become(s) the "+words+" type of your choice", func(s *scope) []ir.Modification {
			s.objectsOnly()
			s.noteFirst(choice)
			family := card.Creatures
			if choice == ir.ABasicLandType {
				family = card.Lands
			}
			return modifications(ir.Retype{RemoveSubtypes: family, AddChosen: true})
		})
	}
}

func (s *scope) becomeCopy(of group, except changes) []ir.Modification {
	s.objectsOnly()
	_, original := s.settled(of)
	s.require(!ir.Includes(original, ir.Affected), "a copy of itself")
	return modifications(ir.BecomeCopy{Of: original, Except: runIf(s, except)})
}

// noteFirst has you choose something before the verb, where that overwrites no other choice of the card's.
func (s *scope) noteFirst(choice ir.Choice) {
	s.require(s.sentence > 0 && !s.face.says("the chosen"), "a choice that cannot be recorded")
	s.before = append(s.before, ir.Note{Who: ir.You, Choice: choice})
}

// playerKeywords turns the keywords that a player can have into rules.
func (s *scope) playerKeywords(has ir.Grant) (rules []ir.Modification) {
	switch has.Keywords { //nolint:exhaustive // the rest are protection or refused
	case ir.KeywordsOf(card.Hexproof):
		rules = modifications(ir.Impose{Rule: ir.Hexproof})
	case ir.KeywordsOf(card.Shroud):
		rules = modifications(ir.Impose{Rule: ir.Shrouded})
	default:
		colors := has.Keywords.Exported().ProtectedFrom()
		s.require(has.Keywords&^ir.KeywordsOf(card.Protections) == 0 && !has.ChosenProtection,
			"a player cannot have that")
		if colors != 0 {
			rules = modifications(ir.Impose{Rule: ir.Protected, Where: ir.HasColor(colors)})
		}
	}
	for _, a := range has.Abilities {
		static, _ := a.Is.(ir.Static)
		s.require(len(static.Changes) == 1, "a player cannot have that")
		for _, m := range static.Changes {
			rule, _ := m.(ir.Impose)
			s.require(rule.Rule == ir.Protected || rule.Rule == ir.Hexproof, "a player cannot have that")
			if chosen, _ := rule.Where.(ir.Related); chosen.To == ir.Selector(ir.Granter) { // the rule is then its own
				chosen.To = ir.This
				rule.Where = chosen
			}
			rules = append(rules, rule)
		}
	}
	return rules
}

func (g *english) addGrants() {
	one := grammar.New[abilities]()
	rule1(one, "_", g.keyword, func(s *scope, has abilities) ir.Grant {
		granting := s.granting
		s.granting = true
		granted := has(s)
		s.granting = granting
		return granted
	})
	rule1(one, "_", g.quote, (*scope).quoted)
	rule0(one, "protection from the color of your choice", func(s *scope) ir.Grant {
		s.noteFirst(ir.AColor)
		return ir.Grant{ChosenProtection: true}
	})
	rule1(g.granted, "_", list(one, "and"), (*scope).allGrants)
}

func (s *scope) allGrants(parts []abilities) (all ir.Grant) {
	for _, part := range parts {
		has := part(s)
		all.Keywords, all.ChosenProtection = all.Keywords|has.Keywords, all.ChosenProtection || has.ChosenProtection
		all.Abilities = append(all.Abilities, has.Abilities...)
	}
	return all
}

func (g *english) addLastingVerbs() {
	rule1(g.lasting, "gain(s) control of _", g.group, func(s *scope, what group) ir.Effect {
		s.playersOnly()
		by := s.one()
		return ir.Change{What: s.thing(what, permanents), Changes: modifications(ir.Control{By: by}), For: s.duration()}
	})
	both := table(map[string][2]bool{"power": {true, false}, "toughness": {false, true}, "power and toughness": {true, true}})
	double := func(s *scope, of group, stats [2]bool) ir.Effect {
		boost := ir.Boost{Power: ir.N(0), Toughness: ir.N(0)}
		if stats[0] {
			boost.Power = ir.Total{Stat: ir.Power, Of: ir.Affected}
		}
		if stats[1] {
			boost.Toughness = ir.Total{Stat: ir.Toughness, Of: ir.Affected}
		}
		s.require(s.lasts != nil, "doubled for good")
		return ir.Change{What: s.thing(of, permanents), Changes: modifications(boost), For: s.duration()}
	}
	rule2(g.lasting, "double _ _", g.whose, both, double)
	rule2(g.lasting, "double the _ of _", both, g.group, func(s *scope, stats [2]bool, of group) ir.Effect {
		return double(s, of, stats)
	})
	rule1(g.lasting, "switch _ power and toughness", g.whose, func(s *scope, of group) ir.Effect {
		return ir.Change{What: s.thing(of, permanents), Changes: modifications(ir.Switch{}), For: s.duration()}
	})
	for _, words := range []string{"gain(s) your choice of _", "gain(s) _"} {
		rule1(g.lasting, words, series(g.keyword, "or"), func(s *scope, options []abilities) ir.Effect {
			return s.oneKeyword(options, func(k ir.Keywords) ir.Modification { return ir.Grant{Keywords: k} })
		})
	}
	for _, whose := range []string{"its|their controller(s) 's", "your", "that player 's", "their"} {
		rule0(g.behavior, "don't|doesn't untap during "+whose+" next untap step(s)", func(s *scope) ir.Effect {
			r := s.subject()
			class, isClass := r.sel.(ir.All)
			s.require(whose[0] == 'i' || r.isSelf() && whose == "your" || isClass, "whose untap step")
			s.require(!r.described || isClass && whose == "your", "a rule for those that come later")
			frozen := modifications(ir.Impose{Rule: ir.DoesNotUntap})
			lasts := ir.Duration{Until: ir.NextUntapStep}
			if whose == "that player 's" { // and not another's, if they change hands
				those, player := s.variable(), s.variable()
				theirs := ir.All{Where: ir.And{ir.Related{How: ir.Is, To: those}, ir.Related{How: ir.ControlledBy, To: player}}}
				return ir.Seq{
					ir.Let{As: those, Be: s.who()}, ir.Let{As: player, Be: s.name(s.thatPlayer())},
					ir.Establish{Ability: ir.Ability{Is: ir.Static{Affects: theirs, Changes: frozen}}, For: lasts, Whose: player},
				}
			}
			if r.isSelf() && whose == "your" { // and not another's, if it changes hands
				yours := ir.All{Where: ir.And{ir.Itself, ir.YouControl}}
				return ir.Establish{Ability: ir.Ability{Is: ir.Static{Affects: yours, Changes: frozen}}, For: lasts}
			}
			if r.described { // which also holds those that come later (611.2c)
				return ir.Establish{Ability: ir.Ability{Is: ir.Static{Affects: class, Changes: frozen}}, For: lasts}
			}
			return ir.Change{What: s.who(), Changes: frozen, For: lasts}
		})
	}
}

// change has the subject change for the present duration. A rule for a whole class of things also binds those
// that come later, unlike a change of characteristics (611.2c).
func (s *scope) change(what changes) ir.Effect {
	if s.replacing && s.lasts == nil && s.lastDuration != nil {
		return s.during(*s.lastDuration, func(s *scope) ir.Effect { return s.change(what) })
	}
	r := s.subject()
	if r.parts != nil && r.class&players != 0 && r.class != players { // a keyword means another thing to a player
		var each []ir.Effect
		for _, part := range r.parts {
			each = append(each, as(s, part, func(s *scope) ir.Effect { return s.change(what) }))
		}
		return ir.Sequence(each...)
	}
	all, lasts := withoutDefinitions(about(s, r, what)), s.duration()
	var rules, traits []ir.Modification
	class, isClass := r.sel.(ir.All)
	isClass = isClass && r.described
	for _, m := range all {
		_, isRule := m.(ir.Impose)
		_, isBoost := m.(ir.Boost)
		s.require(s.lasts != nil || !isRule && !isBoost, "for how long")
		if isRule && isClass {
			rules = append(rules, m)
		} else {
			traits = append(traits, m)
		}
	}
	var e ir.Effect
	if traits != nil {
		e = ir.Change{What: s.who(), Changes: traits, For: lasts, OnEntry: s.saysWhatEnters(traits)}
	}
	if rules != nil {
		s.require(!ir.Contains[ir.Target](rules) && !namesEvent(class) && !namesEvent(rules),
			"a lasting rule that names that")
		class.Where = earlier(class.Where)
		s.require(!ir.Contains[ir.Target](class), "a lasting rule that names a target")
		e = ir.Sequence(e, ir.Establish{Ability: ir.Ability{Is: ir.Static{Affects: class, Changes: rules}}, For: lasts})
	}
	return e
}

// castingKeywords matter only to a card that is being cast.
var castingKeywords = ir.KeywordsOf(card.Flash) | ir.Convoke | ir.Delve | ir.Improvise | ir.SplitSecond | ir.Uncounterable

func namesEvent[T any](node T) bool {
	return ir.Includes(node, ir.EventObject) || ir.Includes(node, ir.EventOther) || ir.Includes(node, ir.EventPlayer)
}

// earlier is a predicate as a rule that is set up must say it, where the targets are those of its maker.
func earlier(test ir.Predicate) ir.Predicate {
	switch test := test.(type) { //nolint:gochecksumtype // the rest are left as they are
	case ir.And:
		parts := slices.Clone(test)
		for i, part := range parts {
			parts[i] = earlier(part)
		}
		return parts
	case ir.Not:
		return ir.Not{P: earlier(test.P)}
	case ir.Related:
		if target, is := test.To.(ir.Target); is {
			test.To = ir.Earlier(target)
		}
		return test
	}
	return test
}

// lossesFirst has "loses all other..." spare what comes with it, whatever the order of the words.
func lossesFirst(all []ir.Modification) []ir.Modification {
	var losses, rest []ir.Modification
	var kept card.Types
	ir.Walk(all, func(retype ir.Retype) { kept |= retype.Add })
	for _, m := range all {
		retype, retypes := m.(ir.Retype)
		switch {
		case same[ir.Modification](m, ir.Revoke{All: true}):
			losses = append(losses, m)
		case retypes && retype.Add == 0 && retype.AddSubtypes == nil && !retype.AddChosen &&
			retype.Remove|retype.RemoveSubtypes != 0:
			retype.Remove &^= kept
			losses = append(losses, retype)
		default:
			rest = append(rest, m)
		}
	}
	return append(losses, rest...)
}

// oneKeyword has you choose which of some keywords the subject gains or loses.
func (s *scope) oneKeyword(options []abilities, mean func(ir.Keywords) ir.Modification) ir.Effect {
	choice := ir.OneOf{Who: ir.You}
	for _, option := range options {
		has := option(s)
		s.require(has.Abilities == nil && len(has.Keywords.Names()) == 1, "a choice of such keywords")
		choice.Labels = append(choice.Labels, has.Keywords.Names()...)
		choice.Options = append(choice.Options, s.change(func(s *scope) []ir.Modification {
			s.objectsOnly()
			return modifications(mean(has.Keywords))
		}))
	}
	return choice
}

// saysWhatEnters reports whether changes are what a card "is" as it is put onto the battlefield, and not what it becomes.
func (s *scope) saysWhatEnters(changes []ir.Modification) bool {
	remakes := slices.ContainsFunc(changes, func(m ir.Modification) bool {
		_, retypes := m.(ir.Retype)
		_, recolors := m.(ir.Recolor)
		_, sizes := m.(ir.SetSize)
		return retypes || recolors || sizes
	})
	return remakes && s.lasts == nil && s.face.says("to the battlefield") && !s.face.says("become")
}
