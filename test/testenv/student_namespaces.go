package testenv

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	rbacv1 "k8s.io/api/rbac/v1"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// AllowStudentNamespaces installs the roles that are shipped for namespacePerStudent, and gives the operator its own.
func (s *Server) AllowStudentNamespaces(t testing.TB) {
	t.Helper()
	read := func(file string) string {
		data, err := os.ReadFile(harness.Path("helm-charts", "qiskit-operator", "student-namespaces", file))
		require.NoError(t, err)
		return string(data)
	}
	for document := range strings.SplitSeq(read("roles.yaml"), "\n---\n") {
		role := &rbacv1.ClusterRole{}
		require.NoError(t, yaml.UnmarshalStrict([]byte(document), role))
		require.NoError(t, s.Client.Create(t.Context(), role))
	}
	binding := &rbacv1.ClusterRoleBinding{}
	require.NoError(t, yaml.UnmarshalStrict([]byte(read("binding.yaml")), binding))
	binding.Subjects = []rbacv1.Subject{{Kind: rbacv1.UserKind, Name: "operator"}}
	require.NoError(t, s.Client.Create(t.Context(), binding))
}
