//go:build !linux

package speaker

// hushDriver has nothing to do where there is no ALSA.
func hushDriver() {}
