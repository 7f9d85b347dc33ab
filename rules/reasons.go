package rules

import "github.com/kitchentable-game/kitchentable/rules/internal/ir"

// Why an answer as a whole is refused.
var (
	gameIsOver   = &reason{text: "The game is over.", rule: "104.1"}
	notInTheGame = &reason{text: "That player is not in the game."}
	wrongShape   = &reason{text: "That does not answer the question being asked."}
	noSuchWord   = &reason{text: "That is not one of the choices."}
	wrongX       = &reason{text: "X must be from 0 to {n}: that is all you can pay for.", rule: "107.3"}
	wrongNumber  = &reason{text: "That number cannot be chosen: the greatest is {n}."}
)

// Why a play cannot be made.
var (
	noSuchCard       = &reason{text: "There is no such card to play."}
	noSuchPlay       = &reason{text: "{it} cannot be played that way."}
	notYours         = &reason{text: "{it} is not yours to use."}
	nothingByHand    = &reason{text: "{it} has nothing that is done by hand."}
	notOnOffer       = &reason{text: "{it} cannot be cast that way now: only the targeted cards can, and only for free.", rule: "608.2g"}
	wrongZone        = &reason{text: "{it} cannot be cast from where it is.", rule: "601.3"}
	noLeave          = &reason{text: "Nothing lets you cast {it} that way now.", rule: "601.3"}
	unpayableCost    = &reason{text: "That cost of {it} cannot be paid.", rule: "118.6"}
	landTiming       = &reason{text: "{it} can be played only in your own main phase, while the stack is empty.", rule: "305.1"}
	secondLand       = &reason{text: "{it} must wait: you have already played a land this turn.", rule: "305.2"}
	sorceryTiming    = &reason{text: "{it} can be cast only in your own main phase, while the stack is empty.", rule: "117.1a"}
	noAlternative    = &reason{text: "You do not meet the condition for {it}'s alternative cost.", rule: "118.9"}
	noKicker         = &reason{text: "{it} has no kicker.", rule: "702.33"}
	abilityZone      = &reason{text: "That ability of {it} does not work from where the card is.", rule: "113.6"}
	abilityTiming    = &reason{text: "That ability of {it} can be used only in your own main phase, while the stack is empty.", rule: "602.5d"}
	abilityCondition = &reason{text: "That ability of {it} can be used only while its condition holds.", rule: "602.5"}
	oncePerTurn      = &reason{text: "That ability of {it} can be used only once each turn.", rule: "602.5b"}
	secondLoyalty    = &reason{text: "{it} has already used a loyalty ability this turn.", rule: "606.3"}
	adventureOver    = &reason{text: "{it} has been on its Adventure, so now only the card itself can be cast.", rule: "715.3d"}
	noTargets        = &reason{text: "{it} does not have the legal targets that it needs.", rule: "601.2c"}
	noManaCost       = &reason{text: "{it} has no mana cost, so it cannot be cast by paying one.", rule: "118.6"}
	castCondition    = &reason{text: "{it} can be cast only while its condition holds.", rule: "601.3"}
	noLegend         = &reason{text: "{it} is legendary, so you need a legendary creature or planeswalker to cast it.", rule: "205.4e"}
	forbiddenSpell   = &reason{text: "{by} keeps you from casting {it}.", rule: "601.3"}
	forbiddenLand    = &reason{text: "{by} keeps you from playing {it}.", rule: "101.2"}
	forbiddenAbility = &reason{text: "{by} keeps that ability of {it} from being activated.", rule: "602.5"}
	splitSecond      = &reason{text: "{it} must wait: {by} has split second.", rule: "702.61a"}
	usedUp           = &reason{text: "That ability of {it} has been used as often as it can be.", rule: "602.5b"}
)

