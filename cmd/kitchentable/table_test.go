package main

import "testing"

func in(zone, name string) func(shown) bool {
	return func(n shown) bool { return n.Kind == "card" && n.Zone == zone && n.Label == name }
}

// drag carries a card to a node, waiting on the scene at each stage as a hand would on the eye.
func (d *desktop) drag(from, to func(shown) bool) {
	d.t.Helper()
	card := d.await(func(n shown) bool { return from(n) && n.Glow == "playable" })
	target := d.await(to)
	d.point(card)
	d.await(func(n shown) bool { return n.Kind == "card" && n.ID == "" && n.Label == card.Label }) // in the zoom
	d.xdotool("mousedown", "1", "sleep", "0.2")
	d.point(target)
	d.await(func(n shown) bool { return n.ID == card.ID && n.Glow != "playable" })
	d.xdotool("mouseup", "1")
}

func TestRealDragsPlayALandASpellAnAttackAndABlock(t *testing.T) {
	d := launch(t, "play", "--scenario", "testdata/drags.yaml", "--seed", "1")
	ben := func(n shown) bool { return n.Kind == "seat" && n.Seat == 1 }

	d.drag(in("hand", "Mountain"), named("seat/0/panel"))
	d.await(in("battlefield", "Mountain"))

	d.drag(in("hand", "Lightning Bolt"), in("battlefield", "Llanowar Elves"))
	d.await(named("Ben's Llanowar Elves dies."))

	d.await(named("Choose attackers")) // with nothing left to play, the game goes on by itself
	d.drag(in("battlefield", "Serra Angel"), ben)
	d.click("Attack with 1")
	d.await(func(n shown) bool { return ben(n) && n.Life == 16 })

	d.await(named("Choose blockers"))
	d.drag(in("battlefield", "Serra Angel"), in("battlefield", "Kargan Dragonrider"))
	d.click("Block with 1")
	d.await(func(n shown) bool {
		return n.Kind == "pile" && n.Zone == "graveyard" && n.Label == "Kargan Dragonrider"
	})
}
