package account

// UseCheapHashes lets a test make thousands of logins.
func (s *Service) UseCheapHashes() { s.passwords.memoryKiB = 8 }
