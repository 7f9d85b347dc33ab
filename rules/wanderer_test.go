package rules_test

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"

	"pgregory.net/rapid"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// The properties try the same games on every run, unless -rapid.seed says otherwise.
func init() {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
}

// wanderer plays at random. Unlike the random seat it also takes mulligans,
// floats mana and chooses its own sources, and it favours doing something.
type wanderer struct {
	*rand.Rand
	source *rand.PCG
	answer play.Answer
	form   play.Form
	plays  []play.Play
}

func newWanderer(seed uint64) *wanderer {
	source := rand.NewPCG(seed, seed)
	return &wanderer{Rand: rand.New(source), source: source}
}

func (w *wanderer) seed(seed uint64) { w.source.Seed(seed, seed) }

func (w *wanderer) oneIn(n int) bool { return w.IntN(n) == 0 }

func oneOf[T any](w *wanderer, options []T) T { return options[w.IntN(len(options))] }

func (w *wanderer) decide(g *rules.Game) play.Answer {
	a, d := &w.answer, g.Decision()
	a.Reset()
	switch d.Question.Shape() { //nolint:exhaustive // the rest need nothing here
	case play.OnePlay:
		if w.plays = g.Plays(w.plays[:0]); w.oneIn(40) {
			w.plays = g.ManaPlays(w.plays)
		}
		if len(w.plays) == 0 || w.oneIn(3) {
			return *a
		}
		a.Play = oneOf(w, w.plays)
	case play.YesOrNo:
		a.Yes = w.oneIn(2)
	case play.OneWord:
		a.Word = oneOf(w, d.Words)
	}
	_ = g.Next(*a, &w.form)     // a refusal leaves the form empty
	switch d.Question.Shape() { //nolint:exhaustive // the rest need nothing here
	case play.Pairing:
		w.pairUp()
	case play.Division:
		for range min(w.form.Damage, 50) {
			a.Pairs = append(a.Pairs, play.Pair{From: d.Source, To: oneOf(w, w.form.Slots[0].Options), Amount: 1})
		}
	default:
		w.fillIn()
	}
	g.Mend(a)
	return *a
}

func (w *wanderer) pairUp() {
	for _, from := range w.form.Slots[0].Options {
		if !w.oneIn(3) {
			w.answer.Pairs = append(w.answer.Pairs, play.Pair{From: from, To: oneOf(w, w.form.Slots[1].Options)})
		}
	}
}

func (w *wanderer) fillIn() {
	a := &w.answer
	for i, slot := range w.form.Slots {
		w.Shuffle(len(slot.Options), func(i, j int) { slot.Options[i], slot.Options[j] = slot.Options[j], slot.Options[i] })
		for _, ref := range slot.Options[:slot.Min+w.IntN(slot.Max-slot.Min+1)] {
			a.Picks = append(a.Picks, play.Pick{Slot: i, Ref: ref})
		}
	}
	if a.X = w.IntN(w.form.MaxX + 1); len(w.form.Mana) > 0 && w.oneIn(4) {
		a.Mana = append(a.Mana, oneOf(w, w.form.Mana))
	}
}

// wander plays on for a while, with the odd concession, and visits each decision.
func (w *wanderer) wander(g *table, decisions int, visit func()) {
	for range decisions {
		if _, over := g.Result(); over {
			return
		}
		if visit(); w.oneIn(60) && g.Decision().Question != play.Priority || w.oneIn(1000) {
			g.concede(g.Alive().From(play.Seat(w.IntN(g.Seats()))))
		} else {
			g.answer(w.decide(g.Game))
		}
		g.log = g.log[:0]
	}
}

