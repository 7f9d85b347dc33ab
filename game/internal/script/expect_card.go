package script

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/script/yamltree"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var cardKeys = map[string]keyReader{
	"zone":        objectKey(readZone, func(o play.Object) card.Zone { return o.Zone }),
	"pt":          objectKey(readSize, sizeOf),
	"damage":      objectKey(readNumber, func(o play.Object) int { return o.Damage }),
	"tapped":      objectKey(readBool, func(o play.Object) bool { return o.Tapped }),
	"attacking":   objectKey(readBool, func(o play.Object) bool { return o.Attacking != 0 }),
	"controller":  seatKey(func(r *run, ref play.Ref) play.Seat { return r.game.Object(ref).Controller }),
	"has":         keywordsKey(true),
	"lacks":       keywordsKey(false),
	"counters":    readCountersOn,
	"attached_to": readHost,
}

func objectKey[T comparable](read func(*scenario, *yamltree.Node) T, get func(play.Object) T) keyReader {
	return equal(read, func(r *run, ref play.Ref) T { return get(r.game.Object(ref)) })
}

func readZone(_ *scenario, n *yamltree.Node) card.Zone {
	return oneOf(n, "zone", append(slices.Clip(zones), card.Stack, card.Gone))
}

func readSize(_ *scenario, n *yamltree.Node) string {
	before, after, _ := strings.Cut(n.Text(), "/")
	power, errPower := strconv.Atoi(strings.TrimSpace(before))
	toughness, errToughness := strconv.Atoi(strings.TrimSpace(after))
	if errPower != nil || errToughness != nil {
		n.Wanted("power and toughness, as in 3/4")
	}
	return fmt.Sprintf("%d/%d", power, toughness)
}

func sizeOf(o play.Object) string {
	if o.Card == nil || !o.Card.Is(card.Creatures) {
		return "no creature"
	}
	return fmt.Sprintf("%d/%d", o.Power, o.Toughness)
}

func keywordsKey(wanted bool) keyReader {
	return func(_ *scenario, n *yamltree.Node) check {
		known := (^card.Keywords(0)).Names()
		keywords := mapped(n.Items(), func(item *yamltree.Node) string { return known[item.OneOf("keyword", known...)] })
		return func(r *run, ref play.Ref) (string, bool) {
			found := r.game.Object(ref).Keywords.Names()
			wrong := slices.ContainsFunc(keywords, func(keyword string) bool { return slices.Contains(found, keyword) != wanted })
			return "[" + strings.Join(found, ", ") + "]", !wrong
		}
	}
}

func readCountersOn(_ *scenario, n *yamltree.Node) check {
	want := readCounters(n)
	return func(r *run, ref play.Ref) (string, bool) {
		o := r.game.Object(ref)
		found := [...]int{card.PlusOne: o.Counters, card.MinusOne: o.MinusCounters, card.LoyaltyCounter: o.Loyalty, card.HoneCounter: o.Hone}
		for _, kind := range counterKinds {
			if count, asked := want[kind]; asked && found[kind] != count {
				return fmt.Sprintf("{%s: %d}", kind, found[kind]), false
			}
		}
		return "", true
	}
}

func readHost(s *scenario, n *yamltree.Node) check {
	var want reference
	if !n.IsNull() {
		want = s.readReference(n)
	}
	return func(r *run, ref play.Ref) (string, bool) {
		host := r.game.Object(ref).AttachedTo
		return r.nameOf(host), host == 0 && n.IsNull() || r.matches(want, host)
	}
}
