package redcode

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

func TestEveryFieldOfRulesIsAParameter(t *testing.T) {
	var rules Rules
	unlisted := map[any]string{}
	for field, value := range reflect.ValueOf(&rules).Elem().Fields() {
		unlisted[value.Addr().Interface()] = field.Name
	}
	delete(unlisted, &rules.Dialect)
	for _, p := range Parameters() {
		if unlisted[p.In(&rules)] == "" {
			t.Errorf("%s points to the field of another parameter", p.Key)
		}
		delete(unlisted, p.In(&rules))
		if slices.Contains([]string{p.Key, p.Flag, p.Letter, p.Usage, p.Label, p.words}, "") {
			t.Errorf("a name is missing from %+v", p)
		}
	}
	for _, name := range unlisted {
		t.Errorf("Rules.%s is not in the table of parameters", name)
	}
}

func TestAnOptionalParameterMayBeZero(t *testing.T) {
	required := Parameter{words: "it", field: func(r *Rules) *int { return &r.PSpace }}
	optional := required
	optional.optional = true
	zero, full, over := Rules{CoreSize: 80}, Rules{CoreSize: 80, PSpace: 80}, Rules{CoreSize: 80, PSpace: 81}
	if checkParameter(&optional, &zero) != nil || checkParameter(&optional, &full) != nil || optional.UsedBy(zero) || !optional.UsedBy(full) {
		t.Error("an optional parameter should allow 0 up to the core size, and be unused at 0")
	}
	if checkParameter(&required, &zero) == nil || !required.UsedBy(zero) {
		t.Error("a required parameter passed for an optional one")
	}
	if err := checkParameter(&optional, &over); err == nil || !strings.Contains(err.Error(), "from 0 to 80, not 81") {
		t.Errorf("got %v", err)
	}
}

func TestADialectIsNamedAfterItsPreset(t *testing.T) {
	for dialect := range Dialect(len(dialectNames)) {
		want := Standard()
		want.Dialect = dialect
		if got, err := PresetRules(dialect.Name()); got != want {
			t.Errorf("dialect %d names the rules %+v, %v", dialect, got, err)
		}
	}
}
