# Room for simulations of about 28 qubits.
apiVersion: qiskit.ibm.com/v1alpha1
kind: QiskitPlayground
metadata:
  name: large
spec:
  storage:
    size: 20Gi
  resources:
    requests: {cpu: 2, memory: 8Gi}
    limits: {cpu: 4, memory: 8Gi}
