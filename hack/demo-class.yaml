# The class of `make demo-class`. Browsers resolve every host under localhost to this machine by themselves.
apiVersion: qiskit.ibm.com/v1alpha1
kind: QiskitClassroom
metadata: {name: quantum-101, namespace: default}
spec:
  staff: [lecturer@example.edu]
  domain: qiskit.localhost
  access: Console
  profiles:
    - {name: large, description: For projects, resources: {requests: {memory: 512Mi}, limits: {memory: 8Gi}}}
  template:
    idleTimeout: 30m
    backup: {every: 5m}
  students:
    - {id: s7f3a9c2, name: Kim Lee, email: kim@example.edu}
    - {id: s1d84be0, name: José Núñez, email: jose@example.edu}
    - {id: s5c20e7b, name: Ada Obi, email: ada@example.edu}
