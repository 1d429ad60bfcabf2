# Optional, and needs the Prometheus Operator's CRDs. See docs/monitoring.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: qiskit-operator-system
labels:
  - pairs:
      app.kubernetes.io/name: qiskit-operator-monitoring
resources:
  - scraper.yaml
  - service_monitor.yaml
  - alerts.yaml
configMapGenerator:
  - name: qiskit-operator-dashboard
    files: [qiskit-operator.json=dashboard.json]
    options:
      disableNameSuffixHash: true
      labels: {grafana_dashboard: "1"}
