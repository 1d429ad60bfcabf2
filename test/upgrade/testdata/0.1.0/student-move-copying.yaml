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
    generation: 2
    name: phys
    namespace: teaching
    resourceVersion: "1324"
    uid: d7679e41-b5c4-4d7e-b81a-fdb22c95a73b
  spec:
    domain: teaching.example.edu
    staff:
    - Lecturer@example.edu
    students:
    - email: jose@example.edu
      id: s1
      name: José Núñez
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
      observedGeneration: 2
      reason: Enrolled
      status: "True"
      type: Ready
    failed: 0
    observedGeneration: 2
    running: 0
    starting: 0
    stopped: 1
    students: 1
- apiVersion: qiskit.ibm.com/v1alpha1
  kind: QiskitPlayground
  metadata:
    annotations:
      qiskit.ibm.com/enrolment: 5E2PJLOWRRZOBXD2DJOKH5GM7U
    creationTimestamp: "2026-12-26T10:59:26Z"
    finalizers:
    - uninstall-helm-release
    generation: 2
    labels:
      qiskit.ibm.com/classroom: phys
      qiskit.ibm.com/classroom-namespace: teaching
      qiskit.ibm.com/student: s1
    name: phys-s1
    namespace: teaching
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitClassroom
      name: phys
      uid: d7679e41-b5c4-4d7e-b81a-fdb22c95a73b
    resourceVersion: "1312"
    uid: 0e6aba42-6c0d-42e8-9652-ccf64c423ab3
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
    - lastTransitionTime: "2026-12-26T10:59:29Z"
      message: The playground is suspended. Unset spec.suspend to start it.
      observedGeneration: 2
      reason: Suspended
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-26T10:59:26Z"
      message: No change is waiting.
      observedGeneration: 2
      reason: UpToDate
      status: "False"
      type: UpdatePending
    - lastTransitionTime: "2026-12-26T10:59:26Z"
      message: Jupyter asks for the token in the Secret "phys-s1-token".
      observedGeneration: 2
      reason: TokenRequired
      status: "True"
      type: Authenticated
    image: localhost/legacy-notebook:dev
    observedGeneration: 2
    phase: Stopped
    tokenSecret: phys-s1-token
    url: http://phys-s1.teaching.example.edu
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
- apiVersion: v1
  data:
    enrolment: NUUyUEpMT1dSUlpPQlhEMkRKT0tINUdNN1U=
    token: U0VGUUxJWlFCUVJXSTRDU1RQMzRLVjRNN0RQMkVWSlVZT1JVQUNNRDZTT0xNUERIQkRXTw==
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-26T10:59:26Z"
    labels:
      app.kubernetes.io/instance: phys-s1
      app.kubernetes.io/name: qiskit-playground
      qiskit.ibm.com/playground: phys-s1
    name: phys-s1-token
    namespace: teaching
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: phys-s1
      uid: 0e6aba42-6c0d-42e8-9652-ccf64c423ab3
    resourceVersion: "1222"
    uid: 7a5e58ee-6432-4f1c-a4c3-d6ad2ad6ea12
  type: Opaque
