package combat

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

const unassigned = -1

// front is the attack on one player, and their blocks.
type front struct {
	attackers, blockers []fighter // hardest hitter first
	blocking            []int     // for each blocker, its attacker or unassigned
	board               *board.Board
	seat                play.Seat
	defender            *board.Side
	life                int // with any shield
	lets                card.Keywords
	stake               worth.Points // what the defender loses if any damage gets through
	spite               float64      // how much the defender cares about killing an attacker
	chump               worth.Points
	gang, free          []*fighter
	places              []int // of free, among blockers
	fights              int   // worked out so far, as a measure of effort
}

// reset is the front of a player whom the point of view might attack. Their teammates can block for them.
func (f *front) reset(b *board.Board, seat play.Seat, spite float64) {
	f.face(b, seat, spite)
	for mate := range (f.defender.Team & b.Alive).All {
		f.man(&b.Sides[mate])
	}
}

// face begins a front with nobody on it.
func (f *front) face(b *board.Board, seat play.Seat, spite float64) {
	defender := &b.Sides[seat]
	f.seat, f.defender, f.life, f.spite = seat, defender, defender.Life+defender.Shield, spite
	f.board, f.chump, f.lets, f.stake = b, b.Chump, defender.OpenWalks, b.Stake(defender, spite)
	f.attackers, f.blockers, f.blocking = f.attackers[:0], f.blockers[:0], f.blocking[:0]
}

func (f *front) man(side *board.Side) {
	for i := range side.Units {
		f.post(&side.Units[i], side.Open)
	}
}

func (f *front) post(u *board.Unit, spareMana int) {
	if !u.Tapped && !u.Now.Is(play.CannotBlock) {
		f.blockers, f.blocking = append(f.blockers, newFighter(u, spareMana)), append(f.blocking, unassigned)
	}
}

// meet adds the creatures that are attacking the defender, and that no teammate has blocked.
func (f *front) meet() {
	b := f.board
	for seat := range (b.Active & b.Alive).All {
		side := &b.Sides[seat]
		for i := range side.Units {
			u := &side.Units[i]
			if u.Attacking == 0 || u.Defender != f.seat || u.Blocked {
				continue
			}
			if quarry := b.Walker(u.Attacking); quarry != nil || u.Attacking.IsPlayer() { // else its planeswalker has gone
				f.attackers = append(f.attackers, f.against(newFighter(u, side.Open), quarry))
			}
		}
	}
}

// against is an attacker as it would be on this front.
func (f *front) against(a fighter, quarry *board.Walker) fighter {
	a.open, a.quarry = f.lets, quarry
	return a
}

// toll is what an attacker's damage costs the defender, at a price for each point of life.
func (f *front) toll(a *fighter, damage int, lifePrice worth.Points) worth.Points {
	switch {
	case a.quarry == nil && damage > 0:
		return lifePrice * float64(f.harm(a, damage)+a.unit.Drain)
	case a.quarry != nil && !a.forsaken:
		return f.board.Wound(a.quarry, damage)
	}
	return 0
}

// harm is an attacker's damage to the defender as life, or as the life that its poison is worth if that is more.
func (f *front) harm(a *fighter, damage int) int {
	if a.unit.Finishes(f.seat, damage) {
		return max(damage, f.life)
	}
	life, poison := a.Hurt(damage)
	return max(life, f.defender.AsLife(poison))
}

// gangOn lists an attacker's blockers in a buffer that the next call reuses.
func (f *front) gangOn(attacker int) []*fighter {
	f.gang, f.fights = f.gang[:0], f.fights+len(f.blocking)/16
	for i, blocked := range f.blocking {
		if blocked == attacker {
			f.gang = append(f.gang, &f.blockers[i])
		}
	}
	return f.gang
}

// damage is the life that the present blocks lose, with the attacker's spare mana.
func (f *front) damage() (total int) {
	pump, poisoned := 0, 0
	for i := range f.attackers {
		a, gang := &f.attackers[i], f.gangOn(i)
		if a.quarry != nil {
			continue
		}
		if through := fight(a, gang).through; through > 0 {
			life, poison := a.Hurt(through)
			if a.unit.Finishes(f.seat, through) {
				life = max(life, f.life)
			}
			total, poisoned = total+life+a.unit.Drain, poisoned+poison
		}
		if len(gang) == 0 {
			pump = max(pump, a.pump)
		}
	}
	return max(total+pump, f.defender.AsLife(poisoned))
}

// block finds sensible blocks: those that pay, or failing that those that survive.
func (f *front) block() {
	for i := range f.blocking {
		f.blocking[i] = unassigned
	}
	if len(f.blockers) == 0 {
		return
	}
	unblocked := f.damage()
	lifePrice := f.board.Flinch * (f.board.LifeTotal(f.life) - f.board.LifeTotal(f.life-1))
	f.blockAt(lifePrice)
	if f.forsake() {
		f.blockAt(lifePrice)
	}
	if unblocked < f.life || f.damage() < f.life {
		f.holdTheLine(lifePrice)
		return
	}
	f.blockAt(desperate)
	if f.damage() < f.life {
		f.spareChumps()
	}
}

