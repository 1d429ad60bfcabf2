//go:build bench

package bench

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/cert"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

const (
	domain     = "lab.test"
	consoleURL = "https://console." + domain
)

// installConsole puts Traefik and a console with two replicas on the node. It returns the options with which
// a browser finds every host of the domain at Traefik, trusts its certificate, and reaches nothing else.
func (n *node) installConsole(t *testing.T) []chromedp.ExecAllocatorOption {
	t.Helper()
	run := func(program string, args ...string) string {
		printed, err := harness.Output(program, args...)
		require.NoError(t, err)
		return printed
	}
	cluster := harness.Path("hack", "cluster.sh")
	run(cluster, "ingress")
	chain, key, err := cert.GenerateSelfSignedCertKey("*."+domain, nil, nil)
	require.NoError(t, err)
	n.ns.Create(&corev1.Secret{ObjectMeta: n.ns.Meta("tls"), Type: corev1.SecretTypeTLS, Data: map[string][]byte{corev1.TLSCertKey: chain, corev1.TLSPrivateKeyKey: key}})
	tools, err := harness.Tools("helm4")
	require.NoError(t, err)
	run(filepath.Join(tools, "helm4"), "install", "console", harness.Path("helm-charts", "qiskit-console"), "--wait",
		"--kubeconfig", n.kubeconfig, "--namespace", n.ns.Name,
		"--set", fmt.Sprintf("replicas=2,image=%s,domains={%s},expose.host=console.%[2]s,expose.tlsSecret=tls", n.operatorImage, domain))

	certificates, err := cert.ParseCertsPEM(chain)
	require.NoError(t, err)
	digest := sha256.Sum256(certificates[0].RawSubjectPublicKeyInfo)
	return []chromedp.ExecAllocatorOption{
		chromedp.Flag("host-resolver-rules", fmt.Sprintf("MAP *.%s:443 127.0.0.1:%s, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", domain, run(cluster, "forward", "traefik", "traefik", "443"))),
		chromedp.Flag("ignore-certificate-errors-spki-list", base64.StdEncoding.EncodeToString(digest[:])),
	}
}

// student is someone whose playground is behind the front door.
type student struct {
	playground, host, link string
}

// enrol makes a class of n with access: Console, and waits until their playgrounds are installed and stopped.
func enrol(t *testing.T, ns *harness.Namespace, name, image string, n int) []student {
	t.Helper()
	classroom := newClassroom(ns, name, n)
	classroom.Spec.Access, classroom.Spec.Domain, classroom.Spec.Template.Image = v1alpha1.AccessConsole, domain, image
	ns.Create(classroom)
	var key class.LinkKey
	ns.Eventually(func(c *assert.CollectT) {
		var err error
		key, err = class.LoadLinkKey(t.Context(), ns.Client, classroom)
		require.NoError(c, err)
	})
	var students []student
	for _, enrolled := range classroom.Spec.Students {
		playground := ns.AwaitReason(name+"-"+enrolled.ID, v1alpha1.ReasonStopped)
		students = append(students, student{
			playground: playground.Name, host: playground.Name + "." + domain,
			link: consoleURL + class.LinkPath + key.ForStudent(playground, time.Now().Add(time.Hour)),
		})
	}
	return students
}
