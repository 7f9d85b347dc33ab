package script

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/script/yamltree"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// check tests one key of an expectation against a subject, and says what it found.
type check func(r *run, subject play.Ref) (found string, ok bool)

// keyReader reads the value of one key.
type keyReader func(s *scenario, n *yamltree.Node) check

// claim is a check with the key and value that it was read from.
type claim struct {
	key, value *yamltree.Node
	check      check
}

// expectation is some claims about a player, a card or the game.
type expectation struct {
	subject reference // without a name for the game
	claims  []claim
}

func (s *scenario) readExpectation(_, n *yamltree.Node) func(*run) error {
	var e expectation
	subjectKey, keys := "", gameKeys
	if player := n.Get("player"); player != nil {
		subjectKey, keys, e.subject = "player", playerKeys, reference{player.Text(), s.readSeat(player).Ref().ID()}
	} else if object := n.Get("card"); object != nil {
		subjectKey, keys, e.subject = "card", cardKeys, s.readPresent(object)
		if play.Ref(e.subject.id).IsPlayer() {
			object.Wanted("a card, not a player")
		}
	}
	for key, value := range n.Fields() {
		if read := keys[key.Text()]; read != nil {
			e.claims = append(e.claims, claim{key, value, read(s, value)})
		} else if subjectKey == "" || key.Text() != subjectKey {
			key.Unknown("key", key.Text(), slices.Sorted(maps.Keys(keys)))
		}
	}
	if len(e.claims) == 0 {
		n.Wanted("something to expect")
	}
	return e.do
}

// do passes if any one object that the subject could mean bears out every claim. Otherwise it reports the nearest.
func (e expectation) do(r *run) error {
	if err := r.finishBlocks(); err != nil {
		return err
	}
	subjects := []play.Ref{0}
	if e.subject.name != "" {
		subjects = r.worthTrying(r.meanings(e.subject), nil)
	}
	failure, most := fmt.Errorf("wanted a token named %s, found that there has been none", e.subject.name), -1
	for _, subject := range subjects {
		held, err := e.test(r, subject)
		if err == nil {
			return nil
		}
		if held > most {
			failure, most = err, held
		}
	}
	return failure
}

// test counts the claims that hold before one fails.
func (e expectation) test(r *run, subject play.Ref) (held int, err error) {
	r.spend()
	for i, c := range e.claims {
		if found, ok := c.check(r, subject); !ok {
			whose := ""
			if e.subject.name != "" {
				whose = " for " + e.subject.name
			}
			cause := fmt.Sprintf("wanted %v: %v%s, found %s", c.key, c.value, whose, found)
			return i, &yamltree.Error{Line: c.key.Line, Cause: cause}
		}
	}
	return len(e.claims), nil
}

// equal makes a key that compares a value from the script with one from the game.
func equal[T comparable](read func(*scenario, *yamltree.Node) T, get func(*run, play.Ref) T) keyReader {
	return func(s *scenario, n *yamltree.Node) check {
		want := read(s, n)
		return func(r *run, subject play.Ref) (string, bool) {
			found := get(r, subject)
			return cmp.Or(fmt.Sprint(found), `""`), found == want
		}
	}
}

func readNumber(_ *scenario, n *yamltree.Node) int { return n.Int(math.MinInt32, math.MaxInt32, 0) }

func readBool(_ *scenario, n *yamltree.Node) bool { return n.Bool() }

// seatKey makes a key whose value is a player, or null for nobody.
func seatKey(get func(*run, play.Ref) play.Seat) keyReader {
	return func(s *scenario, n *yamltree.Node) check {
		want := play.NoSeat
		if !n.IsNull() {
			want = s.readSeat(n)
		}
		return func(r *run, subject play.Ref) (string, bool) {
			found := get(r, subject)
			return r.playerName(found), found == want
		}
	}
}

// sideKey is seatKey for what a team has together.
func sideKey(get func(*run, play.Ref) play.Seat) keyReader {
	return func(s *scenario, n *yamltree.Node) check {
		isExactly := seatKey(get)(s, n)
		inTeam := !n.IsNull() && s.position.Team.Has(s.readSeat(n))
		return func(r *run, subject play.Ref) (string, bool) {
			found, ok := isExactly(r, subject)
			return found, ok || inTeam && s.position.Team.Has(get(r, subject))
		}
	}
}

var gameKeys = map[string]keyReader{
	"stack": equal(readNumber, func(r *run, _ play.Ref) int { return r.game.StackSize() }),
	"step": equal(
		func(_ *scenario, n *yamltree.Node) play.Step {
			return oneOf(n, "step", append(slices.Clip(allSteps), play.Cleanup))
		},
		func(r *run, _ play.Ref) play.Step { return r.game.Turn().Step },
	),
	"plane":  equal(readText, (*run).plane),
	"active": sideKey(func(r *run, _ play.Ref) play.Seat { return r.game.Turn().Active }),
	"priority": seatKey(func(r *run, _ play.Ref) play.Seat {
		if !r.asks(play.Priority) {
			return play.NoSeat
		}
		return r.game.Decision().Seat
	}),
	"winner": sideKey(func(r *run, _ play.Ref) play.Seat {
		winner, _ := r.game.Result()
		return winner
	}),
}
