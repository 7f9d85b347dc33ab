package packs

import "slices"

// Top is the top card of a pile, which is its last, or the zero Card if it is empty.
func Top(pile []Card) Card {
	if len(pile) == 0 {
		return Card{}
	}
	return pile[len(pile)-1]
}

// Draw takes the top card off a pile.
func Draw(pile *[]Card) Card { return Take(pile, len(*pile)-1) }

// Take takes the ith card out of a pile.
func Take(pile *[]Card, i int) Card {
	taken := (*pile)[i]
	*pile = slices.Delete(*pile, i, i+1)
	return taken
}
