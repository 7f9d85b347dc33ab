package pictures

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/decks"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/imagefile"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
)

// index is what the folders held when they were last read. It never changes.
type index struct {
	photos  map[string]entry // by the card's name
	own     int              // cards for which the player has an image
	fetched int
	skipped string // the first of the player's files that could not be used, and why
	skips   int
}

type entry struct {
	art, whole scene.Photo
	card       *card.Card
}

func (x *index) find(f *scene.Face) (art, whole scene.Photo) {
	e := x.photos[f.Name]
	if e.whole == nil {
		return e.art, nil
	}
	// The whole card would not single out one ability or mode, and would misstate another token of the same name.
	if printed := cardface.Of(e.card); printed.Text != f.Text || f.Token && printed.Stats != f.Stats {
		return e.art, nil
	}
	return e.art, e.whole
}

func (l *Library) readFolders() *index {
	x := &index{photos: map[string]entry{}}
	cards, byKey := l.inUse(), map[string]*card.Card{}
	for _, c := range cards {
		byKey[decks.FoldName(c.Name)] = c
	}
	// With no folder there are no images, so errors are passed over.
	_ = fs.WalkDir(os.DirFS(l.Folder()), ".", func(path string, _ fs.DirEntry, _ error) error {
		if c := byKey[fileKey(filepath.Base(path))]; c != nil {
			if err := x.addOwn(c, filepath.Join(l.Folder(), path)); err != nil {
				x.skip(filepath.Base(path), err)
			}
		}
		return nil
	})
	x.own = len(x.photos)
	for _, c := range cards {
		if e, ok := l.fetchedEntry(c); ok {
			x.fetched++
			if x.photos[c.Name].card == nil {
				x.photos[c.Name] = e
			}
		}
	}
	return x
}

func (x *index) skip(name string, why error) {
	x.skips++
	if x.skips == 1 {
		x.skipped = fmt.Sprintf("%s is %v", name, why)
	}
}

// addOwn takes the first whole card and the first piece of art, which is better than a crop.
func (x *index) addOwn(c *card.Card, path string) error {
	p, ok := photoAt(path, allArt)
	if !ok {
		return imagefile.ErrBroken
	}
	size, err := readFile(path, imagefile.Size)
	if err != nil {
		return err
	}
	e := x.photos[c.Name]
	art, _ := e.art.(photo)
	switch {
	case !cardShaped(size) && art.use != allArt:
		e.art = p
	case cardShaped(size) && e.whole == nil:
		e.whole = photo{path, p.modified, wholeCard}
		if e.art == nil {
			e.art = photo{path, p.modified, artOfCard}
		}
	}
	e.card = c
	x.photos[c.Name] = e
	return nil
}

// fetchedEntry needs both images, since the art may be shown only where the whole card can be too.
func (l *Library) fetchedEntry(c *card.Card) (entry, bool) {
	art, hasArt := photoAt(l.fetchedPath(c, allArt), allArt)
	whole, hasWhole := photoAt(l.fetchedPath(c, wholeCard), wholeCard)
	return entry{art, whole, c}, hasArt && hasWhole
}

func (l *Library) fetchedPath(c *card.Card, u use) string {
	extension := ".jpg"
	if u == allArt {
		extension = ".art.jpg"
	}
	return filepath.Join(l.fetchedFolder(), decks.FoldName(c.Name)+extension)
}

func photoAt(path string, u use) (photo, bool) {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return photo{}, false
	}
	return photo{path, info.ModTime().UnixNano(), u}, true
}

var (
	extensions = []string{".jpg", ".jpeg", ".png", ".webp"}
	// trimmings are what other programs add to a card's name: a set in brackets, a number, a kind of image.
	trimmings = regexp.MustCompile(`(\s*[(\[].*|[\s_-]+token|\d+|\.(full|fullborder|xlhq|art|artcrop))+$`)
)

// fileKey is the key of the card that a file is named for, or empty if it is not an image.
func fileKey(name string) string {
	name = strings.ToLower(name)
	extension := filepath.Ext(name)
	if !slices.Contains(extensions, extension) || strings.HasPrefix(name, ".") {
		return ""
	}
	return decks.FoldName(trimmings.ReplaceAllString(strings.TrimSuffix(name, extension), ""))
}
