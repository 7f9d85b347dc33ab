package lesson

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/kitchentable-game/kitchentable/game/internal/store/atomicfile"
	"github.com/kitchentable-game/kitchentable/game/internal/store/jsonfile"
)

const (
	progressFile    = "lessons.json"
	progressVersion = 1
)

// Progress is what each learner has found, and who is learning now. It never fails: what goes wrong becomes
// its Notice, and the progress lasts for this run. The zero Progress has no file.
type Progress struct {
	path    string
	learner string               // in lower case; empty for a guest
	records map[recordKey]record // with lessons that this release does not know
	unsaved []recordKey          // whose chapter here is newer than the file's
	notice  string
}

type recordKey struct{ learner, lesson string }

type record struct {
	Found   []string `json:"found,omitempty"`   // the names of branches
	Chapter string   `json:"chapter,omitempty"` // to go on from
}

type progressJSON struct {
	Version int               `json:"version"`
	Lessons map[string]record `json:"lessons"` // a guest's, which is all that the first release kept

	People  map[string]map[string]record `json:"people,omitempty"` // by name in lower case
	Learner string                       `json:"learner,omitempty"`
}

func (f *progressJSON) put(key recordKey, r record) {
	if key.learner == "" {
		f.Lessons[key.lesson] = r
		return
	}
	if f.People[key.learner] == nil {
		f.People[key.learner] = map[string]record{}
	}
	f.People[key.learner][key.lesson] = r
}

// OpenProgress reads the progress that is kept in a folder.
func OpenProgress(folder string) *Progress {
	p := &Progress{path: filepath.Join(folder, progressFile)}
	var err error
	if p.learner, err = p.merge(); err != nil {
		p.notice = fmt.Sprintf("Your progress cannot be read from %s: %v. The file is kept.", progressFile, err)
	}
	return p
}

// Notice is what the learner should be told about the file, if anything.
func (p *Progress) Notice() string { return p.notice }

// Learner is who is learning now, in lower case. It is empty for a guest.
func (p *Progress) Learner() string { return p.learner }

// Learners lists the names that have any progress, in lower case and in order.
func (p *Progress) Learners() []string {
	names := map[string]bool{p.learner: true}
	for key := range p.records {
		names[key.learner] = true
	}
	delete(names, "")
	return slices.Sorted(maps.Keys(names))
}

// SwitchTo makes all that follows a person's, or with no name a guest's.
func (p *Progress) SwitchTo(name string) {
	p.learner = learnerKey(name)
	p.keep()
}

// learnerKey is the same for a name however it is spaced, cased or composed.
func learnerKey(name string) string {
	return norm.NFC.String(strings.ToLower(strings.Join(strings.Fields(name), " ")))
}

func (p *Progress) key(l *Lesson) recordKey { return recordKey{p.learner, l.ID} }

// Done reports whether a lesson has been played to an ending that is no mistake.
func (p *Progress) Done(l *Lesson) bool {
	return slices.ContainsFunc(l.Branches, func(b *Branch) bool { return b.Mistake == "" && p.Found(l, b) })
}

// AnyFinished reports whether any lesson has been played to an ending.
func (p *Progress) AnyFinished() bool {
	for _, r := range p.records {
		if len(r.Found) > 0 {
			return true
		}
	}
	return false
}

// Found reports whether a branch has been played to its ending.
func (p *Progress) Found(l *Lesson, b *Branch) bool {
	return slices.Contains(p.records[p.key(l)].Found, b.Name())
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
func (p *Progress) Chapter(l *Lesson) string { return p.records[p.key(l)].Chapter }

// Find records that a branch has been played to its ending.
func (p *Progress) Find(l *Lesson, b *Branch) {
	if !p.Found(l, b) || p.Chapter(l) != "" {
		p.add(p.key(l), b.Name())
		p.setChapter(l, "")
	}
}

// Reach records the chapter to go on from.
func (p *Progress) Reach(l *Lesson, chapter string) {
	if chapter != p.Chapter(l) {
		p.add(p.key(l))
		p.setChapter(l, chapter)
	}
}

func (p *Progress) setChapter(l *Lesson, chapter string) {
	p.records[p.key(l)] = record{p.records[p.key(l)].Found, chapter}
	p.unsaved = append(p.unsaved, p.key(l))
	p.keep()
}

func (p *Progress) keep() {
	p.notice = ""
	if p.path == "" {
		return
	}
	if err := p.save(); err != nil {
		p.notice = fmt.Sprintf("Your progress could not be saved in %s: %v.", progressFile, err)
	}
}

// add takes in the names of a lesson's branches that have been found.
func (p *Progress) add(key recordKey, found ...string) {
	if p.records == nil {
		p.records = map[recordKey]record{}
	}
	r := p.records[key]
	r.Found = slices.Compact(slices.Sorted(slices.Values(slices.Concat(r.Found, found))))
	p.records[key] = r
}

// save first takes in what another window has found. It sets a damaged file aside, and leaves alone one that may be good.
func (p *Progress) save() error {
	_, err := p.merge()
	if jsonfile.IsDamage(err) {
		err = atomicfile.SetAside(p.path)
	}
	if err != nil {
		return err
	}
	file := progressJSON{progressVersion, map[string]record{}, map[string]map[string]record{}, p.learner}
	for key, r := range p.records {
		file.put(key, r)
	}
	if err = jsonfile.Write(p.path, file); err == nil {
		p.unsaved = nil
	}
	return err
}

// merge adds what is in the file, if there is one, and returns who was learning when it was written.
func (p *Progress) merge() (learner string, err error) {
	var file progressJSON
	switch err := jsonfile.Read(p.path, progressVersion, &file); {
	case errors.Is(err, fs.ErrNotExist):
		return "", nil
	case err != nil:
		return "", err
	case file.Version < 1:
		return "", errors.New("it is not a list of lessons")
	}
	for id, r := range file.Lessons {
		p.take(recordKey{"", id}, r)
	}
	for name, lessons := range file.People {
		for id, r := range lessons {
			p.take(recordKey{learnerKey(name), id}, r)
		}
	}
	return learnerKey(file.Learner), nil
}

func (p *Progress) take(key recordKey, stored record) {
	p.add(key, stored.Found...)
	if !slices.Contains(p.unsaved, key) {
		p.records[key] = record{p.records[key].Found, stored.Chapter}
	}
}
