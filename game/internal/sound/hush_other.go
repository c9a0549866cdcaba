//go:build !linux

package sound

// hushDriver does nothing: only Linux's driver writes to the terminal.
func hushDriver() {}
