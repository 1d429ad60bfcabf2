# These belong with the CRDs: by their component label, `make undeploy` keeps them and `make uninstall` deletes them.
# The annotations have Argo CD and Flux keep them too.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: editor-role
  labels:
    app.kubernetes.io/component: user-roles
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
rules:
  - apiGroups: [qiskit.ibm.com]
    resources: [qiskitplaygrounds, qiskitclassrooms, qiskittransfers, qiskitassignments]
    verbs: [get, list, watch, create, update, patch, delete, deletecollection]
  - apiGroups: [qiskit.ibm.com]
    resources: [qiskitplaygrounds/scale]
    verbs: [get, update, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: viewer-role
  labels:
    app.kubernetes.io/component: user-roles
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
rules:
  - apiGroups: [qiskit.ibm.com]
    resources: [qiskitplaygrounds, qiskitclassrooms, qiskittransfers, qiskitassignments]
    verbs: [get, list, watch]
