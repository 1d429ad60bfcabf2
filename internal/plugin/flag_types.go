package plugin

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

const day = 24 * time.Hour

// amountFlag is a flag that takes a quantity.
type amountFlag struct {
	value   *v1alpha1.Amount
	isBytes bool
}

func (f amountFlag) String() string { return string(*f.value) }

func (f amountFlag) Type() string { return "amount" }

func (f amountFlag) Set(text string) error {
	quantity, err := v1alpha1.Amount(text).Quantity()
	if err != nil {
		return err
	}
	// Kubernetes reads 4 as four bytes, and 512m as half of one.
	if f.isBytes && quantity.CmpInt64(1_000_000) < 0 {
		return errors.New("that is less than a megabyte; write it like 512Mi or 4Gi")
	}
	*f.value = v1alpha1.Amount(text)
	return nil
}

// durationFlag is a flag that takes a duration, which may be given in days.
type durationFlag struct {
	value     *time.Duration
	mayBeZero bool
}

func (f durationFlag) String() string {
	if *f.value == 0 {
		return ""
	}
	return f.value.String()
}

func (f durationFlag) Type() string { return "duration" }

func (f durationFlag) Set(text string) error {
	duration, err := time.ParseDuration(text)
	if number, inDays := strings.CutSuffix(text, "d"); inDays {
		var days uint64
		days, err = strconv.ParseUint(number, 10, 16)
		duration = time.Duration(days) * day
	}
	if err != nil || duration < 0 || duration == 0 && !f.mayBeZero {
		return errors.New("write a length of time, like 30d, 8h or 45m")
	}
	*f.value = duration
	return nil
}
