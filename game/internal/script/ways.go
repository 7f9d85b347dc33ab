package script

import (
	"cmp"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// A step speaks as a card does, of keywords, modes and colours. This file turns that into the engine's numbers.

// plays lists the plays that a step could mean. If the engine has no way to be asked for any, it says why.
func (p *cardPlay) plays(r *run) (plays []play.Play, impossible error) {
	for _, source := range p.sources(r) {
		way := p.draft.Play
		way.Object = source
		ways, err := p.waysOf(r, way)
		plays = append(plays, ways...)
		impossible = cmp.Or(impossible, err)
	}
	return plays, impossible
}

func (p *cardPlay) waysOf(r *run, way play.Play) (ways []play.Play, err error) {
	switch {
	case p.special != "":
		return p.specialActions(r, way)
	case way.Action == play.Activate:
		way.Ability = r.nthActivated(way.Object, way.Ability)
		if way, err = p.withColor(r, way); err == nil {
			way, err = p.withModes(r, way)
		}
	case way.Action == play.Cast:
		if way, err = p.withExtras(r, r.withWay(way)); err == nil {
			way, err = p.withModes(r, way)
		}
		if err == nil {
			return p.withTerms(r, way), nil
		}
	}
	if err != nil {
		return nil, err
	}
	return []play.Play{way}, nil
}

// withTerms lists a cast as it is, and with each lent way and each second way to pay that the step could mean.
func (p *cardPlay) withTerms(r *run, way play.Play) (ways []play.Play) {
	if len(p.using) == 0 {
		ways = append(ways, way)
	}
	usual := r.game.Object(way.Object).Zone == card.Hand && way.For == "" && !way.Alternative && len(p.using) == 0
	for _, listed := range r.game.Plays(nil) {
		if !usual && listed.Object == way.Object && p.couldMean(string(listed.For)) {
			lent := way
			lent.For, lent.Alternative = listed.For, listed.Alternative
			if !slices.Contains(ways, lent) {
				ways = append(ways, lent)
			}
		}
	}
	if ways == nil {
		way.For = play.Word(lentBy + p.using[0]) // for the engine to refuse
		ways = append(ways, way)
	}
	if face := r.faceOf(way); face.Form != nil && face.Nth(card.AdditionalCostAbility, 0) != nil {
		for _, other := range ways {
			other.Or = true
			ways = append(ways, other)
		}
	}
	return ways
}

// lentBy comes before a card's name in the name of a way that it lends: "escape from Underworld Breach".
const lentBy = " from "

// couldMean reports whether a way's name is that of a lent one, with the step's keyword and the cards that it uses.
func (p *cardPlay) couldMean(name string) bool {
	lacks := func(lender string) bool {
		return !strings.Contains(name, lentBy+lender) && !strings.HasPrefix(name, lender+lentBy)
	}
	first, _, _ := strings.Cut(name, " + ")
	keyword := string(p.draft.Play.For)
	asked := strings.Contains(name, keyword) && (keyword != "" || strings.Contains(first, lentBy))
	return asked && strings.Contains(name, lentBy) && !slices.ContainsFunc(p.using, lacks)
}

// faceOf is the face that a play uses, or a blank if there is none.
func (r *run) faceOf(p play.Play) *card.Card {
	def := cmp.Or(r.cards[p.Object.ID()], r.game.Object(p.Object).Card, &card.Card{})
	if p.Back || p.Adventure {
		return cmp.Or(secondFace(def), def)
	}
	return def
}

var specialWords = []string{"morph", "suspend", "foretell", "plot"}

func (p *cardPlay) specialActions(r *run, way play.Play) (ways []play.Play, err error) {
	for i, a := range r.game.Activated(way.Object) {
		if a.Word == p.special {
			way.Ability = i
			ways = append(ways, way)
		}
	}
	return ways, p.refusal("116.2", "%s has no such special action now.", p.source.name)
}

// nthActivated is the engine's number for an activated ability. A script does not count special actions.
func (r *run) nthActivated(source play.Ref, n int) int {
	for i, a := range r.game.Activated(source) {
		if i <= n && slices.Contains(specialWords, a.Word) {
			n++
		}
	}
	return n
}

var waysToCast = []card.AbilityKind{card.AlternativeCostAbility, card.FlashbackAbility, card.GraveyardCastAbility}

// withWay spells the keyword in "for" as the card does. One that the card's zone implies is left out.
func (r *run) withWay(way play.Play) play.Play {
	zone := r.game.Object(way.Object).Zone
	for _, a := range r.faceOf(way).Abilities {
		if way.For != "" && slices.Contains(waysToCast, a.Kind) && sameKeyword(a.Word, string(way.For)) {
			way.For = play.Word(a.Word)
			if zone == a.Zone && zone != card.Hand {
				way.For = ""
			}
		}
	}
	return way
}

// withExtras pays the optional costs in "with". A keyword that is named again pays the next such cost, if there is one.
func (p *cardPlay) withExtras(r *run, way play.Play) (play.Play, error) {
	face := r.faceOf(way)
	for _, keyword := range p.with {
		switch chosen := extraFor(face, way, keyword); {
		case chosen >= 0:
			way.Paid[chosen] = min(way.Paid[chosen], mostRepeats) + 1
		case !slices.Contains(modalCosts, keyword) || !strings.Contains(strings.ToLower(face.Text), keyword):
			return way, p.refusal("601.2b", "%s has no %s cost.", p.source.name, keyword)
		}
	}
	switch first := face.Nth(card.KickerAbility, 0); { // these have no keyword, so they go without saying
	case first == nil:
	case first.Word == "extra target":
		way.Paid[0] = uint8(min(max(len(p.targets)-1, 0), mostRepeats))
	case first.Word == "additional cost" && len(p.pay) > 0:
		way.Paid[0] = 1
	}
	return way, nil
}

// extraFor is the index in Paid of the optional cost that a keyword pays next, or -1.
func extraFor(face *card.Card, way play.Play, keyword string) int {
	chosen := -1
	for i := range way.Paid {
		extra := face.Nth(card.KickerAbility, i)
		isNamed := extra != nil && sameKeyword(cmp.Or(extra.Word, "kicker"), keyword)
		if isNamed && (chosen < 0 || way.Paid[chosen] > 0) {
			chosen = i
		}
	}
	switch mayBeLent := keyword == "replicate" || keyword == "additional cost"; {
	case chosen >= 0 || !mayBeLent:
		return chosen
	case face.Nth(card.KickerAbility, 0) != nil:
		return 1 // after the card's own
	}
	return 0
}

const mostRepeats = 254

// modalCosts are paid by choosing modes.
var modalCosts = []string{"entwine", "escalate", "spree"}

// mostChoices is more choices of modes than any card has.
const mostChoices = 64

func (p *cardPlay) withModes(r *run, way play.Play) (play.Play, error) {
	entwined := slices.Contains(p.with, "entwine")
	if p.modes == nil && !entwined {
		return way, nil
	}
	choices := r.choicesOf(way)
	way.Mode = slices.IndexFunc(choices, func(modes []int) bool { return slices.Equal(modes, p.modes) })
	if p.modes == nil {
		way.Mode = len(choices) - 1 // the largest comes last
	}
	unpaid := way.Mode >= 0 && len(p.modes) > 1 && !entwined && isEntwined(r.faceOf(way), choices, way.Mode)
	if way.Mode < 0 || unpaid {
		return way, p.refusal("700.2", "%s cannot have those modes.", p.source.name)
	}
	return way, nil
}

// isEntwined reports whether a choice of modes is the one that entwine gives.
func isEntwined(face *card.Card, choices [][]int, choice int) bool {
	return choice == len(choices)-1 && strings.Contains(face.Text, "Entwine")
}

// choicesOf lists the sets of modes that a play's Mode numbers. What is not modal has the first mode only.
func (r *run) choicesOf(way play.Play) (choices [][]int) {
	face := r.faceOf(way)
	for way.Mode = 0; way.Mode < mostChoices; way.Mode++ {
		a := face.Nth(card.SpellAbility, way.Mode)
		if way.Action == play.Activate {
			a = r.game.Ability(way)
		}
		switch {
		case a != nil && a.Word == card.BothWord:
			choices = append(choices, []int{0, 1})
		case a != nil && a.Modes != nil:
			choices = append(choices, a.Modes)
		case way.Mode == 0 || a != nil && way.Action == play.Cast:
			choices = append(choices, []int{way.Mode})
		default:
			return choices
		}
	}
	return choices
}

// yields lists what a play could add, if it uses a mana ability.
func (r *run) yields(way play.Play) []mana.Pool {
	if way.Action != play.Activate {
		return nil
	}
	return r.game.Yields(way.Object, way.Ability)
}

// withColor picks the yield in "color". One letter also stands for several mana of that type.
func (p *cardPlay) withColor(r *run, way play.Play) (play.Play, error) {
	yields := r.yields(way)
	if p.color == nil {
		if len(yields) > 0 {
			way = yielding(way, yields, 0) // until askTheRest says
		}
		return way, nil
	}
	i := slices.Index(yields, *p.color)
	if i < 0 && p.color.Total() == 1 {
		i = slices.IndexFunc(yields, func(yield mana.Pool) bool { return typesIn(yield) == typesIn(*p.color) })
	}
	if i < 0 {
		colors := strings.Join(colorNames(typesIn(*p.color)), " and ")
		return way, p.refusal("", "That ability of %s does not make %s mana.", p.source.name, colors)
	}
	return yielding(way, yields, i), nil
}

func yielding(way play.Play, yields []mana.Pool, i int) play.Play {
	way.Color, way.Mode = 0, 0
	switch types := typesIn(yields[i]); {
	case len(yields) == 1:
	case types.Len() == 1:
		way.Color = types.First()
	default:
		way.Mode = i
	}
	return way
}
