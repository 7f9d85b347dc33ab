package parse

import (
	"strconv"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// NoSpellToChange is the Why of a line such as overload's, which may be understood once the spell's other lines are.
const NoSpellToChange = "no spell to change"

// handWord is a control character, which no card's text may have.
const handWord = "\x01"

// ByHand is a sentence that stands for a line of a card's Manual. Written in place of words that are not understood,
// it lets the grammar read what is around them.
func ByHand(line int) string { return handWord + " " + strconv.Itoa(line) + "." }

func (g *english) addByHand() {
	rule1(g.statement, handWord+" _", g.digits, func(_ *scope, line int) ir.Effect { return ir.ByHand{Lines: []int{line}} })
}
