package table

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

const (
	corridor     = 44 // between one depth's rooms and the next's
	roomMargin   = 5
	roomPicture  = 62
	markerHeight = 26
)

var (
	roomTitle = scene.Style{Size: 16, Font: scene.Title, Color: ui.Gold, Align: scene.Center}
	roomWords = scene.Style{Size: 13, Align: scene.Center}
)

func (t *Table) toggleMap() { t.browse(t.anchor, card.Command) }

func (t *Table) choosingRoom() bool { return t.draft != nil && t.draft.Question == play.ChooseRoom }

// showsMap reports whether the tray holds the dungeon's map: because it was opened, or a room is to be chosen.
func (t *Table) showsMap() bool {
	if t.tray.browsing {
		return t.tray.zone == card.Command
	}
	return t.choosingRoom() && !t.tray.hidden
}

// dungeon is the one that somebody is in, or else the one that they would enter.
func (t *Table) dungeon() *card.Card {
	for _, o := range t.view.Command {
		if o.Card.Is(card.Dungeons) {
			return o.Card
		}
	}
	extras := pool.Extras()
	return extras[slices.IndexFunc(extras, func(c *card.Card) bool { return c.Is(card.Dungeons) })]
}

func roomIndex(dungeon *card.Card, name string) int {
	return slices.IndexFunc(dungeon.Abilities, func(room card.Ability) bool { return room.Word == name })
}

// depths says how far each room is from the entrance. A room leads only to later ones.
func depths(dungeon *card.Card) []int {
	depth := make([]int, len(dungeon.Abilities))
	for i, room := range dungeon.Abilities {
		for _, name := range room.LeadsTo {
			next := roomIndex(dungeon, name)
			depth[next] = max(depth[next], depth[i]+1)
		}
	}
	return depth
}

func roomText(dungeon *card.Card, room *card.Ability) string {
	return gamelog.Capital(text.Effects(dungeon, room, room.Effects)) + "."
}

// placeRooms lays a dungeon out from left to right, with a column for each depth.
func (t *Table) placeRooms(dungeon *card.Card, r scene.Rect) []scene.Rect {
	const pitch, leastHeight = 176, 130
	depth := depths(dungeon)
	sizes, placed := map[int]float32{}, map[int]float32{}
	for _, d := range depth {
		sizes[d]++
	}
	places := make([]scene.Rect, len(depth))
	for i, d := range depth {
		column, room := ui.Column(r, d, len(sizes), corridor), &dungeon.Abilities[i]
		inner := column.W - 2*roomMargin
		height := max(t.heightOf(room.Word, roomTitle, inner)+t.heightOf(roomText(dungeon, room), roomWords, inner)+roomPicture+2*roomMargin+gap, leastHeight)
		step := min(pitch, (r.H+2*gap)/sizes[d])
		places[i] = around(scene.Point{X: column.Center().X, Y: column.Center().Y + (placed[d]-(sizes[d]-1)/2)*step}, column.W, height)
		placed[d]++
	}
	return places
}

// paintMap paints the dungeon over the board, with each player's marker. The rooms that can be chosen glow.
func (t *Table) paintMap() {
	dungeon, panel := t.dungeon(), t.board
	t.tray.rect = panel
	t.Put(scene.Node{ID: "tray", Kind: scene.KindPanel, Rect: panel, On: true}, ui.Control{})
	t.Add(scene.Node{Kind: scene.KindCard, Rect: panel.Inset(3), Card: scene.Card{Face: cardface.Of(dungeon), Form: scene.Picture}})
	t.Add(scene.Node{Kind: scene.KindShade, Rect: panel.Inset(3)})
	r := panel.Inset(14)
	head := takeTop(&r, 28)
	t.Text(head, dungeon.Name, ui.Middled(ui.Heading))
	t.paintTrayButtons(head, false, false)
	t.paintDelvers(takeBottom(&r, 36))

	places := t.placeRooms(dungeon, r)
	for i, room := range dungeon.Abilities {
		for _, name := range room.LeadsTo {
			from, to := places[i], places[roomIndex(dungeon, name)]
			lean := min(max((to.Center().Y-from.Center().Y)/3, -24), 24)
			path := []scene.Point{{X: from.Right(), Y: from.Center().Y + lean}, {X: to.X - 2, Y: to.Center().Y - lean}}
			way := scene.Node{Kind: scene.KindArrow, Tint: ui.Muted, Path: path}
			if t.choosingRoom() && t.objects[t.draft.Source].Level == i {
				way.Tint = ui.Gold
			}
			t.Add(way)
		}
	}
	for i, place := range places {
		t.paintRoom(dungeon, i, place)
	}
}

