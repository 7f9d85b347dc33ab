package script

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/script/yamltree"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/oracle"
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
	"is":          traitsKey(true),
	"is_not":      traitsKey(false),
	"name":        equal(readText, nameNow),
	"face":        objectKey(func(_ *scenario, n *yamltree.Node) face { return oneOf(n, "face", faces) }, faceUp),
	"counters":    readCountersOn,
	"attached_to": readHost,
}

func objectKey[T comparable](read func(*scenario, *yamltree.Node) T, get func(play.Object) T) keyReader {
	return equal(read, func(r *run, ref play.Ref) T { return get(r.game.Object(ref)) })
}

func readZone(_ *scenario, n *yamltree.Node) card.Zone {
	return oneOf(n, "zone", append(slices.Clip(zones), card.Stack, card.Gone, card.Command))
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
	if o.Card == nil || o.Types&card.Creatures == 0 {
		return "no creature"
	}
	return fmt.Sprintf("%d/%d", o.Power, o.Toughness)
}

func readText(_ *scenario, n *yamltree.Node) string { return n.OptionalText() }

func nameNow(r *run, ref play.Ref) string {
	o := r.game.Object(ref)
	if o.Card == nil || o.FaceDown && o.Zone != card.Exiled { // 708.2a
		return ""
	}
	return cmp.Or(r.game.Details(ref, o.Controller).Name, o.Card.Name)
}

func faceUp(o play.Object) face {
	switch {
	case o.FaceDown:
		return faceDown
	case o.Back:
		return backFace
	}
	return frontFace
}

func keywordsKey(wanted bool) keyReader {
	return func(_ *scenario, n *yamltree.Node) check {
		keywords := mapped(n.Items(), readKeyword)
		return func(r *run, ref play.Ref) (string, bool) {
			found := r.game.Details(ref, play.NoSeat).Keywords
			wrong := slices.ContainsFunc(keywords, func(keyword string) bool {
				return hasKeyword(found, keyword) != wanted
			})
			return "[" + strings.Join(found, ", ") + "]", !wrong
		}
	}
}

// traitsKey tests supertypes, card types, subtypes and colours.
func traitsKey(wanted bool) keyReader {
	return func(_ *scenario, n *yamltree.Node) check {
		traits := mapped(n.Items(), readTrait)
		return func(r *run, ref play.Ref) (string, bool) {
			o, details := r.game.Object(ref), r.game.Details(ref, play.NoSeat)
			found := slices.Concat(details.Supertypes.Names(), o.Types.Names(), colorNames(o.Colors))
			for _, subtype := range details.Subtypes {
				found = append(found, string(subtype))
			}
			wrong := slices.ContainsFunc(traits, func(trait string) bool {
				byChangeling := details.AllCreatureTypes && oracle.TypesWith(card.Subtype(trait))&card.Creatures != 0
				return (byChangeling || slices.Contains(found, trait)) != wanted
			})
			return "[" + strings.Join(found, ", ") + "]", !wrong
		}
	}
}

// readTrait reads a subtype as it is printed, and any other trait in lower case.
func readTrait(n *yamltree.Node) string {
	const supertypes, types = ^card.Supertypes(0), ^card.Types(0) // all of each
	known := slices.Concat(supertypes.Names(), types.Names(), colorNames(mana.AnyColor), colorNames(0))
	if word := strings.ToLower(n.Text()); slices.Contains(known, word) {
		return word
	}
	if oracle.TypesWith(card.Subtype(n.Text())) == 0 {
		n.Unknown("type or colour", n.Text(), known)
	}
	return n.Text()
}

// readCountersOn compares the kinds that are named. With none named there must be none.
func readCountersOn(_ *scenario, n *yamltree.Node) check {
	want := readCounters(n)
	return func(r *run, ref play.Ref) (string, bool) {
		found := map[string]int{}
		for _, counters := range r.game.Details(ref, play.NoSeat).Counters {
			if len(want) == 0 && counters.N != 0 {
				return fmt.Sprintf("{%s: %d}", counters.Kind, counters.N), false
			}
			found[counters.Kind] = counters.N
		}
		for _, counters := range want {
			if found[counters.Kind] != counters.N {
				return fmt.Sprintf("{%s: %d}", counters.Kind, found[counters.Kind]), false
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
