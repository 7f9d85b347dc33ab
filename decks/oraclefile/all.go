package oraclefile

import (
	"encoding/json"
	"iter"

	"github.com/kitchentable-game/kitchentable/rules/card"
)

// All yields each card's facts, with its rank by how much it is played in Commander: from 1, or 0 if it has none.
func (c *Cards) All() iter.Seq2[*card.Printed, int] {
	return func(yield func(*card.Printed, int) bool) {
		for _, facts := range c.index().facts {
			var l listing
			sound := json.Unmarshal(facts, &l) == nil && l.Printed != nil && len(l.Faces) > 0
			if sound && !yield(l.Printed, l.Rank) {
				return
			}
		}
	}
}
