package blueprintsscreen

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/booster/blueprints"
	"github.com/kitchentable-game/kitchentable/game/internal/booster/packs"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/sound"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight/partyboard"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

var (
	draftingBlue = scene.Color{R: 48, G: 112, B: 204}

	plans = map[blueprints.Location]struct {
		short, needs string
		slots        []string // if they are always the same
	}{
		blueprints.Mine:       {"Mine", "Five card types", nil},
		blueprints.PowerPlant: {"Plant", "All five colours", []string{"{W}", "{U}", "{B}", "{R}", "{G}"}},
		blueprints.Tower:      {"Tower", "Five mana values", nil},
	}
)

// paintPlans shows how near the viewer is to each location. While they point at a card to discard, it is left out.
func (b *board) paintPlans() {
	var p blueprints.Player
	if b.Viewer() != boosternight.Nobody {
		p = b.game.Players[b.Viewer()]
	}
	area, note := ui.Within(b.Body(), 324, 114, 660, 90), ""
	for i, c := range p.Hand {
		if len(p.Hand) > blueprints.HandSize && b.Pointed() == partyboard.Hand.ID(p.Hand, i) {
			p.Hand, note = slices.Delete(slices.Clone(p.Hand), i, i+1), "Without "+c.Name
			break
		}
	}
	for i, l := range blueprints.Locations {
		b.paintPlan(ui.Within(area, 0, float32(i)*94, area.W, area.H), l, p)
	}
	b.Text(ui.Within(area, 0, 276, area.W, 18), note, ui.Centered(page.Caption))
	if decline := b.doing(blueprints.Revealing, blueprints.Move{Action: blueprints.Decline}); decline != nil {
		b.Button(ui.Within(b.deckPlace(), 0, 238, 296, 26), "Keep the hand instead", b.Guarded(decline))
	}
}

func (b *board) paintPlan(r scene.Rect, l blueprints.Location, p blueprints.Player) {
	cards, tint := p.Hand, draftingBlue
	for _, built := range p.Built {
		if built.Location == l {
			cards, tint = built.Cards, ui.Gold
		}
	}
	b.Add(scene.Node{Kind: scene.KindPanel, Rect: r, Tint: tint, On: p.Has(l)})
	b.Text(ui.Within(r, 14, 14, 140, 32), string(l), partyboard.Title(22))
	b.Text(ui.Within(r, 14, 48, 140, 22), plans[l].needs, ui.Body)
	b.paintSlots(ui.Within(r, 146, 10, 400, 74), l, cards)

	status, ready := ui.Within(r, r.W-106, 24, 94, 42), p.Ready()
	build := b.doing(blueprints.Revealing, blueprints.Move{Action: blueprints.Build, Location: l})
	switch progress := l.Progress(cards); {
	case p.Has(l):
		b.Add(partyboard.Badge(partyboard.Amid(status, 80, 28), "Built", ui.Gold))
	case build != nil && slices.Contains(ready, l):
		button := scene.Node{ID: scene.ID("build/" + l), Rect: status, Label: "Build", Primary: l == ready[0], On: true}
		b.Press(button, b.Guarded(build))
	default:
		b.Text(ui.Within(status, 0, -4, status.W, 26), fmt.Sprintf("%d of 5", progress), ui.Centered(ui.Bold(18)))
		b.Bar(ui.Within(status, 4, 28, status.W-8, 8), float32(progress)/blueprints.HandSize, ui.Cool)
	}
}

// paintSlots shows which card fills each of a location's five places, and as what.
func (b *board) paintSlots(r scene.Rect, l blueprints.Location, cards []packs.Card) {
	const chip = 52
	parts, fixed := l.Parts(cards), plans[l].slots
	for slot := range blueprints.HandSize {
		column, part, label := ui.Column(r, slot, blueprints.HandSize, 0), slot, ""
		if fixed != nil {
			label = fixed[slot]
			part = slices.IndexFunc(parts, func(p blueprints.Part) bool { return p.As == label })
		}
		place := ui.Within(column, (column.W-chip)/2, 0, chip, chip)
		if part >= 0 && part < len(parts) {
			label = parts[part].As
			b.Add(boosternight.Card("", place, cards[parts[part].Card], scene.Chip))
		} else {
			b.Add(scene.Node{Kind: scene.KindField, Rect: place})
			b.Text(place, "?", ui.Centered(ui.Tinted(page.Subheading, ui.Track)))
		}
		b.Text(ui.Within(column, -6, chip+2, column.W+12, 20), label, ui.Centered(ui.Bold(12)))
	}
}

