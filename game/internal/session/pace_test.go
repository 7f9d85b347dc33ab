package session

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// sitting plays people's seats as the normal AI would, and counts what they are put through.
type sitting struct {
	*Session
	t     *testing.T
	mind  *ai.Player
	prefs settings.Settings
}

func sitDown(t *testing.T, s *Session, err error) sitting {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(s.Close)
	return sitting{s, t, ai.New(ai.Normal, ai.Options{}), settings.Default()}
}

func sitAtSeats(t *testing.T, seats string, seed uint64) sitting {
	table, err := setup.ParseSeats(seats)
	if err != nil {
		t.Fatal(err)
	}
	table.Seed = seed
	s, err := New(table)
	return sitDown(t, s, err)
}

// sitAtBoard starts in the first player's main phase. Each player is a person, with cards
// named as "Mountain" for the battlefield and "hand:Shock" for the hand.
func sitAtBoard(t *testing.T, people int, players ...[]string) sitting {
	position, table := play.Position{Step: play.Main1}, setup.Table{}
	for seat, cards := range players {
		chair := setup.Default().Chairs[0]
		if chair.Name = string(rune('A' + seat)); seat >= people {
			chair.Who = setup.Normal
		}
		table.Chairs = append(table.Chairs, chair)
		position.Players = append(position.Players, play.PlayerPosition{Name: chair.Name, Life: 20})
		for _, entry := range slices.Concat(cards, slices.Repeat([]string{"library:Plains"}, 5)) {
			zone, name, placed := strings.Cut(entry, ":")
			if !placed {
				name = zone
			}
			placement := play.Placement{
				Ref: play.Ref(play.FirstID) + play.Ref(len(position.Cards)), Card: pool.Find(name), Owner: play.Seat(seat),
				Zone: map[string]card.Zone{"hand": card.Hand, "library": card.Library, "graveyard": card.Graveyard, "exile": card.Exiled}[zone],
			}
			if placement.Loyalty = placement.Card.Loyalty; zone == "exile" {
				placement.Permit = play.ThroughThisTurn
			}
			position.Cards = append(position.Cards, placement)
		}
	}
	s, err := FromPosition(table, position)
	return sitDown(t, s, err)
}

func (s sitting) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s sitting) wait() Status {
	for s.Status().Wait == Running {
		s.must(s.Tick(time.Minute, s.prefs))
	}
	return s.Status()
}

// wouldAct reports whether a person who is offered the chance to respond would take it.
func (s sitting) wouldAct(seat play.Seat) bool {
	g := s.game.Clone()
	for g.Decision().Seat != seat {
		s.must(g.Apply(play.Answer{}))
	}
	return s.mind.Decide(context.Background(), g, s.decisionSeed()).Play.Action != play.Pass
}

func (s sitting) step(status Status) {
	switch status.Wait { //nolint:exhaustive // the rest need nothing from a person
	case Curtain:
		s.TakeLaptop()
	case Responses:
		for seat := range status.Seats.All {
			if s.wouldAct(seat) {
				s.Respond(seat)
				return
			}
		}
		s.GoOn()
	case Asking:
		s.must(s.Answer(s.mind.Decide(context.Background(), s.game, s.decisionSeed())))
	}
}

func (s sitting) cast(name string) {
	plays := s.game.Plays(nil)
	answer := play.Answer{Play: plays[slices.IndexFunc(plays, func(p play.Play) bool { return s.game.Object(p.Object).Card.Name == name })]}
	s.game.Mend(&answer)
	s.must(s.Answer(answer))
}

