package speaker

import "github.com/ebitengine/purego"

// hushDriver keeps ALSA from printing a page of errors as it searches in vain for a device.
// Its error handler becomes a C function that takes no notice of its arguments.
func hushDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY)
	if err != nil {
		return
	}
	setHandler, errSet := purego.Dlsym(alsa, "snd_lib_error_set_handler")
	harmless, errHarmless := purego.Dlsym(alsa, "snd_asoundlib_version")
	if errSet == nil && errHarmless == nil {
		purego.SyscallN(setHandler, harmless)
	}
}
