package window

import "github.com/ebitengine/purego"

func hasX11() bool {
	_, err := purego.Dlopen("libX11.so.6", purego.RTLD_LAZY)
	return err == nil
}
