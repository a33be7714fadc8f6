BUILD ?= build
OPTIMIZE ?= -O2 -g
# .ci/run sets it to -Werror. A newer compiler's new warning must not stop a user's build.
WERROR ?=
# A fused multiply-add rounds once where x86-64's CPython rounds twice, which would change floats on other processors.
CFLAGS += -std=gnu11 -Wall -Wextra $(WERROR) -Wno-missing-field-initializers -ffp-contract=off $(OPTIMIZE) -pthread
JOBS ?= $(shell nproc)
PYTHON ?= python3
# The one that sees Debian's python3-* packages.
SYSTEM_PYTHON ?= /usr/bin/python3
PREFIX ?= /usr/local
# CodeMirror 5: Debian's, npm's global one, or else the one that `make setup` fetches.
CODEMIRROR ?= $(shell for place in /usr/share/javascript /usr/local/lib/node_modules /usr/lib/node_modules build; do \
	test -f $$place/codemirror/lib/codemirror.js && break; done; echo $$place/codemirror)
CODEMIRROR_LICENCE ?= $(shell ls $(CODEMIRROR)/LICENSE 2>/dev/null || echo /usr/share/doc/libjs-codemirror/copyright)

# The Dockerfile installs the first list, which is all that `make` needs.
BUILD_PACKAGES = gcc libc6-dev libmicrohttpd-dev libjansson-dev libgmp-dev libunistring-dev libpcre2-dev zlib1g-dev nettle-dev libsqlite3-dev libhiredis-dev libsystemd-dev libxxhash-dev libjs-codemirror
PACKAGES = $(BUILD_PACKAGES) check pkg-config python3 curl
BENCH_PACKAGES = redis-server python3-uvicorn python3-uvloop python3-httptools
MODEL_LIBS = -lnettle -lgmp -lunistring -lpcre2-8 -lpcre2-16 -lpcre2-32 -lz -lm
API_LIBS = -ljansson $(MODEL_LIBS)

objects = $(patsubst %.c,$(BUILD)/%.o,$(sort $(shell find $(1) -name '*.c')))
MODEL := $(call objects,model) $(BUILD)/python_modules.o
API := $(call objects,api) $(BUILD)/web_files.o
DAEMON := $(call objects,daemon)
UNIT := $(call objects,tests/unit)
SWEEP := $(call objects,tests/sweep)
FUZZ_TARGETS := $(call objects,tests/fuzz/targets)
FUZZ_ENGINE := $(call objects,tests/fuzz/engine)
FUZZ := $(FUZZ_TARGETS) $(FUZZ_ENGINE) $(BUILD)/tests/fuzz/replay.o

# Includes point one way: api/ and daemon/ see only the model's public headers.
$(MODEL): INCLUDES = -Imodel -Imodel/include
$(API) $(DAEMON) $(FUZZ) $(SWEEP): INCLUDES = -iquote . -Imodel/include
$(UNIT): INCLUDES = -iquote . -Imodel -Imodel/include

.PHONY: all setup codemirror run install uninstall deb test test-library test-service test-deploy test-browser sanitize \
	sanitize-threads fuzz sweep bench soak differential docs lint format clean
all: $(BUILD)/pymemd

# Installs the packages that are missing. Goals named with it wait for it, even under -j.
setup:
	@tests/tools/install-missing $(PACKAGES) $(if $(filter bench,$(MAKECMDGOALS)),$(BENCH_PACKAGES))
	@$(MAKE) -s codemirror
$(MODEL) $(API) $(DAEMON) $(UNIT) run install deb test test-deploy test-browser sanitize bench: | $(filter setup,$(MAKECMDGOALS))

# A make of its own looks for it only after the packages have been installed.
codemirror:
	@tests/tools/fetch-codemirror $(CODEMIRROR)

run:
	@$(MAKE) -s -j$(JOBS) all
	$(BUILD)/pymemd

install:
	@$(MAKE) -s -j$(JOBS) all
	PREFIX="$(PREFIX)" DESTDIR="$(DESTDIR)" daemon/packaging/install $(BUILD)/pymemd

uninstall:
	PREFIX="$(PREFIX)" DESTDIR="$(DESTDIR)" daemon/packaging/install --remove

