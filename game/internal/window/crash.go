package window

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/kitchentable-game/kitchentable/game/internal/store/home"
)

// reportCrash, when deferred, turns a panic into an error, and keeps its stack in a file for a bug report.
func reportCrash(err *error) {
	fault := recover()
	if fault == nil {
		return
	}
	*err = fmt.Errorf("internal error: %v", fault)
	path := filepath.Join(home.Folder(), "crash.log")
	if os.MkdirAll(home.Folder(), 0o700) == nil && os.WriteFile(path, fmt.Appendf(nil, "%v\n\n%s", fault, debug.Stack()), 0o600) == nil {
		*err = fmt.Errorf("%w; the details are in %s", *err, path)
	}
}
