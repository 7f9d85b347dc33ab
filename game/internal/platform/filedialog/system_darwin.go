//go:build cgo

package filedialog

import "context"

// System asks through the system's dialogs, which the library hands to the main thread.
func System() Ask {
	return inBackground(func(_ context.Context, r Request) Reply { return show(r) })
}
