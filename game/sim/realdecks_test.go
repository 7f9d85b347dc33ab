package sim

import (
	"bytes"
	"flag"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/deckfile"
	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home/hometest"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var (
	everyDeck = flag.Int("every", 40, "play one in this many of the corpus's decks")
	deckSeed  = flag.Uint64("seed", 1, "for the games of the corpus's decks")
)

// barringDeck is always played. In its game by hand, an effect that bars a keyword is left with nothing to apply to.
const barringDeck = "c14-built-from-scratch.txt"

func TestRealDecks(t *testing.T) {
	folder := hometest.CorpusHome(t)
	t.Setenv("KITCHENTABLE_HOME", folder)
	files, err := filepath.Glob(filepath.Join(hometest.CorpusPath(t, "decks"), "*", "*.txt"))
	if err != nil || len(files) == 0 {
		t.Fatalf("found %d decks: %v", len(files), err)
	}
	reader := deckfile.Reader{Cards: home.Cards(folder)}
	for i, file := range files {
		list, err := reader.Open(file)
		if err != nil || len(list.Unknown) > 0 {
			t.Errorf("%s: %v, with %v unknown", file, err, list.Unknown)
		}
		if i%*everyDeck != 0 && filepath.Base(file) != barringDeck || setup.Playable(list.Deck()) != nil {
			continue
		}
		t.Run("with stand-ins/"+filepath.Base(file), func(t *testing.T) {
			result, err := Run(t.Context(), Options{
				Seats: "normal:" + file + ",random:" + file, StandIns: true, Check: true,
				Games: 1, Seed: *deckSeed, Workers: 1, Effort: 1,
			})
			if err != nil || result.Err() != nil {
				t.Error(err, result.Err())
			}
		})
		if len(decks.ByHand(list.Deck().Cards)) > 0 {
			t.Run("by hand/"+filepath.Base(file), func(t *testing.T) { playByHand(t, list.Deck(), *deckSeed+uint64(i)) })
		}
	}
}

// playByHand has two people play at random, tools and all. Then it saves the game, and restores a decision of it.
func playByHand(t *testing.T, deck decks.Deck, seed uint64) {
	const mostMoves = 1500
	chair := setup.Chair{}.With(deck)
	record, game, err := save.Deal(setup.Table{Chairs: []setup.Chair{chair, chair}, Seed: seed}.Named(), nil)
	if err != nil {
		t.Fatal(err)
	}
	dice, random := rand.New(rand.NewPCG(seed, seed)), ai.New(ai.Random, ai.Options{})
	var views []play.View
	for game.Decision().Question != play.GameOver && len(views) < mostMoves {
		views = append(views, game.View(play.NoSeat))
		answer := withTools(game, random.Decide(t.Context(), game, dice.Uint64()), dice)
		if err := record.Apply(game, save.Move{Answer: answer}); err != nil {
			t.Fatalf("move %d, %+v: %v", len(views), game.Decision(), err)
		}
		if err := game.Verify(); err != nil {
			t.Fatalf("move %d, %+v: %v", len(views), views[len(views)-1].Decision, err)
		}
	}
	file, err := record.Encode(time.Time{})
	if err != nil {
		t.Fatal(err)
	}
	if record, err = save.Read(bytes.NewReader(file)); err != nil {
		t.Fatal(err)
	}
	at := dice.IntN(len(views))
	game, reached, err := record.Restore(at)
	if err != nil || reached != at {
		t.Fatalf("reached move %d of %d, %+v: %v", reached, at, record.Moves[reached], err)
	}
	if !slices.EqualFunc(game.View(play.NoSeat).Battlefield, views[at].Battlefield, isAlike) {
		t.Errorf("the battlefield at move %d is restored as another", at)
	}
}

// isAlike allows for a save's having definitions of its own.
func isAlike(a, b play.Object) bool {
	sameName := a.Card.Name == b.Card.Name
	a.Card, b.Card = nil, nil
	return sameName && a == b
}

// withTools changes an answer to one that only a person would give, now and then.
func withTools(game *rules.Game, answer play.Answer, dice *rand.Rand) play.Answer {
	switch d, plays := game.Decision(), game.ByHandPlays(nil); {
	case len(plays) > 0 && dice.IntN(40) == 0:
		return play.Answer{Play: plays[dice.IntN(len(plays))]}
	case d.Question == play.ByHand && dice.IntN(3) > 0:
		return play.Answer{Word: d.Words[dice.IntN(len(d.Words)-1)]} // but not the last, which can end the game
	case d.Tool != "":
		answer.X, answer.Picks = answer.X%4, answer.Picks[:min(len(answer.Picks), 3)]
		game.Mend(&answer)
	}
	return answer
}

// A token copy of an Aura asks for its host before it enters, when a sample must not take it for a hidden card.
func TestTheAIFindsHostsForCopiesOfAuras(t *testing.T) {
	t.Setenv("KITCHENTABLE_HOME", hometest.CorpusHome(t))
	file := hometest.CorpusPath(t, "decks/commander/cmm-enduring-enchantments.txt")
	result, err := Run(t.Context(), Options{
		Seats: "normal:" + file + ",random:" + file, StandIns: true, Check: true, Games: 60, Seed: 1, Workers: 1, Effort: 1,
	})
	if err != nil || result.Err() != nil {
		t.Error(err, result.Err())
	}
}
