apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: qiskit-operator-student-namespaces
roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: qiskit-operator-student-namespaces}
subjects:
  # Under OLM, give the namespace of the Subscription.
  - {kind: ServiceAccount, name: qiskit-operator-controller-manager, namespace: qiskit-operator-system}
