package card_test

import (
	"strings"
	"testing"

	. "github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

func relic(parts ...Part) *Card     { return Artifact("Relic", "{1}", parts...) }
func trick(effects ...Effect) *Card { return Instant("Trick", "{U}", Spell(effects...)) }

var (
	draw     = Draw(You, N(1))
	addGreen = AddMana(mana.Green.Set(), N(1))
)

func TestWellFormedCardsAreValid(t *testing.T) {
	for _, c := range []*Card{
		BasicLand("Forest", mana.Green),
		Aura("Charm", "{W}", Enchant(Creatures), Static(Attached, GainsAbility(When(This, Dies).Does(draw)))),
		trick(Goad(Target(Creatures)), ThisTurn(When(TheTarget, Attacks).Does(draw))),
		relic(Activated(Tap, SacrificeThis).Does(AddMana(mana.AnyColor, N(1)))),
	} {
		if err := c.Validate(); err != nil {
			t.Error(err)
		}
	}
}

func TestWhatTheEngineCannotRunIsRefused(t *testing.T) {
	for _, c := range []struct {
		card    *Card
		problem string
	}{
		{nil, "a card has no definition"},
		{Artifact("", "{1}"), "it has no name"},
		{&Card{Name: "Blank"}, `card "Blank": it has no type`},
		{Aura("Charm", "{W}"), "an Aura needs an enchant ability"},
		{relic(Enchant(Creatures)), "an Aura needs an enchant ability"},
		{Sorcery("Dud", "{R}"), "needs a spell ability"},
		{relic(Spell(draw)), "needs a spell ability"},
		{relic(Equip("{1}"), Activated(Tap)), "ability 2: it does nothing"},
		{relic(Static(Each(Flying), Gets(1, 1))), "cannot depend on keywords"},
		{relic(Static(This, GetsFor(Count(Tapped), 1, 1))), "cannot depend on keywords"},
		{relic(Static(This, GainsAbility(Activated(Tap).Does(draw)))), "only a triggered ability"},
		{relic(Activated(Pay("{1}"), Tap).Does(addGreen)), "may cost only tapping"},
		{relic(Activated(Tap).AsSorcery().Does(addGreen)), "must work whenever"},
		{relic(Activated(Tap).Does(AddMana(mana.AnyColor, N(2)))), "makes one coloured mana"},
		{relic(Activated(Tap).Does(addGreen), Activated(Tap).Does(addGreen)), "more than one mana ability"},
		{trick(AddMana(0, N(1))), "mana of no type"},
		{trick(Exile(Target(Hand))), "a target must be"},
		{trick(May(You, Destroy(TheTarget))), "a target that it does not have"},
		{trick(Create(N(1), relic())), "not a token"},
		{trick(Vote("aye", draw, "aye", draw)), "two different words"},
		{trick(ThisTurn(When(This, Dies))), "it does nothing"},
		{trick(UntilEndOfTurn(Each(), GainsAbility(When(This, Dies)))), "it does nothing"},
	} {
		if err := c.card.Validate(); err == nil || !strings.Contains(err.Error(), c.problem) {
			t.Errorf("got %v, want %q", err, c.problem)
		}
	}
}

func TestTargetsAreNumberedInTheOrderOfTheText(t *testing.T) {
	a := Spell(Destroy(Target(Lands)), May(You, Deal(This, N(1), TargetPlayer)))
	if len(a.Targets) != 2 || a.Targets[1].Admits != Players || a.Effects[1].Then[0].Object.Slot != 1 {
		t.Errorf("got %+v", a.Targets)
	}
}

func TestAMalformedManaCostPanics(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("it did not")
		}
	}()
	Pay("2G")
}
