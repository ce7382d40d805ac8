# make run ARGS="a.red b.red"   set up, build and open the window
# make build                    set up and build bin/corescope and bin/mars
# make test                     set up and run every test
# make lint                     run go vet and golangci-lint
# make generate                 rewrite the generated code
#
# SETUP=skip leaves the system's packages alone.

.PHONY: build run test lint generate setup-build setup-test
.NOTPARALLEL:

# Debian keeps nats-server there, and leaves it off a user's PATH.
export PATH := $(PATH):/usr/sbin

# clang compiles the OpenGL bindings in a quarter of gcc's time, so it is used unless the user
# has chosen a compiler. Recipes expand this after the set-up, which may have installed clang.
COMPILER = $(if $(filter default undefined,$(origin CC)),$(shell \
	command -v clang >/dev/null && ! grep -qs '^CC=' "$$(go env GOENV)" && echo CC=clang))

LINTER_VERSION := 2.12.2
LINTER_HOME := bin/tools/golangci-lint-$(LINTER_VERSION)
LINTER := $(LINTER_HOME)/bin/golangci-lint

build: setup-build
	CGO_ENABLED=0 go build -o bin/ ./cmd/mars
	@test -e bin/corescope || echo "The first build compiles the OpenGL bindings, which takes a few minutes."
	$(COMPILER) go build -o bin/ ./cmd/corescope

run: build
	bin/corescope $(ARGS)

# The race detector slows the simulator tenfold, so its pass takes the short form of long tests.
test: setup-test
	$(COMPILER) go test -tags e2e -timeout 30m ./...
	$(COMPILER) go test -race -short -timeout 30m ./...

lint: setup-build $(LINTER)
	$(COMPILER) go vet -tags e2e ./...
	$(COMPILER) $(LINTER) run --allow-serial-runners ./...

generate: setup-build
	$(COMPILER) go generate ./...

setup-build setup-test:
	@test "$(SETUP)" = skip || sh scripts/setup.sh $(@:setup-%=%)

$(LINTER):
	sh scripts/setup-linter.sh $(LINTER_VERSION) "$(CURDIR)/$(LINTER_HOME)"
