package rows

import (
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/render/scene"
)

var (
	duelSeat   = scene.Rect{X: 140, Y: 20, W: 850, H: 222}
	nearSeat   = scene.Rect{X: 140, Y: 330, W: 850, H: 156}
	narrowSeat = scene.Rect{X: 20, Y: 20, W: 229, H: 218}
)

func singles(n int) []Slot { return slices.Repeat([]Slot{{{Copies: 1}}}, n) }

func lands(untapped, tapped int) Slot {
	return slices.DeleteFunc(Slot{{Copies: untapped, Fanned: true}, {Copies: tapped, Tapped: true, Fanned: true}},
		func(p Pile) bool { return p.Copies == 0 })
}

func covered(p Pile, at Place) scene.Rect {
	n := scene.Node{Kind: scene.KindCard, Rect: at.Rect, Card: scene.Card{Copies: p.Copies, Fan: at.Fan}}
	if p.Tapped {
		n.Card.Turn = 1
	}
	r := n.Bounds()
	r.W += float32(p.Tabs) * TabWidth
	return r.Inset(0.1)
}

func TestAnyNumberOfCardsStaysInItsSeatWithNoneOverAnother(t *testing.T) {
	for _, area := range []scene.Rect{duelSeat, nearSeat, narrowSeat} {
		for n := range 120 {
			front, back := singles(n), append([]Slot{lands(n%9+1, n%4)}, singles(n/3)...)
			for i := range front {
				front[i] = Slot{{Copies: 1, Tapped: i%3 == 0, Tabs: i % 7 / 5}}
			}
			layout := Lay(area, front, back, n%2 == 0)
			var taken []scene.Rect
			for r, row := range []Row{layout.Front, layout.Back} {
				slots := [][]Slot{front, back}[r]
				if len(row.Slots) < len(slots) != (row.More.W > 0) {
					t.Fatalf("%d of %d slots are placed in %v, and the rest at %v", len(row.Slots), len(slots), area, row.More)
				}
				for i, places := range row.Slots {
					for j, place := range places {
						taken = append(taken, covered(slots[i][j], place))
					}
				}
			}
			for i, a := range taken {
				over := func(b scene.Rect) bool {
					return a.X < b.Right() && b.X < a.Right() && a.Y < b.Bottom() && b.Y < a.Bottom()
				}
				inside := area.Contains(scene.Point{X: a.X, Y: a.Y}) && area.Contains(scene.Point{X: a.Right(), Y: a.Bottom()})
				if !inside || slices.ContainsFunc(taken[:i], over) {
					t.Fatalf("with %d creatures in %v, %v is outside or over another", n, area, a)
				}
			}
		}
	}
}

func TestAttachmentsShrinkNothingWhileThereIsRoom(t *testing.T) {
	back := []Slot{lands(5, 0)}
	bare := Lay(duelSeat, singles(3), back, true).Front.Slots[1][0].Rect
	laden := Lay(duelSeat, append(singles(2), Slot{{Copies: 1, Tabs: 3}}), back, true).Front.Slots[1][0].Rect
	if bare.W != laden.W || bare.Center().X != duelSeat.Center().X {
		t.Errorf("the middle creature is at %v, and with attachments beside it at %v", bare, laden)
	}
}

func TestTappingLandsMovesNeitherTheirTopCardNorTheirNeighbours(t *testing.T) {
	before := Lay(duelSeat, nil, []Slot{lands(4, 0), lands(2, 0)}, true).Back
	after := Lay(duelSeat, nil, []Slot{lands(2, 2), lands(2, 0)}, true).Back
	if before.Slots[0][0].Rect != after.Slots[0][0].Rect || before.Slots[1][0] != after.Slots[1][0] {
		t.Errorf("they went from %v to %v", before, after)
	}
}
