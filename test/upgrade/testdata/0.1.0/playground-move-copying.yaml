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
- apiVersion: qiskit.ibm.com/v1alpha1
  kind: QiskitPlayground
  metadata:
    annotations:
      qiskit.ibm.com/stopped: moving
    creationTimestamp: "2026-12-26T10:59:13Z"
    finalizers:
    - uninstall-helm-release
    generation: 1
    name: lab
    namespace: old
    resourceVersion: "1097"
    uid: 9f8ec5bf-3141-411a-8cbd-19f5860bd4b0
  spec:
    expose:
      host: lab.example.edu
    resources:
      limits:
        cpu: 200m
        memory: 256Mi
    storage: {}
  status:
    claimName: lab-home
    conditions:
    - lastTransitionTime: "2026-12-26T10:59:20Z"
      message: The playground is stopped (moving). To start it, run `kubectl qiskit
        start lab -n old`, or remove the annotation qiskit.ibm.com/stopped.
      observedGeneration: 1
      reason: Stopped
      status: "False"
      type: Ready
    - lastTransitionTime: "2026-12-26T10:59:13Z"
      message: No change is waiting.
      observedGeneration: 1
      reason: UpToDate
      status: "False"
      type: UpdatePending
    - lastTransitionTime: "2026-12-26T10:59:13Z"
      message: Jupyter asks for the token in the Secret "lab-token".
      observedGeneration: 1
      reason: TokenRequired
      status: "True"
      type: Authenticated
    image: localhost/legacy-notebook:dev
    observedGeneration: 1
    phase: Stopped
    tokenSecret: lab-token
    url: http://lab.example.edu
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
- apiVersion: v1
  data:
    token: TFJHWlRFSlBRVkNaSlUyUEZHVlNYRFRWRlRLM0lPR1hPN1hVTkdKQU02SUNMR0dXWTRESg==
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-26T10:59:13Z"
    labels:
      app.kubernetes.io/instance: lab
      app.kubernetes.io/name: qiskit-playground
      qiskit.ibm.com/playground: lab
    name: lab-token
    namespace: old
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: lab
      uid: 9f8ec5bf-3141-411a-8cbd-19f5860bd4b0
    resourceVersion: "1022"
    uid: 3bfbb577-e064-42e2-a64c-d660ce75e696
  type: Opaque
