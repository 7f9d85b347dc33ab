package table

import (
	"fmt"
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func isPlaneswalker(o play.Object) bool {
	return o.Card != nil && o.Zone == card.Battlefield && o.Card.Is(card.Planeswalkers)
}

// defenderAt takes a gesture at a planeswalker to mean it, and at any other of a player's cards to mean that player.
func (t *Table) defenderAt(ref play.Ref) play.Ref {
	if o, ok := t.objects[ref]; ok && !isPlaneswalker(o) {
		return seatOf(o).Ref()
	}
	return ref
}

// defenderKinds names what can be attacked.
func (t *Table) defenderKinds() string {
	if slices.ContainsFunc(t.draft.Form.Slots[1].Options, func(ref play.Ref) bool { return !ref.IsPlayer() }) {
		return "player or planeswalker"
	}
	return "player"
}

// loyaltyOutcome says what the combat preview leaves of each planeswalker that it harms.
func (t *Table) loyaltyOutcome() (fates []string) {
	for _, o := range t.view.Battlefield {
		if left, harmed := t.outlook.Loyalty[o.Ref]; harmed && left == 0 {
			fates = append(fates, o.Card.Name+" dies")
		} else if harmed {
			fates = append(fates, fmt.Sprintf("%s goes to %d", o.Card.Name, left))
		}
	}
	return fates
}

// suggestX sets a cost of −X loyalty to what would kill its target, unless the person has chosen a number.
func (t *Table) suggestX() {
	d := t.draft
	if !d.Playing() || !t.usesLoyalty(d.Answer.Play) || !d.Form.HasX || d.Answer.X > 0 || len(d.Answer.Picks) == 0 {
		return
	}
	target := t.objects[d.Answer.Picks[0].Ref]
	d.SetX(target.Toughness - target.Damage + target.Shield)
}

// loyaltyAfter says where the ability being activated leaves its planeswalker.
func (t *Table) loyaltyAfter() string {
	d := t.draft
	now := t.objects[d.Answer.Play.Object].Loyalty
	after := now + t.abilityOf(d.Answer.Play).Cost.Loyalty - d.Answer.X
	if after == 0 {
		return "This spends its last loyalty."
	}
	return fmt.Sprintf("Loyalty %d → %d.", now, after)
}
