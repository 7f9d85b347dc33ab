package rules_test

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// inAnyGame checks something at each of the first decisions of random games.
// Along the way Verify compares cached traits with a fresh pass, and finds each decision a legal answer.
func inAnyGame(t *testing.T, decisions int, check func(t tester, g *table, w *wanderer)) {
	rapid.Check(t, func(t *rapid.T) {
		g, w := anyGame(t)
		w.wander(g, decisions, func() { check(t, g, w) })
	})
}

func TestEveryCardIsInExactlyOneZone(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, w := anyGame(t)
		census := func() (ids []play.ID) {
			for _, ref := range g.everything() {
				if o := g.Object(ref); !o.Card.Token {
					ids = append(ids, ref.ID())
				}
			}
			return ids
		}
		owners := map[play.ID]play.Seat{}
		for _, id := range census() {
			owners[id] = g.Object(g.Current(id)).Owner
		}
		w.wander(g, 200, func() {
			found := make([]int, 1000) // by ID
			for _, id := range census() {
				found[id]++
			}
			for id, owner := range owners {
				if alive := g.Alive().Has(owner); alive && found[id] != 1 || !alive && found[id] != 0 {
					t.Fatalf("card %d of seat %d is in %d zones", id, owner, found[id])
				}
			}
		})
	})
}

func TestRandomGamesEnd(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, w := anyGame(t)
		w.wander(g, 50_000, func() {})
		equal(t, g.Decision().Question, play.GameOver)
	})
}

func TestPlaysListsAllThatCanBePlayedAndNothingElse(t *testing.T) {
	inAnyGame(t, 200, func(t tester, g *table, w *wanderer) {
		if g.Decision().Question.Shape() != play.OnePlay || !w.oneIn(3) {
			return
		}
		cold := &table{Game: g.Clone(), t: t} // a copy has no caches
		var possible []play.Play
		for _, p := range cold.conceivablePlays() {
			a := play.Answer{Play: p}
			if cold.Mend(&a); a.Play == p {
				ok(t, cold.Check(a))
				possible = append(possible, p)
			}
		}
		listed := g.Plays(nil)
		if len(listed) != len(possible) || slices.ContainsFunc(listed, func(p play.Play) bool { return !slices.Contains(possible, p) }) {
			t.Fatalf("listed %+v, but can play %+v", listed, possible)
		}
		for _, p := range append(listed, g.ManaPlays(nil)...) {
			equal(t, g.form(play.Answer{Play: p}), cold.form(play.Answer{Play: p}))
			ok(t, g.WhyNot(p.Object))
		}
	})
}

// conceivablePlays tries every way of playing every card outside the libraries, mana abilities aside.
func (g *table) conceivablePlays() (plays []play.Play) {
	for _, ref := range g.everything() {
		o := g.Object(ref)
		if o.Zone == card.Library {
			break
		}
		plays = append(plays, play.Play{Action: play.PlayLand, Object: ref})
		for n := range 3 {
			for way := range 8 {
				plays = append(plays, play.Play{Action: play.Cast, Object: ref, Mode: n, Alternative: way&1 != 0, Kicked: way&2 != 0, Adventure: way&4 != 0})
			}
			if a := o.Card.Nth(card.ActivatedAbility, n); a != nil && !a.IsMana() {
				plays = append(plays, play.Play{Action: play.Activate, Object: ref, Ability: n})
			}
		}
	}
	return plays
}

