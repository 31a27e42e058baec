package account

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"runtime/debug"
	"strings"
	"time"

	"golang.org/x/crypto/argon2"
	"golang.org/x/sync/semaphore"

	"meaculpa/game"
)

// Argon2id's cost, and how many hashes may run at once: each holds its memory while it runs.
const (
	hashMemoryKiB = 19 * 1024
	hashPasses    = 2
	hashesAtOnce  = 2
	hashWait      = 10 * time.Second
)

type hasher struct {
	slots     *semaphore.Weighted
	memoryKiB uint32
}

func newHasher() *hasher { return &hasher{semaphore.NewWeighted(hashesAtOnce), hashMemoryKiB} }

func (h *hasher) key(ctx context.Context, password string, salt []byte, memory, passes uint32) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, hashWait)
	defer cancel()
	if h.slots.Acquire(ctx, 1) != nil {
		return nil, &game.Error{Kind: game.TooMany, RetryAfter: hashWait,
			Text: game.Say("Hay demasiada gente entrando a la vez. Prueba en unos segundos.")}
	}
	defer h.slots.Release(1)
	// Without this, the collector would count the hash's memory as live, and let the heap grow by as much again.
	defer debug.FreeOSMemory()
	return argon2.IDKey([]byte(password), salt, passes, memory, 1, 32), nil
}

// hash checks a new password and encodes it in the PHC string format.
func (h *hasher) hash(ctx context.Context, password string) (string, error) {
	if err := game.CheckPassword(password); err != nil {
		return "", err
	}
	salt := make([]byte, 16)
	rand.Read(salt)
	key, err := h.key(ctx, password, salt, h.memoryKiB, hashPasses)
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf("$argon2id$v=19$m=%d,t=%d,p=1$%s$%s", h.memoryKiB, hashPasses, encode(salt), encode(key)), err
}

// matches reports whether a password is the one stored. With no stored hash it
// takes as long to say no, so that timing does not reveal which accounts exist.
func (h *hasher) matches(ctx context.Context, password, stored string) (bool, error) {
	if stored == "" {
		_, err := h.key(ctx, password, make([]byte, 16), h.memoryKiB, hashPasses)
		return false, err
	}
	var memory, passes uint32
	var salt, want []byte
	var rest string
	_, err := fmt.Sscanf(stored, "$argon2id$v=19$m=%d,t=%d,p=1$%s", &memory, &passes, &rest)
	saltText, keyText, _ := strings.Cut(rest, "$")
	if err == nil {
		salt, err = base64.RawStdEncoding.DecodeString(saltText)
	}
	if err == nil {
		want, err = base64.RawStdEncoding.DecodeString(keyText)
	}
	if err != nil {
		return false, fmt.Errorf("read password hash: %w", err)
	}
	key, err := h.key(ctx, password, salt, memory, passes)
	return err == nil && subtle.ConstantTimeCompare(key, want) == 1, err
}
