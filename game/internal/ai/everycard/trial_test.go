package everycard

import (
	"context"
	"fmt"
	"hash/crc32"
	"maps"
	"math/rand/v2"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/ai"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// use is one thing that can be done with a card, or that it can do.
type use struct {
	sort useSort
	what string // a face's name, or an ability's text
}

type useSort string

const (
	played    useSort = "played"
	activated useSort = "activated"
	triggered useSort = "triggered"
)

// trial plays one card in as many games as it takes to see all its uses.
type trial struct {
	subject *card.Card
	unseen  map[use]bool
	uses    []use

	dice   *rand.Rand
	game   *rules.Game
	random *ai.Player
	tried  map[play.Play]int // in this game
}

// The outline of an effect that applies as its source enters is a trigger too, so triggers are known by their words.
var triggerWords = regexp.MustCompile(`^[^"(]*\b(When|Whenever|At)\b`)

func newTrial(subject *card.Card) *trial {
	t := &trial{subject: subject, unseen: map[use]bool{}, random: ai.New(ai.Random, ai.Options{})}
	for i, face := range facesOf(subject) {
		onlyTurnsOver := i > 0 && !slices.Contains([]string{"adventure", "split", "modal_dfc"}, subject.Printed.Layout)
		if !onlyTurnsOver {
			t.unseen[use{played, face.Name}] = true
		}
		for _, a := range face.Abilities {
			if a.Kind == card.ActivatedAbility && face.Supertypes&card.Basic == 0 {
				t.unseen[use{activated, a.Text}] = true
			} else if a.Kind == card.TriggeredAbility && triggerWords.MatchString(a.Text) {
				t.unseen[use{triggered, a.Text}] = true
			}
		}
	}
	t.uses = slices.Collect(maps.Keys(t.unseen))
	return t
}

// run plays at least some games, and more while a use is unseen.
func (t *trial) run(ctx context.Context, cards *stock, seed uint64, least, most int) (err error) {
	attempt := 0
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic: %v\n%s", fault, debug.Stack())
		}
		if err != nil {
			err = fmt.Errorf("game %d: %w", attempt, err)
		}
	}()
	wanted := cards.wantedBy(t.subject)
	for ; attempt < least || attempt < most && len(t.unseen) > 0; attempt++ {
		t.dice = rand.New(rand.NewPCG(seed+uint64(attempt), uint64(crc32.ChecksumIEEE([]byte(t.subject.Name)))))
		if err := t.play(ctx, cards.tableFor(t.subject, wanted, attempt, t.dice)); err != nil {
			return err
		}
	}
	return nil
}

func (t *trial) play(ctx context.Context, position play.Position) error {
	const turns, mostDecisions = 3, 400
	var cards []*card.Card
	for _, p := range position.Cards {
		cards = append(cards, p.Card)
	}
	catalog, err := pool.CatalogFor(cards)
	if err != nil {
		return err
	}
	if t.game, err = rules.FromPosition(catalog, position); err != nil {
		return err
	}
	t.tried = map[play.Play]int{}
	last := t.game.Turn().Number + turns
	for n := 0; n < mostDecisions && t.game.Turn().Number < last && t.game.Decision().Question != play.GameOver; n++ {
		asked := t.game.Decision()
		if err := t.step(ctx, n); err != nil {
			return fmt.Errorf("decision %d (%v, %s): %w", n, asked.Question, nameOf(asked.Card), err)
		}
	}
	return nil
}

func told(events []play.Event) string {
	var words []string
	for _, e := range events[max(len(events)-8, 0):] {
		words = append(words, fmt.Sprintf("%v %s", e.Kind, nameOf(e.Card)))
	}
	return strings.ReplaceAll(strings.Join(words, ", "), " no card", "")
}

func nameOf(c *card.Card) string {
	if c == nil {
		return "no card"
	}
	return c.Name
}

