//go:build gtk

package main

import (
	"bufio"
	"fmt"
	"os/exec"
	"path/filepath"
	"testing"
)

// GTK's dialog takes keys only under a window manager.
func TestTheGTKDialogOpensASave(t *testing.T) {
	d := launch(t)
	d.await(named("Open a save"))
	manager := exec.Command("openbox", "--startup", "echo ready")
	manager.Env = d.env
	out, err := manager.StdoutPipe()
	d.check(err)
	d.start(manager)
	for lines := bufio.NewScanner(out); lines.Scan() && lines.Text() != "ready"; {
	}
	button := d.await(named("Open a save"))
	d.xdotool("search", "--sync", "--onlyvisible", "--name", "^Kitchen Table$", "windowactivate", "--sync",
		"mousemove", "--window", "%1", fmt.Sprint(button.X+button.W/2), fmt.Sprint(button.Y+button.H/2), "sleep", "1")
	d.xdotool("click", "1")
	d.await(named("Choose a file in the window that has opened."))
	d.xdotool("search", "--sync", "--onlyvisible", "--name", "^Open File$", "windowactivate", "--sync")

	path, err := filepath.Abs(filepath.Join(sampleSaves, "finished.ktsave"))
	d.check(err)
	d.xdotool("sleep", "1", "key", "ctrl+l", "sleep", "1", "type", path)
	d.xdotool("sleep", "1", "key", "Return")
	d.await(named("Life totals"))
}
