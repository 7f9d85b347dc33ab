//go:build !linux

package window

func hasX11() bool { return true }
