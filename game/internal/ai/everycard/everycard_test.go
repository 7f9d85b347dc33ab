package everycard

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"hash/crc32"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home/hometest"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

var (
	whole       = flag.Bool("whole", false, "play each card in many games, and list the uses that none saw")
	onlyCards   = flag.String("cards", "", "play only the cards whose names match this `regexp`")
	firstSeed   = flag.Uint64("seed", 1, "of the games")
	showAnswers = flag.Bool("answers", false, "print each answer")
)

// The least share of each sort of use that the games must see. The rest need more than chance sets up.
var leastSeen = map[useSort]float64{played: 0.98, activated: 0.9, triggered: 0.6}

// automatic compiles every nth of the corpus's cards whose names match, and keeps the automatic ones
// that can be in a library.
func automatic(t *testing.T, corpus *oraclefile.Cards, matching string, n int) []*card.Card {
	pattern, cards := regexp.MustCompile(matching), make([]*card.Card, len(corpus.Names()))
	inParallel(len(cards), func(i int) {
		if name := corpus.Names()[i]; (crc32.ChecksumIEEE([]byte(name))+uint32(*firstSeed))%uint32(n) == 0 && pattern.MatchString(name) {
			cards[i] = corpus.Find(name)
		}
	})
	return slices.DeleteFunc(cards, func(c *card.Card) bool {
		if c != nil && len(c.Gaps) > 0 && strings.HasPrefix(c.Gaps[0].Why, "internal error") {
			t.Errorf("%s: %s", c.Name, c.Gaps[0].Why)
		}
		return c == nil || len(c.Gaps) > 0 || c.Types&(card.Planes|card.Phenomena|card.Schemes) != 0
	})
}

func inParallel(n int, do func(int)) {
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i := range n {
		workers.Go(func() error {
			do(i)
			return nil
		})
	}
	_ = workers.Wait() // none fails
}

func TestEveryAutomaticCardIsPlayedAndEachOfItsAbilitiesUsed(t *testing.T) {
	const stocked = 8 // one card in so many may share the table, so that trying a single card is quick
	corpus := hometest.Corpus(t)
	cards := newStock(automatic(t, corpus, "", stocked), automatic(t, corpus, "^(Wastes|Snow-Covered .*)$", 1))
	least, most := 1, 4
	if *whole {
		least, most = 4, 24
	}
	subjects := slices.DeleteFunc(automatic(t, corpus, *onlyCards, 1), func(c *card.Card) bool { return c.Form == nil })
	var counting sync.Mutex
	uses, seen := map[useSort]int{}, map[useSort]int{}
	inParallel(len(subjects), func(i int) {
		trial := newTrial(subjects[i])
		err := watched(t.Context(), func(ctx context.Context) error { return trial.run(ctx, cards, *firstSeed, least, most) })
		if err != nil {
			t.Errorf("%s: %v", subjects[i].Name, err)
			return
		}
		counting.Lock()
		defer counting.Unlock()
		for _, u := range trial.uses {
			if uses[u.sort]++; !trial.unseen[u] {
				seen[u.sort]++
			} else if *whole {
				t.Logf("%s: never %s: %s", subjects[i].Name, u.sort, u.what)
			}
		}
	})
	for _, sort := range []useSort{played, activated, triggered} {
		t.Logf("%s: %d of %d", sort, seen[sort], uses[sort])
		if *onlyCards == "" && (uses[sort] == 0 || float64(seen[sort]) < leastSeen[sort]*float64(uses[sort])) {
			t.Errorf("fewer than %.0f%% were %s", 100*leastSeen[sort], sort)
		}
	}
}

// watched names the card whose games hang, which the test's own time limit would not.
func watched(ctx context.Context, work func(context.Context) error) error {
	const hung = time.Minute
	done := make(chan error, 1)
	go func() { done <- work(ctx) }()
	select {
	case err := <-done:
		return err
	case <-time.After(hung):
		return errors.New("its games hang")
	}
}

func TestClientsCanJudgeAndPrintEveryCard(t *testing.T) {
	corpus, prices := hometest.Corpus(t), worth.NewAppraiser(worth.Tuned)
	judge := func(c *card.Card) (err error) {
		defer func() {
			if fault := recover(); fault != nil {
				err = fmt.Errorf("panic: %v", fault)
			}
		}()
		for _, face := range facesOf(c) {
			prices.Profile(face)
			_ = text.ManaCost(face) + text.TypeLine(face) + text.Rules(face)
			for i := range face.Abilities {
				a := &face.Abilities[i]
				_ = text.Ability(face, a) + text.Cost(face, a.Cost) + text.Change(&a.Change)
				for slot := range a.Targets {
					worth.AimOf(face, a, slot)
					text.Target(&a.Targets[slot])
				}
			}
		}
		return nil
	}
	for _, name := range corpus.Names() {
		if err := judge(corpus.Find(name)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
