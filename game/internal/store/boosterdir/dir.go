// Package boosterdir keeps the latest sitting of each booster game, in the format that
// docs/developers/file-formats.md describes. It knows no game's rules: a [Kind] and its [State] check what is read.
//
// Start at [Dir]. A write loses no game but the one that it carries on or replaces. If a second copy of the program has
// played on in KEY.json, this one goes on in KEY-2.json, and a file that cannot be read is set aside.
package boosterdir

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/store/atomicfile"
	"github.com/kitchentable-game/kitchentable/game/internal/store/jsonfile"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
)

// Dir is the folder of booster games, for one goroutine.
type Dir struct {
	folder  string
	unsaved map[string]*Sitting // by key: those whose last write failed, so that they last for this run
	using   map[string]origin   // by key
}

// origin is a game's file, and what it held when it was last read or written here.
type origin struct {
	path     string
	contents string
}

// Open is the folder under a per-user folder. It need not exist yet.
func Open(home string) *Dir {
	return &Dir{filepath.Join(home, "boosters"), map[string]*Sitting{}, map[string]origin{}}
}

// paths are a game's files, and then the first name that is free.
func (d *Dir) paths(k Kind) (taken []string, free string) {
	for n := 1; ; n++ {
		path := filepath.Join(d.folder, k.Key+".json")
		if n > 1 {
			path = filepath.Join(d.folder, fmt.Sprint(k.Key, "-", n, ".json"))
		}
		if _, err := os.Lstat(path); err != nil {
			return taken, path
		}
		taken = append(taken, path)
	}
}

// Load finds the latest unfinished sitting, or else the latest, or nil for a game that has never been played. The
// trouble is with the first file that cannot be read, and another may still hold a sitting.
func (d *Dir) Load(k Kind) (latest *Sitting, trouble error) {
	if kept := d.unsaved[k.Key]; kept != nil {
		return kept, nil
	}
	paths, _ := d.paths(k)
	for _, path := range paths {
		found, contents, err := k.read(path)
		trouble = cmp.Or(trouble, err)
		if err == nil && found.outranks(latest) {
			latest, d.using[k.Key] = found, origin{path, contents}
		}
	}
	return latest, trouble
}

// Keep writes a sitting in place of the one that was last loaded or kept. If that fails, Load gives it all the same.
func (d *Dir) Keep(k Kind, latest *Sitting) error {
	delete(d.unsaved, k.Key)
	latest.Saved = time.Now()
	err := d.write(k, latest)
	if err != nil {
		d.unsaved[k.Key] = latest
	}
	return save.Cause(err)
}

func (d *Dir) write(k Kind, latest *Sitting) error {
	state, err := json.Marshal(latest.State)
	if err != nil {
		return err
	}
	path, err := d.claim(k)
	if err != nil {
		return err
	}
	f := file{version, k.Key, latest.Seats, state, latest.Closing}
	if err := jsonfile.Write(path, f); err != nil {
		return err
	}
	d.using[k.Key] = origin{path, f.contents()}
	return nil
}

// claim finds a file to write that holds nothing which would be lost. One that cannot be read is set aside.
func (d *Dir) claim(k Kind) (string, error) {
	paths, free := d.paths(k)
	for _, path := range paths {
		if _, contents, err := k.read(path); err == nil && d.using[k.Key] == (origin{path, contents}) {
			return path, nil
		}
	}
	for _, path := range paths {
		found, _, err := k.read(path)
		if err != nil {
			return path, atomicfile.SetAside(path)
		}
		if _, leadsOn := found.State.(Prelude); !found.Unfinished() && !leadsOn {
			return path, nil
		}
	}
	return free, nil
}
