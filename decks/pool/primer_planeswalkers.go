package pool

import (
	. "github.com/kitchentable-game/kitchentable/rules/card"
)

var playerOrPlaneswalker = Target(Planeswalkers).OrPlayer()

var primerPlaneswalkers = []*Card{
	Planeswalker("Ajani Goldmane", "{2}{W}{W}", "Ajani", 4, Mythic,
		Loyalty(+1).Does(GainLife(You, N(2))),
		Loyalty(-1).Does(
			PutCounters(N(1), Each(Creatures, YouControl)),
			UntilEndOfTurn(Each(Creatures, YouControl), Gains(Vigilance)),
		),
		Loyalty(-6).Does(Create(N(1), avatar)),
	),
	Planeswalker("Jace Beleren", "{1}{U}{U}", "Jace", 3, Mythic,
		Loyalty(+2).Does(Draw(EachPlayer, N(1))),
		Loyalty(-1).Does(Draw(TargetPlayer, N(1))),
		Loyalty(-10).Does(Mill(TargetPlayer, N(20))),
	),
	Planeswalker("Liliana Vess", "{3}{B}{B}", "Liliana", 5, Mythic,
		Loyalty(+1).Does(Discard(TargetPlayer, N(1))),
		Loyalty(-2).Does(Search(You, Library)),
		Loyalty(-8).Does(Return(Each(Creatures, Graveyard), Battlefield).UnderYourControl()),
	),
	Planeswalker("Chandra Nalaar", "{3}{R}{R}", "Chandra", 6, Mythic,
		Loyalty(+1).Does(Deal(This, N(1), playerOrPlaneswalker)),
		LoyaltyMinusX().Does(Deal(This, X, Target(Creatures))),
		Loyalty(-8).Does(Deal(This, N(10), playerOrPlaneswalker), Deal(This, N(10), Each(Creatures, TargetControls))),
	),
	Planeswalker("Garruk Wildspeaker", "{2}{G}{G}", "Garruk", 3, Mythic,
		Loyalty(+1).Does(Untap(Target(Lands).Times(2))),
		Loyalty(-1).Does(Create(N(1), beast)),
		Loyalty(-4).Does(UntilEndOfTurn(Each(Creatures, YouControl), Gets(+3, +3), Gains(Trample))),
	),
}
