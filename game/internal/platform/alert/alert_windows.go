package alert

import (
	"strings"

	"golang.org/x/sys/windows"
)

// Show shows a text, and waits until it is dismissed.
func Show(text string) {
	wide := windows.StringToUTF16Ptr
	const style = windows.MB_OK | windows.MB_ICONERROR | windows.MB_SETFOREGROUND
	_, _ = windows.MessageBox(0, wide(strings.ReplaceAll(text, "\x00", "")), wide(title), style) // there is nobody else to tell
}
