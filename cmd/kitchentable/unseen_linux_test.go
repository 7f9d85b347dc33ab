package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestAnErrorThatNobodyWouldSeeIsShownAndLogged(t *testing.T) {
	for _, args := range [][]string{nil, {"play"}} {
		home := t.TempDir()
		box := "#!/bin/sh\necho \"$@\" > \"$KITCHENTABLE_HOME/shown\"\n"
		if err := os.WriteFile(filepath.Join(home, "zenity"), []byte(box), 0o700); err != nil {
			t.Fatal(err)
		}
		program := exec.Command(os.Args[0], args...) // with standard error sent nowhere
		program.Env = append(os.Environ(), asProgram+"=1", "KITCHENTABLE_HOME="+home, "DISPLAY=", "PATH="+home)
		if err := program.Run(); program.ProcessState.ExitCode() != exitFailed {
			t.Fatal(err)
		}
		for _, file := range []string{"shown", "errors.log"} {
			text, err := os.ReadFile(filepath.Join(home, file))
			if args == nil {
				expectIn(t, string(text), "DISPLAY is not set")
			} else if err == nil {
				t.Errorf("a script's run wrote %s", file)
			}
		}
	}
}
