package script

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/script/yamltree"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var playerKeys = map[string]keyReader{
	"life":         playerKey(readNumber, func(p play.Player) int { return p.Life }),
	"lost":         playerKey(readBool, func(p play.Player) bool { return p.Lost }),
	"hand_size":    playerKey(readNumber, func(p play.Player) int { return p.HandSize }),
	"library_size": playerKey(readNumber, func(p play.Player) int { return p.LibrarySize }),
	"mana":         playerKey(readPool, func(p play.Player) mana.Pool { return p.Mana }),
	"hand":         zoneKey(card.Hand),
	"graveyard":    zoneKey(card.Graveyard),
	"exile":        zoneKey(card.Exiled),
	"battlefield":  zoneKey(card.Battlefield),
	"command":      zoneKey(card.Command),
	"library_top":  readLibraryTop,
	"count":        readCount,
	"counters":     readCountersOn,
	"monarch":      equal(readBool, (*run).isMonarch),
	"ring":         commandKey(card.Emblems, readNumber, func(o play.Object) int { return o.Level }),
	"initiative":   commandKey(card.Designations, readBool, func(play.Object) bool { return true }),
	"room":         commandKey(card.Dungeons, readRoom, roomOf),

	"commander_damage":  readCommanderDamage,
	"ring_bearer":       readBearer,
	"decider":           seatKey(func(r *run, player play.Ref) play.Seat { return r.game.Decider(player.Seat()) }),
	"completed_dungeon": playerKey(readBool, func(p play.Player) bool { return p.CompletedDungeon }),
}

func playerKey[T comparable](read func(*scenario, *yamltree.Node) T, get func(play.Player) T) keyReader {
	return equal(read, func(r *run, player play.Ref) T { return get(r.game.Player(player.Seat())) })
}

func readPool(_ *scenario, n *yamltree.Node) mana.Pool {
	pool, stray := parsePool(n.OptionalText())
	if stray != "" {
		n.Wanted("mana as letters from WUBRGC")
	}
	return pool
}

// cardsIn lists a player's cards in a zone, or the permanents that they control.
func (r *run) cardsIn(player play.Ref, zone card.Zone) []play.Ref {
	if zone == card.Command {
		return r.cardsInCommand(player.Seat())
	}
	if zone != card.Battlefield {
		return slices.Clone(r.game.Cards(player.Seat(), zone))
	}
	return filtered(r.game.Battlefield(), func(ref play.Ref) bool {
		return r.game.Object(ref).Controller == player.Seat()
	})
}

func zoneKey(zone card.Zone) keyReader {
	return func(s *scenario, n *yamltree.Node) check {
		want := s.readList(n)
		return func(r *run, player play.Ref) (string, bool) {
			found := r.cardsIn(player, zone)
			slices.SortStableFunc(found, func(a, b play.Ref) int { return cmp.Compare(r.nameOf(a), r.nameOf(b)) })
			return r.listOf(found), r.pairOff(want, found)
		}
	}
}

// pairOff reports whether some names and some cards match one for one. A card may have several names, so a name that
// finds its cards taken has the name that took one look for another.
func (r *run) pairOff(names []reference, refs []play.Ref) bool {
	if len(names) != len(refs) {
		return false
	}
	taken := make([]*reference, len(refs))
	var take func(name *reference, asked []bool) bool
	take = func(name *reference, asked []bool) bool {
		for i, ref := range refs {
			if taken[i] == nil && r.matches(*name, ref) {
				taken[i] = name
				return true
			}
		}
		for i, ref := range refs {
			if asked[i] || !r.matches(*name, ref) || *taken[i] == *name {
				continue
			}
			asked[i] = true
			if r.spend() && take(taken[i], asked) {
				taken[i] = name
				return true
			}
		}
		return false
	}
	for i := range names {
		if !take(&names[i], make([]bool, len(refs))) {
			return false
		}
	}
	return true
}

func readLibraryTop(s *scenario, n *yamltree.Node) check {
	want := s.readList(n)
	return func(r *run, player play.Ref) (string, bool) {
		library := r.cardsIn(player, card.Library)
		slices.Reverse(library)
		top := library[:min(len(want), len(library))]
		return r.listOf(top), slices.EqualFunc(want, top, r.matches)
	}
}

func readCount(s *scenario, n *yamltree.Node) check {
	var names []reference
	var counts []int
	for name, count := range n.Fields() {
		names = append(names, s.readReference(name))
		counts = append(counts, readNumber(s, count))
	}
	if len(names) == 0 {
		n.Wanted("something to expect")
	}
	return func(r *run, player play.Ref) (string, bool) {
		for i, name := range names {
			if found := len(r.among(name, r.cardsIn(player, card.Battlefield))); found != counts[i] {
				return fmt.Sprintf("{%s: %d}", name.name, found), false
			}
		}
		return "", true
	}
}