deb:
	@$(MAKE) -s -j$(JOBS) all
	daemon/packaging/deb/build $(BUILD)/pymemd $(CODEMIRROR_LICENCE)

test:
	@$(MAKE) -s -j$(JOBS) all $(BUILD)/unit $(BUILD)/list_supported $(BUILD)/replay $(BUILD)/sweep
	$(BUILD)/unit
	$(BUILD)/replay tests/fuzz/kept/*
	$(BUILD)/sweep 16 12
	PYMEMD=$(BUILD)/pymemd $(PYTHON) tests/tools/run-tests tests/http $(JOBS)

# Every sample of the library on every release; `make test` tries one release. For example: ARGS='record json'
test-library:
	@$(MAKE) -s -j$(JOBS) all
	PYMEMD=$(BUILD)/pymemd PYTHONPATH=tests/http $(PYTHON) tests/library/sweep.py $(or $(ARGS),check)

# Tests that need more than `make setup` installs. .ci/run lists what.
test-service:
	@$(MAKE) -s -j$(JOBS) all $(BUILD)/promtool
	PYMEMD=$(BUILD)/pymemd PYTHONPATH=tests/http $(SYSTEM_PYTHON) tests/tools/run-tests tests/service $(JOBS)

# Needs Node.js, npm and Chromium.
test-browser: tests/browser/node_modules
	@$(MAKE) -s -j$(JOBS) all
	PYMEMD=$(BUILD)/pymemd node --test --test-concurrency=1 --test-reporter=spec tests/browser/*.test.js

tests/browser/node_modules: tests/browser/package-lock.json
	cd tests/browser && npm ci --ignore-scripts --no-audit --no-fund

# The image, the package, the units and nginx, in Debian systems made for the purpose. Needs root or sudo.
test-deploy:
	PYTHON=$(PYTHON) tests/deploy/run

# The tests again, under ASan and UBSan, with every reference recounted after each query.
sanitize:
	@$(MAKE) test BUILD=$(BUILD)/sanitize \
		OPTIMIZE='-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -DPYMEMD_AUDIT'

# Needs clang and its runtime. For example: make fuzz TARGETS=source DURATION=900
TARGETS ?= source transcript request history
DURATION ?= 60
FUZZ_CC ?= clang
# clang counts NULL + 0 as an overflow, and tracing each comparison costs an interpreter more than it finds.
FUZZ_FLAGS = -O1 -g1 -DPYMEMD_AUDIT -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize=pointer-overflow \
	-fno-sanitize-coverage=trace-cmp -fno-sanitize-recover=all
fuzz:
	@$(MAKE) -s -j$(JOBS) $(BUILD)/fuzz/fuzzer BUILD=$(BUILD)/fuzz CC='$(FUZZ_CC)' OPTIMIZE='$(FUZZ_FLAGS)'
	for target in $(TARGETS); do tests/fuzz/run $(BUILD)/fuzz $$target $(DURATION) $(ARGS) || exit; done

# The tests in which threads meet, under ThreadSanitizer.
sanitize-threads:
	@$(MAKE) -s -j$(JOBS) all BUILD=$(BUILD)/threads OPTIMIZE='-O1 -g1 -fsanitize=thread'
	PYMEMD=$(BUILD)/threads/pymemd PYTHONPATH=tests/http:tests/service $(PYTHON) -m unittest \
		test_contention test_redis.ContentionInRedis test_clients test_operations

# The sweep that `make test` runs, over more cases and with more stopping points in each.
SWEEP_CASES ?= 1000
SWEEP_STOPS ?= 100
sweep:
	@$(MAKE) -s -j$(JOBS) $(BUILD)/sweep
	$(BUILD)/sweep $(SWEEP_CASES) $(SWEEP_STOPS)

BENCHMARKS ?= cpu_per_request latency_under_load programs footprint
bench:
	@$(MAKE) -s -j$(JOBS) all $(BUILD)/bare_server
	@missed=0; for name in $(BENCHMARKS); do \
		PYTHONPATH=tests/service $(PYTHON) tests/bench/$$name.py $(BUILD) || missed=1; done; exit $$missed

soak:
	@$(MAKE) -s bench BENCHMARKS=soak

# Random programs against the real interpreters. For example: make differential ARGS='--count 10000'
differential:
	@$(MAKE) -s -j$(JOBS) all
	PYMEMD=$(BUILD)/pymemd PYTHONPATH=tests/http $(PYTHON) tests/differential/differential.py $(ARGS)

docs: $(BUILD)/list_supported
	$< >docs/supported.md

lint: tests/browser/node_modules
	JOBS=$(JOBS) tests/tools/lint

format: tests/browser/node_modules
	tests/browser/node_modules/.bin/prettier --log-level warn --write '{api,tests}/**/*.{js,css}'
	find api daemon model tests -name '*.[ch]' -exec clang-format -i {} +

