package ir

import "github.com/kitchentable-game/kitchentable/rules/card"

// Keywords is a set of the keywords that the rules consult directly. Its low half is a card.Keywords.
type Keywords uint64

// KeywordsOf widens a set of the exported keywords.
func KeywordsOf(k card.Keywords) Keywords { return Keywords(k) }

// Exported is the part of the set that package card knows.
func (k Keywords) Exported() card.Keywords { return card.Keywords(k & (1<<32 - 1)) }

// The keywords beyond those of package card.
const (
	Wither Keywords = 1 << (32 + iota)
	Infect
	Fear
	Intimidate
	Shadow
	Horsemanship
	Skulk
	Changeling
	Convoke
	Delve
	Improvise
	SplitSecond
	Phasing
	Daybound
	Nightbound
	Uncounterable // "this spell can't be countered"
	Hurried       // it may be cast as though it had flash, and is then marked CastInHaste
)

var keywordNames = [...]string{
	"wither", "infect", "fear", "intimidate", "shadow", "horsemanship", "skulk", "changeling", "convoke", "delve",
	"improvise", "split second", "phasing", "daybound", "nightbound", "can't be countered",
	"may be cast as though it had flash",
}

// Names lists the keywords in the set, in lower case.
func (k Keywords) Names() []string {
	names := k.Exported().Names()
	for i, name := range keywordNames {
		if k&(Wither<<i) != 0 {
			names = append(names, name)
		}
	}
	return names
}
