package policy

import (
	"cmp"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// choosing is what a policy needs for a question whose purpose only a trial can tell.
type choosing struct {
	draft play.Answer
	tried int
	top   worth.Points
	tally map[play.Word]affinity
	ranks []play.Word
}

func (p *Policy) beginChoice() {
	p.beginTrials(false)
	p.tried, p.top = 0, illegal
}

// offer makes the draft the answer if it scores best so far. The first that is offered is the one that looks best:
// it wins a tie, and is taken on sight by the deepest policy.
func (p *Policy) offer() {
	const tie = 0.01
	p.tried++
	switch {
	case p.depth == deepest || p.swamped():
		if p.tried == 1 {
			copyAnswer(&p.answer, &p.draft)
		}
	case p.tried == 1 || !p.spent(1):
		score := p.try(&p.draft) + p.handsChanged()
		p.note(p.draft, score)
		if score > p.top+tie {
			p.top = score
			copyAnswer(&p.answer, &p.draft)
		}
	}
}

// handsChanged tells apart the options that the last trial put into a hand or took from one, which a board prices alike.
func (p *Policy) handsChanged() (sum worth.Points) {
	const share = 0.25
	if p.decision.Question != play.ChooseObjects {
		return 0
	}
	for _, o := range p.ranked {
		if was := p.game.Object(o.Ref); was.Card != nil && was.Zone != card.Battlefield {
			now := p.trial.Object(p.trial.Current(o.Ref.ID())).Zone
			sum += bonus(now == card.Hand || now == card.Battlefield, o.promise) - bonus(was.Zone == card.Hand, o.promise)
		}
	}
	return share * sum
}

// chooseObjects ranks the options as if being picked were good for them. It tries as few and as many as it may
// from either end, and then each alone.
func (p *Policy) chooseObjects() {
	const mostAlone = 6
	slot := &p.form.Slots[0]
	p.needs.read(p)
	p.rankBy(0, p.stakeIn)
	liked := max(slices.IndexFunc(append(p.ranked, option{}), func(o option) bool { return o.promise <= 0 }), 0)
	if !p.picksForGood() {
		slices.Reverse(p.ranked)
		liked = len(p.ranked) - liked
	}
	if p.decision.Question == play.StayTapped {
		liked = 0
	}
	clip := func(n int) int { return min(max(n, slot.Min), slot.Max, len(p.ranked)) }
	p.beginChoice()
	sizes := []int{clip(liked), clip(0), clip(slot.Max)}
	for i, n := range sizes {
		if !slices.Contains(sizes[:i], n) {
			p.offerPicks(p.ranked[:n])
		}
	}
	if p.depth > 0 {
		return
	}
	for _, n := range slices.Compact([]int{clip(len(p.ranked) - liked), clip(slot.Max)}) {
		if 0 < n && n < len(p.ranked) {
			p.offerPicks(p.ranked[len(p.ranked)-n:])
		}
	}
	for i := 0; slot.Min <= 1 && i < min(len(p.ranked), mostAlone); i++ {
		p.offerPicks(p.ranked[i : i+1])
	}
}

func (p *Policy) offerPicks(options []option) {
	p.draft.Reset()
	for _, o := range options {
		p.draft.Picks = append(p.draft.Picks, o.Pick)
	}
	p.game.Mend(&p.draft)
	p.offer()
}

// stakeIn is how much the seat wishes an object or a player well, and is negative for an opponent's.
func (p *Policy) stakeIn(ref play.Ref) worth.Points {
	const least = 0.1
	seat, o := p.controllerOf(ref), p.game.Object(ref)
	stake := least + max(p.worthOf(ref), 0)
	switch profile := p.profileOf(ref); {
	case seat == play.NoSeat:
		return 0
	case seat != p.here.Me:
		return -stake * p.here.Threat[seat]
	case o.Zone == card.Battlefield && o.Tapped && profile.Card.Is(card.Lands):
		return stake - least/2 // of lands that are alike, it is the one to give up
	case o.Zone == card.Battlefield || o.Card == nil:
		return stake
	case o.Zone == card.Hand:
		return least + p.desireToKeep(*p.here.Mine(), profile)
	default:
		return least + p.desire(p.here.Mine(), profile) + p.needs.lackOf(profile)/100
	}
}

// picksForGood reads from the effect whether being picked does an object good. A player who is only named is
// more often named for harm.
func (p *Policy) picksForGood() bool {
	e := p.decision.Effect
	if len(p.ranked) > 0 && p.ranked[0].Ref.IsPlayer() && (e == nil || e.Verb == card.Chooses) {
		return false
	}
	return e == nil || p.decision.Question != play.ChooseDefender && worth.Favours(e)
}

// orderTriggers tries a few orders: each of the first abilities in the lead, and one backwards.
func (p *Policy) orderTriggers() {
	const most = 4
	n := len(p.form.Slots[0].Options)
	if p.depth > 0 || n > 2*most {
		return
	}
	p.rankBy(0, func(play.Ref) worth.Points { return 0 })
	p.beginChoice()
	for range min(n, most) {
		p.offerPicks(p.ranked)
		p.ranked = append(p.ranked[1:], p.ranked[0])
	}
	if n > 2 {
		slices.Reverse(p.ranked)
		p.offerPicks(p.ranked)
	}
}

// chooseNumber tries the greatest, the least and a few small ones.
func (p *Policy) chooseNumber() {
	const small, large = 6, 20
	least, most := p.form.MinX, p.form.MaxX
	p.beginChoice()
	p.draft.Reset()
	p.draft.X = min(most, least+large)
	p.offer()
	for p.draft.X = least; p.draft.X < min(most, least+small); p.draft.X++ {
		p.offer()
	}
}

// affinity is how much of the seat's own cards, and of those that it has seen of its opponents', a word describes.
type affinity struct{ own, theirs worth.Points }

// chooseWord tries the words that describe most of the cards that they are likely to be for, or every one of a few.
func (p *Policy) chooseWord() {
	const few, ofMany = 8, 3
	p.tallyWords()
	friendly := p.decision.Card == nil || worth.Befriends(p.decision.Card, p.decision.Effect)
	p.ranks = append(p.ranks[:0], p.decision.Words...)
	p.beginChoice()
	p.draft.Reset()
	for _, own := range [...]bool{friendly, !friendly} {
		slices.SortStableFunc(p.ranks, func(a, b play.Word) int {
			if own {
				return cmp.Compare(p.tally[b].own, p.tally[a].own)
			}
			return cmp.Compare(p.tally[b].theirs, p.tally[a].theirs)
		})
		n := len(p.ranks)
		if n > few {
			n = ofMany
		}
		for _, p.draft.Word = range p.ranks[:n] {
			p.offer()
		}
		if n == len(p.ranks) {
			return
		}
	}
}

// tallyWords weighs the colours, types and names of cards. A name is only ever an opponent's, to be held against them.
func (p *Policy) tallyWords() {
	if p.tally == nil {
		p.tally = map[play.Word]affinity{}
	}
	clear(p.tally)
	if p.decision.Question == play.ChooseMode {
		return
	}
	p.needs.read(p)
	for _, ref := range p.game.Battlefield() {
		p.tallyCard(ref, 1)
	}
	const unseen = 0.25
	for seat := range p.here.Alive.All {
		for _, ref := range p.game.Cards(seat, card.Graveyard) {
			p.tallyCard(ref, unseen)
		}
	}
	for _, ref := range p.game.Cards(p.here.Me, card.Library) {
		p.tallyCard(ref, unseen)
	}
	for _, ref := range p.game.Cards(p.here.Me, card.Hand) {
		p.tallyCard(ref, 2)
	}
	for _, spell := range p.needs.spells { // a colour that the hand cannot yet pay comes first
		for color := range spell.Card.Colors.All {
			lacks := int(spell.Card.Cost.Pips[color]) > p.needs.sources[color]
			p.count(play.Word(color.String()), true, bonus(lacks, 20))
		}
	}
}

func (p *Policy) tallyCard(ref play.Ref, weight float64) {
	o := p.game.Object(ref)
	own := p.here.Ours(o.Controller)
	if o.FaceDown || o.Card.Is(card.Lands) && o.Card.Supertypes&card.Basic == 0 {
		return
	}
	for color := range o.Card.Colors.All {
		p.count(play.Word(color.String()), own, weight)
	}
	for _, subtype := range o.Card.Subtypes {
		p.count(play.Word(subtype), own, weight)
	}
	for _, name := range o.Card.Types.Names() {
		p.count(play.Word(name), own, weight)
	}
	if !own && !o.Card.Is(card.Lands) {
		threat := weight * p.profileOf(ref).Promise
		p.count(play.Word(o.Card.Name), true, threat)
		p.count(play.Word(o.Card.Name), false, threat)
	}
}

func (p *Policy) count(word play.Word, own bool, weight float64) {
	a := p.tally[word]
	a.own, a.theirs = a.own+bonus(own, weight), a.theirs+bonus(!own, weight)
	p.tally[word] = a
}
