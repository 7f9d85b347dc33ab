package program

import (
	"reflect"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// hoist emits a Choose for each thing that an effect has chosen, and returns the effect with variables in their
// place. So no other instruction has to stop and ask for its objects.
func (e *emitter) hoist(effect ir.Effect) ir.Effect {
	return replaceChosen(effect, func(chosen ir.Chosen) ir.Selector {
		return e.choose(chosen, e.question(effect, &chosen), effect)
	})
}

func (e *emitter) choose(chosen ir.Chosen, q play.Question, purpose ir.Effect) ir.Var {
	if by, alsoChosen := chosen.By.(ir.Chosen); alsoChosen {
		chosen.By = e.choose(by, play.ChooseObjects, ir.Let{Be: by})
	}
	if ir.Contains[ir.Chosen](chosen.From) {
		e.refuse("a choice stands inside another")
	}
	into := e.temporary()
	in := Instruction{Op: Choose, Chosen: &chosen, Question: q, Into: into}
	if chosen.Search {
		in.Whose = whoseCards(chosen.From)
		if in.Whose == nil {
			e.refuse("a search does not say whose library it is of")
		}
	}
	e.emit(in, purpose)
	return into
}

// question is the particular question that fits a choice, since clients know what to make of those.
func (e *emitter) question(purpose ir.Effect, chosen *ir.Chosen) play.Question {
	if chosen.Search {
		return play.Search
	}
	if move, moves := purpose.(ir.Move); moves && reflect.DeepEqual(move.What, *chosen) {
		switch {
		case move.Cause == play.BySacrificing:
			return play.Sacrifice
		case move.Cause == play.ByDiscarding && isOwnHand(chosen):
			return play.Discard
		}
	}
	if e.tree != nil {
		if q, known := questionOfVerb[e.tree.Verb]; known {
			return q
		}
	}
	return play.ChooseObjects
}

var questionOfVerb = map[card.Verb]play.Question{
	card.Picks: play.ChooseOne, card.Digs: play.TakeCards, card.AttachesAnyNumber: play.AttachAny,
	card.SplitsPiles: play.ChooseOpponent,
}

func isOwnHand(chosen *ir.Chosen) bool {
	return ir.Includes(chosen.From, ir.Affected) || chosen.By == ir.Selector(ir.You) && ir.Includes(chosen.From, ir.You)
}

// replaceChosen copies an effect, with something else in each field that is a Chosen.
func replaceChosen(effect ir.Effect, with func(ir.Chosen) ir.Selector) ir.Effect {
	if effect == nil || reflect.TypeOf(effect).Kind() != reflect.Struct {
		return effect
	}
	copied := reflect.New(reflect.TypeOf(effect)).Elem()
	copied.Set(reflect.ValueOf(effect))
	replaceFields(copied, with)
	replaced, _ := reflect.TypeAssert[ir.Effect](copied)
	return replaced
}

func replaceFields(node reflect.Value, with func(ir.Chosen) ir.Selector) {
	for i := range node.NumField() {
		switch field := node.Field(i); field.Type() {
		case reflect.TypeFor[ir.Arrival]():
			replaceFields(field, with)
		case reflect.TypeFor[ir.Selector]():
			if chosen, found := field.Interface().(ir.Chosen); found {
				field.Set(reflect.ValueOf(with(chosen)))
			}
		}
	}
}
