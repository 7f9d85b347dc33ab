package window

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/alert"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/store/home"
)

// WithMessageBox is game.WithMessageBox, which documents it.
func WithMessageBox(run func() error) error {
	path := filepath.Join(home.Folder(), "errors.log")
	_ = os.MkdirAll(home.Folder(), 0o700) // opening the file says why not
	log, unlogged := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if unlogged == nil {
		defer func() { _ = log.Close() }()                  // each write is checked
		_ = debug.SetCrashOutput(log, debug.CrashOptions{}) // a crash that nothing can catch goes unlogged without it
	}
	err := run()
	if err == nil {
		return nil
	}
	if unlogged == nil {
		_, unlogged = fmt.Fprintf(log, "%s, version %s: %v\n", time.Now().Format(time.DateTime), app.Version(), err)
	}
	text := fmt.Sprintf("Kitchen Table has stopped: %v", err)
	if unlogged == nil {
		text += "\n\nThis is also written in " + path
	}
	alert.Show(text)
	return err
}

// reportCrash, when deferred, turns a panic into an error, and keeps its stack in a file for a bug report.
func reportCrash(err *error) {
	fault := recover()
	if fault == nil {
		return
	}
	*err = fmt.Errorf("internal error: %v", fault)
	path := filepath.Join(home.Folder(), "crash.log")
	details := fmt.Appendf(nil, "%v\n\n%s", fault, debug.Stack())
	if os.MkdirAll(home.Folder(), 0o700) == nil && os.WriteFile(path, details, 0o600) == nil {
		*err = fmt.Errorf("%w; the details are in %s", *err, path)
	}
}