clean:
	rm -rf $(BUILD)

$(BUILD)/pymemd: $(DAEMON) $(API) $(BUILD)/libpymemd.a
	$(CC) $(CFLAGS) $^ -lmicrohttpd -lsqlite3 -lhiredis -lsystemd $(API_LIBS) $(LDFLAGS) -o $@

$(BUILD)/unit: $(UNIT) $(API) $(BUILD)/libpymemd.a
	$(CC) $(CFLAGS) $^ $$(pkg-config --libs check) $(API_LIBS) $(LDFLAGS) -o $@

# The fuzz targets, under libFuzzer or on the files that are named.
$(BUILD)/fuzzer: $(FUZZ_ENGINE)
$(BUILD)/fuzzer: LDFLAGS += -fsanitize=fuzzer
$(BUILD)/replay: $(BUILD)/tests/fuzz/replay.o
$(BUILD)/fuzzer $(BUILD)/replay: $(FUZZ_TARGETS) $(call objects,daemon/stores) $(API) $(BUILD)/libpymemd.a
	$(CC) $(CFLAGS) $^ -lmicrohttpd -lsqlite3 -lhiredis $(API_LIBS) $(LDFLAGS) -o $@

# Tools on the model alone. The first runs one program: build/simulate 3.12 program.py
$(BUILD)/simulate $(BUILD)/list_supported: $(BUILD)/%: tests/tools/%.c $(BUILD)/libpymemd.a
	$(CC) $(CFLAGS) -Imodel -Imodel/include $^ $(MODEL_LIBS) $(LDFLAGS) -o $@

$(BUILD)/sweep: $(SWEEP) $(call objects,daemon/stores) $(API) $(BUILD)/libpymemd.a
	$(CC) $(CFLAGS) $^ -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free \
		-lmicrohttpd -lsqlite3 -lhiredis $(API_LIBS) $(LDFLAGS) -o $@

$(BUILD)/promtool:
	@mkdir -p $(@D)
	tests/tools/unpack-promtool $@

$(BUILD)/bare_server: tests/bench/bare_server.c
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $< -lmicrohttpd $(LDFLAGS) -o $@

$(BUILD)/libpymemd.a: $(MODEL)
	rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(INCLUDES) -MMD -MP -c $< -o $@

$(BUILD)/api/openapi/openapi.o: $(wildcard api/openapi/*.json)

$(BUILD)/python_modules.o: model/lib/embed.sh $(sort $(shell find model/lib/python -name '*.py'))
	@mkdir -p $(@D)
	sh $^ | $(CC) $(CFLAGS) $(INCLUDES) -x c -c - -o $@

$(BUILD)/web_files.o: api/web/pack.sh docs/supported.md $(shell find api/web/public) $(wildcard $(CODEMIRROR)/lib/*)
	@mkdir -p $(@D)
	@test -f $(CODEMIRROR)/lib/codemirror.js || { echo 'CodeMirror 5 is missing: run make setup, or set CODEMIRROR' >&2; exit 1; }
	sh $< api/web/public $(CODEMIRROR) $(CODEMIRROR_LICENCE) docs/supported.md $(BUILD)/web >$(BUILD)/web_files.c
	$(CC) $(CFLAGS) $(INCLUDES) -MMD -MP -c $(BUILD)/web_files.c -o $@

-include $(patsubst %.o,%.d,$(MODEL) $(API) $(DAEMON) $(UNIT) $(FUZZ) $(SWEEP))
