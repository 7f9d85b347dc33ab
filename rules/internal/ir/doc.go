// Package ir is the general form of a card: what it does, as a tree of small nodes that compose.
// Package parse makes it from Oracle text and package lower from a card tree. Package program readies it for the
// engine, and package reading prints it.
//
// There are seven families of node, each a sealed interface with a file of its own: Kind (of ability), Effect,
// Selector, Predicate, Amount, Condition and Modification. Nodes are values and never change once built. Start at
// card.go.
//
// # Nothing is left to interpret
//
// The form has no pronouns. "It" and "that player" have become a Target, a Var or a Role, and a keyword has become
// the abilities that it stands for. Only the keywords that the rules themselves consult are bits, in Keywords.
//
// # Objects that move
//
// A selector goes on naming an object after the ability's own costs or effects have moved it, and after the zone
// change that triggered the ability (400.7e, 400.7j). So "exile target creature, then return it" names Target(0)
// twice. An effect acts on the new object. An amount or a predicate reads the object as it last was on the
// battlefield or the stack (608.2h), unless the new object is a permanent.
//
// # Nil
//
// A nil Predicate admits everything, a nil Condition holds and a nil Effect does nothing. A nil Selector or Amount
// is allowed only where a field's comment says what it means.
package ir