// nonsense spoils one or two parts of a legal answer.
func (w *wanderer) nonsense(g *table) play.Answer {
	a, refs := w.decide(g.Game).Clone(), g.everything()
	number := func() int { return oneOf(w, []int{0, 0, 1, 1, 2, 3, -1, 255, 256, math.MaxInt, math.MinInt}) }
	ref := func() play.Ref {
		seen, some := refs[w.IntN(min(len(g.Battlefield())+12, len(refs)))], oneOf(w, refs)
		return oneOf(w, []play.Ref{seen, seen, seen, some, some.Successor(), play.Ref(w.IntN(7)), play.AbilityRef(w.IntN(9)), play.Ref(w.Uint32())})
	}
	for range 1 + w.IntN(2) {
		oneOf(w, []func(){
			func() { a.Play = play.Play{Action: play.Action(w.IntN(5)), Object: ref()} },
			func() { a.Play.Mode, a.Play.Alternative = number(), w.oneIn(2) },
			func() { a.Play.Kicked, a.Play.Adventure = w.oneIn(2), w.oneIn(2) },
			func() { a.Play.Ability, a.Play.Color = number(), mana.Color(number()) },
			func() { a.Yes, a.Word = w.oneIn(2), oneOf(w, []play.Word{"", "time", play.FirstPile}) },
			func() { a.X = number() },
			func() { a.Picks = append(a.Picks, play.Pick{Slot: number(), Ref: ref()}) },
			func() { a.Picks = append(a.Picks[:max(len(a.Picks)-1, 0)], play.Pick{Ref: ref()}) },
			func() {
				a.Picks, a.Pairs, a.Mana = slices.Repeat(a.Picks, 2), slices.Repeat(a.Pairs, 2), slices.Repeat(a.Mana, 2)
			},
			func() { a.Picks, a.Pairs = a.Picks[:len(a.Picks)/2], a.Pairs[:len(a.Pairs)/2] },
			func() { a.Pairs = append(a.Pairs, play.Pair{From: ref(), To: ref()}) },
			func() { a.Pairs = append(a.Pairs, play.Pair{From: g.Decision().Source, To: ref(), Amount: number()}) },
			func() { a.Mana = append(a.Mana, play.Tap{Source: ref(), Color: mana.Color(number())}) },
		})()
	}
	return a
}

func cardsThat(keep func(*card.Card) bool) []*card.Card {
	return slices.DeleteFunc(pool.Cards(), func(c *card.Card) bool { return !keep(c) })
}

var (
	lands      = cardsThat(func(c *card.Card) bool { return c.Is(card.Lands) })
	spells     = cardsThat(func(c *card.Card) bool { return !c.Is(card.Lands) })
	permanents = append(cardsThat(func(c *card.Card) bool { return c.Is(card.Permanents) && !c.HasSubtype(card.AuraType) }), pool.Tokens()...)
)

// anyGame draws a table of two to five with decks that mix the whole pool.
// Most start with a crowded board, where rules meet sooner.
func anyGame(t *rapid.T) (*table, *wanderer) {
	seats := rapid.IntRange(play.MinSeats, play.MaxSeats).Draw(t, "seats")
	options := play.Options{OrderedBlockers: rapid.Bool().Draw(t, "ordered blockers")}
	w := newWanderer(rapid.Uint64().Draw(t, "seed") + uint64(rapid.IntRange(0, 1<<30).Draw(t, "more seed"))<<32)
	if !w.oneIn(4) {
		return sitAt(t, w.crowdedPosition(seats, options)), w
	}
	setup := rules.Setup{Catalog: catalog(), Options: options, Seed: w.Uint64(), Players: make([]rules.Player, seats)}
	for i := range 40 * seats {
		player := &setup.Players[i%seats]
		player.Deck = append(player.Deck, oneOf(w, oneOf(w, [][]*card.Card{lands, spells})))
	}
	return start(t, setup), w
}

func (w *wanderer) crowdedPosition(seats int, options play.Options) play.Position {
	p := play.Position{Options: options, Step: play.Main1, Random: w.Uint64()}
	for seat := range play.Seat(seats) {
		p.Players = append(p.Players, play.PlayerPosition{Name: names[seat], Life: 5 + w.IntN(40)})
		scatter := func(n int, zone card.Zone, cards []*card.Card) {
			for range n {
				add(&p, seat, zone, oneOf(w, cards))
			}
		}
		scatter(4+w.IntN(14), card.Battlefield, lands)
		scatter(w.IntN(8), card.Battlefield, permanents)
		scatter(w.IntN(9), card.Hand, spells)
		scatter(w.IntN(5), card.Graveyard, spells)
		scatter(w.IntN(20), card.Library, spells)
		scatter(w.IntN(6), card.Library, lands)
	}
	return p
}
