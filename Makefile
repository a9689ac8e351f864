LINT := go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

# Property tests draw the same cases every time; set another seed to look further.
export RAPID_SEED ?= 20190601

.PHONY: page check-page dist run test test-native test-browsers chromium lint bench

# Build index.html and refresh wasm_exec.js.
page:
	@go run ./app/site build

# Fail if index.html was built from other sources.
check-page:
	@go run ./app/site check

# Build the files to host into dist/.
dist:
	@go run ./app/site dist

# Build the page and serve it on loopback. ADDR=127.0.0.1:9000 picks the address.
run:
	@go run ./app/site serve $(ADDR)

# The native tests, and the browser tests on a page built for the run.
test: chromium .cache/axe.min.js test-native
	go test -count=1 -timeout 60m ./app/e2e

test-native:
	go test $$(go list ./... | grep -v /app/e2e)

# The main flow of each game in three engines. BROWSERS=firefox picks some.
BROWSERS ?= chromium firefox webkit
test-browsers:
	@sh app/e2e/browsers/install.sh $(BROWSERS)
	BROWSERS='$(BROWSERS)' go test -count=1 -timeout 30m -v ./app/e2e/browsers

.cache/axe.min.js: app/e2e/fetch-axe.sh
	@sh $< $@

chromium:
	@sh app/e2e/install-chromium.sh

lint:
	@unformatted=$$(gofmt -l .) && test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go vet ./...
	GOOS=js GOARCH=wasm go vet ./...
	$(LINT) run --timeout 20m ./...

# Benchmarks, natively and in Chromium. BENCH=Plan picks some by name.
BENCH ?= .
bench: chromium
	go test -p 1 -run '^$$' -bench '$(BENCH)' -timeout 60m ./...
