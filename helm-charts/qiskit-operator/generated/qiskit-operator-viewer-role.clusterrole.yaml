# Generated from config/ by `make generated`. DO NOT EDIT.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    app.kubernetes.io/component: user-roles
    app.kubernetes.io/name: qiskit-operator
    rbac.authorization.k8s.io/aggregate-to-view: "true"
  name: qiskit-operator-viewer-role
rules:
- apiGroups:
  - qiskit.ibm.com
  resources:
  - qiskitplaygrounds
  - qiskitclassrooms
  - qiskittransfers
  - qiskitassignments
  verbs:
  - get
  - list
  - watch
