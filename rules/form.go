package rules

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Decision is what the game is waiting for.
func (g *Game) Decision() play.Decision {
	s := &g.s
	if q := s.Asked.Question; q == play.Priority || q == play.Attackers || q == play.Blockers || q == play.GameOver {
		return play.Decision{Question: q, Seat: s.Asked.Seat}
	}
	return g.describeDecision()
}

// Asking is the Decision's seat and question alone, for loops that need no more.
func (g *Game) Asking() (play.Seat, play.Question) { return g.s.Asked.Seat, g.s.Asked.Question }

func (g *Game) describeDecision() play.Decision {
	s := &g.s
	d := play.Decision{Question: s.Asked.Question, Seat: s.Asked.Seat, Source: s.Asked.About, Words: g.words()}
	var item *state.Item
	switch {
	case d.Question == play.Targets || d.Question == play.ChooseMode:
		item = &s.Waiting[0]
	case d.Question == play.NewTargets:
		item = s.Stacked(s.Asked.About)
	case len(s.Frames) > 0:
		item = &s.Frame().Item
		if in := g.askingInstruction(); in != nil {
			d.Effect, d.Prompt = in.Tree, g.promptOf(in)
		}
	}
	if item != nil && s.Ability(item) != nil {
		d.Source, d.Ability = item.Source, s.Ability(item).Tree
	}
	if s.Catalog.Toolbox != nil {
		g.describeByHand(&d)
	}
	if d.Question == play.ChooseRoom || g.hasBatch() {
		d.Source, d.Prompt = s.Asked.About, eventPrompts[d.Question]
	}
	if s.Task == state.DeclareAttackers && s.Asked.About.IsPlayer() {
		d.Source, d.Prompt = 0, "Choose which of "+g.nameOf(s.Asked.About)+"'s creatures attack."
	}
	if d.Question == play.ToCommandZone {
		d.Prompt = g.commandZonePrompt()
	}
	if g.canName(d.Source, play.NoSeat) || d.Source == itemSource(item) && d.Source != 0 {
		d.Card = s.Def(s.LastKnown(d.Source)).Def
	}
	return d
}

// promptOf is an instruction's prompt. One that is asked about each of several objects or other players says which,
// if all can see it.
func (g *Game) promptOf(in *program.Instruction) string {
	if in.About == 0 {
		return in.Prompt
	}
	ref := g.s.One(&g.s.Frame().Item, in.About)
	isOther := ref.IsPlayer() && ref.Seat() != g.s.Asked.Seat
	if !isOther && (g.s.Find(ref) == nil || g.s.At(ref).Is(state.FaceDown) || !g.canName(ref, play.NoSeat)) {
		return in.Prompt
	}
	return "For " + g.nameOf(ref) + ": " + cmp.Or(in.Prompt, "Do you want to?")
}

func itemSource(item *state.Item) play.Ref {
	if item == nil {
		return 0
	}
	return item.Source
}

var eventPrompts = map[play.Question]string{
	play.ChooseReplacement: "Choose the effect that applies first.",
	play.ChooseDefender:    "Choose whom it is attacking.",
}

// askingInstruction is the one that a question comes from, or whose events it does. There may be none.
func (g *Game) askingInstruction() *program.Instruction {
	frame := g.s.Frame()
	switch a := g.s.Ability(&frame.Item); {
	case !g.hasBatch():
		return g.instruction()
	case a != nil && frame.Next > 0 && a.Code[frame.Next-1].Tree != nil:
		return &a.Code[frame.Next-1]
	default:
		return &program.Instruction{Tree: &noEffect}
	}
}

var noEffect card.Effect

// Next fills a form with what a draft can still be given, and what paying for it would use. It returns a
// *play.Refusal if the draft's play cannot be made at all. The form is for the deciding seat's eyes only.
func (g *Game) Next(draft play.Answer, form *play.Form) error {
	empty(form)
	if no := g.layOut(&draft.Play, draft.X); no.refused() {
		return g.explain(no)
	}
	m := &g.menu
	for i := range m.slots {
		form.Slots = slices.Grow(form.Slots, 1)[:i+1]
		g.describeSlot(i, &draft, &form.Slots[i])
	}
	if g.s.Asked.Question == play.Attackers && len(draft.Pairs)+len(draft.Mana) == 0 { // as each turn begins its attack
		return nil
	}
	form.HasX, form.Divide, form.DivideSlot = m.offer.hasX() || g.s.Asked.Question == play.ChooseNumber, m.divide, m.divideSlot
	form.MinX, form.MaxX = g.xRange()
	draft.X = min(max(draft.X, form.MinX), form.MaxX)
	form.Cost = g.totalCost(&draft)
	if !g.planPayment(form.Cost, draft.Mana).refused() {
		form.Mana, form.Life = append(form.Mana, g.bank.plan.taps...), g.bank.plan.life+g.bank.plan.hurts
	}
	g.describeCards(form)
	return nil
}

