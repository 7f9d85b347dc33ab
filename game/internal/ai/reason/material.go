package reason

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (r *reasoner) theft() string {
	for _, pick := range r.answer.Picks {
		if o := r.now.Object(pick.Ref); o.Zone == card.Battlefield && o.Controller != r.me && r.with.Object(pick.Ref).Controller == r.me {
			return "It puts " + o.Card.Name + " on your side."
		}
	}
	return ""
}

// rescue notices a permanent that is taken away before it would die.
func (r *reasoner) rescue() string {
	zone := func(g *rules.Game, ref play.Ref) card.Zone { return g.Object(g.Current(ref.ID())).Zone }
	for _, pick := range r.answer.Picks {
		o := r.now.Object(pick.Ref)
		if o.Zone == card.Battlefield && o.Controller == r.me && r.with.Object(pick.Ref).Zone == card.Gone &&
			zone(r.without, pick.Ref) == card.Graveyard && zone(r.with, pick.Ref) != card.Graveyard {
			return "It saves " + o.Card.Name + "."
		}
	}
	return ""
}

func (r *reasoner) material() string {
	for i := range r.now.StackSize() {
		if item := r.now.StackItem(i); !item.Ref.IsAbility() && item.Controller != r.me && r.targets(item.Ref) {
			return "It answers " + item.Card.Name + "."
		}
	}
	if names := r.fates(r.with, r.without, false); len(names) > 0 {
		return "It gets rid of " + brief(names) + "."
	}
	if names := r.fates(r.without, r.with, true); len(names) > 0 {
		return "It saves " + brief(names) + "."
	}
	damage := 0
	for seat := range (r.now.Alive() &^ r.now.Side(r.me)).All {
		damage += r.without.Player(seat).Life - r.with.Player(seat).Life
	}
	switch spared := r.with.Player(r.me).Life - r.without.Player(r.me).Life; {
	case damage > 0:
		return fmt.Sprintf("It should deal %d damage.", damage)
	case spared > 0:
		return fmt.Sprintf("It leaves you with %d more life.", spared)
	}
	return ""
}

func (r *reasoner) targets(ref play.Ref) bool {
	return len(r.answer.Picks) > 0 && r.answer.Picks[0].Ref == ref
}

// fates names the seat's own permanents, or else its opponents', that are gone in one future but not in another.
func (r *reasoner) fates(gone, stays *rules.Game, own bool) (names []string) {
	for _, ref := range r.now.Battlefield() {
		o := r.now.Object(ref)
		if (o.Controller == r.me) == own && gone.Object(ref).Zone == card.Gone && stays.Object(ref).Zone != card.Gone {
			names = append(names, o.Card.Name)
		}
	}
	return names
}

func brief(names []string) string {
	if len(names) > 2 {
		return gamelog.Count(len(names), "permanent")
	}
	return gamelog.List(names)
}

func (r *reasoner) planeswalkers() string {
	for _, ref := range r.now.Battlefield() {
		o := r.now.Object(ref)
		switch gained := r.with.Object(ref).Loyalty - r.without.Object(ref).Loyalty; {
		case gained > 0 && ref == r.answer.Play.Object:
			return "It adds loyalty to " + o.Card.Name + ", and you get one such ability each turn."
		case gained < 0 && ref == r.answer.Play.Object:
			return "It is worth the loyalty, and you get one such ability each turn."
		case gained > 0 && o.Controller == r.me:
			return "It protects " + o.Card.Name + "."
		case gained < 0 && o.Controller != r.me:
			return fmt.Sprintf("It should take %d loyalty from %s.", -gained, o.Card.Name)
		}
	}
	return ""
}

func (r *reasoner) development() string {
	mine := func(g *rules.Game) (n int) {
		for _, ref := range g.Battlefield() {
			if g.Object(ref).Controller == r.me {
				n++
			}
		}
		return n
	}
	switch action := r.answer.Play.Action; {
	case action == play.PlayLand && r.now.Object(r.answer.Play.Object).Card.EntersTapped:
		return "It enters tapped, so play it on a turn when you can spare the mana."
	case action == play.PlayLand:
		return "A land each turn pays for everything else."
	case r.with.Player(r.me).Mana.Total() > r.now.Player(r.me).Mana.Total()+1:
		return "Its mana pays for something bigger."
	case action != play.Pass && mine(r.with) > mine(r.without):
		return "It adds most to your board for the mana that you have."
	case r.with.Player(r.me).LibrarySize < r.without.Player(r.me).LibrarySize:
		return "It finds you fresh cards."
	}
	return ""
}
