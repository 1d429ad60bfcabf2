# Generated from config/ by `make bundle`. DO NOT EDIT.
apiVersion: v1
kind: Service
metadata:
  labels:
    app.kubernetes.io/name: qiskit-operator
    control-plane: controller-manager
  name: qiskit-operator-controller-manager-metrics-service
spec:
  ports:
  - name: https
    port: 8443
    targetPort: https
  selector:
    app.kubernetes.io/name: qiskit-operator
    control-plane: controller-manager
