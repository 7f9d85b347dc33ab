package play

// The words of ByHand, in the order in which it offers them. Each but Done is a tool, which asks questions of its
// own, and does nothing if the first of those is answered by picking nothing. Saves hold these words.
const (
	Done Word = "done"

	ToolDestroy       Word = "destroy"
	ToolSacrifice     Word = "sacrifice"
	ToolExile         Word = "exile"
	ToolExileFaceDown Word = "exile face down"
	ToolDiscard       Word = "discard"
	ToolToHand        Word = "to hand"
	ToolToGraveyard   Word = "to graveyard"
	ToolToLibrary     Word = "to library"
	ToolToBattlefield Word = "to battlefield"
	ToolToCommand     Word = "to command zone"

	ToolDraw       Word = "draw"
	ToolMill       Word = "mill"
	ToolLook       Word = "look at top"
	ToolRevealTop  Word = "reveal top"
	ToolRevealNext Word = "reveal next"
	ToolExileTop   Word = "exile top"
	ToolScry       Word = "scry or surveil"
	ToolSearch     Word = "search"
	ToolShuffle    Word = "shuffle"

	ToolGainLife      Word = "gain life"
	ToolLoseLife      Word = "lose life"
	ToolDamage        Word = "damage"
	ToolPrevent       Word = "prevent damage"
	ToolAddMana       Word = "add mana"
	ToolPayMana       Word = "pay mana"
	ToolLookAtHand    Word = "look at hand"
	ToolReveal        Word = "reveal"
	ToolTheyDiscard   Word = "make discard"
	ToolTheySacrifice Word = "make sacrifice"

	ToolToken          Word = "token"
	ToolCopy           Word = "token copy"
	ToolAddCounters    Word = "add counters"
	ToolRemoveCounters Word = "remove counters"
	ToolTap            Word = "tap"
	ToolUntap          Word = "untap"
	ToolSize           Word = "power/toughness"
	ToolAbility        Word = "keyword or type"
	ToolControl        Word = "control"
	ToolAttach         Word = "attach"
	ToolFight          Word = "fight"
	ToolStatus         Word = "turn or phase"

	ToolCounter   Word = "counter spell"
	ToolCopySpell Word = "copy spell"
	ToolRetarget  Word = "new targets"
	ToolCast      Word = "cast"
	ToolRoll      Word = "coin or die"
	ToolGame      Word = "turns and more"
)
