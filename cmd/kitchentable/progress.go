package main

import (
	"cmp"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// showsProgress is false where a bar would only litter a log.
func showsProgress() bool { return term.IsTerminal(int(os.Stderr.Fd())) }

// progressBar returns a function that moves a bar on standard error one step on.
func progressBar(steps int) func() {
	bar := progressbar.NewOptions(steps,
		progressbar.OptionSetWriter(os.Stderr), progressbar.OptionShowCount(),
		progressbar.OptionThrottle(time.Second/10), progressbar.OptionClearOnFinish(),
	)
	return func() { _ = bar.Add(1) } // it fails only if the terminal does
}

// downloadBar returns a function that shows how much has arrived. The bar waits for the first call, which has the total.
func downloadBar() func(done, total int64) {
	if !showsProgress() {
		return func(int64, int64) {}
	}
	const unknown = -1
	var bar *progressbar.ProgressBar
	return func(done, total int64) {
		if bar == nil {
			bar = progressbar.DefaultBytes(cmp.Or(total, unknown), "Downloading")
		}
		_ = bar.Set64(done) // it fails only if the terminal does
	}
}
