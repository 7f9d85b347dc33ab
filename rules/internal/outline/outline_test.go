package outline_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/outline"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
	"github.com/kitchentable-game/kitchentable/rules/text"
)

var (
	creature = ir.HasType(card.Creatures)
	first    = ir.Target(0)
	draw     = ir.Draw{Who: ir.You, N: ir.N(1)}
)

func aimed(at ir.Predicate, do ir.Effect) ir.Body {
	return ir.Body{Targets: []ir.TargetSpec{{Objects: at}}, Do: do}
}

func instant(body ir.Body) *ir.Card {
	return &ir.Card{Name: "Trial", Types: card.Instants, Abilities: []ir.Ability{{Is: ir.Spell{Body: body}}}}
}

func TestCommonSpellsOutlineAsTheirTreesAreWritten(t *testing.T) {
	anyTarget := ir.TargetSpec{Objects: ir.HasType(card.Creatures | card.Planeswalkers), Players: ir.Anything}
	theirs := ir.And{creature, ir.Related{How: ir.ControlledBy, To: ir.EachOpponent}}
	for name, c := range map[string]struct {
		body ir.Body
		want card.Ability
	}{
		"burn": {
			ir.Body{Targets: []ir.TargetSpec{anyTarget}, Do: ir.Damage{Source: ir.This, To: first, N: ir.X}},
			card.Spell(card.Deal(card.This, card.X, card.AnyTarget)),
		},
		"removal": {
			aimed(theirs, ir.Move{What: first, To: card.Graveyard, Cause: play.ByDestroying}),
			card.Spell(card.Destroy(card.Target(card.Creatures, card.OpponentControls))),
		},
		"pump": {
			aimed(creature, ir.Change{What: first, For: ir.ThisTurn, Changes: []ir.Modification{
				ir.Boost{Power: ir.N(3), Toughness: ir.N(1)}, ir.Grant{Keywords: ir.KeywordsOf(card.Trample)},
			}}),
			card.Spell(card.UntilEndOfTurn(card.Target(card.Creatures), card.Gets(3, 1), card.Gains(card.Trample))),
		},
		"counterspell": {
			ir.Body{
				Targets: []ir.TargetSpec{{Zone: card.Stack, Objects: ir.Anything}},
				Do:      ir.Move{What: first, To: card.Graveyard, Cause: play.ByCountering},
			},
			card.Spell(card.Counter(card.Target(card.Stack))),
		},
		"looting": {
			ir.Body{Do: ir.Seq{draw, ir.Move{
				What: ir.Chosen{By: ir.You, From: ir.Every(card.Hand, ir.YouOwn)}, To: card.Graveyard, Cause: play.ByDiscarding,
			}}},
			card.Spell(card.Draw(card.You, card.N(1)), card.Discard(card.You, card.N(1))),
		},
	} {
		got := outline.Card(instant(c.body)).Abilities[0]
		if got.Text = ""; !reflect.DeepEqual(got, c.want) {
			t.Errorf("%s:\n got %+v\nwant %+v", name, got, c.want)
		}
	}
}

func TestEachChoiceOfModesIsASpellAbility(t *testing.T) {
	tap, untap := aimed(creature, ir.Tap{What: first}), aimed(creature, ir.Untap{What: first})
	tap.Text, untap.Text = "Tap one.", "Untap one."
	form := instant(ir.Body{Modes: []ir.Body{tap, untap}, MinModes: 1, MaxModes: 2})
	tree := outline.Card(form)
	both := tree.Nth(card.SpellAbility, 2)
	if !slices.Equal(both.Modes, []int{0, 1}) || both.Effects[1].Object.Slot != 1 {
		t.Errorf("the third choice is %+v", both)
	}
	if got := text.Ability(tree, both); got != "Tap one.\nUntap one." {
		t.Errorf("it reads %q", got)
	}
	if body := form.Abilities[0].Is.(ir.Spell).Body; len(body.Trees) != 3 || body.Modes[1].Targets[0].Tree == nil {
		t.Errorf("its body lacks trees: %+v", body)
	}
}

func TestOnlyManaAbilitiesSeemToBe(t *testing.T) {
	add := ir.AddMana{Who: ir.You, Yields: []mana.Pool{{mana.Red: 1}, {mana.Green: 1}}}
	hurt := ir.Damage{Source: ir.This, To: ir.You, N: ir.N(1)}
	tree := outline.Card(&ir.Card{Name: "Trial", Types: card.Lands, Subtypes: []ir.Subtype{ir.Island}, Abilities: []ir.Ability{
		{Is: ir.Activated{Cost: ir.Cost{Tap: true}, Body: ir.Body{Do: ir.Seq{add, hurt}}}},
		{Is: ir.Activated{Cost: ir.Cost{Loyal: true}, Body: ir.Body{Do: add}}},
	}})
	for i, want := range []mana.Colors{mana.Blue.Set(), mana.Red.Set() | mana.Green.Set()} {
		if a := tree.Nth(card.ActivatedAbility, i); !a.IsMana() || a.Effects[0].Colors != want {
			t.Errorf("ability %d is %+v", i, a)
		}
	}
	if tree.Nth(card.ActivatedAbility, 2).IsMana() {
		t.Error("a loyalty ability seems to be a mana ability")
	}
}

func TestATokenThatMakesItselfIsOutlinedOnce(t *testing.T) {
	token := &ir.Card{Name: "Echo", Types: card.Creatures, Token: true}
	create := ir.Create{Who: ir.You, N: ir.N(1), Token: token}
	token.Abilities = []ir.Ability{{Is: ir.Triggered{On: []ir.Pattern{ir.Dying(ir.Itself)}, Body: ir.Body{Do: create}}}}
	made := outline.Card(instant(ir.Body{Do: create})).Abilities[0].Effects[0].Token
	if made != token.Tree || made.Form != token || made.Abilities[0].Effects[0].Token != made {
		t.Errorf("it makes %+v", made)
	}
	if trigger := made.Abilities[0].Trigger; trigger.On != card.Dies || trigger.Subject.Kind != card.Source {
		t.Errorf("the token triggers on %+v", trigger)
	}
}

func TestAnAbilityThatTheTreeCannotSayStillHasAnEffect(t *testing.T) {
	if got := outline.Card(instant(ir.Body{Do: ir.Shuffle{Whose: ir.You}})).Abilities[0]; len(got.Effects) != 1 {
		t.Errorf("it is %+v", got)
	}
	if outline.Effect(nil) == nil {
		t.Error("nothing has no outline")
	}
}