// Why a cost cannot be paid.
var (
	alreadyTapped      = &reason{text: "{it} is already tapped.", rule: "107.5"}
	sickToTap          = &reason{text: "{it} is summoning sick, so it cannot use a {T} ability until your next turn.", rule: "302.6"}
	tooLittleLife      = &reason{text: "{it} costs {n} life, which is more than you have.", rule: "119.4"}
	tooLittleLoyalty   = &reason{text: "That ability costs {n} loyalty, which is more than {it} has.", rule: "606.6"}
	nothingToDiscard   = &reason{text: "{it} needs a card to discard, and you have none to spare.", rule: "118.3"}
	nothingToSacrifice = &reason{text: "{it} needs a sacrifice, and you control nothing that will do.", rule: "118.3"}
	tooLittleMana      = &reason{text: "{it} costs {cost}: {shortfall}.", rule: "601.2h"}
	cannotPay          = &reason{text: "You cannot pay {cost} that way.", rule: "601.2h"}
	notAManaSource     = &reason{text: "{it} cannot make mana for this.", rule: "605.3a"}
	wrongColor         = &reason{text: "{it} cannot make mana of that colour."}
	doesNotPay         = &reason{text: "{it} cannot pay {by}'s cost.", rule: "601.2h"}
	costNotChosen      = &reason{text: "Choose how to pay the rest of {by}'s cost.", rule: "601.2h"}
	notTapped          = &reason{text: "{it} is untapped, so it cannot pay {Q}.", rule: "107.6"}
	tooFewCounters     = &reason{text: "{it} costs {n} counters, which is more than there are.", rule: "118.3"}
	nothingToSpend     = &reason{text: "{it} has a cost that you have nothing to pay with.", rule: "118.3"}
	tooLittleEvidence  = &reason{text: "The cards must have a total mana value of {n} or more.", rule: "701.59a"}
	tooLittlePower     = &reason{text: "{by} needs creatures with total power {n} or more.", rule: "702.122a"}
	illMatched         = &reason{text: "{it} cannot be chosen along with {by}.", rule: "608.2d"}
	closedMode         = &reason{text: "{it} does not offer that choice of modes now.", rule: "700.2"}
)

// Why a pick is refused.
var (
	notAnOption      = &reason{text: "{it} cannot be chosen here."}
	pickedTwice      = &reason{text: "{it} has already been chosen."}
	tooManyPicks     = &reason{text: "Choose no more than {n}."}
	tooFewPicks      = &reason{text: "Choose {n} more."}
	tooFewTargets    = &reason{text: "{by} needs more targets: choose {n} more.", rule: "601.2c"}
	wrongTarget      = &reason{text: "{it} is not a legal target for {by}{mismatch}.", rule: "115.1"}
	hexproof         = &reason{text: "{it} has hexproof, so an opponent's {by} cannot target it.", rule: "702.11b"}
	shroud           = &reason{text: "{it} has shroud, so nothing can target it, not even {by}.", rule: "702.18a"}
	protectedTarget  = &reason{text: "{it} has protection from {by}'s colour, so that cannot target it.", rule: "702.16b"}
	dearTarget       = &reason{text: "{by} costs {cost} if it targets {it}, and you cannot make that mana.", rule: "601.2f"}
	dearInLife       = &reason{text: "{by} costs more life than you have if it targets {it}.", rule: "119.4"}
	wrongForWay      = &reason{text: "{by} cannot be cast that way if it targets {it}.", rule: "601.2e"}
	otherTargets     = &reason{text: "{by} already targets {it}, and its other targets must differ.", rule: "115.3"}
	sameController   = &reason{text: "{by} needs targets that different players control.", rule: "601.2c"}
	oneForEachPlayer = &reason{text: "{by} takes at most one target for each opponent.", rule: "601.2c"}
	oneSide          = &reason{text: "{by} needs targets that are all one player's.", rule: "601.2c"}
	tooAlike         = &reason{text: "{by} needs targets that all differ as it says.", rule: "601.2c"}
	wrongShares      = &reason{text: "{by} divides exactly {n}, with at least 1 for each target.", rule: "601.2d"}
)

