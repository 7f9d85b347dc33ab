package program

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// tools are made of the same effects as cards are, so they are replaced, and trigger, just as those would be.
// Saves hold their options' labels and the order of their questions. Those for permanents are in tools_permanents.go.
var tools = []struct {
	name play.Word
	make func(*toolmaker)
}{
	{play.ToolDestroy, burying("What is destroyed?", card.Battlefield, play.ByDestroying)},
	{play.ToolSacrifice, burying("What is sacrificed?", card.Battlefield, play.BySacrificing)},
	{play.ToolExile, moving("What is exiled?", card.Exiled)},
	{play.ToolExileFaceDown, plain("What is exiled?", within(^ir.In(card.Exiled)),
		ir.Move{What: picked, To: card.Exiled, FaceDown: true})},
	{play.ToolDiscard, burying("What is discarded?", card.Hand, play.ByDiscarding)},
	{play.ToolToHand, moving("What goes there?", card.Hand)},
	{play.ToolToGraveyard, moving("What goes there?", card.Graveyard)},
	{play.ToolToLibrary, (*toolmaker).toLibrary},
	{play.ToolToBattlefield, (*toolmaker).toBattlefield},
	{play.ToolToCommand, plain("Which commanders?", commanders, ir.Move{What: picked, To: card.Command})},

	{play.ToolDraw, counted("Who draws?", "How many cards?", ir.Draw{Who: picked, N: number})},
	{play.ToolMill, counted("Who mills?", "How many cards?", ir.Mill{Who: picked, N: number})},
	{play.ToolLook, counted("Whose library?", "How many cards?", ir.Look{Who: ir.You, What: topCards})},
	{play.ToolRevealTop, counted("Whose library?", "How many cards?", ir.Reveal{What: topCards})},
	{play.ToolRevealNext, func(t *toolmaker) { t.do(ir.Reveal{What: Unrevealed}) }},
	{play.ToolExileTop, counted("Whose library?", "How many cards?", ir.Move{What: topCards, To: card.Exiled})},
	{play.ToolScry, (*toolmaker).scry},
	{play.ToolSearch, (*toolmaker).search},
	{play.ToolShuffle, plain("Who shuffles?", ir.EachPlayer, ir.Shuffle{Whose: picked})},

	{play.ToolGainLife, counted("Who gains life?", "How much?", ir.GainLife{Who: picked, N: number})},
	{play.ToolLoseLife, counted("Who loses life?", "How much?", ir.LoseLife{Who: picked, N: number})},
	{play.ToolDamage, (*toolmaker).damage},
	{play.ToolPrevent, (*toolmaker).prevent},
	{play.ToolAddMana, (*toolmaker).addMana},
	{play.ToolPayMana, (*toolmaker).payMana},
	{play.ToolLookAtHand, plain("Whose hand?", ir.EachOpponent, ir.Look{Who: ir.You, What: theirHands})},
	{play.ToolReveal, (*toolmaker).reveal},
	{play.ToolTheyDiscard, (*toolmaker).makeDiscard},
	{play.ToolTheySacrifice, (*toolmaker).makeSacrifice},

	{play.ToolToken, (*toolmaker).token},
	{play.ToolCopy, (*toolmaker).tokenCopy},
	{play.ToolAddCounters, (*toolmaker).addCounters},
	{play.ToolRemoveCounters, (*toolmaker).removeCounters},
	{play.ToolTap, plain("What is tapped?", permanents(ir.Not{P: ir.IsTapped}), ir.Tap{What: picked})},
	{play.ToolUntap, plain("What is untapped?", permanents(ir.IsTapped), ir.Untap{What: picked})},
	{play.ToolSize, (*toolmaker).size},
	{play.ToolAbility, (*toolmaker).keywordOrType},
	{play.ToolControl, (*toolmaker).control},
	{play.ToolAttach, (*toolmaker).attach},
	{play.ToolFight, (*toolmaker).fight},
	{play.ToolStatus, (*toolmaker).status},

	{play.ToolCounter, plain("What is countered?", OnTheStack, bury(picked, play.ByCountering))},
	{play.ToolCopySpell, plain("What is copied?", OnTheStack, ir.CopySpell{What: picked, NewTargets: true})},
	{play.ToolRetarget, (*toolmaker).retarget},
	{play.ToolCast, (*toolmaker).cast},
	{play.ToolRoll, (*toolmaker).roll},
	{play.ToolGame, (*toolmaker).game},
}

var (
	number     = ir.Value(Number)
	topCards   = ir.Top{Whose: picked, N: number}
	theirHands = ir.Every(card.Hand, ir.Related{How: ir.OwnedBy, To: picked})
	commanders = ir.Among{Of: within(^ir.In(card.Command)), Where: ir.IsCommander}
	damageable = ir.Union{ir.EachPlayer, permanents(ir.HasType(card.Creatures | card.Planeswalkers))}
)

func permanents(where ...ir.Predicate) ir.Selector { return ir.Every(card.Battlefield, where...) }

