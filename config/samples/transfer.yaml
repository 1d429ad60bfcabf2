apiVersion: qiskit.ibm.com/v1alpha1
kind: QiskitTransfer
metadata:
  name: demo-snapshot
spec:
  playground: demo
  snapshot: {}
