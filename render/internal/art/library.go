package art

import (
	"encoding/xml"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/kitchentable-game/kitchentable/assets"
)

// library reads figures and their shared parts on first use, and keeps them.
type library struct {
	files fs.FS

	mu        sync.Mutex
	figures   map[string]*figure  // by slug
	documents map[string]*element // by file name
}

var embedded = newLibrary(assets.Art)

func newLibrary(files fs.FS) *library {
	return &library{files: files, figures: map[string]*figure{}, documents: map[string]*element{}}
}

func (l *library) figure(slug string) (*figure, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if fig, ok := l.figures[slug]; ok {
		return fig, nil
	}
	file := "art/" + slug + ".svg"
	fig, err := l.readFigure(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	l.figures[slug] = fig
	return fig, nil
}

func (l *library) document(file string) (*element, error) {
	if root, ok := l.documents[file]; ok {
		return root, nil
	}
	data, err := fs.ReadFile(l.files, file)
	if err != nil {
		return nil, err
	}
	root := new(element)
	if err := xml.Unmarshal(data, root); err != nil {
		return nil, err
	}
	l.documents[file] = root
	return root, nil
}

// resolve finds the element that a reference in the given file points at, and the file that holds it.
func (l *library) resolve(file, href string) (*element, string, error) {
	other, id, _ := strings.Cut(href, "#")
	if other != "" {
		file = path.Join(path.Dir(file), other)
	}
	root, err := l.document(file)
	if err != nil {
		return nil, "", err
	}
	target := root.find(id)
	if id == "" || target == nil {
		return nil, "", fmt.Errorf("no part %q", href)
	}
	return target, file, nil
}
