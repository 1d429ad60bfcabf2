apiVersion: qiskit.ibm.com/v1alpha1
kind: QiskitAssignment
metadata:
  name: phys210-ps1
spec:
  classroom: phys210
  folder: ps1
  dueAt: "2030-03-01T17:00:00Z"
