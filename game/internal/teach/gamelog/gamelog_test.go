package gamelog

import (
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func TestEventsAreToldInPlainSentences(t *testing.T) {
	bolt, angel, zombie := pool.Find("Lightning Bolt"), pool.Find("Serra Angel"), pool.FindToken("Zombie")
	ben := play.Seat(1).Ref()
	moved := func(c *card.Card, from, to card.Zone, cause play.Cause) play.Event {
		return play.Event{Kind: play.Moved, Card: c, From: from, To: to, Cause: cause}
	}
	unseen, token := moved(nil, card.Library, card.Hand, play.ByDrawing), moved(zombie, card.Gone, card.Battlefield, play.ByCreating)
	for want, events := range map[string][]play.Event{
		"Ann draws 2 cards.":                       {unseen, unseen},
		"Ann creates 2 Zombie tokens.":             {token, token},
		"Ann's Serra Angel dies.":                  {moved(angel, card.Battlefield, card.Graveyard, play.ByDamage)},
		"Ann's Serra Angel returns to their hand.": {moved(angel, card.Battlefield, card.Hand, play.ByEffect)},
		"Ann casts Lightning Bolt, targeting Ben.": {
			moved(bolt, card.Hand, card.Stack, play.ByPlaying), {Kind: play.SpellCast, Card: bolt}, {Kind: play.Targeted, Card: bolt, Other: ben},
		},
		"Ann attacks Ben with Serra Angel and 2 × Zombie.": {
			{Kind: play.Attacked, Card: angel, Other: ben}, {Kind: play.Attacked, Card: zombie, Other: ben}, {Kind: play.Attacked, Card: zombie, Other: ben},
		},
		"2 × Zombie deal 4 damage to Ben.": {
			{Kind: play.Damaged, Card: zombie, Other: ben, Amount: 2}, {Kind: play.Damaged, Card: zombie, Other: ben, Amount: 2},
			{Kind: play.LifeChanged, Seat: 1, Amount: -4, Cause: play.ByDamage},
		},
		"Nobody can stop the loop, so the game is a draw.": {{Kind: play.GameEnded, Seat: play.NoSeat, Cause: play.ByEndlessLoop}},
	} {
		if lines := Tell(events, []string{"Ann", "Ben"}); len(lines) != 1 || lines[0].Text != want {
			t.Errorf("got %+v, want %q", lines, want)
		}
	}
}

func TestEachPileGetsOneSentence(t *testing.T) {
	var events []play.Event
	for _, to := range []card.Zone{card.Hand, card.Graveyard, card.Hand} {
		events = append(events, play.Event{Kind: play.Moved, Card: pool.Find("Island"), From: card.Library, To: to})
	}
	if lines := Tell(events, []string{"Ann"}); len(lines) != 2 || lines[0].Text != "Ann puts 2 × Island into their hand." {
		t.Errorf("got %+v", lines)
	}
}

func TestALineKnowsItsCardsAndWhomItConcerns(t *testing.T) {
	angel := pool.Find("Serra Angel")
	line := Tell([]play.Event{{Kind: play.Attacked, Card: angel, Other: play.Seat(1).Ref()}}, []string{"Ann", "Ben"})[0]
	if !slices.Equal(line.Cards, []*card.Card{angel}) || line.Concerns != play.Seat(1).Set() {
		t.Errorf("got %+v", line)
	}
}
