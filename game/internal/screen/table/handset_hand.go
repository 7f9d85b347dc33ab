package table

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/kitchentable-game/kitchentable/game/internal/phone"
	"github.com/kitchentable-game/kitchentable/game/internal/session"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// handRows hold all that the open question could use, wherever it lies, and then the hand.
func (hs *handset) handRows(p prompt) []phone.Row {
	shown := map[play.Ref]bool{}
	first := hs.trayRows(shown)
	second := hs.optionRows(shown)
	if d := hs.ask.draft; d != nil && d.Tool != "" && len(d.Form.Shown) == 0 { // a tool is mostly meant for the table
		first, second = second, first
	}
	rows := slices.Concat(hs.choiceRows(p), first, second, hs.paymentRows())
	if hs.stackMatters() {
		rows = append(rows, hs.stackRows(shown)...)
	}
	rows = slices.Concat(rows, hs.commandRows(shown), hs.ownRows(shown), hs.newsRows())
	return slices.DeleteFunc(rows, phone.Row.Empty)
}

// trayRows are the cards that the laptop would lay out in its tray.
func (hs *handset) trayRows(shown map[play.Ref]bool) []phone.Row {
	title, items := hs.trayPanel.trayContents()
	row, shape := phone.Row{Title: title}, phone.Whole
	if hs.trayPanel.dividing() {
		shape = phone.Tile
	}
	for i, item := range items {
		cards, refs := hs.cardsFor([]play.Ref{item.ref}, shape), []play.Ref{item.ref}
		if len(item.objects) > 0 {
			cards, refs = []phone.Card{hs.groupCard(item.group, shape)}, item.refs()
		}
		for _, c := range cards {
			c.Dim = c.Dim || item.unfit
			if item.badge != "" {
				c.Tags = append(c.Tags, phone.Tag{Label: item.badge, Color: phone.ColorOf(item.tint())})
			}
			if hs.trayPanel.dividing() {
				hs.addShare(&c, i)
			}
			row.Cards = append(row.Cards, c)
		}
		for _, ref := range refs {
			shown[ref] = true
		}
	}
	return []phone.Row{row}
}

// addShare gives a recipient of combat damage its amount.
func (hs *handset) addShare(c *phone.Card, i int) {
	d, name := hs.ask.draft, "damage/"+strconv.Itoa(i)
	c.Counter = &phone.Counter{
		Label: strconv.Itoa(d.Answer.Pairs[i].Amount),
		Less:  hs.gesture(name+"/less", func() { d.Shift(i, -1) }),
		More:  hs.gesture(name+"/more", func() { d.Shift(i, +1) }),
	}
	if lethal := d.Form.Lethal[i]; lethal > 0 {
		c.Tags = append(c.Tags, phone.Tag{Label: fmt.Sprint(lethal, " is lethal")})
	}
}

// optionRows are the players and permanents that can be picked or sent, or that have been.
func (hs *handset) optionRows(shown map[play.Ref]bool) (rows []phone.Row) {
	d := hs.ask.draft
	if d == nil || d.Question.Shape() == play.Division {
		return nil
	}
	pairing := d.Question.Shape() == play.Pairing
	isOption := func(ref play.Ref) bool {
		destination := pairing && slices.Contains(d.Form.Slots[1].Options, ref)
		return !shown[ref] && (destination || d.Able(ref) || d.Offers(ref) || d.Chosen(ref) || !d.Playing() && d.Fits(ref))
	}
	var players []play.Ref
	for _, seat := range hs.othersFirst() {
		if isOption(seat.Ref()) {
			players = append(players, seat.Ref())
		}
		objects := hs.permanentsOf(seat, func(o play.Object) bool { return isOption(o.Ref) })
		title := hs.whose(seat, "permanents")
		if pairing && seat == hs.played() {
			title = hs.whose(seat, "creatures")
		} else if d.Question == play.Blockers {
			title = hs.whose(seat, "attackers")
		}
		rows = append(rows, phone.Row{Title: title, Cards: hs.groupCards(hs.cards.stack(objects), phone.Tile)})
	}
	return slices.Insert(rows, 0, phone.Row{Cards: hs.cardsFor(players, phone.Player)})
}

// othersFirst lists the seats in turn order, ending with this one.
func (hs *handset) othersFirst() (seats []play.Seat) {
	for i := range hs.names {
		seats = append(seats, play.Seat((int(hs.seat)+1+i)%len(hs.names)))
	}
	return seats
}

func (hs *handset) whose(seat play.Seat, things string) string {
	if seat == hs.seat {
		return "Your " + things
	}
	return hs.names[seat] + "'s " + things
}

