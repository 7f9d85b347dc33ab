package coach

import (
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/manual"
	"github.com/kitchentable-game/kitchentable/game/internal/store/settings"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var names = []string{"Ann", "Ben", "Cy"}

// allTopics has the file's tips, and those of the pool's keywords.
func allTopics() []topic {
	var keywords card.Keywords
	for _, c := range pool.Cards() {
		keywords |= c.Keywords
	}
	topics := new(reader).keywordTopics(play.Event{Card: &card.Card{Keywords: keywords}}, keywords)
	for id := range readWords[template]("tips.yaml") {
		topics = append(topics, topic(id))
	}
	return topics
}

func TestTheCodeAndTheFileHaveTheSameTopics(t *testing.T) {
	source, err := os.ReadFile("topics.go")
	if err != nil {
		t.Fatal(err)
	}
	var declared []string
	for _, match := range regexp.MustCompile(`topic = "(.*)"`).FindAllStringSubmatch(string(source), -1) {
		declared = append(declared, match[1])
	}
	slices.Sort(declared)
	if written := slices.Sorted(maps.Keys(readWords[template]("tips.yaml"))); !slices.Equal(declared, written) {
		t.Errorf("topics.go has\n%q, and tips.yaml\n%q", declared, written)
	}
	for id, words := range templates() {
		if !slices.Contains([]audience{anyone, doer, askers}, words.Audience) || words.Title == "" {
			t.Errorf("%s: %+v", id, words)
		}
	}
}

func TestEveryStepIsExplained(t *testing.T) {
	for step := range play.Cleanup + 1 {
		if g := Step(step, "Ann"); slices.Contains([]string{g.Title, g.Term, g.Happens, g.May, g.Priority}, "") {
			t.Errorf("%v: %+v", step, g)
		}
	}
}

func TestEveryTipIsAtMostTwoShortSentences(t *testing.T) {
	const mostWords = 20
	seen := map[topic]bool{}
	for _, topic := range allTopics() {
		sentences := regexp.MustCompile(`[.!?]( |$)`).Split(strings.TrimSpace(topic.template().Text), -1)
		sentences = sentences[:len(sentences)-1]
		tooLong := slices.ContainsFunc(sentences, func(s string) bool { return len(strings.Fields(s)) > mostWords })
		if len(sentences) == 0 || len(sentences) > 2 || tooLong || seen[topic] || strings.HasSuffix(topic.template().Text, " ") {
			t.Errorf("%s: %q", topic, topic.template().Text)
		}
		seen[topic] = true
	}
	if !seen[fizzle] || !seen["first-strike"] || !seen[initiative] {
		t.Errorf("the topics were not all found: %v", seen)
	}
}

func TestEveryTipLeadsToAnEntryOfTheManual(t *testing.T) {
	env := &app.Env{Ruler: render.NewRuler(), Settings: settings.Open(t.TempDir())}
	for _, topic := range allTopics() {
		term := topic.template().Term
		opened := uitest.New(t, manual.Open(env, term, nil))
		if _, searches := opened.Find(uitest.OfKind(scene.KindField), uitest.Labelled(term)); searches {
			t.Errorf("the manual has no entry for %q", term)
		}
	}
}

func TestAdviceSaysEachShapeOfAnswer(t *testing.T) {
	name := func(ref play.Ref) string { return []string{"", "Ann", "Elf", "Bear"}[ref] }
	for _, c := range []struct {
		question play.Question
		answer   play.Answer
		want     string
	}{
		{play.Priority, play.Answer{}, "Play nothing now."},
		{play.Priority, play.Answer{Play: play.Play{Action: play.Cast, Object: 2}, X: 3, Picks: []play.Pick{{Ref: 1}}}, "Cast Elf with X = 3, choosing Ann."},
		{play.Priority, play.Answer{
			Play:  play.Play{Action: play.Cast, Object: 2},
			Picks: []play.Pick{{Ref: 1}, {Ref: 3}}, Pairs: []play.Pair{{To: 1, Amount: 1}, {To: 3, Amount: 2}},
		}, "Cast Elf, choosing Ann for 1 and Bear for 2."},
		{play.Mulligan, play.Answer{}, "Keep this hand."},
		{play.Attackers, play.Answer{Pairs: []play.Pair{{From: 2, To: 1}, {From: 3, To: 1}}}, "Attack Ann with Elf and Bear."},
		{play.Blockers, play.Answer{}, "Don't block."},
		{play.AssignDamage, play.Answer{Pairs: []play.Pair{{From: 3, To: 2, Amount: 1}, {From: 3, To: 1, Amount: 4}}}, "Deal 1 to Elf and 4 to Ann."},
		{play.Discard, play.Answer{Picks: []play.Pick{{Ref: 3}}}, "Discard Bear."},
		{play.Scry, play.Answer{}, "Keep all on top."},
	} {
		if got := Advice(c.question, c.answer, name); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestEveryStepIsExplainedAndOnTheReferenceCardOnce(t *testing.T) {
	for step := play.Untap; step <= play.Cleanup; step++ {
		lit := 0
		for _, phase := range OnYourTurn {
			for _, line := range phase.Lines {
				if line.Covers(step) {
					lit++
				}
			}
		}
		if g := Step(step, "Ann"); lit != 1 || g.Happens == "" || g.May == "" || g.Priority == "" || strings.Contains(g.Happens+g.May+g.Priority, "{") {
			t.Errorf("%v is on %d lines, and explained as %+v", step, lit, g)
		}
	}
}

// playOut plays a random game of three, and visits it after each answer.
func playOut(t *testing.T, seed uint64, visit func(g *rules.Game, history []play.Event, fresh int)) []play.Event {
	t.Helper()
	setup, box := rules.Setup{Catalog: pool.Catalog(), Seed: seed}, slices.Concat(decks.Box(), decks.Themed(), []decks.Deck{everything()})
	for i, name := range names {
		setup.Players = append(setup.Players, rules.Player{Name: name, Deck: box[(int(seed)+i)%len(box)].Cards})
	}
	g, err := rules.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	history, player := slices.Clone(g.Events()), ai.New(ai.Random, ai.Options{})
	for n := 0; g.Decision().Question != play.GameOver; n++ {
		if err := g.Apply(player.Decide(t.Context(), g, ai.Seed(seed, n))); err != nil {
			t.Fatal(err)
		}
		if history = append(history, g.Events()...); len(g.Events()) > 0 {
			visit(g, history, len(history)-len(g.Events()))
		}
	}
	return history
}

// everything is a deck of the cards that are in no other, and lands to cast them.
func everything() (deck decks.Deck) {
	for _, c := range pool.Cards() {
		if c.Supertypes&card.Basic != 0 {
			deck.Cards = append(deck.Cards, slices.Repeat([]*card.Card{c}, 10)...)
		} else if !slices.ContainsFunc(slices.Concat(decks.Box(), decks.Themed()), func(d decks.Deck) bool { return slices.Contains(d.Cards, c) }) {
			deck.Cards = append(deck.Cards, c)
		}
	}
	return deck
}

var blank = regexp.MustCompile(`\{(it|other|who|n)\}|nobody's|^a card|%!|!\.`)

func TestRandomGamesBringUpTheBeginnersTopicsAndNoHiddenCard(t *testing.T) {
	met := map[string]bool{}
	for seed := range uint64(48) {
		public := map[*card.Card]bool{nil: true}
		playOut(t, seed, func(g *rules.Game, history []play.Event, fresh int) {
			for _, e := range history[fresh:] {
				public[e.For(play.NoSeat).Card] = true
			}
			for _, tip := range (Moment{Names: names, View: g.View(0), History: history, Fresh: fresh}).Happened() {
				if met[tip.Topic] = true; !public[tip.Card] || blank.MatchString(tip.Text) {
					t.Fatalf("seed %d: %+v", seed, tip)
				}
			}
		})
	}
	for _, id := range []string{
		"summoning-sickness", "stack", "responding", "fizzle", "goad", "first-strike", "lethal-damage", "trigger", "token", "counters",
		"flying", "deathtouch", "lifelink", "trample", "vigilance", "defender", "aura", "equipment", "damage-heals", "no-life",
		"ring", "ring-bearer", "initiative", "dungeon", "planeswalker", "amass", "idle-turn", "hybrid", "recruit", "exiled-instead",
	} {
		if !met[id] {
			t.Errorf("%s never came up", id)
		}
	}
}

// recorded is a Past that has been kept rather than played again.
type recorded struct {
	events []play.Event
	after  map[int]*rules.Game
}

func (r recorded) Events(from int) []play.Event { return r.events[from:] }
func (r recorded) After(event int) *rules.Game  { return r.after[event] }

func TestEveryLineOfTheLogHasAWhy(t *testing.T) {
	for seed := range uint64(32) {
		game := recorded{after: map[int]*rules.Game{}}
		game.events = playOut(t, seed, func(g *rules.Game, history []play.Event, fresh int) {
			for i := fresh; i < len(history); i++ {
				if history[i].Kind == play.Triggered || history[i].Kind == play.Activated {
					game.after[i] = g.Clone()
				}
			}
		})
		for i, e := range game.events {
			game.events[i] = e.For(0)
		}
		for _, line := range gamelog.Tell(game.events, names) {
			x := Why(game, line.Event, names)
			if len(x.Paragraphs) == 0 || slices.Contains(x.Paragraphs, "") || slices.ContainsFunc(x.Paragraphs, blank.MatchString) {
				t.Fatalf("seed %d: %q is explained by %q", seed, line.Text, x.Paragraphs)
			}
		}
	}
}

func TestEveryKindOfEventHasASentenceAndAWhy(t *testing.T) {
	elf := pool.Find("Llanowar Elves")
	silent := []play.EventKind{play.StepBegan, play.Resolved, play.ManaAdded}
	for kind := play.Rolled; kind <= play.Completed; kind++ {
		e := play.Event{Kind: kind, Card: elf, OtherCard: elf, Other: play.Ref(play.FirstID), Amount: 1, To: card.Graveyard}
		if kind == play.Lost {
			e.Cause = play.ByNoLife
		}
		history := []play.Event{e}
		if told := len(gamelog.Tell(history, names)) == 1 && len(Why(recorded{events: history}, 0, names).Paragraphs) > 0; told == slices.Contains(silent, kind) {
			t.Errorf("%v: told is %v", kind, told)
		}
	}
}
