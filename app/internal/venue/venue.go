// Package venue is where the tools' matches are played: on this machine, or on a cluster.
package venue

import (
	"context"
	"strings"
	"sync"

	"golang.org/x/sync/semaphore"

	"github.com/corescope/corescope/app/internal/fault"
	"github.com/corescope/corescope/mars/arena"
	"github.com/corescope/corescope/mars/cluster"
)

// Venue is an [arena.Runner] that can be moved. It connects only when it is used.
type Venue struct {
	held    func(cause error)
	mutex   sync.Mutex // never held during a wait, since the window's thread takes it
	current *site
}

// site is one choice of URL, and the connection to it.
type site struct {
	url     string
	users   sync.WaitGroup
	dialing *semaphore.Weighted // covers runner
	runner  *cluster.Runner
}

func newSite(url string) *site { return &site{url: url, dialing: semaphore.NewWeighted(1)} }

// New returns the venue at a NATS server's URL, or this machine for "". For held, see [cluster.Connect].
func New(url string, held func(cause error)) *Venue { return &Venue{held: held, current: newSite(url)} }

// URL is the server's, or "".
func (v *Venue) URL() string {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	return v.current.url
}

// Move sends later runs to another URL. Those in progress finish where they are.
func (v *Venue) Move(url string) {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	old := v.current
	v.current = newSite(url)
	fault.Go(func() {
		if old.users.Wait(); old.runner != nil {
			old.runner.Close()
		}
	})
}

// Check connects, and says why matches cannot be played at the venue, or returns nil.
func (v *Venue) Check(ctx context.Context) error { return v.Run(ctx, arena.Work{}) }

// Run implements [arena.Runner].
func (v *Venue) Run(ctx context.Context, work arena.Work) error {
	v.mutex.Lock()
	site := v.current
	site.users.Add(1)
	v.mutex.Unlock()
	defer site.users.Done()
	runner, err := site.open(ctx, v.held)
	if err != nil {
		return err
	}
	return runner.Run(ctx, work)
}

func (s *site) open(ctx context.Context, held func(error)) (_ arena.Runner, err error) {
	if s.url == "" {
		return arena.Local{}, nil
	}
	if err := s.dialing.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer s.dialing.Release(1)
	if s.runner == nil {
		s.runner, err = cluster.Connect(ctx, s.url, held)
	}
	return s.runner, err
}

// WithoutSecrets is a URL as it may be stored: without its user, password or token.
func WithoutSecrets(url string) string {
	scheme, _, found := strings.Cut(url, "://")
	if !found || !strings.Contains(url, "@") || strings.ContainsAny(scheme, ":@") {
		return cluster.Address(url)
	}
	return scheme + "://" + cluster.Address(url)
}
