package main

import (
	"io"
	"io/fs"
	"os"

	"golang.org/x/term"
)

// isUnseen reports whether what goes to standard error is lost on the player. After a double click on Windows it is a
// console that has closed, or soon will. A Linux launcher gives no arguments, and sends it to a log or to nowhere.
// A script, which a message box would hang, gives arguments or reads a pipe.
func isUnseen(stderr io.Writer, hasArguments bool) bool {
	file, isFile := stderr.(*os.File)
	if !isFile {
		return false
	}
	info, err := file.Stat()
	switch {
	case err != nil:
		return true
	case term.IsTerminal(int(file.Fd())):
		return !terminalOutlivesUs()
	}
	return !hasArguments && info.Mode()&fs.ModeNamedPipe == 0
}
