package window

import (
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/store/save/savetest"
)

func TestHistoryKeepsAThemedDecksRecord(t *testing.T) {
	p := startUp(t, homeWith(t, fileOf(t, savetest.Play(t, "human:ring,easy:ring", 1, savetest.ToTheEnd))))
	p.choose("History")
	p.expect("Heavy Burden")
	p.expect("Won 1 of 2 games")
}
