package state

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/program"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// application is a continuous effect in force: a static ability, or the effect of something that resolved.
type application struct {
	Scope
	change    *program.Change
	static    *program.Ability // or nil
	effect    *Effect          // or nil
	keywords  ir.Keywords      // of a counter, which has no change
	on        play.Ref         // unless it is static
	timestamp int32
	layers    program.Layers
	printed   bool // it is in its source's text, and so can be lost

	// Once a static ability has begun to apply it goes on applying to the same objects (613.6).
	begun    bool
	from, to int32 // among affected
	done     program.Layers
}

// Settle brings every permanent's traits, and the lists of abilities at work, up to date.
func (s *State) Settle() {
	if s.Dirty {
		s.applyLayers()
	}
}

// applyLayers works out all that is derived (613).
func (s *State) applyLayers() {
	if s.Elsewhere {
		s.reprintElsewhere()
	}
	s.Dirty, s.Summary = false, Summary{}
	s.Grants, s.Imposed, s.affected = s.Grants[:0], s.Imposed[:0], s.affected[:0]
	s.reprintPermanents()
	inUse := s.gatherApplications()
	s.applyEach(inUse & (program.TypeLayer | program.ColorLayer | program.AbilityLayer))
	if len(s.Grants) > 0 {
		inUse |= s.gatherGranted()
	}
	s.applyEach(inUse & program.BaseLayer)
	if s.Catalog.BasePowers {
		s.noteBases()
	}
	s.applyEach(inUse & program.BoostLayer)
	s.applyCounters()
	s.applyEach(inUse & (program.SwitchLayer | program.RuleLayer))
	s.Switches = inUse&program.SwitchLayer != 0
	s.survey()
}

func (s *State) reprintElsewhere() {
	for i := range s.Objects {
		if o := &s.Objects[i]; o.Zone != card.Gone && o.Zone != card.Battlefield {
			s.Reprint(o)
		}
	}
}

// reprintPermanents gives each permanent its copiable values (613.2), and lists the objects that are at work.
func (s *State) reprintPermanents() {
	atWork, cards, altered := s.atWork[:0], s.Catalog.Cards, false
	objects := s.Objects
	for _, ref := range s.Battlefield {
		o := &objects[ref.ID()]
		if o.Now.Status&program.Revisit == 0 {
			continue
		}
		def := cards[o.Card]
		o.Now = def.Printed
		if o.GoadedUntil != 0 {
			o.Now.GoadedBy, o.Now.Status = o.GoadedUntil, o.Now.Status|program.Revisit
		}
		if def.AtWork {
			atWork = append(atWork, ref)
		}
		altered = altered || o.CopyOf != 0 || o.Is(FaceDown|Bestowed)
	}
	s.atWork = atWork
	if s.applyCopies(altered) {
		s.Unusual, s.atWork = true, append(s.atWork[:0], s.Battlefield...)
	}
	for _, ref := range s.atWork {
		if o := s.At(ref); o.AttachedTo != 0 {
			s.noteAttachment(o)
		}
	}
	s.atWork = append(s.atWork, s.Command...)
	if s.Catalog.OtherZones != 0 {
		s.findWorkElsewhere()
	}
}

func (s *State) noteAttachment(o *Object) {
	switch host := s.Permanent(o.AttachedTo); {
	case host == nil:
	case o.IsEquipment():
		host.Now.Status |= program.Equipped | program.Revisit
	default:
		host.Now.Status |= program.Enchanted | program.Revisit
	}
}

func (s *State) findWorkElsewhere() {
	note := func(ref play.Ref) {
		if o := s.At(ref); s.Def(o).WorksIn.Has(o.Zone) && !o.Is(FaceDown) {
			s.atWork = append(s.atWork, ref)
		}
	}
	for seat := range s.Alive.All {
		for _, ref := range s.Zones[seat].Graveyard {
			note(ref)
		}
		for _, ref := range s.Zones[seat].Exile {
			note(ref)
		}
	}
	for i := range s.Stack {
		if ref := s.Stack[i].Ref; !ref.IsAbility() {
			note(ref)
		}
	}
}