func within(zones ir.Zones) ir.Selector { return ir.Among{Of: InReach, Where: ir.InZone(zones)} }

func bury(what ir.Selector, cause play.Cause) ir.Move {
	return ir.Move{What: what, To: card.Graveyard, Cause: cause}
}

// plain is a tool that asks only what it is used on.
func plain(prompt string, from ir.Selector, effect ir.Effect) func(*toolmaker) {
	return func(t *toolmaker) {
		t.pick(prompt, from)
		t.do(effect)
	}
}

// counted is a tool that asks for some players and a number.
func counted(who, howMany string, effect ir.Effect) func(*toolmaker) {
	return func(t *toolmaker) {
		t.pick(who, ir.EachPlayer)
		t.count(howMany)
		t.do(effect)
	}
}

func burying(prompt string, from card.Zone, cause play.Cause) func(*toolmaker) {
	return plain(prompt, within(ir.In(from)), bury(picked, cause))
}

func moving(prompt string, to card.Zone) func(*toolmaker) {
	return plain(prompt, within(^ir.In(to)), ir.Move{What: picked, To: to})
}

func (t *toolmaker) toLibrary() {
	put := func(label string, place ir.Place, depth int) option {
		return t.doing(label, ir.Move{What: picked, To: card.Library, Place: place, Depth: depth})
	}
	t.pick("What goes there?", InReach)
	t.choose("Where?",
		put("on top", ir.OnTop, 0), put("on the bottom", ir.OnBottom, 0),
		put("on the bottom at random", ir.OnBottomAtRandom, 0), put("shuffled in", ir.ShuffledIn, 0),
		put("second from the top", ir.OnTop, 1), put("third from the top", ir.OnTop, 2))
}

func (t *toolmaker) toBattlefield() {
	put := func(label string, how ir.Arrival) option {
		return t.doing(label, ir.Move{What: picked, To: card.Battlefield, Arrival: how})
	}
	t.pick("What goes there?", within(^ir.In(card.Battlefield)))
	t.choose("How does it enter?",
		put("for you", ir.Arrival{Under: ir.You}), put("for its owner", ir.Arrival{}),
		put("tapped", ir.Arrival{Under: ir.You, Tapped: true}),
		put("tapped and attacking", ir.Arrival{Under: ir.You, Tapped: true, Attacking: true}),
		put("transformed", ir.Arrival{Under: ir.You, Transformed: true}),
		put("face down", ir.Arrival{Under: ir.You, FaceDown: true}))
}

func (t *toolmaker) scry() {
	t.count("How many cards?")
	t.choose("Which?",
		t.doing("scry", ir.Scry{Who: ir.You, N: number}), t.doing("surveil", ir.Scry{Who: ir.You, N: number, Surveil: true}))
}

// search always ends in a shuffle, since the searcher has seen the whole library.
func (t *toolmaker) search() {
	const found = alsoPicked
	shuffle := ir.Shuffle{Whose: picked}
	put := func(label string, effects ...ir.Effect) option {
		return option{label, func() { t.ask("", ir.Seq(effects)) }}
	}
	move := func(to card.Zone, how ir.Arrival) ir.Move { return ir.Move{What: found, To: to, Arrival: how} }
	library := ir.Every(card.Library, ir.Related{How: ir.OwnedBy, To: picked})
	t.pickUpTo(1, picked, "Whose library?", ir.EachPlayer)
	t.do()
	t.ask("What do you find?", ir.Let{As: found, Be: ir.Chosen{By: ir.You, From: library, Min: ir.N(0), Max: ir.Many, Search: true}})
	t.effect(ir.If{Holds: ir.Unless{C: ir.Exists{Of: found}}, Then: shuffle})
	t.onlyIf(ir.Exists{Of: found})
	t.choose("Where does it go?",
		put("hand, revealed", ir.Reveal{What: found}, move(card.Hand, ir.Arrival{}), shuffle),
		put("hand", move(card.Hand, ir.Arrival{}), shuffle),
		put("battlefield", move(card.Battlefield, ir.Arrival{Under: ir.You}), shuffle),
		put("battlefield, tapped", move(card.Battlefield, ir.Arrival{Under: ir.You, Tapped: true}), shuffle),
		put("top of library", ir.Move{What: found, To: card.Library, Place: ir.OnTopAfterShuffling}),
		put("graveyard", move(card.Graveyard, ir.Arrival{}), shuffle),
		put("exile", move(card.Exiled, ir.Arrival{}), shuffle))
}

func (t *toolmaker) damage() {
	t.pick("To what?", damageable)
	t.count("How much to each?")
	t.do(ir.Damage{Source: ir.This, To: picked, N: number})
}

func (t *toolmaker) prevent() {
	t.pick("What is shielded this turn?", damageable)
	t.count("From how much damage?")
	shield := ir.Replacement{
		On: ir.Pattern{Kind: ir.Damages, Other: ir.Related{How: ir.Is, To: picked}}, Do: ir.Prevent{N: ir.Many},
	}
	t.do(ir.Establish{Ability: ir.Ability{Is: shield}, For: ir.ThisTurn, Absorbs: number})
}

