package parse

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/grammar"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

// addChoices adds "choose", and the words that recall a choice.
func (g *english) addChoices() {
	rule1(g.action, "choose(s) _", g.group, (*scope).choose)
	for words, choice := range map[string]ir.Choice{
		"a color": ir.AColor, "a creature type": ir.ACreatureType, "a basic land type": ir.ABasicLandType,
		"a card type": ir.ACardType, "a card name": ir.ACardName, "a nonland card name": ir.ANonlandCardName,
	} {
		rule0(g.action, "choose(s) "+words, func(s *scope) ir.Effect { return s.note(ir.Note{Choice: choice}) })
	}
	rule1(g.action, "choose a creature type other than _", g.subtype, func(s *scope, barred typeWord) ir.Effect {
		return s.note(ir.Note{Choice: ir.ACreatureType, Barred: barred.subtype})
	})
	types := only(g.typeWord, func(w typeWord) bool { return w.subtype == 0 && w.number == singular })
	rule1(g.action, "choose _", series(types, "or"), func(s *scope, options []typeWord) ir.Effect {
		return s.note(ir.Note{Choice: ir.ACardType, Types: term{words: options}.types()})
	})
	rule1(g.action, "choose a color other than _", g.color, func(s *scope, c mana.Color) ir.Effect {
		return s.note(ir.Note{Choice: ir.AColor, Except: c.Set()})
	})
	// Only restatements say this, for an object that must remember whose it was.
	fixed(g.action, "choose yourself", ir.Effect(ir.Note{Who: ir.You, Choice: ir.APlayer, Own: true}))

	rule1(g.action, "note _ as the chosen creature", g.definite, func(s *scope, what group) ir.Effect {
		return s.note(ir.Note{Choice: ir.AnObject, Of: s.thing(what.loosely(), permanents)})
	})

	rule0(g.change, "become(s) that type", func(s *scope) []ir.Modification {
		s.objectsOnly()
		s.require(s.chosenType() == ir.Predicate(ir.HasChosen(ir.ACreatureType)), "which type")
		return modifications(ir.Retype{RemoveSubtypes: card.Creatures, AddChosen: true})
	})
	rule0(g.replacement, "enchanted creature is a copy of the chosen creature", func(s *scope) ir.Grant {
		// What it copies is fixed as the Aura enters (707.2c).
		copied := ir.BecomeCopy{Of: s.name(s.chosenObject()), ForHost: true}
		return has(ir.Replacement{On: ir.Entering(ir.Itself), Do: ir.Change{What: ir.This, Changes: modifications(copied)}})
	})
	rule0(g.action, "choose land or nonland", eitherWord("sorted", "Land", "Nonland"))
	grammar.Words(g.modifier, "of the chosen kind", modifier{of: cards, test: func(s *scope) ir.Predicate {
		land, chosen := ir.HasType(card.Lands), s.amountOf("sorted")
		return ir.Or{ir.And{such(chosen, ir.Equal, ir.N(1)), land}, ir.And{such(chosen, ir.Equal, ir.N(0)), not(land)}}
	}})
	g.addGuesses()
}

// addChosenModifiers adds what describes a thing by a choice that has been made, or is to be.
func (g *english) addChosenModifiers(plain *grammar.Phrase[predicate]) {
	rule0(plain, "of the chosen [creature] type", (*scope).chosenType)
	rule0(g.state, "of the chosen [creature] type", (*scope).chosenType)
	rule0(plain, "of that type", (*scope).chosenType)
	rule0(plain, "with that name", func(s *scope) ir.Predicate {
		s.require(s.face.says(" card name"), "which name")
		return ir.HasChosen(ir.ACardName)
	})
	rule0(plain, "of that color", func(s *scope) ir.Predicate {
		s.require(s.face.says("hoose a color"), "which colour")
		return ir.HasChosen(ir.AColor)
	})
	rule0(plain, "of the creature type of your choice", func(s *scope) ir.Predicate {
		s.noteFirst(ir.ACreatureType)
		return ir.HasChosen(ir.ACreatureType)
	})
	rule0(plain, "of the color of your choice", func(s *scope) ir.Predicate {
		s.noteFirst(ir.AColor)
		return ir.HasChosen(ir.AColor)
	})
}

