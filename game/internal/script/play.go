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

// cardPlay is a step that plays a land, casts a spell, activates an ability or takes a special action.
type cardPlay struct {
	action
	source       reference
	draft        play.Answer
	targets, pay []reference
	divide       []int

	modes   []int      // from zero and in order, or nil if the step does not say
	with    []string   // the keywords of the optional costs that it pays
	using   []string   // the names of the cards whose terms it takes
	special string     // the word of its special action
	color   *mana.Pool // that it asks a mana ability for
}

func (s *scenario) readPlay(kind play.Action, n, source *yamltree.Node) *cardPlay {
	p := &cardPlay{action: s.readAction(n), source: s.readPresent(source)}
	p.targets, p.pay = s.readAllPresent(n.Get("targets")), s.readAllPresent(n.Get("pay"))
	p.draft = play.Answer{Play: play.Play{Action: kind}, X: n.Get("x").Int(-maxNumber, maxNumber, 0)}
	p.divide = mapped(n.Get("divide").Items(), func(share *yamltree.Node) int {
		return share.Int(-maxNumber, maxNumber, 0)
	})
	if modes := n.Get("mode"); modes != nil {
		p.modes = mapped(modes.Items(), func(mode *yamltree.Node) int { return mode.Int(1, maxNumber, 1) - 1 })
		slices.Sort(p.modes)
	}
	c := s.heldCard(source.Text())
	namesSecondFace := c != nil && secondFace(c) != nil && secondFace(c).Name == source.Text()
	if namesSecondFace && p.source.id == 0 && kind != play.Activate {
		// A back face that the card transforms into is cast by a way of the front's, such as disturb.
		transforms := c.Printed != nil && c.Printed.Layout == "transform"
		p.draft.Play.Adventure, p.draft.Play.Back = c.Adventure != nil, c.Back != nil && !transforms
	}
	return p
}

func (s *scenario) readLandPlay(n, land *yamltree.Node) func(*run) error {
	return s.readPlay(play.PlayLand, n, land).do
}

func (s *scenario) readCast(n, spell *yamltree.Node) func(*run) error {
	p := s.readPlay(play.Cast, n, spell)
	p.draft.Play.Alternative = n.Get("alternative").Bool()
	p.draft.Play.Kicked = n.Get("kicked").Bool()
	if way := n.Get("for"); way != nil && way.Text() == "free" { // no keyword, but how the engine names that way
		p.draft.Play.For = "free"
	} else if way != nil {
		p.draft.Play.For = play.Word(readKeyword(way))
	}
	p.with = mapped(n.Get("with").Items(), readKeyword)
	p.using = mapped(n.Get("using").Items(), (*yamltree.Node).Text)
	return p.do
}

func (s *scenario) readActivation(n, source *yamltree.Node) func(*run) error {
	p := s.readPlay(play.Activate, n, source)
	p.draft.Play.Ability = n.Get("ability").Int(1, maxNumber, 1) - 1
	if color := n.Get("color"); color != nil {
		pool, stray := parsePool(color.Text())
		if stray != "" {
			color.Unknown("colour", stray, manaLetters)
		}
		p.color = &pool
	}
	return p.do
}

// specialVerb is the step for a special action, which the engine lists as an activated ability with a word.
func specialVerb(key, word string) verb {
	read := func(s *scenario, n, source *yamltree.Node) func(*run) error {
		p := s.readPlay(play.Activate, n, source)
		p.special = word
		return p.do
	}
	return actionVerb(key, read, "x", "pay")
}

// refusal is the script's own, for a play that the engine has no way to be asked for.
func (p *cardPlay) refusal(rule, format string, args ...any) error {
	return &play.Refusal{Message: fmt.Sprintf(format, args...), Rule: rule}
}

func (p *cardPlay) do(r *run) error {
	if err := r.passTo(p.by); err != nil {
		return err
	}
	plays, impossible := p.plays(r)
	if len(plays) == 0 {
		return p.judge(impossible)
	}
	if p.refused {
		return r.expectRefusal(p.action, p.drafts(r, plays))
	}
	draft, refusal := r.firstLegal(p.drafts(r, plays))
	if refusal != nil && slices.ContainsFunc(draft.Picks, func(pick play.Pick) bool { return pick.Slot == noSlot }) {
		refusal = cmp.Or(r.game.Next(draft, new(play.Form)),
			p.refusal("", "%s takes no targets or payment of that kind.", p.source.name))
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
func (p *cardPlay) drafts(r *run, plays []play.Play) iter.Seq[play.Answer] {
	return func(yield func(play.Answer) bool) {
		for _, way := range plays {
			draft := p.draft
			draft.Play = way
			form := r.form(draft)
			for _, i := range slotsFor(form, play.GainsLife) {
				draft = withPicks(draft, play.Pick{Slot: i, Ref: form.Slots[i].Options[0]})
			}
			for targeted := range r.pickings(draft, slotsFor(form, play.Target), p.targets) {
				targeted.Pairs = p.shares(targeted, form)
				for paid := range p.payments(r, targeted, form) {
					if !yield(paid) {
						return
					}
				}
			}
		}
	}
}

// shares gives each amount in "divide" to a target. It may list all the targets, or only those that share.
func (p *cardPlay) shares(draft play.Answer, form play.Form) (pairs []play.Pair) {
	targets := draft.Picks[len(draft.Picks)-len(p.targets):]
	if len(targets) != len(p.divide) {
		targets = filtered(targets, func(pick play.Pick) bool { return pick.Slot == form.DivideSlot })
	}
	for i, amount := range p.divide {
		pair := play.Pair{Amount: amount}
		if i < len(targets) {
			pair.To = targets[i].Ref
		}
		pairs = append(pairs, pair)
	}
	return pairs
}

// askTheRest takes from the player's answers what the step itself does not say: a colour, or an opponent.
func (p *cardPlay) askTheRest(r *run, draft play.Answer) (play.Answer, error) {
	if yields := r.yields(draft.Play); len(yields) > 1 && p.color == nil {
		firstColor := func(yield mana.Pool) string { return typesIn(yield).First().String() }
		i, err := r.option(mapped(yields, lettersOf), mapped(yields, firstColor))
		draft.Play = yielding(draft.Play, yields, i)
		return draft, err
	}
	slots := slotsFor(r.form(draft), play.GainsLife)
	draft.Picks = filtered(draft.Picks, func(pick play.Pick) bool { return !slices.Contains(slots, pick.Slot) })
	return r.choose(draft, slots)
}
