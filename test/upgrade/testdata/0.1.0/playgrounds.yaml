---
apiVersion: v1
kind: Namespace
metadata:
  creationTimestamp: "2026-12-26T10:58:47Z"
  labels:
    kubernetes.io/metadata.name: playgrounds
  name: playgrounds
  resourceVersion: "819"
  uid: 608df7bf-b3d5-4f92-b513-97fcc08f31ea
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
    creationTimestamp: "2026-12-26T10:58:49Z"
    finalizers:
    - uninstall-helm-release
    generation: 1
    name: defaults
    namespace: playgrounds
    resourceVersion: "889"
    uid: 744cc8ca-3ac4-4791-ad1a-87a013017640
  spec:
    nodeSelector:
      example.edu/pool: gpu
  status:
    conditions:
    - lastTransitionTime: "2026-12-26T10:58:50Z"
      message: 'No node can run the pod (0/1 nodes are available: 1 node(s) didn''t
        match Pod''s node affinity/selector. no new claims to deallocate). Check spec.resources,
        spec.nodeSelector and spec.tolerations.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-26T10:58:50Z"
      message: No change is waiting.
      observedGeneration: 1
      reason: UpToDate
      status: "False"
      type: UpdatePending
    - lastTransitionTime: "2026-12-26T10:58:50Z"
      message: Jupyter asks for the token in the Secret "defaults-token".
      observedGeneration: 1
      reason: TokenRequired
      status: "True"
      type: Authenticated
    image: localhost/legacy-notebook:dev
    observedGeneration: 1
    phase: Failed
    tokenSecret: defaults-token
    url: http://defaults-service.playgrounds.svc
- apiVersion: qiskit.ibm.com/v1alpha1
  kind: QiskitPlayground
  metadata:
    creationTimestamp: "2026-12-26T10:58:49Z"
    finalizers:
    - uninstall-helm-release
    generation: 1
    name: most-fields
    namespace: playgrounds
    resourceVersion: "933"
    uid: 029b8fe4-d620-49ef-8776-95571b81d9ff
  spec:
    auth:
      existingSecret: own-token
    content:
      path: course
      ref: autumn
      repository: https://git.example.edu/course.git
    env:
    - name: TEXT
      value: Zoë & <Kim> {{ .Values }}
    - name: SECRET
      valueFrom:
        secretKeyRef:
          key: a
          name: keys
          optional: true
    - name: SETTING
      valueFrom:
        configMapKeyRef:
          key: b
          name: settings
          optional: false
    - name: POD
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.name
    - name: MEMORY
      valueFrom:
        resourceFieldRef:
          containerName: qiskit
          divisor: 1Mi
          resource: limits.memory
    expose:
      annotations:
        example.edu/team: physics
      host: most.lab.example.edu
      ingressClassName: public
      tlsSecret: lab-tls
    ibmQuantum:
      secretName: ibm
    idleTimeout: 90m
    image: registry.example.com/notebook:1
    imagePullPolicy: Never
    imagePullSecrets:
    - name: registry
    loadbalancer: true
    networkPolicy:
      allowEgressTo:
      - 10.20.0.0/16
      enabled: true
    nodeSelector:
      example.edu/pool: gpu
    resources:
      limits:
        cpu: 2
        memory: 2147483648
        nvidia.com/gpu: "1"
      requests:
        cpu: 0.5
        memory: 1Gi
    storage:
      size: 2Gi
      storageClassName: fast
    tolerations:
    - effect: NoExecute
      key: gpu
      operator: Equal
      tolerationSeconds: 60
      value: "yes"
    workers:
      resources:
        limits:
          memory: 1Gi
        requests:
          cpu: 250m
      size: 2
  status:
    claimName: most-fields-home
    conditions:
    - lastTransitionTime: "2026-12-26T10:58:50Z"
      message: The claim "most-fields-home" has no volume yet. If that lasts, `kubectl
        describe pvc most-fields-home -n playgrounds` says why.
      observedGeneration: 1
      reason: ClaimPending
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-26T10:58:50Z"
      message: No change is waiting.
      observedGeneration: 1
      reason: UpToDate
      status: "False"
      type: UpdatePending
    - lastTransitionTime: "2026-12-26T10:58:50Z"
      message: 'No node can run the pod (0/1 nodes are available: 1 node(s) didn''t
        match Pod''s node affinity/selector. no new claims to deallocate). Check spec.workers.resources,
        spec.nodeSelector and spec.tolerations.'
      observedGeneration: 1
      reason: Unschedulable
      status: "False"
      type: WorkersReady
    - lastTransitionTime: "2026-12-26T10:58:50Z"
      message: Jupyter asks for the token in the Secret "own-token".
      observedGeneration: 1
      reason: TokenRequired
      status: "True"
      type: Authenticated
    image: registry.example.com/notebook:1
    observedGeneration: 1
    phase: Starting
    tokenSecret: own-token
    url: https://most.lab.example.edu
    workers:
      nodes:
      - most-fields-workers-96dbb4676-gzbzp
      - most-fields-workers-96dbb4676-vchxh
      ready: 0
- apiVersion: qiskit.ibm.com/v1alpha1
  kind: QiskitPlayground
  metadata:
    creationTimestamp: "2026-12-26T10:58:49Z"
    finalizers:
    - uninstall-helm-release
    generation: 1
    name: other-fields
    namespace: playgrounds
    resourceVersion: "870"
    uid: 9cdff021-d304-4c5c-a002-fe6b93e72c98
  spec:
    auth:
      disabled: true
    expose:
      gateway:
        name: public
        namespace: gateways
      host: other.lab.example.edu
    image: registry.example.com/notebook:1
    nodeSelector:
      example.edu/pool: gpu
    pvc: own-claim
    suspend: true
  status:
    claimName: own-claim
    conditions:
    - lastTransitionTime: "2026-12-26T10:58:50Z"
      message: The playground is suspended. Unset spec.suspend to start it.
      observedGeneration: 1
      reason: Suspended
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-26T10:58:50Z"
      message: No change is waiting.
      observedGeneration: 1
      reason: UpToDate
      status: "False"
      type: UpdatePending
    - lastTransitionTime: "2026-12-26T10:58:50Z"
      message: 'spec.auth.disabled is set: whoever can reach this playground can run
        code in it.'
      observedGeneration: 1
      reason: AuthDisabled
      status: "False"
      type: Authenticated
    image: registry.example.com/notebook:1
    observedGeneration: 1
    phase: Stopped
    url: http://other-fields-service.playgrounds.svc
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      helm.sh/resource-policy: keep
      meta.helm.sh/release-name: most-fields
      meta.helm.sh/release-namespace: playgrounds
    creationTimestamp: "2026-12-26T10:58:50Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: qiskit
      app.kubernetes.io/instance: most-fields
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: most-fields
      qiskit.ibm.com/playground: most-fields
    name: most-fields-home
    namespace: playgrounds
    resourceVersion: "871"
    uid: 820d7178-92bb-4e59-8f38-f51df2d3d161
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 2Gi
    storageClassName: fast
    volumeMode: Filesystem
  status:
    phase: Pending
- apiVersion: v1
  data:
    token: SVJLQko1Wk03R0JRV1AzSlFGWFdUSUM1V0ROV1lVU0VMUlVFS1JIV1NFNE83R1BGTEpBUQ==
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-26T10:58:50Z"
    labels:
      app.kubernetes.io/instance: defaults
      app.kubernetes.io/name: qiskit-playground
      qiskit.ibm.com/playground: defaults
    name: defaults-token
    namespace: playgrounds
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: defaults
      uid: 744cc8ca-3ac4-4791-ad1a-87a013017640
    resourceVersion: "842"
    uid: 5282584f-cd1d-4a91-bc24-2b972e019abb
  type: Opaque
- apiVersion: v1
  data:
    token: bWFkZS11cA==
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-26T10:58:47Z"
    name: ibm
    namespace: playgrounds
    resourceVersion: "825"
    uid: 22ea3d04-d0ef-418c-9539-08c1ec2b5860
  type: Opaque
- apiVersion: v1
  data:
    dask.json: eyJkaXN0cmlidXRlZCI6eyJjb21tIjp7ImRlZmF1bHQtc2NoZW1lIjoidGxzIiwicmVxdWlyZS1lbmNyeXB0aW9uIjp0cnVlLCJ0bHMiOnsiY2EtZmlsZSI6Ii9ldGMvZGFzay90bHMuY3J0IiwiY2xpZW50Ijp7ImNlcnQiOiIvZXRjL2Rhc2svdGxzLmNydCIsImtleSI6Ii9ldGMvZGFzay90bHMua2V5In0sInNjaGVkdWxlciI6eyJjZXJ0IjoiL2V0Yy9kYXNrL3Rscy5jcnQiLCJrZXkiOiIvZXRjL2Rhc2svdGxzLmtleSJ9LCJ3b3JrZXIiOnsiY2VydCI6Ii9ldGMvZGFzay90bHMuY3J0Iiwia2V5IjoiL2V0Yy9kYXNrL3Rscy5rZXkifX19fSwic2NoZWR1bGVyLWFkZHJlc3MiOiJ0bHM6Ly9tb3N0LWZpZWxkcy1zY2hlZHVsZXIucGxheWdyb3VuZHMuc3ZjOjg3ODYifQ==
    scheduler_activity.py: IiIiTG9hZGVkIGJ5IHRoZSBzY2hlZHVsZXIsIHRvIHRlbGwgdGhlIG9wZXJhdG9yIHdoZXRoZXIgdGFza3MgYXJlIHJ1bm5pbmcuIEl0IGRlbWFuZHMgdGhlIGNsdXN0ZXIncyBjZXJ0aWZpY2F0ZS4iIiIKCmZyb20gdHlwaW5nIGltcG9ydCBBbnkKCmZyb20gdG9ybmFkby5odHRwc2VydmVyIGltcG9ydCBIVFRQU2VydmVyCmZyb20gdG9ybmFkby5odHRwdXRpbCBpbXBvcnQgSFRUUEhlYWRlcnMsIEhUVFBTZXJ2ZXJSZXF1ZXN0LCBSZXNwb25zZVN0YXJ0TGluZQoKCmRlZiBkYXNrX3NldHVwKHNjaGVkdWxlcjogQW55KSAtPiBOb25lOgogICAgIiIiU3RhcnQgYW5zd2VyaW5nIG9uIHBvcnQgODc4OC4iIiIKCiAgICBkZWYgYW5zd2VyKHJlcXVlc3Q6IEhUVFBTZXJ2ZXJSZXF1ZXN0KSAtPiBOb25lOgogICAgICAgIGJ1c3kgPSBhbnkod29ya2VyLnByb2Nlc3NpbmcgZm9yIHdvcmtlciBpbiBzY2hlZHVsZXIud29ya2Vycy52YWx1ZXMoKSkKICAgICAgICBib2R5ID0gYid7ImJ1c3kiOiAlZCwgImNoYW5nZXMiOiAlZH0nICUgKGJ1c3ksIHNjaGVkdWxlci50cmFuc2l0aW9uX2NvdW50ZXIpCiAgICAgICAgaGVhZGVycyA9IEhUVFBIZWFkZXJzKHsiQ29udGVudC1MZW5ndGgiOiBzdHIobGVuKGJvZHkpKX0pCiAgICAgICAgcmVxdWVzdC5jb25uZWN0aW9uLndyaXRlX2hlYWRlcnMoUmVzcG9uc2VTdGFydExpbmUoIkhUVFAvMS4xIiwgMjAwLCAiT0siKSwgaGVhZGVycywgYm9keSkKICAgICAgICByZXF1ZXN0LmNvbm5lY3Rpb24uZmluaXNoKCkKCiAgICBIVFRQU2VydmVyKGFuc3dlciwgc3NsX29wdGlvbnM9c2NoZWR1bGVyLnNlY3VyaXR5LmdldF9saXN0ZW5fYXJncygic2NoZWR1bGVyIilbInNzbF9jb250ZXh0Il0pLmxpc3Rlbig4Nzg4KQo=
  kind: Secret
  metadata:
    annotations:
      meta.helm.sh/release-name: most-fields
      meta.helm.sh/release-namespace: playgrounds
      qiskit.ibm.com/applied: '{"apiVersion":"v1","data":{"dask.json":"eyJkaXN0cmlidXRlZCI6eyJjb21tIjp7ImRlZmF1bHQtc2NoZW1lIjoidGxzIiwicmVxdWlyZS1lbmNyeXB0aW9uIjp0cnVlLCJ0bHMiOnsiY2EtZmlsZSI6Ii9ldGMvZGFzay90bHMuY3J0IiwiY2xpZW50Ijp7ImNlcnQiOiIvZXRjL2Rhc2svdGxzLmNydCIsImtleSI6Ii9ldGMvZGFzay90bHMua2V5In0sInNjaGVkdWxlciI6eyJjZXJ0IjoiL2V0Yy9kYXNrL3Rscy5jcnQiLCJrZXkiOiIvZXRjL2Rhc2svdGxzLmtleSJ9LCJ3b3JrZXIiOnsiY2VydCI6Ii9ldGMvZGFzay90bHMuY3J0Iiwia2V5IjoiL2V0Yy9kYXNrL3Rscy5rZXkifX19fSwic2NoZWR1bGVyLWFkZHJlc3MiOiJ0bHM6Ly9tb3N0LWZpZWxkcy1zY2hlZHVsZXIucGxheWdyb3VuZHMuc3ZjOjg3ODYifQ==","scheduler_activity.py":"IiIiTG9hZGVkIGJ5IHRoZSBzY2hlZHVsZXIsIHRvIHRlbGwgdGhlIG9wZXJhdG9yIHdoZXRoZXIgdGFza3MgYXJlIHJ1bm5pbmcuIEl0IGRlbWFuZHMgdGhlIGNsdXN0ZXIncyBjZXJ0aWZpY2F0ZS4iIiIKCmZyb20gdHlwaW5nIGltcG9ydCBBbnkKCmZyb20gdG9ybmFkby5odHRwc2VydmVyIGltcG9ydCBIVFRQU2VydmVyCmZyb20gdG9ybmFkby5odHRwdXRpbCBpbXBvcnQgSFRUUEhlYWRlcnMsIEhUVFBTZXJ2ZXJSZXF1ZXN0LCBSZXNwb25zZVN0YXJ0TGluZQoKCmRlZiBkYXNrX3NldHVwKHNjaGVkdWxlcjogQW55KSAtPiBOb25lOgogICAgIiIiU3RhcnQgYW5zd2VyaW5nIG9uIHBvcnQgODc4OC4iIiIKCiAgICBkZWYgYW5zd2VyKHJlcXVlc3Q6IEhUVFBTZXJ2ZXJSZXF1ZXN0KSAtPiBOb25lOgogICAgICAgIGJ1c3kgPSBhbnkod29ya2VyLnByb2Nlc3NpbmcgZm9yIHdvcmtlciBpbiBzY2hlZHVsZXIud29ya2Vycy52YWx1ZXMoKSkKICAgICAgICBib2R5ID0gYid7ImJ1c3kiOiAlZCwgImNoYW5nZXMiOiAlZH0nICUgKGJ1c3ksIHNjaGVkdWxlci50cmFuc2l0aW9uX2NvdW50ZXIpCiAgICAgICAgaGVhZGVycyA9IEhUVFBIZWFkZXJzKHsiQ29udGVudC1MZW5ndGgiOiBzdHIobGVuKGJvZHkpKX0pCiAgICAgICAgcmVxdWVzdC5jb25uZWN0aW9uLndyaXRlX2hlYWRlcnMoUmVzcG9uc2VTdGFydExpbmUoIkhUVFAvMS4xIiwgMjAwLCAiT0siKSwgaGVhZGVycywgYm9keSkKICAgICAgICByZXF1ZXN0LmNvbm5lY3Rpb24uZmluaXNoKCkKCiAgICBIVFRQU2VydmVyKGFuc3dlciwgc3NsX29wdGlvbnM9c2NoZWR1bGVyLnNlY3VyaXR5LmdldF9saXN0ZW5fYXJncygic2NoZWR1bGVyIilbInNzbF9jb250ZXh0Il0pLmxpc3Rlbig4Nzg4KQo="},"kind":"Secret","metadata":{"annotations":{"meta.helm.sh/release-name":"most-fields","meta.helm.sh/release-namespace":"playgrounds"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"most-fields","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"most-fields","qiskit.ibm.com/playground":"most-fields"},"name":"most-fields-dask","namespace":"playgrounds","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"most-fields","uid":"029b8fe4-d620-49ef-8776-95571b81d9ff"}]},"type":"Opaque"}'
    creationTimestamp: "2026-12-26T10:58:50Z"
    labels:
      app: qiskit
      app.kubernetes.io/instance: most-fields
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: most-fields
      qiskit.ibm.com/playground: most-fields
    name: most-fields-dask
    namespace: playgrounds
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: most-fields
      uid: 029b8fe4-d620-49ef-8776-95571b81d9ff
    resourceVersion: "891"
    uid: 590f1728-9c62-467e-aecb-58ad472cb44a
  type: Opaque
