// Package files finds, reads, assembles and saves warrior files, for the window and the commands alike.
package files

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/corescope/corescope/mars/asm"
	"github.com/corescope/corescope/mars/redcode"
)

// Source is the text of a warrior and where it came from.
type Source struct {
	// Path is a file's path, or "lib:NAME" for a built-in warrior.
	Path string
	// Text is decoded, and has its line ends as they were.
	Text string
}

// Read reads a file, or the built-in warrior that "lib:NAME" names.
func Read(path string) (Source, error) {
	if IsLibrary(path) {
		return readLibrary(path)
	}
	// Opening a device or a pipe can block for ever, so look first.
	info, err := os.Stat(path)
	if err == nil {
		err = checkRegular(info)
	}
	if err != nil {
		return Source{}, pathError(path, err)
	}
	file, err := os.Open(path)
	if err != nil {
		return Source{}, pathError(path, err)
	}
	defer func() { _ = file.Close() }()
	return ReadFrom(path, file)
}

// ReadFrom reads a source from a stream, such as standard input. The name becomes its path.
// A byte-order mark selects UTF-8 or UTF-16; without one the bytes are taken as they are.
func ReadFrom(name string, r io.Reader) (Source, error) {
	data, err := io.ReadAll(io.LimitReader(r, asm.MaxSourceSize+1))
	if err != nil {
		return Source{}, pathError(name, err)
	}
	if len(data) > asm.MaxSourceSize {
		return Source{}, pathError(name, fmt.Errorf("the file is larger than the limit of %d MiB", asm.MaxSourceSize>>20))
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return Source{}, pathError(name, err)
	}
	return Source{Path: name, Text: string(text)}, nil
}

func checkRegular(info fs.FileInfo) error {
	switch {
	case info.IsDir():
		return errors.New("this is a folder, not a file")
	case !info.Mode().IsRegular():
		return errors.New("this is a device, pipe or socket, not a file")
	}
	return nil
}

// pathError names the path once, safely, and leaves out the name of the system call.
func pathError(path string, err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	if path == "" {
		path = `""`
	}
	return fmt.Errorf("%s: %w", redcode.Printable(path), err)
}
