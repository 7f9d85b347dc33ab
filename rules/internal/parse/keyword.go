package parse

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// addKeywords adds keyword abilities to g.keyword and g.line, keyword actions to g.action and g.behavior, and
// predefined tokens to g.token. Package keyword says what each means.
func (g *english) addKeywords() {
	for bit := ir.Keywords(1); bit != 0; bit <<= 1 {
		for _, name := range (bit &^ (ir.Uncounterable | ir.KeywordsOf(card.Protections))).Names() {
			fixed(g.keyword, name, ir.Grant{Keywords: bit})
		}
	}
	for _, name := range keyword.TokenNames() {
		grammar.Words(g.token, strings.ToLower(name), keyword.Token(name))
	}
	rule1(g.price, "_", g.mana, (*scope).manaCost)
	alias(g.price, "— _ .", g.cost)

	g.addPlainKeywords()
	g.addCountedKeywords()
	g.addPricedKeywords()
	g.addQualifiedKeywords()
	g.addProtection()
	g.addExert()
	g.addPairs()
	g.addKeywordActions()
	g.addKeywordEvents()
	g.addKeywordConditions()
	rule0(g.modal, "tiered", (*scope).tiered)
}

// keyword is what a keyword gives the card, or whatever is being granted it.
func (s *scope) keyword(meaning []ir.Ability) ir.Grant {
	s.require(meaning != nil, "the keyword cannot take that")
	s.require(!s.granting || !slices.ContainsFunc(meaning, mustBePrinted), "that keyword cannot be granted")
	return ir.Grant{Abilities: meaning}
}

// greetings are the keywords that act as a permanent enters, and ask nothing about the spell that it was.
var greetings = []ir.Tag{ir.TagNamed("riot"), ir.TagNamed("unleash")}

// mustBePrinted reports whether an ability has its effect before, or somewhere that, a grant could give it.
func mustBePrinted(a ir.Ability) bool {
	switch is := a.Is.(type) { //nolint:gochecksumtype // the default errs on the safe side
	case ir.Activated, ir.Triggered:
		return a.Zones != 0
	case ir.Static:
		return slices.ContainsFunc(is.Changes, func(m ir.Modification) bool {
			_, imposes := m.(ir.Impose)
			return !imposes
		})
	case ir.Replacement:
		return a.Zones != 0 || is.On.To == ir.In(card.Battlefield) && !slices.Contains(greetings, a.Keyword)
	default:
		return true
	}
}

func (g *english) addPlainKeywords() {
	for words, meaning := range map[string]func() []ir.Ability{
		"aftermath": keyword.Aftermath, "bargain": keyword.Bargain, "battle cry": keyword.BattleCry,
		"cascade": keyword.Cascade, "conspire": keyword.Conspire, "decayed": keyword.Decayed,
		"demonstrate": keyword.Demonstrate,
		"dethrone":    keyword.Dethrone, "evolve": keyword.Evolve, "exalted": keyword.Exalted,
		"enlist": keyword.Enlist, "melee": keyword.Melee, "soulbond": keyword.Soulbond,
		"start your engines !": keyword.StartYourEngines,
		"exploit":              keyword.Exploit, "extort": keyword.Extort, "flanking": keyword.Flanking,
		"for mirrodin !": keyword.ForMirrodin, "gravestorm": keyword.Gravestorm, "ingest": keyword.Ingest,
		"job select": keyword.JobSelect, "jump-start": keyword.JumpStart, "living metal": keyword.LivingMetal,
		"living weapon": keyword.LivingWeapon, "mentor": keyword.Mentor, "myriad": keyword.Myriad,
		"persist": keyword.Persist, "provoke": keyword.Provoke, "prowess": keyword.Prowess, "ravenous": keyword.Ravenous,
		"rebound": keyword.Rebound, "retrace": keyword.Retrace, "riot": keyword.Riot, "station": keyword.Station,
		"storm": keyword.Storm, "training": keyword.Training, "umbra armor": keyword.UmbraArmor,
		"undaunted": keyword.Undaunted, "undying": keyword.Undying, "unleash": keyword.Unleash,
	} {
		rule0(g.keyword, words, func(s *scope) ir.Grant { return s.keyword(meaning()) })
	}
	rule0(g.keyword, "ascend", func(s *scope) ir.Grant {
		s.require(!s.face.isSpell(), "a spell ascends as it resolves")
		return s.keyword(keyword.Ascend())
	})
	rule0(g.keyword, "sunburst", func(s *scope) ir.Grant { return s.keyword(keyword.Sunburst(s.face.card.Types)) })
	rule0(g.keyword, "vanishing", func(s *scope) ir.Grant { return s.keyword(keyword.Vanishing(nil)) })
	for words, name := range map[string]string{
		"partner": "partner", "friends forever": "friends forever", "choose a background": "choose a background",
		"doctor 's companion": "doctor's companion", "devoid": devoid,
	} {
		rule0(g.keyword, words, func(s *scope) ir.Grant { return s.keyword(keyword.Inert(name)) })
	}
}

