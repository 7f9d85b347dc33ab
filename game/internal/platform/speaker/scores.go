package speaker

import "github.com/kitchentable-game/kitchentable/game/internal/platform/sound"

// The tuned cues keep to one pentatonic scale, so that any that overlap agree.
const (
	a3, c4, d4, e4, g4, a4 = 220.0, 261.63, 293.66, 329.63, 392.0, 440.0
	c5, d5, e5, g5, a5, c6 = 2 * c4, 2 * d4, 2 * e4, 2 * g4, 2 * a4, 4 * c4
)

var scores = [...]score{
	sound.Click:  {{voice: wood, length: 0.05, pitch: 900, level: 0.14}},
	sound.Refuse: phrase(note{voice: wood, length: 0.14, level: 0.22}, 0.1, d4, a3),
	sound.Draw:   {{voice: rustle, length: 0.2, attack: 0.06, pitch: 1400, glide: 2.6, level: 0.24}},
	sound.Land: {
		{voice: drum, length: 0.16, pitch: 190, glide: 0.7, level: 0.26},
		{voice: rustle, length: 0.06, pitch: 1100, level: 0.12},
	},
	sound.Cast: append(phrase(note{voice: bell, start: 0.05, length: 0.42, level: 0.1}, 0.05, d5, g5, a5),
		note{voice: rustle, length: 0.3, attack: 0.12, pitch: 700, glide: 4, level: 0.18}),
	sound.Tap: {
		{voice: rustle, length: 0.08, attack: 0.015, pitch: 2200, glide: 0.6, level: 0.12},
		{voice: wood, start: 0.04, length: 0.05, pitch: 420, level: 0.09},
	},
	sound.Attack: append(phrase(note{voice: drum, length: 0.24, glide: 0.75, level: 0.26}, 0.12, 150, 180),
		note{voice: rustle, length: 0.3, attack: 0.14, pitch: 500, glide: 4, level: 0.24}),
	sound.Hit: {
		{voice: drum, length: 0.22, pitch: 210, glide: 0.4, level: 0.3},
		{voice: rustle, length: 0.1, pitch: 1500, glide: 0.3, level: 0.2},
	},
	sound.Heal: phrase(note{voice: bell, length: 0.5, attack: 0.03, level: 0.12}, 0.08, e5, g5, c6),
	sound.Death: {
		{voice: bell, length: 0.55, attack: 0.01, pitch: a3, glide: 0.55, level: 0.22},
		{voice: rustle, length: 0.45, attack: 0.04, pitch: 1200, glide: 0.2, level: 0.14},
	},
	sound.Roll:       bounces(),
	sound.YourTurn:   phrase(note{voice: bell, length: 0.75, level: 0.18}, 0.14, g4, d5),
	sound.Eliminated: phrase(note{voice: bell, length: 0.9, attack: 0.01, level: 0.18}, 0.22, e4, c4, a3),
	sound.Victory: append(phrase(note{voice: bell, length: 0.6, level: 0.14}, 0.12, g4, c5, e5, g5),
		phrase(note{voice: bell, start: 0.52, length: 1.3, level: 0.09}, 0.015, c4, e5, g5, c6)...),
}

// phrase repeats a note at each pitch in turn, a gap apart.
func phrase(n note, gap float64, pitches ...float64) score {
	var s score
	for _, n.pitch = range pitches {
		s = append(s, n)
		n.start += gap
	}
	return s
}

// bounces is a die clattering to rest: each knock is softer and sooner than the last.
func bounces() score {
	var s score
	n, gap := note{voice: wood, length: 0.04, level: 0.2}, 0.12
	for _, n.pitch = range []float64{1150, 1420, 1010, 1330, 1210, 1480, 1270} {
		s = append(s, n)
		n.start, n.level, gap = n.start+gap, n.level*0.8, gap*0.76
	}
	return s
}
