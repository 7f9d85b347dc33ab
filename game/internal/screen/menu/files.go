package menu

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/adrg/xdg"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/filedialog"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
)

// Files asks the player for files to open and places to save, and remembers the last folder.
type Files struct {
	env    *app.Env
	system filedialog.Ask
	folder string
	fence  fence
}

// fence is a folder outside which nothing is listed, chosen or written. An empty one allows any path.
type fence string

func (f fence) check(path string) error {
	if inner, err := filepath.Rel(string(f), path); f != "" && (err != nil || !filepath.IsLocal(inner)) {
		return fmt.Errorf("only %s may be used", f)
	}
	return nil
}

// NewFiles uses the system's dialogs, or a picker inside the window if system is nil.
func NewFiles(env *app.Env, system filedialog.Ask) *Files {
	f := &Files{env: env, system: system, folder: xdg.Home}
	if isFolder(xdg.UserDirs.Documents) {
		f.folder = xdg.UserDirs.Documents
	}
	return f
}

// Confine keeps the picker, and all that is written, inside a folder. It goes by names, so the folder must hold no links.
func (f *Files) Confine(folder string) { f.folder, f.fence = folder, fence(folder) }

// Open asks for a save, and loads it.
func (f *Files) Open(back ui.Screen) ui.Screen {
	return f.Choose(saveRequest("Open a save", ""), back, func(path string) ui.Screen { return f.env.Load(path, back) })
}

func saveRequest(title, name string) filedialog.Request {
	return filedialog.Request{Title: title, Name: name, Kind: "Kitchen Table saves", Extension: save.Extension}
}

// Choose asks for a file to read.
func (f *Files) Choose(request filedialog.Request, back ui.Screen, then func(path string) ui.Screen) ui.Screen {
	return f.choose(request, back, func(path string, _ bool) ui.Screen { return then(path) })
}

// SaveAs asks for a file, and writes a copy of the game to it.
func (f *Files) SaveAs(game save.Game, back ui.Screen) ui.Screen {
	name := fmt.Sprintf("Game %s turn %d%s", time.Now().Format(time.DateOnly), game.Summary().Turn, save.Extension)
	write := func(path string) error { return game.WriteFile(path, time.Now().Truncate(time.Second)) }
	return f.Write(saveRequest("Save as", name), back, write)
}

// Write asks for a file, has it written, and says how that went.
func (f *Files) Write(request filedialog.Request, back ui.Screen, writeTo func(path string) error) ui.Screen {
	return f.choose(request, back, func(chosen string, mayReplace bool) ui.Screen {
		path := chosen
		if !strings.EqualFold(filepath.Ext(path), request.Extension) {
			path += request.Extension
		}
		write := func() ui.Screen { return f.write(writeTo, path, back) }
		if _, err := os.Lstat(path); err != nil || mayReplace && path == chosen {
			return write()
		}
		question := filepath.Base(path) + " is there already."
		return page.Confirm(f.env, back, "Replace the file?", question, page.To("Replace it", write))
	})
}

func (f *Files) write(writeTo func(path string) error, path string, back ui.Screen) ui.Screen {
	err := f.fence.check(path)
	if old, missing := os.Stat(path); missing == nil && !old.Mode().IsRegular() {
		err = errors.New("that name belongs to something other than a file")
	} else if err == nil {
		err = writeTo(path)
	}
	if err != nil {
		return page.Message(f.env, back, "Not saved", fmt.Sprintf("%s could not be written: %v.", path, save.Cause(err)))
	}
	return page.Message(f.env, back, "Saved", path)
}

// choose asks for a path. The system's dialogs have asked about replacing a file, and the picker has not.
func (f *Files) choose(
	request filedialog.Request, back ui.Screen, then func(path string, mayReplace bool) ui.Screen,
) ui.Screen {
	request.Folder = f.folder
	chosen := func(path string, mayReplace bool) ui.Screen {
		if folder := filepath.Dir(path); isFolder(folder) {
			f.folder = folder
		}
		return then(path, mayReplace)
	}
	pick := func() ui.Screen {
		return newPicker(f.env, request, f.fence, back, func(path string) ui.Screen { return chosen(path, false) })
	}
	if f.system == nil {
		return pick()
	}
	ctx, closeDialog := context.WithCancel(context.Background())
	reply := f.system(ctx, request)
	cancel := func() ui.Screen {
		closeDialog()
		return back
	}
	poll := func() ui.Screen {
		select {
		case r := <-reply:
			closeDialog()
			if r.Err != nil {
				return pick()
			} else if r.Path == "" {
				return back
			}
			return chosen(r.Path, true)
		default:
			return nil
		}
	}
	return page.Wait(f.env, back, request.Title, "Choose a file in the window that has opened.", poll, cancel)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
