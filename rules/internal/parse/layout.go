package parse

import "github.com/kitchentable-game/kitchentable/rules/internal/ir"

// layouts are those that the compiler knows, by their names in an Oracle file.
var layouts = map[string]ir.Layout{
	"normal": ir.Single, "adventure": ir.Adventure, "split": ir.Split, "transform": ir.Transforming,
	"modal_dfc": ir.ModalFaces, "flip": ir.Flip,
}

// readText compiles a face's lines.
func (f *face) readText(lines []line) {
	for _, l := range lines {
		f.readLine(l)
	}
}

// finish does what needs the whole of a face, once its lines and its spell are compiled.
func (f *face) finish() {}
