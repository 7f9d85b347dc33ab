package script

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// This file keeps what a script may call each object, and names objects in its messages.

// meet learns what to call an object. A copy of a spell may be met again as a token.
func (r *run) meet(ref play.Ref, def *card.Card) {
	id := ref.ID()
	if def == nil || ref.IsPlayer() || r.tokens[id] {
		return
	}
	if r.cards[id] == nil {
		r.ids = append(r.ids, id)
		r.cards[id], r.names[id] = def, []string{r.scriptName(def)}
	}
	now := r.game.Current(id)
	if def.Token && r.cards[id] == def || now != 0 && r.game.Object(now).Token {
		r.tokens[id] = true
		r.names[id] = r.tokenNames(now, def)
	}
}

// tokenNames are a token's types, with any that its copying added. One that is no copy, or has no types to go
// by, also has its own name.
func (r *run) tokenNames(ref play.Ref, def *card.Card) []string {
	names := []string{typesOf(def.Subtypes)}
	switch {
	case !def.Token && ref != 0:
		names = append(names, typesOf(r.game.Details(ref, play.NoSeat).Subtypes))
	case def.Form != nil && r.heldCard(def.Name) == nil:
		names = append(names, def.Name)
	}
	if def.HasSubtype(roleType) {
		names = append(names, string(roleType), def.Name+" "+string(roleType))
	}
	if names = filtered(names, func(name string) bool { return name != "" }); len(names) == 0 {
		return []string{def.Name}
	}
	return names
}

const roleType card.Subtype = "Role"

func (r *run) playerName(seat play.Seat) string {
	if seat == play.NoSeat {
		return "null"
	}
	return r.position.Players[seat].Name
}

// nameOf is a name that matches the object, so that what a failure says it found would pass if it were expected.
func (r *run) nameOf(ref play.Ref) string {
	if names := r.names[ref.ID()]; names != nil {
		return names[0]
	}
	return r.playerName(ref.Seat())
}

// listOf writes names as a script would: "[3 Forest, Blaze]".
func (r *run) listOf(refs []play.Ref) string {
	var parts []string
	names := mapped(refs, r.nameOf)
	for len(names) > 0 {
		n := 1
		for n < len(names) && names[n] == names[0] {
			n++
		}
		name := names[0]
		if strings.Contains(name, ",") {
			name = strconv.Quote(name)
		}
		if n > 1 {
			name = fmt.Sprint(n, " ", name)
		}
		parts = append(parts, name)
		names = names[n:]
	}
	return "[" + strings.Join(parts, ", ") + "]"
}
