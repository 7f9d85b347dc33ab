package rules

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Decision is what the game is waiting for.
func (g *Game) Decision() play.Decision {
	s := &g.s
	if q := s.Asked.Question; q == play.Priority || q == play.GameOver {
		return play.Decision{Question: q, Seat: s.Asked.Seat}
	}
	return g.describeDecision()
}

func (g *Game) describeDecision() play.Decision {
	s := &g.s
	d := play.Decision{Question: s.Asked.Question, Seat: s.Asked.Seat, Source: s.Asked.About}
	var item *state.Item
	switch {
	case d.Question == play.Targets:
		item = &s.Waiting[0]
	case d.Question == play.NewTargets:
		item = s.Stacked(s.Asked.About)
	case s.Task == state.Resolve:
		item, d.Effect, d.Words = &s.Frame.Item, g.instruction().Def, g.words()
	}
	if item != nil {
		d.Source, d.Ability = item.Source, s.Ability(item).Def
	}
	if d.Question == play.ChooseRoom || d.Question == play.ChooseHost {
		d.Source = s.Asked.About
	}
	if d.Source != 0 && !d.Source.IsPlayer() {
		d.Card = s.Def(s.LastKnown(d.Source)).Def
	}
	return d
}

var pileWords = []play.Word{play.FirstPile, play.SecondPile}

func (g *Game) words() []play.Word {
	switch g.s.Asked.Question {
	case play.TakePile:
		return pileWords
	case play.Vote:
		return g.instruction().Ballot
	case play.ChooseRoom:
		return g.roomOf(g.s.At(g.s.Asked.About)).LeadsTo
	default:
		return nil
	}
}

// Next fills a form with what a draft can still be given, and what paying for it
// would use. It returns a *play.Refusal if the draft's play cannot be made at all.
// The form is for the deciding seat's eyes only.
func (g *Game) Next(draft play.Answer, form *play.Form) error {
	*form = play.Form{
		Slots: form.Slots[:0], Mana: form.Mana[:0], Shown: form.Shown[:0], Lethal: form.Lethal[:0],
		Piles: [2][]play.Ref{form.Piles[0][:0], form.Piles[1][:0]},
	}
	if no := g.layOut(draft.Play); no.refused() {
		return g.explain(no)
	}
	for i := range g.sheet.slots {
		form.Slots = slices.Grow(form.Slots, 1)[:i+1]
		g.describeSlot(i, &draft, &form.Slots[i])
	}
	form.HasX, form.MaxX = g.sheet.offer.cost.Mana.X > 0 || g.sheet.offer.cost.LoyaltyX, g.maxX()
	draft.X = min(max(draft.X, 0), form.MaxX)
	if form.Cost = g.totalCost(&draft); !g.planPayment(form.Cost, draft.Mana).refused() {
		form.Mana = append(form.Mana, g.bank.taps...)
	}
	g.describeCards(form)
	return nil
}

func (g *Game) describeSlot(i int, draft *play.Answer, out *play.Slot) {
	sh := &g.sheet
	sl := sh.slots[i]
	*out = play.Slot{Role: sl.role, Min: sl.min, Max: sl.max, Options: out.Options[:0]}
	if sl.role == play.Target {
		out.Target = sh.offer.ability.Targets[i].Def
	}
	if draft.Picked(i) >= sl.max {
		return
	}
	if len(draft.Picks) == 0 {
		out.Options = append(out.Options, sh.optionsOf(i)...)
		return
	}
	g.markOptions(i)
	for _, pick := range draft.Picks {
		if pick.Slot == i && g.tally.Of(pick.Ref) > 0 {
			g.tally.Add(pick.Ref, -1)
		}
	}
	for _, ref := range sh.optionsOf(i) {
		if g.tally.Of(ref) > 0 && !g.clashesWith(draft.Picks, play.Pick{Slot: i, Ref: ref}).refused() {
			out.Options = append(out.Options, ref)
		}
	}
}

func (g *Game) describeCards(form *play.Form) {
	s := &g.s
	if s.Task == state.Resolve {
		form.Shown = append(form.Shown, g.inView()...)
	}
	switch s.Asked.Question {
	case play.TakePile:
		for _, ref := range form.Shown {
			pile := 1
			if slices.Contains(s.Held, ref) {
				pile = 0
			}
			form.Piles[pile] = append(form.Piles[pile], ref)
		}
	case play.AssignDamage:
		attacker := s.At(s.Asked.About)
		form.Damage = int(attacker.Now.Power)
		for _, ref := range g.sheet.options {
			form.Lethal = append(form.Lethal, g.lethalTo(attacker, ref))
		}
	}
}

// maxX is the largest X that the deciding seat could pay for the sheet's offer.
func (g *Game) maxX() int {
	terms := &g.sheet.offer
	cost := terms.cost.Mana
	if terms.cost.LoyaltyX {
		return int(g.s.At(terms.item.Source).Marks)
	}
	if cost.X == 0 {
		return 0
	}
	return max(g.supplyFor(terms).Total()+terms.discount-cost.Value(), 0) / int(cost.X)
}

// totalCost is the mana that a draft would cost. It also notes which sources the draft uses otherwise.
func (g *Game) totalCost(a *play.Answer) mana.Cost {
	terms := &g.sheet.offer
	g.bank.busy = g.bank.busy[:0]
	if g.s.Asked.Question == play.Attackers {
		return g.attackCost(a.Pairs)
	}
	if terms.cost.Tap {
		g.bank.busy = append(g.bank.busy, terms.item.Source)
	}
	return terms.manaCost(a.X, g.rebateWith(terms, a.Picks))
}

// WhyNot says why the deciding seat cannot play or use a card in any way.
// It returns nil if there is a way, or if the seat can see no such card with something to use.
func (g *Game) WhyNot(ref play.Ref) error {
	o := g.s.Find(ref)
	if o == nil || o.Zone == card.Command || !o.KnownTo.Has(g.s.Asked.Seat) || g.s.Asked.Question.Shape() != play.OnePlay {
		return nil
	}
	def := g.s.Def(o)
	var ways []play.Play
	for i, a := range def.Activated {
		if a.Def.Zone == o.Zone {
			way := play.Play{Action: play.Activate, Object: ref, Ability: i}
			if a == def.Mana {
				way.Color = def.Makes.First()
			}
			ways = append(ways, way)
		}
	}
	switch {
	case o.Zone == card.Battlefield || len(ways) > 0:
	case def.Def.Is(card.Lands):
		ways = append(ways, play.Play{Action: play.PlayLand, Object: ref})
	default:
		if len(g.appendCasts(nil, o)) > 0 {
			return nil
		}
		ways = append(ways, play.Play{Action: play.Cast, Object: ref})
	}
	var first error
	for _, way := range ways {
		no := g.examine(way, &g.trial)
		if !no.refused() {
			return nil
		}
		first = cmp.Or(first, g.explain(no))
	}
	return first
}
