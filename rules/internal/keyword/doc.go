// Package keyword says what the words that the rules define stand for: keyword abilities (702), keyword actions
// (701), predefined tokens (111.10) and the monarch. Each is built from the nodes of package ir, so that the engine
// need not know it. A keyword that those nodes cannot say exactly is not here.
//
// Nothing here reads text. Package parse finds a keyword and its parameters, and asks for its meaning.
//
// Start at parts.go, which has the pieces that every meaning is built from. Each other file holds one sort of keyword.
package keyword
