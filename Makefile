VERSION := $(shell cat VERSION)
DEFAULT_IMG := qiskit-operator:$(VERSION)
DEFAULT_NOTEBOOK_IMG := qiskit-notebook:$(VERSION)
IMG ?= $(DEFAULT_IMG)
NOTEBOOK_IMG ?= $(DEFAULT_NOTEBOOK_IMG)
BUNDLE_IMG ?= qiskit-operator-bundle:$(VERSION)
CATALOG_IMG ?= qiskit-operator-catalog:$(VERSION)
PLATFORMS ?= linux/amd64
PLUGIN_PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
RELEASE_URL ?= https://github.com/qiskit-playground/qiskit-playground-operator/releases/download/v$(VERSION)
DIST ?= dist
CONTAINER_TOOL ?= docker
# Where the base images come from: Docker Hub, or a mirror of it. Docker assumes the first; podman may assume nothing.
BASE_REGISTRY ?=
BASES = $(if $(BASE_REGISTRY),--build-arg BASE_PREFIX=$(BASE_REGISTRY)/,$(if $(findstring podman,$(CONTAINER_TOOL)),$(warning \
	If podman cannot resolve a short name, set BASE_REGISTRY to the host of Docker Hub or of a mirror)))
KUBECTL ?= $(shell command -v kubectl || echo "$$(hack/tools.sh kubectl)/kubectl")
HELM ?= $(shell command -v helm || echo "$$(hack/tools.sh helm3)/helm3")

SHELL := bash
.SHELLFLAGS := -euo pipefail -c
.DEFAULT_GOAL := help
MAKEFLAGS += --no-print-directory

# The same settings as in the Dockerfile, so that building, linting and testing share one compiler cache.
export CGO_ENABLED := 0
export GOFLAGS := $(shell go env GOFLAGS 2>/dev/null) -trimpath
export IMG NOTEBOOK_IMG

CONTROLLER_GEN = $$(go -C hack/tools tool -n controller-gen)
# Go's test cache cannot see the sources of the binaries that the tests build and run. Vetting is left to make lint:
# here it would go through every dependency again, which takes a minute on a new machine.
GO_TEST := go test -count 1 -vet off

.PHONY: help
help: ## Show this help.
	@awk -F ':.*## ' '/^##@/ {printf "\n%s\n", substr($$0, 5)} /^[a-z0-9-]+:.*## / {printf "  %-18s %s\n", $$1, $$2}' $(MAKEFILE_LIST)

##@ Try it

.PHONY: demo
demo: ## Start a throwaway local cluster with a playground, and print a link to it.
	@hack/demo.sh

.PHONY: demo-class
demo-class: ## Start that cluster with a class of three, the console and its store, and print a link for its staff.
	@hack/demo-class.sh

.PHONY: demo-down
demo-down: ## Remove the demo's cluster.
	@QISKIT_CLUSTER=demo hack/cluster.sh down

##@ Test

.PHONY: test
test: ## Run the unit, chart, API server and upgrade tests under the race detector. Needs no root.
	CGO_ENABLED=1 $(GO_TEST) -race -shuffle on -timeout 30m -parallel 6 ./...

.PHONY: race
race: ## The same, with the race detector also in the programs that the tests start.
	RACE_PROGRAMS=1 $(MAKE) test

.PHONY: e2e
e2e: ## Run the real-cluster suite on a local node, or on E2E_KUBECONFIG.
	@hack/e2e.sh

.PHONY: e2e-chart
e2e-chart: ## Install, upgrade and uninstall the operator's chart on a local node. Needs root.
	@E2E_TAGS=operatorchart E2E_RUN="$${E2E_RUN:-^TestOperatorChart}" hack/e2e.sh

.PHONY: e2e-door
e2e-door: ## Run the front door's long scenarios in Chromium on a local node. Needs root.
	@E2E_TAGS=door E2E_RUN="$${E2E_RUN:-^TestDoor}" hack/e2e.sh

.PHONY: e2e-workbench
e2e-workbench: ## Run the long scenarios of JupyterLab, runs and workers on a local node. Needs root.
	@E2E_TAGS=workbench E2E_RUN="$${E2E_RUN:-^TestWorkbench}" hack/e2e.sh

.PHONY: e2e-backup
e2e-backup: ## Run the long scenarios of backups and restores on a local node. Needs root.
	@E2E_TAGS=backup E2E_RUN="$${E2E_RUN:-^TestBackup}" hack/e2e.sh

