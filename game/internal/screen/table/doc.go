// Package table is the screen on which a game is played: input in, a Scene out.
//
// A Table is made of parts that each keep their own state; parts.go lists them and wires them together. All share a
// painter, which holds the canvas, and a snapshot of the game. Update lets the session play on, and paint lays the
// whole table out again whenever anything has changed. Each part paints its nodes together with what clicking them does.
//
// A phone's page is laid out by a handset, from the same parts: start at handset.go.
//
// To add to it:
//
//   - A kind of question is worded in questions.question, answered by the Draft in package answering, and shows
//     any cards that are not on the table through trayPanel.asked. A compiled card's is worded in printedQuestion.
//   - A way to cast or use a card is told from the others in asking.describeWay.
//   - Something about a player that belongs by their life die is one more gauge in gaugesOf.
//   - A state of a card gets a tag from marks, and a sentence from snapshot.condition.
package table