const onShow partyboard.Zone = "built"

// unveil shows everyone the cards that a seat has just built with.
func (b *board) unveil(seat int, l blueprints.Location, cards []packs.Card) sound.Cue {
	b.Conceal()
	b.builder = seat
	for i := range cards {
		b.Motion.Enter(onShow.ID(cards, i), b.deckPlace().Center())
	}
	b.Tell(seat, "built the "+string(l))
	if b.game.Over() {
		return sound.Victory
	}
	return sound.Heal
}

func (b *board) paintUnveiling() {
	seat := b.builder
	p := b.game.Players[seat]
	built, r := p.Built[len(p.Built)-1], ui.Within(b.Body(), 0, 120, b.Body().W, 518)
	b.Scene.Prompt = fmt.Sprintf("%s has built the %s!", b.Seats[seat].Name, built.Location)
	b.Add(scene.Node{Kind: scene.KindPanel, Rect: r, Tint: draftingBlue, On: true})
	title := fmt.Sprintf("%s's %s", b.Seats[seat].Name, built.Location)
	b.Text(ui.Within(r, 0, 18, r.W, 54), title, ui.Centered(partyboard.Title(38)))
	progress := fmt.Sprintf("%s · %d of 3 built", plans[built.Location].needs, len(p.Built))
	b.Text(ui.Within(r, 0, 72, r.W, 26), progress, ui.Centered(scene.Style{Size: 17}))
	places := partyboard.Spread(ui.Within(r, 16, 120, r.W-32, 252), blueprints.HandSize)
	for i, part := range built.Location.Parts(built.Cards) {
		b.PutCard(onShow.Card(places[i], built.Cards, part.Card), nil)
		b.Text(partyboard.Under(places, i, 36), part.As, ui.Centered(ui.Bold(20)))
	}
	b.Press(scene.Node{Rect: ui.Within(r, (r.W-240)/2, r.H-76, 240, 52), Label: "Go on", Primary: true}, b.Guarded(b.goOn))
}

// goOn ends the unveiling.
func (b *board) goOn() {
	seat := b.builder
	b.builder = boosternight.Nobody
	b.Deal(seat, b.game.Players[seat].Hand, 0, b.deckPlace().Center())
	b.Moved(sound.Draw)
}

func (b *board) paintResult() {
	const width, row = 800, 62
	g := b.game
	b.Result(b.Seats[g.Active].Name+" wins!", width, 34+row*float32(len(g.Players)), func(r scene.Rect) {
		rounds := (g.Turns + len(g.Players) - 1) / len(g.Players)
		b.Text(ui.Within(r, 0, -6, r.W, 28), "All three locations, in "+gamelog.Count(rounds, "turn"), ui.Centered(page.Note))
		score := func(seat int) int { return len(g.Players[seat].Built) }
		for place, seat := range partyboard.Standings(len(g.Players), score) {
			line := ui.Within(r, 0, 34+float32(place)*row, r.W, row-6)
			b.Plate(line, seat, place == 0)
			b.Text(ui.Within(line, 40, 30, 160, 20), fmt.Sprintf("%d of 3 built", len(g.Players[seat].Built)), page.Caption)
			for i, built := range g.Players[seat].Built {
				cell := ui.Column(ui.Within(line, 224, 2, line.W-232, line.H), i, len(blueprints.Locations), 44)
				heading := ui.Centered(ui.Tinted(page.Caption, ui.Gold))
				b.Text(ui.Within(cell, 0, 0, cell.W, 18), string(built.Location), heading)
				for j, c := range built.Cards {
					b.Add(boosternight.Card("", ui.Within(cell, float32(j)*32, 18, 30, 30), c, scene.Chip))
				}
			}
		}
	})
}
