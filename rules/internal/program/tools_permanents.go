package program

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/keyword"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

var (
	creatures    = permanents(ir.HasType(card.Creatures))
	secondNumber = ir.Value(SecondNumber)
)

func (t *toolmaker) token() {
	tokens := slices.Clone(t.mentioned.Tokens)
	for _, name := range []string{"Treasure", "Clue", "Food"} {
		tokens = append(tokens, ir.OfferedToken{Label: name, Card: keyword.Token(name)})
	}
	var options []option
	for _, token := range tokens {
		options = appendNew(options, option{token.Label, func() { t.create(token) }})
	}
	t.pick("Who gets tokens?", ir.EachPlayer)
	t.count("How many each?")
	t.choose("Which token?", append(options, option{"another creature", t.anyCreature})...)
}

func appendNew(options []option, o option) []option {
	if slices.ContainsFunc(options, func(other option) bool { return other.label == o.label }) {
		return options
	}
	return append(options, o)
}

func (t *toolmaker) anyCreature() {
	var options []option
	for color := range mana.Colorless + 1 {
		options = append(options, option{color.String(), func() {
			t.create(ir.OfferedToken{Card: keyword.PlainCreature(), AnySize: true}, ir.Recolor{Colors: color.Set() & mana.AnyColor})
		}})
	}
	t.choose("Of which colour?", options...)
}

func (t *toolmaker) create(token ir.OfferedToken, except ...ir.Modification) {
	if token.AnySize {
		const power, toughness = alsoPicked, SecondNumber // Number is how many
		t.askSize(power, toughness, "What power?", "What toughness?")
		except = append(except, ir.SetSize{Power: ir.Value(power), Toughness: ir.Value(toughness)})
	}
	t.do(ir.Create{Who: picked, N: number, Token: token.Card, Except: except})
}

func (t *toolmaker) askSize(power, toughness ir.Var, askPower, askToughness string) {
	t.ask(askPower, ir.ChooseNumber{Who: ir.You, Min: ir.N(0), Max: mostByHand, As: power})
	t.ask(askToughness, ir.ChooseNumber{Who: ir.You, Min: ir.N(0), Max: mostByHand, As: toughness})
}

func (t *toolmaker) tokenCopy() {
	create := func(label string, except ...ir.Modification) option {
		return t.doing(label, ir.Create{Who: ir.You, N: ir.N(1), CopyOf: picked, Except: except})
	}
	t.pick("What do you get a copy of?", ir.Among{Of: InReach, Where: ir.And{ir.HasType(card.Permanents), isPublic}})
	t.choose("How?",
		create("as it is"), create("not legendary", ir.Retype{RemoveSupertypes: card.Legendary}),
		t.doing("this card becomes the copy", ir.Change{What: ir.This, Changes: []ir.Modification{ir.BecomeCopy{Of: picked}}}))
}

var isPublic = ir.Or{
	ir.InZone(ir.In(card.Battlefield)), ir.And{ir.InZone(ir.In(card.Graveyard, card.Exiled)), ir.Not{P: ir.IsFaceDown}},
}

var counterHolders = ir.Union{ir.EachPlayer, permanents(), ir.Among{Of: within(ir.In(card.Exiled)), Where: isPublic}}

// kinds has an option for the commonest kinds of counter, and for each that the game's cards mention.
func (t *toolmaker) kinds(effect func(ir.Counter) ir.Effect) (options []option) {
	common := []ir.Counter{ir.PlusOne, ir.MinusOne, ir.Loyalty, ir.CounterNamed("charge"), ir.Poison, ir.Energy}
	for _, kind := range slices.Concat(common, t.mentioned.Counters, []ir.Counter{ir.CounterNamed("marker")}) {
		if kind == ir.AnyCounter {
			continue
		}
		options = appendNew(options, option{kind.String(), func() {
			t.count("How many?")
			t.do(effect(kind))
		}})
	}
	return options
}

func (t *toolmaker) addCounters() {
	t.pick("What gets counters?", counterHolders)
	kinds := t.kinds(func(kind ir.Counter) ir.Effect { return ir.PutCounters{On: picked, Kind: kind, N: number} })
	t.choose("Of which kind?", append(kinds, t.doing("one more of each", ir.Proliferate{What: picked}))...)
}

func (t *toolmaker) removeCounters() {
	hasAny := ir.Such{That: ir.Compare{A: ir.Counters{On: ir.Candidate}, Is: ir.AtLeast, B: ir.N(1)}}
	t.pick("What loses counters?", ir.Among{Of: counterHolders, Where: hasAny})
	kinds := t.kinds(func(kind ir.Counter) ir.Effect { return ir.RemoveCounters{From: picked, Kind: kind, N: number} })
	t.choose("Of which kind?", append(kinds, t.doing("all of them", ir.RemoveCounters{From: picked, N: ir.Many}))...)
}

// changeFor asks how long a change to what was picked is to last, and makes it.
func (t *toolmaker) changeFor(changes ...ir.Modification) {
	lasting := func(label string, duration ir.Duration) option {
		return t.doing(label, ir.Change{What: picked, Changes: changes, For: duration})
	}
	t.choose("For how long?",
		lasting("until end of turn", ir.ThisTurn), lasting("until your next turn", ir.Duration{Until: ir.YourNextTurn}),
		lasting("while this card stays", ir.Duration{While: thisHasLeft.C}), lasting("for good", ir.Duration{}))
}

