package savedir

import (
	"cmp"
	"os"
	"time"

	"github.com/kitchentable-game/kitchentable/game/internal/store/save"
)

// ReportCard writes a report of a misread card beside those of faults, in a file of its own.
func (d *Dir) ReportCard(report string) (path string, err error) {
	if err := os.MkdirAll(d.reports, 0o700); err != nil {
		return "", save.Cause(err)
	}
	file, err := os.CreateTemp(d.reports, time.Now().Format("card-2006-01-02-*.txt"))
	if err != nil {
		return "", save.Cause(err)
	}
	_, err = file.WriteString(report)
	return file.Name(), save.Cause(cmp.Or(err, file.Close()))
}
