// Package filedialog shows the system's own dialogs for opening and saving a
// file, in the builds that have them: Windows, macOS with cgo, and Linux with the tag gtk.
//
// Start at [Ask], which [System] returns. It is nil in any other build (none.go), so a caller needs a picker of its
// own. Each system has a file. On Linux the dialog is shown by a second run of the program, which init takes over.
package filedialog

import "context"

// Request says what to ask for.
type Request struct {
	Title     string
	Folder    string // to start in
	Name      string // to suggest for saving; empty to open a file
	Kind      string // of file, in words
	Extension string // with its dot; empty for any file
}

// Reply is the file that was chosen. Its path is empty if there was none.
type Reply struct {
	Path string
	Err  error
}

// Ask opens a dialog, and returns at once. The dialog closes when the context ends, except on macOS, where it has
// all the input until it is answered.
type Ask func(context.Context, Request) <-chan Reply
