package save

import (
	"testing"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func TestACardThatNobodySawStaysUnseen(t *testing.T) {
	exiled := play.Event{Kind: play.Moved, From: card.Library, To: card.Exiled}
	d := decoder{chairs: 2}
	written := d.roster.eventOf(exiled)
	if got := d.event(&written); got != exiled {
		t.Errorf("got %+v", got)
	}
	if written.Unseen = false; !firstRelease.records(exiled, d.event(&written)) {
		t.Error("an older file's event does not match")
	}
}
