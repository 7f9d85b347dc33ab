// Package answering turns a person's clicks into an answer, one step at a time. It
// asks the engine what is legal at every step, and draws nothing.
//
// Start at [New], which begins a [Draft] for the pending decision: a Draft is good for that decision alone.
// [Draft.Toggle] picks, and [Draft.Problem] says why its Answer is not yet legal. plays.go chooses a play, payment.go
// pays for it, pairs.go pairs attackers and blockers, shares.go divides an amount, and x.go chooses X.
package answering

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Draft is an answer in the making.
type Draft struct {
	play.Decision
	Answer play.Answer
	Form   play.Form
	Times  int // how often to activate an ability that can be repeated

	referee session.Referee
	ways    map[play.Ref][]play.Play
	prices  map[play.Play]map[play.Ref]mana.Cost
	offered map[play.Ref]bool
	fitting map[play.Ref]bool // what was offered before anything was picked
	slot    int
	initial []play.Pick

	firstOpen int // the slots before it take no more, although they could
	pairing
}

// New begins an answer to the pending decision with the least that the rules demand.
func New(referee session.Referee) *Draft {
	d := &Draft{
		Decision: referee.Decision(), referee: referee,
		ways: map[play.Ref][]play.Play{}, prices: map[play.Play]map[play.Ref]mana.Cost{},
	}
	for _, p := range referee.ManaPlays(referee.Plays(nil)) {
		d.ways[p.Object] = append(d.ways[p.Object], p)
	}
	d.Clear()
	return d
}

// Clear drops all that has been chosen.
func (d *Draft) Clear() {
	d.Answer = play.Answer{Yes: d.Question == play.Pay}
	d.Times = 1
	d.pairing = pairing{}
	d.firstOpen = 0
	if shape := d.Question.Shape(); shape == play.Pairing || shape == play.Division {
		d.referee.Mend(&d.Answer)
	}
	d.refresh()
	d.fitting = d.offered
	if slot := d.Slot(); d.takesOne(slot) {
		d.Answer.Picks = []play.Pick{{Ref: slot.Options[0]}} // finding nothing is allowed, but rarely meant
	}
	if d.Question == play.ChooseOption || d.Question == play.ChooseMode {
		d.referee.Mend(&d.Answer)
	} else if d.Question.Shape() == play.OneWord {
		d.Answer.Word = d.Words[len(d.Words)-1]
	}
	d.SetX(d.likelyX())
	d.initial = slices.Clone(d.Answer.Picks)
}

// takesOne reports whether a slot is for one card from a library, or none.
func (d *Draft) takesOne(slot *play.Slot) bool {
	return slot != nil && slot.Min == 0 && slot.Max == 1 && (d.Question == play.Search || d.Question == play.TakeCards)
}

// Begun reports whether there is anything for Clear to drop.
func (d *Draft) Begun() bool {
	return d.Playing() || !slices.Equal(d.Answer.Picks, d.initial) || len(d.Answer.Mana)+len(d.held) > 0 || d.touched
}

// Playing reports whether a play has been chosen and awaits its targets or costs.
func (d *Draft) Playing() bool { return d.Answer.Play.Action != play.Pass }

// Problem says why the answer cannot be given as it stands, or is nil.
func (d *Draft) Problem() error { return d.referee.Check(d.Answer) }

func (d *Draft) refresh() {
	if d.referee.Next(d.Answer, &d.Form) != nil {
		d.Form = play.Form{}
	}
	d.offered = map[play.Ref]bool{}
	d.firstOpen = min(d.firstOpen, len(d.Form.Slots))
	d.slot = slices.IndexFunc(d.Form.Slots[d.firstOpen:], hasOptions)
	if d.slot >= 0 {
		d.slot += d.firstOpen
	}
	d.shareEvenly()
	if d.Question.Shape() == play.Pairing {
		d.refreshPairs()
	} else if d.slot >= 0 && d.Question.Shape() != play.Division {
		for _, ref := range d.Form.Slots[d.slot].Options {
			d.offered[ref] = true
		}
	}
}

// Slot is the set of picks that is being asked for, or nil if all are full.
func (d *Draft) Slot() *play.Slot {
	if d.slot < 0 {
		return nil
	}
	return &d.Form.Slots[d.slot]
}

