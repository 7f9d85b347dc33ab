package boostertest

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/phone/phonetest"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/uitest"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// Scan has the first few people scan their codes, from the curtain or else from the menu.
func (p *Party[State]) Scan(people int) (phones []*phonetest.Phone) {
	p.t.Helper()
	if p.Shows("Use phones instead") {
		p.Use("Use phones instead")
	} else {
		p.Use("Menu", "Phones")
	}
	for _, link := range p.FindAll(uitest.OfKind(scene.KindLink))[:people] {
		phones = append(phones, phonetest.Join(p.t, link.Label, p.Settle))
	}
	if p.Shows("Turn phones off") {
		p.Use("phones/Done")
	}
	return phones
}

// PhoneShowsOnly is ShowsOnly for a phone's page. It also fails if the laptop has drawn the curtain for that phone.
func (p *Party[State]) PhoneShowsOnly(held *phonetest.Phone, allowed ...[]packs.Card) {
	p.t.Helper()
	cards := slices.Concat(allowed...)
	for _, shown := range phonetest.Cards(held.Page.Tabs...) {
		if !slices.ContainsFunc(cards, func(c packs.Card) bool { return c.Name == shown.Name }) {
			p.t.Fatalf("%s's phone shows %s", held.Page.Name, shown.Name)
		}
	}
	if strings.HasPrefix(p.Scene().Prompt, "Pass to "+held.Page.Name) {
		p.t.Fatalf("the laptop says %q", p.Scene().Prompt)
	}
}
