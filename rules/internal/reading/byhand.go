package reading

import (
	"strconv"

	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

func (p *printer) byHand(e ir.ByHand) string {
	numbers := each(e.Lines, func(line int) string { return strconv.Itoa(line + 1) })
	return "stop to do part " + list(numbers, "and") + " by hand"
}
