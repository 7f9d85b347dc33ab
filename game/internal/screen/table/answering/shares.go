package answering

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/rules/play"
)

// Shares are the parts of an amount that a spell or ability divides, if it has several targets to divide it among.
func (d *Draft) Shares() []play.Pair {
	if d.Form.Divide == 0 {
		return nil
	}
	return d.Answer.Pairs
}

// shareEvenly divides the amount afresh, unless it is still divided whole among the same targets.
func (d *Draft) shareEvenly() {
	if shape := d.Question.Shape(); shape == play.Pairing || shape == play.Division || shape == play.Ordering {
		return
	}
	var shares []play.Pair
	for _, pick := range d.Answer.Picks {
		if pick.Slot == d.Form.DivideSlot {
			shares = append(shares, play.Pair{To: pick.Ref})
		}
	}
	sameTarget := func(a, b play.Pair) bool { return a.To == b.To }
	switch {
	case d.Form.Divide == 0 || len(shares) < 2:
		d.Answer.Pairs = nil
	case !slices.EqualFunc(shares, d.Answer.Pairs, sameTarget) || total(d.Answer.Pairs) != d.Form.Divide:
		for i := range shares {
			shares[i].Amount = (d.Form.Divide + len(shares) - 1 - i) / len(shares)
		}
		d.Answer.Pairs = shares
	}
}

func total(shares []play.Pair) (sum int) {
	for _, share := range shares {
		sum += share.Amount
	}
	return sum
}

// Raise moves one point to a share from the last other that can spare it. It does nothing if none can.
func (d *Draft) Raise(share int) {
	shares := d.Shares()
	for donor := range slices.Backward(shares) {
		if donor != share && shares[donor].Amount > 1 {
			shares[donor].Amount--
			shares[share].Amount++
			return
		}
	}
}

// Lower moves one point from a share to the next. Each keeps at least one (601.2d).
func (d *Draft) Lower(share int) {
	if shares := d.Shares(); shares[share].Amount > 1 {
		shares[share].Amount--
		shares[(share+1)%len(shares)].Amount++
	}
}

// Shielded is how much of a shield has been set aside for one source's damage. The order settles the rest.
func (d *Draft) Shielded(source play.Ref) int {
	if i := d.shieldShare(source); i >= 0 {
		return d.Answer.Pairs[i].Amount
	}
	return 0
}

func (d *Draft) shieldShare(source play.Ref) int {
	return slices.IndexFunc(d.Answer.Pairs, func(share play.Pair) bool { return share.To == source })
}

// Shield sets more or less of a shield aside for a source, as far as there is any to give or to take back.
func (d *Draft) Shield(source play.Ref, by int) {
	if d.shieldShare(source) < 0 {
		d.Answer.Pairs = append(d.Answer.Pairs, play.Pair{To: source})
	}
	d.Shift(d.shieldShare(source), min(by, d.Unassigned()))
}

// Shift moves one point of combat damage to a recipient, or away from it. A point
// to give comes from what is unassigned, or else from the last recipient that has any.
func (d *Draft) Shift(recipient, by int) {
	pairs := d.Answer.Pairs
	for donor := len(pairs) - 1; by > 0 && d.Unassigned() == 0 && donor >= 0; donor-- {
		if donor != recipient && pairs[donor].Amount > 0 {
			pairs[donor].Amount--
		}
	}
	pairs[recipient].Amount = max(pairs[recipient].Amount+min(by, d.Unassigned()), 0)
	d.touched = true
}

// Unassigned is the combat damage that has yet to be given to a recipient.
func (d *Draft) Unassigned() int { return d.Form.Damage - total(d.Answer.Pairs) }
