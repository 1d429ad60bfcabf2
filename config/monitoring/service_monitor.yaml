apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: qiskit-operator
spec:
  # So the series have job="qiskit-operator", which the alerts and the dashboard go by.
  jobLabel: app.kubernetes.io/name
  selector:
    matchLabels:
      app.kubernetes.io/name: qiskit-operator
  endpoints:
    - port: https
      scheme: https
      authorization:
        credentials: {name: qiskit-operator-scraper, key: token}
      tlsConfig:
        # The certificate is self-signed unless you supply one.
        insecureSkipVerify: true
