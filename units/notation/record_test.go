package notation_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"battlecalc/combat/polytopia"
	"battlecalc/units/fieldtest"
	"battlecalc/units/notation"
)

func TestARecordHoldsAnyPlayedField(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := fieldtest.DrawPlay(t, fieldtest.DrawMap(t, fieldtest.DrawField(t, 4)), 8, nil).Settled()
		record := notation.Line{Field: want}.Record()
		got, err := record.Read(want.Rules)
		if diff := fieldtest.Diff(want, got.Field); diff != "" || err != nil {
			t.Fatalf("%+v: error %v, (-want +got):\n%s", record, err, diff)
		}
	})
}

func TestARecordIsWrittenAsItIsRead(t *testing.T) {
	want := notation.Record{
		Line: "kn, ar vs de 5, ri 1", Marks: "a1:done,a1:kills2,d2:dead", Near: "1-2", Reach: "2-1:no", Ranged: "never",
	}
	line, err := want.Read(fieldtest.Rules124)
	if diff := cmp.Diff(want, line.Record()); diff != "" || err != nil {
		t.Errorf("error %v, (-want +got):\n%s", err, diff)
	}
}

func TestARecordNamesThePartAtFault(t *testing.T) {
	for want, record := range map[string]notation.Record{
		"“q” cannot be read. No unit is called “zz”.":                            {Line: "zz", Near: "1-2"},
		"“near” has “1-1”, which is not two defenders, as in 1-2, on this field": {Line: "wa, de", Near: "1-1"},
		"“ranged=often” must be one of: range, always, never":                    {Line: "wa, de", Ranged: "often"},
	} {
		if _, err := record.Read(fieldtest.Rules124); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestPairsMayComeInAnyOrderAndTwice(t *testing.T) {
	line, err := notation.Record{
		Line: "ar, ar vs wa, wa, wa", Near: "3-2,2-1,1-2", Reach: "2-1:no,1-3:no,1-1:1,2-1:full,1-3:2", Ranged: "range",
	}.Read(polytopia.Current)
	if got := line.Record(); err != nil || got.Near != "1-2,2-3" || got.Reach != "1-1:1,1-3:2" {
		t.Errorf("got %+v (error: %v)", got, err)
	}
}
