package v1alpha1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// The most that a classroom's lists can hold.
const (
	MaxLessons      = 50
	MaxAssistants   = 200
	MaxEmailDomains = 20
)

// Lesson is a time at which the class meets every week.
type Lesson struct {
	// Days are those of the week on which it begins.
	// +listType=set
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=7
	Days []Weekday `json:"days"`

	// At is when it begins, on the clocks of the class's timeZone, such as "10:00".
	// +kubebuilder:validation:MaxLength=5
	// +kubebuilder:validation:XValidation:rule="self.matches('^([01]?[0-9]|2[0-3]):[0-5][0-9]$')",message="write a time of day in 24 hours, like 09:00 or 14:15"
	At string `json:"at"`

	// For is how long it lasts, such as 2h or 90m.
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="self.matches('^([0-9]{1,5}([.][0-9]+)?[hms])+$') && duration(self) >= duration('1m') && duration(self) <= duration('12h')",message="write from 1m to 12h in hours and minutes, like 2h or 90m"
	For metav1.Duration `json:"for"`
}

// Weekday is a day of the week.
//
// +kubebuilder:validation:Enum=Mon;Tue;Wed;Thu;Fri;Sat;Sun
type Weekday string

// Profile is a variant of the class's template. What it leaves out stays as the template has it.
type Profile struct {
	// Name is what staff choose it by.
	// +kubebuilder:validation:MaxLength=40
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	Name string `json:"name"`

	// Description tells staff what it is for.
	// +kubebuilder:validation:MaxLength=200
	// +optional
	Description string `json:"description,omitempty"`

	// Image replaces the template's.
	// +kubebuilder:validation:MaxLength=1024
	// +kubebuilder:validation:Pattern=`^\S*$`
	// +optional
	Image string `json:"image,omitempty"`

	// Resources replace both the request and the limit of each resource that they name.
	// +optional
	Resources Resources `json:"resources,omitzero"`

	// NodeSelector is merged into the template's.
	// +optional
	NodeSelector map[string]string `json:"nodeSelector,omitempty"`

	// Tolerations are added to the template's.
	// +listType=atomic
	// +optional
	Tolerations []corev1.Toleration `json:"tolerations,omitempty"`

	// Workers replace the template's.
	// +optional
	Workers *Workers `json:"workers,omitempty"`
}

// ProfileChoice is the profile that staff chose for a class or a student.
type ProfileChoice struct {
	// Profile names one of the class's profiles. It reaches a playground at its next start.
	// +kubebuilder:validation:MaxLength=40
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	// +optional
	Profile string `json:"profile,omitempty"`

	// ProfileUntil is when that choice lapses. The default is never.
	// +optional
	ProfileUntil *metav1.Time `json:"profileUntil,omitempty"`
}

// Join bounds who may enrol themselves.
type Join struct {
	// Seats is the most students who can have come by the link.
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=2000
	Seats int32 `json:"seats"`

	// Until is when the link stops enrolling. The default is the end of term.
	// +optional
	Until *metav1.Time `json:"until,omitempty"`

	// EmailDomains, if set, give a seat only to an address at one of them, once mail or OIDC has confirmed it.
	// +listType=set
	// +kubebuilder:validation:MaxItems=20
	// +optional
	EmailDomains []DNSName `json:"emailDomains,omitempty"`
}
