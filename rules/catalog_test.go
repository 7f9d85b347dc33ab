package rules_test

import (
	"fmt"
	"testing"

	"github.com/kitchentable-game/kitchentable/rules"
	. "github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
)

func TestCompilingReportsEveryBadCardAndToken(t *testing.T) {
	maker := Sorcery("Maker", "{W}", Spell(Create(N(1), CreatureToken(mana.White, "", 1, 1))))
	_, err := rules.Compile([]*Card{nil, maker})
	failsWith(t, err, "a card has no definition\ncard \"\": it has no name")
}

func TestACatalogMayAskAboutAnyNumberOfSubtypes(t *testing.T) {
	var lords []*Card
	for i := range 200 {
		lords = append(lords, Enchantment("Lord", "{W}", Static(Each(Subtype(fmt.Sprint("Kind", i))), Gets(1, 1))))
	}
	_, err := rules.Compile(lords)
	ok(t, err)
}

func TestAStaticAbilityThatCountsLandsSeesOneEnter(t *testing.T) {
	grower := Creature("Grower", "{G}", "Plant", 0, 1, Static(This, GetsFor(Count(Lands), 1, 1)))
	p := position(seat{field: "Zombie", hand: "Island"}, nobody)
	p.Cards[0].Card = grower
	g := &table{Game: must(rules.FromPosition(must(rules.Compile([]*Card{grower, named("Island")})), p)), t: t}
	equal(t, g.answer(g.playing("Island")).Object(p.Cards[0].Ref).Power, 1)
}
