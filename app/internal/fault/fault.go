// Package fault turns an internal fault into a log and a message, and gives the program a
// last chance to keep unsaved text.
package fault

import (
	"fmt"
	"os"
	"runtime/debug"
	"sync/atomic"
)

type handler struct {
	log    *os.File
	rescue func(message string)
}

var installed atomic.Pointer[handler]

// Install has faults appended to a log. After one that [Catch] sees, rescue runs, with a
// message for the user, and the program ends.
func Install(logPath string, rescue func(message string)) error {
	log, err := os.OpenFile(logPath, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	installed.Store(&handler{log, rescue})
	return debug.SetCrashOutput(log, debug.CrashOptions{})
}

// Go runs work on a goroutine whose faults are caught.
func Go(work func()) {
	go func() {
		defer Catch()
		work()
	}()
}

// Catch, when deferred, handles a panic. It does nothing before [Install].
func Catch() {
	h := installed.Load()
	if h == nil {
		return
	}
	cause := recover()
	if cause == nil {
		return
	}
	fmt.Fprintf(h.log, "panic: %v\n\n%s\n", cause, debug.Stack())
	h.rescue(fmt.Sprintf("Corescope met an internal fault and has to close. Your unsaved text comes back at the next start.\n"+
		"Please send this log with a report: %s", h.log.Name()))
	const exitSoftware = 70
	os.Exit(exitSoftware)
}
