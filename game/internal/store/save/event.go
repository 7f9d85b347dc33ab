package save

import (
	"cmp"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

type fileEvent struct {
	Kind   string       `json:"kind"`
	Seat   seatNumber   `json:"seat,omitempty"`
	Object handle       `json:"object,omitempty"`
	Other  handle       `json:"other,omitempty"`
	From   string       `json:"from,omitempty"`
	To     string       `json:"to,omitempty"`
	Cause  string       `json:"cause,omitempty"`
	Step   string       `json:"step,omitempty"`
	Amount int          `json:"amount,omitempty"`
	Word   string       `json:"word,omitempty"`
	SeenBy []seatNumber `json:"seen_by,omitempty"` // unless everyone saw it
	Unseen bool         `json:"unseen,omitempty"`  // nobody did
}

func (r *roster) eventOf(e play.Event) fileEvent {
	f := fileEvent{
		Kind: e.Kind.String(), Seat: numberOf(e.Seat), Amount: e.Amount, Word: string(e.Word),
		Object: r.namedHandle(e.Object, e.Card), Other: r.namedHandle(e.Other, e.OtherCard),
		From: nameUnlessZero(e.From), To: nameUnlessZero(e.To),
		Cause: nameUnlessZero(e.Cause), Step: nameUnlessZero(e.Step),
	}
	if e.SeenBy != play.Everyone {
		f.SeenBy, f.Unseen = numbersOf(e.SeenBy), e.SeenBy == 0
	}
	return f
}

func (d *decoder) event(f *fileEvent) play.Event {
	e := play.Event{
		Kind: kinds.read(d, f.Kind), Seat: d.seatOrNobody(f.Seat), Amount: f.Amount, Word: play.Word(printable(f.Word)),
		From: zones.read(d, f.From), To: zones.read(d, f.To),
		Cause: causes.read(d, f.Cause), Step: steps.read(d, f.Step),
		SeenBy: cmp.Or(d.seats(f.SeenBy), play.Everyone),
	}
	if f.Unseen {
		e.SeenBy = 0
	}
	e.Object, e.Card = d.object(f.Object)
	e.Other, e.OtherCard = d.object(f.Other)
	return e
}
