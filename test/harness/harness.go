// Package harness holds what the test suites share: finding tools, a scheme,
// and waiting for playgrounds.
package harness

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	routev1 "github.com/openshift/api/route/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// Scheme knows every type that the tests use.
var Scheme = sync.OnceValue(func() *runtime.Scheme {
	scheme := runtime.NewScheme()
	for _, add := range []func(*runtime.Scheme) error{clientgoscheme.AddToScheme, apiextensionsv1.AddToScheme, routev1.Install, gatewayv1.Install, v1alpha1.AddToScheme} {
		utilruntime.Must(add(scheme))
	}
	return scheme
})

// Path returns the absolute path of a file of the checkout.
func Path(elements ...string) string {
	return filepath.Join(append([]string{root()}, elements...)...)
}

var root = sync.OnceValue(func() string {
	dir, err := os.Getwd()
	utilruntime.Must(err)
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "watches.yaml")); err == nil {
			return dir
		}
	}
	panic("the tests must run inside the checkout")
})

// Output runs a command at the top of the checkout, and returns its trimmed standard output.
func Output(name string, args ...string) (string, error) {
	var stderr bytes.Buffer
	command := exec.Command(name, args...)
	command.Dir, command.Stderr = root(), &stderr
	stdout, err := command.Output()
	if err != nil {
		err = fmt.Errorf("%s: %w\n%s%s", command, err, stdout, &stderr)
	}
	return strings.TrimSpace(string(stdout)), err
}

// Tools installs tools that hack/tools.sh knows, and returns the directory that holds them.
func Tools(names ...string) (string, error) {
	return Output(Path("hack", "tools.sh"), names...)
}
