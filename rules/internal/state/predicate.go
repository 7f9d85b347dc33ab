package state

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Admits reports whether a predicate admits an object or a player.
func (s *State) Admits(from *Item, p ir.Predicate, ref play.Ref) bool {
	return p == nil || s.Test(from, p, ref, s.Read(from, ref))
}

// Test is Admits for an object that is at hand, which need not be as the game now has it. A player's is nil.
func (s *State) Test(from *Item, p ir.Predicate, ref play.Ref, o *Object) bool {
	switch p := p.(type) {
	case nil:
		return true
	case ir.And:
		for _, part := range p {
			if !s.Test(from, part, ref, o) {
				return false
			}
		}
		return true
	case ir.Or:
		for _, part := range p {
			if s.Test(from, part, ref, o) {
				return true
			}
		}
		return false
	case ir.Not:
		return !s.Test(from, p.P, ref, o)
	case ir.Related:
		return s.isRelated(from, p, ref, o)
	case ir.HasType:
		return o != nil && o.Now.Types&card.Types(p) != 0 && !o.isBlank()
	case ir.HasSubtype:
		return o != nil && o.Now.HasSubtype(ir.Subtype(p)) && !o.isBlank()
	case ir.HasSupertype:
		return o != nil && o.Now.Supertypes&card.Supertypes(p) != 0 && !o.isBlank()
	case ir.HasColor:
		return o != nil && o.Now.Colors&mana.Colors(p) != 0 && !o.isBlank()
	case ir.HasKeyword:
		return o != nil && o.HasAny(ir.Keywords(p)) && !o.isBlank()
	case ir.HasAbility:
		return o != nil && !o.isBlank() && s.hasAbility(o, ir.Tag(p))
	case ir.HasChosen:
		return o != nil && s.hasChosen(from.Source, ir.Choice(p), o)
	case ir.Named:
		return o != nil && !o.isBlank() &&
			(s.Catalog.Names[o.Now.Name] == play.Word(p) || s.Catalog.Names[s.Def(o).OtherName] == play.Word(p))
	case ir.HasCost:
		return o != nil && s.Def(o).Cost == mana.Cost(p) && !s.Def(o).Form.NoCost && o.Now.Status&program.Costless == 0
	case ir.Tagged:
		return s.tags(from, ref, ir.Tag(p)) > 0
	case ir.InZone:
		return o != nil && !ref.IsAbility() && ir.Zones(p).Has(s.zoneFor(from, ref, o))
	case ir.Quality:
		return p == ir.Anything || p == ir.IsPlayer && ref.IsPlayer() || o != nil && s.hasQuality(o, p)
	case ir.Such:
		candidate, lens := from.Candidate, s.lens
		from.Candidate = ref
		if o != nil && o.Ref == ref {
			s.lens = o
		}
		holds := s.Holds(from, p.That)
		from.Candidate, s.lens = candidate, lens
		return holds
	}
	return false
}

func (s *State) zoneFor(from *Item, ref play.Ref, o *Object) card.Zone {
	if now := s.Follow(from, ref); now != ref {
		return s.zoneReached(from, now)
	}
	if s.present && o != s.lens && (s.At(ref).Ref != ref || s.At(ref).Zone == card.Gone) {
		return card.Gone
	}
	return o.Zone
}

// zoneReached is where an object that has moved now is. A token is gone at once, but to the ability that moved it,
// it is where it went (111.7).
func (s *State) zoneReached(from *Item, ref play.Ref) card.Zone {
	zone := s.At(ref).Zone
	for _, b := range s.Bound(&from.Scope) {
		if zone == card.Gone && b.Name == program.Followed && b.Ref == ref {
			return card.Zone(b.N)
		}
	}
	return zone
}

func (s *State) hasAbility(o *Object, keyword ir.Tag) bool {
	if o.HasText() && slices.ContainsFunc(s.Def(o).Form.Abilities, func(a ir.Ability) bool { return a.Keyword == keyword }) {
		return true
	}
	return s.isLentKeyword(o, keyword) || slices.ContainsFunc(s.Grants, func(g Grant) bool {
		return g.On == o.Ref && s.Catalog.Abilities[g.Ability].Keyword == keyword
	})
}

func (s *State) hasChosen(chooser play.Ref, choice ir.Choice, o *Object) bool {
	chosen := s.Chosen(chooser, choice)
	switch ChoiceKey(choice) { //nolint:exhaustive // these are all the keys
	case ir.AColor:
		return o.Now.Colors&mana.Colors(chosen) != 0
	case ir.ACreatureType:
		return chosen != 0 && o.Now.HasSubtype(ir.Subtype(chosen))
	case ir.ACardType:
		return o.Now.Types&card.Types(chosen) != 0
	case ir.ACardName:
		return s.hasName(o, program.NameID(chosen))
	default:
		return o.Controller.Ref() == play.Ref(chosen)
	}
}

