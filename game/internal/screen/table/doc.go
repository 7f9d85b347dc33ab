// Package table is the screen on which a game is played: input in, a Scene out.
//
// Start at Update in table.go, which lets the session play on, and at paint.go, which lays the whole table out again
// whenever anything has changed. A Table is made of parts that each keep their own state; parts.go wires them
// together. Each part paints its nodes together with what clicking them does.
//
// # Files
//
// A file's name begins with its layer:
//
//	snapshot  the game as this screen may see it, and the words for what is in it
//	painter   the canvas, and the text, buttons and dialogs that every part is made of
//	ask       clicks and drags, made into an answer
//	prompt    the words and buttons for each thing that the session waits for
//	card      a card or a pile of like ones, with its glow and tags
//	board     the seats, the stack, the arrows, the steps and the hand, and how they move
//	tray      the panel for cards and choices that do not lie on the table
//	side      the column: the close-up, the log, the news, the coach and the tools
//	dialog    the menus, the result and the explanations
//	guide     a lesson's voice
//	replay    the controls of a recorded game
//	handset   a phone's page, laid out from the same parts; phones.go is the laptop's side of that
//
// What needs no Table is in packages of its own: answering keeps the draft of an answer, foresight previews a combat,
// handtools suggests tools for playing by hand, and layout and rows are the geometry.
//
// # What always holds
//
// The table knows the game only through its Session, which has left out what this screen may not show. So no part
// needs to hide a card. What is gathered for one viewer, such as the log, is kept by viewer.
//
// A layout is thrown away whole. What must outlast one is a field of a part, or follows a node by its ID, as hover,
// focus and animation do. A part that gathers anything from events drops it in forget, since an undo outdates them.
//
// The table decides no rule. It asks the engine what is legal, and shows the engine's refusal.
//
// A gesture that changes the game is wrapped in asking.guarded, so that a double click never answers the next prompt.
//
// # To add to it
//
//   - A kind of question is worded in questions.question, answered by the Draft in package answering, and shows
//     any cards that are not on the table through trayPanel.asked. A compiled card's is worded in printedQuestion.
//   - A way to cast or use a card is told from the others in asking.describeWay.
//   - Something about a player that belongs by their life die is one more gauge in gaugesOf.
//   - A state of a card gets a tag from tagSources, and a sentence from snapshot.condition.
package table
