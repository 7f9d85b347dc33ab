package brink

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file guesses generously at the damage that a seat could yet deal this turn. It only says where a search is
// not worth its time: the engine says what wins.

// outlook is what stands between the seat and a win this turn.
type outlook struct {
	life    int  // of all opponents, or what their poison leaves if that is less
	ready   int  // the damage of the creatures that are attacking, or yet could
	through int  // about the part of it that would not be blocked
	biggest int  // of those creatures
	waiting int  // the biggest that could attack if it had haste
	fights  bool // the seat has a combat to come
}

// outlook reads the board, which must be of the game.
func (l *Lookout) outlook(g *rules.Game) (o outlook) {
	b, mine := &l.board, l.board.Mine()
	turn, poisons := b.Turn, false
	var gored [play.MaxSeats]int // by the commanders that fight
	o.fights = b.MyTurn() && turn.Step < play.CombatDamage
	for i := range mine.Units {
		u := &mine.Units[i]
		toCome := turn.Step < play.DeclareAttackers || g.Decision().Question == play.Attackers
		if b.MyTurn() && toCome && u.Sick {
			o.waiting = max(o.waiting, u.Now.Damage())
		}
		if b.MyTurn() && (toCome && u.CanAttack() || u.Attacking != 0 && turn.Step < play.CombatDamage) {
			o.ready += u.Now.Damage() + u.Surge + u.Drain + u.Volley(mine.Open) + int(u.OnAttack)
			o.biggest = max(o.biggest, u.Now.Damage())
			poisons = poisons || u.Now.Is(play.Infects) || u.Now.Toxic > 0
			for seat := range b.Opponents().All {
				gored[seat] = max(gored[seat], u.Gores(seat, 1))
			}
		}
	}
	for seat := range b.Opponents().All {
		left := b.Sides[seat].Life
		if poisons {
			left = min(left, worth.LethalPoison-b.Sides[seat].Poison)
		}
		if gored[seat] > 0 {
			left = min(left, play.LethalCommanderDamage+1-gored[seat])
		}
		o.life, o.through = o.life+left, max(o.through, b.Through(l.me, seat, true))
	}
	if o.fights {
		help := l.help()
		o.ready, o.through = o.ready+help, o.through+help
	}
	o.through = min(o.through, o.ready)
	return o
}

// help is the damage of the teammates' creatures that are attacking, or might.
func (l *Lookout) help() (damage int) {
	for mate := range (l.team & l.board.Alive &^ l.me.Set()).All {
		for i := range l.board.Sides[mate].Units {
			if u := &l.board.Sides[mate].Units[i]; u.Attacking != 0 || u.CanAttack() {
				damage += u.Now.Damage()
			}
		}
	}
	return damage
}

// onLaterTurns are the events that do not come to a permanent on the turn that it arrives.
const onLaterTurns = card.Attacks | card.Blocks | card.HitsAPlayer | card.BeginUpkeep

// wildcard is the reach of an effect that could lead to anything, such as a tutor's.
const wildcard = 4

// threat is what a card or an ability could add to the turn's damage, and the mana that it takes.
type threat struct{ reach, mana int }

// prospect is about how much life the opponents would keep this turn, and whether the seat's plays might take that too.
func (l *Lookout) prospect(g *rules.Game) (left int, hopeful bool) {
	o, q := l.outlook(g), g.Decision().Question
	left = o.life - o.through
	if q == play.Attackers {
		return left, o.ready >= o.life
	}
	reach, mana := 0, l.board.Mine().Open
	if l.plays = g.Plays(l.plays[:0]); q != play.Priority {
		reach, mana = wildcard, mana+1
	} else if len(l.plays) == 0 {
		return left, false
	}
	if slices.ContainsFunc(l.plays, func(way play.Play) bool { return way.Action == play.PlayLand || l.profileOf(g, way.Object).Fetches }) {
		mana++
	}
	l.listThreats(g, mana, &o)
	slices.SortFunc(l.threats, func(a, b threat) int { return b.reach*a.mana - a.reach*b.mana })
	for _, t := range l.threats { // the best value first, and a share of the last
		if t.mana > mana {
			reach += t.reach * mana / t.mana
			break
		}
		reach, mana = reach+t.reach, mana-t.mana
	}
	return left, reach >= left
}

func (l *Lookout) profileOf(g *rules.Game, ref play.Ref) *worth.Profile {
	return l.board.Profile(g.Object(ref).Card)
}

func (l *Lookout) listThreats(g *rules.Game, mana int, o *outlook) {
	l.threats = l.threats[:0]
	add := func(reach, mana int) {
		if reach > 0 {
			l.threats = append(l.threats, threat{reach, mana})
		}
	}
	hand := g.Cards(l.me, card.Hand)
	for _, ref := range hand {
		if p := l.profileOf(g, ref); p.Cost <= mana && o.fights {
			o.waiting = max(o.waiting, p.Card.Power)
		}
	}
	for _, ref := range hand {
		if p := l.profileOf(g, ref); p.Cost <= mana {
			add(l.reachOfCard(p.Card, o), p.Cost)
		} else if slices.ContainsFunc(l.plays, func(way play.Play) bool { return way.Object == ref }) {
			add(l.reachOfCard(p.Card, o), 0) // by some other way, whose cost is not known
		}
	}
	for _, way := range l.plays {
		switch c, a := g.Object(way.Object).Card, g.Ability(way); {
		case slices.Contains(hand, way.Object) || way.Object == g.PlanarDie():
		case a != nil:
			add(l.reachOfAbility(c, a, o), a.Cost.Mana.Value()*l.usesOf(a))
		case way.Action == play.Cast:
			add(l.reachOfCard(c, o), c.Cost.Value())
		}
	}
}

