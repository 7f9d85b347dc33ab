package save

import (
	"github.com/kitchentable-game/kitchentable/rules/play"
)

type fileMove struct {
	Seat     seatNumber `json:"seat,omitempty"`
	Question string     `json:"question,omitempty"`
	Concedes bool       `json:"concedes,omitempty"`
	Asked    bool       `json:"asked,omitempty"`

	Action      string `json:"action,omitempty"`
	Object      handle `json:"object,omitempty"`
	Mode        int    `json:"mode,omitempty"`
	Ability     int    `json:"ability,omitempty"`
	Alternative bool   `json:"alternative,omitempty"`
	Color       string `json:"color,omitempty"`
	Kicked      bool   `json:"kicked,omitempty"`
	Adventure   bool   `json:"adventure,omitempty"`

	Back bool     `json:"back,omitempty"`
	For  string   `json:"for,omitempty"`
	Paid [2]uint8 `json:"paid,omitzero"`
	Or   bool     `json:"or,omitempty"`
	Life bool     `json:"life,omitempty"`

	Yes   bool       `json:"yes,omitempty"`
	Word  string     `json:"word,omitempty"`
	X     int        `json:"x,omitempty"`
	Picks []filePick `json:"picks,omitempty"`
	Pairs []filePair `json:"pairs,omitempty"`
	Mana  []fileTap  `json:"mana,omitempty"`
}

type filePick struct {
	Slot   int    `json:"slot,omitempty"`
	Object handle `json:"object"`
}

type filePair struct {
	From   handle `json:"from"`
	To     handle `json:"to"`
	Amount int    `json:"amount,omitempty"`
}

type fileTap struct {
	Source  handle `json:"source"`
	Color   string `json:"color,omitempty"`
	Ability int    `json:"ability,omitempty"`
	Mode    int    `json:"mode,omitempty"`
}

func moveOf(m *Move) fileMove {
	a, p := &m.Answer, &m.Answer.Play
	return fileMove{
		Seat: numberOf(m.Seat), Question: nameUnlessZero(m.Question), Concedes: m.Concedes, Asked: m.Asked,
		Action: nameUnlessZero(action(p.Action)), Object: handleOf(p.Object),
		Mode: p.Mode, Ability: p.Ability, Color: nameUnlessZero(p.Color), Adventure: p.Adventure, Back: p.Back,
		Alternative: p.Alternative, For: string(p.For), Kicked: p.Kicked, Paid: p.Paid, Or: p.Or, Life: p.Life,
		Yes: a.Yes, Word: string(a.Word), X: a.X,
		Picks: each(a.Picks, func(p play.Pick) filePick { return filePick{p.Slot, handleOf(p.Ref)} }),
		Pairs: each(a.Pairs, func(p play.Pair) filePair {
			return filePair{handleOf(p.From), handleOf(p.To), p.Amount}
		}),
		Mana: each(a.Mana, func(t play.Tap) fileTap {
			return fileTap{handleOf(t.Source), nameUnlessZero(t.Color), t.Ability, t.Mode}
		}),
	}
}

func (d *decoder) move(m *fileMove) Move {
	return Move{
		Seat: d.seat(m.Seat), Question: questions.read(d, m.Question), Concedes: m.Concedes, Asked: m.Asked,
		Answer: play.Answer{
			Play: play.Play{
				Action: play.Action(actions.read(d, m.Action)), Object: d.ref(m.Object),
				Mode: m.Mode, Ability: m.Ability, Alternative: m.Alternative, Color: colors.read(d, m.Color),
				Kicked: m.Kicked, Adventure: m.Adventure,
				Back: m.Back, For: play.Word(m.For), Paid: m.Paid, Or: m.Or, Life: m.Life,
			},
			Yes: m.Yes, Word: play.Word(m.Word), X: m.X,
			Picks: each(m.Picks, func(p filePick) play.Pick { return play.Pick{Slot: p.Slot, Ref: d.ref(p.Object)} }),
			Pairs: each(m.Pairs, func(p filePair) play.Pair {
				return play.Pair{From: d.ref(p.From), To: d.ref(p.To), Amount: p.Amount}
			}),
			Mana: each(m.Mana, func(t fileTap) play.Tap {
				color := colors.read(d, t.Color)
				return play.Tap{Source: d.ref(t.Source), Color: color, Ability: t.Ability, Mode: t.Mode}
			}),
		},
	}
}
