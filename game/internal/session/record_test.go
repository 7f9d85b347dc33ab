package session

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save/savetest"
	"github.com/kitchentable-game/kitchentable/game/internal/store/savedir"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (s sitting) reloaded() sitting {
	file, err := new(s.Record()).Encode(time.Time{})
	s.must(err)
	game, err := save.Read(bytes.NewReader(file))
	s.must(err)
	resumed, lost, err := Resume(game)
	if lost > 0 {
		s.t.Fatalf("%d moves were lost", lost)
	}
	return sitDown(s.t, resumed, err)
}

func TestAGameResumesAtTheVerySamePromptAndShowsNoHandWithoutTheCurtain(t *testing.T) {
	s := sitAtSeats(t, "human:blue,human:red,normal:white", 2)
	for s.wait().Wait != Over {
		resumed, want := s.reloaded(), s.Status()
		if resumed.wait(); resumed.Viewer() != play.NoSeat {
			t.Fatalf("seat %d's hand is on show", resumed.Viewer())
		}
		if want.Wait == Asking {
			resumed.TakeLaptop()
		}
		if resumed.Status() != want || len(resumed.record.Moves) != len(s.record.Moves) {
			t.Fatalf("%+v after %d moves, want %+v after %d", resumed.Status(), len(resumed.record.Moves), want, len(s.record.Moves))
		}
		s.step(want)
	}
}

func TestAStopThatOnlyASwitchMadeIsResumedToo(t *testing.T) {
	s := sitAtBoard(t, 1, nil, nil)
	s.SetModes(Modes{FullControl: true})
	s.wait()
	s.must(s.Answer(play.Answer{}))
	s.wait()
	resumed := s.reloaded()
	resumed.wait()
	resumed.expectAt(s.moment())
}

func TestEachDecisionIsSaved(t *testing.T) {
	s, games := sitAtSeats(t, "human:red,normal:green", 1), savedir.Open(t.TempDir())
	s.KeepIn(games.NewSlot())
	for range 10 {
		s.step(s.wait())
		saved, _, err := games.Load(slices.Collect(games.Games())[0].Path)
		if s.must(err); len(saved.Moves) != len(s.record.Moves) {
			t.Fatalf("%d of %d moves are saved", len(saved.Moves), len(s.record.Moves))
		}
	}
}

// reported writes a report of a fault, and reads it back.
func (s sitting) reported(fault error) save.Game {
	games := savedir.Open(s.t.TempDir())
	s.KeepIn(games.NewSlot())
	s.t.Cleanup(func() { s.must(games.Flush()) })
	path, err := s.Report(fault)
	s.must(err)
	report, err := save.ReadFile(path, save.Read)
	s.must(err)
	return report
}

func TestAPanicInTheEngineIsReportedAndTheDecisionOfferedAgain(t *testing.T) {
	s := sitAtBoard(t, 1, []string{"hand:Mountain"}, nil)
	s.wait()
	before, land := s.moment(), play.Answer{Play: s.game.Plays(nil)[0]}
	var fault error
	func() {
		defer func() { fault = Panicked(recover()) }()
		s.game = (*rules.Game)(nil)
		s.must(s.Answer(land))
	}()
	if f := s.reported(fault).Fault; f.Move.Answer.Play != land.Play || !strings.Contains(f.Stack, "rules.(*Game)") {
		t.Errorf("the report has %+v", f)
	}
	s.must(s.Recover())
	s.expectAt(before)
}

func TestAPanicInTheAICanBeBackedOutOfOrSkipped(t *testing.T) {
	s := sitAtSeats(t, "normal:red,human:green", 1)
	s.wait()
	before := s.moment()
	fail := func() {
		s.step(s.wait())
		s.thinker.idle = map[setup.Who]*mind{setup.Normal: {}} // with no player in it
		for {
			if fault := s.Tick(time.Minute, s.prefs); fault != nil {
				if f := s.reported(fault).Fault; !strings.Contains(f.Message, "the AI failed") || !strings.Contains(f.Stack, "Decide") {
					t.Fatalf("the report has %+v", f)
				}
				return
			} else if s.Status().Wait != Running {
				before = s.moment()
				s.step(s.Status())
			}
		}
	}
	fail()
	s.must(s.Recover())
	s.expectAt(before)
	fail()
	moves := len(s.record.Moves)
	if s.must(s.PlayOn()); len(s.record.Moves) != moves+1 {
		t.Error("the decision was not got past")
	}
}

func TestAReportReproducesItsFaultForAsLongAsThatLasts(t *testing.T) {
	s := sitAtBoard(t, 0, []string{"hand:Serra Angel"}, nil)
	fault := s.apply(save.Move{Answer: play.Answer{Play: play.Play{Action: play.Cast, Object: play.Ref(play.FirstID)}}})
	report := s.reported(fault)
	if again := Reproduce(report); again == nil || again.Error() != fault.Error() {
		t.Errorf("got %v, want %v", again, fault)
	}
	report.Fault.Move = nil
	s.must(Reproduce(report))
}

func TestAReplaysChartAgreesWithTheTableAtEveryBeat(t *testing.T) {
	r, err := Watch(savetest.Play(t, "easy:white,easy:black,easy:red", 1, savetest.ToTheEnd))
	if err != nil {
		t.Fatal(err)
	}
	lives := r.Lives()
	for beat, place := range slices.Backward(r.Beats) {
		r.Seek(place)
		for seat, player := range r.View().Players {
			if r.Behind() || !player.Lost && lives[seat][beat] != player.Life {
				t.Fatalf("at beat %d seat %d has %d life, and the chart says %d", beat, seat, player.Life, lives[seat][beat])
			}
		}
	}
}

func TestAReplayUnderChangedRulesCatchesUpAtTheNextTurn(t *testing.T) {
	game := savetest.Play(t, "easy:white,easy:red", 1, savetest.ToTheEnd)
	turns := game.TurnStarts()
	game.Moves[turns[5]+3].Question = play.Vote
	game.Events[0].Amount++ // and the deal differs
	r, err := Watch(game)
	if err != nil {
		t.Fatal(err)
	}
	for _, at := range []struct {
		place, turn int
		behind      bool
	}{{turns[6] - 1, 5, true}, {turns[7], 7, false}, {0, 7, true}} {
		if r.Seek(at.place); r.Behind() != at.behind || r.View().Turn.Number != at.turn || r.EventCount() != game.EventsAfter(at.place) {
			t.Errorf("at %+v: behind is %v in turn %d", at, r.Behind(), r.View().Turn.Number)
		}
	}
}
