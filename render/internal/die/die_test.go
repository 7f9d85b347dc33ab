package die

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"github.com/kitchentable-game/kitchentable/render/internal/paint"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

func distance(a, b vector) float64 {
	d := a.plus(b.times(-1))
	return math.Sqrt(d.dot(d))
}

func TestTheDieIsARegularIcosahedron(t *testing.T) {
	meetings, edge := map[vector]int{}, 1/math.Sin(2*math.Pi/5)
	for _, f := range facets {
		for i, corner := range f.corners {
			meetings[corner]++
			if got := distance(corner, f.corners[(i+1)%3]); math.Abs(got-edge) > 1e-9 {
				t.Errorf("an edge is %v long, want %v", got, edge)
			}
		}
	}
	if len(facets) != 20 || len(meetings) != 12 {
		t.Errorf("%d faces and %d corners", len(facets), len(meetings))
	}
	for _, faces := range meetings {
		if faces != 5 {
			t.Errorf("%d faces meet at a corner", faces)
		}
	}
}

func TestConsecutiveNumbersShareAnEdge(t *testing.T) {
	for n := 1; n < Faces; n++ {
		shared := 0
		for _, corner := range facets[n].corners {
			if slices.Contains(facets[n-1].corners[:], corner) {
				shared++
			}
		}
		if shared != 2 {
			t.Errorf("%d and %d share %d corners", n, n+1, shared)
		}
	}
}

func TestARollGoesFromOneNumberUprightToTheOther(t *testing.T) {
	for from := 1; from <= Faces; from++ {
		for to := 1; to <= Faces; to++ {
			for end, number := range []int{from, to} {
				pose, f := rolling(from, to, float64(end)), facets[number-1]
				if !(distance(pose.apply(f.centre.unit()), vector{0, 0, 1})+distance(pose.apply(f.up), vector{0, 1, 0}) < 1e-9) {
					t.Errorf("rolling from %d to %d does not show %d upright", from, to, number)
				}
			}
		}
	}
}

func picture(d scene.Die) []byte {
	return Seat{Size: paint.Pt(56, 52), Die: d, Tint: paint.Gold}.Paint(1).Pix
}

func TestEveryTotalHasItsOwnPicture(t *testing.T) {
	seen := map[string]bool{string(picture(scene.Die{Out: true})): true}
	for life := -3; life <= 43; life++ {
		look := string(picture(scene.Die{Life: life, From: life}))
		if seen[look] {
			t.Errorf("%d looks like another total", life)
		}
		seen[look] = true
	}
}

func TestARollStartsFromTheOldPicture(t *testing.T) {
	if !bytes.Equal(picture(scene.Die{From: 17, Life: 16, Rolling: 1}), picture(scene.Die{From: 17, Life: 17})) {
		t.Error("the die jumps as it starts to roll")
	}
}
