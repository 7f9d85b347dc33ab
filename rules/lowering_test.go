package rules_test

import (
	"testing"

	. "github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// oddTrees are definitions that no card of the pool is like.
var oddTrees = []*Card{
	NonbasicLand("Twin Springs", Activated(Tap).Does(AddMana(mana.White.Set(), N(1)), AddMana(mana.Blue.Set(), N(1)))),
	NonbasicLand("Sore Fields", Activated(Tap).Does(AddMana(mana.White.Set()|mana.Blue.Set(), N(1)), Deal(This, N(1), You))),
	Artifact("Hungry Idol", "{0}", Activated(SacrificeA(Creatures), SacrificeA(Lands)).Does(GainLife(You, N(1)))),
	Artifact("Scrap Heap", "{0}", When(A(Artifacts), Dies).Does(GainLife(You, N(1)))),
	Enchantment("Two Masks", "{0}", Static(Each(Subtype("Drake")), AlsoA("Elf"), AlsoA("Zombie"))),
	Enchantment("Drake Mask", "{0}", Static(Each(Subtype("Soldier")), AlsoA("Drake"))),
}

func TestALandThatAddsTwoColoursDoesNotUseTheStack(t *testing.T) {
	g := sit(t, seat{field: "Twin Springs"}, nobody).activate("Twin Springs")
	equal(t, g.StackSize(), 0)
	equal(t, g.Player(ann).Mana.String(), "WU")
}

func TestAPainlandAskedForBlueAddsBlue(t *testing.T) {
	g := sit(t, seat{field: "Sore Fields"}, nobody)
	a := g.activating("Sore Fields")
	a.Play.Color = mana.Blue
	equal(t, g.answer(a).Player(ann).Mana.String(), "U")
	equal(t, g.life(ann), 19)
}

func TestACostOfTwoSacrificesTakesBoth(t *testing.T) {
	g := sit(t, seat{field: "Hungry Idol; Hill Giant; Forest"}, nobody)
	g.answer(play.Answer{Play: g.activating("Hungry Idol").Play, Picks: g.picks("Hill Giant", "Forest")})
	equal(t, len(g.Cards(ann, Graveyard)), 2)
}

func TestAnArtifactThatIsNoCreatureDies(t *testing.T) {
	g := sit(t, seat{field: "Scrap Heap; Treasure"}, nobody).activate("Treasure").resolve()
	equal(t, g.life(ann), 21)
}

func TestASecondSubtypeIsAddedToTheFirst(t *testing.T) {
	g := sit(t, seat{field: "Two Masks; Drake"}, nobody)
	equal(t, g.Details(g.ref("Drake"), ann).Subtypes, []Subtype{"Drake", "Elf", "Zombie"})
}

func TestAnOlderEffectWaitsForOneThatItDependsOn(t *testing.T) {
	g := sit(t, seat{field: "Two Masks; Drake Mask; Soldier"}, nobody)
	equal(t, g.Details(g.ref("Soldier"), ann).Subtypes, []Subtype{"Soldier", "Drake", "Elf", "Zombie"})
}

func TestAShieldCanBeSplit(t *testing.T) {
	g := casts(t, "Mending Hands", seat{field: "Gifted Aetherborn; Hill Giant"}, nobody, "Bob")
	g.attack("Gifted Aetherborn > Bob", "Hill Giant > Bob").until(play.OrderPrevention)
	a := g.picking("Gifted Aetherborn + Hill Giant")
	a.Pairs = []play.Pair{{To: g.ref("Hill Giant"), Amount: 5}}
	isRefusal(t, g.Check(a))
	a.Pairs[0].Amount = 3
	g.answer(a)
	equal(t, []int{g.life(ann), g.life(bob)}, []int{21, 19})
}
