package evolve

import (
	"os"
	"strconv"
	"strings"
)

var params map[string]float64
var Stats [10]int
var Ops = map[string][3]int{}
var Log = func(string, ...any) {}

func P(name string, v float64) float64 {
	if params == nil {
		params = map[string]float64{}
		for _, f := range strings.Fields(os.Getenv("EP")) {
			k, x, _ := strings.Cut(f, "=")
			params[k], _ = strconv.ParseFloat(x, 64)
		}
	}
	if x, ok := params[name]; ok {
		return x
	}
	return v
}
