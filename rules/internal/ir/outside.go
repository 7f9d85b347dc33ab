package ir

// Wish lets you reveal a card of your sideboard that a predicate admits, and put it into your hand (400.11b).
type Wish struct{ Where Predicate }

func (Wish) isEffect() {}
