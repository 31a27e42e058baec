package action

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"strings"
)

// Keys derives every signing key from one secret, which is kept beside the database and not in it.
type Keys struct{ secret []byte }

// LoadKeys reads the secret, and makes it on first run.
func LoadKeys(path string) (Keys, error) {
	text, err := os.ReadFile(path)
	if errors.Is(err, os.ErrNotExist) {
		secret := make([]byte, 32)
		rand.Read(secret)
		return Keys{secret}, os.WriteFile(path, []byte(hex.EncodeToString(secret)+"\n"), 0o600)
	}
	if err != nil {
		return Keys{}, err
	}
	secret, err := hex.DecodeString(strings.TrimSpace(string(text)))
	if err != nil || len(secret) < 32 {
		return Keys{}, fmt.Errorf("%s is damaged: delete it to make a new key, which logs everyone out", path)
	}
	return Keys{secret}, nil
}

// For gives the 32-byte key of one purpose.
func (k Keys) For(purpose string) []byte {
	mac := hmac.New(sha256.New, k.secret)
	mac.Write([]byte(purpose))
	return mac.Sum(nil)
}
