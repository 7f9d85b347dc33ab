package save

import (
	"github.com/kitchentable-game/kitchentable/game/internal/session/setup"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

type filePosition struct {
	Turn          int          `json:"turn"`
	Active        seatNumber   `json:"active"`
	Step          string       `json:"step"`
	LandPlayed    bool         `json:"land_played,omitempty"`
	ExtraTurns    []seatNumber `json:"extra_turns,omitempty"`
	InRotation    seatNumber   `json:"in_rotation,omitempty"`
	Random        uint64       `json:"random,string"`
	AbilitiesUsed int          `json:"abilities_used,omitempty"`
	NextCard      uint32       `json:"next_card,omitempty"`

	Players     []filePlayer    `json:"players"`
	Battlefield []filePermanent `json:"battlefield,omitempty"`
	Command     []fileCommand   `json:"command,omitempty"`

	KnownTo  map[handle][]seatNumber `json:"known_to,omitempty"` // for hidden cards that more than a hand's owner know
	ExiledBy map[handle]handle       `json:"exiled_by,omitempty"`
	Playable map[handle]string       `json:"playable,omitempty"` // from exile, and for how long

	Counters []fileCounters `json:"counters,omitempty"` // of the kinds that a permanent has no field for

	Commanders []fileCommander `json:"commanders,omitempty"`
	Decked     []fileDecked    `json:"decked,omitempty"`
}

type fileCommander struct {
	Card  handle             `json:"card"`
	Casts int                `json:"casts,omitempty"`
	Dealt [play.MaxSeats]int `json:"dealt,omitzero"`
}

// fileDecked is a face-down plane, phenomenon or scheme.
type fileDecked struct {
	Card  cardName   `json:"card"`
	Owner seatNumber `json:"owner,omitempty"`
	Known bool       `json:"known,omitempty"`
}

type fileCounters struct {
	On    handle `json:"on"`
	Kind  string `json:"kind"`
	Count int    `json:"count"`
}

type filePlayer struct {
	Life             int      `json:"life"`
	Lost             bool     `json:"lost,omitempty"`
	Mulligans        int      `json:"mulligans,omitempty"`
	DamageTaken      int      `json:"damage_taken,omitempty"`
	AttackTax        int      `json:"attack_tax,omitempty"`
	TaxedBy          cardName `json:"taxed_by,omitempty"`
	Drawn            int      `json:"drawn,omitempty"`
	CompletedDungeon bool     `json:"completed_dungeon,omitempty"`
	Monarch          bool     `json:"monarch,omitempty"`

	Library   []handle `json:"library,omitempty"`
	Hand      []handle `json:"hand,omitempty"`
	Graveyard []handle `json:"graveyard,omitempty"`
	Exile     []handle `json:"exile,omitempty"`
}

var playersZones = []card.Zone{card.Library, card.Hand, card.Graveyard, card.Exiled}

func (p *filePlayer) zone(z card.Zone) *[]handle {
	return [...]*[]handle{
		card.Library: &p.Library, card.Hand: &p.Hand, card.Graveyard: &p.Graveyard, card.Exiled: &p.Exile,
	}[z]
}

type filePermanent struct {
	Card       handle       `json:"card"`
	Owner      seatNumber   `json:"owner"`
	Timestamp  int          `json:"timestamp,omitempty"`
	Tapped     bool         `json:"tapped,omitempty"`
	Sick       bool         `json:"sick,omitempty"`
	Damage     int          `json:"damage,omitempty"`
	Counters   int          `json:"counters,omitempty"`
	AttachedTo handle       `json:"attached_to,omitempty"`
	GoadedBy   []seatNumber `json:"goaded_by,omitempty"`

	EnteredUnder  handle `json:"entered_under,omitempty"`
	MinusCounters int    `json:"minus_counters,omitempty"`
	Loyalty       int    `json:"loyalty,omitempty"`
	Hone          int    `json:"hone,omitempty"`
	Back          bool   `json:"back,omitempty"`
	FaceDown      bool   `json:"face_down,omitempty"`
}

// fileCommand is face up in the command zone.
type fileCommand struct {
	Card      handle     `json:"card"`
	Owner     seatNumber `json:"owner"`
	Timestamp int        `json:"timestamp,omitempty"`
	Level     int        `json:"level,omitempty"`
	Bearer    handle     `json:"bearer,omitempty"`
}

func (r *roster) positionOf(p *play.Position) *filePosition {
	f := &filePosition{
		Turn: p.Turn, Active: numberOf(p.Active), Step: p.Step.String(), LandPlayed: p.LandPlayed,
		Random: p.Random, AbilitiesUsed: p.AbilitiesUsed, NextCard: uint32(p.NextID),
		ExtraTurns: each(p.ExtraTurns, numberOf), Players: each(p.Players, r.playerOf),
		KnownTo: map[handle][]seatNumber{}, ExiledBy: map[handle]handle{}, Playable: map[handle]string{},
	}
	if p.InRotation != nil {
		f.InRotation = numberOf(*p.InRotation)
	}
	for i := range p.Cards {
		c := &p.Cards[i]
		f.place(c, r.namedHandle(c.Ref, c.Card))
	}
	f.Counters = each(p.Counters, func(c play.PlacedCounters) fileCounters {
		return fileCounters{handleOf(c.On), c.Kind, c.N}
	})
	f.Commanders = each(p.Commanders, func(c play.CommanderRecord) fileCommander {
		return fileCommander{handleOf(c.Ref), c.Casts, c.Dealt}
	})
	f.Decked = each(p.Decked, func(c play.DeckedCard) fileDecked {
		return fileDecked{r.nameOf(c.Card), numberOf(c.Owner), c.Known}
	})
	return f
}

func (r *roster) playerOf(p play.PlayerPosition) filePlayer {
	return filePlayer{
		Life: p.Life, Lost: p.Lost, Mulligans: p.Mulligans, DamageTaken: p.DamageTaken, Drawn: p.Drawn,
		AttackTax: p.AttackTax, TaxedBy: r.nameOf(p.TaxedBy), CompletedDungeon: p.CompletedDungeon, Monarch: p.Monarch,
	}
}

func (f *filePosition) place(c *play.Placement, name handle) {
	if c.Zone == card.Battlefield {
		f.Battlefield = append(f.Battlefield, filePermanent{
			Card: name, Owner: numberOf(c.Owner), Timestamp: c.Timestamp, Tapped: c.Tapped, Sick: c.Sick,
			Damage: c.Damage, Counters: c.Counters, AttachedTo: handleOf(c.AttachedTo), GoadedBy: numbersOf(c.GoadedBy),
			EnteredUnder: handleOf(c.Controller), MinusCounters: c.MinusCounters, Loyalty: c.Loyalty, Hone: c.Hone,
			Back: c.Back, FaceDown: c.FaceDown,
		})
		return
	}
	if c.Zone == card.Command {
		held := fileCommand{name, numberOf(c.Owner), c.Timestamp, c.Level, handleOf(c.AttachedTo)}
		f.Command = append(f.Command, held)
		return
	}
	if c.Permit != play.NoPermit {
		f.Playable[name] = c.Permit.String()
	}
	list := f.Players[c.Owner].zone(c.Zone)
	*list = append(*list, name)
	if c.Zone == card.Library && c.KnownTo != 0 || c.Zone == card.Hand && c.KnownTo&^c.Owner.Set() != 0 {
		f.KnownTo[name] = numbersOf(c.KnownTo)
	}
	if c.ExiledBy != 0 {
		f.ExiledBy[name] = handleOf(c.ExiledBy)
	}
}

// position reads a position, and leaves it to the engine to say whether it is possible.
func (d *decoder) position(f *filePosition, table setup.Table) *play.Position {
	p := &play.Position{
		Options: table.Options(), Team: table.Team(),
		Turn: f.Turn, Active: d.seat(f.Active), Step: steps.read(d, f.Step), LandPlayed: f.LandPlayed,
		ExtraTurns: each(f.ExtraTurns, d.seat), Random: f.Random, AbilitiesUsed: f.AbilitiesUsed,
		NextID: play.ID(f.NextCard),
	}
	p.Counters = each(f.Counters, func(c fileCounters) play.PlacedCounters {
		return play.PlacedCounters{On: d.ref(c.On), Counters: play.Counters{Kind: printable(c.Kind), N: c.Count}}
	})
	p.Commanders = each(f.Commanders, func(c fileCommander) play.CommanderRecord {
		return play.CommanderRecord{Ref: d.ref(c.Card), Casts: c.Casts, Dealt: c.Dealt}
	})
	p.Decked = each(f.Decked, func(c fileDecked) play.DeckedCard {
		return play.DeckedCard{Card: d.card(c.Card), Owner: d.seatOrNobody(c.Owner), Known: c.Known}
	})
	if f.InRotation != 0 {
		p.InRotation = new(d.seat(f.InRotation))
	}
	if len(f.Players) != d.chairs {
		d.fail("a position has %d players at a table of %d", len(f.Players), d.chairs)
		return p
	}
	p.Cards = make([]play.Placement, 0, f.count())
	for seat, player := range f.Players {
		p.Players = append(p.Players, d.player(&player, table.Chairs[seat].Name))
		for _, zone := range playersZones {
			for _, name := range *player.zone(zone) {
				c := play.Placement{Owner: play.Seat(seat), Zone: zone}
				c.KnownTo, c.ExiledBy = d.seats(f.KnownTo[name]), d.ref(f.ExiledBy[name])
				c.Ref, c.Card = d.object(name)
				c.Permit = permits.read(d, f.Playable[name])
				p.Cards = append(p.Cards, c)
			}
		}
	}
	for i := range f.Battlefield {
		p.Cards = append(p.Cards, d.permanent(&f.Battlefield[i]))
	}
	for _, held := range f.Command {
		c := play.Placement{
			Owner: d.seat(held.Owner), Zone: card.Command, Timestamp: held.Timestamp, Level: held.Level,
			AttachedTo: d.ref(held.Bearer),
		}
		c.Ref, c.Card = d.object(held.Card)
		p.Cards = append(p.Cards, c)
	}
	return p
}

func (f *filePosition) count() int {
	n := len(f.Battlefield)
	for _, p := range f.Players {
		n += len(p.Library) + len(p.Hand) + len(p.Graveyard) + len(p.Exile)
	}
	return n
}

func (d *decoder) player(f *filePlayer, name string) play.PlayerPosition {
	p := play.PlayerPosition{
		Name: name, Life: f.Life, Lost: f.Lost, Mulligans: f.Mulligans, DamageTaken: f.DamageTaken, Drawn: f.Drawn,
		AttackTax: f.AttackTax, CompletedDungeon: f.CompletedDungeon, Monarch: f.Monarch,
	}
	if f.TaxedBy != "" {
		p.TaxedBy = d.card(f.TaxedBy)
	}
	return p
}

func (d *decoder) permanent(f *filePermanent) play.Placement {
	c := play.Placement{
		Owner: d.seat(f.Owner), Zone: card.Battlefield, Timestamp: f.Timestamp, Tapped: f.Tapped, Sick: f.Sick,
		Damage: f.Damage, Counters: f.Counters, AttachedTo: d.ref(f.AttachedTo), GoadedBy: d.seats(f.GoadedBy),
		Controller: d.ref(f.EnteredUnder), MinusCounters: f.MinusCounters, Loyalty: f.Loyalty, Hone: f.Hone,
		Back: f.Back, FaceDown: f.FaceDown,
	}
	c.Ref, c.Card = d.object(f.Card)
	return c
}
