package ai

import (
	"fmt"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/policy"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// stockReasons are for the questions whose answers always have the same reason.
var stockReasons = map[play.Question]string{
	play.GameOver:        "The game is over.",
	play.Vote:            "That outcome leaves you better off than the other.",
	play.TakePile:        "That pile holds more of what you need.",
	play.PutBack:         "Your hand can best spare these.",
	play.Discard:         "Your hand can best spare these.",
	play.Sacrifice:       "It is the smallest loss.",
	play.KeepLegend:      "It is the stronger of them.",
	play.ChooseOpponent:  "That opponent is the least of your worries.",
	play.SplitPiles:      "This makes the better pile as poor as it can be.",
	play.Search:          "It is what your hand needs most.",
	play.TakeCards:       "It is what your hand needs most.",
	play.Scry:            "Keep only what beats a random card.",
	play.AttachAny:       "They do most good there.",
	play.OrderTriggers:   "No other order leaves you better off.",
	play.OrderTop:        "Draw what you need most first.",
	play.OrderBottom:     "The order makes little difference.",
	play.OrderBlockers:   "Strike the most valuable blocker first.",
	play.ChooseBearer:    "It gains most from the Ring, since no creature with greater power can block the bearer.",
	play.ChooseHost:      "It does most good there.",
	play.OrderPrevention: "Stop the most harmful damage first.",
	play.Surveil:         "Keep only what beats a random card.",
	play.AssignDamage:    "This kills the most that the damage can.",
}

// reasoner says why an answer is good, by comparing what follows it with what follows doing nothing.
type reasoner struct {
	now, with, without *rules.Game
	me                 play.Seat
	answer             play.Answer
}

// reason explains an answer to a sample's decision. It names only cards that the deciding seat can see.
func reason(world *rules.Game, foresight *policy.Policy, answer play.Answer) string {
	decision := world.Decision()
	if why := specialReason(world, answer); why != "" {
		return why
	}
	if stock, ok := stockReasons[decision.Question]; ok {
		return stock
	}
	if decision.Question == play.Mulligan {
		return mulliganReason(world, decision.Seat, answer.Yes)
	}
	var nothing play.Answer
	world.Mend(&nothing)
	r := reasoner{now: world, me: decision.Seat, answer: answer}
	r.with, r.without = foresight.Foresee(world, answer), foresight.Foresee(world, nothing)
	for _, find := range []func() string{r.decisive, r.titles, r.idle, r.theft, r.rescue, r.material, r.planeswalkers, r.temptation, r.development} {
		if why := find(); why != "" {
			return why
		}
	}
	return "It leaves you best placed for the turns to come."
}

func mulliganReason(g *rules.Game, me play.Seat, yes bool) string {
	lands := 0
	for _, ref := range g.Cards(me, card.Hand) {
		if g.Object(ref).Card.Is(card.Lands) {
			lands++
		}
	}
	if yes {
		return fmt.Sprintf("With %s, this hand is unlikely to get going.", gamelog.Count(lands, "land"))
	}
	return fmt.Sprintf("With %s, this hand is better than the next is likely to be.", gamelog.Count(lands, "land"))
}

func (r *reasoner) decisive() string {
	alive, otherwise := r.with.Alive(), r.without.Alive()
	switch {
	case !alive.Has(r.me):
		return ""
	case !otherwise.Has(r.me):
		return "It keeps you in the game."
	case alive&^r.now.Side(r.me) == 0 && otherwise != alive:
		return "It wins the game, unless they have an answer."
	case alive.Len() < otherwise.Len():
		return "It knocks an opponent out, unless they have an answer."
	}
	return ""
}

func (r *reasoner) idle() string {
	switch q := r.now.Decision().Question; {
	case q == play.Attackers && len(r.answer.Pairs) == 0:
		return "No attack gains more than it risks."
	case q == play.Blockers && len(r.answer.Pairs) == 0:
		return "No block gains more than it costs."
	case q.Shape() == play.YesOrNo && !r.answer.Yes:
		return "It would cost more than it gains."
	case q.Shape() != play.OnePlay || r.answer.Play.Action != play.Pass:
		return ""
	case len(r.now.Plays(nil)) == 0:
		return "You have nothing to play."
	}
	return "What you could play is worth more at a later moment."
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