- apiVersion: v1
  data:
    tls.crt: LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJrakNDQVRpZ0F3SUJBZ0lVS3MwZHZRNVNHZUFMaUFNTFlaRTAvdU56ZjA4d0NnWUlLb1pJemowRUF3SXcKRHpFTk1Bc0dBMVVFQXhNRVpHRnphekFlRncweU5qRXlNalV4TURVNE5UQmFGdzB6TmpFeU1qWXhNRFU0TlRCYQpNQTh4RFRBTEJnTlZCQU1UQkdSaGMyc3dXVEFUQmdjcWhrak9QUUlCQmdncWhrak9QUU1CQndOQ0FBU0hNUkJoCmdzM0xEMUVHWmxvWldHRFFZdlMvNHdRdDBHVEx5Mk9rL0RBZG9IL3JKZm1nN1lPeFM3SnBLVEZMdGJYd0Jha3gKd0NReEV5bkxKVFNiSTFRa28zSXdjREFPQmdOVkhROEJBZjhFQkFNQ0FvUXdIUVlEVlIwbEJCWXdGQVlJS3dZQgpCUVVIQXdFR0NDc0dBUVVGQndNQ01BOEdBMVVkRXdFQi93UUZNQU1CQWY4d0hRWURWUjBPQkJZRUZFSXluUGloCmUxcTI5cHRldTFNTTVaRFV1SlMrTUE4R0ExVWRFUVFJTUFhQ0JHUmhjMnN3Q2dZSUtvWkl6ajBFQXdJRFNBQXcKUlFJZ0E0OU01RkZuNXUrMXFGUVJmL3ZTdEFTbHNFbVVUQkk3Y2JrKzZUQ2gwbjBDSVFDaFIrOEtEd2xQTEs5Twp5bjJ6ZnZ6Z0xDM1RqZGRIbS9nOTdGV1l6L3NkUmc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCg==
    tls.key: LS0tLS1CRUdJTiBFQyBQUklWQVRFIEtFWS0tLS0tCk1IY0NBUUVFSUQ3eTlzMzc0aFBPNzNUWkRuZmY5TkpZQVhVM2c4NU5rSlhvb2RUV3V2dmdvQW9HQ0NxR1NNNDkKQXdFSG9VUURRZ0FFaHpFUVlZTE55dzlSQm1aYUdWaGcwR0wwditNRUxkQmt5OHRqcFB3d0hhQi82eVg1b08yRApzVXV5YVNreFM3VzE4QVdwTWNBa01STXB5eVUwbXlOVUpBPT0KLS0tLS1FTkQgRUMgUFJJVkFURSBLRVktLS0tLQo=
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-26T10:58:50Z"
    labels:
      app.kubernetes.io/instance: most-fields
      app.kubernetes.io/name: qiskit-playground
      qiskit.ibm.com/playground: most-fields
    name: most-fields-dask-tls
    namespace: playgrounds
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: most-fields
      uid: 029b8fe4-d620-49ef-8776-95571b81d9ff
    resourceVersion: "843"
    uid: 71eae4a9-98f6-4372-a505-488e905608cf
  type: Opaque
- apiVersion: v1
  data:
    token: bWFkZS11cA==
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-26T10:58:47Z"
    name: own-token
    namespace: playgrounds
    resourceVersion: "822"
    uid: 7baf66d6-81f3-4e26-a5da-1b6c4b65ed4b
  type: Opaque
- apiVersion: v1
  data:
    release: SDRzSUFBQUFBQUFDLzl4WVhYUGJ0dEwrS3hpOHQ2UkV5WFhxWWlZWGZtTTNjZU1QMVhZNjB4TjZQQkM1a2hDQkFBS0FTalFhL2ZjekM0Z1VKY1ZPMCtSTXo1ejJJaVoyc2Z2czkwSXJxbmdGbE5FU0pyeVczdEdFQ2pYUmxLM29SRmpuSDBzd1VpK2hwSXdPcytHTGREQk1oeS91QnhrN1BtSEhXVzl3OVBOSjl0TXZnNk4vMFlSSy9vMFhTcERnQTJ2NGNJVVZ4Z3V0S0tNWHlua3VKU2wwWlpDSkp0UjU3bXNYd0c1VXJCTmF6TGoxQ0xjQ3owdnVPZjY5TWVxamNIUGhVeVA1Y21wMXJVcWEwSmtPcEpuM3hyRitmeXI4ckI3M0NsMzFEN2dQVDFKdHdIS3ZMYUxSdFMzQVVmYit1NFU5SkhRQjFrWERzOTZnbHgyNDQ3ZmFMRDNZU3o0bW40U2ZrZCtETkRMUmxtZ0Z4SUIxV2lYRThRbVE4Wkpzd3BrUXJjamJlZ3hXZ1FkSHVDckpqUUYxTnhNVFR4TTZoK1VuYmN0Z1JNUkhFL3F4NXNyWEZVM29oNmlVSmxScEQyT3Q1elNoVU5ZRkQ2Z2VFbHB4b1R3WENpekthQjEvUDRNRzRhaTFGelVIZTRteCtnTVVxS3UyOGdjRVkvMlFVRzdFSDYwUEYwT0tKK2FQQTY5eXBiUVA4QjBtQ3JkZVRIZ1IxQXJkbDZJQTVkQ0NVOE9MR2FURGVHbWZTODB4RFZPQzVqSnlwb3U2QWhYRjVvcVEya3BHdnRPb3ZyY0FmZlJ2djlTRnkxV2p6ZFhHYU90L21CN2hYQTB1VjFoTTgzb01XNS9sZFpZZHdjdEI3eWpyWlNrNndpOE5Pb2NiSThVbUNkWUpsYnFZVTZacUtSUHFvVEtTZTZ5TGVMRGdzdDUrdVdJR0ZXKytKa0kySkt4a3JTWmlHcUpTK3huK1d3ckh4eEw3dzRSTEJ3bUZ6OEo1b2FaM1VGancyRGJXQ1FXMW9PejlBMUtOeHVDdDFna1ZGWjhpVktrTExtZmErYjZFS1MrV2FaUEpySVFGM2ZDTmFpbEhXb3BpaVkxbmNxMzl5SUlENWJzTVVhZUxxcVRtNVpoTHJncXdMVG9GL3BPMjgwYlNpbklwOWFmenFRWG43dlVHbytwYXRNYktLdUVPSkJTWXlHeEY0VFBIaHRlRHN1NGJyYkU4cHFaR085dDBSOCtFRG9oSmQ3cWIwREhRUFRHdVFpWTRBMFZxWVNFMklYM3hVekU4S244cGdQOHlQaG1NTTVScmRQbThFSy9ub0xwU2VGWmtMMzRlRG8vTGJIQTBHWlowaldJV1JlempGdHJXdUtKU1ZNS0h2d3BUNDBpZ0NhMmcwaFpkUFh3dEVJQ0Zqelc0SGE3anJPb3lIZytHVnlKb2NiVXpvTFlaNGJWRXIwVGs3eC9XMkpLVW1JREQ3RWpUTkZmL1IrNENIRVlPeTZMTjFyNER1eEFGOUphOGtybmFOaE5HRm9OY3pZVXFHYm1MUExscVJnM0RJb3hWMmN6UDFEVk1rZUlNUjlVNTNXcDFPVVdxNUdPUUxvZ2doQnZUbTdkOUdwdE1GSHNBK1NsMmdlTlNSVlVObHFnbmNEZVM0c0ZXM0JQc2U4SXJydmdVeW5TOFpPUU55Q3BYbUZjQk9uWUVSbDdKMm5td0Z5TThjcHRzWm45RE8zYTJ4aWNwV1VVbllJZExBb21Sa3l3aG50c3ArRkg4UGprNVdlZnFHeUs5TFowdkJKc2I0L3JiaUorMXZNOEh2ZXp3L1UvSG5aRE9BR1ZrbFQvYmNITEs4b09XazlOMUozOHNoRkhpR0JuRXozanpqWEJlMitVbGRvOE55WG5MUFV5WEc4L0Z4THZGcHN3OWZDSHZLdTZMMldYWDJWL3d5UE0rYVpLbWtkak5BUHhQN2tyLzVuQitlMGlmTU9Kcm9mMnlJbHl0dFFMbEdXbW1ZdXVvNTZPOE94RkNtUGRuUWdnemltcERIZVRXWGxlNlZuN1RTMCtMQXIvdVVSNGpvYWMzckhGU2J2Z3VjZVhhWTNCUTFGYjQ1U3V0UEh6Mm5URFlXcDI2YTYxdXRmYU1lRnZEbHVhZ1FMdEhWdVAyMGJuVXBsU3R2S2pnTExwd1M1KzQxMWJYNXRXTXF5bkVHYy9JVGRCeEpWekl0ajBFN3h4WVJnWlpsdTBSZ3FCQU9SQy9jOXJkRFVJWTlwZUQ0UG1wcVZ0bkUxTG9aaUh2Mk5ic2p2dFpRMGhZYnpCbG5sMlV1bm0wdWJQZG1SanBya3hkeHFjakZISUJ0Nk9SRlFzaFlRcm5ydUF5Wk54ZW1EZG1jY1BIUWdvdndPM0pJYVMwMmpEeS92VHk4cUZMNG5hNno1dVN6WnRtLzFqeThmNVJtZ3J6TXV1Ri93OXBPSTVlNHZRNUpDbWRqcTMrNUE2MXBDbm1NOWhUWTNvbzROR0N0d0xjeXgwRnVFUUtOVDBUbHBFK3ZsZjdIL1JpeVZXWEI5VGl3TFFZNDkvZWpmNjhQNzk5dkw5NWUzNjk3Nm13amY5cWRYWGd3eEF0Qy80dExHOWh3cHJadSswbGFTajZuQ1prRGt0R3d0ZDZIOExtMXB1YnEvTWtLdHMxNGFrTERlamJkOWYzRjFmbmoyY1h0OXY3dmpMOVRkaFNHNnR6M1pWeUlETVA3OUNjSXZ5cjg2dkh5NHVyaTN0RW50UFdBVWhkNWUyeStxc0FXZDdDWk84NHlvaExiQyt1bzFGT0tSYkNhUnZwZzV5dTErdG5ZZHhjalI2djMxMDkzcis1UFQ4OXUvdCtNQVZXL2Q5Q01qcS8vdi9MMDd2L0VqaS9YOXk5dmJnUFlFYTNONi8rU1NpM3AzL2VYUDh6YnVudXZRZkZFZmZmdHJIdkxMNWI5dmJaRmRCRS9UbGxxNXdHRUN5bnc1d21PVzJ5R0E5ZWk1eXVrN3g5Z2UzeEgyZlYvcFh3RWtQNE8zM2VjK3RybktsajJETUNzYjhHejhqS2NEOWpwTStOYUhaNXBPMUZ4SUFWdXJ5RFFxdXkyUWs3QTFwVW9HdmZrbzkyeVJNdVpHM2hmbWJCemJRc0dUbktzbDBYOFZJb2NPN0hJejErSHVueDE1Qys2REpJc1lEL0RNeWo3SG1jdyt4clFBYzdIQXN0NndxdWNJZDdPbjExQlFrSlc5OG9RdjRMQTZIa2JyNTdDWHpSajZjWXhoc2xsM0cxYXlWRUxMdHJ6N2ErYzRxWFF6cHZmbjZFTXFiN3BteHl5dDdqVjVpQ2tiSzkyajcwR2hrNi9ERExjUU1MSU5iSlg3cWJldW0rZlAraFcxTE5MRWRIN1V6OXl2aGwyQXRXNjF6UnpzL0dnNFMyejA3S3VxOU91djUzQUFBQS8vK1liSkhWNVJjQUFBPT0=
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-26T10:58:50Z"
    labels:
      createdAt: "1798282730"
      name: defaults
      owner: helm
      qiskit.ibm.com/playground: defaults
      status: deployed
      version: "1"
    name: sh.helm.release.v1.defaults.v1
    namespace: playgrounds
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: defaults
      uid: 744cc8ca-3ac4-4791-ad1a-87a013017640
    resourceVersion: "852"
    uid: c113f96a-0d79-41bd-8d9a-5ca1ace2b9b7
  type: helm.sh/release.v1
