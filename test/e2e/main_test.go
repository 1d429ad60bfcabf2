//go:build e2e

// Package e2e tests the operator, the chart and the images on a cluster with real pods. Run it with `make e2e`.
//
// The files named fixture_* hold what the tests share, and each other file is one topic. A test has a namespace of
// its own and runs in parallel, unless it disturbs the operator. The tests run in a random order.
package e2e

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/go-logr/logr"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// What TestMain finds out.
var (
	kubeconfig    = os.Getenv("E2E_KUBECONFIG")
	notebookImage = os.Getenv("NOTEBOOK_IMG")
	// legacyImage behaves like a 2021 image. It starts faster than ours, so tests that need no Qiskit use it too.
	legacyImage = os.Getenv("LEGACY_IMG")

	restConfig *rest.Config
	cluster    client.WithWatch
	clientset  kubernetes.Interface
	toolsDir   string
)

var notRun struct {
	sync.Mutex
	lines []string
}

func TestMain(m *testing.M) {
	if err := setUp(); err != nil {
		fmt.Fprintln(os.Stderr, "e2e:", err)
		os.Exit(1)
	}
	m.Run()
	for _, line := range notRun.lines {
		fmt.Println("!!! NOT RUN:", line)
	}
}

func setUp() error {
	if kubeconfig == "" || notebookImage == "" || legacyImage == "" {
		return errors.New("run `make e2e`, or set E2E_KUBECONFIG, NOTEBOOK_IMG and LEGACY_IMG for a cluster that has the operator")
	}
	// Some of Helm's variables would override the kubeconfig.
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "HELM_") {
			os.Unsetenv(name)
		}
	}
	// Not the deferred loader, which falls back on the cluster that the tests run in.
	file, err := (&clientcmd.ClientConfigLoadingRules{ExplicitPath: kubeconfig}).Load()
	if err != nil {
		return err
	}
	if restConfig, err = clientcmd.NewDefaultClientConfig(*file, nil).ClientConfig(); err != nil {
		return err
	}
	restConfig.QPS = -1
	log.SetLogger(logr.Discard())
	if cluster, err = client.NewWithWatch(restConfig, client.Options{Scheme: harness.Scheme()}); err != nil {
		return err
	}
	if clientset, err = kubernetes.NewForConfig(restConfig); err != nil {
		return err
	}
	toolsDir, err = harness.Tools(helm3, helm4)
	return err
}

// needsLocalNode skips the test on any other cluster, and has that repeated at the end of the run.
func needsLocalNode(t *testing.T, why string) {
	t.Helper()
	if os.Getenv("E2E_LOCAL_NODE") != "" {
		return
	}
	line := fmt.Sprintf("%s needs the local node, for %s", t.Name(), why)
	notRun.Lock()
	defer notRun.Unlock()
	notRun.lines = append(notRun.lines, line)
	t.Skip(line)
}
