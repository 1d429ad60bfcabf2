# Generated from config/ by `make generated`. DO NOT EDIT.
apiVersion: v1
data:
  qiskit-operator.json: |
    {
      "uid": "qiskit-operator",
      "title": "Qiskit playgrounds",
      "tags": ["qiskit"],
      "schemaVersion": 39,
      "refresh": "1m",
      "time": {"from": "now-6h", "to": "now"},
      "templating": {"list": [{"name": "datasource", "label": "Data source", "type": "datasource", "query": "prometheus"}]},
      "panels": [
        {
          "id": 1,
          "type": "stat",
          "title": "Running",
          "datasource": {"type": "prometheus", "uid": "${datasource}"},
          "gridPos": {"x": 0, "y": 0, "w": 6, "h": 4},
          "fieldConfig": {"defaults": {"unit": "none", "min": 0, "color": {"mode": "fixed", "fixedColor": "text"}}},
          "targets": [{"refId": "A", "expr": "sum(qiskit_playgrounds{phase=\"Running\"}) or 0 * sum(qiskit_playgrounds)", "legendFormat": "Running"}]
        },
        {
          "id": 2,
          "type": "stat",
          "title": "Starting",
          "datasource": {"type": "prometheus", "uid": "${datasource}"},
          "gridPos": {"x": 6, "y": 0, "w": 6, "h": 4},
          "fieldConfig": {"defaults": {"unit": "none", "min": 0, "color": {"mode": "fixed", "fixedColor": "text"}}},
          "targets": [{"refId": "A", "expr": "sum(qiskit_playgrounds{phase=\"Starting\"}) or 0 * sum(qiskit_playgrounds)", "legendFormat": "Starting"}]
        },
        {
          "id": 3,
          "type": "stat",
          "title": "Stopped",
          "datasource": {"type": "prometheus", "uid": "${datasource}"},
          "gridPos": {"x": 12, "y": 0, "w": 6, "h": 4},
          "fieldConfig": {"defaults": {"unit": "none", "min": 0, "color": {"mode": "fixed", "fixedColor": "text"}}},
          "targets": [{"refId": "A", "expr": "sum(qiskit_playgrounds{phase=\"Stopped\"}) or 0 * sum(qiskit_playgrounds)", "legendFormat": "Stopped"}]
        },
        {
          "id": 4,
          "type": "stat",
          "title": "Failed",
          "datasource": {"type": "prometheus", "uid": "${datasource}"},
          "gridPos": {"x": 18, "y": 0, "w": 6, "h": 4},
          "fieldConfig": {"defaults": {"unit": "none", "min": 0, "color": {"mode": "fixed", "fixedColor": "text"}}},
          "targets": [{"refId": "A", "expr": "sum(qiskit_playgrounds{phase=\"Failed\"}) or 0 * sum(qiskit_playgrounds)", "legendFormat": "Failed"}]
        },
        {
          "id": 5,
          "type": "timeseries",
          "title": "Playgrounds by phase and reason",
          "datasource": {"type": "prometheus", "uid": "${datasource}"},
          "gridPos": {"x": 0, "y": 4, "w": 12, "h": 8},
          "fieldConfig": {"defaults": {"unit": "none", "min": 0}},
          "targets": [{"refId": "A", "expr": "sum by (phase, reason) (qiskit_playgrounds)", "legendFormat": "{{phase}}: {{reason}}"}]
        },
        {
          "id": 6,
          "type": "timeseries",
          "title": "Time to ready",
          "datasource": {"type": "prometheus", "uid": "${datasource}"},
          "gridPos": {"x": 12, "y": 4, "w": 12, "h": 8},
          "fieldConfig": {"defaults": {"unit": "s", "min": 0}},
          "targets": [{"refId": "A", "expr": "histogram_quantile(0.5, sum by (le) (rate(qiskit_playground_time_to_ready_seconds_bucket[30m])))", "legendFormat": "median"}, {"refId": "B", "expr": "histogram_quantile(0.9, sum by (le) (rate(qiskit_playground_time_to_ready_seconds_bucket[30m])))", "legendFormat": "90th percentile"}]
        },
        {
          "id": 7,
          "type": "timeseries",
          "title": "Release failures a minute",
          "datasource": {"type": "prometheus", "uid": "${datasource}"},
          "gridPos": {"x": 0, "y": 12, "w": 8, "h": 8},
          "fieldConfig": {"defaults": {"unit": "none", "min": 0}},
          "targets": [{"refId": "A", "expr": "60 * sum by (reason) (rate(qiskit_release_failures_total[$__rate_interval]))", "legendFormat": "{{reason}}"}]
        },
        {
          "id": 8,
          "type": "timeseries",
          "title": "Waiting for the operator",
          "datasource": {"type": "prometheus", "uid": "${datasource}"},
          "gridPos": {"x": 8, "y": 12, "w": 8, "h": 8},
          "fieldConfig": {"defaults": {"unit": "none", "min": 0}},
          "targets": [{"refId": "A", "expr": "sum by (name) (workqueue_depth{job=\"qiskit-operator\"})", "legendFormat": "{{name}}"}]
        },
        {
          "id": 9,
          "type": "timeseries",
          "title": "The operator's memory",
          "datasource": {"type": "prometheus", "uid": "${datasource}"},
          "gridPos": {"x": 16, "y": 12, "w": 8, "h": 8},
          "fieldConfig": {"defaults": {"unit": "bytes", "min": 0}},
          "targets": [{"refId": "A", "expr": "process_resident_memory_bytes{job=\"qiskit-operator\"}", "legendFormat": "{{pod}}"}]
        },
        {
          "id": 10,
          "type": "timeseries",
          "title": "Backups by state",
          "datasource": {"type": "prometheus", "uid": "${datasource}"},
          "gridPos": {"x": 0, "y": 20, "w": 12, "h": 8},
          "fieldConfig": {"defaults": {"unit": "none", "min": 0}},
          "targets": [{"refId": "A", "expr": "sum by (state) (qiskit_playground_backups)", "legendFormat": "{{state}}"}]
        },
        {
          "id": 11,
          "type": "timeseries",
          "title": "Transfers by phase",
          "datasource": {"type": "prometheus", "uid": "${datasource}"},
          "gridPos": {"x": 12, "y": 20, "w": 12, "h": 8},
          "fieldConfig": {"defaults": {"unit": "none", "min": 0}},
          "targets": [{"refId": "A", "expr": "sum by (phase) (qiskit_transfers)", "legendFormat": "{{phase}}"}]
        }
      ]
    }
kind: ConfigMap
metadata:
  labels:
    app.kubernetes.io/name: qiskit-operator-monitoring
    grafana_dashboard: "1"
  name: qiskit-operator-dashboard
  namespace: qiskit-operator-system
