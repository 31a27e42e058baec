// Package live tells open pages that something has changed.
package live

import "sync"

// Topic names what changed.
type Topic struct {
	Subject string
	ID      int64
}

// Access is published when anyone's right to see anything may have ended.
var Access = Topic{Subject: "access"}

// Outbox is published when there may be something to send to Discord.
var Outbox = Topic{Subject: "outbox"}

// Expedition is published when that expedition changes.
func Expedition(id int64) Topic { return Topic{"expedition", id} }

// Hub wakes subscribers. A signal carries no data and several merge into one, so a
// slow subscriber never holds up a publisher: it reads the latest state when it is ready.
type Hub struct {
	mu          sync.Mutex
	subscribers map[Topic]map[chan struct{}]bool
	closed      chan struct{}
	closeOnce   sync.Once
}

// NewHub makes a hub with no subscribers.
func NewHub() *Hub {
	return &Hub{subscribers: map[Topic]map[chan struct{}]bool{}, closed: make(chan struct{})}
}

// Subscribe gives a channel that is signalled after any of the topics is published.
func (h *Hub) Subscribe(topics ...Topic) (signals <-chan struct{}, cancel func()) {
	channel := make(chan struct{}, 1)
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, topic := range topics {
		if h.subscribers[topic] == nil {
			h.subscribers[topic] = map[chan struct{}]bool{}
		}
		h.subscribers[topic][channel] = true
	}
	return channel, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		for _, topic := range topics {
			if delete(h.subscribers[topic], channel); len(h.subscribers[topic]) == 0 {
				delete(h.subscribers, topic)
			}
		}
	}
}

// Publish signals a topic's subscribers without waiting for any.
func (h *Hub) Publish(topic Topic) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for channel := range h.subscribers[topic] {
		select {
		case channel <- struct{}{}:
		default:
		}
	}
}

// Close tells every stream to end, so that the server can stop.
func (h *Hub) Close() { h.closeOnce.Do(func() { close(h.closed) }) }

// Closed is ready once Close has been called.
func (h *Hub) Closed() <-chan struct{} { return h.closed }
