package cluster

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"

	"github.com/corescope/corescope/mars"
	"github.com/corescope/corescope/mars/arena"
	"github.com/corescope/corescope/mars/redcode"
)

// A job has the earliest version that can hold it, so that a worker of an earlier release plays all
// that it can, and refuses the rest. A version also stands for the results that a job must give.
const (
	version = 1 // of every report, and of a job that needs nothing later
	// packedVersion holds no more than version 2, and is quicker to read. The same releases play both,
	// so a runner turns to it once its workers have played a job of version 2.
	packedVersion    = 3
	latestJobVersion = packedVersion
)

// versionFor is the earliest version of a job that can hold the match.
func versionFor(match mars.Match) int {
	if match.Rules.Limited() || match.Placing.Spread {
		return 2
	}
	return version
}

// job is a batch as it travels. Matches refer to rules and warriors by their place in the lists.
type job struct {
	Version  int          `json:"version"`
	Outcomes bool         `json:"outcomes,omitempty"`
	Rules    []jobRules   `json:"rules"`
	Warriors []jobWarrior `json:"warriors,omitempty"`
	Matches  []jobMatch   `json:"matches,omitempty"`
}

type jobRules struct {
	CoreSize  int             `json:"coreSize"`
	Cycles    int             `json:"cycles"`
	Processes int             `json:"processes"`
	Length    int             `json:"length"`
	Distance  int             `json:"distance"`
	PSpace    int             `json:"pspace"`
	Dialect   redcode.Dialect `json:"dialect"`

	ReadLimit  int `json:"readLimit,omitempty"`
	WriteLimit int `json:"writeLimit,omitempty"`
}

type jobWarrior struct {
	Code   []byte `json:"code"`
	Start  int    `json:"start,omitempty"`
	PIN    int64  `json:"pin,omitempty"`
	HasPIN bool   `json:"hasPin,omitempty"`
}

type jobMatch struct {
	Rules    int   `json:"rules,omitempty"`
	Warriors []int `json:"warriors"`
	Rounds   int   `json:"rounds"`
	jobPlacing
}

type jobPlacing struct {
	Seed       int64 `json:"seed,omitempty"`
	FromCode   bool  `json:"fromCode,omitempty"`
	Exhaustive bool  `json:"exhaustive,omitempty"`
	Position   int   `json:"position,omitempty"`
	First      int   `json:"first,omitempty"`
	Spread     bool  `json:"spread,omitempty"`
	Skip       int   `json:"skip,omitempty"`
}

// The most bytes that the parts of a job take in JSON, without code and warriors' numbers.
const (
	jobBytes     = 80
	rulesBytes   = 175
	warriorBytes = 90
	matchBytes   = 165
	numberBytes  = 8 // of an index of up to seven digits, and its comma
)

func base64Bytes(bytes int) int { return (bytes + 2) / 3 * 4 }

// packer fills a job for as long as it and its report will each fit in a message.
type packer struct {
	job
	limit            int
	size, reportSize int
	rulesIndex       map[redcode.Rules]int
	warriorIndex     map[*redcode.Warrior]int
	// The job's short slices are cut from these, since a search sends thousands of matches in milliseconds.
	codes   []byte
	indexes []int
}

func newPacker(outcomes bool, limit int) *packer {
	return &packer{
		job: job{Version: version, Outcomes: outcomes}, limit: limit, size: jobBytes, reportSize: reportBytes,
		rulesIndex: map[redcode.Rules]int{}, warriorIndex: map[*redcode.Warrior]int{},
	}
}

// add adds a valid match, or says why there is no room. The job is then as it was, and finished.
func (p *packer) add(match mars.Match) error {
	before := p.job
	p.Version = max(p.Version, versionFor(match))
	rules, known := p.rulesIndex[match.Rules]
	if !known {
		rules, p.rulesIndex[match.Rules] = len(p.Rules), len(p.Rules)
		p.Rules = append(p.Rules, jobRules(match.Rules))
		p.size += rulesBytes
	}
	for _, warrior := range match.Warriors {
		p.indexes = append(p.indexes, p.indexOf(warrior))
	}
	warriors := p.indexes[len(p.indexes)-len(match.Warriors):]
	packed := jobMatch{rules, warriors, match.Rounds, jobPlacing(match.Placing)}
	p.Matches = append(p.Matches, packed)
	p.size += matchBytes + numberBytes*len(warriors)
	p.reportSize += packed.resultBytes(p.Outcomes)
	if size := max(p.size, p.reportSize); size > p.limit {
		p.job = before
		return tooLarge("a match or its result", size, p.limit)
	}
	return nil
}

func (p *packer) indexOf(warrior *redcode.Warrior) int {
	index, known := p.warriorIndex[warrior]
	if !known {
		index, p.warriorIndex[warrior] = len(p.Warriors), len(p.Warriors)
		from := len(p.codes)
		p.codes = appendCode(p.codes, warrior.Code)
		code := p.codes[from:]
		p.Warriors = append(p.Warriors, jobWarrior{code, warrior.Start, warrior.PIN, warrior.HasPIN})
		p.size += warriorBytes + base64Bytes(len(code))
	}
	return index
}

