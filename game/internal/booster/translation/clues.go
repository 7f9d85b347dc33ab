package translation

// Clue is a kind of clue, by the number on the die.
type Clue int

// Faces is the number of faces on the die.
const Faces = len(clues)

var clues = [...]struct{ title, task string }{
	{"Mood", "Say a feeling that suits the card."},
	{"Plant", "Say a kind of tree, flower or other plant."},
	{"On screen", "Say the title of a film or a television series."},
	{"Game", "Say a game of any sort."},
	{"Around the house", "Say something that is found in a home."},
	{"Food", "Say something to eat."},
	{"Drink", "Say something to drink."},
	{"Place", "Say somewhere that is on a map."},
	{"Famous person", "Say someone well known, from today or from history."},
	{"Landmark", "Say a building, monument or sight that people travel to see."},
	{"Tune", "Give them a few bars of a song, sung or hummed."},
	{"Noise", "Make a noise that would go with the card."},
	{"Photo", "Find a picture that is already on your phone, and hold it up."},
	{"Emoji", "Pick one emoji on your phone, and hold it up."},
	{"One hand", "Use just one hand to make a sign."},
	{"Air drawing", "Trace an outline in the air with a finger."},
	{"Puppets", "Put on a little play, with your hands or whatever is near as puppets."},
	{"Mime", "Play out a scene in silence."},
	{"Face", "Let your face alone say it."},
	{"Blind sketch", "Shut your eyes, then sketch something on paper."},
}

// Title names the kind of clue.
func (c Clue) Title() string { return clues[c-1].title }

// Task tells the interpreter what to do.
func (c Clue) Task() string { return clues[c-1].task }

// Naming reports whether the clue is to name something, which may not use a word of the card's name.
func (c Clue) Naming() bool { return c <= 10 }
