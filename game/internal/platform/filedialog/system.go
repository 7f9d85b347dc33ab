//go:build windows || (darwin && cgo) || (linux && cgo && gtk)

package filedialog

import (
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"

	"github.com/sqweek/dialog"
)

// System asks through the system's dialogs.
func System() Ask {
	return func(r Request) <-chan Reply {
		reply := make(chan Reply, 1)
		go func() { thread() <- func() { reply <- show(r) } }()
		return reply
	}
}

// thread runs every dialog, since GTK fails if it is called from more than one.
var thread = sync.OnceValue(func() chan<- func() {
	jobs := make(chan func())
	go func() {
		runtime.LockOSThread()
		for job := range jobs {
			job()
		}
	}()
	return jobs
})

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
