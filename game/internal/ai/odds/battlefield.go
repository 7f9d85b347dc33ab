package odds

import (
	"math"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ai/board"
	"github.com/kitchentable-game/kitchentable/game/internal/ai/worth"
	"github.com/kitchentable-game/kitchentable/rules"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

func (r *Reader) readPermanents(f *Features, g *rules.Game, seat play.Seat) {
	for _, ref := range g.Battlefield() {
		o := g.Object(ref)
		if o.Controller != seat || o.Card.Supertypes&card.Basic != 0 {
			continue
		}
		p, carried := r.board.Profile(o.Card), o.AttachedTo != 0
		if o.Card.HasSubtype(card.EquipmentType) {
			f.add(gear, p.Standing, 10)
			f.count(spareGear, !carried, 1, 2)
		}
		f.count(manaSinks, slices.ContainsFunc(p.Activated, takesMana), 1, 3)
		f.add(loyalty, float64(o.Loyalty), 6)
		r.mark(o.Card, inPlay)
	}
}

func takesMana(use worth.Use) bool { return use.Ability.Cost.Mana.Value() > 0 && !use.Ability.IsMana() }

func (r *Reader) readCreatures(f *Features, side *board.Side) {
	f.add(creatures, float64(len(side.Units)), 5)
	f.add(logCreatures, math.Log1p(float64(len(side.Units))), 1.5)
	for i := range side.Units {
		u := &side.Units[i]
		s := &u.Lasting
		f.add(creatureWorth, u.Worth, 20)
		f.raise(bestCreature, u.Worth, 10)
		f.count(power, !s.Has(card.Defender), s.Damage()+u.Surge, 10)
		f.count(toughness, true, s.Toughness, 10)
		f.count(airPower, s.Has(card.Flying), s.Damage(), 6)
		f.count(airBlockers, s.Has(card.Flying|card.Reach), 1, 2)
		f.raise(toughest, float64(s.Toughness), 6)
		f.count(deadly, s.Has(card.Deathtouch) || s.Obeys(card.NoCombatDamage), 1, 2)
		f.count(drain, s.Has(card.Lifelink), s.Power, 4)
		f.count(pumpers, u.Profile.Pumps, 1, 2)
		f.add(engines, u.Profile.Standing, 5)
		f.add(onAttack, u.OnAttack+u.OnHit, 6)
		f.count(commanderOut, u.Commander != nil, 1, 1)
		f.count(tapped, u.Tapped, 1, 3)
		f.count(sworn, u.CannotAttack != 0, s.Damage(), 6)
		f.count(strikers, s.Has(card.FirstStrike|card.DoubleStrike), s.Power, 6)
		f.count(tramplers, s.Has(card.Trample|card.Menace), s.Power, 8)
		f.count(vigilant, s.Has(card.Vigilance), s.Power, 6)
		f.add(legacies, u.Profile.Legacy, 6)
		f.raise(hardestHit, float64(s.Damage()), 8)
		r.marks = append(r.marks, inPlay+sizeOf(s, u.CannotAttack != 0))
	}
}

func (r *Reader) readThreats(f *Features, seat play.Seat) {
	const most = 1.5
	b, mine := &r.board, &r.board.Sides[seat]
	for rival := range (b.Alive &^ seat.Set()).All {
		theirs, first := &b.Sides[rival], r.turnsBefore(rival) < r.turnsBefore(seat)
		in := min(float64(b.Through(rival, seat, first))/float64(max(mine.Life, 1)), most)
		going, life := b.Assault(seat, rival, !first), float64(max(theirs.Life, 1))
		out := min(float64(going.Through)/life, most)
		f.raise(unopposed, min(float64(going.Unopposed)/life, most), 1)
		f.raise(nearMate, min(float64(going.Through+going.Slack)/life, most), 1)
		f.raise(threatened, in, 1)
		f.raise(doomed, math.Floor(in), 1)
		f.add(besieged, in, 2)
		f.raise(threatens, out, 1)
		f.raise(checkmates, math.Floor(out), 1)
		f.raise(burnsOut, min(float64(going.Through+r.burn(mine))/life, most), 1)
		f.raise(airRace, min(6*float64(f.Sums[airPower])/float64(max(theirs.Life, 1)), most), 1)
	}
}

// burn is the damage that the playable spells could deal to a player.
func (r *Reader) burn(side *board.Side) (damage int) {
	for _, p := range r.playable {
		switch {
		case p.Burn == nil:
		case p.Burn.Kind == card.ChosenX:
			damage += max(side.Sources-p.Cost, 0)
		default:
			damage += p.Burn.N
		}
	}
	return damage
}
