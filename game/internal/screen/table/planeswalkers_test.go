package table

import (
	"testing"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func TestAClickOnAPlaneswalkerListsEveryAbilityAndSpendsNothing(t *testing.T) {
	r := stage(t, "battlefield: [Liliana Vess], library: [Shock]", "life: 20")
	r.press(r.onTable("Liliana Vess").ID)
	r.expect("That ability costs 8 loyalty")
	r.Press('3', ui.Escape)
	r.Settle()
	r.expectLoyalty("Liliana Vess", 5)

	r.press(r.onTable("Liliana Vess").ID)
	r.choose("Search your library")
	if r.expect("Click the card to put on top of your library."); r.enabled("primary") {
		t.Error("a search that must find can be left empty")
	}
	r.press(r.node("Shock", "library").ID)
	r.choose("Put it on top")
	r.expect("Ann draws Shock.")
}

func TestMinusXStartsAtWhatKillsItsTarget(t *testing.T) {
	r := stage(t, "battlefield: [Chandra Nalaar], hand: [Forest]", "battlefield: [Hill Giant]")
	r.drag(r.onTable("Chandra Nalaar"), r.onTable("Hill Giant"))
	r.expect("X = 3")
	r.press("button/+")
	r.expect("Loyalty 6 → 2.")
	r.press("primary")
	r.expect("Ben's Hill Giant dies.")
	r.expectLoyalty("Chandra Nalaar", 2)
}

func TestTwoOfHundredsOfLandsAreTwoClicks(t *testing.T) {
	r := stage(t, "battlefield: [Garruk Wildspeaker, 200 Forest], hand: [Carnage Tyrant, Forest]", "battlefield: [200 Swamp]")
	r.press(r.held("Carnage Tyrant").ID)
	r.press(r.onTable("Garruk Wildspeaker").ID)
	r.choose("Untap two target lands")
	for range 2 {
		r.press(r.Must(func(n *scene.Node) bool {
			return n.Label == "Forest" && n.Card.Dim && n.Glow == scene.GlowTarget
		}).ID)
	}
	if n := r.untapped("Forest"); n != 196 {
		t.Errorf("%d Forests are untapped", n)
	}
}

func TestAPlaneswalkerIsAttackedByDragOrByClicks(t *testing.T) {
	for name, attack := range map[string]func(r *robot){
		"drag": func(r *robot) { r.drag(r.onTable("Hill Giant"), r.onTable("Liliana Vess")) },
		"clicks": func(r *robot) {
			r.press(r.onTable("Hill Giant").ID)
			r.expect("Click the player or planeswalker to attack.")
			r.press(r.onTable("Liliana Vess").ID)
		},
		"all attack by keys": func(r *robot) {
			r.keysOnly = true
			r.press("button/All attack")
			r.press(r.onTable("Liliana Vess").ID)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := stage(t, "battlefield: [Hill Giant], hand: [Forest]", "battlefield: [Liliana Vess]")
			r.goOnTo("Choose attackers")
			attack(r)
			r.expect("Unblocked, Liliana Vess goes to 2.")
			r.expect("→ 2")
			arrows := r.FindAll(func(n *scene.Node) bool { return n.Kind == scene.KindArrow })
			if r.onTable("Hill Giant").Glow != scene.GlowAttacking || len(arrows) != 1 {
				t.Error("the attack is not shown")
			}
			r.press("primary")
			if r.expectLoyalty("Liliana Vess", 2); r.life(1) != 20 {
				t.Errorf("Ben is at %d", r.life(1))
			}
		})
	}
}

func TestAPlayerBlocksForAPlaneswalkerAndTrampleSpillsOntoIt(t *testing.T) {
	r := sitAt(t, staged(t, "battlefield: [Avenging Hunter], hand: [Forest]", "battlefield: [Grizzly Bears, Liliana Vess]"), 2)
	r.goOnTo("Choose attackers")
	r.drag(r.onTable("Avenging Hunter"), r.onTable("Liliana Vess"))
	r.goOnTo("Choose blockers")
	r.expect("As it stands, Liliana Vess dies.")
	r.HoverNode(r.onTable("Avenging Hunter"))
	r.expect("Attacking Liliana Vess. Ben can block it.")
	r.drag(r.onTable("Grizzly Bears"), r.onTable("Avenging Hunter"))
	r.expect("As it stands, Liliana Vess goes to 2.")
	r.goOnTo("Divide 5 damage")
	r.expect("5 loyalty")
	r.press("primary")
	r.expectLoyalty("Liliana Vess", 2)
}

func TestAShieldThatCannotStopEverythingAsksWhatItStops(t *testing.T) {
	position := staged(t, "battlefield: [Hill Giant, Hypnotic Specter], hand: [Forest]", "battlefield: [Plains], hand: [Mending Hands, Forest]")
	r := sitAt(t, position, 2)
	r.goOnTo("Choose attackers")
	r.press("button/All attack")
	r.press("primary")
	r.press(nodeID(play.Seat(1).Ref()) + "/respond")
	r.goOnTo("respond")
	r.drag(r.held("Mending Hands"), r.node("Ben", ""))
	r.goOnTo("What does the shield stop?")
	r.expect("shield 4")
	r.press(r.onTable("Hypnotic Specter").ID)
	r.press("primary")
	if r.life(1) != 19 || r.table.view.Players[1].HandSize != 1 {
		t.Error("the Specter got through")
	}
}
