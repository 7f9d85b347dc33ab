package review

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/kitchentable-game/kitchentable/game/internal/teach/gamelog"
)

// Flawless is what a review with no moments says.
const Flawless = "No decision stands out: wherever another answer looked better, the difference was too small to be sure of."

// Percent is a chance as people say it.
func Percent(chance float64) string { return fmt.Sprintf("%.0f%%", 100*chance) }

// When names the moment's turn.
func (m *Moment) When() string {
	if m.Turn == 0 {
		return "Opening hand"
	}
	return fmt.Sprint("Turn ", m.Turn)
}

// Cost says what the moment did to its player's chance of winning.
func (m *Moment) Cost() string {
	return fmt.Sprintf("from %s to %s", Percent(m.Chance), Percent(max(m.Chance-m.Loss, 0)))
}

// Text is the review for a terminal.
func (r *Review) Text(names []string) string {
	var text strings.Builder
	text.WriteString("Chances of winning, as each turn ends\n\n")
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', tabwriter.AlignRight)
	rows := []string{"turn\t" + strings.Join(names, "\t")}
	for _, standing := range r.Chances {
		row := fmt.Sprint(standing.Turn)
		for _, chance := range standing.Seats {
			row += "\t" + Percent(chance)
		}
		rows = append(rows, row)
	}
	_, _ = fmt.Fprint(table, strings.Join(rows, "\t\n"), "\t\n") // to memory
	_ = table.Flush()

	var judged []string
	for seat := range r.Judged.All {
		judged = append(judged, names[seat])
	}
	fmt.Fprintf(&text, "\nThe costliest decisions of %s\n", gamelog.List(judged))
	if len(r.Moments) == 0 {
		text.WriteString("\n" + Flawless + "\n")
	}
	for _, m := range r.Moments {
		fmt.Fprintf(&text, "\n%s: %s's chances went %s\n", m.When(), names[m.Seat], m.Cost())
		fmt.Fprintf(&text, "  Played: %s\n  Better: %s\n  Why:    %s\n", m.Played, m.Better, m.Why)
	}
	return text.String()
}