// devoid is part of a card's facts: see finish.
const devoid = "devoid"

func (g *english) addCountedKeywords() {
	for words, meaning := range map[string]func(ir.Amount) []ir.Ability{
		"absorb": keyword.Absorb, "afflict": keyword.Afflict, "afterlife": keyword.Afterlife,
		"amplify": keyword.Amplify, "annihilator": keyword.Annihilator, "bloodthirst": keyword.Bloodthirst,
		"bushido": keyword.Bushido, "casualty": keyword.Casualty, "crew": keyword.Crew, "dredge": keyword.Dredge,
		"fabricate": keyword.Fabricate, "fading": keyword.Fading, "frenzy": keyword.Frenzy, "graft": keyword.Graft,
		"hideaway": keyword.Hideaway, "mobilize": keyword.Mobilize, "modular": keyword.Modular,
		"poisonous": keyword.Poisonous, "rampage": keyword.Rampage, "renown": keyword.Renown,
		"ripple": keyword.Ripple, "saddle": keyword.Saddle, "soulshift": keyword.Soulshift, "toxic": keyword.Toxic,
		"firebending": keyword.Firebending, "tribute": keyword.Tribute, "vanishing": keyword.Vanishing,
	} {
		rule1(g.keyword, words+" _", g.digits, func(s *scope, n int) ir.Grant { return s.keyword(meaning(ir.N(n))) })
	}
	rule1(g.line, "~ has bushido x , where x is _ .", g.quantity, func(s *scope, n amount) ir.Grant {
		return s.keyword(keyword.Bushido(n(s)))
	})
	rule1(g.keyword, "reinforce x — _", g.mana, func(s *scope, m mana.Cost) ir.Grant {
		s.require(m.X > 0, "nothing sets X")
		return s.keyword(keyword.Reinforce(ir.X, ir.Cost{Mana: m}))
	})
	rule0(g.keyword, "bloodthirst x", func(s *scope) ir.Grant { return s.keyword(keyword.Bloodthirst(ir.X)) })
	rule1(g.keyword, "firebending x , where x is _", g.quantity, func(s *scope, n amount) ir.Grant {
		s.require(!s.granting, "whose number")
		return s.keyword(keyword.Firebending(n(s)))
	})
	rule2(g.keyword, "devour _ _", optional("_", g.kind), g.digits, func(s *scope, k *kind, n int) ir.Grant {
		return s.keyword(keyword.Devour(s.permanentTest(k), ir.N(n)))
	})

	for words, meaning := range map[string]func(*scope, ir.Amount, ir.Cost) []ir.Ability{
		"impending": func(_ *scope, n ir.Amount, c ir.Cost) []ir.Ability { return keyword.Impending(n, c) },
		"reinforce": func(_ *scope, n ir.Amount, c ir.Cost) []ir.Ability { return keyword.Reinforce(n, c) },
		"suspend": func(s *scope, n ir.Amount, c ir.Cost) []ir.Ability {
			s.require(s.face.count("Cast this spell only") == 0, "when it could be cast")
			instant := s.face.card.Types&card.Instants != 0 || s.face.card.Keywords&ir.KeywordsOf(card.Flash) != 0
			return keyword.Suspend(n, c, instant)
		},
	} {
		rule2(g.keyword, words+" _ — _", g.digits, g.mana, func(s *scope, n int, m mana.Cost) ir.Grant {
			s.require(m.X == 0, "nothing uses X")
			return s.keyword(meaning(s, ir.N(n), ir.Cost{Mana: m}))
		})
	}
}

