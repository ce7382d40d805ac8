package cluster

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/corescope/corescope/mars/cluster/clustertest"
)

const withPassword = `authorization { user: ada, password: sesame }`

func TestEachMistakeGetsItsMessageWithinSeconds(t *testing.T) {
	t.Parallel()
	serving := func(user string, config ...string) func(*testing.T) string {
		return func(t *testing.T) string { return "nats://" + user + clustertest.Start(t, config...).Address }
	}
	silent := func(t *testing.T) string {
		listener := must(net.Listen("tcp", "127.0.0.1:0"))
		t.Cleanup(func() { _ = listener.Close() })
		return listener.Addr().String()
	}
	tests := map[string]func(*testing.T){}
	for name, mistake := range map[string]struct {
		url     func(*testing.T) string
		message string
	}{
		"no server":      {func(t *testing.T) string { return clustertest.Vacant(t) }, "no NATS server answers at"},
		"another server": {silent, "cannot connect to a NATS server"},
		"no JetStream":   {serving("", "jetstream: disabled"), "has no JetStream: start it with 'nats-server -js'"},
		"not this account": {
			serving("ada:sesame@", "accounts { A { users: [{user: ada, password: sesame}] } }"), "has no JetStream for this account",
		},
		"no credentials":    {serving("", withPassword), "refused the credentials"},
		"wrong credentials": {serving("ada:sesame2@", withPassword), "refused the credentials"},
		"malformed URL":     {serving("ada:sesame%zz@", withPassword), "URL is malformed"},
		"no permission": {
			serving("ada:sesame@", `authorization { users: [{user: ada, password: sesame, permissions: {publish: "chat"}}] }`), "does not permit",
		},
		"no workers": {serving(""), "there are no workers"},
	} {
		tests[name] = func(t *testing.T) {
			url := mistake.url(t)
			check := func(start time.Time, err error) {
				wantError(t, err, mistake.message)
				if took := time.Since(start); took > 10*time.Second || strings.Contains(fmt.Sprint(err), "sesame") {
					t.Errorf("%q came after %v, want it soon and without the password", err, took)
				}
			}
			start := time.Now()
			_, err := Connect(t.Context(), url, nil)
			if check(start, err); name != "no workers" {
				start = time.Now()
				check(start, Worker{URL: url}.Serve(t.Context()))
			}
		}
	}
	together(t, tests)
}

func playOn(t *testing.T, url string) {
	t.Helper()
	hire(t, url, oneCore)
	runner, _ := connect(t, url)
	begin(t, runner, roundRobin(1)[:5])()
}

func TestCredentialsInTheURLOrTheEnvironment(t *testing.T) {
	playOn(t, "ada:sesame@"+clustertest.Start(t, withPassword).Address)
	playOn(t, "nats://sesame@"+clustertest.Start(t, "authorization { token: sesame }").Address)
	t.Setenv("NATS_USER", "ada")
	t.Setenv("NATS_PASSWORD", "sesame")
	playOn(t, clustertest.Start(t, withPassword).URL())
}

func TestMissingCredentialFilesAreNamed(t *testing.T) {
	server := clustertest.Start(t)
	for _, variable := range []string{"NATS_CREDS", "NATS_NKEY", "NATS_CA", "NATS_CERT"} {
		t.Run(variable, func(t *testing.T) {
			t.Setenv(variable, filepath.Join(t.TempDir(), "absent"))
			_, err := Connect(t.Context(), server.URL(), nil)
			wantError(t, err, "absent")
		})
	}
}

func TestMutualTLS(t *testing.T) {
	public, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		t.Fatal(err)
	}
	template := &x509.Certificate{NotAfter: time.Now().Add(time.Hour), IPAddresses: []net.IP{net.IPv4(127, 0, 0, 1)}, IsCA: true, BasicConstraintsValid: true}
	write := func(kind string, data []byte) string {
		path := filepath.Join(t.TempDir(), "file.pem")
		if err := os.WriteFile(path, pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: data}), 0o600); err != nil {
			t.Fatal(err)
		}
		return path
	}
	certificate := write("CERTIFICATE", must(x509.CreateCertificate(rand.Reader, template, template, public, private)))
	key := write("PRIVATE KEY", must(x509.MarshalPKCS8PrivateKey(private)))
	url := "tls://" + clustertest.Start(t, fmt.Sprintf("tls { cert_file: %q, ca_file: %[1]q, key_file: %q, verify: true }", certificate, key)).Address

	_, err = Connect(t.Context(), url, nil)
	wantError(t, err, "certificate")
	t.Setenv("NATS_CA", certificate)
	t.Setenv("NATS_CERT", certificate)
	t.Setenv("NATS_KEY", key)
	playOn(t, url)
}
