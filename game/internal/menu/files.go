package menu

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/adrg/xdg"

	"github.com/kitchentable-game/kitchentable/game/internal/app"
	"github.com/kitchentable-game/kitchentable/game/internal/filedialog"
	"github.com/kitchentable-game/kitchentable/game/internal/save"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
)

// Files asks the player for saves to open and places to save, and remembers the last folder.
type Files struct {
	env    *app.Env
	system filedialog.Ask
	folder string
}

// NewFiles uses the system's dialogs, or a picker inside the window if system is nil.
func NewFiles(env *app.Env, system filedialog.Ask) *Files {
	f := &Files{env: env, system: system, folder: xdg.Home}
	if isFolder(xdg.UserDirs.Documents) {
		f.folder = xdg.UserDirs.Documents
	}
	return f
}

// Open asks for a save, and loads it.
func (f *Files) Open(back ui.Screen) ui.Screen {
	return f.choose("Open a save", "", back, func(path string, _ bool) ui.Screen { return f.env.Load(path, back) })
}

// SaveAs asks for a file, and writes a copy of the game to it.
func (f *Files) SaveAs(game save.Game, back ui.Screen) ui.Screen {
	name := fmt.Sprintf("Game %s turn %d%s", time.Now().Format(time.DateOnly), game.Summary().Turn, save.Extension)
	return f.choose("Save as", name, back, func(chosen string, mayReplace bool) ui.Screen {
		path := chosen
		if !strings.EqualFold(filepath.Ext(path), save.Extension) {
			path += save.Extension
		}
		write := func() ui.Screen { return f.write(game, path, back) }
		if _, err := os.Lstat(path); err != nil || mayReplace && path == chosen {
			return write()
		}
		return confirm(f.env, back, "Replace the file?", filepath.Base(path)+" is there already.", entry{"Replace it", write})
	})
}

func (f *Files) write(game save.Game, path string, back ui.Screen) ui.Screen {
	var err error
	if old, missing := os.Stat(path); missing == nil && !old.Mode().IsRegular() {
		err = errors.New("that name belongs to something other than a file")
	} else {
		err = game.WriteFile(path, time.Now().Truncate(time.Second))
	}
	if err != nil {
		return Message(f.env, back, "Not saved", fmt.Sprintf("%s could not be written: %v.", path, save.Cause(err)))
	}
	return Message(f.env, back, "Saved", path)
}

// choose asks for a path. The system's dialogs have asked about replacing a file, and the picker has not.
func (f *Files) choose(title, name string, back ui.Screen, then func(path string, mayReplace bool) ui.Screen) ui.Screen {
	request := filedialog.Request{Title: title, Folder: f.folder, Name: name, Kind: "Kitchen Table saves", Extension: save.Extension}
	chosen := func(path string, mayReplace bool) ui.Screen {
		if folder := filepath.Dir(path); isFolder(folder) {
			f.folder = folder
		}
		return then(path, mayReplace)
	}
	pick := func() ui.Screen {
		return newPicker(f.env, request, back, func(path string) ui.Screen { return chosen(path, false) })
	}
	if f.system == nil {
		return pick()
	}
	reply := f.system(request)
	return &message{overlay: over(f.env, back), title: title, text: "Choose a file in the window that has opened.", poll: func() ui.Screen {
		select {
		case r := <-reply:
			if r.Err != nil {
				return pick()
			} else if r.Path == "" {
				return back
			}
			return chosen(r.Path, true)
		default:
			return nil
		}
	}}
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
