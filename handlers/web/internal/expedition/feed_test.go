package expedition

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"meaculpa/handlers/live"
)

func TestAQuietStreamSendsAnEventWithin25Seconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // its clock is simulated
		var all feeds
		look := func(context.Context) (version, error) { return version{revision: 7}, nil }
		events, leave := all.join("link", live.NewHub(), look, nil)
		defer leave()
		for range 3 {
			select {
			case next := <-events:
				if !strings.HasSuffix(next.text, "data: 7\n\n") {
					t.Fatalf("got %q", next.text)
				}
			case <-time.After(25 * time.Second):
				t.Fatal("no event")
			}
		}
	})
}