// forsake gives up the planeswalkers that the present blocks do not save, and reports whether there were any.
func (f *front) forsake() (found bool) {
	for i := range f.attackers {
		a, damage := &f.attackers[i], 0
		if a.quarry == nil {
			continue
		}
		for j := range f.attackers {
			if f.attackers[j].quarry == a.quarry {
				damage += fight(&f.attackers[j], f.gangOn(j)).through
			}
		}
		a.forsaken = damage >= a.quarry.Loyalty
		found = found || a.forsaken
	}
	return found
}

// desperate is a price of life at which every attacker that can be is blocked.
const desperate = 100

// holdTheLine lets nothing through instead, if that can be done for less than is at stake.
func (f *front) holdTheLine(lifePrice worth.Points) {
	if f.stake == 0 || f.damage() == 0 {
		return
	}
	yielding := f.balance(lifePrice) - f.stake
	f.blockAt(desperate)
	if f.damage() > 0 || f.balance(lifePrice) < yielding {
		f.blockAt(lifePrice)
	}
}

// balance is what the defender gets from all the present blocks.
func (f *front) balance(lifePrice worth.Points) (sum worth.Points) {
	for i := range f.attackers {
		if a, gang := &f.attackers[i], f.gangOn(i); len(gang) > 0 {
			sum += f.gain(a, gang, fight(a, gang), lifePrice)
		}
	}
	return sum
}

// blockAt blocks each attacker in turn as well as it can, at a price for each point of life.
func (f *front) blockAt(lifePrice worth.Points) {
	for i := range f.blocking {
		f.blocking[i] = f.lureFor(&f.blockers[i])
	}
	for i := range f.attackers {
		f.free, f.places = f.free[:0], f.places[:0]
		for j := range f.blockers {
			if b := &f.blockers[j]; f.blocking[j] == unassigned && b.canBlock(&f.attackers[i]) {
				f.free, f.places = append(f.free, b), append(f.places, j)
			}
		}
		from, to := f.bestGang(&f.attackers[i], lifePrice)
		for _, j := range f.places[from:to] {
			f.blocking[j] = i
		}
	}
}

func (f *front) lureFor(blocker *fighter) int {
	for i := range f.attackers {
		if a := &f.attackers[i]; a.Obeys(card.LuresBlockers) && blocker.canBlock(a) {
			return i
		}
	}
	return unassigned
}

// bestGang picks a run of the free blockers. Neighbours hit about as hard as
// each other, so runs stand in for all subsets.
func (f *front) bestGang(a *fighter, lifePrice worth.Points) (from, to int) {
	const largest = 3
	size := 1
	if a.Has(card.Menace) {
		size = 2
	}
	best, slain := 0.0, false
	for ; size <= largest && !slain; size++ {
		for i := 0; i+size <= len(f.free); i++ {
			gang := f.free[i : i+size]
			r := fight(a, gang)
			if gain := f.gain(a, gang, r, lifePrice); gain > best {
				best, slain, from, to = gain, r.slain && r.killed == 0, i, i+size
			}
		}
		f.fights += len(f.free)
	}
	return from, to
}

// gain is what the defender gets from a block.
func (f *front) gain(a *fighter, gang []*fighter, r result, lifePrice worth.Points) worth.Points {
	gain := f.toll(a, a.Damage()+a.pump-r.through, lifePrice) - f.cost(r)
	if r.slain {
		gain += f.spite * a.unit.Loss
	}
	if r.through == 0 && a.quarry == nil {
		gain += a.unit.OnHit
	}
	for _, b := range gang { // leave the most useful blockers for the attackers still to come
		gain -= 0.002*float64(b.Toughness) + lifePrice*0.2*float64(len(gang)-1)
		if b.Has(card.Flying|card.Reach) && !a.Has(card.Flying) {
			gain -= lifePrice * 0.1
		}
	}
	return gain
}

// cost is what a fight takes from the defender's side of the board.
func (f *front) cost(r result) worth.Points {
	if r.killed != 0 && !r.slain {
		return r.spoils + f.chump
	}
	return r.spoils
}

// spareChumps calls off the losing blocks that survival does not need, smallest attacker first.
func (f *front) spareChumps() {
	spare := f.life - 1 - f.damage()
	for i := range slices.Backward(f.attackers) {
		a, gang := &f.attackers[i], f.gangOn(i)
		r := fight(a, gang)
		extra := f.harm(a, a.Damage()+a.pump-r.through) + a.unit.Drain
		if a.quarry == nil && r.killed != 0 && !r.slain && extra <= spare && !a.Obeys(card.LuresBlockers) {
			spare -= extra
			f.release(i)
		}
	}
}

func (f *front) release(attacker int) {
	for j, blocked := range f.blocking {
		if blocked == attacker {
			f.blocking[j] = unassigned
		}
	}
}
