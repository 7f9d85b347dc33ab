package table

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/manual"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/game/internal/store/savedir"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/game/scenario"
	"github.com/kitchentable-game/kitchentable/render"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// robot sits at a table with nothing but a pointer, or nothing but a keyboard.
// It reads the screen's state to know what is asked, and acts only through input.
type robot struct {
	*uitest.Driver
	t        testing.TB
	table    *Table
	keysOnly bool
	mind     *ai.Player
	seed     uint64
	met      map[play.Question]bool
}

var ruler = render.NewRuler()

func newEnv(t testing.TB) *app.Env {
	env := &app.Env{Ruler: ruler, Settings: settings.Open(t.TempDir()), Play: func(sound.Cue) {}}
	env.Games = savedir.Open(t.TempDir())
	env.Manual = func(_ string, back ui.Screen) ui.Screen { return back }
	env.InManual = manual.Explains
	env.Menu = func() ui.Screen { return nil }
	env.Table = func(table setup.Table) ui.Screen {
		game, err := session.New(table)
		check(t, err)
		return Show(env, game)
	}
	return env
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sit(t testing.TB, game *session.Session) *robot {
	r := &robot{t: t, table: Show(newEnv(t), game), mind: ai.New(ai.Random, ai.Options{}), met: map[play.Question]bool{}}
	t.Cleanup(game.Close)
	r.Driver = uitest.New(t, r.table)
	r.Settle()
	return r
}

func deal(t testing.TB, seats string, seed uint64) *robot {
	table, err := setup.ParseSeats(seats)
	check(t, err)
	table.Seed = seed
	return start(t, table)
}

// dealFromPool gives each seat its own share of the cards that are not in the box, with lands of every colour.
func dealFromPool(t testing.TB, seats string, seed uint64) *robot {
	table, err := setup.ParseSeats(seats)
	check(t, err)
	table.Seed = seed
	var boxed []*card.Card
	for _, deck := range decks.Box() {
		boxed = append(boxed, deck.Cards...)
	}
	unboxed := slices.DeleteFunc(pool.Cards(), func(c *card.Card) bool { return slices.Contains(boxed, c) })
	lands := slices.DeleteFunc(pool.Cards(), func(c *card.Card) bool { return !c.Is(card.Lands) })
	luck := rand.New(rand.NewPCG(seed, 0))
	for i, chair := range table.Chairs {
		luck.Shuffle(len(unboxed), func(a, b int) { unboxed[a], unboxed[b] = unboxed[b], unboxed[a] })
		table.Chairs[i] = chair.With(decks.New("Mixed", slices.Concat(unboxed[:45], lands, lands), nil))
	}
	return start(t, table)
}

func start(t testing.TB, table setup.Table) *robot {
	game, err := session.New(table)
	check(t, err)
	return sit(t, game)
}

// sitAt starts from a position, with the first few players as people.
func sitAt(t testing.TB, position play.Position, people int) *robot {
	return sitAgainst(t, position, people, setup.Random)
}

func sitAgainst(t testing.TB, position play.Position, people int, rest setup.Who) *robot {
	table := setup.Table{Undo: setup.UndoOff}
	for seat, player := range position.Players {
		chair := setup.Default().Chairs[0]
		if chair.Name = player.Name; seat >= people {
			chair.Who = rest
		}
		table.Chairs = append(table.Chairs, chair)
	}
	game, err := session.FromPosition(table, position)
	check(t, err)
	return sit(t, game)
}

func load(t testing.TB, name string) play.Position {
	position, err := scenario.Position(filepath.Join("testdata", name+".yaml"))
	check(t, err)
	return position
}

var behindMore = []string{"Why?", "Turn help", "Manual", "Hold", "Full control"}

// press clicks a node, or tabs to it and presses Enter.
func (r *robot) press(id scene.ID) {
	r.t.Helper()
	if label, isButton := strings.CutPrefix(string(id), "button/"); isButton && slices.Contains(behindMore, label) && !r.enabled(id) {
		r.press("button/More")
	}
	if _, ok := r.table.Reaches(id); !ok && !r.keysOnly { // a tall close-up lasts while its card is pointed at
		r.Hover(scene.Point{})
	}
	if r.keysOnly {
		for tabs := 0; r.table.Pointed() != id || tabs == 0; tabs++ {
			if r.Press(ui.Tab); tabs > len(r.table.Scene.Nodes) {
				r.t.Fatalf("the focus never comes to %s", id)
			}
		}
		r.Press(ui.Enter)
	} else if at, ok := r.table.Reaches(id); ok {
		r.Click(at)
	} else {
		r.t.Fatalf("%s cannot be reached at %q", id, r.Scene().Prompt)
	}
	r.Settle()
}

func (r *robot) enabled(id scene.ID) bool {
	n, ok := r.Find(uitest.WithID(id))
	return ok && !n.Disabled
}

func (r *robot) onScreen(ref play.Ref) (scene.ID, bool) {
	for _, id := range slices.Sorted(maps.Keys(r.table.things)) {
		if what := r.table.things[id]; !what.near && slices.Contains(what.refs, ref) {
			if _, ok := r.table.Reaches(id); ok {
				return id, true
			}
		}
	}
	return "", false
}

// reach brings an object or player within reach, opening piles and turning pages as a person would.
func (r *robot) reach(ref play.Ref) scene.ID {
	r.t.Helper()
	look := func() (scene.ID, bool) {
		for _, turn := range []scene.ID{"button/Previous", "button/Next"} {
			for {
				if id, ok := r.onScreen(ref); ok {
					return id, true
				}
				if !r.enabled(turn) {
					break
				}
				r.press(turn)
			}
		}
		return "", false
	}
	if id, ok := look(); ok {
		return id
	}
	for _, away := range []scene.ID{"tray/close", "button/See the table", "stack/tuck"} {
		if r.enabled(away) {
			r.press(away)
		}
	}
	if id, ok := look(); ok {
		return id
	}
	if r.enabled("button/Show cards") && r.table.isOffTable(ref) {
		r.press("button/Show cards")
		if id, ok := look(); ok {
			return id
		}
	}
	for _, opener := range r.openers(ref) {
		r.press(opener.ID)
		if id, ok := look(); ok {
			return id
		}
	}
	r.t.Fatalf("%s cannot be reached at %q", r.table.nameOf(ref), r.Scene().Prompt)
	return ""
}

func (r *robot) openers(ref play.Ref) []scene.Node {
	o, known := r.table.objects[ref]
	return r.FindAll(func(n *scene.Node) bool {
		if !known {
			return n.Kind == scene.KindButton && strings.HasSuffix(n.Label, " more")
		}
		return n.ID == pileID(seatOf(o), o.Zone) || strings.HasPrefix(string(n.ID), string(pileID(seatOf(o), o.Zone))+"/more")
	})
}

func (r *robot) pick(ref play.Ref) {
	r.t.Helper()
	r.press(r.reach(ref))
}

// playOut answers as its mind likes until the game is over.
func (r *robot) playOut() {
	r.t.Helper()
	for steps := 0; r.table.status.Wait != session.Over; steps++ {
		if r.step(); steps > 5000 {
			r.t.Fatalf("the game is stuck at %q: %s", r.Scene().Prompt, r.table.ask.complaint)
		}
	}
	r.Must(uitest.Primary, uitest.Labelled("Rematch"))
}

func (r *robot) step() {
	r.seed++
	switch status := r.table.status; {
	case status.Wait == session.Asking:
		d := r.table.ask.draft
		r.met[d.Question] = true
		r.enter(r.mind.Decide(context.Background(), r.table.game.Referee(), r.seed).Clone())
		if r.table.ask.draft == d && !r.table.ask.warned && !r.table.ask.landWarned {
			r.t.Fatalf("%v was not answered: %q, %s", d.Question, r.Scene().Prompt, r.table.ask.complaint)
		}
	case status.Wait == session.Responses && r.seed%2 == 0:
		r.press(nodeID(status.Seats.From(play.Seat(r.seed%play.MaxSeats)).Ref()) + "/respond")
	default:
		r.press("primary")
	}
}

// enter gives an answer by hand.
func (r *robot) enter(a play.Answer) {
	d := r.table.ask.draft
	open := func() bool { return r.table.ask.draft == d }
	switch shape := d.Question.Shape(); {
	case a.Play.Action != play.Pass:
		if r.pick(a.Play.Object); r.table.dialog != nil {
			r.pressWay(a.Play)
		}
	case shape == play.YesOrNo && a.Yes == (d.Question == play.Mulligan):
		r.press(r.FindAll(func(n *scene.Node) bool { return n.Kind == scene.KindButton && declines[n.Label] })[0].ID)
	case d.Question == play.ChooseRoom:
		r.press(scene.ID("room/" + a.Word))
	case shape == play.OneWord:
		r.pressWord(a.Word)
	case d.Question == play.ChooseReplacement:
		r.press(nodeID(a.Picks[0].Ref) + "/choose")
	case shape == play.Pairing:
		r.declare(a.Pairs)
	case shape == play.Division:
		r.divide(a.Pairs)
	}
	for open() && d.Form.HasX && d.Answer.X != a.X && r.enabled(towards(a.X-d.Answer.X)) {
		r.press(towards(a.X - d.Answer.X))
	}
	if len(a.Picks) == 0 && open() && len(d.Answer.Picks) > 0 && !d.Playing() { // it was picked to begin with
		r.pick(d.Answer.Picks[0].Ref)
	}
	for _, pick := range a.Picks {
		for open() && d.CanCloseSlot() && d.Slot() != &d.Form.Slots[pick.Slot] {
			r.press("button/No more of these")
		}
		if open() && !slices.Contains(d.Answer.Picks, pick) && d.Offers(pick.Ref) {
			r.pick(pick.Ref)
		}
	}
	for open() && d.Slot() != nil && d.Problem() != nil && d.Question.Shape() != play.Ordering { // a twin was taken for a later pick
		r.pick(d.Slot().Options[0])
	}
	if open() {
		r.press("primary")
	}
}

func towards(difference int) scene.ID {
	if difference < 0 {
		return "button/−"
	}
	return "button/+"
}

func (r *robot) pressWay(way play.Play) {
	id := r.table.ask.wayID(way)
	for pages := 0; !r.enabled(id) && pages < 50; pages++ {
		r.press("button/More ways")
	}
	r.press(id)
}

func (r *robot) pressWord(word play.Word) {
	id := scene.ID("button/" + gamelog.Capital(string(word)))
	for !r.enabled(id) {
		r.press("button/Next")
	}
	r.press(id)
}

var declines = map[string]bool{"Mulligan": true, "No": true, "Don't pay": true, "Damage as usual": true}

func (r *robot) declare(pairs []play.Pair) {
	d := r.table.ask.draft
	for _, pair := range pairs {
		if d.SentTo(pair.From) == 0 {
			if r.pick(pair.From); len(d.Held()) > 0 {
				r.pick(pair.To)
			}
		}
	}
	if !r.enabled("primary") { // twins stood in for each other, and broke a rule about the whole
		r.press("button/Clear")
	}
}

func (r *robot) divide(pairs []play.Pair) {
	d := r.table.ask.draft
	wanted := map[play.Ref]int{}
	for _, pair := range pairs {
		wanted[pair.To] += pair.Amount
	}
	for _, sign := range []int{+1, -1} {
		for i := range d.Answer.Pairs {
			for to := d.Answer.Pairs[i].To; (d.Answer.Pairs[i].Amount-wanted[to])*sign > 0; {
				r.reach(to)
				r.press(scene.ID(fmt.Sprintf("share/%d/%s", i, map[int]string{+1: "−", -1: "+"}[sign])))
			}
		}
	}
}
