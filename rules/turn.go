package rules

import (
	"math"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (g *Game) beginTurn(seat play.Seat) {
	s := &g.s
	var lastCast int32
	for active := range s.Side(s.Active).All {
		lastCast = max(lastCast, s.Players[active].Cast) // 502.2a
	}
	s.Turn++
	s.Active, s.AbilitiesUsed, s.Used, s.AddedPhases = seat, 0, s.Used[:0], state.AddedPhases{}
	s.TouchIf(program.SensesTurn)
	s.TurnHistory()
	for i := range s.Seats {
		player := &s.Players[i]
		player.DamageTaken, player.Drawn, player.LandsPlayed, player.Cast = 0, 0, 0, 0
	}
	g.eachPermit(func(p *state.Permit) {
		p.Terms &^= state.NotYet
		if s.IsActive(p.Seat) && p.Until == play.ThroughNextTurn {
			p.Until = play.ThroughThisTurn
		}
	})
	for active := range s.Side(seat).All {
		g.endEffectsUntilTurnOf(active)
	}
	if s.Options.Variant == play.Planechase {
		g.passPlanes(seat)
	}
	g.tell(play.Event{Kind: play.TurnBegan, Seat: seat, Amount: s.Turn})
	if !s.Reins.Slack() {
		g.passReins()
	}
	g.beginStep(play.Untap)
	s.Settle()
	if len(s.PhasedOut) > 0 || s.Catalog.Phases {
		g.phase()
	}
	if s.Time == state.Day && lastCast == 0 { // 502.2
		g.setTime(state.Night)
	} else if s.Time == state.Night && lastCast > 1 {
		g.setTime(state.Day)
	}
}

// beginNextTurn passes over the turns of players who have left, but what was to last until those turns still ends
// when they would have begun (800.4k, 800.4m).
func (g *Game) beginNextTurn() {
	s := &g.s
	for {
		var seat play.Seat
		last := len(s.ExtraTurns) - 1
		if last >= 0 {
			seat, s.ExtraTurns = s.ExtraTurns[last], s.ExtraTurns[:last]
		} else {
			for side := s.Side(s.InRotation); side.Has(s.InRotation); {
				s.InRotation = (s.InRotation + 1) % play.Seat(s.Seats)
			}
			seat = s.InRotation
		}
		seat = s.Leader(seat)
		switch {
		case !s.Alive.Has(seat):
			g.endEffectsUntilTurnOf(seat)
		case s.Players[seat].SkippedTurns > 0:
			s.Players[seat].SkippedTurns--
		case last >= 0 && g.sideObeys(seat, ir.SkipsExtraTurns):
		default:
			g.beginTurn(seat)
			return
		}
	}
}

func (g *Game) endEffectsUntilTurnOf(seat play.Seat) {
	s := &g.s
	s.Players[seat].AttackTax, s.Players[seat].TaxedBy = 0, 0
	objects, goader := s.Objects, seat.Set()
	for _, ref := range s.Battlefield {
		if o := &objects[ref.ID()]; o.GoadedUntil&goader != 0 {
			o.GoadedUntil &^= seat.Set()
			s.Touch()
		}
	}
	for _, ref := range s.PhasedOut {
		s.At(ref).GoadedUntil &^= goader
	}
	g.endEffects(func(e *state.Effect) bool {
		e.Due = e.Due || e.Until == ir.EndOfYourNextTurn && e.Controller == seat
		inTurn := e.Until == ir.YourNextUpkeep || e.Until == ir.YourNextEndStep || e.Until == ir.EndOfYourNextTurn
		return e.Controller == seat && (e.Until == ir.YourNextTurn || inTurn && !s.Alive.Has(seat)) // 800.4m
	})
}

// endStep moves on once everyone has passed with an empty stack.
func (g *Game) endStep() {
	s := &g.s
	next := s.Step + 1
	switch s.Step { //nolint:exhaustive // the rest lead to the next
	case play.Upkeep:
		if s.Turn == 1 && s.Seats == 2 || s.AnyPlayer(ir.SkipsDrawStep) && g.sideObeys(s.Active, ir.SkipsDrawStep) {
			next = play.Main1 // 103.8a
		}
	case play.Draw:
		for seat := range s.Side(s.Active).All {
			s.Players[seat].DrewInStep = false
		}
	case play.DeclareAttackers:
		if !s.Attacked {
			next = play.EndCombat // 508.8
		}
	case play.DeclareBlockers:
		s.FirstStrike = g.anyoneStrikesFirst()
		if !s.FirstStrike {
			next = play.CombatDamage
		}
	case play.EndCombat:
		g.endCombat()
	case play.Cleanup:
		next = play.Cleanup // 514.3a
	}
	if s.AddedPhases != (state.AddedPhases{}) && (s.Step.IsMain() || s.Step == play.EndCombat) {
		next = g.afterPhase(next)
	}
	g.beginStep(next)
}

// sideObeys reports whether any player of a side has a rule, since a team skips a step or a turn together (805.8).
func (g *Game) sideObeys(seat play.Seat, rule ir.Rule) (obeys bool) {
	for player := range g.s.Side(seat).All {
		obeys = obeys || g.s.Binds(player, rule)
	}
	return obeys
}

// addCombat adds a combat phase, and perhaps a main phase, after this one (500.8).
func (g *Game) addCombat(andMain bool) {
	s, added := &g.s, &g.s.AddedPhases
	if (s.Step.IsMain() || s.Step.IsCombat() && !andMain) && added.Combats < math.MaxUint8 {
		added.Combats++
		if andMain {
			added.Mains++
		}
	}
}

// afterPhase is the step that follows a phase, in a turn to which some have been added.
func (g *Game) afterPhase(usual play.Step) play.Step {
	added := &g.s.AddedPhases
	switch {
	case added.AMain:
		added.AMain = false
		return play.Main2
	case added.Combats == 0:
		usual, *added = added.Resume, state.AddedPhases{}
		return usual
	case !added.InOne:
		added.InOne, added.Resume = true, usual
	}
	added.Combats--
	if added.Mains > 0 {
		added.Mains, added.AMain = added.Mains-1, true
	}
	return play.BeginCombat
}

func (g *Game) beginStep(step play.Step) {
	s := &g.s
	s.Step, s.Task, s.Priority, s.Passed, s.Loop = step, state.GivePriority, s.Active, 0, state.Loop{}
	s.EndStep()
	if g.emptyPools() || s.Catalog.StepsMatter || s.Attacked || step == play.Draw {
		g.responsesKnown = 0
	}
	s.TouchIfSensed()
	g.tellOfStep()
	switch step { //nolint:exhaustive // the rest have no turn-based action
	case play.Untap:
		s.Task, s.Owing = state.Untap, s.Side(s.Active)
		g.wakeEffects()
	case play.Upkeep, play.End:
		if len(s.Effects) > 0 {
			g.endEffectsUntilStep()
		}
	case play.Draw:
		for seat := range s.Side(s.Active).All {
			g.draw(seat, 1, 0)
		}
	case play.Main1:
		g.setScheme(s.Active)
		if s.Catalog.Sagas {
			g.advanceSagas()
		}
	case play.BeginCombat:
		s.LastCombat = int32(len(s.History))
		g.wakeEffects()
	case play.DeclareAttackers:
		s.Task, s.Owing = state.DeclareAttackers, s.Side(s.Active)
	case play.DeclareBlockers:
		s.Task, s.Owing = state.DeclareBlockers, s.Alive
	case play.FirstStrikeDamage, play.CombatDamage:
		g.beginDamageStep()
	case play.Cleanup:
		s.Task, s.Owing = state.CleanUp, s.Side(s.Active)
	}
	s.Settle()
	if s.StepsWatched.Has(step) || s.Catalog.History.Has(ir.BeginsStep) {
		g.announceStep()
	}
}

// announceStep triggers what waits for the step. For a team, each of its players' begins at once (805.4d).
func (g *Game) announceStep() {
	s := &g.s
	e := state.Event{Kind: ir.BeginsStep, Player: s.Active, Key: uint16(s.Step), Amount: 1}
	if !s.Team.Has(s.Active) {
		g.afterEvents(e)
		return
	}
	g.seal()
	e.Flags = state.OnlyTriggers
	for e.Player = range (s.Team & s.Alive).All {
		g.propose(e)
	}
	g.seal()
}

// endEffectsUntilStep ends what was to last until the upkeep or end step that has begun.
func (g *Game) endEffectsUntilStep() {
	s, until := &g.s, ir.YourNextUpkeep
	if s.Step == play.End {
		until = ir.YourNextEndStep
	}
	g.endEffects(func(e *state.Effect) bool { return e.Until == until && s.IsActive(e.Controller) })
}

// advanceSagas puts a lore counter on each of the active player's (714.3b).
func (g *Game) advanceSagas() {
	s := &g.s
	s.Settle()
	for _, ref := range s.Battlefield {
		if o := s.At(ref); s.IsActive(o.Controller) && o.HasText() && s.Def(o).Chapters > 0 {
			g.propose(countersFor(o.Controller, ref, ir.Lore, 1, play.ByPlaying))
		}
	}
	g.seal()
}

// mayStayTapped reports whether a permanent's controller has yet to choose whether it untaps.
func (g *Game) mayStayTapped(ref play.Ref) bool {
	o := g.s.At(ref)
	return o.Obeys(ir.MayStayTapped) && g.s.Owing.Has(o.Controller) && o.Is(state.Tapped) && !o.Obeys(ir.DoesNotUntap)
}

// untap does the untap step's last action (502.3).
func (g *Game) untap() {
	s := &g.s
	s.Settle()
	if len(s.Imposed) > 0 {
		if i := slices.IndexFunc(s.Battlefield, g.mayStayTapped); i >= 0 {
			g.ask(play.StayTapped, s.At(s.Battlefield[i]).Controller)
			return
		}
	}
	active := s.Side(s.Active)
	plain := !g.isNoticed(ir.Untaps) && !s.Replaced.Has(ir.Untaps)
	for _, ref := range s.Battlefield {
		o := s.At(ref)
		if !active.Has(o.Controller) {
			if s.AnyPlayer(ir.UntapsEveryTurn) && s.Imposes(o.Controller.Ref(), ir.UntapsEveryTurn, ref, o) != nil {
				g.propose(g.turning(ir.Untaps, ref, 0))
			}
			continue
		}
		switch {
		case !o.Is(state.Tapped) || o.Is(state.StaysTapped) || o.Obeys(ir.DoesNotUntap):
		case plain && (len(s.Marks) == 0 || s.Counters(ref, ir.Stun) == 0):
			o.Flags &^= state.Tapped
		default:
			g.propose(g.turning(ir.Untaps, ref, state.Silent))
		}
		o.Flags &^= state.Recent
		if o.Is(state.NewlyArrived) && s.Catalog.Recency {
			o.Flags |= state.Recent
		}
		o.Flags &^= state.NewlyArrived | state.StaysTapped
	}
	g.endEffects(func(e *state.Effect) bool {
		return e.Until == ir.NextUntapStep && (e.On == 0 && active.Has(e.Controller) || e.On != 0 && active.Has(s.ControllerOf(e.On)))
	})
	g.seal()
	s.Task, s.Owing = state.BeginUpkeep, 0
}

func (g *Game) keepTapped(seat play.Seat, picks []play.Pick) {
	g.s.Owing &^= seat.Set()
	for _, pick := range picks {
		g.s.At(pick.Ref).Flags |= state.StaysTapped
	}
}

func (g *Game) endCombat() {
	s := &g.s
	g.endEffects(func(e *state.Effect) bool { return e.Until == ir.EndOfCombat })
	if !s.Attacked {
		return
	}
	for _, ref := range s.Battlefield {
		s.At(ref).LeaveCombat()
	}
	g.responsesKnown = 0
	s.Attacked, s.FirstStrike, s.Blocks = false, false, s.Blocks[:0]
}

// excessCards is how many more cards a player holds than they may keep (402.2).
func (g *Game) excessCards(seat play.Seat) int {
	s := &g.s
	limit := handSize
	if s.Ruled != 0 {
		limit = max(limit+s.SumImposed(seat.Ref(), ir.HandLimitChange), 0)
		if s.Binds(seat, ir.NoHandLimit) {
			return 0
		}
	}
	return len(s.Zones[seat].Hand) - limit
}

func (g *Game) cleanUp() {
	s := &g.s
	s.Settle()
	for seat := range s.Owing.All {
		if g.excessCards(seat) > 0 {
			g.ask(play.Discard, seat)
			return
		}
	}
	for _, ref := range s.Battlefield {
		s.At(ref).Damage = 0
	}
	for _, ref := range s.PhasedOut { // 514.2
		s.At(ref).Damage = 0
	}
	g.endEffects(func(e *state.Effect) bool {
		return e.Until == ir.EndOfTurn || e.Until == ir.EndOfCombat || e.Until == ir.DuringAddedCombat || e.Due || g.isMoot(e)
	})
	g.eachPermit(func(p *state.Permit) {
		if p.Until == play.ThroughThisTurn {
			p.Until = play.NoPermit
		}
	})
	s.TouchIfSensed()
	s.Task, s.CleanupIsBusy, s.Owing = state.GivePriority, false, 0
}

func (g *Game) discardToLimit(seat play.Seat, picks []play.Pick) {
	g.s.Owing &^= seat.Set() // even if a card is kept from going
	for _, pick := range picks {
		g.proposeMove(pick.Ref, card.Graveyard, play.ByDiscarding)
	}
	g.seal()
}