func TestAPersonWithNoInstantsIsAskedAtMostOnceInAnOpponentsTurn(t *testing.T) {
	for _, deck := range decks.Box() {
		asked, turns := 0, map[[2]int]bool{}
		for seed := range 6 {
			s := sitAtSeats(t, "human:"+deck.Key+",normal:red"+strings.Repeat(",normal:black", seed%4), uint64(seed))
			for status := s.wait(); status.Wait != Over && !s.game.Player(0).Lost; status = s.wait() {
				turn := s.game.Turn()
				holdsInstant := slices.ContainsFunc(s.View().Players[0].Hand, func(o play.Object) bool {
					return o.Card.Is(card.Instants) || o.Keywords.Has(card.Flash)
				})
				if !holdsInstant && turn.Active != 0 && turn.Step != play.Opening && s.game.Decision().Question != play.Blockers {
					asked++
				}
				for ahead := 1; !holdsInstant && turn.Active == 0 && ahead < s.game.Alive().Len(); ahead++ {
					turns[[2]int{seed, turn.Number + ahead}] = true
				}
				s.step(status)
			}
		}
		if t.Logf("%s: asked %d times in %d turns", deck.Key, asked, len(turns)); asked > len(turns) || len(turns) == 0 {
			t.Errorf("%s is asked too often", deck.Key)
		}
	}
}

func TestFourPeopleMeetFewPromptsAndCurtains(t *testing.T) {
	waits, turns := map[Wait]float64{}, 0.0
	keys := []string{"white", "blue", "black", "red", "green"}
	for seed := range keys {
		seats := slices.Delete(slices.Clone(keys), seed, seed+1)
		s := sitAtSeats(t, "human:"+strings.Join(seats, ",human:"), uint64(seed))
		for status := s.wait(); status.Wait != Over; status = s.wait() {
			waits[status.Wait]++
			s.step(status)
		}
		turns += float64(s.game.Turn().Number)
	}
	prompts, curtains := waits[Responses]/turns, waits[Curtain]/turns
	if t.Logf("%.2f shared prompts and %.2f curtains a turn", prompts, curtains); prompts > 4 || curtains > 1.5 || prompts == 0 {
		t.Error("the laptop goes round too much")
	}
}

func TestTheSharedPromptDependsOnNoHiddenCard(t *testing.T) {
	for _, cards := range [][]string{{"hand:Counterspell", "library:Island"}, {"hand:Island", "library:Counterspell"}} {
		s := sitAtBoard(t, 3, []string{"Forest", "hand:Llanowar Elves"}, append(cards, "Island", "Island"), append(cards, "Island"))
		s.step(s.wait())
		s.cast("Llanowar Elves")
		if got, want := s.wait(), (Status{Wait: Responses, Seats: play.Seat(1).Set()}); got != want || s.Viewer() != play.NoSeat {
			t.Errorf("with %v the table waits for %+v, want %+v", cards, got, want)
		}
	}
}

func TestABlockNeedsNoCurtainAndShowsNoHand(t *testing.T) {
	s := sitAtBoard(t, 2, []string{"Serra Angel", "hand:Plains"}, []string{"Fog Bank", "hand:Island"})
	for s.wait(); s.game.Decision().Question != play.Attackers; s.wait() {
		if s.TakeLaptop(); s.game.Decision().Question == play.Priority {
			s.must(s.Answer(play.Answer{}))
		}
	}
	s.must(s.Answer(play.Answer{Pairs: []play.Pair{{From: s.game.Battlefield()[0], To: play.Seat(1).Ref()}}}))
	if got := s.wait(); got != (Status{Wait: Asking, Seat: 1}) || s.Viewer() != play.NoSeat {
		t.Fatalf("the table waits for %+v, showing seat %d", got, s.Viewer())
	}
	s.must(s.Answer(play.Answer{}))
	s.wait()
	if s.Respond(0); s.wait() != (Status{Wait: Curtain, Seat: 0}) {
		t.Errorf("after the blocker had the laptop, the attacker gets %+v", s.Status())
	}
}

func TestAnyoneMayLookAtTheirHandThroughTheCurtain(t *testing.T) {
	s := sitAtBoard(t, 2, []string{"hand:Plains"}, []string{"hand:Island"})
	s.step(s.wait())
	s.Look(1)
	if s.Status().Wait != Curtain || s.Viewer() != play.NoSeat {
		t.Fatalf("no curtain: %+v", s.Status())
	}
	if s.TakeLaptop(); s.Viewer() != 1 || len(s.View().Players[0].Hand) > 0 {
		t.Fatalf("the viewer is %d", s.Viewer())
	}
	if s.StopLooking(); s.wait() != (Status{Wait: Curtain, Seat: 0}) {
		t.Errorf("the laptop goes back with %+v", s.Status())
	}
}

