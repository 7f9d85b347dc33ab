package menu_test

import (
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
)

func TestTheThemedDecksAreOfferedAndKeptByName(t *testing.T) {
	home := t.TempDir()
	open(t, home).click("New table", "deck/ring", "chair/1/deck", "deck/initiative", "Start game")
	p := open(t, home)
	p.click("Play")
	p.expectChairs(chair("Player 1", setup.Human, "ring"), chair("Bant", setup.Normal, "initiative"))
}
