//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// Each benchmark here takes a sample a second, so -benchtime 600x watches for ten minutes.

func (d *desktop) statistic(file string, field int) float64 {
	content, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", d.program.Process.Pid, file))
	d.must(err)
	value, err := strconv.ParseFloat(strings.Fields(string(content))[field], 64)
	d.must(err)
	return value
}

func (d *desktop) cpuSeconds() float64 {
	const userTicks, systemTicks, ticksPerSecond = 13, 14, 100
	return (d.statistic("stat", userTicks) + d.statistic("stat", systemTicks)) / ticksPerSecond
}

func (d *desktop) residentMB() float64 {
	return d.statistic("statm", 1) * float64(os.Getpagesize()) / 1e6
}

func BenchmarkPaused(b *testing.B) {
	d := newDesktop(b)
	d.start("Flint vs Moth", "lib:flint", "lib:moth")
	time.Sleep(2 * time.Second)
	d.press("F5")
	d.still()
	before, began := d.cpuSeconds(), time.Now()
	for b.Loop() {
		time.Sleep(time.Second)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(100*(d.cpuSeconds()-before)/time.Since(began).Seconds(), "%-of-a-core")
}

func BenchmarkPlayingMemory(b *testing.B) {
	watchMemory(b, "Flint vs Moth", "--rounds", "1000", "lib:flint", "lib:moth")
}

func BenchmarkDemoMemory(b *testing.B) { watchMemory(b, "Demo", "--demo") }

// watchMemory reports the peak, and the mean of each third of the run, which shows any growth.
func watchMemory(b *testing.B, title string, args ...string) {
	d := newDesktop(b)
	d.start(title, args...)
	var samples []float64
	for b.Loop() {
		time.Sleep(time.Second)
		samples = append(samples, d.residentMB())
	}
	d.awaitTitle(title)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(slices.Max(samples), "MB-peak")
	third := 0
	for part := range slices.Chunk(samples, (len(samples)+2)/3) {
		sum := 0.0
		for _, sample := range part {
			sum += sample
		}
		third++
		b.ReportMetric(sum/float64(len(part)), fmt.Sprintf("MB-in-third-%d", third))
	}
}
