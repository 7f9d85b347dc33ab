//go:build !windows

package main

func terminalOutlivesUs() bool { return true }
