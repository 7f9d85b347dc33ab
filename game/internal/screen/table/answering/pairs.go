package answering

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// pairing is the state of a declaration of attackers or blockers.
type pairing struct {
	able    map[play.Ref]bool
	sent    map[play.Ref]play.Ref
	held    []play.Ref // chosen, and waiting to be told where to go
	batch   []play.Ref // the identical creatures last handled
	batchTo play.Ref   // and where they were sent, or zero if they are held
	touched bool
}

func (d *Draft) refreshPairs() {
	d.able, d.sent = map[play.Ref]bool{}, map[play.Ref]play.Ref{}
	for _, ref := range d.Form.Slots[0].Options {
		d.able[ref] = true
	}
	for _, pair := range d.Answer.Pairs {
		d.sent[pair.From] = pair.To
	}
	for _, ref := range d.held {
		for _, to := range d.Destinations(ref) {
			d.offered[to] = true
		}
	}
}

// Able reports whether a creature could attack or block.
func (d *Draft) Able(ref play.Ref) bool { return d.able[ref] }

// SentTo is whom a creature is to attack or block, or zero.
func (d *Draft) SentTo(ref play.Ref) play.Ref { return d.sent[ref] }

// Held lists the creatures that wait to be told where to go.
func (d *Draft) Held() []play.Ref { return d.held }

// Destinations lists whom a creature could attack or block.
func (d *Draft) Destinations(ref play.Ref) []play.Ref {
	if !d.able[ref] {
		return nil
	}
	barred := func(to play.Ref) bool { return !d.referee.CanPair(ref, to) }
	return slices.DeleteFunc(slices.Clone(d.Form.Slots[1].Options), barred)
}

// Enlist chooses n of some identical creatures. They go at once if there is only one place to go.
func (d *Draft) Enlist(batch []play.Ref, n int) error {
	places := d.Destinations(batch[0])
	if len(places) == 0 {
		return d.referee.CheckPair(batch[0], d.anyDestination())
	}
	d.batch, d.batchTo = batch, 0
	if len(places) == 1 {
		d.batchTo = places[0]
	}
	d.SetBatch(n)
	return nil
}

// EnlistAll chooses every creature that is able and has not been sent yet.
func (d *Draft) EnlistAll() {
	d.held, d.batch = nil, nil
	for _, ref := range d.Form.Slots[0].Options {
		if places := d.Destinations(ref); d.sent[ref] == 0 && len(places) == 1 {
			d.place(ref, places[0])
		} else if d.sent[ref] == 0 {
			d.place(ref, 0)
		}
	}
	d.refresh()
}

func (d *Draft) anyDestination() play.Ref {
	if places := d.Form.Slots[1].Options; len(places) > 0 {
		return places[0]
	}
	return 0
}

// Send sends n of some identical creatures to a player, a planeswalker or an attacker.
func (d *Draft) Send(batch []play.Ref, n int, to play.Ref) error {
	if err := d.referee.CheckPair(batch[0], to); err != nil {
		return err
	}
	d.batch, d.batchTo = batch, to
	for _, ref := range batch[len(batch)-n:] {
		d.send(ref, to)
	}
	d.refresh()
	return nil
}

// SendHeld sends the waiting creatures somewhere. Those that cannot go there go on waiting.
func (d *Draft) SendHeld(to play.Ref) (refusal error) {
	for _, ref := range slices.Clone(d.held) {
		if err := d.referee.CheckPair(ref, to); err != nil {
			refusal = err
			continue
		}
		if slices.Contains(d.batch, ref) {
			d.batchTo = to
		}
		d.send(ref, to)
	}
	d.refresh()
	return refusal
}

// send places a creature. It gives up where it was going, unless it can block there as well.
func (d *Draft) send(ref, to play.Ref) {
	if d.hasRoom(ref) && !slices.Contains(d.Answer.Pairs, play.Pair{From: ref, To: to}) {
		d.held = slices.DeleteFunc(d.held, func(held play.Ref) bool { return held == ref })
	} else {
		d.recall(ref)
	}
	d.place(ref, to)
}

// hasRoom reports whether a creature has been sent to block, and could block another attacker too.
func (d *Draft) hasRoom(ref play.Ref) bool {
	i, sent := slices.Index(d.Form.Slots[0].Options, ref), 0
	for _, pair := range d.Answer.Pairs {
		if pair.From == ref {
			sent++
		}
	}
	return sent > 0 && 0 <= i && i < len(d.Form.Blocks) && sent < min(d.Form.Blocks[i], len(d.Destinations(ref)))
}

// Retake has a blocker that could block another attacker wait for one, and recalls any other creature.
func (d *Draft) Retake(ref play.Ref) {
	if d.hasRoom(ref) && !slices.Contains(d.held, ref) {
		d.batch = nil
		d.place(ref, 0)
	} else {
		d.recall(ref)
	}
	d.refresh()
}

// Batch counts the identical creatures last handled, and how many of them are chosen.
func (d *Draft) Batch() (first play.Ref, chosen, all int) {
	for _, ref := range d.batch {
		first = ref
		if d.sent[ref] != 0 || slices.Contains(d.held, ref) {
			chosen++
		}
	}
	return first, chosen, len(d.batch)
}

// SetBatch chooses exactly n of the identical creatures last handled.
func (d *Draft) SetBatch(n int) {
	for i, ref := range d.batch {
		d.recall(ref)
		if i >= len(d.batch)-n {
			d.place(ref, d.batchTo)
		}
	}
	d.refresh()
}

func (d *Draft) place(ref, to play.Ref) {
	d.touched = true
	if to == 0 {
		d.held = append(d.held, ref)
	} else {
		d.Answer.Pairs = append(d.Answer.Pairs, play.Pair{From: ref, To: to})
	}
}

func (d *Draft) recall(ref play.Ref) {
	d.touched, d.Answer.Mana = true, nil
	d.held = slices.DeleteFunc(d.held, func(held play.Ref) bool { return held == ref })
	d.Answer.Pairs = slices.DeleteFunc(d.Answer.Pairs, func(p play.Pair) bool { return p.From == ref })
}