- apiVersion: v1
  data:
    release: SDRzSUFBQUFBQUFDLzl4WjNYUGJOaEwvVnpDNFYxS2k3ZHAxTUpNSFgrd21idnloMmtwdmVxYkhBNEVyQ1JFSU1BQW9XOVhvZjc5WmtKUW95VmJxUzI1NmsrUWhJdllEUCt3dTlnT1pVODF6b0l3cVBxQVJsWHBvS0p2VG9iVE9QMlJRS0RPRGpESzZuK3dmeFh2NzhmNVJmeTloaDIvWTNrSG5wK1RnZUQ4NWZuUDhieHBSeFY4cGtJRUNIMWpEaHhOV0ZsNGFUUms5MTg1enBZZ3dlWUZNTktMT2MxODZ5cWdyQzdBT01zam9JcUppeksxSHdEbDRubkhQOFhkOW9pL1NUYVNQQzhWbkkydEtuZEdJamswZ2piMHZIT3QyUjlLUHkwRkhtTHk3eGIyOUVwc0NMUGZHSWg1VFdnR09zcnR2Vm5ZZjBTbFlWeDA5NmV4MWtpMkQvRm9XTXcvMmdnL0lvL1JqOGx2UVJvYkdFcU9Cb0VXTWpvampReUNER2NsZ3lFdmxJMkkwK1ZnT3dHcnc0QWpYR2JrdVFOK081ZERUaUU1ZzltaHNGZzVSNGFNUi9WSnk3Y3VjUnZSenRTbU5xRFllQnNaTWFFUWhLd1VQcU80am1uT3BQWmNhTE9wWUdyNC9oZ1poYjNsZTNEbWNseFRXZkFhQmU1VldmUWRuTE80anlndjUrOUtHMDMyS0s4WHZXMWJsV2hzZjREc01GRzY5SEhJUnRwV21xNlFBN2ZBRUp3VVhZNGozSzZGTkxqM0JRSXdKSHBlUlV5UEtISFNsTnRXRWxGWXg4bzJINm5vTDBFWDdkak1qWEtxYjNWeFpGTWI2NzdhUGRLNEVsMnE4VEpOeUFDdWJwV1dTSE1EYnZjNUIwa2xpTklTZkZXZ2NYaFJLMWtHd2lLZ3lZa0taTHBXS3FJZThVTnpqdmFnV3BseVZxeThueHBEejVtc29WVVBDbTJ6MFVJNkNWMG8veG44ejZmaEFZWVlZY3VVZ292QWtuWmQ2ZEF2Q2dzZkVzWWdvNkNsbGQvZElMUXc2YjA3SHh2a3FvM1hnaVdNSzZVQldJclBNK1Nna095TzRRcmF1Z2hFWHM3aUpjSmJCbE5aOHZWS3BubEZTekRBbERhK003MWx3b0gyYm9jTGlLZ2pLOEd6QUZkY0M3QksxQnY5bzdLVFJOS2RjS2ZONE5yTGdYTi9VMkhYN3BBdThjUm5jZ2dLQkFjN21pNGd1d3gwdEU5SXNCdDNKZWtCWGp1N0lRUjRpd1JVZ1lndFQyVnlEdzhPZmp0NGNIUjZLbzUrVHdYQ0FKaWxNdGx1Sk54UFFiUzNINGtqQXo5a2JFSWZEb3pjL2M3cEFOVk5SWlhJTHk5UTRwMHJtMG9kZm9paERVVWd3cytTUUc0dFczVDg4dXBSQjNubGpnMi9tMU1rLzBVZUg3eVhpYzZVclFLK0N3QnVGaHFqQTN0MHZNQXRwT1lUZzhqaU9VLzBQY2hzUU1MSjlFNVlCMmhXS3k3d3o0N2xLOVNwN01ETGRTL1ZFNm95UkhpNDVEOXIvYmxTWnd6dVVTSFZUYVJqZXdlcFNLajZJc2JJMEs2N2d1SDFLamNwU2lxdUtEMEM1SUVJSUw0ck9aSm1XTWFkVWFyYmd2c1F1c1Q3cWFndkZCOVVXZ2JGUlVpMnNORzF6YnFqTXVlWWp5T0xCakpFUG9ITGthMlhMR3ZrWVZONXg0MjdqNUxnSVVjM0lCS0JJTmNaYjRPUkNnSE9YSmdQSHlOME44T3hmVm5xNDFnTHVrYjRNa2xxdmhTOGxPTjk4RWxLSEE4SStmQzhSOWl0YzY4Qk9wWUNkenIydGVGNTBwMnZvUDVCSGwrN0JSTTdJTzFVNkQvYThoMHV1VGpic2RSdGpMV3FNRUpONWRXcXNTVkVnTVhLY1JNUnpPd0xmcTc2UGo0OFhyL0xtS3RrOTQxQmVGSzY3OHVycGt2ZEZ4Mll0bGgvMnRwSjV1ck1XcEpTbFc5VWdwWXRXakZnSVZkNHhzbGQ5VnBJZkpGN04yUVVtOXBya3ZPVWVSclBhWGxWdzNXQmQ1QjZlaWEyY2V6RythSnY0R1dPOGFJNG1NQnBsYlMvakg3V3UrTlgrZTVVUFg0Qyt3NWZQcThkQngyalFucEdtRTFsYVpyZGIxNnR6OE90bWZRNStEVW0xOFczUVczcVRtMUw3T2hPZUNJRmZmZFRIU0NpMkRXdlZuZFI4RjlqK2JqQTRFS1dWZnZiT2FBOVB2bVY4VytvVGQyWDBqVEdlRVc5TFdORWNDRHgzenhyc0JGdEN5eGdxdFpjNW5GYlR6SW8rZE8rdEtZdDNZNjVIMEtzcjBIWFk0MUs2RUY0YkNENDVzSXpzSlVteVFRaUtBbVZML2RxcU1NMmcwOExaOU9TYnppY2t0SWZCODdzYXpYWk0xREtybnBPUmRzdlpabnpaMnNHdjJGMzJySnhLQlNNNGM0S3JFRDBiTHF1UHhRcytrRXA2Q1c1RER5R1pOUVVqZHljWEYvZHRFcmVqVGQ2WTFMUGk1aklHL3NaU0hNdmliZElKZjdkcFdEVGVZbzNZSm1rVEQ2eDVkTnU3eERIR0p0aVRvdWlnZ2djTDNrcHdiOWMyd0NaYzZ0R3B0SXgwc1Z2cmZqYlRHZGR0SHREVHJhTlZQdjcxVSsrUC90bk5RLy82NDluVnBxWENsUE9MTmZtV0RZTzNMUGlQTUx1QklXc3FaRWdKY2JpN0tZM0lCR2FNaEsvRjV1NjF3SWZyeTdPbzJtY2QvVXNDRGQ2YlQxZjk4OHV6aDlQem01Vzh6NHR1N2JIWVZwZHMwZGF5cFRNTm8zMUtFZm5sMmVYRHhmbmxlUitScDNSNWRxVE8wMlgvLzRzRWxkM0FjR081MGxITkJaMXFEcWowWkhJcW5iRVZmUytsaThWaUo0enJ5OTdEMWFmTGgvNkhtN09UMDl0dkJ5T0s4cjlFMGp1Nyt1ZkZ5ZTMvQ1p6ZnptOC9udmNEbU43TjlidS9FOHJOeVIvWFYzK1BXZHFONmRibHFCclVaVTVmNjB4WDdLc2hCZEZVKzZlVXpWTWFRTEEwakxNcGpWTGFCREt1NFVpTGNOWlN0dWZXbDFqcUJyQUJDckc4QjgvSXZPQit6RWlYRjdKcG5wRzJZZUVDckRUWkxRaWpzNlkzYTlWTm1ZTXAvWko4c0U0ZWNxbEtDLzJ4QlRjMkttUGtJRW5Xajh3enFjRzU3NC8wY0RmU3c2OGhQV296S0RtRi93M01nMlEzenYza2EwRDMxamltNGVuZ0VsdXJsOFBSNUJDUjBJejFLc2gvSWNGbjNFM1doY0NMYnJXS2JyeldhbFoxWEVzTkZaYjFEbVoxWDFPS3dpR2M2eGRheUtwd3I2OUJTdGtkZm9XQ1ZsR1dvbUd5YXNSTmVMYm1LcVVzN0wrSXZpWVdlK1dlRjcxdlg2U21HRGR2TFMwZmJyL1VNRElQYnp4WHJZb2JCT25yNWsrcHcxUGRNOE5uL2JJbjlhZ3pPUTU5L0dvU1BhK2tYaHhEWlVQL29XZFFQWkw2cWROWWNGMitzT1pwRmc5TU5vdWQvTE9LaHlRRXdkZWxNTURqK21vR3dZT2o1Sy9LT3RBN1pZMGRkWVdTb0gyYzg2Y2RBSkZ4Qnh5M3dmb0lBMmZFQkh6enR1U1dWNkI1YkZvZndFc0ZxNmNWbkNGcWw3UWZ0VmNqQkthMjFzM0czTGVlY0dKUzU4T04vTWY5dUIvR3JaNkZvWHhhcHc2NG1JRE90dnJhR3ZHeW9XMmRvc20xYzEzbUF4eTdqaE84dzdUMXYxeDdFVjBHUFdVWTgzVHhud0FBQVAvLzdwU0g3NGtjQUFBPQ==
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-26T10:59:13Z"
    labels:
      createdAt: "1798282753"
      modifiedAt: "1798282760"
      name: lab
      owner: helm
      qiskit.ibm.com/playground: lab
      status: superseded
      version: "1"
    name: sh.helm.release.v1.lab.v1
    namespace: old
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: lab
      uid: 9f8ec5bf-3141-411a-8cbd-19f5860bd4b0
    resourceVersion: "1095"
    uid: 13871106-d664-4c78-a350-2774f5a3ca79
  type: helm.sh/release.v1
