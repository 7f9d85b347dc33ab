package program

import (
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/reading"
)

// prompt is what an instruction asks, in words, or nothing if it asks nothing that its question does not say.
func prompt(in *Instruction, serves ir.Effect) string {
	if in.Op == Choose {
		return sentence(reading.Effect(serves), ".")
	}
	switch do := serves.(type) {
	case ir.May:
		return sentence(reading.Effect(do.Do), "?")
	case ir.Pay:
		if do.Then == nil {
			return sentence(reading.Cost(do.Cost), "? If not: ") + reading.Effect(do.Else) + "."
		}
		return sentence(reading.Cost(do.Cost), "? If so: ") + reading.Effect(do.Then) + "."
	case ir.OneOf:
		return "Choose one."
	case ir.Note, ir.ChooseNumber, ir.AddMana, ir.Cast:
		return sentence(reading.Effect(do), ".")
	default:
		return ""
	}
}

func sentence(words, end string) string {
	first := min(len(words), 1)
	return strings.ToUpper(words[:first]) + words[first:] + end
}
