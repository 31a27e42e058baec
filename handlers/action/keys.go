package action

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"path/filepath"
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
		return Keys{secret}, writeWhole(path, hex.EncodeToString(secret)+"\n")
	}
	if err != nil {
		return Keys{}, err
	}
	secret, err := hex.DecodeString(strings.TrimSpace(string(text)))
	if err != nil || len(secret) < 32 {
		return Keys{}, fmt.Errorf("%s is damaged: put back a copy, or delete it to make a new key. A new key logs everyone out, ends player links, "+
			"and needs the Discord secrets and webhooks entered again", path)
	}
	return Keys{secret}, nil
}

// writeWhole makes a private file that a power cut leaves whole or absent.
func writeWhole(path, text string) error {
	file, err := os.CreateTemp(filepath.Dir(path), "key")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_, err = file.WriteString(text)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

// For gives the 32-byte key of one purpose.
func (k Keys) For(purpose string) []byte {
	mac := hmac.New(sha256.New, k.secret)
	mac.Write([]byte(purpose))
	return mac.Sum(nil)
}

func (k Keys) sealer() cipher.AEAD {
	block, _ := aes.NewCipher(k.For("sealed secrets")) // neither can fail with a key of 32 bytes
	sealer, _ := cipher.NewGCMWithRandomNonce(block)
	return sealer
}

// Seal encrypts a secret that has to be stored and used again. No secret stays "".
func (k Keys) Seal(secret string) string {
	if secret == "" {
		return ""
	}
	return hex.EncodeToString(k.sealer().Seal(nil, nil, []byte(secret), nil))
}

// Unseal gives a secret back, or "" if it was sealed with another key.
func (k Keys) Unseal(sealed string) string {
	raw, _ := hex.DecodeString(sealed) // what does not decode does not open
	secret, _ := k.sealer().Open(nil, nil, raw, nil)
	return string(secret)
}