func (t *trial) step(ctx context.Context, n int) error {
	answer := t.decide(ctx)
	seen, isUse := t.useOf(answer.Play)
	doing := nameOf(t.game.Object(answer.Play.Object).Card)
	if *showAnswers {
		fmt.Printf("%d %v %s: %s %+v\n", n, t.game.Decision().Question, nameOf(t.game.Decision().Card), doing, answer)
	}
	if err := t.game.Apply(answer); err != nil {
		return fmt.Errorf("a mended answer is refused (%s): %w", doing, err)
	}
	if isUse {
		delete(t.unseen, seen)
	}
	for i := range t.game.StackSize() {
		if item := t.game.StackItem(i); item.Ability != nil && slices.Contains(facesOf(t.subject), item.Card) {
			t.sawTrigger(item)
		}
	}
	if err := t.game.Verify(); err != nil {
		return fmt.Errorf("%w, after %s", err, told(t.game.Events()))
	}
	if n%16 == 15 {
		return t.checkCopies()
	}
	return nil
}

func (t *trial) sawTrigger(item play.StackItem) {
	for _, a := range item.Card.Abilities {
		if a.Kind == card.TriggeredAbility && (a.Text == item.Ability.Text || a.Modes != nil && item.Ability.Modes != nil) {
			delete(t.unseen, use{triggered, a.Text})
		}
	}
}

// checkCopies does what clients do to a game besides playing it.
func (t *trial) checkCopies() error {
	seat := play.Seat(t.dice.IntN(t.game.Seats()))
	t.game.View(seat)
	var sample rules.Game
	t.game.Sample(seat, t.dice.Uint64(), &sample)
	if err := sample.Verify(); err != nil {
		return fmt.Errorf("a sample: %w", err)
	}
	return nil
}

// useOf is the use of the subject that a play would be.
func (t *trial) useOf(p play.Play) (u use, is bool) {
	if p.Action == play.Pass || t.game.Details(p.Object, t.game.Decision().Seat).Printed != t.subject {
		return use{}, false
	}
	if p.Action == play.Activate {
		abilities := t.game.Activated(p.Object)
		if p.Ability >= len(abilities) {
			return use{}, false
		}
		return use{activated, t.printedText(abilities[p.Ability])}, true
	}
	faces := facesOf(t.subject)
	if p.Back || p.Adventure {
		return use{played, faces[len(faces)-1].Name}, true
	}
	return use{played, t.subject.Name}, true
}

// printedText is an activated ability's text as the card's outline has it.
func (t *trial) printedText(a *card.Ability) string {
	for _, face := range facesOf(t.subject) {
		for _, printed := range face.Abilities {
			sameMana := a.Text == "" && a.IsMana() && printed.IsMana() && a.Effects[0].Colors == printed.Effects[0].Colors
			if printed.Kind == card.ActivatedAbility && (sameMana || a.Modes != nil && printed.Modes != nil) {
				return printed.Text
			}
		}
	}
	return a.Text
}

// decide answers at random, but first makes each play of the subject's, and keeps its player's mana for them.
func (t *trial) decide(ctx context.Context) play.Answer {
	d, turn := t.game.Decision(), t.game.Turn()
	if d.Question == play.Priority && d.Seat == 0 {
		plays := t.game.ManaPlays(t.game.Plays(nil))
		t.dice.Shuffle(len(plays), func(i, j int) { plays[i], plays[j] = plays[j], plays[i] })
		for _, p := range plays {
			way := p
			way.Object = play.Ref(t.game.Object(p.Object).Zone)
			if u, is := t.useOf(p); is && (t.tried[way] == 0 || t.unseen[u] && t.tried[way] < 3) {
				t.tried[way]++
				return t.complete(p)
			}
		}
		if turn.Active == 0 && turn.Step < play.Main1 {
			return play.Answer{}
		}
	}
	if d.Question == play.Priority && t.dice.IntN(3) == 0 {
		return play.Answer{} // or the mana would all be gone before each main phase
	}
	return t.random.Decide(ctx, t.game, t.dice.Uint64())
}

func (t *trial) complete(p play.Play) play.Answer {
	answer := play.Answer{Play: p}
	var form play.Form
	if t.game.Next(answer, &form) == nil {
		answer.X = min(form.MaxX, t.dice.IntN(4))
		for i, slot := range form.Slots {
			for _, at := range t.dice.Perm(len(slot.Options))[:min(len(slot.Options), slot.Max, max(slot.Min, 1+t.dice.IntN(2)))] {
				answer.Picks = append(answer.Picks, play.Pick{Slot: i, Ref: slot.Options[at]})
			}
		}
	}
	t.game.Mend(&answer)
	return answer
}
