package script

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/script/yamltree"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// cardPlay is a step that plays a land, casts a spell or activates an ability.
type cardPlay struct {
	action
	source              reference
	draft               play.Answer
	targets, pay        []reference
	hasColor, bothModes bool
	impossible          error // why no card allows it, if the engine has no way to be asked
}

func (s *scenario) readPlay(kind play.Action, n, source *yamltree.Node) *cardPlay {
	p := &cardPlay{action: s.readAction(n), source: s.readPresent(source)}
	p.targets, p.pay = s.readAllPresent(n.Get("targets")), s.readAllPresent(n.Get("pay"))
	p.draft = play.Answer{Play: play.Play{Action: kind}, X: n.Get("x").Int(-maxNumber, maxNumber, 0)}
	return p
}

func (s *scenario) readLandPlay(n, land *yamltree.Node) func(*run) error {
	return s.readPlay(play.PlayLand, n, land).do
}

func (s *scenario) readCast(n, spell *yamltree.Node) func(*run) error {
	p := s.readPlay(play.Cast, n, spell)
	p.draft.Play.Alternative = n.Get("alternative").Bool()
	p.draft.Play.Kicked = n.Get("kicked").Bool()
	c := definition(spell.Text())
	p.draft.Play.Adventure = c != nil && p.source.id == 0 && c.HasSubtype(card.AdventureType)
	modes := mapped(n.Get("mode").Items(), func(mode *yamltree.Node) int { return mode.Int(1, maxNumber, 1) - 1 })
	slices.Sort(modes)
	p.bothModes = slices.Equal(modes, []int{0, 1})
	switch {
	case len(modes) == 1:
		p.draft.Play.Mode = modes[0]
	case p.bothModes:
		p.draft.Play.Mode = bothModes
	case n.Get("mode") != nil:
		p.impossible = p.wrongModes()
	}
	return p.do
}

func (p *cardPlay) wrongModes() error {
	return &play.Refusal{Message: p.source.name + " cannot have those modes.", Rule: "700.2"}
}

// bothModes is the engine's number for the two modes of a "one or both" together.
const bothModes = 2

// misnamesBoth reports whether the step asks for both modes of a card that has no such choice, or numbers that choice.
func (p *cardPlay) misnamesBoth(r *run) bool {
	def := r.cards[r.anyMeaning(p.source).ID()]
	if def == nil || p.draft.Play.Mode != bothModes {
		return false
	}
	mode := def.Nth(card.SpellAbility, bothModes)
	return p.bothModes != (mode != nil && mode.Word == card.BothWord)
}

func (s *scenario) readActivation(n, source *yamltree.Node) func(*run) error {
	p := s.readPlay(play.Activate, n, source)
	p.draft.Play.Ability = n.Get("ability").Int(1, maxNumber, 1) - 1
	if color := n.Get("color"); color != nil {
		letters := mapped(slices.Collect(mana.AnyColor.All), mana.Color.Letter)
		p.draft.Play.Color, p.hasColor = mana.Color(color.OneOf("colour", letters...)), true
	}
	return p.do
}

func (p *cardPlay) do(r *run) error {
	if err := r.passTo(p.by); err != nil {
		return err
	}
	if p.impossible != nil {
		return p.judge(p.impossible)
	}
	if p.misnamesBoth(r) {
		return p.judge(p.wrongModes())
	}
	if makes := p.makes(r, r.anyMeaning(p.source)); p.hasColor && !makes.Has(p.draft.Play.Color) {
		return p.judge(&play.Refusal{Message: fmt.Sprintf("That ability of %s does not make %v mana.", p.source.name, p.draft.Play.Color)})
	}
	if p.refused {
		return r.expectRefusal(p.action, p.drafts(r))
	}
	draft, refusal := r.firstLegal(p.drafts(r))
	if refusal != nil && slices.ContainsFunc(draft.Picks, func(pick play.Pick) bool { return pick.Slot == noSlot }) {
		refusal = cmp.Or[error](r.game.Next(draft, new(play.Form)), &play.Refusal{Message: p.source.name + " takes no targets or payment of that kind."})
	}
	if refusal != nil {
		return p.judge(refusal)
	}
	draft, err := p.askTheRest(r, draft)
	if err != nil {
		return err
	}
	return r.act(draft)
}

// makes is the mana that the ability offers, if it is a mana ability.
func (p *cardPlay) makes(r *run, source play.Ref) mana.Colors {
	if def := r.cards[source.ID()]; def != nil && p.draft.Play.Action == play.Activate {
		if a := def.Nth(card.ActivatedAbility, p.draft.Play.Ability); a != nil && a.IsMana() {
			return a.Effects[0].Colors
		}
	}
	return 0
}

// sources lists the cards that the step could mean: the player's own first, and of those the ones in hand.
func (p *cardPlay) sources(r *run) []play.Ref {
	refs := r.worthTrying(r.meanings(p.source), nil)
	if p.draft.Play.Action != play.Activate {
		putLast(refs, func(ref play.Ref) bool { return r.game.Object(ref).Zone != card.Hand })
	}
	putLast(refs, func(ref play.Ref) bool { return r.game.Object(ref).Controller != p.by })
	if len(refs) == 0 {
		return []play.Ref{0}
	}
	return refs
}

// drafts yields each reading of the step. Any opponent stands in for one that a cost leaves to be chosen.
func (p *cardPlay) drafts(r *run) iter.Seq[play.Answer] {
	return func(yield func(play.Answer) bool) {
		for _, source := range p.sources(r) {
			draft := p.draft
			draft.Play.Object = source
			form := r.form(draft)
			for _, i := range slotsFor(form, play.GainsLife) {
				draft = withPicks(draft, play.Pick{Slot: i, Ref: form.Slots[i].Options[0]})
			}
			for targeted := range r.pickings(draft, slotsFor(form, play.Target), p.targets) {
				for paid := range r.pickings(targeted, slotsFor(form, play.Discarded, play.Sacrificed), p.pay) {
					if !yield(paid) {
						return
					}
				}
			}
		}
	}
}

// askTheRest takes from the player's answers what the step itself does not say: a colour, or an opponent.
func (p *cardPlay) askTheRest(r *run, draft play.Answer) (play.Answer, error) {
	if makes := p.makes(r, draft.Play.Object); makes.Len() > 1 && !p.hasColor {
		colors := slices.Collect(makes.All)
		i, err := r.option(mapped(colors, mana.Color.Letter), namesOf(colors))
		draft.Play.Color = colors[i]
		return draft, err
	}
	slots := slotsFor(r.form(draft), play.GainsLife)
	draft.Picks = filtered(draft.Picks, func(pick play.Pick) bool { return !slices.Contains(slots, pick.Slot) })
	return r.choose(draft, slots)
}
