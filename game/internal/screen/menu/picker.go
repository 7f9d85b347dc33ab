package menu

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"github.com/kitchentable-game/kitchentable/game/internal/platform/filedialog"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/page"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// picker chooses a file inside the window. Typing always goes to its field, which takes a name or a path.
type picker struct {
	page.Overlay
	filedialog.Request
	fence  fence
	back   ui.Screen
	choose func(path string) ui.Screen

	items   []item
	list    int // the page of them on show
	typed   string
	trouble string
}

type item struct {
	name   string
	folder bool
}

const pickerColumns, pickerRows = 2, 8

func newPicker(env *app.Env, r filedialog.Request, f fence, back ui.Screen, choose func(string) ui.Screen) *picker {
	p := &picker{Overlay: page.Over(env, back), Request: r, fence: f, back: back, choose: choose}
	p.suggestName()
	p.enter(r.Folder)
	return p
}

func (p *picker) saving() bool { return p.Name != "" }

// enter lists a folder's folders, and then its files of the kind that is wanted.
func (p *picker) enter(folder string) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		p.trouble = fmt.Sprintf("%s cannot be read: %v.", folder, save.Cause(err))
		return
	}
	p.Folder, p.items, p.trouble = folder, nil, ""
	for _, e := range entries {
		it := item{e.Name(), e.IsDir() || e.Type()&os.ModeSymlink != 0 && isFolder(filepath.Join(folder, e.Name()))}
		wanted := it.folder || p.Extension == "" || strings.EqualFold(filepath.Ext(it.name), p.Extension)
		if wanted && !strings.HasPrefix(it.name, ".") {
			p.items = append(p.items, it)
		}
	}
	slices.SortFunc(p.items, func(a, b item) int {
		foldersFirst := page.Index(b.folder) - page.Index(a.folder)
		return cmp.Or(foldersFirst, cmp.Compare(strings.ToLower(a.name), strings.ToLower(b.name)))
	})
	p.list = 0
}

func (p *picker) Update(in ui.Input) ui.Screen {
	p.edit(&in)
	if slices.Contains(in.Keys, ui.Space) {
		in.Keys = nil // it was typed
	}
	return p.Run(p, in, p.paint)
}

func (p *picker) box() page.Box {
	const longestPath = 1024
	return page.Box{ID: "file name", Text: p.typed, Longest: longestPath, Braces: true}
}

// suggestName fills the field with a name that the first key replaces.
func (p *picker) suggestName() {
	p.typed = p.Name
	p.SelectAll(p.box())
}

func (p *picker) edit(in *ui.Input) {
	if onButton := p.InFocus() != "" && p.InFocus() != p.box().ID; onButton && !page.Typing(*in) {
		return // the arrows move the focus
	}
	if typed := p.Edit(p.box(), in); typed != p.typed {
		p.typed, p.trouble = typed, ""
		p.Blur() // so that Enter takes what was typed
	}
}

// submit takes what is in the field: a folder to go to, or the file.
func (p *picker) submit() {
	path := strings.TrimSpace(p.typed)
	if rest, is := strings.CutPrefix(path, "~"); is && (rest == "" || os.IsPathSeparator(rest[0])) {
		path = xdg.Home + rest
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(p.Folder, path)
	}
	if err := p.fence.check(path); err != nil {
		p.trouble = fmt.Sprintf("That is out of bounds: %v.", err)
		return
	}
	_, err := os.Stat(path)
	switch {
	case isFolder(path):
		p.suggestName()
		p.enter(filepath.Clean(path))
	case !isFolder(filepath.Dir(path)):
		p.trouble = "There is no folder " + filepath.Dir(path) + "."
	case err != nil && !p.saving():
		p.trouble = "There is no file named " + filepath.Base(path) + " there."
	default:
		p.Next = p.choose(path)
	}
}