- apiVersion: v1
  data:
    release: SDRzSUFBQUFBQUFDLytSYVhYUGlOdmYvS2hyOWIyMHdwS0dKWi9ZaTNkQmR1aUdoQ2VsLytvUk1SdGdIVUpFbFY1SkpLTU4zZjBhU2JXeVRrTTJ6dTdPZHZseHNKQjBkL1hSZWRZN1pZRTRTd0NGT0YydmxxdzcyTU9VemdjTU5ubEdwOUVNTUtSTnJpSEdJdTBHMzUzZTZmcmMzN2dUaDhXblk3YlYrRExySDNlRDArT1EvMk1PTXZIRkREQXkwSmJVREZVbWFhaW80RHZHQUswMFlRNUZJVWtPRVBhdzAwWm5DSVZaWkNsSkJEREhlZWpoYUVLa040QVEwaVlrbTV1LzhWbjlTdGFUYVR4bFp6NlhJZUl3OXZCQjJhYUYxcXNKMmUwNzFJcHUySXBHMDk2ajNaM3lSZ2lSYVNJTkhaRElDaGNPN0wyWjI3K0VWU09XdUhyUTZyV0JQSUw5azZWcUR2Q0JUOUVqMUF2MXF1YUdaa0Vod1FFWWlnbnRJa1JtZzZSckZNQ01aMHg0U0hIM0twaUE1YUZDSThCaGRwY0J2Rm5TbXNZZVhzSDRVTXJhWGNQaXdoLy9NQ05kWmdqMzhoenNVZTVnTERWTWhsdGpERUdjUnNhanVQWndReWpXaEhLVGhVUXArdklBQzRhaThyem5aM2hlbFV2d0JrVGtyayt3cktHTjc3MkdTMHQ5S0dhNjYyTXlrdisxSmxYQXV0SVd2aktFUXFlbU1SUFpZS3RxTVJzQ1Z1Y0ZaU3FJRitGMjNxVW5GbDhZUWZXU3VHNkp6RVdVSmNNZDJ3aEhLSkF2UkYxNnFyU1ZBMjhpM0hZdElUWGh4bXNyU1ZFajkxYzZoU21XZ0p0dzQwektid2s1bWt5d0lqdUJkcDNVVXRBTGZDRUt2VXlNY2txYU01a2F3OVRBVDBSS0hQR1BNd3hxU2xCRnQvTUpOckFqTGRpTVZMU0FoeFdoR1diRmtQRm53R1oxYnJXUjZZZjZOcVNKVFppTEVqREFGSG9ZbnFqVGw4eHVJSkdnVE9MWWVCcjZxMnQ2dmc1dFBnL0hEemZqMnZIODVmcmc4Ry9aeER1Tm5LUkxEVjludG4yQjlEVE16WHNJYWgyNi8xNGlJdnRKWkRGemo3WGJybFdkOEdJd2Z6bTdISDYrdXZ6bi8vdkJzY1BGNUIwQkNLSHZEQ2UrdmhzUEJlTnovaHBmWUhmRlY3M0Z2VENFVnhsTTNlQ0dVM3BHMU5KQm9RZm04QlUvRUpJOFd4Smt4RTVxUXVXSEhSRVNZMmRObU1DZlIyaTlpV3hqREN1ZDBvNHl4a1dBME1uZ0dzMHVoUnhLVU9iMUM0S3pRQkw1NzR3UWtuaEpHZUFTeXRGY08rbEhJWmNGcGd3bGo0ckUvbDZEVVdMaU53SE1iMXpLRHJRbTFNZHdBZzhoRXRuQ3o5WEFaNTR4TDJQeHFvczFaUFpJNUQyL1JhV0pEZ0VvaDhpV3NhTzdMOGZIUnREdWJua3c3SFhMVVBlMFppYVFpUHN4RWl5WHdLcGNPQ1NBNk9qMzlvWE1jSFFlOUFHOE5tMVhrVXJpRU1pZHVzSVEvTTFEYS9oMmxtWDBQbUp5U1FDS2trV3J2aHlHMSs1VVcwcXBtZ3hYOXk2am8rQU0xK0ZTbVV1QTc3OWVDR1VFNHNIZjNXNU4rT0oyQlZiL3YreFArZitqR0lnalJmZ2dzSTFNNzEwcHF0ZEphazRSTitDNTloQ2hmTnphMFBGRW00cTg2RTc2a1BBN1JaVldqRTE0OE9rSVRqbDE4THN3MTUxSXNxSlFZWEJOYzJPY0VteVZHcHNDVTNZNFFTZFBXc3N6VzVtREhjdTh5TDVGVDgyemk3cHdjaHp2R0VoZU0zTVNPMi9QVURkWUo0V1FPc1Q5ZGgrZ2pzR1RDallsWjRLbUlDNE1OMFNZaE9scGN1R3VoelFTL2pIS0N3OHJCM25PazV2NldiRjhFZUx0MWh4dE5qTmNwcUJEZERiajFMUTg1SDdzM0ZOVE41VEwyMFV5S0pCKzRpZStLM3dHUVd0VWdiVklwdElnRUM5SDQvY2l6RkNFNk9UazUyUlprZTljb3JheHltZTJPb0s2bjZqeEM5czc5cDlUSXliaFhZOWtpV3NJNmZNRkNQVlNFcUJCZENqM2dIbkpwUDBSM2V4ZS8zeDVnL2pvbnR4M3FLdFhpNzZSUUI0S21QNW1IVVVPVUVZMWxpSUtXL2I4ZDFCZmhLWUpVaCtpdVV4Q2NlS2dUQkszZUQzYlVDVHpVNloyMGVrZXRUdmUwMWVtMWo3cG01clRWUGM0cGVoN3EvTmh0ZFhwdWFKWlB6ZkFrWDc1L0RpTGFPRmdUM0EyQ0lBemJSeFA4ZWNaNWUxNGE1L0hSOW5VTGZwbW94dWt6ZVZteU53VCtpQkdhUEJQd2QrRjlaS2FVQnE1L0V5eEw0TDNaY1RETW0zcnlueHZqRWFvVVRQa05Gc0NTbGxxMGkzVHZ1eEFjb2lWQVdra0xKSXBBcWFHSXJmZGVBNG4vWDFJTlZ6d0NhNFhsY3lIblc3d1lTbHZMSHdZRyt2RUhhbUMvUWRjSzVJcEdjRkRiTjQ3bW9INVZRZk9QVCtPbXVBdlJlNVlwRFhJd01sT3FuaTdlY25nMWJQaG80eVJnYXRVeW1RVWUwa1RPUVkrcXllME5LdDY5aFovUk1rbFRWWG0zblplMEI3VWRWOGorSFQ1dE11S2gyc0VtdTJiMVlOTkRhVGdTYkR0QWhhampobTduUjJvY2VIMUJFNnJ6SmFVbDBUQmY1M0p6Rm5kdHlpaWk0Um1EcTZidUlpcnNDZVNnU0FwcktSaFdWVy8rWTNYbWI5YmxtL1g1d2hWZTBldnp4MFFpU1FVSHJrTlVGTEdsbEE2cnVGN1pXUjAzYTd2eUNWRHEyZkxOdEVoRXhuVWVPOCtpeUl6R2hsK0liS0ZXa0xyQ05xZTdvSHlwR2dRS29reFN2WDR2dUlZblhWR0N6UGladWhUOFdnZ2RJbE1ZNzlZVVJPYmVJeWxtbEVIdGVaWGJVOFkxVGVEY3RVQjM2elAxUVlvc2ZiOGdmQTZqUEdkZDJUT0dWRmxUYXlDNFZTQkQ4d0FMR2d1V2tWM1pZMStialVUUkhkMTdxZThiQUVLMnMyQzBmN0JIVWJXSmZNK3VYUkdpYXJlaVN2aXl0SzFlR1JPUEkwbFhsTUVjK2lvaXpGcFBRMlg1dFVoS3BwUlJUV0cvVklpbFNFTjBkM1p4Y1Y5ZEluTGVwUFZSM21CdVRqTXliVTc1UGszZjVhL2kvVFdUVWQ2WkJMSy94SVUvbGVKUjdaL2krOFkyUVo2bGFjc3dlSkNnSlFYMXJuWkEzZ2s0cHpKRWJmUFlhLzhoVm12Q3F6VEFWM3RYY3pyKzVYYjArN2gvL1RDKyt0Uy9iRXFxYklYdHlkQnFxK3lNaFVYNkxNT0NiLzEzZ2oxa0N5YzcyallSNUpzK1hnMzdlUlZWdjhGTEd3ck0xN2VYNDhHdy8zQSt1Tjd0MTBuYXpyWG1TK2RvMnlxWFBaNFRuSmRNYUlLSC9lSER4V0E0R0J2a2sxMHIwS3h1Sm1YLzZHY0tMTDZHV1dQYThXQW1uYWlXYXlNNVBqRmRVU1drVysrWU9teDdFTWJWY1BSd2VUdDhHSCs4N3ArZDMzdzVtQ2pOL2tja28vN2xUeGRuTjM4VE9IbnIzSUFaWFYrOS81NVFyczkrdjdyOE80aGw4dHdIQmRzY3FHTFpUR3E5YkRlemhMVmw0RGg1RlphTmx2YXJFQnJmRzc3ajhiYU4vN2J6YlR2L3l3SFV2MVo4RHhFMFBtWjhjeWswT3kvUGxGTGxBMk8wM3lCME5YVlJZenUzY0JXMlEyYjlJWnpnYnBCWVhFVklEU2UyTjEvdlo1bTNPNUU2TSsrdUtUUkFHU3dmUUlkb2t4SzlDRkdicExRbzg4eGFRN0lwU0NyaUc0Z0VqNHVpb2ZLSW93bUlUSmZMUi9YbEdhRXNrekJlU0ZBTHdlSVFIUVZCL2Nva3BoeVUrdnBJanc4alBYNE5hYTlLd09nS3ZnM01vK0F3em03d0d0Qk9qV0psVzJGRDg4NS8yUnhGQWg2eWxjSElRZjZNbDBaTTFMSytDWFRVZHJOR2pWZWNyZDN6ditUZ3NEVDZrUldmTXB1dE5lZS9NWUE0ZDB6bkJoTWMzcFZ1NmxiMjNMRmtJZXlQTHdpYjVOL210dDduYlBVMVU4OXZ2NjgzaUhlQ3F6bjljeDNJRUcxczcvS3k4UXkwbS9IYnVpYjU1NUEzZnZmS1A2d2NiSjdRZ3ViZjB6bmhjOHFmV29WSTYvdFRLWjdXL2xURWExL1J2NXloQkM0RHZMckxXTCtmKzYzZGVOUUxQbmV2QW41d3I1RHpkc1FvY08wbjVPa0FRRU40QUk1cWtEN0NWSWxvQ2Jyb21hcDZsc3NicWZYV1VjWmcxeVUwRlc5Rk5jOSt5dDlWdnlZUVZ1S0FpWlQxOE9TalBIbzJvaVhSaTdIdEZJd2t6T2hUZlhWS29pWHdlSzhreStHWHRWampXa1YwM3ZBc21ZSU0wVWxndkIxWGZ0blZjYjlvc0c2Qnc5SXI4UGEvQVFBQS8vOXZ5b0wxaGljQUFBPT0=
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-26T10:59:26Z"
    labels:
      createdAt: "1798282766"
      modifiedAt: "1798282769"
      name: phys-s1
      owner: helm
      qiskit.ibm.com/playground: phys-s1
      status: superseded
      version: "1"
    name: sh.helm.release.v1.phys-s1.v1
    namespace: teaching
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: phys-s1
      uid: 0e6aba42-6c0d-42e8-9652-ccf64c423ab3
    resourceVersion: "1308"
    uid: 93f70432-97ce-4cef-8cd3-ef8bbf40a770
  type: helm.sh/release.v1