// applyCopies does the first layer, and reports whether any permanent is then other than as printed.
func (s *State) applyCopies(altered bool) bool {
	if altered {
		for _, ref := range s.Battlefield {
			s.Reprint(s.At(ref))
		}
	}
	for i := range s.Marks {
		if m := &s.Marks[i]; m.Kind == ExceptionMark {
			if o := s.Permanent(m.On); o != nil && !o.Is(FaceDown) {
				s.except(o, program.ChangeID(m.Key), [2]int32{m.A, m.B})
				altered = true
			}
		}
	}
	for i := range s.Effects {
		if e := &s.Effects[i]; e.Fixed.CopyOf != 0 {
			if o := s.Permanent(s.copier(e)); o != nil && !o.Is(FaceDown) {
				s.revokeGrants(o)
				o.Now, o.Now.GoadedBy = s.Catalog.Cards[e.Fixed.CopyOf].Printed, o.GoadedUntil
				o.Alter()
				s.except(o, e.Fixed.Except, e.Fixed.ExceptSize)
				s.except(o, e.Fixed.Amend, e.Fixed.AmendSize)
				altered = true
			}
		}
	}
	return altered
}

// except makes a copy's exceptions part of what an object is (707.9).
func (s *State) except(o *Object, id program.ChangeID, size [2]int32) {
	if id == 0 {
		return
	}
	change := s.Catalog.Changes[id]
	a := application{Scope: Scope{Source: o.Ref, Controller: o.Controller}, change: change, timestamp: o.Timestamp}
	fixed := Fixed{Base: size}
	o.Now.Name = cmp.Or(change.Name, o.Now.Name)
	if change.Costless {
		o.Now.Status |= program.Costless
	}
	for layer := program.TypeLayer; layer <= program.RuleLayer; layer <<= 1 {
		if change.Layers&layer != 0 {
			s.modify(&a, o, layer, &fixed)
		}
	}
}

// gatherApplications lists the continuous effects in timestamp order (613.7), and returns the layers that they use.
func (s *State) gatherApplications() (inUse program.Layers) {
	s.applications = s.applications[:0]
	for _, ref := range s.atWork {
		o := s.At(ref)
		for _, a := range s.Def(o).Statics {
			if a.Zones.Has(o.Zone) || a.Defining && o.Zone == card.Battlefield {
				if a == s.Def(o).Defines && s.isCopiedWithSize(ref) {
					continue
				}
				s.addStatic(a, Scope{Source: ref, Controller: o.Controller}, o.Timestamp).printed = true
			}
		}
	}
	for i := range s.Effects {
		e := &s.Effects[i]
		if e.Dormant {
			continue
		}
		if change := s.Catalog.Changes[e.Change]; change != nil {
			s.applications = append(s.applications, application{
				Scope: e.Scope, change: change, effect: e, on: e.On, timestamp: e.Timestamp, layers: change.Layers,
			})
			s.Elsewhere = s.Elsewhere || !e.On.IsPlayer() && s.At(e.On).Zone != card.Battlefield && s.Find(e.On) != nil
		} else if a := s.Catalog.Abilities[e.Ability]; a.Change != nil {
			s.addStatic(a, e.Scope, e.Timestamp).effect = e
		}
	}
	for _, m := range s.Marks {
		if m.Kind == CounterMark && m.B != 0 {
			_, _, keywords := ir.Counter(m.Key).Gives()
			s.applications = append(s.applications, application{
				keywords: keywords, on: m.On, timestamp: m.B, layers: program.AbilityLayer,
			})
		}
	}
	for i := range s.applications {
		a := &s.applications[i]
		inUse, s.Strips = inUse|a.layers, s.Strips || a.change != nil && a.change.Strips
		s.Bars = s.Bars || a.change != nil && a.change.Bars != 0
	}
	s.sortApplications()
	return inUse
}

// isCopiedWithSize reports whether a copy was given a size, and so lacks any ability that defines one (707.9d).
func (s *State) isCopiedWithSize(ref play.Ref) bool {
	if latest := s.LatestCopyEffect(ref); latest != nil {
		sizes := func(id program.ChangeID) bool { return id != 0 && s.Catalog.Changes[id].Layers&program.BaseLayer != 0 }
		return sizes(latest.Fixed.Except) || sizes(latest.Fixed.Amend)
	}
	return slices.ContainsFunc(s.Marks, func(m Mark) bool {
		return m.On == ref && m.Kind == ExceptionMark && s.Catalog.Changes[m.Key].Layers&program.BaseLayer != 0
	})
}

