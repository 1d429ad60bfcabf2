package testenv

import (
	"bytes"
	"context"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/minio/minio-go/v7"
	"github.com/minio/minio-go/v7/pkg/credentials"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// Store is a real SeaweedFS on loopback.
type Store struct {
	// Client has all rights on Bucket, which exists.
	Client *minio.Client
	Bucket string

	address string
	command *exec.Cmd
}

const storeAccessKey, storeSecretKey = "test-access", "test-secret"

// storeTools puts restic on the PATH of this process, for the code under test.
var storeTools = sync.OnceValues(func() (string, error) {
	tools, err := harness.Tools("restic", "seaweedfs")
	if err != nil {
		return "", err
	}
	return tools, os.Setenv("PATH", tools+string(os.PathListSeparator)+os.Getenv("PATH"))
})

// StartStore runs a store until the test ends. It takes some seconds, so subtests should share one, each with a prefix of its own.
func StartStore(t testing.TB) *Store {
	t.Helper()
	tools, err := storeTools()
	require.NoError(t, err)
	dir := t.TempDir()
	// It cannot be given port 0. Outside the range that the kernel gives to clients, a port that was free stays so.
	ports := freePorts(t)
	args := []string{"-logtostderr", "server", "-dir=" + dir, "-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-s3", "-s3.port.iceberg=0",
		"-master.volumeSizeLimitMB=64", "-volume.max=100", "-volume.minFreeSpace=0", "-volume.preStopSeconds=0"}
	for i, flag := range []string{"s3.port", "s3.port.grpc", "master.port", "master.port.grpc", "volume.port", "volume.port.grpc", "filer.port", "filer.port.grpc"} {
		args = append(args, fmt.Sprintf("-%s=%d", flag, ports[i]))
	}
	store := &Store{Bucket: "notebooks", address: fmt.Sprint("127.0.0.1:", ports[0]), command: exec.Command(filepath.Join(tools, "weed"), args...)}
	var log bytes.Buffer
	store.command.Dir, store.command.Stderr = dir, &log
	store.command.Env = []string{"HOME=" + dir, "AWS_ACCESS_KEY_ID=" + storeAccessKey, "AWS_SECRET_ACCESS_KEY=" + storeSecretKey}
	require.NoError(t, store.command.Start())
	t.Cleanup(func() {
		store.Stop()
		if t.Failed() {
			t.Logf("The store's log ends:\n%s", log.Bytes()[max(0, log.Len()-1500):])
		}
	})
	// It retries, as the product's clients do: SeaweedFS now and then answers a write with 500 in its first seconds.
	store.Client, err = minio.New(store.address, &minio.Options{Creds: credentials.NewStaticV4(storeAccessKey, storeSecretKey, "")})
	require.NoError(t, err)
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		_ = store.Client.MakeBucket(context.Background(), store.Bucket, minio.MakeBucketOptions{}) // The write tells.
		_, err := store.Client.PutObject(context.Background(), store.Bucket, "ready", strings.NewReader("yes"), 3, minio.PutObjectOptions{})
		assert.NoError(c, err)
	}, 3*time.Minute, 200*time.Millisecond)
	return store
}

// Secret is the data of a store's Secret. The prefix may be empty.
func (s *Store) Secret(prefix string) map[string][]byte {
	return map[string][]byte{
		"endpoint": []byte("http://" + s.address), "bucket": []byte(s.Bucket), "prefix": []byte(prefix),
		"accessKey": []byte(storeAccessKey), "secretKey": []byte(storeSecretKey), "password": []byte("test-password"),
	}
}

// Stop kills the store.
func (s *Store) Stop() {
	_ = s.command.Process.Kill() // It may have been stopped already.
	_ = s.command.Wait()
}

// freePorts returns a block of ports that no other server has until the test ends: a listener just below it says that it is taken.
func freePorts(t testing.TB) []int {
	t.Helper()
	const count = 8
blocks:
	for first := 21000; first < 23000; first += count + 1 {
		guard, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", first))
		if err != nil {
			continue
		}
		t.Cleanup(func() { guard.Close() })
		ports := make([]int, count)
		for i := range ports {
			ports[i] = first + 1 + i
			probe, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", ports[i]))
			if err != nil {
				continue blocks
			}
			probe.Close()
		}
		return ports
	}
	t.Fatal("no block of ports is free on loopback between 21000 and 23000")
	return nil
}
