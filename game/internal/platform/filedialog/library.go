//go:build (darwin && cgo) || (linux && cgo && gtk)

package filedialog

import (
	"errors"
	"fmt"
	"strings"

	"github.com/sqweek/dialog"
)

// show asks on the calling thread, and waits for the answer.
func show(r Request) (reply Reply) {
	defer func() {
		if fault := recover(); fault != nil { // as when GTK could not start
			reply.Err = fmt.Errorf("the system's dialog failed: %v", fault)
		}
	}()
	box := dialog.File().Title(r.Title).SetStartDir(r.Folder)
	if r.Extension != "" {
		box = box.Filter(r.Kind, strings.TrimPrefix(r.Extension, "."))
	}
	if r.Name == "" {
		reply.Path, reply.Err = box.Load()
	} else {
		reply.Path, reply.Err = box.SetStartFile(r.Name).Save()
	}
	if errors.Is(reply.Err, dialog.ErrCancelled) {
		return Reply{}
	}
	return reply
}
