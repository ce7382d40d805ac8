package cluster

import (
	"encoding/binary"
	"errors"
	"math/bits"
	"slices"
)

// packed encodes the job in version 3, whose warriors and matches follow the JSON as varints. Reading
// a match as JSON takes as long as playing a round of nano.
func (j job) packed() []byte {
	const usualWarrior, usualMatch = 40, 20 // bytes
	data := encode(job{Version: packedVersion, Outcomes: j.Outcomes, Rules: j.Rules})
	data = slices.Grow(data, usualWarrior*len(j.Warriors)+usualMatch*len(j.Matches))
	data = appendNumbers(data, len(j.Warriors), len(j.Matches))
	for _, w := range j.Warriors {
		data = binary.AppendVarint(data, w.PIN)
		data = appendNumbers(data, flags(w.HasPIN), w.Start, len(w.Code))
		data = append(data, w.Code...)
	}
	for _, m := range j.Matches {
		data = binary.AppendVarint(data, m.Seed)
		data = appendNumbers(data, flags(m.FromCode, m.Exhaustive, m.Spread), m.Position, m.First, m.Skip, m.Rules, m.Rounds, len(m.Warriors))
		data = appendNumbers(data, m.Warriors...)
	}
	return data
}

func appendNumbers(data []byte, numbers ...int) []byte {
	for _, number := range numbers {
		data = binary.AppendVarint(data, int64(number))
	}
	return data
}

// flags has a bit for each truth, lowest first.
func flags(truths ...bool) (set int) {
	for bit, truth := range truths {
		if truth {
			set |= 1 << bit
		}
	}
	return set
}

// unpack fills the lists of a job of version 3.
func (j *job) unpack(packed []byte) error {
	r := varints{data: packed}
	j.Warriors, j.Matches = make([]jobWarrior, r.count(4)), make([]jobMatch, r.count(8))
	for i := range j.Warriors {
		w := &j.Warriors[i]
		w.PIN, w.HasPIN, w.Start = r.wide(), r.flags(1) == 1, r.number()
		length := r.count(1)
		w.Code, r.data = r.data[:length], r.data[length:]
	}
	indexes := make([]int, 0, 2*len(j.Matches))
	for i := range j.Matches {
		m := &j.Matches[i]
		m.Seed = r.wide()
		set := r.flags(3)
		m.FromCode, m.Exhaustive, m.Spread = set&1 != 0, set&2 != 0, set&4 != 0
		m.Position, m.First, m.Skip, m.Rules, m.Rounds = r.number(), r.number(), r.number(), r.number(), r.number()
		from := len(indexes)
		for range r.count(1) {
			indexes = append(indexes, r.number())
		}
		m.Warriors = indexes[from:]
	}
	if r.damaged || len(r.data) > 0 {
		return errors.New("the job's packed warriors and matches are damaged")
	}
	return nil
}

// varints reads numbers in turn. One that is missing or out of range marks the data as damaged, and it and all later ones read as 0.
type varints struct {
	data    []byte
	damaged bool
}

func (r *varints) wide() int64 {
	value, bytes := binary.Varint(r.data)
	bytes = r.require(bytes, bytes > 0)
	r.data = r.data[bytes:]
	return value
}

func (r *varints) number() int { return int(r.wide()) }

// count reads the number of things that follow, each of which takes at least so many bytes.
func (r *varints) count(bytesEach int) int {
	count := r.number()
	return r.require(count, count >= 0 && count <= len(r.data)/bytesEach)
}

func (r *varints) flags(known int) int {
	set := r.number()
	return r.require(set, bits.Len(uint(set)) <= known)
}

func (r *varints) require(number int, valid bool) int {
	if !valid {
		r.damaged, r.data = true, nil
		return 0
	}
	return number
}
