LINT := go run github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
NATIVE = $$(go list ./... | grep -v -e /app/e2e -e /app/internal/released)

# Property tests draw the same cases every time; set another seed to look further.
export RAPID_SEED ?= 20190601

.PHONY: page check-page check-api dist run test test-native test-sweeps test-browsers chromium lint bench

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

# Every kind of test, natively and in Chromium, with a sample of each long sweep.
# Run in their own folder, the browser tests print a line as each ends.
test: chromium .cache/axe.min.js test-native
	cd app/e2e && go test -short -count=1 -timeout 30m

test-native:
	go test -short $(NATIVE)

# The sweeps in full: every property test, and the browser tests named TestSweep.
test-sweeps: chromium .cache/axe.min.js
	go test $(NATIVE)
	cd app/e2e && go test -run '^TestSweep' -count=1 -timeout 60m

# Fail if an exported Go name of the last release no longer works.
check-api:
	go test -count=1 -v ./app/internal/released

# The main flow of each game in three engines. BROWSERS=firefox picks some.
BROWSERS ?= chromium firefox webkit
test-browsers:
	@sh app/e2e/browsers/install.sh $(BROWSERS)
	BROWSERS='$(BROWSERS)' go test -count=1 -timeout 30m -v ./app/e2e/browsers

.cache/axe.min.js: app/e2e/fetch-axe.sh
	@sh $< $@

chromium:
	@go test -count=1 -run Installed ./app/e2e/chromium >/dev/null || sh app/e2e/install.sh chromium || true
	go test -count=1 ./app/e2e/chromium

lint:
	@unformatted=$$(gofmt -l .) && test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	@! grep -rnE '^.{121}' --include='*.js' --include='*.css' --include='*.sh' app assets sw.js || \
		{ echo "These lines are wider than 120 columns."; exit 1; }
	go vet ./...
	GOOS=js GOARCH=wasm go vet ./...
	$(LINT) run --timeout 20m ./...

# Benchmarks, natively and in Chromium. BENCH=Plan picks some by name.
BENCH ?= .
bench: chromium
	go test -p 1 -run '^$$' -bench '$(BENCH)' -timeout 60m ./...
