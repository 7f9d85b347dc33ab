package window

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// spot is a screen, or a state of one, known by the screen's Go type and by nodes that it shows.
type spot struct {
	name, screen string
	signs        []uitest.Match
}

func at(name, screen string, signs ...uitest.Match) spot { return spot{name, screen, signs} }

func (p spot) is(screen string, s *scene.Scene) bool {
	return p.screen == screen && !slices.ContainsFunc(p.signs, func(sign uitest.Match) bool { return !shows(s, sign) })
}

func shows(s *scene.Scene, sign uitest.Match) bool {
	for i := range s.Nodes {
		if sign(&s.Nodes[i]) {
			return true
		}
	}
	return false
}

func saying(words string) uitest.Match {
	return func(n *scene.Node) bool { return strings.Contains(n.Label, words) }
}

const (
	titleScreen  = "*menu.title"
	tableScreen  = "*table.Table"
	faultScreen  = "*table.mishap"
	manualScreen = "*manual.reader"
	boosterTable = "*boosternight.Table"
)

// areas are the places among which the monkey shares its time; the first that fits counts.
// Landmarks are places within them, which it must come upon.
var areas, landmarks = atlas()

func atlas() (areas, landmarks []spot) {
	label, id := uitest.Labelled, uitest.WithID
	areas = []spot{
		at("title", titleScreen), at("set-up", "*menu.setUp"), at("history", "*menu.history"), at("settings", "*menu.options"),
		at("all cards", "*menu.allCards"), at("deck browser", "*deckbrowser.browser"),
		at("stand-ins", "*menu.standIns"), at("review", "*review.screen"),
		at("about", "*menu.about"), at("file picker", "*menu.picker"), at("between games", "*menu.interlude"), at("message", "*page.message"),
		at("builder", "*builder.builder", label("Save and play")), at("sideboard or pool", "*builder.builder"),
		at("manual", manualScreen), at("card browser", "*manual.browser"), at("learn", "*learn.screen"),
		at("first game", tableScreen, id("guide"), saying("Your first game")), at("lesson", tableScreen, id("guide")),
		at("replay", tableScreen, label("All hands")), at("table", tableScreen),
		at("booster hub", "*boosternight.hub"), at("booster rules", "*boosternight.help"),
	}
	inCommand := func(name string) uitest.Match {
		return func(n *scene.Node) bool { return n.Zone == "command" && n.Label == name }
	}
	landmarks = []spot{
		at("table: five seats", tableScreen, id("seat/4")), at("table: curtain", tableScreen, saying("Pass to "), saying("I am ")),
		at("table: coach", tableScreen, id("coach/more")), at("table: result", tableScreen, label("See the table")),
		at("table: the Ring", tableScreen, inCommand("The Ring")), at("table: the initiative", tableScreen, inCommand("Undercity")),
		at("table: Commander", tableScreen, inCommand("Nogi, Draco-Zealot")),
		at("table: Planechase", tableScreen, inCommand("The Pantry")),
		at("table: Archenemy", tableScreen, saying("Hide the Biscuits")),
		at("table: by hand", tableScreen, label("All tools")),
		at("table: how a card is read", tableScreen, label("Oracle text")),
		at("table: phones' codes", tableScreen, label("Turn phones off")),
		at("all cards: done", "*menu.allCards", label("Refresh from Scryfall")),
		at("builder: import", "*builder.builder", label("Go on")),
		at("first game: won", tableScreen, id("guide"), label("You won!")), at("lesson: ending", tableScreen, label("The end"), saying("Endings found")),
	}
	for name, end := range map[string]string{
		"Winchester Draft": "Start the match", "Urza's Blueprints": "Play again", "Vampire Wedding Planner": "Play again",
		"Telepathic Transmission": "Play again", "Totally Lost in Translation": "Play again",
	} {
		areas = append(areas, at(name+": seats", "*boosternight.seating", label(name)), at(name, boosterTable, label(name)))
		landmarks = append(landmarks, at(name+": result", boosterTable, label(name), label(end)))
	}
	return areas, landmarks
}

func typeOf(screen ui.Screen) string { return fmt.Sprintf("%T", screen) }

// apologies are what the program says after a fault of its own, given that it has written every file itself.
var apologies = []string{
	"This is a bug", "A bug in",
	"could not start", "The rules have changed", "cannot be continued", "could not be saved", "cannot be saved", "%!",
}

// inspect finds what is wrong with a screen as it stands.
func inspect(screen ui.Screen) error {
	frame, kind := screen.Frame(), typeOf(screen)
	if frame.Scene == nil || len(frame.Scene.Nodes) == 0 {
		return fmt.Errorf("%s shows nothing", kind)
	}
	if kind == faultScreen {
		var words []string
		for _, n := range frame.Scene.Nodes {
			words = append(words, n.Label)
		}
		return fmt.Errorf("the table has a fault: %s", strings.Join(words, " "))
	}
	canvas := scene.Rect{W: frame.Scene.Size.X, H: frame.Scene.Size.Y}
	for i := range frame.Scene.Nodes {
		n := &frame.Scene.Nodes[i]
		sum := n.Rect.X + n.Rect.Y + n.Rect.W + n.Rect.H + n.Fade
		for _, p := range n.Path {
			sum += p.X + p.Y
		}
		if math.IsNaN(float64(sum)) || math.IsInf(float64(sum), 0) {
			return fmt.Errorf("%s has a node that is not finite: %+v", kind, *n)
		}
		if n.Kind == scene.KindButton && n.Fade < 1 && !canvas.Contains(n.Rect.Center()) {
			return fmt.Errorf("%s has the button %q off the canvas, at %v", kind, n.Label, n.Rect)
		}
		if kind != manualScreen && slices.ContainsFunc(apologies, func(words string) bool { return strings.Contains(n.Label, words) }) {
			return fmt.Errorf("%s says %q", kind, n.Label)
		}
	}
	return nil
}
