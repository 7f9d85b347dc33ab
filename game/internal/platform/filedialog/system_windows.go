package filedialog

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"unicode/utf16"
	"unsafe"

	"github.com/TheTitanrain/w32"
	"golang.org/x/sys/windows"
)

// windowClass is that of Ebitengine's window.
const windowClass = "GLFW30"

// System asks through the system's dialogs. The library for the other systems cannot give a dialog an owner, which
// is what keeps it in front of the window.
func System() Ask { return inBackground(show) }

func show(ctx context.Context, r Request) Reply {
	runtime.LockOSThread() // the dialog and its error belong to a thread
	defer runtime.UnlockOSThread()
	thread := windows.GetCurrentThreadId()
	defer context.AfterFunc(ctx, func() { closeWindowsOf(thread) })()

	path := make([]uint16, windows.MAX_LONG_PATH)
	copy(path, utf16.Encode([]rune(r.Name)))
	box := w32.OPENFILENAME{
		Owner: ownWindow(), File: &path[0], MaxFile: uint32(len(path)),
		Title: wide(r.Title), InitialDir: wide(r.Folder),
		Flags: w32.OFN_NOCHANGEDIR | w32.OFN_HIDEREADONLY, // the working directory is put back afterwards
	}
	box.StructSize = uint32(unsafe.Sizeof(box))
	if r.Extension != "" {
		box.Filter = wide(r.Kind + "\x00*" + r.Extension + "\x00")
	}
	ask, check := w32.GetSaveFileName, uint32(w32.OFN_OVERWRITEPROMPT)
	if r.Name == "" {
		ask, check = w32.GetOpenFileName, w32.OFN_FILEMUSTEXIST
	}
	if box.Flags |= check; ask(&box) {
		return Reply{Path: windows.UTF16ToString(path)}
	}
	if code := w32.CommDlgExtendedError(); code != 0 {
		return Reply{Err: fmt.Errorf("the system's dialog failed with code %#x", code)}
	}
	return Reply{}
}

// wide is a text as Windows takes it. It may hold zeros.
func wide(text string) *uint16 { return &utf16.Encode([]rune(text + "\x00"))[0] }

func ownWindow() w32.HWND {
	for _, window := range visibleWindows() {
		var process uint32
		_, _ = windows.GetWindowThreadProcessId(window, &process) // a window that has gone is not ours
		class := make([]uint16, 64)
		_, _ = windows.GetClassName(window, &class[0], int32(len(class)))
		if int(process) == os.Getpid() && windows.UTF16ToString(class) == windowClass {
			return w32.HWND(window)
		}
	}
	return 0
}

func closeWindowsOf(thread uint32) {
	for _, window := range visibleWindows() {
		if its, _ := windows.GetWindowThreadProcessId(window, nil); its == thread {
			w32.PostMessage(w32.HWND(window), w32.WM_CLOSE, 0, 0)
		}
	}
}

func visibleWindows() (all []windows.HWND) {
	_ = windows.EnumWindows(collectVisible, unsafe.Pointer(&all)) // without them a dialog has no owner, but works
	return all
}

// collectVisible is made once, since a callback is never freed.
var collectVisible = windows.NewCallback(func(window windows.HWND, all *[]windows.HWND) uintptr {
	if windows.IsWindowVisible(window) {
		*all = append(*all, window)
	}
	return 1 // go on
})
