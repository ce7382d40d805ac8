package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/corescope/corescope/mars/arena"
	"github.com/corescope/corescope/mars/cluster/clustertest"
)

func TestTheClusterIsRememberedWithoutItsPassword(t *testing.T) {
	home, vacant := t.TempDir(), clustertest.Vacant(t)
	u := sitDown(t, home, Launch{Paused: true})
	u.useCluster(strings.Replace(vacant, "//", "//ada:sesame@", 1))
	u.told("no NATS server answers")
	u.leave()
	if stored, err := os.ReadFile(filepath.Join(home, "settings.json")); err != nil || strings.Contains(string(stored), "sesame") {
		t.Errorf("the settings are %s, with the error %v", stored, err)
	}

	u = sitDown(t, home, Launch{Paused: true})
	if err := u.runner.Run(t.Context(), arena.Work{}); err == nil || !strings.Contains(err.Error(), vacant) {
		t.Errorf("the next start's runner gave %v, want a failure at %s", err, vacant)
	}
	u.useCluster("")
	if err := u.runner.Run(t.Context(), arena.Work{}); err != nil {
		t.Errorf("back on this machine, got %v", err)
	}
}
