package rules

import (
	"math"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/state"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// The methods in this file see hidden cards. A seat's client uses View, or
// calls them on a Sample. Lists are the game's own: read them before it changes.

// Seats is how many players the game began with.
func (g *Game) Seats() int { return g.s.Seats }

// Alive holds the players who have not lost.
func (g *Game) Alive() play.Seats { return g.s.Alive }

// Result reports whether the game is over, and who won. The winner of a draw is NoSeat, and a team's
// is any of its Side.
func (g *Game) Result() (winner play.Seat, over bool) { return g.s.Winner, g.s.Task == state.Over }

// Options are the table's options.
func (g *Game) Options() play.Options { return g.s.Options }

// Turn is where the game stands.
func (g *Game) Turn() play.Turn {
	s := &g.s
	declaring := s.Step == play.DeclareAttackers || s.Step == play.DeclareBlockers
	return play.Turn{
		Number: s.Turn, Active: s.Active, Step: s.Step, LandPlayed: s.Players[s.Active].LandsPlayed > 0 && g.landsLeft(s.Active) <= 0,
		Day: s.Time == state.Day, Night: s.Time == state.Night,
		FirstStrike: s.FirstStrike || declaring && s.Attacked && g.anyoneStrikesFirst(),
	}
}

// Player describes the player in one of the game's seats.
func (g *Game) Player(seat play.Seat) play.Player {
	p, zones := &g.s.Players[seat], &g.s.Zones[seat]
	return play.Player{
		Life: p.Life, Lost: !g.s.Alive.Has(seat), HandSize: len(zones.Hand), LibrarySize: len(zones.Library),
		Mana: p.Pool, Mulligans: p.Mulligans, DamageTaken: p.DamageTaken, AttackTax: p.AttackTax + g.s.SumImposed(seat.Ref(), ir.AttackTax),
		Poison: g.s.Counters(seat.Ref(), ir.Poison), Energy: g.s.Counters(seat.Ref(), ir.Energy),
		Shield: g.s.Shield(seat.Ref()), CompletedDungeon: p.CompletedDungeon,
	}
}

// Battlefield lists every permanent in order of arrival.
func (g *Game) Battlefield() []play.Ref { return g.s.Battlefield }

// Command lists what is face up in the command zone.
func (g *Game) Command() []play.Ref { return g.s.Command }

// Cards lists a seat's library, hand, graveyard or exile, top card last.
func (g *Game) Cards(seat play.Seat, zone card.Zone) []play.Ref {
	if list := g.s.List(seat, zone); list != nil && zone != card.Battlefield && zone != card.Command {
		return *list
	}
	return nil
}

// Current is the object that a card is now, wherever it is, or zero if it is gone from the game.
func (g *Game) Current(id play.ID) play.Ref {
	if int(id) >= len(g.s.Objects) || g.s.Objects[id].Zone == card.Gone {
		return 0
	}
	return g.s.Objects[id].Ref
}

// Object describes an object. If it no longer exists its Zone is Gone and its Card is nil.
func (g *Game) Object(ref play.Ref) play.Object {
	s, o := &g.s, g.present(ref)
	if o == nil {
		return play.Object{Ref: ref, Zone: card.Gone, Owner: play.NoSeat, Controller: play.NoSeat}
	}
	size, def := s.Size(o), s.Def(o)
	out := play.Object{
		Ref: ref, Card: def.Def, Zone: o.Zone, Owner: o.Owner, Controller: o.Controller,
		Power: int(size[0]), Toughness: int(size[1]), Keywords: o.Now.Keywords.Exported(), Rules: o.Now.Shown,
		Damage: int(o.Damage), Tapped: o.Is(state.Tapped), Sick: o.Sick(),
		AttachedTo: o.AttachedTo, ExiledBy: o.ExiledBy, Attacking: o.Attacking, Blocking: o.Blocking,
		Blocked: o.Is(state.Blocked), GoadedBy: o.Now.GoadedBy, CannotAttack: o.Now.CannotAttack,
		Defender: o.Defender, Permit: o.Permit.Until, Level: int(o.Level), Shield: s.Shield(ref),
		Types: o.Now.Types, Colors: o.Now.Colors, Token: o.Is(state.Token), FaceDown: o.Is(state.FaceDown),
		Back: def.Second == o.Card, PhasedOut: o.Is(state.PhasedOut),
	}
	if o.Now.Rules != 0 || o.HasAny(rareEvasion|ir.Wither|ir.Infect) {
		out.Traits, out.Toxic = g.traitsOf(o), uint8(min(s.SumImposed(ref, ir.Toxic), math.MaxUint8))
	}
	if len(s.Marks) > 0 {
		out.Counters, out.MinusCounters, out.Loyalty, out.Hone = g.countersOn(ref)
	}
	return out
}

// countersOn counts the kinds of counter that an Object and a Placement have fields for.
func (g *Game) countersOn(ref play.Ref) (plus, minus, loyalty, hone int) {
	var counts [ir.Hone + 1]int
	g.eachKindOn(ref, func(kind ir.Counter, n int) {
		if kind <= ir.Hone {
			counts[kind] = n
		}
	})
	return counts[ir.PlusOne], counts[ir.MinusOne], counts[ir.Loyalty], counts[ir.Hone]
}

// Influences lists what is changing a permanent, oldest first. Counters are not among them.
func (g *Game) Influences(ref play.Ref) []play.Influence { return g.s.Influences(ref) }

// StackSize is how many spells and abilities are on the stack.
func (g *Game) StackSize() int { return len(g.s.Stack) }

// StackItem describes the ith item from the bottom of the stack.
func (g *Game) StackItem(i int) play.StackItem { return g.describeItem(&g.s.Stack[i]) }

func (g *Game) describeItem(item *state.Item) play.StackItem {
	out := play.StackItem{
		Ref: item.Ref, Source: item.Source, Card: g.s.Def(g.s.LastKnown(item.Source)).Def, Controller: item.Controller,
		X: int(item.X), Kicked: g.s.Tallied(item.Ref, state.TagMark, uint16(ir.Kicker)) > 0,
		Copy: !item.Ref.IsAbility() && g.s.At(item.Ref).Is(state.Copy),
	}
	if a := g.s.Ability(item); a != nil {
		out.Ability = a.Tree
	}
	for _, t := range g.s.TargetsOf(item) {
		out.Targets = append(out.Targets, pickOf(&t))
	}
	return out
}

// EachTemporary visits the changes that end with this turn, oldest first, with
// how many times over each one's power and toughness apply.
func (g *Game) EachTemporary(visit func(on play.Ref, change *card.Change, times int)) {
	for i := range g.s.Effects {
		e := &g.s.Effects[i]
		if change := g.s.Catalog.Changes[e.Change]; change != nil && e.Until == ir.EndOfTurn && !e.On.IsPlayer() {
			visit(e.On, change.Tree, state.Times(change, &e.Fixed))
		}
	}
}

// ExtraTurns lists who is owed an extra turn. The last is taken first.
func (g *Game) ExtraTurns() []play.Seat { return g.s.ExtraTurns }

// AbilitiesUsed is how many abilities have been activated or have triggered this turn, mana abilities aside.
func (g *Game) AbilitiesUsed() int { return g.s.AbilitiesUsed }

// StackTop is who controls the top of the stack, which must not be empty, and whether it has targets.
func (g *Game) StackTop() (controller play.Seat, targets bool) {
	top := &g.s.Stack[len(g.s.Stack)-1]
	return top.Controller, len(g.s.TargetsOf(top)) > 0
}

// Defenders holds the players whom, or whose planeswalker, a creature is attacking, and their teammates.
func (g *Game) Defenders() play.Seats { return g.attackedPlayers() }
