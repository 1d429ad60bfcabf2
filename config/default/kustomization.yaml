apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: qiskit-operator-system
namePrefix: qiskit-operator-
labels:
  - pairs:
      app.kubernetes.io/name: qiskit-operator
    includeTemplates: true
resources:
  - namespace.yaml
  - ../crd
  - ../rbac
  - ../manager