func appendCode(packed []byte, code []redcode.Instruction) []byte {
	for _, in := range code {
		packed = append(packed, byte(in.Op), byte(in.Modifier), byte(in.AMode), byte(in.BMode))
		packed = binary.AppendUvarint(binary.AppendUvarint(packed, uint64(in.A)), uint64(in.B))
	}
	return packed
}

// unpackCode appends to code.
func unpackCode(code []redcode.Instruction, packed []byte) (_ []redcode.Instruction, ok bool) {
	for len(packed) > 4 {
		in := redcode.Instruction{
			Op: redcode.Opcode(packed[0]), Modifier: redcode.Modifier(packed[1]),
			AMode: redcode.Mode(packed[2]), BMode: redcode.Mode(packed[3]),
		}
		packed = packed[4:]
		for _, field := range [...]*int32{&in.A, &in.B} {
			value, bytes := binary.Uvarint(packed)
			if bytes <= 0 || value > math.MaxInt32 {
				return nil, false
			}
			*field, packed = int32(value), packed[bytes:]
		}
		code = append(code, in)
	}
	return code, len(packed) == 0
}

func encode(message any) []byte {
	data, _ := json.Marshal(message) // no field can fail
	return data
}

// decode reads a job or report, and returns what follows the JSON of a packed job. Another version's
// fields may not fit, so its number goes first.
func decode(what string, data []byte, message any, itsVersion *int) (packed []byte, err error) {
	latest := version
	if _, isJob := message.(*job); isJob {
		latest = latestJobVersion
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	err = decoder.Decode(message)
	if *itsVersion > latest || *itsVersion < version && err == nil {
		return nil, fmt.Errorf("the %s has version %d, not %d: use the same Corescope on every machine", what, *itsVersion, latest)
	} else if err != nil {
		return nil, fmt.Errorf("the %s is damaged: %w", what, err)
	}
	packed = data[decoder.InputOffset():]
	if *itsVersion != packedVersion && len(bytes.TrimLeft(packed, " \t\r\n")) > 0 {
		return nil, fmt.Errorf("the %s is damaged: something follows its JSON", what)
	}
	return packed, nil
}

// readJob returns a job's matches if all are within the limits and the report will fit in a message.
func readJob(data []byte, limit int) (matches []mars.Match, outcomes bool, err error) {
	var j job
	packed, err := decode("job", data, &j, &j.Version)
	if err != nil {
		return nil, false, err
	}
	if j.Version == packedVersion {
		if err := j.unpack(packed); err != nil {
			return nil, false, err
		}
	}
	warriors, err := unpackWarriors(j.Warriors)
	if err != nil {
		return nil, false, err
	}
	matches = make([]mars.Match, 0, len(j.Matches))
	seats := make([]*redcode.Warrior, 0, 2*len(j.Matches))
	reportSize := reportBytes
	for _, m := range j.Matches {
		if m.Rules < 0 || m.Rules >= len(j.Rules) {
			return nil, false, errors.New("a match names rules that the job lacks")
		}
		for _, w := range m.Warriors {
			if w < 0 || w >= len(warriors) {
				return nil, false, errors.New("a match names a warrior that the job lacks")
			}
			seats = append(seats, &warriors[w])
		}
		match := mars.Match{Rules: redcode.Rules(j.Rules[m.Rules]), Warriors: seats[len(seats)-len(m.Warriors):], Rounds: m.Rounds, Placing: mars.Placing(m.jobPlacing)}
		if err := checkMatch(match); err != nil {
			return nil, false, err
		}
		if reportSize += m.resultBytes(j.Outcomes); reportSize > limit {
			return nil, false, tooLarge("the job's results", reportSize, limit)
		}
		matches = append(matches, match)
	}
	return matches, j.Outcomes, nil
}

func unpackWarriors(sent []jobWarrior) ([]redcode.Warrior, error) {
	const shortestInstruction = 6 // bytes
	size := 0
	for _, w := range sent {
		size += len(w.Code)
	}
	warriors, codes := make([]redcode.Warrior, len(sent)), make([]redcode.Instruction, 0, size/shortestInstruction)
	for i, w := range sent {
		code, ok := unpackCode(codes, w.Code)
		if !ok {
			return nil, fmt.Errorf("the code of warrior %d is damaged", i)
		}
		warriors[i] = redcode.Warrior{Name: "warrior " + strconv.Itoa(i), Code: code, Start: w.Start, PIN: w.PIN, HasPIN: w.HasPIN}
		codes = code[len(code):]
	}
	return warriors, nil
}

func checkMatch(match mars.Match) error {
	if match.Rounds > arena.MaxRounds {
		return fmt.Errorf("a worker plays at most %d rounds in a match, not %d", arena.MaxRounds, match.Rounds)
	}
	return match.Check()
}
