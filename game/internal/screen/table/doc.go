// Package table is the screen on which a game is played: input in, a Scene out.
//
// Update lets the session play on, and lays the whole table out again whenever
// anything has changed. Layout starts at paint, and each part paints its nodes
// together with what clicking them does. gestures.go turns clicks and drags into
// steps of a draft answer, and questions.go words the prompt for each decision.
// coaching.go, why.go and hint.go help a learner, and guide.go is a lesson's voice.
package table
