package table

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/scenario"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// staged is a position in Ann's first main phase. Each player is the inside of a scenario's map.
func staged(t *testing.T, players ...string) play.Position {
	t.Helper()
	yaml := playersYAML(players)
	path := filepath.Join(t.TempDir(), "position.yaml")
	check(t, os.WriteFile(path, []byte(yaml), 0o600))
	position, err := scenario.Position(path)
	check(t, err)
	return position
}

func playersYAML(players []string) string {
	yaml := "players:\n"
	for seat, player := range players {
		yaml += fmt.Sprintf("  - {name: %s, %s}\n", []string{"Ann", "Ben", "Cy", "Di", "Ed"}[seat], player)
	}
	return yaml
}

// stage seats a person as Ann, against players who choose at random.
func stage(t *testing.T, players ...string) *robot { return sitAt(t, staged(t, players...), 1) }

// command puts a seat's emblem, dungeon or designation into a position.
func command(p *play.Position, seat play.Seat, kind card.Types, level int) {
	extras := pool.Extras()
	c := extras[slices.IndexFunc(extras, func(c *card.Card) bool { return c.Is(kind) })]
	p.Cards = append(p.Cards, play.Placement{Ref: play.Ref(1000 + len(p.Cards)), Card: c, Owner: seat, Zone: card.Command, Level: level})
}

// choose presses the button whose label begins so.
func (r *robot) choose(start string) {
	r.t.Helper()
	r.press(r.Must(func(n *scene.Node) bool { return n.Kind == scene.KindButton && strings.HasPrefix(n.Label, start) }).ID)
}

// goOnTo presses the gold button until the prompt has these words.
func (r *robot) goOnTo(words string) {
	r.t.Helper()
	for range 30 {
		if strings.Contains(r.Scene().Prompt, words) {
			return
		}
		r.press("primary")
	}
	r.t.Fatalf("%q was never asked", words)
}

func (r *robot) expectLoyalty(name string, want int) {
	r.t.Helper()
	if got := r.onTable(name).Card.Loyalty; got != want {
		r.t.Errorf("%s shows %d loyalty, want %d", name, got, want)
	}
}
