package rules_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// A declaration says where each of some creatures goes, or zero if it stays home.
type declaration []play.Ref

func everyDeclaration(creatures int, places []play.Ref) []declaration {
	all := []declaration{nil}
	for range creatures {
		var longer []declaration
		for _, d := range all {
			for _, place := range append(places, 0) {
				longer = append(longer, append(slices.Clone(d), place))
			}
		}
		all = longer
	}
	return all
}

// agrees checks every declaration against an oracle, and that Mend makes each one legal without touching those that are.
func agrees(t tester, g *table, creatures []play.Object, all []declaration, legal func(declaration) bool) {
	for _, d := range all {
		var a play.Answer
		for i, to := range d {
			if to != 0 {
				a.Pairs = append(a.Pairs, play.Pair{From: creatures[i].Ref, To: to})
			}
		}
		err, mended := g.Check(a), a.Clone()
		if (err == nil) != legal(d) {
			t.Fatalf("%+v going to %v got: %v", creatures, d, err)
		}
		g.Mend(&mended)
		ok(t, g.Check(mended))
		equal(t, slices.Equal(mended.Pairs, a.Pairs), err == nil)
	}
}

func (g *table) creaturesOf(seat play.Seat) []play.Object {
	return slices.DeleteFunc(g.View(seat).Battlefield, func(o play.Object) bool { return o.Controller != seat || !o.Card.Is(card.Creatures) })
}

// addCreatures gives a seat some creatures, with Auras and Equipment of anyone's on them.
func (w *wanderer) addCreatures(p *play.Position, owner play.Seat, n int, kinds, attachments []string) {
	for range n {
		creature := add(p, owner, card.Battlefield, named(oneOf(w, kinds)))
		creature.Tapped, creature.Sick = w.oneIn(10), w.oneIn(10)
		creature.GoadedBy = play.Seats(w.IntN(32) & w.IntN(32))
		for host := creature.Ref; w.oneIn(2); {
			add(p, play.Seat(w.IntN(len(p.Players))), card.Battlefield, named(oneOf(w, attachments))).AttachedTo = host
		}
	}
}

func TestAttacksAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := newWanderer(rapid.Uint64().Draw(t, "seed"))
		seats, opponents := []seat{{field: oneOf(w, []string{"", "Forest", "2 Forest", "4 Forest"})}}, []play.Ref{}
		for range rapid.IntRange(1, play.MaxSeats-1).Draw(t, "opponents") {
			opponents = append(opponents, play.Seat(len(seats)).Ref())
			seats = append(seats, seat{tax: oneOf(w, []int{0, 0, 2}), field: oneOf(w, []string{"", "", "Jace Beleren", "Angler Turtle"})})
		}
		p := position(seats...)
		for _, c := range p.Cards {
			if c.Card.Is(card.Planeswalkers) && len(opponents) < play.MaxSeats {
				opponents = append(opponents, c.Ref)
			}
		}
		w.addCreatures(&p, ann, 3, []string{"Zombie", "Zombie", "Llanowar Elves", "Llanowar Tribe", "Fog Bank"},
			[]string{"Vow of Duty", "Vow of Flight", "Bloodthirsty Blade"})
		g := sitAt(t, p).until(play.Attackers)
		oracle := attackOracle{g, g.creaturesOf(ann), everyDeclaration(3, opponents)}
		agrees(t, g, oracle.creatures, oracle.all, oracle.legal)
	})
}

// attackOracle judges attacks straight from rule 508.1.
type attackOracle struct {
	g         *table
	creatures []play.Object
	all       []declaration
}

func (o attackOracle) legal(d declaration) bool {
	return o.possible(d) && o.affordable(d) && !slices.ContainsFunc(o.all, func(better declaration) bool {
		for i, to := range better {
			if to != d[i] && o.tax(to) > 0 {
				return false // nobody has to pay more to obey more
			}
		}
		return o.obeyed(better) > o.obeyed(d) && o.possible(better)
	})
}

func (o attackOracle) tax(to play.Ref) int {
	if to == 0 {
		return 0
	}
	return o.g.Player(o.defender(to)).AttackTax
}

