package v1alpha1

import (
	"encoding/json"
	"math"
	"strconv"

	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// MaxUsageDays is how many days of use a playground's status keeps apart. The totals go on beyond them.
const MaxUsageDays = 100

// Usage is what a playground has been seen to use, up to countedUntil.
type Usage struct {
	UsedHours `json:",inline"`

	// CountedUntil is at most about an hour ago while the playground runs.
	CountedUntil metav1.Time `json:"countedUntil"`

	// Reserved is what the playground has held since then. It is there while the playground runs.
	// +optional
	Reserved *Reservation `json:"reserved,omitempty"`

	// Days are the last 100 on which it ran, oldest first.
	// +listType=atomic
	// +optional
	Days []DayUsage `json:"days,omitempty"`
}

// UsedHours are the measures of use.
type UsedHours struct {
	// RunningHours is how long the notebook's pod has run.
	RunningHours Hours `json:"runningHours"`
	// CPUHours is the CPUs that the playground's pods requested, times the hours for which they did.
	CPUHours Hours `json:"cpuHours"`
	// MemoryGiBHours is the same for their memory, in GiB.
	MemoryGiBHours Hours `json:"memoryGiBHours"`
}

// DayUsage is the use on one day.
type DayUsage struct {
	// Day is a date such as 2027-03-05, in the class's time zone, or in UTC outside a class.
	Day       string `json:"day"`
	UsedHours `json:",inline"`
}

// Reservation is the requests of a playground's running pods, its workers' included.
type Reservation struct {
	// Pod is the UID of the notebook's pod.
	Pod types.UID `json:"pod"`
	// CPU is the sum of their requests for CPU.
	CPU resource.Quantity `json:"cpu"`
	// Memory is the sum of their requests for memory.
	Memory resource.Quantity `json:"memory"`
}

// Hours is a decimal number, such as "1.5". In Go it counts millionths, so that sums are exact.
//
// +kubebuilder:validation:Type=string
// +kubebuilder:validation:Format=""
// +kubebuilder:validation:Pattern=`^[0-9]{1,12}(\.[0-9]{1,6})?$`
type Hours int64

const millionths = 1e6

// HoursOf rounds a number of hours.
func HoursOf(hours float64) Hours { return Hours(math.Round(hours * millionths)) }

// Float is the number of hours.
func (h Hours) Float() float64 { return float64(h) / millionths }

func (h Hours) String() string { return strconv.FormatFloat(h.Float(), 'f', -1, 64) }

// MarshalJSON writes a string, since Kubernetes APIs have no floating-point numbers.
func (h Hours) MarshalJSON() ([]byte, error) { return json.Marshal(h.String()) }

// UnmarshalJSON implements json.Unmarshaler.
func (h *Hours) UnmarshalJSON(data []byte) error {
	var number json.Number
	if err := json.Unmarshal(data, &number); err != nil {
		return err
	}
	hours, err := number.Float64()
	*h = HoursOf(hours)
	return err
}
