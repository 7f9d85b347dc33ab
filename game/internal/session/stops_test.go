package session

import (
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// stopsInATurn passes through the first player's turn, attacking the last thing on offer
// with one creature if there is any, and lists the steps at which a seat is offered priority.
func (s sitting) stopsInATurn(seat play.Seat) (steps []play.Step) {
	turn := s.game.Turn().Number
	for status := s.wait(); s.game.Turn().Number == turn; status = s.wait() {
		d, answer := s.game.Decision(), play.Answer{}
		if status.Wait == Responses && status.Seats.Has(seat) || status.Wait == Asking && d.Question == play.Priority && d.Seat == seat {
			steps = append(steps, s.game.Turn().Step)
		}
		if status.Wait != Asking {
			s.TakeLaptop()
			s.GoOn()
			continue
		}
		if d.Question == play.Attackers {
			var form play.Form
			s.must(s.game.Next(answer, &form))
			answer.Pairs = []play.Pair{{From: form.Slots[0].Options[0], To: slices.Max(form.Slots[1].Options)}}
		}
		s.must(s.Answer(answer))
	}
	return steps
}

func TestWhereCardsOutsideTheBoxStopTheirOwnTurn(t *testing.T) {
	mains := []play.Step{play.Main1, play.Main2}
	for name, c := range map[string]struct {
		cards []string
		want  []play.Step
	}{
		"a loyalty ability":            {[]string{"Garruk Wildspeaker", "Hill Giant"}, mains},
		"a land in exile":              {[]string{"exile:Forest"}, mains},
		"a spell in exile":             {[]string{"Forest", "exile:Llanowar Elves"}, mains},
		"a free ability, once a turn":  {[]string{"Snowslope Hunter", "Hill Giant"}, mains},
		"a land that searches":         {[]string{"Evolving Wilds", "Hill Giant"}, mains},
		"a spell that only makes mana": {[]string{"Swamp", "Hill Giant", "hand:Dark Ritual"}, mains},
		"a boost for life":             {[]string{"Desolation Prowler"}, []play.Step{play.DeclareBlockers}},
	} {
		if got := sitAtBoard(t, 1, c.cards, nil).stopsInATurn(0); !slices.Equal(got, c.want) {
			t.Errorf("with %s the game stops at %v, want %v", name, got, c.want)
		}
	}
}

func TestWhoMightRespondToAnAttackOnTheirPlaneswalker(t *testing.T) {
	for name, c := range map[string]struct {
		cards []string
		might bool
	}{
		"an instant":              {[]string{"Mountain", "library:Shock"}, true},
		"an Adventure":            {[]string{"Island", "Island", "Island", "Island", "library:Lake-town Mariners"}, true},
		"too dear an Adventure":   {[]string{"Island", "Island", "Island", "library:Lake-town Mariners"}, false},
		"a rebate":                {[]string{"Plains", "Plains", "library:Magnificent End"}, true},
		"a two-colour land":       {[]string{"Izzet Guildgate", "library:Shock"}, true},
		"another's equip rebate":  {[]string{"Dwarven Mauler", "Swamp", "library:Doom Blade"}, false},
		"flashback":               {[]string{"Plains", "Plains", "Plains", "Island", "graveyard:Plunder the Trollshaws"}, true},
		"a creature for any land": {[]string{"Swamp", "Forest", "library:Golgari Guildmage"}, false},
	} {
		s := sitAtBoard(t, 2, []string{"Hill Giant"}, append(c.cards, "Liliana Vess", "hand:Plains"))
		if got := slices.Contains(s.stopsInATurn(1), play.DeclareAttackers); got != c.might {
			t.Errorf("with %s, asked after attackers is %v", name, got)
		}
	}
}

func TestHybridManaKeepsASecondMainPhaseOpen(t *testing.T) {
	for lands, open := range map[[2]string]bool{{"Swamp", "Forest"}: true, {"Swamp", "Island"}: false} {
		s := sitAtBoard(t, 2, []string{lands[0], lands[1], "hand:Azorius Guildgate", "hand:Plains", "library:Golgari Guildmage"}, nil)
		s.step(s.wait())
		s.wait()
		s.must(s.Answer(play.Answer{Play: s.game.Plays(nil)[0]}))
		if got := slices.Contains(s.stopsInATurn(0), play.Main2); got != open {
			t.Errorf("with %v, a stop in the second main phase is %v", lands, got)
		}
	}
}

func TestNobodyIsOfferedAResponseThatTheyCouldNotPayFor(t *testing.T) {
	for land, might := range map[string]bool{"library:Forest": false, "Island": false, "Forest": true} {
		s := sitAtBoard(t, 2, []string{"Hill Giant"}, []string{land, "library:Invigorate", "hand:Plains"})
		if got := slices.Contains(s.stopsInATurn(1), play.DeclareAttackers); got != might {
			t.Errorf("with a free spell that needs a Forest, and %s, asked after attackers is %v", land, got)
		}
	}
}
