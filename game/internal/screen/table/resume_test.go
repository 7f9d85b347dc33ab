package table

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// resumed saves the game, and sits down to it again at a new table.
func (r *robot) resumed() *robot {
	r.t.Helper()
	file, err := new(r.table.game.Record()).Encode(time.Time{})
	check(r.t, err)
	saved, err := save.Read(bytes.NewReader(file))
	check(r.t, err)
	game, lost, err := session.Resume(saved)
	if check(r.t, err); lost > 0 {
		r.t.Fatalf("%d moves were lost at %q", lost, r.Scene().Prompt)
	}
	return sit(r.t, game)
}

// expectQuestion fails unless, past any curtain, the table asks what another does.
func (r *robot) expectQuestion(want prompt) {
	r.t.Helper()
	if r.table.status.Wait == session.Curtain {
		r.press("primary")
	}
	if got := r.table.questions.currentPrompt(); got.title != want.title || got.detail != want.detail {
		r.t.Fatalf("the table asks %q, %q; want %q, %q", got.title, got.detail, want.title, want.detail)
	}
}

// reaching plays games at random from a position, away from any table, until a question is asked.
func reaching(t *testing.T, position play.Position, question play.Question) *robot {
	table, mind := sitAt(t, position, 2).table.game.Table(), ai.New(ai.Random, ai.Options{})
	table.Undo = setup.UndoFree
	for seed := range uint64(200) {
		record, engine, err := save.FromPosition(table, position)
		check(t, err)
		for n := 0; engine.Decision().Question != play.GameOver; n++ {
			if engine.Decision().Question == question {
				game, _, err := session.Resume(record)
				check(t, err)
				return sit(t, game)
			}
			check(t, record.Apply(engine, save.Move{Answer: mind.Decide(t.Context(), engine, ai.Seed(seed, n)), Asked: true}))
		}
	}
	t.Fatalf("%v was never asked", question)
	return nil
}

func TestEachMechanicsQuestionSurvivesASaveAndAnUndo(t *testing.T) {
	for question := play.ChooseRoom; question <= play.OrderPrevention; question++ {
		r := reaching(t, load(t, "mechanics"), question)
		if r.table.ask.draft == nil || r.table.ask.draft.Question != question {
			t.Fatalf("%v is resumed as %q", question, r.Scene().Prompt)
		}
		again := r.resumed()
		again.expectQuestion(r.table.questions.question())
		check(t, again.table.game.Undo())
		again.table.undoer.redo()
		again.Settle()
		again.expectQuestion(r.table.questions.question())
	}
}

func TestTheRingAndTheUndercityShowNoHiddenCardToLearners(t *testing.T) {
	coached := setup.Help{Coach: true}
	r := helpedGame(t, "human:initiative,human:ring", coached, coached)
	r.watched(t)
	r.playOut()
	if !r.met[play.ChooseRoom] || !r.met[play.ChooseBearer] {
		t.Errorf("too little was asked to show anything: %v", r.met)
	}
}

func TestAShieldCanBeSplitBetweenSources(t *testing.T) {
	r := reaching(t, load(t, "mechanics"), play.OrderPrevention)
	d := r.table.ask.draft
	shield, sources := d.Form.Damage, d.Completed().Picks
	if rows := r.table.questions.question().shares; strings.HasPrefix(rows[0].label, "0") {
		t.Errorf("%q says that nothing is stopped, which is for the order to settle", rows[0].label)
	}
	r.expect(fmt.Sprintf("It stops only %d damage.", shield))
	for range shield + 1 {
		d.Shield(sources[1].Ref, +1)
	}
	d.Shield(sources[1].Ref, -1)
	d.Shield(sources[0].Ref, +1)
	want := []play.Pair{{To: sources[1].Ref, Amount: shield - 1}, {To: sources[0].Ref, Amount: 1}}
	if got := d.Completed().Pairs; !slices.Equal(got, want) {
		t.Errorf("the shield of %d is split as %v", shield, got)
	}
	if rows := r.table.questions.question().shares; len(rows) != len(sources) {
		t.Errorf("%d sources have %d rows", len(sources), len(rows))
	}
}
