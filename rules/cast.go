package rules

import (
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// makePlay carries out the play whose terms are on the menu, and whose payment is planned.
func (g *Game) makePlay(seat play.Seat, a *play.Answer) {
	s, terms := &g.s, &g.menu.offer
	item := terms.item
	item.X = int32(a.X)
	switch {
	case a.Play.Action == play.PlayLand:
		s.Players[seat].LandsPlayed++
		if taken := terms.lent.taken[0]; taken > 0 {
			g.useUp(&s.Imposed[taken-1])
		}
		e := g.moveOf(item.Source, card.Battlefield, play.ByPlaying)
		e.Player = seat
		if a.Play.Back {
			e.Flags |= state.EntersTransformed
		}
		g.enterAlone(&e)
	case a.Play.Action == play.UseByHand:
		g.useByHand(&item)
	case terms.lent != lent{}:
		g.castOnTerms(&item, terms, a)
	case a.Play.Action == play.Cast:
		g.cast(&item, terms, a)
	case terms.ability.Mana != nil:
		g.payMana(seat)
		yield, _ := g.yieldFor(s.At(item.Source), terms.ability, item.Granter, a.Play.Color, a.Play.Mode)
		g.activateForMana(&item, terms, a.Picks, &yield)
	case terms.ability.Special:
		o := s.At(item.Source)
		g.tell(play.Event{Kind: play.SpecialAction, Seat: seat, Object: o.Ref, Word: play.Word(terms.ability.Keyword.String()), SeenBy: seenBy(o)})
		if item.X > 0 {
			s.SetMark(o.Ref, state.XMark, 0, int(item.X))
		}
		g.payMana(seat)
		g.payActs(&item, terms, a.Picks, 0)
		g.proposeRun(&item, 0)
	default:
		g.activate(&item, terms, a)
	}
}

func (g *Game) cast(item *state.Item, terms *offer, a *play.Answer) {
	s, seat := &g.s, item.Controller
	e := g.moveOf(item.Source, card.Stack, play.ByPlaying)
	e.Player, e.Face = seat, terms.spell.Card
	if terms.spell.Is(state.FaceDown) {
		e.Flags |= state.EntersFaceDown
	}
	if terms.spell.Is(state.Warded) {
		e.Flags |= state.EntersWarded
	}
	if e.From == card.Command {
		s.Commander(item.Source).Casts++
	}
	g.beginBatch()
	g.lookBack(&e)
	spell := g.relocate(&e)
	spell.Flags |= terms.spell.Flags
	if spell.Is(state.Bestowed) {
		s.Reprint(spell)
	}
	item.Source, item.Ref = spell.Ref, spell.Ref
	event := play.Event{Kind: play.SpellCast, Seat: seat, Object: item.Ref, Amount: a.X}
	if item.Offered[1].Tag == ir.Kicker {
		event.Word = play.Kicked
	} else if a.Play.For != "" && !spell.Is(state.FaceDown) {
		event.Word = a.Play.For
	}
	g.markCasting(item, e.From)
	if s.AnyPlayer(ir.SpellsTrigger) {
		g.triggerByRule(spell, e.From)
	}
	g.tell(event)
	stacked := g.push(item, a)
	g.announceMove(&e)
	g.announceTargets(stacked, nil)
	g.payFor(stacked, terms, a)

	cast := state.Event{Kind: ir.Casts, Object: item.Ref, Player: seat, Amount: 1} // only now is it cast (601.2i)
	if s.Catalog.SpellCounts {
		for i := range s.Players {
			cast.X += s.Players[i].Cast
		}
		s.Players[seat].Cast++
	}
	g.afterEvents(cast)
}

// markCasting records how a spell was cast, as far as any card asks.
func (g *Game) markCasting(item *state.Item, from card.Zone) {
	s, spell := &g.s, item.Ref
	for _, offered := range item.Offered {
		if offered.Tag != ir.NoTag {
			s.AddTag(spell, offered.Tag, int(offered.N))
		}
	}
	for i, extra := range s.Def(s.At(spell)).Optional {
		if extra.Extra.Also != ir.NoTag {
			s.AddTag(spell, extra.Extra.Also, int(item.Offered[i+1].N))
		}
	}
	item.Offered = [len(item.Offered)]state.Offered{}
	s.SetMark(spell, state.XMark, 0, int(item.X))
	if !g.asksHowCast(spell) {
		return
	}
	s.AddTag(spell, ir.WasCast, 1)
	if tag := castFrom[from]; tag != ir.NoTag {
		s.AddTag(spell, tag, 1)
	}
	if s.IsActive(item.Controller) && s.Step.IsMain() {
		s.AddTag(spell, ir.CastInMainPhase, 1)
	}
	if o := s.At(spell); o.HasAny(ir.Hurried) && g.needsHaste(o) {
		s.AddTag(spell, ir.CastInHaste, 1)
	}
}

// needsHaste reports whether nothing but its own text lets a spell, which is not yet on the stack, be cast now.
func (g *Game) needsHaste(spell *state.Object) bool {
	s := &g.s
	return len(s.Frames) == 0 && !g.hasSorceryTiming(spell.Controller) && !spell.Has(card.Flash) &&
		s.Imposes(spell.Controller.Ref(), ir.CastsWithFlash, spell.Ref, spell) == nil
}

var castFrom = [...]ir.Tag{
	card.Hand: ir.CastFromHand, card.Graveyard: ir.CastFromGraveyard, card.Exiled: ir.CastFromExile, card.Command: ir.CastFromCommand,
}

func (g *Game) asksHowCast(spell play.Ref) bool {
	return g.s.Catalog.OthersCasting || g.s.Own(g.s.At(spell)).Casting
}

func (g *Game) activate(item *state.Item, terms *offer, a *play.Answer) {
	s := &g.s
	item.Ref = g.newAbilityRef()
	g.noteUse(item)
	source := s.At(item.Source)
	if source.Zone == card.Hand {
		source.KnownTo = play.Everyone // 602.2a
	}
	zone := source.Zone
	g.tell(play.Event{Kind: play.Activated, Seat: item.Controller, Object: item.Source, Other: item.Ref, Amount: a.X})
	stacked := g.push(item, a)
	g.announceTargets(stacked, nil)
	g.payFor(stacked, terms, a)
	e := activationOf(item, terms.ability)
	e.From = zone
	if zone != card.Battlefield {
		e.Object = s.Follow(stacked, item.Source)
		if terms.movesSource() && e.Object == item.Source { // it has yet to move
			e.Object = item.Source.Successor()
		}
	}
	g.afterEvents(e)
}

func activationOf(item *state.Item, a *program.Ability) state.Event {
	return state.Event{
		Kind: ir.Activates, Object: item.Source, Other: item.Ref, Player: item.Controller, Key: uint16(a.Keyword), X: item.X, Amount: 1,
	}
}

// payFor pays mana first, so that a creature can tap for mana and then be sacrificed (601.2g).
func (g *Game) payFor(item *state.Item, terms *offer, a *play.Answer) {
	g.payMana(item.Controller)
	if life := terms.toll + terms.aimedToll; life > 0 {
		g.happen(lifeChange(item.Controller, -life, play.ByPaying))
	}
	firstSlot := 0
	if terms.ability != nil {
		firstSlot = len(terms.ability.Targets)
	}
	g.payActs(item, terms, a.Picks, firstSlot)
	g.s.TouchIfSensed()
}