// empty clears a form, and keeps its memory.
func empty(form *play.Form) {
	slots, taps, shown, lethal, blocks := form.Slots[:0], form.Mana[:0], form.Shown[:0], form.Lethal[:0], form.Blocks[:0]
	first, second := form.Piles[0][:0], form.Piles[1][:0]
	*form = play.Form{}
	form.Slots, form.Mana, form.Shown, form.Lethal, form.Blocks = slots, taps, shown, lethal, blocks
	form.Piles[0], form.Piles[1] = first, second
}

func (g *Game) describeSlot(i int, draft *play.Answer, out *play.Slot) {
	m := &g.menu
	sl := &m.slots[i]
	*out = play.Slot{Role: sl.role, Min: sl.min, Max: sl.max, Power: sl.power, Options: out.Options[:0]}
	if sl.power > 0 && sl.chosen.ByManaValue {
		out.Power, out.ManaValue = 0, sl.power
	}
	if sl.role == play.Target {
		out.Target = m.offer.ability.Targets[i].Tree
	}
	if draft.Picked(i) >= sl.max {
		return
	}
	if len(draft.Picks) == 0 {
		out.Options = append(out.Options, m.optionsOf(i)...)
		return
	}
	g.markOptions(i)
	for _, pick := range draft.Picks {
		if pick.Slot == i && g.tally.Of(pick.Ref) > 0 {
			g.tally.Add(pick.Ref, -1)
		}
	}
	for _, ref := range m.optionsOf(i) {
		if g.tally.Of(ref) > 0 && !g.clashesWith(draft.Picks, play.Pick{Slot: i, Ref: ref}).refused() {
			out.Options = append(out.Options, ref)
		}
	}
}

func (g *Game) describeCards(form *play.Form) {
	s := &g.s
	for _, ref := range g.inView() {
		if s.At(ref).KnownTo.Has(s.Asked.Seat) {
			form.Shown = append(form.Shown, ref)
		}
	}
	switch s.Asked.Question { //nolint:exhaustive // the rest have no more to say
	case play.TakePile:
		do, _ := g.instruction().Do.(ir.Piles)
		for _, ref := range g.acting(do.Of) {
			pile := 1
			if s.IsBound(&s.Frame().Item.Scope, program.Arranged, ref) {
				pile = 0
			}
			form.Piles[pile] = append(form.Piles[pile], ref)
		}
	case play.Blockers:
		for _, ref := range g.menu.optionsOf(0) {
			form.Blocks = append(form.Blocks, g.attackersBlockable(s.At(ref)))
		}
	case play.OrderPrevention:
		form.Damage = s.Shield(s.Asked.About)
	case play.AssignDamage:
		attacker := s.At(s.Asked.About)
		form.Damage = combatDamageOf(attacker)
		for _, ref := range g.menu.options {
			form.Lethal = append(form.Lethal, g.lethalTo(attacker, ref))
		}
	}
}

// totalCost is the mana that a draft would cost. It also notes which sources the draft uses otherwise.
func (g *Game) totalCost(a *play.Answer) mana.Cost {
	terms := &g.menu.offer
	if g.s.Asked.Question == play.Attackers {
		return g.attackCost(a.Pairs)
	}
	if terms.action == play.Pass && !terms.charged { // as with most questions, there is nothing to pay
		g.bank.busy = g.bank.busy[:0]
		return mana.Cost{}
	}
	g.spareFor(terms, a.Picks)
	return terms.manaCost(a.X, g.rebateWith(terms, a.Picks)-g.reliefForgone(terms, a.Picks))
}

// WhyNot says why the deciding seat cannot play or use a card in any way.
// It returns nil if there is a way, or if the seat can see no such card with something to use.
func (g *Game) WhyNot(ref play.Ref) error {
	s := &g.s
	o := s.Find(ref)
	if o == nil || !o.KnownTo.Has(s.Asked.Seat) || s.Asked.Question.Shape() != play.OnePlay {
		return nil
	}
	if o.Zone == card.Command && !g.isCommanding(o) && len(s.Def(o).Activated) == 0 {
		return nil
	}
	if len(g.appendManaPlaysOf(g.appendPlaysOf(nil, o), o)) > 0 {
		return nil
	}
	way := play.Play{Action: play.Cast, Object: ref}
	if o.Now.Types&card.Lands != 0 {
		way.Action = play.PlayLand
	}
	index, usable := 0, -1
	s.EachActivated(o, func(a *program.Ability, _ play.Ref) {
		if usable < 0 && a.Zones.Has(o.Zone) {
			usable = index
		}
		index++
	})
	if usable >= 0 && o.Zone != card.Hand {
		way = play.Play{Action: play.Activate, Object: ref, Ability: usable}
		if a, granter := s.Activated(o, usable); a.Mana != nil {
			way.Color = cmp.Or(program.TypesIn(g.yieldsOf(o, a, granter)[0].total()), mana.White.Set()).First()
		}
	} else if o.Zone == card.Battlefield {
		return nil
	}
	return g.explain(g.examine(&way, &g.trial))
}
