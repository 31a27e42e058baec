VERSION  ?= $(shell git describe --always --dirty 2>/dev/null)
LINTER   := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
APIDIFF  := golang.org/x/exp/cmd/apidiff@v0.0.0-20261121134650-e1094eeca1b5
OASDIFF  := github.com/oasdiff/oasdiff@v1.39.0

.PHONY: help run build generate test lint promises bench dist

help: ## List these targets
	@sed -n 's/^\([a-z]*\):.*## /\1\t/p' Makefile

run: build ## Build and serve; pass flags as ARGS='--addr 0.0.0.0:3000'
	bin/meaculpa serve $(ARGS)

build: ## Build bin/meaculpa
	CGO_ENABLED=1 go build -trimpath -ldflags '-X main.version=$(VERSION)' -o bin/meaculpa ./cmd/meaculpa

generate: ## Turn .templ files into Go
	go tool templ generate

test: ## Run every test, the browser's too; add the race detector with TESTARGS=-race
	scripts/install-test-tools
	go test $(TESTARGS) -timeout 30m ./...
	go test ./handlers/ingest ./cmd/meaculpa -run 'BoundedMemory|FloodOfLogins'

bench: build ## Measure the binary against the floor, on loopback; about 8 minutes
	scripts/install-test-tools
	go run ./cmd/bench $(ARGS)

dist: ## Build the release archives in dist/; choose some with TARGETS='linux-amd64'
	scripts/dist '$(VERSION)' $(TARGETS)

lint: .tools/golangci-lint ## Check generated code, lint and type-check
	go tool templ generate -check
	.tools/golangci-lint run
	go build ./...
	go vet ./...

promises: .tools/apidiff .tools/oasdiff ## Check that nothing released has been broken
	scripts/check-promises

.tools/apidiff:
	GOBIN='$(CURDIR)/.tools' go install $(APIDIFF)

.tools/oasdiff:
	GOBIN='$(CURDIR)/.tools' go install $(OASDIFF)

.tools/golangci-lint:
	GOBIN='$(CURDIR)/.tools' go install $(LINTER)
