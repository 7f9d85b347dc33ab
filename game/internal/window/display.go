package window

import (
	"errors"
	"fmt"
	"os"
	"runtime"
)

// noDisplay says why no window can open, and what to do about it.
func noDisplay() error {
	const problem = "there is no display to open a window on; only playing needs one"
	switch display := os.Getenv("DISPLAY"); {
	case runtime.GOOS == "windows" || runtime.GOOS == "darwin":
		return errors.New(problem + ".\nStart it from the desktop, not from a remote shell")
	case !hasX11():
		return errors.New("the X11 library libX11.so.6 is missing.\n" + toInstall("libx11-6", "libX11"))
	case display == "":
		return errors.New(problem + ".\nDISPLAY is not set: " +
			"start it from a desktop (on Wayland it needs Xwayland), or connect with ssh -X")
	default:
		return fmt.Errorf("%s.\nNothing answers at DISPLAY=%s: "+
			"start it from a desktop, as the user who is logged in there", problem, display)
	}
}

// noGraphics explains an error that came before the first frame.
func noGraphics(cause error) error {
	advice := "Install or update the driver for your graphics card"
	if runtime.GOOS == "linux" {
		advice = "It needs OpenGL. " + toInstall("libgl1 libgl1-mesa-dri", "mesa-libGL mesa-dri-drivers")
	}
	return fmt.Errorf("the graphics could not start.\n%s\nThe driver said: %w", advice, cause)
}

func toInstall(debian, fedora string) string {
	return fmt.Sprintf("On Debian or Ubuntu: sudo apt install %s\nOn Fedora: sudo dnf install %s", debian, fedora)
}