- apiVersion: v1
  data:
    release: SDRzSUFBQUFBQUFDLyt4OWpYTGl1TkxvcStqejdxMzl2bE5BRElRa2VDdDFUMElJY1JKSWhwQ0VNRXlsWkZ1QWdpeDVMUm5peWVHSjdtUGNGN3NseVJpYmtKL1puYk83NTA2MmFuY0cvWFMzK2srdFZzdjdaRkRvSThNeWZNWkZjWVFSOGJoUk1EQWRNY042TWtZNDVPTGVRd0ZoTWZJTXk2aVlsWjFpdVZLczdQVEtwbFhiczJwbXFWemJydGUyeXdPallCRDRUY005UkpCUUE5VVA3b1k0RUpoUnd6SnN5Z1VrQkxqTUQrUWdvMkJ3QVVYRURjdElFU3dLaGp1Qm9aQ2sra2hBRHdvby81NnM2VGZNcDFnVUF3TGpjY2dpNmhrRlk4SlUxMFNJZ0Z0YlcyTXNKcEZUY3BtLzlXejA4NVlpQzFBSUJRc2xOU3dLWGNRTjYvTWZCdmFsWU14UXlQWEN6Vks1WkQ1angya1V4QUtGNTlBQmN5d200Sk9DQmtZc0JJd2lFS0NRTTFvQUhJNFFjR0xnb1JHTWlDZ0FSc0ZaNUtDUUlvRTRnTlFERndHaVZ4TThFa2JCbUtKNHprSlBMVUxUWnhTTTN5SklSZVFiQmVOQkl6VUtCbVVDT1l4TmpZS0J2TWlGaXFvdkJjT0htQXFJS1FvbGpKVHh2UWxhVW5pWnJsZGlWdXNGUWNnZWtDdHhSU0g1RHNKWWZDa1lNTUEzS1E5bkZVTzJCRGZQdUFvcFpVS1J6Nldpd0ZEZ0VYUVZXc3kyQ0hZUjVYSUZCd0YwSjZoWTBaUFdSOUdwVk1NaWtNdTF3QkZ6SXg5UkRYWklBWWhDWW9FL3VLZ3RFU0swSmZtNzVUR1hEK2tTRzQrQ2dJWGl1K0hCbkVlSUQ2azBwbW5rb0JYUGhwRnBWdEYrdVZRMVMyWlJNa0xFZ1dRT0RBS0NFeVZZRkF6QzNLbGgwWWlRZ2lHUUh4QW9wRjNvaGhrazBlb1hkeWZJaDh0ZkkweVdYZEtTR1IzaHNaSktKQ2J5VHc5ejZCRHBIMGFRY0ZRdzBDUG1BdFB4RlhKREpBekxZSE5hRkd5S0ZCMHVvd0pSNVF3Q0tDRVlMb3RDTGwxSGlFYVM3a2hFUGxVL0E4YXhZR0djMTc0U2VvVFMzWlNRRjIzcHlhVXhGaEk0b3JPY2hqZjdQU05abldFWkEvWi8vdytRL0tyc3FEK3E3aG4yTmYvQTB4TW8zU2d1Z01YQ1dCUlNHRmZOUnJlWlFqa09tUzlKNTJwdFp5anVTcHFmcEkxSzBxVVI2bWxURkVzWHpaUnJnTVN3UkJpaHhTSUh1TmV6TzYxMXlKckJiUmlzQTNkV3dEa1Nrc0Y1QklyN09ReVhGMGZyME5YZWtZRE5HMlBaS09qZVN5MlZwYWN1S1dBNXVPMW0rNko3dHc0NlJOclpIbWRRU0dFcng5UEorbnJwTi9FTWN4WWFsbEZ1WXlWclBkbXdESUo5TEhqSlI3NlUvR0loL1FaNkRKaTArS2QxMTVCVkJZR2diMWhHTUlrNWRybFVod25qSXRrMVN3UTZXY1ZSMitjNFJKdzNDT1E4b1MrSUhJSmRhVU9FcCtwTG9GTVVSQUhFanY4cGNieXBFaVJUc2VPckVUNGN5NThoR21NdXdqakZLVTErNmFBdHlXdzE4aklpNUpJUjdFb0pkOUJNK2ZHMFI1T1FjOXBMdU1xZEVnWTlCeEpJWFJScURTc1lGSWs1QzZkTG9FOEdKSVRObTJxcFBTYjNrTEpacXBnbHMyUnVsWGZrOW9Cb1lyOUtSZVUyNHFFclJKQXJ2ZllhandQRzVGNHdEaUs1Mk5TM1N6Y0ErVlQrK1g0R0JNdzd5RXRUcTBjSk83NGFMVUVXUXpURGlZNldVZFhjOGFCWHFZN3FacTBLSlFuTGJqVmZPaTR2SXBJWlJyV3k2N3FWRWZJOHVGM1pnVktva2krcXo2dzdwdU5VRVJydDd1N1ZkcXZHWWxGSTRoVzVSYnhPRlErUW02TnF4NFAxV3ExZTJhNlc2KzcycnFUcXphVXBkNWlGc3V1aDNlMTZlYlRuMXZkcXNESlNKQVV6VjBkZFMvTlFvTFNCS1BNS0lobStHUVVqc1JiTHFKUzNkN2YzcWp2YmU5SmR6TENIb1VJNFZrUExtbVcvUllobklkUk0wODhDS2Jld3dzOEZDNVUwbnd5T3YwcXBWbHJZU051emxqT0NYSGxnSHZFQTBkVm1JQmlST3FMWjhQbkpRS09SRENvc284T2FqOGlOVk15b0had2tNYXRUUnZPM0NCSWpDK01LdVl6S1NHakhYTG4xR0hGbERWcThQT3VMMXZpVlgrQW1UbFJxcHErWHJ0WmJrWC8xSWNVanBEeEpzVmdjMHAvQWxRSnVnZWRiZUxxemJpVjJHQ2c3TE1YUUowTzY4cmdXU1BveEhaZW1lMXhHTExQeWtFNHg5U3pReWRyd2tDNWRzU1hEQ1IxZlpBNEN4UVRTc3BNSFVOSTJORlprOGFFaGV3bDBFT0VLQ2dBd0NFclROT2lVK0RYa1oydDZhVGlXc1QvVnFETGthRlJxd2hLWWJsaEJmSG5HR2dvZlVqaEdYdEdKTFhDQ2lEK2swdmpVQWdMbUxYMlVCWjU4S056SnVWNGVlQm9hTDFNN05LdzE1SVZOd3lVdjFORG43REFXQzAyQUZFNHZEaEMzd0dkYjd5VUZvQjN0RnpraTJWOFNmaGZCS0dSKzhrTTMvT1ZyMEVTRWd1ZkllZ3BDSnBqTGlBVjZqY3VDR21HQnZiMjl2Y1U3aHUwbXcxQis4WUw5M1phdUNjSEJvWXlNTThUSmYxenNoUlpRbTJUSjNETHpuZWpSUllHd3dPZnljc0JlQVpSTnM3U3pyWGRWc3dES08zdWxuV3FwWEttWHlqdGIxWXBzcVpjcXRXVEVUZ0dVZHl1bDhvNytLYnZyOHVkZTB2MWxFNG5nU1pNMU5DcW1hVnJXVm5Wb0xGNGZtTjNxMDhGdnlQejZLQlZtcmZvT2liODhLQWZwbmJEVXNHOXdzeXBHMElFWTMrQmxWejVWeDFKdk9sTUo3NGZ3cFBLVWFJR0xBUDRXb1NGTk9TTFhYM3Jna25jb1BwM0Nmc2QwZllLOWZwY01HdllPaWs4Zm5FcFoyQS9CcnUxM3ljQS9ManNubjRSYjZiREJiWm5ZRHd4N3JjZXZOcDVqMTc5NTlHNUpQTGdxRThmdnhLaC9hTUxiZW1RL0JLWkxiOGg1NDlSMFR0cjRnbko4VjJtS2dVLzQ0TXJlc1hHZGVLMzJiTkE2L2dyanVod1QzVlZQVFFuenJ2SVlERzVycHNiZklTNzloQyt3UFJ2MHV3L25sZTdFcmZDWnhIL3VkMkt2WVhQYkZ3UzlBQk5XYm1vMk5ibE5Pdyt3ZFRQMWJoK0ppL1VhQi8xVFU2N2x2SEpqM3NYMTZWMi9FNTVYdTl5TmF3OFM1M25qTkJ6MHB5L2dsamhQNitlTjA2cFRsZVBzWkkwM2txWlgxNmRvMm94WDRSdjF5L1hSMVJ4cmZuZkxUdXNtUHI4OW5nNU9Ub2xiYmVNTHJIaTZjeDdYaFZQdG1PZTNnMkJ3K3poMTQvTFh1OHFFREU1dStLQnZSMjdyY1lKdXZkaXAza1NEazNia1ZnY1BGdy9qNnNYUkhSNTkydCtYcXBCRzAvZlFGWGlHUlZ3S1lndlkyTWE5Vm4weWFOMU03ZFpwelQ3cHNzSFZZUlk4dDArNk0vdWtTNXpXZk95MUpzUnUxZWVEL3VuRWE5VmorOFJqZzM2WERmcjIySk1zcUxiSGQvMVRZcCtjbGgyL0ZqaStHOWxOWXRxdExuRnVqeVY1Q1l3Tzkvb2RjOUMzcVJzZktoSEIyMEZ3VnprMkIxZmIyTWIyV2NNZnhFN0ZISHNuWkE1dmE5UnVFZUcyNnJIWE9EeDA2SFRWMzZySGpuODhkZUlhODA2NmMxZUt4citKTStQdG0rUHVwK3VrL2FWNVhyOGJPSTNEd09rZnpsejZhWHgxM0wyK2JrN0kzVzJYdUxUTjdlYmsrdWI0c0Rmb24xWUcvZE9yUWYrNFBPaDN6UFBHNGRXZzM1azdsZHJYd1UzSHZPdWZtcjBXaVFhZjJGbERtaFUrVktMdlZ6dkVPN21abjUxa1ZQU0JqVC9kMW1wblZ3ZmlFaDllT0pVYXVSaXpzZDA0R0V2WlhGZTdFMG5MM1czdHExZTVpVFVmNnBGOW9tbThPSEszTHhvSnYvREIyRzRjVGdlM2QrbjRNNmxLL1J2aVZqL3R2RVQvUnR6eTM5WnAyYTFPeDVkWGh4T0hUcGxYcWNld2NoT2YwOFBZcVhTSVcrMUkrWTRIdnRLRG1lc0w0dUxEd01FNS9ZbVc4OXk0VnJtN2ZTd1ArbTEyZGpVOVMvRTBEckZUNmRic0kzTjhoNzFkMjFkNDhRVStJSVBHZkd6N0hYWjNXNk9EZmx1M25aalVibHlQenpSOTNNN3lFOWRNMXorTzNBcFI3cWxmNmN5ODI1clVzMER6Ui84TFd6ZFM1Mk0zUHFnbmZMRUgwdlQ2cDEvUFRqaitWS2xIWHVzbThocmw5dUMyUnIzV0dGL2d3Ni9laWMyYzFrMTAxanFkRFU2bXdWbmZ6TUhWYnZMbXE5ZW9QVGlWV2pTNDdTZzZ6cWtYdzM2WDlDdXBQckZyLythcjI2cEhidVdtNTdXT1k2LzVHRGorTmJPbmtwNkRXZnRxKzlIRzgzSDc0V0IrM2pqQVBaUGpzNnQ1aHZiNStNNnZUMUdlbDNHcWwzNW41dmcxY2xmdEJrNWxPeHI0SklMOURqdHJUSmU2a3JPTHM5Wng1Rlk5NHVMNTJLMTJlTDlTbjNzdE1uTm91NTV6VWJSRDdxbzNjajIxYzk4ajNuR2R5NjFsY0ZzYjNmVlBxUnVQY3k3TnhzU3hhZWVyYzF5WFBERUgvWWxwRXpNNDl4OER0OW9sRGg1dmQ3Nk90ODgrc2YxdkNoZGNBckgvYXB4d0tadTRRRlRjTUJMNThwQ0wvVGZEaGduejBROFJOZ0NReWNBbEs1a2c0cGY0Wkd0NTZpN3FzNUVGcGdnRm1UTWJkRjNFZVp0NTZzalVSZEM3RGJGQUY5UkZLdUJkVHl0SU1rZVFDMDFmZXFaUHNDNFA3MmtjbTB4WEFYSUx5MG5mb0JqcFp2ZEdFQm5Pc0l2ZVZJY1UybzkxS09mTEk5MmZ0cHExQ1M3ekEwWVJGUmJJaVNCNzRDbUNKMDJHREhVeng5YWRBaEF3SENOeG1iWjgyMUdFYStYNFBncTBIUGNqcVk4K2twd3o2QjBtU2UzTlN2Vk5OR3dVL1VTSUlCVzl1U1o0bmVqNGxqTm9tam5lSUhzWUJEeVQyanRLeDc1OUZNME0vZUYyRnZBMGZEWHhyckk3NjZsM2xlSkkxU2xFNmdLVVc2Q3NmK3FaSjFodUZQRTU5ckZJdXJnSW9VRGpPT0dmMXNNdWNrTUVCZHFnZzlsODFYTDNlY2FVTjlteVZLQWwwS3cyeUg5SUhzRTN5L1YzeWZhRnBieER4bTk2NU9YbFQ4cXgxOFdkdnlKUjhsNi9KRWxUV3FuTUZkeElNSjlGVkNUTzlzQjE1YStlaEdjQmRTK3hIS3F2dnBKeDU1aE8rZG9BanR3b3hDSnVNQ3JRbzhnSUk0em9BZTh3Mm1WTVdFQ0VFVnIxY2VUS2RWK0diSVFKeXVVV0U5MktxTUErT3RJRklLditFVytGTEFvYUUwakg2REtKb2k0VWpqYm1TdTNXS0xqbUtMUkEyVFROdFE0RlNQVThBNTlyWGI5c3RNRG5wNkdSSmxDWDEzaERZNUVtSmJNWGhFcHk2emVFYXVZNGlETDV5Y3c5a01hZ0w0TFV5UFFxU0dWenB5aGV6UzhNMHdzaDFhaXVoRlR6czB1aG9ib1ZHdXBySVRVNFJqeExOcVpZTkpZWDB2bjBwN2FqcERRaEt5N0ZIYW53YjF4blpvMGd3OU9sQ05YTmJuYkV5M3FsTkpnUU5yOE04UXdUTkVaTjdrS2lWcnFtbkVtdUdnYlF3UVFMalBnYUhBQzhrQVVXK0h4d2Z2NGwyd1hEc1JRRG54UkEwUzJBb2ZIVGYyMDVtRzd4eVZCdWVtMFVqaEVIWW9LQXJxOEFxMW9NZ0tsZ3FrdWVlVXJBRmdDU09ZdzU0SkhySXVUeEF1QnlBQlFncVljQ1hNQlE4Ri9CWERiT0VSVmdIakk2QnBnRGdrWUNZS3JRYW55SmdIN2hRS0RReDFTdEhQaUljemhHSmRDYklMQ3Nmd0F1OHhIQUZNeGdpS1VsOHdLZ2t0VUFjaERBVUFBMlVsQjFrVlpwT0tRV0dBNkh4czlQall0T3I5bnAzWGVibHhkWGR1K2llMmY5NzRYc1d1dS9QT2lkSkQzRElkVnh3djdQSnhmdDV0YlAyVEhEb1Z6REdNL1FmUlQ4OS8rQXA2RzZCSEVuVEFNc0s5ai9BZ0loc09XaDJWWm1jVVhDeG1Db0MxR0d1ajZsb3FjL1lnSE00WkF1TlBpZndBRUZVTWlOUTJnT3p5RUhVMHdJOGdxcXpJeEFkeW9Yclc4NlZkUFM0UmZBbkVYRUE0NlNwdHpaUE5VditTVTU4eG44RnlnaXNKWEEzL0toaDhBWDhLOS9nV1JWYWlHU213UnlrWkt4b21ESkl4YTVrenlZNFpDNnpQY2g5VUJ4QnNaWUJCRWhLRnl1V2ZHRFJvUnNRcVpzQ1V3Z0I1U3RwaWE0RkUra1Jzd25qQ0F3MFZ2N1NnRWg4S1VxQXhkU01NTFVBMUNxak04b2tCeVJnN1ZDemRSUi94Y08ySnlpRVBnd2xteUNsSWtKQ3NHMWZTUVpoQjVsd0FnNmh5MjdkM2w5ZnQ3czNoODFMM3NuK3labzJiMzdYclBidGpzSDUvZVgzWXYyWlM5cGJWeDBqdTNXZmVQaXV0UGJMMmVienBwMzkrWStoeU5VOG5Db25HbWM3Yjg1T0w5dTNwdjd2L3pqRjhsVjdDTVdDVkN1U1NZQXdvc2g4cGxBb0ZqOExjSklnR0pSSzlwenhWYWFkOUk4T0hvWHZ6T1c3cW9kV2lzTWxNY3B3RUw1Vis5WDRFNlFPd1ZZY0FBOUwwU2Nyd1FpQlNRTkFLUWtWOHlNek4rZ2M5MDZqNjFpeGl5VkZmMEtFblBBSTVBb3JlclV4cWtHZi9sVm1qMVZSdlFUYUJCR2tRY2d4eDVhNmNZRWtwSFVCOWtwUFpGMkhEN21BazRSVmFhaFhJZUlQRVRGTHh6TVdUZ3REWFc4Q01lWWpoTS9VSElsY3piVTh5MzNFeFY5K3FBWWpqU2h5ZlNFWlFBOEFjbWJaMzBnOFFYSkg4Q2ZlamdFeFNEaGtWN3UvOXI2eDJMajROa21lRGt1L1FvVzY3TlNoL002d2EvcGpQSXhpZG9vM3FiYW9rZU9DcXJBVllsZ3VZc284dzRaOHhNTUk2d0YvQVErZzZLWHBYdXJOTWFKaU5kcGQ3MU5DMXpUOEp6UEJxcFNVUmZjU2dWZ1lxa1B2NElReVpnQWFHVEtzd3VRV0J4SG9oaUZCTEFRanpGOVRac1RhM2ltbmk5eFhibXpsYWxJcmtoM2hZWDAxWGxsUko0MFBpY0dsTTNWSnB3WXEvWjNFQWc0TGtoemhVdW51Tm92UWpRUEpVaXFLaEtVRVllTXFkMHgzYTlXUkt3RXFrRmo4U3NRWVl6cFdOYzRqN0djcWRhcUJpalRsOXdxdWlEaUtGVDFnL3ZVeVhpQXBBUDVFSk5zeno4SmN5R1pNTDdFcGZqMno1WE42OVppRVRyU0VWZlczVm5HVGU0b2x3TkdTTGlUbktEeXJrVjZ4YzNtb3pIMVpmUWpFY3FBckJqUkVNa0RtMWZVUE1WSTlsRldsTUlBeDgxZTQrUis1V2MzeVBkdCt0Y3RpNkk1U0tyTzg2YWxRQzIzM0tHUmkrNFFuYTBGZ21uaVF6cXNBbEFoc2dXMnBPMXRQYkJaRE9uaWhRblBGVHVkUG54SFVXNnVRbUVqWUdtSUdaQjY2dHZUdXMzanpDeGRNN3cyYTVVd2xtY1VYUVUyTkt5bm9lSEtvNFUxTkNycUpLRmpKZDJRVnMrcG5uejluRTQ1REkxRllaaFdqdVhoMVV6VFh3ZFpidUY4elFsSW9vMjJQSlR5bHdRbFJWTUE2aGg3Q2NYa2ZjSktOcHhpRW52bDV5ZU42VnozdGFQUSt1bi8vKytUMERvN2t5Y1Y2ODBFT3V0TnhTSU85cE15b09kOU1sN2MzOXZiMjN2ZVJWblJDZG1jUDhkU0xGNmhjSWJDZ3lBb1NRRDNJUkxTMWV6bkVDUzFnMGM0ekt2R1czNUFpL2YwK3ZLdTEremU5eTdPbXAxMVRxVlYzYzk0cUtTVjFyMWJTN1VicmlyOGgwWUJURkZzQWZWcnNSbjdKL3Zxek83ZDI0ZnQ3MFlBZHZ3ODZnSllWc1lucXZJMkxYYm5xbmZRYVRTL016bXI4OWVLSWxWcC9TWkJqWk9EVHFkNS9wM3BjU2VRVWtUZUpPZjM3aGhMM2VwZWQzcDJ1M2wvWkhkWDg0VWZiQ1hXVlF4MUVteVJoZklNWnBxS0FrT2ozV3pmbjl0dHV5ZlhNbHk5UHBDOVQ4Tm5EeERXbWpXTTNPc0NEU2Q1aTZEN3BYOWZMRjRsNDZKOWVkKzVidC8zVHJyTmc2T3JQMDZNMmo1K0Z5V1h6YzdoK2NIVjM0U2NSSFVsTVpmZGk4WmZTVXIzNE82aTgzZGd5MUE5UWxKQndTb3hxUjhpTFY4aXJaNGliWHFMdENrVXlrRFh6NU5XOEpQRlBRMXpUNVIweXpLekNuVndzd1F4UlRGUE1xM2FJUXpUMTBxdlkxYnZsemFoWG52RGxNZnU1TEV2YzNuckZDeWZNNzFHd3VYRjBTYjBvNVUwVlRIeDhqSk96Wm1WMVpUMHFaT3VLTTQrZG5wVG92cjkweWJNRy9SSnMyUDFDaXBUbHF3Z3JMUnBhSlRiV0xWbDlPK1p4MXFqYmIyVWQ4TTFaNHIrY2xNaDk5ODRUbFpwNHlpNERKbUQxcFlvVjlaQ3dnSlBRUkxkQm5oNW9TdjcxdVFYb0JBekw3a29TQzc5TW5jeSt0Q1lkbGZ6M1NPSVNSU2kzaVJFZk1LSVo0R3FhZVlaQ0QxTUVlZmZuOUxhNjVUVzNxSjBKenVBNEJuNjk1QlpOVituczJLK1JXalovRk5PU0xybUl6c0pDWGRMdDBveFhsQVNyOFZEbXBhMWN2bU1OMUFWNDFLWmt3ZlR5RXY4cnphcW9XRjlUcjJ4N2ttblBpczgzK2lGQysrZFhoVGtCVWYrSmYvb1ljWEFuQ3ZaVlBsbWdTZFZNN2VzeDNwVzlKWi9ndkRTUVZUK04xYUhsYWZGNHJzVlp2Mysyb29mcTBCci9hNzl0Y0lLaVdiOTdlUy92NjdpUFcrQTBsSUNIVGVrRXR6OEJPaTd2eGg2WjduRzM0MzJkMVpiNU43YTZnMTU3Ylh0UjdIRlI3SEYrNHN0QkFzWVllUDRLcERiYW9OUjZRc3dYWDkyNXNQSHF5bWFXNkJjU0tlY29kZ0NlUTJmTUM0a2x3cGdQa0gwbW5Jb01CK3BLMzhMWENYV2RFRGpPWXdMMmhDdi9rTTh5L3ZTc2JudDZzZW9UY2tFVm5tQkZJdkxwNFA3eTNobm1XbmQzZHRKZmxNbUk2S0p3MkRvSlUzcDcySnlaYjFmcnV5cXpHM1oydHZkMjAyQkk4S2d0NThHaGxzYjMwRnR1SEw1eUdOOTVMRSs4bGdmZWF5UFBOYjN6bVBwOC9sNkhrcy8wSGdwajVYSlBJRTA5UVNHUmsybG5rQW05eVMxdjE2UkpDOEtJSk1BeTAwcmI1ajBUUmtyNFFaWHpKM3FGSXRhZ0Z6Vk4rV3Aza3hFL2UzVEpsa1MxbElDZjNweUpUSE1QNVJkU1dCOCtjYWNSdktsbXUrYTBVaGdmdVF6TnVRejFyLzM5Rkkrby9JWDVqTzAvUDREa3hsL0d1RWZtWXlQVE1aSEp1UHY2VlBlbDhaSTZQa1JjeGdaVVd4TVlPaCtuY2VvUzdQOFhYbU16RFFLS1kyWFA4VkU2aTdmTHljTk9vd3RxbEIzLytmL1RoTVMvL09SMXZoSWEzeWtOVDdTR2g5cGpiOHFyU0dkL3p2TGM1NVZ6N3hZY0ZOUldZK1BYTVZIcnVLYmN4WEpWMHkvOFF1MnlmZFEzOHhhNE9XNEgvSURGK3RmTDFleVRMNWZydDN3R05QSDBsSUVlUVJCeUI3am9zTzh1TWp4VjYwSDVqdG5TVHNvSmtWYWFtSjF4M3p2WEk3b3EzTlpPTjV5Q1VaVUZIMzQrQXFCY3VBcjVQQzFvWFBrY09XVWxoL0g0YzlVZi9uVkhIWFFDeUVhNGVrTFN3bFpKRkJZVW1aaXljRVJ5aWVGMWo4T3I1UlNmUjArK1hnSFdYMVVScDdwZExpLzZVdnptWkI2OWNGNEZiam83OG9uWDdlS0NNcERYR3JhYzNoTGNCTWhnb3pQQ3FDWTVGMXBFU1RGZkd1ZUc0cEpUeVVVTGtNMHdvLzVYZ2U2VTBTOVowZWRoTG5wcTRJTmpGOFdERDdSeUhkUWFJRTlVM29iSS9OL1RpbnIvNG1CTW5URHl0cTVzZmgvQVFBQS8vODVUQjJTNTJZQUFBPT0=
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-26T10:58:50Z"
    labels:
      createdAt: "1798282730"
      name: most-fields
      owner: helm
      qiskit.ibm.com/playground: most-fields
      status: deployed
      version: "1"
    name: sh.helm.release.v1.most-fields.v1
    namespace: playgrounds
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: most-fields
      uid: 029b8fe4-d620-49ef-8776-95571b81d9ff
    resourceVersion: "915"
    uid: a7b13ae2-2513-4e6a-87d2-61d0d2dbac0b
  type: helm.sh/release.v1
