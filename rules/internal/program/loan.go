package program

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// addLoans makes a change that grants each ability that some card could lend.
func (c *compiler) addLoans() {
	for _, lender := range c.Cards[1:] {
		for _, keyword := range lender.Lends {
			c.addLoansOf(keyword, lender.Def)
		}
	}
}

func (c *compiler) addLoansOf(keyword ir.Tag, origin *card.Card) {
	if c.Loans == nil {
		c.Loans = map[AbilityID]*Change{}
	}
	for _, a := range c.Abilities[1:] {
		if a.Keyword != keyword || c.Loans[a.ID] != nil {
			continue
		}
		loan := &Change{
			ID: ChangeID(len(c.Changes)), Tree: &card.Change{}, Origin: origin, Layers: AbilityLayer, Grants: []*Ability{a},
		}
		c.Changes, c.Loans[a.ID] = append(c.Changes, loan), loan
	}
}
