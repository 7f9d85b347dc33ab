package script

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/script/yamltree"
)

// answerKind is the key that an answer is written with.
type answerKind string

const (
	chooseAnswer answerKind = "choose"
	mayAnswer    answerKind = "may"
	numberAnswer answerKind = "number"
	optionAnswer answerKind = "option"
	pileAnswer   answerKind = "pile"
	takeAnswer   answerKind = "take"
	orderAnswer  answerKind = "order"
	assignAnswer answerKind = "assign"
)

var answerKinds = []answerKind{
	chooseAnswer, mayAnswer, numberAnswer, optionAnswer, pileAnswer, takeAnswer, orderAnswer, assignAnswer,
}

// answer waits in a player's queue for a question that it fits. Its kind says which field is set.
type answer struct {
	kind   answerKind
	names  []reference
	yes    bool
	number int
	word   string // a list of modes is written as "1,3"
	shares []share
}

func answerVerb(kind answerKind) verb {
	return verb{string(kind), []string{"by"}, func(s *scenario, n, value *yamltree.Node) func(*run) error {
		by, a := s.readSeat(n.Need("by")), s.readAnswer(kind, value)
		return func(r *run) error {
			r.queues[by] = append(r.queues[by], new(a))
			return nil
		}
	}}
}

func (s *scenario) readAnswer(kind answerKind, n *yamltree.Node) answer {
	a := answer{kind: kind}
	switch kind { //nolint:exhaustive // the rest are lists of names
	case mayAnswer:
		a.yes = n.Bool()
	case numberAnswer:
		a.number = n.Int(-maxNumber, maxNumber, 0)
	case optionAnswer:
		words := mapped(n.Items(), (*yamltree.Node).Text)
		slices.Sort(words)
		a.word = strings.Join(words, ",")
		if n.IsNull() {
			n.Wanted("a word")
		}
	case takeAnswer:
		a.names = []reference{s.readReference(n)}
	case assignAnswer:
		a.shares = mapped(n.Items(), s.readShare)
	default:
		a.names = s.readList(n)
	}
	return a
}

func (r *run) queue() *[]*answer { return &r.queues[r.game.Decision().Seat] }

// find is the deciding player's first waiting answer of a kind that fits, or nil.
func (r *run) find(kind answerKind, fits func(*answer) bool) *answer {
	for _, a := range *r.queue() {
		if a.kind == kind && r.spend() && fits(a) {
			return a
		}
	}
	return nil
}

// use takes an answer out of the queue, and reports whether there was one.
func (r *run) use(a *answer) bool {
	*r.queue() = slices.DeleteFunc(*r.queue(), func(other *answer) bool { return other == a })
	return a != nil
}

func anyAnswer(*answer) bool { return true }

// unanswered is the failure of a question that has no answer and no default.
func (r *run) unanswered(kind answerKind, choices string) error {
	d := r.game.Decision()
	about, found := d.Question.String(), "none"
	if d.Card != nil {
		about = d.Card.Name + ": " + about
	}
	if r.find(kind, anyAnswer) != nil {
		found = "none that is legal"
	}
	return fmt.Errorf("wanted %s to answer %q (%s) from %s, found %s",
		r.playerName(d.Seat), kind, about, choices, found)
}

func (r *run) may() bool {
	a := r.find(mayAnswer, anyAnswer)
	return !r.use(a) || a.yes
}

func (r *run) number(least, most int) (int, error) {
	if least >= most {
		return least, nil
	}
	if a := r.find(numberAnswer, func(a *answer) bool { return least <= a.number && a.number <= most }); r.use(a) {
		return a.number, nil
	}
	return 0, r.unanswered(numberAnswer, fmt.Sprint(least, " to ", most))
}

// option picks one of some words, or of their synonyms, by its index.
func (r *run) option(words, synonyms []string) (int, error) {
	if len(words) == 1 {
		return 0, nil
	}
	index := func(a *answer) int {
		return slices.IndexFunc(slices.Concat(words, synonyms), func(word string) bool {
			return strings.EqualFold(word, a.word)
		})
	}
	if a := r.find(optionAnswer, func(a *answer) bool { return index(a) >= 0 }); r.use(a) {
		return index(a) % len(words), nil
	}
	const shown = 20
	if len(words) > shown {
		words = append(words[:shown:shown], "...")
	}
	return 0, r.unanswered(optionAnswer, "["+strings.Join(words, ", ")+"]")
}
