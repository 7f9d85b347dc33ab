package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/kitchentable-game/kitchentable/decks/oraclefile"
	"github.com/kitchentable-game/kitchentable/rules/oracle"
)

type oracleReportCommand struct {
	JSON bool `help:"Print a line for each card, with how it is read and its gaps."`
}

type cardStatus string

const (
	automatic cardStatus = "automatic"
	byHand    cardStatus = "by-hand"
)

type cardOrigin string

const (
	builtIn  cardOrigin = "built-in"
	parsed   cardOrigin = "parsed"
	restated cardOrigin = "restated"
)

type cardReport struct {
	Name    string     `json:"name"`
	Status  cardStatus `json:"status"`
	How     cardOrigin `json:"how"`
	Reading string     `json:"reading"`
	Gaps    []string   `json:"gaps"`
}

func (c oracleReportCommand) Run(stdout io.Writer) error {
	cards, err := importedCards()
	if err != nil {
		return err
	}
	reports := make([]cardReport, len(cards.Names()))
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i, name := range cards.Names() {
		workers.Go(func() (err error) {
			reports[i], err = reportOn(cards, name)
			return err
		})
	}
	if err := workers.Wait(); err != nil {
		return err
	}
	if !c.JSON {
		_, err = io.WriteString(stdout, coverage(reports))
		return err
	}
	out := bufio.NewWriter(stdout)
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	for _, report := range reports {
		if err := encoder.Encode(report); err != nil {
			return err
		}
	}
	return out.Flush()
}

func reportOn(cards *oraclefile.Cards, name string) (cardReport, error) {
	c := cards.Find(name)
	if c == nil {
		return cardReport{}, fmt.Errorf("the imported card %q is damaged; import the cards again", name)
	}
	report := cardReport{Name: name, Status: automatic, How: parsed, Reading: oracle.Reading(c), Gaps: []string{}}
	for _, gap := range c.Gaps {
		report.Status = byHand
		report.Gaps = append(report.Gaps, gap.Line)
	}
	if c.Printed == nil {
		report.How = builtIn
	} else if oracle.Restated(c) {
		report.How = restated
	}
	return report, nil
}

func coverage(reports []cardReport) string {
	const commonest = 20
	how, gaps, total := map[cardOrigin]int{}, map[string]int{}, 0
	for _, report := range reports {
		if report.Status == automatic {
			how[report.How]++
			total++
		}
		for _, line := range report.Gaps {
			line, _, _ = strings.Cut(line, " (") // its reminder text
			gaps[strings.ReplaceAll(line, report.Name, "~")]++
		}
	}
	var b strings.Builder
	fmt.Fprintf(&b, "%d of %s are automatic: %d built in, %d parsed and %d restated.\n",
		total, counted(len(reports), "card"), how[builtIn], how[parsed], how[restated])
	lines := slices.SortedFunc(maps.Keys(gaps), func(x, y string) int {
		return cmp.Or(gaps[y]-gaps[x], cmp.Compare(x, y))
	})
	if len(lines) > 0 {
		b.WriteString("\nThe commonest lines that are not understood:\n")
	}
	for _, line := range lines[:min(len(lines), commonest)] {
		fmt.Fprintf(&b, "%6d  %s\n", gaps[line], strings.ReplaceAll(line, "\n", " "))
	}
	return b.String()
}
