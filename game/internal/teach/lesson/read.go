package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/kitchentable-game/kitchentable/assets"
	"github.com/kitchentable-game/kitchentable/decks/pool"
	"github.com/kitchentable-game/kitchentable/game/internal/script"
	"github.com/kitchentable-game/kitchentable/game/internal/script/yamltree"
)

// All lists the first game and then the lessons, from easy to hard. Its error joins those of the files that it left out.
var All = sync.OnceValues(func() (lessons []*Lesson, err error) {
	files, err := fs.Glob(assets.Lessons, "lessons/*.yaml")
	for _, file := range files {
		if l, unread := readEmbedded(file); unread != nil {
			err = errors.Join(err, unread)
		} else {
			lessons = append(lessons, l)
		}
	}
	return lessons, err
})

func readEmbedded(file string) (*Lesson, error) {
	data, err := assets.Lessons.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return read(path.Base(file), data)
}

// read reads a file whose name is NUMBER-ID.yaml. Its error is "FILE:LINE: cause".
func read(file string, data []byte) (*Lesson, error) {
	documents, err := yamltree.Parse(data)
	if err == nil && len(documents) != 1 {
		err = &yamltree.Error{Line: 1, Cause: "wanted one lesson in the file"}
	}
	if err != nil {
		return nil, fmt.Errorf("%s:%w", file, err)
	}
	root := documents[0]
	root.Only("name", "about", "level", "cover", "players", "active", "step", "damage", "variant", "script")
	l := &Lesson{
		ID:   strings.TrimLeft(strings.TrimSuffix(file, path.Ext(file)), "0123456789-"),
		Name: root.Need("name").Text(), About: root.Need("about").Text(),
		Level: Level(root.Need("level").OneOf("level", levelNames...)),
		Cover: pool.Find(root.Need("cover").Text()),
		stage: script.ReadStage(root),
	}
	if l.Cover == nil {
		root.Get("cover").Wanted("a card's name")
	}
	l.readScript(root.Need("script"), Branch{ways: map[*note]string{}}, false)
	if root.Err() != nil {
		return nil, fmt.Errorf("%s:%w", file, root.Err())
	}
	return l, nil
}

// readScript carries a branch on through some steps, to its ending or to a fork.
func (l *Lesson) readScript(list *yamltree.Node, b Branch, loose bool) {
	items := spliced(list)
	for i, n := range items {
		if n.Err() != nil {
			return
		}
		key := slices.IndexFunc(kindKeys, func(key string) bool { return n.Get(key) != nil })
		if key < 0 {
			step := l.stage.ReadStep(n)
			step.AnyPicks, loose = loose, false
			b.steps = append(b.steps, step)
			continue
		}
		kind := Kind(key)
		l.readNote(n, kind, &b)
		switch last := i == len(items)-1; {
		case kind.forks() && last:
			l.readFork(n, b)
			return
		case kind.forks():
			n.Failf("nothing can follow a question but its branches")
		case kind == Say && last:
			l.Branches = append(l.Branches, &b)
			return
		}
	}
	list.Failf(`wanted the script to end with "say", "ask" or "suppose"`)
}

// spliced lists a script's steps. One that is itself a list stands for its items, so that branches can
// share steps through an alias.
func spliced(list *yamltree.Node) (steps []*yamltree.Node) {
	for _, n := range list.Items() {
		if n.IsMap() {
			steps = append(steps, n)
		} else {
			steps = append(steps, n.Items()...)
		}
	}
	return steps
}

func (l *Lesson) readNote(n *yamltree.Node, kind Kind, b *Branch) {
	keys := []string{kindKeys[kind], "light", "chapter"}
	said := &note{kind: kind, text: n.Get(keys[0]).Text(), chapter: n.Get("chapter").OptionalText()}
	if kind == Ask {
		keys, said.hint = append(keys, "hint"), n.Need("hint").Text()
	}
	if kind.forks() {
		keys = append(keys, "branches")
	}
	n.Only(keys...)
	var names []*yamltree.Node
	for _, lit := range n.Get("light").Items() {
		if part := slices.Index(partNames, lit.Text()); part >= 0 {
			said.parts = append(said.parts, Part(part))
		} else {
			names = append(names, lit)
		}
	}
	b.steps, b.notes = append(b.steps, l.stage.ReadMark(n.Line, names)), append(b.notes, said)
}

func (l *Lesson) readFork(n *yamltree.Node, trunk Branch) {
	fork := trunk.notes[len(trunk.notes)-1]
	for _, way := range n.Need("branches").Items() {
		way.Only("name", "loose", "mistake", "script")
		name := way.Need("name").Text()
		if name == "" || slices.Contains(fork.ways, name) {
			way.Failf("wanted a name of its own for each branch")
		}
		b := Branch{
			Mistake: cmp.Or(trunk.Mistake, way.Get("mistake").OptionalText()), path: append(slices.Clip(trunk.path), name),
			steps: slices.Clip(trunk.steps), notes: slices.Clip(trunk.notes), ways: maps.Clone(trunk.ways),
		}
		fork.ways, b.ways[fork] = append(fork.ways, name), name
		l.readScript(way.Need("script"), b, way.Get("loose").Bool())
	}
	if len(fork.ways) < 2 {
		n.Failf("wanted at least two branches")
	}
}
