package live

import "sync"

// Audience delivers messages to the listeners of a key. Unlike a Hub's signals none is merged
// or dropped, so a listener must not block. The zero value has no listeners.
type Audience[K comparable, M any] struct {
	mu        sync.RWMutex
	listeners map[K]map[*func(M)]bool
}

// Add registers a listener for a key, until it is removed.
func (a *Audience[K, M]) Add(key K, hear func(M)) (remove func()) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.listeners == nil {
		a.listeners = map[K]map[*func(M)]bool{}
	}
	if a.listeners[key] == nil {
		a.listeners[key] = map[*func(M)]bool{}
	}
	a.listeners[key][&hear] = true
	return func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		if delete(a.listeners[key], &hear); len(a.listeners[key]) == 0 {
			delete(a.listeners, key)
		}
	}
}

// Tell hands a message to a key's listeners.
func (a *Audience[K, M]) Tell(key K, message M) {
	a.mu.RLock()
	defer a.mu.RUnlock()
	for hear := range a.listeners[key] {
		(*hear)(message)
	}
}

// Count is how many listen under a key.
func (a *Audience[K, M]) Count(key K) int {
	a.mu.RLock()
	defer a.mu.RUnlock()
	return len(a.listeners[key])
}
