---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-26T10:58:51Z"
  labels:
    kubernetes.io/metadata.name: class
  name: class
  resourceVersion: "942"
  uid: 10c3ce36-8f5e-4a33-8287-24a922af2582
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
    creationTimestamp: "2026-12-26T10:58:51Z"
    generation: 1
    name: phys
    namespace: class
    resourceVersion: "997"
    uid: c1e270a0-a4b9-44de-addf-3e96e3d69a4a
  spec:
    domain: class.example.edu
    staff:
    - Lecturer@example.edu
    students:
    - email: jose@example.edu
      id: s1
      name: José Núñez
    template:
      resources:
        requests:
          cpu: 20m
          memory: 64Mi
  status:
    conditions:
    - lastTransitionTime: "2026-12-26T10:58:51Z"
      message: No student is in trouble.
      observedGeneration: 1
      reason: Enrolled
      status: "True"
      type: Ready
    failed: 0
    observedGeneration: 1
    running: 1
    starting: 0
    stopped: 0
    students: 1
- apiVersion: qiskit.ibm.com/v1alpha1
  kind: QiskitPlayground
  metadata:
    annotations:
      qiskit.ibm.com/enrolment: YJNLKBM5MOGANKEH3C5YRDHPBA
    creationTimestamp: "2026-12-26T10:58:51Z"
    finalizers:
    - uninstall-helm-release
    generation: 1
    labels:
      qiskit.ibm.com/classroom: phys
      qiskit.ibm.com/classroom-namespace: class
      qiskit.ibm.com/student: s1
    name: phys-s1
    namespace: class
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitClassroom
      name: phys
      uid: c1e270a0-a4b9-44de-addf-3e96e3d69a4a
    resourceVersion: "995"
    uid: 37e326c0-7f73-492b-8ae8-2c7f403ce9da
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
      host: phys-s1.class.example.edu
    networkPolicy:
      enabled: true
    resources:
      requests:
        cpu: 20m
        memory: 64Mi
    storage: {}
  status:
    claimName: phys-s1-home
    conditions:
    - lastTransitionTime: "2026-12-26T10:58:53Z"
      message: JupyterLab is running.
      observedGeneration: 1
      reason: Running
      status: "True"
      type: Ready
    - lastTransitionTime: "2026-12-26T10:58:51Z"
      message: No change is waiting.
      observedGeneration: 1
      reason: UpToDate
      status: "False"
      type: UpdatePending
    - lastTransitionTime: "2026-12-26T10:58:51Z"
      message: Jupyter asks for the token in the Secret "phys-s1-token".
      observedGeneration: 1
      reason: TokenRequired
      status: "True"
      type: Authenticated
    image: localhost/legacy-notebook:dev
    observedGeneration: 1
    phase: Running
    tokenSecret: phys-s1-token
    url: http://phys-s1.class.example.edu
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      helm.sh/resource-policy: keep
      meta.helm.sh/release-name: phys-s1
      meta.helm.sh/release-namespace: class
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-26T10:58:51Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: qiskit
      app.kubernetes.io/instance: phys-s1
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: phys-s1
      qiskit.ibm.com/classroom: phys
      qiskit.ibm.com/classroom-namespace: class
      qiskit.ibm.com/playground: phys-s1
      qiskit.ibm.com/student: s1
    name: phys-s1-home
    namespace: class
    resourceVersion: "970"
    uid: 6b94ce2e-db0d-48cc-a902-9d9ed1268141
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 5Gi
    storageClassName: standard
    volumeMode: Filesystem
    volumeName: standard-63
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    phase: Bound
- apiVersion: v1
  data:
    key: NUxEWlJWS1ZFM1dQMllXM0ZTNUZISEVUTkxMSzVIQzNBMklUU0lOT1BZVVMyTFZOWkRGWg==
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-26T10:58:51Z"
    labels:
      app.kubernetes.io/name: qiskit-playground
      qiskit.ibm.com/classroom: phys
      qiskit.ibm.com/classroom-namespace: class
    name: phys-links
    namespace: class
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitClassroom
      name: phys
      uid: c1e270a0-a4b9-44de-addf-3e96e3d69a4a
    resourceVersion: "947"
    uid: 2965b0ba-9c96-4865-bc1b-a8c8928bf8b8
  type: Opaque
