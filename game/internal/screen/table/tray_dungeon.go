package table

import (
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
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

// dungeonMap is the map that the tray shows of a dungeon.
type dungeonMap struct {
	*painter
	*snapshot
	ask  *asking
	tray *trayState
}

// showsMap reports whether the tray holds the dungeon's map: because it was opened, or a room is to be chosen.
func (dm *dungeonMap) showsMap() bool {
	if dm.tray.browsing {
		return dm.tray.zone == card.Command
	}
	return dm.ask.choosingRoom() && !dm.tray.hidden
}

// mapped is the dungeon of the player who is choosing a room, or whose map was opened, or else anybody's.
func (dm *dungeonMap) mapped() *card.Card {
	seat := dm.tray.seat
	if !dm.tray.browsing {
		seat = dm.ask.draft.Seat
	}
	if o, inside := dm.inCommand(seat, card.Dungeons); inside {
		return o.Card
	}
	return dm.dungeon()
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

// isIllustrated reports whether a dungeon's rooms have art, as only a built-in one's do.
func isIllustrated(dungeon *card.Card) bool { return dungeon.Form == nil }

// pictureHeight is the space above a room's name. With no art it only keeps the markers clear.
func pictureHeight(dungeon *card.Card) float32 {
	if isIllustrated(dungeon) {
		return roomPicture
	}
	return markerHeight / 2
}

// placeRooms lays a dungeon out from left to right, with a column for each depth.
func (dm *dungeonMap) placeRooms(dungeon *card.Card, r scene.Rect) []scene.Rect {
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
		words := dm.heightOf(room.Word, roomTitle, inner) + dm.heightOf(roomText(dungeon, room), roomWords, inner)
		height := max(words+pictureHeight(dungeon)+2*roomMargin+gap, leastHeight)
		step := min(pitch, (r.H+2*gap)/sizes[d])
		centre := column.Center()
		centre.Y += (placed[d] - (sizes[d]-1)/2) * step
		places[i] = ui.Around(centre, column.W, height)
		placed[d]++
	}
	return places
}

// paintMap paints the dungeon over the board, with each player's marker. The rooms that can be chosen glow.
// It returns the row of its title, which has room for buttons.
func (dm *dungeonMap) paintMap() (head scene.Rect) {
	dungeon, panel := dm.mapped(), dm.Board
	dm.tray.rect = panel
	dm.putPanel(scene.Node{ID: "tray", Rect: panel, On: true})
	dm.paintPicture(panel.Inset(3), dungeon)
	dm.Add(scene.Node{Kind: scene.KindShade, Rect: panel.Inset(3)})
	r := panel.Inset(14)
	head = layout.TakeTop(&r, 28)
	dm.Text(head, dungeon.Name, ui.Middled(ui.Heading))
	dm.paintDelvers(layout.TakeBottom(&r, 36))

	places := dm.placeRooms(dungeon, r)
	for i, room := range dungeon.Abilities {
		for _, name := range room.LeadsTo {
			from, to := places[i], places[roomIndex(dungeon, name)]
			lean := min(max((to.Center().Y-from.Center().Y)/3, -24), 24)
			path := []scene.Point{{X: from.Right(), Y: from.Center().Y + lean}, {X: to.X - 2, Y: to.Center().Y - lean}}
			way := scene.Node{Kind: scene.KindArrow, Tint: ui.Muted, Path: path}
			if dm.ask.choosingRoom() && dm.objects[dm.ask.draft.Source].Level == i {
				way.Tint = ui.Gold
			}
			dm.Add(way)
		}
	}
	for i, place := range places {
		dm.paintRoom(dungeon, i, place)
	}
	return head
}

func (dm *dungeonMap) paintRoom(dungeon *card.Card, index int, r scene.Rect) {
	room := &dungeon.Abilities[index]
	n := scene.Node{ID: scene.ID("room/" + room.Word), Kind: scene.KindPanel, Rect: r}
	var control ui.Control
	if word := play.Word(room.Word); dm.ask.choosingRoom() && slices.Contains(dm.ask.draft.Words, word) {
		n.Glow, control.Click = scene.GlowTarget, dm.ask.guarded(func() { dm.ask.submit(play.Answer{Word: word}) })
	}
	if len(room.Effects) > 0 && room.Effects[0].Token != nil {
		dm.things[n.ID] = thing{card: room.Effects[0].Token}
	}
	dm.Put(n, control)
	words := r.Inset(roomMargin)
	if picture := layout.TakeTop(&words, pictureHeight(dungeon)); isIllustrated(dungeon) {
		art := scene.Card{Face: scene.Face{Name: room.Word}, Form: scene.Picture}
		dm.Add(scene.Node{Kind: scene.KindCard, Rect: picture, Card: art})
	}
	words.Y -= 3
	dm.paragraph(&words, room.Word, roomTitle)
	dm.paragraph(&words, roomText(dungeon, room), roomWords)

	var here []play.Seat
	for _, o := range dm.view.Command {
		if o.Card == dungeon && o.Level == index {
			here = append(here, o.Owner)
		}
	}
	row := ui.Within(r, gap, 2-markerHeight/2, r.W-2*gap, markerHeight)
	for i, seat := range here {
		dm.paintMarker(seat, ui.Column(row, i, len(here), 3))
	}
}

// paintMarker paints a seat's emblem on a pill, with its name if there is room.
func (dm *dungeonMap) paintMarker(seat play.Seat, place scene.Rect) {
	const emblem = 18
	style := scene.Style{Size: 13, Font: scene.Bold, Middle: true, Color: dm.colors[seat]}
	name := dm.names[seat]
	width := dm.env.Ruler.Width(name, style) + emblem + 22
	if width > place.W {
		name, width = "", min(emblem+12, place.W)
	}
	pill := ui.Around(place.Center(), width, place.H)
	id := nodeID(seat.Ref()) + "/marker"
	dm.Add(scene.Node{ID: id, Kind: scene.KindBadge, Rect: pill, Tint: dm.colors[seat], Seat: int(seat)})
	dm.Add(scene.Node{Kind: scene.KindBadge, Rect: pill.Inset(2), Tint: darkTint})
	spot := ui.Within(pill, min(7, (pill.W-emblem)/2), (pill.H-emblem)/2, emblem, emblem)
	dm.Add(dm.emblem(seat, spot))
	dm.Text(ui.Within(pill, emblem+12, 0, max(pill.W-emblem-12, 0), pill.H), name, style)
}

// paintDelvers is the map's key: each player's emblem, and how they stand.
func (dm *dungeonMap) paintDelvers(row scene.Rect) {
	for i, r := range layout.Columns(row, len(dm.names)) {
		seat := play.Seat(i)
		_, leads := dm.inCommand(seat, card.Designations)
		theirs, inside := dm.inCommand(seat, card.Dungeons)
		var facts []string
		switch player := dm.view.Players[seat]; {
		case player.Lost:
			facts = []string{"out of the game"}
		case player.CompletedDungeon && dm.mapped().Form == nil:
			facts = []string{"completed it"}
		case !inside:
			facts = []string{"outside"}
		case theirs.Card != dm.mapped():
			facts = []string{"in " + theirs.Card.Name}
		case theirs.Card.Form != nil:
			facts = []string{"at " + theirs.Card.Abilities[theirs.Level].Word}
		case !leads:
			facts = []string{"waits for the initiative"}
		}
		if leads {
			facts = slices.Insert(facts, 0, "has the initiative")
		}
		dm.Add(scene.Node{Kind: scene.KindPanel, Rect: r, Tint: dm.colors[seat], On: leads})
		dm.Add(dm.emblem(seat, ui.Within(r, 8, 9, 18, 18)))
		dm.Text(ui.Within(r, 32, 2, r.W-36, 17), dm.names[seat], bold(13))
		dm.Text(ui.Within(r, 32, 18, r.W-34, 15), gamelog.Capital(strings.Join(facts, "; ")), scene.Style{Size: 11})
	}
}
