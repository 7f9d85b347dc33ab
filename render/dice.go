package render

import (
	"image"
	"maps"

	"github.com/kitchentable-game/kitchentable/render/internal/die"
	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// rollSteps is how many poses a rolling die is painted in.
const rollSteps = 48

// dice paints the new poses of dice that are on show in the background, so that a roll runs a frame late and slows none.
type dice struct {
	poses   shelf[die.Seat]
	onShow  map[scaled[die.Seat]]*tumbler // by the seat without its Die
	lagging bool                          // in this frame
}

// tumbler is a die that was drawn in the last frame.
type tumbler struct {
	shown   *sprite
	next    scaled[die.Seat]
	painted chan *image.RGBA // nil unless next is being painted
}

func (r *Renderer) seat(n *scene.Node, at spot) {
	seat := die.Seat{Size: r.size(at), Die: n.Die, Tint: paint.Or(n.Tint, paint.Gold)}
	if seat.Die.Rolling = paint.Round(paint.Clamp(n.Die.Rolling)*rollSteps) / rollSteps; seat.Die.Rolling == 0 {
		seat.Die.From = seat.Die.Life
	}
	r.put(r.dice.get(&r.store, scaled[die.Seat]{seat, r.scale}), at)
}

// begin forgets the dice that the last frame did not draw, whose sprites may be dropped.
func (d *dice) begin(lastFrame int) {
	maps.DeleteFunc(d.onShow, func(_ scaled[die.Seat], t *tumbler) bool { return t.shown.used != lastFrame })
	d.lagging = false
}

func (d *dice) get(from *store, pose scaled[die.Seat]) *sprite {
	place := pose
	place.what.Die = scene.Die{}
	t := d.onShow[place]
	switch {
	case t == nil:
		d.onShow[place] = &tumbler{shown: d.poses.at(from, pose.what, pose.scale)}
		return d.onShow[place].shown
	case t.shown.used == from.frame: // a second die that looks the same has nothing to stand in for it
		return d.poses.at(from, pose.what, pose.scale)
	case len(t.painted) > 0:
		t.shown, t.painted = d.poses.keep(from, t.next, <-t.painted), nil
	}
	if ready, ok := d.poses[pose]; ok {
		t.shown = ready
	} else if d.lagging = true; t.painted == nil {
		painted := make(chan *image.RGBA, 1)
		t.next, t.painted = pose, painted
		go func() { painted <- pose.what.Paint(pose.scale) }()
	}
	t.shown.used = from.frame
	return t.shown
}
