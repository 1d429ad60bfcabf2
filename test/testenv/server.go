// Package testenv runs a real kube-apiserver and real operator processes for
// tests that need no node. Nothing here needs root.
package testenv

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/go-logr/logr"
	"github.com/stretchr/testify/require"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// Server is a kube-apiserver with our CRDs. It runs no controllers, so no pods and no garbage collector.
type Server struct {
	// Config and Client are an administrator's.
	Config *rest.Config
	Client client.WithWatch
	// OperatorConfig has only the rights in the shipped role, and those for leader election.
	OperatorConfig *rest.Config

	env *envtest.Environment
}

// silenceLog runs once, because SetLogger is not safe in parallel tests.
var silenceLog = sync.OnceFunc(func() { log.SetLogger(logr.Discard()) })

// Start starts a server. The caller must Stop it.
func Start() (*Server, error) { return StartFrom(harness.Path()) }

// StartFrom is Start with the CRDs and the role of another source tree.
func StartFrom(sources string) (*Server, error) {
	silenceLog()
	assets, err := findAssets()
	if err != nil {
		return nil, err
	}
	s := &Server{env: &envtest.Environment{
		BinaryAssetsDirectory: assets,
		CRDInstallOptions:     crdsAt(filepath.Join(sources, "config", "crd", "bases")),
		ErrorIfCRDPathMissing: true,
		UseExistingCluster:    new(false),
		// The defaults, 20 seconds, are too short for a busy machine.
		ControlPlaneStartTimeout: 3 * time.Minute,
		ControlPlaneStopTimeout:  3 * time.Minute,
	}}
	// The default range has room for only 254 Services.
	s.env.ControlPlane.GetAPIServer().Configure().
		Set("service-cluster-ip-range", "10.96.0.0/16").
		Set("enable-admission-plugins", "OwnerReferencesPermissionEnforcement")
	if s.Config, err = s.env.Start(); err != nil {
		return nil, err
	}
	if s.Client, err = client.NewWithWatch(s.Config, client.Options{Scheme: harness.Scheme()}); err == nil {
		err = s.addOperatorUser(sources)
	}
	if err != nil {
		return nil, errors.Join(err, s.Stop())
	}
	return s, nil
}

// StartFor starts a server that lasts as long as the test.
func StartFor(t testing.TB) *Server {
	t.Helper()
	s, err := Start()
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, s.Stop()) })
	return s
}

// Stop stops the server and removes its data.
func (s *Server) Stop() error { return s.env.Stop() }

// Upgrade replaces the CRDs and the operator's role with the checkout's.
func (s *Server) Upgrade(t testing.TB) {
	t.Helper()
	_, err := envtest.InstallCRDs(s.Config, crdsAt(harness.Path("config", "crd", "bases")))
	require.NoError(t, err)
	role, err := operatorRole(harness.Path())
	require.NoError(t, err)
	require.NoError(t, s.Client.Update(t.Context(), role))
}

// EtcdURL is the loopback address of the server's storage.
func (s *Server) EtcdURL() string { return s.env.ControlPlane.Etcd.URL.String() }

// AddUser returns the configuration of a new user, who has no rights yet.
func (s *Server) AddUser(name string) (*rest.Config, error) {
	user, err := s.env.AddUser(envtest.User{Name: name}, nil)
	if err != nil {
		return nil, err
	}
	return user.Config(), nil
}

// InstallRoutes installs OpenShift's Route CRD.
func (s *Server) InstallRoutes(t testing.TB) {
	t.Helper()
	s.installCRD(t, "github.com/openshift/api", "route/v1/zz_generated.crd-manifests/routes.crd.yaml")
}

// InstallGatewayAPI installs the Gateway and HTTPRoute CRDs.
func (s *Server) InstallGatewayAPI(t testing.TB) {
	t.Helper()
	for _, resource := range []string{"gateways", "httproutes"} {
		s.installCRD(t, "sigs.k8s.io/gateway-api", "config/crd/standard/gateway.networking.k8s.io_"+resource+".yaml")
	}
}

func (s *Server) installCRD(t testing.TB, module, file string) {
	t.Helper()
	dir, err := harness.Output("go", "list", "-m", "-f", "{{.Dir}}", module)
	require.NoError(t, err)
	_, err = envtest.InstallCRDs(s.Config, crdsAt(filepath.Join(dir, file)))
	require.NoError(t, err)
}

// crdsAt waits longer than the default, 10 seconds, which is too short for a busy machine.
func crdsAt(path string) envtest.CRDInstallOptions {
	return envtest.CRDInstallOptions{Paths: []string{path}, ErrorIfPathMissing: true, MaxTime: 3 * time.Minute}
}

func operatorRole(sources string) (*rbacv1.ClusterRole, error) {
	role := &rbacv1.ClusterRole{ObjectMeta: metav1.ObjectMeta{Name: "operator"}}
	for _, file := range []string{"role.yaml", "leader_election.yaml"} {
		data, err := os.ReadFile(filepath.Join(sources, "config", "rbac", file))
		if err != nil {
			return nil, err
		}
		var shipped rbacv1.ClusterRole
		if err := yaml.Unmarshal(data, &shipped); err != nil {
			return nil, err
		}
		role.Rules = append(role.Rules, shipped.Rules...)
	}
	return role, nil
}

func (s *Server) addOperatorUser(sources string) error {
	role, err := operatorRole(sources)
	if err != nil {
		return err
	}
	if s.OperatorConfig, err = s.AddUser("operator"); err != nil {
		return err
	}
	return errors.Join(
		s.Client.Create(context.Background(), role),
		s.Client.Create(context.Background(), &rbacv1.ClusterRoleBinding{
			ObjectMeta: metav1.ObjectMeta{Name: role.Name},
			RoleRef:    rbacv1.RoleRef{Kind: "ClusterRole", Name: role.Name},
			Subjects:   []rbacv1.Subject{{Kind: rbacv1.UserKind, Name: "operator"}},
		}),
	)
}

// findAssets returns the directory that holds kube-apiserver and etcd.
func findAssets() (string, error) {
	if dir := os.Getenv("KUBEBUILDER_ASSETS"); dir != "" {
		return dir, nil
	}
	if _, err := exec.LookPath("micromamba"); err == nil {
		return harness.Tools("control-plane", "kubectl")
	}
	dir, err := harness.Output("go", "-C", "hack/tools", "tool", "setup-envtest", "use", "1.34.x", "-p", "path")
	if err != nil {
		return "", fmt.Errorf("no kube-apiserver: install micromamba, or set KUBEBUILDER_ASSETS: %w", err)
	}
	return strings.TrimSpace(dir), nil
}
