VERSION  ?= $(shell git describe --always --dirty 2>/dev/null)
LINTER   := github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
TESTARGS ?= -race

.PHONY: help run build generate test lint bench dist

help: ## List these targets
	@sed -n 's/^\([a-z]*\):.*## /\1\t/p' Makefile

run: build ## Build and serve; pass flags as ARGS='--addr 0.0.0.0:3000'
	bin/meaculpa serve $(ARGS)

build: ## Build bin/meaculpa
	CGO_ENABLED=1 go build -trimpath -ldflags '-X main.version=$(VERSION)' -o bin/meaculpa ./cmd/meaculpa

generate: ## Turn .templ files into Go
	go tool templ generate

test: ## Run every test, the browser's too, with the race detector
	scripts/install-test-tools
	go test $(TESTARGS) -timeout 30m ./...
	go test ./handlers/ingest ./cmd/meaculpa -run 'BoundedMemory|FloodOfLogins'

bench: build ## Measure the binary against the floor, on loopback; about 5 minutes
	go run ./cmd/bench $(ARGS)

dist: ## Build the release archives in dist/; choose some with TARGETS='linux-amd64'
	scripts/dist '$(VERSION)' $(TARGETS)

lint: .tools/golangci-lint ## Check generated code, lint and type-check
	go tool templ generate -check
	.tools/golangci-lint run
	go build ./...
	go vet ./...

.tools/golangci-lint:
	GOBIN='$(CURDIR)/.tools' go install $(LINTER)
