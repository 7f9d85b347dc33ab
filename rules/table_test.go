package rules_test

import (
	"cmp"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// tester is what tests, benchmarks and properties have in common.
type tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

func equal[T any](t tester, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got  %+v\nwant %+v", got, want)
	}
}

func ok(t tester, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// table plays a game by the names of its cards. It verifies the game after every answer.
type table struct {
	*rules.Game
	t   tester
	log []play.Event
}

func sit(t tester, seats ...seat) *table { return sitAt(t, position(seats...)) }

func sitAt(t tester, p play.Position) *table {
	t.Helper()
	game, err := rules.FromPosition(catalog(), p)
	ok(t, err)
	return &table{Game: game, t: t}
}

// ref finds "Bob", "Forest", "Bob's Forest" or "Forest#2", looking at the battlefield first and in libraries last.
func (g *table) ref(name string) play.Ref {
	g.t.Helper()
	if seat := slices.Index(names, name); seat >= 0 {
		return play.Seat(seat).Ref()
	}
	rest, nth, _ := strings.Cut(name, "#")
	owner := slices.IndexFunc(names, func(player string) bool { return strings.HasPrefix(rest, player+"'s ") })
	if owner >= 0 {
		_, rest, _ = strings.Cut(rest, " ")
	}
	def := named(rest)
	found := slices.DeleteFunc(g.everything(), func(ref play.Ref) bool {
		o := g.Object(ref)
		return o.Card != def || owner >= 0 && int(o.Owner) != owner
	})
	n := must(strconv.Atoi(cmp.Or(nth, "1")))
	if n > len(found) {
		g.t.Fatalf("there is no %s", name)
	}
	return found[n-1]
}

func (g *table) everything() []play.Ref {
	refs := slices.Clone(g.Battlefield())
	for i := range g.StackSize() {
		if ref := g.StackItem(i).Ref; !ref.IsAbility() {
			refs = append(refs, ref)
		}
	}
	for _, zone := range []card.Zone{card.Hand, card.Graveyard, card.Exiled, card.Library} {
		for seat := range play.Seat(g.Seats()) {
			refs = append(refs, g.Cards(seat, zone)...)
		}
	}
	return refs
}

func (g *table) object(name string) play.Object { return g.Object(g.ref(name)) }

// picks puts each name in a slot of its own, and names joined by " + " in the same one.
func (g *table) picks(slots ...string) (picks []play.Pick) {
	for slot, list := range slots {
		for name := range strings.SplitSeq(list, " + ") {
			if name != "" {
				picks = append(picks, play.Pick{Slot: slot, Ref: g.ref(name)})
			}
		}
	}
	return picks
}

func (g *table) picking(list string) play.Answer { return play.Answer{Picks: g.picks(list)} }

func (g *table) playing(land string) play.Answer {
	return play.Answer{Play: play.Play{Action: play.PlayLand, Object: g.ref(land)}}
}

func (g *table) casting(spell string, slots ...string) play.Answer {
	return play.Answer{Play: play.Play{Action: play.Cast, Object: g.ref(spell)}, Picks: g.picks(slots...)}
}

func (g *table) activating(source string) play.Answer {
	return play.Answer{Play: play.Play{Action: play.Activate, Object: g.ref(source)}}
}

// pairing reads "creature > where it goes".
func (g *table) pairing(pairs ...string) (a play.Answer) {
	for _, pair := range pairs {
		from, to, _ := strings.Cut(pair, " > ")
		a.Pairs = append(a.Pairs, play.Pair{From: g.ref(from), To: g.ref(to)})
	}
	return a
}

// dividing reads "3 recipient".
func (g *table) dividing(shares ...string) (a play.Answer) {
	for _, share := range shares {
		amount, to, _ := strings.Cut(share, " ")
		a.Pairs = append(a.Pairs, play.Pair{From: g.Decision().Source, To: g.ref(to), Amount: must(strconv.Atoi(amount))})
	}
	return a
}

func (g *table) after(err error) *table {
	g.t.Helper()
	ok(g.t, err)
	ok(g.t, g.Verify())
	g.log = append(g.log, g.Events()...)
	return g
}

func (g *table) answer(a play.Answer) *table { g.t.Helper(); return g.after(g.Apply(a)) }
func (g *table) concede(s play.Seat) *table  { g.t.Helper(); return g.after(g.Concede(s)) }
func (g *table) pass() *table                { g.t.Helper(); return g.answer(play.Answer{}) }
func (g *table) no() *table                  { g.t.Helper(); return g.pass() }
func (g *table) yes() *table                 { g.t.Helper(); return g.answer(play.Answer{Yes: true}) }
func (g *table) say(w play.Word) *table      { g.t.Helper(); return g.answer(play.Answer{Word: w}) }
func (g *table) pick(list string) *table     { g.t.Helper(); return g.answer(g.picking(list)) }

func (g *table) cast(spell string, slots ...string) *table {
	g.t.Helper()
	return g.answer(g.casting(spell, slots...))
}

func (g *table) activate(source string) *table {
	g.t.Helper()
	return g.answer(g.activating(source))
}

func (g *table) attack(pairs ...string) *table {
	g.t.Helper()
	return g.until(play.Attackers).answer(g.pairing(pairs...))
}

func (g *table) block(pairs ...string) *table {
	g.t.Helper()
	return g.until(play.Blockers).answer(g.pairing(pairs...))
}

// doLeast gives the least answer that the rules allow, until something is true.
func (g *table) doLeast(until func() bool) *table {
	g.t.Helper()
	for n := 0; !until(); n++ {
		if _, over := g.Result(); over || n > 10_000 {
			g.t.Fatalf("the game never got there")
		}
		var a play.Answer
		g.Mend(&a)
		g.answer(a)
	}
	return g
}

func (g *table) until(q play.Question) *table {
	g.t.Helper()
	return g.doLeast(func() bool { return g.Decision().Question == q })
}

func (g *table) untilStep(active play.Seat, step play.Step) *table {
	g.t.Helper()
	return g.doLeast(func() bool { return g.Turn().Active == active && g.Turn().Step == step })
}

// resolve passes until the stack is empty, or there is more to decide than priority.
func (g *table) resolve() *table {
	g.t.Helper()
	return g.doLeast(func() bool { return g.StackSize() == 0 || g.Decision().Question != play.Priority })
}

func (g *table) asks(seat play.Seat, q play.Question) *table {
	g.t.Helper()
	if d := g.Decision(); d.Seat != seat || d.Question != q {
		g.t.Fatalf("seat %d is asked %v, not seat %d %v", d.Seat, d.Question, seat, q)
	}
	return g
}

func (g *table) form(draft play.Answer) (form play.Form) {
	g.t.Helper()
	ok(g.t, g.Next(draft, &form))
	return form
}

func (g *table) life(s play.Seat) int { return g.Player(s).Life }

// events lists those of a kind so far.
func (g *table) events(kind play.EventKind) []play.Event {
	return slices.DeleteFunc(slices.Clone(g.log), func(e play.Event) bool { return e.Kind != kind })
}

func (g *table) seatsThat(kind play.EventKind) (seats []play.Seat) {
	for _, e := range g.events(kind) {
		seats = append(seats, e.Seat)
	}
	return seats
}

func cardNames(objects []play.Object) string {
	var list []string
	for _, o := range objects {
		list = append(list, o.Card.Name)
	}
	return strings.Join(list, "; ")
}

func (g *table) namesOf(refs []play.Ref) string {
	var objects []play.Object
	for _, ref := range refs {
		objects = append(objects, g.Object(ref))
	}
	return cardNames(objects)
}
