package script

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/script/yamltree"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// reference is how a script names a player or an object.
type reference struct {
	name string
	id   play.ID // of a player or a labelled card; zero means any object with the name
}

// meaningOf is the name that objects go by if a script calls them this, or empty if nothing could be called so.
func (s *scenario) meaningOf(name string) string {
	if c := cmp.Or(s.heldCard(name), pool.Find(name), s.findToken(name), findExtra(name)); c != nil {
		if c.Token && c.Form != nil {
			return name // which may be the token's own name, as a Role's is
		}
		return s.scriptName(c)
	}
	if isTypes(name) {
		return name
	}
	if c := s.findCard(name); c != nil {
		return c.Name
	}
	return ""
}

func (s *scenario) lookUp(n *yamltree.Node, name string) reference {
	if id, labelled := s.labels[name]; labelled {
		return reference{name, id}
	}
	meaning := s.meaningOf(name)
	// A card with gaps may make tokens that we cannot know.
	if meaning == "" && s.gap == "" && n != nil && n.Err() == nil {
		n.Unknown("player, label or card", name, append(slices.Sorted(maps.Keys(s.labels)), s.knownCards()...))
	}
	return reference{name: cmp.Or(meaning, name)}
}

func (s *scenario) readReference(n *yamltree.Node) reference { return s.lookUp(n, n.Text()) }

// readPresent reads a reference to something that the game could hold, so that
// naming the wrong card cannot pass for a refusal.
func (s *scenario) readPresent(n *yamltree.Node) reference {
	return s.checkPresent(n, s.readReference(n))
}

func (s *scenario) readAllPresent(n *yamltree.Node) []reference {
	return mapped(s.readList(n), func(ref reference) reference { return s.checkPresent(n, ref) })
}

func (s *scenario) checkPresent(n *yamltree.Node, ref reference) reference {
	if ref.id == 0 && s.heldCard(ref.name) == nil && s.findToken(ref.name) == nil && s.findCard(ref.name) != nil {
		n.Failf("there is no %s in this scenario", ref.name)
	}
	return ref
}

// readList reads references, of which "3 Name" is three.
func (s *scenario) readList(n *yamltree.Node) []reference {
	var refs []reference
	for _, item := range n.Items() {
		count, name := 1, item.Text()
		if _, labelled := s.labels[name]; !labelled {
			count, name = readCounted(item)
		}
		if s.listed += count; count > maxCards || s.listed > maxListed {
			item.Failf("a list may count up to %d of a card, and all lists %d cards", maxCards, maxListed)
			break
		}
		refs = append(refs, slices.Repeat([]reference{s.lookUp(item, name)}, count)...)
	}
	return refs
}

// readCounted reads "Name" or "3 Name".
func readCounted(n *yamltree.Node) (count int, name string) {
	digits, name, found := strings.Cut(n.Text(), " ")
	if !found || strings.Trim(digits, "0123456789") != "" {
		return 1, n.Text()
	}
	count, _ = strconv.Atoi(digits) // the largest int if it is out of range
	return min(count, maxCards+1), strings.TrimSpace(name)
}

func (s *scenario) readSeat(n *yamltree.Node) play.Seat {
	var names []string
	for _, player := range s.position.Players {
		names = append(names, player.Name)
	}
	return play.Seat(n.OneOf("player", names...))
}

// readTuple reads a list with one item for each of some parts.
func readTuple(n *yamltree.Node, parts ...string) []*yamltree.Node {
	if items := n.Items(); len(items) == len(parts) {
		return items
	}
	n.Wanted("[" + strings.Join(parts, ", ") + "]")
	return make([]*yamltree.Node, len(parts))
}

// oneOf reads one of some values by its name.
func oneOf[T fmt.Stringer](n *yamltree.Node, what string, values []T) T {
	return values[n.OneOf(what, namesOf(values)...)]
}

func cardNames(lists ...[]*card.Card) []string {
	return mapped(slices.Concat(lists...), func(c *card.Card) string { return c.Name })
}
