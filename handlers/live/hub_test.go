package live_test

import (
	"testing"

	"meaculpa/handlers/live"
)

// If publishing waited for the subscriber who never reads, this test would hang.
func TestASlowSubscriberNeverHoldsUpAPublisher(t *testing.T) {
	hub := live.NewHub()
	slow, cancel := hub.Subscribe(live.Expedition(1))
	other, _ := hub.Subscribe(live.Expedition(2))
	for range 10_000 {
		hub.Publish(live.Expedition(1))
	}
	if len(slow) != 1 || len(other) != 0 {
		t.Errorf("the slow one has %d signals waiting, and another topic's %d", len(slow), len(other))
	}
	<-slow
	cancel()
	if hub.Publish(live.Expedition(1)); len(slow) != 0 {
		t.Error("signalled after cancelling")
	}
}
