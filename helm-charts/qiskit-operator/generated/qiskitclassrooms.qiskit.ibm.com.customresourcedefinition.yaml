# Generated from config/ by `make generated`. DO NOT EDIT.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    controller-gen.kubebuilder.io/version: v0.22.0
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    app.kubernetes.io/name: qiskit-operator
  name: qiskitclassrooms.qiskit.ibm.com
spec:
  group: qiskit.ibm.com
  names:
    categories:
    - qiskit
    kind: QiskitClassroom
    listKind: QiskitClassroomList
    plural: qiskitclassrooms
    shortNames:
    - qc
    singular: qiskitclassroom
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.students
      name: Students
      type: integer
    - jsonPath: .status.running
      name: Running
      type: integer
    - jsonPath: .status.starting
      name: Starting
      type: integer
    - jsonPath: .status.stopped
      name: Stopped
      type: integer
    - jsonPath: .status.failed
      name: Failed
      type: integer
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .status.conditions[?(@.type=="Ready")].message
      name: Message
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          QiskitClassroom gives each student of a class a playground of their own.
          Whoever can read it can read the roster.
        properties:
          apiVersion:
            description: |-
              APIVersion defines the versioned schema of this representation of an object.
              Servers should convert recognized schemas to the latest internal value, and
              may reject unrecognized values.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#resources
            type: string
          kind:
            description: |-
              Kind is a string value representing the REST resource this object represents.
              Servers may infer this from the endpoint the client submits requests to.
              Cannot be updated.
              In CamelCase.
              More info: https://git.k8s.io/community/contributors/devel/sig-architecture/api-conventions.md#types-kinds
            type: string
          metadata:
            type: object
          spec:
            default: {}
            description: Spec is the class that you want.
            properties:
              access:
                description: |-
                  Access says where the students' hosts lead. With Direct, the default, each leads straight to a pod. With Console,
                  they lead to the console that serves the domain, which signs people in, wakes playgrounds and passes requests on.
                enum:
                - Direct
                - Console
                type: string
              assistants:
                description: Assistants are the addresses of those who may look, start,
                  restart, visit students and collect, and nothing else.
                items:
                  maxLength: 254
                  pattern: ^[^\x00-\x20@]+@[^\x00-\x20@]+$
                  type: string
                maxItems: 200
                type: array
                x-kubernetes-list-type: set
              domain:
                description: Domain gives each student the host CLASS-ID.DOMAIN.
                maxLength: 253
                pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                type: string
                x-kubernetes-validations:
                - message: use at most 199 characters, to leave room for each student's
                    label
                  rule: size(self) <= 199
              endsAt:
                description: EndsAt is the end of term. From then on the playgrounds
                  are stopped, and students can only download their homes.
                format: date-time
                type: string
              join:
                description: Join opens a link by which people enrol themselves.
                properties:
                  emailDomains:
                    description: EmailDomains, if set, give a seat only to an address
                      at one of them, once mail or OIDC has confirmed it.
                    items:
                      description: DNSName is a name made of lower-case DNS labels.
                      maxLength: 253
                      pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                      type: string
                    maxItems: 20
                    type: array
                    x-kubernetes-list-type: set
                  seats:
                    description: Seats is the most students who can have come by the
                      link.
                    format: int32
                    maximum: 2000
                    minimum: 1
                    type: integer
                  until:
                    description: Until is when the link stops enrolling. The default
                      is the end of term.
                    format: date-time
                    type: string
                required:
                - seats
                type: object
              namespacePerStudent:
                description: |-
                  NamespacePerStudent has the operator make the namespace CLASS-ID for each student who names no other.
                  The operator's --student-namespaces must list the classroom's namespace.
                type: boolean
              profile:
                description: Profile names one of the class's profiles. It reaches
                  a playground at its next start.
                maxLength: 40
                pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                type: string
              profileUntil:
                description: ProfileUntil is when that choice lapses. The default
                  is never.
                format: date-time
                type: string
              profiles:
                description: Profiles are the sizes and images that staff may choose
                  from. Each overlays the template.
                items:
                  description: Profile is a variant of the class's template. What
                    it leaves out stays as the template has it.
                  properties:
                    description:
                      description: Description tells staff what it is for.
                      maxLength: 200
                      type: string
                    image:
                      description: Image replaces the template's.
                      maxLength: 1024
                      pattern: ^\S*$
                      type: string
                    name:
                      description: Name is what staff choose it by.
                      maxLength: 40
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                      type: string
                    nodeSelector:
                      additionalProperties:
                        type: string
                      description: NodeSelector is merged into the template's.
                      type: object
                    resources:
                      description: Resources replace both the request and the limit
                        of each resource that they name.
                      properties:
                        limits:
                          additionalProperties:
                            description: Amount is a quantity, such as 2, 0.5, 500m
                              or 2Gi.
                            pattern: ^\+?([0-9]{1,19}(\.[0-9]{0,19})?|\.[0-9]{1,19})([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?$
                            x-kubernetes-preserve-unknown-fields: true
                          description: Limits are the most that the container may
                            use.
                          type: object
                        requests:
                          additionalProperties:
                            description: Amount is a quantity, such as 2, 0.5, 500m
                              or 2Gi.
                            pattern: ^\+?([0-9]{1,19}(\.[0-9]{0,19})?|\.[0-9]{1,19})([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?$
                            x-kubernetes-preserve-unknown-fields: true
                          description: Requests are the amounts that the scheduler
                            reserves.
                          type: object
                      type: object
                    tolerations:
                      description: Tolerations are added to the template's.
                      items:
                        description: |-
                          The pod this Toleration is attached to tolerates any taint that matches
                          the triple <key,value,effect> using the matching operator <operator>.
                        properties:
                          effect:
                            description: |-
                              Effect indicates the taint effect to match. Empty means match all taint effects.
                              When specified, allowed values are NoSchedule, PreferNoSchedule and NoExecute.
                            type: string
                          key:
                            description: |-
                              Key is the taint key that the toleration applies to. Empty means match all taint keys.
                              If the key is empty, operator must be Exists; this combination means to match all values and all keys.
                            type: string
                          operator:
                            description: |-
                              Operator represents a key's relationship to the value.
                              Valid operators are Exists, Equal, Lt, and Gt. Defaults to Equal.
                              Exists is equivalent to wildcard for value, so that a pod can
                              tolerate all taints of a particular category.
                              Lt and Gt perform numeric comparisons (requires feature gate TaintTolerationComparisonOperators).
                            type: string
                          tolerationSeconds:
                            description: |-
                              TolerationSeconds represents the period of time the toleration (which must be
                              of effect NoExecute, otherwise this field is ignored) tolerates the taint. By default,
                              it is not set, which means tolerate the taint forever (do not evict). Zero and
                              negative values will be treated as 0 (evict immediately) by the system.
                            format: int64
                            type: integer
                          value:
                            description: |-
                              Value is the taint value the toleration matches to.
                              If the operator is Exists, the value should be empty, otherwise just a regular string.
                            type: string
                        type: object
                      type: array
                      x-kubernetes-list-type: atomic
                    workers:
                      description: Workers replace the template's.
                      properties:
                        max:
                          description: Max has the number of workers follow the load,
                            from size up to this.
                          format: int32
                          maximum: 1000
                          minimum: 1
                          type: integer
                        resources:
                          description: Resources are each worker's requests and limits,
                            with the same defaults as the notebook's.
                          properties:
                            limits:
                              additionalProperties:
                                description: Amount is a quantity, such as 2, 0.5,
                                  500m or 2Gi.
                                pattern: ^\+?([0-9]{1,19}(\.[0-9]{0,19})?|\.[0-9]{1,19})([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?$
                                x-kubernetes-preserve-unknown-fields: true
                              description: Limits are the most that the container
                                may use.
                              type: object
                            requests:
                              additionalProperties:
                                description: Amount is a quantity, such as 2, 0.5,
                                  500m or 2Gi.
                                pattern: ^\+?([0-9]{1,19}(\.[0-9]{0,19})?|\.[0-9]{1,19})([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?$
                                x-kubernetes-preserve-unknown-fields: true
                              description: Requests are the amounts that the scheduler
                                reserves.
                              type: object
                          type: object
                        size:
                          description: Size is the number of workers, or with max
                            the least number. Changing it never restarts the notebook.
                          format: int32
                          maximum: 1000
                          minimum: 0
                          type: integer
                      required:
                      - size
                      type: object
                      x-kubernetes-validations:
                      - message: size is above max; raise max too, or remove it to
                          have a fixed number of workers
                        rule: '!has(self.max) || self.size <= self.max'
                  required:
                  - name
                  type: object
                maxItems: 20
                type: array
                x-kubernetes-list-map-keys:
                - name
                x-kubernetes-list-type: map
              sharing:
                description: Sharing lets students post files of their homes on the
                  class's board.
                type: boolean
              staff:
                description: Staff are the e-mail addresses of those who may manage
                  the class in the console.
                items:
                  maxLength: 254
                  pattern: ^[^\x00-\x20@]+@[^\x00-\x20@]+$
                  type: string
                maxItems: 200
                type: array
                x-kubernetes-list-type: set
              staffPlaygrounds:
                description: StaffPlaygrounds are those of the staff who have asked
                  for a playground. They do not count as students.
                items:
                  description: StaffPlayground gives a member of staff a playground
                    from the class's template.
                  properties:
                    email:
                      description: Email is the address of its owner, in lower case.
                        The playground is suspended while that is not on the staff.
                      maxLength: 254
                      pattern: ^[^\x00-\x20@]+@[^\x00-\x20@]+$
                      type: string
                    id:
                      description: ID names the playground, its PersistentVolumeClaim
                        and its host. Draw it at random; it must not be a student's.
                      maxLength: 12
                      pattern: ^[a-z0-9]{1,12}$
                      type: string
                  required:
                  - email
                  - id
                  type: object
                maxItems: 200
                type: array
                x-kubernetes-list-map-keys:
                - id
                x-kubernetes-list-type: map
                x-kubernetes-validations:
                - message: write each address in lower case
                  rule: self.all(p, p.email == p.email.lowerAscii())
                - message: an address has two staff playgrounds; remove one
                  rule: self.all(p, [[p.email]].all(own, self.exists_one(other, other.email
                    in own)))
              store:
                description: Store is the bucket for the class's backups, moves, archives,
                  coursework and history. The default is the console's, if that runs
                  in this namespace.
                properties:
                  secretName:
                    description: SecretName names a Secret with the keys endpoint,
                      bucket, accessKey, secretKey and password, and optionally region,
                      prefix and ca.crt.
                    maxLength: 253
                    pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                    type: string
                required:
                - secretName
                type: object
              students:
                description: Students is the roster. A student who is removed keeps
                  their PersistentVolumeClaim.
                items:
                  description: Student is one entry of a roster.
                  properties:
                    email:
                      description: Email is the student's e-mail address.
                      maxLength: 254
                      pattern: ^[^\x00-\x20@]+@[^\x00-\x20@]+$
                      type: string
                    id:
                      description: ID is the student's identity. It names their playground,
                        PersistentVolumeClaim and host, so draw it at random.
                      pattern: ^[a-z0-9]{1,12}$
                      type: string
                    inheritHome:
                      description: InheritHome gives the student the files that a
                        former student with another address left under this id.
                      type: boolean
                    joined:
                      description: Joined marks a student who came by the join link,
                        and so takes one of its seats.
                      type: boolean
                    name:
                      description: Name is the student's name, given name first.
                      maxLength: 200
                      pattern: ^[^\x00-\x1f]*$
                      type: string
                    namespace:
                      description: |-
                        Namespace holds the student's playground. The default is the classroom's, or CLASS-ID with namespacePerStudent. Another one must have
                        the label qiskit.ibm.com/accept-classrooms-from, with the classroom's namespace as its value.
                      maxLength: 63
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                      type: string
                    profile:
                      description: Profile names one of the class's profiles. It reaches
                        a playground at its next start.
                      maxLength: 40
                      pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                      type: string
                    profileUntil:
                      description: ProfileUntil is when that choice lapses. The default
                        is never.
                      format: date-time
                      type: string
                    suspend:
                      description: Suspend stops the student's playground, and keeps
                        them from starting it.
                      type: boolean
                    unconfirmedEmail:
                      description: UnconfirmedEmail is the address that someone typed
                        on joining. It counts for nothing, and email is a placeholder,
                        until it is confirmed.
                      maxLength: 254
                      pattern: ^[^\x00-\x20@]+@[^\x00-\x20@]+$
                      type: string
                  required:
                  - email
                  - id
                  type: object
                maxItems: 2000
                type: array
                x-kubernetes-list-map-keys:
                - id
                x-kubernetes-list-type: map
              template:
                description: Template is each student's playground. It always has
                  storage, and networkPolicy is on unless it is turned off.
                properties:
                  affinity:
                    description: Affinity draws the playground's pods to some nodes,
                      or keeps them from others, as in a pod.
                    properties:
                      nodeAffinity:
                        description: Describes node affinity scheduling rules for
                          the pod.
                        properties:
                          preferredDuringSchedulingIgnoredDuringExecution:
                            description: |-
                              The scheduler will prefer to schedule pods to nodes that satisfy
                              the affinity expressions specified by this field, but it may choose
                              a node that violates one or more of the expressions. The node that is
                              most preferred is the one with the greatest sum of weights, i.e.
                              for each node that meets all of the scheduling requirements (resource
                              request, requiredDuringScheduling affinity expressions, etc.),
                              compute a sum by iterating through the elements of this field and adding
                              "weight" to the sum if the node matches the corresponding matchExpressions; the
                              node(s) with the highest sum are the most preferred.
                            items:
                              description: |-
                                An empty preferred scheduling term matches all objects with implicit weight 0
                                (i.e. it's a no-op). A null preferred scheduling term matches no objects (i.e. is also a no-op).
                              properties:
                                preference:
                                  description: A node selector term, associated with
                                    the corresponding weight.
                                  properties:
                                    matchExpressions:
                                      description: A list of node selector requirements
                                        by node's labels.
                                      items:
                                        description: |-
                                          A node selector requirement is a selector that contains values, a key, and an operator
                                          that relates the key and values.
                                        properties:
                                          key:
                                            description: The label key that the selector
                                              applies to.
                                            type: string
                                          operator:
                                            description: |-
                                              Represents a key's relationship to a set of values.
                                              Valid operators are In, NotIn, Exists, DoesNotExist. Gt, and Lt.
                                            type: string
                                          values:
                                            description: |-
                                              An array of string values. If the operator is In or NotIn,
                                              the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                              the values array must be empty. If the operator is Gt or Lt, the values
                                              array must have a single element, which will be interpreted as an integer.
                                              This array is replaced during a strategic merge patch.
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                        required:
                                        - key
                                        - operator
                                        type: object
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    matchFields:
                                      description: A list of node selector requirements
                                        by node's fields.
                                      items:
                                        description: |-
                                          A node selector requirement is a selector that contains values, a key, and an operator
                                          that relates the key and values.
                                        properties:
                                          key:
                                            description: The label key that the selector
                                              applies to.
                                            type: string
                                          operator:
                                            description: |-
                                              Represents a key's relationship to a set of values.
                                              Valid operators are In, NotIn, Exists, DoesNotExist. Gt, and Lt.
                                            type: string
                                          values:
                                            description: |-
                                              An array of string values. If the operator is In or NotIn,
                                              the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                              the values array must be empty. If the operator is Gt or Lt, the values
                                              array must have a single element, which will be interpreted as an integer.
                                              This array is replaced during a strategic merge patch.
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                        required:
                                        - key
                                        - operator
                                        type: object
                                      type: array
                                      x-kubernetes-list-type: atomic
                                  type: object
                                  x-kubernetes-map-type: atomic
                                weight:
                                  description: Weight associated with matching the
                                    corresponding nodeSelectorTerm, in the range 1-100.
                                  format: int32
                                  type: integer
                              required:
                              - preference
                              - weight
                              type: object
                            type: array
                            x-kubernetes-list-type: atomic
                          requiredDuringSchedulingIgnoredDuringExecution:
                            description: |-
                              If the affinity requirements specified by this field are not met at
                              scheduling time, the pod will not be scheduled onto the node.
                              If the affinity requirements specified by this field cease to be met
                              at some point during pod execution (e.g. due to an update), the system
                              may or may not try to eventually evict the pod from its node.
                            properties:
                              nodeSelectorTerms:
                                description: Required. A list of node selector terms.
                                  The terms are ORed.
                                items:
                                  description: |-
                                    A null or empty node selector term matches no objects. The requirements of
                                    them are ANDed.
                                    The TopologySelectorTerm type implements a subset of the NodeSelectorTerm.
                                  properties:
                                    matchExpressions:
                                      description: A list of node selector requirements
                                        by node's labels.
                                      items:
                                        description: |-
                                          A node selector requirement is a selector that contains values, a key, and an operator
                                          that relates the key and values.
                                        properties:
                                          key:
                                            description: The label key that the selector
                                              applies to.
                                            type: string
                                          operator:
                                            description: |-
                                              Represents a key's relationship to a set of values.
                                              Valid operators are In, NotIn, Exists, DoesNotExist. Gt, and Lt.
                                            type: string
                                          values:
                                            description: |-
                                              An array of string values. If the operator is In or NotIn,
                                              the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                              the values array must be empty. If the operator is Gt or Lt, the values
                                              array must have a single element, which will be interpreted as an integer.
                                              This array is replaced during a strategic merge patch.
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                        required:
                                        - key
                                        - operator
                                        type: object
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    matchFields:
                                      description: A list of node selector requirements
                                        by node's fields.
                                      items:
                                        description: |-
                                          A node selector requirement is a selector that contains values, a key, and an operator
                                          that relates the key and values.
                                        properties:
                                          key:
                                            description: The label key that the selector
                                              applies to.
                                            type: string
                                          operator:
                                            description: |-
                                              Represents a key's relationship to a set of values.
                                              Valid operators are In, NotIn, Exists, DoesNotExist. Gt, and Lt.
                                            type: string
                                          values:
                                            description: |-
                                              An array of string values. If the operator is In or NotIn,
                                              the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                              the values array must be empty. If the operator is Gt or Lt, the values
                                              array must have a single element, which will be interpreted as an integer.
                                              This array is replaced during a strategic merge patch.
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                        required:
                                        - key
                                        - operator
                                        type: object
                                      type: array
                                      x-kubernetes-list-type: atomic
                                  type: object
                                  x-kubernetes-map-type: atomic
                                type: array
                                x-kubernetes-list-type: atomic
                            required:
                            - nodeSelectorTerms
                            type: object
                            x-kubernetes-map-type: atomic
                        type: object
                      podAffinity:
                        description: Describes pod affinity scheduling rules (e.g.
                          co-locate this pod in the same node, zone, etc. as some
                          other pod(s)).
                        properties:
                          preferredDuringSchedulingIgnoredDuringExecution:
                            description: |-
                              The scheduler will prefer to schedule pods to nodes that satisfy
                              the affinity expressions specified by this field, but it may choose
                              a node that violates one or more of the expressions. The node that is
                              most preferred is the one with the greatest sum of weights, i.e.
                              for each node that meets all of the scheduling requirements (resource
                              request, requiredDuringScheduling affinity expressions, etc.),
                              compute a sum by iterating through the elements of this field and adding
                              "weight" to the sum if the node has pods which matches the corresponding podAffinityTerm; the
                              node(s) with the highest sum are the most preferred.
                            items:
                              description: The weights of all of the matched WeightedPodAffinityTerm
                                fields are added per-node to find the most preferred
                                node(s)
                              properties:
                                podAffinityTerm:
                                  description: Required. A pod affinity term, associated
                                    with the corresponding weight.
                                  properties:
                                    labelSelector:
                                      description: |-
                                        A label query over a set of resources, in this case pods.
                                        If it's null, this PodAffinityTerm matches with no Pods.
                                      properties:
                                        matchExpressions:
                                          description: matchExpressions is a list
                                            of label selector requirements. The requirements
                                            are ANDed.
                                          items:
                                            description: |-
                                              A label selector requirement is a selector that contains values, a key, and an operator that
                                              relates the key and values.
                                            properties:
                                              key:
                                                description: key is the label key
                                                  that the selector applies to.
                                                type: string
                                              operator:
                                                description: |-
                                                  operator represents a key's relationship to a set of values.
                                                  Valid operators are In, NotIn, Exists and DoesNotExist.
                                                type: string
                                              values:
                                                description: |-
                                                  values is an array of string values. If the operator is In or NotIn,
                                                  the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                                  the values array must be empty. This array is replaced during a strategic
                                                  merge patch.
                                                items:
                                                  type: string
                                                type: array
                                                x-kubernetes-list-type: atomic
                                            required:
                                            - key
                                            - operator
                                            type: object
                                          type: array
                                          x-kubernetes-list-type: atomic
                                        matchLabels:
                                          additionalProperties:
                                            type: string
                                          description: |-
                                            matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                                            map is equivalent to an element of matchExpressions, whose key field is "key", the
                                            operator is "In", and the values array contains only "value". The requirements are ANDed.
                                          type: object
                                      type: object
                                      x-kubernetes-map-type: atomic
                                    matchLabelKeys:
                                      description: |-
                                        MatchLabelKeys is a set of pod label keys to select which pods will
                                        be taken into consideration. The keys are used to lookup values from the
                                        incoming pod labels, those key-value labels are merged with `labelSelector` as `key in (value)`
                                        to select the group of existing pods which pods will be taken into consideration
                                        for the incoming pod's pod (anti) affinity. Keys that don't exist in the incoming
                                        pod labels will be ignored. The default value is empty.
                                        The same key is forbidden to exist in both matchLabelKeys and labelSelector.
                                        Also, matchLabelKeys cannot be set when labelSelector isn't set.
                                      items:
                                        type: string
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    mismatchLabelKeys:
                                      description: |-
                                        MismatchLabelKeys is a set of pod label keys to select which pods will
                                        be taken into consideration. The keys are used to lookup values from the
                                        incoming pod labels, those key-value labels are merged with `labelSelector` as `key notin (value)`
                                        to select the group of existing pods which pods will be taken into consideration
                                        for the incoming pod's pod (anti) affinity. Keys that don't exist in the incoming
                                        pod labels will be ignored. The default value is empty.
                                        The same key is forbidden to exist in both mismatchLabelKeys and labelSelector.
                                        Also, mismatchLabelKeys cannot be set when labelSelector isn't set.
                                      items:
                                        type: string
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    namespaceSelector:
                                      description: |-
                                        A label query over the set of namespaces that the term applies to.
                                        The term is applied to the union of the namespaces selected by this field
                                        and the ones listed in the namespaces field.
                                        null selector and null or empty namespaces list means "this pod's namespace".
                                        An empty selector ({}) matches all namespaces.
                                      properties:
                                        matchExpressions:
                                          description: matchExpressions is a list
                                            of label selector requirements. The requirements
                                            are ANDed.
                                          items:
                                            description: |-
                                              A label selector requirement is a selector that contains values, a key, and an operator that
                                              relates the key and values.
                                            properties:
                                              key:
                                                description: key is the label key
                                                  that the selector applies to.
                                                type: string
                                              operator:
                                                description: |-
                                                  operator represents a key's relationship to a set of values.
                                                  Valid operators are In, NotIn, Exists and DoesNotExist.
                                                type: string
                                              values:
                                                description: |-
                                                  values is an array of string values. If the operator is In or NotIn,
                                                  the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                                  the values array must be empty. This array is replaced during a strategic
                                                  merge patch.
                                                items:
                                                  type: string
                                                type: array
                                                x-kubernetes-list-type: atomic
                                            required:
                                            - key
                                            - operator
                                            type: object
                                          type: array
                                          x-kubernetes-list-type: atomic
                                        matchLabels:
                                          additionalProperties:
                                            type: string
                                          description: |-
                                            matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                                            map is equivalent to an element of matchExpressions, whose key field is "key", the
                                            operator is "In", and the values array contains only "value". The requirements are ANDed.
                                          type: object
                                      type: object
                                      x-kubernetes-map-type: atomic
                                    namespaces:
                                      description: |-
                                        namespaces specifies a static list of namespace names that the term applies to.
                                        The term is applied to the union of the namespaces listed in this field
                                        and the ones selected by namespaceSelector.
                                        null or empty namespaces list and null namespaceSelector means "this pod's namespace".
                                      items:
                                        type: string
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    topologyKey:
                                      description: |-
                                        This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching
                                        the labelSelector in the specified namespaces, where co-located is defined as running on a node
                                        whose value of the label with key topologyKey matches that of any node on which any of the
                                        selected pods is running.
                                        Empty topologyKey is not allowed.
                                      type: string
                                  required:
                                  - topologyKey
                                  type: object
                                weight:
                                  description: |-
                                    weight associated with matching the corresponding podAffinityTerm,
                                    in the range 1-100.
                                  format: int32
                                  type: integer
                              required:
                              - podAffinityTerm
                              - weight
                              type: object
                            type: array
                            x-kubernetes-list-type: atomic
                          requiredDuringSchedulingIgnoredDuringExecution:
                            description: |-
                              If the affinity requirements specified by this field are not met at
                              scheduling time, the pod will not be scheduled onto the node.
                              If the affinity requirements specified by this field cease to be met
                              at some point during pod execution (e.g. due to a pod label update), the
                              system may or may not try to eventually evict the pod from its node.
                              When there are multiple elements, the lists of nodes corresponding to each
                              podAffinityTerm are intersected, i.e. all terms must be satisfied.
                            items:
                              description: |-
                                Defines a set of pods (namely those matching the labelSelector
                                relative to the given namespace(s)) that this pod should be
                                co-located (affinity) or not co-located (anti-affinity) with,
                                where co-located is defined as running on a node whose value of
                                the label with key <topologyKey> matches that of any node on which
                                a pod of the set of pods is running
                              properties:
                                labelSelector:
                                  description: |-
                                    A label query over a set of resources, in this case pods.
                                    If it's null, this PodAffinityTerm matches with no Pods.
                                  properties:
                                    matchExpressions:
                                      description: matchExpressions is a list of label
                                        selector requirements. The requirements are
                                        ANDed.
                                      items:
                                        description: |-
                                          A label selector requirement is a selector that contains values, a key, and an operator that
                                          relates the key and values.
                                        properties:
                                          key:
                                            description: key is the label key that
                                              the selector applies to.
                                            type: string
                                          operator:
                                            description: |-
                                              operator represents a key's relationship to a set of values.
                                              Valid operators are In, NotIn, Exists and DoesNotExist.
                                            type: string
                                          values:
                                            description: |-
                                              values is an array of string values. If the operator is In or NotIn,
                                              the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                              the values array must be empty. This array is replaced during a strategic
                                              merge patch.
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                        required:
                                        - key
                                        - operator
                                        type: object
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    matchLabels:
                                      additionalProperties:
                                        type: string
                                      description: |-
                                        matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                                        map is equivalent to an element of matchExpressions, whose key field is "key", the
                                        operator is "In", and the values array contains only "value". The requirements are ANDed.
                                      type: object
                                  type: object
                                  x-kubernetes-map-type: atomic
                                matchLabelKeys:
                                  description: |-
                                    MatchLabelKeys is a set of pod label keys to select which pods will
                                    be taken into consideration. The keys are used to lookup values from the
                                    incoming pod labels, those key-value labels are merged with `labelSelector` as `key in (value)`
                                    to select the group of existing pods which pods will be taken into consideration
                                    for the incoming pod's pod (anti) affinity. Keys that don't exist in the incoming
                                    pod labels will be ignored. The default value is empty.
                                    The same key is forbidden to exist in both matchLabelKeys and labelSelector.
                                    Also, matchLabelKeys cannot be set when labelSelector isn't set.
                                  items:
                                    type: string
                                  type: array
                                  x-kubernetes-list-type: atomic
                                mismatchLabelKeys:
                                  description: |-
                                    MismatchLabelKeys is a set of pod label keys to select which pods will
                                    be taken into consideration. The keys are used to lookup values from the
                                    incoming pod labels, those key-value labels are merged with `labelSelector` as `key notin (value)`
                                    to select the group of existing pods which pods will be taken into consideration
                                    for the incoming pod's pod (anti) affinity. Keys that don't exist in the incoming
                                    pod labels will be ignored. The default value is empty.
                                    The same key is forbidden to exist in both mismatchLabelKeys and labelSelector.
                                    Also, mismatchLabelKeys cannot be set when labelSelector isn't set.
                                  items:
                                    type: string
                                  type: array
                                  x-kubernetes-list-type: atomic
                                namespaceSelector:
                                  description: |-
                                    A label query over the set of namespaces that the term applies to.
                                    The term is applied to the union of the namespaces selected by this field
                                    and the ones listed in the namespaces field.
                                    null selector and null or empty namespaces list means "this pod's namespace".
                                    An empty selector ({}) matches all namespaces.
                                  properties:
                                    matchExpressions:
                                      description: matchExpressions is a list of label
                                        selector requirements. The requirements are
                                        ANDed.
                                      items:
                                        description: |-
                                          A label selector requirement is a selector that contains values, a key, and an operator that
                                          relates the key and values.
                                        properties:
                                          key:
                                            description: key is the label key that
                                              the selector applies to.
                                            type: string
                                          operator:
                                            description: |-
                                              operator represents a key's relationship to a set of values.
                                              Valid operators are In, NotIn, Exists and DoesNotExist.
                                            type: string
                                          values:
                                            description: |-
                                              values is an array of string values. If the operator is In or NotIn,
                                              the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                              the values array must be empty. This array is replaced during a strategic
                                              merge patch.
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                        required:
                                        - key
                                        - operator
                                        type: object
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    matchLabels:
                                      additionalProperties:
                                        type: string
                                      description: |-
                                        matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                                        map is equivalent to an element of matchExpressions, whose key field is "key", the
                                        operator is "In", and the values array contains only "value". The requirements are ANDed.
                                      type: object
                                  type: object
                                  x-kubernetes-map-type: atomic
                                namespaces:
                                  description: |-
                                    namespaces specifies a static list of namespace names that the term applies to.
                                    The term is applied to the union of the namespaces listed in this field
                                    and the ones selected by namespaceSelector.
                                    null or empty namespaces list and null namespaceSelector means "this pod's namespace".
                                  items:
                                    type: string
                                  type: array
                                  x-kubernetes-list-type: atomic
                                topologyKey:
                                  description: |-
                                    This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching
                                    the labelSelector in the specified namespaces, where co-located is defined as running on a node
                                    whose value of the label with key topologyKey matches that of any node on which any of the
                                    selected pods is running.
                                    Empty topologyKey is not allowed.
                                  type: string
                              required:
                              - topologyKey
                              type: object
                            type: array
                            x-kubernetes-list-type: atomic
                        type: object
                      podAntiAffinity:
                        description: Describes pod anti-affinity scheduling rules
                          (e.g. avoid putting this pod in the same node, zone, etc.
                          as some other pod(s)).
                        properties:
                          preferredDuringSchedulingIgnoredDuringExecution:
                            description: |-
                              The scheduler will prefer to schedule pods to nodes that satisfy
                              the anti-affinity expressions specified by this field, but it may choose
                              a node that violates one or more of the expressions. The node that is
                              most preferred is the one with the greatest sum of weights, i.e.
                              for each node that meets all of the scheduling requirements (resource
                              request, requiredDuringScheduling anti-affinity expressions, etc.),
                              compute a sum by iterating through the elements of this field and subtracting
                              "weight" from the sum if the node has pods which matches the corresponding podAffinityTerm; the
                              node(s) with the highest sum are the most preferred.
                            items:
                              description: The weights of all of the matched WeightedPodAffinityTerm
                                fields are added per-node to find the most preferred
                                node(s)
                              properties:
                                podAffinityTerm:
                                  description: Required. A pod affinity term, associated
                                    with the corresponding weight.
                                  properties:
                                    labelSelector:
                                      description: |-
                                        A label query over a set of resources, in this case pods.
                                        If it's null, this PodAffinityTerm matches with no Pods.
                                      properties:
                                        matchExpressions:
                                          description: matchExpressions is a list
                                            of label selector requirements. The requirements
                                            are ANDed.
                                          items:
                                            description: |-
                                              A label selector requirement is a selector that contains values, a key, and an operator that
                                              relates the key and values.
                                            properties:
                                              key:
                                                description: key is the label key
                                                  that the selector applies to.
                                                type: string
                                              operator:
                                                description: |-
                                                  operator represents a key's relationship to a set of values.
                                                  Valid operators are In, NotIn, Exists and DoesNotExist.
                                                type: string
                                              values:
                                                description: |-
                                                  values is an array of string values. If the operator is In or NotIn,
                                                  the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                                  the values array must be empty. This array is replaced during a strategic
                                                  merge patch.
                                                items:
                                                  type: string
                                                type: array
                                                x-kubernetes-list-type: atomic
                                            required:
                                            - key
                                            - operator
                                            type: object
                                          type: array
                                          x-kubernetes-list-type: atomic
                                        matchLabels:
                                          additionalProperties:
                                            type: string
                                          description: |-
                                            matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                                            map is equivalent to an element of matchExpressions, whose key field is "key", the
                                            operator is "In", and the values array contains only "value". The requirements are ANDed.
                                          type: object
                                      type: object
                                      x-kubernetes-map-type: atomic
                                    matchLabelKeys:
                                      description: |-
                                        MatchLabelKeys is a set of pod label keys to select which pods will
                                        be taken into consideration. The keys are used to lookup values from the
                                        incoming pod labels, those key-value labels are merged with `labelSelector` as `key in (value)`
                                        to select the group of existing pods which pods will be taken into consideration
                                        for the incoming pod's pod (anti) affinity. Keys that don't exist in the incoming
                                        pod labels will be ignored. The default value is empty.
                                        The same key is forbidden to exist in both matchLabelKeys and labelSelector.
                                        Also, matchLabelKeys cannot be set when labelSelector isn't set.
                                      items:
                                        type: string
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    mismatchLabelKeys:
                                      description: |-
                                        MismatchLabelKeys is a set of pod label keys to select which pods will
                                        be taken into consideration. The keys are used to lookup values from the
                                        incoming pod labels, those key-value labels are merged with `labelSelector` as `key notin (value)`
                                        to select the group of existing pods which pods will be taken into consideration
                                        for the incoming pod's pod (anti) affinity. Keys that don't exist in the incoming
                                        pod labels will be ignored. The default value is empty.
                                        The same key is forbidden to exist in both mismatchLabelKeys and labelSelector.
                                        Also, mismatchLabelKeys cannot be set when labelSelector isn't set.
                                      items:
                                        type: string
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    namespaceSelector:
                                      description: |-
                                        A label query over the set of namespaces that the term applies to.
                                        The term is applied to the union of the namespaces selected by this field
                                        and the ones listed in the namespaces field.
                                        null selector and null or empty namespaces list means "this pod's namespace".
                                        An empty selector ({}) matches all namespaces.
                                      properties:
                                        matchExpressions:
                                          description: matchExpressions is a list
                                            of label selector requirements. The requirements
                                            are ANDed.
                                          items:
                                            description: |-
                                              A label selector requirement is a selector that contains values, a key, and an operator that
                                              relates the key and values.
                                            properties:
                                              key:
                                                description: key is the label key
                                                  that the selector applies to.
                                                type: string
                                              operator:
                                                description: |-
                                                  operator represents a key's relationship to a set of values.
                                                  Valid operators are In, NotIn, Exists and DoesNotExist.
                                                type: string
                                              values:
                                                description: |-
                                                  values is an array of string values. If the operator is In or NotIn,
                                                  the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                                  the values array must be empty. This array is replaced during a strategic
                                                  merge patch.
                                                items:
                                                  type: string
                                                type: array
                                                x-kubernetes-list-type: atomic
                                            required:
                                            - key
                                            - operator
                                            type: object
                                          type: array
                                          x-kubernetes-list-type: atomic
                                        matchLabels:
                                          additionalProperties:
                                            type: string
                                          description: |-
                                            matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                                            map is equivalent to an element of matchExpressions, whose key field is "key", the
                                            operator is "In", and the values array contains only "value". The requirements are ANDed.
                                          type: object
                                      type: object
                                      x-kubernetes-map-type: atomic
                                    namespaces:
                                      description: |-
                                        namespaces specifies a static list of namespace names that the term applies to.
                                        The term is applied to the union of the namespaces listed in this field
                                        and the ones selected by namespaceSelector.
                                        null or empty namespaces list and null namespaceSelector means "this pod's namespace".
                                      items:
                                        type: string
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    topologyKey:
                                      description: |-
                                        This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching
                                        the labelSelector in the specified namespaces, where co-located is defined as running on a node
                                        whose value of the label with key topologyKey matches that of any node on which any of the
                                        selected pods is running.
                                        Empty topologyKey is not allowed.
                                      type: string
                                  required:
                                  - topologyKey
                                  type: object
                                weight:
                                  description: |-
                                    weight associated with matching the corresponding podAffinityTerm,
                                    in the range 1-100.
                                  format: int32
                                  type: integer
                              required:
                              - podAffinityTerm
                              - weight
                              type: object
                            type: array
                            x-kubernetes-list-type: atomic
                          requiredDuringSchedulingIgnoredDuringExecution:
                            description: |-
                              If the anti-affinity requirements specified by this field are not met at
                              scheduling time, the pod will not be scheduled onto the node.
                              If the anti-affinity requirements specified by this field cease to be met
                              at some point during pod execution (e.g. due to a pod label update), the
                              system may or may not try to eventually evict the pod from its node.
                              When there are multiple elements, the lists of nodes corresponding to each
                              podAffinityTerm are intersected, i.e. all terms must be satisfied.
                            items:
                              description: |-
                                Defines a set of pods (namely those matching the labelSelector
                                relative to the given namespace(s)) that this pod should be
                                co-located (affinity) or not co-located (anti-affinity) with,
                                where co-located is defined as running on a node whose value of
                                the label with key <topologyKey> matches that of any node on which
                                a pod of the set of pods is running
                              properties:
                                labelSelector:
                                  description: |-
                                    A label query over a set of resources, in this case pods.
                                    If it's null, this PodAffinityTerm matches with no Pods.
                                  properties:
                                    matchExpressions:
                                      description: matchExpressions is a list of label
                                        selector requirements. The requirements are
                                        ANDed.
                                      items:
                                        description: |-
                                          A label selector requirement is a selector that contains values, a key, and an operator that
                                          relates the key and values.
                                        properties:
                                          key:
                                            description: key is the label key that
                                              the selector applies to.
                                            type: string
                                          operator:
                                            description: |-
                                              operator represents a key's relationship to a set of values.
                                              Valid operators are In, NotIn, Exists and DoesNotExist.
                                            type: string
                                          values:
                                            description: |-
                                              values is an array of string values. If the operator is In or NotIn,
                                              the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                              the values array must be empty. This array is replaced during a strategic
                                              merge patch.
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                        required:
                                        - key
                                        - operator
                                        type: object
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    matchLabels:
                                      additionalProperties:
                                        type: string
                                      description: |-
                                        matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                                        map is equivalent to an element of matchExpressions, whose key field is "key", the
                                        operator is "In", and the values array contains only "value". The requirements are ANDed.
                                      type: object
                                  type: object
                                  x-kubernetes-map-type: atomic
                                matchLabelKeys:
                                  description: |-
                                    MatchLabelKeys is a set of pod label keys to select which pods will
                                    be taken into consideration. The keys are used to lookup values from the
                                    incoming pod labels, those key-value labels are merged with `labelSelector` as `key in (value)`
                                    to select the group of existing pods which pods will be taken into consideration
                                    for the incoming pod's pod (anti) affinity. Keys that don't exist in the incoming
                                    pod labels will be ignored. The default value is empty.
                                    The same key is forbidden to exist in both matchLabelKeys and labelSelector.
                                    Also, matchLabelKeys cannot be set when labelSelector isn't set.
                                  items:
                                    type: string
                                  type: array
                                  x-kubernetes-list-type: atomic
                                mismatchLabelKeys:
                                  description: |-
                                    MismatchLabelKeys is a set of pod label keys to select which pods will
                                    be taken into consideration. The keys are used to lookup values from the
                                    incoming pod labels, those key-value labels are merged with `labelSelector` as `key notin (value)`
                                    to select the group of existing pods which pods will be taken into consideration
                                    for the incoming pod's pod (anti) affinity. Keys that don't exist in the incoming
                                    pod labels will be ignored. The default value is empty.
                                    The same key is forbidden to exist in both mismatchLabelKeys and labelSelector.
                                    Also, mismatchLabelKeys cannot be set when labelSelector isn't set.
                                  items:
                                    type: string
                                  type: array
                                  x-kubernetes-list-type: atomic
                                namespaceSelector:
                                  description: |-
                                    A label query over the set of namespaces that the term applies to.
                                    The term is applied to the union of the namespaces selected by this field
                                    and the ones listed in the namespaces field.
                                    null selector and null or empty namespaces list means "this pod's namespace".
                                    An empty selector ({}) matches all namespaces.
                                  properties:
                                    matchExpressions:
                                      description: matchExpressions is a list of label
                                        selector requirements. The requirements are
                                        ANDed.
                                      items:
                                        description: |-
                                          A label selector requirement is a selector that contains values, a key, and an operator that
                                          relates the key and values.
                                        properties:
                                          key:
                                            description: key is the label key that
                                              the selector applies to.
                                            type: string
                                          operator:
                                            description: |-
                                              operator represents a key's relationship to a set of values.
                                              Valid operators are In, NotIn, Exists and DoesNotExist.
                                            type: string
                                          values:
                                            description: |-
                                              values is an array of string values. If the operator is In or NotIn,
                                              the values array must be non-empty. If the operator is Exists or DoesNotExist,
                                              the values array must be empty. This array is replaced during a strategic
                                              merge patch.
                                            items:
                                              type: string
                                            type: array
                                            x-kubernetes-list-type: atomic
                                        required:
                                        - key
                                        - operator
                                        type: object
                                      type: array
                                      x-kubernetes-list-type: atomic
                                    matchLabels:
                                      additionalProperties:
                                        type: string
                                      description: |-
                                        matchLabels is a map of {key,value} pairs. A single {key,value} in the matchLabels
                                        map is equivalent to an element of matchExpressions, whose key field is "key", the
                                        operator is "In", and the values array contains only "value". The requirements are ANDed.
                                      type: object
                                  type: object
                                  x-kubernetes-map-type: atomic
                                namespaces:
                                  description: |-
                                    namespaces specifies a static list of namespace names that the term applies to.
                                    The term is applied to the union of the namespaces listed in this field
                                    and the ones selected by namespaceSelector.
                                    null or empty namespaces list and null namespaceSelector means "this pod's namespace".
                                  items:
                                    type: string
                                  type: array
                                  x-kubernetes-list-type: atomic
                                topologyKey:
                                  description: |-
                                    This pod should be co-located (affinity) or not co-located (anti-affinity) with the pods matching
                                    the labelSelector in the specified namespaces, where co-located is defined as running on a node
                                    whose value of the label with key topologyKey matches that of any node on which any of the
                                    selected pods is running.
                                    Empty topologyKey is not allowed.
                                  type: string
                              required:
                              - topologyKey
                              type: object
                            type: array
                            x-kubernetes-list-type: atomic
                        type: object
                    type: object
                  auth:
                    description: Auth says where Jupyter's token comes from. By default
                      one is generated, in the Secret NAME-token.
                    properties:
                      disabled:
                        description: 'Disabled turns authentication off: whoever can
                          reach the playground can run code in it.'
                        type: boolean
                      existingSecret:
                        description: ExistingSecret names a Secret that holds the
                          token under the key "token".
                        maxLength: 253
                        pattern: ^([a-z0-9]([-.a-z0-9]*[a-z0-9])?)?$
                        type: string
                    type: object
                    x-kubernetes-validations:
                    - message: set either existingSecret or disabled, not both
                      rule: '!(has(self.disabled) && self.disabled && has(self.existingSecret)
                        && size(self.existingSecret) > 0)'
                  backup:
                    description: Backup takes snapshots of the home on a schedule,
                      into a bucket.
                    properties:
                      every:
                        description: Every is the time between snapshots, such as
                          6h. The default is 24h.
                        maxLength: 32
                        type: string
                        x-kubernetes-validations:
                        - message: write at least 1m in hours, minutes and seconds,
                            like 6h or 168h
                          rule: self.matches('^([0-9]{1,5}([.][0-9]+)?[hms])+$') &&
                            duration(self) >= duration('1m')
                      keep:
                        description: Keep says which snapshots stay, beside archives
                          and those within 24 hours of the newest.
                        properties:
                          daily:
                            description: Daily keeps the last snapshot of this many
                              days that have one. The default is 7.
                            format: int32
                            maximum: 366
                            minimum: 0
                            type: integer
                          weekly:
                            description: Weekly keeps the last snapshot of this many
                              weeks that have one. The default is 8.
                            format: int32
                            maximum: 520
                            minimum: 0
                            type: integer
                        type: object
                      secretName:
                        description: |-
                          SecretName names the Secret of the bucket, in the playground's namespace. The default is the store of a student's
                          class, and otherwise that of the console in this namespace.
                        maxLength: 253
                        pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                        type: string
                    type: object
                  content:
                    description: Content is a git repository that is merged into the
                      home at each start.
                    properties:
                      path:
                        description: Path is a folder inside the home. The default
                          is the repository's name.
                        maxLength: 255
                        pattern: ^[^/.$\n][^/$\n]*(/[^/.$\n][^/$\n]*)*$
                        type: string
                      ref:
                        description: Ref is a branch or a tag. The default is the
                          repository's default branch.
                        maxLength: 255
                        pattern: ^[^\s$:+-][^\s$:]*$
                        type: string
                      repository:
                        description: Repository is an https://, http:// or git://
                          address.
                        maxLength: 1024
                        pattern: ^(https?|git)://[^\s$/]+/([^\s$]*/)?[^\s$/.][^\s$/]*/?$
                        type: string
                      secretName:
                        description: SecretName names a Secret with the keys username
                          and password, for a private repository. The notebook never
                          gets them.
                        maxLength: 253
                        pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                        type: string
                    required:
                    - repository
                    type: object
                  env:
                    description: Env adds environment variables, as in a pod.
                    items:
                      description: EnvVar is an environment variable, written as in
                        a pod.
                      properties:
                        name:
                          description: Name is the variable's name.
                          maxLength: 256
                          minLength: 1
                          type: string
                        value:
                          description: Value is the variable's text.
                          type: string
                        valueFrom:
                          description: ValueFrom takes the text from somewhere else.
                          maxProperties: 1
                          minProperties: 1
                          properties:
                            configMapKeyRef:
                              description: ConfigMapKeyRef selects a key of a ConfigMap.
                              properties:
                                key:
                                  description: |-
                                    The key to select from the ConfigMap's Data field.
                                    Keys in the BinaryData field are not currently propagated to container env vars.
                                  type: string
                                name:
                                  default: ""
                                  description: |-
                                    Name of the referent.
                                    This field is effectively required, but due to backwards compatibility is
                                    allowed to be empty. Instances of this type with an empty value here are
                                    almost certainly wrong.
                                    More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                                  type: string
                                optional:
                                  description: Specify whether the ConfigMap or its
                                    key must be defined
                                  type: boolean
                              required:
                              - key
                              type: object
                              x-kubernetes-map-type: atomic
                            fieldRef:
                              description: FieldRef selects a field of the pod.
                              properties:
                                apiVersion:
                                  description: Version of the schema the FieldPath
                                    is written in terms of, defaults to "v1".
                                  type: string
                                fieldPath:
                                  description: Path of the field to select in the
                                    specified API version.
                                  type: string
                              required:
                              - fieldPath
                              type: object
                              x-kubernetes-map-type: atomic
                            resourceFieldRef:
                              description: ResourceFieldRef selects one of the container's
                                requests or limits.
                              properties:
                                containerName:
                                  description: ContainerName is the container; the
                                    default is the notebook's.
                                  type: string
                                divisor:
                                  description: Divisor is the unit of the result.
                                    The default is 1.
                                  pattern: ^\+?([0-9]{1,19}(\.[0-9]{0,19})?|\.[0-9]{1,19})([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?$
                                  x-kubernetes-preserve-unknown-fields: true
                                resource:
                                  description: Resource is what to select, such as
                                    limits.cpu.
                                  type: string
                              required:
                              - resource
                              type: object
                            secretKeyRef:
                              description: SecretKeyRef selects a key of a Secret.
                              properties:
                                key:
                                  description: The key of the secret to select from.  Must
                                    be a valid secret key.
                                  type: string
                                name:
                                  default: ""
                                  description: |-
                                    Name of the referent.
                                    This field is effectively required, but due to backwards compatibility is
                                    allowed to be empty. Instances of this type with an empty value here are
                                    almost certainly wrong.
                                    More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                                  type: string
                                optional:
                                  description: Specify whether the Secret or its key
                                    must be defined
                                  type: boolean
                              required:
                              - key
                              type: object
                              x-kubernetes-map-type: atomic
                          type: object
                      required:
                      - name
                      type: object
                      x-kubernetes-validations:
                      - message: put the token in a Secret and name it in auth.existingSecret,
                          instead of setting JUPYTER_TOKEN
                        rule: self.name != 'JUPYTER_TOKEN'
                      - message: set either value or valueFrom, not both
                        rule: '!(has(self.value) && size(self.value) > 0 && has(self.valueFrom))'
                    maxItems: 200
                    type: array
                    x-kubernetes-list-map-keys:
                    - name
                    x-kubernetes-list-type: map
                  expose:
                    description: Expose gives the playground a host name, on a Route,
                      an Ingress or an HTTPRoute.
                    properties:
                      annotations:
                        additionalProperties:
                          type: string
                        description: Annotations go on the Route, Ingress or HTTPRoute,
                          and replace defaults of the same key.
                        type: object
                      console:
                        description: |-
                          Console has a console serve the host, in place of a Route, an Ingress or an HTTPRoute, and closes the playground to all
                          but that console and the operator. A classroom with access: Console sets it.
                        properties:
                          namespace:
                            description: Namespace is where the console's pods run.
                            maxLength: 63
                            pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                            type: string
                        required:
                        - namespace
                        type: object
                      gateway:
                        description: Gateway is the Gateway that an HTTPRoute attaches
                          to.
                        properties:
                          name:
                            description: Name is the Gateway's name.
                            maxLength: 253
                            pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                            type: string
                          namespace:
                            description: Namespace is the Gateway's namespace. The
                              default is the playground's.
                            maxLength: 253
                            pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                            type: string
                          sectionName:
                            description: SectionName is the one listener to attach
                              to, such as the HTTPS one. The default is all that match
                              the host.
                            maxLength: 253
                            pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                            type: string
                          timeout:
                            description: Timeout bounds a request, such as 30m. The
                              default is 1h. With none, the route sets no timeouts,
                              for a Gateway that refuses them.
                            maxLength: 28
                            type: string
                            x-kubernetes-validations:
                            - message: write a time like 30m or 1h, or none
                              rule: self.matches('^(none|([0-9]{1,5}(h|m|s|ms)){1,4})$')
                        required:
                        - name
                        type: object
                      host:
                        description: Host is the playground's host name, such as kim.lab.example.edu,
                          with no scheme or port.
                        maxLength: 253
                        pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                        type: string
                      ingressClassName:
                        description: IngressClassName is the class of the Ingress.
                          Leave it out for the cluster's default.
                        maxLength: 253
                        pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                        type: string
                      tlsSecret:
                        description: TLSSecret names the Secret that holds the certificate
                          of the Ingress or Route.
                        maxLength: 253
                        pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                        type: string
                    type: object
                    x-kubernetes-validations:
                    - message: ingressClassName and tlsSecret are for an Ingress;
                        with gateway, TLS is set on the Gateway
                      rule: '!has(self.gateway) || !(has(self.ingressClassName) ||
                        has(self.tlsSecret))'
                  ibmQuantum:
                    description: IBMQuantum gives the notebook an IBM Quantum account.
                    properties:
                      secretName:
                        description: |-
                          SecretName names a Secret whose keys token, instance and channel become
                          QISKIT_IBM_TOKEN, QISKIT_IBM_INSTANCE and QISKIT_IBM_CHANNEL. Only token is required.
                        maxLength: 253
                        pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                        type: string
                    required:
                    - secretName
                    type: object
                  idleTimeout:
                    description: IdleTimeout stops the playground when it has been
                      unused for this long, such as 45m or 2h.
                    maxLength: 32
                    type: string
                    x-kubernetes-validations:
                    - message: write at least 10s in hours, minutes and seconds, like
                        45m or 24h; leave the field out for no timeout
                      rule: self.matches('^([0-9]{1,5}([.][0-9]+)?[hms])+$') && duration(self)
                        >= duration('10s')
                  image:
                    description: Image is the notebook image. It is required unless
                      the operator has a default.
                    maxLength: 1024
                    pattern: ^\S*$
                    type: string
                  imagePullPolicy:
                    description: ImagePullPolicy says when the image is pulled. The
                      default is IfNotPresent.
                    enum:
                    - Always
                    - IfNotPresent
                    - Never
                    type: string
                  imagePullSecrets:
                    description: ImagePullSecrets name the credentials for pulling
                      the image, as in a pod.
                    items:
                      description: |-
                        LocalObjectReference contains enough information to let you locate the
                        referenced object inside the same namespace.
                      properties:
                        name:
                          default: ""
                          description: |-
                            Name of the referent.
                            This field is effectively required, but due to backwards compatibility is
                            allowed to be empty. Instances of this type with an empty value here are
                            almost certainly wrong.
                            More info: https://kubernetes.io/docs/concepts/overview/working-with-objects/names/#names
                          type: string
                      type: object
                      x-kubernetes-map-type: atomic
                    type: array
                    x-kubernetes-list-type: atomic
                  loadbalancer:
                    description: LoadBalancer asks for a Service of type LoadBalancer.
                      It is ignored where Routes exist.
                    type: boolean
                  mounts:
                    description: Mounts are more volumes, such as a dataset, for the
                      notebook and its workers. They are read-only unless writable
                      is set.
                    items:
                      description: Mount is one more volume for the notebook and its
                        workers.
                      properties:
                        configMap:
                          description: ConfigMap names a ConfigMap, whose keys become
                            files.
                          maxLength: 253
                          pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                          type: string
                        path:
                          description: Path is where the files appear, such as /data.
                            JupyterLab's file browser shows a path under /home/jovyan.
                          maxLength: 255
                          type: string
                          x-kubernetes-validations:
                          - message: write a full path with no colon and no . or ..
                              in it, like /data or /home/jovyan/data
                            rule: self.matches('^(/[^/:[:cntrl:]]+)+/?$') && !self.matches('/[.][.]?(/|$)')
                          - message: the playground needs this path itself; choose
                              another, like /data or /home/jovyan/data
                            rule: '!self.matches(''^/(home|home/jovyan|etc|run|(dev|proc|sys|etc/dask|run/qiskit-playground)(/.*)?)/?$'')'
                        pvc:
                          description: PVC names a PersistentVolumeClaim. It is never
                            changed or deleted. Pods on several nodes need one that
                            is ReadOnlyMany or ReadWriteMany.
                          maxLength: 253
                          pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                          type: string
                        secret:
                          description: Secret names a Secret, whose keys become files.
                          maxLength: 253
                          pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                          type: string
                        subPath:
                          description: SubPath is the one folder, file or key of the
                            volume to mount. The default is all of it.
                          maxLength: 255
                          minLength: 1
                          type: string
                          x-kubernetes-validations:
                          - message: write a path inside the volume, with no / in
                              front and no .. in it
                            rule: '!self.matches(''^/|(^|/)[.][.](/|$)'')'
                        writable:
                          description: Writable lets the user change the files of
                            a PersistentVolumeClaim.
                          type: boolean
                      required:
                      - path
                      type: object
                      x-kubernetes-validations:
                      - message: set exactly one of pvc, configMap and secret
                        rule: '[has(self.pvc), has(self.configMap), has(self.secret)].exists_one(given,
                          given)'
                      - message: only a pvc can be writable
                        rule: has(self.pvc) || !has(self.writable) || !self.writable
                    maxItems: 32
                    type: array
                    x-kubernetes-list-map-keys:
                    - path
                    x-kubernetes-list-type: map
                  networkPolicy:
                    description: NetworkPolicy isolates the playground from other
                      playgrounds and from private networks.
                    properties:
                      allowEgressTo:
                        description: AllowEgressTo lists private networks that the
                          notebook may reach as well, such as 10.20.0.0/16.
                        items:
                          format: cidr
                          maxLength: 49
                          type: string
                        maxItems: 100
                        type: array
                        x-kubernetes-list-type: atomic
                      allowIngressFrom:
                        description: AllowIngressFrom lists networks that may reach
                          Jupyter's port as well, for a load balancer that is not
                          a pod.
                        items:
                          format: cidr
                          maxLength: 49
                          type: string
                        maxItems: 100
                        type: array
                        x-kubernetes-list-type: atomic
                      enabled:
                        description: |-
                          Enabled lets in only Jupyter's port, and not from other playgrounds, and
                          lets out only DNS, public addresses and allowEgressTo.
                        type: boolean
                    type: object
                  nodeSelector:
                    additionalProperties:
                      type: string
                    description: NodeSelector limits the nodes that may run the playground,
                      as in a pod.
                    type: object
                  podAnnotations:
                    additionalProperties:
                      type: string
                    description: PodAnnotations go on the playground's pods, and replace
                      defaults of the same key.
                    maxProperties: 64
                    type: object
                    x-kubernetes-validations:
                    - message: write each key like owner or example.edu/team
                      rule: self.all(key, key.matches('^([a-z0-9]([-.a-z0-9]{0,251}[a-z0-9])?/)?[A-Za-z0-9]([-_.A-Za-z0-9]{0,61}[A-Za-z0-9])?$'))
                    - message: the annotations qiskit.ibm.com/* are the operator's;
                        choose another
                      rule: self.all(key, !key.startsWith('qiskit.ibm.com/'))
                    - message: remove the annotation that changes the pod's confinement
                        or networks (AppArmor, seccomp, an SCC, the container runtime,
                        Multus, Calico or OVN)
                      rule: self.all(key, !key.matches('security[.](alpha|beta)[.]kubernetes[.]io/|^(.*[.])?(cni[.]cncf[.]io|multus-cni[.]io|cni[.]projectcalico[.]org|ovn[.]org|ovn[.]kubernetes[.]io|crio[.]io)/|^openshift[.]io/(required-)?scc$|^(io[.]kubernetes[.]cri|io[.]katacontainers[.]|dev[.]gvisor[.])'))
                  podLabels:
                    additionalProperties:
                      description: LabelValue is the value of a label.
                      maxLength: 63
                      pattern: ^([A-Za-z0-9]([-_.A-Za-z0-9]*[A-Za-z0-9])?)?$
                      type: string
                    description: PodLabels go on the playground's pods, to account
                      for their cost for instance.
                    maxProperties: 64
                    type: object
                    x-kubernetes-validations:
                    - message: write each key like cost-centre or example.edu/team
                      rule: self.all(key, key.matches('^([a-z0-9]([-.a-z0-9]{0,251}[a-z0-9])?/)?[A-Za-z0-9]([-_.A-Za-z0-9]{0,61}[A-Za-z0-9])?$'))
                    - message: the playground's pods are found by app, playground,
                        pod-template-hash, qiskit.ibm.com/* and app.kubernetes.io/name,
                        instance, component and managed-by; choose another label
                      rule: self.all(key, !key.matches('^(app|playground|pod-template-hash|app[.]kubernetes[.]io/(name|instance|component|managed-by)|qiskit[.]ibm[.]com/.*)$'))
                  priorityClassName:
                    description: PriorityClassName is the priority class of the playground's
                      pods.
                    maxLength: 253
                    pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                    type: string
                  pvc:
                    description: |-
                      PVC names an existing PersistentVolumeClaim to mount as the home. It is never resized or deleted.
                      With neither pvc nor storage, the notebooks last only as long as the pod.
                    maxLength: 253
                    pattern: ^([a-z0-9]([-.a-z0-9]*[a-z0-9])?)?$
                    type: string
                  resources:
                    description: |-
                      Resources are the notebook's requests and limits. CPU and memory each get
                      defaults if they have neither a request nor a limit.
                    properties:
                      limits:
                        additionalProperties:
                          description: Amount is a quantity, such as 2, 0.5, 500m
                            or 2Gi.
                          pattern: ^\+?([0-9]{1,19}(\.[0-9]{0,19})?|\.[0-9]{1,19})([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?$
                          x-kubernetes-preserve-unknown-fields: true
                        description: Limits are the most that the container may use.
                        type: object
                      requests:
                        additionalProperties:
                          description: Amount is a quantity, such as 2, 0.5, 500m
                            or 2Gi.
                          pattern: ^\+?([0-9]{1,19}(\.[0-9]{0,19})?|\.[0-9]{1,19})([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?$
                          x-kubernetes-preserve-unknown-fields: true
                        description: Requests are the amounts that the scheduler reserves.
                        type: object
                    type: object
                  runtimeClassName:
                    description: RuntimeClassName is the runtime class of the playground's
                      pods, such as a sandbox.
                    maxLength: 253
                    pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                    type: string
                  storage:
                    description: |-
                      Storage has the PersistentVolumeClaim NAME-home made for the notebooks. The claim outlives the playground.
                      Setting it on a running playground copies no files: back them up first.
                    properties:
                      size:
                        description: Size is the size of the PersistentVolumeClaim.
                          It can grow but not shrink. The default is 5Gi.
                        pattern: ^\+?([0-9]{1,19}(\.[0-9]{0,19})?|\.[0-9]{1,19})([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?$
                        x-kubernetes-preserve-unknown-fields: true
                      storageClassName:
                        description: |-
                          StorageClassName is the class of a new PersistentVolumeClaim. Leave it out for the default
                          class; an empty string asks for a volume that has no class.
                        maxLength: 253
                        type: string
                    type: object
                  suspend:
                    description: Suspend stops the playground until it is unset. The
                      files, token and address stay.
                    type: boolean
                  tolerations:
                    description: Tolerations let the playground run on tainted nodes,
                      as in a pod.
                    items:
                      description: |-
                        The pod this Toleration is attached to tolerates any taint that matches
                        the triple <key,value,effect> using the matching operator <operator>.
                      properties:
                        effect:
                          description: |-
                            Effect indicates the taint effect to match. Empty means match all taint effects.
                            When specified, allowed values are NoSchedule, PreferNoSchedule and NoExecute.
                          type: string
                        key:
                          description: |-
                            Key is the taint key that the toleration applies to. Empty means match all taint keys.
                            If the key is empty, operator must be Exists; this combination means to match all values and all keys.
                          type: string
                        operator:
                          description: |-
                            Operator represents a key's relationship to the value.
                            Valid operators are Exists, Equal, Lt, and Gt. Defaults to Equal.
                            Exists is equivalent to wildcard for value, so that a pod can
                            tolerate all taints of a particular category.
                            Lt and Gt perform numeric comparisons (requires feature gate TaintTolerationComparisonOperators).
                          type: string
                        tolerationSeconds:
                          description: |-
                            TolerationSeconds represents the period of time the toleration (which must be
                            of effect NoExecute, otherwise this field is ignored) tolerates the taint. By default,
                            it is not set, which means tolerate the taint forever (do not evict). Zero and
                            negative values will be treated as 0 (evict immediately) by the system.
                          format: int64
                          type: integer
                        value:
                          description: |-
                            Value is the taint value the toleration matches to.
                            If the operator is Exists, the value should be empty, otherwise just a regular string.
                          type: string
                      type: object
                    type: array
                    x-kubernetes-list-type: atomic
                  trustedCA:
                    description: TrustedCA names certificates that git, pip, requests
                      and curl trust beside the public ones, in every container.
                    properties:
                      configMapName:
                        description: ConfigMapName names a ConfigMap with certificates,
                          in PEM or DER form, under any keys.
                        maxLength: 253
                        pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                        type: string
                    required:
                    - configMapName
                    type: object
                  workers:
                    description: Workers gives the playground a Dask scheduler and
                      workers of its own.
                    properties:
                      max:
                        description: Max has the number of workers follow the load,
                          from size up to this.
                        format: int32
                        maximum: 1000
                        minimum: 1
                        type: integer
                      resources:
                        description: Resources are each worker's requests and limits,
                          with the same defaults as the notebook's.
                        properties:
                          limits:
                            additionalProperties:
                              description: Amount is a quantity, such as 2, 0.5, 500m
                                or 2Gi.
                              pattern: ^\+?([0-9]{1,19}(\.[0-9]{0,19})?|\.[0-9]{1,19})([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?$
                              x-kubernetes-preserve-unknown-fields: true
                            description: Limits are the most that the container may
                              use.
                            type: object
                          requests:
                            additionalProperties:
                              description: Amount is a quantity, such as 2, 0.5, 500m
                                or 2Gi.
                              pattern: ^\+?([0-9]{1,19}(\.[0-9]{0,19})?|\.[0-9]{1,19})([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?$
                              x-kubernetes-preserve-unknown-fields: true
                            description: Requests are the amounts that the scheduler
                              reserves.
                            type: object
                        type: object
                      size:
                        description: Size is the number of workers, or with max the
                          least number. Changing it never restarts the notebook.
                        format: int32
                        maximum: 1000
                        minimum: 0
                        type: integer
                    required:
                    - size
                    type: object
                    x-kubernetes-validations:
                    - message: size is above max; raise max too, or remove it to have
                        a fixed number of workers
                      rule: '!has(self.max) || self.size <= self.max'
                type: object
                x-kubernetes-validations:
                - message: remove pvc, which would give every student the same home;
                    each gets a claim through storage
                  rule: '!has(self.pvc)'
                - message: remove auth; each student gets a token of their own
                  rule: '!has(self.auth)'
                - message: remove expose.host, which would give every student the
                    same host; set domain instead
                  rule: '!has(self.expose) || !has(self.expose.host)'
                - message: 'remove expose.console; set access: Console instead'
                  rule: '!has(self.expose) || !has(self.expose.console)'
                - message: set either pvc, to use a claim that exists, or storage,
                    to have one made, not both
                  rule: '!(has(self.pvc) && size(self.pvc) > 0 && has(self.storage))'
              timeZone:
                description: TimeZone is the one in which lessons and due times are
                  typed and shown, such as Europe/Zurich. The default is UTC.
                maxLength: 64
                pattern: ^[A-Z][-+\w]*(/[A-Z][-+\w]*){0,2}$
                type: string
              timetable:
                description: Timetable has the weekly lessons. Playgrounds are started
                  ahead of each, and are not stopped as idle during it.
                items:
                  description: Lesson is a time at which the class meets every week.
                  properties:
                    at:
                      description: At is when it begins, on the clocks of the class's
                        timeZone, such as "10:00".
                      maxLength: 5
                      type: string
                      x-kubernetes-validations:
                      - message: write a time of day in 24 hours, like 09:00 or 14:15
                        rule: self.matches('^([01]?[0-9]|2[0-3]):[0-5][0-9]$')
                    days:
                      description: Days are those of the week on which it begins.
                      items:
                        description: Weekday is a day of the week.
                        enum:
                        - Mon
                        - Tue
                        - Wed
                        - Thu
                        - Fri
                        - Sat
                        - Sun
                        type: string
                      maxItems: 7
                      minItems: 1
                      type: array
                      x-kubernetes-list-type: set
                    for:
                      description: For is how long it lasts, such as 2h or 90m.
                      maxLength: 32
                      type: string
                      x-kubernetes-validations:
                      - message: write from 1m to 12h in hours and minutes, like 2h
                          or 90m
                        rule: self.matches('^([0-9]{1,5}([.][0-9]+)?[hms])+$') &&
                          duration(self) >= duration('1m') && duration(self) <= duration('12h')
                  required:
                  - at
                  - days
                  - for
                  type: object
                maxItems: 50
                type: array
                x-kubernetes-list-type: atomic
            type: object
            x-kubernetes-validations:
            - message: 'set domain too: an Ingress or HTTPRoute needs a host'
              rule: has(self.domain) || !has(self.template) || !has(self.template.expose)
                || !(has(self.template.expose.ingressClassName) || has(self.template.expose.tlsSecret)
                || has(self.template.expose.gateway))
            - message: 'set domain too: the console tells students apart by their
                hosts'
              rule: '!has(self.access) || self.access != ''Console'' || has(self.domain)'
            - message: a staff playground and a student have the same id; give one
                of them another
              rule: '!has(self.staffPlaygrounds) || !has(self.students) || !sets.intersects(self.staffPlaygrounds.map(p,
                p.id), self.students.map(s, s.id))'
          status:
            description: Status is what the operator observed.
            properties:
              conditions:
                description: Conditions has Ready, which is true when no student is
                  in trouble.
                items:
                  description: Condition contains details for one aspect of the current
                    state of this API Resource.
                  properties:
                    lastTransitionTime:
                      description: |-
                        lastTransitionTime is the last time the condition transitioned from one status to another.
                        This should be when the underlying condition changed.  If that is not known, then using the time when the API field changed is acceptable.
                      format: date-time
                      type: string
                    message:
                      description: |-
                        message is a human readable message indicating details about the transition.
                        This may be an empty string.
                      maxLength: 32768
                      type: string
                    observedGeneration:
                      description: |-
                        observedGeneration represents the .metadata.generation that the condition was set based upon.
                        For instance, if .metadata.generation is currently 12, but the .status.conditions[x].observedGeneration is 9, the condition is out of date
                        with respect to the current state of the instance.
                      format: int64
                      minimum: 0
                      type: integer
                    reason:
                      description: |-
                        reason contains a programmatic identifier indicating the reason for the condition's last transition.
                        Producers of specific condition types may define expected values and meanings for this field,
                        and whether the values are considered a guaranteed API.
                        The value should be a CamelCase string.
                        This field may not be empty.
                      maxLength: 1024
                      minLength: 1
                      pattern: ^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$
                      type: string
                    status:
                      description: status of the condition, one of True, False, Unknown.
                      enum:
                      - "True"
                      - "False"
                      - Unknown
                      type: string
                    type:
                      description: type of condition in CamelCase or in foo.example.com/CamelCase.
                      maxLength: 316
                      pattern: ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$
                      type: string
                  required:
                  - lastTransitionTime
                  - message
                  - reason
                  - status
                  - type
                  type: object
                type: array
                x-kubernetes-list-map-keys:
                - type
                x-kubernetes-list-type: map
              defaultMemory:
                description: DefaultMemory is the memory that the operator gives a
                  playground whose template and profile name none.
                pattern: ^\+?([0-9]{1,19}(\.[0-9]{0,19})?|\.[0-9]{1,19})([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?$
                x-kubernetes-preserve-unknown-fields: true
              failed:
                description: Failed counts the students whose playground has failed
                  or cannot be made.
                format: int32
                type: integer
              namespaces:
                additionalProperties:
                  type: string
                description: Namespaces says, by id, where those students live who
                  are not in the classroom's namespace.
                type: object
                x-kubernetes-map-type: atomic
              observedGeneration:
                description: ObservedGeneration is the generation of the spec that
                  this status describes.
                format: int64
                type: integer
              observedPower:
                description: ObservedPower is the value of the annotation qiskit.ibm.com/power
                  that was last passed on to the playgrounds.
                type: string
              powerObservedAt:
                description: PowerObservedAt is when observedPower got that value.
                  A stop holds back the lesson that is then being prepared or under
                  way.
                format: date-time
                type: string
              problems:
                description: Problems names the students in trouble, and after them
                  the staff playgrounds that cannot be made, up to 200 in all.
                items:
                  description: StudentProblem says what is wrong for one student.
                  properties:
                    id:
                      description: ID is the student's.
                      type: string
                    message:
                      description: Message says what to do.
                      type: string
                    reason:
                      description: Reason is a classroom's reason, or one of the playground's.
                      type: string
                  required:
                  - id
                  - message
                  - reason
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              running:
                description: Running counts the students whose playground is running.
                format: int32
                type: integer
              starting:
                description: Starting counts the students whose playground is starting.
                format: int32
                type: integer
              stopped:
                description: Stopped counts the students whose playground is stopped
                  or suspended.
                format: int32
                type: integer
              students:
                description: Students is the size of the roster.
                format: int32
                type: integer
            type: object
        type: object
        x-kubernetes-validations:
        - message: choose a name of at most 40 lower-case letters, digits and hyphens
            that starts with a letter
          rule: size(self.metadata.name) <= 40 && self.metadata.name.matches('^[a-z]([-a-z0-9]*[a-z0-9])?$')
        - message: namespaces that begin with kube- or openshift- are the cluster's
            own; give the class another name
          rule: '!has(self.spec.namespacePerStudent) || !self.spec.namespacePerStudent
            || !self.metadata.name.matches(''^(kube|openshift)(-|$)'')'
    served: true
    storage: true
    subresources:
      status: {}