.PHONY: e2e-coursework
e2e-coursework: ## Run the long scenarios of assignments, with real nbgrader, on a local node. Needs root.
	@E2E_TAGS=coursework E2E_RUN="$${E2E_RUN:-^TestCoursework}" hack/e2e.sh

.PHONY: e2e-term
e2e-term: ## Run a whole term in Chromium, with a namespace for each student and a real mail server, on a local node. Needs root.
	@E2E_TAGS=term E2E_RUN="$${E2E_RUN:-^TestTerm}" hack/e2e.sh

.PHONY: e2e-olm
e2e-olm: ## Install and upgrade the bundle through a real OLM on a local node. Needs root.
	@E2E_TAGS=olm E2E_RUN="$${E2E_RUN:-^TestOLM}" hack/e2e.sh

.PHONY: demo-vm
demo-vm: ## Run the demo on cgroup v2, in an emulated Debian 13 machine. Needs root, and is slow.
	@hack/demo-vm.sh

.PHONY: faults
faults: ## Kill the operator and fail its API calls at random, under the race detector. FAULT_SEED picks another run.
	RACE_PROGRAMS=1 FAULT_SEED=$${FAULT_SEED:-1} $(GO_TEST) -tags fault -v -timeout 20m ./test/fault

.PHONY: soak
soak: ## The same with 200 kills and a random seed, without the detector.
	FAULT_KILLS=$${FAULT_KILLS:-200} $(GO_TEST) -tags fault -v -timeout 2h ./test/fault

.PHONY: bench
bench: ## Measure the operator against its targets. BENCH_RUN picks benchmarks.
	trap 'QISKIT_CLUSTER=bench hack/cluster.sh down' INT TERM; $(GO_TEST) -tags bench -v -timeout 2h -run "$${BENCH_RUN:-}" ./test/bench

.PHONY: lint
lint: ## Lint and type-check all code.
	hack/lint.sh

.PHONY: verify
verify: ## Fail if a generated file is stale, or a schema drops or narrows anything of the last release.
	hack/verify.sh

##@ Generate

.PHONY: generate
generate: ## Generate the deep-copy methods.
	$(CONTROLLER_GEN) object paths=./api/...

# An Amount is a string or a number, so its schema has a pattern but no type, which no marker can say.
.PHONY: manifests
manifests: ## Generate the CRDs and the operator's role.
	$(CONTROLLER_GEN) crd rbac:roleName=manager-role paths=./api/... paths=./internal/operator/... output:crd:dir=config/crd/bases output:rbac:dir=config/rbac
	perl -0pi -e 's/^ +type: string\n(?= +x-kubernetes-preserve-unknown-fields)//mg' config/crd/bases/*.yaml

.PHONY: chart-files
chart-files: ## Copy the CRDs, roles and monitoring from config/ into the operator's chart.
	{ hack/render.sh default; echo ---; hack/render.sh monitoring; } | go run ./hack/chart helm-charts/qiskit-operator/generated

.PHONY: goldens
goldens: ## Record what the last release stores, into test/upgrade/testdata. Needs root.
	test/upgrade/record.sh

.PHONY: generated
generated: generate manifests ## Bring every generated file up to date.
	perl -pi -e 's/^(version|appVersion): .*/$$1: $(VERSION)/' helm-charts/*/Chart.yaml
	$(MAKE) chart-files bundle IMG=$(DEFAULT_IMG) NOTEBOOK_IMG=$(DEFAULT_NOTEBOOK_IMG)
	go mod tidy

##@ Build

.PHONY: build
build: ## Build the commands into bin/.
	go build -o bin/ ./cmd/...

# The Dockerfile needs BUILDPLATFORM, which Docker's legacy builder does not set. Asked for BuildKit, Docker uses it or
# says what to install. podman ignores the variable.
.PHONY: docker-build
docker-build: ## Build the operator's image, IMG.
	DOCKER_BUILDKIT=1 $(CONTAINER_TOOL) build $(BASES) -t $(IMG) .

.PHONY: docker-push
docker-push: ## Push IMG.
	$(CONTAINER_TOOL) push $(IMG)

.PHONY: notebook-build
notebook-build: ## Build the notebook image, NOTEBOOK_IMG.
	$(CONTAINER_TOOL) build $(BASES) -t $(NOTEBOOK_IMG) image

