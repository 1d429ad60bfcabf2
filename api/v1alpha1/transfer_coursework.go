package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// ReceiveAction brings files of the class to a member's home. It never writes over their work.
//
// +kubebuilder:validation:XValidation:rule="self.part == 'Post' ? has(self.post) && !has(self.assignment) : has(self.assignment) && !has(self.post)",message="set post for the part Post, and assignment for any other"
type ReceiveAction struct {
	// Part says which files.
	Part Part `json:"part"`
	// Assignment names a QiskitAssignment of the member's class.
	// +optional
	Assignment DNSName `json:"assignment,omitempty"`
	// Post is the id of a post on the class's board.
	// +kubebuilder:validation:MaxLength=64
	// +optional
	Post string `json:"post,omitempty"`
}

// Part is a kind of files that a home receives. All but PartMaterial go to a new folder.
//
// +kubebuilder:validation:Enum=Material;FreshCopy;Feedback;Post
type Part string

// The parts.
const (
	PartMaterial  Part = "Material"
	PartFreshCopy Part = "FreshCopy"
	PartFeedback  Part = "Feedback"
	PartPost      Part = "Post"
)

// SendAction copies files of a member's home to the class's store.
//
// +kubebuilder:validation:XValidation:rule="has(self.assignment) != has(self.path)",message="set either assignment or path"
// +kubebuilder:validation:XValidation:rule="!has(self.title) || has(self.path)",message="a title is for a post: set path too"
type SendAction struct {
	// Assignment hands in the folder of this QiskitAssignment.
	// +optional
	Assignment DNSName `json:"assignment,omitempty"`
	// Path is one file or folder, as seen from the home. Only staff may send one that has no title.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=1024
	// +kubebuilder:validation:XValidation:rule="!self.matches('(^|/)[.]{0,2}(/|$)')",message="write a path as seen from the home, like course/week1.ipynb, with no leading or trailing slash and no . or .."
	// +optional
	Path string `json:"path,omitempty"`
	// Title posts the path on the class's board.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=100
	// +optional
	Title string `json:"title,omitempty"`
}

// GatherAction puts all the work that is in for an assignment in a new folder of a staff playground.
type GatherAction struct {
	// Assignment names a QiskitAssignment of the class.
	Assignment DNSName `json:"assignment"`
}

// ContentAction merges a running playground's git content into its home, as a start does.
type ContentAction struct{}

// Parcel is a zip of coursework in the class's store.
type Parcel struct {
	// ID names one that a home has sent. It is a hand-in's receipt, and a post's id.
	// +optional
	ID string `json:"id,omitempty"`
	// Digest is its SHA-256.
	Digest Digest `json:"digest"`
	// Files counts its files.
	Files int64 `json:"files"`
	// Bytes is their size.
	Bytes int64 `json:"bytes"`
	// ChangedAt is when the last of them was changed in the home.
	// +optional
	ChangedAt *metav1.Time `json:"changedAt,omitempty"`
	// Untouched says that they are just as they were handed out.
	// +optional
	Untouched bool `json:"untouched,omitempty"`
	// LeftOut names what could not be sent, such as symlinks.
	// +optional
	LeftOut string `json:"leftOut,omitempty"`
}

// The reasons for which only a transfer of coursework fails.
const (
	// ReasonNotOffered means that the class has no such files for this home, or takes none from it.
	ReasonNotOffered = "NotOffered"
	ReasonPastDue    = "PastDue"
	ReasonTooLarge   = "TooLarge"
	// ReasonFilesUnfit means that a zip is damaged, or has a name or a kind of file that cannot be unpacked.
	ReasonFilesUnfit = "FilesUnfit"
	// ReasonPathInUse means that a file or a symlink is where a folder has to be.
	ReasonPathInUse = "PathInUse"
)

// IsCoursework reports whether the transfer is between a member's home and their class's coursework.
func (s *TransferSpec) IsCoursework() bool {
	return s.Receive != nil || s.Send != nil || s.Gather != nil
}

// WritesHome reports whether the transfer changes files of the home.
func (s *TransferSpec) WritesHome() bool {
	return s.Restore != nil || s.Receive != nil || s.Gather != nil || s.Content != nil
}

// MountsHome reports whether the transfer needs the home's claim.
func (s *TransferSpec) MountsHome() bool {
	return s.WritesHome() || s.Snapshot != nil || s.Send != nil
}
