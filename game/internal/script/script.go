package script

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/script/yamltree"
)

// Step is one entry of a script.
type Step struct {
	AnyPicks bool // in a Trace, other targets or choices than the script's will do

	line int
	verb string
	do   func(*run) error
}

// verb is a kind of step: the key that names it, the others that it takes, and how to read it.
type verb struct {
	key  string
	more []string
	read stepReader
}

// stepReader reads a step, whose verb has the value, and returns what carries it out.
type stepReader func(s *scenario, step, value *yamltree.Node) func(*run) error

// actionVerb is a step that a player takes, and that may be refused.
func actionVerb(key string, read stepReader, more ...string) verb {
	return verb{key, append([]string{"by", "refused"}, more...), read}
}

var verbs = []verb{
	actionVerb("play", (*scenario).readLandPlay),
	actionVerb("cast", (*scenario).readCast,
		"targets", "x", "pay", "divide", "mode", "alternative", "kicked", "for", "with", "using"),
	actionVerb("activate", (*scenario).readActivation, "targets", "x", "pay", "divide", "mode", "ability", "color"),
	specialVerb("turn_up", "morph"),
	specialVerb("suspend", "suspend"),
	specialVerb("foretell", "foretell"),
	specialVerb("plot", "plot"),
	actionVerb("roll", (*scenario).readRoll),
	actionVerb("attack", (*scenario).readAttack),
	actionVerb("block", (*scenario).readBlock),
	actionVerb("concede", (*scenario).readConcession),

	answerVerb(chooseAnswer), answerVerb(mayAnswer), answerVerb(numberAnswer), answerVerb(optionAnswer),
	answerVerb(pileAnswer), answerVerb(takeAnswer), answerVerb(orderAnswer), answerVerb(assignAnswer),

	{"resolve", nil, (*scenario).readResolve},
	{"advance", []string{"of"}, (*scenario).readAdvance},
	{"autoplay", []string{"until", "of"}, (*scenario).readAutoplay},
	{"expect", nil, (*scenario).readExpectation},
}

func (s *scenario) readStep(n *yamltree.Node) Step {
	for _, v := range verbs {
		if value := n.Get(v.key); value != nil {
			n.Only(append([]string{v.key}, v.more...)...)
			return Step{line: n.Line, verb: v.key, do: v.read(s, n, value)}
		}
	}
	for key := range n.Fields() {
		if !slices.ContainsFunc(verbs, func(v verb) bool { return slices.Contains(v.more, key.Text()) }) {
			key.Unknown("key", key.Text(), mapped(verbs, func(v verb) string { return v.key }))
		}
	}
	n.Wanted("an action, an answer, resolve, advance, autoplay or expect")
	return Step{}
}

// isQuiet reports whether a step leaves the game as it is.
func (s Step) isQuiet() bool { return s.verb == "expect" || s.verb == markVerb || s.isAnswer() }

func (s Step) isAnswer() bool { return slices.Contains(answerKinds, answerKind(s.verb)) }
