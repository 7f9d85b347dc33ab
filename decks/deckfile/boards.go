package deckfile

import (
	"slices"
	"strings"
)

// board is where a file puts a card. Where a line and its heading disagree, the greater wins.
type board uint8

const (
	mainDeck  board = iota
	commander       // in the main deck, and named as the commander
	sideboard
	companion // in the sideboard, whether or not the file repeats it there
	beside    // a planar deck or a scheme deck
	leftOut   // a maybeboard, tokens and the like
)

func (b board) inDeck() bool { return b == mainDeck || b == commander }

// boards are the folded words for each board, in headings, tags and columns. Arena writes its headings in the
// player's language, so each board has them in French, German, Italian, Spanish, Portuguese, Russian, Japanese,
// Korean and Chinese.
var boards = byFoldedWord(map[board]string{
	mainDeck: `deck main maindeck mainboard decklist
		mazzo mazo baralho колода デッキ メインデッキ 덱 套牌`,
	commander: `commander commanders
		commandant kommandeur comandante командир 統率者 커맨더 사령관 指挥官 指揮官`,
	sideboard: `sideboard side sb sidedeck
		réserve riserva banquillo reserva сайдборд резерв дополнительная-колода サイドボード 사이드보드 备牌 備牌`,
	companion: `companion
		compagnon gefährte compagno compañero companheiro компаньон спутник 相棒 단짝 동료 行侣 行侶`,
	leftOut: `maybeboard considering`,
})

// Arena's heading for the facts about a deck, and its word for the deck's name, in the same languages.
var (
	aboutWords = foldedWords(`about metadata
		à-propos über info informazioni acerca-de información sobre о-колоде описание 概要 情報 정보 소개 关于 關於`)
	nameWords = foldedWords(`name nom nome nombre название имя 名前 名称 デッキ名 이름 名稱`)
)

// groups are the folded headings that sort cards without moving them to another board.
var groups = foldedWords(`creature creatures land lands spell spells otherspells noncreaturespells other instant
	instants sorcery sorceries instantsandsorceries instantssorceries instantsandsorc artifact artifacts enchantment
	enchantments planeswalker planeswalkers battle battles equipment basiclands total`)

// extras are the folded headings of lists that go with a deck, and are not part of it.
var extras = foldedWords(`tokens tokens&extras maybe`)

// besideWords are the folded headings of a planar deck and a scheme deck.
var besideWords = foldedWords(`planes planar-deck schemes scheme-deck`)

// answers are what a yes/no column may hold. A spreadsheet writes TRUE and FALSE in its own language.
var answers = byFoldedWord(map[bool]string{
	true:  `yes y true 1 x oui vrai ja wahr sí sim verdadero verdadeiro vero`,
	false: `no n false 0 non faux nein falsch não falso`,
})

func foldedWords(words string) []string {
	folded := strings.Fields(words)
	for i, word := range folded {
		folded[i] = fold(word)
	}
	return folded
}

func byFoldedWord[T comparable](words map[T]string) map[string]T {
	index := map[string]T{}
	for meaning, spellings := range words {
		for _, word := range foldedWords(spellings) {
			index[word] = meaning
		}
	}
	return index
}

// firstCategory is the name and the flags of the first in a list such as "Maybeboard{noDeck},Ramp".
func firstCategory(categories string) (name, flags string) {
	first, _, _ := strings.Cut(categories, ",")
	name, flags, _ = strings.Cut(first, "{")
	return name, flags
}

// boardOfCategories goes by the first category alone, as Archidekt does.
func boardOfCategories(categories string) board {
	name, flags := firstCategory(categories)
	named := boards[fold(name)]
	if named == mainDeck && strings.Contains(fold(flags), "nodeck") {
		return leftOut
	}
	return named
}

// isYes reads the answer to whether a card is on a board. The board's own name means yes, and "main" no.
func isYes(answer string, on board) (yes, understood bool) {
	word := fold(answer)
	if word == "" {
		return strings.ContainsAny(answer, "✓✔☑✅*+"), true
	}
	if named, ok := boards[word]; ok && slices.Contains([]board{on, mainDeck}, named) {
		return named == on, true
	}
	yes, understood = answers[word]
	return yes, understood
}
