package state

import (
	"cmp"
	"math/bits"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Amount works out a number for an effect, which takes a negative one as zero (107.1b).
func (s *State) Amount(from *Item, a ir.Amount) int { return max(s.Signed(from, a), 0) }

// AmountFor is Amount as it applies to one object or player.
func (s *State) AmountFor(from *Item, a ir.Amount, affected play.Ref) int {
	outer := from.Affected
	from.Affected = affected
	n := s.Amount(from, a)
	from.Affected = outer
	return n
}

// Limit is Amount for a least or a most, of which nil is one.
func (s *State) Limit(from *Item, a ir.Amount) int {
	if a == nil {
		return 1
	}
	return s.Amount(from, a)
}

// Signed works out a number. Nil is zero.
func (s *State) Signed(from *Item, a ir.Amount) (n int) {
	switch a := a.(type) {
	case nil:
	case ir.N:
		return int(a)
	case ir.Figure:
		return s.figure(from, a)
	case ir.Count:
		return s.count(from, a.Of)
	case ir.Total:
		s.each(from, a.Of, func(ref play.Ref) { n += s.stat(from, a.Stat, ref) })
	case ir.Extreme:
		return s.extreme(from, a)
	case ir.Counters:
		s.each(from, a.On, func(ref play.Ref) { n += s.Counters(s.markedAs(from, ref), a.Kind) })
	case ir.Tags:
		s.each(from, a.On, func(ref play.Ref) { n += s.tags(from, s.markedAs(from, ref), a.Tag) })
	case ir.Variety:
		return s.variety(from, a)
	case ir.Symbols:
		colors := a.Colors
		if a.Chosen {
			colors |= mana.Colors(s.Chosen(from.Source, ir.AColor))
		}
		s.each(from, a.Among, func(ref play.Ref) {
			if o := s.Read(from, ref); o != nil && o.Now.Status&program.Costless == 0 {
				n += symbolsOf(&s.Def(o).Cost, colors)
			}
		})
	case ir.Spent:
		return s.spent(from, a)
	case ir.Value:
		return s.Value(&from.Scope, ir.Var(a))
	case ir.Happened:
		return s.happened(from, &a)
	case ir.Sum:
		for _, part := range a {
			n += s.Signed(from, part)
		}
	case ir.Product:
		n = 1
		for _, part := range a {
			n = min(max(n*s.Signed(from, part), -maxMark), maxMark)
		}
	case ir.Quotient:
		by := max(a.By, s.Signed(from, a.Among), 1)
		n = s.Amount(from, a.Of)
		if a.Up {
			n += by - 1
		}
		return n / by
	case ir.Either:
		if s.Holds(from, a.If) {
			return s.Signed(from, a.Then)
		}
		return s.Signed(from, a.Else)
	case ir.NonNegative:
		return s.Amount(from, a.Of)
	}
	return n
}

// markedAs is the Ref under which an ability finds an object's marks.
func (s *State) markedAs(from *Item, ref play.Ref) play.Ref {
	if o := s.Read(from, ref); o != nil && o.Zone == card.Battlefield {
		return o.Ref
	}
	return ref
}

func (s *State) count(from *Item, sel ir.Selector) int {
	mark := s.push(from, sel)
	n := len(s.arena) - mark
	s.arena = s.arena[:mark]
	return n
}

func (s *State) figure(from *Item, f ir.Figure) int {
	switch f {
	case ir.X:
		return int(from.X)
	case ir.EventAmount:
		return int(from.Event.Amount)
	case ir.StartingLife:
		return s.StartingLife(cmp.Or(from.Affected.Seat().Ref(), from.Controller.Ref()).Seat())
	case ir.SpellsBefore:
		return int(from.Event.Before)
	case ir.Share:
		for _, t := range s.TargetsOf(from) {
			if t.Ref == from.Affected && t.N > 0 {
				return int(t.N)
			}
		}
	}
	return 0
}

func (s *State) stat(from *Item, stat ir.Stat, ref play.Ref) int {
	if stat == ir.CommanderCasts {
		return s.commanderCasts(ref)
	}
	if ref.IsPlayer() {
		switch player := &s.Players[ref.Seat()]; stat { //nolint:exhaustive // a player has no others
		case ir.Life:
			return player.Life
		case ir.FirstLife:
			return s.StartingLife(ref.Seat())
		case ir.DamageTaken:
			return player.DamageTaken
		case ir.CardsDrawn:
			return int(player.Drawn)
		}
	} else if o := s.Read(from, ref); o != nil {
		switch stat { //nolint:exhaustive // nor has an object
		case ir.Power, ir.Toughness:
			return int(s.Size(o)[stat])
		case ir.ManaValue:
			if o.Ref != ref && o.Zone == card.Battlefield && s.LastKnown(ref).Ref != ref { // the card, not what it entered as
				return int(s.Catalog.Cards[s.Own(o).Whole].Value)
			}
			return s.ManaValue(o)
		case ir.BasePower:
			return s.basePower(o)
		case ir.DamageMarked:
			return int(o.Damage)
		case ir.Level:
			return int(o.Level)
		case ir.TargetCount:
			if item := s.lastStacked(ref); item != nil {
				return len(s.TargetsOf(item))
			}
		}
	}
	return 0
}

// Size is an object's power and toughness. The layers leave cards that are not permanents alone, so an ability that
// defines theirs is worked out here (604.3).
func (s *State) Size(o *Object) [2]int32 {
	if o.Zone == card.Battlefield && !o.IsCreature() { // 208.3
		return [2]int32{}
	}
	size := [2]int32{o.Now.Power, o.Now.Toughness}
	if o.Zone == card.Battlefield || s.Def(o).Defines == nil || s.sizing {
		return size
	}
	if o.Zone == card.Graveyard && s.Find(o.Ref) == nil { // its size was noted as it left (608.2h)
		return size
	}
	s.sizing = true // so that two cards that measure each other come to an end
	from := Item{Scope: Scope{Source: o.Ref, Controller: o.Controller}, Affected: o.Ref}
	for i, n := range s.Def(o).Defines.Change.Base {
		if n != nil {
			size[i] = int32(s.Signed(&from, n))
		}
	}
	s.sizing = false
	return size
}

// ManaValue is an object's mana value, in which X counts only on the stack (202.3e).
func (s *State) ManaValue(o *Object) int {
	def := s.Def(o)
	copiesBack := def.Layout == ir.Transforming && o.Now.Card == def.Second && o.Now.Card != o.Card // 202.3b
	if o.Now.Status&program.Costless != 0 || copiesBack {
		return 0
	}
	if o.Zone == card.Stack && def.Cost.X > 0 {
		return int(def.Value) + int(def.Cost.X)*s.Tallied(o.Ref, XMark, 0)
	}
	return int(def.Value)
}

func (s *State) extreme(from *Item, e ir.Extreme) (best int) {
	outer, first := from.Candidate, true
	s.each(from, e.Of, func(ref play.Ref) {
		from.Candidate = ref
		if n := s.Signed(from, e.Value); first || e.Least && n < best || !e.Least && n > best {
			best, first = n, false
		}
	})
	from.Candidate = outer
	return best
}

func (s *State) variety(from *Item, v ir.Variety) int {
	if v.Trait == ir.PartyRoles {
		return s.partySize(from, v.Among)
	}
	if v.Trait == ir.LargestTribe {
		return s.largestTribe(from, v.Among)
	}
	if v.Trait == ir.Namesakes {
		named := ir.Among{Of: v.Among, Where: ir.Related{How: ir.SharesName, To: ir.Candidate}}
		return s.extreme(from, ir.Extreme{Value: ir.Count{Of: named}, Of: v.Among})
	}
	var set uint
	mark := s.push(from, v.Among)
	s.rewrite(mark, func(ref play.Ref) play.Ref {
		o := s.Read(from, ref)
		if o == nil {
			return 0
		}
		const offset = 1 << 30 // so that no value is taken for no object
		switch v.Trait {
		case ir.CardTypes:
			set |= uint(o.Now.Types)
		case ir.Colors:
			set |= uint(o.Now.Colors)
		case ir.Identities:
			if c := s.Commander(ref); c != nil {
				set |= uint(c.Identity)
			}
		case ir.BasicLandTypes:
			set |= uint(o.Now.Subtypes.Basics)
		case ir.Names:
			return play.Ref(o.Now.Name)
		case ir.Powers:
			return play.Ref(s.Size(o)[0] + offset)
		case ir.ManaValues:
			return play.Ref(s.ManaValue(o) + offset)
		case ir.PartyRoles, ir.LargestTribe, ir.Namesakes:
		}
		return 0
	})
	s.dropRepeats(mark)
	n := len(s.arena) - mark + bits.OnesCount(set)
	s.arena = s.arena[:mark]
	return n
}

func (s *State) largestTribe(from *Item, among ir.Selector) (most int) {
	var changelings int
	s.each(from, among, func(ref play.Ref) {
		o := s.Read(from, ref)
		if o.Now.Status&program.EveryTribe != 0 {
			changelings++
		}
		for tribe := range o.Now.Subtypes.All {
			if tribe.Of()&card.Creatures != 0 {
				most = max(most, s.count(from, ir.Among{Of: among, Where: ir.HasSubtype(tribe)}))
			}
		}
	})
	return max(most, changelings)
}

var partyRoles = [...]ir.Subtype{
	ir.SubtypeNamed("Cleric"), ir.SubtypeNamed("Rogue"), ir.SubtypeNamed("Warrior"), ir.SubtypeNamed("Wizard"),
}

// partySize fills as many roles as it can, each with a creature of its own (700.8b).
func (s *State) partySize(from *Item, creatures ir.Selector) (size int) {
	fillable := uint32(1) // a bit for each set of roles
	s.each(from, creatures, func(ref play.Ref) {
		o, before := s.Read(from, ref), fillable
		for i, role := range partyRoles {
			for filled := range 1 << len(partyRoles) {
				if before&(1<<filled) != 0 && o != nil && o.Now.HasSubtype(role) {
					fillable |= 1 << (filled | 1<<i)
					size = max(size, bits.OnesCount(uint(filled|1<<i)))
				}
			}
		}
	})
	return size
}

func symbolsOf(cost *mana.Cost, colors mana.Colors) (n int) {
	for color := range (colors & mana.AnyColor).All {
		n += int(cost.Pips[color]) + int(cost.Phyrexian[color])
	}
	for either := range cost.Hybrid.All {
		if either&colors != 0 {
			n++
		}
	}
	return n
}

func (s *State) spent(from *Item, a ir.Spent) (n int) {
	on := s.markedAs(from, s.One(from, a.On))
	if a.From != 0 || a.Snow {
		return s.Tallied(on, OriginMark, uint16(a.From))
	}
	for color := range a.Colors.All {
		amount := s.Tallied(on, SpentMark, uint16(color))
		if a.Distinct {
			amount = min(amount, 1)
		}
		n += amount
	}
	return n
}
