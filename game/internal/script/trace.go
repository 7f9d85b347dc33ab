package script

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/game/internal/script/yamltree"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const markVerb = "mark"

var errStrayed = errors.New("the game has gone another way")

// poolOnly are the cards of a Stage, so that a lesson is the same for everyone.
var poolOnly *oraclefile.Cards

// Stage is a position on which any number of scripts can be traced.
type Stage struct{ scenario *scenario }

// ReadStage reads a document's players, active, step and damage. Like the other readers it leaves its problems in the
// document's Err.
func ReadStage(root *yamltree.Node) Stage {
	s := newScenario(root, poolOnly)
	s.readPosition(root)
	return Stage{s}
}

// Position is where every script starts.
func (s Stage) Position() play.Position { return s.scenario.position }

// ReadStep reads one entry of a script.
func (s Stage) ReadStep(n *yamltree.Node) Step { return s.scenario.readStep(n) }

// ReadMark makes a step that changes nothing and adds a Mark, with whatever some names then mean.
func (s Stage) ReadMark(line int, names []*yamltree.Node) Step {
	meant := mapped(names, s.scenario.readPresent)
	return Step{line: line, verb: markVerb, do: func(r *run) error {
		mark := Mark{At: len(r.tracer.Moves)}
		for _, name := range meant {
			mark.Refs = append(mark.Refs, r.meanings(name)...)
		}
		r.tracer.Marks = append(r.tracer.Marks, mark)
		return nil
	}}
}

// Trace is a script played to its end.
type Trace struct {
	Moves []Move
	Marks []Mark
}

// Move is one answer to the engine.
type Move struct {
	Asked   play.Decision
	Answer  play.Answer
	Step    int           // the index of the step that made it
	Aside   bool          // it made mana by hand, which the script left to automatic payment
	Refused []play.Answer // what the script showed to be illegal just before
}

// Mark is a place in a Trace.
type Mark struct {
	At   int // how many moves came before it
	Refs []play.Ref
}

// Trace plays a script through a game that has already had some answers. It fails
// if one of those does not mean what the script says, or if an expectation is then not met.
func (s Stage) Trace(script []Step, given []play.Answer) (Trace, error) {
	t := &tracer{script: script, given: given}
	err := s.scenario.follow(context.Background(), s.scenario.catalog, script, t)
	if err == nil && len(t.Moves) < len(given) {
		err = errStrayed
	}
	return t.Trace, err
}

type tracer struct {
	Trace
	script  []Step
	given   []play.Answer
	refused []play.Answer
}

func (t *tracer) step(r *run) int { return len(t.script) - len(r.ahead) - 1 }

func (r *run) noteRefusal(draft play.Answer) {
	if r.tracer != nil {
		r.tracer.refused = append(r.tracer.refused, draft)
	}
}

// traced records the script's answer, or the one that was given in its place.
func (r *run) traced(scripted play.Answer) (play.Answer, error) {
	t := r.tracer
	if t == nil {
		return scripted, nil
	}
	for {
		m := Move{Asked: r.game.Decision(), Answer: scripted, Step: t.step(r), Refused: t.refused}
		if len(t.Moves) < len(t.given) {
			m.Answer = t.given[len(t.Moves)]
			m.Aside = !reflect.DeepEqual(r.meaning(m.Answer, m.Step), r.meaning(scripted, m.Step))
		}
		t.Moves = append(t.Moves, m)
		if !m.Aside {
			t.refused = nil
			return m.Answer, nil
		}
		if !MakesMana(r.game, m.Answer.Play) || r.game.Apply(m.Answer) != nil {
			return m.Answer, errStrayed
		}
	}
}

// MakesMana reports whether a play is a legal use of a mana ability.
func MakesMana(g *rules.Game, p play.Play) bool {
	return slices.ContainsFunc(g.ManaPlays(nil), func(m play.Play) bool {
		return m.Object == p.Object && m.Action == p.Action && m.Ability == p.Ability
	})
}

// meaning is equal for answers that differ only in how they pay, or in which of some like objects they name.
func (r *run) meaning(a play.Answer, step int) play.Answer {
	m := a
	m.Play.Object, m.Play.Color = r.firstLike(a.Play.Object), 0
	m.Mana, m.Picks, m.Pairs = nil, nil, nil
	shape := r.game.Decision().Question.Shape()
	if r.tracer.script[step].AnyPicks {
		m.Play.Alternative = false
	} else {
		for _, pick := range a.Picks {
			m.Picks = append(m.Picks, play.Pick{Slot: pick.Slot, Ref: r.firstLike(pick.Ref)})
		}
	}
	if shape != play.Ordering {
		slices.SortFunc(m.Picks, func(a, b play.Pick) int { return cmp.Or(a.Slot-b.Slot, cmp.Compare(a.Ref, b.Ref)) })
	}
	for _, pair := range a.Pairs {
		if pair.Amount > 0 || shape != play.Division {
			pair.From, pair.To = r.firstLike(pair.From), r.firstLike(pair.To)
			m.Pairs = append(m.Pairs, pair)
		}
	}
	slices.SortFunc(m.Pairs, func(a, b play.Pair) int {
		return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To))
	})
	return m
}

// firstLike is the first object that nothing tells apart from this one.
func (r *run) firstLike(ref play.Ref) play.Ref {
	if ref == 0 || ref.IsPlayer() || ref.IsAbility() || r.game.Object(ref).Zone == card.Library {
		return ref
	}
	for _, id := range r.ids {
		if other := r.game.Current(id); other != 0 && r.likeness(other) == r.likeness(ref) {
			return other
		}
	}
	return ref
}
