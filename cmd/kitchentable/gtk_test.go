//go:build gtk

package main

import (
	"os/exec"
	"path/filepath"
	"testing"
)

// GTK's dialog takes keys only under a window manager.
func TestTheGTKDialogOpensASave(t *testing.T) {
	d := launch(t)
	d.await(named("Open a save"))
	manager := exec.Command("openbox")
	manager.Env = d.env
	d.start(manager)
	d.xdotool("search", "--sync", "--name", "^Kitchen Table$", "windowactivate", "--sync")
	d.click("Open a save")
	d.xdotool("search", "--sync", "--onlyvisible", "--name", "^Open a save$", "windowactivate", "--sync")

	path, err := filepath.Abs(filepath.Join(sampleSaves, "finished.ktsave"))
	d.check(err)
	d.xdotool("sleep", "1", "key", "ctrl+l", "sleep", "1", "type", path)
	d.xdotool("sleep", "1", "key", "Return")
	d.await(named("Life totals"))
}
