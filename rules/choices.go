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

// askOrDecline asks a player, and takes the answer to be no if they have left (800.4f).
func (g *Game) askOrDecline(q play.Question, who play.Seats) {
	if who == 0 {
		g.branch(false)
	} else {
		g.ask(q, who.From(g.s.Active))
	}
}

// askOrSkip asks a player, unless they have left.
func (g *Game) askOrSkip(q play.Question, who play.Seats) {
	if who == 0 {
		g.finishInstruction()
	} else {
		g.ask(q, who.From(g.s.Active))
	}
}

// offerOption asks "you may", unless it begins with something that cannot be done (608.2d).
func (g *Game) offerOption(in *program.Instruction, who play.Seats) {
	if who != 0 && in.Begins != nil && !g.canBegin(&g.s.Frame().Item, in.Begins) {
		who = 0
	}
	g.askOrDecline(play.May, who)
}

// nextInRound is the next of some players to answer, in turn order from a seat, or NoSeat when all have.
func (g *Game) nextInRound(who play.Seats, from play.Seat) play.Seat {
	frame := g.s.Frame()
	if frame.Stage == 0 {
		frame.Stage, frame.Owing = 1, who
	}
	return (frame.Owing & g.s.Alive).From(from)
}

func (g *Game) vote() {
	if voter := g.nextInRound(g.s.Alive, g.s.Frame().Item.Controller); voter != play.NoSeat { // 701.38a
		g.ask(play.Vote, voter)
		return
	}
	g.branch(g.s.Frame().Lead > 0)
}

// choose has players choose objects in turn (101.4).
func (g *Game) choose(in *program.Instruction) {
	s := &g.s
	frame := s.Frame()
	if frame.Stage == 0 {
		s.Unbind(&frame.Item.Scope, in.Into)
	}
	seat := g.nextInRound(g.players(cmp.Or(in.Chosen.By, ir.Selector(ir.You))), s.Active)
	if seat == play.NoSeat {
		g.finishInstruction()
		return
	}
	if in.Chosen.Search {
		for owner := range g.searched(seat).All {
			for _, ref := range s.Searchable(seat, owner) {
				s.At(ref).KnownTo |= s.Onlookers(seat.Set())
			}
		}
	}
	if !in.Chosen.Random {
		g.ask(in.Question, seat)
		return
	}
	var most int
	g.selected, _, most = g.appendChoices(g.selected[:0], &frame.Item, in.Chosen, seat)
	if in.Question == play.Sacrifice {
		g.selected = slices.DeleteFunc(g.selected, g.cannotBeSacrificed)
	}
	state.Shuffle(&s.Random, g.selected)
	g.takeChoice(seat, g.selected[:min(most, len(g.selected))])
}

// appendChoices appends what a player can choose from, and returns how many they choose.
func (g *Game) appendChoices(dst []play.Ref, item *state.Item, c *ir.Chosen, by play.Seat) (refs []play.Ref, least, most int) {
	start, from := len(dst), *item
	from.Affected = by.Ref()
	if g.isEntering(from.Source) { // perhaps as a copy (614.12)
		g.s.SeeAs(g.preview(&g.s.Events[g.replaced()]))
		defer g.s.SeeAs(nil)
	}
	dst = g.appendActing(dst, &from, c.From)
	if c.Search && g.s.AnyPlayer(ir.SearchesTop) {
		dst = dst[:start+len(slices.DeleteFunc(dst[start:], func(ref play.Ref) bool { return g.liesTooDeep(ref, by) }))]
	}
	if c.HostFor != nil { // 608.2d
		attached := g.s.Find(g.s.Follow(&from, g.s.One(&from, c.HostFor)))
		unfit := func(ref play.Ref) bool { return attached != nil && !g.canAttach(attached, ref) }
		dst = dst[:start+len(slices.DeleteFunc(dst[start:], unfit))]
	}
	switch options := dst[start:]; {
	case c.Search:
		g.sortByCard(options)
	case len(options) > 0 && options[len(options)-1].IsPlayer():
		slices.Sort(options)
	}
	least, most = g.s.Limit(&from, c.Min), g.s.Limit(&from, c.Max)
	if c.MayFail {
		least = 0
	}
	if c.Power != nil {
		most = unlimited
	}
	return dst, min(least, most), most
}

func (g *Game) liesTooDeep(ref play.Ref, searcher play.Seat) bool {
	o := g.s.At(ref)
	return o.Zone == card.Library && !slices.Contains(g.s.Searchable(searcher, o.Owner), ref)
}

func (g *Game) cannotBeSacrificed(ref play.Ref) bool { return g.s.At(ref).Obeys(ir.CannotBeSacrificed) }

func (g *Game) takeChoice(seat play.Seat, refs []play.Ref) {
	frame, into := g.s.Frame(), g.instruction().Into
	frame.Owing &^= seat.Set()
	for _, ref := range refs {
		g.s.Bind(&frame.Item.Scope, into, ref, 1)
	}
	if g.instruction().Chosen.Search && g.isNoticed(ir.Performs) && g.searched(seat).Has(seat) {
		g.announceSearch(seat)
	}
}

