package script

import (
	"errors"
	"fmt"
	"iter"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/script/yamltree"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// declaration is a step that declares attackers or blockers.
type declaration struct {
	action
	pairs [][2]reference
}

func (s *scenario) readDeclaration(n, pairs *yamltree.Node, from, to string) declaration {
	d := declaration{action: s.readAction(n)}
	for _, item := range pairs.Items() {
		d.pairs = append(d.pairs, [2]reference(mapped(readTuple(item, from, to), s.readPresent)))
	}
	return d
}

func (s *scenario) readAttack(n, pairs *yamltree.Node) func(*run) error {
	return s.readDeclaration(n, pairs, "CREATURE", "DEFENDER").attack
}

func (s *scenario) readBlock(n, pairs *yamltree.Node) func(*run) error {
	return s.readDeclaration(n, pairs, "BLOCKER", "ATTACKER").block
}

func (d declaration) attack(r *run) error {
	hasLeft := func() bool { return !r.game.Alive().Has(d.by) }
	if err := r.passUntil(func() bool { return r.waitsFor(d.by, play.Attackers) || hasLeft() }); err != nil {
		return err
	}
	if !r.waitsFor(d.by, play.Attackers) {
		return fmt.Errorf("wanted %s to declare attackers, found that their game is over", r.playerName(d.by))
	}
	if r.position.Team.Has(d.by) {
		return d.attackAsTeam(r)
	}
	return d.declare(r)
}

func (d declaration) block(r *run) error {
	step := func() play.Step { return r.game.Turn().Step }
	if err := r.passUntil(func() bool { return step() >= play.DeclareBlockers }); err != nil {
		return err
	}
	if step() != play.DeclareBlockers || r.asks(play.GameOver) {
		return errors.New("wanted a declaration of blockers, found that this combat has none to come")
	}
	// The engine does not ask a player who is not attacked, since only an empty declaration is legal.
	if !r.game.Defenders().Has(d.by) && !r.waitsFor(d.by, play.Blockers) {
		r.retrying = d.refused
		if len(d.pairs) == 0 {
			return d.judge(nil)
		}
		return d.judge(&play.Refusal{Message: "No creature is attacking " + r.playerName(d.by) + ".", Rule: "802.4a"})
	}
	othersHaveDeclared := func() bool { return r.waitsFor(d.by, play.Blockers) || !r.asks(play.Blockers) }
	if err := r.passUntil(othersHaveDeclared); err != nil {
		return err
	}
	if !r.waitsFor(d.by, play.Blockers) {
		return fmt.Errorf("wanted %s to declare blockers, found that their turn to do so has passed",
			r.playerName(d.by))
	}
	return d.declare(r)
}

func (d declaration) declare(r *run) error {
	if d.refused {
		return r.expectRefusal(d.action, d.drafts(r))
	}
	draft, refusal := r.firstLegal(d.drafts(r))
	if refusal != nil {
		return d.judge(refusal)
	}
	return r.act(draft)
}

func (d declaration) drafts(r *run) iter.Seq[play.Answer] {
	form := r.form(play.Answer{})
	next := func(chosen []play.Pair) (pairs []play.Pair) {
		from, to := d.pairs[len(chosen)][0], d.pairs[len(chosen)][1]
		sent := mapped(chosen, func(p play.Pair) play.Ref { return p.From })
		met := mapped(chosen, func(p play.Pair) play.Ref { return p.To })
		for _, creature := range r.worthTrying(r.among(from, form.Slots[0].Options), sent) {
			reachable := filtered(r.among(to, form.Slots[1].Options), func(ref play.Ref) bool {
				return r.game.CanPair(creature, ref)
			})
			for _, ref := range r.worthTrying(reachable, met) {
				pairs = append(pairs, play.Pair{From: creature, To: ref})
			}
		}
		if len(pairs) == 0 {
			return []play.Pair{{From: r.anyMeaning(from), To: r.anyMeaning(to)}}
		}
		return pairs
	}
	return pairings(r, len(d.pairs), next)
}

// pairings yields an answer for each reading of n pairs.
func pairings(r *run, n int, next func(chosen []play.Pair) []play.Pair) iter.Seq[play.Answer] {
	return func(yield func(play.Answer) bool) {
		for pairs := range readings(r, n, next) {
			if !yield(play.Answer{Pairs: pairs}) {
				return
			}
		}
	}
}

// finishBlocks passes over the remaining defenders, unless the script is still declaring blockers.
func (r *run) finishBlocks() error {
	next := slices.IndexFunc(r.ahead, func(s Step) bool { return !s.isQuiet() && s.verb != "concede" })
	if r.retrying || next >= 0 && r.ahead[next].verb == "block" {
		return nil
	}
	return r.passUntil(func() bool { return !r.asks(play.Blockers) })
}
