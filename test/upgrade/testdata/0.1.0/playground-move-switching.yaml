---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-26T10:59:13Z"
  labels:
    kubernetes.io/metadata.name: old
  name: old
  resourceVersion: "1018"
  uid: 96b83dc0-fd5b-4135-ac09-0187a1988ec0
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
items:
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      helm.sh/resource-policy: keep
      meta.helm.sh/release-name: lab
      meta.helm.sh/release-namespace: old
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-26T10:59:13Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: qiskit
      app.kubernetes.io/instance: lab
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: lab
      qiskit.ibm.com/playground: lab
    name: lab-home
    namespace: old
    resourceVersion: "1035"
    uid: e5e1a572-ab73-48af-a346-019403c13973
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 5Gi
    storageClassName: standard
    volumeMode: Filesystem
    volumeName: standard-91
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    phase: Bound
kind: List
metadata:
  resourceVersion: ""
---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-26T10:59:20Z"
  labels:
    kubernetes.io/metadata.name: new
    qiskit.ibm.com/accept-classrooms-from: old
  name: new
  resourceVersion: "1088"
  uid: 12991b06-c44e-4889-a937-ee63e9c3898d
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
      qiskit.ibm.com/move-pending: '{"expose":{"host":"lab.example.edu"},"stopped":null}'
      qiskit.ibm.com/moved-from: old/lab
      qiskit.ibm.com/stopped: moving
    creationTimestamp: "2026-12-26T10:59:25Z"
    finalizers:
    - uninstall-helm-release
    generation: 1
    name: moved
    namespace: new
    resourceVersion: "1189"
    uid: 116d49be-223f-43fb-9f3a-2ea8a92a7bac
  spec:
    resources:
      limits:
        cpu: 200m
        memory: 256Mi
    storage:
      size: 5Gi
      storageClassName: standard
  status:
    claimName: moved-home
    conditions:
    - lastTransitionTime: "2026-12-26T10:59:25Z"
      message: The playground is stopped (moving). To start it, run `kubectl qiskit
        start moved -n new`, or remove the annotation qiskit.ibm.com/stopped.
      observedGeneration: 1
      reason: Stopped
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-26T10:59:25Z"
      message: No change is waiting.
      observedGeneration: 1
      reason: UpToDate
      status: "False"
      type: UpdatePending
    - lastTransitionTime: "2026-12-26T10:59:25Z"
      message: Jupyter asks for the token in the Secret "moved-token".
      observedGeneration: 1
      reason: TokenRequired
      status: "True"
      type: Authenticated
    image: localhost/legacy-notebook:dev
    observedGeneration: 1
    phase: Stopped
    tokenSecret: moved-token
    url: http://moved-service.new.svc
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      helm.sh/resource-policy: keep
      meta.helm.sh/release-name: moved
      meta.helm.sh/release-namespace: new
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
      qiskit.ibm.com/copy-of: old/lab-home/e5e1a572-ab73-48af-a346-019403c13973
    creationTimestamp: "2026-12-26T10:59:21Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: qiskit
      app.kubernetes.io/instance: moved
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: moved
      qiskit.ibm.com/playground: moved
    name: moved-home
    namespace: new
    resourceVersion: "1181"
    uid: 43b776f3-ae91-4335-926c-9164a0a3e67f
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 5Gi
    storageClassName: standard
    volumeMode: Filesystem
    volumeName: standard-83
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 10Gi
    phase: Bound
- apiVersion: v1
  data:
    token: UVdZWUdDQUpENE1BQjNaUVBJUE41TDdFU0ZUVEJKN0tFNEtLUzVLM0hKWkhTNk1OR0wyTQ==
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-26T10:59:25Z"
    labels:
      app.kubernetes.io/instance: moved
      app.kubernetes.io/name: qiskit-playground
      qiskit.ibm.com/playground: moved
    name: moved-token
    namespace: new
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: moved
      uid: 116d49be-223f-43fb-9f3a-2ea8a92a7bac
    resourceVersion: "1177"
    uid: 08c552ea-95a8-433a-9cce-d82f2cd27687
  type: Opaque