// usesOf is how often the seat could pay for an ability this turn, if only mana limits it.
func (l *Lookout) usesOf(a *card.Ability) int {
	if cost := a.Cost.Mana.Value(); cost > 0 && !a.SorcerySpeed && !a.Cost.Tap && !a.Cost.SacrificesThis {
		return max(l.board.Mine().Open/cost, 1)
	}
	return 1
}

func (l *Lookout) reachOfCard(c *card.Card, o *outlook) (reach int) {
	if c == nil {
		return 0
	}
	if c.Keywords.Has(card.Haste) && o.fights {
		reach = c.Power
	}
	best := 0 // of its modes
	for i := range c.Abilities {
		switch a := &c.Abilities[i]; {
		case a.IsMana():
		case a.Kind == card.ActivatedAbility && a.Zone == card.Battlefield && c.Is(card.Creatures) && !c.Keywords.Has(card.Haste) &&
			(a.Cost.Tap || a.Effects[0].Object.Kind == card.Source): // it would be summoning sick
		case a.Kind == card.TriggeredAbility && a.Trigger.On&onLaterTurns != 0 &&
			a.Trigger.Subject.Kind != card.Matching && !c.Keywords.Has(card.Haste):
		case a.Kind == card.SpellAbility:
			best = max(best, l.reachOfAbility(c, a, o))
		default:
			reach += l.reachOfAbility(c, a, o)
		}
	}
	return max(reach+best, l.reachOfCard(c.Adventure, o), l.reachOfCard(c.Back, o))
}

func (l *Lookout) reachOfAbility(c *card.Card, a *card.Ability, o *outlook) int {
	mine := l.board.Mine()
	if a.Kind == card.StaticAbility {
		return l.reachOfChange(&a.Change, &a.Affects, o)
	}
	reach := l.reachOfEffects(c, a.Effects, o)
	if a.Kind != card.ActivatedAbility || a.Cost.Tap {
		return reach
	}
	if a.Cost.Sacrifices != nil { // which may set off something else
		return (reach + 1) * len(mine.Units)
	}
	return reach * l.usesOf(a)
}

func (l *Lookout) reachOfEffects(c *card.Card, effects []card.Effect, o *outlook) (reach int) {
	for i := range effects {
		e := &effects[i]
		reach += l.reachOfEffect(c, e, o) + max(l.reachOfEffects(c, e.Then, o), l.reachOfEffects(c, e.Else, o))
	}
	return reach
}

func (l *Lookout) reachOfEffect(c *card.Card, e *card.Effect, o *outlook) int {
	mine, n := l.board.Mine(), e.Amount.N
	if e.Amount.Kind != card.Fixed {
		n = max(mine.Open, len(mine.Units), o.biggest, wildcard)
	}
	blocked := o.ready - o.through
	if e.Object.Kind != card.Matching && e.Object.Max <= 1 {
		blocked = min(blocked, o.biggest)
	}
	switch e.Verb {
	case card.DealsDamage:
		if e.Object.Admits == card.Objects && e.Object.Filter.Types != 0 {
			return blocked
		}
		return max(n, blocked)
	case card.LosesLife:
		return n
	case card.PutsCounters:
		return min(n, o.ready*n)
	case card.Moves:
		if e.Object.Filter.Zone != card.Battlefield {
			return wildcard
		}
		return blocked
	case card.Destroys, card.ExilesUntilThisLeaves, card.Goads, card.Sacrifices:
		return blocked
	case card.Changes:
		if e.Object.Kind == card.Source && !c.Is(card.Creatures) && o.fights {
			return max(c.Power, e.Change.BasePower)
		}
		return l.reachOfChange(&e.Change, &e.Object, o)
	case card.Attaches:
		return l.reachOfStatics(c, o)
	case card.Searches, card.AddsMana, card.Untaps, card.CastsFree, card.CopiesSpell, card.CreatesCopies:
		return wildcard
	case card.Chooses: // which also stands for what an outline has no word for
		if c.Form != nil {
			return 2 * wildcard
		}
	}
	return 0
}

func (l *Lookout) reachOfStatics(c *card.Card, o *outlook) (reach int) {
	for i := range c.Abilities {
		if a := &c.Abilities[i]; a.Kind == card.StaticAbility {
			reach += l.reachOfChange(&a.Change, &a.Affects, o)
		}
	}
	return reach
}

func (l *Lookout) reachOfChange(c *card.Change, of *card.Selector, o *outlook) (reach int) {
	const evasion = card.Flying | card.Trample | card.Menace | card.Protections
	if !o.fights {
		return 0
	}
	if c.Gains.Has(card.Haste) || c.Rules&card.ControlledByYou != 0 {
		reach = max(o.waiting, wildcard)
	}
	if o.ready+reach == 0 {
		return 0
	}
	boost, each, blocked := max(c.Power, c.BasePower, 0), o.biggest, min(o.ready-o.through, o.biggest)
	if c.Per.Kind != card.Fixed {
		boost *= wildcard
	}
	if of.Kind == card.Matching {
		boost, each, blocked = boost*len(l.board.Mine().Units), o.ready, o.ready-o.through
	}
	if c.Gains.Has(card.DoubleStrike) {
		reach += each
	}
	if c.Gains.Has(evasion) || c.Rules != 0 || c.Toughness < 0 {
		reach += blocked
	}
	return reach + boost
}
