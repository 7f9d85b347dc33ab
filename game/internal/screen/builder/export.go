package builder

import (
	"github.com/kitchentable-game/kitchentable/decks/deckfile"
	"github.com/kitchentable-game/kitchentable/game/internal/platform/filedialog"
	"github.com/kitchentable-game/kitchentable/game/internal/store/atomicfile"
	"github.com/kitchentable-game/kitchentable/game/internal/store/deckdir"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/render/scene"
)

// export is a dialog that copies the deck, or writes it to a file, for another program.
type export struct{ copied deckfile.Format }

var exports = []struct {
	program string
	format  deckfile.Format
}{
	{"Arena", deckfile.Arena}, {"MTGO", deckfile.MTGO}, {"Forge", deckfile.Forge}, {"XMage", deckfile.XMage},
	{"Cockatrice", deckfile.Cockatrice},
}

func (e *export) paint(b *builder) {
	const height, gap = 38, 8
	body, _ := b.sheet("Export", "Close", 460, float32(len(exports))*(height+gap))
	for i, to := range exports {
		row, id := within(body, 0, float32(i)*(height+gap), body.W, height), scene.ID("export/"+to.format)
		b.Text(row, to.program, ui.Middled(ui.Bold(16)))
		b.Text(within(row, 100, 0, 60, height), to.format.Extension(), ui.Tinted(plain, ui.Muted))
		copying := scene.Node{
			ID: id + "/copy", Rect: within(row, row.W-278, 0, 120, height), Label: "Copy", On: e.copied == to.format,
		}
		if copying.On {
			copying.Label = "Copied"
		}
		b.Press(copying, func() { e.copy(b, to.format) })
		file := scene.Node{ID: id + "/file", Rect: within(row, row.W-150, 0, 150, height), Label: "Save to a file"}
		b.Press(file, func() { b.exportFile(to.program, to.format) })
	}
}

func (e *export) copy(b *builder, format deckfile.Format) {
	e.copied = format
	if format == deckfile.XMage {
		format = deckfile.MTGO // XMage opens its own format from a file, but pastes only this one
	}
	data, err := b.Env.Decks.Reader().Of(b.item.Deck).Encode(format)
	if err != nil || b.shop.Copy(string(data)) != nil {
		b.show(notice{"Not copied", "The clipboard cannot be written. " + clipboardHelp})
	}
}

func (b *builder) exportFile(program string, format deckfile.Format) {
	request := filedialog.Request{
		Title: "Export for " + program, Name: deckdir.Slug(b.item.Deck.Name) + format.Extension(),
		Kind: program + " decks", Extension: format.Extension(),
	}
	b.closeDialog()
	b.Next = b.shop.Files.Write(request, b, func(path string) error {
		data, err := b.Env.Decks.Reader().Of(b.item.Deck).Encode(format)
		if err != nil {
			return err
		}
		return atomicfile.Write(path, data)
	})
}
