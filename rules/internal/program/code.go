package program

import (
	"reflect"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/outline"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// emitter flattens effects into one ability's instructions.
type emitter struct {
	*compiler
	out       *Ability
	base      uint8        // the slot of the mode's first target
	into      ir.Var       // of the innermost Bind
	tree      *card.Effect // of the innermost Outlined
	temps     ir.Var       // how many temporaries are taken
	each      ir.Var       // of the innermost ForEach
	replacing bool
}

func (e *emitter) here() int32 { return int32(len(e.out.Code)) }

// emit adds an instruction. The effect that it serves says what any question of its is about.
func (e *emitter) emit(in Instruction, serves ir.Effect) (at int32) {
	in.Base, in.Tree = e.base, e.tree
	if in.Tree == nil && serves != nil {
		in.Tree, in.Prompt = outline.Effect(serves), prompt(&in, serves)
	}
	e.out.Code = append(e.out.Code, in)
	return e.here() - 1
}

// land makes an earlier instruction's Else the next to be emitted.
func (e *emitter) land(from int32) { e.out.Code[from].Else = e.here() }

func (e *emitter) temporary() ir.Var {
	if firstTemporary+e.temps > lastTemporary {
		e.refuse("it makes too many choices")
		return lastTemporary
	}
	e.temps++
	return firstTemporary + e.temps - 1
}

func (e *emitter) effect(effect ir.Effect) {
	switch do := effect.(type) { //nolint:gochecksumtype // the default is right for any other
	case nil:
	case ir.Seq:
		for _, part := range do {
			e.effect(part)
		}
	case ir.Together:
		e.together(do)
	case ir.Action:
		e.effect(do.Do)
		if words := do.Keyword.String(); strings.HasPrefix(words, "choose ") {
			e.nameLastChoice(words)
		}
	case ir.Outlined:
		outer := e.tree
		e.tree = do.Tree
		e.effect(do.Do)
		e.tree = outer
	case ir.Bind:
		e.bind(do)
	case ir.ForEach:
		rest := e.temporary()
		e.effect(ir.Let{As: rest, Be: do.Of})
		outer := e.each
		e.each = do.As
		e.loop(Instruction{Op: Next, From: rest, Into: do.As}, do.Do)
		e.each = outer
	case ir.Repeat:
		left := e.temporary()
		e.effect(ir.Let{As: left, Value: do.Times})
		if do.While != nil {
			do.Do = ir.Seq{do.Do, ir.If{Holds: ir.Unless{C: do.While}, Then: ir.Let{As: left, Value: ir.N(0)}}}
		}
		e.loop(Instruction{Op: CountDown, From: left}, do.Do)
	case ir.If:
		e.refuseChosen(do.Holds)
		e.branch(Instruction{Do: ir.If{Holds: do.Holds}}, nil, do.Then, do.Else)
	case ir.May:
		e.may(do)
	case ir.Pay:
		e.pay(do)
	case ir.ByHand:
		e.byHand(do)
	case ir.Vote:
		ballot := []play.Word{play.Word(do.Words[0]), play.Word(do.Words[1])}
		e.branch(Instruction{Do: do, Words: ballot}, do, do.Then, do.Else)
	case ir.OneOf:
		e.oneOf(do)
	default:
		e.leaf(effect)
	}
}

// nameLastChoice has the latest question asked in some words, and of the object that a loop has reached.
func (e *emitter) nameLastChoice(words string) {
	for at := e.here() - 1; at >= 0; at-- {
		in := &e.out.Code[at]
		if _, counts := in.Do.(ir.ChooseNumber); counts || in.Op == Choose {
			in.Prompt, in.About = sentence(words, "."), e.each
			return
		}
	}
}

// bind lets an inner Bind's results count for the outer one too. An effect may read the variable that it is to fill.
func (e *emitter) bind(do ir.Bind) {
	outer, into := e.into, do.As
	ir.Walk(do.Do, func(v ir.Var) {
		if v == do.As && into == do.As {
			into = e.temporary()
		}
	})
	e.emit(Instruction{Op: Clear, Into: into}, nil)
	e.into = into
	e.effect(do.Do)
	e.into = outer
	if into != do.As {
		e.emit(Instruction{Op: Clear, Into: do.As}, nil)
		e.emit(Instruction{Op: Include, From: into, Into: do.As}, nil)
	}
	if outer != 0 && outer != do.As && do.As != ir.Paid {
		e.emit(Instruction{Op: Include, From: do.As, Into: outer}, nil)
	}
}

// inRounds leaves the events of a loop in one batch, which a last instruction closes.
func (e *emitter) inRounds(loop ir.ForEach) {
	start := e.here()
	e.effect(loop)
	for at := start; at < e.here(); at++ {
		e.out.Code[at].Joins = true
	}
	e.emit(Instruction{Op: Jump, Else: e.here() + 1}, nil)
}

func (e *emitter) together(parts ir.Together) {
	if loop, loops := bare(ir.Seq(parts)).(ir.ForEach); loops {
		e.inRounds(loop)
		return
	}
	hoisted := make([]ir.Effect, len(parts))
	for i, part := range parts {
		hoisted[i] = e.hoist(part)
	}
	start := e.here()
	e.effect(ir.Seq(hoisted))
	last := e.here() - 1
	for at := start; at <= last; at++ {
		in := &e.out.Code[at]
		in.Joins = at < last
		switch in.Do.(type) { //nolint:gochecksumtype // the default is right for any other
		case ir.Damage, ir.Move, ir.Create, ir.PutCounters, ir.Tap, ir.Untap, ir.GainLife, ir.LoseLife:
		default:
			if in.Op != Clear && in.Op != Choose {
				e.refuse("those effects cannot happen together")
			}
		}
	}
}

func (e *emitter) loop(head Instruction, body ir.Effect) {
	at := e.emit(head, nil)
	e.effect(body)
	e.emit(Instruction{Op: Jump, Else: at}, nil)
	e.land(at)
}

func (e *emitter) branch(head Instruction, serves, then, otherwise ir.Effect) {
	ir.Walk(serves, func(v ir.Var) {
		if v == e.each {
			head.About = v
		}
	})
	at := e.emit(head, serves)
	e.effect(then)
	if otherwise == nil {
		e.land(at)
		return
	}
	skip := e.emit(Instruction{Op: Jump}, nil)
	e.land(at)
	e.effect(otherwise)
	e.land(skip)
}

func (e *emitter) may(do ir.May) {
	if _, casts := bare(do.Do).(ir.Cast); casts && do.Else == nil {
		e.effect(do.Do) // which can be declined anyway
		return
	}
	head := Instruction{Do: e.hoist(do)}
	if act, payable := actOf(firstOf(do.Do)); payable {
		head.Begins = &act
	} else if draw, draws := firstOf(do.Do).(ir.Draw); draws {
		head.Begins = &Act{Do: draw}
	}
	e.branch(head, do, do.Do, do.Else)
}

// pay asks about the whole cost and takes its mana. The rest is then paid by ordinary instructions.
func (e *emitter) pay(do ir.Pay) {
	ir.Walk(do.Cost.Acts, func(m ir.Move) {
		if m.Cause == play.BySacrificing && ir.Contains[ir.Chosen](m) && do.Cost.Mana != (mana.Cost{}) {
			e.refuse("what is to be sacrificed might be used up in paying the mana")
		}
	})
	then := do.Then
	if len(do.Cost.Acts) > 0 {
		then = ir.Seq{ir.Bind{As: ir.Paid, Do: ir.Seq(do.Cost.Acts)}, then}
	}
	e.branch(Instruction{Do: e.hoist(do), Cost: e.cost(&do.Cost), ChoosesX: !e.hasX() || do.Tally != 0}, do, then, do.Else)
}

// hasX reports whether the ability, or the spell that it is, has an X in its own cost.
func (e *emitter) hasX() bool {
	if e.out.Sort == IsOther {
		return e.origin.Cost.X > 0
	}
	return len(e.out.Costs) > 0 && (e.out.Costs[0].Mana.X > 0 || e.out.Costs[0].UsesX)
}

// firstOf is the first thing that an effect does.
func firstOf(effect ir.Effect) ir.Effect {
	switch do := bare(effect).(type) { //nolint:gochecksumtype // the default is right for any other
	case ir.Seq:
		if len(do) > 0 {
			return firstOf(do[0])
		}
	case ir.Bind:
		return firstOf(do.Do)
	case ir.Let:
		if chosen, chooses := do.Be.(ir.Chosen); chooses {
			return ir.Reveal{What: chosen} // which is possible whenever the choice is
		}
	default:
		return do
	}
	return nil
}

func (e *emitter) oneOf(do ir.OneOf) {
	if len(do.Options) == 0 || len(do.Labels) != len(do.Options) {
		e.refuse("a choice needs a label for each option")
		return
	}
	head := Instruction{Do: e.hoist(do), Jumps: make([]int32, len(do.Options))}
	for _, label := range do.Labels {
		head.Words = append(head.Words, play.Word(label))
	}
	exits := []int32{e.emit(head, do)}
	for i, option := range do.Options {
		head.Jumps[i] = e.here()
		e.effect(option)
		exits = append(exits, e.emit(Instruction{Op: Jump}, nil))
	}
	for _, exit := range exits {
		e.land(exit)
	}
}

func (e *emitter) refuseChosen(c ir.Condition) {
	if ir.Contains[ir.Chosen](c) {
		e.refuse("a condition cannot make a choice")
	}
}

// leaf compiles an effect that has no others within it.
func (e *emitter) leaf(effect ir.Effect) {
	start := e.here()
	in := Instruction{Do: e.hoist(effect), Into: e.into}
	nests := false
	switch do := in.Do.(type) { //nolint:gochecksumtype // the default is right for any other
	case ir.Move:
		in.Whose = shuffledAnyway(do)
		if do.Return != nil {
			in.Ability = e.returning(do.Return)
		}
	case ir.AddMana:
		if IsEarmarked(&do) {
			e.out.Earmarks = &do
		}
		if do.WhenSpent != nil {
			e.out.WhenSpent, nests = e.ability(do.WhenSpent), true
		}
		if ir.Contains[ir.Tagged](do.ForSpells) {
			e.refuse("mana cannot tell how the spell that it pays for is being cast")
		}
	case ir.Piles:
		in.Else = start // where another splitter is chosen, if this one leaves (800.4g)
	case ir.Create:
		if do.Token != nil {
			in.Card = e.card(do.Token)
		}
		if do.Arrival.Sent && e.Errand == nil {
			duty := ir.Impose{Rule: ir.MustAttackPlayer, Where: ir.Related{How: ir.Is, To: ir.Granter}}
			e.Errand = e.change([]ir.Modification{duty}, nil)
		}
		in.Change, nests = e.exceptions(do.Except), true
	case ir.ArriveAsCopy:
		in.Change, nests = e.exceptions(do.Except), true
	case ir.Cast:
		if do.Cost != nil {
			in.Cost, nests = e.cost(do.Cost), true
		}
	case ir.Change:
		in.Change, nests = e.change(do.Changes, do.Tree), true
		in.Ability = e.lasting(do.For)
		e.checkWait(in.Change, do.For.Until)
		ir.Walk(do.Changes, func(grant ir.Grant) {
			if except := in.Change.Except; grant.Itself && except != nil {
				except.Grants = append(except.Grants, e.Abilities[e.out.Whole])
			}
		})
		for _, mod := range do.Changes {
			if _, grants := mod.(ir.Grant); !grants && ir.Contains[ir.Chosen](mod) {
				e.refuse("a modification cannot make a choice")
			}
		}
	case ir.Establish:
		in.Ability, nests = e.established(do), true
	case ir.Reflex:
		reflex := ir.Ability{Is: ir.Triggered{Body: do.Body}, Tree: do.Tree}
		in.Ability, nests = e.ability(&reflex), true
	case ir.Designate:
		in.Card = e.ids[e.origin.Tree]
		if do.Card != nil {
			in.Card = e.card(do.Card)
		}
	case ir.Emblem:
		in.Card = e.card(do.Card)
	case ir.Tempt:
		in.Card = e.card(do.Card)
	case ir.Venture:
		in.Card = e.card(do.Card)
	case ir.Cancel, ir.Resize, ir.Prevent, ir.Deflect, ir.Divert, ir.Arrive:
		if !e.replacing {
			e.refuse("only a replacement effect can alter an event")
		}
	default:
	}
	if !nests && ir.Contains[ir.Chosen](in.Do) {
		e.refuse("a choice stands inside a selector or an amount")
	}
	if do, changes := in.Do.(ir.Change); changes && do.OnEntry {
		e.changeOnEntry(in.Change)
		return
	}
	e.emit(in, effect)
}

func (e *emitter) checkWait(change *Change, until ir.Until) {
	if until.Waits() && (change.Layers != RuleLayer || change.Controls || change.CopyOf != nil) {
		e.refuse("only a rule can wait to begin")
	}
	addsCombat := func(in Instruction) bool {
		decree, _ := in.Do.(ir.Decree)
		return decree.That == ir.ExtraCombat
	}
	if until == ir.DuringAddedCombat && !slices.ContainsFunc(e.out.Code, addsCombat) {
		e.refuse("no combat has been added")
	}
}

// changeOnEntry makes a change part of the move onto the battlefield that has just been emitted.
func (e *emitter) changeOnEntry(change *Change) {
	at := e.here() - 1
	for at >= 0 && e.out.Code[at].onlyNotes() {
		at--
	}
	if at >= 0 && (at == 0 || !e.out.Code[at-1].Joins) {
		in := &e.out.Code[at]
		if move, moves := in.Do.(ir.Move); moves && move.To == card.Battlefield && in.Change == nil {
			in.Change = change
			return
		}
	}
	e.refuse("nothing enters with that change")
}

// onlyNotes reports whether an instruction neither moves anything nor branches, but names things or puts counters.
func (in *Instruction) onlyNotes() bool {
	_, names := in.Do.(ir.Let)
	_, counts := in.Do.(ir.PutCounters)
	return in.Op == Clear || in.Op == Include || names || counts
}

var thisHasLeft = ir.Unless{C: ir.Matches{Subject: ir.This, Is: ir.InZone(ir.In(card.Battlefield))}}

// returning is an ability whose If is when an exiled card returns. The usual one is shared, so a position can hold it.
func (e *emitter) returning(when ir.Condition) *Ability {
	if reflect.DeepEqual(when, thisHasLeft) {
		return e.UntilLeaves
	}
	return e.newAbility(Ability{If: when})
}

// shuffledAnyway is whose library is shuffled by a move that moves nothing, as far as the move says.
func shuffledAnyway(move ir.Move) ir.Selector {
	if move.Place == ir.OnTopAfterShuffling {
		return ir.You
	}
	if move.Place != ir.ShuffledIn {
		return nil
	}
	if role, isRole := move.What.(ir.Role); isRole {
		return ir.OwnerOf{Of: role} // though it has gone elsewhere (701.24c)
	}
	return whoseCards(move.What)
}

// whoseCards is the players to whose cards a selector is limited, or nil.
func whoseCards(sel ir.Selector) (whose ir.Selector) {
	ir.Walk(sel, func(all ir.All) {
		parts, _ := ir.Both(all.Where, ir.Anything).(ir.And)
		for _, part := range parts {
			if r, related := part.(ir.Related); related && r.How == ir.OwnedBy && whose == nil {
				whose = r.To
			}
		}
	})
	return whose
}

func (c *compiler) exceptions(mods []ir.Modification) *Change {
	if len(mods) == 0 {
		return nil
	}
	change := c.change(mods, nil)
	if change.Layers&(BoostLayer|SwitchLayer) != 0 || change.Controls || change.CopyOf != nil {
		c.refuse("a copy cannot have that exception")
	}
	return change
}

// lasting is an ability whose While is a duration's condition, or nil.
func (e *emitter) lasting(d ir.Duration) *Ability {
	if d.While == nil {
		return nil
	}
	if ir.Includes(d.While, ir.EventObject) || ir.Includes(d.While, ir.EventOther) || ir.Includes(d.While, ir.EventPlayer) {
		e.refuse("a duration cannot look back at the event")
	}
	return e.newAbility(Ability{While: d.While, Tree: e.out.Tree})
}

func (e *emitter) established(do ir.Establish) *Ability {
	a := e.ability(&do.Ability)
	a.While = do.For.While
	if do.For.Until.Waits() {
		e.refuse("only a change can wait to begin")
	}
	if do.Absorbs != nil {
		a.Shields = shielded(do.Ability.Is)
	}
	switch do.Ability.Is.(type) { //nolint:gochecksumtype // the default is right for any other
	case ir.Triggered, ir.Replacement:
	case ir.Static:
		if a.Change.Controls {
			e.refuse("only a permanent's static ability can give control")
		}
	default:
		e.refuse("that kind of ability cannot be set up by an effect")
	}
	return a
}
