package class

import "fmt"

// Refusal is something that cannot be done as it was asked, in full sentences for the one who asked.
type Refusal struct{ Text string }

func (r *Refusal) Error() string { return r.Text }

// Refuse returns a *Refusal.
func Refuse(format string, args ...any) error { return &Refusal{fmt.Sprintf(format, args...)} }
