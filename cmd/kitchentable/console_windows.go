package main

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

// terminalOutlivesUs is false for the console that a double click opens, which no shell shares.
func terminalOutlivesUs() bool {
	var processes [2]uint32
	list := windows.NewLazySystemDLL("kernel32.dll").NewProc("GetConsoleProcessList")
	count, _, _ := list.Call(uintptr(unsafe.Pointer(&processes)), uintptr(len(processes))) // zero on failure
	return count != 1
}