- apiVersion: v1
  data:
    release: SDRzSUFBQUFBQUFDLzl4WTYzTWJ0eEgvVnpEbzF6dStIQ29PWnZ4QnRSUmJzUjZNUktlVDZqUWE4RzVKd3NRQk1JQ2p3bkw0djNjVzkrQ1JsT21xZGllZDJCL0V3eTUyZi92QTdnSnJxbmdPbE5GY0x5R2pFUlZxcWlsYjA2bXd6ajltWUtSZVFVWVpIZlFHSjNGL0VBOU94djBlRy83RUJzUE9jRGdjRFBvLy92RGpQMmxFSlgvaGhnd2srTUFhUGx4cWhmRkNLOHJvaFhLZVMwbFNuUnRrb2hGMW52dkNVVVliRlp1SXBuTnVQY0xOd2ZPTWU0Ni9LNHMrQzdjUVBqYVNyMlpXRndxdG0rdEFtbnR2SE90Mlo4TFBpMGtuMVhuM2dQdHdKZFlHTFBmYUlocGQyQlFjWmZmZkxPd2hva3V3cmpTODErbDNlZ2Z1K0tVd0t3LzJray9Jay9CejhtdVFScWJhRXEyQUdMQk9xNGc0UGdVeVdaRU1wcnlRUGlKYWtRL0ZCS3dDRDQ1d2xaRWJBK3B1THFhZVJuUUJxeWR0czJCRWlZOUc5SFBCbFM5eUd0RlBwVklhVWFVOVRMUmUwSWhDVnFROG9IcUlhTTZGOGx3b3NDaWpjZng0RGpYQ1VXTXZhZzcyRW1QMUowaFJWMkhsZHdqRzVpR2kzSWpmR2g4dUJ4Ulh6RzhIWHVWS2FSL2dPMHdVYnIyWThqU29GYm9yUlFyS29RV25ocWR6aUFmbHBuMHV0Y0EwakFtYXk4aVpUb3NjVkNrMlVZUVVWakx5alVaMXZRWG9vbis3bVU1ZG9tcHRyakJHVy8vZDlBam5DbkNKd3NPMEtDYXc5VmxTOUhxdjRFMi84NnJYNmNYb0NMOHk2Qnh1akJSVkVtd2lLblc2b0V3VlVrYlVRMjRrOTNndXlvVWxsOFgyeTZWenlIbjlOUld5SnVGSjFtb3FaaUVxaFovajMwdzRQcEZZSDZaY09vZ28vQ0djRjJwMkI2a0ZqMlZqRTFGUVM4cnVINUJxTkFadnZZbW95UGtNb1VxZGNqblh6bmNsekhpNml1dE1aaGtzYWNVM0txUWNhU25TRlJhZTZiWDJJd3NPbEc4emxEcGRxVXBxbmsyNDVDb0YyNkJUNEorMFhkU1MxcFJMcVovT1p4YWNHK3NLbzJwYnRNR1RsY0VkU0VneGtRUDBKcTNSQTZIU1lYS2Q3aVp1R2RDT21PUWg0czVBR2x0WWlqcmRoOE1mVG40NkdRN1RreDk3aytrRS9XUjBkbHlJMXd0UWJTbjlYdFliWnBCbWd3R2NuRXo3S01WNWJRd2E0RzJCK00weUxjdTNoYVlpcnFrVXVmRGhWMnFLMEFsNldGQnl5TFZGSncrR0oxZUNia3A1Tm9ScVRaMzRGNFpzK0U3UVp2MnQ1TTVkbDFYRmVhNHlia1BaZDRVem9MYVo0YlZFcjVXVzNUOXNzRFFwTVFXSFdSTEhjYUwrUnU0Q1BrWU9qMGVUdGQxVWNwRjNWanlYaWRxV0ZFYVcvVVF0aE1vWUdlR1M4NkQ4YjFvV09TSVVlYUxxOXNQd1lKWW5OVFRVR0J0T3ZlWU1Sd0FKVmZDVVVGeVZmQUxTaFUyRWNHTTZpNlphWTZrcEJSMEEvaEs3d0thcFNoVkJlNmtrc05aaXlvV3RyT2Q0OThUbVhQRVpaUEZreGNoN2tEbnl0UXBwaFg0T011KzRlYmRPaE5pRWc4RElBc0FrQ2xNMGNQSTBCZWV1ZEFhT2tmdGI0TmsvclBCd28xSjRRUHArNUJGZ0hmb1NZNU5xbFdZTG53dHd2djVzUk9ETzRUdUJtMTZRQWc3c1VxUndOQW51U3A0allYYzF4MThzOGswWXNSY3c4bFlXem9POUdJWElWWFdNdlZRMU5yVGFGVEZabDdaalk0c0NpWkhYdlloNGJtZmdSK1gzNjlldk55K0s2cmFTUGhOWWJvenJicU43MXZBZUNYRFdZdnBMbjI2eVRvNjJtNFN5NUtEaEpIVFR5aFVMWVdCd2pQVEt6M0xuZTRFSGRYV0p6WUtSZm5uNExmY3dXMVUrSzVQc0Zsc3Y5L0JNanVYY3AvUEx0cHVmY2NjUmg5UUpVb3RyUnh2L3lWM1JMNDdpQ3lQNUJmaEhJL3E4Q3J3M2FRWEtNMUtQUEkxL2pnZDNkd3dJMGQwZkJFSjBRNkd0SXh6a0ZsN251bEMrcW82bmFZcGZZNVRIU0dqVU5XczVCbFY4bHpoUDd6RTRTQXNyL09xdFZoNys4SzBBMkVLZHVtdXRiclgyak9BVXNxVTVTTkh1a2RVNFdyWTJOWmxVS0M5eU9DdXZSMXY2MUwyenVqQnY1MXpOWUZUMXJadWc0MHE0a0dSN0NENDZzSXowZTczZUhpRUlDcFFEOFR1cnFhNXZUaTJjOVpDL0gzNUN3aHlLc1Q4NjBiWnpvdHF6SFc0WmFjKzJiY1l2ZXp2RUZjZllrUlZMSVdFRzV5N2xNbVRQWHNncXM3amhFeUdGRitEMjVCQ1NXVzBZdVQrOXZIeG9rN2lkN2ZQR3BMcDg3aTlMUHRsZmltTmgzdlE2NGY4aERSdklHK3dYaHlTbDQ0blZUKzVRU3h4amJvSTlOYWFEQWg0dGVDdkF2ZGxSZ05PK1VMTXpZUm5wNHB6WC9hU1hLNjdhUEtDV0I2YVZNZjdsNCtqMzhmbnQ0L2ptdy9uMXZxZkN0ZWxucS9NREg0Wm9XZkFmWUhVTFUxWjN5Nm9veE9IMEpqUWlDMWd4RXI0MisvcXJMZTl2cnM2alV0TXUvaTl0cUJIZmZyd2VYMXlkUDU1ZDNHNzMrOXgwcTVqRnRqeG1tN2FVQTVsSmVDMUlLR0svT3I5NnZMeTR1aGdqOG9RMjFpTjFuVFIzaTU4RnlPd1dwbnZMcFl6eXp0RXA3eGlsbkV3c2hkTzJwR1BWMm15T3dyaTVHajFlZjd4NkhMKy9QVDg5dS90Mk1La3Ava3Nrby9QcnYxK2UzdjJmd1BuMTR1N0R4VGlBR2QzZXZQMHpvZHllL241ei9lZTRwVDJtSGh5T2NseHRxdnJPbkxwbDMxNWRFRTJwUDZGc25kQUFnaVhocXB6UUtLRjFJdU1hWHBjUnprN1I5dHo2QXB2ZEJQWkFJWlozNEJsWkcrN25qSFM1RWZVb2piUTlEeHV3UW1kM2tHcVZ1V29RYTNWT2tZTXVmRU4rdFV1ZWNpRUxDK081QlRmWE1tUGtWYSszYXpMUGhBTG52ai9TNFhHa3c2OGhQV2t6U0xHRS93M01WNzNqT0FlOXJ3SHQ3M0FzdzhQREZRNVhYMDVIblVORXdqZzJLaUgvQndVKzQyNnh1d2w4MmkxWE1ZdzNTcTdLbWF1UlVHTFpuV0cyNXpXaHVEbWtjL1hvaTNNcnBudDFEQkxLN3ZFcnRMU1MwbXl0N2xtMUFCM2V3cmxNcXJlblRmVDFqYkdYN3ZuTkQrM0RWTGZrK3EybUZjZkR0eDVHMXVHVjZIcW43NGF0T0JiVDFtTitQNkxOeFpBeXZCZlN6YjhEQUFELy8xcU1MVnR3R1FBQQ==
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-26T10:59:25Z"
    labels:
      createdAt: "1798282765"
      name: moved
      owner: helm
      qiskit.ibm.com/playground: moved
      status: deployed
      version: "1"
    name: sh.helm.release.v1.moved.v1
    namespace: new
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: moved
      uid: 116d49be-223f-43fb-9f3a-2ea8a92a7bac
    resourceVersion: "1187"
    uid: c538969f-87b7-4d75-a3d7-1a71a4030240
  type: helm.sh/release.v1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      meta.helm.sh/release-name: moved
      meta.helm.sh/release-namespace: new
      qiskit.ibm.com/applied: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"meta.helm.sh/release-name":"moved","meta.helm.sh/release-namespace":"new","qiskit.ibm.com/spec-revision":"055469655c670bfb"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"moved","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"moved","qiskit.ibm.com/playground":"moved"},"name":"moved-deployment","namespace":"new","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"moved","uid":"116d49be-223f-43fb-9f3a-2ea8a92a7bac"}]},"spec":{"replicas":0,"revisionHistoryLimit":1,"selector":{"matchLabels":{"app":"qiskit","playground":"moved"}},"strategy":{"type":"Recreate"},"template":{"metadata":{"annotations":{"qiskit.ibm.com/token-revision":"10d05decd22e66f1"},"labels":{"app":"qiskit","app.kubernetes.io/component":"notebook","app.kubernetes.io/instance":"moved","app.kubernetes.io/name":"qiskit-playground","playground":"moved"}},"spec":{"automountServiceAccountToken":false,"containers":[{"args":["jupyter","lab","--ip=0.0.0.0","--port=8888","--no-browser","--ServerApp.port_retries=0"],"env":[{"name":"JUPYTER_TOKEN","valueFrom":{"secretKeyRef":{"key":"token","name":"moved-token"}}},{"name":"HOME","value":"/home/jovyan"},{"name":"JUPYTER_RUNTIME_DIR","value":"/tmp/jupyter-runtime"},{"name":"MEM_LIMIT","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.memory"}}},{"name":"OMP_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"OPENBLAS_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"QISKIT_NUM_PROCS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"RAYON_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}}],"image":"localhost/legacy-notebook:dev","imagePullPolicy":"IfNotPresent","livenessProbe":{"failureThreshold":10,"httpGet":{"path":"/api","port":"http"},"periodSeconds":30,"timeoutSeconds":20},"name":"qiskit","ports":[{"containerPort":8888,"name":"http"}],"readinessProbe":{"failureThreshold":6,"httpGet":{"path":"/api","port":"http"},"periodSeconds":5,"timeoutSeconds":5},"resources":{"limits":{"cpu":"200m","memory":"256Mi"}},"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}},"startupProbe":{"failureThreshold":300,"httpGet":{"path":"/api","port":"http"},"periodSeconds":1,"timeoutSeconds":3},"volumeMounts":[{"mountPath":"/home/jovyan","name":"home"},{"mountPath":"/etc/dask","name":"dask","readOnly":true}],"workingDir":"/home/jovyan"}],"enableServiceLinks":false,"securityContext":{"fsGroup":100,"fsGroupChangePolicy":"OnRootMismatch","runAsGroup":100,"runAsNonRoot":true,"runAsUser":1000,"seccompProfile":{"type":"RuntimeDefault"}},"volumes":[{"name":"dask","projected":{"sources":[{"secret":{"name":"moved-dask","optional":true}},{"secret":{"name":"moved-dask-tls","optional":true}}]}},{"name":"home","persistentVolumeClaim":{"claimName":"moved-home"}}]}}}}'
      qiskit.ibm.com/spec-revision: 055469655c670bfb
    creationTimestamp: "2026-12-26T10:59:25Z"
    generation: 1
    labels:
      app: qiskit
      app.kubernetes.io/instance: moved
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: moved
      qiskit.ibm.com/playground: moved
    name: moved-deployment
    namespace: new
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: moved
      uid: 116d49be-223f-43fb-9f3a-2ea8a92a7bac
    resourceVersion: "1193"
    uid: 66ecf141-a30f-4533-892c-501f53d31ad7
  spec:
    progressDeadlineSeconds: 600
    replicas: 0
    revisionHistoryLimit: 1
    selector:
      matchLabels:
        app: qiskit
        playground: moved
    strategy:
      type: Recreate
    template:
      metadata:
        annotations:
          qiskit.ibm.com/token-revision: 10d05decd22e66f1
        labels:
          app: qiskit
          app.kubernetes.io/component: notebook
          app.kubernetes.io/instance: moved
          app.kubernetes.io/name: qiskit-playground
          playground: moved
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
                name: moved-token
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
            limits:
              cpu: 200m
              memory: 256Mi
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
                name: moved-dask
                optional: true
            - secret:
                name: moved-dask-tls
                optional: true
        - name: home
          persistentVolumeClaim:
            claimName: moved-home
  status:
    conditions:
    - lastTransitionTime: "2026-12-26T10:59:25Z"
      lastUpdateTime: "2026-12-26T10:59:25Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-26T10:59:25Z"
      lastUpdateTime: "2026-12-26T10:59:25Z"
      message: ReplicaSet "moved-deployment-f5c8dc8c7" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      meta.helm.sh/release-name: moved
      meta.helm.sh/release-namespace: new
      qiskit.ibm.com/applied: '{"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"meta.helm.sh/release-name":"moved","meta.helm.sh/release-namespace":"new"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"moved","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"moved","qiskit.ibm.com/playground":"moved"},"name":"moved-service","namespace":"new","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"moved","uid":"116d49be-223f-43fb-9f3a-2ea8a92a7bac"}]},"spec":{"ports":[{"name":"http","port":80,"targetPort":8888}],"selector":{"app":"qiskit","playground":"moved"},"type":"ClusterIP"}}'
    creationTimestamp: "2026-12-26T10:59:25Z"
    labels:
      app: qiskit
      app.kubernetes.io/instance: moved
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: moved
      qiskit.ibm.com/playground: moved
    name: moved-service
    namespace: new
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: moved
      uid: 116d49be-223f-43fb-9f3a-2ea8a92a7bac
    resourceVersion: "1183"
    uid: 9f8f21b4-f543-48c3-9b9b-398871e03335
  spec:
    clusterIP: 10.96.209.74
    clusterIPs:
    - 10.96.209.74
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
      playground: moved
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
kind: List
metadata:
  resourceVersion: ""
