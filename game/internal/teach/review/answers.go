package review

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// wording puts one decision into words, for the player who made it.
type wording struct {
	game     *rules.Game
	names    []string
	me       play.Seat
	discreet bool // others may read it while the game goes on

	named []*card.Card
}

// mood is whether an answer is told as what was done or as what to do.
type mood bool

const advice, report mood = false, true

func (m mood) say(do, did string) string {
	if m == report {
		return did
	}
	return do
}

// name is what a player or an object is called.
func (w *wording) name(ref play.Ref) string {
	switch {
	case ref == w.me.Ref():
		return "yourself"
	case ref.IsPlayer():
		return w.names[ref.Seat()]
	case ref.IsAbility():
		return "an ability"
	}
	switch o := w.game.Object(ref); {
	case o.Card == nil || w.discreet && (o.Zone == card.Hand || o.Zone == card.Library):
		return "a card"
	case o.FaceDown:
		return "a face-down card"
	default:
		return w.title(o.Card)
	}
}

func (w *wording) title(c *card.Card) string {
	if !slices.Contains(w.named, c) {
		w.named = append(w.named, c)
	}
	return c.Name
}

// list names several things, counts those that are alike, and cuts a long list short.
func (w *wording) list(refs []play.Ref) string {
	const longest = 4
	var names []string
	counts := map[string]int{}
	for _, ref := range refs {
		name := w.name(ref)
		if counts[name]++; counts[name] == 1 {
			names = append(names, name)
		}
	}
	left := len(refs)
	for i, name := range names {
		if i == longest-1 && len(names) > longest {
			return gamelog.List(append(names[:i], gamelog.Count(left, "other")))
		}
		if left -= counts[name]; counts[name] > 1 {
			names[i] = fmt.Sprintf("%s (×%d)", name, counts[name])
		}
	}
	return gamelog.List(names)
}

// answer tells an answer as a sentence.
func (w *wording) answer(a play.Answer, m mood) string {
	d := w.game.Decision()
	var words string
	switch d.Question.Shape() {
	case play.OnePlay:
		words = w.play(a, m)
	case play.Pairing:
		words = w.declaration(a, m)
	case play.YesOrNo:
		words = w.yesOrNo(a, m)
	case play.OneWord:
		words = fmt.Sprintf("%s “%s”%s", m.say("Choose", "Chose"), a.Word, w.purpose())
	case play.Number:
		words = fmt.Sprintf("%s %d%s", m.say("Choose", "Chose"), a.X, w.purpose())
	case play.Division:
		words = m.say("Assign ", "Assigned ") + w.shares(a.Pairs)
	case play.Subset, play.Ordering, play.NoAnswer:
		words = w.picks(a, m)
	}
	return gamelog.Punctuated(words + ".")
}

func (w *wording) purpose() string {
	if c := w.game.Decision().Card; c != nil {
		return " for " + w.title(c)
	}
	return ""
}

func (w *wording) play(a play.Answer, m mood) string {
	var words string
	switch a.Play.Action {
	case play.Pass:
		return w.pass(m)
	case play.PlayLand:
		return m.say("Play ", "Played ") + w.face(a.Play)
	case play.Cast:
		words = "Cast " + w.face(a.Play) + w.way(a)
	case play.Activate, play.UseByHand:
		if a.Play.Object == w.game.PlanarDie() {
			return m.say("Roll the planar die", "Rolled the planar die")
		}
		words = m.say("Use ", "Used ") + w.ability(a.Play)
	}
	var form play.Form
	if w.game.Next(a, &form) != nil {
		return words
	}
	if form.HasX {
		words += fmt.Sprintf(" with X = %d", a.X)
	}
	for i, slot := range form.Slots {
		if refs := picked(a, i); len(refs) > 0 {
			words += roleWords[slot.Role] + w.whose(slot.Role, refs) + w.list(refs)
		}
	}
	return words
}

// whose marks targets that are the player's own permanents, since an opponent may have the same card.
func (w *wording) whose(role play.Role, refs []play.Ref) string {
	for _, ref := range refs {
		if o := w.game.Object(ref); role != play.Target || o.Card == nil || o.Zone != card.Battlefield || o.Controller != w.me {
			return ""
		}
	}
	return "your "
}

var roleWords = map[play.Role]string{
	play.Chosen: ", choosing ", play.Target: " on ", play.Discarded: ", discarding ", play.Sacrificed: ", sacrificing ",
	play.GainsLife: ", giving life to ", play.Exiled: ", exiling ", play.Tapped: ", tapping ", play.Returned: ", returning ",
	play.Shown: ", revealing ", play.Spent: ", using ",
}

func picked(a play.Answer, slot int) (refs []play.Ref) {
	for _, pick := range a.Picks {
		if pick.Slot == slot {
			refs = append(refs, pick.Ref)
		}
	}
	return refs
}

// face names the half of a card that is played.
func (w *wording) face(p play.Play) string {
	name, c := w.name(p.Object), w.game.Object(p.Object).Card
	switch {
	case name != c.Name:
	case p.Adventure && c.Adventure != nil:
		return c.Adventure.Name
	case p.Back && c.Back != nil:
		return c.Back.Name
	}
	return name
}

// way says how a spell is cast. A mode's targets tell it better than its number does.
func (w *wording) way(a play.Answer) string {
	var ways []string
	p := a.Play
	if c := w.game.Object(p.Object).Card; c.Nth(card.SpellAbility, 1) != nil && len(a.Picks) == 0 {
		ways = append(ways, fmt.Sprint("mode ", p.Mode+1))
	}
	if p.Kicked {
		ways = append(ways, "kicked")
	}
	if p.For != "" {
		ways = append(ways, "by "+string(p.For))
	} else if p.Alternative {
		ways = append(ways, "for its other cost")
	}
	if len(ways) == 0 {
		return ""
	}
	return " (" + strings.Join(ways, ", ") + ")"
}

