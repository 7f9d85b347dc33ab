package ir

import (
	"fmt"
	"math"
	"strings"
	"sync"
)

// names gives each of an open set of words a small number, so that the game's rows need hold no strings.
// The numbers differ from run to run, so they are never stored, and nothing is ordered by them.
type names struct {
	mu      sync.RWMutex
	words   []string
	numbers map[string]uint16
}

func newNames(words ...string) *names {
	n := &names{numbers: map[string]uint16{}}
	for _, word := range words {
		n.number(word)
	}
	return n
}

// number is zero once the table is full, which only text written to fill it can bring about.
func (n *names) number(word string) uint16 {
	n.mu.Lock()
	defer n.mu.Unlock()
	number, known := n.numbers[word]
	if !known && len(n.words) <= math.MaxUint16 {
		word = strings.Clone(word)
		number = uint16(len(n.words))
		n.numbers[word], n.words = number, append(n.words, word)
	}
	return number
}

func (n *names) word(number uint16) string {
	n.mu.RLock()
	defer n.mu.RUnlock()
	return n.words[number]
}

// Tag is a word that an ability stands for, or that an object bears to say how it was cast or what it has become.
// A spell's tags pass to the permanent that it becomes. Zero is no tag.
type Tag uint16

// The tags that the engine puts on spells, or reads.
const (
	NoTag Tag = iota
	WasCast
	CastFromHand
	CastFromGraveyard
	CastFromExile
	CastInMainPhase // its controller's
	Kicker          // multikicker too
	Scried          // announced by Scry, as is the next
	Surveilled
	Designated // announced by Designate, with the designation as its Object
	Morph      // a face-down permanent has its card's special actions with this keyword: megamorph and disguise too
	Disguise   // a spell that is cast by a Way with this keyword has ward {2} while it is face down
	Equip
	Searched // announced as a player searches their own library
	Tempted  // announced by Tempt, with any bearer that is chosen as its Object
	CastFromCommand
	Completed    // announced of a dungeon
	Fought       // announced of each creature that fights
	LostTheGame  // announced of a player, just before they leave (603.10f)
	FinishedSaga // announced of a Saga, as its final chapter ability finishes resolving

	// These are announced in the variants. All but the first four have the card as their Object.
	RolledPlanarDie
	RolledBlank
	RolledPlaneswalk
	Chaos
	WalkedTo // a plane or a phenomenon
	WalkedAway
	SetInMotion
	Abandoned
)

var tags = newNames("", "cast", "cast from hand", "cast from a graveyard", "cast from exile", "cast in a main phase",
	"kicker", "scry", "surveil", "designate", "morph", "disguise", "equip", "search their library", "the Ring tempts",
	"cast from the command zone", "complete a dungeon", "fight", "lose the game", "final chapter ability resolves",
	"roll the planar die", "roll a blank", "roll the planeswalker symbol", "cause chaos", "planeswalk to",
	"planeswalk away from", "set in motion", "abandon")

// CastInHaste marks a spell that could be cast when it was only because it is Hurried.
var CastInHaste = TagNamed("cast when a sorcery couldn't have been")

// TagNamed is the tag for a word, which for a keyword is in lower case.
func TagNamed(word string) Tag { return Tag(tags.number(word)) }

func (t Tag) String() string { return tags.word(uint16(t)) }

// Counter is a kind of counter.
type Counter uint16

// The kinds that the rules know. Keyword counters and those such as +1/+0 work by their names (122.1).
const (
	AnyCounter Counter = iota
	PlusOne
	MinusOne
	Loyalty
	Hone
	Poison
	Energy
	Lore
	Shield
	Stun
	Finality
)

var counters = newNames("", "+1/+1", "-1/-1", "loyalty", "hone", "poison", "energy", "lore", "shield", "stun", "finality")

// CounterNamed is the kind of counter with a printed name.
func CounterNamed(name string) Counter { return Counter(counters.number(name)) }

func (c Counter) String() string { return counters.word(uint16(c)) }

// Gives is what one such counter adds to a permanent (122.1a, 122.1b).
func (c Counter) Gives() (power, toughness int, keywords Keywords) {
	switch {
	case c == PlusOne:
		return 1, 1, 0
	case c == MinusOne:
		return -1, -1, 0
	case c <= Finality:
		return 0, 0, 0
	}
	if gift, known := gifts.Load(c); known {
		g := gift.(counterGift)
		return g.power, g.toughness, g.keywords
	}
	var g counterGift
	if _, err := fmt.Sscanf(c.String(), "%d/%d", &g.power, &g.toughness); err != nil {
		g = counterGift{keywords: KeywordNamed(c.String())}
	}
	gifts.Store(c, g)
	return g.power, g.toughness, g.keywords
}

type counterGift struct {
	power, toughness int
	keywords         Keywords
}

var gifts sync.Map // of Counter to counterGift

// KeywordNamed is the keyword with a name in lower case, or none.
func KeywordNamed(name string) Keywords { return keywordsByName()[name] }

var keywordsByName = sync.OnceValue(func() map[string]Keywords {
	byName := map[string]Keywords{}
	for k := Keywords(1); k != 0; k <<= 1 {
		for _, name := range k.Names() {
			byName[name] = k
		}
	}
	return byName
})