func (s *State) addStatic(a *program.Ability, scope Scope, timestamp int32) *application {
	if a.Defining {
		timestamp = -1 // 613.3
	}
	change := a.Change
	s.Senses, s.Noticed, s.Elsewhere = s.Senses|change.Senses, s.Noticed|change.Notices, s.Elsewhere || change.Elsewhere
	if change.Layers&program.TypeLayer != 0 || change.Greets {
		s.noteReshaping(change)
	}
	s.applications = append(s.applications, application{})
	added := &s.applications[len(s.applications)-1]
	added.Scope, added.change, added.static, added.timestamp, added.layers = scope, change, a, timestamp, change.Layers
	return added
}

func (s *State) noteReshaping(change *program.Change) {
	s.Reshapes = true
	if change.Greets {
		s.Replaced |= 1 << ir.Moves
	}
}

// sortApplications is an insertion sort, since there are few and they come nearly in order.
func (s *State) sortApplications() {
	all := s.applications
	for i := 1; i < len(all); i++ {
		for j := i; j > 0 && all[j].timestamp < all[j-1].timestamp; j-- {
			all[j], all[j-1] = all[j-1], all[j]
		}
	}
}

// gatherGranted adds the static abilities that objects have been granted, and applies those that grant in turn.
func (s *State) gatherGranted() (inUse program.Layers) {
	for i := range len(s.Grants) {
		grant := s.Grants[i]
		if a := s.Catalog.Abilities[grant.Ability]; a.Change != nil {
			o := s.At(grant.On)
			scope := Scope{Source: grant.On, Granter: grant.By, Controller: o.Controller}
			added := s.addStatic(a, scope, max(grant.Timestamp, o.Timestamp))
			inUse |= added.layers
			s.Bars = s.Bars || a.Change.Bars != 0
			if added.layers&program.AbilityLayer != 0 {
				s.apply(added, program.AbilityLayer)
			}
		}
	}
	s.sortApplications()
	return inUse
}

// applyEach applies some layers, lowest first.
func (s *State) applyEach(layers program.Layers) {
	for ; layers != 0; layers &= layers - 1 {
		s.applyLayer(layers & -layers)
	}
}

func (s *State) applyLayer(layer program.Layers) {
	if layer <= program.AbilityLayer && s.mayDepend(layer) {
		for a := s.nextIndependent(layer); a != nil; a = s.nextIndependent(layer) {
			s.apply(a, layer)
			a.done |= layer
		}
		return
	}
	for i := range s.applications {
		if a := &s.applications[i]; a.layers&layer != 0 {
			s.apply(a, layer)
		}
	}
}

func (s *State) apply(a *application, layer program.Layers) {
	if a.static == nil {
		switch o := s.Find(a.on); {
		case a.change == nil && o != nil:
			o.Now.Keywords |= a.keywords &^ s.barred(o.Ref)
			o.Alter()
		case o != nil:
			s.modify(a, o, layer, &a.effect.Fixed)
		case a.on.IsPlayer() && a.change != nil && layer == program.RuleLayer:
			s.impose(a, a.on, nil)
		}
		return
	}
	s.begin(a)
	var fixed Fixed
	for i, ref := range s.affected[a.from:a.to] {
		if ref.IsPlayer() {
			if layer == program.RuleLayer {
				s.impose(a, ref, nil)
			}
			continue
		}
		if i == 0 || a.change.Individual {
			from := Item{Scope: a.Scope, Affected: ref}
			fixed = s.Fix(&from, a.change, layer)
		}
		s.modify(a, s.At(ref), layer, &fixed)
	}
}

// begin settles what a static ability applies to, unless that has been done.
func (s *State) begin(a *application) {
	if !a.begun {
		a.begun, a.from = true, int32(len(s.affected))
		s.findAffected(a)
		a.to = int32(len(s.affected))
	}
}

