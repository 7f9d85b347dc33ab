package art

import (
	"math"
	"math/rand/v2"
)

// prop makes the silhouette of one thing that stands at foot. Its polygons run clockwise, so that overlaps add up.
type prop func(random *rand.Rand, foot point, size float64) []polyline

const up = -math.Pi / 2

func disc(center point, radius float64) polyline {
	corners := 8 + int(radius*2)
	circle := make(polyline, corners)
	for i := range circle {
		circle[i] = center.step(2*math.Pi*float64(i)/float64(corners), radius)
	}
	return circle
}

// turned makes a symmetrical polygon from its profile: half-widths and heights, from the ground up.
func turned(foot point, size float64, profile ...point) polyline {
	polygon := make(polyline, 2*len(profile))
	for i, p := range profile {
		polygon[i] = point{foot.x - p.x*size, foot.y - p.y*size}
		polygon[len(polygon)-1-i] = point{foot.x + p.x*size, foot.y - p.y*size}
	}
	return polygon
}

// bough is the crooked line of a branch.
func bough(random *rand.Rand, from point, angle, length float64) polyline {
	const joints = 8
	line := polyline{from}
	for i := range joints {
		line = append(line, line[i].step(angle+between(random, -0.2, 0.2), length/joints))
		angle += (up - angle) * 0.14
	}
	return line
}

func tree(random *rand.Rand, foot point, height, radius float64) []polyline {
	trunk := bough(random, foot, up, height)
	wood := []polyline{
		trunk.stroked(radius, nibs["taper"]), turned(foot, radius, point{2.6, -1}, point{1.3, 0.8}, point{0.6, 3}),
	}
	for i, fork := range trunk[2:5] {
		branch := bough(random, fork, up+float64(i%2*2-1)*between(random, 0.9, 1.3), height*0.36)
		wood = append(wood, branch.stroked(radius*0.42, nibs["taper"]))
	}
	return wood
}

func oak(random *rand.Rand, foot point, size float64) []polyline {
	polygons := tree(random, foot, 210*size, between(random, 4, 7)*size)
	for range 22 {
		dx := between(random, -30, 30)
		leaves := point{foot.x + dx, between(random, 0, 34) - 10*size - math.Abs(dx)/2}
		polygons = append(polygons, disc(leaves, between(random, 3, 8)))
	}
	return polygons
}

// dripstone is a spike on the floor of a cave, and the one that hangs over it.
func dripstone(random *rand.Rand, foot point, size float64) []polyline {
	spike := func(base point, height float64) polyline {
		return turned(base, size, point{18, 0}, point{8, height * 0.15}, point{4, height * 0.45},
			point{2.5, height * 0.55}, point{0, height})
	}
	return []polyline{
		spike(foot, between(random, 14, 44)),
		spike(point{foot.x + between(random, -8, 8), -2}, -between(random, 14, 60)/size),
	}
}

func pine(random *rand.Rand, foot point, size float64) []polyline {
	var profile []point
	for tier := range 6 {
		width, height := 14-2*float64(tier), 6+8*float64(tier)
		profile = append(profile, point{width * 0.5, height + 1}, point{width, height})
	}
	profile[0] = point{2, -6}
	return []polyline{turned(foot, size*between(random, 0.8, 1.4), append(profile, point{0, 60})...)}
}

func cloud(random *rand.Rand, foot point, size float64) []polyline {
	var puffs []polyline
	for range 4 {
		center := point{foot.x + between(random, -18, 18), foot.y - between(random, 0, 9)*size}
		puffs = append(puffs, disc(center, between(random, 6, 13)*size))
	}
	return puffs
}

func wave(random *rand.Rand, foot point, size float64) []polyline {
	return []polyline{turned(foot, size*between(random, 0.8, 1.3), point{22, 0}, point{13, 2}, point{7, 4},
		point{3, 6.5}, point{0, 10})}
}

func grave(random *rand.Rand, foot point, size float64) []polyline {
	switch random.IntN(3) {
	case 0:
		return tree(random, foot, 95*size, 4*size)
	case 1:
		return []polyline{turned(foot, size, point{2, -6}, point{2, 20}, point{7, 20}, point{7, 24}, point{2, 24},
			point{2, 30})}
	}
	return []polyline{turned(foot, size, point{6, -6}, point{6, 18}, point{5, 21}, point{2.5, 23})}
}

func tower(random *rand.Rand, foot point, size float64) []polyline {
	width, height := between(random, 5, 10), between(random, 18, 58)
	return []polyline{turned(foot, size, point{width + 7, 0}, point{width + 7, 12}, point{width, 14}, point{width, height},
		point{width + 2, height + 2}, point{width + 2, height + 5}, point{width * 0.4, height + 13}, point{0, height + 26})}
}

// pillar spreads into a vault at the top of the picture.
func pillar(_ *rand.Rand, foot point, size float64) []polyline {
	roof := foot.y / size
	return []polyline{turned(foot, size, point{9, 0}, point{9, 6}, point{6, 9}, point{5, roof - 42}, point{8, roof - 39},
		point{6, roof - 35}, point{8, roof - 24}, point{13, roof - 14}, point{21, roof - 6}, point{32, roof})}
}
