package state

import (
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const bearCard program.CardID = 1

// bearInPlay is a sound game of three, with one permanent.
func bearInPlay(t *testing.T) (*State, *Object) {
	catalog, err := program.Compile([]*ir.Card{{Name: "Bear", Types: card.Creatures, Power: 2, Toughness: 2}})
	if err != nil {
		t.Fatal(err)
	}
	s := &State{Catalog: catalog, Scalars: Scalars{Seats: 3, Alive: 0b111}}
	s.Reserve(int(play.FirstID))
	bear := s.At(s.Create(bearCard, 1))
	s.Relocate(bear, card.Battlefield)
	s.Settle()
	if err := new(Auditor).Verify(s); err != nil {
		t.Fatal(err)
	}
	return s, bear
}

func TestTheAuditorFindsEachKindOfDamage(t *testing.T) {
	for problem, spoil := range map[string]func(*State, *Object){
		"listed in no zone":      func(s *State, _ *Object) { s.Battlefield = nil },
		"listed twice":           func(s *State, o *Object) { s.Battlefield = append(s.Battlefield, o.Ref) },
		"hand that it is not in": func(s *State, o *Object) { s.Battlefield, s.Zones[1].Hand = nil, []play.Ref{o.Ref} },
		"is a token":             func(s *State, o *Object) { o.Flags |= Token; s.Relocate(o, card.Library); s.Sweep() },
		"a player who has left":  func(s *State, _ *Object) { s.Alive = 0b101 },
		"is unknown to a player": func(_ *State, o *Object) { o.KnownTo = 0 },
		"is in combat":           func(_ *State, o *Object) { o.Attacking = 1 },
		"should have returned": func(s *State, o *Object) {
			s.Asked.Question, o.ExiledBy, o.Return = play.Priority, 1, s.Catalog.UntilLeaves.ID
		},
		"mana that it did not have": func(s *State, _ *Object) { s.Players[0].Pool[mana.Red] = -1 },
		"waits for a player":        func(s *State, _ *Object) { s.Alive = 0b110 },
		"Bear is cached as":         func(_ *State, o *Object) { o.Now.Power++ },
		"summary is cached":         func(s *State, _ *Object) { s.Watched = 1 << ir.Moves },
	} {
		s, bear := bearInPlay(t)
		spoil(s, bear)
		if err := new(Auditor).Verify(s); err == nil || !strings.Contains(err.Error(), problem) {
			t.Errorf("got %v, want %q", err, problem)
		}
	}
}