// Missing is how many more picks the open slot needs, and how many more it can take.
func (d *Draft) Missing() (least, most int) {
	if d.slot < 0 {
		return 0, 0
	}
	n := d.Answer.Picked(d.slot)
	return max(d.Slot().Min-n, 0), d.Slot().Max - n
}

// Offers reports whether an object or player can be picked now.
func (d *Draft) Offers(ref play.Ref) bool { return d.offered[ref] }

// Fits reports whether something answers the question, even if another has been picked in its place.
func (d *Draft) Fits(ref play.Ref) bool { return d.fitting[ref] }

// PickEach adds some of the open slot's options to the picks.
func (d *Draft) PickEach(refs []play.Ref) {
	for _, ref := range refs {
		d.Answer.Picks = append(d.Answer.Picks, play.Pick{Slot: d.slot, Ref: ref})
	}
	d.refresh()
}

// PickAll picks whatever the open slot can still take.
func (d *Draft) PickAll() {
	_, most := d.Missing()
	options := d.Slot().Options
	d.PickEach(options[:min(most, len(options))])
}

// Place is where a pick stands in the order of picking, from one, or zero.
func (d *Draft) Place(ref play.Ref) int {
	return slices.IndexFunc(d.Answer.Picks, func(p play.Pick) bool { return p.Ref == ref }) + 1
}

// Toggle picks an object or a player, or takes the pick back.
func (d *Draft) Toggle(ref play.Ref) error {
	defer d.refresh()
	d.suitX(ref)
	picks := &d.Answer.Picks
	switch place := d.Place(ref); {
	case d.Question == play.TakePile:
		d.Answer.Word = cmp.Or(d.pileOf(ref), d.Answer.Word)
	case d.Offers(ref):
		*picks = append(*picks, play.Pick{Slot: d.slot, Ref: ref})
	case place > 0:
		d.firstOpen = min(d.firstOpen, (*picks)[place-1].Slot)
		*picks = slices.Delete(*picks, place-1, place)
	case d.slot < 0 && len(*picks) > 0: // all is picked, so this replaces the last
		rest, last := d.Answer, len(*picks)-1
		rest.Picks = rest.Picks[:last]
		pick := play.Pick{Slot: (*picks)[last].Slot, Ref: ref}
		if err := d.referee.CheckPick(rest, pick); err != nil {
			return err
		}
		(*picks)[last] = pick
	case d.slot >= 0:
		return d.referee.CheckPick(d.Answer, play.Pick{Slot: d.slot, Ref: ref})
	}
	return nil
}

// WhyNotPick says why something cannot be picked for the open slot. It is nil if it can, or if nothing is being picked.
func (d *Draft) WhyNotPick(ref play.Ref) error {
	if shape := d.Question.Shape(); d.slot < 0 || shape == play.Pairing || shape == play.Division || d.Offers(ref) {
		return nil
	}
	return d.referee.CheckPick(d.Answer, play.Pick{Slot: d.slot, Ref: ref})
}

func (d *Draft) pileOf(ref play.Ref) play.Word {
	for i, pile := range d.Form.Piles {
		if slices.Contains(pile, ref) {
			return d.Words[i]
		}
	}
	return ""
}

// Chosen reports whether something is picked, waits to be sent, or is in the pile that would be taken.
func (d *Draft) Chosen(ref play.Ref) bool {
	return d.Place(ref) > 0 || slices.Contains(d.held, ref) || d.Question == play.TakePile && d.pileOf(ref) == d.Answer.Word
}

// CanCloseSlot reports whether the open slot has all that it needs, and a later one awaits its picks.
func (d *Draft) CanCloseSlot() bool {
	least, _ := d.Missing()
	return d.slot >= 0 && least == 0 && slices.ContainsFunc(d.Form.Slots[d.slot+1:], hasOptions)
}

// CloseSlot goes on to the next slot.
func (d *Draft) CloseSlot() {
	d.firstOpen = d.slot + 1
	d.refresh()
}

func hasOptions(s play.Slot) bool { return len(s.Options) > 0 }

// Completed is the answer with whatever is left open filled in the plainest way.
func (d *Draft) Completed() play.Answer {
	answer := d.Answer.Clone()
	d.referee.Mend(&answer)
	return answer
}
