# Prometheus scrapes with this token and not its own, so an unverified endpoint gets nothing but the right to read metrics.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: qiskit-operator-scraper
automountServiceAccountToken: false
---
apiVersion: v1
kind: Secret
metadata:
  name: qiskit-operator-scraper
  annotations:
    kubernetes.io/service-account.name: qiskit-operator-scraper
type: kubernetes.io/service-account-token
---
# A role of its own, because an installation through OLM has no qiskit-operator-metrics-reader.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: qiskit-operator-scraper
rules:
  - nonResourceURLs: [/metrics]
    verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: qiskit-operator-scraper
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: qiskit-operator-scraper
subjects:
  - kind: ServiceAccount
    name: qiskit-operator-scraper
