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
  name: qiskitassignments.qiskit.ibm.com
spec:
  group: qiskit.ibm.com
  names:
    categories:
    - qiskit
    kind: QiskitAssignment
    listKind: QiskitAssignmentList
    plural: qiskitassignments
    shortNames:
    - qa
    singular: qiskitassignment
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.classroom
      name: Class
      type: string
    - jsonPath: .spec.folder
      name: Folder
      type: string
    - jsonPath: .spec.dueAt
      name: Due
      type: string
    - jsonPath: .status.delivered
      name: Delivered
      type: integer
    - jsonPath: .status.in
      name: In
      type: integer
    - jsonPath: .status.late
      name: Late
      type: integer
    - jsonPath: .status.untouched
      name: Untouched
      type: integer
    - jsonPath: .status.missing
      name: Missing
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
        description: QiskitAssignment puts a folder in the home of each student of
          a class, collects it when it is due, and returns feedback.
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
            description: Spec is the assignment that you want.
            properties:
              classroom:
                description: Classroom names the class, which is in this namespace.
                maxLength: 253
                pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                type: string
                x-kubernetes-validations:
                - message: the class cannot be changed; create another assignment
                  rule: self == oldSelf
              dueAt:
                description: DueAt is when hand-ins end, and the folder is collected
                  from those who made none. Without it, that is never.
                format: date-time
                type: string
              extensions:
                description: Extensions give single students more time. One that is
                  before dueAt has no effect.
                items:
                  description: Extension is one student's own due time.
                  properties:
                    dueAt:
                      description: DueAt is when it is due for them.
                      format: date-time
                      type: string
                    excuse:
                      description: Excuse says that it had ended when it was granted.
                        Work that is in then stays, and is not collected again.
                      type: boolean
                    id:
                      description: ID is the student's.
                      pattern: ^[a-z0-9]{1,12}$
                      type: string
                  required:
                  - dueAt
                  - id
                  type: object
                maxItems: 2000
                type: array
                x-kubernetes-list-map-keys:
                - id
                x-kubernetes-list-type: map
              feedback:
                additionalProperties:
                  description: Digest is the SHA-256 of a zip in the class's store.
                  maxLength: 64
                  pattern: ^[0-9a-f]{64}$
                  type: string
                description: Feedback names the files that are returned, by student's
                  id. The console and `kubectl qiskit class return` set it.
                maxProperties: 4000
                type: object
              folder:
                description: Folder is the name of the folder in each home, and nbgrader's
                  name for the assignment.
                maxLength: 100
                type: string
                x-kubernetes-validations:
                - message: 'write one folder''s name, like ps1, with no dot or space
                    at either end and none of / \ : * ? " < > |'
                  rule: self.matches('^[^. ]([^/]*[^. /])?$') && !self.matches('[/\\\\:*?"<>|[:cntrl:]]')
                - message: the folder cannot be changed, since students work in it;
                    create another assignment
                  rule: self == oldSelf
              material:
                description: |-
                  Material names the files that are handed out. The console and `kubectl qiskit class handout` set it.
                  Without it the folder is only collected.
                maxLength: 64
                pattern: ^[0-9a-f]{64}$
                type: string
              releaseAt:
                description: ReleaseAt is when students get it. The default is at
                  once.
                format: date-time
                type: string
            required:
            - classroom
            - folder
            type: object
            x-kubernetes-validations:
            - message: set a dueAt that is after releaseAt
              rule: '!has(self.releaseAt) || !has(self.dueAt) || self.dueAt > self.releaseAt'
          status:
            description: Status is what the operator observed.
            properties:
              conditions:
                description: Conditions has Ready, which is true when the assignment
                  is served and no student is in trouble.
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
              delivered:
                description: Delivered counts those whose home has got the current
                  material.
                format: int32
                type: integer
              in:
                description: In counts those whose work is in the store as it was
                  when it was due, or earlier.
                format: int32
                type: integer
              late:
                description: Late counts those whose work was copied after it was
                  due, with later changes in it.
                format: int32
                type: integer
              missing:
                description: Missing counts those whose home had no such folder.
                format: int32
                type: integer
              observedGeneration:
                description: ObservedGeneration is the generation of the spec that
                  this status describes.
                format: int64
                type: integer
              problems:
                description: Problems names the students for whom something has failed
                  and is tried again, up to 200.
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
              returned:
                description: Returned counts those whose home has got their current
                  feedback.
                format: int32
                type: integer
              students:
                description: Students is the size of the roster.
                format: int32
                type: integer
              untouched:
                description: Untouched counts those whose folder was as it had been
                  handed out.
                format: int32
                type: integer
            type: object
        required:
        - spec
        type: object
        x-kubernetes-validations:
        - message: choose a name of at most 100 characters
          rule: size(self.metadata.name) <= 100
    served: true
    storage: true
    subresources:
      status: {}
