//go:build cgo && gtk

package filedialog

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"syscall"
)

// GTK may be used only on the thread that started it. The library starts it on the main thread, where a dialog
// would stop the window. So each dialog is a second run of the program, which does nothing else.

// requestVariable, in the environment, holds the Request that such a run is for.
const requestVariable = "KITCHENTABLE_FILE_DIALOG"

// init runs on the main thread, just after the library's.
func init() {
	var request Request
	if json.Unmarshal([]byte(os.Getenv(requestVariable)), &request) != nil {
		return
	}
	reply := show(request)
	if reply.Err != nil {
		os.Exit(1)
	}
	fmt.Print(reply.Path)
	os.Exit(0)
}

// System asks through GTK's dialogs.
func System() Ask { return inBackground(showInChild) }

func showInChild(ctx context.Context, r Request) Reply {
	request, err := json.Marshal(r)
	if err != nil {
		return Reply{Err: err}
	}
	runtime.LockOSThread() // the child ends with the thread that started it
	defer runtime.UnlockOSThread()
	child := exec.CommandContext(ctx, "/proc/self/exe")
	child.Args[0] = os.Args[0] // by which the desktop groups the dialog with the window
	child.Env = append(os.Environ(), requestVariable+"="+string(request))
	child.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	child.Stderr = os.Stderr
	path, err := child.Output()
	return Reply{string(path), err}
}