func (t *toolmaker) size() {
	resize := func(label, detail, askPower, askToughness string, change ir.Modification) option {
		return option{label, func() {
			t.askSize(Number, SecondNumber, askPower, askToughness)
			t.details = []string{detail}
			t.changeFor(change)
		}}
	}
	const morePower, moreToughness = "How much more power?", "How much more toughness?"
	const lessPower, lessToughness = "How much less power?", "How much less toughness?"
	less, secondLess := ir.Minus(number), ir.Minus(secondNumber)
	t.pick("Which creatures?", creatures)
	t.choose("Which change?",
		resize("+X/+Y", "+{n}/+{m}", morePower, moreToughness, ir.Boost{Power: number, Toughness: secondNumber}),
		resize("-X/-Y", "-{n}/-{m}", lessPower, lessToughness, ir.Boost{Power: less, Toughness: secondLess}),
		resize("+X/-Y", "+{n}/-{m}", morePower, lessToughness, ir.Boost{Power: number, Toughness: secondLess}),
		resize("-X/+Y", "-{n}/+{m}", lessPower, moreToughness, ir.Boost{Power: less, Toughness: secondNumber}),
		resize("base X/Y", "base {n}/{m}", "What power?", "What toughness?", ir.SetSize{Power: number, Toughness: secondNumber}),
		option{"switched", func() { t.changeFor(ir.Switch{}) }})
}

func (t *toolmaker) keywordOrType() {
	var options []option
	offer := func(label string, change ir.Modification) {
		options = append(options, option{label, func() { t.changeFor(change) }})
	}
	for name := range strings.SplitSeq("flying,first strike,double strike,deathtouch,haste,hexproof,indestructible,"+
		"lifelink,menace,reach,trample,vigilance,defender,shroud,infect", ",") {
		offer(name, ir.Grant{Keywords: ir.KeywordNamed(name)})
	}
	for color := range mana.AnyColor.All {
		offer("protection from "+color.String(), ir.Grant{Keywords: ProtectionFrom(color.Set())})
	}
	offer("can't attack", ir.Impose{Rule: ir.CannotAttack})
	offer("can't block", ir.Impose{Rule: ir.CannotBlock})
	offer("can't be blocked", ir.Impose{Rule: ir.CannotBeBlocked})
	offer("attacks if able", ir.Impose{Rule: ir.MustAttack})
	offer("all must block it", ir.Impose{Rule: ir.Lures})
	offer("no combat damage", ir.Impose{Rule: ir.NoCombatDamage})
	offer("doesn't untap", ir.Impose{Rule: ir.DoesNotUntap})
	offer("loses flying", ir.Revoke{Keywords: ir.KeywordsOf(card.Flying)})
	offer("loses all abilities", ir.Revoke{All: true})
	offer("is a creature", ir.Retype{Add: card.Creatures})
	offer("is not a creature", ir.Retype{Remove: card.Creatures})
	offer("is an artifact", ir.Retype{Add: card.Artifacts})
	offer("every creature type", ir.Retype{AllCreatureTypes: true})
	for color := range mana.AnyColor.All {
		land := []ir.Subtype{ir.Plains + ir.Subtype(color)}
		offer("becomes "+color.String(), ir.Recolor{Colors: color.Set()})
		offer("becomes "+land[0].String(), ir.Retype{RemoveSubtypes: card.Lands, AddSubtypes: land})
	}
	t.pick("Which permanents?", permanents())
	t.choose("What do they get?", options...)
}

func (t *toolmaker) control() {
	t.pick("What changes control?", permanents())
	t.pickUpTo(1, alsoPicked, "Who gains control?", ir.EachPlayer)
	t.changeFor(ir.Control{By: alsoPicked})
}

func (t *toolmaker) attach() {
	t.pick("What is attached?", permanents(ir.Or{ir.HasSubtype(ir.Aura), ir.HasSubtype(ir.Equipment)}))
	t.pickUpTo(1, alsoPicked, "To what?", ir.Union{ir.EachPlayer, permanents()})
	t.do(ir.Attach{What: picked, To: alsoPicked})
}

func (t *toolmaker) fight() {
	t.pickUpTo(1, picked, "Which creature?", creatures)
	t.pickUpTo(1, alsoPicked, "Against what?", damageable)
	t.choose("How?",
		t.doing("they fight", ir.Fight{A: picked, B: alsoPicked}),
		t.doing("only the first deals damage", ir.Damage{Source: picked, To: alsoPicked}))
}

func (t *toolmaker) status() {
	alter := func(label string, how ir.Alteration) option { return t.doing(label, ir.Alter{What: picked, How: how}) }
	t.pick("Which permanents?", permanents())
	t.choose("What happens to them?",
		alter("transform", ir.Transform), alter("turn face up", ir.TurnFaceUp), alter("turn face down", ir.TurnFaceDown),
		alter("phase out", ir.PhaseOut), alter("leave combat", ir.RemoveFromCombat), alter("heal", ir.RemoveDamage),
		alter("goad", ir.Goad), t.doing("unattach", ir.Attach{What: picked}),
		t.doing("regenerate", keyword.Regenerate(picked)))
}