// askAboutPiles has one player split and another take. If the first leaves, the choice of them is made again (800.4g).
func (g *Game) askAboutPiles(do *ir.Piles) {
	switch splitter := g.players(do.Splitter); {
	case g.players(do.Taker) == 0:
		g.finishInstruction()
	case g.s.Frame().Stage != 0:
		g.askOrSkip(play.TakePile, g.players(do.Taker))
	case splitter == 0 && g.instruction().Else < g.s.Frame().Next && g.you() != 0:
		g.branch(false)
	default:
		g.askOrSkip(play.SplitPiles, splitter)
	}
}

func (g *Game) answerPiles(asked state.Asked, do *ir.Piles, a *play.Answer) {
	s := &g.s
	frame := s.Frame()
	scope := &frame.Item.Scope
	if asked.Question == play.SplitPiles {
		frame.Stage = 1
		g.arrangeAs(a.Picks)
		return
	}
	s.Unbind(scope, do.Taken)
	s.Unbind(scope, do.Left)
	for _, ref := range g.acting(do.Of) {
		if s.IsBound(scope, program.Arranged, ref) == (a.Word == play.FirstPile) {
			s.Bind(scope, do.Taken, ref, 1)
		} else {
			s.Bind(scope, do.Left, ref, 1)
		}
	}
	g.finishInstruction()
}

func (g *Game) arrangeAs(picks []play.Pick) {
	for _, pick := range picks {
		g.s.Bind(&g.s.Frame().Item.Scope, program.Arranged, pick.Ref, 0)
	}
}

// answerFrame takes the answer to a question that an instruction asked.
func (g *Game) answerFrame(asked state.Asked, a *play.Answer) {
	s, in := &g.s, g.instruction()
	frame := s.Frame()
	switch do := in.Do.(type) { //nolint:gochecksumtype // no others ask
	case nil:
		g.takeChoice(asked.Seat, g.refsOf(a.Picks))
	case ir.May:
		g.branch(a.Yes)
	case ir.Pay:
		g.branch(a.Yes)
		if a.Yes {
			if do.Tally != 0 {
				g.s.Bind(&frame.Item.Scope, do.Tally, 0, a.X)
			} else {
				frame.Item.X = max(frame.Item.X, int32(a.X))
			}
			g.payMana(asked.Seat)
			if !in.Joins {
				g.seal()
			}
		}
	case ir.OneOf:
		g.finishInstruction()
		frame.Next = in.Jumps[slices.Index(in.Words, a.Word)]
	case ir.ByHand:
		g.takeTool(a.Word)
	case ir.ChooseNumber:
		s.Unbind(&frame.Item.Scope, do.As)
		s.Bind(&frame.Item.Scope, do.As, 0, a.X)
		g.finishInstruction()
	case ir.Note:
		g.note(asked.Seat, &do, a)
	case ir.Wish:
		g.answerWish(asked.Seat, &do, a.Word)
	case ir.Vote:
		frame.Owing &^= asked.Seat.Set()
		if a.Word == in.Words[0] {
			frame.Lead++
		} else {
			frame.Lead--
		}
		g.tell(play.Event{Kind: play.Voted, Seat: asked.Seat, Word: a.Word})
	case ir.Piles:
		g.answerPiles(asked, &do, a)
	case ir.Scry:
		g.answerScry(asked, &do, g.refsOf(a.Picks))
	case ir.Move:
		frame.Owing &^= asked.Seat.Set()
		g.arrangeAs(a.Picks)
	case ir.Cast:
		g.answerCast(asked.Seat, in, &do, a)
	case ir.CopySpell, ir.Retarget:
		if asked.Question == play.ChooseOption {
			g.redirect(a.Word)
		} else {
			g.retarget(asked.About, a)
		}
	case ir.AddMana:
		g.answerMana(asked.Seat, &do, a.Word)
	case ir.RemoveCounters:
		g.removeCounter(in, &do, ir.CounterNamed(string(a.Word)))
	case ir.Tempt:
		g.chooseBearer(asked.Seat, a.Picks)
	case ir.Venture:
		g.enterRoom(s.At(asked.About), a.Word)
	default:
	}
}

// refsOf lists what was picked, in a buffer that the next call reuses.
func (g *Game) refsOf(picks []play.Pick) []play.Ref {
	g.others = g.others[:0]
	for _, pick := range picks {
		g.others = append(g.others, pick.Ref)
	}
	return g.others
}

// goTogether reports whether two objects can both be part of a choice.
func (g *Game) goTogether(c *ir.Chosen, a, b play.Ref) bool {
	return (c.Alike == ir.Is || g.s.Stands(c.Alike, a, b)) && (c.Unlike == ir.Is || !g.s.Stands(c.Unlike, a, b))
}

// mostTogether is how many of some options can be chosen at once. Those that must be alike are no more than two.
func (g *Game) mostTogether(c *ir.Chosen, options []play.Ref) (n int) {
	if c.Alike == ir.Is && c.Unlike == ir.Is {
		return len(options)
	}
	for i, ref := range options {
		fits := func(other play.Ref) bool { return g.goTogether(c, ref, other) }
		if c.Alike != ir.Is && slices.ContainsFunc(options[:i], fits) {
			return 2
		}
		if !slices.ContainsFunc(options[:i], func(other play.Ref) bool { return !fits(other) }) {
			n++
		}
	}
	return n
}