// Why an attack is refused.
var (
	notACreature     = &reason{text: "{it} is not a creature on the battlefield.", rule: "506.3"}
	tappedAttacker   = &reason{text: "{it} is tapped, so it cannot attack.", rule: "508.1a"}
	hasDefender      = &reason{text: "{it} has defender, so it cannot attack.", rule: "702.3b"}
	sickToAttack     = &reason{text: "{it} is summoning sick, so it cannot attack until your next turn.", rule: "302.6"}
	notAnOpponent    = &reason{text: "{it} can attack only an opponent who is still in the game, or their planeswalker.", rule: "508.1b"}
	swornNotToAttack = &reason{text: "{cause} keeps {it} from attacking {by}.", rule: "508.1c", blames: ir.CannotAttack}
	mustAttack       = &reason{text: "{cause} makes {it} attack if it can.", rule: "508.1d", blames: ir.MustAttack}
	goadedToAttack   = &reason{text: "{it} is goaded by {cause}, so it must attack.", rule: "701.15b", blames: ir.Goaded}
	drafted          = &reason{text: "Another player has chosen that {it} attacks.", rule: "508.1a"}
	notDrafted       = &reason{text: "Another player has chosen that {it} does not attack.", rule: "508.1a"}
	mustAttackPlayer = &reason{text: "{it} must attack {by} if it can.", rule: "508.1d"}
	goadedAway       = &reason{text: "{it} is goaded by {cause}, so it must attack someone other than {by}.", rule: "701.15b", blames: ir.Goaded}
	goadedAtAPlayer  = &reason{text: "{it} is goaded by {cause}, so it must attack a player rather than a planeswalker.", rule: "701.15b", blames: ir.Goaded}
	cannotPayTax     = &reason{text: "{cause} makes this attack cost {cost}, which you cannot pay.", rule: "508.1h"}
	notAlone         = &reason{text: "{it} cannot be the only creature declared.", rule: "506.5"}
)

// Why a block or a division of damage is refused.
var (
	tappedBlocker   = &reason{text: "{it} is tapped, so it cannot block.", rule: "509.1a"}
	notAttackingYou = &reason{text: "{it} can block only a creature that is attacking you.", rule: "802.4a"}
	cannotReach     = &reason{text: "{by} has flying, and {it} has neither flying nor reach.", rule: "702.9b"}
	unblockable     = &reason{text: "{evasion} says that {by} cannot be blocked.", rule: "509.1b", blames: ir.CannotBeBlocked}
	tokenBlocker    = &reason{text: "{it} is a token, and {by} cannot be blocked by tokens.", rule: "509.1b"}
	tooPowerful     = &reason{text: "{evasion} keeps {by} from being blocked by creatures with greater power, such as {it}.",
		rule: "701.54c", blames: ir.CannotBeBlocked}
	protectedAttacker = &reason{text: "{by} has protection from {it}'s colour, so that cannot block it.", rule: "702.16f"}
	landwalks         = &reason{text: "{by} has landwalk for a type of land that you control, so it cannot be blocked.", rule: "702.14c"}
	hasMenace         = &reason{text: "{it} has menace, so it takes two or more creatures to block it.", rule: "702.111b"}
	cannotBlock       = &reason{text: "{cause} keeps {it} from blocking {by}.", rule: "509.1b", blames: ir.CannotBlock}
	wrongBlocker      = &reason{text: "{evasion} keeps {by} from being blocked by creatures such as {it}.", rule: "509.1b", blames: ir.CannotBeBlocked}
	evaded            = &reason{text: "{it} cannot block {by}, because of {keyword}.", rule: "509.1b"}
	tooFewBlockers    = &reason{text: "It takes {n} or more creatures to block {it}.", rule: "509.1b"}
	notAllBlock       = &reason{text: "{by} cannot be blocked unless all the defending player's creatures block it.", rule: "509.1b"}
	tooManyBlockers   = &reason{text: "{it} cannot be blocked by more than one creature.", rule: "509.1b"}
	mustBlock         = &reason{text: "{it} is able to block {by}, so it must.", rule: "509.1c"}
	mustBeBlocked     = &reason{text: "{it} must be blocked, and {by} is able to.", rule: "509.1c"}
	notARecipient     = &reason{text: "{it} cannot assign its damage to {by}.", rule: "510.1c"}
	assignAllDamage   = &reason{text: "{it} must assign exactly {n} damage.", rule: "510.1a"}
	trampleTooSoon    = &reason{text: "{it} must assign lethal damage to {by} before any tramples over.", rule: "702.19b"}
	outOfOrder        = &reason{text: "{by} comes first in the order, and must be assigned lethal damage before {it} gets any."}
)
