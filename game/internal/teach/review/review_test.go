package review_test

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save/savetest"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/review"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// side is a player's part of a position. The library is topped up with lands underneath.
type side struct {
	life                 int
	field, hand, library []string
}

// duel is a game in Ann's first main phase.
type duel struct {
	*testing.T
	game   save.Game
	engine *rules.Game
}

func stage(t *testing.T, ann, bob side) *duel {
	t.Helper()
	position := play.Position{Turn: 7, Step: play.Main1}
	table := setup.Table{Chairs: []setup.Chair{{Name: "Ann", Who: setup.Human, Deck: "red"}, {Name: "Bob", Who: setup.Normal, Deck: "green"}}}
	for i, s := range []side{ann, bob} {
		seat := play.Seat(i)
		position.Players = append(position.Players, play.PlayerPosition{Name: table.Chairs[i].Name, Life: s.life})
		put := func(zone card.Zone, names []string) {
			for _, name := range names {
				at := slices.IndexFunc(pool.Cards(), func(c *card.Card) bool { return c.Name == name })
				ref := play.Ref(int(play.FirstID) + len(position.Cards))
				position.Cards = append(position.Cards, play.Placement{Ref: ref, Card: pool.Cards()[at], Zone: zone, Owner: seat})
			}
		}
		put(card.Battlefield, s.field)
		put(card.Hand, s.hand)
		put(card.Library, append(s.library, slices.Repeat([]string{"Mountain"}, 25)...))
	}
	game, engine, err := save.FromPosition(table, position)
	if err != nil {
		t.Fatal(err)
	}
	return &duel{t, game, engine}
}

func (d *duel) answer(a play.Answer) {
	d.Helper()
	if err := d.game.Apply(d.engine, save.Move{Answer: a, Asked: true}); err != nil {
		d.Fatal(err)
	}
}

// castAt has Ann cast the first card in her hand.
func (d *duel) castAt(target play.Ref) {
	d.Helper()
	d.answer(play.Answer{Play: play.Play{Action: play.Cast, Object: d.engine.Cards(0, card.Hand)[0]}, Picks: []play.Pick{{Ref: target}}})
}

func (d *duel) endTurn() {
	for turn := d.engine.Turn().Number; d.engine.Turn().Number == turn && d.engine.Decision().Question != play.GameOver; {
		d.answer(play.Answer{})
	}
}

func (d *duel) review() review.Review {
	d.Helper()
	found, err := review.Game(d.Context(), d.game, review.Options{})
	if err != nil {
		d.Fatal(err)
	}
	return found
}

func (d *duel) onlyMoment() review.Moment {
	d.Helper()
	moments := d.review().Moments
	if len(moments) != 1 {
		d.Fatalf("the moments are %+v", moments)
	}
	return moments[0]
}

func TestAWinThatWasMissedIsToldInPlainWords(t *testing.T) {
	d := stage(t,
		side{life: 2, field: []string{"Mountain", "Mountain", "Mountain", "Mountain"}, hand: []string{"Blaze"}},
		side{life: 3, field: []string{"Llanowar Tribe"}})
	d.endTurn()
	m := d.onlyMoment()
	if m.Turn != 7 || m.Seat != 0 || m.Loss < 0.9 || m.Played != "Ended the turn." || m.Better != "Cast Blaze with X = 3 on Bob." ||
		!strings.HasPrefix(m.Why, "This wins the game this turn every time") {
		t.Errorf("the moment is %+v", m)
	}
}

func TestARemovalSpellAtOnesOwnCreatureIsFound(t *testing.T) {
	d := stage(t,
		side{life: 10, field: []string{"Llanowar Tribe", "Mountain"}, hand: []string{"Lightning Bolt"}},
		side{life: 10, field: []string{"Llanowar Tribe"}})
	d.castAt(d.engine.Battlefield()[0])
	d.endTurn()
	if m := d.onlyMoment(); m.Move != 0 || m.Played != "Cast Lightning Bolt on your Llanowar Tribe." ||
		!strings.Contains(m.Why, "you would still have Llanowar Tribe") {
		t.Errorf("the moment is %+v", m)
	}
}

