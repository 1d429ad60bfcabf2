package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// MaxStudents is the most students that a classroom can have.
const MaxStudents = 2000

// MaxStaffPlaygrounds is the most staff playgrounds that a classroom can have.
const MaxStaffPlaygrounds = 200

// QiskitClassroom gives each student of a class a playground of their own.
// Whoever can read it can read the roster.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:shortName=qc,categories=qiskit
// +kubebuilder:printcolumn:name="Students",type=integer,JSONPath=`.status.students`
// +kubebuilder:printcolumn:name="Running",type=integer,JSONPath=`.status.running`
// +kubebuilder:printcolumn:name="Starting",type=integer,JSONPath=`.status.starting`
// +kubebuilder:printcolumn:name="Stopped",type=integer,JSONPath=`.status.stopped`
// +kubebuilder:printcolumn:name="Failed",type=integer,JSONPath=`.status.failed`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Message",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
// +kubebuilder:validation:XValidation:rule="size(self.metadata.name) <= 40 && self.metadata.name.matches('^[a-z]([-a-z0-9]*[a-z0-9])?$')",message="choose a name of at most 40 lower-case letters, digits and hyphens that starts with a letter"
// +kubebuilder:validation:XValidation:rule="!has(self.spec.namespacePerStudent) || !self.spec.namespacePerStudent || !self.metadata.name.matches('^(kube|openshift)(-|$)')",message="namespaces that begin with kube- or openshift- are the cluster's own; give the class another name"
type QiskitClassroom struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec is the class that you want.
	// +kubebuilder:default={}
	// +optional
	Spec ClassroomSpec `json:"spec"`
	// Status is what the operator observed.
	// +optional
	Status ClassroomStatus `json:"status,omitzero"`
}

// QiskitClassroomList is a list of classrooms.
//
// +kubebuilder:object:root=true
type QiskitClassroomList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []QiskitClassroom `json:"items"`
}

// ClassroomSpec describes a class.
//
// +kubebuilder:validation:XValidation:rule="has(self.domain) || !has(self.template) || !has(self.template.expose) || !(has(self.template.expose.ingressClassName) || has(self.template.expose.tlsSecret) || has(self.template.expose.gateway))",message="set domain too: an Ingress or HTTPRoute needs a host"
// +kubebuilder:validation:XValidation:rule="!has(self.access) || self.access != 'Console' || has(self.domain)",message="set domain too: the console tells students apart by their hosts"
// +kubebuilder:validation:XValidation:rule="!has(self.staffPlaygrounds) || !has(self.students) || !sets.intersects(self.staffPlaygrounds.map(p, p.id), self.students.map(s, s.id))",message="a staff playground and a student have the same id; give one of them another"
type ClassroomSpec struct {
	// Staff are the e-mail addresses of those who may manage the class in the console.
	// +listType=set
	// +kubebuilder:validation:MaxItems=200
	// +kubebuilder:validation:items:MaxLength=254
	// +kubebuilder:validation:items:Pattern=`^[^\x00-\x20@]+@[^\x00-\x20@]+$`
	// +optional
	Staff []string `json:"staff,omitempty"`

	// Assistants are the addresses of those who may look, start, restart, visit students and collect, and nothing else.
	// +listType=set
	// +kubebuilder:validation:MaxItems=200
	// +kubebuilder:validation:items:MaxLength=254
	// +kubebuilder:validation:items:Pattern=`^[^\x00-\x20@]+@[^\x00-\x20@]+$`
	// +optional
	Assistants []string `json:"assistants,omitempty"`

	// Join opens a link by which people enrol themselves.
	// +optional
	Join *Join `json:"join,omitempty"`

	// Domain gives each student the host CLASS-ID.DOMAIN.
	// +kubebuilder:validation:XValidation:rule="size(self) <= 199",message="use at most 199 characters, to leave room for each student's label"
	// +optional
	Domain DNSName `json:"domain,omitempty"`

	// Access says where the students' hosts lead. With Direct, the default, each leads straight to a pod. With Console,
	// they lead to the console that serves the domain, which signs people in, wakes playgrounds and passes requests on.
	// +optional
	Access Access `json:"access,omitempty"`

	// Store is the bucket for the class's backups, moves, archives, coursework and history. The default is the console's, if that runs in this namespace.
	// +optional
	Store *Store `json:"store,omitempty"`

	// EndsAt is the end of term. From then on the playgrounds are stopped, and students can only download their homes.
	// +optional
	EndsAt *metav1.Time `json:"endsAt,omitempty"`

	// TimeZone is the one in which lessons and due times are typed and shown, such as Europe/Zurich. The default is UTC.
	// +kubebuilder:validation:MaxLength=64
	// +kubebuilder:validation:Pattern=`^[A-Z][-+\w]*(/[A-Z][-+\w]*){0,2}$`
	// +optional
	TimeZone string `json:"timeZone,omitempty"`

	// Timetable has the weekly lessons. Playgrounds are started ahead of each, and are not stopped as idle during it.
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=50
	// +optional
	Timetable []Lesson `json:"timetable,omitempty"`

	// Profiles are the sizes and images that staff may choose from. Each overlays the template.
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=20
	// +optional
	Profiles []Profile `json:"profiles,omitempty"`

	// The class's choice holds for everyone who has none of their own.
	ProfileChoice `json:",inline"`

	// NamespacePerStudent has the operator make the namespace CLASS-ID for each student who names no other.
	// The operator's --student-namespaces must list the classroom's namespace.
	// +optional
	NamespacePerStudent bool `json:"namespacePerStudent,omitempty"`

	// Sharing lets students post files of their homes on the class's board.
	// +optional
	Sharing bool `json:"sharing,omitempty"`

	// Template is each student's playground. It always has storage, and networkPolicy is on unless it is turned off.
	// +kubebuilder:validation:XValidation:rule="!has(self.pvc)",message="remove pvc, which would give every student the same home; each gets a claim through storage"
	// +kubebuilder:validation:XValidation:rule="!has(self.auth)",message="remove auth; each student gets a token of their own"
	// +kubebuilder:validation:XValidation:rule="!has(self.expose) || !has(self.expose.host)",message="remove expose.host, which would give every student the same host; set domain instead"
	// +kubebuilder:validation:XValidation:rule="!has(self.expose) || !has(self.expose.console)",message="remove expose.console; set access: Console instead"
	// +optional
	Template PlaygroundSpec `json:"template,omitzero"`

	// Students is the roster. A student who is removed keeps their PersistentVolumeClaim.
	// +listType=map
	// +listMapKey=id
	// +kubebuilder:validation:MaxItems=2000
	// +optional
	Students []Student `json:"students,omitempty"`

	// The rule below compares with `in`, whose cost, unlike that of ==, stays within CEL's budget however long the addresses are.

	// StaffPlaygrounds are those of the staff who have asked for a playground. They do not count as students.
	// +listType=map
	// +listMapKey=id
	// +kubebuilder:validation:MaxItems=200
	// +kubebuilder:validation:XValidation:rule="self.all(p, p.email == p.email.lowerAscii())",message="write each address in lower case"
	// +kubebuilder:validation:XValidation:rule="self.all(p, [[p.email]].all(own, self.exists_one(other, other.email in own)))",message="an address has two staff playgrounds; remove one"
	// +optional
	StaffPlaygrounds []StaffPlayground `json:"staffPlaygrounds,omitempty"`
}

