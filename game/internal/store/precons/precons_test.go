package precons_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/mtgjson"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/mtgjson/mtgjsontest"
	"github.com/kitchentable-game/kitchentable/game/internal/store/precons"
)

func listing(name, kind, code, date string) precons.Listing {
	return precons.Listing{FileName: name + "_" + code, Name: name, Type: kind, Code: code, ReleaseDate: date}
}

func names(list []precons.Listing) (names []string) {
	for _, l := range list {
		names = append(names, l.Name)
	}
	return names
}

func TestWhatIsDownloadedIsKeptInTheFolderAndOutlastsAFailure(t *testing.T) {
	odd := listing("../../{R}Hot", "Commander Deck", "A", "2020-01-01")
	server := mtgjsontest.New(t,
		mtgjsontest.Deck{Listing: odd, Commander: "1 Nogi, Draco-Zealot", Main: "98 Mountain\n1 Made Up"},
		mtgjsontest.Deck{Listing: listing("Cats", "Secret Lair Drop", "B", "2022-01-01")},
		mtgjsontest.Deck{Listing: listing("New", "Theme Deck", "B", "2021-01-01")},
	)
	shelf := precons.Shelf{Home: t.TempDir(), Client: mtgjson.Client{Address: server.URL}}
	list, err := shelf.FetchList(t.Context())
	if got := fmt.Sprint(names(list)); err != nil || got != "[New ../../RHot]" {
		t.Fatalf("got %s, %v", got, err)
	}
	if _, err := shelf.FetchDeck(t.Context(), list[1]); err != nil {
		t.Fatal(err)
	}
	server.Close()
	if _, err := shelf.FetchList(t.Context()); err == nil || len(shelf.List()) != 2 {
		t.Errorf("after %v the list is %v", err, shelf.List())
	}
	deck, ok := shelf.Deck(list[1])
	if !ok || len(deck.Cards) != 100 || len(deck.Known().Cards) != 99 || len(deck.Commanders) != 1 {
		t.Errorf("got %v", deck)
	}
	if files, _ := os.ReadDir(filepath.Join(shelf.Home, "precons")); len(files) != 2 || shelf.Has(list[0]) {
		t.Errorf("the folder holds %v", files)
	}
}

func TestARivalIsFromTheSameProductOrElseTheSameTime(t *testing.T) {
	all := []precons.Listing{
		listing("Mine", "Theme Deck", "A", "2010-01-01"),
		listing("Mine Collector's Edition", "Theme Deck", "A", "2010-01-01"),
		listing("Other type", "Intro Pack", "A", "2010-01-01"),
		listing("Later", "Theme Deck", "C", "2015-01-01"),
		listing("Undated", "Theme Deck", "D", ""),
		listing("Earlier", "Theme Deck", "B", "2009-06-01"),
		listing("Led", "Commander Deck", "A", "2010-01-01"),
		listing("Twin", "Theme Deck", "A", "2010-01-01"),
	}
	if got := fmt.Sprint(names(precons.Rivals(all[0], all, 1))); got != "[Twin Earlier Later Undated Other type]" {
		t.Errorf("got %s", got)
	}
}
