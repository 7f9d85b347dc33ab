package save

import (
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// An old save knows nothing of the events, causes and questions that later releases added, and must restore all the
// same. A game may be begun in one release and go on in another, so its file's version cannot say which knew what.
// Instead, all that came after the first release is optional in every save: it must match where it was recorded,
// and is passed over where it was not.
//
// To add an EventKind, a Cause or a Question:
//
//   - append it in package play, and make it the last of its vocabulary in names.go;
//   - for a Question that comes up with older cards, see that unaskedAnswer does what the engine did unasked.
//
// The first release's own kinds must be told just as it told them, with the same fields. The samples check that.

// release is how far the enumerations of package play went in one. They only ever grow at the end.
type release struct {
	lastKind     play.EventKind
	lastCause    play.Cause
	lastQuestion play.Question
}

// firstRelease never changes.
var firstRelease = release{play.Completed, play.ByNoLoyalty, play.OrderPrevention}

func (r release) asks(q play.Question) bool { return q <= r.lastQuestion }

// strike takes the events that happened off the front of those recorded. They
// do not agree if one is missing from the record that the release would have put there.
func (r release) strike(recorded, happened []play.Event) (rest []play.Event, agrees bool) {
	for _, e := range happened {
		switch {
		case len(recorded) > 0 && r.records(e, recorded[0]):
			recorded = recorded[1:]
		case e.Kind <= r.lastKind:
			return nil, false
		}
	}
	return recorded, true
}

// records reports whether an event may have been recorded as another. A new cause stands for any that the release knew.
func (r release) records(e, as play.Event) bool {
	if e.SeenBy == 0 && as.SeenBy == play.Everyone { // older files could not tell these apart
		e.SeenBy = as.SeenBy
	}
	if e.Cause > r.lastCause && as.Cause <= r.lastCause {
		e.Cause = as.Cause
	}
	return e == as
}

// unaskedAnswer answers a question that the release which saved a game did not ask. It is the plainest
// legal answer. If that release settled some question otherwise, draft its answer here, before Mend.
func unaskedAnswer(engine *rules.Game) play.Answer {
	var answer play.Answer
	engine.Mend(&answer)
	return answer
}
