package v1alpha1

import (
	"encoding/json"
	"fmt"
	"regexp"

	"k8s.io/apimachinery/pkg/api/resource"
)

// Amount is a quantity, such as 2, 0.5, 500m or 2Gi.
//
// +kubebuilder:validation:Type=string
// +kubebuilder:validation:XPreserveUnknownFields
// +kubebuilder:validation:Pattern=`^\+?([0-9]{1,19}(\.[0-9]{0,19})?|\.[0-9]{1,19})([KMGTPE]i|[numkMGTPE]|[eE][-+]?[0-9]{1,2})?$`
type Amount string

// amountSyntax bounds the exponent, which ParseQuantity would expand at any cost.
var amountSyntax = regexp.MustCompile(`^\+?[0-9.]{1,40}([A-Za-z]{0,2}|[eE][-+]?[0-9]{1,2})$`)

// UnmarshalJSON takes any JSON value and leaves judging it to Quantity.
// resource.Quantity will not do here: its schema refuses 0.5, and one value
// that it cannot decode fails the list of every playground.
func (a *Amount) UnmarshalJSON(data []byte) error {
	var text string
	if err := json.Unmarshal(data, &text); err != nil {
		text = string(data)
	}
	*a = Amount(text)
	return nil
}

// Quantity parses the amount.
func (a Amount) Quantity() (resource.Quantity, error) {
	if amountSyntax.MatchString(string(a)) {
		if quantity, err := resource.ParseQuantity(string(a)); err == nil {
			return quantity, nil
		}
	}
	return resource.Quantity{}, fmt.Errorf("%.40q is not an amount; write it like 2, 500m or 2Gi", string(a))
}
