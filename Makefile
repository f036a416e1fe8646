# make learn    install what is missing, build, and serve the course
# make test     the same set-up, then every test and lint
# make build    build build/bin/warpwise and the simulator
# make install  the same set-up as for learn, then install into PREFIX (~/.local; /usr/local for root)
# make package  the same, then make a .deb and a tarball in build/packages
# make lint     check formatting, and run the linters
# make format   reformat the sources
# make sanitize run the simulator's own tests under ASan and UBSan
# make mutation remove each barrier and guard from all ladders in turn, and expect an error
# make speed    time the simulator beside PoCL, and weigh the checks' memory

JOBS ?= $(shell nproc)
PREFIX ?= $(if $(filter 0,$(shell id -u)),/usr/local,$(HOME)/.local)
SITE := course/.vitepress/dist
PAGE := build/report-page/page.js

export PATH := $(CURDIR)/.tools/node/bin:$(PATH)
export CMAKE_GENERATOR ?= $(if $(shell command -v ninja),Ninja,Unix Makefiles)
MAKEFLAGS += --no-print-directory

# The toolkit is looked up afresh each time, so that the simulator follows a change of nvcc.
configure = cmake -S . -B build --log-level=WARNING -U 'CUDA*' \
	-DCUDAToolkit_NVCC_EXECUTABLE="$$(scripts/find-nvcc)"
without_tests = $(if $(wildcard build/CMakeCache.txt),,-DWARPWISE_TESTS=OFF)

# As tests/support/warpwise.cpp sets them, so that the site's tests compile no example again.
share_test_cache = WARPWISE_CACHE="$(CURDIR)/build/test-cache" \
	NVCC_APPEND_FLAGS="$$(grep ^- tests/support/nvcc-flags | xargs)"

# Saves the compilers a few percent of their time, in page faults.
large_pages = GLIBC_TUNABLES=glibc.malloc.hugetlb=1

# Targets are made in order, except through this: Node's steps alone would leave cores idle.
side_by_side = $(MAKE) --jobs SIDE_BY_SIDE=yes
ifndef SIDE_BY_SIDE
.NOTPARALLEL:
endif

.PHONY: build learn install package test lint format sanitize mutation speed
.PHONY: product site report-page configure-tests test-programs native-tests site-tests
.PHONY: everything lint-beside-tests

# Only --html needs Node, so a machine without it still gets everything else.
build: setup-build product
	@command -v npm >/dev/null && $(MAKE) report-page || \
	  echo "==> Built without --html, which needs Node; \`make report-page\` adds it"

learn: setup-learn everything
	@exec build/bin/warpwise learn $(LEARN_FLAGS)

install: setup-learn everything
	cmake --install build --prefix "$(PREFIX)" >/dev/null
	@"$(PREFIX)/share/warpwise/scripts/setup" nvcc
	@echo "==> Installed $(PREFIX)/bin/warpwise"

package: setup-learn everything
	cpack --config build/CPackConfig.cmake

test: setup-test configure-tests
	@$(side_by_side) test-programs site report-page
	@$(side_by_side) --keep-going native-tests site-tests lint-beside-tests

lint: setup-test configure-tests node_modules/.package-lock.json
	JOBS=$(JOBS) scripts/lint

format: setup-test node_modules/.package-lock.json
	scripts/lint --fix

sanitize: setup-test
	$(configure) -B build/sanitized -DCMAKE_BUILD_TYPE=None \
	  -DCMAKE_CXX_FLAGS="-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all"
	cmake --build build/sanitized --parallel $(JOBS) --target simulator_tests instructions_tests
	build/sanitized/tests/simulator_tests --gtest_brief=1
	build/sanitized/tests/instructions_tests --gtest_brief=1

mutation: setup-test configure-tests
	cmake --build build --parallel $(JOBS) --target warpwise warpwise_cudart mutation_tests
	build/tests/mutation_tests --gtest_also_run_disabled_tests

speed: setup-speed product
	@cmake --build build --target opencl_kernels
	scripts/speed
	scripts/shadow-memory

setup-%:
	@scripts/setup $*

everything:
	@$(side_by_side) product site report-page

product:
	@echo "==> Building warpwise and the simulator"
	@$(configure) $(without_tests)
	@cmake --build build --parallel $(JOBS) --target warpwise warpwise_cudart

configure-tests:
	$(configure) -DWARPWISE_TESTS=ON -DWARPWISE_WERROR=ON

test-programs:
	$(large_pages) cmake --build build --parallel $(JOBS)

native-tests:
	@rm -f build/free-of-warnings.txt
	ctest --test-dir build --parallel $(JOBS) --output-on-failure --no-tests=error
	$(large_pages) JOBS=$(JOBS) scripts/lint --untested-cuda

lint-beside-tests:
	$(large_pages) JOBS=$(JOBS) nice scripts/lint --but-cuda

site-tests:
	$(share_test_cache) npm test

node_modules/.package-lock.json: package-lock.json
	@echo "==> Installing the site's packages from npm into node_modules/"
	@npm ci --no-audit --no-fund --loglevel=error

# $(call is_stale,FILE,FOLDERS) is a shell test: is FILE missing, or older than something in FOLDERS?
is_stale = [ ! -f $1 ] || [ -n "$$(find $2 -path $(SITE) -prune -o -newer $1 -print -quit)" ]

site: node_modules/.package-lock.json
	@if $(call is_stale,$(SITE)/index.html,course examples exercises experiments patterns results src/analysis/*.json $<); then \
	  echo "==> Building the course" && npm run --silent build && touch $(SITE)/index.html; \
	fi

report-page: node_modules/.package-lock.json
	@if $(call is_stale,$(PAGE),course/*/ course/.vitepress/theme $<); then \
	  echo "==> Building the page for --html" && npm run --silent build:report-page; \
	fi
