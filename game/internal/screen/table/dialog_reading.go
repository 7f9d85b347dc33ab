package table

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kitchentable-game/kitchentable/game/internal/screen/app"
	"github.com/kitchentable-game/kitchentable/game/internal/screen/table/layout"
	"github.com/kitchentable-game/kitchentable/game/internal/ui"
	"github.com/kitchentable-game/kitchentable/game/internal/ui/cardface"
	"github.com/kitchentable-game/kitchentable/render/scene"
	"github.com/kitchentable-game/kitchentable/rules/card"
	"github.com/kitchentable-game/kitchentable/rules/oracle"
)

const readingKey ui.Key = 'O'

// cardButtons are the close-up's, for a card that came from an Oracle file.
func (cu *closeUp) cardButtons(subject thing, c *card.Card) (buttons []button) {
	if len(subject.refs) > 0 && cu.detailsOf(subject.refs[0]).Printed != nil && c.Printed == nil {
		c = cu.detailsOf(subject.refs[0]).Printed // this is its other face, or it is face down
	}
	if c.Printed == nil {
		return nil
	}
	buttons = []button{{label: "How we read it", key: readingKey, do: func() { cu.showReading(c, "") }}}
	if d := cu.ask.draft; d != nil && len(subject.refs) > 0 && slices.Contains(d.ByHand(), subject.refs[0]) {
		buttons = append(buttons, button{label: "Do by hand", do: func() { cu.ask.openCardMenu(subject.refs[0]) }})
	}
	return buttons
}

func (cu *closeUp) showReading(c *card.Card, reported string) {
	cu.dialog = func() { cu.paintReading(c, reported) }
}

// paintReading sets a card's Oracle text beside what the engine takes it to do.
func (cu *closeUp) paintReading(c *card.Card, reported string) {
	const columnWidth, between, footHeight, tallest = 400, 20, 38, 520
	texts := []string{oracleText(c), oracle.ReadingInPlay(c)}
	style := cu.sized(scene.Style{Size: 15})
	needed := func() float32 {
		return max(cu.heightOf(texts[0], style, columnWidth), cu.heightOf(texts[1], style, columnWidth)) + 30
	}
	for needed() > tallest && style.Size > 10 {
		style.Size--
	}
	height := min(max(needed(), zoomHeight), tallest)
	r := cu.openDialog(c.Name, zoomWidth+2*(between+columnWidth), height+footHeight+2*gap, cu.closeDialog)
	foot := layout.TakeBottom(&r, footHeight)
	cu.paintZoom(ui.Within(r, 0, 0, zoomWidth, zoomHeight), scene.Card{Face: cardface.Of(c)})
	for i, heading := range []string{"Oracle text", "How the table reads it"} {
		column := ui.Within(r, zoomWidth+between+float32(i)*(columnWidth+between), 0, columnWidth, r.H)
		cu.Text(layout.TakeTop(&column, 24), heading, titled(17))
		cu.paragraph(&column, texts[i], style)
	}
	report := button{label: "This is wrong: write a report", do: func() { cu.showReading(c, cu.reportReading(c)) }}
	if reported != "" {
		report.do = nil
		cu.Text(ui.Within(foot, 0, 0, foot.W-440, foot.H), reported, ui.Middled(ui.Small))
	}
	cu.paintButton(ui.Within(foot, foot.W-426, 0, 260, foot.H), report)
	cu.paintFootButton(foot, button{label: "Close", key: readingKey, do: cu.closeDialog})
}

// oracleText is every face of a compiled card, whole, with the lines that are done by hand marked.
func oracleText(c *card.Card) string {
	var faces []string
	for _, f := range c.Printed.Faces {
		size := strings.Trim(f.Power+"/"+f.Toughness, "/") + f.Loyalty
		faces = append(faces, paragraphs(f.Name+" "+f.ManaCost, f.TypeLine, cardface.Marked(c, f.Text), size))
	}
	return strings.Join(faces, "\n\n")
}

// reportReading writes a report, and says where it is. It holds nothing of the game, so it gives no hidden card away.
func (cu *closeUp) reportReading(c *card.Card) string {
	printed := strings.ReplaceAll(oracleText(c), cardface.HandMark, "[by hand]")
	report := fmt.Sprintf("Kitchen Table %s may misread %s.\n\nOracle text:\n%s\n\nIts reading:\n%s\n\nWhat is wrong:\n",
		app.Version(), c.Printed.Name, printed, oracle.ReadingInPlay(c))
	path, err := cu.env.Games.ReportCard(report)
	if err != nil {
		return fmt.Sprintf("No report could be written: %v.", err)
	}
	return "Nothing has been sent. The report, to add to and pass on, is in " + path
}
