package reading_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/internal/ir"
	"github.com/kitchentable-game/kitchentable/rules/internal/reading"
	"github.com/kitchentable-game/kitchentable/rules/mana"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

var creature = ir.HasType(card.Creatures)

func TestPromptsArePlain(t *testing.T) {
	victim := ir.Chosen{By: ir.You, From: ir.Every(card.Battlefield, creature, ir.YouControl)}
	two := ir.Chosen{By: ir.You, From: ir.Every(card.Hand, ir.YouOwn), Min: ir.N(2), Max: ir.N(2)}
	small := ir.Such{That: ir.Compare{A: ir.Total{Stat: ir.Power, Of: ir.Candidate}, Is: ir.AtMost, B: ir.N(2)}}
	tapOne := func(tests ...ir.Predicate) string {
		return reading.Effect(ir.Tap{What: ir.Chosen{By: ir.You, From: ir.Every(card.Battlefield, tests...)}})
	}
	for want, got := range map[string]string{
		"sacrifice a creature": reading.Effect(ir.Move{What: victim, To: card.Graveyard, Cause: play.BySacrificing}),
		"discard two cards":    reading.Effect(ir.Move{What: two, To: card.Graveyard, Cause: play.ByDiscarding}),
		"pay {1} and pay 2 life": reading.Cost(ir.Cost{
			Mana: mana.Cost{Generic: 1}, Acts: []ir.Effect{ir.LoseLife{Who: ir.You, N: ir.N(2)}},
		}),
		"mill two cards, then draw a card instead": reading.Effect(ir.Seq{
			ir.Cancel{}, ir.Mill{Who: ir.You, N: ir.N(2)}, ir.Draw{Who: ir.You, N: ir.N(1)},
		}),
		"each opponent draws a card":                  reading.Effect(ir.Draw{Who: ir.EachOpponent, N: ir.N(1)}),
		"reveal each creature card in your graveyard": reading.Effect(ir.Reveal{What: ir.Every(card.Graveyard, creature, ir.YouOwn)}),
		"tap another creature with power at most 2":   tapOne(creature, small, ir.Another),
		"tap a nonblack creature":                     tapOne(creature, ir.Not{P: ir.HasColor(mana.Black.Set())}),
		"up to two target creatures":                  reading.Target(ir.TargetSpec{Objects: creature, Min: ir.N(0), Max: ir.N(2)}),
		"target (creature you control) or player":     reading.Target(ir.TargetSpec{Objects: ir.And{creature, ir.YouControl}, Players: ir.Anything}),
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestATargetIsDescribedWhereItIsFirstMentioned(t *testing.T) {
	got := reading.Ability(ir.Ability{Text: "Something else.", Is: ir.Spell{Body: ir.Body{
		Targets: []ir.TargetSpec{{Objects: creature}},
		Do:      ir.Seq{ir.Untap{What: ir.Target(0)}, ir.Tap{What: ir.Target(0)}},
	}}})
	if want := "Untap target creature; then tap the target."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestATokenThatMakesItselfIsReadOnce(t *testing.T) {
	ooze := &ir.Card{Name: "Ooze", NoCost: true, Token: true, Types: card.Creatures}
	ooze.Abilities = []ir.Ability{does(ir.Create{Who: ir.You, N: ir.N(1), Token: ooze})}
	if got := reading.Card(ooze); !strings.Contains(got, "as above") {
		t.Errorf("got %q", got)
	}
}

func TestGroupingShows(t *testing.T) {
	a, b, c := ir.Tap{What: ir.This}, ir.Untap{What: ir.This}, ir.Reveal{What: ir.This}
	artifact := ir.HasType(card.Artifacts)
	for _, pair := range [][2]ir.Effect{
		{ir.Seq{ir.If{Holds: ir.IsDay, Then: a}, b}, ir.If{Holds: ir.IsDay, Then: ir.Seq{a, b}}},
		{ir.May{Who: ir.You, Do: ir.May{Who: ir.You, Do: a, Else: c}}, ir.May{Who: ir.You, Do: ir.May{Who: ir.You, Do: a}, Else: c}},
		{
			ir.Tap{What: ir.All{Where: ir.And{ir.Or{artifact, creature}, ir.YouControl}}},
			ir.Tap{What: ir.All{Where: ir.Or{artifact, ir.And{creature, ir.YouControl}}}},
		},
		{
			ir.Draw{Who: ir.You, N: ir.Sum{ir.X, ir.Product{ir.N(2), ir.X}}},
			ir.Draw{Who: ir.You, N: ir.Product{ir.Sum{ir.X, ir.N(2)}, ir.X}},
		},
	} {
		if got := reading.Ability(does(pair[0])); got == reading.Ability(does(pair[1])) {
			t.Errorf("two forms read %q", got)
		}
	}
}

func does(e ir.Effect) ir.Ability { return ir.Ability{Is: ir.Spell{Body: ir.Body{Do: e}}} }

// node is a sample of one of ir's types, and a way to read any value of that type.
type node struct {
	of   reflect.Type
	read func(reflect.Value) string
}

func family[T any](wrap func(T) ir.Ability, samples ...T) []node {
	nodes := make([]node, len(samples))
	for i, sample := range samples {
		nodes[i] = node{reflect.TypeOf(sample), func(v reflect.Value) string {
			return reading.Ability(wrap(v.Interface().(T)))
		}}
	}
	return nodes
}

var nodes = slices.Concat(
	family(func(a ir.Ability) ir.Ability { return a }, ir.Ability{}),
	family[ir.Kind](func(k ir.Kind) ir.Ability { return ir.Ability{Is: k} },
		ir.Spell{}, ir.Enchant{}, ir.Activated{}, ir.Triggered{}, ir.Static{}, ir.Replacement{}, ir.Way{}, ir.Extra{},
		ir.Discount{}, ir.CastOnly{}, ir.Inert{}),
	family[ir.Effect](
		does,
		ir.Seq{},
		ir.Together{},
		ir.If{},
		ir.May{},
		ir.Pay{},
		ir.OneOf{},
		ir.Vote{},
		ir.ForEach{},
		ir.Repeat{},
		ir.Bind{},
		ir.Let{},
		ir.ChooseNumber{},
		ir.Roll{},
		ir.Action{},
		ir.Announce{},
		ir.Establish{},
		ir.Reflex{},
		ir.Outlined{},
		ir.ByHand{},
		ir.Move{},
		ir.Draw{},
		ir.Mill{},
		ir.Scry{},
		ir.Look{},
		ir.Reveal{},
		ir.Shuffle{},
		ir.Piles{},
		ir.Create{},
		ir.Cast{},
		ir.Allow{},
		ir.CopySpell{},
		ir.Retarget{},
		ir.Damage{},
		ir.Fight{},
		ir.GainLife{},
		ir.LoseLife{},
		ir.SetLife{},
		ir.Tap{},
		ir.Untap{},
		ir.PutCounters{},
		ir.RemoveCounters{},
		ir.Proliferate{},
		ir.Attach{}, ir.Reaim{}, ir.Pair{},
		ir.Change{},
		ir.Lend{}, ir.Alter{},
		ir.Mark{},
		ir.Note{},
		ir.AddMana{},
		ir.Decree{},
		ir.Designate{},
		ir.Emblem{},
		ir.Tempt{},
		ir.Wish{},
		ir.Venture{},
		ir.TaxAttacks{},
		ir.Cancel{},
		ir.Resize{},
		ir.Prevent{},
		ir.Deflect{},
		ir.Divert{},
		ir.Arrive{},
		ir.ArriveAsCopy{},
	),
	family[ir.Selector](func(s ir.Selector) ir.Ability { return does(ir.Tap{What: s}) },
		ir.This, ir.Target(0), ir.Var(0), ir.Earlier(0), ir.All{}, ir.Among{}, ir.Union{}, ir.ControllerOf{},
		ir.OwnerOf{}, ir.Top{}, ir.Chosen{}),
	family[ir.Predicate](func(p ir.Predicate) ir.Ability { return does(ir.Tap{What: ir.All{Where: p}}) },
		ir.And{}, ir.Or{}, ir.Not{}, ir.HasType(0), ir.HasSupertype(0), ir.HasSubtype(0), ir.HasColor(0),
		ir.HasKeyword(0), ir.HasAbility(0), ir.HasChosen(0), ir.Named(""), ir.HasCost{}, ir.Tagged(0), ir.InZone(0), ir.Related{},
		ir.Such{}, ir.Anything),
	family[ir.Amount](func(a ir.Amount) ir.Ability { return does(ir.Resize{To: a}) },
		ir.N(0), ir.X, ir.Count{}, ir.Total{}, ir.Extreme{}, ir.Counters{}, ir.Tags{}, ir.Variety{}, ir.Symbols{},
		ir.Spent{}, ir.Value(0), ir.Happened{}, ir.Sum{}, ir.Product{}, ir.Quotient{}, ir.Either{}, ir.NonNegative{}),
	family[ir.Condition](func(c ir.Condition) ir.Ability { return ir.Ability{Is: ir.CastOnly{If: c}} },
		ir.AllOf{}, ir.AnyOf{}, ir.Unless{}, ir.Compare{}, ir.Exists{}, ir.Matches{}, ir.During(0), ir.YourTurn),
	family[ir.Modification](
		func(m ir.Modification) ir.Ability { return does(ir.Change{Changes: []ir.Modification{m}}) },
		ir.BecomeCopy{},
		ir.Control{},
		ir.Retype{},
		ir.Recolor{},
		ir.Grant{},
		ir.Revoke{},
		ir.SetSize{},
		ir.Boost{},
		ir.Switch{},
		ir.Costless{}, ir.Rename{},
		ir.Impose{},
	),
)

func TestEveryNodeOfTheFormIsSampled(t *testing.T) {
	files, _ := filepath.Glob("../ir/*.go")
	found := 0
	for _, name := range files {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range file.Decls {
			method, ok := declaration.(*ast.FuncDecl)
			if !ok || method.Recv == nil || !strings.HasPrefix(method.Name.Name, "is") {
				continue
			}
			found++
			receiver := method.Recv.List[0].Type.(*ast.Ident).Name
			if !slices.ContainsFunc(nodes, func(n node) bool { return n.of.Name() == receiver }) {
				t.Errorf("ir.%s is not among the nodes", receiver)
			}
		}
	}
	if found == 0 {
		t.Error("found no nodes")
	}
}

func TestEveryFieldOfEveryNodeShows(t *testing.T) {
	for _, n := range nodes {
		v := reflect.New(n.of).Elem()
		fill(v, 0)
		before := n.read(v)
		if strings.Contains(before, "?ir.") {
			t.Errorf("%v has no words: %s", n.of, before)
		}
		vary(v, n.of.Name(), 0, func(path string) {
			if n.read(v) == before {
				t.Errorf("%s does not show in %q", path, before)
			}
		})
	}
}

// leaves has two values for each type that fill and vary do not go into.
var leaves = map[reflect.Type][2]any{
	reflect.TypeFor[ir.Kind]():         {ir.Inert{}, ir.CastOnly{If: ir.IsDay}},
	reflect.TypeFor[ir.Effect]():       {ir.Tap{What: ir.This}, ir.Untap{What: ir.This}},
	reflect.TypeFor[ir.Selector]():     {ir.Host, ir.Linked},
	reflect.TypeFor[ir.Predicate]():    {ir.IsTapped, ir.IsToken},
	reflect.TypeFor[ir.Amount]():       {ir.N(2), ir.N(3)},
	reflect.TypeFor[ir.Condition]():    {ir.IsDay, ir.IsNight},
	reflect.TypeFor[ir.Modification](): {ir.Switch{}, ir.Revoke{All: true}},
	reflect.TypeFor[*ir.Card]():        {&ir.Card{Name: "One"}, &ir.Card{Name: "Two"}},
	reflect.TypeFor[mana.Cost]():       {mana.Cost{Generic: 1}, mana.Cost{Generic: 2}},
	reflect.TypeFor[ir.Stacked]():      {ir.Spells, ir.TriggeredAbilities},
	reflect.TypeFor[string]():          {"one", "two"},
	reflect.TypeFor[ir.Named]():        {ir.Named("one"), ir.Named("two")},
	reflect.TypeFor[bool]():            {true, false},
}

// parts lists a value's fields or elements, but for what only clients see. Modes nest, so they stop at a depth.
func parts(v reflect.Value, depth int) map[string]reflect.Value {
	found := map[string]reflect.Value{}
	switch v.Kind() { //nolint:exhaustive // the rest have no parts
	case reflect.Struct:
		for field, value := range v.Fields() {
			forClients := field.Name == "Text" || strings.HasPrefix(field.Name, "Tree")
			tooDeep := v.Type() == reflect.TypeFor[ir.Body]() && depth > 2 && field.Name != "Do" &&
				field.Name != "Cost"
			if !forClients && !tooDeep {
				found[field.Name] = value
			}
		}
	case reflect.Pointer:
		found["*"] = v.Elem()
	case reflect.Slice, reflect.Array:
		found["0"] = v.Index(0)
	}
	return found
}

func fill(v reflect.Value, depth int) {
	switch leaf, isLeaf := leaves[v.Type()]; {
	case isLeaf:
		v.Set(reflect.ValueOf(leaf[0]))
		return
	case v.CanInt() || v.CanUint():
		v.Set(reflect.ValueOf(1).Convert(v.Type()))
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
	case v.Kind() == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
	}
	for _, part := range parts(v, depth) {
		fill(part, depth+1)
	}
}

// vary changes each leaf of a filled value in turn, calls check, and puts the leaf back.
func vary(v reflect.Value, path string, depth int, check func(path string)) {
	switch leaf, isLeaf := leaves[v.Type()]; {
	case isLeaf:
		v.Set(reflect.ValueOf(leaf[1]))
	case v.CanInt() || v.CanUint():
		v.Set(reflect.ValueOf(2).Convert(v.Type()))
	default:
		for name, part := range parts(v, depth) {
			vary(part, path+"."+name, depth+1, check)
		}
		return
	}
	check(path)
	fill(v, depth)
}