- apiVersion: v1
  data:
    release: SDRzSUFBQUFBQUFDLytSYVhYUGl1TkwrS3lxOXR6WVlXSmpFVlhPUlRkaVo3SVNFVGNpK3RTZWtVc0p1UUlzc2VTV1poS1g0NzZjazJjYVloRXpPek5STTdjZkZSRktyKzFGL1NkMW1qVGxKQUljNG5hK1VyMXJZdzVSUEJRN1hlRXFsMGc4eHBFeXNJTVloYmdmdG50OXErKzNlcUJXRTNlT3czV3U4QzlyZGRuRGNQZm9QOWpBanIyMDRiblE3blhmdldwMWUxMnlJZ1lHMnBIYWdJa2xUVFFYSEliNU5aNUxFZ0NLUnBJWUllMWhwb2pPRlExeUsySGc0bWhPcERkd0VOSW1KSnVidi9FeC9VYldnMms4WldjMmt5SGlNUFR3WGRtbXVkYXJDWm5ORzlUeWJOQ0tSTlBlbzkyZDhrWUlrV2tpRFJtUXlBb1hEdXk5bWR1L2hKVWpsRGg0MFdvMWdUeDIvWnVsS2c3d2dFL1JJOVJ6OVpybWhxWkJJY0VBcFNDVzRoeFNaQXBxc1VBeFRrakh0SWNIUnAyd0Nrb01HaFFpUDBWVUsvR1pPcHhwN2VBR3JSeUZqZXdpSEQzdjRyNHh3blNYWXczODZvZGpEWEdpWUNMSEFIb1k0aTRoRmRlL2hoRkN1Q2VVZ0RZOVM4YU01RkFpSDVYbU5aSHRlbEVyeEowUkdWaWJaVnpERzV0N0RKS1cvbHpwY3RyR1pTWC9mMHlyaFhHZ0xYeGxISVZMVEtZbXNXQ3FhakViQWxUbkJTVXFpT2ZodHQ2bE94UmZHRFgxa2podWlNeEZsQ1hESGRzd1J5aVFMMFJjZXFxa2xRTlBvdHhtTFNJMTVJVTFsYVNxay9tcHlxRklacURFM3diVElKckRWMlRnTGdnNjhielU2UVNQd2pTTDBLalhLSVduS2FPNEVHdzh6RVMxd3lEUEdQS3doU1JuUkppN2N4Skt3YkR0UzBSd1NVb3ltbEJWTEpwSUZuOUtadFVxbTUrYmZtQ295WVNZL1RBbFQ0R0Y0b2twVFBydUJTSUkyYVdQalllRExxdS85ZG43ejZYejBjRE82UGV0ZmpoNHVUd1o5bk1QNFJZckU4RlYyK3lkWVhjUFVqQmV3d3FIYjc5WHlvYTkwRmdQWGVMUFplS1dNRCtlamg1UGIwY2VyNjIvT3Z6ODRPYi80UEFHUUVNcmVJT0gwYWpBNEg0MzYzL0FRV3hGZjlSejN4aFZTWVNKMWplZEM2UzFaUXdPSjVwVFBHdkJFek5YUmdEZ3pia0lUTWpQc21JZ0lNM3VhREdZa1d2bEZiZ3RqV09LY2JwZ3hOaFNNUmdiUCtmUlM2S0VFWmFSWENKd1htc1IzYjRLQXhCUENDSTlBbHY3S1FUOEt1U2c0clRGaFREejJaeEtVR2dtM0VYanU0MXBtc0RHcE5vWWJZQkNaekJhdU54NHU4NXdKQ1h2MW1XeHpzcHZKWElRMzZDU3hLVUNsRVBrU2xqU1A1YmpibWJTbms2TkpxMFU2N2VPZTBVZ3E0c05NdEZnQXIzSnBrUUNpenZIeFQ2MXUxQTE2Z2VHaXRFalRDdjUwR2JuN1hFSjVSYTZ4aEw4eVVOcitIYVdaZlJ5WUt5YUJSRWlqNU41UEE0bzNqcCswbGxwalJmODJGdXQrb0ZaUXBsTGd1U0FQYThHTVdoejB1L3VOdVl3NG5ZSjFCdC8zeC96LzBJMEZFS0w5aEZqbXFXWnVvOVRhcUxFaUNSdno3V1VTb256ZGVOVGlTSm44djJ5TitZTHlPRVNYVmZ1T2VmRUVDVTF5ZHRtNmNONmNTN0dnVW1Kd2pYSGhyV05zbGhpWkFGTjJPMElrVFJ1TDh1NDJnaDNMdmNPOFJFNjUwc1lmalp3Y2h4TmppUXRHYm1MTDdYbnFHdXVFY0RLRDJKK3NRdlFSV0RMbXh1RXM4RlRFaGZ1R2FKMFFIYzB2M0xIUWVveGZSam5HWVVXdzl4eXBPYjhsMjFjQjNteWNjR09KMFNvRkZhSzdjMjRqelVNdTR1NE5CWFZ6dVk1OU5KVWl5UWR1NHJ2aWR3Q2tWanVRMXFrVVdrU0NoV2gwT3ZRc1JZaU9qbzZPTmdYWjNqRktMNnNjWnJNbDJMVlRkUjRoZStiK1UycjBaTUtydG13UkxXQVZ2dUNoSGlvU1ZvZ3VoVDduSG5LUGdCRGQ3UjM4Zm5PQStldWMzSGJZTmFrV1A1SkJIUWlhL215ZVNUVlZSalNXSVFvYTl2OW1zTHNJVHhHa09rUjNyWUxneUVPdElHajBmcktqVnVDaFZ1K28wZXMwV3UzalJxdlg3TFROekhHajNjMHBlaDVxdldzM1dqMDNOTXZIWm5pVUw5OC9CeEd0SGF3eGJnZEJFSWJOemhoL25uUGVucFhPMmUxc1h2ZmdsNGwyT0gwbUwwdjJoc1FmTVVLVFp4TCtOcjBQelpUU3dQWHZnbVVKbkpvZEI5TzhxUzcvdVRrZW9VcjVsSjlnRGl4cHFIbXp1TzE5bDRKRHRBQklLOWNDaVNKUWFpQmlHNzNYUU9ML2wxVERGWS9BZW1INVdzajVGZytHMHRmeWQ0R0IzdjFBRGV3MzJGcUJYTklJRGxyN3h0RWN0SzhxYVA3eDE3Z3A5VUoweWpLbFFaNFB6WlRhdlM3ZUlyeWFObnkwZGhvd2xXdDVtUVVlMGtUT1FBK3JsOXNiVEx4OUdUOWpaWkttcXZKdU95dHBEMW83cnBEOU8yTGEzSWlIS2dsNzJkVnJDWHM5bEk0andUWUhWSWdDTjNRN1AxSVR3S3NMbWxBZG9wYjFKeTJKaHRrcTE1dnp1R3RUVkJFTnp6aGM5ZW91c3NLZVFnNnFwUENXZ21IVjlPWS90c3Y4emJaOHN6MWZPTUlyZG4xZVRDU1NWSERnT2tSRlNWdHE2YkNKZCtzOGErTjZwVmMrQVVvN1c3NlpGb25JdU01ejUwa1VtZEhJOEF1UkxZSUxVbGZtNW5RWGxDOVVqVUJCbEVtcVY2ZUNhM2pTRlNQSWpKK29TOEd2aGRBaE10WGZkazFCWk00OWxHSktHZXc4cjNKL3lyaW1DWnk1aHVoMmZhbytTSkdscDNQQ1p6RE03NndySzJOQWxYVzFHb0piQlRJMEQ3Q2d0bUFaMlpVOTlqdXprU2g2cFhzdjlYMEhRTWoyR1l6MUQzWXNxajZSNzlrMkwwSlU3VjFVQ1YvV3RyVXJZK0p4S09tU01waEJYMFdFV2UrcG1Tdy9Ga25KaERLcUtleVhDckVVYVlqdVRpNHU3cXRMUk03cXREN0syODMxYVVZbTlTbmZwK243L0ZXOHYyWnVsUGZtQXRsZjRzS2ZTUEdvOXFYNHZ2Rk5rQ2RwMmpBTUhpUm9TVUc5M3hHUWR3TE9xQXhSMHp6Mm1uK0s1WXJ3S2czdzVkN1JuSTEvdlIzK01lcGZQNHl1UHZVdjY1b3FHMk43T3JUV0t2dGtZWEY5bG1uQnQvRTd4aDZ5aFpNZGJlb0k4azBmcndiOXZJcmFQY0ZMR3dyTTE3ZVhvL05CLytIcy9IcTdYeWRwTTdlYUwxMmdiYXBjOW5pT2NWNHlvVEVlOUFjUEYrZUQ4NUZCUHQ0MkJzM3FlbHkyajM2aHdPSnJtTmFtSFE5bXJoUFZjRjBreHllbVM2cUVkT3N0VTRkdERzSzRHZ3dmTG04SEQ2T1AxLzJUczVzdkJ4T2wyZitJWk5pLy9Qbmk1T1lIZ1pNMzBnMlk0ZlhWNmZlRWNuM3l4OVhsajZDVzhYT2ZGMnh6b0lwbFBkN3BiTHVaQmF3c0E4ZkpxN0NzTmJoZmhWRDcrdkFkeGR1bS90dmsyK2IrbHdQWS9YYnhQVlJRKzdUeHpiVlE3N3c4VTBxVkQ0emhmb1BRMWRSRmplM0N3bFhZRHBtTmgzQ00yMEZpY1JVcE5SemIxdnh1UDh1ODNZblVtWGwzVGFBR3ltRDVBRHBFNjVUb2VZaWFKS1ZGbVdmV2FwcE5RVklSMzBBa2VLenl5cUR5aUtNSmlFeVh5NTNkNVNtaExKTXdta3RRYzhIaUVIV0NZUGZJSktZY2xQcjZTTHVIa1haZlE5cXJFakM2aEc4RHN4TWN4dGtPWGdQYTJxRlkybGJZd0x6elgzWkhrWUNIYkdVd2RKQS80NlVSRTdYWTNRUTZhcnBaWThZcnpsYnUrVjl5Y0ZocS9jaEtUSm5OMXB2elh4eEFuQWVtQzRNeER1L0tNSFVyZStGWXNoRDJweGlFamZNdlhSdnZjN2I2bXFubnQ5L3ZOb2kzaXRzSit1YzZrQ0ZhMjk3bFplMFphRGZqdDNWTjhzOGhiL3p1bFg5WU9kZzhvUVhOdjZkendtZVVQelVLbGU3dVQ2VjRXdmtURWE5OFJmOTJqaEs0RytEVlhjYjcvVHh1N2NaT0wvamN2UXI0d2IxQ3pwb1JvOEMxbjVDbkF3QU40UUU0cWtiNkNCTWxvZ1hvb21lcWRtKzV2Skc2MnpyS0dHeTdoS2JpclpqbTJRLzcyK3JYSk1KS0hqQ1pjamM5K1NqUG5yVnNTZlI4WkRzRlF3bFQrclM3T2lIUkFuaThWNUxsOE10YXJIYXNJanV2ZVpaTVFJYm9LRERSaml1LzgycTczemZZc01CaEdSVjQ4OThBQUFELy85Q2pieU9TSndBQQ==
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-26T10:59:29Z"
    labels:
      createdAt: "1798282766"
      modifiedAt: "1798282769"
      name: phys-s1
      owner: helm
      qiskit.ibm.com/playground: phys-s1
      status: deployed
      version: "2"
    name: sh.helm.release.v1.phys-s1.v2
    namespace: teaching
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: phys-s1
      uid: 0e6aba42-6c0d-42e8-9652-ccf64c423ab3
    resourceVersion: "1310"
    uid: ac38c96a-2af9-4a84-9e99-1ae1fe625ce5
  type: helm.sh/release.v1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      meta.helm.sh/release-name: phys-s1
      meta.helm.sh/release-namespace: teaching
      qiskit.ibm.com/applied: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"meta.helm.sh/release-name":"phys-s1","meta.helm.sh/release-namespace":"teaching","qiskit.ibm.com/spec-revision":"d53b2fb8b11a3296"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"phys-s1","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"phys-s1","qiskit.ibm.com/playground":"phys-s1"},"name":"phys-s1-deployment","namespace":"teaching","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"phys-s1","uid":"0e6aba42-6c0d-42e8-9652-ccf64c423ab3"}]},"spec":{"replicas":0,"revisionHistoryLimit":1,"selector":{"matchLabels":{"app":"qiskit","playground":"phys-s1"}},"strategy":{"type":"Recreate"},"template":{"metadata":{"annotations":{"qiskit.ibm.com/token-revision":"1a0ec399415c5060"},"labels":{"app":"qiskit","app.kubernetes.io/component":"notebook","app.kubernetes.io/instance":"phys-s1","app.kubernetes.io/name":"qiskit-playground","playground":"phys-s1"}},"spec":{"automountServiceAccountToken":false,"containers":[{"args":["jupyter","lab","--ip=0.0.0.0","--port=8888","--no-browser","--ServerApp.port_retries=0"],"env":[{"name":"JUPYTER_TOKEN","valueFrom":{"secretKeyRef":{"key":"token","name":"phys-s1-token"}}},{"name":"HOME","value":"/home/jovyan"},{"name":"JUPYTER_RUNTIME_DIR","value":"/tmp/jupyter-runtime"},{"name":"MEM_LIMIT","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.memory"}}},{"name":"OMP_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"OPENBLAS_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"QISKIT_NUM_PROCS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"RAYON_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"QISKIT_STUDENT_NAME","valueFrom":{"secretKeyRef":{"key":"name","name":"phys-s1-student"}}},{"name":"GIT_AUTHOR_NAME","valueFrom":{"secretKeyRef":{"key":"name","name":"phys-s1-student"}}},{"name":"GIT_AUTHOR_EMAIL","valueFrom":{"secretKeyRef":{"key":"email","name":"phys-s1-student"}}},{"name":"GIT_COMMITTER_NAME","valueFrom":{"secretKeyRef":{"key":"name","name":"phys-s1-student"}}},{"name":"GIT_COMMITTER_EMAIL","valueFrom":{"secretKeyRef":{"key":"email","name":"phys-s1-student"}}}],"image":"localhost/legacy-notebook:dev","imagePullPolicy":"IfNotPresent","livenessProbe":{"failureThreshold":10,"httpGet":{"path":"/api","port":"http"},"periodSeconds":30,"timeoutSeconds":20},"name":"qiskit","ports":[{"containerPort":8888,"name":"http"}],"readinessProbe":{"failureThreshold":6,"httpGet":{"path":"/api","port":"http"},"periodSeconds":5,"timeoutSeconds":5},"resources":{"requests":{"cpu":"20m","memory":"64Mi"}},"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}},"startupProbe":{"failureThreshold":300,"httpGet":{"path":"/api","port":"http"},"periodSeconds":1,"timeoutSeconds":3},"volumeMounts":[{"mountPath":"/home/jovyan","name":"home"},{"mountPath":"/etc/dask","name":"dask","readOnly":true}],"workingDir":"/home/jovyan"}],"enableServiceLinks":false,"securityContext":{"fsGroup":100,"fsGroupChangePolicy":"OnRootMismatch","runAsGroup":100,"runAsNonRoot":true,"runAsUser":1000,"seccompProfile":{"type":"RuntimeDefault"}},"volumes":[{"name":"dask","projected":{"sources":[{"secret":{"name":"phys-s1-dask","optional":true}},{"secret":{"name":"phys-s1-dask-tls","optional":true}}]}},{"name":"home","persistentVolumeClaim":{"claimName":"phys-s1-home"}}]}}}}'
      qiskit.ibm.com/spec-revision: d53b2fb8b11a3296
    creationTimestamp: "2026-12-26T10:59:26Z"
    generation: 2
    labels:
      app: qiskit
      app.kubernetes.io/instance: phys-s1
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: phys-s1
      qiskit.ibm.com/playground: phys-s1
    name: phys-s1-deployment
    namespace: teaching
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: phys-s1
      uid: 0e6aba42-6c0d-42e8-9652-ccf64c423ab3
    resourceVersion: "1323"
    uid: 40af07d1-3c4f-44d5-b17f-9107ddbff0b1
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
          qiskit.ibm.com/token-revision: 1a0ec399415c5060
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
    - lastTransitionTime: "2026-12-26T10:59:28Z"
      lastUpdateTime: "2026-12-26T10:59:28Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-26T10:59:26Z"
      lastUpdateTime: "2026-12-26T10:59:28Z"
      message: ReplicaSet "phys-s1-deployment-57cb9cff57" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 2
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      meta.helm.sh/release-name: phys-s1
      meta.helm.sh/release-namespace: teaching
      qiskit.ibm.com/applied: '{"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"meta.helm.sh/release-name":"phys-s1","meta.helm.sh/release-namespace":"teaching"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"phys-s1","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"phys-s1","qiskit.ibm.com/playground":"phys-s1"},"name":"phys-s1-service","namespace":"teaching","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"phys-s1","uid":"0e6aba42-6c0d-42e8-9652-ccf64c423ab3"}]},"spec":{"ports":[{"name":"http","port":80,"targetPort":8888}],"selector":{"app":"qiskit","playground":"phys-s1"},"type":"ClusterIP"}}'
    creationTimestamp: "2026-12-26T10:59:26Z"
    labels:
      app: qiskit
      app.kubernetes.io/instance: phys-s1
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: phys-s1
      qiskit.ibm.com/playground: phys-s1
    name: phys-s1-service
    namespace: teaching
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: phys-s1
      uid: 0e6aba42-6c0d-42e8-9652-ccf64c423ab3
    resourceVersion: "1230"
    uid: 6ca46de7-6048-46e3-924e-c1184e85bdcd
  spec:
    clusterIP: 10.96.155.2
    clusterIPs:
    - 10.96.155.2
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
      meta.helm.sh/release-namespace: teaching
      nginx.ingress.kubernetes.io/proxy-body-size: "0"
      nginx.ingress.kubernetes.io/proxy-read-timeout: "3600"
      nginx.ingress.kubernetes.io/proxy-send-timeout: "3600"
      nginx.org/client-max-body-size: "0"
      nginx.org/proxy-read-timeout: 3600s
      nginx.org/websocket-services: phys-s1-service
      qiskit.ibm.com/applied: '{"apiVersion":"networking.k8s.io/v1","kind":"Ingress","metadata":{"annotations":{"meta.helm.sh/release-name":"phys-s1","meta.helm.sh/release-namespace":"teaching","nginx.ingress.kubernetes.io/proxy-body-size":"0","nginx.ingress.kubernetes.io/proxy-read-timeout":"3600","nginx.ingress.kubernetes.io/proxy-send-timeout":"3600","nginx.org/client-max-body-size":"0","nginx.org/proxy-read-timeout":"3600s","nginx.org/websocket-services":"phys-s1-service"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"phys-s1","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"phys-s1","qiskit.ibm.com/playground":"phys-s1"},"name":"phys-s1-ingress","namespace":"teaching","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"phys-s1","uid":"0e6aba42-6c0d-42e8-9652-ccf64c423ab3"}]},"spec":{"rules":[{"host":"phys-s1.teaching.example.edu","http":{"paths":[{"backend":{"service":{"name":"phys-s1-service","port":{"number":80}}},"path":"/","pathType":"Prefix"}]}}]}}'
    creationTimestamp: "2026-12-26T10:59:26Z"
    generation: 1
    labels:
      app: qiskit
      app.kubernetes.io/instance: phys-s1
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: phys-s1
      qiskit.ibm.com/playground: phys-s1
    name: phys-s1-ingress
    namespace: teaching
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: phys-s1
      uid: 0e6aba42-6c0d-42e8-9652-ccf64c423ab3
    resourceVersion: "1236"
    uid: 7e1a60a7-0858-402f-a735-275f5ab81cc9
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
      meta.helm.sh/release-namespace: teaching
      qiskit.ibm.com/applied: '{"apiVersion":"networking.k8s.io/v1","kind":"NetworkPolicy","metadata":{"annotations":{"meta.helm.sh/release-name":"phys-s1","meta.helm.sh/release-namespace":"teaching"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"phys-s1","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"phys-s1","qiskit.ibm.com/playground":"phys-s1"},"name":"phys-s1-network","namespace":"teaching","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"phys-s1","uid":"0e6aba42-6c0d-42e8-9652-ccf64c423ab3"}]},"spec":{"egress":[{"to":[{"podSelector":{"matchLabels":{"app.kubernetes.io/instance":"phys-s1","app.kubernetes.io/name":"qiskit-playground"}}},{"ipBlock":{"cidr":"0.0.0.0/0","except":["10.0.0.0/8","100.64.0.0/10","168.63.129.16/32","169.254.0.0/16","172.16.0.0/12","192.168.0.0/16"]}},{"ipBlock":{"cidr":"2000::/3"}}]},{"ports":[{"port":53,"protocol":"UDP"},{"port":53,"protocol":"TCP"},{"port":5353,"protocol":"UDP"},{"port":5353,"protocol":"TCP"}]}],"ingress":[{"from":[{"podSelector":{"matchLabels":{"app.kubernetes.io/instance":"phys-s1","app.kubernetes.io/name":"qiskit-playground"}}}]},{"from":[{"namespaceSelector":{},"podSelector":{"matchExpressions":[{"key":"app.kubernetes.io/name","operator":"NotIn","values":["qiskit-playground"]},{"key":"app","operator":"NotIn","values":["qiskit"]}]}}],"ports":[{"port":8888,"protocol":"TCP"}]}],"podSelector":{"matchLabels":{"app.kubernetes.io/instance":"phys-s1","app.kubernetes.io/name":"qiskit-playground"}},"policyTypes":["Ingress","Egress"]}}'
    creationTimestamp: "2026-12-26T10:59:26Z"
    generation: 1
    labels:
      app: qiskit
      app.kubernetes.io/instance: phys-s1
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: phys-s1
      qiskit.ibm.com/playground: phys-s1
    name: phys-s1-network
    namespace: teaching
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: phys-s1
      uid: 0e6aba42-6c0d-42e8-9652-ccf64c423ab3
    resourceVersion: "1225"
    uid: d6a9f472-7842-4826-9e65-fadd0d60b405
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
    creationTimestamp: "2026-12-26T10:59:31Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app.kubernetes.io/managed-by: Helm
    name: phys-s1-home
    namespace: jose
    resourceVersion: "1338"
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
kind: List
metadata:
  resourceVersion: ""