func (t *toolmaker) addMana() {
	var options []option
	for color := range mana.Colorless + 1 {
		var yield mana.Pool
		yield[color] = 1
		options = append(options, t.doing(color.String(), ir.AddMana{Who: ir.You, Yields: []mana.Pool{yield}, Times: number}))
	}
	t.count("How much mana?")
	t.choose("Of which type?", options...)
}

func (t *toolmaker) payMana() {
	t.count("How much mana?")
	pay := ir.Pay{Who: ir.You, Cost: ir.Cost{Mana: mana.Cost{Generic: 1}, Times: number}}
	at := t.emit(Instruction{Do: pay, Cost: t.cost(&pay.Cost)}, pay)
	t.out.Code[at].Prompt, t.exits = "Pay it?", append(t.exits, at)
	t.do()
}

func (t *toolmaker) reveal() {
	t.pick("Which cards, or whose hands?", ir.Union{ir.EachPlayer, within(ir.In(card.Hand, card.Library))})
	t.do(ir.Reveal{What: ir.Union{picked, theirHands}})
}

func (t *toolmaker) makeDiscard() {
	hand := ir.Every(card.Hand, ir.Related{How: ir.OwnedBy, To: ir.Affected})
	discard := func(label string, random bool) option {
		return option{label, func() {
			t.count("How many cards?")
			t.do(bury(ir.Chosen{By: picked, From: hand, Min: number, Max: number, Random: random}, play.ByDiscarding))
		}}
	}
	t.pick("Who discards?", ir.EachPlayer)
	t.choose("Which cards?",
		discard("of their choice", false), discard("at random", true),
		t.doing("their whole hand", bury(theirHands, play.ByDiscarding)))
}

func (t *toolmaker) makeSacrifice() {
	sacrifice := func(label string, types card.Types) option {
		theirs := permanents(ir.HasType(types), ir.Related{How: ir.ControlledBy, To: ir.Affected})
		return t.doing(label, bury(ir.Chosen{By: picked, From: theirs, Min: number, Max: number}, play.BySacrificing))
	}
	t.pick("Who sacrifices?", ir.EachPlayer)
	t.count("How many?")
	t.choose("Of what type?",
		sacrifice("creature", card.Creatures), sacrifice("artifact", card.Artifacts),
		sacrifice("enchantment", card.Enchantments), sacrifice("land", card.Lands),
		sacrifice("planeswalker", card.Planeswalkers), sacrifice("nonland", card.Permanents&^card.Lands),
		sacrifice("permanent", card.Permanents))
}

func (t *toolmaker) retarget() {
	t.pickUpTo(1, picked, "What gets new targets?", OnTheStack)
	t.do(ir.Retarget{What: picked})
}

func (t *toolmaker) cast() {
	t.pick("Which cards?", within(ir.In(card.Hand, card.Library, card.Graveyard, card.Exiled)))
	t.choose("How?",
		t.doing("now, for free", ir.Cast{Who: ir.You, What: picked, Free: true, Any: true}),
		t.doing("now, for its cost", ir.Cast{Who: ir.You, What: picked, Any: true}),
		t.doing("a copy, for free", ir.Cast{Who: ir.You, What: picked, Free: true, Any: true, Copy: true}),
		t.doing("play it this turn", ir.Allow{What: picked, Until: ir.EndOfTurn}),
		t.doing("this turn, for free", ir.Allow{What: picked, Until: ir.EndOfTurn, Free: true}),
		t.doing("through your next turn", ir.Allow{What: picked, Until: ir.EndOfYourNextTurn}),
		t.doing("while it stays there", ir.Allow{What: picked}),
		t.doing("while it stays, with any mana", ir.Allow{What: picked, AnyMana: true}))
}

func (t *toolmaker) roll() {
	roll := func(label string, sides int) option { return t.doing(label, ir.Roll{Sides: sides, As: Number}) }
	t.choose("Which?",
		roll("coin", 2), roll("d4", 4), roll("d6", 6), roll("d8", 8), roll("d10", 10), roll("d12", 12), roll("d20", 20))
}

func (t *toolmaker) game() {
	decree := func(label string, that ir.Ruling) option { return t.doing(label, ir.Decree{Who: picked, That: that}) }
	t.pickUpTo(1, picked, "For whom?", ir.EachPlayer)
	t.choose("What happens?",
		decree("extra turn", ir.TakesExtraTurn), decree("skip next turn", ir.SkipsNextTurn),
		decree("extra combat", ir.ExtraCombat), decree("extra combat and main phase", ir.ExtraCombatAndMain),
		t.doing("become the monarch", ir.Designate{Who: picked, Card: keyword.Monarch()}),
		decree("win the game", ir.WinsTheGame), decree("lose the game", ir.LosesTheGame))
}