func TestHoldingPriorityLetsAPersonRespondToTheirOwnSpell(t *testing.T) {
	for _, hold := range []bool{false, true} {
		s := sitAtBoard(t, 1, []string{"Forest", "hand:Llanowar Elves", "hand:Forest"}, nil)
		s.wait()
		s.SetModes(Modes{Hold: hold})
		s.cast("Llanowar Elves")
		if s.wait(); (s.game.StackSize() == 1) != hold || s.Modes().Hold {
			t.Errorf("holding %v, the stack has %d and the switch is %v", hold, s.game.StackSize(), s.Modes().Hold)
		}
	}
}

func TestAStopSetOnAStepIsKept(t *testing.T) {
	s := sitAtBoard(t, 1, []string{"hand:Plains"}, nil)
	s.prefs.OthersStops.Toggle(play.Upkeep)
	s.wait()
	s.must(s.EndTurn())
	if s.wait(); s.game.Turn().Active != 1 || s.game.Turn().Step != play.Upkeep {
		t.Errorf("it stopped at %+v", s.game.Turn())
	}
}

func TestPassingUntilOnesTurnStillWakesForAThreat(t *testing.T) {
	s := sitAtBoard(t, 1, []string{"Island", "Island", "Serra Angel", "hand:Counterspell"}, []string{"Swamp", "Swamp", "Swamp", "Swamp", "hand:Doom Blade"})
	s.prefs.OwnStops.Toggle(play.Main1)
	s.wait()
	s.must(s.PassUntilTurn())
	for s.wait(); s.game.Decision().Question == play.Attackers; s.wait() {
		s.must(s.Answer(play.Answer{}))
	}
	if s.game.StackSize() != 1 || s.game.StackItem(0).Card.Name != "Doom Blade" {
		t.Errorf("it woke at %+v with %d on the stack", s.game.Turn(), s.game.StackSize())
	}
}

func TestAStandingAnswerIsGivenWithoutAsking(t *testing.T) {
	s := sitAtBoard(t, 1, []string{"Island", "Island", "hand:Jeering Homunculus", "hand:Island"}, nil)
	s.wait()
	s.SetHabit(0, pool.Find("Jeering Homunculus").Nth(card.TriggeredAbility, 0), AlwaysYes)
	s.cast("Jeering Homunculus")
	if s.wait(); !slices.ContainsFunc(s.Events(0), func(e play.Event) bool { return e.Kind == play.Goaded }) {
		t.Errorf("the table asks %v", s.game.Decision().Question)
	}
}

func TestSomeoneElsesLookDoesNotPassHeldPriority(t *testing.T) {
	s := sitAtBoard(t, 2, []string{"Forest", "hand:Llanowar Elves", "hand:Forest"}, []string{"hand:Island"})
	s.step(s.wait())
	s.SetModes(Modes{Hold: true})
	s.cast("Llanowar Elves")
	s.wait()
	s.Look(1)
	s.TakeLaptop()
	s.StopLooking()
	if s.wait(); s.game.StackSize() != 1 {
		t.Errorf("the spell resolved, and the table waits for %+v", s.Status())
	}
}

func TestTheLastPersonInTheGameMeetsOneMoreCurtain(t *testing.T) {
	s := sitAtBoard(t, 2, []string{"hand:Plains"}, nil, nil)
	s.step(s.wait())
	s.must(s.Concede(1))
	curtains := 0
	for status := s.wait(); s.game.Turn().Number < 7; status = s.wait() {
		if status.Wait == Curtain {
			curtains++
		}
		s.step(status)
	}
	if curtains != 1 {
		t.Errorf("%d curtains", curtains)
	}
}
