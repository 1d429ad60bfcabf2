# The rights that namespacePerStudent needs. They are in no installer and no bundle: the chart adds them for its value
# studentNamespaces, and otherwise an administrator applies this folder. docs/student-namespaces.md has the manual.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: qiskit-operator-student-namespaces
rules:
  # It can neither change nor delete a namespace, so it cannot take one over.
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [create]
  - apiGroups: [""]
    resources: [resourcequotas]
    verbs: [get, create, update]
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [create, update, delete]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [rolebindings]
    verbs: [get, create, update]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [clusterroles]
    resourceNames: [qiskit-console-student-namespace]
    verbs: [bind]
---
# What a class's console may do in each of those namespaces. Nothing binds it across the cluster.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: qiskit-console-student-namespace
rules:
  - apiGroups: [qiskit.ibm.com]
    resources: [qiskitplaygrounds]
    verbs: [get, list, watch, patch]
  - apiGroups: [qiskit.ibm.com]
    resources: [qiskittransfers]
    verbs: [create, get, list]
  - apiGroups: [""]
    resources: [secrets, persistentvolumeclaims, pods]
    verbs: [get, list, watch]