func (p *picker) paint() {
	const side, gap = 170, 10
	cancel := func() { p.Next = p.back }
	p.Still()
	r := p.Sheet(p.Title, 880, 484, cancel)
	p.places(within(r, 0, 0, side, 36))

	head := within(r, side+2*gap, 0, r.W-side-2*gap, 36)
	parent := filepath.Dir(p.Folder)
	up := scene.Node{
		Rect: within(head, 0, 0, 64, head.H), Label: "Up", Disabled: parent == p.Folder || p.fence.check(parent) != nil,
	}
	p.Press(up, func() { p.enter(parent) })
	folder := p.Clipped(p.Folder, ui.Strong, head.W-64-2*gap, ui.KeepEnd)
	p.Text(within(head, 64+gap, 0, head.W-64-gap, head.H), folder, ui.Middled(ui.Strong))
	p.listing(within(head, 0, head.H+gap, head.W, 312))

	foot := within(r, 0, r.H-44, r.W, 44)
	style := scene.Style{Size: 15}
	field := within(foot, 0, 0, foot.W-2*(130+gap), foot.H)
	p.Field(scene.Node{ID: p.box().ID, Rect: field, Label: p.typed, Style: style, On: true}, p.Blur)
	hint, hintStyle := "Type a name or a whole path, and press Enter.", page.Note
	if p.trouble != "" {
		hint, hintStyle = p.trouble, ui.Tinted(ui.Body, ui.Danger)
	}
	p.Text(within(foot, 2, -28, foot.W, 24), p.Clipped(hint, hintStyle, foot.W, ui.KeepEnd), ui.Middled(hintStyle))
	verb := "Open"
	if p.saving() {
		verb = "Save"
	}
	p.Press(scene.Node{Rect: within(foot, foot.W-260-gap, 0, 130, foot.H), Label: "Cancel"}, cancel)
	submit := scene.Node{
		Rect: within(foot, foot.W-130, 0, 130, foot.H), Label: verb, Primary: true,
		Disabled: strings.TrimSpace(p.typed) == "",
	}
	p.Press(submit, p.submit)
}

func (p *picker) places(r scene.Rect) {
	for _, place := range [][2]string{
		{"Home", xdg.Home}, {"Documents", xdg.UserDirs.Documents}, {"Desktop", xdg.UserDirs.Desktop},
		{"Downloads", xdg.UserDirs.Download}, {"Autosaves", p.Env.Games.Folder()},
	} {
		if name, folder := place[0], place[1]; p.fence.check(folder) == nil && isFolder(folder) {
			button := scene.Node{ID: scene.ID("place/" + name), Rect: r, Label: name, On: folder == p.Folder}
			p.Press(button, func() { p.enter(folder) })
			r.Y += r.H + 6
		}
	}
}

func (p *picker) listing(r scene.Rect) {
	const margin, gap = 8, 4
	p.Panel(r)
	if len(p.items) == 0 {
		p.Text(r, "Nothing to open here.", ui.Centered(page.Note))
	}
	from, to := p.Pages(&p.list, len(p.items), pickerColumns*pickerRows, r, within(r, r.W-280, r.H+8, 280, 30))
	inner := r.Inset(margin)
	height := (inner.H + gap) / pickerRows
	for i, it := range p.items[from:to] {
		row := within(inner, 0, float32(i%pickerRows)*height, inner.W, height-gap)
		cell := column(row, i/pickerRows, pickerColumns, 2*gap)
		label, style, path := it.name, ui.Body, filepath.Join(p.Folder, it.name)
		if it.folder {
			label, style = label+string(filepath.Separator), ui.Tinted(style, ui.Gold)
		}
		label = p.Clipped(label, style, cell.W-24, ui.KeepStart)
		p.Press(scene.Node{ID: scene.ID(fmt.Sprint("item/", i)), Rect: cell, Label: label, Style: style}, func() {
			if it.folder {
				p.enter(path)
			} else {
				p.Next = p.choose(path)
			}
		})
	}
}
