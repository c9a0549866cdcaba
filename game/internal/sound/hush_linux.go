package sound

import "github.com/ebitengine/purego"

// hushDriver stops ALSA from printing a line for each device that it tries and
// cannot open. Without ALSA there is nothing to hush.
func hushDriver() {
	alsa, err := purego.Dlopen("libasound.so.2", purego.RTLD_LAZY)
	if err != nil {
		return
	}
	if setHandler, err := purego.Dlsym(alsa, "snd_lib_error_set_handler"); err == nil {
		purego.SyscallN(setHandler, purego.NewCallback(func() {}))
	}
}
