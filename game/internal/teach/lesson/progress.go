package lesson

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/kitchentable-game/kitchentable/game/internal/store/atomicfile"
	"github.com/kitchentable-game/kitchentable/game/internal/store/jsonfile"
)

const (
	progressFile    = "lessons.json"
	progressVersion = 1
)

// Progress is what a learner has found. It never fails: what goes wrong becomes
// its Notice, and the progress lasts for this run. The zero Progress has no file.
type Progress struct {
	path    string
	lessons map[string]record // by ID, with those that this release does not know
	unsaved []string          // the IDs of the lessons whose chapter here is newer than the file's
	notice  string
}

type record struct {
	Found   []string `json:"found,omitempty"`   // the names of branches
	Chapter string   `json:"chapter,omitempty"` // to go on from
}

type progressJSON struct {
	Version int               `json:"version"`
	Lessons map[string]record `json:"lessons"`
}

// OpenProgress reads the progress that is kept in a folder.
func OpenProgress(folder string) *Progress {
	p := &Progress{path: filepath.Join(folder, progressFile)}
	if err := p.merge(); err != nil {
		p.notice = fmt.Sprintf("Your progress cannot be read from %s: %v. The file is kept.", progressFile, err)
	}
	return p
}

// Notice is what the learner should be told about the file, if anything.
func (p *Progress) Notice() string { return p.notice }

// Found reports whether a branch has been played to its ending.
func (p *Progress) Found(l *Lesson, b *Branch) bool {
	return slices.Contains(p.lessons[l.ID].Found, b.Name())
}

// Tally counts a lesson's branches that have been found.
func (p *Progress) Tally(l *Lesson) (n int) {
	for _, b := range l.Branches {
		if p.Found(l, b) {
			n++
		}
	}
	return n
}

// Chapter is where a lesson was left unfinished, if anywhere.
func (p *Progress) Chapter(l *Lesson) string { return p.lessons[l.ID].Chapter }

// Find records that a branch has been played to its ending.
func (p *Progress) Find(l *Lesson, b *Branch) {
	if !p.Found(l, b) || p.Chapter(l) != "" {
		p.add(l.ID, b.Name())
		p.setChapter(l, "")
	}
}

// Reach records the chapter to go on from.
func (p *Progress) Reach(l *Lesson, chapter string) {
	if chapter != p.Chapter(l) {
		p.add(l.ID)
		p.setChapter(l, chapter)
	}
}

func (p *Progress) setChapter(l *Lesson, chapter string) {
	p.lessons[l.ID] = record{p.lessons[l.ID].Found, chapter}
	p.notice, p.unsaved = "", append(p.unsaved, l.ID)
	if p.path == "" {
		return
	}
	if err := p.save(); err != nil {
		p.notice = fmt.Sprintf("Your progress could not be saved in %s: %v.", progressFile, err)
	}
}

// add takes in the names of a lesson's branches that have been found.
func (p *Progress) add(id string, found ...string) {
	if p.lessons == nil {
		p.lessons = map[string]record{}
	}
	r := p.lessons[id]
	r.Found = slices.Compact(slices.Sorted(slices.Values(slices.Concat(r.Found, found))))
	p.lessons[id] = r
}

// save first takes in what another window has found. It sets a damaged file aside, and leaves alone one that may be good.
func (p *Progress) save() error {
	err := p.merge()
	if jsonfile.IsDamage(err) {
		err = atomicfile.SetAside(p.path)
	}
	if err != nil {
		return err
	}
	if err = jsonfile.Write(p.path, progressJSON{progressVersion, p.lessons}); err == nil {
		p.unsaved = nil
	}
	return err
}

// merge adds what is in the file, if there is one.
func (p *Progress) merge() error {
	var file progressJSON
	switch err := jsonfile.Read(p.path, progressVersion, &file); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case file.Version < 1:
		return errors.New("it is not a list of lessons")
	}
	for id, r := range file.Lessons {
		p.add(id, r.Found...)
		if !slices.Contains(p.unsaved, id) {
			p.lessons[id] = record{p.lessons[id].Found, r.Chapter}
		}
	}
	return nil
}
