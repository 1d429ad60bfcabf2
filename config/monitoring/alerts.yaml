apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: qiskit-operator
spec:
  groups:
    - name: qiskit-operator
      rules:
        - alert: QiskitOperatorAbsent
          expr: absent(qiskit_playgrounds)
          for: 10m
          labels: {severity: warning}
          annotations:
            summary: No Qiskit operator is reporting.
            description: >-
              Running notebooks go on, but no playground is created, changed or deleted.
              Look at the pods of the Deployment qiskit-operator-controller-manager, and at Prometheus's target for them.
        - alert: QiskitPlaygroundsFailing
          expr: sum by (reason) (qiskit_playgrounds{phase="Failed"}) > 0
          for: 15m
          labels: {severity: warning}
          annotations:
            summary: Playgrounds are failing with the reason {{ $labels.reason }}.
            description: "{{ $value }} have this reason. `kubectl get qp -A -o wide` names them, and says what to do."
        - alert: QiskitReleasesFailing
          expr: sum by (reason) (rate(qiskit_release_failures_total[5m])) > 0
          for: 15m
          labels: {severity: warning}
          annotations:
            summary: The operator keeps failing to apply releases, with the reason {{ $labels.reason }}.
            description: Its log names each playground and the cause, under "Release failed" or "Uninstall failed".
        - alert: QiskitPlaygroundsStartSlowly
          expr: histogram_quantile(0.9, sum by (le) (rate(qiskit_playground_time_to_ready_seconds_bucket[30m]))) > 300
          for: 30m
          labels: {severity: info}
          annotations:
            summary: More than one start in ten takes over five minutes.
            description: The usual causes are pulling the notebook image, waiting for a node, and provisioning a volume.
        - alert: QiskitBackupsFailing
          expr: sum by (state) (qiskit_playground_backups{state=~"Failing|Overdue|Incomplete"}) > 0
          for: 30m
          labels: {severity: warning}
          annotations:
            summary: The backups of some playgrounds are in the state {{ $labels.state }}.
            description: "{{ $value }} are in this state. Each one's condition BackedUp says why, and `kubectl get qt -A -o wide` shows their transfers."