- apiVersion: v1
  data:
    release: SDRzSUFBQUFBQUFDLytRWmFXOGJOL2F2RU55dk16cnNPblVJNUlNM2RoTzNQbFJiS2REMUdBWTE4eVN4NHBBc3laRWpDUHJ2aTBlT1JpUEpSM01zdWtDVEQ5SHczZmNqczZTS2wwQVoxWDRLTmgwTGtJV2pDUlZxckNsYjByR3d6ajhVWUtSZVFFRVpQZWdkdkVuN0IrbkJtMkcveDQ2TzJWR3Ywejk4KzhQYkg5OGU5LzlERXlyNUZ4SVVJTUVIMVBEaGNpdU1GMXBSUnMrVjgxeEtrdXZTSUJKTnFQUGNWNDR5Mm9oWUpUU2ZjdXRSM1JJOEw3am4rTHMyN0UvaFpzS25SdkxGeE9wS0ZUU2hVeDFBVSsrTlk5M3VSUGhwTmVya3V1enVZZStmcE5xQTVWNWIxRVpYTmdkSDJkMDNNN3RQNkJ5c2k0YjNPdjFPYjg4ZFAxZG00Y0ZlOEJGNUZINUtmZzNjeUZoYm9oVVFBOVpwbFJESHgwQkdDMUxBbUZmU0owUXI4a3MxQXF2QWd5TmNGZVRhZ0xxZGlyR25DWjNCNGxIYkloZ1I5YU1KL2JQaXlsY2xUZWdmVVNoTnFOSWVSbHJQYUVLaHFISWV0THBQYU1tRjhsd29zTWlqY2Z4d0Ntc05CNDI5S0RuWVM0elZmMENPc2lvcnYwTXdWdmNKNVViODF2aHdma0R4eFB5MjUxV3VsUFpCZlllSndxMFhZNTRIc1VKM3BjaEJPYlRneFBCOEN1bEJKTnJGVWpOTXc1U2d1WXljNnJ3cVFVVzJtU0trc3BLUmJ6U3E2eTFBRi8zYkxYVHVNcldXNWlwanRQWGZUWTV3cmdLWEtTeW1XVFdDamMreXF0YzdoSGY5em1HdjAwdlJFWDVoMERuY0dDbnFKRmdsVk9wOFJwbXFwRXlvaDlKSTdyRXU0c0djeTJyejVmSXBsSHo5TlJaeURjSksxbW9zSmlFcWxaL2l2NFZ3ZkNTeFAzaGJRVUxoczNCZXFNa3Q1Qlk4ZG8xVlFrSE5LYnU3UjZqUkdMc2xuWEFQajN6UjZnU21Ha21SWXlMekVwemhPUjdXYUE2NVRMWHo2MWJZa1h6VWdjOGNHMDhIaWdyaG91UVRwTEV3RWM3YlJRTkhmNityZy9WcGpUbW9wQnhvS2ZJRnRyTHhsZllEQ3c2VWJ5TkVNMXpVWG1wZWpMamtLZ2RMMlpoTEJ3bFY0QisxbmEwNUxTbVhVaitlVFN3NE45UzEyYXIyVWFCWllhMFdjQXNTY2l3TnRxUXRTN3BHYXl5NGlRbEdOUVdFdmc0OUZkUDRaTHRFWXVwMHhLZ010am9EZVdwaEx1b2tLZnB2ZVA3MlJ6NzY0Zmh0WHZEUWs1M1h4cXpEdGtxb21lZm8yMGVWNXBJTDdDd1dtdmE1cEZLVXdvZGZ1YWx3Yk5DRWxsQnFpODQ3K0NDUXBZVS9LM0JiV0VlOXNvMTQxRCs0RkhTRjRpdG5RRFZaNDdWRU02TTlkL2NyN0ZwS2pDRUVQRTNUVFAyTDNBWnRHTm12bkNhaHV3N3NYT1RRV2ZCU1ptclRieGlaOXpNMUU2cGc1RGJpWkdvOWpSaldhU3pjOXBoTjNSb3hRa05LTXBMUmpXU1hVWVJLUGdMcEFodEN1REdkV2RQT3NSZEYxbnRxUDRjdWNLcXFLS3F0VDVRVktOYmM0c0dHNVFza08wSktydmdFaW5TMFlPUWp5REpUbURUQkJHd2dqTHlYbGZOZ3p3ZDQ1T3BVWlYrcEFUYkR0WDlTc293T3dhYVlCQkFqeDcyRWVHNG40QWZ4Ky9qNGVKV3BMNGo4cGphZUNENDN4blUzR1hEYTRMNmVCRVVMOXgrUkI0UzA1aThqeSt6RjdwSlJsdTMxbDR5dVd2bGtJVXdpeDBndmZrYktqOEo1YlJjWDJGZ1k2WWMwODVaN21DeHFEOFpFdk1FT3pEMDhrWWNsOS9uMG91MzBKN3p5dWwvV1NiVG0yczRJL0NPM0pYeHhhTDh1dk04WTgxZkMvTFJBM05LMUF1VVpXUS9EaU41RUt0QlZYcGU2VXI1dWt5ZDVqbDlEUFFQRlNKaGZhOVE0MVdxOEMxeTRkaEFjNUpVVmZ2RmVLdytmZmN1RHRsSW43a3FyRzYwOUl6Z0ROakFIT2FvNnNCcDNqeFpSa3hHVjhxS0UwN2cvYitCajk4SHF5cnlmY2pXQk9JOFp1UTR5TG9VTHliS2p3U2NIbHBGK3I5ZmJBUVJHQWJMSGZ1dTBQY2REcmV3TzhsQWZFMU9Ga29nMHVWNnY0eTNiMXB2amJyQUpDYXNJUnZxVnRhWWQvSnBxcytFdzBsNXcyb2pQeHloa0ErNHlBeXZtUXNJRXpsek9aV2dNTzRHdURlT0dqNFFVWG9EYjRVTklZYlZoNU83azR1SytEZUoyc291Ymt2cE9zM3NzK1dqM0tFMkZlZGZyaEwvN01Kd3Q3M0NVN0lPVVRrZFdQN3A5S1dtS0dRMzJ4SmdPTW5pdzRLMEE5KzRKQWVjRktDLzhZbUQxWEJSZ094N0w1TjFMTEYvSE1OdzV2UEZ0SWVHS0tkVGtWRmhHdW5nLzd2Nmg1d3V1MmppZzVudXVyR2Z0eCt2THM0U0VQWCtiZnZVTXdjK2ZCcjhQejI0ZWJqNWREYzh2eng1T3oyODI5TDQwM1RwR3FZM0Z1R3B6MmVPWmhaMCtvNWpHbDJlWER4Zm5sK2ZEakNZa2kzZVBuNnd1RWJyTW1xM3pKK3hvTnpEZU9ZNDg0amJhaVh0bDVGT0l1WERhUm5nL282dlY2a1Uxcmk4SEQxZWZMaCtHSDIvT1RrNXZ2MTJaSEl2OHF6UVpuRjM5KytMazl2OUVuVi9QYjM4NUh3WmxCamZYNy85T1ZXNU9mcisrK252YzB0NVk5NG9qYnE1Tkg5OWFXVGZvemYwcGFCUGxaNVF0TXhxVVlCazl5R2lTMFhVVzQ4RUhrZEZWa2pWWHFSMzhvMTY1U3hLdVZLaitWbFAzM1BvS1IrZ0lkb3hBM1QrQVoyUnB1Sjh5MHVWR3JMZHdoTzFFeElBVnVyaUZYS3ZDMVd0YWF4NkxFblRsRy9EaE5uak1oYXdzREtjVzNGVExncEhEWG0vYlJid1FDcHo3L3BvZXZhenAwV3Vhdm1ralNER0gvNDJhaDcyWDlUem92YVpvZnd0anJtVlZ3aVd1Yk0rbnJ5NGhJV0hKRzBTVi84SkFLTGliYlJPQno3dnhGTU40cmVRaWJuSU5oNmpMOXBhenFlK01JbkZJNS9xdEVZcVk3blhaWkpUZDRWZDRnWW1RaG5UN2lyYm1vOE5MTE1lbEt5aXlTdjR5ZmVxbGU1ckhmYnUwMW1zYU9teXJYZUJOMDNsUS9yZGc5SHZKUmNuSU1yeWxYQVdTYlBPNEVwYkJMN2piWWhwWlhmbW4zalhxQjdKTy9Rd2wxS1F6T3c3Ny91YSsrM0U0SE53Zy9ldlhYUnZSL2xrdkhvWmJVUDRHeHEwM2lveWlBQlAzOStkOEhESUdmUnpRUGtTMGNOaGtXbnpWYk02Q1M5dE1YWDB6bUdybkF3SWpkOW5UYjV3WkRhdXpyU1JzRkEzWG1wMGlpNDFvR1c5TFdLMERDMlB4ZWJQQU5Sazk0dmtNVk5FeXZUWi9FcTg2R2NWcHVmVnVscnp3Vk5aK3pua0VNWm5pemI0UlZ2ZTJ0cVI2empIU24yYUt0djZMcGIvOUROeEtRTHI2YndBQUFQLy9ZOGxjREJVYkFBQT0=
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-26T10:58:50Z"
    labels:
      createdAt: "1798282730"
      name: other-fields
      owner: helm
      qiskit.ibm.com/playground: other-fields
      status: deployed
      version: "1"
    name: sh.helm.release.v1.other-fields.v1
    namespace: playgrounds
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: other-fields
      uid: 9cdff021-d304-4c5c-a002-fe6b93e72c98
    resourceVersion: "866"
    uid: ef9dd8ba-d2c7-4e6d-aa56-04b40db6e85d
  type: helm.sh/release.v1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      meta.helm.sh/release-name: defaults
      meta.helm.sh/release-namespace: playgrounds
      qiskit.ibm.com/applied: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"meta.helm.sh/release-name":"defaults","meta.helm.sh/release-namespace":"playgrounds","qiskit.ibm.com/spec-revision":"64c23d9cea9b81b0"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"defaults","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"defaults","qiskit.ibm.com/playground":"defaults"},"name":"defaults-deployment","namespace":"playgrounds","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"defaults","uid":"744cc8ca-3ac4-4791-ad1a-87a013017640"}]},"spec":{"replicas":1,"revisionHistoryLimit":1,"selector":{"matchLabels":{"app":"qiskit","playground":"defaults"}},"strategy":{"type":"Recreate"},"template":{"metadata":{"annotations":{"qiskit.ibm.com/token-revision":"a0c067225d013f2d"},"labels":{"app":"qiskit","app.kubernetes.io/component":"notebook","app.kubernetes.io/instance":"defaults","app.kubernetes.io/name":"qiskit-playground","playground":"defaults"}},"spec":{"automountServiceAccountToken":false,"containers":[{"args":["jupyter","lab","--ip=0.0.0.0","--port=8888","--no-browser","--ServerApp.port_retries=0"],"env":[{"name":"JUPYTER_TOKEN","valueFrom":{"secretKeyRef":{"key":"token","name":"defaults-token"}}},{"name":"HOME","value":"/home/jovyan"},{"name":"JUPYTER_RUNTIME_DIR","value":"/tmp/jupyter-runtime"},{"name":"MEM_LIMIT","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.memory"}}},{"name":"OMP_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"OPENBLAS_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"QISKIT_NUM_PROCS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"RAYON_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}}],"image":"localhost/legacy-notebook:dev","imagePullPolicy":"IfNotPresent","livenessProbe":{"failureThreshold":10,"httpGet":{"path":"/api","port":"http"},"periodSeconds":30,"timeoutSeconds":20},"name":"qiskit","ports":[{"containerPort":8888,"name":"http"}],"readinessProbe":{"failureThreshold":6,"httpGet":{"path":"/api","port":"http"},"periodSeconds":5,"timeoutSeconds":5},"resources":{"limits":{"cpu":"2","memory":"2Gi"},"requests":{"cpu":"250m","memory":"512Mi"}},"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}},"startupProbe":{"failureThreshold":300,"httpGet":{"path":"/api","port":"http"},"periodSeconds":1,"timeoutSeconds":3},"volumeMounts":[{"mountPath":"/home/jovyan","name":"home"},{"mountPath":"/etc/dask","name":"dask","readOnly":true}],"workingDir":"/home/jovyan"}],"enableServiceLinks":false,"nodeSelector":{"example.edu/pool":"gpu"},"securityContext":{"fsGroup":100,"fsGroupChangePolicy":"OnRootMismatch","runAsGroup":100,"runAsNonRoot":true,"runAsUser":1000,"seccompProfile":{"type":"RuntimeDefault"}},"volumes":[{"name":"dask","projected":{"sources":[{"secret":{"name":"defaults-dask","optional":true}},{"secret":{"name":"defaults-dask-tls","optional":true}}]}},{"emptyDir":{},"name":"home"}]}}}}'
      qiskit.ibm.com/spec-revision: 64c23d9cea9b81b0
    creationTimestamp: "2026-12-26T10:58:50Z"
    generation: 1
    labels:
      app: qiskit
      app.kubernetes.io/instance: defaults
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: defaults
      qiskit.ibm.com/playground: defaults
    name: defaults-deployment
    namespace: playgrounds
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: defaults
      uid: 744cc8ca-3ac4-4791-ad1a-87a013017640
    resourceVersion: "885"
    uid: 4964fa54-d588-428b-bccc-37b86c62014a
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 1
    selector:
      matchLabels:
        app: qiskit
        playground: defaults
    strategy:
      type: Recreate
    template:
      metadata:
        annotations:
          qiskit.ibm.com/token-revision: a0c067225d013f2d
        labels:
          app: qiskit
          app.kubernetes.io/component: notebook
          app.kubernetes.io/instance: defaults
          app.kubernetes.io/name: qiskit-playground
          playground: defaults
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
                name: defaults-token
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
              cpu: "2"
              memory: 2Gi
            requests:
              cpu: 250m
              memory: 512Mi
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
        nodeSelector:
          example.edu/pool: gpu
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
                name: defaults-dask
                optional: true
            - secret:
                name: defaults-dask-tls
                optional: true
        - emptyDir: {}
          name: home
  status:
    conditions:
    - lastTransitionTime: "2026-12-26T10:58:50Z"
      lastUpdateTime: "2026-12-26T10:58:50Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-26T10:58:50Z"
      lastUpdateTime: "2026-12-26T10:58:50Z"
      message: ReplicaSet "defaults-deployment-6bf49ff799" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      meta.helm.sh/release-name: most-fields
      meta.helm.sh/release-namespace: playgrounds
      qiskit.ibm.com/applied: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"meta.helm.sh/release-name":"most-fields","meta.helm.sh/release-namespace":"playgrounds","qiskit.ibm.com/spec-revision":"16da955924319c47"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"most-fields","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"most-fields","qiskit.ibm.com/playground":"most-fields"},"name":"most-fields-deployment","namespace":"playgrounds","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"most-fields","uid":"029b8fe4-d620-49ef-8776-95571b81d9ff"}]},"spec":{"replicas":1,"revisionHistoryLimit":1,"selector":{"matchLabels":{"app":"qiskit","playground":"most-fields"}},"strategy":{"type":"Recreate"},"template":{"metadata":{"annotations":{"qiskit.ibm.com/token-revision":"7de7491f8c985a2f"},"labels":{"app":"qiskit","app.kubernetes.io/component":"notebook","app.kubernetes.io/instance":"most-fields","app.kubernetes.io/name":"qiskit-playground","playground":"most-fields"}},"spec":{"automountServiceAccountToken":false,"containers":[{"args":["jupyter","lab","--ip=0.0.0.0","--port=8888","--no-browser","--ServerApp.port_retries=0"],"env":[{"name":"JUPYTER_TOKEN","valueFrom":{"secretKeyRef":{"key":"token","name":"own-token"}}},{"name":"QISKIT_IBM_TOKEN","valueFrom":{"secretKeyRef":{"key":"token","name":"ibm","optional":false}}},{"name":"QISKIT_IBM_INSTANCE","valueFrom":{"secretKeyRef":{"key":"instance","name":"ibm","optional":true}}},{"name":"QISKIT_IBM_CHANNEL","valueFrom":{"secretKeyRef":{"key":"channel","name":"ibm","optional":true}}},{"name":"HOME","value":"/home/jovyan"},{"name":"JUPYTER_RUNTIME_DIR","value":"/tmp/jupyter-runtime"},{"name":"MEM_LIMIT","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.memory"}}},{"name":"OMP_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"OPENBLAS_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"QISKIT_NUM_PROCS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"RAYON_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"TEXT","value":"Zoë
        \u0026 \u003cKim\u003e {{ .Values }}"},{"name":"SECRET","valueFrom":{"secretKeyRef":{"key":"a","name":"keys","optional":true}}},{"name":"SETTING","valueFrom":{"configMapKeyRef":{"key":"b","name":"settings","optional":false}}},{"name":"POD","valueFrom":{"fieldRef":{"apiVersion":"v1","fieldPath":"metadata.name"}}},{"name":"MEMORY","valueFrom":{"resourceFieldRef":{"containerName":"qiskit","divisor":"1Mi","resource":"limits.memory"}}}],"image":"registry.example.com/notebook:1","imagePullPolicy":"Never","livenessProbe":{"failureThreshold":10,"httpGet":{"path":"/api","port":"http"},"periodSeconds":30,"timeoutSeconds":20},"name":"qiskit","ports":[{"containerPort":8888,"name":"http"}],"readinessProbe":{"failureThreshold":6,"httpGet":{"path":"/api","port":"http"},"periodSeconds":5,"timeoutSeconds":5},"resources":{"limits":{"cpu":"2","memory":"2147483648","nvidia.com/gpu":"1"},"requests":{"cpu":"500m","memory":"1Gi"}},"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}},"startupProbe":{"failureThreshold":300,"httpGet":{"path":"/api","port":"http"},"periodSeconds":1,"timeoutSeconds":3},"volumeMounts":[{"mountPath":"/home/jovyan","name":"home"},{"mountPath":"/etc/dask","name":"dask","readOnly":true}],"workingDir":"/home/jovyan"}],"enableServiceLinks":false,"imagePullSecrets":[{"name":"registry"}],"initContainers":[{"args":["sh","-c","#!/bin/sh\n#
        Merges the course repository into the home. It always succeeds, so that Jupyter
        starts; what went wrong is left in\n# the container''s termination message.
        The settings come in variables, never as part of the script.\n: \"${CONTENT_REPOSITORY:?}\"
        \"${CONTENT_PATH:?}\"\ntarget=$HOME/$CONTENT_PATH\n\ngive_up() {\n  echo \"$1\"
        | tee /dev/termination-log \u003e\u00262\n  exit 0\n}\n\n# An attempt that
        was killed, for lack of memory for instance, would be repeated for ever.\n[
        ! -e /attempt/made ] || give_up \"the last attempt was killed\"\ntouch /attempt/made\ncommand
        -v gitpuller \u003e/dev/null || give_up \"the image has no gitpuller\"\n\n#
        The whole history, so that a merge can find a common ancestor. The volume''s
        owner may be another UID.\nexport NBGITPULLER_DEPTH=0 GIT_TERMINAL_PROMPT=0
        GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=safe.directory GIT_CONFIG_VALUE_0=''*''\ntimeout
        15 git ls-remote --quiet -- \"$CONTENT_REPOSITORY\" HEAD \u003e/dev/null ||
        give_up \"the repository cannot be reached or read; check its address\"\n\npull()
        { timeout 120 gitpuller -- \"$CONTENT_REPOSITORY\" \"${CONTENT_REF:-}\" \"$1\";
        }\n\nif [ ! -e \"$target\" ]; then\n  # Cloned aside, so that half a clone
        is never mistaken for the student''s work.\n  staging=$HOME/.cache/qiskit-playground/content\n  rm
        -rf \"$staging\"\n  { pull \"$staging\" \u0026\u0026 mkdir -p \"${target%/*}\"
        \u0026\u0026 mv \"$staging\" \"$target\"; } \u0026\u0026 exit 0\n  rm -rf
        \"$staging\"\n  give_up \"the repository could not be cloned; check the ref,
        and that the home has room\"\nfi\n\n{ [ -d \"$target/.git\" ] \u0026\u0026
        cd \"$target\"; } || give_up \"$CONTENT_PATH exists and is not a clone; rename
        it\"\ngit remote set-url origin \"$CONTENT_REPOSITORY\"\npull \"$target\"
        \u0026\u0026 exit 0\n\n# gitpuller has committed the student''s edits by now.
        It cannot merge a tag, or a history that was rewritten from its root.\necho
        \"gitpuller could not merge it; trying with git.\"\nmerge() { git -c user.name=nbgitpuller
        -c user.email=nbgitpuller@localhost merge \"$@\"; }\nmerge --abort 2\u003e/dev/null\ntimeout
        60 git fetch origin \"${CONTENT_REF:-HEAD}\" \u0026\u0026 merge -Xours --allow-unrelated-histories
        --no-edit FETCH_HEAD \u0026\u0026 exit 0\nmerge --abort 2\u003e/dev/null\ngive_up
        \"the new version could not be merged\"\n"],"env":[{"name":"HOME","value":"/home/jovyan"},{"name":"CONTENT_REPOSITORY","value":"https://git.example.edu/course.git"},{"name":"CONTENT_PATH","value":"course"},{"name":"CONTENT_REF","value":"autumn"}],"image":"registry.example.com/notebook:1","imagePullPolicy":"Never","name":"content","resources":{"limits":{"cpu":"2","memory":"2147483648","nvidia.com/gpu":"1"},"requests":{"cpu":"500m","memory":"1Gi"}},"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}},"volumeMounts":[{"mountPath":"/home/jovyan","name":"home"},{"mountPath":"/attempt","name":"content-attempt"}]}],"nodeSelector":{"example.edu/pool":"gpu"},"securityContext":{"fsGroup":100,"fsGroupChangePolicy":"OnRootMismatch","runAsGroup":100,"runAsNonRoot":true,"runAsUser":1000,"seccompProfile":{"type":"RuntimeDefault"}},"tolerations":[{"effect":"NoExecute","key":"gpu","operator":"Equal","tolerationSeconds":60,"value":"yes"}],"volumes":[{"name":"dask","projected":{"sources":[{"secret":{"name":"most-fields-dask","optional":true}},{"secret":{"name":"most-fields-dask-tls","optional":true}}]}},{"name":"home","persistentVolumeClaim":{"claimName":"most-fields-home"}},{"emptyDir":{},"name":"content-attempt"}]}}}}'
      qiskit.ibm.com/spec-revision: 16da955924319c47
    creationTimestamp: "2026-12-26T10:58:50Z"
    generation: 1
    labels:
      app: qiskit
      app.kubernetes.io/instance: most-fields
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: most-fields
      qiskit.ibm.com/playground: most-fields
    name: most-fields-deployment
    namespace: playgrounds
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: most-fields
      uid: 029b8fe4-d620-49ef-8776-95571b81d9ff
    resourceVersion: "909"
    uid: 2dff99fd-58b0-423c-83ef-079907c62b38
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 1
    selector:
      matchLabels:
        app: qiskit
        playground: most-fields
    strategy:
      type: Recreate
    template:
      metadata:
        annotations:
          qiskit.ibm.com/token-revision: 7de7491f8c985a2f
        labels:
          app: qiskit
          app.kubernetes.io/component: notebook
          app.kubernetes.io/instance: most-fields
          app.kubernetes.io/name: qiskit-playground
          playground: most-fields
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
                name: own-token
          - name: QISKIT_IBM_TOKEN
            valueFrom:
              secretKeyRef:
                key: token
                name: ibm
                optional: false
          - name: QISKIT_IBM_INSTANCE
            valueFrom:
              secretKeyRef:
                key: instance
                name: ibm
                optional: true
          - name: QISKIT_IBM_CHANNEL
            valueFrom:
              secretKeyRef:
                key: channel
                name: ibm
                optional: true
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
          - name: TEXT
            value: Zoë & <Kim> {{ .Values }}
          - name: SECRET
            valueFrom:
              secretKeyRef:
                key: a
                name: keys
                optional: true
          - name: SETTING
            valueFrom:
              configMapKeyRef:
                key: b
                name: settings
                optional: false
          - name: POD
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.name
          - name: MEMORY
            valueFrom:
              resourceFieldRef:
                containerName: qiskit
                divisor: 1Mi
                resource: limits.memory
          image: registry.example.com/notebook:1
          imagePullPolicy: Never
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
              cpu: "2"
              memory: "2147483648"
              nvidia.com/gpu: "1"
            requests:
              cpu: 500m
              memory: 1Gi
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
        imagePullSecrets:
        - name: registry
        initContainers:
        - args:
          - sh
          - -c
          - |
            #!/bin/sh
            # Merges the course repository into the home. It always succeeds, so that Jupyter starts; what went wrong is left in
            # the container's termination message. The settings come in variables, never as part of the script.
            : "${CONTENT_REPOSITORY:?}" "${CONTENT_PATH:?}"
            target=$HOME/$CONTENT_PATH

            give_up() {
              echo "$1" | tee /dev/termination-log >&2
              exit 0
            }

            # An attempt that was killed, for lack of memory for instance, would be repeated for ever.
            [ ! -e /attempt/made ] || give_up "the last attempt was killed"
            touch /attempt/made
            command -v gitpuller >/dev/null || give_up "the image has no gitpuller"

            # The whole history, so that a merge can find a common ancestor. The volume's owner may be another UID.
            export NBGITPULLER_DEPTH=0 GIT_TERMINAL_PROMPT=0 GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0=safe.directory GIT_CONFIG_VALUE_0='*'
            timeout 15 git ls-remote --quiet -- "$CONTENT_REPOSITORY" HEAD >/dev/null || give_up "the repository cannot be reached or read; check its address"

            pull() { timeout 120 gitpuller -- "$CONTENT_REPOSITORY" "${CONTENT_REF:-}" "$1"; }

            if [ ! -e "$target" ]; then
              # Cloned aside, so that half a clone is never mistaken for the student's work.
              staging=$HOME/.cache/qiskit-playground/content
              rm -rf "$staging"
              { pull "$staging" && mkdir -p "${target%/*}" && mv "$staging" "$target"; } && exit 0
              rm -rf "$staging"
              give_up "the repository could not be cloned; check the ref, and that the home has room"
            fi

            { [ -d "$target/.git" ] && cd "$target"; } || give_up "$CONTENT_PATH exists and is not a clone; rename it"
            git remote set-url origin "$CONTENT_REPOSITORY"
            pull "$target" && exit 0

            # gitpuller has committed the student's edits by now. It cannot merge a tag, or a history that was rewritten from its root.
            echo "gitpuller could not merge it; trying with git."
            merge() { git -c user.name=nbgitpuller -c user.email=nbgitpuller@localhost merge "$@"; }
            merge --abort 2>/dev/null
            timeout 60 git fetch origin "${CONTENT_REF:-HEAD}" && merge -Xours --allow-unrelated-histories --no-edit FETCH_HEAD && exit 0
            merge --abort 2>/dev/null
            give_up "the new version could not be merged"
          env:
          - name: HOME
            value: /home/jovyan
          - name: CONTENT_REPOSITORY
            value: https://git.example.edu/course.git
          - name: CONTENT_PATH
            value: course
          - name: CONTENT_REF
            value: autumn
          image: registry.example.com/notebook:1
          imagePullPolicy: Never
          name: content
          resources:
            limits:
              cpu: "2"
              memory: "2147483648"
              nvidia.com/gpu: "1"
            requests:
              cpu: 500m
              memory: 1Gi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
              - ALL
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /home/jovyan
            name: home
          - mountPath: /attempt
            name: content-attempt
        nodeSelector:
          example.edu/pool: gpu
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
        tolerations:
        - effect: NoExecute
          key: gpu
          operator: Equal
          tolerationSeconds: 60
          value: "yes"
        volumes:
        - name: dask
          projected:
            defaultMode: 420
            sources:
            - secret:
                name: most-fields-dask
                optional: true
            - secret:
                name: most-fields-dask-tls
                optional: true
        - name: home
          persistentVolumeClaim:
            claimName: most-fields-home
        - emptyDir: {}
          name: content-attempt
  status:
    conditions:
    - lastTransitionTime: "2026-12-26T10:58:50Z"
      lastUpdateTime: "2026-12-26T10:58:50Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-26T10:58:50Z"
      lastUpdateTime: "2026-12-26T10:58:50Z"
      message: ReplicaSet "most-fields-deployment-96fd7b598" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      meta.helm.sh/release-name: most-fields
      meta.helm.sh/release-namespace: playgrounds
      qiskit.ibm.com/applied: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"meta.helm.sh/release-name":"most-fields","meta.helm.sh/release-namespace":"playgrounds","qiskit.ibm.com/spec-revision":"327cc2fedda426ac"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"most-fields","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"most-fields","qiskit.ibm.com/playground":"most-fields"},"name":"most-fields-scheduler","namespace":"playgrounds","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"most-fields","uid":"029b8fe4-d620-49ef-8776-95571b81d9ff"}]},"spec":{"replicas":1,"revisionHistoryLimit":1,"selector":{"matchLabels":{"app.kubernetes.io/component":"scheduler","app.kubernetes.io/instance":"most-fields","app.kubernetes.io/name":"qiskit-playground"}},"strategy":{"type":"Recreate"},"template":{"metadata":{"annotations":{"qiskit.ibm.com/dask-revision":"1e306dad23f9053a"},"labels":{"app.kubernetes.io/component":"scheduler","app.kubernetes.io/instance":"most-fields","app.kubernetes.io/name":"qiskit-playground"}},"spec":{"automountServiceAccountToken":false,"containers":[{"args":["dask","scheduler","--protocol=tls","--port=8786","--no-dashboard","--dashboard-address=127.0.0.1:8787","--preload=/etc/dask/scheduler_activity.py"],"env":[{"name":"MEM_LIMIT","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.memory"}}},{"name":"OMP_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"OPENBLAS_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"QISKIT_NUM_PROCS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"RAYON_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"TEXT","value":"Zoë
        \u0026 \u003cKim\u003e {{ .Values }}"},{"name":"SECRET","valueFrom":{"secretKeyRef":{"key":"a","name":"keys","optional":true}}},{"name":"SETTING","valueFrom":{"configMapKeyRef":{"key":"b","name":"settings","optional":false}}},{"name":"POD","valueFrom":{"fieldRef":{"apiVersion":"v1","fieldPath":"metadata.name"}}},{"name":"MEMORY","valueFrom":{"resourceFieldRef":{"containerName":"qiskit","divisor":"1Mi","resource":"limits.memory"}}}],"image":"registry.example.com/notebook:1","imagePullPolicy":"Never","name":"scheduler","ports":[{"containerPort":8786,"name":"dask"}],"resources":{"limits":{"cpu":"1","memory":"1Gi"},"requests":{"cpu":"50m","memory":"192Mi"}},"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}},"startupProbe":{"failureThreshold":300,"periodSeconds":1,"tcpSocket":{"port":"dask"}},"volumeMounts":[{"mountPath":"/home/jovyan","name":"home"},{"mountPath":"/etc/dask","name":"dask","readOnly":true}]}],"enableServiceLinks":false,"imagePullSecrets":[{"name":"registry"}],"nodeSelector":{"example.edu/pool":"gpu"},"securityContext":{"fsGroup":100,"fsGroupChangePolicy":"OnRootMismatch","runAsGroup":100,"runAsNonRoot":true,"runAsUser":1000,"seccompProfile":{"type":"RuntimeDefault"}},"tolerations":[{"effect":"NoExecute","key":"gpu","operator":"Equal","tolerationSeconds":60,"value":"yes"}],"topologySpreadConstraints":[{"labelSelector":{"matchLabels":{"app.kubernetes.io/component":"scheduler","app.kubernetes.io/instance":"most-fields","app.kubernetes.io/name":"qiskit-playground"}},"maxSkew":1,"topologyKey":"kubernetes.io/hostname","whenUnsatisfiable":"ScheduleAnyway"}],"volumes":[{"emptyDir":{},"name":"home"},{"name":"dask","projected":{"sources":[{"secret":{"name":"most-fields-dask","optional":false}},{"secret":{"name":"most-fields-dask-tls","optional":false}}]}}]}}}}'
      qiskit.ibm.com/spec-revision: 327cc2fedda426ac
    creationTimestamp: "2026-12-26T10:58:50Z"
    generation: 1
    labels:
      app: qiskit
      app.kubernetes.io/instance: most-fields
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: most-fields
      qiskit.ibm.com/playground: most-fields
    name: most-fields-scheduler
    namespace: playgrounds
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: most-fields
      uid: 029b8fe4-d620-49ef-8776-95571b81d9ff
    resourceVersion: "938"
    uid: 2fa0e515-c737-47de-967a-5f85adb46328
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 1
    selector:
      matchLabels:
        app.kubernetes.io/component: scheduler
        app.kubernetes.io/instance: most-fields
        app.kubernetes.io/name: qiskit-playground
    strategy:
      type: Recreate
    template:
      metadata:
        annotations:
          qiskit.ibm.com/dask-revision: 1e306dad23f9053a
        labels:
          app.kubernetes.io/component: scheduler
          app.kubernetes.io/instance: most-fields
          app.kubernetes.io/name: qiskit-playground
      spec:
        automountServiceAccountToken: false
        containers:
        - args:
          - dask
          - scheduler
          - --protocol=tls
          - --port=8786
          - --no-dashboard
          - --dashboard-address=127.0.0.1:8787
          - --preload=/etc/dask/scheduler_activity.py
          env:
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
          - name: TEXT
            value: Zoë & <Kim> {{ .Values }}
          - name: SECRET
            valueFrom:
              secretKeyRef:
                key: a
                name: keys
                optional: true
          - name: SETTING
            valueFrom:
              configMapKeyRef:
                key: b
                name: settings
                optional: false
          - name: POD
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.name
          - name: MEMORY
            valueFrom:
              resourceFieldRef:
                containerName: qiskit
                divisor: 1Mi
                resource: limits.memory
          image: registry.example.com/notebook:1
          imagePullPolicy: Never
          name: scheduler
          ports:
          - containerPort: 8786
            name: dask
            protocol: TCP
          resources:
            limits:
              cpu: "1"
              memory: 1Gi
            requests:
              cpu: 50m
              memory: 192Mi
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
              - ALL
          startupProbe:
            failureThreshold: 300
            periodSeconds: 1
            successThreshold: 1
            tcpSocket:
              port: dask
            timeoutSeconds: 1
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /home/jovyan
            name: home
          - mountPath: /etc/dask
            name: dask
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: false
        imagePullSecrets:
        - name: registry
        nodeSelector:
          example.edu/pool: gpu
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
        tolerations:
        - effect: NoExecute
          key: gpu
          operator: Equal
          tolerationSeconds: 60
          value: "yes"
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app.kubernetes.io/component: scheduler
              app.kubernetes.io/instance: most-fields
              app.kubernetes.io/name: qiskit-playground
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
        volumes:
        - emptyDir: {}
          name: home
        - name: dask
          projected:
            defaultMode: 420
            sources:
            - secret:
                name: most-fields-dask
                optional: false
            - secret:
                name: most-fields-dask-tls
                optional: false
  status:
    conditions:
    - lastTransitionTime: "2026-12-26T10:58:50Z"
      lastUpdateTime: "2026-12-26T10:58:50Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-26T10:58:50Z"
      lastUpdateTime: "2026-12-26T10:58:50Z"
      message: ReplicaSet "most-fields-scheduler-6d564dd6d7" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 1
    replicas: 1
    unavailableReplicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      meta.helm.sh/release-name: most-fields
      meta.helm.sh/release-namespace: playgrounds
      qiskit.ibm.com/applied: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"meta.helm.sh/release-name":"most-fields","meta.helm.sh/release-namespace":"playgrounds","qiskit.ibm.com/spec-revision":"09b0bb3eef778573"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"most-fields","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"most-fields","qiskit.ibm.com/playground":"most-fields"},"name":"most-fields-workers","namespace":"playgrounds","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"most-fields","uid":"029b8fe4-d620-49ef-8776-95571b81d9ff"}]},"spec":{"replicas":2,"revisionHistoryLimit":1,"selector":{"matchLabels":{"app.kubernetes.io/component":"worker","app.kubernetes.io/instance":"most-fields","app.kubernetes.io/name":"qiskit-playground"}},"strategy":{"type":"Recreate"},"template":{"metadata":{"annotations":{"qiskit.ibm.com/dask-revision":"1e306dad23f9053a"},"labels":{"app.kubernetes.io/component":"worker","app.kubernetes.io/instance":"most-fields","app.kubernetes.io/name":"qiskit-playground"}},"spec":{"automountServiceAccountToken":false,"containers":[{"args":["dask","worker","--protocol=tls","--worker-port=9000","--no-dashboard","--dashboard-address=127.0.0.1:0","--no-nanny","--nthreads=1","--memory-limit=$(MEM_LIMIT)"],"env":[{"name":"MEM_LIMIT","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.memory"}}},{"name":"OMP_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"OPENBLAS_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"QISKIT_NUM_PROCS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"RAYON_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"TEXT","value":"Zoë
        \u0026 \u003cKim\u003e {{ .Values }}"},{"name":"SECRET","valueFrom":{"secretKeyRef":{"key":"a","name":"keys","optional":true}}},{"name":"SETTING","valueFrom":{"configMapKeyRef":{"key":"b","name":"settings","optional":false}}},{"name":"POD","valueFrom":{"fieldRef":{"apiVersion":"v1","fieldPath":"metadata.name"}}},{"name":"MEMORY","valueFrom":{"resourceFieldRef":{"containerName":"qiskit","divisor":"1Mi","resource":"limits.memory"}}}],"image":"registry.example.com/notebook:1","imagePullPolicy":"Never","name":"worker","ports":[{"containerPort":9000,"name":"dask"}],"resources":{"limits":{"memory":"1Gi"},"requests":{"cpu":"250m"}},"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}},"startupProbe":{"failureThreshold":300,"periodSeconds":1,"tcpSocket":{"port":"dask"}},"volumeMounts":[{"mountPath":"/home/jovyan","name":"home"},{"mountPath":"/etc/dask","name":"dask","readOnly":true}]}],"enableServiceLinks":false,"imagePullSecrets":[{"name":"registry"}],"nodeSelector":{"example.edu/pool":"gpu"},"securityContext":{"fsGroup":100,"fsGroupChangePolicy":"OnRootMismatch","runAsGroup":100,"runAsNonRoot":true,"runAsUser":1000,"seccompProfile":{"type":"RuntimeDefault"}},"tolerations":[{"effect":"NoExecute","key":"gpu","operator":"Equal","tolerationSeconds":60,"value":"yes"}],"topologySpreadConstraints":[{"labelSelector":{"matchLabels":{"app.kubernetes.io/component":"worker","app.kubernetes.io/instance":"most-fields","app.kubernetes.io/name":"qiskit-playground"}},"maxSkew":1,"topologyKey":"kubernetes.io/hostname","whenUnsatisfiable":"ScheduleAnyway"}],"volumes":[{"emptyDir":{},"name":"home"},{"name":"dask","projected":{"sources":[{"secret":{"name":"most-fields-dask","optional":false}},{"secret":{"name":"most-fields-dask-tls","optional":false}}]}}]}}}}'
      qiskit.ibm.com/spec-revision: 09b0bb3eef778573
    creationTimestamp: "2026-12-26T10:58:50Z"
    generation: 1
    labels:
      app: qiskit
      app.kubernetes.io/instance: most-fields
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: most-fields
      qiskit.ibm.com/playground: most-fields
    name: most-fields-workers
    namespace: playgrounds
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: most-fields
      uid: 029b8fe4-d620-49ef-8776-95571b81d9ff
    resourceVersion: "941"
    uid: 38598cc1-4087-42c0-9c95-872d559f30a4
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
    revisionHistoryLimit: 1
    selector:
      matchLabels:
        app.kubernetes.io/component: worker
        app.kubernetes.io/instance: most-fields
        app.kubernetes.io/name: qiskit-playground
    strategy:
      type: Recreate
    template:
      metadata:
        annotations:
          qiskit.ibm.com/dask-revision: 1e306dad23f9053a
        labels:
          app.kubernetes.io/component: worker
          app.kubernetes.io/instance: most-fields
          app.kubernetes.io/name: qiskit-playground
      spec:
        automountServiceAccountToken: false
        containers:
        - args:
          - dask
          - worker
          - --protocol=tls
          - --worker-port=9000
          - --no-dashboard
          - --dashboard-address=127.0.0.1:0
          - --no-nanny
          - --nthreads=1
          - --memory-limit=$(MEM_LIMIT)
          env:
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
          - name: TEXT
            value: Zoë & <Kim> {{ .Values }}
          - name: SECRET
            valueFrom:
              secretKeyRef:
                key: a
                name: keys
                optional: true
          - name: SETTING
            valueFrom:
              configMapKeyRef:
                key: b
                name: settings
                optional: false
          - name: POD
            valueFrom:
              fieldRef:
                apiVersion: v1
                fieldPath: metadata.name
          - name: MEMORY
            valueFrom:
              resourceFieldRef:
                containerName: qiskit
                divisor: 1Mi
                resource: limits.memory
          image: registry.example.com/notebook:1
          imagePullPolicy: Never
          name: worker
          ports:
          - containerPort: 9000
            name: dask
            protocol: TCP
          resources:
            limits:
              memory: 1Gi
            requests:
              cpu: 250m
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
              - ALL
          startupProbe:
            failureThreshold: 300
            periodSeconds: 1
            successThreshold: 1
            tcpSocket:
              port: dask
            timeoutSeconds: 1
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /home/jovyan
            name: home
          - mountPath: /etc/dask
            name: dask
            readOnly: true
        dnsPolicy: ClusterFirst
        enableServiceLinks: false
        imagePullSecrets:
        - name: registry
        nodeSelector:
          example.edu/pool: gpu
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
        tolerations:
        - effect: NoExecute
          key: gpu
          operator: Equal
          tolerationSeconds: 60
          value: "yes"
        topologySpreadConstraints:
        - labelSelector:
            matchLabels:
              app.kubernetes.io/component: worker
              app.kubernetes.io/instance: most-fields
              app.kubernetes.io/name: qiskit-playground
          maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
        volumes:
        - emptyDir: {}
          name: home
        - name: dask
          projected:
            defaultMode: 420
            sources:
            - secret:
                name: most-fields-dask
                optional: false
            - secret:
                name: most-fields-dask-tls
                optional: false
  status:
    conditions:
    - lastTransitionTime: "2026-12-26T10:58:50Z"
      lastUpdateTime: "2026-12-26T10:58:50Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    - lastTransitionTime: "2026-12-26T10:58:50Z"
      lastUpdateTime: "2026-12-26T10:58:50Z"
      message: ReplicaSet "most-fields-workers-96dbb4676" is progressing.
      reason: ReplicaSetUpdated
      status: "True"
      type: Progressing
    observedGeneration: 1
    replicas: 2
    unavailableReplicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      meta.helm.sh/release-name: other-fields
      meta.helm.sh/release-namespace: playgrounds
      qiskit.ibm.com/applied: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"meta.helm.sh/release-name":"other-fields","meta.helm.sh/release-namespace":"playgrounds","qiskit.ibm.com/spec-revision":"d16ac97ab489cdad"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"other-fields","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"other-fields","qiskit.ibm.com/playground":"other-fields"},"name":"other-fields-deployment","namespace":"playgrounds","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"other-fields","uid":"9cdff021-d304-4c5c-a002-fe6b93e72c98"}]},"spec":{"replicas":0,"revisionHistoryLimit":1,"selector":{"matchLabels":{"app":"qiskit","playground":"other-fields"}},"strategy":{"type":"Recreate"},"template":{"metadata":{"labels":{"app":"qiskit","app.kubernetes.io/component":"notebook","app.kubernetes.io/instance":"other-fields","app.kubernetes.io/name":"qiskit-playground","playground":"other-fields"}},"spec":{"automountServiceAccountToken":false,"containers":[{"args":["jupyter","lab","--ip=0.0.0.0","--port=8888","--no-browser","--ServerApp.port_retries=0","--IdentityProvider.token=","--ServerApp.token=","--ServerApp.password="],"env":[{"name":"HOME","value":"/home/jovyan"},{"name":"JUPYTER_RUNTIME_DIR","value":"/tmp/jupyter-runtime"},{"name":"MEM_LIMIT","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.memory"}}},{"name":"OMP_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"OPENBLAS_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"QISKIT_NUM_PROCS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"RAYON_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}}],"image":"registry.example.com/notebook:1","imagePullPolicy":"IfNotPresent","livenessProbe":{"failureThreshold":10,"httpGet":{"path":"/api","port":"http"},"periodSeconds":30,"timeoutSeconds":20},"name":"qiskit","ports":[{"containerPort":8888,"name":"http"}],"readinessProbe":{"failureThreshold":6,"httpGet":{"path":"/api","port":"http"},"periodSeconds":5,"timeoutSeconds":5},"resources":{"limits":{"cpu":"2","memory":"2Gi"},"requests":{"cpu":"250m","memory":"512Mi"}},"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}},"startupProbe":{"failureThreshold":300,"httpGet":{"path":"/api","port":"http"},"periodSeconds":1,"timeoutSeconds":3},"volumeMounts":[{"mountPath":"/home/jovyan","name":"home"},{"mountPath":"/etc/dask","name":"dask","readOnly":true}],"workingDir":"/home/jovyan"}],"enableServiceLinks":false,"nodeSelector":{"example.edu/pool":"gpu"},"securityContext":{"fsGroup":100,"fsGroupChangePolicy":"OnRootMismatch","runAsGroup":100,"runAsNonRoot":true,"runAsUser":1000,"seccompProfile":{"type":"RuntimeDefault"}},"volumes":[{"name":"dask","projected":{"sources":[{"secret":{"name":"other-fields-dask","optional":true}},{"secret":{"name":"other-fields-dask-tls","optional":true}}]}},{"name":"home","persistentVolumeClaim":{"claimName":"own-claim"}}]}}}}'
      qiskit.ibm.com/spec-revision: d16ac97ab489cdad
    creationTimestamp: "2026-12-26T10:58:50Z"
    generation: 1
    labels:
      app: qiskit
      app.kubernetes.io/instance: other-fields
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: other-fields
      qiskit.ibm.com/playground: other-fields
    name: other-fields-deployment
    namespace: playgrounds
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: other-fields
      uid: 9cdff021-d304-4c5c-a002-fe6b93e72c98
    resourceVersion: "883"
    uid: 1de94368-4b59-40d0-bdca-3761ea72003a
  spec:
    progressDeadlineSeconds: 600
    replicas: 0
    revisionHistoryLimit: 1
    selector:
      matchLabels:
        app: qiskit
        playground: other-fields
    strategy:
      type: Recreate
    template:
      metadata:
        labels:
          app: qiskit
          app.kubernetes.io/component: notebook
          app.kubernetes.io/instance: other-fields
          app.kubernetes.io/name: qiskit-playground
          playground: other-fields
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
          - --IdentityProvider.token=
          - --ServerApp.token=
          - --ServerApp.password=
          env:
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
          image: registry.example.com/notebook:1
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
              cpu: "2"
              memory: 2Gi
            requests:
              cpu: 250m
              memory: 512Mi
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
        nodeSelector:
          example.edu/pool: gpu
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
                name: other-fields-dask
                optional: true
            - secret:
                name: other-fields-dask-tls
                optional: true
        - name: home
          persistentVolumeClaim:
            claimName: own-claim
  status:
    conditions:
    - lastTransitionTime: "2026-12-26T10:58:50Z"
      lastUpdateTime: "2026-12-26T10:58:50Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-26T10:58:50Z"
      lastUpdateTime: "2026-12-26T10:58:50Z"
      message: ReplicaSet "other-fields-deployment-86bf5c68c" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      meta.helm.sh/release-name: defaults
      meta.helm.sh/release-namespace: playgrounds
      qiskit.ibm.com/applied: '{"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"meta.helm.sh/release-name":"defaults","meta.helm.sh/release-namespace":"playgrounds"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"defaults","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"defaults","qiskit.ibm.com/playground":"defaults"},"name":"defaults-service","namespace":"playgrounds","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"defaults","uid":"744cc8ca-3ac4-4791-ad1a-87a013017640"}]},"spec":{"ports":[{"name":"http","port":80,"targetPort":8888}],"selector":{"app":"qiskit","playground":"defaults"},"type":"ClusterIP"}}'
    creationTimestamp: "2026-12-26T10:58:50Z"
    labels:
      app: qiskit
      app.kubernetes.io/instance: defaults
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: defaults
      qiskit.ibm.com/playground: defaults
    name: defaults-service
    namespace: playgrounds
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: defaults
      uid: 744cc8ca-3ac4-4791-ad1a-87a013017640
    resourceVersion: "849"
    uid: 2bed8f01-3dcb-49c6-8330-8802468a930c
  spec:
    clusterIP: 10.96.176.104
    clusterIPs:
    - 10.96.176.104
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
      playground: defaults
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      meta.helm.sh/release-name: most-fields
      meta.helm.sh/release-namespace: playgrounds
      qiskit.ibm.com/applied: '{"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"meta.helm.sh/release-name":"most-fields","meta.helm.sh/release-namespace":"playgrounds"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"most-fields","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"most-fields","qiskit.ibm.com/playground":"most-fields"},"name":"most-fields-scheduler","namespace":"playgrounds","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"most-fields","uid":"029b8fe4-d620-49ef-8776-95571b81d9ff"}]},"spec":{"ports":[{"name":"dask","port":8786,"targetPort":8786}],"selector":{"app.kubernetes.io/component":"scheduler","app.kubernetes.io/instance":"most-fields","app.kubernetes.io/name":"qiskit-playground"}}}'
    creationTimestamp: "2026-12-26T10:58:50Z"
    labels:
      app: qiskit
      app.kubernetes.io/instance: most-fields
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: most-fields
      qiskit.ibm.com/playground: most-fields
    name: most-fields-scheduler
    namespace: playgrounds
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: most-fields
      uid: 029b8fe4-d620-49ef-8776-95571b81d9ff
    resourceVersion: "902"
    uid: cc8b920e-bdd9-44a2-888e-bb43c5926a2c
  spec:
    clusterIP: 10.96.198.97
    clusterIPs:
    - 10.96.198.97
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: dask
      port: 8786
      protocol: TCP
      targetPort: 8786
    selector:
      app.kubernetes.io/component: scheduler
      app.kubernetes.io/instance: most-fields
      app.kubernetes.io/name: qiskit-playground
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      meta.helm.sh/release-name: most-fields
      meta.helm.sh/release-namespace: playgrounds
      qiskit.ibm.com/applied: '{"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"meta.helm.sh/release-name":"most-fields","meta.helm.sh/release-namespace":"playgrounds"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"most-fields","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"most-fields","qiskit.ibm.com/playground":"most-fields"},"name":"most-fields-service","namespace":"playgrounds","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"most-fields","uid":"029b8fe4-d620-49ef-8776-95571b81d9ff"}]},"spec":{"ports":[{"name":"http","port":80,"targetPort":8888}],"selector":{"app":"qiskit","playground":"most-fields"},"type":"LoadBalancer"}}'
    creationTimestamp: "2026-12-26T10:58:50Z"
    labels:
      app: qiskit
      app.kubernetes.io/instance: most-fields
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: most-fields
      qiskit.ibm.com/playground: most-fields
    name: most-fields-service
    namespace: playgrounds
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: most-fields
      uid: 029b8fe4-d620-49ef-8776-95571b81d9ff
    resourceVersion: "882"
    uid: f20e859e-ebcd-4f95-9d22-2efcf675efbb
  spec:
    allocateLoadBalancerNodePorts: true
    clusterIP: 10.96.9.57
    clusterIPs:
    - 10.96.9.57
    externalTrafficPolicy: Cluster
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: http
      nodePort: 31127
      port: 80
      protocol: TCP
      targetPort: 8888
    selector:
      app: qiskit
      playground: most-fields
    sessionAffinity: None
    type: LoadBalancer
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      meta.helm.sh/release-name: other-fields
      meta.helm.sh/release-namespace: playgrounds
      qiskit.ibm.com/applied: '{"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"meta.helm.sh/release-name":"other-fields","meta.helm.sh/release-namespace":"playgrounds"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"other-fields","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"other-fields","qiskit.ibm.com/playground":"other-fields"},"name":"other-fields-service","namespace":"playgrounds","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"other-fields","uid":"9cdff021-d304-4c5c-a002-fe6b93e72c98"}]},"spec":{"ports":[{"name":"http","port":80,"targetPort":8888}],"selector":{"app":"qiskit","playground":"other-fields"},"type":"ClusterIP"}}'
    creationTimestamp: "2026-12-26T10:58:50Z"
    labels:
      app: qiskit
      app.kubernetes.io/instance: other-fields
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: other-fields
      qiskit.ibm.com/playground: other-fields
    name: other-fields-service
    namespace: playgrounds
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: other-fields
      uid: 9cdff021-d304-4c5c-a002-fe6b93e72c98
    resourceVersion: "851"
    uid: 5eecbdc5-0aa8-428d-b134-21ba70a608da
  spec:
    clusterIP: 10.96.194.25
    clusterIPs:
    - 10.96.194.25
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
      playground: other-fields
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    annotations:
      example.edu/team: physics
      meta.helm.sh/release-name: most-fields
      meta.helm.sh/release-namespace: playgrounds
      nginx.ingress.kubernetes.io/proxy-body-size: "0"
      nginx.ingress.kubernetes.io/proxy-read-timeout: "3600"
      nginx.ingress.kubernetes.io/proxy-send-timeout: "3600"
      nginx.org/client-max-body-size: "0"
      nginx.org/proxy-read-timeout: 3600s
      nginx.org/websocket-services: most-fields-service
      qiskit.ibm.com/applied: '{"apiVersion":"networking.k8s.io/v1","kind":"Ingress","metadata":{"annotations":{"example.edu/team":"physics","meta.helm.sh/release-name":"most-fields","meta.helm.sh/release-namespace":"playgrounds","nginx.ingress.kubernetes.io/proxy-body-size":"0","nginx.ingress.kubernetes.io/proxy-read-timeout":"3600","nginx.ingress.kubernetes.io/proxy-send-timeout":"3600","nginx.org/client-max-body-size":"0","nginx.org/proxy-read-timeout":"3600s","nginx.org/websocket-services":"most-fields-service","traefik.ingress.kubernetes.io/router.tls":"true"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"most-fields","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"most-fields","qiskit.ibm.com/playground":"most-fields"},"name":"most-fields-ingress","namespace":"playgrounds","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"most-fields","uid":"029b8fe4-d620-49ef-8776-95571b81d9ff"}]},"spec":{"ingressClassName":"public","rules":[{"host":"most.lab.example.edu","http":{"paths":[{"backend":{"service":{"name":"most-fields-service","port":{"number":80}}},"path":"/","pathType":"Prefix"}]}}],"tls":[{"hosts":["most.lab.example.edu"],"secretName":"lab-tls"}]}}'
      traefik.ingress.kubernetes.io/router.tls: "true"
    creationTimestamp: "2026-12-26T10:58:50Z"
    generation: 1
    labels:
      app: qiskit
      app.kubernetes.io/instance: most-fields
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: most-fields
      qiskit.ibm.com/playground: most-fields
    name: most-fields-ingress
    namespace: playgrounds
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: most-fields
      uid: 029b8fe4-d620-49ef-8776-95571b81d9ff
    resourceVersion: "887"
    uid: efc77cdd-df43-42a5-885d-1fc8b4089303
  spec:
    ingressClassName: public
    rules:
    - host: most.lab.example.edu
      http:
        paths:
        - backend:
            service:
              name: most-fields-service
              port:
                number: 80
          path: /
          pathType: Prefix
    tls:
    - hosts:
      - most.lab.example.edu
      secretName: lab-tls
  status:
    loadBalancer: {}
- apiVersion: gateway.networking.k8s.io/v1
  kind: HTTPRoute
  metadata:
    annotations:
      meta.helm.sh/release-name: other-fields
      meta.helm.sh/release-namespace: playgrounds
      qiskit.ibm.com/applied: '{"apiVersion":"gateway.networking.k8s.io/v1","kind":"HTTPRoute","metadata":{"annotations":{"meta.helm.sh/release-name":"other-fields","meta.helm.sh/release-namespace":"playgrounds"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"other-fields","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"other-fields","qiskit.ibm.com/playground":"other-fields"},"name":"other-fields-route","namespace":"playgrounds","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"other-fields","uid":"9cdff021-d304-4c5c-a002-fe6b93e72c98"}]},"spec":{"hostnames":["other.lab.example.edu"],"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"public","namespace":"gateways"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"other-fields-service","port":80,"weight":1}],"matches":[{"path":{"type":"PathPrefix","value":"/"}}],"timeouts":{"request":"1h"}}]}}'
    creationTimestamp: "2026-12-26T10:58:50Z"
    generation: 1
    labels:
      app: qiskit
      app.kubernetes.io/instance: other-fields
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: other-fields
      qiskit.ibm.com/playground: other-fields
    name: other-fields-route
    namespace: playgrounds
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: other-fields
      uid: 9cdff021-d304-4c5c-a002-fe6b93e72c98
    resourceVersion: "861"
    uid: b29b2841-fe03-4b21-985a-d9a9f2077f3c
  spec:
    hostnames:
    - other.lab.example.edu
    parentRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: public
      namespace: gateways
    rules:
    - backendRefs:
      - group: ""
        kind: Service
        name: other-fields-service
        port: 80
        weight: 1
      matches:
      - path:
          type: PathPrefix
          value: /
      timeouts:
        request: 1h
- apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata:
    annotations:
      meta.helm.sh/release-name: most-fields
      meta.helm.sh/release-namespace: playgrounds
      qiskit.ibm.com/applied: '{"apiVersion":"networking.k8s.io/v1","kind":"NetworkPolicy","metadata":{"annotations":{"meta.helm.sh/release-name":"most-fields","meta.helm.sh/release-namespace":"playgrounds"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"most-fields","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"most-fields","qiskit.ibm.com/playground":"most-fields"},"name":"most-fields-network","namespace":"playgrounds","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"most-fields","uid":"029b8fe4-d620-49ef-8776-95571b81d9ff"}]},"spec":{"egress":[{"to":[{"podSelector":{"matchLabels":{"app.kubernetes.io/instance":"most-fields","app.kubernetes.io/name":"qiskit-playground"}}},{"ipBlock":{"cidr":"0.0.0.0/0","except":["10.0.0.0/8","100.64.0.0/10","168.63.129.16/32","169.254.0.0/16","172.16.0.0/12","192.168.0.0/16"]}},{"ipBlock":{"cidr":"2000::/3"}},{"ipBlock":{"cidr":"10.20.0.0/16"}}]},{"ports":[{"port":53,"protocol":"UDP"},{"port":53,"protocol":"TCP"},{"port":5353,"protocol":"UDP"},{"port":5353,"protocol":"TCP"}]}],"ingress":[{"from":[{"podSelector":{"matchLabels":{"app.kubernetes.io/instance":"most-fields","app.kubernetes.io/name":"qiskit-playground"}}}]},{"ports":[{"port":8888,"protocol":"TCP"},{"port":8788,"protocol":"TCP"}]}],"podSelector":{"matchLabels":{"app.kubernetes.io/instance":"most-fields","app.kubernetes.io/name":"qiskit-playground"}},"policyTypes":["Ingress","Egress"]}}'
    creationTimestamp: "2026-12-26T10:58:50Z"
    generation: 1
    labels:
      app: qiskit
      app.kubernetes.io/instance: most-fields
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: most-fields
      qiskit.ibm.com/playground: most-fields
    name: most-fields-network
    namespace: playgrounds
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: most-fields
      uid: 029b8fe4-d620-49ef-8776-95571b81d9ff
    resourceVersion: "864"
    uid: 2c923a1c-76fe-4ae5-8cb4-6947c7dabb98
  spec:
    egress:
    - to:
      - podSelector:
          matchLabels:
            app.kubernetes.io/instance: most-fields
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
      - ipBlock:
          cidr: 10.20.0.0/16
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
            app.kubernetes.io/instance: most-fields
            app.kubernetes.io/name: qiskit-playground
    - ports:
      - port: 8888
        protocol: TCP
      - port: 8788
        protocol: TCP
    podSelector:
      matchLabels:
        app.kubernetes.io/instance: most-fields
        app.kubernetes.io/name: qiskit-playground
    policyTypes:
    - Ingress
    - Egress
kind: List
metadata:
  resourceVersion: ""
