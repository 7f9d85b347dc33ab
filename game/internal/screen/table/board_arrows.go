package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// How faded an arrow is.
const (
	strongArrow = 0.06
	faintArrow  = 0.7
)

// arrows join what attacks, blocks or is aimed to where it goes.
type arrows struct {
	*painter
	*snapshot
	ask   *asking
	cards *cardPainter
}

// paintCombatArrows joins attackers to defenders, in the defender's colour, and blockers to attackers.
// Attacks run under the nodes from index cardsAt on, so that they hide no card.
func (ar *arrows) paintCombatArrows(cardsAt int) {
	if ar.view.Decision.Question == play.GameOver && !ar.watching() {
		return
	}
	var attacks []play.Pair
	blocks := slices.Clone(ar.view.MoreBlocks)
	for _, o := range ar.view.Battlefield {
		if o.Attacking != 0 && !o.Blocked && !ar.isBeingBlocked(o.Ref) {
			attacks = append(attacks, play.Pair{From: o.Ref, To: o.Attacking})
		} else if o.Blocking != 0 {
			blocks = append(blocks, play.Pair{From: o.Ref, To: o.Blocking})
		}
	}
	if d := ar.ask.draft; d != nil && d.Question == play.Attackers {
		attacks = d.Answer.Pairs
	} else if d != nil && d.Question == play.Blockers {
		blocks = append(blocks, d.Answer.Pairs...)
	}
	drawn := map[[2]scene.Rect]bool{}
	for i, pair := range slices.Concat(attacks, blocks) {
		from, to, placed := ar.ends(pair.From, pair.To)
		if !placed || drawn[[2]scene.Rect{from, to}] {
			continue
		}
		drawn[[2]scene.Rect{from, to}] = true
		arrow := scene.Node{
			Kind: scene.KindArrow,
			Tint: ar.colorOf(pair.To),
			Fade: strongArrow,
			Path: ar.alongLane(from, to, pair.To),
		}
		if i < len(attacks) {
			ar.Scene.Nodes = slices.Insert(ar.Scene.Nodes, cardsAt, arrow)
			continue
		}
		arrow.Tint = blockTint
		if (from.Y < ar.Lane.Y) != (to.Y < ar.Lane.Y) {
			arrow.Path = straight(from, to)
		}
		ar.Add(arrow)
	}
}

var blockTint = scene.Color{R: 236, G: 242, B: 250} // no seat has it

func (ar *arrows) ends(from, to play.Ref) (start, end scene.Rect, placed bool) {
	start, hasStart := ar.cards.spots[from]
	end, hasEnd := ar.cards.spots[to]
	return start, end, hasStart && hasEnd && start != end
}

// alongLane leads from a card out to the lane, along it and onto what is attacked, so that it crosses no third seat.
func (ar *arrows) alongLane(from, to scene.Rect, defender play.Ref) []scene.Point {
	const (
		bend   = 16 // less far to one side than this, it is a straight line
		track  = 5  // from one defender's arrows to the next one's
		oneDie = 20 // the most life that it shows
	)
	facing := func(r scene.Rect, inset float32) scene.Point {
		if r.Y < ar.Lane.Y {
			return scene.Point{X: r.Center().X, Y: r.Bottom() - inset}
		}
		return scene.Point{X: r.Center().X, Y: r.Y + inset}
	}
	start := facing(from, 0)
	tip := facing(to, 0)
	seat := ar.objects[defender].Controller
	if defender.IsPlayer() {
		tip, seat = facing(to, to.H*0.36), defender.Seat()
		aside := float32(0.22) // of its number
		if ar.view.Players[seat].Life > oneDie && to.Y < ar.Lane.Y {
			aside = 0.38 // of the total under its dice
		}
		tip.X -= to.W * aside
	}
	across := (int(seat) - int(ar.anchor) + len(ar.names)) % len(ar.names)
	y := ar.Lane.Center().Y + track*(float32(across)-float32(len(ar.names)-1)/2)
	if across == 0 {
		y = ar.Lane.Center().Y
	}
	if max(start.X-tip.X, tip.X-start.X) < bend {
		return []scene.Point{start, tip}
	}
	return []scene.Point{start, {X: start.X, Y: y}, {X: tip.X, Y: y}, tip}
}

func straight(from, to scene.Rect) []scene.Point {
	return []scene.Point{edge(from, to.Center()), edge(to.Inset(min(to.W, to.H)*0.16), from.Center())}
}

// paintAimArrows joins the stack to its sources and targets, and a play in the making to what it has picked.
// Faint arrows go under the nodes from index stackAt on, lest they cross the top spell's face.
func (ar *arrows) paintAimArrows(stackAt int) {
	join := func(kind scene.Kind, from, to play.Ref, tint scene.Color, fade float32) {
		start, end, placed := ar.ends(from, to)
		arrow := scene.Node{Kind: kind, Tint: tint, Fade: fade, Path: straight(start, end)}
		if placed && fade == faintArrow {
			ar.Scene.Nodes = slices.Insert(ar.Scene.Nodes, stackAt, arrow)
		} else if placed {
			ar.Add(arrow)
		}
	}
	for i, item := range ar.view.Stack[max(len(ar.view.Stack)-mostStacked, 0):] {
		fade := float32(strongArrow)
		if i < min(len(ar.view.Stack), mostStacked)-1 && !slices.Contains(ar.pointed.refs, item.Ref) {
			fade = faintArrow // only what is next to resolve, or is pointed at, stands out
		}
		join(scene.KindLine, item.Ref, item.Source, ar.colors[item.Controller], fade)
		for _, target := range item.Targets {
			join(scene.KindArrow, item.Ref, target.Ref, ui.Gold, fade)
		}
	}
	if d := ar.ask.draft; d != nil && d.Playing() {
		for _, pick := range d.Answer.Picks {
			join(scene.KindArrow, d.Answer.Play.Object, pick.Ref, ui.Gold, strongArrow)
		}
	}
}

func (ar *arrows) isBeingBlocked(attacker play.Ref) bool {
	return ar.ask.draft != nil &&
		slices.ContainsFunc(ar.ask.draft.Answer.Pairs, func(p play.Pair) bool { return p.To == attacker })
}

// edge is where a line from the middle of r toward a point leaves r, so that arrows cover no card's face.
func edge(r scene.Rect, toward scene.Point) scene.Point {
	c := r.Center()
	dx, dy := toward.X-c.X, toward.Y-c.Y
	reach := max(max(dx, -dx)/(r.W/2), max(dy, -dy)/(r.H/2), 1)
	return scene.Point{X: c.X + dx/reach, Y: c.Y + dy/reach}
}
