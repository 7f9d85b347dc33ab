package answering

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Ways lists the plays that could be made with a card, unless one is under way.
func (d *Draft) Ways(ref play.Ref) []play.Play {
	if d.Playing() {
		return nil
	}
	return d.ways[ref]
}

// CanPlay reports whether any play could be made with a card at this priority, even while another is under way.
func (d *Draft) CanPlay(ref play.Ref) bool {
	return d.Question == play.Priority && len(d.ways[ref]) > 0
}

// Preview is the form that a play would begin with.
func (d *Draft) Preview(p play.Play) play.Form {
	var form play.Form
	if d.referee.Next(play.Answer{Play: p}, &form) != nil {
		return play.Form{}
	}
	return form
}

// Begin chooses a play, with X as high as can be paid, and with a first pick if aim is one that it can take.
func (d *Draft) Begin(p play.Play, aim play.Ref) {
	d.Answer, d.Times, d.firstOpen = play.Answer{Play: p}, 1, 0
	d.refresh()
	d.SetX(d.likelyX())
	if aim != 0 {
		d.suitX(aim)
	}
	aimed := false
	for i, slot := range d.Form.Slots {
		switch {
		case !aimed && slices.Contains(slot.Options, aim):
			d.Answer.Picks, aimed = append(d.Answer.Picks, play.Pick{Slot: i, Ref: aim}), true
		case slot.Role == play.GainsLife && len(slot.Options) == 1:
			d.Answer.Picks = append(d.Answer.Picks, play.Pick{Slot: i, Ref: slot.Options[0]})
		}
	}
	d.refresh()
}

// Aims lists all that a play could be dropped on.
func (d *Draft) Aims(p play.Play) []play.Ref {
	var aims []play.Ref
	for _, slot := range d.Preview(p).Slots {
		if slot.Role == play.Target || slot.Role == play.Sacrificed {
			aims = append(aims, slot.Options...)
		}
	}
	return aims
}

// MaxTimes is how often the chosen ability could be paid for, if it is one that
// asks for nothing but mana and leaves its source where it is. Otherwise it is one.
func (d *Draft) MaxTimes() int {
	if d.Answer.Play.Action != play.Activate || len(d.Form.Slots) > 0 || d.Form.HasX || d.Form.Cost.Value() == 0 {
		return 1
	}
	if d.referee.Ability(d.Answer.Play).IsMana() { // it might pay for itself
		return 1
	}
	const most = 100
	var world rules.Game
	d.referee.Sample(d.Seat, 0, &world)
	if world.Object(d.Answer.Play.Object).Zone != card.Battlefield {
		return 1
	}
	n := 0
	for n < most && world.Decision().Question == play.Priority && world.Apply(play.Answer{Play: d.Answer.Play}) == nil {
		n++
	}
	return n
}

// Finished reports whether the last click settled the answer, so that no button need confirm it.
func (d *Draft) Finished() bool {
	switch d.Question { //nolint:exhaustive // any other answer waits to be confirmed
	case play.Priority, play.CastFree:
		return d.Playing() && d.slot < 0 && d.Shares() == nil && !d.Form.HasX && d.MaxTimes() == 1
	case play.Targets, play.NewTargets, play.KeepLegend, play.ChooseOpponent, play.ChooseBearer, play.ChooseOne,
		play.ChooseHost, play.ChooseDefender, play.ChooseReplacement:
		return d.slot < 0 && d.Shares() == nil
	default:
		return false
	}
}

// ByHand lists the cards whose lines could be carried out by hand now, unless a play is under way.
func (d *Draft) ByHand() (refs []play.Ref) {
	if d.Playing() {
		return nil
	}
	for _, p := range d.referee.ByHandPlays(nil) {
		refs = append(refs, p.Object)
	}
	return refs
}
