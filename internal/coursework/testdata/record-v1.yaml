apiVersion: v1
kind: Secret
metadata:
  name: phys-kim-coursework
  namespace: teaching
  labels:
    app.kubernetes.io/component: coursework
    app.kubernetes.io/name: qiskit-playground
    qiskit.ibm.com/classroom: phys
    qiskit.ibm.com/classroom-namespace: teaching
    qiskit.ibm.com/student: kim
stringData:
  version: "1"
  content: '{"done":"0a1b2c3d4e5f","at":"2027-03-01T09:00:00Z","message":"The course content is up to date.","transfer":"uid-1"}'
  posts: '[{"id":"5e1f00000001","digest":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","files":1,"bytes":4,"title":"Teleportation","name":"t.ipynb","at":"2027-03-02T10:00:00Z"},{"id":"5e1f00000002","digest":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","files":1,"bytes":4,"title":"Oops","name":"o.ipynb","at":"2027-03-02T11:00:00Z"}]'
  assignment.phys-ps1: '{"material":{"done":"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa","at":"2027-03-01T09:00:00Z","folder":"ps1","transfer":"uid-2"},"collection":{"done":"/6b86b273ff34","at":"2027-03-06T09:00:00Z","message":"The files are in the store.","transfer":"uid-3"},"feedback":{"transfer":"uid-4","trouble":{"reason":"HomeFull","message":"The home is full.","at":"2027-03-08T09:00:00Z","wish":"ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff","tries":2}},"work":{"id":"5e1f00000004","digest":"cccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc","files":2,"bytes":9,"changedAt":"2027-03-06T08:00:00Z","leftOut":"A symlink was left out.","at":"2027-03-06T09:00:02Z"},"earlier":{"id":"5e1f00000003","digest":"bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb","files":1,"bytes":4,"changedAt":"2027-03-05T15:00:00Z","handIn":true,"at":"2027-03-05T16:00:00Z"},"handIns":1,"handedBytes":4,"lastHandIn":"2027-03-05T16:00:03Z"}'
