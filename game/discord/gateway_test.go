package discord

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"meaculpa/internal/seeded"
)

func TestNoDayHolds200Identifies(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		pauses := rapid.SliceOfN(rapid.SampledFrom([]time.Duration{0, 0, 0, time.Second, time.Minute, 3 * time.Hour}), 1, 300).Draw(t, "pauses")
		var allowance Allowance
		var sent []time.Time
		now := time.Unix(1_800_000_000, 0)
		for i := range 600 {
			now = later(now.Add(pauses[i%len(pauses)]), allowance.At(now).Next())
			allowance, sent = allowance.Spend(now), append(sent, now)
			if i > 0 && now.Sub(sent[i-1]) < 5*time.Second {
				t.Fatalf("Identify %d came %v after the last", i, now.Sub(sent[i-1]))
			}
			if i >= 190 && now.Sub(sent[i-190]) <= 24*time.Hour {
				t.Fatalf("191 Identifies in %v", now.Sub(sent[i-190]))
			}
		}
	})
}

func TestAClockSetBackDoesNotLockTheGatewayOut(t *testing.T) {
	now := time.Unix(1_800_000_000, 0)
	if wait := (Allowance{}).Spend(now.AddDate(1, 0, 0)).At(now).Next().Sub(now); wait != 5*time.Second {
		t.Errorf("waits %v", wait)
	}
}

func TestCloseCodes(t *testing.T) {
	for want, codes := range map[Recovery][]int{
		Resume: {-1, 1000, 1006, 4000, 4001, 4002, 4003, 4005, 4008}, Identify: {4007, 4009}, GiveUp: {4004, 4010, 4011, 4012, 4013, 4014},
	} {
		for _, code := range codes {
			if got, fault := AfterClose(code); got != want || (fault != "") != (want == GiveUp) {
				t.Errorf("%d: got %v, %q", code, got, fault)
			}
		}
	}
}

func TestAnIDHoldsItsTime(t *testing.T) {
	if got := TimeOf("175928847299117063").UTC().Format(time.RFC3339Nano); got != "2016-04-30T11:18:25.796Z" || !TimeOf("x").IsZero() {
		t.Errorf("got %s", got)
	}
}
