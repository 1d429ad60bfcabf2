//go:build e2e && backup

package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	networkingv1 "k8s.io/api/networking/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// connects is Python that defines a function of that name.
const connects = `
import json, socket
def connects(host, port):
    try:
        socket.create_connection((host, port), 3).close()
        return True
    except OSError:
        return False
`

// storeGRPCPort is the one that SeaweedFS opens beside its S3 port, on the same address.
const storeGRPCPort = storePort + 10000

// fromLab runs Python in the notebook's pod, and returns what it printed.
func fromLab(n *harness.Namespace, program string) string {
	n.T.Helper()
	return inHome(n, "lab", "python3 - <<'PYTHON'\n"+program+"\nPYTHON")
}

// portsOffLoopback are those on which the store's pod listens for other pods, as its kernel lists them.
func (s builtInStore) portsOffLoopback() (ports []int) {
	const listening, loopback = "0A", "0100007F"
	for line := range strings.Lines(runCommand(s.T, "kubectl", "exec", "--namespace", s.Name, s.pod().Name, "--", "sh", "-c", "cat /proc/net/tcp*")) {
		fields := strings.Fields(line)
		if address, hex, _ := strings.Cut(fields[1], ":"); fields[3] == listening && address != loopback {
			var port int
			_, err := fmt.Sscanf(hex, "%X", &port)
			require.NoError(s.T, err)
			ports = append(ports, port)
		}
	}
	return ports
}

func TestBackupStoreGivesANotebookNothing(t *testing.T) {
	needsLocalNode(t, "enforced network policies")
	t.Parallel()
	s := newStoreWithLab(t)
	n, ip := s.Namespace, s.pod().Status.PodIP
	runTransfer(n, snapshotOfLab)
	assert.ElementsMatch(t, []int{storePort, storeGRPCPort}, s.portsOffLoopback())
	tryBoth := fmt.Sprintf("%sprint(connects(%q, %d), connects(%[2]q, %[4]d))", connects, ip, storePort, storeGRPCPort)
	assert.Equal(t, "False False", fromLab(n, tryBoth))

	// As on a cluster that enforces no policy.
	n.Delete(storeName, &networkingv1.NetworkPolicy{})
	n.Eventually(func(c *assert.CollectT) { assert.Equal(c, "True True", fromLab(n, tryBoth)) })
	assert.Equal(t, "403 403 403", fromLab(n, fmt.Sprintf(`
import http.client
def status(method, path):
    connection = http.client.HTTPConnection(%q, %d)
    connection.request(method, path)
    return connection.getresponse().status
print(status('GET', '/qiskit'), status('GET', '/qiskit/qiskit-v1/homes/%s/config'), status('PUT', '/qiskit/new'))`, ip, storePort, homeID(n, "lab"))))
	assert.Contains(t, fromLab(n, fmt.Sprintf(`
import socket, ssl
context = ssl._create_unverified_context()
context.set_alpn_protocols(['h2'])
try:
    print(context.wrap_socket(socket.create_connection((%q, %d))).recv(1))
except ssl.SSLError as error:
    print(error)`, ip, storeGRPCPort)), "certificate required")
}

func TestBackupJobReachesOnlyTheStoreAndKeepsItsKeysFromItsOwnUser(t *testing.T) {
	needsLocalNode(t, "enforced network policies")
	t.Parallel()
	s := newStoreWithLab(t)
	n := s.Namespace
	n.CreatePlayground("neighbour", spec(small, "image: "+legacyImage))
	neighbour := awaitPod(n, "neighbour", ready).Status.PodIP
	require.Equal(t, "True", fromLab(n, fmt.Sprintf("%sprint(connects(%q, 8888))", connects, neighbour)), "nothing but the Job's own policy is in its way")
	inHome(n, "lab", holdJobs)
	name := createTransfer(n, snapshotOfLab)
	job := awaitCopying(n, name)

	seen := besideJob[struct {
		Store, Neighbour, Lab bool
		Programs              map[string]struct{ SameUser, Readable bool }
	}](n, job, "look", connects+jobProcesses+fmt.Sprintf(`
def ids(folder):
    return [line for line in open(folder + '/status') if line.startswith(('Uid', 'Gid'))]
def readable(folder):
    try:
        return bool(open(folder + '/environ', 'rb').read())
    except PermissionError:
        return False
print(json.dumps({
    'Store': connects(%q, %d), 'Neighbour': connects(%q, 8888), 'Lab': connects(%q, 8888),
    'Programs': {name: {'SameUser': ids(folder) == ids('/proc/self'), 'Readable': readable(folder)} for name, folder in processes.items()},
}))`, s.pod().Status.PodIP, storePort, neighbour, awaitPod(n, "lab").Status.PodIP))
	assert.True(t, seen.Store)
	assert.False(t, seen.Neighbour)
	assert.False(t, seen.Lab)
	assert.Equal(t, map[string]struct{ SameUser, Readable bool }{"qiskit-transfer": {true, false}, "restic": {true, false}, "python3": {true, true}}, seen.Programs)
	assert.Equal(t, new(false), job.Spec.AutomountServiceAccountToken)

	inHome(n, "lab", releaseJobs)
	awaitTransfer(n, name, v1alpha1.ReasonCompleted)
}

func TestBackupFollowsNoSymlink(t *testing.T) {
	t.Parallel()
	s := newStoreWithLab(t)
	n := s.Namespace
	inHome(n, "lab", "mkdir links course elsewhere; echo answer >course/sheet; ln -s / links/root; ln -s /tmp links/tmp; ln -s /proc/self/environ links/keys")
	snapshot := runTransfer(n, snapshotOfLab).Snapshot
	types := map[string]string{}
	for line := range strings.Lines(s.restic(snapshot.Home, "ls", "--json", "--recursive", snapshot.ID, "/links")) {
		var entry struct{ Path, Type string }
		require.NoError(t, json.Unmarshal([]byte(line), &entry))
		if entry.Path != "" {
			types[entry.Path] = entry.Type
		}
	}
	assert.Equal(t, map[string]string{"/links": "dir", "/links/root": "symlink", "/links/tmp": "symlink", "/links/keys": "symlink"}, types)
	awaitTransfer(n, createTransfer(n, "{playground: lab, restore: {snapshot: latest, path: links/root/etc}}"), v1alpha1.ReasonPathNotFound)

	// The link leads to a folder of the home, so that the test can see whether it was followed.
	link := "ln -s " + v1alpha1.HomePath + "/elsewhere "
	inHome(n, "lab", "rm -r course "+workFile+"; "+link+"course; "+link+".qiskit-restoring; ln -s elsewhere/work "+workFile)
	refused := awaitTransfer(n, createTransfer(n, "{playground: lab, restore: {snapshot: latest, path: course/sheet, inPlace: true}}"), v1alpha1.ReasonTransferFailed)
	assert.Contains(t, refused.Message, "symlink")
	inHome(n, "lab", "rm -f .qiskit-restoring; "+link+".qiskit-restoring")
	runTransfer(n, "{playground: lab, restore: {snapshot: latest, path: course}}")
	runTransfer(n, "{playground: lab, restore: {snapshot: latest, inPlace: true}}")
	assert.Equal(t, "answer\n"+strings.TrimSpace(workText), inHome(n, "lab", "cat course/sheet "+workFile))
	assert.Empty(t, inHome(n, "lab", "ls -A elsewhere"))
}
