package lower

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
)

// search reveals what was found only if it had to be of some kind (701.23e).
func (s scope) search(e *card.Effect, who ir.Selector) ir.Effect {
	kind := s.filter(&e.Object.Filter)
	library := ir.Every(card.Library, ir.Related{How: ir.OwnedBy, To: ir.Affected}, kind)
	seq := ir.Seq{ir.Let{As: taken, Be: ir.Chosen{By: who, From: library, Search: true, MayFail: kind != nil}}}
	if kind != nil {
		seq = append(seq, ir.Reveal{What: taken})
	}
	if e.To == card.Library {
		return append(seq, ir.Move{What: taken, To: card.Library, Place: ir.OnTopAfterShuffling})
	}
	return append(seq, remember(moveFor(e, taken)), ir.Shuffle{Whose: who})
}

func (s scope) dig(e *card.Effect, n ir.Amount) ir.Effect {
	fitting := ir.Among{Of: seen, Where: s.filter(&e.Object.Filter)}
	rest := ir.Move{
		What: ir.Among{Of: seen, Where: ir.Not{P: ir.Related{How: ir.Is, To: taken}}}, To: card.Library, Place: ir.OnBottom,
	}
	one, take := ir.Chosen{By: ir.You, From: fitting}, remember(moveFor(e, taken))
	var look, reveal ir.Effect = ir.Look{Who: ir.You, What: seen}, ir.Reveal{What: seen}
	var steps ir.Seq
	switch e.Taking {
	case card.TakeOne:
		steps = ir.Seq{look, ir.Let{As: taken, Be: one}, take, rest}
	case card.TakeUpToOne:
		one.Min, rest.Place = ir.N(0), ir.OnBottomAtRandom
		reveal = nil
		if e.To == card.Hand {
			reveal = ir.Reveal{What: taken}
		}
		steps = ir.Seq{look, ir.Let{As: taken, Be: one}, reveal, take, rest}
	case card.TakeAll:
		steps = ir.Seq{reveal, ir.Let{As: taken, Be: fitting}, take, rest}
	case card.TakeOneRevealed:
		steps = ir.Seq{reveal, ir.Let{As: taken, Be: one}, take}
	}
	return withTop(n, steps)
}

func splitPiles(n ir.Amount) ir.Effect {
	splitter := ir.Chosen{By: ir.You, From: ir.EachOpponent}
	return withTop(n, ir.Seq{
		ir.Reveal{What: seen},
		ir.Piles{Of: seen, Splitter: splitter, Taker: ir.You, Taken: taken, Left: left},
		ir.Together{ir.Move{What: taken, To: card.Hand}, ir.Move{What: left, To: card.Graveyard}},
	})
}

// withTop does something with the top cards of your library, if there are any.
func withTop(n ir.Amount, do ir.Effect) ir.Effect {
	return ir.Seq{ir.Let{As: seen, Be: ir.Top{Whose: ir.You, N: n}}, ir.If{Holds: ir.Exists{Of: seen}, Then: do}}
}
