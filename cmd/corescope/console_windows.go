package main

import (
	"os"
	"syscall"
)

// borrowConsole lets a program that was linked without a console print in the one that started it.
func borrowConsole() {
	const parentProcess = 0xFFFFFFFF
	if attached, _, _ := syscall.NewLazyDLL("kernel32.dll").NewProc("AttachConsole").Call(parentProcess); attached == 0 {
		return
	}
	console, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return
	}
	for _, stream := range []**os.File{&os.Stdout, &os.Stderr} {
		if _, err := (*stream).Stat(); err != nil { // a redirected stream works as it is
			*stream = console
		}
	}
}