- apiVersion: v1
  data:
    release: SDRzSUFBQUFBQUFDLzl4WjYzUGJOaEwvVnpDNHI2UkV5NVZqY3lZZmZMR2J1UEZEdFpYZTlFeVBCeUpYRWlvUVFBRlF0cXJSLzM2ejRFT1VaQ3YxTlRlOVNmSWhJdmFCSDNZWCswQ1dWTEljYUV3Rkc5R0FjamxXTkY3U01UZldQV2FnaFZwQVJtUGFpM3BINFVFdjdCME5ENks0ZnhJZkhIWitpQTZQZTlIeHlmRy9hVUFGKzRwQUwrcjBvLzdSeVhHdjl3NEZNaERnUEt2L3NLbmgybkVsYVV5LzZJbGhHWkJVNVJxWmFFQ3RZNjZ3TktiTkZxdUFwbE5tSE1MTndiR01PWWEvcS9QOHp1Mk11MUFMdHBnWVZjaU1CblNxUEducW5MWnh0enZoYmxxTU9xbkt1enZjdXl1aDBtQ1lVd2JScU1La1lHbDgvNWVWUFFSMERzYVdCNDg2QjUxb3h4dy9GWHJod0Z5eUVYbmlia3ArOXRySVdCbWlKQkFOeGlvWkVNdkdRRVlMa3NHWUZjSUZSRW55dVJpQmtlREFFaVl6Y3FOQjNrMzUyTkdBem1EeHBFem1EMUhpb3dIOXZXRFNGVGtONkcvbHBqU2dVamtZS1RXakFZV3NTSmxIOVJEUW5ISHBHSmRnVUVkaitPRVVhb1NENXJ5NHN6OHYwVWI5QmludVZSanhEWnl4ZWdnbzAveVh4b2J6SHNVVi9jdU9WWm1VeW5uNEZnT0ZHY2ZITFBYYmN0VVZQQVZwOFFTbm1xVlRDSHVsMERhWG5HRVloZ1NQRzVNemxSWTV5Rkp0SWdrcGpJakpYenhVMXhtQUx0cTNtNm5VSnJMZXpSWmFLK08rMlQ3YzJnSnNJdkV5ellvUnJHMldGRkYwQ084UE9vZFJKd3JSRUc2aDBUaE1hOEdySUZnRlZLaDBSbU5aQ0JGUUI3a1d6T0c5S0JmbVRCVHJMNXRPSVdmMTE1aUxtb1EzV2NreG4zaXZGRzZLLzJiY3NwSEEvREJtd2tKQTRabGJ4K1hrRGxJRER0UEdLcUFnNXpTK2YwQ3FWdWk4SlowcTY4cDgxb0ZuaGdta0ExbUJ6RHhuRTUvcVZNb0VzblVGVEZpNkNPc0lqek9ZMDRwdlVBZ3hVSUtuQ3hyVGkvRzFjZ01ERnFSck01UlliQWxCS0phTm1HQXlCZE9nbHVDZWxKblZtcGFVQ2FHZXppY0dyQjJxQ3J0c24zU0ZOeTZET3hDUVlvREh5MVZBbTNCSHkvZ01pRUYzdWhuUXBhTTdmSlQ3U0xBYTB0REFuTmZYb04vLzRlamtxTjlQajk1Rm8vRUlUYUpWdGwrSlV6T1FiUzNINlZFSzc3SVRTUHZqbzVOM0RMVllwN1RHQXpoVElINDlUOHUwYnFESmxFc3FlTTZkLzVYcXdsZUlDQk5ORHJreWFPUmUvK2lLMDFXcHozaFhMYW5sZjZETCtoKzUzNml3R3VRNkpwd1NhSmNTKy8zRENwT1M1R1B3RVJDR1lTTC9RZTQ4Z3Bqc1hvd21YcnVwWUR6dkxGZ3VFcmxPSmpHWkh5Unl4bVVXa3dFdVdRZlMvYUpFa2NNSGxFaGtYWGhpdkpMbEhSVnNGR0tocVZlc1pyaDlRcFhJRW9xcmdvMUFXQzlDQ05PNk0ydXlOS2FZVXMwTzNOZll1YlFPWXc2M0VHeFVidUVaYXlYbHdsclRMdWVXeXB4Sk5vRXNIQzFpOGdsRWpueXQ1RmtobjRMSU8zYmFyWjBjYWgva01aa0I2RVJpK0hsT2xxWmc3WlhLd01iay9oWlk5aS9ESGR6SUZCNlEzZ1JKcGRmQTd3VllWMzhTVW9VRHd1NS81QWo3RGE2MVlPWThoYjNPdlN0NVhuV25yZW5ma1VjYjkyQmVqOGtIVVZnSDVtS0FTN2JLUGZIYk5zYlNWQnNoSk12eTFGaWlBaytLeVhFVUVNZk1CTnlnL0Q0K1BsNjl5WnZyM1BlQ1E1bld0cnYyNmxuRCs2cGpzeGJMZDN0YnlUTFpXeG9TR2ljN3hTR2hxMWFNR1BCRjM4WWtLajlMeVU4Y3IrYmlFaE43VEE1ODZEakRIRXdXbGIzSzRMckZNc2tjdkJCYk9YUHA5TEp0NGhlTThhbzU2c0NvbGJXOWpIL0VwdUkzKys5TlBud0YraDVmdnF3ZXB4NGxRYnFZMUkxSlk1bjlidDBzMXQ2djIrWGErOVVuMWRxM1htL2hWSzRLNmFwTWVKcW0rRFZFZlRIeHhiWm1MWnVWaXU4U3UrRXRCZ3RwWWJoYmZGRFN3Yk5yR2Q4VTh0UmVLM21ybElzSjlncHJtb1VVenowd0NodkRsbEFUUTRWMFBJZXpjcmhaMDhmMm8xR0YvakJsY2dLRHFnTGQrRDJ1dVBYaHRZWGdpd1VUazRNb2lyWUlYcEduN0tqZldFMVZQZmUwY05ZdCtyYnpDZkhkb3ZmOHZyNnpIUk9WekxvRmpVbTdBMjB6dm01dDcxZHNOZ2VHejdtQUNaemJsQWtmUFZzdXE0N0ZOQnR4d1IwSHU2V0hrTXdvSFpQNzA4dkxoemFKbWNrMmIwaXEwWEY3R1FOL2F5a011WDRmZGZ6ZlhSb1dqZmRZSTNaSlVvVWpvNTdzN2k1aGlMRUo1bFRyRGlwNE5PQU1CL3QrWXdQc3libWNuSEVUa3k1MmE5M2YxSHpCWkpzSDVIem5hS1dQZi9veStIVjRmdnM0dlBsOGZyMXRLVC8wL0doVXZtTkQ3eTBEN2pNc2JtRWMxeFhTcDRUUTM5MkVCbVFHaTVqNHI5WDI3cFhBcDV1cjg2RGNaeFA5YXdJMTN0c3YxOE9McS9QSHM0dmJ0YnpMZGJmeVdHaktTN1pxYTluUm1maEpQNkdJL09yODZ2SHk0dXBpaU1nVDJwd2RxY3VrNmY5LzVDQ3lXeGh2TFpjNnlybWdVODRCcFo2TXo3bFZwcVFmSkhTMVd1MkZjWE0xZUx6K2N2VTQvSFI3Zm5wMjk5ZkJwTHI0TDVFTXpxLy9lWGw2OTM4QzUrZUx1ODhYUXc5bWNIdno0ZStFY252NjY4MzEzMk9XZG1PNmN6bktCclhKNlJ1ZDZacDlQYVFnbW5ML2hNYkxoSG9RY2VMSDJZUUdDYTBER2Rkd3BFVTRHeW5iTWVNS0xIVWoyQUtGV0Q2Q2k4bFNNemVOU1pkcFhqZlBTTnV5c0FiRFZYWUhxWktaclJxd1Z0M2tPYWpDTmVURFRmS1ljVkVZR0U0TjJLa1NXVXdPbzJqenlDempFcXo5OWtqNys1SDJ2NGIwcU0wZytCeitOekFQby8wNGU5SFhnQjVzY016OTA4RVZ0bGF2aDZQS0lTQytHUnVVa1A5RWdzK1luVzBLZ1V1NzVTcTY4VWFLUmRseE5ScEtMSnNkelBxK0poU0ZmVGhYRDdhUWxlRmVYWU9FeHZmNDVRdGFTV2xFL1dSVml5di9pczFFVXIwT3JZS3ZpWVZPMkpkRkg5b1hxUzdHOVZ0THk0ZTdMelV4V2ZvM251dFd4ZldDOUczeko1Zis1ZTZGNGJONjZPTnkwcGtkK3o1K1BZbGVsRkt2anFHOHBuL1hNNmljY1BuY3FTMjRLYStOZWw2RUk1VXRRc3YvS09NaDhrSHdkU2tNOExDNm1sN3c4Q2o2czdJVzVGNVpaU2JkVkhDUUxzelo4eDZBeUxnSGp0MWlmWUtSVmVrTVhQMjJaSnNyVUQ4MmJRN2doWUQxMHdyT0VKVkwybS9jNnhFQ1UxdnJabVB1MjB3NElhbnk0VmIrWTI0NjlPUFd3TUNZUDI5U1J5eWRnY3gyK3RvS2NkUFF0azVSNTlxbExQSVJqbDNIRWQ1aDJ2cFByMTVBbTZDbk1jWThYZjBuQUFELy82MUtZcGVXSEFBQQ==
  kind: Secret
  metadata:
    creationTimestamp: "2026-12-26T10:59:20Z"
    labels:
      createdAt: "1798282753"
      modifiedAt: "1798282760"
      name: lab
      owner: helm
      qiskit.ibm.com/playground: lab
      status: deployed
      version: "2"
    name: sh.helm.release.v1.lab.v2
    namespace: old
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: lab
      uid: 9f8ec5bf-3141-411a-8cbd-19f5860bd4b0
    resourceVersion: "1096"
    uid: 1ba36ca2-66aa-4996-ab32-4a779f620f56
  type: helm.sh/release.v1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
      meta.helm.sh/release-name: lab
      meta.helm.sh/release-namespace: old
      qiskit.ibm.com/applied: '{"apiVersion":"apps/v1","kind":"Deployment","metadata":{"annotations":{"meta.helm.sh/release-name":"lab","meta.helm.sh/release-namespace":"old","qiskit.ibm.com/spec-revision":"055469655c670bfb"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"lab","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"lab","qiskit.ibm.com/playground":"lab"},"name":"lab-deployment","namespace":"old","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"lab","uid":"9f8ec5bf-3141-411a-8cbd-19f5860bd4b0"}]},"spec":{"replicas":0,"revisionHistoryLimit":1,"selector":{"matchLabels":{"app":"qiskit","playground":"lab"}},"strategy":{"type":"Recreate"},"template":{"metadata":{"annotations":{"qiskit.ibm.com/token-revision":"8c6ce7d9ec5f697a"},"labels":{"app":"qiskit","app.kubernetes.io/component":"notebook","app.kubernetes.io/instance":"lab","app.kubernetes.io/name":"qiskit-playground","playground":"lab"}},"spec":{"automountServiceAccountToken":false,"containers":[{"args":["jupyter","lab","--ip=0.0.0.0","--port=8888","--no-browser","--ServerApp.port_retries=0"],"env":[{"name":"JUPYTER_TOKEN","valueFrom":{"secretKeyRef":{"key":"token","name":"lab-token"}}},{"name":"HOME","value":"/home/jovyan"},{"name":"JUPYTER_RUNTIME_DIR","value":"/tmp/jupyter-runtime"},{"name":"MEM_LIMIT","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.memory"}}},{"name":"OMP_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"OPENBLAS_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"QISKIT_NUM_PROCS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}},{"name":"RAYON_NUM_THREADS","valueFrom":{"resourceFieldRef":{"divisor":"1","resource":"limits.cpu"}}}],"image":"localhost/legacy-notebook:dev","imagePullPolicy":"IfNotPresent","livenessProbe":{"failureThreshold":10,"httpGet":{"path":"/api","port":"http"},"periodSeconds":30,"timeoutSeconds":20},"name":"qiskit","ports":[{"containerPort":8888,"name":"http"}],"readinessProbe":{"failureThreshold":6,"httpGet":{"path":"/api","port":"http"},"periodSeconds":5,"timeoutSeconds":5},"resources":{"limits":{"cpu":"200m","memory":"256Mi"}},"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}},"startupProbe":{"failureThreshold":300,"httpGet":{"path":"/api","port":"http"},"periodSeconds":1,"timeoutSeconds":3},"volumeMounts":[{"mountPath":"/home/jovyan","name":"home"},{"mountPath":"/etc/dask","name":"dask","readOnly":true}],"workingDir":"/home/jovyan"}],"enableServiceLinks":false,"securityContext":{"fsGroup":100,"fsGroupChangePolicy":"OnRootMismatch","runAsGroup":100,"runAsNonRoot":true,"runAsUser":1000,"seccompProfile":{"type":"RuntimeDefault"}},"volumes":[{"name":"dask","projected":{"sources":[{"secret":{"name":"lab-dask","optional":true}},{"secret":{"name":"lab-dask-tls","optional":true}}]}},{"name":"home","persistentVolumeClaim":{"claimName":"lab-home"}}]}}}}'
      qiskit.ibm.com/spec-revision: 055469655c670bfb
    creationTimestamp: "2026-12-26T10:59:13Z"
    generation: 2
    labels:
      app: qiskit
      app.kubernetes.io/instance: lab
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: lab
      qiskit.ibm.com/playground: lab
    name: lab-deployment
    namespace: old
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: lab
      uid: 9f8ec5bf-3141-411a-8cbd-19f5860bd4b0
    resourceVersion: "1111"
    uid: 0770e236-a77b-4666-8559-99dfe6cb7876
  spec:
    progressDeadlineSeconds: 600
    replicas: 0
    revisionHistoryLimit: 1
    selector:
      matchLabels:
        app: qiskit
        playground: lab
    strategy:
      type: Recreate
    template:
      metadata:
        annotations:
          qiskit.ibm.com/token-revision: 8c6ce7d9ec5f697a
        labels:
          app: qiskit
          app.kubernetes.io/component: notebook
          app.kubernetes.io/instance: lab
          app.kubernetes.io/name: qiskit-playground
          playground: lab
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
                name: lab-token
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
                name: lab-dask
                optional: true
            - secret:
                name: lab-dask-tls
                optional: true
        - name: home
          persistentVolumeClaim:
            claimName: lab-home
  status:
    conditions:
    - lastTransitionTime: "2026-12-26T10:59:17Z"
      lastUpdateTime: "2026-12-26T10:59:17Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-26T10:59:13Z"
      lastUpdateTime: "2026-12-26T10:59:17Z"
      message: ReplicaSet "lab-deployment-646986df8d" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 2
