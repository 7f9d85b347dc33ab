package main

import (
	"os"
	"os/exec"
	"testing"
)

func TestWithNothingToDrawOnItSaysWhatToGet(t *testing.T) {
	refusal := func(t *testing.T, env ...string) string {
		program := exec.Command(os.Args[0])
		program.Env = append(os.Environ(), append(env, asProgram+"=1", "KITCHENTABLE_HOME="+t.TempDir())...)
		out, _ := program.CombinedOutput()
		if code := program.ProcessState.ExitCode(); code != exitFailed {
			t.Errorf("it exited with %d", code)
		}
		return string(out)
	}
	needsDesktop(t)
	expectIn(t, refusal(t, "DISPLAY="), "DISPLAY is not set")
	nowhere, display := t.TempDir(), (&desktop{t: t}).startDisplay("-extension", "GLX")
	expectIn(t, refusal(t, "DISPLAY="+display, "LIBGL_DRIVERS_PATH="+nowhere, "__EGL_VENDOR_LIBRARY_DIRS="+nowhere), "apt install libgl1")
}
