---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-26T10:59:26Z"
  labels:
    kubernetes.io/metadata.name: teaching
  name: teaching
  resourceVersion: "1215"
  uid: 448af343-b6a0-4d75-a3fb-ca3d4089995a
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
items:
- apiVersion: qiskit.ibm.com/v1alpha1
  kind: QiskitClassroom
  metadata:
    annotations:
      qiskit.ibm.com/held-for-move-s1: jose
    creationTimestamp: "2026-12-26T10:59:26Z"
    generation: 3
    name: phys
    namespace: teaching
    resourceVersion: "1451"
    uid: d7679e41-b5c4-4d7e-b81a-fdb22c95a73b
  spec:
    domain: teaching.example.edu
    staff:
    - Lecturer@example.edu
    students:
    - email: jose@example.edu
      id: s1
      name: José Núñez
      namespace: jose
      suspend: true
    template:
      resources:
        requests:
          cpu: 20m
          memory: 64Mi
  status:
    conditions:
    - lastTransitionTime: "2026-12-26T10:59:26Z"
      message: No student is in trouble.
      observedGeneration: 3
      reason: Enrolled
      status: "True"
      type: Ready
    failed: 0
    observedGeneration: 3
    running: 0
    starting: 0
    stopped: 1
    students: 1
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      helm.sh/resource-policy: keep
      meta.helm.sh/release-name: phys-s1
      meta.helm.sh/release-namespace: teaching
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-26T10:59:26Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: qiskit
      app.kubernetes.io/instance: phys-s1
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: phys-s1
      qiskit.ibm.com/classroom: phys
      qiskit.ibm.com/classroom-namespace: teaching
      qiskit.ibm.com/playground: phys-s1
      qiskit.ibm.com/student: s1
    name: phys-s1-home
    namespace: teaching
    resourceVersion: "1235"
    uid: 8ba06030-787b-47c5-96cb-41033dc0733a
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 5Gi
    storageClassName: standard
    volumeMode: Filesystem
    volumeName: standard-101
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    phase: Bound
- apiVersion: v1
  data:
    key: RVFTRDdITEo1TVFIUE1JSVdHVzVGWFFYUzMzN0xZMkpQSklCV1lSNEVTRUNEUUxaR1dZVg==
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-26T10:59:26Z"
    labels:
      app.kubernetes.io/name: qiskit-playground
      qiskit.ibm.com/classroom: phys
      qiskit.ibm.com/classroom-namespace: teaching
    name: phys-links
    namespace: teaching
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitClassroom
      name: phys
      uid: d7679e41-b5c4-4d7e-b81a-fdb22c95a73b
    resourceVersion: "1219"
    uid: fa5a79d9-918d-43cd-a282-b7e07e7e7308
  type: Opaque
- apiVersion: v1
  data:
    email: am9zZUBleGFtcGxlLmVkdQ==
    name: Sm9zw6kgTsO6w7Fleg==
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-26T10:59:26Z"
    labels:
      app.kubernetes.io/name: qiskit-playground
      qiskit.ibm.com/classroom: phys
      qiskit.ibm.com/classroom-namespace: teaching
      qiskit.ibm.com/student: s1
      qiskit.ibm.com/student-of-claim: phys-s1-home
    name: phys-s1-student
    namespace: teaching
    resourceVersion: "1220"
    uid: 92f7636b-6590-4324-a397-255673df2dee
  type: Opaque
