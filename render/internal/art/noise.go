package art

import (
	"math/rand/v2"
	"sync"
)

const noiseSide = 128

// noise is a square of values from about -1 to 1 that tiles.
type noise [noiseSide][noiseSide]float32

// billows is cloud-like noise: several octaves of the same random values.
var billows = sync.OnceValue(func() *noise {
	random := rand.New(rand.NewPCG(1, 1))
	var sum, lattice noise
	for cells, weight := 8, float32(0.6); cells <= noiseSide/2; cells, weight = cells*2, weight*0.6 {
		for i := range cells * cells {
			lattice[i/cells][i%cells] = 2*random.Float32() - 1
		}
		step := float32(cells) / noiseSide
		for y := range sum {
			for x := range sum[y] {
				sum[y][x] += weight * lattice.at(float32(x)*step, float32(y)*step, cells)
			}
		}
	}
	return &sum
})

// at blends the four values around a point, which must not be negative. The period is a power of two.
func (n *noise) at(x, y float32, period int) float32 {
	left, top, wrap := int(x), int(y), period-1
	across, down := x-float32(left), y-float32(top)
	upper, lower := &n[top&wrap], &n[(top+1)&wrap]
	a := upper[left&wrap] + (upper[(left+1)&wrap]-upper[left&wrap])*across
	b := lower[left&wrap] + (lower[(left+1)&wrap]-lower[left&wrap])*across
	return a + (b-a)*down
}
