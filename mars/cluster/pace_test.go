package cluster

import (
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// cut returns the first batches of a run on two cores, in milliseconds, if a unit of effort takes a microsecond.
func cut(p *pace, whole time.Duration) (batches []int) {
	for left := float64(whole.Microseconds()); left > 0.5 && len(batches) < 6; {
		next := p.nextEffort(left, 2)
		batches, left = append(batches, int(next/1000)), left-next
	}
	return batches
}

func TestBatchesAreSizedToTheWork(t *testing.T) {
	for whole, want := range map[time.Duration][]int{
		time.Hour:              {250, 250, 250, 250, 250, 250},
		600 * time.Millisecond: {195, 195, 68, 68, 36, 36},
		100 * time.Millisecond: {32, 32, 17, 17},
		80 * time.Millisecond:  {40, 40},
	} {
		p := pace{latestCost: new(atomic.Pointer[float64])}
		p.learn(1000, time.Millisecond)
		if got := cut(&p, whole); !slices.Equal(got, want) {
			t.Errorf("%v of play was cut into %v, want %v", whole, got, want)
		}
	}
}

func TestAnEarlierRunSavesWavesButLengthensNoBatch(t *testing.T) {
	const effort = float64(batchTime) / tieCost
	latest := new(atomic.Pointer[float64])
	if got := (&pace{latestCost: latest}).nextEffort(effort, 2); got >= effort/2 {
		t.Errorf("the first run's batch has %v of the work", got/effort)
	}
	(&pace{latestCost: latest}).learn(effort, time.Millisecond)
	if got := (&pace{latestCost: latest}).nextEffort(effort, 2); got != effort/2 {
		t.Errorf("the next run's batch has %v of the work, want half", got/effort)
	}
	if got := (&pace{latestCost: latest}).nextEffort(100*effort, 2); got != effort {
		t.Errorf("a long run's first batch would take %v as ties", time.Duration(got*tieCost))
	}
}

func TestTheCensusSeesThroughCoresThatCountTwice(t *testing.T) {
	var c census
	for i, step := range []struct{ waiting, holding, want int }{
		{0, 0, 1}, {2, 0, 2}, {2, 0, 2}, {2, 0, 2}, {1, 2, 2}, {0, 4, 2},
		{8, 2, 8}, {0, 10, 3}, {0, 10, 4}, {0, 10, 10}, {0, 1, 1},
	} {
		c.add(&jetstream.ConsumerInfo{NumWaiting: step.waiting, NumAckPending: step.holding})
		if c.cores() != step.want {
			t.Errorf("count %d gave %d cores, want %d", i+1, c.cores(), step.want)
		}
	}
}