func (o attackOracle) defender(to play.Ref) play.Seat {
	if to.IsPlayer() {
		return to.Seat()
	}
	return o.g.Object(to).Controller
}

func (o attackOracle) possible(d declaration) bool {
	for i, c := range o.creatures {
		if d[i] != 0 && (c.Tapped || c.Sick || c.Keywords.Has(card.Defender) || c.CannotAttack.Has(o.defender(d[i]))) {
			return false
		}
	}
	return true
}

func (o attackOracle) affordable(d declaration) bool {
	makes, spare := map[string]int{"Llanowar Elves": 1, "Llanowar Tribe": 3}, 0
	for _, ref := range o.g.Battlefield() {
		if o.g.Object(ref).Card.Is(card.Lands) {
			spare++
		}
	}
	for i, c := range o.creatures {
		if spare -= o.tax(d[i]); !c.Tapped && !c.Sick && (d[i] == 0 || c.Keywords.Has(card.Vigilance)) {
			spare += makes[c.Card.Name]
		}
	}
	return spare >= 0
}

func (o attackOracle) obeyed(d declaration) (n int) {
	for i, c := range o.creatures {
		if d[i] == 0 {
			continue
		}
		if c.Rules&card.AttacksIfAble != 0 {
			n++
		}
		for goader := range c.GoadedBy.All {
			if n++; d[i].IsPlayer() && goader.Ref() != d[i] {
				n++
			}
		}
	}
	return n
}

func TestBlocksAgreeWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, p := newWanderer(rapid.Uint64().Draw(t, "seed")), position(nobody, nobody, nobody)
		w.addCreatures(&p, ann, 3, []string{"Taunting Elf", "Taunting Elf", "Zombie"}, []string{"Vow of Torment", "Vow of Torment", "Vow of Flight"})
		w.addCreatures(&p, bob, rapid.IntRange(1, 4).Draw(t, "blockers"), []string{"Zombie", "Drake", "Thornweald Archer"}, []string{"Colossus Hammer"})
		g := sitAt(t, p).until(play.Attackers)
		var attack play.Answer
		var places []play.Ref
		for _, c := range g.creaturesOf(ann) {
			attack.Pairs, places = append(attack.Pairs, play.Pair{From: c.Ref, To: oneOf(w, []play.Seat{bob, bob, bob, cat}).Ref()}), append(places, c.Ref)
		}
		g.Mend(&attack)
		if !slices.ContainsFunc(attack.Pairs, func(pair play.Pair) bool { return pair.To == bob.Ref() }) {
			t.Skip("Bob is not attacked")
		}
		blockers, most := g.answer(attack).until(play.Blockers).creaturesOf(bob), 0
		all := everyDeclaration(len(blockers), places)
		for _, d := range all {
			most = max(most, g.luresObeyed(blockers, d))
		}
		agrees(t, g, blockers, all, func(d declaration) bool { return g.luresObeyed(blockers, d) == most })
	})
}

// luresObeyed counts the requirements that Bob's block obeys, straight from rule 509.1. It is -1 if a restriction is broken.
func (g *table) luresObeyed(blockers []play.Object, d declaration) (n int) {
	for i, to := range d {
		attacker, alone := g.Object(to), !slices.Contains(d[:i], to) && !slices.Contains(d[i+1:], to)
		switch {
		case to == 0:
		case blockers[i].Tapped, attacker.Attacking != bob.Ref(), alone && attacker.Keywords.Has(card.Menace),
			attacker.Keywords.Has(card.Flying) && !blockers[i].Keywords.Has(card.Flying|card.Reach):
			return -1
		case attacker.Rules&card.LuresBlockers != 0:
			n++
		}
	}
	return n
}

func TestSharesOfDamageForOneRecipientAreOneHit(t *testing.T) {
	g := sit(t, seat{field: "Demon of Loathing"}, seat{field: "Drake"})
	g.attack("Demon of Loathing > Bob").block("Drake > Demon of Loathing").until(play.AssignDamage)
	equal(t, g.answer(g.dividing("2 Bob", "2 Drake", "3 Bob")).StackSize(), 1)
	equal(t, g.life(bob), 15)
}
