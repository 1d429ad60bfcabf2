# Two made-up students, each with a playground at phys210-ID.lab.example.edu that stops after an hour without use.
apiVersion: qiskit.ibm.com/v1alpha1
kind: QiskitClassroom
metadata:
  name: phys210
spec:
  staff: [lecturer@example.edu]
  domain: lab.example.edu
  timeZone: Europe/Zurich
  timetable:
    - {days: [Tue, Thu], at: "10:00", for: 2h} # Playgrounds are ready by then.
  profiles: # Staff choose among these.
    - {name: large, description: For projects, resources: {limits: {memory: 8Gi}}}
  template:
    idleTimeout: 1h
    expose: {tlsSecret: lab-tls} # A certificate for *.lab.example.edu. OpenShift uses its router's.
  students:
    - {id: s7f3a9c2, name: Kim Lee, email: kim.lee@example.edu}
    - {id: sb41d6e8, name: José Núñez, email: jnunez@example.edu}
