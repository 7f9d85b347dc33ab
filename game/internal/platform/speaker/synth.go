package speaker

import (
	"math"
	"math/rand/v2"
)

const sampleRate = 44100

// score is notes that sound together.
type score []note

// note is one sound that swells and dies away. Times are in seconds and pitches in hertz.
type note struct {
	voice         voice
	start, length float64
	attack        float64 // how long it swells for
	pitch, glide  float64 // it ends at glide times its pitch, if glide is set
	level         float64
}

// A voice returns an oscillator, which is called for each sample with the pitch and the fraction of the note gone by.
type voice func() func(pitch, gone float64) float64

// overtone is a sine wave at a multiple of the pitch.
type overtone struct{ ratio, level float64 }

// struck is a voice whose higher overtones die away first, like anything that is hit or plucked.
func struck(overtones ...overtone) voice {
	return func() func(pitch, gone float64) float64 {
		phase := 0.0
		return func(pitch, gone float64) (sample float64) {
			phase += 2 * math.Pi * pitch / sampleRate
			for _, o := range overtones {
				sample += o.level * math.Sin(phase*o.ratio) * math.Exp(-gone*(o.ratio-1)*1.5)
			}
			return sample
		}
	}
}

// rustle is noise, filtered to a band around the pitch.
func rustle() func(pitch, gone float64) float64 {
	random := rand.New(rand.NewPCG(1, 2))
	var low, band, smooth float64
	return func(pitch, _ float64) float64 {
		f := 2 * math.Sin(math.Pi*pitch/sampleRate)
		low += f * band
		band += f * (2*random.Float64() - 1 - low - 0.9*band)
		smooth += 0.45 * (band - smooth)
		return smooth * math.Sqrt(0.9/f)
	}
}

var (
	wood = struck(overtone{1, 0.7}, overtone{2.4, 0.2}, overtone{3.9, 0.1})
	bell = struck(overtone{1, 0.72}, overtone{2, 0.18}, overtone{3, 0.06}, overtone{4.2, 0.04})
	drum = struck(overtone{1, 0.65}, overtone{1.6, 0.2}, overtone{2.3, 0.15})
)

func (s score) samples() []float64 {
	end := 0
	for _, n := range s {
		end = max(end, int(n.start*sampleRate)+int(n.length*sampleRate))
	}
	samples := make([]float64, end)
	for _, n := range s {
		n.addTo(samples[int(n.start*sampleRate):][:int(n.length*sampleRate)])
	}
	return samples
}

func (n note) addTo(samples []float64) {
	oscillator, attack := n.voice(), max(n.attack, 0.003)*sampleRate
	for i := range samples {
		gone, pitch := float64(i)/float64(len(samples)), n.pitch
		if n.glide > 0 {
			pitch *= math.Pow(n.glide, gone)
		}
		envelope := min(float64(i)/attack, 1) * math.Exp(-3*gone) * (1 - gone)
		samples[i] += n.level * envelope * oscillator(pitch, gone)
	}
}
