package cluster

import (
	"slices"
	"sync/atomic"

	"github.com/nats-io/nats.go/jetstream"
)

// census counts the workers' cores. One goroutine adds the queue's states, and any may read the count.
type census struct {
	recent [4]int
	added  int
	count  atomic.Int64
}

// add counts each core that waits for a batch or holds one. A core that is still delivering its last
// result counts twice, which would spoil an even share, so the least of a few counts is kept.
func (c *census) add(queue *jetstream.ConsumerInfo) {
	c.recent[c.added%len(c.recent)] = queue.NumWaiting + queue.NumAckPending
	c.added++
	least := slices.Min(c.recent[:min(c.added, len(c.recent))])
	c.count.Store(int64(max(least, queue.NumWaiting)))
}

func (c *census) cores() int { return max(int(c.count.Load()), 1) }
