package answering

import "github.com/kitchentable-game/kitchentable/rules/play"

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

// PickEach adds some of the open slot's options to the picks.
func (d *Draft) PickEach(refs []play.Ref) {
	for _, ref := range refs {
		d.Answer.Picks = append(d.Answer.Picks, play.Pick{Slot: d.slot, Ref: ref})
	}
	d.refresh()
}
