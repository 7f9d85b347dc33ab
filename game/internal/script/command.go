package script

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/script/yamltree"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// commandKeys are a player's keys for the command zone. A position sets them and an expectation reads them.
var commandKeys = []string{"ring", "ring_bearer", "initiative", "room", "completed_dungeon"}

func extraOfType(kind card.Types) *card.Card {
	return firstCard(pool.Extras(), func(c *card.Card) bool { return c.Is(kind) })
}

func roomNames(dungeon *card.Card) []string {
	return mapped(dungeon.Abilities, func(room card.Ability) string { return room.Word })
}

// readCommand places a player's emblem, designation and dungeon. A bearer's name needs every permanent in place first.
func (l *layout) readCommand(seat play.Seat, n *yamltree.Node) {
	of := func(kind card.Types) play.Placement {
		return play.Placement{Card: extraOfType(kind), Owner: seat, Zone: card.Command}
	}
	emblem, bearer := of(card.Emblems), n.Get("ring_bearer")
	if !bearer.IsNull() {
		l.attach(&emblem, bearer)
	}
	if emblem.Level = n.Get("ring").Int(0, maxNumber, 0); emblem.Level > 0 {
		l.place(n.Get("ring"), emblem, 1)
	} else if !bearer.IsNull() {
		bearer.Failf(`impossible position: a Ring-bearer needs a "ring" of 1 or more`)
	}
	if n.Get("initiative").Bool() {
		l.place(n.Get("initiative"), of(card.Designations), 1)
	}
	if room, dungeon := n.Get("room"), of(card.Dungeons); !room.IsNull() {
		dungeon.Level = room.OneOf("room", roomNames(dungeon.Card)...)
		l.place(room, dungeon, 1)
	}
	l.position.Players[seat].CompletedDungeon = n.Get("completed_dungeon").Bool()
}

// inCommand is a player's Ring, dungeon or initiative. Its Card is nil if they have none.
func (r *run) inCommand(player play.Ref, kind card.Types) play.Object {
	for _, ref := range r.game.Command() {
		if o := r.game.Object(ref); o.Owner == player.Seat() && o.Card.Is(kind) && o.Card.Form == nil {
			return o
		}
	}
	return play.Object{}
}

// isMonarch knows the designation as the only one that the pool does not define.
func (r *run) isMonarch(player play.Ref) bool {
	return slices.ContainsFunc(r.game.Command(), func(ref play.Ref) bool {
		o := r.game.Object(ref)
		return o.Owner == player.Seat() && o.Card.Is(card.Designations) && o.Card.Form != nil
	})
}

// commandKey compares something about what a player has in the command zone, which is zero if they have no such thing.
func commandKey[T comparable](
	kind card.Types, read func(*scenario, *yamltree.Node) T, get func(play.Object) T,
) keyReader {
	return equal(read, func(r *run, player play.Ref) (found T) {
		if o := r.inCommand(player, kind); o.Card != nil {
			found = get(o)
		}
		return found
	})
}

func roomOf(dungeon play.Object) string { return dungeon.Card.Abilities[dungeon.Level].Word }

func readRoom(_ *scenario, n *yamltree.Node) string {
	if n.IsNull() {
		return ""
	}
	rooms := roomNames(extraOfType(card.Dungeons))
	return rooms[n.OneOf("room", rooms...)]
}

func readBearer(s *scenario, n *yamltree.Node) check {
	isBorneBy := readHost(s, n)
	return func(r *run, player play.Ref) (string, bool) {
		return isBorneBy(r, r.inCommand(player, card.Emblems).Ref)
	}
}