func TestEveryOfferedOptionIsAcceptedAndNoOther(t *testing.T) {
	inAnyGame(t, 150, func(t tester, g *table, w *wanderer) {
		if shape := g.Decision().Question.Shape(); shape == play.Pairing || shape == play.Division {
			return
		}
		draft := w.decide(g.Game).Clone()
		draft.Picks = draft.Picks[:w.IntN(len(draft.Picks)+1)]
		for i, slot := range g.form(draft).Slots {
			for _, ref := range slot.Options {
				pick := play.Pick{Slot: i, Ref: ref}
				ok(t, g.CheckPick(draft, pick))
				whole := draft.Clone()
				whole.Picks = append(whole.Picks, pick)
				g.Mend(&whole)
				ok(t, g.Check(whole))
				if !slices.Contains(whole.Picks, pick) {
					t.Fatalf("%v offers %+v for %+v, but it mends to %+v", g.Decision().Question, pick, draft, whole)
				}
			}
			for range 5 {
				if ref := oneOf(w, g.everything()); !slices.Contains(slot.Options, ref) {
					isRefusal(t, g.CheckPick(draft, play.Pick{Slot: i, Ref: ref}))
				}
			}
		}
	})
}

func isRefusal(t tester, err error) {
	t.Helper()
	if _, refused := errors.AsType[*play.Refusal](err); !refused {
		t.Fatalf("got %v, want a refusal", err)
	}
}

func TestAnyAnswerIsCarriedOutOrRefusedWithoutAChange(t *testing.T) {
	inAnyGame(t, 150, survivesNonsense)
}

func survivesNonsense(t tester, g *table, w *wanderer) {
	if len(g.everything()) == 0 {
		return
	}
	a, trial := w.nonsense(g), g.clone()
	verdict := trial.Check(a)
	_ = trial.Next(a, new(play.Form))
	for _, pick := range a.Picks {
		_, _ = trial.CheckPick(a, pick), trial.WhyNot(pick.Ref)
	}
	for _, pair := range a.Pairs {
		equal(t, trial.CanPair(pair.From, pair.To), trial.CheckPair(pair.From, pair.To) == nil)
	}
	if equal(t, trial.Apply(a), verdict); verdict != nil {
		isRefusal(t, verdict)
		equal(t, rules.SameState(trial.Game, g.Game), true)
		trial.Mend(&a)
		ok(t, trial.Apply(a))
	}
	ok(t, trial.Verify())
}

func TestACopyPlaysOnIdenticallyAndSharesNothing(t *testing.T) {
	reused := new(rules.Game)
	inAnyGame(t, 200, func(t tester, g *table, w *wanderer) {
		if g.Decision().Question == play.Priority && !w.oneIn(40) {
			return
		}
		before, copied := g.Clone(), &table{Game: reused, t: t}
		reused.CopyFrom(g.Game)
		w.wander(copied, 20, func() {})
		equal(t, rules.SameState(g.Game, before), true)
		reused.CopyFrom(g.Game)
		playAlike(t, w, before, reused, 20)
		equal(t, rules.SameState(before, reused), true)
	})
}

// playAlike gives two games the same answers, and expects the same events and the same views.
func playAlike(t tester, w *wanderer, a, b *rules.Game, decisions int) {
	t.Helper()
	for ; decisions > 0 && a.Decision().Question != play.GameOver; decisions-- {
		answer := w.decide(a)
		ok(t, errors.Join(a.Apply(answer), b.Apply(answer)))
		if !slices.Equal(a.Events(), b.Events()) {
			t.Fatalf("%+v led to\n%+v and\n%+v", answer, a.Events(), b.Events())
		}
	}
	for seat := range play.Seat(a.Seats()) {
		equal(t, b.View(seat), a.View(seat))
	}
}

func TestAPositionPlaysOnAsItsGameDoes(t *testing.T) {
	inAnyGame(t, 400, func(t tester, g *table, w *wanderer) {
		if !w.oneIn(10) {
			return
		}
		if p, quiet := g.Position(); quiet {
			restored := sitAt(t, p)
			again, _ := restored.Position()
			equal(t, again, p)
			sampled, _ := g.sample(ann, 1).Position()
			again, _ = restored.sample(ann, 1).Position()
			equal(t, again, sampled)
			playAlike(t, w, g.Clone(), restored.Game, 100)
		}
	})
}