func (s *State) hasQuality(o *Object, q ir.Quality) bool {
	switch q {
	case ir.Anything:
		return true
	case ir.IsPlayer:
	case ir.IsCommander:
		return s.Commander(o.Ref) != nil
	case ir.IsExpendable:
		return !o.Obeys(ir.CannotBeSacrificed)
	case ir.IsToken:
		return o.Is(Token)
	case ir.IsCopy:
		return o.Is(Copy)
	case ir.IsTapped:
		return o.Is(Tapped)
	case ir.IsAttacking:
		return o.Attacking != 0
	case ir.IsBlocking:
		return o.Blocking != 0
	case ir.IsBlocked:
		return o.Attacking != 0 && o.Is(Blocked)
	case ir.IsUnblocked:
		return o.Attacking != 0 && !o.Is(Blocked) && s.Step >= play.DeclareBlockers && s.Task != DeclareBlockers
	case ir.IsEquipped:
		return o.Now.Status&program.Equipped != 0
	case ir.IsEnchanted:
		return o.Now.Status&program.Enchanted != 0
	case ir.IsModified:
		return s.isModified(o)
	case ir.IsGoaded:
		return o.Now.GoadedBy != 0
	case ir.IsFaceDown:
		return o.Is(FaceDown)
	case ir.IsTransformed:
		return s.ShowsSecond(o) && s.Own(o).Layout == ir.Transforming
	case ir.IsMulticolored:
		return o.Now.Colors.Len() > 1
	case ir.IsMonocolored:
		return o.Now.Colors.Len() == 1
	case ir.IsColorless:
		return o.Now.Colors == 0
	case ir.IsNew:
		return o.Is(NewlyArrived)
	case ir.IsRecent:
		return o.Is(Recent | NewlyArrived)
	case ir.IsPaired:
		return s.PairedWith(o.Ref) != 0
	case ir.HasXInCost:
		return s.Def(o).Cost.X > 0 && o.Now.Status&program.Costless == 0
	case ir.MakesMana:
		makes := false
		s.EachActivated(o, func(a *program.Ability, _ play.Ref) { makes = makes || a.Mana != nil })
		def := s.Def(o)
		return makes || o.HasText() && (slices.ContainsFunc(def.Triggers, addsMana) || slices.ContainsFunc(def.Statics, addsMana))
	case ir.HasAdventure:
		def := s.Def(o)
		return def.Layout == ir.Adventure && o.Now.Card != def.Second && !o.isBlank() &&
			!s.Catalog.Cards[def.Second].Printed.Subtypes.Has(ir.Omen)
	case ir.HasNoText:
		intrinsic := o.Now.Subtypes.Basics != 0 && o.Now.Status&program.Muted == 0 // 305.6
		return o.Now.Keywords == 0 && o.Now.Status&program.Granted == 0 && !intrinsic &&
			(!o.HasText() || len(s.Def(o).Form.Abilities) == 0)
	}
	return false
}

func (s *State) isModified(o *Object) bool {
	return o.Now.Status&program.Equipped != 0 || s.Counters(o.Ref, ir.AnyCounter) > 0 ||
		slices.ContainsFunc(s.Battlefield, func(ref play.Ref) bool {
			aura := s.At(ref)
			return aura.AttachedTo == o.Ref && aura.IsAura() && aura.Controller == o.Controller
		})
}

func (s *State) isRelated(from *Item, r ir.Related, ref play.Ref, o *Object) bool {
	switch {
	case r.How == ir.Is:
		return s.Names(from, r.To, ref)
	case r.How == ir.OpponentOf:
		return ref.IsPlayer() && s.PlayersOf(from, r.To)&^s.Side(ref.Seat()) != 0
	case r.How == ir.HostOf:
		return s.some(from, r.To, func(other play.Ref) bool {
			attached := s.Read(from, other)
			return attached != nil && attached.AttachedTo == ref
		})
	case o == nil:
		return false
	case r.How == ir.ControlledBy && ref.IsAbility():
		return s.Names(from, r.To, s.ControllerOf(ref).Ref())
	case r.How == ir.ControlledBy:
		return s.Names(from, r.To, o.Controller.Ref())
	case r.How == ir.OwnedBy:
		return s.Names(from, r.To, o.Owner.Ref())
	}
	return s.some(from, r.To, func(to play.Ref) bool { return s.standsTo(r.How, ref, o, to, s.Read(from, to)) })
}

