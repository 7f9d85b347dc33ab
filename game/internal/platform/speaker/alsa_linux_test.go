package speaker

import (
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestAMissingDevicePrintsNothing(t *testing.T) {
	const child = "OPEN_SPEAKERS"
	if os.Getenv(child) != "" {
		if _, err := openSpeakers(); err == nil {
			t.Error("a device was found")
		}
		return
	}
	nowhere := t.TempDir()
	run := exec.Command(os.Args[0], "-test.run", t.Name())
	run.Env = append(os.Environ(), child+"=1", "ALSA_CONFIG_PATH="+os.DevNull, "PULSE_SERVER=unix:"+nowhere+"/none")
	if output, err := run.CombinedOutput(); err != nil || strings.Contains(string(output), "ALSA lib") {
		t.Errorf("%v\n%s", err, output)
	}
}