- apiVersion: v1
  data:
    email: am9zZUBleGFtcGxlLmVkdQ==
    name: Sm9zw6kgTsO6w7Fleg==
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-26T10:58:51Z"
    labels:
      app.kubernetes.io/name: qiskit-playground
      qiskit.ibm.com/classroom: phys
      qiskit.ibm.com/classroom-namespace: class
      qiskit.ibm.com/student: s1
      qiskit.ibm.com/student-of-claim: phys-s1-home
    name: phys-s1-student
    namespace: class
    resourceVersion: "948"
    uid: a3c73ade-7673-4d32-bf07-32d66d10e92b
  type: Opaque
- apiVersion: v1
  data:
    enrolment: WUpOTEtCTTVNT0dBTktFSDNDNVlSREhQQkE=
    token: VTNHVzRXRlVLU05FWERPRkFVQTI2S0hLRkZDWDVLNko3MkRFU1FRNDZGN09DTzdVUUNUTA==
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-26T10:58:51Z"
    labels:
      app.kubernetes.io/instance: phys-s1
      app.kubernetes.io/name: qiskit-playground
      qiskit.ibm.com/playground: phys-s1
    name: phys-s1-token
    namespace: class
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: phys-s1
      uid: 37e326c0-7f73-492b-8ae8-2c7f403ce9da
    resourceVersion: "950"
    uid: b001f5ba-cffb-4add-80f2-72dc9f8a145d
  type: Opaque