func TestTheBestPlayIsNotFaulted(t *testing.T) {
	d := stage(t, side{life: 2, field: []string{"Mountain"}, hand: []string{"Lightning Bolt"}}, side{life: 3, field: []string{"Llanowar Tribe"}})
	d.castAt(play.Seat(1).Ref())
	d.endTurn()
	found := d.review()
	if len(found.Moments) != 0 || !slices.Equal(found.Chances[len(found.Chances)-1].Seats, []float64{1, 0}) {
		t.Errorf("the review is %+v", found)
	}
}

func TestCardsThatThePlayerCouldNotSeeChangeNoMoment(t *testing.T) {
	ann := side{life: 6, field: []string{"Llanowar Tribe", "Mountain"}, hand: []string{"Lightning Bolt"}}
	var moments []review.Moment
	for _, cards := range [][2]string{{"Lightning Bolt", "Forest"}, {"Forest", "Lightning Bolt"}} {
		d := stage(t, ann, side{life: 10, field: []string{"Llanowar Tribe", "Mountain"}, hand: cards[:1], library: cards[1:]})
		d.castAt(d.engine.Battlefield()[0])
		moments = append(moments, d.onlyMoment())
	}
	if a, b := moments[0], moments[1]; a.Better != b.Better || math.Abs(a.Loss-b.Loss) > 0.03 {
		t.Errorf("with the spell in his hand it is %+v, and in his library %+v", a, b)
	}
}

func TestAnUnfinishedGameOfTwoPeopleKeepsTheirHandsSecret(t *testing.T) {
	d := stage(t,
		side{life: 2, field: []string{"Mountain", "Mountain", "Mountain", "Mountain"}, hand: []string{"Blaze"}},
		side{life: 3, field: []string{"Llanowar Tribe"}})
	d.game.Table.Chairs[1].Who = setup.Human
	d.endTurn()
	found := d.review()
	if text := found.Text(d.game.Names()); strings.Contains(text, "Blaze") || !strings.Contains(text, "Cast a card") {
		t.Error(text)
	}
}

func TestAWholeGame(t *testing.T) {
	game := savetest.Play(t, "human:red,normal:green", 3, savetest.ToTheEnd)
	done := 0.0
	found, err := review.Game(t.Context(), game, review.Options{Workers: 3, Progress: func(now float64) {
		if now < done {
			t.Errorf("progress went back from %v to %v", done, now)
		}
		done = now
	}})
	if err != nil || done < 0.99 {
		t.Fatalf("%v of it was done: %v", done, err)
	}
	summary := game.Summary()
	for i, standing := range found.Chances {
		if standing.Turn != i+1 || math.Abs(standing.Seats[0]+standing.Seats[1]-1) > 0.001 {
			t.Errorf("standing %d is %v", i, standing)
		}
	}
	if len(found.Chances) != summary.Turn || found.Chances[summary.Turn-1].Seats[summary.Winner] != 1 {
		t.Errorf("after %d turns the chances are %v", summary.Turn, found.Chances)
	}
	if n := len(found.Moments); n == 0 || n > review.MostMoments || slices.ContainsFunc(found.Moments, func(m review.Moment) bool { return m.Seat != 0 }) {
		t.Errorf("a person who played at random has the moments %+v", found.Moments)
	}
	if again, err := review.Game(t.Context(), game, review.Options{Workers: 1}); err != nil || !reflect.DeepEqual(again, found) {
		t.Errorf("one worker finds %+v, and three %+v: %v", again, found, err)
	}
}

func TestAReviewCanBeStopped(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	game := savetest.Play(t, "human:red,normal:green", 3, savetest.ToTheEnd)
	if _, err := review.Game(ctx, game, review.Options{Progress: func(float64) { cancel() }}); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}