kind: List
metadata:
  resourceVersion: ""
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-26T10:59:29Z"
  labels:
    kubernetes.io/metadata.name: jose
    qiskit.ibm.com/accept-classrooms-from: teaching
  name: jose
  resourceVersion: "1272"
  uid: ca740f5e-0ba9-41f4-ab9f-4548f36549ac
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
items:
- apiVersion: qiskit.ibm.com/v1alpha1
  kind: QiskitPlayground
  metadata:
    annotations:
      qiskit.ibm.com/enrolment: 5E2PJLOWRRZOBXD2DJOKH5GM7U
    creationTimestamp: "2026-12-26T10:59:35Z"
    finalizers:
    - uninstall-helm-release
    generation: 1
    labels:
      qiskit.ibm.com/classroom: phys
      qiskit.ibm.com/classroom-namespace: teaching
      qiskit.ibm.com/student: s1
    name: phys-s1
    namespace: jose
    resourceVersion: "1444"
    uid: 8999206d-c669-4d7f-9b1b-e509f8b48240
  spec:
    env:
    - name: QISKIT_STUDENT_NAME
      valueFrom:
        secretKeyRef:
          key: name
          name: phys-s1-student
    - name: GIT_AUTHOR_NAME
      valueFrom:
        secretKeyRef:
          key: name
          name: phys-s1-student
    - name: GIT_AUTHOR_EMAIL
      valueFrom:
        secretKeyRef:
          key: email
          name: phys-s1-student
    - name: GIT_COMMITTER_NAME
      valueFrom:
        secretKeyRef:
          key: name
          name: phys-s1-student
    - name: GIT_COMMITTER_EMAIL
      valueFrom:
        secretKeyRef:
          key: email
          name: phys-s1-student
    expose:
      host: phys-s1.teaching.example.edu
    networkPolicy:
      enabled: true
    resources:
      requests:
        cpu: 20m
        memory: 64Mi
    storage: {}
    suspend: true
  status:
    claimName: phys-s1-home
    conditions:
    - lastTransitionTime: "2026-12-26T10:59:35Z"
      message: The playground is suspended. Unset spec.suspend to start it.
      observedGeneration: 1
      reason: Suspended
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-26T10:59:35Z"
      message: No change is waiting.
      observedGeneration: 1
      reason: UpToDate
      status: "False"
      type: UpdatePending
    - lastTransitionTime: "2026-12-26T10:59:35Z"
      message: Jupyter asks for the token in the Secret "phys-s1-token".
      observedGeneration: 1
      reason: TokenRequired
      status: "True"
      type: Authenticated
    image: localhost/legacy-notebook:dev
    observedGeneration: 1
    phase: Stopped
    tokenSecret: phys-s1-token
    url: http://phys-s1.teaching.example.edu
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      helm.sh/resource-policy: keep
      meta.helm.sh/release-name: phys-s1
      meta.helm.sh/release-namespace: jose
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
      qiskit.ibm.com/copy-of: teaching/phys-s1-home/8ba06030-787b-47c5-96cb-41033dc0733a/0
      qiskit.ibm.com/move-number: "1"
    creationTimestamp: "2026-12-26T10:59:31Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: qiskit
      app.kubernetes.io/instance: phys-s1
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: phys-s1
      qiskit.ibm.com/classroom: phys
      qiskit.ibm.com/classroom-namespace: teaching
      qiskit.ibm.com/playground: phys-s1
      qiskit.ibm.com/student: s1
    name: phys-s1-home
    namespace: jose
    resourceVersion: "1430"
    uid: 42b49d34-4c6c-4dbe-8beb-25f2cd14c7f4
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 5Gi
    storageClassName: standard
    volumeMode: Filesystem
    volumeName: standard-41
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    phase: Bound
- apiVersion: v1
  data:
    email: am9zZUBleGFtcGxlLmVkdQ==
    name: Sm9zw6kgTsO6w7Fleg==
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-26T10:59:35Z"
    labels:
      app.kubernetes.io/name: qiskit-playground
      qiskit.ibm.com/classroom: phys
      qiskit.ibm.com/classroom-namespace: teaching
      qiskit.ibm.com/student: s1
      qiskit.ibm.com/student-of-claim: phys-s1-home
    name: phys-s1-student
    namespace: jose
    resourceVersion: "1416"
    uid: 0b68dadd-6e59-4cf8-8035-4823dc41fcb3
  type: Opaque
- apiVersion: v1
  data:
    enrolment: NUUyUEpMT1dSUlpPQlhEMkRKT0tINUdNN1U=
    token: SUtUWEsyNE9IUE1GSFBFWUE1VFNPMk42UzVIWlVETjcyQkxIWFk2UlVJV1g2QVQyS1RXNg==
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-26T10:59:35Z"
    labels:
      app.kubernetes.io/instance: phys-s1
      app.kubernetes.io/name: qiskit-playground
      qiskit.ibm.com/playground: phys-s1
    name: phys-s1-token
    namespace: jose
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: phys-s1
      uid: 8999206d-c669-4d7f-9b1b-e509f8b48240
    resourceVersion: "1419"
    uid: 96abde26-ad8c-4aae-9657-16de77e920b0
  type: Opaque
