//go:build !linux

package game

func hasX11() bool { return true }
