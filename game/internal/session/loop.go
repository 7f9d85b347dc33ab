package session

import (
	"errors"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const (
	// MostRounds is how often a loop can be repeated at one go.
	MostRounds = 500
	// mostRemembered is how many answers are remembered for a loop.
	mostRemembered = 40
)

// Stride is an answer that a person gave, remembered so that it can be given again about other objects of the same
// kinds. A pass is not one.
type Stride struct {
	Card *card.Card // that was played or used; nil for the answer to a question

	asked  bulkKey
	depth  int // of the stack
	answer play.Answer
	kinds  map[play.Ref]kind
}

// kind is what an object must share with another to take its place in a loop.
type kind struct {
	card       *card.Card
	ability    *card.Ability // of something on the stack
	zone       card.Zone
	controller play.Seat
	tapped     bool
}

// loop is strides that are being repeated (732.2a).
type loop struct {
	strides      []Stride
	done, rounds int // done counts strides
}

func (l *loop) runs() bool { return len(l.strides) > 0 }

func kindOf(g *rules.Game, ref play.Ref) kind {
	if !ref.IsAbility() {
		o := g.Object(ref)
		return kind{card: o.Card, zone: o.Zone, controller: o.Controller, tapped: o.Tapped}
	}
	view := g.View(play.NoSeat)
	for _, item := range slices.Concat(view.Stack, view.Waiting) {
		if item.Ref == ref {
			return kind{card: item.Card, ability: item.Ability, controller: item.Controller}
		}
	}
	return kind{}
}

// strideOf remembers a move that is about to be made. It is nil for a pass, and for what no person was asked.
func strideOf(g *rules.Game, m save.Move) *Stride {
	answer := m.Answer
	if !m.Asked || m.Concedes || g.Decision().Question == play.Priority && answer.Play.Action == play.Pass {
		return nil
	}
	s := Stride{asked: keyOf(g.Decision()), depth: g.StackSize(), answer: answer.Clone(), kinds: map[play.Ref]kind{}}
	for _, pick := range answer.Picks {
		s.kinds[pick.Ref] = kindOf(g, pick.Ref)
	}
	if ref := answer.Play.Object; answer.Play.Action != play.Pass {
		s.kinds[ref] = kindOf(g, ref)
		s.Card = s.kinds[ref].card
	}
	return &s
}

// counterpart finds the option that takes an object's place: itself, the same card after a change of zone, or one of
// its kind.
func (s *Stride) counterpart(g *rules.Game, was play.Ref, options []play.Ref) (play.Ref, bool) {
	for _, fits := range []func(play.Ref) bool{
		func(ref play.Ref) bool { return ref == was },
		func(ref play.Ref) bool { return ref.ID() == was.ID() && kindOf(g, ref).card == s.kinds[was].card },
		func(ref play.Ref) bool { return !was.IsPlayer() && kindOf(g, ref) == s.kinds[was] },
	} {
		if i := slices.IndexFunc(options, fits); i >= 0 {
			return options[i], true
		}
	}
	return 0, false
}

// again is the stride's answer to the pending decision, if it has a legal one.
func (s *Stride) again(g *rules.Game) (play.Answer, bool) {
	old := s.answer
	answer := play.Answer{Play: old.Play, Yes: old.Yes, Word: old.Word, X: old.X}
	if keyOf(g.Decision()) != s.asked {
		return answer, false
	}
	found := true
	if old.Play.Action != play.Pass {
		answer.Play.Object, found = s.counterpart(g, old.Play.Object, sourcesOf(g, old.Play))
	}
	var form play.Form
	now := map[play.Ref]play.Ref{}
	for _, pick := range old.Picks {
		if !found || g.Next(answer, &form) != nil || pick.Slot >= len(form.Slots) {
			return answer, false
		}
		now[pick.Ref], found = s.counterpart(g, pick.Ref, form.Slots[pick.Slot].Options)
		answer.Picks = append(answer.Picks, play.Pick{Slot: pick.Slot, Ref: now[pick.Ref]})
	}
	for _, share := range old.Pairs {
		answer.Pairs = append(answer.Pairs, play.Pair{To: now[share.To], Amount: share.Amount})
	}
	return answer, found && g.Check(answer) == nil && !isFatal(g, answer)
}

// isFatal reports whether an answer would pay all of its giver's life.
func isFatal(g *rules.Game, answer play.Answer) bool {
	var form play.Form
	if g.Next(answer, &form) != nil {
		return false
	}
	if answer.Play.Action == play.Activate {
		form.Life += g.Ability(answer.Play).Cost.Life
	}
	return form.Life > 0 && form.Life >= g.Player(g.Decision().Seat).Life
}

// sourcesOf lists the objects with which a play could be made now.
func sourcesOf(g *rules.Game, like play.Play) (sources []play.Ref) {
	for _, p := range g.ManaPlays(g.Plays(nil)) {
		like.Object = p.Object
		if p == like {
			sources = append(sources, p.Object)
		}
	}
	return sources
}

// Loops lists the runs of plays, up to the last, that the person with priority has made in this step and could begin
// again. The likeliest to be meant comes first.
func (s *Session) Loops() (loops [][]Stride) {
	if s.Status().Wait != Asking || s.director != nil {
		return nil
	}
	trail := s.habits.trail
	for first := range trail {
		if trail[first].Card == nil || trail[first].depth != s.game.StackSize() {
			continue
		}
		if _, legal := trail[first].again(s.game); legal {
			loops = append(loops, trail[first:])
		}
	}
	// Someone who has gone round twice means one round.
	if i := slices.IndexFunc(loops, func(l []Stride) bool { return isRound(trail, len(l)) }); i > 0 {
		loops[0], loops[i] = loops[i], loops[0]
	}
	return loops
}

// isRound reports whether a trail ends with the same n strides twice, and those are not themselves a repetition.
func isRound(trail []Stride, n int) bool {
	twice := func(n int) bool {
		end := len(trail)
		return end >= 2*n && slices.EqualFunc(trail[end-2*n:end-n], trail[end-n:], func(a, b Stride) bool {
			return a.Card == b.Card && a.asked == b.asked && a.answer.Play.Ability == b.answer.Play.Ability
		})
	}
	return twice(n) && (n%2 == 1 || !twice(n/2))
}

// RepeatLoop goes round one of the Loops some more times. Others may respond as ever. The loop stops if one does, or
// if anything is asked that was not before, or cannot be answered as it was. One Undo takes back all of it.
func (s *Session) RepeatLoop(strides []Stride, rounds int) error {
	answer, legal := strides[0].again(s.game)
	if !legal {
		return errors.New("that can no longer be done")
	}
	trail := s.habits.trail
	if err := s.Answer(answer); err != nil {
		return err
	}
	s.habits.trail, s.habits.loop = trail, loop{strides, 1, min(rounds, MostRounds)}
	return nil
}

// Looping says which round of how many is under way. Both are zero if no loop is.
func (h *Host) Looping() (round, rounds int) {
	if l := &h.habits.loop; l.runs() {
		return (l.done-1)/len(l.strides) + 1, l.rounds
	}
	return 0, 0
}

// StopLoop gives the next decision back to the person.
func (h *Host) StopLoop() {
	if h.habits.loop.runs() {
		h.habits.loop = loop{}
		h.version++
	}
}

// loopAnswer is the running loop's answer to a person's decision. Without one it stops the loop.
func (h *Host) loopAnswer(d play.Decision) (play.Answer, bool) {
	l := &h.habits.loop
	if !l.runs() || d.Seat != l.strides[0].asked.seat {
		return play.Answer{}, false
	}
	next, depth := &l.strides[l.done%len(l.strides)], h.game.StackSize()
	if d.Question == play.Priority && depth > 0 && (next.asked.question != play.Priority || depth > next.depth) {
		return play.Answer{}, true
	}
	if answer, legal := next.again(h.game); legal && l.done < l.rounds*len(l.strides) {
		l.done++
		return answer, true
	}
	if answer, automatic := h.automaticAnswer(d); automatic {
		return answer, true
	}
	h.StopLoop()
	return play.Answer{}, false
}

// addStride puts a person's answer on the trail, which is one person's.
func (h *habits) addStride(s Stride) {
	if len(h.trail) > 0 && h.trail[0].asked.seat != s.asked.seat {
		if s.Card == nil { // a loop may ask others a question each time round
			return
		}
		h.trail = nil
	}
	h.trail = append(slices.Clip(h.trail[max(len(h.trail)-mostRemembered, 0):]), s)
}

// followLoop stops a loop that another player's play has broken into, and forgets the trail of a step that is over.
func (h *Host) followLoop(mover play.Seat, made play.Answer, stride *Stride) {
	if stride != nil {
		h.habits.addStride(*stride)
	}
	if l := &h.habits.loop; l.runs() && mover != l.strides[0].asked.seat && made.Play.Action != play.Pass {
		h.StopLoop()
	}
	over := func(e play.Event) bool { return e.Kind == play.StepBegan || e.Kind == play.GameEnded }
	if slices.ContainsFunc(h.game.Events(), over) {
		h.habits.trail, h.habits.loop = nil, loop{}
	}
}