- apiVersion: v1
  data:
    release: SDRzSUFBQUFBQUFDLytSYVgzUGF1QmIvS2hyZFZ4c01iQ2oxVEIreURkdXlEUW1ia0wyek4yUXl3ajZBaWl4NUpabUVaZmp1ZHlUWnhwaUVOTGZ0ZEdmdjdrTWo2ZWljbjg0LzZSeXp3WndrZ0VPY0x0YktWeTNzWWNwbkFvY2JQS05TNmZzWVVpYldFT01RdDROMjEyKzEvWFozM0FyQ2s3ZGg1NlRSNjNUZnZPbDFUdjZEUGN6STYraGpZS0F0cFIyb1NOSlVVOEZ4aUFkY2FjSVlpa1NTR2lMc1lhV0p6aFFPY1NsaDYrRm9RYVEyWUJQUUpDYWFtTC96RS8xSjFaSnFQMlZrUFpjaTR6SDI4RUxZcFlYV3FRcWJ6VG5WaTJ6YWlFVFNQS0ErblBGRkNwSm9JUTBha2NrSUZBNXZ2NXJabllkWElKVTdlTkJvTllJRGRmeWFwV3NOOHB4TTBRUFZDL1NiNVlabVFpTEJBYVVnbGVBZVVtUUdhTHBHTWN4SXhyU0hCRWVmc2lsSURob1VJanhHbHludzZ3V2RhZXpoSmF3ZmhJenRJUncrN09FL004SjFsbUFQZjNaQ3NZZTUwREFWWW9rOURIRVdFWXZxenNNSm9Wd1R5a0VhSHFYaXh3c29FSTdLOHhySjlyd29sZUl6UkVaV0p0azNNTWIyenNNa3BiK1hPbHkxc1psSmZ6L1FLdUZjYUF0ZkdVY2hVdE1aaWF4WUtwcU1Sc0NWT2NGcFNxSUYrRzIzcVU3Rmw4WU5mV1NPRzZJekVXVUpjTWQyd2hIS0pBdlJWeDZxcVNWQTAraTNHWXRJVFhnaFRXVnBLcVQrWm5Lb1VobW9DVGZCdE15bXNOUFpKQXVDRHJ4ck5UcEJJL0NOSXZRNk5jb2hhY3BvN2dSYkR6TVJMWEhJTThZOHJDRkpHZEVtTHR6RWlyQnNOMUxSQWhKU2pHYVVGVXNta2dXZjBibTFTcVlYNXQrWUtqSmxKai9NQ0ZQZ1lYaWtTbE0rdjRaSWdqWnBZK3RoNEt1cTcvMDJ1UDQwR045ZmoyL08raGZqKzR2VFlSL25NSDZSSWpGOGxkMytDZFpYTURQakpheHg2UFo3dFd6b0s1M0Z3RFhlYnJkZUtlUERZSHgvZWpQK2VIbjEzZm4zaDZlRDh5OFRBQW1oN0JVUzNsOE9oNFB4dVA4ZEQ3RVQ4VTNQY1dkY0lSVW1VamQ0SVpUZWtUVTBrR2hCK2J3Qmo4UmNIUTJJTStNbU5DRnp3NDZKaURDenA4bGdUcUsxWCtTMk1JWVZ6dWxHR1dNandXaGs4QXhtRjBLUEpDZ2p2VUxndk5Ba3Zqc1RCQ1NlRWtaNEJMTDBWdzc2UWNobHdXbURDV1Bpb1QrWG9OUll1STNBY3gvWE1vT3RTYlV4WEFPRHlHUzJjTFAxY0publRFallxODlrbTlQOVRPWWl2RUduaVUwQktvWElsN0NpZVN6SEo1MXBlemJ0VFZzdDBtbS83UnFOcENJK3prU0xKZkFxbHk1NSsyYmE2N2FEWHZ2TnJOVTdNVnlVRm1sYXdaK3VJbmVmU3lpdnlBMlc4R2NHU3R1L296U3pid056eFNTUUNHbVUzUDFwU1BIVzhaUFdVaHVzNkYvR1lpY2ZxQldVcVJSNExzakRXakNqRmdmOTltNXJMaU5PWjJDZHdmZjlDZjhYdXJZQVFuU1lFTXM4MWN4dGxGb2JOZFlrWVJPK3UweENsSzhiajFyMmxNbi9xOWFFTHltUFEzUlJ0ZStFRjArUTBDUm5sNjBMNTgyNUZBc3FKUWJYQkg4V0NpYllURE15QmFic1ZvUkltamFXNWIxdGhEcDJCd2Q1anB5YTV4TjNNbklNVG93bExoaTVpUjIzcDZscnJCUEN5UnhpZjdvTzBVZGd5WVFiWjdQQVV4RVhyaHVpVFVKMHREaDN4MEtiQ1g0ZTVRU0hGY0hlVTZUbS9KYnNVQVY0dTNYQ2pSWEc2eFJVaUc0SDNFYVpoMXkwM1JrSzZ1WnlIZnRvSmtXU0Q5ekVEOFh2QUVpdDlpQnRVaW0waUFRTDBmajl5TE1VSWVyMWVyMXRRWFp3ak5MREtvZlo3Z2oyN1ZTZFI4aWV1ZitZR2oyWjBLb3RXMFJMV0lmUGVLaUhpbVFWb2d1aEI5eEQ3Z0VRb3R1RGc5OXRqekIvbVpQYkR2c20xZUx2WkZBSGdxWS9teWRTVFpVUmpXV0lnb2I5dnhuc0w4SmpCS2tPMFcycklPaDVxQlVFamU1UGR0UUtQTlRxOWhyZFRxUFZmdHRvZFp1ZHRwbDUyMmlmNUJSZEQ3WGV0QnV0cmh1YTViZG0yTXVYNzU2Q2lEWU8xZ1MzZ3lBSXcyWm5nci9NT1cvT1N1Yzg2V3hmOXVEbmlmWTRmU0V2Uy9hS3BCOHhRcE1ua3YwdXRZL01sTkxBOWUrQ1pRbThOenVPcG5oVFdmNHo4enRDbGJJcFA4RUNXTkpRaTJaeHkvc3UvWVpvQ1pCV3JnUVNSYURVVU1RMmNxK0F4UCtXVk1NbGo4QjZZUGxLeVBrV0Q0WFN6L0wzZ0lGKzhvRWEySyt3c3dLNW9oRWN0ZlMxb3pscVcxWFEvS092YjFQZWhlZzl5NVFHT1JpWktiVi9UYnhHZURWZCtHampOR0NxMWZJU0N6eWtpWnlESGxVdnRWZVlkL2NhZnNMQ0pFMVY1YTEyVnRJZXRYUmNJZnZueDdLNUJZOVZEdmFDcTljTzlrb29uVWFDYlFhb0VBVnU2SForcENadzErYzBvVHBFTGV0TFdoSU44M1d1TitkdFY2YUlJaHFlY0xicWRWMWtnd09GSEZWSjRTa0Z3NnJaelg5c24vbXJiZmxxZXo1emhCZnMrclNZU0NTcDRNQjFpSW9TdHRUU2NSUHYxM1hXeHZYS3JyejJTenRidnBrV2ljaTR6blBtYVJTWjBkandDNUV0ZWd0U1Y5Ym1kT2VVTDFXTlFFR1VTYXJYN3dYWDhLZ3JScEFaUDFVWGdsOEpvVU5rcXIzZG1vTEluSHNreFl3eTJIdFM1ZjZVY1UwVE9ITU4wTjM2VEgyUUlrdmZMd2lmd3lpL3F5NnRqQ0ZWMXRWcUNHNFV5TkE4dW9MYWdtVmtWdzdZNzgxR291aU5IcnpPRHgwQUlkdFhNTlkvMnFHbytrUytaOWVzQ0ZHMVYxRWxmRjdiMXE2TWlZZVJwQ3ZLWUE1OUZSRm12YWRtc3Z4WUpDVlR5cWltY0ZnZXhGS2tJYm85UFQrL3F5NFJPYS9UK2lodkw5ZW5HWm5XcDN5ZnB1L3lsL0RobXJsTjNwbkw0M0NKQzM4cXhZTTZsT0w3eGpkQm5xWnB3ekM0bDZBbEJmVnVUMEJlK1o5UkdhS21lZUExUDR2Vm12QXFEZkRWd2RHY2pYKzlHZjB4N2wvZGp5OC85Uy9xbWlvYllRYzZ0TllxKzJKaGNYV1dhY0czOFR2QkhyTEZraDF0NndqeVRSOHZoLzI4Y3RvL3dYTWJDc3hYTnhmandiQi9memE0MnUzWFNkck1yZVpMRjJqYktwY0RuaE9jbDBsb2dvZjk0ZjM1WURnWUcrU1RYU1BRckc0bVpidm9Gd29zdm9KWmJkcnhZT1k2VVEzWE5YSjhZcnFpU2tpMzNqSzExL1lvak12aDZQN2labmcvL25qVlB6Mjcvbm93VVpyOWowaEcvWXVmejArdi95Wnc4c2E1QVRPNnVuei9JNkZjbmY1eGVmRjNVTXZrcWM4SnRpRlF4YktaN0hXeTNjd1MxcGFCNCtSVldOWWEyaTlDcUgxdCtJSGliUlAvZGZKdE0vL3JBZXgvcS9nUktxaDl5dmp1V3FoM1c1NG9vOG9IeHVpd0tlaHE2YUsyZG1IaEttdUh6TVpET01IdElMRzRpcFJxM29JL0RlbCtEOHU4M1luVW1YbDNUYUVHeW1ENUFEcEVtNVRvUllpYUpLVkZpV2ZXYXBwTlFWSVJYME1rZUt6eXlxRHlpS01KaUV5WHk1Mzk1Um1oTEpNd1hraFFDOEhpRUhXQ1lQL0lKS1ljbFByMlNFK09JejE1Q1dtM1NzRG9DcjRQekU1d0hHYzdlQWxvYTQ5aVpkdGZRL1BPZjk0ZFJRSWVzcFhCeUVIK2dwZEdUTlJ5ZnhQb3FPbG1qUmt2T1Z1NzUzL0p3V0dwOVNBck1XVTJXMi9PZjJFQWNSNllMZ3dtT0x3dHc5U3RISVJqeVVMWW4xNFFOc20vYkcyOUw5bnFhNmFlM242MzN4VGVLVzR2NkovcU9vWm9ZL3VWRjdWbm9OMk1YOWN4eVQrQnZQSTdWLzR4NVdqamhCWTAveDlkRXo2bi9MRlJxSE4vZnlyRjQ5cWZpbmp0Sy9xWGM1TEFaZjhYZHhuUDkvT1l0UnM3M2VCTDl5cmdSL2NLT1c5R2pBTFhma0llandBMGhFZmdxQnJwQTB5VmlKYWdpejZwMnIvaDh1YnBmdHNvWTdEckRwcHF0MkthSnovaTd5cGZrd1FyT2NCa3lmM1U1S004YzlZeUpkR0xzZTBTakNUTTZPUCs2cFJFUytEeFFUbVd3eS9yc05xeGlzeTg0Vmt5QlJtaVhtQWlIVmQrMDlWeXYyV3dJWUZER3hGNCs5OEFBQUQvL3l0ZzBpWjRKd0FB
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-26T10:59:35Z"
    labels:
      createdAt: "1798282775"
      name: phys-s1
      owner: helm
      qiskit.ibm.com/playground: phys-s1
      status: deployed
      version: "1"
    name: sh.helm.release.v1.phys-s1.v1
    namespace: jose
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: phys-s1
      uid: 8999206d-c669-4d7f-9b1b-e509f8b48240
    resourceVersion: "1441"
    uid: 6639b4da-f1ec-41f8-8ad1-bb3582f83148
  type: helm.sh/release.v1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      meta.helm.sh/release-name: phys-s1
      meta.helm.sh/release-namespace: jose
      qiskit.ibm.com/applied: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"meta.helm.sh/release-name":"phys-s1","meta.helm.sh/release-namespace":"jose","qiskit.ibm.com/spec-revision":"d53b2fb8b11a3296"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"phys-s1","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"phys-s1","qiskit.ibm.com/playground":"phys-s1"},"name":"phys-s1-deployment","namespace":"jose","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"phys-s1","uid":"8999206d-c669-4d7f-9b1b-e509f8b48240"}]},"spec":{"replicas":0,"revisionHistoryLimit":1,"selector":{"matchLabels":{"app":"qiskit","playground":"phys-s1"}},"strategy":{"type":"Recreate"},"template":{"metadata":{"annotations":{"qiskit.ibm.com/token-revision":"6a97b8620827f185"},"labels":{"app":"qiskit","app.kubernetes.io/component":"notebook","app.kubernetes.io/instance":"phys-s1","app.kubernetes.io/name":"qiskit-playground","playground":"phys-s1"}},"spec":{"automountServiceAccountToken":false,"containers":[{"args":["jupyter","lab","--ip=0.0.0.0","--port=8888","--no-browser","--ServerApp.port_retries=0"],"env":[{"name":"JUPYTER_TOKEN","valueFrom":{"secretKeyRef":{"key":"token","name":"phys-s1-token"}}},{"name":"HOME","value":"/home/jovyan"},{"name":"JUPYTER_RUNTIME_DIR","value":"/tmp/jupyter-runtime"},{"name":"MEM_LIMIT","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.memory"}}},{"name":"OMP_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"OPENBLAS_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"QISKIT_NUM_PROCS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"RAYON_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"QISKIT_STUDENT_NAME","valueFrom":{"secretKeyRef":{"key":"name","name":"phys-s1-student"}}},{"name":"GIT_AUTHOR_NAME","valueFrom":{"secretKeyRef":{"key":"name","name":"phys-s1-student"}}},{"name":"GIT_AUTHOR_EMAIL","valueFrom":{"secretKeyRef":{"key":"email","name":"phys-s1-student"}}},{"name":"GIT_COMMITTER_NAME","valueFrom":{"secretKeyRef":{"key":"name","name":"phys-s1-student"}}},{"name":"GIT_COMMITTER_EMAIL","valueFrom":{"secretKeyRef":{"key":"email","name":"phys-s1-student"}}}],"image":"localhost/legacy-notebook:dev","imagePullPolicy":"IfNotPresent","livenessProbe":{"failureThreshold":10,"httpGet":{"path":"/api","port":"http"},"periodSeconds":30,"timeoutSeconds":20},"name":"qiskit","ports":[{"containerPort":8888,"name":"http"}],"readinessProbe":{"failureThreshold":6,"httpGet":{"path":"/api","port":"http"},"periodSeconds":5,"timeoutSeconds":5},"resources":{"requests":{"cpu":"20m","memory":"64Mi"}},"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}},"startupProbe":{"failureThreshold":300,"httpGet":{"path":"/api","port":"http"},"periodSeconds":1,"timeoutSeconds":3},"volumeMounts":[{"mountPath":"/home/jovyan","name":"home"},{"mountPath":"/etc/dask","name":"dask","readOnly":true}],"workingDir":"/home/jovyan"}],"enableServiceLinks":false,"securityContext":{"fsGroup":100,"fsGroupChangePolicy":"OnRootMismatch","runAsGroup":100,"runAsNonRoot":true,"runAsUser":1000,"seccompProfile":{"type":"RuntimeDefault"}},"volumes":[{"name":"dask","projected":{"sources":[{"secret":{"name":"phys-s1-dask","optional":true}},{"secret":{"name":"phys-s1-dask-tls","optional":true}}]}},{"name":"home","persistentVolumeClaim":{"claimName":"phys-s1-home"}}]}}}}'
      qiskit.ibm.com/spec-revision: d53b2fb8b11a3296
    creationTimestamp: "2026-12-26T10:59:35Z"
    generation: 1
    labels:
      app: qiskit
      app.kubernetes.io/instance: phys-s1
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: phys-s1
      qiskit.ibm.com/playground: phys-s1
    name: phys-s1-deployment
    namespace: jose
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: phys-s1
      uid: 8999206d-c669-4d7f-9b1b-e509f8b48240
    resourceVersion: "1450"
    uid: 4c343bbf-394d-4c89-8259-e3dad03fa582
  spec:
    progressDeadlineSeconds: 600
    replicas: 0
    revisionHistoryLimit: 1
    selector:
      matchLabels:
        app: qiskit
        playground: phys-s1
    strategy:
      type: Recreate
    template:
      metadata:
        annotations:
          qiskit.ibm.com/token-revision: 6a97b8620827f185
        labels:
          app: qiskit
          app.kubernetes.io/component: notebook
          app.kubernetes.io/instance: phys-s1
          app.kubernetes.io/name: qiskit-playground
          playground: phys-s1
      spec:
        automountServiceAccountToken: false
        containers:
        - args:
          - jupyter
          - lab
          - --ip=0.0.0.0
          - --port=8888
          - --no-browser
          - --ServerApp.port_retries=0
          env:
          - name: JUPYTER_TOKEN
            valueFrom:
              secretKeyRef:
                key: token
                name: phys-s1-token
          - name: HOME
            value: /home/jovyan
          - name: JUPYTER_RUNTIME_DIR
            value: /tmp/jupyter-runtime
          - name: MEM_LIMIT
            valueFrom:
              resourceFieldRef:
                divisor: "1"
                resource: limits.memory
          - name: OMP_NUM_THREADS
            valueFrom:
              resourceFieldRef:
                divisor: "1"
                resource: limits.cpu
          - name: OPENBLAS_NUM_THREADS
            valueFrom:
              resourceFieldRef:
                divisor: "1"
                resource: limits.cpu
          - name: QISKIT_NUM_PROCS
            valueFrom:
              resourceFieldRef:
                divisor: "1"
                resource: limits.cpu
          - name: RAYON_NUM_THREADS
            valueFrom:
              resourceFieldRef:
                divisor: "1"
                resource: limits.cpu
          - name: QISKIT_STUDENT_NAME
            valueFrom:
              secretKeyRef:
                key: name
                name: phys-s1-student
          - name: GIT_AUTHOR_NAME
            valueFrom:
              secretKeyRef:
                key: name
                name: phys-s1-student
          - name: GIT_AUTHOR_EMAIL
            valueFrom:
              secretKeyRef:
                key: email
                name: phys-s1-student
          - name: GIT_COMMITTER_NAME
            valueFrom:
              secretKeyRef:
                key: name
                name: phys-s1-student
          - name: GIT_COMMITTER_EMAIL
            valueFrom:
              secretKeyRef:
                key: email
                name: phys-s1-student
          image: localhost/legacy-notebook:dev
          imagePullPolicy: IfNotPresent
          livenessProbe:
            failureThreshold: 10
            httpGet:
              path: /api
              port: http
              scheme: HTTP
            periodSeconds: 30
            successThreshold: 1
            timeoutSeconds: 20
          name: qiskit
          ports:
          - containerPort: 8888
            name: http
            protocol: TCP
          readinessProbe:
            failureThreshold: 6
            httpGet:
              path: /api
              port: http
              scheme: HTTP
            periodSeconds: 5
            successThreshold: 1
            timeoutSeconds: 5
          resources:
            requests:
              cpu: 20m
              memory: 64Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
              - ALL
          startupProbe:
            failureThreshold: 300
            httpGet:
              path: /api
              port: http
              scheme: HTTP
            periodSeconds: 1
            successThreshold: 1
            timeoutSeconds: 3
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /home/jovyan
            name: home
          - mountPath: /etc/dask
            name: dask
            readOnly: true
          workingDir: /home/jovyan
        dnsPolicy: ClusterFirst
        enableServiceLinks: false
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext:
          fsGroup: 100
          fsGroupChangePolicy: OnRootMismatch
          runAsGroup: 100
          runAsNonRoot: true
          runAsUser: 1000
          seccompProfile:
            type: RuntimeDefault
        terminationGracePeriodSeconds: 30
        volumes:
        - name: dask
          projected:
            defaultMode: 420
            sources:
            - secret:
                name: phys-s1-dask
                optional: true
            - secret:
                name: phys-s1-dask-tls
                optional: true
        - name: home
          persistentVolumeClaim:
            claimName: phys-s1-home
  status:
    conditions:
    - lastTransitionTime: "2026-12-26T10:59:36Z"
      lastUpdateTime: "2026-12-26T10:59:36Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-26T10:59:35Z"
      lastUpdateTime: "2026-12-26T10:59:36Z"
      message: ReplicaSet "phys-s1-deployment-7b46cffdd" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      meta.helm.sh/release-name: phys-s1
      meta.helm.sh/release-namespace: jose
      qiskit.ibm.com/applied: '{"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"meta.helm.sh/release-name":"phys-s1","meta.helm.sh/release-namespace":"jose"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"phys-s1","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"phys-s1","qiskit.ibm.com/playground":"phys-s1"},"name":"phys-s1-service","namespace":"jose","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"phys-s1","uid":"8999206d-c669-4d7f-9b1b-e509f8b48240"}]},"spec":{"ports":[{"name":"http","port":80,"targetPort":8888}],"selector":{"app":"qiskit","playground":"phys-s1"},"type":"ClusterIP"}}'
    creationTimestamp: "2026-12-26T10:59:35Z"
    labels:
      app: qiskit
      app.kubernetes.io/instance: phys-s1
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: phys-s1
      qiskit.ibm.com/playground: phys-s1
    name: phys-s1-service
    namespace: jose
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: phys-s1
      uid: 8999206d-c669-4d7f-9b1b-e509f8b48240
    resourceVersion: "1433"
    uid: eb9a26e1-8a53-4ea5-adcf-6acae56dd44d
  spec:
    clusterIP: 10.96.100.46
    clusterIPs:
    - 10.96.100.46
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: http
      port: 80
      protocol: TCP
      targetPort: 8888
    selector:
      app: qiskit
      playground: phys-s1
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    annotations:
      meta.helm.sh/release-name: phys-s1
      meta.helm.sh/release-namespace: jose
      nginx.ingress.kubernetes.io/proxy-body-size: "0"
      nginx.ingress.kubernetes.io/proxy-read-timeout: "3600"
      nginx.ingress.kubernetes.io/proxy-send-timeout: "3600"
      nginx.org/client-max-body-size: "0"
      nginx.org/proxy-read-timeout: 3600s
      nginx.org/websocket-services: phys-s1-service
      qiskit.ibm.com/applied: '{"apiVersion":"networking.k8s.io/v1","kind":"Ingress","metadata":{"annotations":{"meta.helm.sh/release-name":"phys-s1","meta.helm.sh/release-namespace":"jose","nginx.ingress.kubernetes.io/proxy-body-size":"0","nginx.ingress.kubernetes.io/proxy-read-timeout":"3600","nginx.ingress.kubernetes.io/proxy-send-timeout":"3600","nginx.org/client-max-body-size":"0","nginx.org/proxy-read-timeout":"3600s","nginx.org/websocket-services":"phys-s1-service"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"phys-s1","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"phys-s1","qiskit.ibm.com/playground":"phys-s1"},"name":"phys-s1-ingress","namespace":"jose","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"phys-s1","uid":"8999206d-c669-4d7f-9b1b-e509f8b48240"}]},"spec":{"rules":[{"host":"phys-s1.teaching.example.edu","http":{"paths":[{"backend":{"service":{"name":"phys-s1-service","port":{"number":80}}},"path":"/","pathType":"Prefix"}]}}]}}'
    creationTimestamp: "2026-12-26T10:59:35Z"
    generation: 1
    labels:
      app: qiskit
      app.kubernetes.io/instance: phys-s1
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: phys-s1
      qiskit.ibm.com/playground: phys-s1
    name: phys-s1-ingress
    namespace: jose
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: phys-s1
      uid: 8999206d-c669-4d7f-9b1b-e509f8b48240
    resourceVersion: "1439"
    uid: 2030f719-7da0-4e9d-9695-4e1274411881
  spec:
    ingressClassName: traefik
    rules:
    - host: phys-s1.teaching.example.edu
      http:
        paths:
        - backend:
            service:
              name: phys-s1-service
              port:
                number: 80
          path: /
          pathType: Prefix
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata:
    annotations:
      meta.helm.sh/release-name: phys-s1
      meta.helm.sh/release-namespace: jose
      qiskit.ibm.com/applied: '{"apiVersion":"networking.k8s.io/v1","kind":"NetworkPolicy","metadata":{"annotations":{"meta.helm.sh/release-name":"phys-s1","meta.helm.sh/release-namespace":"jose"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"phys-s1","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"phys-s1","qiskit.ibm.com/playground":"phys-s1"},"name":"phys-s1-network","namespace":"jose","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"phys-s1","uid":"8999206d-c669-4d7f-9b1b-e509f8b48240"}]},"spec":{"egress":[{"to":[{"podSelector":{"matchLabels":{"app.kubernetes.io/instance":"phys-s1","app.kubernetes.io/name":"qiskit-playground"}}},{"ipBlock":{"cidr":"0.0.0.0/0","except":["10.0.0.0/8","100.64.0.0/10","168.63.129.16/32","169.254.0.0/16","172.16.0.0/12","192.168.0.0/16"]}},{"ipBlock":{"cidr":"2000::/3"}}]},{"ports":[{"port":53,"protocol":"UDP"},{"port":53,"protocol":"TCP"},{"port":5353,"protocol":"UDP"},{"port":5353,"protocol":"TCP"}]}],"ingress":[{"from":[{"podSelector":{"matchLabels":{"app.kubernetes.io/instance":"phys-s1","app.kubernetes.io/name":"qiskit-playground"}}}]},{"from":[{"namespaceSelector":{},"podSelector":{"matchExpressions":[{"key":"app.kubernetes.io/name","operator":"NotIn","values":["qiskit-playground"]},{"key":"app","operator":"NotIn","values":["qiskit"]}]}}],"ports":[{"port":8888,"protocol":"TCP"}]}],"podSelector":{"matchLabels":{"app.kubernetes.io/instance":"phys-s1","app.kubernetes.io/name":"qiskit-playground"}},"policyTypes":["Ingress","Egress"]}}'
    creationTimestamp: "2026-12-26T10:59:35Z"
    generation: 1
    labels:
      app: qiskit
      app.kubernetes.io/instance: phys-s1
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: phys-s1
      qiskit.ibm.com/playground: phys-s1
    name: phys-s1-network
    namespace: jose
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: phys-s1
      uid: 8999206d-c669-4d7f-9b1b-e509f8b48240
    resourceVersion: "1429"
    uid: b9901557-4fc0-4296-ad2c-ac6b25cb0012
  spec:
    egress:
    - to:
      - podSelector:
          matchLabels:
            app.kubernetes.io/instance: phys-s1
            app.kubernetes.io/name: qiskit-playground
      - ipBlock:
          cidr: 0.0.0.0/0
          except:
          - 10.0.0.0/8
          - 100.64.0.0/10
          - 168.63.129.16/32
          - 169.254.0.0/16
          - 172.16.0.0/12
          - 192.168.0.0/16
      - ipBlock:
          cidr: 2000::/3
    - ports:
      - port: 53
        protocol: UDP
      - port: 53
        protocol: TCP
      - port: 5353
        protocol: UDP
      - port: 5353
        protocol: TCP
    ingress:
    - from:
      - podSelector:
          matchLabels:
            app.kubernetes.io/instance: phys-s1
            app.kubernetes.io/name: qiskit-playground
    - from:
      - namespaceSelector: {}
        podSelector:
          matchExpressions:
          - key: app.kubernetes.io/name
            operator: NotIn
            values:
            - qiskit-playground
          - key: app
            operator: NotIn
            values:
            - qiskit
      ports:
      - port: 8888
        protocol: TCP
    podSelector:
      matchLabels:
        app.kubernetes.io/instance: phys-s1
        app.kubernetes.io/name: qiskit-playground
    policyTypes:
    - Ingress
    - Egress
kind: List
metadata:
  resourceVersion: ""