// eitherWord has the subject choose between two words. The deed's amount is then one for the first, or else zero.
func eitherWord(did deed, first, second string) effect {
	return func(s *scope) ir.Effect {
		at := s.site()
		s.introduce(referent{site: at, deed: did, quiet: true})
		chosen := s.want(at)
		return ir.OneOf{Who: s.one(), Labels: []string{first, second}, Options: []ir.Effect{
			ir.Let{As: chosen, Value: ir.N(1)}, ir.Let{As: chosen, Value: ir.N(0)},
		}}
	}
}

func (s *scope) choose(what group) ir.Effect {
	s.actorUsed = true
	if what.how == some && what.class() == players && s.face.says("the chosen ") {
		return s.notePlayer(what)
	}
	s.require(what.how != definite && what.how != every, "nothing to choose")
	r, sel := s.settled(what)
	r.wasChosen = true
	chosen := *r
	chosen.deed, chosen.quiet = "chosen", true
	s.introduce(chosen)
	if s.on != nil && s.on.To == ir.In(card.Battlefield) && r.class == permanents && !r.several() && s.face.says("he chosen ") {
		return ir.Note{Who: ir.You, Choice: ir.AnObject, Of: sel}
	}
	return nil
}

func (s *scope) note(choice ir.Note) ir.Effect {
	if s.subject().several() && choice == (ir.Note{Choice: ir.ACreatureType}) {
		return s.noteTypes()
	}
	s.require(!s.subject().several(), "several choices")
	choice.Who = s.who()
	s.noted = append(slices.Clip(s.noted), choice.Choice)
	return choice
}

func (s *scope) notePlayer(what group) ir.Effect {
	choice, test := ir.APlayer, s.playerTest(what.kind)
	if test != nil {
		choice = ir.AnOpposingPlayer
	}
	s.require(what.indefinite() && !what.random && (test == nil || same(test, ir.AnOpponent)), "which players")
	s.introduce(referent{sel: ir.ChosenPlayer, class: players})
	return ir.Note{Who: s.one(), Choice: choice}
}

// choices lists what this ability and the card's earlier ones have had chosen.
func (s *scope) choices() []ir.Choice {
	all := slices.Clone(s.noted)
	ir.Walk(s.face.card.Abilities, func(note ir.Note) { all = append(all, note.Choice) })
	slices.Sort(all)
	return slices.Compact(all)
}

// chosenType admits what has the type that the card has a player choose.
func (s *scope) chosenType() ir.Predicate {
	if each := s.recallDeed("typed by each"); each != nil {
		s.require(each.born == s.sentence, "whose type")
		return ir.Related{How: ir.Is, To: s.nameAll(each)}
	}
	types := slices.DeleteFunc(s.choices(), func(choice ir.Choice) bool {
		return choice != ir.ACreatureType && choice != ir.ABasicLandType && choice != ir.ACardType
	})
	if len(types) != 1 {
		s.refuse("no type is chosen")
		return nil
	}
	return ir.HasChosen(types[0])
}

// chosenObject is the permanent that was chosen as the card entered.
func (s *scope) chosenObject() *referent {
	s.require(slices.Contains(s.choices(), ir.AnObject) && !s.granting, "nothing was chosen")
	return &referent{sel: ir.ChosenObject, class: permanents, depth: s.depth}
}

// addGuesses adds an opponent's guess at whether a card is a land.
func (g *english) addGuesses() {
	rule1(g.action, "choose land or nonland . an opponent guesses whether _ is the chosen kind", g.definite,
		func(s *scope, hidden group) ir.Effect {
			_, sel := s.pick(hidden)
			opponent, at := s.variable(), s.site()
			s.introduce(referent{site: at, deed: "guessed", quiet: true})
			rightIf := func(test ir.Predicate) ir.Effect {
				right := ir.Either{If: ir.Matches{Subject: sel, Is: test}, Then: ir.N(1), Else: ir.N(0)}
				return ir.Let{As: s.want(at), Value: right}
			}
			land := ir.HasType(card.Lands)
			guess := func(kind string, test ir.Predicate) ir.Effect {
				labels := []string{"It is " + kind, "It is not " + kind}
				return ir.OneOf{Who: opponent, Labels: labels, Options: []ir.Effect{rightIf(test), rightIf(not(test))}}
			}
			return ir.Seq{
				ir.Let{As: opponent, Be: ir.Chosen{By: ir.You, From: ir.EachOpponent}},
				ir.OneOf{Who: s.one(), Labels: []string{"Land", "Nonland"}, Options: []ir.Effect{
					guess("a land", land), guess("a nonland card", not(land)),
				}},
			}
		})
	rule0(g.condition, "they guessed right", func(s *scope) ir.Condition {
		return nonzero(s.amountOf("guessed"))
	})
}
