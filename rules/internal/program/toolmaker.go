package program

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/outline"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Toolbox is the tools for playing by hand. Each is an ability, which runs as though the card had it.
type Toolbox struct {
	Words []play.Word // play.Done, and then the tools' names
	Tools map[play.Word]*Ability
}

// The variables that a tool starts with.
const (
	InReach    ir.Var = 1 + iota // the objects that its user can point at: not those that lie hidden from them
	OnTheStack                   // the spells and abilities that are waiting
	Unrevealed                   // the first card of their library that not everyone knows

	picked
	alsoPicked
	// Number and SecondNumber are the numbers that it has asked for.
	Number
	SecondNumber
)

// byHand compiles a stop for some lines of the card's manual.
func (e *emitter) byHand(do ir.ByHand) {
	var lines []string
	for _, line := range do.Lines {
		lines = append(lines, e.origin.Manual.Lines[line])
	}
	text := strings.Join(lines, "\n")
	shown := e.newAbility(Ability{Tree: &card.Ability{Text: text, Effects: []card.Effect{*outline.Effect(do)}}})
	e.out.Code[e.emit(Instruction{Do: do, Ability: shown}, do)].Prompt = text
}

// addTools gives each card with a manual an ability that shows all of it, and the catalog its Toolbox.
func (c *compiler) addTools() {
	var mentioned ir.Manual
	for _, compiled := range slices.Clone(c.Cards[1:]) {
		manual := compiled.Form.Manual
		if manual == nil {
			continue
		}
		var all ir.ByHand
		for line := range manual.Lines {
			all.Lines = append(all.Lines, line)
		}
		c.origin = compiled.Form
		compiled.ByHand = c.ability(&ir.Ability{Is: ir.Spell{Body: ir.Body{Do: all}}, Text: strings.Join(manual.Lines, "\n")})
		mentioned.Lines = append(mentioned.Lines, manual.Lines...)
		mentioned.Tokens = append(mentioned.Tokens, manual.Tokens...)
		mentioned.Counters = append(mentioned.Counters, manual.Counters...)
	}
	if mentioned.Lines == nil {
		return
	}
	for _, compiled := range c.Cards[1:] {
		ir.Walk(compiled.Form.Abilities, func(put ir.PutCounters) { mentioned.Counters = append(mentioned.Counters, put.Kind) })
		ir.Walk(compiled.Form.Abilities, func(set ir.CounterSet) { mentioned.Counters = append(mentioned.Counters, set.Kind) })
	}
	c.origin = &ir.Card{Name: "playing by hand"} // which is what a lasting effect is then said to come from
	outline.Card(c.origin)
	c.Toolbox = &Toolbox{Words: []play.Word{play.Done}, Tools: map[play.Word]*Ability{}}
	for _, tool := range tools {
		a := c.newAbility(Ability{Tool: tool.name})
		t := toolmaker{emitter: &emitter{compiler: c, out: a}, mentioned: &mentioned}
		tool.make(&t)
		for _, exit := range t.exits {
			t.land(exit)
		}
		c.Toolbox.Words, c.Toolbox.Tools[tool.name] = append(c.Toolbox.Words, tool.name), a
	}
}

// toolmaker compiles one tool: some questions, and then a deed.
type toolmaker struct {
	*emitter
	mentioned *ir.Manual // by all the game's cards
	details   []string   // for the log, of what has been chosen on the way here
	exits     []int32    // the instructions that give up
}

// ask compiles an effect, and words any question that it asks.
func (t *toolmaker) ask(prompt string, effect ir.Effect) {
	start := t.here()
	t.effect(effect)
	for i := range t.out.Code[start:] {
		t.out.Code[int(start)+i].Prompt = prompt
	}
}

func (t *toolmaker) onlyIf(holds ir.Condition) {
	t.exits = append(t.exits, t.emit(Instruction{Do: ir.If{Holds: holds}}, nil))
}

func (t *toolmaker) pickUpTo(most ir.N, into ir.Var, prompt string, from ir.Selector) {
	t.ask(prompt, ir.Let{As: into, Be: ir.Chosen{By: ir.You, From: from, Min: ir.N(0), Max: most}})
	t.onlyIf(ir.Exists{Of: into})
}

func (t *toolmaker) pick(prompt string, from ir.Selector) { t.pickUpTo(ir.Many, picked, prompt, from) }

// count asks for a Number, which a detail then shows as {n}.
func (t *toolmaker) count(prompt string) {
	t.ask(prompt, ir.ChooseNumber{Who: ir.You, Min: ir.N(1), Max: mostByHand, As: Number})
	t.details = append(t.details, "{n}")
}

const mostByHand = ir.N(999)

// option is one way for a tool to go on.
type option struct {
	label string
	make  func()
}

// choose asks which option to go on with, and compiles each. Nothing may follow it.
func (t *toolmaker) choose(prompt string, options ...option) {
	head := Instruction{Do: ir.OneOf{Who: ir.You}, Jumps: make([]int32, len(options))}
	for _, o := range options {
		head.Words = append(head.Words, play.Word(o.label))
	}
	at := t.emit(head, ir.OneOf{Who: ir.You})
	t.out.Code[at].Prompt, t.exits = prompt, append(t.exits, at)
	before := t.details
	for i, o := range options {
		head.Jumps[i], t.details = t.here(), append(slices.Clip(before), o.label)
		o.make()
		t.exits = append(t.exits, t.emit(Instruction{Op: Jump}, nil))
	}
}

// do tells the table which tool is being used on what, and then does it.
func (t *toolmaker) do(effects ...ir.Effect) {
	t.emit(Instruction{Op: Declare, From: picked, Words: []play.Word{play.Word(strings.Join(t.details, ", "))}}, nil)
	t.ask("", ir.Seq(effects))
}

// doing is an option that asks no more.
func (t *toolmaker) doing(label string, effects ...ir.Effect) option {
	return option{label, func() { t.do(effects...) }}
}