// paymentRows let the payment be changed, once nothing else is left to pick.
func (hs *handset) paymentRows() []phone.Row {
	if d := hs.ask.draft; d == nil || d.Slot() != nil {
		return nil
	}
	sources := hs.permanentsOf(hs.played(), func(o play.Object) bool { return hs.canPayWith(o.Ref) })
	return []phone.Row{{Title: "Paying with", Cards: hs.groupCards(hs.cards.stack(sources), phone.Tile)}}
}

// stackMatters is false while the stack would only say again what the prompt is about.
func (hs *handset) stackMatters() bool {
	d := hs.ask.draft
	return d == nil || d.Question == play.Priority || len(hs.view.Stack) > 1 ||
		slices.ContainsFunc(hs.view.Stack, func(item play.StackItem) bool { return hs.canPick(item.Ref) })
}

func (hs *handset) stackRows(shown map[play.Ref]bool) []phone.Row {
	row := phone.Row{Title: "The stack"}
	for _, item := range slices.Backward(hs.view.Stack) {
		if shown[item.Ref] {
			continue
		}
		c := hs.touchable(hs.w.Card(itemFace(item), phone.Strip), item.Ref)
		c.Note, c.Color = hs.caption(item), phone.ColorOf(hs.colors[item.Controller])
		row.Cards = append(row.Cards, c)
	}
	return []phone.Row{row}
}

// commandRows are what the person must keep in mind of the command zone: their commanders, the plane and any schemes.
func (hs *handset) commandRows(shown map[play.Ref]bool) []phone.Row {
	var row phone.Row
	for _, o := range hs.view.Command {
		note := o.Card.Text
		if commander, is := hs.asCommander(o.Ref); is && o.Owner == hs.played() {
			note = hs.whose(o.Owner, "commander: ") + cardface.Of(o.Card).Cost
			if commander.Tax() > 0 {
				note += fmt.Sprintf(", and {%d} of tax", commander.Tax())
			}
		} else if !o.Card.Is(planar | card.Schemes) {
			continue
		}
		if !shown[o.Ref] {
			c := hs.groupCard(alone(o), phone.Strip)
			c.Note, c.Color = note, phone.ColorOf(ui.Gold)
			row.Cards, shown[o.Ref] = append(row.Cards, c), true
		}
	}
	shown[hs.view.PlanarDie] = true // the prompt has a button for it
	return []phone.Row{row}
}

// ownRows are the hand, and the other cards that could be played or used now.
func (hs *handset) ownRows(shown map[play.Ref]bool) []phone.Row {
	held := hs.order.sorted(hs.view.Players[hs.played()].Hand)
	hand := phone.Row{Title: hs.whose(hs.played(), "hand")}
	if hs.status.Wait == session.Starting || hs.view.Viewer == play.NoSeat {
		hand.Lines = []string{"You will see it once it is settled who starts."}
	} else if len(held) == 0 {
		hand.Lines = []string{"It is empty."}
	}
	held = slices.DeleteFunc(held, func(o play.Object) bool { return shown[o.Ref] })
	hand.Cards = hs.groupCards(singly(held), phone.Whole)

	var permanents []play.Object
	var byHand []play.Ref
	if hs.ask.draft != nil {
		byHand = hs.ask.draft.ByHand()
	}
	beside := phone.Row{Title: "From elsewhere"}
	for _, o := range hs.order.sorted(slices.Collect(maps.Values(hs.objects))) {
		switch usable := hs.ask.isPlayable(o.Ref) || o.Zone != card.Battlefield && hs.canPick(o.Ref); {
		case shown[o.Ref], o.Zone == card.Hand && o.Owner == hs.played():
		case o.Zone == card.Battlefield && (usable || slices.Contains(byHand, o.Ref)):
			permanents = append(permanents, o)
		case usable, o.Owner == hs.played() && o.Permit != play.NoPermit:
			c := hs.groupCard(alone(o), phone.Whole)
			c.Tags = append(c.Tags, phone.Tag{Label: o.Zone.String(), Color: phone.ColorOf(ui.Cool)})
			beside.Cards = append(beside.Cards, c)
		}
	}
	usable := phone.Row{Title: "With abilities to use", Cards: hs.groupCards(hs.cards.stack(permanents), phone.Tile)}
	return []phone.Row{hand, beside, usable}
}

func (hs *handset) newsRows() []phone.Row {
	const most = 5
	row, blows := phone.Row{Title: "Done to you", Color: phone.ColorOf(ui.Danger)}, hs.news.blows
	for _, b := range blows[max(len(blows)-most, 0):] {
		row.Lines = append(row.Lines, b.Text)
	}
	return []phone.Row{row}
}
