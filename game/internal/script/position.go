package script

import (
	"cmp"
	"errors"
	"regexp"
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
	zones = []card.Zone{card.Battlefield, card.Hand, card.Graveyard, card.Exiled, card.Library}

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
	if n := root.Get("variant"); n != nil {
		s.position.Options.Variant = oneOf(n, "variant", variants)
	}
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
	l.readVariant(root, players)
	if root.Err() == nil && s.gap == "" {
		l.checkPossible(root)
	}
}

func (l *layout) readPlayer(seat play.Seat, n *yamltree.Node) {
	ownKeys := []string{"name", "life", "filler", "counters", "monarch", "command", "commander_damage", "schemes"}
	n.Only(slices.Concat(namesOf(zones), ownKeys, commandKeys)...)
	name := n.Need("name")
	l.label(name, seat.Ref())
	l.position.Players = append(l.position.Players, play.PlayerPosition{
		Name: name.Text(), Life: n.Get("life").Int(1, maxNumber, l.usualLife(n)), Monarch: n.Get("monarch").Bool(),
	})
	for _, counters := range readCounters(n.Get("counters")) {
		l.addCounters(seat.Ref(), counters)
	}
	for _, zone := range zones {
		for _, entry := range n.Get(zone.String()).Items() {
			l.readEntry(entry, play.Placement{Owner: seat, Zone: zone})
		}
	}
	l.readCommanders(seat, n)
	filler := play.Placement{Card: l.source.Find(fillerCard), Owner: seat, Zone: card.Library}
	l.place(cmp.Or(n.Get("filler"), name, n), filler, n.Get("filler").Int(0, maxCards, defaultFiller))
}

func (l *layout) readEntry(n *yamltree.Node, p play.Placement) {
	l.appoint(n, p.Zone)
	if !n.IsMap() {
		count, name := readCounted(n)
		if p.Card = cmp.Or(findExtra(name), l.findCard(name), l.findToken(name)); p.Card == nil {
			l.unknownCard(n, name)
		}
		p.Loyalty = printedLoyalty(&p)
		l.place(n, p, count)
		return
	}
	n.Only("card", "token", "as", "tapped", "sick", "counters", "damage", "attached_to", "face", "commander", "casts")
	switch name, token := n.Get("card"), n.Get("token"); {
	case (name == nil) == (token == nil):
		n.Wanted(`either "card" or "token"`)
	case token != nil:
		if p.Card = l.findToken(token.Text()); p.Card == nil {
			token.Unknown("token", token.Text(), cardNames(pool.Tokens()))
		}
	default:
		if p.Card = l.findCard(name.Text()); p.Card == nil {
			l.unknownCard(name, name.Text())
		}
	}
	p.Tapped, p.Sick, p.Damage = n.Get("tapped").Bool(), n.Get("sick").Bool(), n.Get("damage").Int(0, maxNumber, 0)
	if side := n.Get("face"); side != nil {
		up := oneOf(side, "face", faces)
		p.Back, p.FaceDown = up == backFace, up == faceDown
	}
	p.Loyalty = printedLoyalty(&p)
	for _, counters := range readCounters(n.Get("counters")) {
		l.setCounters(&p, counters)
	}
	if label := n.Get("as"); label != nil {
		l.label(label, l.nextRef())
	}
	l.place(n, p, 1)
}

func (l *layout) unknownCard(n *yamltree.Node, name string) {
	if err := l.source.Err(); err != nil {
		n.Failf("%v", err)
	}
	n.Unknown("card", name, slices.Concat(cardNames(pool.Cards()), l.source.Names()))
}

// face is which side of a permanent is up.
type face string

const (
	frontFace face = "front"
	backFace  face = "back"
	faceDown  face = "down"
)

var faces = []face{frontFace, backFace, faceDown}

func (f face) String() string { return string(f) }

func (l *layout) setCounters(p *play.Placement, counters play.Counters) {
	switch counters.Kind {
	case card.PlusOne.String():
		p.Counters = counters.N
	case card.MinusOne.String():
		p.MinusCounters = counters.N
	case card.LoyaltyCounter.String():
		p.Loyalty = counters.N
	case card.HoneCounter.String():
		p.Hone = counters.N
	default:
		l.addCounters(l.nextRef(), counters)
	}
}

func (l *layout) addCounters(on play.Ref, counters play.Counters) {
	if counters.N > 0 {
		l.position.Counters = append(l.position.Counters, play.PlacedCounters{On: on, Counters: counters})
	}
}

func printedLoyalty(p *play.Placement) int {
	switch {
	case p.Card == nil || p.Zone != card.Battlefield || p.FaceDown:
		return 0
	case p.Back && p.Card.Back != nil:
		return p.Card.Back.Loyalty
	}
	return p.Card.Loyalty
}

var counterName = regexp.MustCompile(`^([+-]\d{1,2}/[+-]\d{1,2}|[a-z][a-z' -]{0,30})$`)

func readCounters(n *yamltree.Node) (counters []play.Counters) {
	for kind, count := range n.Fields() {
		if !counterName.MatchString(kind.Text()) {
			kind.Wanted("a kind of counter in lower case, as in +1/+1 or charge")
		}
		counters = append(counters, play.Counters{Kind: kind.Text(), N: count.Int(0, maxNumber, 0)})
	}
	return counters
}

func (l *layout) nextRef() play.Ref { return play.Ref(play.FirstID) + play.Ref(len(l.entries)) }

func (l *layout) place(entry *yamltree.Node, p play.Placement, count int) {
	if len(l.entries)+count > maxCards {
		entry.Failf("the position has more than %d cards", maxCards)
	}
	for i := 0; i < count && entry.Err() == nil; i++ {
		p.Ref = l.nextRef()
		l.hold(p.Card)
		l.position.Cards = append(l.position.Cards, p)
		l.entries = append(l.entries, entry)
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

// attach finds the host of an Aura or Equipment, or an emblem's bearer. Of several with one name, its controller's own
// comes first.
func (l *layout) attach(p *play.Placement, n *yamltree.Node) {
	host := l.readReference(n)
	p.AttachedTo = play.Ref(host.id)
	if host.id != 0 {
		return
	}
	for _, other := range l.position.Cards {
		if other.Zone == card.Battlefield && l.scriptName(other.Card) == host.name && other.Ref != p.Ref {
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
	var err error
	if l.catalog, err = pool.CatalogFor(l.held); err == nil {
		_, err = rules.FromPosition(l.catalog, l.position)
	}
	if impossible := new(play.PositionError); errors.As(err, &impossible) && impossible.Card >= 0 {
		l.entries[impossible.Card].Failf("%v", err)
	} else if err != nil {
		root.Failf("%v", err)
	}
}
