{{- range include "console.namespaces" . | splitList "," }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  {{- include "console.servedMetadata" (list $ .) | nindent 2 }}
rules:
  - apiGroups: [qiskit.ibm.com]
    resources: [qiskitclassrooms]
    verbs: [get, list, watch, patch]
  - apiGroups: [qiskit.ibm.com]
    resources: [qiskitplaygrounds]
    verbs: [list, watch, patch]
  - apiGroups: [qiskit.ibm.com]
    resources: [qiskittransfers]
    verbs: [create, get, list, watch]
  - apiGroups: [qiskit.ibm.com]
    resources: [qiskitassignments]
    verbs: [create, get, list, watch, patch, delete]
  {{- /* The keys of links and of the bucket, Jupyter's tokens, and the addresses of former students. */}}
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get, list, watch]
  - apiGroups: [""]
    resources: [persistentvolumeclaims]
    verbs: [list, watch]
  {{- /* The front door proxies to a pod's own address. */}}
  - apiGroups: [""]
    resources: [pods]
    verbs: [list, watch]
  {{- /* The records of visits, one-time links, posts that were taken down, and history on its way to the store. RBAC cannot narrow this to a label or to a pattern of names. */}}
  - apiGroups: [""]
    resources: [configmaps]
    verbs: [get, list, create, update]
{{- end }}
