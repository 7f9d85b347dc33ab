package script

import (
	"cmp"
	"errors"
	"slices"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/script/yamltree"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const (
	maxCards  = 5000 // in a position, filler included, and on the battlefield later
	maxListed = 100_000
	maxNumber = 1_000_000

	defaultLife   = 20
	defaultFiller = 20
	fillerCard    = "Plains"
)

var (
	zones        = []card.Zone{card.Battlefield, card.Hand, card.Graveyard, card.Exiled, card.Library}
	counterKinds = []card.CounterKind{card.PlusOne, card.MinusOne, card.LoyaltyCounter, card.HoneCounter}

	startingSteps = []play.Step{play.Upkeep, play.Draw, play.Main1, play.BeginCombat, play.Main2, play.End}
	allSteps      = []play.Step{
		play.Upkeep, play.Draw, play.Main1, play.BeginCombat, play.DeclareAttackers, play.DeclareBlockers,
		play.FirstStrikeDamage, play.CombatDamage, play.EndCombat, play.Main2, play.End,
	}
)

// layout is a position being read, with the entry behind each of its cards.
type layout struct {
	*scenario
	entries []*yamltree.Node
}

func (s *scenario) readPosition(root *yamltree.Node) {
	players := root.Need("players").Items()
	if len(players) < play.MinSeats || len(players) > play.MaxSeats {
		root.Get("players").Failf("wanted %d to %d players, found %d", play.MinSeats, play.MaxSeats, len(players))
		return
	}
	l := layout{scenario: s}
	for seat, n := range players {
		l.readPlayer(play.Seat(seat), n)
	}
	s.position.Step = play.Main1
	if n := root.Get("step"); n != nil {
		s.position.Step = oneOf(n, "step to start in", startingSteps)
	}
	if n := root.Get("active"); n != nil {
		s.position.Active = s.readSeat(n)
	}
	s.position.Options.OrderedBlockers = root.Get("damage").OneOf("damage rule", "free", "ordered") == 1
	for i, entry := range l.entries {
		if entry.IsMap() && !entry.Get("attached_to").IsNull() {
			l.attach(&s.position.Cards[i], entry.Get("attached_to"))
		}
	}
	for seat, n := range players {
		l.readCommand(play.Seat(seat), n)
	}
	if root.Err() == nil {
		l.checkPossible(root)
	}
}

func (l *layout) readPlayer(seat play.Seat, n *yamltree.Node) {
	n.Only(slices.Concat(namesOf(zones), []string{"name", "life", "filler"}, commandKeys)...)
	name := n.Need("name")
	l.label(name, seat.Ref())
	l.position.Players = append(l.position.Players, play.PlayerPosition{
		Name: name.Text(), Life: n.Get("life").Int(1, maxNumber, defaultLife),
	})
	for _, zone := range zones {
		for _, entry := range n.Get(zone.String()).Items() {
			l.readEntry(entry, play.Placement{Owner: seat, Zone: zone})
		}
	}
	filler := play.Placement{Card: pool.Find(fillerCard), Owner: seat, Zone: card.Library}
	l.place(cmp.Or(n.Get("filler"), name, n), filler, n.Get("filler").Int(0, maxCards, defaultFiller))
}

func (l *layout) readEntry(n *yamltree.Node, p play.Placement) {
	if !n.IsMap() {
		count, name := readCounted(n)
		if p.Card = definition(name); p.Card == nil {
			n.Unknown("card", name, cardNames(pool.Cards(), pool.Tokens()))
		} else {
			p.Loyalty = printedLoyalty(&p)
		}
		l.place(n, p, count)
		return
	}
	n.Only("card", "token", "as", "tapped", "sick", "counters", "damage", "attached_to")
	switch name, token := n.Get("card"), n.Get("token"); {
	case (name == nil) == (token == nil):
		n.Wanted(`either "card" or "token"`)
	case token != nil:
		if p.Card = findToken(token.Text()); p.Card == nil {
			token.Unknown("token", token.Text(), cardNames(pool.Tokens()))
		}
	default:
		if p.Card = pool.Find(name.Text()); p.Card == nil {
			name.Unknown("card", name.Text(), cardNames(pool.Cards()))
		}
	}
	p.Tapped, p.Sick, p.Damage = n.Get("tapped").Bool(), n.Get("sick").Bool(), n.Get("damage").Int(0, maxNumber, 0)
	p.Loyalty = printedLoyalty(&p)
	for kind, count := range readCounters(n.Get("counters")) {
		setCounters(&p, kind, count)
	}
	if label := n.Get("as"); label != nil {
		l.label(label, l.nextRef())
	}
	l.place(n, p, 1)
}

func setCounters(p *play.Placement, kind card.CounterKind, count int) {
	switch kind {
	case card.PlusOne:
		p.Counters = count
	case card.MinusOne:
		p.MinusCounters = count
	case card.LoyaltyCounter:
		p.Loyalty = count
	case card.HoneCounter:
		p.Hone = count
	}
}

func printedLoyalty(p *play.Placement) int {
	if p.Card == nil || p.Zone != card.Battlefield {
		return 0
	}
	return p.Card.Loyalty
}

func readCounters(n *yamltree.Node) map[card.CounterKind]int {
	counters := map[card.CounterKind]int{}
	for kind, count := range n.Fields() {
		counters[oneOf(kind, "kind of counter", counterKinds)] = count.Int(0, maxNumber, 0)
	}
	return counters
}

func (l *layout) nextRef() play.Ref { return play.Ref(play.FirstID) + play.Ref(len(l.entries)) }

func (l *layout) place(entry *yamltree.Node, p play.Placement, count int) {
	if len(l.entries)+count > maxCards {
		entry.Failf("the position has more than %d cards", maxCards)
	}
	for i := 0; i < count && entry.Err() == nil; i++ {
		p.Ref, l.holds[p.Card] = l.nextRef(), true
		l.position.Cards, l.entries = append(l.position.Cards, p), append(l.entries, entry)
	}
}

func (l *layout) label(n *yamltree.Node, ref play.Ref) {
	if _, taken := l.labels[n.Text()]; taken {
		n.Failf("%q already names a player or a card", n.Text())
	} else if n.Text() == "" {
		n.Wanted("a name")
	}
	l.labels[n.Text()] = ref.ID()
}

// attach finds the host of an Aura or Equipment, or an emblem's bearer. Of several with one name, its controller's own comes first.
func (l *layout) attach(p *play.Placement, n *yamltree.Node) {
	host := l.readReference(n)
	p.AttachedTo = play.Ref(host.id)
	if host.id != 0 {
		return
	}
	for _, other := range l.position.Cards {
		if other.Zone == card.Battlefield && scriptName(other.Card) == host.name && other.Ref != p.Ref {
			p.AttachedTo = cmp.Or(p.AttachedTo, other.Ref)
			if other.Owner == p.Owner {
				p.AttachedTo = other.Ref
				return
			}
		}
	}
	if p.AttachedTo == 0 {
		n.Failf("impossible position: there is no %s on the battlefield", host.name)
	}
}

func (l *layout) checkPossible(root *yamltree.Node) {
	_, err := rules.FromPosition(pool.Catalog(), l.position)
	if impossible := new(play.PositionError); errors.As(err, &impossible) && impossible.Card >= 0 {
		l.entries[impossible.Card].Failf("%v", err)
	} else if err != nil {
		root.Failf("%v", err)
	}
}