func (t *Table) paintRoom(dungeon *card.Card, index int, r scene.Rect) {
	room := &dungeon.Abilities[index]
	n := scene.Node{ID: scene.ID("room/" + room.Word), Kind: scene.KindPanel, Rect: r}
	var control ui.Control
	if word := play.Word(room.Word); t.choosingRoom() && slices.Contains(t.draft.Words, word) {
		n.Glow, control.Click = scene.GlowTarget, t.guarded(func() { t.submit(play.Answer{Word: word}) })
	}
	if token := room.Effects[0].Token; token != nil {
		t.things[n.ID] = thing{card: token}
	}
	t.Put(n, control)
	words := r.Inset(roomMargin)
	t.Add(scene.Node{Kind: scene.KindCard, Rect: takeTop(&words, roomPicture), Card: scene.Card{Face: scene.Face{Name: room.Word}, Form: scene.Picture}})
	words.Y -= 3
	t.paragraph(&words, room.Word, roomTitle)
	t.paragraph(&words, roomText(dungeon, room), roomWords)

	var here []play.Seat
	for _, o := range t.view.Command {
		if o.Card == dungeon && o.Level == index {
			here = append(here, o.Owner)
		}
	}
	row := ui.Within(r, gap, 2-markerHeight/2, r.W-2*gap, markerHeight)
	for i, seat := range here {
		t.paintMarker(seat, ui.Column(row, i, len(here), 3))
	}
}

// paintMarker paints a seat's emblem on a pill, with its name if there is room.
func (t *Table) paintMarker(seat play.Seat, place scene.Rect) {
	const emblem = 18
	style, name := scene.Style{Size: 13, Font: scene.Bold, Middle: true, Color: t.colors[seat]}, t.names[seat]
	width := t.env.Ruler.Width(name, style) + emblem + 22
	if width > place.W {
		name, width = "", min(emblem+12, place.W)
	}
	pill := around(place.Center(), width, place.H)
	t.Add(scene.Node{ID: nodeID(seat.Ref()) + "/marker", Kind: scene.KindBadge, Rect: pill, Tint: t.colors[seat], Seat: int(seat)})
	t.Add(scene.Node{Kind: scene.KindBadge, Rect: pill.Inset(2), Tint: darkTint})
	spot := ui.Within(pill, min(7, (pill.W-emblem)/2), (pill.H-emblem)/2, emblem, emblem)
	t.Add(t.emblem(seat, spot))
	t.Text(ui.Within(pill, emblem+12, 0, max(pill.W-emblem-12, 0), pill.H), name, style)
}

// paintDelvers is the map's key: each player's emblem, and how they stand.
func (t *Table) paintDelvers(row scene.Rect) {
	for i, r := range columns(row, len(t.names)) {
		seat := play.Seat(i)
		_, leads := t.inCommand(seat, card.Designations)
		_, inside := t.inCommand(seat, card.Dungeons)
		var facts []string
		switch player := t.view.Players[seat]; {
		case player.Lost:
			facts = []string{"out of the game"}
		case player.CompletedDungeon:
			facts = []string{"completed it"}
		case !inside:
			facts = []string{"outside"}
		case !leads:
			facts = []string{"waits for the initiative"}
		}
		if leads {
			facts = slices.Insert(facts, 0, "has the initiative")
		}
		t.Add(scene.Node{Kind: scene.KindPanel, Rect: r, Tint: t.colors[seat], On: leads})
		t.Add(t.emblem(seat, ui.Within(r, 8, 9, 18, 18)))
		t.Text(ui.Within(r, 32, 2, r.W-36, 17), t.names[seat], scene.Style{Size: 13, Font: scene.Bold})
		t.Text(ui.Within(r, 32, 18, r.W-34, 15), gamelog.Capital(strings.Join(facts, "; ")), scene.Style{Size: 11})
	}
}

// roomPrompt has no gold button, so that Space never takes a turning by accident.
func (t *Table) roomPrompt() prompt {
	d := t.draft
	p := prompt{title: "Venture into " + d.Card.Name, detail: "Click the room to enter. You cannot turn back."}
	for i, word := range d.Words {
		p.choices = append(p.choices, button{
			label: string(word), key: ui.Key('1' + i), do: func() { t.submit(play.Answer{Word: word}) },
			note: roomText(d.Card, &d.Card.Abilities[roomIndex(d.Card, string(word))]),
		})
	}
	return p
}
