package rules_test

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/rules"
	. "github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const (
	ann play.Seat = iota
	bob
	cat
	dan
	eve
)

var names = []string{"Ann", "Bob", "Cat", "Dan", "Eve"}

// Two cards that no box holds, for chains of triggers that the box cannot make.
var (
	slowBleed = Enchantment("Slow Bleed", "{B}", When(You, LoseSomeLife).Does(LoseLife(You, N(1))))
	swarm     = Enchantment("Swarm", "{G}", When(A(Creatures), Enters).Does(Create(N(1), pool.FindToken("Soldier"))))
)

var everyCard = slices.Concat(pool.Cards(), pool.Tokens(), []*Card{slowBleed, swarm}, invented, oddTrees, reinsCards)

var catalog = sync.OnceValue(func() *rules.Catalog { return must(rules.Compile(everyCard)) })

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func named(name string) *Card {
	everyCard := slices.Concat(everyCard, halfRead)
	i := slices.IndexFunc(everyCard, func(c *Card) bool { return c.Name == name || strings.HasPrefix(c.Name, name+",") })
	if i < 0 {
		panic("no card is called " + name)
	}
	return everyCard[i]
}

// seat is one player's part of a position. Each zone is a list such as
// "3 Plains; Serra Angel (tapped); Vow of Duty (on Serra Angel)". A legend goes by its first name.
type seat struct {
	field, hand, graveyard, exile string
	top                           string // of a library that has twenty Islands below
	life, tax                     int
}

// nobody has nothing but a library.
var nobody seat

var entry = regexp.MustCompile(`^(?:(\d+) )?([^(]+?)(?: \((\w+) ?(.*)\))?$`)

// position puts the seats in Ann's first main phase.
func position(seats ...seat) play.Position {
	p := play.Position{Step: play.Main1}
	var links []string // by card, what it is on or under
	for i, s := range seats {
		player := play.PlayerPosition{Name: names[i], Life: cmp.Or(s.life, 20), AttackTax: s.tax}
		if s.tax > 0 {
			player.TaxedBy = named("Forbidding Spirit")
		}
		p.Players = append(p.Players, player)
		for zone, list := range []string{Battlefield: s.field, Library: s.top + "; 20 Island", Hand: s.hand, Graveyard: s.graveyard, Exiled: s.exile} {
			for item := range strings.SplitSeq(list, ";") {
				if m := entry.FindStringSubmatch(strings.TrimSpace(item)); m != nil {
					for range must(strconv.Atoi(cmp.Or(m[1], "1"))) {
						links = append(links, m[4])
						c := add(&p, play.Seat(i), Zone(zone), named(m[2]))
						c.Tapped, c.Sick = m[3] == "tapped", m[3] == "sick"
					}
				}
			}
		}
	}
	link(p.Cards, links)
	return p
}

func add(p *play.Position, owner play.Seat, zone Zone, c *Card) *play.Placement {
	p.Cards = append(p.Cards, play.Placement{Ref: play.Ref(int(play.FirstID) + len(p.Cards)), Card: c, Owner: owner, Zone: zone})
	if zone == Battlefield {
		p.Cards[len(p.Cards)-1].Loyalty = c.Loyalty
	}
	return &p.Cards[len(p.Cards)-1]
}

// link reads "(on a permanent)", "(under a permanent)" and "(goaded Bob)".
func link(cards []play.Placement, links []string) {
	for i, name := range links {
		c := &cards[i]
		if goader := slices.Index(names, name); goader >= 0 {
			c.GoadedBy = play.Seat(goader).Set()
		} else if name != "" {
			to := cards[slices.IndexFunc(cards, func(o play.Placement) bool { return o.Zone == Battlefield && o.Card == named(name) })].Ref
			if c.Zone == Exiled {
				c.ExiledBy = to
			} else {
				c.AttachedTo = to
			}
		}
	}
}