func (g *english) addPricedKeywords() {
	type meanings map[string]func(ir.Cost) []ir.Ability
	for words, meaning := range (meanings{
		"blitz": keyword.Blitz, "buyback": keyword.Buyback, "cumulative upkeep": keyword.CumulativeUpkeep,
		"dash": keyword.Dash, "disturb": keyword.Disturb, "evoke": keyword.Evoke, "freerunning": keyword.Freerunning,
		"level up": keyword.LevelUp, "more than meets the eye": keyword.MoreThanMeetsTheEye,
		"multikicker": keyword.Multikicker, "ninjutsu": keyword.Ninjutsu, "offspring": keyword.Offspring,
		"outlast": keyword.Outlast, "plot": keyword.Plot, "reconfigure": keyword.Reconfigure,
		"recover": keyword.Recover, "replicate": keyword.Replicate, "scavenge": keyword.Scavenge,
		"squad": keyword.Squad, "transfigure": keyword.Transfigure, "transmute": keyword.Transmute,
		"unearth": keyword.Unearth, "web-slinging": keyword.WebSlinging,
		"kicker": keyword.Kicker, "echo": keyword.Echo, "embalm": keyword.Embalm, "encore": keyword.Encore,
		"eternalize": keyword.Eternalize, "emerge": keyword.Emerge,
	}) {
		rule1(g.keyword, words+" _", g.price, func(s *scope, c cost) ir.Grant {
			return s.keyword(meaning(s.fixedPrice(c)))
		})
	}
	rule1(g.keyword, "ward _", g.price, func(s *scope, c cost) ir.Grant {
		return as(s, &referent{sel: keyword.WardPayer, class: players, depth: s.depth}, func(s *scope) ir.Grant {
			s.actorUsed = true
			return s.keyword(keyword.Ward(s.fixedPrice(c)))
		})
	})
	// These may have an X, which is the spell's.
	for words, meaning := range (meanings{
		"bestow": keyword.Bestow, "escape": keyword.Escape, "flashback": keyword.Flashback,
		"foretell": keyword.Foretell, "madness": keyword.Madness, "mayhem": keyword.Mayhem, "prowl": keyword.Prowl,
		"miracle": keyword.Miracle, "spectacle": keyword.Spectacle, "surge": keyword.Surge, "warp": keyword.Warp,
		"harmonize": keyword.Harmonize,
		"cycling":   keyword.Cycling, "disguise": keyword.Disguise, "megamorph": keyword.Megamorph, "morph": keyword.Morph,
	}) {
		rule1(g.keyword, words+" _", g.price, func(s *scope, c cost) ir.Grant { return s.keyword(meaning(c(s))) })
	}
	rule2(g.keyword, "cumulative upkeep _ or _", g.mana, g.mana, func(s *scope, a, b mana.Cost) ir.Grant {
		// The choice is made anew for each counter (702.24a), as it is for each hybrid symbol.
		hybrid, err := mana.Parse(strings.Replace(a.String()+b.String(), "}{", "/", 1))
		s.require(err == nil && hybrid.Value() == 1, "a choice of such costs")
		return s.keyword(keyword.CumulativeUpkeep(ir.Cost{Mana: hybrid}))
	})
	rule2(g.keyword, "kicker _ and/or _", g.price, g.price, func(s *scope, a, b cost) ir.Grant {
		return s.keyword(append(keyword.OneOfTwoKickers(s.fixedPrice(a)), keyword.OneOfTwoKickers(s.fixedPrice(b))...))
	})
}

// fixedPrice runs a keyword's cost, which must leave no number to choose.
func (s *scope) fixedPrice(c cost) ir.Cost {
	hadX, x := s.hasX, s.x
	s.hasX, s.x = false, nil
	price := c(s)
	s.require(!s.hasX, "nothing uses X")
	s.hasX, s.x = hadX, x
	return price
}

// permanentTest is what a kind, which may be nil, asks of a permanent.
func (s *scope) permanentTest(k *kind) ir.Predicate {
	if k == nil {
		return nil
	}
	s.require(k.class == permanents && k.place == nil && k.among == nil, "only permanents will do")
	return s.objectTest(k)
}