// Stands reports whether one object stands in a relation to another.
func (s *State) Stands(how ir.Relation, ref, to play.Ref) bool {
	return s.standsTo(how, ref, s.LastKnown(ref), to, s.LastKnown(to))
}

func (s *State) isBlocking(o *Object, attacker play.Ref) bool {
	return o.Blocking == attacker || o.Blocking != 0 && slices.Contains(s.Blocks, Block{Attacker: attacker, Blocker: o.Ref})
}

func (s *State) isSource(ref play.Ref, o *Object, chosen play.Ref) bool {
	if chosen.IsAbility() {
		item := s.Stacked(chosen)
		return item != nil && (item.Source == ref || item.Event.Object == ref && item.Event.Left)
	}
	return ref == chosen || ref == chosen.Successor() && o.Zone == card.Battlefield // only a spell gets there in one move
}

func (s *State) standsTo(how ir.Relation, ref play.Ref, o *Object, to play.Ref, other *Object) bool {
	switch how {
	case ir.AttachedTo:
		return o.AttachedTo == to || other != nil && o.AttachedTo == other.Ref ||
			len(s.Marks) > 0 && slices.Contains(s.Marks, Mark{On: to, Kind: WoreMark, A: int32(ref)})
	case ir.Attacking:
		return o.Attacking == to
	case ir.Blocking:
		return s.isBlocking(o, to)
	case ir.Became:
		return ref.Successor() == to
	case ir.IsSource:
		return s.isSource(ref, o, to)
	case ir.OfTribeChosenFor:
		return s.hasChosen(to, ir.ACreatureType, o)
	case ir.OfTypeChosenFor:
		return s.hasChosen(to, ir.ACardType, o)
	case ir.OffColorFor:
		return s.isOffColor(o, to.Seat())
	case ir.SharesLandType:
		return other != nil && sharesLandType(&o.Now, &other.Now)
	case ir.Targeting:
		item := s.lastStacked(ref)
		return item != nil && slices.ContainsFunc(s.TargetsOf(item), func(t Binding) bool { return t.Ref == to }) ||
			item == nil && s.aims != nil && s.aims.Source == ref && s.IsBound(s.aims, program.FirstTarget, to)
	case ir.BlockedBy:
		return other != nil && s.isBlocking(other, ref)
	case ir.SharesName:
		return other != nil && (s.hasName(o, other.Now.Name) || s.hasName(o, s.Def(other).OtherName))
	case ir.SharesManaValue:
		return other != nil && s.ManaValue(o) == s.ManaValue(other)
	case ir.CreatedBy:
		return s.Tallied(ref, CreatorMark, 0) == int(to)
	case ir.SharesColor:
		return other != nil && o.Now.Colors&other.Now.Colors != 0
	case ir.SharesCardType:
		return other != nil && o.Now.Types&other.Now.Types != 0
	case ir.SharesCreatureType:
		return other != nil && (hasTribeOf(&o.Now, &other.Now) || hasTribeOf(&other.Now, &o.Now))
	case ir.Is, ir.ControlledBy, ir.OwnedBy, ir.HostOf, ir.OpponentOf:
	}
	return false
}

func (s *State) isOffColor(o *Object, seat play.Seat) bool {
	colors, commanded := o.Now.Colors, false
	for i := range s.Commanders {
		if c := &s.Commanders[i]; c.Owner == seat {
			colors, commanded = colors&^c.Identity, true
		}
	}
	return commanded && colors != 0
}

func sharesLandType(t, other *program.Traits) bool {
	for subtype := range other.Subtypes.All {
		if subtype.Of()&card.Lands != 0 && t.Subtypes.Has(subtype) {
			return true
		}
	}
	return false
}

func hasTribeOf(t, other *program.Traits) bool {
	for subtype := range other.Subtypes.All {
		if subtype.Of()&card.Creatures != 0 && t.HasSubtype(subtype) {
			return true
		}
	}
	return t.Status&other.Status&program.EveryTribe != 0
}

// addsMana reports whether an ability is a triggered mana ability, or a rule that stands for one (605.1b).
func addsMana(a *program.Ability) bool {
	addsMore := func(rule ir.Impose) bool { return rule.Rule == ir.MoreWhenTapped || rule.Rule == ir.MoreOfChosen }
	return a.Mana != nil || a.Change != nil && slices.ContainsFunc(a.Change.Imposes, addsMore)
}