.PHONY: notebook-push
notebook-push: ## Push NOTEBOOK_IMG.
	$(CONTAINER_TOOL) push $(NOTEBOOK_IMG)

.PHONY: docker-buildx
docker-buildx: ## Build and push IMG and NOTEBOOK_IMG for each of PLATFORMS. Needs Docker's buildx.
	docker buildx build $(BASES) --platform $(PLATFORMS) --push -t $(IMG) .
	docker buildx build $(BASES) --platform $(PLATFORMS) --push -t $(NOTEBOOK_IMG) image

##@ Package

.PHONY: release
release: ## Write the installer, charts, plugin archives, bundle and catalog into dist/, with checksums.
	hack/release.sh $(DIST) $(BUNDLE_IMG)

.PHONY: build-installer
build-installer: ## Write dist/install.yaml, with IMG and NOTEBOOK_IMG.
	mkdir -p $(DIST)
	hack/render.sh default >$(DIST)/install.yaml

.PHONY: chart-package
chart-package: ## Write each chart's archive into dist/, with IMG and NOTEBOOK_IMG as its default images.
	HELM="$(HELM)" hack/package-charts.sh $(DIST)

.PHONY: plugin-package
plugin-package: ## Write the kubectl plugin's archives and their krew manifest into dist/.
	hack/krew/package.sh $(DIST) $(RELEASE_URL) $(PLUGIN_PLATFORMS)

.PHONY: bundle
bundle: ## Generate the OLM bundle in bundle/ from config/, with IMG and NOTEBOOK_IMG.
	hack/render.sh manifests | go run ./hack/bundle -version $(VERSION) -output bundle

.PHONY: bundle-validate
bundle-validate: catalog ## Put bundle/ through the OperatorHub validators, and its catalog through opm.
	go -C hack/olm run ./validate ../../bundle

.PHONY: bundle-build
bundle-build: bundle ## Build the bundle's image, BUNDLE_IMG.
	$(CONTAINER_TOOL) build -f bundle.Dockerfile -t $(BUNDLE_IMG) bundle

.PHONY: bundle-push
bundle-push: ## Push BUNDLE_IMG.
	$(CONTAINER_TOOL) push $(BUNDLE_IMG)

.PHONY: catalog
catalog: ## Write a file-based catalog of bundle/ into dist/catalog, naming BUNDLE_IMG.
	hack/catalog.sh bundle $(DIST)/catalog $(BUNDLE_IMG)

.PHONY: catalog-build
catalog-build: catalog ## Build the catalog's image, CATALOG_IMG.
	$(CONTAINER_TOOL) build -f catalog.Dockerfile -t $(CATALOG_IMG) $(DIST)/catalog

.PHONY: catalog-push
catalog-push: ## Push CATALOG_IMG.
	$(CONTAINER_TOOL) push $(CATALOG_IMG)

##@ Deploy to the current kube context

.PHONY: install
install: ## Install the CRDs.
	$(KUBECTL) apply -k config/crd

.PHONY: uninstall
uninstall: ## Delete the CRDs, and with them every playground. Claims stay. Asks first, unless CONFIRM=yes.
	@KUBECTL="$(KUBECTL)" hack/uninstall.sh

.PHONY: run
run: ## Run the operator on this machine.
	RELATED_IMAGE_NOTEBOOK=$(NOTEBOOK_IMG) RELATED_IMAGE_TRANSFER=$(IMG) go run ./cmd/qiskit-operator $(ARGS)

.PHONY: deploy
deploy: ## Deploy the operator into qiskit-operator-system, with IMG and NOTEBOOK_IMG.
	@KUBECTL="$(KUBECTL)" hack/refuse-helm-release.sh
	hack/render.sh default | $(KUBECTL) apply -f -

.PHONY: undeploy
undeploy: ## Remove the operator. The CRDs, the playgrounds and the operator's namespace stay.
	@KUBECTL="$(KUBECTL)" hack/refuse-helm-release.sh
	$(KUBECTL) delete --namespace qiskit-operator-system --cascade=foreground deployments -l app.kubernetes.io/name=qiskit-operator
	$(KUBECTL) delete --namespace qiskit-operator-system services,serviceaccounts,roles,rolebindings -l app.kubernetes.io/name=qiskit-operator
	$(KUBECTL) delete clusterroles,clusterrolebindings -l 'app.kubernetes.io/name=qiskit-operator,app.kubernetes.io/component!=user-roles'
