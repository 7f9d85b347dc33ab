//go:build !windows

package alert

import (
	"html"
	"os/exec"
	"runtime"
	"strings"
)

// Show shows a text, and waits until it is dismissed. On Linux it uses the first program for that which is installed.
func Show(text string) {
	markup := html.EscapeString(text)
	boxes := [][]string{
		{"zenity", "--error", "--no-markup", "--title=" + title, "--text=" + text},
		{"kdialog", "--title", title, "--error", "<qt>" + strings.ReplaceAll(markup, "\n", "<br>") + "</qt>"},
		{"xmessage", "-center", "-title", title, "-buttons", "OK", "-default", "OK", "-file", "-"},
		{"notify-send", "--urgency=critical", "--", title, markup},
	}
	if runtime.GOOS == "darwin" {
		const script = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv) as critical\nend run"
		boxes = [][]string{{"osascript", "-e", script, title, text}}
	}
	for _, words := range boxes {
		if box := exec.Command(words[0], words[1:]...); box.Err == nil {
			box.Stdin = strings.NewReader(text)
			_ = box.Run() // its exit code tells only how it was dismissed
			return
		}
	}
}