// Access is the way by which a class's students reach their playgrounds.
//
// +kubebuilder:validation:Enum=Direct;Console
type Access string

// The ways of access.
const (
	AccessDirect  Access = "Direct"
	AccessConsole Access = "Console"
)

// StaffPlayground gives a member of staff a playground from the class's template.
type StaffPlayground struct {
	// ID names the playground, its PersistentVolumeClaim and its host. Draw it at random; it must not be a student's.
	// +kubebuilder:validation:MaxLength=12
	// +kubebuilder:validation:Pattern=`^[a-z0-9]{1,12}$`
	ID string `json:"id"`
	// Email is the address of its owner, in lower case. The playground is suspended while that is not on the staff.
	// +kubebuilder:validation:MaxLength=254
	// +kubebuilder:validation:Pattern=`^[^\x00-\x20@]+@[^\x00-\x20@]+$`
	Email string `json:"email"`
}

// Student is one entry of a roster.
type Student struct {
	// ID is the student's identity. It names their playground, PersistentVolumeClaim and host, so draw it at random.
	// +kubebuilder:validation:Pattern=`^[a-z0-9]{1,12}$`
	ID string `json:"id"`
	// Name is the student's name, given name first.
	// +kubebuilder:validation:MaxLength=200
	// +kubebuilder:validation:Pattern=`^[^\x00-\x1f]*$`
	// +optional
	Name string `json:"name,omitempty"`
	// Email is the student's e-mail address.
	// +kubebuilder:validation:MaxLength=254
	// +kubebuilder:validation:Pattern=`^[^\x00-\x20@]+@[^\x00-\x20@]+$`
	Email string `json:"email"`
	// Namespace holds the student's playground. The default is the classroom's, or CLASS-ID with namespacePerStudent. Another one must have
	// the label qiskit.ibm.com/accept-classrooms-from, with the classroom's namespace as its value.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	// +optional
	Namespace string `json:"namespace,omitempty"`
	// Suspend stops the student's playground, and keeps them from starting it.
	// +optional
	Suspend bool `json:"suspend,omitempty"`
	// InheritHome gives the student the files that a former student with another address left under this id.
	// +optional
	InheritHome bool `json:"inheritHome,omitempty"`

	// The student's choice goes before the class's.
	ProfileChoice `json:",inline"`

	// Joined marks a student who came by the join link, and so takes one of its seats.
	// +optional
	Joined bool `json:"joined,omitempty"`

	// UnconfirmedEmail is the address that someone typed on joining. It counts for nothing, and email is a placeholder, until it is confirmed.
	// +kubebuilder:validation:MaxLength=254
	// +kubebuilder:validation:Pattern=`^[^\x00-\x20@]+@[^\x00-\x20@]+$`
	// +optional
	UnconfirmedEmail string `json:"unconfirmedEmail,omitempty"`
}