- apiVersion: v1
  data:
    release: SDRzSUFBQUFBQUFDLytSYVczUGJ0dkwvS2hqOFgwbGRiZFhoVEI1Y1cwM1VXTFpxeS8xUGorWHhRT1JLUWdVQ0xBREtWalg2N21jQWtCUkoyWEo4a2t3eXZUekVBQmFMSC9hS1hXcURPWWtCQnpoWnJKV3YydGpEbE04RURqWjRScVhTRHhFa1RLd2h3Z0h1dERvOXY5M3hPNzF4dXhVY253VEg3VWE3MXowKzZuWGI3LzZEUGN6SUd6ZEV3RUJiVWp0UW9hU0pwb0xqQUErNDBvUXhGSW80TVVUWXcwb1RuU29jNE9LSXJZZkRCWkhhd0kxQms0aG9ZdjdPN3ZRWFZVdXEvWVNSOVZ5S2xFZll3d3RobHhaYUp5cG9OdWRVTDlKcEl4UnhjNDk2ZjhZWENVaWloVFJvUkNwRFVEaTQrMkptOXg1ZWdWVHU0cTFHdTlIYUU4ZXZhYkxXSUMvSUZEMVN2VUMvV1c1b0ppUVNIRkFDVWdudUlVVm1nS1pyRk1HTXBFeDdTSEQwS1oyQzVLQkJJY0lqZEpVQXYxblFtY1llWHNMNlVjaklYc0xod3g3K0t5VmNwekgyOEovdVVPeGhMalJNaFZoaUQwT1Voc1NpdXZkd1RDalhoSEtRaGtjaCtQRUNjb1NqNHI3bVpIdGZsRWp4SjRUbXJGU3lyNkNNN2IySFNVSi9MMlM0Nm1BemsveStKMVhDdWRBV3ZqS0dRcVNtTXhMYVk2bG9NaG9DVitZR3B3a0pGK0IzM0tZNkZWOGFNL1NSdVc2QXprV1l4c0FkMndsSEtKVXNRRjk0cWFhV0FFMGozMllrUWpYaCtXa3FUUkloOVZjN2h5cVZncHB3NDB6TGRBbzdtVTNTVnFzTDc5dU5icXZSOG8wZzlEb3h3aUZKd21obUJGc1BNeEV1Y2NCVHhqeXNJVTRZMGNZdjNNU0tzSFEzVXVFQ1lwS1BacFRsUzhhVEJaL1J1ZFZLcWhmbTM0Z3FNbVVtUHN3SVUrQmhlS0pLVXo2L2dWQ0NObUZqNjJIZ3E3THQvVGE0K1RRWVA5eU1iOC83bCtPSHk5TmhIMmN3ZnBFaU5ueVYzZjRKMXRjd00rTWxySEhnOW51MWVPZ3JuVWJBTmQ1dXQxNXh4b2ZCK09IMGR2eng2dnFiOCs4UFR3Y1huM2NBeElTeU41eHdkalVjRHNiai9qZTh4TzZJcjNxUGUyTUtpVENldXNFTG9mU09yQkV5b2xRRG5vakpHdzJJVW1Nak5DWnp3NHVKa0RDem9jbGdUc0sxbndlMklJSVZ6dWhHS1dNandXaG93QXhtbDBLUEpDaHpkSW5BbWFDSmV2ZkdBMGcwSll6d0VHUmhyQnowbzVETG5OTUdFOGJFWTM4dVFhbXhjQnVCWndhdVpRcGJFMmNqdUFFR29RbHJ3V2JyNFNMSUdYK3dlYytFbXROcUdIUHUzYURUMlBxL1NpRDBKYXhvNXNqUmNYZmFtVTFQcHUwMjZYYmU5WXhFRWhFZFpxTEZFbmlaeS9TNGQ5STVJdDJmam1ldG40Nk9qdkRXc0ZtRkxudExLQkxpQmt2NEt3V2w3ZDloa3RxbmdFa29NY1JDR3FuMmpvYlU3bGRhU0t1YURWYjBiNk9pNHcvVTRGT3BTb0R2WEY4TFpnVGh3TjdkYjAzdTRYUUdWdmUrNzAvNC82RWJpeUJBKy9HdkNFdk5UQ3VKMVVwalRXSTI0YnZjRWFCc25mSjVZM21pVExoZnRTZDhTWGtVb011eVJpYzhmM0VFSmhhNzRKemJhc1lsWDFBSk1iZ20yQnJuQkp0NVJxYkFsTjJMRUVtU3hyTEkwK1pVeDIvdkppK1JVL05jNHU2UURJUTd4aExuak56RWp0dnoxRFhXTWVGa0RwRS9YUWZvSTdCNHdvMTlXZUNKaUhKckRkQW1KanBjWExocm9jMEV2NHh5Z29QU3dkNXpwT2IrbG14ZkJIaTdkWWNiTll6WENhZ0EzUTI0ZFN3UE9RZTdOeFRVeldVeTl0Rk1pamdidUludml0OEJrRnBWSUcwU0tiUUlCUXZRK0d6a1dZb0FuWnljbkd4enNyMXJGQ1pXdXN4MlIxRFZVM2tlSVh2bi9sTmk1R1I4cTdac0VTMWhIYnhnb1I3SzQxT0FMb1VlY0ErNWhCK2d1NzJMMzI4UE1IK2RrOXNPVlpWcThTTXAxSUdneWMvbVNWUVRaVWdqR2FCV3cvN2ZiRlVYNFNtRVJBZm9ycDBUbkhpbzNXbzFla2QyMUc1NXFOMDdhZlM2alhiblhhUGRhM1k3WnVaZG8zT2NVZlE4MVA2cDAyajMzTkFzdnpQRGsyejUvam1JYU9OZ1RYQ24xV29GUWJNN3daOW5uTGZuaFhFZWQ3ZXZXL0RMUkJWT244bkxrcjBoNm9lTTBQaVphTCtMN1NNenBUUncvYnRnYVF4blpzZkJHRzhxeVg5b2dFZW9WQ2RsTjFnQWl4dHEwY3dUdmUvaWI0Q1dBRWtwSjVBd0JLV0dJckt1ZXcwaytuOUpOVnp4RUt3SkZnK0ZqRy8rVmlnTUxYc1NHT2pISDZpQi9RWkZLNUFyR3NKQlZkODRtb1BLVlRuTlB6dUJtNEl1UUdjc1ZScmtZR1NtVkRWUnZPWHdjc0R3MGNaSndOU25SUnByZVVnVE9RYzlLcWUxTitoMzl3UitSc1VrU1ZUcHVYWmUwQjVVZFZRaSt4ZDRzMG1FaCtvRm0rUHFGWVBOQ29YVlNMRDF2d3BRMnczZHpvL1V1Tzc2Z3NaVVowdEtTNkpodnM3azVzenQycFJPUk1NejFsYk8ySGs4MkJQSVFaSGtwcEl6TE92ZC9NZXF6TitzeXpmcjg0VXJ2S0xYNTQ4SlJad0lEbHdIS0M5Y0N5a2RWbkcxbXJNNnJ0ZHpSZVl2OUd6NXBsckVJdVU2aTVxbllXaEdZOE12UUxZNHkwbGRNWnZSWFZDK1ZEVUNCV0VxcVY2ZkNhN2hTWmVVSUZOK3FpNEZ2eFpDQjhnVXc3czFCYUc1OTBpS0dXVlFlVlZsOXBSeVRXTTRkejNQM2ZwTWZaQWlUYzRXaE05aGxHV3JLM3ZHa0NwcmFqVUV0d3BrWU41ZHJkcUNaV1JYOXRoWFprT1J0MFAzSHVqN0JvQ1E3U1lZN1Ivc1M1UnRJdHV6YTFFRXFOeWhLQk8rTEcyclY4YkU0MGpTRldVd2g3NEtDYlBXVTFOWmRpMlNrQ2xsVkZQWXJ4QWlLWklBM1oxZVhOeVhsNGljMTJsOWxIV1U2OU9NVE90VHZrK1Q5OWxqZUgvTnBKUDNKbnZzTDNIaFQ2VjRWUHVuK0w2eFRaQ25TZEl3REI0a2FFbEJ2YThja0ZYLzUxUUdxR25lZU0wL3hXcE5lSmtHK0dydmFrN0h2OTZPL2hqM3J4L0dWNS82bDNWSkZiMnZQUmxhYlJXdHNDRFBuVVZZOEszL1RyQ0hiTDFrUjlzNmdtelR4NnRoUHl1ZXFqZDRhVU9PK2ZyMmNqd1k5aC9PQjllNy9UcE9tcG5XZk9rY2JWdm1zc2R6Z3JOS0NVM3dzRDk4dUJnTUIyT0RmTExyL1puVnphVG9HZjFDZ1VYWE1LdE5PeDdNcEJQVmNLMGp4eWVpSzZxRWRPdHRVMzV0RDhLNEdvNGVMbStIRCtPUDEvM1Q4NXN2QnhNbTZmK0laTlMvL1BuaTlPWUhnWlAxeWcyWTBmWFYyZmVFY24zNng5WGxqeUNXeVhOZkVHeFBvSXhsTTZrMHI5M01FdGFXZ2VQa2xWaldldGl2UXFoOVlQaU94OXUrL2R2T3QvMzdMd2RRL1R6eFBVUlErM3J4emFWUWI3ZzhVMGNWRDR6UmZsL1FWZE41ZGUzY3d0WFdEcG4xaDJDQ082M1k0c3BEYWpDeC9maHFHOHU4M1luVXFYbDNUYUVHeW1ENUFEcEFtNFRvUllDYUpLRjVqV2ZXYXBKTlFGSVIzVUFvZUpRWERhVkhISTFCcExwWTdsYVhaNFN5Vk1KNElVRXRCSXNDMUcyMXFsY21FZVdnMU5kSGVud1k2ZkZyU0h0bEFrWlg4RzFnZGx1SGNYWmFyd0Z0VnloV3RnTTJOTy84bDgxUnhPQWhXeG1NSE9UUGVHbEVSQzJybTBDSFRUZHIxSGpGMmRvOS93c09Ea3V0RFZueUtiUFpXblAyb3dLSU1zZDBiakRCd1YzaHBtNWx6eDBMRnNMKzJvS3dTZlk5YnV0OXpsWmZNL1g4OXZ0cVgzZ251SXJUUDlkNEROREd0aXd2YTg5QXV4bS9yV1dTZlFWNTQ3ZXU3SHZLd2M0SnpXbitKVzBUUHFmOHFaSExzN28va2VKcDdVOUZ0UFlWL2R0WlNjdUYvMWQzR2RQM002ZTFHN3U5MXVmdVZjQVA3aFZ5M2d3WkJhNzltRHdkQUdnSUQ4QlJOZEpIbUNvUkxrSG5yVkpWVFhGWi83VGFOMG9aN1BxRHB0d3RxV2Ivdy8ydTdqVWhzQlFCVEl5c0JpWWZaWEd6RmllSlhveHRqMkFrWVVhZnFxdFRFaTZCUjN2RldJYTlxTUpxZDhyajhvYW44UlJrZ0U1YXhzOXg2VWRjYmZmakJlc1FPSEQrZ0xmL0RRQUEvLytobFgrbGJDY0FBQT09
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-26T10:58:51Z"
    labels:
      createdAt: "1798282731"
      name: phys-s1
      owner: helm
      qiskit.ibm.com/playground: phys-s1
      status: deployed
      version: "1"
    name: sh.helm.release.v1.phys-s1.v1
    namespace: class
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: phys-s1
      uid: 37e326c0-7f73-492b-8ae8-2c7f403ce9da
    resourceVersion: "965"
    uid: aade5d4d-d88e-474b-ba64-27f4f3787d11
  type: helm.sh/release.v1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      meta.helm.sh/release-name: phys-s1
      meta.helm.sh/release-namespace: class
      qiskit.ibm.com/applied: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"meta.helm.sh/release-name":"phys-s1","meta.helm.sh/release-namespace":"class","qiskit.ibm.com/spec-revision":"d53b2fb8b11a3296"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"phys-s1","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"phys-s1","qiskit.ibm.com/playground":"phys-s1"},"name":"phys-s1-deployment","namespace":"class","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"phys-s1","uid":"37e326c0-7f73-492b-8ae8-2c7f403ce9da"}]},"spec":{"replicas":1,"revisionHistoryLimit":1,"selector":{"matchLabels":{"app":"qiskit","playground":"phys-s1"}},"strategy":{"type":"Recreate"},"template":{"metadata":{"annotations":{"qiskit.ibm.com/token-revision":"b56824a375f07444"},"labels":{"app":"qiskit","app.kubernetes.io/component":"notebook","app.kubernetes.io/instance":"phys-s1","app.kubernetes.io/name":"qiskit-playground","playground":"phys-s1"}},"spec":{"automountServiceAccountToken":false,"containers":[{"args":["jupyter","lab","--ip=0.0.0.0","--port=8888","--no-browser","--ServerApp.port_retries=0"],"env":[{"name":"JUPYTER_TOKEN","valueFrom":{"secretKeyRef":{"key":"token","name":"phys-s1-token"}}},{"name":"HOME","value":"/home/jovyan"},{"name":"JUPYTER_RUNTIME_DIR","value":"/tmp/jupyter-runtime"},{"name":"MEM_LIMIT","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.memory"}}},{"name":"OMP_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"OPENBLAS_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"QISKIT_NUM_PROCS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"RAYON_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"QISKIT_STUDENT_NAME","valueFrom":{"secretKeyRef":{"key":"name","name":"phys-s1-student"}}},{"name":"GIT_AUTHOR_NAME","valueFrom":{"secretKeyRef":{"key":"name","name":"phys-s1-student"}}},{"name":"GIT_AUTHOR_EMAIL","valueFrom":{"secretKeyRef":{"key":"email","name":"phys-s1-student"}}},{"name":"GIT_COMMITTER_NAME","valueFrom":{"secretKeyRef":{"key":"name","name":"phys-s1-student"}}},{"name":"GIT_COMMITTER_EMAIL","valueFrom":{"secretKeyRef":{"key":"email","name":"phys-s1-student"}}}],"image":"localhost/legacy-notebook:dev","imagePullPolicy":"IfNotPresent","livenessProbe":{"failureThreshold":10,"httpGet":{"path":"/api","port":"http"},"periodSeconds":30,"timeoutSeconds":20},"name":"qiskit","ports":[{"containerPort":8888,"name":"http"}],"readinessProbe":{"failureThreshold":6,"httpGet":{"path":"/api","port":"http"},"periodSeconds":5,"timeoutSeconds":5},"resources":{"requests":{"cpu":"20m","memory":"64Mi"}},"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}},"startupProbe":{"failureThreshold":300,"httpGet":{"path":"/api","port":"http"},"periodSeconds":1,"timeoutSeconds":3},"volumeMounts":[{"mountPath":"/home/jovyan","name":"home"},{"mountPath":"/etc/dask","name":"dask","readOnly":true}],"workingDir":"/home/jovyan"}],"enableServiceLinks":false,"securityContext":{"fsGroup":100,"fsGroupChangePolicy":"OnRootMismatch","runAsGroup":100,"runAsNonRoot":true,"runAsUser":1000,"seccompProfile":{"type":"RuntimeDefault"}},"volumes":[{"name":"dask","projected":{"sources":[{"secret":{"name":"phys-s1-dask","optional":true}},{"secret":{"name":"phys-s1-dask-tls","optional":true}}]}},{"name":"home","persistentVolumeClaim":{"claimName":"phys-s1-home"}}]}}}}'
      qiskit.ibm.com/spec-revision: d53b2fb8b11a3296
    creationTimestamp: "2026-12-26T10:58:51Z"
    generation: 1
    labels:
      app: qiskit
      app.kubernetes.io/instance: phys-s1
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: phys-s1
      qiskit.ibm.com/playground: phys-s1
    name: phys-s1-deployment
    namespace: class
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: phys-s1
      uid: 37e326c0-7f73-492b-8ae8-2c7f403ce9da
    resourceVersion: "994"
    uid: 5b1a5942-e4e1-4dc9-9660-3673086ac407
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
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
          qiskit.ibm.com/token-revision: b56824a375f07444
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
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-26T10:58:53Z"
      lastUpdateTime: "2026-12-26T10:58:53Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-26T10:58:51Z"
      lastUpdateTime: "2026-12-26T10:58:53Z"
      message: ReplicaSet "phys-s1-deployment-84cbbc594" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      meta.helm.sh/release-name: phys-s1
      meta.helm.sh/release-namespace: class
      qiskit.ibm.com/applied: '{"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"meta.helm.sh/release-name":"phys-s1","meta.helm.sh/release-namespace":"class"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"phys-s1","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"phys-s1","qiskit.ibm.com/playground":"phys-s1"},"name":"phys-s1-service","namespace":"class","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"phys-s1","uid":"37e326c0-7f73-492b-8ae8-2c7f403ce9da"}]},"spec":{"ports":[{"name":"http","port":80,"targetPort":8888}],"selector":{"app":"qiskit","playground":"phys-s1"},"type":"ClusterIP"}}'
    creationTimestamp: "2026-12-26T10:58:51Z"
    labels:
      app: qiskit
      app.kubernetes.io/instance: phys-s1
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: phys-s1
      qiskit.ibm.com/playground: phys-s1
    name: phys-s1-service
    namespace: class
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: phys-s1
      uid: 37e326c0-7f73-492b-8ae8-2c7f403ce9da
    resourceVersion: "956"
    uid: 4c9745f2-9ebd-4674-974d-7f17efde0a66
  spec:
    clusterIP: 10.96.246.91
    clusterIPs:
    - 10.96.246.91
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
      meta.helm.sh/release-namespace: class
      nginx.ingress.kubernetes.io/proxy-body-size: "0"
      nginx.ingress.kubernetes.io/proxy-read-timeout: "3600"
      nginx.ingress.kubernetes.io/proxy-send-timeout: "3600"
      nginx.org/client-max-body-size: "0"
      nginx.org/proxy-read-timeout: 3600s
      nginx.org/websocket-services: phys-s1-service
      qiskit.ibm.com/applied: '{"apiVersion":"networking.k8s.io/v1","kind":"Ingress","metadata":{"annotations":{"meta.helm.sh/release-name":"phys-s1","meta.helm.sh/release-namespace":"class","nginx.ingress.kubernetes.io/proxy-body-size":"0","nginx.ingress.kubernetes.io/proxy-read-timeout":"3600","nginx.ingress.kubernetes.io/proxy-send-timeout":"3600","nginx.org/client-max-body-size":"0","nginx.org/proxy-read-timeout":"3600s","nginx.org/websocket-services":"phys-s1-service"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"phys-s1","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"phys-s1","qiskit.ibm.com/playground":"phys-s1"},"name":"phys-s1-ingress","namespace":"class","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"phys-s1","uid":"37e326c0-7f73-492b-8ae8-2c7f403ce9da"}]},"spec":{"rules":[{"host":"phys-s1.class.example.edu","http":{"paths":[{"backend":{"service":{"name":"phys-s1-service","port":{"number":80}}},"path":"/","pathType":"Prefix"}]}}]}}'
    creationTimestamp: "2026-12-26T10:58:51Z"
    generation: 1
    labels:
      app: qiskit
      app.kubernetes.io/instance: phys-s1
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: phys-s1
      qiskit.ibm.com/playground: phys-s1
    name: phys-s1-ingress
    namespace: class
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: phys-s1
      uid: 37e326c0-7f73-492b-8ae8-2c7f403ce9da
    resourceVersion: "963"
    uid: 51d38a4d-de9f-46e7-9dc0-bebe01b4527f
  spec:
    ingressClassName: traefik
    rules:
    - host: phys-s1.class.example.edu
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
      meta.helm.sh/release-namespace: class
      qiskit.ibm.com/applied: '{"apiVersion":"networking.k8s.io/v1","kind":"NetworkPolicy","metadata":{"annotations":{"meta.helm.sh/release-name":"phys-s1","meta.helm.sh/release-namespace":"class"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"phys-s1","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"phys-s1","qiskit.ibm.com/playground":"phys-s1"},"name":"phys-s1-network","namespace":"class","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"phys-s1","uid":"37e326c0-7f73-492b-8ae8-2c7f403ce9da"}]},"spec":{"egress":[{"to":[{"podSelector":{"matchLabels":{"app.kubernetes.io/instance":"phys-s1","app.kubernetes.io/name":"qiskit-playground"}}},{"ipBlock":{"cidr":"0.0.0.0/0","except":["10.0.0.0/8","100.64.0.0/10","168.63.129.16/32","169.254.0.0/16","172.16.0.0/12","192.168.0.0/16"]}},{"ipBlock":{"cidr":"2000::/3"}}]},{"ports":[{"port":53,"protocol":"UDP"},{"port":53,"protocol":"TCP"},{"port":5353,"protocol":"UDP"},{"port":5353,"protocol":"TCP"}]}],"ingress":[{"from":[{"podSelector":{"matchLabels":{"app.kubernetes.io/instance":"phys-s1","app.kubernetes.io/name":"qiskit-playground"}}}]},{"from":[{"namespaceSelector":{},"podSelector":{"matchExpressions":[{"key":"app.kubernetes.io/name","operator":"NotIn","values":["qiskit-playground"]},{"key":"app","operator":"NotIn","values":["qiskit"]}]}}],"ports":[{"port":8888,"protocol":"TCP"}]}],"podSelector":{"matchLabels":{"app.kubernetes.io/instance":"phys-s1","app.kubernetes.io/name":"qiskit-playground"}},"policyTypes":["Ingress","Egress"]}}'
    creationTimestamp: "2026-12-26T10:58:51Z"
    generation: 1
    labels:
      app: qiskit
      app.kubernetes.io/instance: phys-s1
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: phys-s1
      qiskit.ibm.com/playground: phys-s1
    name: phys-s1-network
    namespace: class
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: phys-s1
      uid: 37e326c0-7f73-492b-8ae8-2c7f403ce9da
    resourceVersion: "953"
    uid: a49e95a4-507d-46d9-a5c3-7ca667d6bedc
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
