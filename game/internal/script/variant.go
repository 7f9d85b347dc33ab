package script

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/script/yamltree"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file has the keys of Commander, Planechase and Archenemy.

const ampleLife = 40 // of each player in Commander, and of an archenemy

var variants = []play.Variant{play.Commander, play.Planechase, play.Archenemy}

// inVariant is a key's value, which only one variant may give.
func (s *scenario) inVariant(v play.Variant, n *yamltree.Node, key string) *yamltree.Node {
	value := n.Get(key)
	if value != nil && s.position.Options.Variant != v {
		value.Failf("%q needs \"variant: %v\"", key, v)
	}
	return value
}

// usualLife is what a player has unless the position says.
func (l *layout) usualLife(player *yamltree.Node) int {
	if l.position.Options.Variant == play.Commander || player.Get("schemes") != nil {
		return ampleLife
	}
	return defaultLife
}

// readCommanders places those in a player's command zone.
func (l *layout) readCommanders(seat play.Seat, player *yamltree.Node) {
	for _, entry := range l.inVariant(play.Commander, player, "command").Items() {
		l.readEntry(entry, play.Placement{Owner: seat, Zone: card.Command})
	}
}

// appoint makes the next card a commander, if its entry or its zone says that it is one.
func (l *layout) appoint(entry *yamltree.Node, zone card.Zone) {
	record, is := play.CommanderRecord{Ref: l.nextRef()}, zone == card.Command
	if entry.IsMap() {
		is = l.inVariant(play.Commander, entry, "commander").Bool() || is
		record.Casts = entry.Get("casts").Int(0, maxNumber, 0)
	}
	if is {
		l.position.Commanders = append(l.position.Commanders, record)
	} else if record.Casts > 0 {
		entry.Get("casts").Failf(`only a commander has "casts"`)
	}
}

// readVariant reads what needs every card to be in place.
func (l *layout) readVariant(root *yamltree.Node, players []*yamltree.Node) {
	p := &l.position
	for i, name := range l.inVariant(play.Planechase, root, "planes").Items() {
		if c := l.readDecked(name); i == 0 {
			l.place(name, play.Placement{Card: c, Owner: p.Active, Zone: card.Command}, 1)
		} else {
			p.Decked = append(p.Decked, play.DeckedCard{Card: c, Owner: play.NoSeat})
		}
	}
	var others play.Seats
	for i, player := range players {
		seat, schemes := play.Seat(i), l.inVariant(play.Archenemy, player, "schemes")
		if schemes == nil {
			others |= seat.Set()
		}
		for _, name := range schemes.Items() {
			p.Decked = append(p.Decked, play.DeckedCard{Card: l.readDecked(name), Owner: seat})
		}
		for name, dealt := range l.inVariant(play.Commander, player, "commander_damage").Fields() {
			if at := l.readCommander(name); at >= 0 {
				p.Commanders[at].Dealt[seat] = dealt.Int(0, maxNumber, 0)
			}
		}
	}
	if others.Len() == len(players)-1 {
		p.Team = others
	}
}

func (l *layout) readDecked(name *yamltree.Node) *card.Card {
	c := l.findCard(name.Text())
	if c == nil {
		l.unknownCard(name, name.Text())
	}
	l.hold(c)
	return c
}

// readCommander is the index of the position's commander that a label or a name means, or -1.
func (s *scenario) readCommander(n *yamltree.Node) int {
	meant := s.readReference(n)
	at := slices.IndexFunc(s.position.Commanders, func(c play.CommanderRecord) bool {
		placed := int(c.Ref.ID() - play.FirstID)
		return c.Ref.ID() == meant.id ||
			meant.id == 0 && placed < len(s.position.Cards) && s.scriptName(s.position.Cards[placed].Card) == meant.name
	})
	if at < 0 {
		n.Wanted("a commander")
	}
	return at
}

func readCommanderDamage(s *scenario, n *yamltree.Node) check {
	wanted := map[play.ID]int{}
	for name, dealt := range n.Fields() {
		if at := s.readCommander(name); at >= 0 {
			wanted[s.position.Commanders[at].Ref.ID()] = readNumber(s, dealt)
		}
	}
	if len(wanted) == 0 {
		n.Wanted("something to expect")
	}
	return func(r *run, player play.Ref) (string, bool) {
		compared := 0
		for _, c := range r.game.Commanders(nil) {
			want, named := wanted[c.Ref.ID()]
			if !named {
				continue
			}
			if dealt := c.Dealt[player.Seat()]; dealt != want {
				return fmt.Sprintf("{%s: %d}", c.Card.Name, dealt), false
			}
			compared++
		}
		return "that a commander has left the game", compared == len(wanted)
	}
}

// cardsInCommand lists a player's commanders and face-up schemes there.
func (r *run) cardsInCommand(seat play.Seat) []play.Ref {
	const others = card.Emblems | card.Dungeons | card.Designations | card.Planes | card.Phenomena
	return filtered(r.game.Command(), func(ref play.Ref) bool {
		o := r.game.Object(ref)
		return o.Owner == seat && !o.Card.Is(others)
	})
}

// plane is the name of the plane or phenomenon that is face up.
func (r *run) plane(play.Ref) string {
	for _, ref := range r.game.Command() {
		if c := r.game.Object(ref).Card; c.Is(card.Planes | card.Phenomena) {
			return c.Name
		}
	}
	return ""
}

var dieFaces = []play.Word{play.Planeswalk, play.Chaos, play.Blank}

func (s *scenario) readRoll(n, value *yamltree.Node) func(*run) error {
	a := s.readAction(n)
	s.inVariant(play.Planechase, n, "roll")
	face := dieFaces[value.OneOf("face", mapped(dieFaces, func(w play.Word) string { return string(w) })...)]
	return func(r *run) error {
		if err := r.passTo(a.by); err != nil {
			return err
		}
		roll := play.Answer{Play: play.Play{Action: play.Activate, Object: r.game.PlanarDie()}}
		if a.refused {
			return r.expectRefusal(a, slices.Values([]play.Answer{roll}))
		}
		if refusal := r.game.Check(roll); refusal != nil {
			return a.judge(refusal)
		}
		r.game.LoadDie(face)
		return r.act(roll)
	}
}
