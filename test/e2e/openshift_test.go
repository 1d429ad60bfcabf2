//go:build e2e

package e2e

import (
	"cmp"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"helm.sh/helm/v3/pkg/releaseutil"
	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

const assignedUID = 1000740000

// installPackage builds a wheel, since the cluster may have no way out, and imports it without a new kernel.
const installPackage = `
import importlib, subprocess, zipfile

wheel = "/tmp/greeting-1-py3-none-any.whl"
with zipfile.ZipFile(wheel, "w") as archive:
    archive.writestr("greeting.py", "")
    archive.writestr("greeting-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: greeting\nVersion: 1\n")
    archive.writestr("greeting-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
    archive.writestr("greeting-1.dist-info/RECORD", "")
status, output = subprocess.getstatusoutput(f"pip install --user --no-index {wheel}")
assert status == 0, output
importlib.invalidate_caches()
import greeting
`

func TestThePodWorksUnderTheUIDThatOpenShiftAssigns(t *testing.T) {
	t.Parallel()
	for name, storage := range map[string]string{"with a claim": "storage: {}", "without a claim": ""} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			n := newNamespace(t)
			values := spec(small, "image: "+notebookImage, storage)
			createAsOpenShift(n, helmChart(n, helm4, "template", "lab", values, "--api-versions", "security.openshift.io/v1", "--skip-tests"))

			l := connect(n, "lab")
			const notebook = `{"type": "notebook", "content": {"nbformat": 4, "nbformat_minor": 5, "metadata": {}, "cells": []}}`
			assert.Equal(t, http.StatusCreated, l.status(http.MethodPut, "/api/contents/new.ipynb", l.token, notebook))

			k := l.startKernel()
			k.run("import os, subprocess")
			assert.Equal(t, []int{assignedUID, 0}, eval[[]int](k, "[os.getuid(), os.getgid()]"))
			assert.Equal(t, "jovyan", eval[string](k, "subprocess.getoutput('whoami')"))
			k.run(installPackage)
			assert.Contains(t, eval[string](k, "greeting.__file__"), v1alpha1.HomePath+"/.local/")
		})
	}
}

// createAsOpenShift creates a manifest's objects, giving the pod the identity that OpenShift's admission would.
func createAsOpenShift(n *harness.Namespace, manifest string) {
	n.T.Helper()
	decoder := serializer.NewCodecFactory(harness.Scheme()).UniversalDeserializer()
	for _, document := range releaseutil.SplitManifests(manifest) {
		object, _, err := decoder.Decode([]byte(document), nil, nil)
		require.NoError(n.T, err)
		if deployment, ok := object.(*appsv1.Deployment); ok {
			security := deployment.Spec.Template.Spec.SecurityContext
			require.Nil(n.T, cmp.Or(security.RunAsUser, security.RunAsGroup, security.FSGroup), "OpenShift refuses a pod that names its own IDs")
			security.RunAsUser, security.RunAsGroup, security.FSGroup = new(int64(assignedUID)), new(int64(0)), new(int64(assignedUID))
		}
		n.Create(object.(client.Object))
	}
}