// findAffected adds to affected what a static ability applies to, as things stand.
func (s *State) findAffected(a *application) {
	static, source := a.static, s.At(a.Source)
	if a.printed && !source.HasText() {
		return
	}
	if role, isRole := static.Affects.(ir.Role); isRole && role <= ir.Host && static.If == nil && a.printed {
		if on := [...]play.Ref{ir.This: a.Source, ir.You: a.Controller.Ref(), ir.Host: source.AttachedTo}[role]; on.IsPlayer() || s.Permanent(on) != nil {
			s.affected = append(s.affected, on)
			return
		}
	}
	from, start := Item{Scope: a.Scope}, len(s.affected)
	if !a.change.Individual && !s.Holds(&from, static.If) {
		return
	}
	if all, isAll := static.Affects.(ir.All); isAll && !a.change.Elsewhere {
		s.appendAdmitted(&s.affected, &from, all.Where, s.Battlefield)
		if !a.change.Individual {
			return
		}
	} else {
		s.selectAffected(&from, static.Affects)
	}
	kept := s.affected[:start]
	for _, ref := range s.affected[start:] {
		from.Affected = ref
		if (ref.IsPlayer() || s.Find(ref) != nil) && (!a.change.Individual || s.Holds(&from, static.If)) {
			kept = append(kept, ref)
			s.Elsewhere = s.Elsewhere || !ref.IsPlayer() && s.At(ref).Zone != card.Battlefield
		}
	}
	if len(kept) > start+1 && kept[start].IsPlayer() {
		slices.Sort(kept[start:]) // they were selected from the active player on, and the cache outlasts the turn
	}
	s.affected = kept
}

// selectAffected is for what is not simply some permanents. An Aura on a card has no enchanted permanent.
func (s *State) selectAffected(from *Item, affects ir.Selector) {
	if host := s.At(from.Source).AttachedTo; affects == ir.Selector(ir.Host) && !host.IsPlayer() && s.Permanent(host) == nil {
		return
	}
	s.affected = s.Select(s.affected, from, affects)
	if all, _ := affects.(ir.All); s.entering != 0 && all.Zones.Has(card.Battlefield) && s.Admits(from, all.Where, s.entering) {
		s.affected = append(s.affected, s.entering)
	}
}

// Fix works out the numbers and choices that a change needs in some layers.
func (s *State) Fix(from *Item, change *program.Change, layers program.Layers) (fixed Fixed) {
	layers &= change.Layers
	if layers&program.BaseLayer != 0 {
		fixed.Base = [2]int32{int32(s.Signed(from, change.Base[0])), int32(s.Signed(from, change.Base[1]))}
	}
	if change.TribesOf != nil {
		fixed.TribesOf = s.One(from, change.TribesOf)
	}
	if layers&program.BoostLayer != 0 {
		fixed.Boost = [2]int32{int32(s.Signed(from, change.Boost[0])), int32(s.Signed(from, change.Boost[1]))}
	}
	if layers&(program.TypeLayer|program.ColorLayer|program.AbilityLayer) != 0 && len(s.Marks) > 0 {
		fixed.Color = mana.Colors(s.Chosen(from.Source, ir.AColor))
		fixed.Subtype = ir.Subtype(s.Chosen(from.Source, ir.ACreatureType))
	}
	return fixed
}

// applyCounters adds what counters give to power and toughness (613.4c).
func (s *State) applyCounters() {
	for i := range s.Marks {
		m := &s.Marks[i]
		if m.Kind != CounterMark {
			continue
		}
		o := s.Permanent(m.On)
		if o == nil {
			continue
		}
		power, toughness, _ := ir.Counter(m.Key).Gives()
		o.Now.Power, o.Now.Toughness = o.Now.Power+m.A*int32(power), o.Now.Toughness+m.A*int32(toughness)
		o.Alter()
		if host := s.honedBy(m); host != nil {
			host.Now.Power += m.A
		}
	}
}

// honedBy is the creature that a mark strengthens if it is hone counters on an Equipment (122.1j), or nil.
func (s *State) honedBy(m *Mark) *Object {
	if m.Kind == CounterMark && ir.Counter(m.Key) == ir.Hone {
		if o := s.Permanent(m.On); o != nil && o.IsEquipment() {
			return s.Permanent(o.AttachedTo)
		}
	}
	return nil
}

// LatestCopyEffect is the effect that has made a permanent a copy of something, or nil.
func (s *State) LatestCopyEffect(ref play.Ref) *Effect {
	for i := len(s.Effects) - 1; i >= 0; i-- {
		if e := &s.Effects[i]; e.Fixed.CopyOf != 0 && s.copier(e) == ref {
			return e
		}
	}
	return nil
}

// copier is the permanent that an effect makes a copy.
func (s *State) copier(e *Effect) play.Ref {
	if aura := s.Permanent(e.On); s.Catalog.Changes[e.Change].ForHost {
		if aura == nil {
			return 0
		}
		return aura.AttachedTo
	}
	return e.On
}
