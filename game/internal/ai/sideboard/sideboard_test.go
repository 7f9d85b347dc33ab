package sideboard_test

import (
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/sideboard"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home/hometest"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

func TestAnswersComeInAndGoOutByWhatWasSeen(t *testing.T) {
	corpus := hometest.Corpus(t)
	cards := func(names ...string) (list []*card.Card) {
		for _, name := range names {
			list = append(list, corpus.Find(name))
		}
		return list
	}
	deck := decks.New("Green", cards("Forest", "Grizzly Bears", "Craw Wurm", "Plummet"), cards("Naturalize", "Shatter", "Trained Armodon"))
	for name, c := range map[string]struct{ seen, want []string }{
		"artifacts bring in the answer that it can cast": {
			[]string{"Sol Ring", "Bonesplitter", "Juggernaut", "Serra Angel", "Air Elemental"},
			[]string{"Naturalize", "Plummet"},
		},
		"with no fliers a plain creature beats an idle answer": {
			[]string{"Shock", "Hill Giant", "Gray Ogre", "Lava Axe"}, []string{"Trained Armodon", "Grizzly Bears", "Craw Wurm"},
		},
		"a deck that fits is left alone": {
			[]string{"Shock", "Serra Angel", "Air Elemental", "Lava Axe"}, []string{"Plummet", "Grizzly Bears", "Craw Wurm"},
		},
		"so is one that has seen too little": {[]string{"Sol Ring"}, []string{"Plummet", "Grizzly Bears", "Craw Wurm"}},
	} {
		boarded, _ := sideboard.Against(deck, cards(c.seen...))
		if len(boarded.Cards) != 4 || len(boarded.Sideboard) != 3 || slices.Contains(boarded.Cards, corpus.Find("Shatter")) {
			t.Errorf("%s: the deck is %v", name, boarded.List())
		}
		for _, wanted := range cards(c.want...) {
			if !slices.Contains(boarded.Cards, wanted) {
				t.Errorf("%s: %s is not in the deck", name, wanted.Name)
			}
		}
	}
}
