package rules_test

import (
	"testing"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// casts has Ann cast a spell at a table of four, with all the mana that she could want.
func casts(t tester, spell string, hers, bobs seat, targets ...string) *table {
	hers.hand += ";" + spell
	hers.field += "; 7 Plains; 7 Island; 7 Swamp; 7 Mountain; 7 Forest"
	return sit(t, hers, bobs, nobody, nobody).cast(spell, targets...)
}

func doubleBlocked(t tester, attacker string, options play.Options) *table {
	p := position(seat{field: attacker}, seat{field: "2 Zombie"}, nobody, nobody)
	p.Options = options
	return sitAt(t, p).attack(attacker+" > Bob").block("Zombie > "+attacker, "Zombie#2 > "+attacker)
}

// leadingTo has a four-seat game for each question, from which doing the least leads to it.
var leadingTo = map[play.Question]func(t tester) *table{
	play.Priority: func(t tester) *table { return casts(t, "Lightning Bolt", nobody, nobody, "Bob").pass() },
	play.CastFree: func(t tester) *table {
		return casts(t, "Diluvian Primordial", nobody, seat{graveyard: "Lightning Bolt"}).resolve().pick("Lightning Bolt")
	},
	play.Mulligan: func(t tester) *table { return deal(t, 4) },
	play.May:      func(t tester) *table { return casts(t, "Path to Exile", nobody, seat{field: "Zombie"}, "Zombie") },
	play.Pay: func(t tester) *table {
		return sit(t, seat{field: "Flameblast Dragon; 3 Mountain"}, nobody, nobody, nobody).attack("Flameblast Dragon > Bob")
	},
	play.AssignUnblocked: func(t tester) *table { return doubleBlocked(t, "Imaryll", play.Options{}) },
	play.Vote:            func(t tester) *table { return casts(t, "Plea for Power", nobody, nobody).resolve().say("time") },
	play.TakePile:        func(t tester) *table { return casts(t, "Fact or Fiction", nobody, nobody) },
	play.Targets:         func(t tester) *table { return casts(t, "Ravenous Chupacabra", nobody, seat{field: "2 Zombie"}) },
	play.NewTargets: func(t tester) *table {
		g := casts(t, "Lightning Bolt", seat{hand: "Split Decision"}, nobody, "Bob").cast("Split Decision", "Lightning Bolt")
		return g.resolve().say("duplication").say("duplication")
	},
	play.PutBack:        func(t tester) *table { return deal(t, 4).yes().no().no().no().yes() },
	play.Discard:        func(t tester) *table { return casts(t, "Pull from Tomorrow", seat{hand: "2 Forest"}, nobody) },
	play.Sacrifice:      func(t tester) *table { return casts(t, "Fleshbag Marauder", nobody, seat{field: "2 Zombie"}) },
	play.KeepLegend:     func(t tester) *table { return sit(t, seat{field: "2 Zamriel"}, nobody, nobody, nobody) },
	play.ChooseOpponent: func(t tester) *table { return casts(t, "Fact or Fiction", nobody, nobody) },
	play.SplitPiles:     func(t tester) *table { return casts(t, "Fact or Fiction", nobody, nobody) },
	play.Search: func(t tester) *table {
		return casts(t, "Path to Exile", nobody, seat{field: "Zombie"}, "Zombie").resolve().yes()
	},
	play.TakeCards:     func(t tester) *table { return casts(t, "Impulse", nobody, nobody) },
	play.Scry:          func(t tester) *table { return casts(t, "Precognitive Perception", nobody, nobody) },
	play.AttachAny:     func(t tester) *table { return casts(t, "Heavenly Blademaster", seat{field: "Greatsword"}, nobody) },
	play.OrderTriggers: func(t tester) *table { return casts(t, "Shivan Dragon", seat{field: "Dragon Tempest"}, nobody) },
	play.OrderTop:      func(t tester) *table { return casts(t, "Precognitive Perception", nobody, nobody) },
	play.OrderBottom:   func(t tester) *table { return casts(t, "Impulse", nobody, nobody) },
	play.OrderBlockers: func(t tester) *table { return doubleBlocked(t, "Maalfeld Twins", play.Options{OrderedBlockers: true}) },
	play.Attackers:     func(t tester) *table { return sit(t, seat{field: "Zombie (goaded Bob)"}, nobody, seat{tax: 2}, nobody) },
	play.Blockers: func(t tester) *table {
		return sit(t, seat{field: "Taunting Elf"}, seat{field: "Zombie"}, nobody, nobody).attack("Taunting Elf > Bob")
	},
	play.AssignDamage: func(t tester) *table { return doubleBlocked(t, "End-Raze Forerunners", play.Options{}) },
	play.ChooseRoom:   func(t tester) *table { return casts(t, "Goliath Paladin", nobody, nobody) },
	play.ChooseBearer: func(t tester) *table { return casts(t, "Birthday Escape", twoZombies, nobody) },
	play.ChooseOne: func(t tester) *table {
		return casts(t, "Curse of the Pierced Heart", nobody, seat{field: "Jace Beleren"}, "Bob")
	},
	play.ChooseHost: func(t tester) *table {
		g := sit(t, seat{field: "Elrond; Vow of Duty (on Elrond); 7 Island"}, twoZombies, nobody, nobody)
		return g.answer(play.Answer{Play: g.activating("Elrond").Play, Picks: g.picks("Vow of Duty")})
	},
	play.OrderPrevention: func(t tester) *table {
		g := casts(t, "Mending Hands", seat{field: "Gifted Aetherborn; Hill Giant"}, nobody, "Bob")
		return g.attack("Gifted Aetherborn > Bob", "Hill Giant > Bob")
	},
	play.ChooseObjects: func(t tester) *table { return withInvented(t, seat{hand: "Rummage"}).cast("Rummage") },
	play.ChooseOption:  func(t tester) *table { return withInvented(t, seat{hand: "Crossroads"}).cast("Crossroads") },
	play.ChooseNumber:  func(t tester) *table { return withInvented(t, seat{hand: "Wager"}).cast("Wager") },
	play.Surveil:       func(t tester) *table { return withInvented(t, seat{hand: "Peek"}).cast("Peek") },
	play.ChooseMode:    func(t tester) *table { return withInvented(t, seat{field: "Forked Bell"}) },
	play.StayTapped:    func(t tester) *table { return withInvented(t, seat{field: "Lazy Bear (tapped)"}) },
	play.ChooseDefender: func(t tester) *table {
		return withInvented(t, seat{field: "Loud Bear"}).attack("Loud Bear > Bob")
	},
	play.ChooseReplacement: func(t tester) *table {
		return withInvented(t, seat{field: "Twice Horn; Once More Horn; Mountain", hand: "Shock"}).cast("Shock", "Bob")
	},
}

func withInvented(t tester, hers seat) *table {
	hers.top = "Forest; Shock; Swamp"
	return sit(t, hers, nobody, nobody, nobody)
}

// atEachQuestion runs a test on a game that is waiting on each kind of question.
func atEachQuestion(t *testing.T, test func(t *testing.T, g *table)) {
	for q := play.Priority; q <= play.StayTapped; q++ {
		t.Run(q.String(), func(t *testing.T) { test(t, leadingTo[q](t).until(q)) })
	}
}

func (g *table) clone() *table { return &table{Game: g.Clone(), t: g.t} }

func TestAnyoneMayConcedeAtAnyQuestion(t *testing.T) {
	atEachQuestion(t, func(t *testing.T, before *table) {
		for leaver := range before.Alive().All {
			g := before.clone().concede(leaver)
			nextTurn := g.Turn().Number + 1
			g.doLeast(func() bool { return g.Turn().Number > nextTurn })
			equal(t, g.Alive(), before.Alive()&^leaver.Set())
			equal(t, g.Cards(leaver, card.Library), []play.Ref{})
			equal(t, g.StackSize(), 0)
		}
	})
}

func TestAllButOneMayConcedeAtAnyQuestion(t *testing.T) {
	atEachQuestion(t, func(t *testing.T, before *table) {
		for stayer := range before.Alive().All {
			g := before.clone()
			for leaver := range (g.Alive() &^ stayer.Set()).All {
				g.concede(leaver)
			}
			equal(t, g.seatsThat(play.GameEnded), []play.Seat{stayer})
			equal(t, g.View(stayer).Decision, play.Decision{Seat: play.NoSeat})
		}
	})
}

func TestNonsenseIsRefusedAtEveryQuestion(t *testing.T) {
	atEachQuestion(t, func(t *testing.T, g *table) {
		w := newWanderer(1)
		for range 300 {
			survivesNonsense(t, g, w)
		}
	})
}

func TestSamplesKeepTheirSecretsAtEveryQuestion(t *testing.T) {
	atEachQuestion(t, func(t *testing.T, g *table) {
		for viewer := play.NoSeat; viewer <= dan; viewer++ {
			samplesFairly(t, g, viewer)
		}
	})
}

func TestDecidingAllocatesNothingAtAnyQuestion(t *testing.T) {
	atEachQuestion(t, func(t *testing.T, g *table) {
		world, w := g.Clone(), newWanderer(1)
		equal(t, testing.AllocsPerRun(20, func() {
			w.seed(1)
			g.Sample(g.Decision().Seat, 1, world)
			ok(t, world.Apply(w.decide(world)))
		}), 0)
	})
}

func TestNobodyOrdersLikeTriggersFromSeveralDraws(t *testing.T) {
	g := casts(t, "Sign in Blood", seat{field: "Underworld Dreams"}, nobody, "Bob").pass().pass().pass().pass()
	equal(t, g.asks(ann, play.Priority).StackSize(), 2)
}