- apiVersion: v1
  kind: Service
  metadata:
    annotations:
      meta.helm.sh/release-name: lab
      meta.helm.sh/release-namespace: old
      qiskit.ibm.com/applied: '{"apiVersion":"v1","kind":"Service","metadata":{"annotations":{"meta.helm.sh/release-name":"lab","meta.helm.sh/release-namespace":"old"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"lab","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"lab","qiskit.ibm.com/playground":"lab"},"name":"lab-service","namespace":"old","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"lab","uid":"9f8ec5bf-3141-411a-8cbd-19f5860bd4b0"}]},"spec":{"ports":[{"name":"http","port":80,"targetPort":8888}],"selector":{"app":"qiskit","playground":"lab"},"type":"ClusterIP"}}'
    creationTimestamp: "2026-12-26T10:59:13Z"
    labels:
      app: qiskit
      app.kubernetes.io/instance: lab
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: lab
      qiskit.ibm.com/playground: lab
    name: lab-service
    namespace: old
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: lab
      uid: 9f8ec5bf-3141-411a-8cbd-19f5860bd4b0
    resourceVersion: "1027"
    uid: e5b79d96-7fa2-402a-b190-054b69868c8e
  spec:
    clusterIP: 10.96.19.212
    clusterIPs:
    - 10.96.19.212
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
      playground: lab
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    annotations:
      meta.helm.sh/release-name: lab
      meta.helm.sh/release-namespace: old
      nginx.ingress.kubernetes.io/proxy-body-size: "0"
      nginx.ingress.kubernetes.io/proxy-read-timeout: "3600"
      nginx.ingress.kubernetes.io/proxy-send-timeout: "3600"
      nginx.org/client-max-body-size: "0"
      nginx.org/proxy-read-timeout: 3600s
      nginx.org/websocket-services: lab-service
      qiskit.ibm.com/applied: '{"apiVersion":"networking.k8s.io/v1","kind":"Ingress","metadata":{"annotations":{"meta.helm.sh/release-name":"lab","meta.helm.sh/release-namespace":"old","nginx.ingress.kubernetes.io/proxy-body-size":"0","nginx.ingress.kubernetes.io/proxy-read-timeout":"3600","nginx.ingress.kubernetes.io/proxy-send-timeout":"3600","nginx.org/client-max-body-size":"0","nginx.org/proxy-read-timeout":"3600s","nginx.org/websocket-services":"lab-service"},"labels":{"app":"qiskit","app.kubernetes.io/instance":"lab","app.kubernetes.io/managed-by":"Helm","app.kubernetes.io/name":"qiskit-playground","playground":"lab","qiskit.ibm.com/playground":"lab"},"name":"lab-ingress","namespace":"old","ownerReferences":[{"apiVersion":"qiskit.ibm.com/v1alpha1","blockOwnerDeletion":true,"controller":true,"kind":"QiskitPlayground","name":"lab","uid":"9f8ec5bf-3141-411a-8cbd-19f5860bd4b0"}]},"spec":{"rules":[{"host":"lab.example.edu","http":{"paths":[{"backend":{"service":{"name":"lab-service","port":{"number":80}}},"path":"/","pathType":"Prefix"}]}}]}}'
    creationTimestamp: "2026-12-26T10:59:13Z"
    generation: 1
    labels:
      app: qiskit
      app.kubernetes.io/instance: lab
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
      playground: lab
      qiskit.ibm.com/playground: lab
    name: lab-ingress
    namespace: old
    ownerReferences:
    - apiVersion: qiskit.ibm.com/v1alpha1
      blockOwnerDeletion: true
      controller: true
      kind: QiskitPlayground
      name: lab
      uid: 9f8ec5bf-3141-411a-8cbd-19f5860bd4b0
    resourceVersion: "1034"
    uid: d060022f-695c-4858-b45f-68f2c723248a
  spec:
    ingressClassName: traefik
    rules:
    - host: lab.example.edu
      http:
        paths:
        - backend:
            service:
              name: lab-service
              port:
                number: 80
          path: /
          pathType: Prefix
  status:
    loadBalancer: {}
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
      app.kubernetes.io/instance: moved
      app.kubernetes.io/managed-by: Helm
      app.kubernetes.io/name: qiskit-playground
    name: moved-home
    namespace: new
    resourceVersion: "1121"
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
kind: List
metadata:
  resourceVersion: ""
