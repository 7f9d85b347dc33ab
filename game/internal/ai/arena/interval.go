package arena

import "math"

// Interval is the 95% Wilson interval of a rate.
func Interval(hits, trials int) (low, high float64) {
	if trials == 0 {
		return 0, 1
	}
	const z = 1.96
	n := float64(trials)
	p := float64(hits) / n
	centre, spread := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	return max((centre-spread)/(1+z*z/n), 0), min((centre+spread)/(1+z*z/n), 1)
}