// addQualifiedKeywords adds the keywords that take a kind of thing.
func (g *english) addQualifiedKeywords() {
	one := only(g.kind, func(k *kind) bool { return k.is(singular) })
	several := only(g.kind, func(k *kind) bool { return k.is(plural) })
	rule1(g.keyword, "enchant _", one, func(s *scope, k *kind) ir.Grant {
		s.require(k.class&^(permanents|players) == 0 && !k.conjoined && len(s.targets) == 0, "it cannot enchant that")
		s.target(group{how: targeted, kind: k, number: singular})
		spec := s.targets[0]
		s.targets = nil
		return s.keyword([]ir.Ability{{Is: ir.Enchant{What: spec}}})
	})
	rule2(g.keyword, "equip _ _", optional("_", one), g.price, func(s *scope, k *kind, c cost) ir.Grant {
		s.require(k == nil || k.types&card.Planeswalkers == 0, "only creatures are equipped")
		return s.keyword(keyword.Equip(s.permanentTest(k), s.fixedPrice(c)))
	})
	rule1(g.keyword, "affinity for _", several, func(s *scope, k *kind) ir.Grant {
		return s.keyword(keyword.Affinity(s.permanentTest(k)))
	})
	rule1(g.keyword, "champion a|an _", one, func(s *scope, k *kind) ir.Grant {
		return s.keyword(keyword.Champion(s.permanentTest(k)))
	})

	materials := only(g.single, group.isSome)
	grammar.Rule1(materials, "_", one, func(k *kind) group { return group{how: some, kind: k, number: singular} })
	rule2(g.keyword, "craft with _ _", materials, g.price, func(s *scope, with group, c cost) ir.Grant {
		s.require(layouts[s.face.printed.Layout] == ir.Transforming, "nothing to craft")
		least, most := runIf(s, with.extent.min), runIf(s, with.extent.max)
		return s.keyword(keyword.Craft(s.permanentTest(with.kind), least, most, s.fixedPrice(c)))
	})

	cycled := table(map[string]ir.Predicate{
		"basic landcycling":    ir.And{ir.HasSupertype(card.Basic), ir.HasType(card.Lands)},
		"artifact landcycling": ir.And{ir.HasType(card.Artifacts), ir.HasType(card.Lands)},
	})
	lookup(cycled, func(word string) (ir.Predicate, bool) {
		name, cycles := strings.CutSuffix(word, "cycling")
		subtype, listed := subtypeNamed(name)
		return ir.HasSubtype(subtype), cycles && listed
	})
	rule2(g.keyword, "_ _", cycled, g.price, func(s *scope, wanted ir.Predicate, c cost) ir.Grant {
		return s.keyword(keyword.Typecycling(wanted, s.fixedPrice(c)))
	})
	for words, lands := range map[string]ir.Predicate{
		"nonbasic landwalk":  not(ir.HasSupertype(card.Basic)),
		"legendary landwalk": ir.HasSupertype(card.Legendary),
		"desertwalk":         ir.HasSubtype(ir.SubtypeNamed("Desert")),
	} {
		rule0(g.keyword, words, func(s *scope) ir.Grant { return s.keyword(keyword.Landwalk(words, lands)) })
	}
	rule1(g.line, "~ escapes with _ on it .", g.counters, func(s *scope, c counters) ir.Grant {
		return s.keyword(keyword.EscapesWith(c.kind, c.n(s)))
	})
}

func (g *english) addExert() {
	rule2(g.line, "_ you may exert ~|it as it|he|she attacks . _", optional("if _ ,", g.condition),
		optional("when you do , _", g.body), func(s *scope, only condition, do body) ir.Grant {
			holds := runIf(s, only)
			if do == nil {
				return s.keyword(keyword.ExertAsItAttacks(holds, nil))
			}
			s.mention(s.self())
			s.clause++
			return s.keyword(keyword.ExertAsItAttacks(holds, new(do(s))))
		})
	happens(g.happening, "been exerted", func(s *scope, what group) ir.Pattern {
		return ir.Pattern{Kind: ir.Performs, Tag: keyword.Exerted, Object: s.thingIn(what)}
	})
	happensTo(g.happening, "exert(s) _", g.single, func(s *scope, who, what group) ir.Pattern {
		player := s.playerIn(who)
		return ir.Pattern{Kind: ir.Performs, Tag: keyword.Exerted, Player: player, Object: s.thingIn(what)}
	})
	// Only a restatement says this, of a mana ability: nothing can tell whether that exerts before it adds.
	fixed(g.statement, "~ is exerted", ir.Effect(ir.Action{Keyword: keyword.Exerted, Do: keyword.Exert()}))
}

// addPairs adds what soulbond's creatures do for each other.
func (g *english) addPairs() {
	const paired = "as long as ~ is paired with another creature , "
	for _, who := range []string{"both creatures _", "each of those creatures _"} {
		rule1(g.static, paired+who, g.changes, func(s *scope, what changes) ir.Grant {
			both := s.static(selected(ir.Union{ir.This, ir.Partner}, permanents), what)
			return s.onlyWhile(ir.Matches{Subject: ir.This, Is: ir.IsPaired}, both)
		})
	}
}
