package reading

import (
	"fmt"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var alterations = [...]string{
	ir.Transform:        "transform",
	ir.TurnFaceUp:       "turn face up",
	ir.TurnFaceDown:     "turn face down",
	ir.PhaseOut:         "phase out",
	ir.RemoveFromCombat: "remove from combat",
	ir.RemoveDamage:     "remove all damage from",
	ir.FlipOver:         "flip",
	ir.Goad:             "goad",
}

var rulings = [...]string{
	ir.WinsTheGame:        "win the game",
	ir.LosesTheGame:       "lose the game",
	ir.TakesExtraTurn:     "take an extra turn after this one",
	ir.SkipsNextTurn:      "skip the next turn",
	ir.YieldsNextTurn:     "become controlled by you during their next turn",
	ir.TakesTurnAfterNext: "take an extra turn after that turn",
	ir.LosesMana:          "lose all unspent mana",
	ir.ExtraCombat:        "add a combat phase after this phase",
	ir.ExtraCombatAndMain: "add a combat phase and a main phase after this main phase",
	ir.BecomesDay:         "make it day",
	ir.RollsPlanarDie:     "roll the planar die",
	ir.Planeswalks:        "planeswalk",
	ir.SetsScheme:         "set the next scheme in motion",
	ir.Abandons:           "abandon this scheme",
	ir.BecomesNight:       "make it night",
}

// act reads the effects that change the game.
func (p *printer) act(effect ir.Effect) string {
	switch e := effect.(type) { //nolint:gochecksumtype // alteration words the rest
	case ir.Move:
		return p.move(e)
	case ir.Draw:
		return words(p.does(e.Who, "draw"), p.several(e.N, "card"))
	case ir.Mill:
		return words(p.does(e.Who, "mill"), p.several(e.N, "card"))
	case ir.Scry:
		return words(p.does(e.Who, either(e.Surveil, "surveil", "scry")), p.factor(e.N))
	case ir.Look:
		return words(p.does(e.Who, "look"), "at", p.selector(e.What))
	case ir.Reveal:
		return "reveal " + p.selector(e.What)
	case ir.Shuffle:
		return words("shuffle", p.possessive(e.Whose), "library")
	case ir.Piles:
		return words(
			p.does(e.Splitter, "separate"),
			p.selector(e.Of),
			"into two piles, and",
			p.does(e.Taker, "choose"),
			"one",
			p.naming(e.Taken),
			"and leave the other",
			p.naming(e.Left),
		)
	case ir.Create:
		return p.create(e)
	case ir.Cast:
		return p.cast(e)
	case ir.Allow:
		return p.allow(e)
	case ir.CopySpell:
		remarks := aside(optional("done by", e.By, p.selector), when(e.NewTargets, "you may choose new targets"))
		return words("copy", p.selector(e.What), remarks)
	case ir.Retarget:
		verb := either(e.Must, "change the target of", either(e.One, "change", "choose new targets for"))
		return words(verb, when(e.One, "just one target of"), p.selector(e.What), optional("to", e.To, p.selector))
	case ir.Damage:
		return p.damage(e)
	case ir.Fight:
		return words(p.selector(e.A), "fights", p.selector(e.B))
	case ir.GainLife:
		return words(p.does(e.Who, "gain"), p.measure(e.N, "life"))
	case ir.LoseLife:
		return words(p.does(e.Who, "lose"), p.measure(e.N, "life"))
	case ir.SetLife:
		return words(p.possessive(e.Who), "life total becomes", p.amount(e.N))
	case ir.Tap:
		return "tap " + p.selector(e.What)
	case ir.Untap:
		return "untap " + p.selector(e.What)
	case ir.PutCounters:
		like := optional("for each counter, and of its kind, on", e.Like, p.selector)
		return words("put", p.counters(e.Kind, e.N), "on", p.selector(e.On), like, aside(optional("done by", e.By, p.selector)))
	case ir.RemoveCounters:
		return words("remove", p.counters(e.Kind, e.N), "from", p.selector(e.From), optional("and move that onto", e.Onto, p.selector))
	case ir.Proliferate:
		return "give another counter of each kind there to " + p.selector(e.What)
	case ir.Attach:
		return words(either(e.To == nil, "unattach", "attach"), p.selector(e.What), optional("to", e.To, p.selector))
	case ir.Reaim:
		return words("reselect which player or permanent", p.selector(e.What), "is attacking:", p.selector(e.At))
	case ir.Pair:
		return words("pair", p.selector(e.A), "with", p.selector(e.B))
	case ir.Change:
		return words(p.selector(e.What), p.modifications(e.Changes, e.What), p.duration(e.For), when(e.OnEntry, "as it enters"))
	case ir.Lend:
		return words(p.selector(e.To), "has each", tag(e.Keyword), "ability of", p.selector(e.From), "until end of turn")
	case ir.Alter:
		return alterations[e.How] + " " + p.selector(e.What)
	case ir.Mark:
		return words(either(e.Clear, "unmark", "mark"), p.selector(e.What), tag(e.Tag))
	case ir.Note:
		except := when(e.Except != 0, "other than "+colors(e.Except, "or"))
		return words(p.does(e.Who, "choose"), indefinite(choices[e.Choice]), except, when(e.Own, "who is themselves"),
			optional("that is", e.Of, p.selector), when(e.Types != 0, "among "+types(e.Types)),
			optional("remembered by", e.On, p.selector), when(e.Barred != 0, "other than "+e.Barred.String()))
	case ir.AddMana:
		return p.addMana(e)
	case ir.Decree:
		verb, rest, _ := strings.Cut(rulings[e.That], " ")
		return words(p.does(e.Who, verb), rest)
	case ir.Designate:
		return words(p.does(e.Who, "take"), named(e.Card))
	case ir.Emblem:
		return words(p.does(e.Who, "get"), indefinite(p.definition(e.Card, false)))
	case ir.Wish:
		cards := p.kindIn(ir.Every(card.Hand, e.Where), false)
		cards = strings.Replace(cards, " in a hand", "", 1)
		return "you may reveal " + indefinite(cards) + " that you own from outside the game, and put it into your hand"
	case ir.Tempt:
		return named(e.Card) + " tempts you"
	case ir.Venture:
		return "venture into " + named(e.Card)
	case ir.TaxAttacks:
		return fmt.Sprintf("until your next turn, attacking you or your planeswalkers costs {%d} a creature", e.N)
	default:
		return p.alteration(effect)
	}
}

// named is for what the rules define, such as a designation, which need not be read out each time.
func named(c *ir.Card) string {
	if c == nil {
		return "this designation"
	}
	return c.Name
}

// alteration reads the effects that alter an event.
func (p *printer) alteration(effect ir.Effect) string {
	switch e := effect.(type) { //nolint:gochecksumtype // a test fails on an unworded node
	case ir.Cancel:
		return "instead that does not happen"
	case ir.Resize:
		return "instead its amount is " + p.amount(e.To)
	case ir.Prevent:
		return words("prevent", either(e.N == ir.Amount(ir.Many), "all", p.factor(e.N)), "of that damage")
	case ir.Deflect:
		return "instead that damage is dealt to " + p.selector(e.To)
	case ir.Divert:
		with := when(e.Counter != ir.AnyCounter, "with a "+e.Counter.String()+" counter on it")
		return words("instead put it", destination(e.To, e.Place), with)
	case ir.Arrive:
		return words("have it enter", p.arrival(e.Arrival), aside(optional("put there by", e.By, p.selector)))
	case ir.ArriveAsCopy:
		return words("have it enter as a copy of", p.selector(e.Of), p.except(e.Except),
			list(each(e.Counters, p.copyCounters), "and"))
	default:
		return unknown(effect)
	}
}

func (p *printer) copyCounters(c ir.CopyCounters) string {
	only := optional("if it is", c.If, func(where ir.Predicate) string { return p.one(where, "thing") })
	return words("with", p.counters(c.Set.Kind, c.Set.N), only)
}

var moves = map[play.Cause]string{
	play.ByDestroying:  "destroy",
	play.BySacrificing: "sacrifice",
	play.ByDiscarding:  "discard",
	play.ByCountering:  "counter",
}

func (p *printer) move(m ir.Move) string {
	verb, hasVerb := moves[m.Cause]
	var where string
	switch {
	case hasVerb && m.To == card.Graveyard && m.Place == ir.OnTop:
	case !hasVerb && m.To == card.Exiled && m.Place == ir.OnTop:
		verb = "exile"
	default:
		verb, where = either(hasVerb, verb, "put"), destination(m.To, m.Place)
	}

	var subject ir.Selector = ir.You
	if c, ok := m.What.(ir.Chosen); ok && (m.Cause == play.ByDiscarding || m.Cause == play.BySacrificing) {
		subject = c.By
	}
	text := words(p.does(subject, verb), p.moved(m.What, subject, m.Cause), where, p.arrival(m.Arrival))
	return words(text, when(m.FaceDown, "kept face down"), optional("until", m.Return, p.operand), aside(
		when(!hasVerb && m.Cause != play.ByEffect, "by "+m.Cause.String()),
		when(!p.plain, optional("done by", m.By, p.selector)),
		when(m.Depth != 0, ordinal(m.Depth+1)+" from the top"),
		optional("this being", m.Keeper, p.selector),
		optional("beneath as many cards as", m.Beneath, p.factor),
		when(m.NoRegeneration, "it can't be regenerated"),
	))
}

var places = [...]string{
	ir.OnTop:               "on top of",
	ir.OnBottom:            "on the bottom of",
	ir.OnBottomAtRandom:    "in a random order on the bottom of",
	ir.ShuffledIn:          "shuffled into",
	ir.OnTopAfterShuffling: "after a shuffle on top of",
	ir.OnTopAtRandom:       "in a random order on top of",
}

func destination(to card.Zone, place ir.Place) string {
	owned := to == card.Library || to == card.Hand || to == card.Graveyard
	name := either(owned, "its owner's "+to.String(), zone(to))
	if to == card.Library || place != ir.OnTop {
		return places[place] + " " + name
	}
	return either(to == card.Battlefield, "onto ", "into ") + name
}

func (p *printer) arrival(a ir.Arrival) string {
	var control string
	if a.Under != nil {
		control = "under " + p.possessive(a.Under) + " control"
	}
	return words(
		control,
		when(a.Tapped, "tapped"), when(a.Untapped, "untapped"), when(a.Attacking, "attacking"), when(a.Blocking, "blocking"),
		when(a.Sent, "to attack this turn if able"), optional("against", a.Defender, p.selector),
		when(a.OrTheirs, "or a planeswalker that they control"),
		when(a.Transformed, "transformed"), when(a.FaceDown, "face down"), when(a.Warded, "with ward {2}"),
		optional("attached to", a.AttachedTo, p.selector),
		list(each(a.Counters, func(set ir.CounterSet) string { return "with " + p.counters(set.Kind, set.N) }), "and"),
	)
}

func (p *printer) counters(kind ir.Counter, n ir.Amount) string {
	if n == ir.Amount(ir.Many) {
		return words("all", kind.String(), "counters")
	}
	return p.several(n, words(kind.String(), "counter"))
}

func (p *printer) create(c ir.Create) string {
	text, many := p.does(c.Who, "create"), !isOne(c.N)
	var count, what string
	if many {
		count = p.number(c.N)
	}
	if c.Token != nil {
		what = p.definition(c.Token, many)
	}
	what = words(what, optional(either(many, "token copies of", "token copy of"), c.CopyOf, p.selector))
	return words(text, either(many, count+" "+what, indefinite(what)), p.except(c.Except), p.arrival(c.Arrival),
		aside(when(c.Tag != ir.NoTag, "marked "+tag(c.Tag))))
}

func (p *printer) except(changes []ir.Modification) string {
	return aside(when(len(changes) > 0, "except that it "+p.modifications(changes, nil)))
}

func (p *printer) cast(c ir.Cast) string {
	return words(
		p.selector(c.Who), either(c.Lands, "may play or cast", "may cast"), when(c.Copy, "a copy of"), either(c.Any, "any number of", "one of"),
		p.selector(c.What), when(c.Free, "without paying its mana cost"), p.price("for", c.Cost),
		aside(
			when(c.Exiles, "exiled instead if it would go to a graveyard"),
			when(c.AnyMana, "spending mana as though it were of any color"),
			when(c.AnyType, "or of any type"),
			optional("only as", c.Where, func(where ir.Predicate) string { return p.one(where, "spell") }),
			when(c.Tag != ir.NoTag, "marked "+tag(c.Tag)),
		),
	)
}

func (p *printer) allow(a ir.Allow) string {
	who := either(a.Owner, "its owner", "you")
	if a.To != nil {
		who = words(p.selector(a.To), when(a.Owner, "or its owner"))
	}
	return words(
		who,
		"may",
		either(a.SpellsOnly, "cast", "play"),
		p.selector(a.What),
		when(
			a.Free,
			"without paying its mana cost",
		),
		either(a.Until == ir.Forever, "while it remains", untils[a.Until]),
		aside(
			when(a.AnyMana, "spending mana as though it were of any color"),
			when(a.AnyType, "or of any type"),
			when(a.Exiles, "exiled instead if it would go to a graveyard"),
			when(a.Later, "on a later turn"),
			when(a.ForTwo, "for {2} rather than its mana cost"),
			when(a.Sorcery, "only as a sorcery"),
			when(a.Way != ir.NoTag, "by "+a.Way.String()),
		),
	)
}

func (p *printer) damage(d ir.Damage) string {
	source := p.selector(d.Source)
	size := "damage equal to its power"
	if d.N != nil {
		size = p.measure(d.N, "damage")
	}
	return words(source, "deals", size, "to", p.selector(d.To),
		aside(
			optional("excess damage goes to its controller if", d.Spills, p.condition),
			optional("it can't be prevented if", d.Pierces, p.condition),
		))
}

var likenesses = [...]string{
	ir.ChosenColor:      "of the chosen color",
	ir.ColorsAmong:      "of any color among",
	ir.ColorsProducible: "of any color that could be produced by",
	ir.TypesProducible:  "of any type that could be produced by",
	ir.TypesProduced:    "of any type that was produced",
	ir.CommanderColors:  "of any color in your commander's color identity",
	ir.EachColorAmong:   "of each color among",
}

func (p *printer) addMana(a ir.AddMana) string {
	spell := func(where ir.Predicate) string { return p.one(where, "spell") }
	source := func(where ir.Predicate) string { return p.one(where, "source") }
	return words(
		p.does(a.Who, "add"),
		list(each(a.Yields, symbols), "or"),
		when(len(a.Yields) == 0 || a.Like != ir.ChosenColor, "one mana "+likenesses[a.Like]),
		optional("", a.Of, p.selector), optional("", a.Times, p.times), when(a.Mixed, "in any combination"),
		aside(
			optional("spent only to cast", a.ForSpells, spell),
			optional("spent only to activate an ability of", a.ForAbilities, source),
			when(a.ForOtherCosts, "or on any other cost"),
			when(a.Uncounterable, "that spell can't be countered"),
			when(a.ForKeyword != ir.NoTag, "an ability only if it is "+a.ForKeyword.String()),
			when(a.Kept != ir.Forever, "not lost as steps and phases end "+untils[a.Kept]),
			p.whenSpent(a.WhenSpent),
		),
	)
}

func (p *printer) whenSpent(a *ir.Ability) string {
	if a == nil {
		return ""
	}
	return "that mana, as it is spent, has “" + capital(p.ability(*a)) + "”"
}

func symbols(pool mana.Pool) string {
	var text strings.Builder
	for color, n := range pool {
		text.WriteString(strings.Repeat("{"+mana.Color(color).Letter()+"}", max(int(n), 0)))
	}
	return text.String()
}
