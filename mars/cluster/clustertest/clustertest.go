// Package clustertest starts real NATS servers on loopback, for tests.
package clustertest

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Server is a nats-server process that ends with its test.
type Server struct {
	// Address is its host and port.
	Address string
	// Store is the folder of its streams.
	Store string

	t       testing.TB
	config  string
	process *exec.Cmd
}

// Start starts a server on a free port, with JetStream and these further lines of configuration.
// It skips the test if nats-server is not installed.
func Start(t testing.TB, config ...string) *Server {
	t.Helper()
	folder := t.TempDir()
	s := &Server{Address: "127.0.0.1:-1", Store: filepath.Join(folder, "store"), t: t, config: filepath.Join(folder, "nats.conf")}
	text := fmt.Sprintf("jetstream { store_dir: %q }\n%s\n", s.Store, strings.Join(config, "\n"))
	if err := os.WriteFile(s.config, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Stop(os.Kill) })
	s.Resume()
	return s
}

// URL is the server's, without credentials.
func (s *Server) URL() string { return "nats://" + s.Address }

// Stop sends the server a signal, and waits for its end.
func (s *Server) Stop(signal os.Signal) {
	if s.process != nil {
		if s.process.Process.Signal(signal) != nil {
			_ = s.process.Process.Kill()
		}
		_ = s.process.Wait()
		s.process = nil
	}
}

// Resume starts a stopped server again, with its port and its store.
func (s *Server) Resume() {
	s.t.Helper()
	program, err := exec.LookPath("nats-server")
	if err != nil {
		// Debian's is not on a user's PATH.
		if program, err = exec.LookPath("/usr/sbin/nats-server"); err != nil {
			s.t.Skip("nats-server is not installed: 'make test' installs it")
		}
	}
	host, port, _ := net.SplitHostPort(s.Address)
	process := exec.Command(program, "--config", s.config, "--addr", host, "--port", port)
	log, err := process.StderrPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		s.t.Fatal(err)
	}
	s.process = process
	var said []string
	for lines := bufio.NewScanner(log); lines.Scan(); {
		said = append(said, lines.Text())
		if _, address, found := strings.Cut(lines.Text(), "Listening for client connections on "); found {
			s.Address = address
		}
		if strings.Contains(lines.Text(), "Server is ready") {
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return
		}
	}
	s.t.Fatalf("nats-server did not start:\n%s", strings.Join(said, "\n"))
}

// Vacant returns the URL of a port that refuses connections. The test holds the port, as the
// near end of a connection to itself, so that no other program can come to listen there.
func Vacant(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	conn, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conn.Close() })
	return "nats://" + conn.LocalAddr().String()
}
