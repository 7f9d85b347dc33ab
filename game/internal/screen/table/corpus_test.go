package table

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home/hometest"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/coach"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var (
	corpusGames = flag.Int("games", 12, "of real cards to play by pointer")
	corpusSeed  = flag.Uint64("seed", 1, "of the first of them")
	showPrompts = flag.Bool("prompts", false, "print what each of their questions says")
)

// readEverything asks for the words that a player could call up, about every card in sight and every line of the log.
func (r *robot) readEverything() {
	for ref := range r.table.objects {
		r.table.closeUpOf(ref)
	}
	lines := r.table.log.logLines()
	for _, line := range lines {
		if strings.Contains(line.Text, "%!") || strings.Contains(line.Text, "Nobody's") {
			r.t.Errorf("the log says %q", line.Text)
		}
	}
	for _, line := range lines[max(len(lines)-20, 0):] {
		coach.Why(r.table.game, line.Event, r.table.names)
	}
}

// expectSecretsBehindTheCurtain fails if a person is asked about cards that they can see only with the laptop.
func (r *robot) expectSecretsBehindTheCurtain() {
	d := r.table.ask.draft
	if d == nil || r.table.view.Viewer == d.Seat {
		return
	}
	for _, o := range r.table.objects {
		if o.Card == hiddenCard || o.Zone == card.Hand && r.table.detailsOf(o.Ref).Printed == nil {
			r.t.Fatalf("%v is about a hidden card, with no curtain", d.Question)
		}
	}
}

func TestGamesOfRealCardsAreFinishedByPointer(t *testing.T) {
	corpus, met := hometest.Corpus(t), map[play.Question]bool{}
	for seed := *corpusSeed; seed < *corpusSeed+uint64(*corpusGames); seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			r := sitAt(t, hometest.Heap(corpus, 2, seed), 2)
			r.seed = seed << 32
			for steps := 0; r.table.status.Wait != session.Over; steps++ {
				if d := r.table.ask.draft; *showPrompts && d != nil && d.Question != play.Priority {
					p := r.table.currentPrompt()
					t.Logf("%v | %s | %q | %s", d.Question, p.title, p.detail, p.main.label)
				}
				r.expectSecretsBehindTheCurtain()
				if r.step(); steps > 5000 {
					t.Fatalf("the game is stuck at %q: %s", r.Scene().Prompt, r.table.ask.complaint)
				}
			}
			r.readEverything()
			maps.Copy(met, r.met)
		})
	}
	t.Log(slices.Sorted(maps.Keys(met)))
	if !met[play.ChooseObjects] && !met[play.May] {
		t.Errorf("no compiled card asked anything: %v", met)
	}
}
