package alert

import (
	"strings"

	"golang.org/x/sys/windows"
)

// Show shows a text, and waits until it is dismissed.
func Show(text string) {
	wide := windows.StringToUTF16Ptr
	const style = windows.MB_OK | windows.MB_ICONERROR | windows.MB_SETFOREGROUND
	text = strings.ReplaceAll(text, "\x00", "")
	_, _ = windows.MessageBox(0, wide(text), wide(title), style) // there is nobody else to tell
}
