package table

import (
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/play"
)

// How faded an arrow is.
const (
	strongArrow = 0.06
	faintArrow  = 0.7
)

// paintCombatArrows joins attackers to defenders, in the defender's colour, and blockers to attackers.
func (t *Table) paintCombatArrows() {
	if t.view.Decision.Question == play.GameOver && !t.watching() {
		return
	}
	var attacks, blocks []play.Pair
	for _, o := range t.view.Battlefield {
		if o.Attacking != 0 && !o.Blocked && !t.isBeingBlocked(o.Ref) {
			attacks = append(attacks, play.Pair{From: o.Ref, To: o.Attacking})
		} else if o.Blocking != 0 {
			blocks = append(blocks, play.Pair{From: o.Ref, To: o.Blocking})
		}
	}
	if d := t.draft; d != nil && d.Question == play.Attackers {
		attacks = d.Answer.Pairs
	} else if d != nil && d.Question == play.Blockers {
		blocks = append(blocks, d.Answer.Pairs...)
	}
	drawn := map[[2]scene.Rect]bool{}
	for i, pair := range slices.Concat(attacks, blocks) {
		from, to, placed := t.ends(pair.From, pair.To)
		if !placed || drawn[[2]scene.Rect{from, to}] {
			continue
		}
		drawn[[2]scene.Rect{from, to}] = true
		arrow := scene.Node{Kind: scene.KindArrow, Tint: t.colorOf(pair.To), Fade: strongArrow, Path: t.alongLane(from, to, pair.To)}
		if isBlock := i >= len(attacks); isBlock {
			arrow.Tint = blockTint
			if (from.Y < t.lane.Y) != (to.Y < t.lane.Y) {
				arrow.Path = straight(from, to)
			}
		}
		t.Add(arrow)
	}
}

var blockTint = scene.Color{R: 236, G: 242, B: 250} // no seat has it

func (t *Table) ends(from, to play.Ref) (start, end scene.Rect, placed bool) {
	start, hasStart := t.spots[from]
	end, hasEnd := t.spots[to]
	return start, end, hasStart && hasEnd && start != end
}

// alongLane leads from a card out to the lane, along it and onto what is attacked, so that it crosses no third seat.
func (t *Table) alongLane(from, to scene.Rect, defender play.Ref) []scene.Point {
	const (
		bend  = 16 // less far to one side than this, it is a straight line
		track = 6  // from one defender's arrows to the next one's
	)
	facing := func(r scene.Rect, inset float32) scene.Point {
		if r.Y < t.lane.Y {
			return scene.Point{X: r.Center().X, Y: r.Bottom() - inset}
		}
		return scene.Point{X: r.Center().X, Y: r.Y + inset}
	}
	start, tip, seat := facing(from, 0), facing(to, to.H*0.14), t.objects[defender].Controller
	if defender.IsPlayer() {
		tip, seat = facing(to, to.H*0.36), defender.Seat()
		tip.X -= to.W * 0.22 // beside its number
	}
	across := (int(seat) - int(t.anchor) + len(t.names)) % len(t.names)
	y := t.lane.Center().Y + track*(float32(across)-float32(len(t.names))/2)
	if across == 0 {
		y = t.lane.Center().Y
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
func (t *Table) paintAimArrows() {
	join := func(kind scene.Kind, from, to play.Ref, tint scene.Color, fade float32) {
		if start, end, placed := t.ends(from, to); placed {
			t.Add(scene.Node{Kind: kind, Tint: tint, Fade: fade, Path: straight(start, end)})
		}
	}
	for i, item := range t.view.Stack[max(len(t.view.Stack)-mostStacked, 0):] {
		fade := float32(strongArrow)
		if i < min(len(t.view.Stack), mostStacked)-1 && !slices.Contains(t.pointed.refs, item.Ref) {
			fade = faintArrow // only what is next to resolve, or is pointed at, stands out
		}
		join(scene.KindLine, item.Ref, item.Source, t.colors[item.Controller], fade)
		for _, target := range item.Targets {
			join(scene.KindArrow, item.Ref, target.Ref, ui.Gold, fade)
		}
	}
	if d := t.draft; d != nil && d.Playing() {
		for _, pick := range d.Answer.Picks {
			join(scene.KindArrow, d.Answer.Play.Object, pick.Ref, ui.Gold, strongArrow)
		}
	}
}

func (t *Table) isBeingBlocked(attacker play.Ref) bool {
	return t.draft != nil && slices.ContainsFunc(t.draft.Answer.Pairs, func(p play.Pair) bool { return p.To == attacker })
}

// edge is where a line from the middle of r toward a point leaves r, so that arrows cover no card's face.
func edge(r scene.Rect, toward scene.Point) scene.Point {
	c := r.Center()
	dx, dy := toward.X-c.X, toward.Y-c.Y
	reach := max(max(dx, -dx)/(r.W/2), max(dy, -dy)/(r.H/2), 1)
	return scene.Point{X: c.X + dx/reach, Y: c.Y + dy/reach}
}

// paintDrag shows a card from the hand under the pointer, and anything else as an arrow to it.
func (t *Table) paintDrag() {
	id, at := t.Dragged()
	if id == "" || t.dragging == nil {
		return
	}
	t.Area(id, scene.Rect{}, ui.Control{Drop: t.drop}) // its own node may have gone with the tray
	o := t.objects[t.dragging[0]]
	if from, placed := t.spots[o.Ref]; placed && o.Zone == card.Battlefield {
		t.Add(scene.Node{Kind: scene.KindArrow, Tint: ui.Gold, Path: []scene.Point{edge(from, at), at}})
	} else if o.Card != nil {
		tile := scene.Card{Face: cardface.Of(o.Card), Form: scene.Tile}
		t.Add(scene.Node{Kind: scene.KindCard, Rect: scene.Rect{X: at.X - 8, Y: at.Y - 8, W: 80, H: 96}, Fade: 0.1, Card: tile})
	}
}
