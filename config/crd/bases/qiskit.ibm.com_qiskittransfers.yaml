---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    controller-gen.kubebuilder.io/version: v0.22.0
  name: qiskittransfers.qiskit.ibm.com
spec:
  group: qiskit.ibm.com
  names:
    categories:
    - qiskit
    kind: QiskitTransfer
    listKind: QiskitTransferList
    plural: qiskittransfers
    shortNames:
    - qt
    singular: qiskittransfer
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.playground
      name: Playground
      type: string
    - jsonPath: .status.phase
      name: Phase
      type: string
    - jsonPath: .status.reason
      name: Reason
      type: string
    - jsonPath: .status.snapshot.id
      name: Snapshot
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    - jsonPath: .spec.claim
      name: Claim
      priority: 1
      type: string
    - jsonPath: .status.message
      name: Message
      priority: 1
      type: string
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: |-
          QiskitTransfer asks for one copy between a home and a bucket, which the operator runs as a Job.
          It is deleted some time after it has finished.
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
            description: Spec is the copy that you want. It cannot be changed.
            properties:
              background:
                description: Background lets other transfers go first, since no one
                  is waiting for this one.
                type: boolean
              claim:
                description: Claim names a home's PersistentVolumeClaim, such as one
                  that was kept when its playground was deleted.
                maxLength: 253
                pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                type: string
              content:
                description: Content updates the git content of a playground that
                  runs.
                type: object
              expiresAt:
                description: ExpiresAt is the time after which the transfer is not
                  started. It may be at most 24 hours ahead.
                format: date-time
                type: string
              gather:
                description: Gather brings the students' work to a staff playground.
                properties:
                  assignment:
                    description: Assignment names a QiskitAssignment of the class.
                    maxLength: 253
                    pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                    type: string
                required:
                - assignment
                type: object
              list:
                description: List puts the home's snapshots in status.
                properties:
                  earlier:
                    description: Earlier lists those of the earlier homes of this
                      name instead, such as one whose PersistentVolumeClaim was lost.
                    type: boolean
                  home:
                    description: Home lists those of the home with this id instead.
                    maxLength: 32
                    pattern: ^[0-9a-f]{32}$
                    type: string
                type: object
              manifest:
                description: Manifest adds to the record of a class's archived homes,
                  and reads it back.
                properties:
                  classroom:
                    description: Classroom names the class. It need not exist any
                      more.
                    maxLength: 253
                    pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                    type: string
                  secretName:
                    description: 'SecretName names a Secret with the keys that `kubectl
                      qiskit class archive` writes: what to add, and what to seal
                      the result with.'
                    maxLength: 253
                    pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                    type: string
                required:
                - classroom
                - secretName
                type: object
              playground:
                description: Playground names the playground whose home is meant.
                maxLength: 253
                pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                type: string
              receive:
                description: Receive brings material, feedback or a post to the home
                  of a member of a class.
                properties:
                  assignment:
                    description: Assignment names a QiskitAssignment of the member's
                      class.
                    maxLength: 253
                    pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                    type: string
                  part:
                    description: Part says which files.
                    enum:
                    - Material
                    - FreshCopy
                    - Feedback
                    - Post
                    type: string
                  post:
                    description: Post is the id of a post on the class's board.
                    maxLength: 64
                    type: string
                required:
                - part
                type: object
                x-kubernetes-validations:
                - message: set post for the part Post, and assignment for any other
                  rule: 'self.part == ''Post'' ? has(self.post) && !has(self.assignment)
                    : has(self.assignment) && !has(self.post)'
              restore:
                description: Restore copies files of a snapshot to the home.
                properties:
                  checksum:
                    description: |-
                      Checksum is what a verified snapshot reported. The restore fails unless the home then has it.
                      In a PersistentVolumeClaim that is marked as a mere copy, it also deletes what the snapshot lacks.
                    maxLength: 64
                    pattern: ^[0-9a-f]{64}$
                    type: string
                  home:
                    description: Home is the id of the home that the snapshot is of.
                      The default is this home and, for a snapshot's id, the earlier
                      ones of its name.
                    maxLength: 32
                    pattern: ^[0-9a-f]{32}$
                    type: string
                  inPlace:
                    description: InPlace puts the files where they were, over what
                      is there now. By default they come back in a new folder.
                    type: boolean
                  path:
                    description: Path is one file or folder, as seen from the home.
                      The default is everything.
                    maxLength: 4096
                    minLength: 1
                    type: string
                    x-kubernetes-validations:
                    - message: write a path as seen from the home, like course/week1.ipynb,
                        with no leading or trailing slash and no . or ..
                      rule: '!self.matches(''(^|/)[.]{0,2}(/|$)'')'
                  snapshot:
                    description: Snapshot is a snapshot's id, of at least 8 digits,
                      or latest.
                    maxLength: 64
                    type: string
                    x-kubernetes-validations:
                    - message: write a snapshot's id, like 4f9c1e07, or latest
                      rule: self.matches('^(latest|[0-9a-f]{8,64})$')
                required:
                - snapshot
                type: object
                x-kubernetes-validations:
                - message: 'a checksum is of a whole home: set inPlace, and no path'
                  rule: '!has(self.checksum) || has(self.inPlace) && self.inPlace
                    && !has(self.path)'
              send:
                description: Send hands in or posts files of the home of a member
                  of a class.
                properties:
                  assignment:
                    description: Assignment hands in the folder of this QiskitAssignment.
                    maxLength: 253
                    pattern: ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?(\.[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?)*$
                    type: string
                  path:
                    description: Path is one file or folder, as seen from the home.
                      Only staff may send one that has no title.
                    maxLength: 1024
                    minLength: 1
                    type: string
                    x-kubernetes-validations:
                    - message: write a path as seen from the home, like course/week1.ipynb,
                        with no leading or trailing slash and no . or ..
                      rule: '!self.matches(''(^|/)[.]{0,2}(/|$)'')'
                  title:
                    description: Title posts the path on the class's board.
                    maxLength: 100
                    minLength: 1
                    type: string
                type: object
                x-kubernetes-validations:
                - message: set either assignment or path
                  rule: has(self.assignment) != has(self.path)
                - message: 'a title is for a post: set path too'
                  rule: '!has(self.title) || has(self.path)'
              snapshot:
                description: Snapshot copies the home to the bucket.
                properties:
                  archive:
                    description: Archive marks the snapshot, so that it is never thinned.
                    type: boolean
                  keep:
                    description: Keep thins the home's snapshots afterwards. Without
                      it none is removed.
                    properties:
                      daily:
                        description: Daily keeps the last snapshot of this many days
                          that have one. The default is 7.
                        format: int32
                        maximum: 366
                        minimum: 0
                        type: integer
                      weekly:
                        description: Weekly keeps the last snapshot of this many weeks
                          that have one. The default is 8.
                        format: int32
                        maximum: 520
                        minimum: 0
                        type: integer
                    type: object
                  verify:
                    description: Verify reads the snapshot back, and fails unless
                      it equals the home. Stop the playground first.
                    type: boolean
                type: object
              store:
                description: Store is the bucket. The default is the one that the
                  home is backed up to, or would be.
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
              useClassStore:
                description: UseClassStore takes the store of the student's class,
                  even if their backups go elsewhere.
                type: boolean
            type: object
            x-kubernetes-validations:
            - message: a transfer cannot be changed; delete it, and create another
              rule: self == oldSelf
            - message: 'set exactly one action: snapshot, restore, list, manifest,
                receive, send, gather or content'
              rule: '[has(self.snapshot), has(self.restore), has(self.list), has(self.manifest),
                has(self.receive), has(self.send), has(self.gather), has(self.content)].exists_one(given,
                given)'
            - message: set either playground or claim; with manifest, set neither
              rule: '[has(self.playground), has(self.claim), has(self.manifest)].exists_one(given,
                given)'
            - message: set expiresAt too, at most 24 hours ahead, so that the restore
                cannot be replayed over newer work
              rule: '!has(self.restore) || has(self.expiresAt)'
            - message: set either store or useClassStore, not both
              rule: '!(has(self.store) && has(self.useClassStore) && self.useClassStore)'
            - message: 'with receive, set playground and expiresAt, and no store:
                coursework is in the class''s'
              rule: '!has(self.receive) || has(self.playground) && has(self.expiresAt)
                && !has(self.store)'
            - message: 'with send, set playground and expiresAt, and no store: coursework
                is in the class''s'
              rule: '!has(self.send) || has(self.playground) && has(self.expiresAt)
                && !has(self.store)'
            - message: 'with gather, set playground and expiresAt, and no store: coursework
                is in the class''s'
              rule: '!has(self.gather) || has(self.playground) && has(self.expiresAt)
                && !has(self.store)'
            - message: with content, set playground and expiresAt
              rule: '!has(self.content) || has(self.playground) && has(self.expiresAt)'
          status:
            default:
              phase: Pending
              reason: Queued
            description: Status is what the operator observed.
            properties:
              checksum:
                description: Checksum covers every name, type, mode and SHA-256 in
                  the home. It is there once that was verified.
                type: string
              earlierHomes:
                description: EarlierHomes counts the other homes that were backed
                  up under this name. A list reports it.
                format: int32
                type: integer
              finishedAt:
                description: FinishedAt is when it succeeded or failed.
                format: date-time
                type: string
              folder:
                description: Folder is the folder of the home that holds the restored
                  or received files.
                type: string
              interruptions:
                description: Interruptions counts the Jobs that were ended from outside,
                  and made again.
                format: int32
                type: integer
              job:
                description: Job is the NAMESPACE/NAME of the Job that is carrying
                  it out.
                type: string
              manifest:
                description: Manifest is the class's record of archived homes, sealed
                  with the key in the action's Secret.
                format: byte
                type: string
              message:
                description: Message says the same in full, and what to do about a
                  failure.
                type: string
              parcel:
                description: Parcel is the coursework that was sent or received.
                properties:
                  bytes:
                    description: Bytes is their size.
                    format: int64
                    type: integer
                  changedAt:
                    description: ChangedAt is when the last of them was changed in
                      the home.
                    format: date-time
                    type: string
                  digest:
                    description: Digest is its SHA-256.
                    maxLength: 64
                    pattern: ^[0-9a-f]{64}$
                    type: string
                  files:
                    description: Files counts its files.
                    format: int64
                    type: integer
                  id:
                    description: ID names one that a home has sent. It is a hand-in's
                      receipt, and a post's id.
                    type: string
                  leftOut:
                    description: LeftOut names what could not be sent, such as symlinks.
                    type: string
                  untouched:
                    description: Untouched says that they are just as they were handed
                      out.
                    type: boolean
                required:
                - bytes
                - digest
                - files
                type: object
              phase:
                description: Phase is the state of the transfer in a word.
                enum:
                - Pending
                - Running
                - Succeeded
                - Failed
                type: string
              progress:
                description: Progress is how much has been copied.
                properties:
                  bytes:
                    description: Bytes counts the bytes that are done.
                    format: int64
                    type: integer
                  files:
                    description: Files counts the files that are done.
                    format: int64
                    type: integer
                  totalBytes:
                    description: TotalBytes counts all the bytes.
                    format: int64
                    type: integer
                  totalFiles:
                    description: TotalFiles counts all the files.
                    format: int64
                    type: integer
                required:
                - bytes
                - files
                - totalBytes
                - totalFiles
                type: object
              reason:
                description: Reason says what it waits for, what it is doing, or how
                  it ended.
                type: string
              snapshot:
                description: Snapshot is the one that was taken or restored.
                properties:
                  archive:
                    description: Archive says that it is never thinned.
                    type: boolean
                  bytes:
                    description: Bytes is their size.
                    format: int64
                    type: integer
                  files:
                    description: Files counts its files.
                    format: int64
                    type: integer
                  home:
                    description: Home is the id of the home.
                    maxLength: 32
                    pattern: ^[0-9a-f]{32}$
                    type: string
                  id:
                    description: ID is restic's short id.
                    type: string
                  incomplete:
                    description: Incomplete says that it lacks files which could not
                      be read.
                    type: boolean
                  time:
                    description: Time is when the snapshot was begun.
                    format: date-time
                    type: string
                required:
                - bytes
                - files
                - home
                - id
                - time
                type: object
              snapshots:
                description: Snapshots are those that were listed, newest first, up
                  to 1,000.
                items:
                  description: Snapshot is a home as it was at one time.
                  properties:
                    archive:
                      description: Archive says that it is never thinned.
                      type: boolean
                    bytes:
                      description: Bytes is their size.
                      format: int64
                      type: integer
                    files:
                      description: Files counts its files.
                      format: int64
                      type: integer
                    home:
                      description: Home is the id of the home.
                      maxLength: 32
                      pattern: ^[0-9a-f]{32}$
                      type: string
                    id:
                      description: ID is restic's short id.
                      type: string
                    incomplete:
                      description: Incomplete says that it lacks files which could
                        not be read.
                      type: boolean
                    time:
                      description: Time is when the snapshot was begun.
                      format: date-time
                      type: string
                  required:
                  - bytes
                  - files
                  - home
                  - id
                  - time
                  type: object
                type: array
                x-kubernetes-list-type: atomic
              startedAt:
                description: StartedAt is when it last left the queue.
                format: date-time
                type: string
            type: object
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
