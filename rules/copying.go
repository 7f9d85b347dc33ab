package rules

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// copySpell puts a copy of each spell or ability on the stack, with the original's modes, X and targets (707.10).
// The frame's Lead counts those that are done, and Arranged holds the copy whose targets are being asked for.
func (g *Game) copySpell(in *program.Instruction, do *ir.CopySpell) {
	s := &g.s
	frame, copier := s.Frame(), g.players(cmp.Or(do.By, ir.Selector(ir.You)))
	g.selected = s.Select(g.selected[:0], &frame.Item, do.What)
	if int(frame.Lead) >= len(g.selected) || copier == 0 || s.Room() == 0 {
		g.finishInstruction()
		return
	}
	if frame.Stage == 0 {
		made := g.pushCopy(g.selected[frame.Lead], copier.From(0))
		if made == nil || !do.NewTargets {
			frame.Lead++
			if made != nil {
				g.announceTargets(made, nil)
			}
			return
		}
		g.result(in.Into, made.Ref, 1)
		frame.Stage = 1
	}
	g.askAbout(play.NewTargets, copier.From(0), s.Stack[len(s.Stack)-1].Ref)
}

func (g *Game) pushCopy(ref play.Ref, seat play.Seat) *state.Item {
	s := &g.s
	original := s.Stacked(ref)
	if i := slices.IndexFunc(s.Removed, func(item state.Item) bool { return item.Ref == ref }); i >= 0 {
		original = &s.Removed[i]
	}
	if original == nil {
		return nil
	}
	item := *original
	s.Detach(&item.Scope)
	for i := range s.TargetsOf(&item) {
		s.TargetsOf(&item)[i].Illegal = false
	}
	item.Controller = seat
	if ref.IsAbility() {
		item.Ref = g.newAbilityRef()
		s.Stack = append(s.Stack, item)
		g.tell(play.Event{Kind: play.Triggered, Seat: seat, Object: item.Source, Other: item.Ref})
		return &s.Stack[len(s.Stack)-1]
	}
	spell := *s.LastKnown(ref)
	o := s.At(s.Create(spell.Now.Card, seat))
	s.Relocate(o, card.Stack)
	o.Card, o.Flags = spell.Now.Card, state.Copy|spell.Flags&state.Bestowed
	s.Reprint(o)
	s.CopyMarks(ref, o.Ref, func(m *state.Mark) bool {
		return m.Kind == state.XMark || m.Kind == state.ChoiceMark && ir.Choice(m.Key) == ir.APlayer ||
			m.Kind == state.TagMark && ir.Tag(m.Key) >= ir.Kicker
	})
	item.Ref, item.Source = o.Ref, o.Ref
	s.Stack = append(s.Stack, item)
	g.tell(play.Event{Kind: play.SpellCopied, Seat: seat, Object: o.Ref})
	g.raise(&state.Event{Kind: ir.Copies, Object: o.Ref, Player: seat, Amount: 1})
	return &s.Stack[len(s.Stack)-1]
}

func (g *Game) offerNewTargets(ref play.Ref) {
	if g.s.Stacked(ref) == nil || g.you() == 0 {
		g.finishInstruction()
	} else {
		g.askAbout(play.NewTargets, g.you().From(0), ref)
	}
}

func (g *Game) retarget(ref play.Ref, a *play.Answer) {
	s := &g.s
	frame, item := s.Frame(), s.Stacked(ref)
	g.others = g.others[:0]
	if _, copying := g.instruction().Do.(ir.CopySpell); copying {
		frame.Stage, frame.Lead = 0, frame.Lead+1
	} else {
		for _, t := range s.TargetsOf(item) {
			g.others = append(g.others, t.Ref)
		}
		g.finishInstruction()
	}
	g.aim(item, a)
	g.announceTargets(item, g.others)
}

// offerCasts lets a player cast cards in the middle of a resolution. Copies of them wait in exile meanwhile (707.12).
func (g *Game) offerCasts(do *ir.Cast) {
	s := &g.s
	frame, who := s.Frame(), g.players(do.Who)
	if frame.Stage == 0 && do.Copy && who != 0 {
		g.selected = s.Select(g.selected[:0], &frame.Item, do.What)
		for _, ref := range g.selected[:min(len(g.selected), s.Room())] {
			o := s.At(s.Create(s.Read(&frame.Item, ref).Now.Card, who.From(0)))
			s.Relocate(o, card.Exiled)
			o.Flags = state.Copy
			s.Bind(&frame.Item.Scope, program.Arranged, o.Ref, 0)
		}
	}
	frame.Stage = 1
	if who != 0 && frame.Lead == 0 {
		g.ask(play.CastFree, who.From(0))
		g.plays = g.Plays(g.plays[:0])
		if len(g.plays) > 0 {
			return
		}
		s.Asked = state.Asked{Seat: play.NoSeat}
	}
	for _, ref := range g.acting(program.Arranged) {
		if o := s.At(ref); o.Zone == card.Exiled { // a copy that was not cast
			s.Relocate(o, card.Gone)
		}
	}
	g.finishInstruction()
}

// onOffer lists the cards that the running Cast offers, in a buffer that the next call reuses.
func (g *Game) onOffer() (refs []play.Ref, do ir.Cast) {
	do, _ = g.instruction().Do.(ir.Cast)
	what := do.What
	if do.Copy {
		what = program.Arranged
	}
	g.offered = g.appendActing(g.offered[:0], &g.s.Frame().Item, what)
	return g.offered, do
}

func (g *Game) answerCast(seat play.Seat, in *program.Instruction, do *ir.Cast, a *play.Answer) {
	if a.Play.Action == play.Pass || !do.Any {
		g.s.Frame().Lead = 1
	}
	if a.Play.Action != play.Pass {
		g.makePlay(seat, a)
		g.result(in.Into, g.s.At(a.Play.Object).Ref, 1)
	}
}

// narrowNewTargets leaves a slot only the options that the running Retarget allows. They begin with some old targets.
func (g *Game) narrowNewTargets(start, old int) {
	s, m := &g.s, &g.menu
	do, _ := g.instruction().Do.(ir.Retarget)
	if !do.Must || old == 0 {
		return
	}
	if do.To != nil {
		allowed := slices.DeleteFunc(m.options[start+old:], func(ref play.Ref) bool { return !s.Names(&s.Frame().Item, do.To, ref) })
		m.options = m.options[:start+old+len(allowed)]
	}
	if len(m.options) > start+old {
		m.options = slices.Delete(m.options, start, start+old)
	}
}

// examineOfferedLand refuses a land that the running Cast does not let a player play (305.2b, 305.3).
func (g *Game) examineOfferedLand(p *play.Play, o *state.Object, out *offer) refusal {
	offered, do := g.onOffer()
	seat := out.item.Controller
	if !do.Lands || !slices.Contains(offered, o.Ref) || !g.showFace(p, o, out) || out.spell.Now.Types&card.Lands == 0 ||
		o.Zone == card.Battlefield || !g.s.IsActive(seat) {
		return refusal{why: notOnOffer, it: o.Ref}
	}
	return g.examineLandDrop(seat, &out.spell)
}