func (w *wording) ability(p play.Play) string {
	name, a := w.name(p.Object), w.game.Ability(p)
	switch {
	case a == nil:
	case a.Word == card.LoyaltyWord && !a.Cost.LoyaltyX:
		return fmt.Sprintf("%s's %+d", name, a.Cost.Loyalty)
	case a.Word != "" && a.Word != card.LoyaltyWord:
		return fmt.Sprintf("%s's %s ability", name, strings.ToLower(a.Word))
	}
	others := slices.DeleteFunc(w.game.Activated(p.Object), (*card.Ability).IsMana)
	if i := slices.Index(others, a); len(others) > 1 && 0 <= i && i < len(ordinals) {
		return fmt.Sprintf("%s's %s ability", name, ordinals[i])
	}
	return name + "'s ability"
}

var ordinals = [...]string{"first", "second", "third", "fourth"}

func (w *wording) pass(m mood) string {
	g := w.game
	switch turn := g.Turn(); {
	case g.Decision().Question == play.CastFree:
		return "Cast nothing" + w.purpose()
	case g.StackSize() > 0:
		top := g.StackItem(g.StackSize() - 1)
		if top.Ref.IsAbility() {
			return "Let " + w.title(top.Card) + "'s ability resolve"
		}
		return "Let " + w.name(top.Ref) + " resolve"
	case g.Side(w.me).Has(turn.Active) && turn.Step == play.Main1:
		return m.say("Play nothing more before combat", "Played nothing more before combat")
	case g.Side(w.me).Has(turn.Active) && turn.Step == play.Main2:
		return m.say("End the turn", "Ended the turn")
	case turn.Step.IsCombat():
		return "Let the combat go on"
	}
	return m.say("Do nothing yet", "Did nothing")
}

func (w *wording) declaration(a play.Answer, m mood) string {
	verb, nothing := m.say("Attack ", "Attacked "), m.say("Do not attack", "Did not attack")
	if w.game.Decision().Question == play.Blockers {
		verb, nothing = m.say("Block ", "Blocked "), m.say("Do not block", "Did not block")
	}
	var fronts []string
	for i, pair := range a.Pairs {
		if slices.ContainsFunc(a.Pairs[:i], func(other play.Pair) bool { return other.To == pair.To }) {
			continue
		}
		var sent []play.Ref
		for _, other := range a.Pairs[i:] {
			if other.To == pair.To {
				sent = append(sent, other.From)
			}
		}
		fronts = append(fronts, w.name(pair.To)+" with "+w.list(sent))
	}
	if len(fronts) == 0 {
		return nothing
	}
	return verb + strings.Join(fronts, "; ")
}

func (w *wording) yesOrNo(a play.Answer, m mood) string {
	switch q := w.game.Decision().Question; {
	case q == play.Mulligan && a.Yes:
		return m.say("Take a mulligan", "Took a mulligan")
	case q == play.Mulligan:
		return m.say("Keep the hand", "Kept the hand")
	case q == play.ToCommandZone && a.Yes:
		return m.say("Send ", "Sent ") + w.name(w.game.Decision().Source) + " to the command zone"
	case q == play.ToCommandZone:
		return m.say("Keep ", "Kept ") + w.name(w.game.Decision().Source) + " out of the command zone"
	case q == play.Pay && a.X > 0:
		return fmt.Sprintf("%s X = %d%s", m.say("Pay", "Paid"), a.X, w.purpose())
	case q == play.Pay && a.Yes:
		return m.say("Pay", "Paid") + w.purpose()
	case q == play.Pay:
		return m.say("Do not pay", "Did not pay") + w.purpose()
	case a.Yes:
		return m.say("Say yes", "Said yes") + w.purpose()
	}
	return m.say("Say no", "Said no") + w.purpose()
}

func (w *wording) shares(pairs []play.Pair) string {
	var parts []string
	for _, pair := range pairs {
		if pair.Amount > 0 {
			parts = append(parts, fmt.Sprintf("%d damage to %s", pair.Amount, w.name(pair.To)))
		}
	}
	return gamelog.List(parts)
}

// pickWords are how to tell the picks of the questions that have a verb of their own: what to do, and what was done.
var pickWords = map[play.Question][2]string{
	play.Targets:    {"Target %s", "Targeted %s"},
	play.NewTargets: {"Target %s", "Targeted %s"},
	play.PutBack:    {"Put %s on the bottom", "Put %s on the bottom"},
	play.Scry:       {"Put %s on the bottom", "Put %s on the bottom"},
	play.Surveil:    {"Put %s into the graveyard", "Put %s into the graveyard"},
	play.Discard:    {"Discard %s", "Discarded %s"},
	play.Sacrifice:  {"Sacrifice %s", "Sacrificed %s"},
	play.KeepLegend: {"Keep %s", "Kept %s"},
	play.Search:     {"Search out %s", "Searched out %s"},
	play.TakeCards:  {"Take %s", "Took %s"},
}

func (w *wording) picks(a play.Answer, m mood) string {
	words, known := pickWords[w.game.Decision().Question]
	if !known {
		words = [2]string{"Choose %s", "Chose %s"}
	}
	what := "nothing"
	if len(a.Picks) > 0 {
		var refs []play.Ref
		for _, pick := range a.Picks {
			refs = append(refs, pick.Ref)
		}
		what = w.list(refs)
	}
	return fmt.Sprintf(m.say(words[0], words[1]), what) + w.purpose()
}
