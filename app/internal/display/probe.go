//go:build cgo && !darwin

package display

import (
	"fmt"
	"io"
	"log"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// Probe opens and closes a hidden OpenGL window. Call it on the main goroutine.
func Probe() error {
	// GLFW reports a missing display by logging it, and by panicking at the next call.
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	if !connect() {
		return ErrNone
	}
	defer glfw.Terminate()
	glfw.WindowHint(glfw.Visible, glfw.False)
	glfw.WindowHint(glfw.ContextVersionMajor, 2)
	window, err := glfw.CreateWindow(1, 1, "", nil, nil)
	if window == nil {
		return fmt.Errorf("the window needs OpenGL 2.1, which this display does not offer (%w). "+
			"Install your graphics card's driver, or Mesa's software one (libgl1-mesa-dri on Debian and Ubuntu). "+
			"In a virtual machine, turn on 3D acceleration. The mars command works without OpenGL", err)
	}
	window.Destroy()
	return nil
}

func connect() (connected bool) {
	defer func() { connected = recover() == nil && connected }()
	connected = glfw.Init() == nil
	glfw.DefaultWindowHints()
	return connected
}
