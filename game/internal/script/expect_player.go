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
		slices.SortFunc(want, func(a, b reference) int { return cmp.Compare(b.id, a.id) }) // labels claim their cards first
		return func(r *run, player play.Ref) (string, bool) {
			found := r.cardsIn(player, zone)
			slices.SortStableFunc(found, func(a, b play.Ref) int { return cmp.Compare(r.nameOf(a), r.nameOf(b)) })
			return r.listOf(found), r.pairOff(want, slices.Clone(found))
		}
	}
}

// pairOff reports whether some names and some cards match one for one.
func (r *run) pairOff(names []reference, refs []play.Ref) bool {
	for _, name := range names {
		i := slices.IndexFunc(refs, func(ref play.Ref) bool { return r.matches(name, ref) })
		if i < 0 {
			return false
		}
		refs[i] = refs[0]
		refs = refs[1:]
	}
	return len(refs) == 0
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
