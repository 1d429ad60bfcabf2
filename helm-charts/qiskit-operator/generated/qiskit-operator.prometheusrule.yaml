# Generated from config/ by `make generated`. DO NOT EDIT.
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  labels:
    app.kubernetes.io/name: qiskit-operator-monitoring
  name: qiskit-operator
  namespace: qiskit-operator-system
spec:
  groups:
  - name: qiskit-operator
    rules:
    - alert: QiskitOperatorAbsent
      annotations:
        description: Running notebooks go on, but no playground is created, changed
          or deleted. Look at the pods of the Deployment qiskit-operator-controller-manager,
          and at Prometheus's target for them.
        summary: No Qiskit operator is reporting.
      expr: absent(qiskit_playgrounds)
      for: 10m
      labels:
        severity: warning
    - alert: QiskitPlaygroundsFailing
      annotations:
        description: '{{ $value }} have this reason. `kubectl get qp -A -o wide` names
          them, and says what to do.'
        summary: Playgrounds are failing with the reason {{ $labels.reason }}.
      expr: sum by (reason) (qiskit_playgrounds{phase="Failed"}) > 0
      for: 15m
      labels:
        severity: warning
    - alert: QiskitReleasesFailing
      annotations:
        description: Its log names each playground and the cause, under "Release failed"
          or "Uninstall failed".
        summary: The operator keeps failing to apply releases, with the reason {{
          $labels.reason }}.
      expr: sum by (reason) (rate(qiskit_release_failures_total[5m])) > 0
      for: 15m
      labels:
        severity: warning
    - alert: QiskitPlaygroundsStartSlowly
      annotations:
        description: The usual causes are pulling the notebook image, waiting for
          a node, and provisioning a volume.
        summary: More than one start in ten takes over five minutes.
      expr: histogram_quantile(0.9, sum by (le) (rate(qiskit_playground_time_to_ready_seconds_bucket[30m])))
        > 300
      for: 30m
      labels:
        severity: info
    - alert: QiskitBackupsFailing
      annotations:
        description: '{{ $value }} are in this state. Each one''s condition BackedUp
          says why, and `kubectl get qt -A -o wide` shows their transfers.'
        summary: The backups of some playgrounds are in the state {{ $labels.state
          }}.
      expr: sum by (state) (qiskit_playground_backups{state=~"Failing|Overdue|Incomplete"})
        > 0
      for: 30m
      labels:
        severity: warning
